// A field that goes back to its old value as it is left, or moves its decimal point. While it had the focus, it read as it was typed.

import { isElement } from "../dom/tree.js";
import { listen } from "../natives.js";
import { isChoiceInput } from "./dropdown.js";

/** @type {WeakMap<PageElement, string>} What each field held as it got the focus. */
const entered = new WeakMap();
/** @type {WeakMap<PageElement, string>} What each went back to. */
const reverted = new WeakMap();
/** @type {{field: PageElement, old: string, typed: string} | null} Left with a new text, and no input has come since. */
let left = null;

/** @param {string} text A page may only have tidied it, as "5" to "5.00". */
const gist = (text) => text.toLowerCase().replace(/[^\p{L}1-9]/gu, "");

/** @type {(typed: string, now: string) => boolean} As where a mask takes "250" for cents, and makes it "$2.50". */
function isScaledDown(typed, now) {
  const amount = /^\D*(\d+)[.,](\d\d)\D*$/.exec(now);
  return /^[1-9]\d*$/.test(typed) && !!amount && Number(amount[1] + amount[2]) === Number(typed);
}

/** What a later input makes of the field, such as a click on Reset, is not due to leaving it. */
function settle() {
  const now = left?.field.value ?? "";
  // One that was empty may have handed its text on, to a chip or a list.
  if (left && ((left.old && now === left.old) || isScaledDown(left.typed, now))) reverted.set(left.field, now);
  left = null;
}

/** @param {PageElement} field */
export function hasReverted(field) {
  if (left?.field === field) settle();
  return reverted.has(field) && reverted.get(field) === field.value;
}

export function watchReverts() {
  // A field is told of its change before it is left, and the page may revert it at either.
  listen(["focus", "change", "blur"], (event) => {
    const [field] = event.composedPath();
    if (!isElement(field) || !field.matches("input, textarea") || isChoiceInput(field)) return;
    const [old, now] = [entered.get(field), field.value ?? ""];
    if (event.type === "focus") {
      entered.set(field, now);
    } else if (old !== undefined && gist(old) !== gist(now) && left?.field !== field) {
      settle();
      left = { field, old, typed: now };
    }
  });
  listen(["click", "keydown", "input"], (event) => {
    const [field] = event.composedPath();
    if (event.isTrusted) settle();
    if (event.type === "input" && event.isTrusted && isElement(field)) reverted.delete(field);
  });
}
