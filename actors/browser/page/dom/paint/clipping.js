// Whether something lies where it can be seen or scrolled to, or is cut off by a box around it.

import { windowed } from "../../natives.js";
import { boxOf, overflowsAcross, overflowsDown, scrolls, styleOf } from "../boxes.js";
import { remembered, rememberedForPage } from "../memo.js";
import { byIdNear, childNodesOf, closest, isPageRoot, isText, parentOf } from "../tree.js";

/** @typedef {{left: number, right: number, top: number, bottom: number}} Area In the window's coordinates. */

/** @type {Area} */
const ANYWHERE = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };
/** @type {Area} */
const NOWHERE = { left: 0, right: 0, top: 0, bottom: 0 };
/** Boxes are not on whole pixels. */
const SLACK = 1;
/** `overflow` does nothing to these. */
const NEVER_CLIPS = /^(inline|contents|table-row|table-\w+-group)$/;

const wheelListeners = new WeakSet();

/** @param {EventTarget} target A pane that hides its overflow and listens to the wheel is scrolled by a script. */
export function noteWheelListener(target) {
  wheelListeners.add(target);
}

/** @param {EventTarget | null} target */
export const hasWheelListener = (target) => !!target && wheelListeners.has(target);

/** @type {(a: Area, b: Area) => Area} */
export const overlapOf = (a, b) => ({
  left: Math.max(a.left, b.left),
  right: Math.min(a.right, b.right),
  top: Math.max(a.top, b.top),
  bottom: Math.min(a.bottom, b.bottom),
});

/** @type {(a: Area, b: Area) => boolean} */
export function meets(a, b) {
  const { left, right, top, bottom } = overlapOf(a, b);
  return left < right && top < bottom;
}

/** @type {(outer: Area, inner: Area, slack?: number) => boolean} */
export const encloses = (outer, inner, slack = SLACK) =>
  outer.left - slack <= inner.left &&
  outer.right + slack >= inner.right &&
  outer.top - slack <= inner.top &&
  outer.bottom + slack >= inner.bottom;

/** @returns {Area} */
export const viewport = () => ({ left: 0, right: windowed.innerWidth(), top: 0, bottom: windowed.innerHeight() });

/** A page that cannot be scrolled down, as while a dialog is open, will be again. One cannot scroll sideways. */
const pageArea = rememberedForPage(() => {
  const { documentElement: root, body } = document;
  if (styleOf(body ?? root).direction === "rtl") return ANYWHERE;
  const isCut = [root, body ?? root].some((each) => /hidden|clip/.test(styleOf(each).overflowX));
  const isBodyScrolled = !!body && (body.scrollTop > 0 || body.scrollLeft > 0);
  const start = isBodyScrolled ? {} : { left: -windowed.scrollX(), top: -windowed.scrollY() };
  return { ...ANYWHERE, ...start, right: isCut ? windowed.innerWidth() : Infinity };
});

/** @type {(element: PageElement) => Area} Where its own box can be seen. What floats skips the boxes that it leaves. */
export const areaAround = remembered((element) => {
  const { position } = styleOf(element);
  if (position === "fixed") return element.offsetParent ? areaWithin(element.offsetParent) : viewport();
  const holder = position === "absolute" && element.offsetParent ? element.offsetParent : parentOf(element);
  return holder ? areaWithin(holder) : pageArea();
});

/** @type {(box: Area, style: CSSStyleDeclaration) => Area} A box cuts its content off inside its borders. */
const withinBorders = ({ left, right, top, bottom }, style) => ({
  left: left + parseFloat(style.borderLeftWidth),
  right: right - parseFloat(style.borderRightWidth),
  top: top + parseFloat(style.borderTopWidth),
  bottom: bottom - parseFloat(style.borderBottomWidth),
});

/** @param {PageElement} element */
const isScrolledByScript = (element) => [element, parentOf(element)].some(hasWheelListener);

/** @param {PageElement} element Whether a person can scroll it, with or without the help of a script. */
export const canBeScrolled = (element) =>
  scrolls(element) ||
  (!isPageRoot(element) &&
    isScrolledByScript(element) &&
    styleOf(element).overflow === "hidden" &&
    (overflowsAcross(element) || overflowsDown(element)));

/**
 * No scrolling reaches what overflows its start, as centred content may, or what comes to rest in a part that is cut off.
 * @type {(pane: PageElement, around: Area) => Area}
 */
