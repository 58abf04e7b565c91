// A list box that shows its options without being opened.

import { selectedOf } from "../dom/flags.js";
import { nameOf } from "../dom/names.js";
import { hasControlRole, hasRole, isNative } from "../dom/roles.js";
import { subtree } from "../dom/tree.js";
import { toggleState } from "./toggle.js";

const isMember = hasRole("radio", "option");

/** @param {PageElement} element The names of what is chosen in a list box or a group of radio buttons. */
export function chosenMembers(element) {
  if (isNative(element) || (hasControlRole(element) && !element.matches("[role=listbox]"))) return [];
  if (!element.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")) return [];
  return subtree(element)
    .filter((each) => isMember(each) && each.localName !== "option")
    .filter((each) => toggleState(each) ?? selectedOf(each))
    .map(nameOf);
}

/** @type {WidgetKind} */
export const optionGroup = {
  recognises: (element) =>
    element.matches("[role=listbox]") && element.querySelector("[role=option]")?.checkVisibility(),
  choices: chosenMembers,
};
