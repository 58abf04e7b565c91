// What a title stands over.

import { boxOf, sameLine, styleOf } from "../../dom/boxes.js";
import { isClassed } from "../../dom/classes.js";
import { isBoxed } from "../../dom/paint/colours.js";
import { hasControlRole, hasRole, holdsValue, isButton, isHeading } from "../../dom/roles.js";
import { textOf, textWithout, wordsOf } from "../../dom/text.js";
import { attribute, byIdNear, closest, contains, hasOwnText, isElement, parentOf, subtree } from "../../dom/tree.js";
import { isShown, siblingsOf } from "../../dom/visibility.js";
import { CLASS } from "../../hints.js";
import { isRepeated, shapeOf } from "../layout/rows.js";
import { beginsAnotherSection, endsSection } from "./ends.js";
import { CAPTIONS } from "./titles.js";

/** In pixels. Anything taller beside a heading is content, and not a button or a badge. */
const TALLEST_BESIDE_HEADING = 80;
/** The share of its width by which a header may differ from its panel. */
const WIDTH_SLACK = 0.2;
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
    endsSection(element, heading, bar) ||
    (!!button && shapeOf(element) === shapeOf(bar) && beginsWith(element, button));
  const [before, after] = [siblingsOf(bar, -1), siblingsOf(bar, 1).filter(isElement)];
  const end = after.findIndex((each) => isBoundary(each) || (each.localName === "footer" && !isWholeRegion(parent)));
  const isOnlySection = end < 0 && !before.filter(isElement).some(isBoundary);
  if (isOnlySection && parent !== document.body && (isTitledBy(parent, heading) || !before.some(wordsOf)))
    return [withCard(parent, heading)];
  const content = end < 0 ? after : after.slice(0, end);
  return [bar, ...content.filter((each) => parent !== document.body || each.localName !== "footer")];
}
