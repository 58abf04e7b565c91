// What an element may be called. Each name comes with its source, which Python weighs.

const isIcon = (element) =>
  element.matches("kbd, svg, [aria-hidden=true]") ||
  (/icon|material-symbols|badge|count|shortcut/.test(classWords(element)) &&
    textOf(element).length < 24 &&
    !/\s/.test(textOf(element))) ||
  /^\(?\d+\+?\)?$/.test(textOf(element));

const labelsOf = remembered((element) => {
  const labels = [...(element.labels ?? [])];
  const around = closest(parentOf(element), "label");
  // A label does not reach into a shadow root, or to a control that is not native.
  if (!labels.length && around && subtree(around).filter(holdsValue).length === 1) labels.push(around);
  return labels;
});

const labelText = (label) =>
  textWithout(label, (child) => holdsValue(child) || child.matches("button")) ||
  (isShown(label) ? "" : tidyLines(label.textContent));

function referredText(element) {
  const root = element.getRootNode();
  const referred = attribute(element, "aria-labelledby")
    .split(/\s+/)
    .map((id) => id && root.getElementById?.(id))
    .filter(Boolean);
  const texts = referred.map((each) => textOf(each) || tidyLines(each.textContent));
  // A dropdown is often labelled by its label and then by its own value.
  return texts.length > 1 ? [texts.join(" "), texts[0]] : texts;
}

// One-character boxes in a row are one field, which the first of them stands for.
const codeBoxes = remembered((element) => {
  const isBox = (each) => each.localName === "input" && each.maxLength === 1;
  if (!isBox(element)) return null;
  for (let around = parentOf(element), depth = 0; around && depth < 3; around = parentOf(around), depth++) {
    const boxes = subtree(around).filter(isBox);
    if (boxes.length >= 3) return { boxes, around };
  }
  return null;
});

// Unattached text that plainly labels a control: it stands right before it (after a checkbox), and labels no other.
function nearbyText(control) {
  const toggles = /^(checkbox|radio|switch)$/.test(roleOf(control));
  const isOther = (node) => isElement(node) && subtree(node).some((each) => holdsValue(each) && isVisible(each));
  const taken = (node) =>
    isElement(node) && subtree(node).some((each) => each.control && each.control !== control && isShown(each.control));
  for (let node = control, depth = 0; node && node !== document.body && depth < 6; node = parentOf(node), depth++) {
    let crowded = false;
    for (const direction of toggles ? [1, -1] : [-1, 1]) {
      const sibling = siblingsOf(node, direction).find((each) => isOther(each) || /[\p{L}\p{N}]/u.test(wordsOf(each)));
      if (!sibling) continue;
      if (isOther(sibling) || taken(sibling)) crowded = true;
      else if (isElement(sibling) && hasControlRole(sibling)) continue;
      else if (direction < 0 || toggles || (isElement(sibling) && sibling.localName === "label")) {
        if (toggles && depth && !sameLine(boxOf(sibling), boxOf(node))) continue;
        const lines = wordsOf(sibling).split("\n");
        return lines.length <= 3 ? lines.filter((line) => line.length <= 120) : [];
      }
    }
    if (crowded) break;
  }
  return [];
}

// The header of a control's column, and the first cell of its row.
function gridText(control) {
  const cell = control.closest("td");
  const header = cell?.closest("table").tHead?.rows[0];
  return header ? [...header.cells].filter((each) => sameColumn(boxOf(each), boxOf(control))).map(textOf) : [];
}

// A rich editor is often the body of a frame, which stands after the hidden field that has the label.
function namesOfFrame() {
  const frame = window.frameElement;
  let field = null;
  for (let each = frame, depth = 0; each && !field && depth < 6; each = each.parentElement, depth++)
    field = each.previousElementSibling?.matches("textarea") ? each.previousElementSibling : null;
  const labels = field && !field.checkVisibility() ? [...field.labels].map((label) => label.textContent.trim()) : [];
  return frame ? [...labels, frame.ariaLabel, frame.title] : [];
}

const CLOSE_SIGNS = /^[×✕✖✗╳xX]$/;

function hintsOf(element) {
  const hints = ["name", "id", "data-testid", "data-action"].map((name) => attribute(element, name));
  if (!/[\p{L}\p{N}]{2}/u.test(textWithout(element, isIcon)) && !holdsValue(element)) {
    if (CLOSE_SIGNS.test(textOf(element))) hints.push("close");
    for (const part of subtree(element).slice(0, 8)) {
      const said = `${attribute(part, "class")} ${attribute(part, "data-icon")} ${attribute(part, "href").replace(/^[^#]*#?/, "")}`;
      hints.push(
        ...said
          .split(/\s+/)
          .map((word) => word.replace(/^(fa|bi|mdi|lucide|glyphicon|icon|btn|i)-|-(icon|btn|button)$/g, "")),
      );
    }
  }
  return hints.map((hint) => hint.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[-_]+/g, " "));
}

