// The states that any kind of control may have, and how each is known.

import {
  CLASS,
  DISABLED_CLASS,
  INVALID_CLASS,
  LOOKS_DISABLED_CLASS,
  PAINT_CLASS,
  PASSING_CLASS,
  SELECTED_CLASS,
} from "../hints.js";
import { styleOf } from "./boxes.js";
import { changedClassesOf, hasChangedClass, isClassed } from "./classes.js";
import { isSaidInRed, messageRole } from "./messages.js";
import { coloursIn, isRed, isSolid } from "./paint/colours.js";
import { hasControlRole, holdsValue, isNative, isTypable, looksClickable } from "./roles.js";
import { textOf } from "./text.js";
import {
  attribute,
  byIdNear,
  childrenOf,
  closest,
  declared,
  isTag,
  parentOf,
  queryAll,
  subtree,
  upFrom,
} from "./tree.js";
import { labelsOf } from "./visibility.js";

/** @typedef {{value: boolean, basis?: Basis} | null} Flag With no basis it is native. Null if nothing tells. */

const DEEPEST_FIELD_BOX = 2;

/** @type {(element: PageElement, ...names: string[]) => Flag} By the first of the attributes that it has. */
export function ariaFlag(element, ...names) {
  const said = names.map((name) => declared(element, name)).find((value) => value !== null && value !== "undefined");
  if (typeof said !== "string") return null;
  return { value: !/^(false|mixed|)$/i.test(said), basis: said === "mixed" ? "mixed" : "aria" };
}

/**
 * A class proves a state only if it was seen to change, or if one of the element's kind differs in it.
 * @type {(element: PageElement, marks: RegExp, peers: PageElement[]) => NonNullable<Flag>}
 */
export function classFlag(element, marks, peers) {
  /** @param {PageElement} each */
  const isMarked = (each) => marks.test(attribute(each, "class"));
  const value = isMarked(element);
  const isProven = hasChangedClass(element, marks) || peers.some((peer) => isMarked(peer) !== value);
  return { value, basis: isProven ? "change" : "guess" };
}

/** @param {PageElement} element Its siblings of the same tag, and those that stand as it does in a box like its own. */
export function peersOf(element) {
  const parent = parentOf(element);
  const outer = parentOf(parent);
  if (!parent || !outer) return [];
  /** @param {PageElement} box A state adds a class to one of a kind, so the fewer classes are all among the more. */
  const isLikeParent = (box) => {
    const [fewer, more] = [box.classList, parent.classList].sort((a, b) => a.length - b.length);
    return box.localName === parent.localName && [...fewer].every((name) => more.contains(name));
  };
  return childrenOf(outer)
    .filter(isLikeParent)
    .flatMap(childrenOf)
    .filter((each) => each.localName === element.localName);
}

/** @param {PageElement} element A link or a button is often marked through the list item around it. */
const withItem = (element) =>
  element.parentElement?.localName === "li" ? [element, element.parentElement] : [element];

/** @param {PageElement} tab */
function hasHiddenPanel(tab) {
  const panel = tab.matches("[role=tab]") ? byIdNear(tab, attribute(tab, "aria-controls")) : null;
  return !!panel && !panel.checkVisibility() && styleOf(panel).display === "none";
}

/** @param {PageElement} element */
const looksSelected = (element) => withItem(element).some((each) => SELECTED_CLASS.test(attribute(each, "class")));

/** @param {PageElement} element Another is drawn as the chosen one. Among options, "active" is only the highlight. */
const isOutshone = (element) =>
  element.matches("[role=tab], a") && !looksSelected(element) && peersOf(element).filter(looksSelected).length === 1;

/** @param {PageElement} element A class that only came and went with a press says less than `aria-pressed`. */
const speaksByPressed = (element) =>
  element.hasAttribute("aria-pressed") &&
  !peersOf(element).some((peer) => SELECTED_CLASS.test(attribute(peer, "class")));

/** @param {PageElement} element A row whose first cell has the box that selects it, and that is not ticked. */
const isUnticked = (element) =>
  element.localName === "tr" && !!element.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");

