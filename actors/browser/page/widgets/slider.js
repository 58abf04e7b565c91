// A painted slider, with or without a hidden native one behind it. A native slider that shows is a field.

import { isNative, roleOf } from "../dom/roles.js";
import { standIn } from "../dom/visibility.js";
import { ownValue } from "./field.js";

/** @type {WidgetKind} */
export const slider = {
  recognises: (element) => roleOf(element) === "slider" && (!isNative(element) || standIn(element) !== element),
  value: ownValue,
};
