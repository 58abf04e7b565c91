// Text that is in its place and still cannot be seen, because it is under another layer.

import { windowed } from "../../natives.js";
import { boxOf, centreOf, floats, scrolls, styleOf, topmostAt, topmostOver } from "../boxes.js";
import { remembered, rememberedForPage } from "../memo.js";
import { childrenOf, closest, contains, isPageRoot, parentOf, queryAll, upFrom } from "../tree.js";
import { areaAround, canBeScrolled, encloses, meets, overlapOf, viewport } from "./clipping.js";
import { amountIn, coloursIn, isSolid, solidColoursOf } from "./colours.js";
import { isSolidPicture } from "./images.js";
import { isPageLocked } from "./scroll-lock.js";

/** @import { Area } from "./clipping.js" */

/** In pixels. It takes some of the window. */
const SCROLL_BAR = 20;
/** A painted double is less than this many times as tall as its control. */
const DOUBLE_HEIGHTS = 4;
/** In pixels. A dialog often blurs its page a little, and a check may still be about that page. */
const MOST_BACKDROP_BLUR = 8;

/** @param {CSSStyleDeclaration} style */
const hidesWhatIsBehind = (style) =>
  coloursIn(style.backgroundColor).some(isSolid) ||
  solidColoursOf(style).length > 0 ||
  amountIn(style.backdropFilter, "blur") > MOST_BACKDROP_BLUR;

/** @param {PageElement} element In a drawing, a solid rectangle does what a background does. */
function isOpaque(element) {
  const style = styleOf(element);
  if (isSolidPicture(element)) return true;
  if (element.localName !== "rect") return hidesWhatIsBehind(style);
  return coloursIn(style.fill).some(isSolid) && style.fillOpacity === "1";
}

/** @param {PageElement} element */
const isSeeThrough = (element) =>
  !!closest(element, (each) => styleOf(each).opacity !== "1" || styleOf(each).mixBlendMode !== "normal");

/** @type {(element: PageElement) => {side: string, level: number}[]} The solid layers that its style sheet draws all over it. */
const drawnLayersOf = remembered((element) =>
  ["::before", "::after"].flatMap((side) => {
    const style = getComputedStyle(element, side);
    if (style.content === "none" || style.inset !== "0px" || style.position !== "absolute") return [];
    const isShown = style.display !== "none" && style.visibility === "visible" && style.opacity === "1";
    const isWhole =
      parseFloat(style.width) >= element.clientWidth - 1 && parseFloat(style.height) >= element.clientHeight - 1;
    const hides = isShown && isWhole && isPlain(style) && style.mixBlendMode === "normal" && hidesWhatIsBehind(style);
    return hides ? [{ side, level: Number(style.zIndex) || 0 }] : [];
  }),
);

/** @param {CSSStyleDeclaration} style It fills its box, and lies where the layout put it. */
const isPlain = (style) =>
  [style.transform, style.scale, style.translate, style.clipPath, style.maskImage, style.filter].every(
    (each) => each === "none",
  );

/** @type {(line: DOMRect, element: PageElement) => boolean} As where a skeleton's shimmer was never taken off. */
function isUnderDrawnLayer(line, element) {
  const path = upFrom(element);
  return path.some((box, at) => {
    if (line === boxOf(box)) return false; // A control may be drawn by its own layer.
    if (styleOf(box).position === "static" || !drawnLayersOf(box).length) return false;
    const lifted = path.slice(0, at).filter((each) => {
      const style = styleOf(each);
      return style.position !== "static" || style.zIndex !== "auto" || !isPlain(style);
    });
    const own = Math.max(0, ...lifted.map(levelOf));
    const isAbove = drawnLayersOf(box).some(
      ({ side, level }) => level > own || (level === own && (side === "::after" || !lifted.length)),
    );
    const staysInBox = !lifted.some((each) => each.matches(":modal, :popover-open")) && !scrolls(box);
    return isAbove && staysInBox && encloses(boxOf(box), line) && !isSeeThrough(box);
  });
}

/** @type {(line: DOMRect) => Area} All the places in the window that scrolling the page can bring a line to. */
function sweptBy({ left, right, top, bottom }) {
  if (isPageLocked()) return { left, right, top, bottom };
  const { scrollHeight, scrollWidth } = document.documentElement;
  const [window, across, down] = [viewport(), windowed.scrollX(), windowed.scrollY()];
  return overlapOf(window, {
    left: left + across - Math.max(0, scrollWidth - window.right),
    right: right + across,
    top: top + down - Math.max(0, scrollHeight - window.bottom),
    bottom: bottom + down,
  });
}

/** @type {(box: PageElement, element: PageElement) => boolean} Behind the ground of a box around it, or under its layer. */
function isSunkIn(box, element) {
  const isBehind = upFrom(element).some((each) => !contains(each, box) && Number(styleOf(each).zIndex) < 0);
  // The page's own ground lies under everything.
  const hasGround = !isPageRoot(box) && hidesWhatIsBehind(styleOf(box));
  return ((isBehind && hasGround) || drawnLayersOf(box).length > 0) && !isSeeThrough(box);
}

