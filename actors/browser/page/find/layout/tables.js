// Tables that only their layout makes: loose cells in a CSS grid, rows that are each a list, and unmarked headers.

import { boxOf, floats, sameLine, styleOf } from "../../dom/boxes.js";
import { remembered } from "../../dom/memo.js";
import { hasControlRole, hasRole, holdsValue, isButton, roleOf } from "../../dom/roles.js";
import { textOf } from "../../dom/text.js";
import { childrenOf, closest, contains, hasOwnText, isPageRoot, parentOf, subtree } from "../../dom/tree.js";
import { isShown } from "../../dom/visibility.js";

/** @typedef {PageElement[]} Line Cells that stand side by side. */

const BOLD = 600;
/** With fewer, a grid may be the labels and values of one card. */
const FEWEST_COLUMNS = 3;
/** In pixels. A grid with anything taller lays out the page. */
const TALLEST_CELL = 160;

const isListed = hasRole("row", "item", "card", "option");

/** @type {(row: PageElement) => Line} A grid may wrap those that are pinned, and those that scroll. */
export const declaredCellsOf = (row) =>
  childrenOf(row)
    .flatMap((part) => (roleOf(part) ? part : declaredCellsOf(part)))
    .filter(hasRole("cell"));

/** @type {(row: PageElement) => Line} They may lie in a wrapper that is as wide as the row. */
export function cellsOf(row) {
  const declared = roleOf(row) === "row" ? declaredCellsOf(row).filter(isShown) : [];
  if (declared.length) return declared;
  const parts = childrenOf(row).filter(isShown);
  const isWrapper = parts.length === 1 && roleOf(parts[0]) !== "cell" && !hasOwnText(parts[0]);
  return isWrapper ? cellsOf(parts[0]) : parts;
}

/** @param {Line} cells */
export const standSideBySide = (cells) =>
  cells.length > 1 && cells.every((cell) => sameLine(boxOf(cell), boxOf(cells[0])));

/** @type {(box: PageElement) => PageElement[]} What it lays out. A wrapper with no box of its own is passed over. */
const laidOutBy = (box) =>
  childrenOf(box).flatMap((each) => {
    if (styleOf(each).display === "contents") return laidOutBy(each);
    return each.checkVisibility() && !floats(each) ? [each] : [];
  });

/** @param {PageElement} cell A card has several lines, or words and a control. */
const holdsOneThing = (cell) =>
  !textOf(cell).includes("\n") && !subtree(cell).some((each) => hasControlRole(each) && textOf(each) !== textOf(cell));

/** @param {PageElement} grid Then it is itself a row, of several lines. */
const isOneOfSeveralGrids = (grid) =>
  [grid.previousElementSibling, grid.nextElementSibling].some(
    (other) => other?.className === grid.className && styleOf(other).display === styleOf(grid).display,
  );

/** The lines of a CSS grid whose cells have no rows around them. None for any other element. */
const linesOfGrid = remembered((grid) => {
  if (!styleOf(grid).display.endsWith("grid") || isPageRoot(grid) || closest(grid, isListed)) return [];
  if (isOneOfSeveralGrids(grid)) return [];
  const cells = laidOutBy(grid);
  /** @type {Line[]} */
  const lines = [];
  for (const cell of cells) {
    const line = lines.at(-1);
    const before = line?.at(-1);
    if (line && before && boxOf(cell).left > boxOf(before).left) line.push(cell);
    else lines.push([cell]);
  }
  const rows = lines.filter((line) => line.length >= FEWEST_COLUMNS);
  const arePlain =
    cells.filter(holdsOneThing).length > cells.length / 2 &&
    !cells.some((cell) => isListed(cell) || boxOf(cell).height > TALLEST_CELL);
  return rows.length > 1 && arePlain ? rows : [];
});

