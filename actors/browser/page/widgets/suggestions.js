// A field with a `<datalist>`.

import { ownValue } from "./field.js";

/** @type {WidgetKind} */
export const suggestions = {
  recognises: (element) => element.list,
  value: ownValue,
};
