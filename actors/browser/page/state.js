// The state of one element, as the `Element` of an observation.

const DATE_UNITS = ["year", "month", "day"];
const unitOf = (segment) =>
  DATE_UNITS.find((unit) =>
    `${attribute(segment, "data-type")} ${attribute(segment, "aria-label")}`.toLowerCase().includes(unit),
  ) ?? "";

// A whole date reads year first, as a native date field's value does.
function segmentedValue(segments) {
  const parts = segments.map((each) => textOf(each).replace(/^\d$/, "0$&"));
  const date = DATE_UNITS.map((unit) => parts[segments.map(unitOf).indexOf(unit)]);
  if (!parts.some((part) => /\d/.test(part))) return "";
  return parts.length === 3 && date.every(Boolean) ? date.join("-") : parts.join(" ");
}

function valueOf(element) {
  if (segmentsOf(element).length) return segmentedValue(segmentsOf(element));
  const code = codeBoxes(element);
  if (code) return code.boxes.map((box) => box.value).join("");
  if (isNative(element))
    return /^(checkbox|radio|submit|button|reset|image|file)$/.test(element.type) ? null : element.value;
  if (element.matches(CODE_EDITORS)) {
    const lines = [...element.querySelectorAll(".view-line, .CodeMirror-line, .ace_line")];
    return lines
      .sort((a, b) => boxOf(a).top - boxOf(b).top)
      .map((line) => line.textContent)
      .join("\n");
  }
  if (roleOf(element) === "editor")
    return textWithout(element, (child) => isClassed(child, "placeholder") && !child.isContentEditable);
  return element.getAttribute("aria-valuenow");
}

function ariaFlag(element, ...names) {
  const said = names.map((name) => element.getAttribute(name)).find((value) => value !== null);
  return said === undefined ? null : !/^(false|mixed|)$/.test(said);
}

function checkedOf(element) {
  if (element.matches("input:is([type=checkbox], [type=radio])")) return element.checked;
  const said = ariaFlag(element, "aria-checked", "aria-pressed");
  if (said !== null || !isClassed(element, "checkbox|switch|toggle|check")) return said;
  return /^(checked|on)$/.test(attribute(element, "data-state")) || isClassed(element, "checked|on|active");
}

function selectedOf(element) {
  if (element.localName === "option") return element.selected;
  const said = ariaFlag(element, "aria-selected", "aria-current");
  if (said !== null) return said;
  const marked = (each) => /(^|\s)(is-)?(selected|active|current)(\s|$)/.test(attribute(each, "class"));
  const item = element.parentElement?.localName === "li" ? element.parentElement : element;
  if (marked(element) || marked(item)) return true;
  // One that is not marked is not selected only if another beside it is.
  const peers = parentOf(item) ? childrenOf(parentOf(item)).flatMap((peer) => [peer, ...childrenOf(peer)]) : [];
  return peers.some((peer) => marked(peer) || peer.hasAttribute("aria-current")) ? false : null;
}

function choicesOf(element) {
  if (element.localName === "select") return [...element.selectedOptions].map((option) => option.label);
  if (element.type === "file") return [...element.files].map((file) => file.name);
  if (isNative(element) || (hasControlRole(element) && !element.matches("[role=listbox]"))) return [];
  const members = subtree(element).filter(
    (each) => /^(radio|option)$/.test(roleOf(each)) && each.localName !== "option",
  );
  const isGroup = element.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]");
  return isGroup ? members.filter((each) => checkedOf(each) ?? selectedOf(each)).map(nameOf) : [];
}

// What a custom dropdown shows as chosen may stand beside its input, as a chip or a value.
function widgetAround(element) {
  let widget = element;
  for (let depth = 0; depth < 4; depth++) {
    const around = parentOf(widget);
    const others =
      around &&
      subtree(around).filter(
        (each) => each !== element && holdsValue(each) && isShown(each) && !each.matches("[role=listbox]"),
      );
    if (!around || around === document.body || others.length || boxOf(around).height > 3 * boxOf(element).height + 60)
      break;
    widget = around;
  }
  return widget;
}
const NOT_CHOSEN = "label, [role=listbox], [role=option], [aria-live]";
const widgetText = (element) => textWithout(widgetAround(element), (child) => child.matches(NOT_CHOSEN));
const chipsOf = (element) => {
  const widget = widgetAround(element);
  const isChip = (each) =>
    hasOwnText(each) &&
    isShown(each) &&
    closest(each, (outer) => outer === widget || outer.matches(NOT_CHOSEN)) === widget;
  return subtree(widget)
    .filter(isChip)
    .map((chip) => textWithout(chip, hasControlRole));
};

function focusedElement() {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

const isEnabled = (element) =>
  !element.matches(":disabled") &&
  !closest(element, "[aria-disabled=true]") &&
  !/(^|\s)(is-)?disabled(\s|$)/.test(attribute(element, "class"));

function stateOf(element) {
  const role = roleOf(element) ?? "text";
  const value = valueOf(element);
  const customChoice = role === "dropdown" && element.localName === "input" && !value;
  return {
    role,
    name: hasControlRole(element) || role === "image" ? nameOf(element) : attribute(element, "aria-label"),
    text: attribute(element, "aria-valuetext") || (customChoice ? widgetText(element) : textOf(element)),
    value: customChoice && widgetText(element) ? null : value,
    choices: choicesOf(element),
    checked: checkedOf(element),
    selected: selectedOf(element),
    enabled: isEnabled(element),
    focused: focusedElement() === element,
    invalid: invalidOf(element),
  };
}

// The middle of the element, and what lies there in its place, if anything does.
function middleOf(element) {
  const target = standIn(element) ?? element;
  const box = [...target.getClientRects()].find((each) => each.width && each.height) ?? target.getBoundingClientRect();
  const point = [box.left + box.width / 2, box.top + box.height / 2];
  const top = topmostAt(...point);
  const reached = top && (contains(target, top) || labelsOf(element).some((label) => contains(label, top)));
  return { point, instead: reached ? null : (top ?? document.documentElement) };
}

function clearPoint(element) {
  const { point, instead } = middleOf(element);
  return instead ? null : point;
}

// What lies over the element, once it has been scrolled to, or null if it can be clicked.
function coverOf(element) {
  const target = standIn(element) ?? element;
  const look = () => {
    const { instead } = middleOf(element);
    return instead?.shadowRoot && contains(instead, target) ? null : instead;
  };
  if (!look()) return null;
  target.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const cover = look();
  // The painted double of a see-through input, or a wrapper that takes the click for it, is not in the way.
  if (!cover || (contains(cover, target) && cover !== document.documentElement && hasControlRole(cover))) return null;
  if (isNative(element) && !floats(cover) && contains(parentOf(target), cover)) return null;
  return closest(cover, (each) => !!textOf(each) || floats(each)) ?? cover;
}