/** Its lists, if each is one line of as many items as the next, and they are stacked. */
const listsAsRows = remembered((table) => {
  const lists = childrenOf(table).filter((each) => roleOf(each) === "list" && isShown(each));
  /** @type {(list: PageElement, index: number) => boolean} */
  const isRow = (list, index) =>
    standSideBySide(cellsOf(list)) &&
    cellsOf(list).length === cellsOf(lists[0]).length &&
    cellsOf(list).every((cell, column) => Math.abs(boxOf(cell).left - boxOf(cellsOf(lists[0])[column]).left) < 1) &&
    (index === 0 || !sameLine(boxOf(list), boxOf(lists[index - 1])));
  return lists.length > 1 && lists.every(isRow) ? lists : [];
});

/** @type {(table: PageElement) => PageElement[][]} Each as the elements that make it up. The header is among them. */
const rowsOf = (table) => [...linesOfGrid(table), ...listsAsRows(table).map((list) => [list])];

/** @param {PageElement} element The row of such a table that it stands in, if it does. */
export function laidOutRowAt(element) {
  const marked = closest(element, hasRole("row", "card"));
  const table = closest(parentOf(element), (each) => each === marked || rowsOf(each).length);
  return (table && rowsOf(table).find((row) => row.some((part) => contains(part, element)))) ?? null;
}

/** @param {PageElement[]} roots The rows of the first such table in a region, unless it has others that are marked. */
export function laidOutRowsIn(roots) {
  const inside = roots.flatMap(subtree);
  const table = inside.find((each) => rowsOf(each).length);
  if (!table || inside.some((each) => isListed(each) && isShown(each) && !contains(table, each))) return null;
  const rows = rowsOf(table);
  const [first, ...others] = rows.map((row) => (row.length > 1 ? row : cellsOf(row[0])));
  return isHeaderOver(first, others) ? rows.slice(1) : rows;
}

/** @param {PageElement} cell */
export const isBold = (cell) =>
  subtree(cell)
    .filter(hasOwnText)
    .every((each) => Number(styleOf(each).fontWeight) >= BOLD);

/** @param {PageElement | undefined} cell */
const isFigure = (cell) => !!cell && /^\P{L}*\d\P{L}*$/u.test(textOf(cell));

/** @type {(first: Line, others: Line[]) => boolean} It has only words, and they are bolder or stand over figures. */
export function isHeaderOver(first, others) {
  const titles = first.filter(textOf);
  /** @type {Test} */
  const isData = (each) => (holdsValue(each) && roleOf(each) !== "checkbox") || isButton(each);
  const hasData = titles.some((cell) => /\d/.test(textOf(cell)) || subtree(cell).some(isData));
  if (hasData || !standSideBySide(titles) || !others.length) return false;
  const isBolder = titles.every(isBold) && !others.some((line) => line.every(isBold));
  return isBolder || first.some((cell, column) => textOf(cell) && others.every((line) => isFigure(line[column])));
}

/** @param {Element} row One cell with words, across a table's columns. */
export const isBandRow = (row) =>
  row.childElementCount === 1 &&
  row.firstElementChild?.matches("[colspan]:not([colspan='1'])") &&
  !!row.textContent.trim() &&
  !row.querySelector("input, select, textarea, table");

/** @param {PageElement} title Where several such rows divide a table, this one and those up to the next. */
export function rowsUnderBand(title) {
  const row = title.closest("tr");
  const rows = /** @type {PageElement[]} */ ([...(row?.closest("table")?.rows ?? [])]).filter(isShown);
  if (!row || !isBandRow(row) || textOf(row) !== textOf(title)) return [];
  /** @type {Test} */
  const isAlike = (other) =>
    isBandRow(other) &&
    (other.firstElementChild?.className === row.firstElementChild?.className || (isBold(other) && isBold(row)));
  const [, ...after] = rows.slice(rows.indexOf(row));
  const end = after.findIndex(isAlike);
  return rows.filter(isAlike).length > 1 ? [row, ...(end < 0 ? after : after.slice(0, end))] : [];
}
