// Anything else. To choose from it, it is clicked. What it shows as chosen may stand beside its input.

import { boxOf } from "../dom/boxes.js";
import { classWords } from "../dom/classes.js";
import { hasControlRole, holdsValue, roleOf } from "../dom/roles.js";
import { hasLetterOrDigit, textWithout } from "../dom/text.js";
import { closest, focusedElement, hasOwnText, isElement, parentOf, subtree, upFrom } from "../dom/tree.js";
import { isShown } from "../dom/visibility.js";
import { listen } from "../natives.js";
import { fileNames, ownValue } from "./field.js";
import { chosenMembers } from "./option-group.js";

const DEEPEST_INPUT = 4;
// A dropdown's box may hold a few lines of chips, and some padding in pixels.
const MOST_LINES = 3;
const PADDING = 60;
const NOT_CHOSEN = "label, [role=listbox], [role=option], [aria-live]";

/** @param {PageElement} input The largest box around it that belongs to it alone. */
function boxAround(input) {
  /** @type {Test} */
  const isAnotherField = (each) =>
    each !== input && holdsValue(each) && isShown(each) && !each.matches("[role=listbox]");
  const tallest = MOST_LINES * boxOf(input).height + PADDING;
  let box = input;
  for (const around of upFrom(parentOf(input), DEEPEST_INPUT)) {
    if (subtree(around).some(isAnotherField) || boxOf(around).height > tallest) break;
    box = around;
  }
  return box;
}

/** @param {PageElement} element The prompt of an empty dropdown. */
export const isPlaceholder = (element) =>
  /placeholder(?=$|[\s_-])/.test(classWords(element).replace(/\S*:\S*/g, "")) && !subtree(element).some(holdsValue);

/** @param {PageElement} element An input whose text only filters a list. */
export const isChoiceInput = (element) =>
  element.localName === "input" && (roleOf(element) === "dropdown" || element.matches("[aria-haspopup=listbox]"));

/** @param {PageElement} element */
export const isDraft = (element) =>
  isChoiceInput(element) &&
  !!element.value &&
  element === focusedElement() &&
  element.value === typed.get(element) &&
  element.matches("[aria-expanded=true]");

/** @type {WeakMap<EventTarget, string | undefined>} What a person last typed in each field. */
const typed = new WeakMap();

export function watchTyping() {
  listen(["input"], (event) => {
    const [field] = event.composedPath();
    if (event.isTrusted && isElement(field)) typed.set(field, field.value);
  });
  // A choice may leave the text as it was typed.
  listen(["pointerdown", "keydown"], (event) => {
    const field = focusedElement();
    if (field && (!("key" in event) || event.key === "Enter")) typed.delete(field);
  });
}

/** @param {PageElement} input */
export function textBeside(input) {
  const text = textWithout(boxAround(input), (child) => child.matches(NOT_CHOSEN) || isPlaceholder(child));
  return hasLetterOrDigit(text) ? text : "";
}

/** @param {PageElement} input */
export function chipsOf(input) {
  const box = boxAround(input);
  /** @type {Test} */
  const isChip = (each) =>
    hasOwnText(each) && isShown(each) && closest(each, (outer) => outer === box || outer.matches(NOT_CHOSEN)) === box;
  return subtree(box)
    .filter(isChip)
    .map((chip) => textWithout(chip, hasControlRole));
}

/** @type {Required<WidgetKind>} */
export const popup = {
  recognises: () => true,
  value: ownValue,
  choices: (element) => (element.type === "file" ? fileNames(element) : chosenMembers(element)),
  checked: () => null,
};
