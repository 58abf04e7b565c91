// The ways in which a page hides things.

import { windowed } from "../natives.js";
import { boxOf, overflowsAcross, scrolls, styleOf } from "./boxes.js";
import { remembered } from "./memo.js";
import { hasBackground } from "./paint/colours.js";
import { closest, isPageRoot, isTag, isUnrendered, parentOf } from "./tree.js";

/** Text that is indented further left than this, in pixels, has been pushed out of its box. */
const HIDING_INDENT = -999;
/** What a drawing keeps to be copied. It is not drawn where it stands. */
const STENCILS = new Set(["symbol", "defs"]);
const SVG = "http://www.w3.org/2000/svg";

/** @type {(element: PageElement) => boolean} Whether nothing in or under the element can be seen. */
export const isPruned = remembered((element) => {
  if (isUnrendered(element) || STENCILS.has(element.localName)) return true;
  const parent = parentOf(element);
  const style = styleOf(element);
  if (style.display === "contents") return !!parent && isPruned(parent);
  if (!element.checkVisibility() || style.opacity === "0") return true;
  if (parent && isPruned(parent) && !escapesAncestors(element, style)) return true;
  return !isPageRoot(element) && isOutOfSight(element, style);
});

/**
 * The top layer escapes any ancestor. What is fixed to the window escapes one that only clips or lies elsewhere.
 * @type {(element: PageElement, style: CSSStyleDeclaration) => boolean}
 */
const escapesAncestors = (element, style) =>
  element.matches(":modal, :popover-open") ||
  ((style.position === "fixed" || isHandle(element, style)) && element.checkVisibility({ opacityProperty: true }));

/** @param {DOMRect} box */
const isOffWindow = (box) =>
  box.right <= 0 || box.bottom <= 0 || box.left >= windowed.innerWidth() || box.top >= windowed.innerHeight();

/** @type {(element: PageElement, style: CSSStyleDeclaration) => boolean} It juts out of a drawer that is off the window. */
function isHandle(element, style) {
  const drawer = style.position === "absolute" ? parentOf(element) : null;
  if (!drawer || !isOffWindow(boxOf(drawer)) || !boxOf(element).width || isOffWindow(boxOf(element))) return false;
  const { position, overflow, clipPath } = styleOf(drawer);
  return position === "fixed" && overflow === "visible" && clipPath === "none";
}

/**
 * The nearest box around an element that cuts off what lies to its sides, and that a person cannot scroll.
 * @type {(element: PageElement) => PageElement | null}
 */
const cutterOf = remembered((element) => {
  const parent = parentOf(element);
  if (!parent || isPageRoot(parent)) return null;
  const { position } = styleOf(element);
  if (position === "fixed" || (position === "absolute" && element.offsetParent !== parent)) return null;
  const { overflowX, display } = styleOf(parent);
  if (overflowX === "visible" || display === "contents") return cutterOf(parent);
  return /hidden|clip/.test(overflowX) ? parent : null;
});

/** @param {PageElement} element Cut off as the other slides of a carousel are. */
function isCutOff(element) {
  const cutter = cutterOf(element);
  if (!cutter || !boxOf(element).width) return false;
  const [box, around, border] = [boxOf(element), boxOf(cutter), cutter.clientLeft];
  return (box.left >= around.right - border || box.right <= around.left + border) && !overflowsAcross(element);
}

/** @param {string} clipPath Whether it is a polygon whose corners are all in one line, across or down. */
function isFlatPolygon(clipPath) {
  const corners =
    /^polygon\(([^()]+)\)/
      .exec(clipPath)?.[1]
      .replace(/\b0(px|%)/g, "0")
      .split(", ") ?? [];
  return [0, 1].some((axis) => new Set(corners.map((corner) => corner.split(" ")[axis])).size === 1);
}

/** @param {CSSStyleDeclaration} style */
const isClippedAway = (style) =>
  isFlatPolygon(style.clipPath) ||
  /^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.test(style.clipPath) ||
  (/^(absolute|fixed)$/.test(style.position) && /^rect\(([01]px,? ?){4}\)$/.test(style.clip));

/** @type {(box: DOMRect, style: CSSStyleDeclaration) => boolean} */
const isCollapsed = (box, style) =>
  (style.overflowX !== "visible" && box.width <= 1) || (style.overflowY !== "visible" && box.height <= 1);

/** @type {(element: PageElement, style: CSSStyleDeclaration) => boolean} */
function isOutOfSight(element, style) {
  if (isCutOff(element)) return true;
  const clips = style.overflow !== "visible";
  const moved = style.position !== "static" || style.transform !== "none" || style.translate !== "none";
  if (isFlattened(style) || (style.backfaceVisibility === "hidden" && isTurnedAway(element))) return true;
  if (!clips && !moved && style.clipPath === "none") return false;
  if (isClippedAway(style)) return true;
  if (clips && isCollapsed(boxOf(element), style)) return style.display !== "inline";
  return moved && isBeyondScrolling(element, style);
}

/** @param {CSSStyleDeclaration} style Scaled to nothing, across or down. */
const isFlattened = (style) =>
  /^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.test(style.transform) || /(^| )0( |$)/.test(style.scale);

/** @param {PageElement} element Whether its back is to the viewer, by its own turn and those of the boxes it is in. */
function isTurnedAway(element) {
  let turn = new DOMMatrix(styleOf(element).transform);
  let around = parentOf(element);
  for (; around && styleOf(around).transformStyle === "preserve-3d"; around = parentOf(around)) {
    turn = new DOMMatrix(styleOf(around).transform).multiply(turn);
  }
  return turn.m33 < 0;
}

/** @type {(element: PageElement, style: CSSStyleDeclaration) => boolean} */
function isBeyondScrolling(element, style) {
  const box = boxOf(element);
  if (!box.width || !box.height) return false;
  if (style.position === "fixed") return isOffWindow(box);
  if (closest(parentOf(element), scrolls)) return false;
  // The track of a carousel may be far off while its last slide, which overflows it, shows.
  const [across, down] = style.overflow === "visible" ? [element.scrollWidth, element.scrollHeight] : [0, 0];
  const [right, bottom] = [Math.max(box.right, box.left + across), Math.max(box.bottom, box.top + down)];
  const offLeft = right + windowed.scrollX() <= 0 && styleOf(document.documentElement).direction !== "rtl";
  return offLeft || bottom + windowed.scrollY() <= 0;
}

/** @param {PageElement} element */
export function showsOwnText(element) {
  const style = styleOf(element);
  if (style.visibility !== "visible" || style.fontSize === "0px" || style.contentVisibility === "hidden") return false;
  if (parseFloat(style.textIndent) < HIDING_INDENT) return false;
  if (isTag(element, "details") && !element.open) return false;
  const isTransparent = /^rgba\(.*, 0\)$/.test(element.namespaceURI === SVG ? style.fill : style.webkitTextFillColor);
  /** @type {Test} */
  const paintsLetters = (each) => styleOf(each).backgroundClip.includes("text") && hasBackground(styleOf(each));
  return !isTransparent || !!closest(element, paintsLetters);
}