/** @type {(line: DOMRect, element: PageElement) => boolean} */
export const isPaintedOver = (line, element) =>
  isUnderTopmost(line, element) ||
  isUnderLayer(line, element) ||
  isUnderOwnChild(line, element) ||
  isUnderDrawnLayer(line, element) ||
  isUnderShape(line, element) ||
  isUnderSpotlight(line, element) ||
  isUnderBackdrop(element);

/**
 * What stays in place as the text scrolls, such as a toast or a sticky bar, counts only if the text cannot get clear.
 * @type {(line: DOMRect, element: PageElement) => boolean}
 */
function isUnderTopmost(line, element) {
  const topmost = encloses(viewport(), line) ? topmostAt(centreOf(line)) : null;
  if (!topmost || contains(element, topmost)) return false;
  if (contains(topmost, element)) return isSunkIn(topmost, element) && !liesOnTop(element, line);
  const above = upFrom(topmost).filter((each) => !contains(each, element));
  const mover = closest(element, (each) => canBeScrolled(each) || styleOf(each).position === "fixed");
  const isFixed = !!mover && !canBeScrolled(mover);
  const coverIsPinned = above.some((each) => /fixed|sticky/.test(styleOf(each).position));
  const movesAlong = isFixed || (!!mover && !mover.scrollLeft && above.some((each) => isPinnedWith(each, element)));
  const staysInPlace = !movesAlong && (coverIsPinned || !contains(mover ?? document.documentElement, topmost));
  /** @param {PageElement} cover */
  const hidesIt = (cover) =>
    (staysInPlace && encloses(boxOf(cover), viewport(), SCROLL_BAR)) ||
    (!(staysInPlace && mover) && encloses(boxOf(cover), staysInPlace ? sweptBy(line) : line));
  return above.some((cover) => hidesIt(cover) && isOpaque(cover) && !isSeeThrough(cover)) && !liesOnTop(element, line);
}

/** @type {(cover: PageElement, element: PageElement) => boolean} Two cells of a row that stick to one place never part. */
function isPinnedWith(cover, element) {
  const own = closest(element, (each) => parentOf(each) === parentOf(cover));
  const sticksAt = (/** @type {PageElement} */ cell) => styleOf(cell).position === "sticky" && styleOf(cell).left;
  return !!own && !!sticksAt(own) && sticksAt(own) !== "auto" && sticksAt(own) === sticksAt(cover);
}

/**
 * What takes no clicks is never the topmost, wherever it is painted. An animation lets it, and changes no markup.
 * @type {(element: PageElement, line: DOMRect) => boolean}
 */
function liesOnTop(element, line) {
  if (styleOf(element).pointerEvents !== "none") return false;
  const trial = element.animate({ pointerEvents: ["auto", "auto"] }, { fill: "both" });
  // A rule that is `!important` wins over it, and so does being inert.
  const isOnTop =
    styleOf(element).pointerEvents === "none" ||
    !!closest(element, "[inert]") ||
    contains(element, topmostAt(centreOf(line)));
  trial.cancel();
  return isOnTop;
}

/** @param {PageElement} element A plain, solid rectangle that floats, or that is lifted and takes no clicks. */
function isLayer(element) {
  const style = styleOf(element);
  if (!floats(element) && !(style.position === "relative" && style.pointerEvents === "none")) return false;
  const isShown = style.clip === "auto" && element.checkVisibility({ visibilityProperty: true });
  return isPlain(style) && isShown && isOpaque(element) && !isSeeThrough(element);
}

/** @type {(parent: PageElement) => PageElement[]} */
const layersIn = remembered((parent) => childrenOf(parent).filter(isLayer));

/** @param {PageElement} layer */
const isSilentAndFixed = (layer) => styleOf(layer).position === "fixed" && styleOf(layer).pointerEvents === "none";

/** @param {PageElement} element */
const levelOf = (element) => Number(styleOf(element).zIndex) || 0;

/**
 * The browser tells what is topmost only in the window, and only of what takes clicks. So this goes by the order of paint.
 * @type {(line: DOMRect, element: PageElement) => boolean}
 */
function isUnderLayer(line, element) {
  let [level, isFixed] = [0, false];
  for (const branch of upFrom(element)) {
    const parent = parentOf(branch);
    // It may get clear of the layers that are further out.
    if (!parent || scrolls(branch) || styleOf(branch).position === "sticky") return false;
    isFixed ||= styleOf(branch).position === "fixed";
    if (branch.matches(":modal, :popover-open")) return false;
    level = Math.max(level, levelOf(branch));
    /** @type {Test} */
    const isAbove = (layer) =>
      levelOf(layer) > level ||
      (levelOf(layer) === level && !!(branch.compareDocumentPosition(layer) & Node.DOCUMENT_POSITION_FOLLOWING));
    /** @type {Test} */
    const hidesIt = (layer) => {
      const area = overlapOf(boxOf(layer), areaAround(layer));
      // The browser itself has told of a layer that takes clicks, since what is fixed is in the window.
      if (isFixed) return isSilentAndFixed(layer) && encloses(area, line);
      if (styleOf(layer).position !== "fixed") return encloses(area, line);
      return encloses(area, viewport(), SCROLL_BAR) || (!closest(element, scrolls) && encloses(area, sweptBy(line)));
    };
    if (layersIn(parent).some((layer) => layer !== branch && hidesIt(layer) && isAbove(layer))) return true;
  }
  return false;
}

