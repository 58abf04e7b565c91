// Headings, with or without a role, and what each stands over.

import { boxOf, sameLine, styleOf } from "../../dom/boxes.js";
import { isClassed } from "../../dom/classes.js";
import { BOLD } from "../../dom/names.js";
import { isBoxed } from "../../dom/paint/colours.js";
import { hasControlRole, hasRole, holdsValue, isButton, isHeading } from "../../dom/roles.js";
import { lineOf, textOf, textWithout, wordsOf } from "../../dom/text.js";
import { attribute, byIdNear, closest, contains, hasOwnText, isElement, parentOf, subtree } from "../../dom/tree.js";
import { isShown, siblingsOf } from "../../dom/visibility.js";
import { CLASS } from "../../hints.js";
import { HOLDS_CHOICES, PUT_ASIDE } from "../../words.js";
import { isRepeated, shapeOf } from "./rows.js";
import { isBandRow } from "./tables.js";

// Levels 1 to 6 are HTML's. These lesser ones follow.
const TITLE_LEVEL = 7;
const STANDS_OUT_LEVEL = 8;
const PLAIN_LEVEL = 9;
const DEFAULT_ARIA_LEVEL = 2;

/** Times the size of the body's font. */
const LARGE = 1.15;
/** How many elements into a box its heading is looked for. */
const MOST_BEFORE_HEADING = 40;
/** In pixels. Anything taller beside a heading is content, and not a button or a badge. */
const TALLEST_BESIDE_HEADING = 80;
/** The share of its width by which a header may differ from its panel. */
const WIDTH_SLACK = 0.2;
const CAPTIONS = "legend, caption, summary, figcaption";

/** @param {PageElement} element Zero for what is no heading. */
export function headingLevel(element) {
  if (isHeading(element)) {
    const byTag = element.localName.match(/^h(\d)$/)?.[1];
    return Number(byTag ?? (attribute(element, "aria-level") || DEFAULT_ARIA_LEVEL));
  }
  if (element.matches(CAPTIONS) || isClassed(element, CLASS.heading)) return TITLE_LEVEL;
  const style = styleOf(element);
  const standsOut =
    Number(style.fontWeight) >= BOLD ||
    parseFloat(style.fontSize) > LARGE * parseFloat(styleOf(document.body).fontSize);
  return standsOut && lineOf(element) === textOf(element) && !closest(element, hasControlRole) ? STANDS_OUT_LEVEL : 0;
}

/** @param {PageElement} text The heading, legend or other title that it is, or is part of. */
export const titleAt = (text) =>
  closest(text, (each) => isHeading(each) || each.matches(CAPTIONS)) ?? (headingLevel(text) ? text : null);

/** @param {PageElement} element The heading that it begins with, if it does. */
export function firstHeading(element) {
  const first = subtree(element)
    .slice(0, MOST_BEFORE_HEADING)
    .find((each) => hasOwnText(each) && isShown(each));
  if (!first) return null;
  const around = closest(first, (each) => isHeading(each) || each === element);
  if (around && isHeading(around)) return around;
  return headingLevel(first) ? first : null;
}

const hasRegionRole = hasRole("section", "form", "dialog", "card", "item", "sidebar", "menu");

/** @param {PageElement} element */
const isWholeRegion = (element) => hasRegionRole(element) || element === document.body || element.localName === "main";

/** @param {PageNode} node An empty box that pushes the rest of a line to its end. */
const isSpacer = (node) =>
  isElement(node) &&
  !node.firstChild &&
  styleOf(node).flexGrow !== "0" &&
  styleOf(parentOf(node) ?? node).flexDirection === "row" &&
  !boxOf(node).height;

/** @param {PageElement} element Whether all that follows it is small, and on its line. */
const endsItsBox = (element) =>
  siblingsOf(element, 1)
    .filter((each) => !isSpacer(each))
    .map(boxOf)
    .every((box) => box.height > 0 && box.height < TALLEST_BESIDE_HEADING && sameLine(box, boxOf(element)));

/** @type {(box: PageElement, bar: PageElement) => boolean} As a board's column is that has no cards yet. */
const isEmptyPanel = (box, bar) =>
  isBoxed(styleOf(box)) && boxOf(box).bottom - boxOf(bar).bottom > TALLEST_BESIDE_HEADING && isRepeated(box);

/** @param {PageElement} heading The heading with its wrappers and buttons: the box that the section's content follows. */
function barAround(heading) {
  const item = parentOf(heading);
  // A menu gives each of its headings an item of its own.
  if (isHeading(heading) && item?.localName === "li" && item.children.length === 1 && !hasOwnText(item)) return item;
  let bar = heading;
  for (let parent = parentOf(bar); parent && !isWholeRegion(parent); parent = parentOf(bar)) {
    const isBar = parent.localName === "header" || isClassed(parent, CLASS.headingBar);
    if (!isBar && (!endsItsBox(bar) || isEmptyPanel(parent, bar))) break;
    bar = parent;
  }
  return bar;
}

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

/** @type {(element: PageElement, heading: PageElement, bar: PageElement) => boolean} Whatever the ranks of the titles. */
function endsEarly(element, heading, bar) {
  const other = firstHeading(element);
  if (!other) return false;
  const isPutAside = HOLDS_CHOICES.test(textOf(heading)) && PUT_ASIDE.test(textOf(other));
  return isPutAside || mayBeNextTitle(element, heading, bar) || [bar, element].every(isBandRow);
}

