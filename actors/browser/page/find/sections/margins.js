// What a person may count to a row or a section, though it lies beyond the part that was found.
// Where a part ends is a guess, so words are absent from it only if they are absent from these too.

import { boxOf, sameLine, styleOf } from "../../dom/boxes.js";
import { meets } from "../../dom/paint/clipping.js";
import { isBoxed } from "../../dom/paint/colours.js";
import { hasControlRole, hasRole, isHeading, roleOf } from "../../dom/roles.js";
import { textOf, textWithout } from "../../dom/text.js";
import { closest, contains, isElement, isTag, parentOf, queryAll, subtree } from "../../dom/tree.js";
import { siblingsOf } from "../../dom/visibility.js";
import { EMPTINESS, PUT_ASIDE, WHOLE_PANEL } from "../../words.js";
import { isOneOfTiles, shapeOf } from "../layout/rows.js";
import { firstHeading } from "./titles.js";
import { mayBeNextTitle } from "./ends.js";
import { isBold } from "../layout/tables.js";
import { rowsLevelWith } from "../layout/twins.js";

/** @param {PageElement} element */
const boxesAfter = (element) => siblingsOf(element, 1).filter(isElement);

/** @param {PageElement} row The cells of earlier rows that reach down into it, and the rows that its own reach into. */
function spannedWith(row) {
  if (!isTag(row, "tr") || !row.parentElement) return [];
  const tall = queryAll(row.parentElement, ":scope > tr > [rowspan]").filter((cell) =>
    sameLine(boxOf(cell), boxOf(row)),
  );
  // A cell that groups several rows does not make them one, unless it names the row.
  const reach =
    row.cells[0]?.rowSpan > 1 && queryAll(row, ":scope > [rowspan]").length === 1 ? row.cells[0].rowSpan : 1;
  return [...tall.filter((cell) => !contains(row, cell)), ...boxesAfter(row).slice(0, reach - 1)];
}

/** @param {PageElement} row One wide cell in the next row, unless that is the title of a group. */
function detailsOf(row) {
  const next = row.nextElementSibling;
  const [cell, other] = next instanceof HTMLTableRowElement ? [...next.cells].filter(textOf) : [];
  const isTitle = cell && (cell.localName === "th" || (isBold(cell) && !textOf(cell).includes("\n")));
  return cell && !other && cell.colSpan > 1 && !isTitle ? [cell] : [];
}

/** @type {(section: PageElement[], title: PageElement) => boolean} One more line may be a subtitle, unless it says "No…". */
function holdsOnlyItsTitle(section, title) {
  /** @param {PageElement} part */
  const linesOf = (part) => (part === title ? "" : textWithout(part, (each) => each === title || hasControlRole(each)));
  const [line = "", more] = section.flatMap((part) => linesOf(part).split("\n")).filter(Boolean);
  return !more && !EMPTINESS.test(line) && !section.flatMap(subtree).some(hasRole("list", "table"));
}

/** @param {PageElement} element */
const sizeOf = (element) => parseFloat(styleOf(element).fontSize);

/** @type {(section: PageElement[], title: PageElement) => PageElement[]} A banner's content is in the next box. */
function boxAfterBareTitle(section, title) {
  if (!holdsOnlyItsTitle(section, title)) return [];
  const last = section[section.length - 1];
  const banner = closest(last, (box) => boxesAfter(box).length || textOf(box) !== textOf(last));
  const [next] = banner && textOf(banner) === textOf(last) ? boxesAfter(banner) : [];
  if (!next) return [];
  const other = firstHeading(next);
  return !other || (sizeOf(other) < sizeOf(title) && !PUT_ASIDE.test(textOf(other))) ? [next] : [];
}

/** @type {(title: PageElement, later: PageElement[]) => PageElement[]} A cart's box may have headings of its own rank. */
function restOfPanel(title, later) {
  const panel = parentOf(later[0] ?? null);
  if (!panel || !WHOLE_PANEL.test(textOf(title)) || !isBoxed(styleOf(panel)) || firstHeading(panel) !== title)
    return [];
  const end = later.findIndex((box) => PUT_ASIDE.test(textOf(firstHeading(box) ?? title)));
  return end < 0 ? later : later.slice(0, end);
}

/** @param {PageElement} title A box's title may have parts of its own rank straight after it, as "Online" and "Offline". */
export function partsOfEqualRank(title) {
  const [box, later] = [parentOf(title), boxesAfter(title)];
  return box && later.slice(0, 1).some(isHeading) && isBoxed(styleOf(box)) && firstHeading(box) === title ? later : [];
}

/** @type {(title: PageElement, bar: PageElement, later: PageElement[]) => PageElement[]} */
function beyondLikelyEnd(title, bar, later) {
  if (!later.length || !mayBeNextTitle(later[0], title, bar)) return [];
  const end = later.findIndex((box) => subtree(box).some(isHeading));
  return end < 0 ? later : later.slice(0, end);
}

/** @param {PageElement} title A card's price and buttons may stand in another column than its title. */
function cardAround(title) {
  const card = closest(title, isOneOfTiles);
  const isOnlyTitle = card && !subtree(card).some((each) => each !== title && shapeOf(each) === shapeOf(title));
  return isOnlyTitle && firstHeading(card) === title ? [card] : [];
}

/** @param {PageElement[]} section */
function marginsOfSection(section) {
  const title = firstHeading(section[0]);
  if (!title) return [];
  const later = boxesAfter(section[section.length - 1]);
  // What was taken for the title of the next section may be an entry of this one.
  const titles = section.length > 1 || section[0] === title ? later.flatMap((box) => firstHeading(box) ?? []) : [];
  const doubtful = [restOfPanel(title, later), beyondLikelyEnd(title, section[0], later), cardAround(title)];
  return [...boxAfterBareTitle(section, title), ...titles, ...doubtful.flat()];
}

/** @param {PageElement} item A list may have its title in a first item, unlike the others. */
function restOfList(item) {
  const [second, ...others] = boxesAfter(item);
  const isTitle = !item.previousElementSibling && !textOf(item).includes("\n") && !subtree(item).some(hasControlRole);
  return isTitle && second && shapeOf(second) !== shapeOf(item) && textOf(second).includes("\n")
    ? [second, ...others]
    : [];
}

/** @param {PageElement} box What is pinned on its corner need not lie in it. */
const badgesOn = (box) =>
  [...siblingsOf(box, -1), ...siblingsOf(box, 1)]
    .filter(isElement)
    .filter((each) => styleOf(each).position === "absolute" && meets(boxOf(each), boxOf(box)))
    .filter((each) => boxOf(each).width < boxOf(box).width / 2 && !textOf(each).includes("\n"));

/** @type {(roots: PageElement[]) => PageElement[]} */
export function marginsOf(roots) {
  const rows = roots.filter((root) => roleOf(root) === "row");
  if (rows.length) return rows.flatMap((row) => [...rowsLevelWith(row), ...spannedWith(row), ...detailsOf(row)]);
  if (!roots.length || roots.includes(document.documentElement)) return [];
  const items = roots.filter(hasRole("item"));
  return [...badgesOn(roots[0]), ...(items.length ? items.flatMap(restOfList) : marginsOfSection(roots))];
}
