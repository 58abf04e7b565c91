// Anything that says whether it is checked: natively, by ARIA, or by its classes.

import { isClassed } from "../dom/classes.js";
import { ariaFlag } from "../dom/flags.js";
import { attribute, isTag } from "../dom/tree.js";
import { CLASS } from "../hints.js";

/** @param {PageElement} element Null for what does not say. */
export function toggleState(element) {
  if (isTag(element, "input") && element.matches("[type=checkbox], [type=radio]")) return element.checked;
  const said = ariaFlag(element, "aria-checked", "aria-pressed");
  if (said !== null || !isClassed(element, CLASS.toggle)) return said;
  return /^(checked|on)$/.test(attribute(element, "data-state")) || isClassed(element, CLASS.checked);
}

/** @type {WidgetKind} */
export const toggle = {
  recognises: (element) => toggleState(element) !== null,
  checked: toggleState,
};
