// What a person takes a control for, where its markup says something else: a link may be drawn as a button or a tab.

import { CLASS } from "../hints.js";
import { boxOf, isFramed, sameLine, styleOf } from "../dom/boxes.js";
import { isClassed } from "../dom/classes.js";
import { peersOf, selectedOf } from "../dom/flags.js";
import { textOf } from "../dom/text.js";
import { parentOf, upFrom } from "../dom/tree.js";
import { isShown } from "../dom/visibility.js";
import { showsNoWords } from "./aliases.js";

/** The control, its list item, and the strip. */
const DEEPEST_TAB = 3;

/** @param {PageElement} element It is one of a line of its kind, of which one is marked as current. */
function standsAsTab(element) {
  const strip = peersOf(element).filter((each) => isShown(each) && sameLine(boxOf(each), boxOf(element)));
  return strip.length > 1 && strip.filter(selectedOf).length === 1;
}

/** @param {PageElement} element A button that nothing sets off from the words around it, such as a date with a tooltip. */
export function passesForProse(element) {
  const parent = parentOf(element);
  if (!parent || !textOf(element) || element.firstElementChild) return false;
  const [own, around] = [styleOf(element), styleOf(parent)];
  const isSetOff = own.color !== around.color || own.textDecorationLine !== "none";
  return !isSetOff && !isFramed(element) && !isClassed(element, CLASS.button);
}

/** @type {(element: PageElement, role: Role | null) => boolean} */
export function isDrawnAs(element, role) {
  if (role === "button") return isClassed(element, CLASS.button) || (isFramed(element) && !standsAsTab(element));
  if (role === "switch") return upFrom(element, 2).some((each) => isClassed(each, CLASS.switch));
  if (role === "tab")
    return upFrom(element, DEEPEST_TAB).some((each) => isClassed(each, CLASS.tab)) || standsAsTab(element);
  return role === "icon" && showsNoWords(element);
}
