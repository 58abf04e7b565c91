// Text that is in its place and still cannot be seen: it has another layer over it, or the colour of its background.

import { boxOf, centreOf, scrolls, styleOf, topmostAt } from "../boxes.js";
import { closest, contains, subtree, upFrom } from "../tree.js";
import { viewport } from "./clipping.js";

/** @import { Area } from "./clipping.js" */

/** Boxes are not on whole pixels, and a scroll bar takes some of the window. */
const SLACK = 1;
const SCROLL_BAR = 20;
const WHITE = "rgb(255, 255, 255)";

/** @type {(outer: Area, inner: Area, slack?: number) => boolean} */
const encloses = (outer, inner, slack = SLACK) =>
  outer.left - slack <= inner.left &&
  outer.right + slack >= inner.right &&
  outer.top - slack <= inner.top &&
  outer.bottom + slack >= inner.bottom;

/** @param {PageElement} element */
const isOpaque = (element) =>
  /^rgb\(/.test(styleOf(element).backgroundColor) &&
  !closest(element, (each) => styleOf(each).opacity !== "1" || styleOf(each).mixBlendMode !== "normal");

/** @param {CSSStyleDeclaration} style */
const hasBackground = (style) => style.backgroundImage !== "none" || !/^rgba\(.*, 0\)$/.test(style.backgroundColor);

/** @type {(line: DOMRect, element: PageElement) => boolean} As when white text has lost its coloured background. */
export function isCamouflaged(line, element) {
  const { webkitTextFillColor: colour, textShadow, webkitTextStrokeWidth } = styleOf(element);
  const ground = closest(element, (each) => hasBackground(styleOf(each)));
  if (ground ? styleOf(ground).backgroundColor !== colour : colour !== WHITE) return false;
  const canvas = ground ?? document.documentElement;
  const isPlain = styleOf(canvas).backgroundImage === "none" && !styleOf(canvas).colorScheme.includes("dark");
  if (!isPlain || textShadow !== "none" || parseFloat(webkitTextStrokeWidth) || element.closest("svg")) return false;
  /** @type {Test} */
  const mayLieUnder = (each) =>
    encloses(boxOf(each), line, line.height) &&
    (each.matches("img, video, canvas, svg, iframe") ||
      (each !== ground && hasBackground(styleOf(each))) ||
      ["::before", "::after"].some((pseudo) => hasBackground(getComputedStyle(each, pseudo))));
  // A frame shows whatever its page has behind it.
  return (!!ground || window === top) && !subtree(canvas).some(mayLieUnder);
}

/**
 * What stays in place as the text scrolls, such as a toast or a sticky bar, counts only if it fills the window.
 * @type {(line: DOMRect, element: PageElement) => boolean}
 */
export function isPaintedOver(line, element) {
  const topmost = encloses(viewport(), line) ? topmostAt(centreOf(line)) : null;
  if (!topmost || contains(topmost, element) || contains(element, topmost)) return false;
  // What takes no clicks is never the topmost, wherever it is painted.
  if (styleOf(element).pointerEvents === "none") return false;
  const above = upFrom(topmost).filter((each) => !contains(each, element));
  const mover = closest(element, (each) => scrolls(each) || styleOf(each).position === "fixed");
  const isFixed = !!mover && !scrolls(mover);
  const coverIsPinned = above.some((each) => /fixed|sticky/.test(styleOf(each).position));
  const staysInPlace = !isFixed && (coverIsPinned || !contains(mover ?? document.documentElement, topmost));
  /** @param {PageElement} cover */
  const hidesIt = (cover) =>
    staysInPlace ? encloses(boxOf(cover), viewport(), SCROLL_BAR) : encloses(boxOf(cover), line);
  return above.some((cover) => hidesIt(cover) && isOpaque(cover));
}
