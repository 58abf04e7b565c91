// Anything that says whether it is checked: natively, by ARIA, or by its classes.

import { isClassed } from "../dom/classes.js";
import { ariaFlag, classFlag, peersOf } from "../dom/flags.js";
import { isNative } from "../dom/roles.js";
import { attribute, isTag } from "../dom/tree.js";
import { CHECKED_CLASS, CLASS } from "../hints.js";

/** @import { Flag } from "../dom/flags.js" */

/** @type {(element: PageElement) => Flag} */
export function checkedFlag(element) {
  const said = ariaFlag(element, "aria-checked", "aria-pressed");
  if (isTag(element, "input") && element.matches("[type=checkbox], [type=radio]")) {
    if (element.indeterminate || said?.basis === "mixed") return { value: element.checked, basis: "mixed" };
    return said && said.value !== element.checked ? { ...said, basis: "conflict" } : { value: element.checked };
  }
  if (said || isNative(element) || !isClassed(element, CLASS.toggle)) return said;
  const state = attribute(element, "data-state");
  if (/^(checked|on|unchecked|off)$/.test(state)) return { value: /^(checked|on)$/.test(state), basis: "aria" };
  const peers = peersOf(element).filter((peer) => isClassed(peer, CLASS.toggle));
  return classFlag(element, CHECKED_CLASS, peers);
}

/** @param {PageElement} element Null for what does not say. */
export const toggleState = (element) => checkedFlag(element)?.value ?? null;

/** @type {WidgetKind} */
export const toggle = {
  recognises: (element) => toggleState(element) !== null,
  checked: toggleState,
};
