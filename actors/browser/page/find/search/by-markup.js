// Finds a part that bears no words of its name, by its class, its id or its make: "the spinner", "the calendar".

import { isClassed } from "../../dom/classes.js";
import { ariaRole } from "../../dom/composites.js";
import { mayBeMovingPicture, turning } from "../../dom/paint/spinners.js";
import { textOf } from "../../dom/text.js";
import { childrenOf, closest } from "../../dom/tree.js";
import { isShown } from "../../dom/visibility.js";
import { CLASS, SELECTOR } from "../../hints.js";
import { SPINNER } from "../../words.js";
import { outermost } from "../layout/rows.js";

/** @import { Search } from "./finds.js" */

const FEWEST_DAYS = 28;

/** @type {(search: Search, name: string) => void} "The calendar" and "the counter" bear no such words, but their markup may. */
export function byMarkup(search, name) {
  if (!/^[a-z]+( [a-z]+)?$/.test(name)) return;
  const words = name.replace(" ", "[_-]");
  /** @type {Test} */
  const isIt = (each) =>
    isClassed(each, words) || (name === "calendar" && listsDays(each)) || (name === "status" && isBadgeOfPage(each));
  const [part, other] = outermost(search.inside().filter((each) => isIt(each) && isShown(each)));
  if (part && !other) search.addRegion([part], "section", ["hint", name]);
}

/** @param {PageElement} element It has a word, unlike a count, and belongs to no row or menu. */
const isBadgeOfPage = (element) =>
  isClassed(element, "badge|pill") &&
  /\p{L}/u.test(textOf(element)) &&
  !closest(element, "tr, li, nav, aside, a, button");

/** @param {PageElement} box */
const listsDays = (box) =>
  box.childElementCount >= FEWEST_DAYS &&
  childrenOf(box).filter((each) => /^\d\d?(\n|$)/.test(textOf(each))).length >= FEWEST_DAYS;

/**
 * "The spinner" has no words to find it by, and is not gone while something of that class is drawn, or turns.
 * @type {(search: Search, name: string) => void}
 */
export function byClass(search, name) {
  if (!/^[a-z]+( [a-z]+)?$/i.test(name)) return;
  const isSpinner = SPINNER.test(name);
  const words = isSpinner ? CLASS.spinner : name.toLowerCase().replace(" ", "-");
  for (const element of search.inside()) {
    const spins =
      isSpinner &&
      (ariaRole(element) === "progressbar" ||
        element.matches(SELECTOR.spinner) ||
        turning().has(element) ||
        mayBeMovingPicture(element));
    const fits = spins || isClassed(element, words);
    if (fits && isShown(element)) search.add(element, search.query.role ?? "image", [["aria", name]]);
  }
}
