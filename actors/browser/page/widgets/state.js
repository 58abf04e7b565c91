// All that a control holds, as Python is told it.

import { invalidOf, isEnabled, selectedOf } from "../dom/flags.js";
import { nameOf } from "../dom/names.js";
import { hasControlRole, roleOf } from "../dom/roles.js";
import { textOf } from "../dom/text.js";
import { attribute, focusedElement } from "../dom/tree.js";
import { textBeside } from "./popup.js";
import { checkedOf, choicesOf, valueOf } from "./registry.js";

/** @type {(element: PageElement) => ElementState} */
export function stateOf(element) {
  const role = roleOf(element) ?? "text";
  const value = valueOf(element);
  // An empty input that is a dropdown shows its choice beside it.
  const choiceBeside = role === "dropdown" && element.localName === "input" && !value ? textBeside(element) : "";
  return {
    role,
    name: hasControlRole(element) || role === "image" ? nameOf(element) : attribute(element, "aria-label"),
    text: attribute(element, "aria-valuetext") || choiceBeside || textOf(element),
    value: choiceBeside ? null : value,
    choices: choicesOf(element),
    checked: checkedOf(element),
    selected: selectedOf(element),
    enabled: isEnabled(element),
    focused: focusedElement() === element,
    invalid: invalidOf(element),
  };
}

/** @param {PageElement} field What it holds as one text, to compare with what it holds at another time. */
export function heldBy(field) {
  const checked = checkedOf(field);
  if (checked !== null) return String(checked);
  return field.matches("select, [type=file]") ? choicesOf(field).join(", ") : String(valueOf(field));
}