/** @type {(other: PageElement, heading: PageElement) => boolean} A tile may make a heading of its figure. Years are alike. */
const isFigureUnder = (other, heading) => !/\p{L}{2}/u.test(textOf(other)) && shapeOf(other) !== shapeOf(heading);

/** @type {(element: PageElement, heading: PageElement, bar: PageElement) => boolean} */
function beginsAnotherSection(element, heading, bar) {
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
 * A title may share a box with only its description. Then what it stands over follows that box.
 * @type {(title: PageElement) => PageElement[]}
 */
export function afterIntroduction(title) {
  const [box, more] = sectionUnder(title);
  if (more || isWholeRegion(box) || subtree(box).some(isContent)) return [];
  const bar = barAround(box);
  const after = siblingsOf(bar, 1).filter(isElement);
  const end = after.findIndex((each) => beginsAnotherSection(each, title, bar));
  return end < 0 ? after : after.slice(0, end);
}

/** @param {PageElement} element */
const isContent = (element) => holdsValue(element) || hasRole("table", "list")(element);

/**
 * The button that a title is on, if it heads a panel: it says that it opens one, or it is as wide as the one below it.
 * @param {PageElement} title
 */
export function headerButtonAround(title) {
  const button = closest(title, hasControlRole);
  if (!button || button.matches("summary, [aria-expanded]")) return button;
  const panel = siblingsOf(button, 1).find(isElement);
  if (!isButton(button) || !panel || hasControlRole(panel) || siblingsOf(button, -1).length) return null;
  const [above, below] = [boxOf(button), boxOf(panel)];
  const isAsWide = Math.abs(above.width - below.width) < WIDTH_SLACK * above.width;
  return isAsWide && below.top >= above.bottom - 1 && textOf(button).startsWith(textOf(title)) ? button : null;
}

/** @type {(box: PageElement, button: PageElement) => boolean} Whether its first control is one like the button. */
function beginsWith(box, button) {
  const first = subtree(box).find(hasControlRole);
  return !!first && shapeOf(first) === shapeOf(button) && textOf(box).startsWith(textOf(first));
}

/** @param {PageElement} button The panel that it says it controls, if that shows. */
function panelOf(button) {
  const panel = button.hasAttribute("aria-expanded") ? byIdNear(button, attribute(button, "aria-controls")) : null;
  return panel && isShown(panel) && !contains(panel, button) ? panel : null;
}

/** @type {(box: PageElement, title: PageElement) => boolean} A card's picture and badges may stand above its heading. */
const isTitledBy = (box, title) => isWholeRegion(box) || (isHeading(title) && isBoxed(styleOf(box)) && isRepeated(box));

/** @param {PageElement} words Only buttons follow, at their side. */
function endsInButtons(words) {
  const after = siblingsOf(words, 1);
  return (
    after.length > 0 && after.every((each) => isElement(each) && isButton(each) && sameLine(boxOf(each), boxOf(words)))
  );
}

/** @type {(words: PageElement, heading: PageElement) => PageElement} Their card may add only an icon and buttons at the sides. */
function withCard(words, heading) {
  const card = parentOf(words);
  if (!card || isWholeRegion(card) || !(isTitledBy(card, heading) || (isHeading(heading) && endsInButtons(words))))
    return words;
  return textWithout(card, (each) => each === words || hasControlRole(each)) ? words : card;
}

/**
 * What a box's title is followed by may have headings of any rank: a price, or the names of its entries.
 * @type {(element: PageElement, bar: PageElement) => boolean}
 */
function isBodyUnder(element, bar) {
  const other = firstHeading(element);
  if (!other || other === element || shapeOf(element) === shapeOf(bar)) return false;
  if (contains(element, closest(other, "li")) && element.localName !== "li") return true;
  if (siblingsOf(bar, -1).some(wordsOf)) return false;
  const isHeader = bar.localName === "header" || isClassed(bar, CLASS.header);
  return element.previousElementSibling === bar || (isHeader && isBoxed(styleOf(parentOf(bar) ?? bar)));
}

/**
 * What a heading stands over: its following siblings, up to the next heading that is as important.
 * @type {(hit: PageElement) => PageElement[]}
 */
export function sectionUnder(hit) {
  const captioned = parentOf(closest(hit, CAPTIONS));
  if (captioned) return [captioned];
  const button = headerButtonAround(hit);
  const heading = closest(hit, isHeading) ?? hit;
  const bar = barAround(button && contains(button, heading) ? button : heading);
  const panel = button && panelOf(button);
  if (panel && !contains(bar, panel)) return [bar, panel];
  const parent = parentOf(bar);
  if (!parent) return [bar];
  /** @param {PageElement} element */
  const isBoundary = (element) =>
    endsEarly(element, heading, bar) ||
    (beginsAnotherSection(element, heading, bar) && !isBodyUnder(element, bar)) ||
    (!!button && shapeOf(element) === shapeOf(bar) && beginsWith(element, button));
  const [before, after] = [siblingsOf(bar, -1), siblingsOf(bar, 1).filter(isElement)];
  const end = after.findIndex((each) => isBoundary(each) || (each.localName === "footer" && !isWholeRegion(parent)));
  const isOnlySection = end < 0 && !before.filter(isElement).some(isBoundary);
  if (isOnlySection && parent !== document.body && (isTitledBy(parent, heading) || !before.some(wordsOf)))
    return [withCard(parent, heading)];
  const content = end < 0 ? after : after.slice(0, end);
  return [bar, ...content.filter((each) => parent !== document.body || each.localName !== "footer")];
}