const namesOf = remembered((element) => {
  const names = [];
  const add = (source, ...texts) => {
    for (const text of texts)
      if (text?.trim() && text.length < 2000 && !names.some((name) => name[1] === text)) names.push([source, text]);
  };
  const role = roleOf(element);
  const showsName = !holdsValue(element) || (!isNative(element) && /^(checkbox|radio|switch)$/.test(role));
  if (element.localName === "option") add("text", element.label);
  else if (showsName) add("text", textOf(element), element.firstElementChild && textWithout(element, isIcon));
  for (const label of labelsOf(element)) {
    add(
      "label",
      labelText(label),
      textWithout(label, (child) => holdsValue(child) || isIcon(child)),
      labelText(label).split("\n")[0],
    );
  }
  add("aria", ...referredText(element), attribute(element, "aria-label"), attribute(element, "alt"));
  if (element === document.body && role === "editor") add("aria", ...namesOfFrame());
  const host = element.getRootNode().host;
  if (host && subtree(host).filter(hasControlRole).length === 1)
    add("aria", attribute(host, "label"), attribute(host, "aria-label"), attribute(host, "title"));
  if (showsName && element.firstElementChild) {
    for (const part of element.querySelectorAll("img[alt], svg title, [aria-label], [title]")) {
      add(
        "aria",
        attribute(part, "alt") ||
          attribute(part, "aria-label") ||
          attribute(part, "title") ||
          (part.localName === "title" ? part.textContent : ""),
      );
    }
  }
  if (showsName && !textOf(element)) add("aria", tidyLines(element.textContent));
  const labelled = names.length > 0;
  add(
    "placeholder",
    ...["placeholder", "aria-placeholder", "data-placeholder"].map((name) => attribute(element, name)),
  );
  add(
    "title",
    ...["title", "data-tooltip", "data-title", "data-original-title", "data-bs-original-title"].map((name) =>
      attribute(element, name),
    ),
  );
  const code = codeBoxes(element);
  if (code)
    add("nearby", ...referredText(code.around), attribute(code.around, "aria-label"), ...nearbyText(code.around));
  if (holdsValue(element) && !labelsOf(element).some((label) => textOf(label)))
    add("nearby", ...nearbyText(element), ...gridText(element));
  if (holdsValue(element) && !labelled && element.type !== "password" && !/^(checkbox|radio|switch)$/.test(role)) {
    add("shown", isTypable(element) ? valueOf(element) : textOf(element));
  }
  if (!labelled || !/[\p{L}\p{N}]{2}/u.test(names[0][1])) add("hint", ...hintsOf(element));
  return names;
});

const nameOf = (element) => namesOf(element).find(([source]) => source !== "hint" && source !== "shown")?.[1] ?? "";

// What a person sees and clicks in place of a control: itself, or its label or widget if it is hidden.
const standIn = remembered((element) => {
  if (element.localName === "option") return isShown(element.closest("select") ?? element) ? element : null;
  const box = boxOf(element);
  if (!isNative(element)) return isShown(element) ? element : null;
  if (isShown(element) && box.width > 2 && box.height > 2) return element;
  const parent = parentOf(element);
  if (!parent || !isShown(parent)) {
    // An input may be clipped to a pixel by a wrapper of its own, inside its painted double.
    const isClipped = parent && element.checkVisibility() && boxOf(parent).width <= 2 && !isTypable(element);
    return labelsOf(element).find(isShown) ?? (isClipped && isShown(parentOf(parent)) ? parentOf(parent) : null);
  }
  const next = element.nextElementSibling;
  const widget =
    next &&
    isShown(next) &&
    subtree(next).find((each) => isShown(each) && /^(dropdown|editor)$/.test(roleOf(each)) && !each.matches("select"));
  if (widget && element.localName !== "input") return widget;
  if (roleOf(element) === "dropdown" && isTypable(element) && element.checkVisibility()) return parent;
  if (isTypable(element)) return null;
  // A see-through input that lies over its painted double takes the click itself.
  const seeThrough =
    styleOf(element).opacity === "0" &&
    styleOf(element).pointerEvents !== "none" &&
    element.checkVisibility({ visibilityProperty: true });
  if (seeThrough && box.width > 4 && box.height > 4 && box.right > 0) return element;
  return (
    labelsOf(element).find(isShown) ?? (element.checkVisibility() && element.localName === "input" ? parent : null)
  );
});
const isVisible = (element) => !!standIn(element);
