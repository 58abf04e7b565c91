// The controls around a control, and where it stands among them.

import { isDialog } from "../../dom/dialogs.js";
import { referredText } from "../../dom/names.js";
import { hasControlRole, hasRole } from "../../dom/roles.js";
import { firstLine, hasLetterOrDigit, textOf, wordsOf } from "../../dom/text.js";
import { attribute, closest, contains, parentOf, subtree, upFrom } from "../../dom/tree.js";
import { isVisible, siblingsOf } from "../../dom/visibility.js";
import { MOST_BESIDE, MOST_SEARCHED_FOR_NEIGHBOURS } from "../../limits.js";
import { firstHeading } from "../sections/titles.js";
import { rowAround } from "./row-data.js";

/** Outside a row or a form, the search for neighbours widens until it has this many. */
const FEWEST_NEIGHBOURS = 3;
/** How many ancestors are climbed in search of a box's title, or of a value's label. */
const DEEPEST_TITLE = 5;

const isFilled = hasRole("field", "editor", "dropdown");

/** @type {(element: PageElement) => PageElement | null} */
export const formAround = (element) => element.form ?? closest(element, "form, [role=form], [role=search]");

/**
 * The controls before and after an element within a box.
 * @type {(element: PageElement, row: PageElement | null, box: PageElement) => [PageElement[], PageElement[]]}
 */
function controlsAround(element, row, box) {
  /** @type {Test} */
  const isNeighbour = (each) =>
    hasControlRole(each) &&
    each.localName !== "option" &&
    !contains(element, each) &&
    isVisible(each) &&
    (row || !rowAround(each));
  const all = subtree(box);
  const at = all.indexOf(element);
  return [
    all.slice(Math.max(0, at - MOST_SEARCHED_FOR_NEIGHBOURS), at).filter(isNeighbour),
    all.slice(at + 1, at + MOST_SEARCHED_FOR_NEIGHBOURS).filter(isNeighbour),
  ];
}

/** @param {PageElement} box */
const endsNeighbourhood = (box) => box === document.body || box.matches("main, header, footer") || isDialog(box);

/** @param {PageElement} element For one that is in no row. */
function neighbourhoodOf(element) {
  const form = formAround(element);
  if (contains(form, element)) return form;
  return closest(
    parentOf(element),
    (box) => endsNeighbourhood(box) || controlsAround(element, null, box).flat().length >= FEWEST_NEIGHBOURS,
  );
}

/**
 * The controls nearest to an element, from both sides as evenly as they allow, and how many its neighbourhood has.
 * @type {(element: PageElement, row: PageElement | null) => {nearest: PageElement[], before: number, all: number}}
 */
export function neighboursOf(element, row) {
  const box = row ?? neighbourhoodOf(element);
  const [before, after] = box ? controlsAround(element, row, box) : [[], []];
  const taken = Math.min(before.length, Math.max(MOST_BESIDE / 2, MOST_BESIDE - after.length));
  const nearest = [...before.slice(before.length - taken), ...after.slice(0, MOST_BESIDE - taken)];
  return { nearest, before: taken, all: before.length + after.length };
}

/** @type {(box: PageElement, element: PageElement) => boolean} */
const holdsAnotherField = (box, element) =>
  subtree(box).some((each) => isFilled(each) && !contains(element, each) && isVisible(each));

/** @param {PageElement} element The title of the box in which it is the only field, where no form says as much. */
export function boxTitleOf(element) {
  if (!isFilled(element) || formAround(element)) return "";
  for (const box of upFrom(parentOf(element), DEEPEST_TITLE)) {
    if (holdsAnotherField(box, element)) break;
    const heading = firstHeading(box);
    const isOwnLabel = !!closest(heading, "label");
    const title = referredText(box)[0] || attribute(box, "aria-label") || (heading && !isOwnLabel && textOf(heading));
    if (title) return firstLine(title);
  }
  return "";
}

/** @type {(element: PageElement, nearest: PageElement[]) => number} How many boxes out from theirs an element lies. */
export function levelsApart(element, nearest) {
  const theirs = closest(
    parentOf(nearest[0] ?? element),
    (box) =>
      nearest.every((each) => contains(box, each)) &&
      (nearest.length >= FEWEST_NEIGHBOURS || endsNeighbourhood(box) || box.localName === "form"),
  );
  return upFrom(theirs).filter((box) => !contains(box, element)).length;
}

/** @type {(element: PageElement, row: PageElement | null) => Place} */
export function placeOf(element, row) {
  const { nearest, before, all } = neighboursOf(element, row);
  const own = closest(element, (box) => nearest.some((each) => contains(box, each)));
  return {
    before,
    // With just as many as a recipe names, it may be the one control that had been too far away.
    outlying: all === MOST_BESIDE,
    alone: isFilled(element) && !!own && !holdsAnotherField(own, element),
  };
}

/** @param {PageElement} value The words that stand before it. */
export function labelBefore(value) {
  const siblings = [...upFrom(value, DEEPEST_TITLE)].flatMap((box) => siblingsOf(box, -1));
  return firstLine(siblings.map(wordsOf).find(hasLetterOrDigit) ?? "");
}
