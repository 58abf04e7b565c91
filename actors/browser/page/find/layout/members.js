// Which rows, items or cards a region has.

import { boxOf, isInline, sameLine } from "../../dom/boxes.js";
import { isClassed } from "../../dom/classes.js";
import { hasControlRole, hasRole, isHeading, isTypable, roleOf } from "../../dom/roles.js";
import { textOf, textWithout } from "../../dom/text.js";
import { childrenOf, closest, contains, hasOwnText, parentOf, subtree } from "../../dom/tree.js";
import { isShown } from "../../dom/visibility.js";
import { CLASS } from "../../hints.js";
import { LIST_END, MORE_ROWS, NOTHING_HERE, TOTAL } from "../../words.js";
import { bandsUnderHeader } from "./bands.js";
import { isLoneHeader, partsOfTable } from "./split-tables.js";
import { cellsOf, declaredCellsOf, isBold, isHeaderOver } from "./tables.js";
import {
  hasControls,
  isHeaderCell,
  isListed,
  isOneOfTiles,
  isRepeated,
  isTableRow,
  isTile,
  lookAlikes,
  outermost,
} from "./rows.js";

/** In pixels. */
const THICKEST_DIVIDER = 2;

/** @param {PageElement} row A second line of a header, such as one of filters. */
function isUnderHeader(row) {
  const group = parentOf(row);
  return !!group && roleOf(group) !== "table" && isClassed(group, CLASS.notData) && subtree(group).some(isHeaderCell);
}

/** @param {PageElement} element */
const isDivider = (element) => !textOf(element) && boxOf(element).height <= THICKEST_DIVIDER;

/** @param {PageElement} element */
const onlyEndsList = (element) =>
  !element.nextElementSibling &&
  (LIST_END.test(textOf(element)) || (MORE_ROWS.test(textOf(element)) && !textWithout(element, hasControlRole)));

/** @param {PageElement} row A person cannot tell a last row of totals in a table's body from one in its foot. */
export function isFooterRow(row) {
  const [caption] = row.nextElementSibling ? [] : declaredCellsOf(row).filter(textOf);
  return !!row.closest("tfoot") || (!!caption && TOTAL.test(textOf(caption)));
}

/** @param {PageElement} element Whether it is no header, footer, divider, button for more, or note that a list is empty or at its end. */
function holdsData(element) {
  if (onlyEndsList(element) || isDivider(element)) return false;
  if (NOTHING_HERE.test(textOf(element)) && lookAlikes(element).length <= 2) return false;
  if (!isTableRow(element)) return !isClassed(element, CLASS.notData);
  const cells = declaredCellsOf(element);
  if (element.closest("thead") || isFooterRow(element) || isUnderHeader(element)) return false;
  if (cells.length && cells.every(isHeaderCell)) return false;
  const spansTable = cells.length === 1 && (cells[0].colSpan ?? 1) > 1;
  return !spansTable && !cells.some((cell) => cell.matches("[role=columnheader]"));
}

/** @type {(element: PageElement, region: PageElement) => boolean} The bold line that it begins with, as none after it is. */
function isTitleBar(element, region) {
  const isFirst = contains(element, subtree(region).find((each) => hasOwnText(each) && isShown(each)) ?? null);
  const [title, ...others] = isFirst && !isRepeated(element) ? subtree(element).filter(hasOwnText) : [];
  return (
    !!title && isBold(title) && !others.some((each) => /\p{L}/u.test(textOf(each))) && parentOf(element) === region
  );
}

/**
 * With no roles and no telling classes: the first set of look-alike blocks, or else the first block that has parts.
 * @type {(inside: PageElement[], roots: PageElement[]) => PageElement[]}
 */
function unmarkedMembers(inside, roots) {
  /** @type {Test} */
  const isBlock = (element) =>
    !isInline(element) &&
    textOf(element) &&
    !roots.includes(element) &&
    !isHeading(element) &&
    !isTitleBar(element, roots[0]) &&
    !isClassed(element, CLASS.notData);
  const sets = inside
    .filter((element) => isShown(element) && isBlock(element) && lookAlikes(element)[0] === element)
    .map((element) => lookAlikes(element).filter(isBlock));
  const outer = sets.find((set) => set.length > 1);
  // A header and the box of its rows may look alike.
  const rows =
    outer?.length === 2 ? sets.find((set) => set !== outer && set.length > 1 && contains(outer[1], set[0])) : null;
  if (outer && rows && isHeaderOver(cellsOf(outer[0]), rows.map(cellsOf))) return rows;
  return outer ?? sets.find(([only]) => childrenOf(only).length > 1 || (hasOwnText(only) && isTile(only))) ?? [];
}

