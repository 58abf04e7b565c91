// Rows that nothing marks. A band is a flat box of cells side by side, and a row if another lines up with it.

import { boxOf, sameLine } from "../../dom/boxes.js";
import { isClassed } from "../../dom/classes.js";
import { textOf } from "../../dom/text.js";
import { childrenOf, contains, parentOf, upFrom } from "../../dom/tree.js";
import { CLASS } from "../../hints.js";
import { cellsOf, isHeaderOver, standSideBySide } from "./tables.js";

// In pixels. A header may be wider than the rows by their scroll bar.
const TALLEST_BAND = 80;
const SLACK = 20;
const DEEPEST_CELL = 10;
/** How many ancestors of a row are searched for its header or another row. */
const DEEPEST_ROW = 10;
/** How many children of each box are tried for a row that lines up. */
const MOST_TRIED = 4;
const FEWEST_COLUMNS = 3;
/** Bars and menus are bands too. */
const MOST_BEFORE_HEADER = 20;

/** @param {PageElement} box */
const isBand = (box) => boxOf(box).height <= TALLEST_BAND && standSideBySide(cellsOf(box));

/** @type {(a: number, b: number) => boolean} */
const isNear = (a, b) => Math.abs(a - b) <= SLACK;

/** @type {(one: PageElement, other: PageElement) => boolean} They are as wide, and most of their cells begin alike. */
export function linesUp(one, other) {
  const [a, b] = [boxOf(one), boxOf(other)];
  if (sameLine(a, b) || !isNear(a.left, b.left) || !isNear(a.right, b.right) || !isBand(other)) return false;
  const [own, others] = [one, other].map((band) => cellsOf(band).map((cell) => boxOf(cell).left));
  const shared = own.slice(1).filter((left) => others.slice(1).some((each) => isNear(each, left)));
  return shared.length > 0 && 2 * shared.length >= Math.max(own.length, others.length) - 1;
}

/** @type {(box: PageElement, band: PageElement) => boolean} */
function holdsPeer(box, band) {
  if (contains(box, band) || boxOf(box).width < boxOf(band).width - SLACK) return false;
  return (
    linesUp(band, box) ||
    childrenOf(box)
      .slice(0, MOST_TRIED)
      .some((child) => holdsPeer(child, band))
  );
}

/** @param {PageElement} row All that its table could be. */
export const tableAround = (row) => parentOf(upFrom(row, DEEPEST_ROW).at(-1) ?? row) ?? row;

/** @param {PageElement} band */
const hasPeer = (band) =>
  upFrom(band, DEEPEST_ROW).some((own) => childrenOf(parentOf(own) ?? own).some((box) => holdsPeer(box, band)));

/** @param {PageElement} element The row of such a table that it lies in. */
export function bandAround(element) {
  const boxes = upFrom(element, DEEPEST_CELL).filter((box) => childrenOf(box).length > 1);
  return boxes.findLast((box) => isBand(box) && hasPeer(box)) ?? null;
}

/** @param {PageElement} band Tiles and cards that stand side by side are all of one width. */
export function hasEqualCells(band) {
  const [first, ...rest] = cellsOf(band).map((cell) => boxOf(cell).width);
  return rest.every((width) => isNear(width, first));
}

/** @type {(band: PageElement, rows: PageElement[]) => boolean} Its class says so, and several rows follow it at once. */
const isMarkedHeaderOver = (band, [first, second]) =>
  !!second &&
  upFrom(band, 2).some((box) => isClassed(box, CLASS.headerRow) && textOf(box) === textOf(band)) &&
  isNear(boxOf(band).bottom, boxOf(first).top);

/** @param {PageElement[]} elements The rows of the first such table among them that has a header. */
export function bandsUnderHeader(elements) {
  const bands = elements.filter((each) => each.childElementCount >= FEWEST_COLUMNS && isBand(each));
  for (const [at, header] of bands.slice(0, MOST_BEFORE_HEADER).entries()) {
    const rows = bands.slice(at + 1).filter((each) => linesUp(header, each));
    if (isHeaderOver(cellsOf(header), rows.map(cellsOf)) || isMarkedHeaderOver(header, rows)) return rows;
  }
  return [];
}
