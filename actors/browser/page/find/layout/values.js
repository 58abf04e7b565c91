// The value that a label stands for.

import { boxOf, isInline, sameColumn, styleOf } from "../../dom/boxes.js";
import { isPruned } from "../../dom/hidden.js";
import { isIcon } from "../../dom/paint/icons.js";
import { isOldValue } from "../../dom/paint/struck.js";
import { hasControlRole, hasRole, HOLDER_ROLES, holdsValue, isButton, roleOf } from "../../dom/roles.js";
import {
  firstLine,
  gapAround,
  hasLetterOrDigit,
  rawTextOf,
  spell,
  textOf,
  textWithout,
  tidyLines,
} from "../../dom/text.js";
import {
  childrenOf,
  closest,
  hasOwnText,
  isElement,
  isTag,
  isText,
  parentOf,
  subtree,
  upFrom,
} from "../../dom/tree.js";
import { isShown, isVisible, siblingsOf } from "../../dom/visibility.js";
import { isHeaderCell, isRepeated } from "./rows.js";

/** @import { Needle } from "../needle.js" */

/** @typedef {{element: PageElement, text?: string}} Value With `text` where it is only part of the element's. */

const AMOUNT = /^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u;
const FIGURE_THEN_LABEL = /^(\d[\d.,]*)\s+(\D+)$/;
/** It ends a label, as in "Total (USD)". */
export const UNIT = /\s*\((?:[A-Z]{3}|\p{Sc}|%|(?:in|ex)cl?\b[^)]*)\):?$/u;
const RATE = /^\([\d.,]+ ?%\)$/;
// In pixels, between a label and a value that is under or above it.
const MOST_OVERLAP = 4;
const WIDEST_GAP = 120;

/** @type {(anchor: PageElement, needle: Needle, relation: Relation | null) => Value | null} */
export function valueBeside(anchor, needle, relation) {
  if (anchor.control) return { element: anchor.control };
  if (holdsValue(anchor)) return { element: anchor };
  const below = textOf(anchor)
    .split("\n")
    .find((line, at, lines) => at > 0 && needle.is(lines[at - 1]));
  if (relation === "under" && below) return { element: anchor, text: below };
  if (relation !== "next to") return valueInColumn(anchor, relation === "above" ? -1 : 1);
  const own = needle.is(textOf(anchor)) ? "" : valueInOwnText(anchor, needle);
  if (own) return { element: anchor, text: own };
  return isInHeaderRow(anchor) ? valueInColumn(anchor, 1) : valueAmongSiblings(anchor);
}

/** @type {(anchor: PageElement, needle: Needle) => string} As in "Total: $5" and "5 Open". */
function valueInOwnText(anchor, needle) {
  const rest = textAfter(textWithout(anchor, isOldValue), needle);
  const isRate = RATE.test(rest) && anchor.matches(":is(th, dt, td):not(:last-child)");
  if (rest) return UNIT.test(rest) || isRate ? "" : rest;
  const [, figure, label] = FIGURE_THEN_LABEL.exec(textOf(anchor)) ?? [];
  return figure && needle.is(label) ? figure : "";
}

/** @param {PageElement} element */
export function isInHeaderRow(element) {
  const cell = closest(element, hasRole("cell"));
  const row = parentOf(cell);
  return !!row && (!!closest(cell, "thead") || childrenOf(row).every(isHeaderCell));
}

/** @param {PageElement} cell One with buttons, in a column that shows nothing else in any of several rows. */
function isCellOfActions(cell) {
  if (!isTag(cell, "td") || !cell.querySelector("button")) return false;
  const rows = [...(cell.closest("table")?.rows ?? [])];
  /** @param {PageElement | undefined} each */
  const isBare = (each) => !each || !(textWithout(each, isButton) || subtree(each).some(holdsValue));
  return rows.length > 1 && rows.every((row) => isBare(row.cells[cell.cellIndex]));
}

/** @param {PageNode} node */
function couldBeValue(node) {
  if (!isElement(node)) return hasLetterOrDigit(node.data);
  if (isOldValue(node) || isCellOfActions(node)) return false;
  if (node.matches("dd, td, output") || subtree(node).some(holdsValue)) return true;
  return (!hasControlRole(node) || roleOf(node) === "link") && hasLetterOrDigit(textOf(node));
}

/** @param {PageNode} node */
const isEmptyValue = (node) => isElement(node) && !textOf(node) && isInline(node) && !isIcon(node);

/** @param {PageElement | null} box The next of several look-alike lines is another label, not this one's value. */
const isOneOfSeveralLines = (box) => !!box && childrenOf(box).length > 1 && isRepeated(box) && roleOf(box) !== "cell";

/** @param {PageElement} element */
const kindOf = (element) => `${element.localName} ${element.className}`;

/** @type {(label: PageElement) => PageElement | null} Where figures and labels take turns, and a figure comes first. */
function figureBeforeLabel(label) {
  const parent = parentOf(label);
  const all = parent && !hasOwnText(parent) ? childrenOf(parent).filter(isShown) : [];
  if (all.length % 2 || !all.length || kindOf(all[0]) === kindOf(label)) return null;
  /** @type {(each: PageElement, at: number) => boolean} */
  const takesItsTurn = (each, at) =>
    at % 2 ? kindOf(each) === kindOf(label) : kindOf(each) === kindOf(all[0]) && /\d/.test(textOf(each));
  return all.every(takesItsTurn) ? all[all.indexOf(label) - 1] : null;
}

