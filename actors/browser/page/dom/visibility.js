// What a person sees of an element: itself, or something that is painted in its place.

import { boxOf, sameColumn, sameLine, styleOf } from "./boxes.js";
import { isPruned } from "./hidden.js";
import { remembered } from "./memo.js";
import { hasRole, holdsValue, isNative, isTypable, roleOf } from "./roles.js";
import { textOf } from "./text.js";
import {
  attribute,
  byIdNear,
  childNodesOf,
  childrenOf,
  closest,
  contains,
  hasOwnText,
  isElement,
  isText,
  parentOf,
  subtree,
  upFrom,
} from "./tree.js";

// In pixels. Pages shrink a native control to a speck, and paint a double of it.
const SPECK = 2;
const SMALLEST_CLICKABLE = 4;
/** How many ancestors of a label are searched for the id that it is `for`. */
const DEEPEST_NAMESAKE = 3;
const DEEPEST_FRAME = 7;

/** @type {(element: PageElement) => boolean} Whether the element itself can be seen. */
export const isShown = remembered((element) => {
  if (isPruned(element) || styleOf(element).visibility !== "visible") return false;
  const box = boxOf(element);
  // A link or a group in a drawing has the box of its parts, and no paint of its own.
  const hasArea = box.width > 0 && box.height > 0 && !element.matches("svg a:not(foreignObject a), svg g");
  return hasArea || !!textOf(element) || childrenOf(element).some(isShown);
});

/** @type {(label: PageElement) => PageElement | null} The one field in its box, if the box has no other label. */
function fieldBeside(label) {
  const [box, fields] = [label.parentElement, "input:not([type=hidden]), select, textarea"];
  const isPair = box?.querySelectorAll(fields).length === 1 && box.querySelectorAll("label").length === 1;
  return isPair ? box.querySelector(fields) : null;
}

/** @param {PageElement} field */
function labelBeside(field) {
  const label = field.parentElement?.querySelector("label");
  return label && fieldBeside(label) === field ? label : null;
}

/** @type {(label: PageElement) => PageElement | null} Where its `for` names a field that stands with another label. */
function neighbourMeantBy(label) {
  const [own, named] = [fieldBeside(label), label.control];
  const isAstray =
    own && named && own !== named && attribute(own, "type") === attribute(named, "type") && labelBeside(named);
  return isAstray && own.checkVisibility() && named.checkVisibility() ? own : null;
}

/** @param {PageElement} label Two forms may use one id. A browser then takes the first, and a person the nearest. */
function controlMeantBy(label) {
  const id = attribute(label, "for");
  if (!id) return label.control;
  const neighbour = neighbourMeantBy(label);
  if (neighbour) return neighbour;
  for (const box of upFrom(parentOf(label), DEEPEST_NAMESAKE)) {
    const namesake = box.querySelector(`[id="${CSS.escape(id)}"]`);
    if (namesake && "labels" in namesake) return namesake;
  }
  return label.control;
}

/** @type {(element: PageElement) => PageElement[]} */
function nativeLabels(element) {
  const first = element.labels && element.id ? byIdNear(element, element.id) : null;
  /** @type {PageElement[]} */
  const labels = [...(element.labels ?? []), ...(first?.labels ?? [])];
  const beside = element.labels && labelBeside(element);
  return [...new Set(beside ? [...labels, beside] : labels)].filter((label) => controlMeantBy(label) === element);
}

export const labelsOf = remembered((element) => {
  const labels = nativeLabels(element);
  const around = closest(parentOf(element), "label");
  // `labels` misses a label around a shadow root, or around a control that is not native.
  if (!labels.length && around && subtree(around).filter(holdsValue).length === 1) labels.push(around);
  return labels;
});

/** @type {(element: PageElement, pixels: number) => boolean} */
const isLargerThan = (element, pixels) => boxOf(element).width > pixels && boxOf(element).height > pixels;

/** What a person sees and clicks in place of a control: itself, or its label or widget if it is hidden. */
export const standIn = remembered((element) => {
  if (element.localName === "option") return isShown(element.closest("select") ?? element) ? element : null;
  if (!isNative(element)) return isShown(element) ? element : labelOfHiddenSwitch(element);
  if (isShown(element) && isLargerThan(element, SPECK)) return element;
  const [parent, frame] = [parentOf(element), frameOfRestingLabel(element)];
  if (frame) return frame;
  if (parent && isShown(parent)) return doubleBeside(element, parent);
  // Nothing can be typed into a field that is not drawn. A label elsewhere points at it by mistake.
  if (element.matches("input, textarea") && isTypable(element) && !element.checkVisibility()) return null;
  return doubleOrLabelOf(element);
});