/** @type {(element: PageElement) => Flag} */
export function selectedFlag(element) {
  const flag = claimedSelection(element);
  return flag?.basis === "change" && flag.value && isUnticked(element) ? { value: true, basis: "conflict" } : flag;
}

/** @type {(element: PageElement) => Flag} */
function claimedSelection(element) {
  if (isTag(element, "option")) return { value: element.selected };
  const said = withItem(element).map((each) => ariaFlag(each, "aria-selected", "aria-current"));
  if (said[0]?.value && (hasHiddenPanel(element) || isOutshone(element))) return { value: true, basis: "conflict" };
  if (said.some(Boolean)) return said.find((flag) => flag?.value) ?? said.find(Boolean) ?? null;
  const flags = withItem(element).map((each) => classFlag(each, SELECTED_CLASS, peersOf(each)));
  const told = flags.find((flag) => flag.value) ?? flags.find((flag) => flag.basis === "change");
  if (told && (told.value || !speaksByPressed(element))) return told;
  // The lack of a mark means "not selected" only if a neighbour has one.
  if (peersOf(element).some((peer) => peer.hasAttribute("aria-current"))) return { value: false, basis: "aria" };
  return paintFlag(element);
}

/** @type {(one: PageElement, peers: PageElement[]) => boolean} With a solid colour, while the others share another. */
function isOnlyOneFilled(one, peers) {
  const others = peers.filter((peer) => peer !== one).map((peer) => styleOf(peer).backgroundColor);
  const own = styleOf(one).backgroundColor;
  return coloursIn(own).every(isSolid) && new Set(others).size === 1 && own !== others[0];
}

/** @type {(element: PageElement) => Flag} By a paint that one of its kind was seen to take over from another. */
function paintFlag(element) {
  const peers = hasControlRole(element) || looksClickable(element) ? peersOf(element) : [];
  // Of two, it might as well be the paint of the one that is not chosen.
  if (peers.length <= 2 || !peers.some((peer) => changedClassesOf(peer).length)) return null;
  /** @type {(holder: PageElement, name: string) => boolean} */
  const tookOver = (holder, name) =>
    (PAINT_CLASS.test(name) || (!PASSING_CLASS.test(name) && isOnlyOneFilled(holder, peers))) &&
    peers.every((peer) => peer.classList.contains(name) === (peer === holder)) &&
    peers.some((peer) => peer !== holder && changedClassesOf(peer).includes(name));
  const [chosen, other] = peers.filter((peer) => changedClassesOf(peer).some((name) => tookOver(peer, name)));
  return chosen && !other && isEnabled(chosen) ? { value: chosen === element, basis: "change" } : null;
}

/** @param {PageElement} element */
export const selectedOf = (element) => selectedFlag(element)?.value ?? null;

/** @param {PageElement} element */
export const isEnabled = (element) =>
  !element.matches(":disabled") &&
  !closest(element, "[aria-disabled=true]") &&
  !DISABLED_CLASS.test(attribute(element, "class"));

/** @param {PageElement} element A dialog may take the pointer from the whole page, and that disables nothing. */
const shunsPointer = (element) =>
  !isNative(element) &&
  styleOf(element).pointerEvents === "none" &&
  styleOf(parentOf(element) ?? element).pointerEvents !== "none";

/** @param {PageElement} element A wrapper may grey it out and keep the pointer off. */
const isGreyedOut = (element) =>
  styleOf(element).pointerEvents === "none" &&
  !!closest(element, (each) => styleOf(each).pointerEvents === "none" && parseFloat(styleOf(each).opacity) % 1 > 0);

/** @param {PageElement} element These disable nothing by themselves, but are how many pages mean to. */
const hintsAtDisabled = (element) =>
  !!closest(element, "[inert]") ||
  element.matches("[disabled]:not([disabled=false]), [data-disabled]:not([data-disabled=false])") ||
  LOOKS_DISABLED_CLASS.test(attribute(element, "class")) ||
  shunsPointer(element) ||
  isGreyedOut(element);

