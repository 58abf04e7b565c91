// A date or time that is edited part by part.

import { segmentsOf } from "../dom/composites.js";
import { textOf } from "../dom/text.js";
import { attribute } from "../dom/tree.js";

const DATE_UNITS = ["year", "month", "day"];

/** @param {PageElement} segment Empty if it is no part of a date. */
export function unitOf(segment) {
  const said = `${attribute(segment, "data-type")} ${attribute(segment, "aria-label")}`.toLowerCase();
  return DATE_UNITS.find((unit) => said.includes(unit)) ?? "";
}

/** @type {WidgetKind} */
export const segmentedField = {
  recognises: (element) => segmentsOf(element).length > 0,
  value(element) {
    const segments = segmentsOf(element);
    const parts = segments.map((each) => textOf(each).replace(/^\d$/, "0$&"));
    if (!parts.some((part) => /\d/.test(part))) return "";
    // A whole date reads year first, as a native date field's value does.
    const units = segments.map(unitOf);
    const date = DATE_UNITS.map((unit) => parts[units.indexOf(unit)]);
    return parts.length === DATE_UNITS.length && date.every(Boolean) ? date.join("-") : parts.join(" ");
  },
};
