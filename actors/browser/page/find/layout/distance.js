// How far an element is from the anchor that it is said to be next to, under or above.

import { boxOf, sameColumn, sameLine, styleOf } from "../../dom/boxes.js";
import { ownLinesOf } from "../../dom/paint/clipping.js";
import { isBoxed } from "../../dom/paint/colours.js";
import { textWithout } from "../../dom/text.js";
import { hasControlRole, HOLDER_ROLES, holdsValue, roleOf } from "../../dom/roles.js";
import { childrenOf, closest, contains, isElement, isWithin, parentOf } from "../../dom/tree.js";
import { asSeen, isShown, siblingsOf } from "../../dom/visibility.js";
import { holderOf, isRepeated, lookAlikes, shapeOf } from "./rows.js";
import { afterIntroduction, sectionUnder } from "../sections/extent.js";
import { titleAt } from "../sections/titles.js";

/** @typedef {[steps: number, pixels: number]} Distance Steps up the tree count first. */

// All in pixels.
const MOST_OVERLAP = 4;
const WIDEST_GAP = 60;
// "Next to" prefers what follows on the line, then what comes before on it, then what is on another line.
const BEFORE_PENALTY = 2000;
const OTHER_LINE_PENALTY = 5000;

/** @type {(a: DOMRect, b: DOMRect) => number} */
const gapAcross = (a, b) => Math.max(0, b.left - a.right, a.left - b.right);

/** @type {(a: DOMRect, b: DOMRect) => number} */
const gapDown = (a, b) => Math.max(0, b.top - a.bottom, a.top - b.bottom);

/**
 * The anchor and its ancestors, as far as the last that does not hold the element.
 * @type {(anchor: PageElement, element: PageElement) => PageElement[]}
 */
function climb(anchor, element) {
  const path = [];
  /** @type {PageElement | null} */
  let each = anchor;
  for (; each && !contains(each, element); each = parentOf(each)) path.push(each);
  return path;
}

/** @type {(anchor: PageElement, element: PageElement) => Distance | null} */
function distanceAbove(anchor, element) {
  const [from, to] = [boxOf(anchor), boxOf(asSeen(element))];
  const isAbove = to.bottom <= from.top + MOST_OVERLAP && sameColumn(boxOf(parentOf(anchor) ?? anchor), to);
  return isAbove ? [climb(anchor, element).length, Math.round(gapDown(from, to))] : null;
}

/** @param {PageElement} cell */
const isInGrid = (cell) => styleOf(parentOf(cell) ?? cell).display === "grid";

/** @type {(anchor: PageElement, element: PageElement) => boolean} Than the one that the anchor heads. */
function isInOtherColumn(anchor, element) {
  const header = closest(anchor, "th") ?? anchor;
  /** @type {Test} */
  const isPeer = (each) => each !== header && shapeOf(each) === shapeOf(header) && sameLine(boxOf(each), boxOf(header));
  const isOneOfLine =
    (header.localName === "th" || isInGrid(header)) && childrenOf(parentOf(header) ?? header).some(isPeer);
  return isOneOfLine && !sameColumn(boxOf(header), boxOf(asSeen(element)));
}

/** @type {(anchor: PageElement, element: PageElement) => Distance | null} */
function distanceUnder(anchor, element) {
  const ownLine = contains(anchor, element) ? ownLinesOf(anchor)[0] : null;
  const [from, to] = [ownLine ?? boxOf(anchor), boxOf(asSeen(element))];
  if (ownLine) return to.top >= from.bottom - MOST_OVERLAP ? [0, 0] : null;
  const title = titleAt(anchor);
  // All that a title stands over is equally under it, and so are the controls that it is set to the side of.
  const isBelow = to.top >= from.bottom - MOST_OVERLAP;
  if (!isBelow && !(title && to.left >= from.right && hasControlRole(element))) return null;
  if (isWithin(sectionUnder(anchor), element)) {
    // A button on a heading's own line is next to it. A legend may be floated beside its fields.
    return isBelow || closest(anchor, "legend") ? [0, title ? 0 : Math.round(gapDown(from, to))] : null;
  }
  return title && isWithin(afterIntroduction(title), element) ? [1, 0] : null;
}

/**
 * The items of a breadcrumb trail are one line, and what comes straight after that line belongs to no other item.
 * @type {(item: PageElement, element: PageElement) => boolean}
 */
function followsTrail(item, element) {
  const [list, to] = [parentOf(item) ?? item, boxOf(asSeen(element))];
  const isOneLine = childrenOf(list).every((each) => !isShown(each) || sameLine(boxOf(each), boxOf(item)));
  const isJustAfter = sameLine(boxOf(item), to) && gapAcross(boxOf(item), to) < WIDEST_GAP;
  return roleOf(item) === "item" && isOneLine && isJustAfter && !contains(list, element);
}

