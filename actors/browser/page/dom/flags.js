// The states that any kind of control may have. Null means that the element does not say.

import { CLASS, DISABLED_CLASS, SELECTED_CLASS } from "../hints.js";
import { isClassed } from "./classes.js";
import { holdsValue } from "./roles.js";
import { attribute, childrenOf, closest, isTag, parentOf } from "./tree.js";

/** @type {(element: PageElement, ...names: string[]) => boolean | null} By the first of the attributes that it has. */
export function ariaFlag(element, ...names) {
  const said = names.map((name) => element.getAttribute(name)).find((value) => value !== null);
  return said === undefined ? null : !/^(false|mixed|)$/.test(said);
}

/** @param {PageElement} element */
const isClassedSelected = (element) => SELECTED_CLASS.test(attribute(element, "class"));

/** @param {PageElement} element */
export function selectedOf(element) {
  if (isTag(element, "option")) return element.selected;
  const said = ariaFlag(element, "aria-selected", "aria-current");
  if (said !== null) return said;
  const item = element.parentElement?.localName === "li" ? element.parentElement : element;
  if (isClassedSelected(element) || isClassedSelected(item)) return true;
  // The lack of a mark means "not selected" only if a neighbour has one.
  const list = parentOf(item);
  const peers = list ? childrenOf(list).flatMap((peer) => [peer, ...childrenOf(peer)]) : [];
  return peers.some((peer) => isClassedSelected(peer) || peer.hasAttribute("aria-current")) ? false : null;
}

/** @param {PageElement} element */
export const isEnabled = (element) =>
  !element.matches(":disabled") &&
  !closest(element, "[aria-disabled=true]") &&
  !DISABLED_CLASS.test(attribute(element, "class"));

/** @param {PageElement} element */
export function invalidOf(element) {
  if (!holdsValue(element) && !element.hasAttribute("aria-invalid")) return null;
  return ariaFlag(element, "aria-invalid") || element.matches(":user-invalid") || isClassed(element, CLASS.invalid);
}

/** @param {PageElement} element */
export const isFocusable = (element) => (element.tabIndex ?? -1) >= 0;
