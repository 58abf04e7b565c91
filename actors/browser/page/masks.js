// What a screenshot must not show.

const MASK = "data-cuelog-mask";

// Every text on the page with where it stands, so that Python, which alone knows the secrets, can say what to mask.
function writings() {
  const blocks = new Set(
    everything()
      .filter(hasOwnText)
      .map((element) => closest(element, (each) => !isInline(each)) ?? element),
  );
  const ownText = (block) => textWithout(block, (child) => blocks.has(child));
  return [
    ...[...blocks].map((block) => [refer(block), ownText(block)]),
    ...everything()
      .filter(isNative)
      .map((field) => [refer(field), `${valueOf(field) ?? field.value} ${attribute(field, "placeholder")}`]),
  ];
}

function mask(masked) {
  everything().forEach((element) => element.hasAttribute(MASK) && element.removeAttribute(MASK));
  masked.forEach((reference) => elementAt(reference)?.setAttribute(MASK, ""));
  observer.takeRecords();
}
