// Whether a click would reach an element, and what lies in its way.

import { boxOf, centreOf, floats, styleOf, topmostAt } from "./boxes.js";
import { isTreeNode, titleOfNode } from "./disclosure.js";
import { encloses, ownLinesOf } from "./paint/clipping.js";
import { controlAround, hasControlRole, HOLDER_ROLES, holdsValue, isButton, isNative, roleOf } from "./roles.js";
import { textOf } from "./text.js";
import { closest, contains, hasOwnText, shadowHostOf, parentOf, queryAll, shadowOf, subtree } from "./tree.js";
import { asSeen, isShown, labelsOf } from "./visibility.js";

/** In heights of its label. Anything taller is a background. */
const TALLEST_SHAPE = 8;
/** In pixels. Anything taller holds more than one control. */
const TALLEST_HOST = 80;

/** @param {PageElement} element Whether a click on it does something of its own, whatever it stands in. */
const actsApart = (element) => holdsValue(element) || isButton(element);

/**
 * What the pointer is aimed at. The middle of a tree's node may be a node below it, and that of a row a button.
 * @param {PageElement} element
 */
export function aimedAt(element) {
  if (isTreeNode(element)) return titleOfNode(element) ?? element;
  if (!HOLDER_ROLES.has(roleOf(element))) return asSeen(element);
  const [x, y] = centreOf(boxOf(element));
  /** @type {Test} */
  const isAtCentre = (each) => {
    const { left, right, top, bottom } = boxOf(each);
    return left <= x && x <= right && top <= y && y <= bottom;
  };
  const parts = subtree(element).slice(1).filter(isShown);
  const isAstray = parts.some((each) => (actsApart(each) || roleOf(each) === roleOf(element)) && isAtCentre(each));
  const words = isAstray ? parts.find((each) => hasOwnText(each) && !closest(each, actsApart)) : null;
  return words ?? element;
}

/** @param {PageElement} element */
const firstBoxOf = (element) =>
  [...element.getClientRects()].find((each) => each.width && each.height) ?? boxOf(element);

/** @type {(control: PageElement) => Point | null} Where to click its label, if that holds a link, which would take the click. */
function pointBesideLink(control) {
  const label = asSeen(control);
  const links = label !== control && label.localName === "label" ? queryAll(label, "a, button") : [];
  const parts = links.length ? subtree(label).filter((part) => !links.some((link) => contains(link, part))) : [];
  const [words] = parts.flatMap(ownLinesOf);
  return words ? centreOf(words) : null;
}

/** @type {(control: PageElement) => Point | null} The same, from the corner of the label. */
export function offsetBesideLink(control) {
  const [point, { left, top }] = [pointBesideLink(control), boxOf(asSeen(control))];
  return point && [point[0] - left, point[1] - top];
}

/** @param {PageElement} element A small component takes the pointer for its slotted words, and for parts that shun it. */
function hostFor(element) {
  const isPassedOver = element.localName === "slot" || styleOf(element).pointerEvents === "none";
  const host = isPassedOver ? shadowHostOf(element) : null;
  return host && boxOf(host).height <= TALLEST_HOST ? [host] : [];
}

/** @type {(element: PageElement) => PageElement[]} A click on any of these is a click on it. */
export const takersFor = (element) => [asSeen(element), ...labelsOf(element), ...hostFor(asSeen(element))];

/** @param {PageElement} element The middle of it, and what lies there in its place, if anything does. */
function middleOf(element) {
  const point = pointBesideLink(element) ?? centreOf(firstBoxOf(aimedAt(element)));
  const top = topmostAt(point);
  const isReached = takersFor(element).some((taker) => contains(taker, top));
  return { point, instead: isReached ? null : (top ?? document.documentElement) };
}

/** @param {PageElement} label In a drawing, a label often lets the pointer through to the shape that it is written on. */
function shapeUnder(label) {
  /** @type {Test} */
  const takesPointer = (each) => styleOf(each).pointerEvents !== "none";
  const group = label.closest("svg") && !takesPointer(label) ? closest(label, takesPointer) : null;
  const [x, y] = centreOf(boxOf(label));
  /** @type {Test} */
  const isUnder = (shape) => {
    const { left, right, top, bottom, height } = boxOf(shape);
    return left < x && x < right && top < y && y < bottom && height < TALLEST_SHAPE * boxOf(label).height;
  };
  const shapes = group ? queryAll(group, "rect, circle, ellipse, polygon, path") : [];
  return shapes.findLast((shape) => takesPointer(shape) && isShown(shape) && isUnder(shape)) ?? null;
}

/** @param {PageElement} words A card's link may be stretched over all of it, and so takes a click on its plain words. */
function linkOver(words) {
  const card = closest(words, (each) => styleOf(each).position !== "static");
  if (!card || card === words || controlAround(words)) return null;
  /** @param {CSSStyleDeclaration} style */
  const fillsCard = (style) => style.position === "absolute" && style.inset === "0px";
  /** @type {Test} */
  const isStretched = (link) =>
    link.offsetParent === card &&
    (floats(link) ? !textOf(link) && fillsCard(styleOf(link)) : hasLayer(link, fillsCard));
  const [link, other] = queryAll(card, "a[href]").filter(isStretched);
  return link && !other ? link : null;
}

/** @type {(element: PageElement, test: (style: CSSStyleDeclaration) => boolean) => boolean} */
const hasLayer = (element, test) =>
  ["::before", "::after"].some((side) => {
    const style = getComputedStyle(element, side);
    return style.content !== "none" && test(style);
  });

/** @param {PageElement} words An accordion with no script lays a see-through checkbox or radio button over each title. */
function inputOver(words) {
  const title = closest(words, (each) => !!each.previousElementSibling || textOf(each) !== textOf(words));
  const input = /** @type {PageElement | null | undefined} */ (title?.previousElementSibling);
  if (!input?.matches("input:is([type=checkbox], [type=radio])") || styleOf(input).opacity !== "0") return null;
  return !labelsOf(input).length && asSeen(input) === input && encloses(boxOf(input), boxOf(words), 1) ? input : null;
}

/** @param {PageElement} words What takes a click that is aimed at them, if they do not. */
export const receiverFor = (words) => shapeUnder(words) ?? linkOver(words) ?? inputOver(words);

/** @param {PageElement} element Where to click it as the page stands, or null if that would miss. */
export function clearPoint(element) {
  const { point, instead } = middleOf(element);
  return instead ? null : point;
}

/** @param {Point} point */
export const isFrameAt = (point) => !!topmostAt(point)?.matches("iframe, frame");

/** @param {PageElement} element What lies over it once it has been scrolled to, or null if it can be clicked. */
export function coverOf(element) {
  const target = asSeen(element);
  const look = () => {
    const { instead } = middleOf(element);
    return shadowOf(instead) && contains(instead, target) ? null : instead;
  };
  if (!look()) return null;
  aimedAt(element).scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const cover = look();
  if (!cover) return null;
  const isItsWrapper = contains(cover, target) && cover !== document.documentElement && hasControlRole(cover);
  const isItsDouble = isNative(element) && !floats(cover) && contains(parentOf(target), cover);
  if (isItsWrapper || isItsDouble) return null;
  return closest(cover, (each) => textOf(each) || floats(each)) ?? cover;
}
