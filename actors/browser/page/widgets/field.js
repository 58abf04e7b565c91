// The value that a field holds itself.

import { isNative } from "../dom/roles.js";
import { textOf } from "../dom/text.js";
import { declared } from "../dom/tree.js";

const LONE_FIGURE = /^(\d+(?:\.\d+)?) ?%?$/;

/** @param {PageElement} element What a person reads on a slider or a bar wins over what its ARIA says. */
function declaredValue(element) {
  const said = declared(element, "aria-valuenow");
  const shown = said && !element.hasAttribute("aria-valuetext") ? LONE_FIGURE.exec(textOf(element))?.[1] : null;
  if (!shown) return said;
  const [least, most] = [Number(element.ariaValueMin), Number(element.ariaValueMax ?? 100)];
  const percent = (100 * (Number(said) - least)) / (most - least);
  const agrees = [Number(said), percent].some((each) => Math.abs(each - Number(shown)) < 1);
  // A figure beyond its ends is in another unit.
  return agrees || Number(shown) < least || Number(shown) > most ? said : shown;
}

/** @param {PageElement} element Its native value, or the one that it declares by ARIA. */
export function ownValue(element) {
  if (!isNative(element)) return declaredValue(element);
  const hasNoValue = /^(checkbox|radio|submit|button|reset|image|file)$/.test(element.type ?? "");
  return hasNoValue ? null : (element.value ?? null);
}

/** @param {PageElement} element */
export const fileNames = (element) => [...(element.files ?? [])].map((file) => file.name);
