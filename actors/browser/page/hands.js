// Readies a plain click or fill, so that it takes one message to the browser. Any doubt leaves it to Playwright.

const FILLED_AT_ONCE = /^(text|email|password|search|tel|url|textarea)$/;
const STILL_MS = 100;
const restyledAt = new WeakMap();
const DomEvent = Event; // Old libraries put their own in its place.
let aimed = null;
let owedKeyUp = null;
let owesPress = false;

function isMoving(element) {
  const isAnimated = (animation) => animation.playState === "running" && contains(animation.effect?.target, element);
  return (
    document.getAnimations().some(isAnimated) ||
    !!closest(element, (each) => performance.now() - (restyledAt.get(each) ?? -STILL_MS) < STILL_MS)
  );
}

function aim(element) {
  const target = standIn(element) ?? element;
  const point = visualViewport.scale === 1 && isEnabled(element) && !isMoving(target) && clearPoint(element);
  if (point) aimed = { accepted: [target, ...labelsOf(element)], hit: null };
  return point || null;
}

// Something may come over the target between aiming and pressing. Then the page hears nothing of the click.
for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"])
  addEventListener(
    type,
    (event) => {
      if (!aimed || !event.isTrusted) return;
      aimed.hit ??= event.composedPath().some((each) => aimed.accepted.includes(each));
      if (!aimed.hit) (event.preventDefault(), event.stopImmediatePropagation());
    },
    true,
  );

// A frame that comes over the target takes the click unseen, even by Playwright. All that shows is that none came here.
const PROBE = "cuelog-probe";
addEventListener("pointerdown", (event) => (owesPress &&= !event.isTrusted), true);
addEventListener(PROBE, (event) => event.preventDefault());

function awaitPress(reference) {
  const element = elementAt(reference);
  const isFrame = (each) => each.matches("iframe, frame, embed, object");
  // Listeners are deaf where scripts may not run, and after `document.open`.
  const hears = () => !dispatchEvent(new DomEvent(PROBE, { cancelable: true }));
  owesPress = !!element && !subtree(standIn(element) ?? element).some(isFrame) && hears();
}

function selectAll(field) {
  if (!field.matches("input, textarea") || !FILLED_AT_ONCE.test(field.type) || field.readOnly) return null;
  field.select();
  field.focus();
  if (focusedElement() !== field) return null;
  owedKeyUp = field;
  return [];
}

// Some pages filter on `keyup`, which filling a field does not send.
const keyUp = (field) =>
  field.dispatchEvent(new KeyboardEvent("keyup", { key: "Unidentified", bubbles: true, composed: true }));

function choose([reference, indexes, labels]) {
  const select = elementAt(reference);
  const options = [...(select?.options ?? [])];
  if (!select || indexes.some((index) => options[index]?.label !== labels[index])) return false;
  select.selectedIndex = -1;
  for (const index of indexes) options[index].selected = true;
  select.dispatchEvent(new DomEvent("input", { bubbles: true, composed: true }));
  select.dispatchEvent(new DomEvent("change", { bubbles: true }));
  return true;
}

function ready({ gesture, ref }) {
  const element = elementAt(ref);
  return element ? { click: aim, fill: selectAll }[gesture](element) : null;
}

// Returns whether a click missed.
function letGo() {
  const [missed, field] = [aimed?.hit === false, owedKeyUp];
  aimed = owedKeyUp = null;
  if (field?.isConnected) keyUp(field);
  return missed;
}