/** @param {PageElement[]} elements Cards with no mark are known only where the page has one set of them. */
function onlyTilesAmong(elements) {
  const tiles = outermost(elements.filter((each) => isShown(each) && isOneOfTiles(each)));
  return tiles.every((tile) => parentOf(tile) === parentOf(tiles[0])) ? tiles : [];
}

/** @type {(element: PageElement, roots: PageElement[]) => boolean} An entry of a menu or a trail passes for no row or card. */
function leadsAround(element, roots) {
  /** @type {Test} */
  const isMenu = (each) =>
    each.matches("nav, [role=navigation]") ||
    isClassed(each, CLASS.trail) ||
    (each.localName === "aside" && !textWithout(element, hasControlRole));
  const menu = closest(element, isMenu);
  return !!menu && !contains(menu, roots[0]);
}

/** @type {(element: PageElement, role: Role) => boolean} A lone `<article>` may hold all of a page, and its rows. */
const isWholeView = (element, role) =>
  role === "row" && roleOf(element) === "card" && !isRepeated(element) && subtree(element).some(hasRole("item"));

/** @type {(roots: PageElement[], role: Role) => PageElement[]} The rows, items or cards in a region. */
export function membersOf(roots, role) {
  if (roots.length === 2 && partsOfTable(roots[0])[1] === roots[1] && isLoneHeader(roots[0]))
    return membersOf([roots[1]], role);
  const inside = roots
    .flatMap(subtree)
    .filter((element) => roots.length > 1 || element !== roots[0] || roleOf(element) !== role);
  /** @type {(() => PageElement[])[]} The surest comes first. */
  const ways = [
    () => inside.filter(hasRole(role)),
    () =>
      role === "card"
        ? inside.filter((element) => isClassed(element, CLASS.card) && !(roots.length === 1 && element === roots[0]))
        : [],
    () => (role === "card" && roots[0] === document.documentElement ? onlyTilesAmong(inside) : []),
    () => (role === "row" ? bandsUnderHeader(inside) : []),
    () =>
      inside.filter((element) => isListed(element) && element.localName !== "option" && !isWholeView(element, role)),
    () => inside.filter((element) => isClassed(element, CLASS.holder) && !roots.includes(element)),
  ];
  for (const way of ways) {
    const found = way().filter((each) => roleOf(each) === role || !leadsAround(each, roots));
    if (found.length) return withoutHeader(outermost(found.filter(isShown)).filter(holdsData), role);
  }
  if (roots[0] === document.documentElement) return [];
  if (inside.some((element) => element.matches("table, ul, ol"))) return [];
  return withoutHeader(unmarkedMembers(inside, roots), role);
}

/** @param {PageElement} row */
const isRowOfTitles = (row) => row.closest("table")?.rows[0] === row && isBold(row) && !hasControls(row);

/** @type {(members: PageElement[], role: Role) => PageElement[]} A real table marks its header, if only in bold. */
function withoutHeader(members, role) {
  const [first, ...others] = members;
  const mayBeHeader = role === "row" && first && (!isTableRow(first) || isRowOfTitles(first));
  return mayBeHeader && isHeaderOver(cellsOf(first), others.map(cellsOf)) ? others : members;
}

/** @param {PageElement[]} elements The outermost that hold nothing but look-alikes, each under the one before. */
export function boxesOfLookAlikes(elements) {
  /** @type {Test} */
  const isList = (box) => {
    const [first, second] = childrenOf(box).filter(isShown);
    const isStacked = !!second && !sameLine(boxOf(first), boxOf(second)) && !!first.className && !!textOf(first);
    return (
      isStacked &&
      !subtree(first).some(isTypable) &&
      lookAlikes(first).length === childrenOf(box).filter(isShown).length
    );
  };
  return outermost(elements.filter((each) => each.childElementCount > 1 && isList(each)));
}
