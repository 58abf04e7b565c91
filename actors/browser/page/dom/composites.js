// Fields that are made of several elements. Roles and names treat each as one, so they are found here, below widgets/.

import { CODE_BOX_CLASS } from "../hints.js";
import { remembered } from "./memo.js";
import { attribute, isTag, parentOf, queryAll, subtree } from "./tree.js";

const MOST_SEGMENTS = 7;
const FEWEST_CODE_BOXES = 3;
const DEEPEST_CODE_BOX = 3;

/** @param {PageElement} element A browser takes the first of these that it knows. */
export const ariaRoles = (element) => attribute(element, "role").trim().toLowerCase().split(/\s+/);

/** @param {PageElement} element */
export const ariaRole = (element) => ariaRoles(element)[0];

/**
 * The parts of a date or time that is edited part by part; none for anything else.
 * @param {PageElement} element
 */
export function segmentsOf(element) {
  if (isTag(element, "input")) return clockFrom(element);
  if (ariaRole(element) !== "group") return [];
  const segments = queryAll(element, "[role=spinbutton]:not(input)");
  const isOneField = segments.length > 1 && segments.length <= MOST_SEGMENTS;
  return isOneField && !element.querySelector(":scope [role=group]") ? segments : [];
}

/** @param {PageElement} hours Its label names the whole time, if the minutes after it have none. */
function clockFrom(hours) {
  if (ariaRole(hours) !== "spinbutton" || hours.ariaValueMax !== "23" || !hours.parentElement) return [];
  const later = queryAll(hours.parentElement, ":scope > input[role=spinbutton][aria-valuemax='59']");
  const isNamed = later.some((each) => each.labels?.length || each.ariaLabel || each.hasAttribute("aria-labelledby"));
  return later.length && !isNamed ? [hours, ...later] : [];
}

/** @param {PageElement} element */
const isCodeBox = (element) =>
  isTag(element, "input") &&
  (element.maxLength === 1 || (element.size === 1 && CODE_BOX_CLASS.test(element.className)) || leadsCode(element));

/** @param {HTMLInputElement} input The first box may take the whole code, so that one can be pasted. */
function leadsCode(input) {
  if (input.maxLength < FEWEST_CODE_BOXES || input.offsetWidth > 2 * input.offsetHeight) return false;
  const row = input.parentElement?.querySelectorAll("input") ?? [];
  return row.length === input.maxLength && row[0] === input && row[1].maxLength === 1;
}

/** The row of one-character boxes that the element is in, and what holds them. */
export const codeBoxes = remembered((element) => {
  if (!isCodeBox(element)) return null;
  let around = parentOf(element);
  for (let depth = 0; around && depth < DEEPEST_CODE_BOX; depth++) {
    const boxes = subtree(around).filter(isCodeBox);
    if (boxes.length >= FEWEST_CODE_BOXES) return { boxes, around };
    around = parentOf(around);
  }
  return null;
});

/** @param {PageElement} element The first box of a code stands for all of them. */
export const isLaterCodeBox = (element) => (codeBoxes(element)?.boxes[0] ?? element) !== element;