/** @type {(element: PageElement) => NonNullable<Flag>} */
export function enabledFlag(element) {
  if (element.matches(":disabled")) return { value: false };
  if (closest(element, "[aria-disabled=true]")) return { value: false, basis: "aria" };
  const marked = withItem(element).find((each) => DISABLED_CLASS.test(attribute(each, "class")));
  // The current tab is often given the class too, and is drawn as chosen and not as disabled.
  if (marked && SELECTED_CLASS.test(attribute(marked, "class"))) return { value: false, basis: "guess" };
  if (marked) return { value: false, basis: classFlag(marked, DISABLED_CLASS, peersOf(marked)).basis };
  if (hintsAtDisabled(element)) return { value: true, basis: "guess" };
  const isControl = hasControlRole(element) || looksClickable(element) || isFocusable(element);
  return isControl || element.matches(":enabled") ? { value: true } : { value: true, basis: "none" };
}

/** @param {PageElement} element */
export function invalidOf(element) {
  if (!holdsValue(element) && !element.hasAttribute("aria-invalid")) return null;
  return (
    !!ariaFlag(element, "aria-invalid")?.value || element.matches(":user-invalid") || isClassed(element, CLASS.invalid)
  );
}

/** @param {PageElement} field */
const isRingedInRed = (field) => coloursIn(styleOf(field).borderBottomColor).some(isRed);

/** @param {PageElement} field Its form turns the browser's check off, and shows no error of its own. */
const isLetThrough = (field) =>
  !!field.form?.noValidate &&
  !isRingedInRed(field) &&
  !subtree(field.form).some((each) => textOf(each) && (messageRole(each) === "alert" || isSaidInRed(each)));

/** @type {(element: PageElement) => Flag} */
export function invalidFlag(element) {
  const said = ariaFlag(element, "aria-invalid");
  if (!holdsValue(element) || said?.value) return said;
  if (element.matches(":user-invalid") && !isLetThrough(element))
    return said ? { value: false, basis: "conflict" } : { value: true };
  const ownBoxes = upFrom(element, DEEPEST_FIELD_BOX + 1).filter((box) => subtree(box).filter(holdsValue).length === 1);
  const marked = ownBoxes.find((box) => INVALID_CLASS.test(attribute(box, "class")));
  if (marked) {
    const peers = marked === element && element.form ? queryAll(element.form, element.localName) : peersOf(marked);
    return said ? { value: false, basis: "conflict" } : classFlag(marked, INVALID_CLASS, peers);
  }
  // A required field that nobody has come to yet shows no error.
  const breaksRule = element.matches(":invalid") && !!element.value;
  return breaksRule || isRingedInRed(element) ? { value: false, basis: "guess" } : (said ?? { value: false });
}

/** @type {(element: PageElement) => Flag} */
export function requiredFlag(element) {
  if (element.matches(":required")) return { value: true };
  const said = ariaFlag(element, "aria-required");
  if (said || !holdsValue(element)) return said;
  const isStarred = labelsOf(element).some((label) => /\*|required/i.test(`${label.textContent} ${label.className}`));
  return isStarred ? { value: true, basis: "guess" } : { value: false };
}

/** @type {(element: PageElement) => Flag} */
export function readOnlyFlag(element) {
  if (isTypable(element) && element.readOnly) return { value: true };
  const said = ariaFlag(element, "aria-readonly");
  if (said?.value && element.matches(":read-write")) return { value: true, basis: "conflict" };
  return said ?? (holdsValue(element) ? { value: false } : null);
}

/** @param {PageElement} element */
export const isFocusable = (element) => (element.tabIndex ?? -1) >= 0;

/** @param {PageElement} link In a drawing, its `href` is an object and no text. */
export const addressOf = (link) =>
  typeof link.href === "string" ? link.href : (URL.parse(attribute(link, "href"), link.baseURI)?.href ?? "");

/** @param {string} address A router takes these for one place, whether or not they end in a slash. */
const placeOf = (address) => address.replace(/#!?\/?$/, "").replace(/\/(?=$|[?#])/g, "");

/** @param {PageElement} element A link to "#", or one that a script sends as a form, stands in for a button. */
export function leadsHere(element) {
  if (!isTag(element, "a") || !/^(?!#!?$)./.test(attribute(element, "href"))) return false;
  const doesMore = element.matches(
    "[role=button], [onclick], [download], [data-method], [data-turbo-method], [aria-expanded]",
  );
  return !doesMore && placeOf(addressOf(element)) === placeOf(location.href);
}
