// Text that nothing covers and that still cannot be read: it is too faint, or too like its background.

import { boxOf, scrolls, styleOf } from "../boxes.js";
import { closest, isPageRoot, isTag, queryAll, subtree, upFrom } from "../tree.js";
import { encloses } from "./clipping.js";
import { amountIn, coloursIn, hasBackground, isSolid, lookAlike, solidColoursOf, stopsAround } from "./colours.js";
import { hasLostItsPicture } from "./images.js";

/** @import { Background, Colour } from "./colours.js" */

/** @type {Colour} */
const WHITE = [255, 255, 255, 1];
/** Words that are fainter, smaller or more blurred than this cannot be read. The last two are in pixels. */
const LEAST_OPACITY = 0.06;
const LEAST_HEIGHT = 3;
const MOST_BLUR = 3.5;
const SHAPES = "rect, circle, ellipse, path, polygon, image, use";
const FADING_MASK = /^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/;

const LEAST_FIELD_WIDTH = 12;
/** Nobody looks for more of it with the caret, as one does in a long code. */
const SHORT_FIGURE = /^\d[\d.,]{1,6}$/;
/** As a share of the font's size. */
const DIGIT_WIDTH = 0.55;
/** What the browser's own arrow takes of a `<select>`. */
const ARROW_WIDTH = 18;

/** @param {PageElement} element Its letters are drawn as dots, as a password's are. */
export const isDotted = (element) => styleOf(element).getPropertyValue("-webkit-text-security") !== "none";

/** @type {(field: PageElement, room: number, size: number) => boolean} */
function hasCutFigure(field, room, size) {
  if (!isTag(field, "select"))
    return SHORT_FIGURE.test(field.value ?? "") && field.scrollWidth - field.clientWidth > size / 2;
  const label = field.selectedOptions[0]?.label ?? "";
  return (
    /^\d{2,}$/.test(label) &&
    styleOf(field).textOverflow !== "ellipsis" &&
    room < (label.length - 1) * DIGIT_WIDTH * size + size / 4
  );
}

/** @param {PageElement} field Its padding leaves no room for a letter or a short figure, or its letters have no size. */
export function isCramped(field) {
  if (!field.matches("input, textarea, select") || !field.checkVisibility({ opacityProperty: true })) return false;
  const { paddingLeft, paddingRight, paddingTop, paddingBottom, fontSize, appearance } = styleOf(field);
  const arrow = field.localName === "select" && appearance !== "none" ? ARROW_WIDTH : 0;
  const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
  const isFigureCut = hasCutFigure(field, room, parseFloat(fontSize));
  const height = field.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
  const leastRoom = field.localName === "input" ? room : Math.min(room, height);
  // A field of a pixel or two only takes the keys for an editor or a row of boxes, which paints the value.
  return (
    field.clientWidth > LEAST_FIELD_WIDTH &&
    (isFigureCut || leastRoom < parseFloat(fontSize) / 3 || !parseFloat(fontSize))
  );
}

/** @type {(line: DOMRect, element: PageElement) => boolean} */
export function isTooFaint(line, element) {
  const styles = upFrom(element).map(styleOf);
  const { webkitTextFillColor, fill, fillOpacity, stroke } = styleOf(element);
  if (isDotted(element)) return true;
  const isUnfilled = fill === "none" || Number(fillOpacity) < LEAST_OPACITY;
  if (element.closest("svg text") && isUnfilled && stroke === "none") return true;
  // Ink that is wholly clear lets a background through. dom/hidden.js has seen to that.
  const ink = coloursIn(webkitTextFillColor)[0]?.[3] || 1;
  const opacity = styles.reduce((product, style) => product * Number(style.opacity), ink);
  const isFiltered = styles.some(
    ({ filter }) => amountIn(filter, "blur") > MOST_BLUR || amountIn(filter, "opacity") < LEAST_OPACITY,
  );
  return opacity < LEAST_OPACITY || isFiltered || line.height < LEAST_HEIGHT;
}

