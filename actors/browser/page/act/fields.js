// The little input that is made in the page, because the browser's own would be slower or would hit something.

import { codeBoxes } from "../dom/composites.js";
import { dialogAround } from "../dom/dialogs.js";
import { elementAt, refer } from "../dom/references.js";
import { isTypable } from "../dom/roles.js";
import { contains, focusedElement, isTag } from "../dom/tree.js";
import { optionsOf } from "../widgets/native-list.js";

/** @param {PageElement} field Some pages filter on `keyup`, which filling a field does not send. */
export const keyUp = (field) =>
  field.dispatchEvent(new KeyboardEvent("keyup", { key: "Unidentified", bubbles: true, composed: true }));

/**
 * Chooses options of a `<select>`, unless they have changed since Python read them.
 * @param {[reference: string, indexes: number[], labels: string[]]} choice `labels` are those of all its options.
 */
export function choose([reference, indexes, labels]) {
  const select = elementAt(reference);
  if (!select || !isTag(select, "select")) return false;
  const options = optionsOf(select);
  if (indexes.some((index) => options[index]?.label !== labels[index])) return false;
  select.selectedIndex = -1;
  for (const index of indexes) options[index].selected = true;
  select.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  select.dispatchEvent(new Event("change", { bubbles: true }));
  return true;
}

/** Leaves the focused field as a click on the bare page would, but presses nothing that could be a control. */
export function leaveField() {
  const around = dialogAround(focusedElement() ?? document.body) ?? document.body;
  focusedElement()?.blur?.();
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup"]) {
    around.dispatchEvent(new PointerEvent(type, { bubbles: true, composed: true, pointerType: "mouse" }));
  }
  return true;
}

/** The field that typing would go to now. */
export function focusedField() {
  const element = focusedElement();
  return element && document.hasFocus() && isTypable(element) ? refer(element) : null;
}

/** @param {PageElement} field The focus moves from box to box of a code. */
export const hasFocus = (field) => document.hasFocus() && contains(codeBoxes(field)?.around ?? field, focusedElement());
