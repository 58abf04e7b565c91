// The box or track that is painted for a checkbox or a switch. If the state changes and the paint does not, they disagree.

import { boxOf, isFramed, styleOf } from "../../dom/boxes.js";
import { remembered } from "../../dom/memo.js";
import { coloursIn, hasBackground, isBoxed, lookAlike, solidColoursOf } from "../../dom/paint/colours.js";
import { hasLostItsPicture } from "../../dom/paint/images.js";
import { hasControlRole } from "../../dom/roles.js";
import { textOf } from "../../dom/text.js";
import { attribute, closest, isPageRoot, isTag, parentOf, subtree } from "../../dom/tree.js";
import { isShown, labelsOf } from "../../dom/visibility.js";
import { beforeEachPress } from "./presses.js";

/** The colour of a border is left out, since the pointer and the focus change that too. */
const LOOKS = [
  "color",
  "content",
  "display",
  "opacity",
  "visibility",
  "inset",
  "margin",
  "width",
  "fill",
  "mask-image",
];
const MOVES = [
  "transform",
  "translate",
  "scale",
  "rotate",
  "clip-path",
  "border-width",
  "box-shadow",
  "stroke-dashoffset",
  "padding",
  "justify-content",
  "float",
  "filter",
];

/** In pixels. A button with no words and no style is narrower. */
const NARROWEST_TRACK = 20;
const BY_ARIA = "[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)";

/** @type {WeakMap<PageElement, {checked: boolean, looks: string}>} As each was last pressed. */
const pressed = new WeakMap();

/** @param {PageElement} control */
const saysChecked = (control) => (isTag(control, "input") ? control.checked : control.ariaChecked === "true");

/** @param {PageElement} element */
const isWordlessBox = (element) => isShown(element) && !textOf(element) && isFramed(element);

/** @param {PageElement} control Whether it has a box or a track, by which a person would tell its state. */
function isPainted(control) {
  if (isTag(control, "input")) {
    const next = control.nextElementSibling;
    const isDrawn = isShown(control) ? styleOf(control).appearance === "none" : !!next && isWordlessBox(next);
    return control.matches("[type=checkbox], [type=radio]") && isDrawn;
  }
  const isTrack = isWordlessBox(control) && boxOf(control).width >= NARROWEST_TRACK;
  return control.matches(BY_ARIA) && (isTrack || subtree(control).slice(1).some(isWordlessBox));
}

/** @param {PageElement} control With all that stands with it: in its label, or in a wrapper that it has to itself. */
export function partsOf(control) {
  const around = closest(control, "label") ?? parentOf(control) ?? control;
  return isShared(around) ? ownParts(control) : subtree(around);
}

const isShared = remembered((box) => isPageRoot(box) || subtree(box).filter(hasControlRole).length > 1);

/** @param {PageElement} control */
const ownParts = (control) =>
  isTag(control, "input") && control.nextElementSibling
    ? [control, ...subtree(control.nextElementSibling)]
    : subtree(control);

/** @param {PageElement} part The plain colour that it shows, be that its own or that of a box around it. */
function groundOf(part) {
  const behind = closest(part, (each) => hasBackground(styleOf(each)));
  return (behind ? solidColoursOf(styleOf(behind)) : coloursIn("rgb(255, 255, 255)")).at(0);
}

/** @type {(part: PageElement, mark: CSSStyleDeclaration) => string} The colour of a tick that is a letter, or two borders. */
function inkOfTick(part, mark) {
  if (mark.content !== '""' && !isBoxed(mark))
    return hasBackground(styleOf(part)) || isTag(part, "input") ? mark.color : "";
  const isTick = (mark.borderTopWidth === "0px" || mark.borderRightWidth === "0px") && mark.borderBottomWidth !== "0px";
  const under = getComputedStyle(part, "::before");
  const hasGround = hasBackground(mark) || (under.content !== "none" && hasBackground(under));
  return isTick && !hasGround ? mark.borderBottomColor : "";
}

/** @type {(part: PageElement, mark: CSSStyleDeclaration) => boolean} It has the colour of what is behind it. */
function isLost(part, mark) {
  const [[ink], ground] = [coloursIn(inkOfTick(part, mark)), groundOf(part)];
  return !!ink && !!ground && lookAlike(ink, ground);
}

/** @param {PageElement} part */
const marksOf = (part) =>
  ["::before", "::after"].map((pseudo) => getComputedStyle(part, pseudo)).filter((mark) => mark.content !== "none");

/** @param {CSSStyleDeclaration} style */
const drawingOf = (style) => [...LOOKS, ...MOVES].map((name) => style.getPropertyValue(name));

/** @param {PageElement} part */
export function looksOf(part) {
  const marks = marksOf(part).filter((mark) => !isLost(part, mark));
  const own = getComputedStyle(part);
  // White on a white page looks as no colour does.
  const isPlain = own.backgroundImage === "none" && (!hasBackground(own) || solidColoursOf(own).length > 0);
  const ground = (isPlain && groundOf(part)?.join()) || own.background;
  const drawn = [part.textContent, ...["d", "src", "href"].map((name) => attribute(part, name))];
  return [...drawn, ground, ...drawingOf(own), ...marks.flatMap((mark) => [mark.background, ...drawingOf(mark)])];
}

/** @param {PageElement} control */
function wholeLooksOf(control) {
  const parts = partsOf(control);
  // A swatch's colour is its meaning, so the chosen one is ringed instead.
  const rings = control.type === "radio" ? labelsOf(control) : [];
  return [...parts.flatMap(looksOf), ...rings.map((label) => getComputedStyle(label).outlineStyle)].join();
}

/** @param {PageElement} control Whether its state has changed since it was pressed, and its looks have not. */
export function isUnpainted(control) {
  const before = pressed.get(control);
  if (!before || before.checked === saysChecked(control) || before.looks !== wholeLooksOf(control)) return false;
  // At the very start of a transition, nothing has changed yet.
  return !parentOf(control)?.getAnimations({ subtree: true }).length;
}

/** @param {HTMLInputElement} input Its box has the page's own colour, and so has its tick, or that is a picture which the server refused. */
export function hasLostItsTick(input) {
  if (styleOf(input).appearance !== "none" || !isShown(input)) return false;
  const marks = marksOf(input);
  if (!(marks.length ? marks.every((mark) => isLost(input, mark)) : hasLostItsPicture(input))) return false;
  const [[fill], ground] = [coloursIn(styleOf(input).backgroundColor), groundOf(parentOf(input) ?? input)];
  return !fill?.[3] || (!!ground && lookAlike(fill, ground));
}

export function watchPaintedBoxes() {
  beforeEachPress((hit) => {
    const control = closest(hit, "label")?.control ?? closest(hit, BY_ARIA) ?? hit;
    if (isPainted(control)) pressed.set(control, { checked: saysChecked(control), looks: wholeLooksOf(control) });
  });
}
