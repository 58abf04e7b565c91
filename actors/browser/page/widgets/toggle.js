// Anything that says whether it is checked: natively, by ARIA, by its classes or by its shape.

import { changedClassesOf, isClassed } from "../dom/classes.js";
import { ariaFlag, classFlag, peersOf } from "../dom/flags.js";
import { iconPartsOf, iconWords } from "../dom/paint/icons.js";
import { hasControlRole, hasToggleRole, isNative, isUsable } from "../dom/roles.js";
import { hasLetterOrDigit, textOf } from "../dom/text.js";
import { attribute, childrenOf, closest, isTag, subtree } from "../dom/tree.js";
import { isShown } from "../dom/visibility.js";
import { CHECKED_CLASS, CLASS, EMPTY_BOX_ICON, NOT_CHECKED_CLASS, ON_CLASS, TICKED_BOX_ICON } from "../hints.js";
import { shapeFlag } from "./paint/shapes.js";
import { hasLostItsTick, isUnpainted, partsOf } from "./paint/painted-box.js";
import { isOutshoneByRival } from "./paint/radios.js";

/** @import { Flag } from "../dom/flags.js" */

/** @type {(names: string[], marks: RegExp) => string[]} One with a colon only holds under some condition. */
const marksAmong = (names, marks) =>
  names.filter((name) => marks.test(name) && !NOT_CHECKED_CLASS.test(name) && !name.includes(":"));

/** @type {(part: PageElement, marks: RegExp, said: boolean) => boolean} */
function hasMovedAgainst(part, marks, said) {
  const changed = marksAmong(changedClassesOf(part), marks);
  const held = changed.filter((name) => part.classList.contains(name));
  return changed.length > 0 && held.length > 0 !== said;
}

/** @type {(element: PageElement, said: boolean) => boolean} Whether a class says the opposite of its state. */
function isAtOdds(element, said) {
  // On a button, a menu item or a wrapper, "active" may only mean that the pointer or the focus is on it.
  if (!hasToggleRole(element)) return hasMovedAgainst(element, ON_CLASS, said);
  if (!said && marksAmong([...element.classList], ON_CLASS).length) return true;
  const marked = partsOf(element).filter((part) => marksAmong(changedClassesOf(part), ON_CLASS).length);
  // A switch may mark each of its two captions in turn.
  const partsDisagree = marked.length > 0 && marked.every((part) => hasMovedAgainst(part, ON_CLASS, said));
  return partsDisagree || (!isNative(element) && hasMovedAgainst(element, CHECKED_CLASS, said));
}

/** @type {(input: HTMLInputElement, said: Flag) => Flag} */
function nativeFlag(input, said) {
  if (input.indeterminate || said?.basis === "mixed") return { value: input.checked, basis: "mixed" };
  if (isUnpainted(input) || (input.checked && (isOutshoneByRival(input) || hasLostItsTick(input))))
    return { value: !input.checked, basis: "conflict" };
  if (!isShown(input) && isAtOdds(input, input.checked)) return { value: input.checked, basis: "conflict" };
  return said && said.value !== input.checked ? { ...said, basis: "conflict" } : { value: input.checked };
}

/** @type {WeakMap<PageElement, Set<boolean>>} */
const drawnStates = new WeakMap();

/** @type {(item: PageElement) => Flag} By a picture of a box in it, which proves a state once it has shown both. */
function drawnFlag(item) {
  const icons = iconPartsOf(item).filter((part) => part.matches("svg, i"));
  const names = icons.flatMap((icon) => [...iconWords(icon), icon.textContent.trim()]);
  const [isTicked, isEmpty] = [TICKED_BOX_ICON, EMPTY_BOX_ICON].map((box) => names.some((name) => box.test(name)));
  if (isTicked === isEmpty || item.querySelector("input, [aria-checked]")) return null;
  const states = (drawnStates.get(item) ?? new Set()).add(!!isTicked);
  drawnStates.set(item, states);
  return { value: !!isTicked, basis: states.size > 1 ? "change" : "guess" };
}

/** @type {(element: PageElement) => Flag} */
export function checkedFlag(element) {
  const said = ariaFlag(element, "aria-checked", "aria-pressed");
  if (isTag(element, "input") && element.matches("[type=checkbox], [type=radio]")) {
    return nativeFlag(element, said);
  }
  if (said && (isAtOdds(element, said.value) || isUnpainted(element))) return { ...said, basis: "conflict" };
  if (!said && element.matches("[role=menuitem], li")) return drawnFlag(element) ?? byClass(element);
  return said ?? optionFlag(element) ?? byClass(element) ?? treeFlag(element) ?? shapeFlag(element);
}

/** @type {(option: PageElement) => Flag} By the checkbox in it, which must agree with what it says itself. */
function optionFlag(option) {
  const box = option.matches("[role=option]") ? option.querySelector("input[type=checkbox]") : null;
  const said = ariaFlag(option, "aria-selected");
  return box && isTag(box, "input") && said?.value === box.checked ? said : null;
}

/** @type {(node: PageElement) => Flag} A tree that draws a checkbox on its nodes may call those that are ticked selected. */
const treeFlag = (node) =>
  node.matches("[role=treeitem]") &&
  childrenOf(node).some((part) => !part.matches("input") && isClassed(part, "checkbox") && isShown(part))
    ? ariaFlag(node, "aria-selected")
    : null;

/** @type {(element: PageElement) => Flag} */
function byClass(element) {
  if (isNative(element) || !isClassed(element, CLASS.toggle)) return null;
  const state = attribute(element, "data-state");
  if (/^(checked|on|unchecked|off)$/.test(state)) return { value: /^(checked|on)$/.test(state), basis: "aria" };
  const peers = peersOf(element).filter((peer) => isClassed(peer, CLASS.toggle));
  return classFlag(element, CHECKED_CLASS, peers);
}

/** @param {PageElement} element Null for what does not say. */
export const toggleState = (element) => checkedFlag(element)?.value ?? null;

/** @param {PageElement} element A wordless box or track with no role of a toggle, and with no input behind it. */
export const isPaintedToggle = (element) =>
  !hasToggleRole(element) &&
  !element.hasAttribute("aria-pressed") &&
  !element.hasAttribute("aria-expanded") &&
  toggleState(element) !== null &&
  isUsable(element) &&
  isShown(element) &&
  !hasLetterOrDigit(textOf(element)) &&
  !subtree(element).slice(1).some(hasControlRole) &&
  !closest(element, (each) => hasToggleRole(each) || each.control);

/** @type {WidgetKind} */
export const toggle = {
  recognises: (element) => toggleState(element) !== null,
  checked: toggleState,
};