/** @type {(label: PageElement, after: PageNode[]) => PageElement | null} Where labels and values take turns. */
function blankBetweenLabels(label, [first, second]) {
  if (!isElement(first) || !isElement(second) || couldBeValue(first) || isIcon(first) || isButton(first)) return null;
  const [own, blank, next] = [label, first, second].map(boxOf);
  const isWrittenAlike =
    !!label.firstElementChild && label.firstElementChild.localName === second.firstElementChild?.localName;
  const takesTurns = kindOf(second) === kindOf(label) && (kindOf(first) !== kindOf(label) || isWrittenAlike);
  const endsLine = blank.left >= own.right && Math.abs(next.left - own.left) < 1 && next.top >= own.bottom;
  return (takesTurns || endsLine) && !first.firstElementChild ? first : null;
}

/** @type {(label: PageElement, value: PageNode) => boolean} A grid that lacks a cell puts it on the next line, by another label. */
const hasSlipped = (label, value) =>
  styleOf(parentOf(label) ?? label).display === "grid" &&
  boxOf(value).right <= boxOf(label).left &&
  boxOf(value).top >= boxOf(label).bottom;

/** @param {PageElement} anchor */
function valueAmongSiblings(anchor) {
  for (const box of upFrom(anchor)) {
    const figure = figureBeforeLabel(box);
    if (figure && !/\d/.test(textOf(box))) return { element: figure };
    const after = siblingsOf(box, 1);
    const next = blankBetweenLabels(box, after) ?? after.find(couldBeValue) ?? after.find(isEmptyValue);
    if (next) return hasSlipped(box, next) ? null : wholeValue(next, after);
    const before = siblingsOf(box, -1).filter(couldBeValue);
    // A figure may stand before its label, if the two are all that their box holds.
    if (before.length) return before.length === 1 ? wholeValue(before[0], []) : null;
    if (HOLDER_ROLES.has(roleOf(box)) || isOneOfSeveralLines(parentOf(box))) return null;
  }
  return null;
}

/**
 * What follows a label within one text, on the label's line or the next.
 * @type {(text: string, needle: Needle) => string}
 */
function textAfter(text, needle) {
  const lines = text.split("\n");
  for (const [index, line] of lines.entries()) {
    if (!needle.isIn(line)) continue;
    const twoLines = lines.slice(index, index + 2).join("\n");
    const cut = [...twoLines.matchAll(/[\s:=]+/g)].find((each) => needle.isIn(twoLines.slice(0, each.index)));
    if (cut) return firstLine(twoLines.slice(cut.index).replace(/^[\s:=]+([-–—]\s+)?/, ""));
  }
  return "";
}

/** @type {(first: PageNode, following: Node[]) => Value | null} */
function wholeValue(first, following) {
  if (isElement(first)) {
    const fields = subtree(first).filter((each) => holdsValue(each) && isVisible(each));
    if (fields.length === 1 && (fields[0] === first || !textWithout(first, holdsValue))) return { element: fields[0] };
    if (!isInline(first))
      return { element: first, text: textWithout(first, (each) => isButton(each) || isOldValue(each)) };
  }
  const element = isElement(first) ? first : parentOf(first);
  return element && { element, text: inlineRun(first, following) };
}

/** @param {Node} node */
function pieceOf(node) {
  if (isElement(node)) {
    return isOldValue(node) ? " " : gapAround(node) + spell(node, (part) => (isOldValue(part) ? " " : rawTextOf(part)));
  }
  return isText(node) ? node.data : "";
}

/**
 * A value may run on over several inline nodes, as in `£<b>12</b>.50`. It ends at a block, a control or the next label.
 * @type {(first: PageNode, following: Node[]) => string}
 */
function inlineRun(first, following) {
  /** @param {Node} node */
  const endsRun = (node) =>
    isElement(node) && !isPruned(node) && (!isInline(node) || (node !== first && hasControlRole(node)));
  let start = first;
  while (isText(start.previousSibling) && following.includes(start.previousSibling)) start = start.previousSibling;
  let text = "";
  for (let node = /** @type {Node | null} */ (start); node && !endsRun(node); node = node.nextSibling) {
    const piece = pieceOf(node);
    if (text.trim() && /:\s*$/.test(piece)) break;
    text += piece;
  }
  return tidyLines(text.replace(/\s+/g, " ")).replace(/^[\s:=]+/, "");
}

/** @param {PageElement} part The sign, the digits and the cents of an amount may each have an element. */
function wholeAmount(part) {
  const block = closest(part, (each) => !isInline(each));
  return block && !holdsValue(part) && textOf(block) !== textOf(part) && AMOUNT.test(textOf(block)) ? block : part;
}

/** @type {(anchor: PageElement, direction: number) => Value | null} The nearest value under (1) or above (-1). */
function valueInColumn(anchor, direction) {
  const from = boxOf(anchor);
  /** @param {PageElement} element */
  const gap = (element) => (direction > 0 ? boxOf(element).top - from.bottom : from.top - boxOf(element).bottom);
  /** @type {Test} */
  const isCandidate = (each) =>
    (holdsValue(each) || each.localName === "td" || hasOwnText(each)) &&
    isShown(each) &&
    !isOldValue(each) &&
    gap(each) > -MOST_OVERLAP &&
    gap(each) < WIDEST_GAP &&
    sameColumn(boxOf(each), from);
  for (let around = parentOf(anchor); around; around = parentOf(around)) {
    const found = subtree(around).filter(isCandidate);
    if (found.length)
      return { element: wholeAmount(found.reduce((best, each) => (gap(each) < gap(best) ? each : best))) };
  }
  return null;
}
