// What a control brings up: its list, menu or calendar. That is what it names by ARIA, or else what came as it opened.

import { boxOf, floats, sameColumn, sameLine, styleOf } from "../dom/boxes.js";
import { isPruned } from "../dom/hidden.js";
import { isTypable, isUsable } from "../dom/roles.js";
import { textOf } from "../dom/text.js";
import { childrenOf, closest, contains, everything, listedBy } from "../dom/tree.js";
import { focusedElement, subtree, upFrom } from "../dom/tree.js";
import { isShown } from "../dom/visibility.js";
import { monthsIn } from "./calendar.js";
import { boxAround, LIST } from "./dropdown.js";
import { doubleOf } from "./native-list.js";

/** In pixels, between a control and a popup that hangs from it. */
const WIDEST_GAP = 24;
const SLACK = 6;
/** As a share of the window. */
const LARGEST_LIST = 0.8;
const DEEPEST_SPEAKER = 4;
/** In pixels. */
const TALLEST_ENTRY = 60;
export const OPTION = "[role=option], [role^=menuitem], [role=treeitem]";

/** @type {WeakMap<PageElement, WeakSet<PageElement>>} All that showed just before each control was opened. */
const shownBefore = new WeakMap();
/** @type {WeakMap<PageElement, PageElement[]>} Each control's popup, once that is known. */
const standing = new WeakMap();

/** @type {PageElement | null} */
let lastOpened = null;

/** @param {PageElement} control The whole of it, as it is painted. */
export const faceOf = (control) => doubleOf(control) ?? boxAround(control);

/** @param {PageElement} control The ARIA of one control may be spread over its parts and its wrappers. */
function speakersOf(control) {
  const face = faceOf(control);
  const wrapper = upFrom(face, DEEPEST_SPEAKER).filter((each) => each.matches("[role=combobox], [aria-haspopup]"));
  const parts = subtree(face).filter((each) => !closest(each, (outer) => outer.matches(OPTION)));
  return [control, ...parts, ...wrapper];
}

/** @param {PageElement} control Null if it does not say. */
function saysOpen(control) {
  const said = speakersOf(control).flatMap((each) => each.getAttribute("aria-expanded") ?? []);
  return said.length ? said.includes("true") : null;
}

/** @param {PageElement} element */
const namedBy = (element) => [...listedBy(element, "aria-controls"), ...listedBy(element, "aria-owns")];

/** @type {(element: PageElement, control: PageElement) => PageElement | null} */
function layerOf(element, control) {
  const path = upFrom(element).filter((each) => !contains(each, control));
  return path.find((each) => floats(each) && isShown(each) && textOf(each)) ?? null;
}

/** @param {PageElement} element */
const holdsOptions = (element) => subtree(element).some((each) => each.matches(`${LIST}, ${OPTION}`) && isShown(each));

/** @param {PageElement} control The list that it names may be a hidden one, in the same layer as the one that shows. */
function declaredPopup(control) {
  const popups = speakersOf(control)
    .flatMap(namedBy)
    .filter((named) => !contains(named, control))
    .flatMap((named) => layerOf(named, control) ?? (holdsOptions(named) && textOf(named) ? named : []));
  return outermost(popups);
}

/** @param {PageElement[]} elements */
const outermost = (elements) =>
  [...new Set(elements)].filter((each) => !elements.some((other) => other !== each && contains(other, each)));

/** @type {(elements: PageElement[], control: PageElement) => PageElement[]} Less the popups that other controls name. */
function unclaimed(elements, control) {
  if (!elements.length) return [];
  const own = speakersOf(control);
  const claimed = everything()
    .filter((each) => each.matches("[role=combobox], [aria-haspopup]") && !own.includes(each))
    .filter((each) => !elements.some((element) => contains(element, each)))
    .flatMap(namedBy)
    .filter((named) => !contains(named, control));
  return elements.filter((each) => !claimed.some((named) => contains(named, each) || contains(each, named)));
}

/** @type {(visit: (element: PageElement) => boolean) => void} Goes into what shows, as far as `visit` says to. */
function walkShown(visit) {
  /** @param {PageElement} element */
  const walk = (element) => {
    // A popup may be fixed inside a wrapper that is clipped to nothing.
    const mayShow = !isPruned(element) || element.checkVisibility({ opacityProperty: true });
    if (mayShow && (!isShown(element) || visit(element))) childrenOf(element).forEach(walk);
  };
  walk(document.documentElement);
}

/** @param {PageElement} control */
function newPopup(control) {
  const before = shownBefore.get(control);
  if (!before) return [];
  /** @type {PageElement[]} */
  const roots = [];
  walkShown((element) => {
    const isNew = !before.has(element) && !contains(element, control);
    if (isNew && (textOf(element) || subtree(element).some(isTypable))) roots.push(element);
    return !isNew;
  });
  const face = faceOf(control);
  /** @type {Test} */
  const isLayer = (root) => closest(root, LIST) || holdsOptions(root) || subtree(root).some(floats);
  const popups = roots.flatMap((root) => {
    const layer = layerOf(root, control);
    if (layer || isLayer(root)) return layer ?? root;
    // What comes up inside the box of an input is a chip.
    const isChip = control.localName === "input" && contains(face, root);
    return sameColumn(boxOf(root), boxOf(face)) && !isChip ? root : [];
  });
  return unclaimed(outermost(popups), control);
}

