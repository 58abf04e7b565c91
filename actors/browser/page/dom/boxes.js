// Styles and boxes, and how two boxes lie.

import { remembered } from "./memo.js";
import { closest, isElement, isTag, shadowOf } from "./tree.js";

export const styleOf = remembered((element) => getComputedStyle(element));

export const boxOf = remembered((/** @type {PageNode} */ node) => {
  if (isElement(node) && styleOf(node).display !== "contents") return node.getBoundingClientRect();
  const range = document.createRange();
  const slotted = isElement(node) && isTag(node, "slot") ? node.assignedNodes() : [];
  if (slotted.length) {
    range.setStartBefore(slotted[0]);
    range.setEndAfter(slotted[slotted.length - 1]);
  } else range.selectNodeContents(node);
  return range.getBoundingClientRect();
});

const BREAKS_TEXT = "br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]";

/** @param {PageElement} element Cells are apart however they are styled: "2" beside "998" is no number. */
export const isInline = (element) =>
  /^(inline|contents|ruby)/.test(styleOf(element).display) && !element.matches(BREAKS_TEXT);

/** @param {PageElement} element */
export const floats = (element) => /^(fixed|absolute)$/.test(styleOf(element).position);

/** @param {PageElement} element Whether it has an edge that can be seen: a border, a ring or a ground. */
export function isFramed(element) {
  const { borderBottomWidth, boxShadow, backgroundColor } = styleOf(element);
  return parseFloat(borderBottomWidth) > 0 || boxShadow !== "none" || !/^rgba\(.*, 0\)$/.test(backgroundColor);
}

/** @param {Animation} animation */
const isPassing = ({ playState, effect }) =>
  playState === "running" && effect?.getComputedTiming().endTime !== Infinity;

/** @param {PageElement} element While it comes in, some of what belongs with it may still be out of sight. */
export const isInTransition = (element) => !!closest(element, (each) => each.getAnimations().some(isPassing));

// Sizes are rounded, so one pixel more is not yet an overflow.
/** @param {PageElement} element */
export const overflowsDown = (element) => element.scrollHeight > element.clientHeight + 1;
/** @param {PageElement} element */
export const overflowsAcross = (element) => element.scrollWidth > element.clientWidth + 1;

export const scrolls = remembered(
  (element) =>
    element !== document.documentElement &&
    /auto|scroll/.test(styleOf(element).overflow) &&
    (overflowsDown(element) || overflowsAcross(element)),
);

/** @type {(a: DOMRect, b: DOMRect) => boolean} */
export const sameLine = (a, b) =>
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 2;

/** @type {(a: DOMRect, b: DOMRect) => boolean} */
export const sameColumn = (a, b) => Math.min(a.right, b.right) > Math.max(a.left, b.left);

/** @type {(box: DOMRect) => Point} */
export const centreOf = (box) => [box.left + box.width / 2, box.top + box.height / 2];

/** @type {(point: Point) => PageElement | null} */
export function topmostAt([x, y]) {
  let element = document.elementFromPoint(x, y);
  while (shadowOf(element)) {
    const inner = shadowOf(element)?.elementFromPoint(x, y);
    if (!inner || inner === element) break;
    element = inner;
  }
  return element;
}

/** @param {PageElement} element */
export const topmostOver = (element) => topmostAt(centreOf(boxOf(element)));
