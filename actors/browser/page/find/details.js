// What a check may ask of one element beyond its text and its state.

import { boxOf, centreOf, overflowsDown, scrolls, topmostAt } from "../dom/boxes.js";
import { addressOf, isEnabled } from "../dom/flags.js";
import { messageRole } from "../dom/messages.js";
import { nameOf } from "../dom/names.js";
import { isClippedOut, meets } from "../dom/paint/clipping.js";
import { elementAt, rootsAt } from "../dom/references.js";
import { hasRole } from "../dom/roles.js";
import { textOf, textWithout } from "../dom/text.js";
import { childrenOf, closest, contains, isTag, subtree } from "../dom/tree.js";
import { asSeen, isVisible } from "../dom/visibility.js";
import { OPTION, popupOf } from "../widgets/popups.js";
import { inReadingOrder, isRearranged } from "./layout/order.js";

/** @type {(asked: [reference: string, name: string]) => string[] | null} Empty if it has no such attribute. */
export function attributeOf([reference, name]) {
  const element = elementAt(reference);
  return element && (element.hasAttribute(name) ? [element.getAttribute(name) ?? ""] : []);
}

/** @type {(link: PageElement) => PageElement | null} A card's own link may be stretched over the others in it. */
function stretchedOver(link) {
  const box = boxOf(link);
  const other = closest(topmostAt(centreOf(box)), "a[href]");
  return other && !contains(other, link) && !contains(link, other) && !meets(boxOf(other), box) ? other : null;
}

/** @param {PageElement} element The address of the link that it is, lies in, or alone holds; and that of its document. */
export function linkOf(element) {
  /** @type {Test} */
  const isLink = (each) => each.matches("a[href], area[href]");
  const inside = subtree(element).filter((each) => isLink(each) && isVisible(each));
  const link = closest(element, isLink) ?? (inside.length === 1 ? inside[0] : null);
  return link && [addressOf(stretchedOver(link) ?? link), link.baseURI];
}

/** @param {HTMLOptionElement} option */
const isLeftOutOfList = (option) =>
  [option, option.closest("optgroup")].some((each) => each && getComputedStyle(each).display === "none");

/** @param {Iterable<HTMLOptionElement>} options */
const labelsOf = (options) =>
  [...options].filter((each) => !each.matches(":disabled, [hidden]")).map((each) => each.label || each.value);

/** @type {(control: PageElement) => Offer | null} Null if its options do not show. */
export function offerOf(control) {
  if (isTag(control, "select"))
    return { options: labelsOf([...control.options].filter((each) => !isLeftOutOfList(each))), may_be_more: false };
  if (isTag(control, "input") && control.list) return { options: labelsOf(control.list.options), may_be_more: false };
  /** @type {Test} */
  const isOption = (each) => each.matches(OPTION) || hasRole("radio", "checkbox", "tab")(each);
  const popup = popupOf(control);
  const parts = (popup.length ? popup : [control]).flatMap(subtree);
  const options = parts.filter((each) => each !== control && isOption(each) && isVisible(each));
  if (!options.length) return null;
  const reachable = options.filter((each) => !isClippedOut(asSeen(each)));
  const mayBeMore = reachable.length < options.length || parts.some((each) => overflowsDown(each) && scrolls(each));
  return { options: reachable.filter(isEnabled).map(nameOf), may_be_more: mayBeMore };
}

/** @type {(element: PageElement, isLeftOut: Test) => string[]} */
function linesIn(element, isLeftOut) {
  /** @type {Test} */
  const isShuffled = (each) => isRearranged(each, childrenOf(each));
  if (!textOf(element) || isLeftOut(element)) return [];
  if (!subtree(element).some(isShuffled)) return textWithout(element, isLeftOut).split("\n");
  return inReadingOrder(childrenOf(element).map((child) => ({ element: child }))).flatMap((each) =>
    linesIn(each.element, isLeftOut),
  );
}

const isEntry = hasRole("item", "row");

/** @param {PageElement} element "Lamp moved to the top" may stand over a list in which it has not moved. */
const isMessageBesideEntries = (element) =>
  !!messageRole(element) && !closest(element, isEntry) && !subtree(element).some(isEntry);

/** @type {(reference: string) => string[][] | null} As they are drawn: those outside menus and sidebars, and all. */
export function linesInOrder(reference) {
  const roots = rootsAt(reference);
  if (!roots) return null;
  /** @type {Test} */
  const isMessage = roots.flatMap(subtree).some(isEntry) ? isMessageBesideEntries : () => false;
  /** @type {Test} */
  const isAside = (each) => isMessage(each) || each.matches("nav, aside, [role=navigation], [role=complementary]");
  return [isAside, isMessage].map((isLeftOut) => roots.flatMap((root) => linesIn(root, isLeftOut)));
}
