// One field in several boxes of one character, as for a one-time code.

import { codeBoxes } from "../dom/composites.js";

/** @type {WidgetKind} */
export const codeField = {
  recognises: codeBoxes,
  value: (element) => (codeBoxes(element)?.boxes ?? []).map((box) => box.value).join(""),
};
