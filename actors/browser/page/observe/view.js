// Where the page is scrolled to and, for a key, where the focus and the caret are.

import { focusedElement } from "../dom/tree.js";
import { windowed } from "../natives.js";

/** @typedef {{byKey: boolean, focused: PageElement | null, place: string}} View */

/** @type {(byKey: boolean) => View} */
export function viewNow(byKey) {
  const focused = focusedElement();
  const caret = byKey
    ? [focused?.selectionStart, focused?.selectionEnd, String(getSelection()).length, getSelection()?.focusOffset]
    : [];
  return { byKey, focused, place: [windowed.scrollX(), windowed.scrollY(), ...caret].join() };
}

/** @param {View} view */
export function hasMovedSince(view) {
  const now = viewNow(view.byKey);
  return now.place !== view.place || (view.byKey && now.focused !== view.focused);
}