function scrolledThrough(pane, around) {
  const [box, { direction, flexFlow, writingMode }] = [boxOf(pane), styleOf(pane)];
  const isTransformed = !!closest(pane, (each) => styleOf(each).transform !== "none" || styleOf(each).zoom !== "1");
  if (direction === "rtl" || flexFlow.includes("reverse") || writingMode !== "horizontal-tb" || isTransformed)
    return ANYWHERE;
  const wayDown = pane.scrollHeight - pane.clientHeight - pane.scrollTop;
  const bottom = around.bottom < box.bottom ? around.bottom + wayDown : Infinity;
  return { ...ANYWHERE, left: box.left - pane.scrollLeft, top: box.top - pane.scrollTop, bottom };
}

/** @type {(element: PageElement) => Area} In a drawing, where its clip path is one upright rectangle. */
function clipRectangleOf(element) {
  if (!(element instanceof SVGGraphicsElement)) return ANYWHERE;
  const [, id] = /^url\("#(.+)"\)$/.exec(styleOf(element).clipPath) ?? [];
  const [path, turn] = [id ? byIdNear(element, id) : null, element.getScreenCTM()];
  const shape =
    path?.matches(":not([clipPathUnits=objectBoundingBox], [transform])") && path.querySelector("rect:only-child");
  if (
    !(shape instanceof SVGRectElement) ||
    shape.hasAttribute("transform") ||
    !turn ||
    turn.b ||
    turn.a < 0 ||
    turn.d < 0
  )
    return ANYWHERE;
  const [x, y, width, height] = [shape.x, shape.y, shape.width, shape.height].map((each) => each.animVal.value);
  const [from, to] = [new DOMPoint(x, y), new DOMPoint(x + width, y + height)].map((each) =>
    each.matrixTransform(turn),
  );
  return { left: from.x, top: from.y, right: to.x, bottom: to.y };
}

/** @type {(element: PageElement) => Area} Where what it holds can be seen. */
export const areaWithin = remembered((element) => {
  if (isPageRoot(element)) return pageArea();
  const [around, style] = [overlapOf(areaAround(element), clipRectangleOf(element)), styleOf(element)];
  if (/paint|strict|content/.test(style.contain) && style.overflow === "visible")
    return overlapOf(around, boxOf(element));
  const isDrawing = element instanceof SVGSVGElement && !element.ownerSVGElement;
  if (style.overflow === "visible" || (NEVER_CLIPS.test(style.display) && !isDrawing)) return around;
  const box = boxOf(element);
  if (!meets(around, box)) return NOWHERE;
  /** @type {(overflow: string, overflows: Test) => Area} */
  const limitFor = (overflow, overflows) => {
    if (overflow === "visible") return around;
    if (isScrolledByScript(element) && overflows(element)) return ANYWHERE;
    return /auto|scroll/.test(overflow) && overflows(element)
      ? scrolledThrough(element, around)
      : overlapOf(around, withinBorders(box, style));
  };
  const { left, right } = limitFor(style.overflowX, overflowsAcross);
  const { top, bottom } = limitFor(style.overflowY, overflowsDown);
  return { left, right, top, bottom };
});

/** @type {(node: Text, start?: number, end?: number) => DOMRect[]} One for each line. */
export function rectanglesOf(node, start = 0, end = node.length) {
  const range = document.createRange();
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()].filter((each) => each.width && each.height);
}

/** @param {PageElement} element Of the text that is directly in it. */
export const ownLinesOf = (element) =>
  [...childNodesOf(element)].filter(isText).flatMap((node) => (node.data.trim() ? rectanglesOf(node) : []));

/** @type {(node: Text, parent: PageElement) => boolean} Whether not one pixel of it can be seen. */
export function isTextClippedOut(node, parent) {
  const lines = rectanglesOf(node);
  return lines.length > 0 && !lines.some((line) => meets(line, areaWithin(parent)));
}

/** @param {PageElement} element Neither it nor anything that overflows it can be seen. */
export function isClippedOut(element) {
  const [box, area] = [boxOf(element), areaAround(element)];
  if (!box.width || !box.height || meets(box, area)) return false;
  return styleOf(element).overflow !== "visible" || !(overflowsAcross(element) || overflowsDown(element));
}
