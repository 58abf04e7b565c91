// A `<select>`.

import { isTag } from "../dom/tree.js";
import { ownValue } from "./field.js";

/** @param {PageElement} element */
export const optionsOf = (element) => (isTag(element, "select") ? [...element.options] : []);

/** @type {WidgetKind} */
export const nativeList = {
  recognises: (element) => element.localName === "select",
  value: ownValue,
  choices: (select) =>
    optionsOf(select)
      .filter((option) => option.selected)
      .map((option) => option.label),
};