/** @type {(line: DOMRect, element: PageElement) => boolean} A control is still seen where its own parts cover it. */
const isUnderOwnChild = (line, element) =>
  line !== boxOf(element) &&
  !scrolls(element) &&
  layersIn(element).some(
    (layer) =>
      levelOf(layer) >= 0 &&
      styleOf(layer).position === "absolute" &&
      encloses(overlapOf(boxOf(layer), areaAround(layer)), line),
  );

/** @type {(drawing: PageElement) => PageElement[]} Its solid, upright rectangles that take no clicks. */
const silentShapesIn = remembered((drawing) =>
  queryAll(drawing, "rect").filter((each) => {
    if (styleOf(each).pointerEvents !== "none" || each.closest("defs, clipPath, mask, pattern, symbol")) return false;
    const isCut = closest(each, (box) => styleOf(box).clipPath !== "none" || styleOf(box).maskImage !== "none");
    const isUpright = each instanceof SVGGraphicsElement && each.getScreenCTM()?.b === 0;
    return isUpright && !isCut && styleOf(each).visibility === "visible" && isOpaque(each) && !isSeeThrough(each);
  }),
);

/** @type {(line: DOMRect, element: PageElement) => boolean} A drawing is painted in the order of its markup. */
function isUnderShape(line, element) {
  const drawing = element instanceof SVGElement && closest(element, "svg");
  /** @type {Test} */
  const hidesIt = (shape) =>
    !!(element.compareDocumentPosition(shape) & Node.DOCUMENT_POSITION_FOLLOWING) && encloses(boxOf(shape), line);
  return !!drawing && silentShapesIn(drawing).some(hidesIt);
}

/** A tour lights one place, and darkens the rest with a shadow that is wider than the window. */
const solidSpotlights = rememberedForPage(() =>
  childrenOf(document.body ?? document.documentElement).filter((each) => {
    const spread = Number(/ ([\d.]+)px$/.exec(styleOf(each).boxShadow)?.[1]);
    const isDark = spread > viewport().right && coloursIn(styleOf(each).boxShadow).every(isSolid);
    return isDark && floats(each) && each.checkVisibility({ visibilityProperty: true }) && !isSeeThrough(each);
  }),
);

/** @type {(line: DOMRect, element: PageElement) => boolean} */
const isUnderSpotlight = (line, element) =>
  solidSpotlights().some(
    (light) =>
      !meets(boxOf(light), line) &&
      !closest(element, (each) => levelOf(each) >= levelOf(light) || each.matches(":modal, :popover-open")),
  );

const solidDialog = rememberedForPage(() =>
  queryAll(document, "dialog:modal").find((each) => {
    const style = getComputedStyle(each, "::backdrop");
    return style.opacity === "1" && hidesWhatIsBehind(style);
  }),
);

/** @param {PageElement} element */
const isUnderBackdrop = (element) =>
  !!solidDialog() && !closest(element, (each) => each.matches(":modal, :popover-open"));

/** @param {PageElement} element A native control may lie under its label or its painted double. */
export function isWhollyCovered(element) {
  if (!isPaintedOver(boxOf(element), element)) return false;
  const cover = topmostOver(element);
  const layers = upFrom(cover).filter((each) => !contains(each, element));
  return !element.labels || layers.some((each) => boxOf(each).height > DOUBLE_HEIGHTS * boxOf(element).height);
}

/** @type {(part: PageElement, field: PageElement) => boolean} A prefix that is laid over a part of it. */
const isAddOn = (part, field) =>
  floats(part) && parentOf(part) === parentOf(field) && boxOf(part).width < boxOf(field).width;

/** @param {PageElement} field Its value is short, and lies under a button, a prefix or a label at the field's start. */
export function hasCoveredValue(field) {
  const { textAlign, direction, paddingLeft, fontSize } = styleOf(field);
  if (field.localName !== "input" || direction !== "ltr" || !/^(start|left)$/.test(textAlign)) return false;
  const [{ left, top, height }, size, value] = [boxOf(field), parseFloat(fontSize), field.value ?? ""];
  const start = left + field.clientLeft + parseFloat(paddingLeft);
  const line = new DOMRect(start, top + (height - size) / 2, (value.length * size) / 2, size);
  const addOn = closest(topmostAt(centreOf(line)), (each) => each.matches("button") || isAddOn(each, field));
  const cover = addOn ?? [...(field.labels ?? [])].find(floats);
  return !!cover && !cover.textContent.includes(value) && isPaintedOver(line, field);
}
