// The names on a page, from which an error message offers the nearest to a target that was not found.

import { nameOf } from "../dom/names.js";
import { isClippedOut } from "../dom/paint/clipping.js";
import { rootsAt } from "../dom/references.js";
import { hasControlRole, isHeading, roleOf } from "../dom/roles.js";
import { lineOf } from "../dom/text.js";
import { everything, hasOwnText, subtree } from "../dom/tree.js";
import { isShown, isVisible } from "../dom/visibility.js";
import { LONGEST_NAME, MOST_SEARCHED_FOR_SIGHTS, MOST_SIGHTS } from "../limits.js";

/** @param {PageElement} element */
const isInSight = (element) => (hasControlRole(element) || hasOwnText(element)) && !isClippedOut(element);

/** @type {(within: string | null) => [string, Role][]} */
export function sights(within) {
  const inside = (rootsAt(within)?.flatMap(subtree) ?? everything()).slice(0, MOST_SEARCHED_FOR_SIGHTS);
  /** @type {Map<string, Role>} */
  const seen = new Map();
  for (const element of inside) {
    if (seen.size >= MOST_SIGHTS) break;
    if (!isInSight(element)) continue;
    if (hasControlRole(element) && element.localName !== "option" && isVisible(element)) {
      seen.set(nameOf(element), roleOf(element) ?? "text");
    } else if (hasOwnText(element) && isShown(element) && !seen.has(lineOf(element))) {
      seen.set(lineOf(element), isHeading(element) ? "heading" : "text");
    }
  }
  return [...seen].filter(([name]) => name && name.length < LONGEST_NAME);
}
