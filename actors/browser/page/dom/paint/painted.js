// The strict reading of an element's text: only the words that are painted, or can be scrolled to.

import { boxOf, styleOf } from "../boxes.js";
import { remembered } from "../memo.js";
import { rawTextOf, spell, spellTextNode, textOf, tidyLines } from "../text.js";
import { closest } from "../tree.js";
import { areaWithin, isClippedOut, overlapOf, rectanglesOf } from "./clipping.js";
import { isPaintedOver } from "./covers.js";
import { isCamouflaged, isLikeItsShape, isMaskedOut, isTooFaint } from "./ink.js";
import { isOutOfReach } from "./scroll-lock.js";
import { isSmeared } from "./smears.js";
import { isTurnedByLayout, turnedRuns } from "./turned.js";

/** @import { Area } from "./clipping.js" */

/** Stands for words that are cut off. judgement/text.py reads it. */
export const CUT = "⋯";
/** Stands for what reads as something else. The words beside it touch no cut, so they do not count as a part of it. */
export const GARBLED = `\ufffd${CUT}\ufffd`;
/** Of a line's height, and in pixels across. Less than this of a word cannot be read. */
const LEAST_HEIGHT = 0.4;
const LEAST_WIDTH = 2;
/** In pixels. A line is tried for a cover in stretches of this length, which any dialog or panel exceeds twice over. */
const STRETCH = 60;
/** As a share of the font's size: the dots, and the letter that no longer fits before them. */
const ELLIPSIS_WIDTH = 1.4;
const FIGURE = /^[-−]?\p{Sc}?\d[\d.,]*\d$/u;

/** @type {(line: DOMRect, area: Area) => boolean} */
function isLegible(line, area) {
  const { left, right, top, bottom } = overlapOf(line, area);
  return right - left >= Math.min(LEAST_WIDTH, line.width) && bottom - top >= LEAST_HEIGHT * line.height;
}

/** @param {PageElement} element */
const isTurned = (element) => styleOf(element).transform.startsWith("matrix3d");

/** @type {(line: DOMRect, parent: PageElement) => boolean} As a long line is that runs on under a dialog. */
function isPartlyCovered({ left, top, width, height }, parent) {
  const count = Math.ceil(width / STRETCH);
  const stretches = Array.from({ length: count }, (each, at) => left + (at * width) / count);
  return stretches.some((start) => isPaintedOver(new DOMRect(start, top, width / count, height), parent));
}

/** @param {PageElement} element */
const endsInEllipsis = (element) => !!closest(element, (each) => styleOf(each).textOverflow === "ellipsis");

/** @type {(area: Area, lines: DOMRect[], parent: PageElement) => Area} */
const beforeEllipsis = (area, lines, parent) =>
  lines.some((line) => line.right > area.right + LEAST_WIDTH) && endsInEllipsis(parent)
    ? { ...area, right: area.right - ELLIPSIS_WIDTH * parseFloat(styleOf(parent).fontSize) }
    : area;

/** @type {(node: Text, parent: PageElement) => string} */
function paintedWords(node, parent) {
  const [area, lines] = [areaWithin(parent), node.data.trim() ? rectanglesOf(node) : []];
  /** @param {DOMRect} line */
  const isUnseen = (line) =>
    !isLegible(line, area) ||
    [isOutOfReach, isPaintedOver, isCamouflaged, isLikeItsShape, isTooFaint, isMaskedOut, isSmeared].some((is) =>
      is(line, parent),
    );
  // A line that is turned edge-on has no height, and so no rectangle.
  if (node.data.trim() && !lines.length && !boxOf(parent).height && closest(parent, isTurned)) return CUT;
  if (lines.length && lines.every(isUnseen)) return CUT;
  const isWhole = lines.every((line) => isLegible(line, area) && line.left >= area.left && line.right <= area.right);
  const isLong = lines.length > 1 || lines[0]?.width > STRETCH;
  const hasCover = isLong && lines.some((line) => isPartlyCovered(line, parent));
  const turned = turnedRuns(node, parent);
  if (turned.length) return turned.reduce((text, run) => text.replace(run, GARBLED), node.data).replace(/\s+/g, " ");
  if (isWhole && !hasCover) return spellTextNode(node, parent);
  const room = beforeEllipsis(area, lines, parent);
  /** @param {DOMRect} part */
  const isSeen = (part) => isLegible(part, room) && !(hasCover && isPaintedOver(part, parent));
  /** @type {(from: number, to: number) => boolean} */
  const shows = (from, to) => rectanglesOf(node, from, to).some(isSeen);
  const words = node.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu, (word, at) => {
    const end = at + word.length;
    if (!shows(at, end)) return CUT;
    // With no sign that it goes on, a figure that has lost digits is another figure.
    const isCutFigure = FIGURE.test(word) && !(shows(at, at + 1) && shows(end - 1, end));
    return isCutFigure && !endsInEllipsis(parent) ? GARBLED : word;
  });
  return words.replace(/\s+/g, " ");
}

/** @type {(element: PageElement) => string} */
const rawPaintedOf = remembered((element) => {
  if (isTurnedByLayout(element)) return GARBLED;
  if (!isClippedOut(element)) return spell(element, rawPaintedOf, paintedWords);
  return rawTextOf(element).trim() && CUT;
});

/** @param {PageElement[]} roots Null if all of their text is painted. */
export function paintedOf(roots) {
  const painted = roots.map((root) => tidyLines(rawPaintedOf(root))).join("\n");
  // The page may itself write the sign.
  if (!painted.includes(CUT) || painted === roots.map(textOf).join("\n")) return null;
  return painted.replace(/⋯(\s*⋯)+/g, CUT);
}