/** @type {(element: PageElement) => Background} As it is painted. */
function backgroundOf(element) {
  const style = styleOf(element);
  if (!hasLostItsPicture(element)) return style;
  const { backgroundColor, backgroundClip, backgroundSize } = style;
  return { backgroundImage: "none", backgroundColor, backgroundClip, backgroundSize };
}

/** @type {(line: DOMRect, ground: PageElement) => Colour[]} */
const coloursUnder = (line, ground) =>
  (!scrolls(ground) && !isPageRoot(ground) && stopsAround(backgroundOf(ground), boxOf(ground), line)) ||
  solidColoursOf(backgroundOf(ground));

/** @type {(line: DOMRect, element: PageElement) => boolean} Of words in a drawing, on a rectangle of their own colour. */
export function isLikeItsShape(line, element) {
  const drawing = element instanceof SVGTextContentElement && closest(element, "svg");
  if (!drawing || styleOf(element).stroke !== "none" || styleOf(element).textShadow !== "none") return false;
  const under = queryAll(drawing, SHAPES).findLast(
    (each) =>
      !!(element.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_PRECEDING) && encloses(boxOf(each), line),
  );
  if (under?.localName !== "rect") return false;
  const [[ink], [ground]] = [element, under].map((each) => coloursIn(styleOf(each).fill));
  const isOpaque = styleOf(under).fillOpacity === "1" && upFrom(under).every((each) => styleOf(each).opacity === "1");
  const isPainted = styleOf(under).visibility === "visible" && !under.closest("defs, clipPath, mask, pattern, symbol");
  return !!ink && !!ground && isOpaque && isPainted && isSolid(ground) && lookAlike(ink, ground);
}

/** @type {(line: DOMRect, element: PageElement) => Colour | undefined} None where a drawing has a say in how it shows. */
function inkOf(line, element) {
  const { webkitTextFillColor, fill, stroke } = styleOf(element);
  const drawing = closest(element, "svg");
  if (!drawing) return coloursIn(webkitTextFillColor)[0];
  if (!(element instanceof SVGTextContentElement) || stroke !== "none") return undefined;
  const [x, y] = [line.left + line.width / 2, line.top + line.height / 2];
  const isUnder = (/** @type {PageElement} */ shape) =>
    encloses(boxOf(shape), { left: x, right: x, top: y, bottom: y }, line.height / 2);
  return queryAll(drawing, `${SHAPES}, line, polyline`).some(isUnder) ? undefined : coloursIn(fill)[0];
}

/** @type {(line: DOMRect, element: PageElement) => boolean} As when white text has lost its coloured background. */
export function isCamouflaged(line, element) {
  const { textShadow, webkitTextStrokeWidth } = styleOf(element);
  const ink = inkOf(line, element);
  const ground = closest(element, (each) => hasBackground(backgroundOf(each)));
  const behind = ground ? coloursUnder(line, ground) : [WHITE];
  if (!ink || !behind.length || !behind.every((colour) => lookAlike(colour, ink))) return false;
  const canvas = ground ?? document.documentElement;
  const isPlain = !!ground || !styleOf(canvas).colorScheme.includes("dark");
  if (!isPlain || textShadow !== "none" || parseFloat(webkitTextStrokeWidth)) return false;
  /** @type {Test} */
  const mayLieUnder = (each) =>
    encloses(boxOf(each), line, line.height) &&
    ((!each.contains(element) && each.matches("img, video, canvas, svg, iframe")) ||
      (each !== ground && hasBackground(backgroundOf(each))) ||
      ["::before", "::after"]
        .map((pseudo) => getComputedStyle(each, pseudo))
        .some((style) => style.content !== "none" && hasBackground(style)));
  // A frame shows whatever its page has behind it.
  return (!!ground || window === top) && !subtree(canvas).some(mayLieUnder);
}

/** @type {(line: DOMRect, element: PageElement) => boolean} As where a paywall fades an article out, downwards. */
export function isMaskedOut(line, element) {
  for (const each of upFrom(element)) {
    if (scrolls(each)) return false;
    const [, end, unit] = FADING_MASK.exec(styleOf(each).maskImage) ?? [];
    if (end && line.top >= boxOf(each).top + Number(end) * (unit === "%" ? boxOf(each).height / 100 : 1)) return true;
  }
  return false;
}
