// The cell of a row that stands under a header.

import { boxOf, sameLine } from "../../dom/boxes.js";
import { hasRole, roleOf } from "../../dom/roles.js";
import { textOf } from "../../dom/text.js";
import { childrenOf, closest, contains, parentOf, subtree } from "../../dom/tree.js";
import { isShown } from "../../dom/visibility.js";
import { textHits } from "../needle.js";
import { isHeaderCell } from "./rows.js";

/** @import { Needle } from "../needle.js" */

/** How far into a header its column is probed, in pixels, so that a header that spans several means the first. */
const PROBE_DEPTH = 12;

/**
 * A card stacks its parts, or labels them itself, so what stands above it is no header.
 * @type {(needle: Needle, row: PageElement) => boolean}
 */
function isLaidOutAsCard(needle, row) {
  if (roleOf(row) === "row") return false;
  const [first, second] = childrenOf(row).filter(isShown);
  if (second && !sameLine(boxOf(first), boxOf(second))) return true;
  return textHits(needle, [row]).some((hit) => needle.is(textOf(hit)));
}

/** @type {(needle: Needle, row: PageElement) => PageElement[]} */
function headersAbove(needle, row) {
  const table = closest(row, hasRole("table")) ?? parentOf(parentOf(row)) ?? parentOf(row) ?? row;
  /** @type {Test} */
  const isAbove = (element) => !contains(row, element) && boxOf(element).top < boxOf(row).top;
  /** @param {PageElement} around */
  const declaredIn = (around) =>
    subtree(around).filter(
      (each) => each.matches("th, [role=columnheader], thead td") && isAbove(each) && needle.hasWords(textOf(each)),
    );
  const own = declaredIn(table);
  if (own.length || subtree(table).some(isHeaderCell)) return own;
  // Some grids keep their header in a table of its own, and some do not mark it at all.
  const apart = declaredIn(parentOf(parentOf(table)) ?? table);
  return apart.length ? apart : textHits(needle, [table]).filter(isAbove).slice(0, 1);
}

/** @type {(needle: Needle, row: PageElement) => {cell: PageElement, header: PageElement}[]} */
export function cellsUnder(needle, row) {
  if (isLaidOutAsCard(needle, row)) return [];
  return headersAbove(needle, row).flatMap((header) => {
    const x = boxOf(header).left + Math.min(boxOf(header).width / 2, PROBE_DEPTH);
    const cell = childrenOf(row).find((each) => isShown(each) && boxOf(each).left <= x && x < boxOf(each).right);
    return cell ? [{ cell, header }] : [];
  });
}