/** @type {(anchor: PageElement, element: PageElement) => DOMRect} Bare words may share their box with the controls. */
function wordsBoxOf(anchor, element) {
  const [line, more] = contains(anchor, element) ? ownLinesOf(anchor) : [];
  return line && !more ? line : boxOf(anchor);
}

/** @type {(anchor: PageElement, value: PageElement) => boolean} In a grid of labels and values, it is the next label's. */
function hasLabelUnder(anchor, value) {
  const [label] = siblingsOf(value, -1).filter(isElement);
  if (!label || label === anchor || parentOf(label) !== parentOf(anchor)) return false;
  if (hasControlRole(value) && !(holdsValue(value) && isInGrid(value))) return false;
  const [own, other] = [boxOf(anchor), boxOf(label)];
  return label.localName === anchor.localName && own.left === other.left && sameLine(other, boxOf(value));
}

/** @type {(anchor: PageElement, element: PageElement) => PageElement | null} What seems an item may be a column of one. */
function holderFor(anchor, element) {
  const holder = holderOf(anchor, "item");
  if (!holder || roleOf(holder) || contains(holder, element)) return holder;
  /** @type {Test} */
  const isBeside = (peer) => sameLine(boxOf(peer), boxOf(holder)) && !contains(peer, element);
  const line = closest(holder, (each) => contains(each, element));
  const isOneOfLines = !!line && lookAlikes(line).some((peer) => !sameLine(boxOf(peer), boxOf(line)));
  const isLoneBox = !climb(holder, element).slice(1).some(isRepeated);
  return isOneOfLines && isLoneBox && parentOf(holder) !== line && lookAlikes(holder).every(isBeside) ? line : holder;
}

/** @type {(own: PageElement | undefined, element: PageElement) => boolean} The next card, message or chip, which has words of its own. */
function isInNeighbour(own, element) {
  const other = own && childrenOf(parentOf(own) ?? own).find((each) => each !== own && contains(each, element));
  if (!other || other === element || !own.classList.length || shapeOf(other) !== shapeOf(own)) return false;
  const [one, next] = [boxOf(own), boxOf(other)];
  const standsApart = gapAcross(one, next) + gapDown(one, next) > 0 && [own, other].map(styleOf).every(isBoxed);
  return standsApart && roleOf(own) !== "cell" && hasControlRole(element) && !!textWithout(other, hasControlRole);
}

/** @type {(anchor: PageElement, element: PageElement) => boolean} */
function describesOtherTerm(anchor, element) {
  const [term, value] = [closest(anchor, "dt"), closest(element, "dd")];
  if (!term || !value || parentOf(term) !== parentOf(value)) return false;
  const own = siblingsOf(value, -1).find((each) => isElement(each) && each.localName === "dt");
  // Figures may stand before their terms.
  return own !== term && parentOf(term)?.firstElementChild?.localName === "dt";
}

/** @type {(anchor: PageElement, element: PageElement) => Distance | null} */
function distanceBeside(anchor, element) {
  const [from, to] = [wordsBoxOf(anchor, element), boxOf(asSeen(element))];
  const holder = holderFor(anchor, element);
  const sharesHolder = contains(holder, element);
  // What belongs to a neighbouring row is not next to this one, however near it is.
  const isListed = holder && (isRepeated(holder) || HOLDER_ROLES.has(roleOf(holder)));
  if (isListed && !sharesHolder && !followsTrail(holder, element)) return null;
  const path = climb(anchor, element);
  if (isInNeighbour(path.at(-1), element)) return null;
  if (sameLine(from, to)) {
    return [path.length, Math.round(gapAcross(from, to)) + (to.right <= from.left ? BEFORE_PENALTY : 0)];
  }
  const branch = path[path.length - 1];
  if (path.length > 1 && lookAlikes(branch).some((peer) => peer !== branch && contains(peer, element))) return null;
  if (hasLabelUnder(anchor, element)) return null;
  const isJustBelow = to.top >= from.top && gapDown(from, to) < WIDEST_GAP;
  return sharesHolder || isJustBelow ? [path.length, OTHER_LINE_PENALTY + Math.round(gapDown(from, to))] : null;
}

/**
 * Null if the element is not on that side of the anchor.
 * @type {(anchor: PageElement, element: PageElement, relation: Relation | null) => Distance | null}
 */
export function distanceFrom(anchor, element, relation) {
  if (element === anchor) return null;
  if (relation === "above") return distanceAbove(anchor, element);
  if (relation === "under") return isInOtherColumn(anchor, element) ? null : distanceUnder(anchor, element);
  return describesOtherTerm(anchor, element) ? null : distanceBeside(anchor, element);
}
