// Where a section ends: at what begins the next one.

import { styleOf } from "../../dom/boxes.js";
import { isClassed } from "../../dom/classes.js";
import { BOLD } from "../../dom/names.js";
import { isBoxed } from "../../dom/paint/colours.js";
import { isHeading } from "../../dom/roles.js";
import { textOf, wordsOf } from "../../dom/text.js";
import { closest, contains, parentOf } from "../../dom/tree.js";
import { siblingsOf } from "../../dom/visibility.js";
import { CLASS } from "../../hints.js";
import { HOLDS_CHOICES, PUT_ASIDE } from "../../words.js";
import { isRepeated, shapeOf } from "../layout/rows.js";
import { isBandRow } from "../layout/tables.js";
import { LARGE, TITLE_LEVEL, firstHeading, headingLevel } from "./titles.js";

/** Of a title that is no heading at all. */
const PLAIN_LEVEL = 9;

/** @type {(other: PageElement, heading: PageElement) => boolean} A plain box that a person takes for its equal. */
function isDrawnLike(other, heading) {
  const [size, wanted, body] = [other, heading, document.body].map((each) => parseFloat(styleOf(each).fontSize));
  const isAsBold = Number(styleOf(other).fontWeight) >= Math.min(BOLD, Number(styleOf(heading).fontWeight));
  const isAsLarge = size > LARGE * body && Math.max(size / wanted, wanted / size) < LARGE;
  return !isHeading(other) && isAsLarge && isAsBold && !/\d/.test(textOf(other));
}

/** @param {Element | null} element */
const headerOf = (element) => (element instanceof HTMLTableElement ? element.rows[0]?.textContent : null);

/**
 * A line that is no heading and may still begin the next part: it is written just as the heading is, or it stands
 * between two unlike tables.
 * @type {(element: PageElement, heading: PageElement, bar: PageElement) => boolean}
 */
export function mayBeNextTitle(element, heading, bar) {
  const [other, first] = [firstHeading(element), bar.nextElementSibling];
  if (!other || isHeading(other) || !isHeading(heading) || !element.nextElementSibling) return false;
  // Lines like the one right under the heading are the section's entries.
  if (!first || (firstHeading(first) && shapeOf(first) === shapeOf(element))) return false;
  const [before, after] = [element.previousElementSibling, element.nextElementSibling].map(headerOf);
  if (before && after) return before !== after;
  return (
    textOf(other) === textOf(element) &&
    styleOf(other).fontSize === styleOf(heading).fontSize &&
    !/\d/.test(textOf(other))
  );
}

/** @type {(other: PageElement, heading: PageElement) => boolean} A tile may make a heading of its figure. Years are alike. */
const isFigureUnder = (other, heading) => !/\p{L}{2}/u.test(textOf(other)) && shapeOf(other) !== shapeOf(heading);

/** @type {(element: PageElement, heading: PageElement, bar: PageElement) => boolean} */
export function beginsAnotherSection(element, heading, bar) {
  const other = firstHeading(element);
  if (!other || element.localName === "table" || isFigureUnder(other, heading)) return false;
  const level = headingLevel(heading) || PLAIN_LEVEL;
  if (level < TITLE_LEVEL) {
    // Right under the heading, such a line is what the section says.
    const isAsLarge = parseFloat(styleOf(other).fontSize) >= parseFloat(styleOf(heading).fontSize);
    const titlesCard = (isAsLarge || isBoxed(styleOf(element))) && !isRepeated(element);
    const standsApart =
      element.previousElementSibling !== bar &&
      (textOf(other) === textOf(element) ? !!element.nextElementSibling : titlesCard);
    return headingLevel(other) <= level || (standsApart && isDrawnLike(other, heading));
  }
  return isHeading(other) || (shapeOf(other) === shapeOf(heading) && shapeOf(element) === shapeOf(bar));
}

/**
 * What a box's title is followed by may have headings of any rank: a price, or the names of its entries.
 * `other` is the one that the element begins with.
 * @type {(element: PageElement, other: PageElement, heading: PageElement, bar: PageElement) => boolean}
 */
function isBodyUnder(element, other, heading, bar) {
  if (other === element || shapeOf(element) === shapeOf(bar)) return false;
  if (shapeOf(other) === shapeOf(heading) && headingLevel(other) < TITLE_LEVEL) return false;
  if (contains(element, closest(other, "li")) && element.localName !== "li") return true;
  if (siblingsOf(bar, -1).some(wordsOf)) return false;
  const isHeader = bar.localName === "header" || isClassed(bar, CLASS.header);
  return element.previousElementSibling === bar || (isHeader && isBoxed(styleOf(parentOf(bar) ?? bar)));
}

/** @type {(element: PageElement, heading: PageElement, bar: PageElement) => boolean} `bar` holds the heading. */
export function endsSection(element, heading, bar) {
  const other = firstHeading(element);
  if (!other) return false;
  // These end it whatever the ranks of the two titles.
  const isPutAside = HOLDS_CHOICES.test(textOf(heading)) && PUT_ASIDE.test(textOf(other));
  if (isPutAside || mayBeNextTitle(element, heading, bar) || [bar, element].every(isBandRow)) return true;
  return beginsAnotherSection(element, heading, bar) && !isBodyUnder(element, other, heading, bar);
}