/** @type {(popup: DOMRect, face: DOMRect) => boolean} */
const hangsFrom = (popup, face) =>
  sameColumn(popup, face) && popup.top <= face.bottom + WIDEST_GAP && popup.bottom >= face.top - WIDEST_GAP;

/** @type {(layer: PageElement, face: PageElement) => boolean} With several lines, which a hint seldom has. */
const isLinedUpUnder = (layer, face) =>
  Math.abs(boxOf(layer).left - boxOf(face).left) <= SLACK &&
  Math.abs(boxOf(layer).top - boxOf(face).bottom) <= SLACK &&
  textOf(layer).split("\n").length > 2;

/** @param {PageElement} control One that an earlier step has opened, known by its place. */
function popupBeside(control) {
  const face = faceOf(control);
  const isOpen = saysOpen(control);
  if (!(isOpen ?? (contains(face, focusedElement()) || control === lastOpened))) return [];
  /** @type {Test} */
  const isBeside = (each) =>
    (floats(each) || each.matches(LIST)) &&
    !contains(each, control) &&
    isShown(each) &&
    textOf(each) &&
    hangsFrom(boxOf(each), boxOf(face));
  const near = unclaimed(outermost(everything().filter(isBeside)), control);
  /** @type {Test} A cell's editor comes up with its list open, and that may have no roles. */
  const isList = (each) => holdsOptions(each) || (control === focusedElement() && isLinedUpUnder(each, face));
  const sure = near.filter((each) => (floats(each) && isList(each)) || monthsIn([each]).length);
  return sure.length || !isOpen ? sure : near.filter((each) => holdsOptions(each) || !contains(face, each));
}

/** @param {PageElement} control The outermost elements of its popup; none if that does not show. */
export function popupOf(control) {
  const declared = declaredPopup(control);
  if (declared.length) return declared;
  const kept = (standing.get(control) ?? []).filter((each) => each.isConnected && isShown(each));
  return kept.length ? kept : newPopup(control);
}

/** @param {PageElement} control A popup that is fading away still shows. */
export const isOpen = (control) => saysOpen(control) !== false && popupOf(control).length > 0;

/** @param {PageElement} control Tells whether it is open already, and notes what shows if it is not. */
export function beginOpening(control) {
  shownBefore.delete(control);
  if (!isOpen(control)) standing.set(control, popupBeside(control));
  lastOpened = control;
  if (isOpen(control)) return true;
  const shown = new WeakSet();
  walkShown((element) => !!shown.add(element));
  // The field that was just typed into may still be fading in, and is no search field of the list.
  for (const each of upFrom(focusedElement())) shown.add(each);
  shownBefore.set(control, shown);
  return false;
}

/** @param {PageElement} control From now on, what comes up is the result of a choice, and no part of the popup. */
export function endOpening(control) {
  standing.set(control, popupOf(control));
  shownBefore.delete(control);
  return true;
}

/** @param {PageElement} control As it was last seen, whether or not it shows now. */
export const knownPopupOf = (control) => standing.get(control) ?? [];

/** @param {PageElement} control An open popup that takes its own room on the page is in nobody's way. */
export const isInTheWay = (control) =>
  isOpen(control) && (!!saysOpen(control) || popupOf(control).some((root) => subtree(root).some(floats)));

/** @param {PageElement} box With no role: it floats with a shadow, and holds only short lines of one kind to be clicked. */
export function isPlainMenu(box) {
  if (styleOf(box).position !== "absolute" || styleOf(box).boxShadow === "none") return false;
  const [first, ...others] = childrenOf(box).filter(isShown);
  if (
    !first ||
    ![first, ...others].every((each) => each.localName === first.localName && boxOf(each).height < TALLEST_ENTRY)
  )
    return false;
  const isStacked = others.length > 0 && !sameLine(boxOf(first), boxOf(others[0]));
  return first.localName === "li"
    ? isStacked || !others.length
    : isStacked && [first, ...others].every((each) => subtree(each).some(isUsable));
}

/** @param {PageElement} element Whether it is in a menu or a list that is all there is in a floating layer. */
export function isInOpenList(element) {
  const list = closest(element, "[role=menu], [role=listbox]") ?? closest(element, isPlainMenu);
  const layer = upFrom(list, DEEPEST_SPEAKER).find(floats);
  if (!list || !layer || closest(list, "nav, aside, header")) return false;
  // A sidebar or a bar floats too, but along a whole edge of the window.
  const [{ width, height }, { clientWidth, clientHeight }] = [boxOf(layer), document.documentElement];
  return Math.max(width / clientWidth, height / clientHeight) < LARGEST_LIST && textOf(layer) === textOf(list);
}