/** @param {PageElement} control Its parent does not show. A click on a dropdown's label would open nothing. */
function doubleOrLabelOf(control) {
  const [label, double] = [labelsOf(control).find(isShown) ?? null, doubleAroundWrapper(control)];
  return roleOf(control) === "dropdown" ? (double ?? label) : (label ?? double);
}

/** @type {(button: PageElement) => PageElement | null} A button too may be hidden behind the switch that its label paints. */
const labelOfHiddenSwitch = (button) =>
  (button.localName === "button" && holdsValue(button) && button.checkVisibility() && labelsOf(button).find(isShown)) ||
  null;

/** @param {PageElement} field An empty field may be clear until it has the focus, while its label rests in its place. */
function frameOfRestingLabel(field) {
  // A dropdown hides its input behind its choice for good.
  if (roleOf(field) !== "field" || field.value || !field.checkVisibility({ visibilityProperty: true })) return null;
  const frame = upFrom(field, DEEPEST_FRAME).find(textOf);
  if (!frame || !isLargerThan(field, SMALLEST_CLICKABLE) || subtree(frame).filter(holdsValue).length > 1) return null;
  /** @type {Test} */
  const restsInIt = (label) =>
    hasOwnText(label) && isShown(label) && [sameLine, sameColumn].every((is) => is(boxOf(label), boxOf(field)));
  return subtree(frame).some((label) => !contains(label, field) && restsInIt(label)) ? frame : null;
}

/** @param {PageElement} element Whether it can be seen, itself or through a stand-in. */
export const isVisible = (element) => !!standIn(element);

/** @param {PageElement} element */
export const asSeen = (element) => standIn(element) ?? element;

/**
 * An input may be clipped to a speck by a wrapper of its own, inside its painted double.
 * @param {PageElement} control
 */
function doubleAroundWrapper(control) {
  const wrapper = parentOf(control);
  const double = parentOf(wrapper);
  if (!wrapper || !double) return null;
  const isClipped = control.checkVisibility() && boxOf(wrapper).width <= SPECK;
  return isClipped && (!isTypable(control) || roleOf(control) === "dropdown") && isShown(double) ? double : null;
}

/**
 * The stand-in for a hidden native control whose parent shows.
 * @type {(control: PageElement, parent: PageElement) => PageElement | null}
 */
function doubleBeside(control, parent) {
  const isInput = control.localName === "input";
  const widget = isInput ? null : widgetAfter(control);
  if (widget) return widget;
  if (isTypable(control)) return roleOf(control) === "dropdown" && control.checkVisibility() ? parent : null;
  if (takesClicksUnseen(control)) return control;
  if (isTrack(control.nextElementSibling, control)) return control.nextElementSibling;
  return labelsOf(control).find(isShown) ?? (isInput && control.checkVisibility() ? parent : null);
}

/** @param {PageElement} control A select or textarea, which a library may hide and follow with a widget of its own. */
function widgetAfter(control) {
  const next = control.nextElementSibling;
  if (!next || !isShown(next)) return null;
  const isWidget = hasRole("dropdown", "editor");
  return subtree(next).find((each) => isShown(each) && isWidget(each) && !each.matches("select"));
}

/**
 * A switch's own track, with its label elsewhere. A click on that label may leave the input behind the track.
 * @type {(next: PageElement | null, control: PageElement) => boolean}
 */
const isTrack = (next, control) =>
  !!next &&
  roleOf(control) === "switch" &&
  !closest(control, "label") &&
  !roleOf(next) &&
  isShown(next) &&
  styleOf(next).cursor === "pointer";

/** @param {PageElement} control A see-through input that lies over its painted double takes the click itself. */
const takesClicksUnseen = (control) =>
  styleOf(control).opacity === "0" &&
  styleOf(control).pointerEvents !== "none" &&
  control.checkVisibility({ visibilityProperty: true }) &&
  isLargerThan(control, SMALLEST_CLICKABLE) &&
  boxOf(control).right > 0 &&
  !liesBesideDouble(control);

/** @param {PageElement} control A style may have pushed it out of the wordless box that is painted for it. */
function liesBesideDouble(control) {
  const wrapper = parentOf(control);
  if (!wrapper || textOf(wrapper) || !boxOf(wrapper).width || !labelsOf(control).some(isShown)) return false;
  return !sameColumn(boxOf(control), boxOf(wrapper));
}

/**
 * The visible things after (1) or before (-1) an element, among its siblings, nearest first.
 * @type {(element: PageElement, direction: number) => PageNode[]}
 */
export function siblingsOf(element, direction) {
  const parent = parentOf(element);
  const all = parent ? [...childNodesOf(parent)] : [];
  const at = all.indexOf(element);
  const side = direction > 0 ? all.slice(at + 1) : all.slice(0, at).reverse();
  return side
    .filter((each) => isElement(each) || isText(each))
    .filter((each) => (isElement(each) ? !isPruned(each) && each.localName !== "br" : each.data.trim()));
}
