// Anything else. To choose from it, it is clicked. What it shows as chosen may stand beside its input.

import { boxOf } from "../dom/boxes.js";
import { hasControlRole, holdsValue } from "../dom/roles.js";
import { textWithout } from "../dom/text.js";
import { closest, hasOwnText, parentOf, subtree, upFrom } from "../dom/tree.js";
import { isShown } from "../dom/visibility.js";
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

/** @param {PageElement} input */
export const textBeside = (input) => textWithout(boxAround(input), (child) => child.matches(NOT_CHOSEN));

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
