// Things that open and close in place: a tree's nodes, an accordion's sections, a row with details.
//
// A step names the title, but the state is often told by something else on the title's line, and it may be only the
// arrow that takes the click. So `expandedFlag` reads the state from there, and `expanderOf` says what to click.

import { ARROW_CLASS, ARROW_SIGN } from "../hints.js";
import { boxOf, floats, sameLine, styleOf } from "./boxes.js";
import { classWords } from "./classes.js";
import { ariaRole } from "./composites.js";
import { ariaFlag } from "./flags.js";
import { isPruned } from "./hidden.js";
import { likenessesIn } from "./likeness/likeness.js";
import { remembered } from "./memo.js";
import { hasControlRole, hasRole, holdsValue, isButton, isHeading, looksClickable, roleOf } from "./roles.js";
import { hasLetterOrDigit, textOf } from "./text.js";
import { attribute, byIdNear, childrenOf, closest, contains, hasOwnText, isTag, subtree, upFrom } from "./tree.js";
import { isShown } from "./visibility.js";

/** @import { Flag } from "./flags.js" */

/** How many wrappers may lie between a title and its line. */
const DEEPEST_TITLE = 8;
/** In pixels. */
const LARGEST_ARROW = 48;

const mayBeCollapsed = hasRole("section", "heading", "item", "card", "row");
const isBranchList = hasRole("list", "section");

/** @param {PageElement} element */
export const isTreeNode = (element) => ariaRole(element) === "treeitem";

/** @param {PageElement} element */
const isNode = (element) => isTreeNode(element) || element.matches("li, tr, [role=row], [role=listitem]");

/** @param {PageElement} element */
const isArrowIcon = (element) => ARROW_SIGN.test(textOf(element)) || ARROW_CLASS.test(markupOf(element));

/** @param {PageElement} element */
const isDrawnChevron = (element) => likenessesIn(element).some((name) => /^chevron-(right|down|up)$/.test(name));

/** @param {PageElement} element */
const markupOf = (element) =>
  [
    classWords(element),
    ...["aria-label", "title", "alt", "data-icon", "part"].map((name) => attribute(element, name)),
  ].join(" ");

/** What is drawn of a node, without the nodes below it. */
const ownParts = remembered((node) => subtree(node).filter((each) => closest(each, isNode) === node && isShown(each)));

/** @param {PageElement} node The element with the first words of its own. */
export const titleOfNode = (node) =>
  ownParts(node).find((each) => hasOwnText(each) && hasLetterOrDigit(textOf(each)) && !isArrowIcon(each)) ??
  ownParts(node).find((each) => hasOwnText(each) && hasLetterOrDigit(textOf(each)));

/** @param {PageElement} element A dropdown and a button with a menu say "expanded" of something else. */
const saysState = (element) =>
  element.hasAttribute("aria-expanded") &&
  !holdsValue(element) &&
  !ariaFlag(element, "aria-haspopup")?.value &&
  isShown(element);

/** @param {PageElement} element The node on whose own line it stands. */
function nodeOf(element) {
  const node = closest(element, isNode);
  if (!node || node === element || roleOf(node) === "row") return node;
  const title = titleOfNode(node);
  return title && (contains(element, title) || sameLine(boxOf(title), boxOf(element))) ? node : null;
}

/** @param {PageElement} title The boxes around it that hold no other words: at most an icon or a count stands by it. */
function barsAround(title) {
  /** @param {PageElement} box */
  const lettersOf = (box) => textOf(box).replace(/\P{L}/gu, "");
  const boxes = upFrom(title, DEEPEST_TITLE);
  // It stops at the first with more words, since reading a whole page for each control would be slow.
  const end = boxes.findIndex((box) => lettersOf(box) !== lettersOf(title));
  return end < 0 ? boxes : boxes.slice(0, end);
}

/** @param {PageElement} node A tree may give the role to a node's link alone, and draw the arrow before that. */
function arrowsBefore(node) {
  const before = /** @type {PageElement | null} */ (node.previousElementSibling);
  return isTreeNode(node) && before && !isNode(before) && isShown(before) && isArrowIcon(before) ? [before] : [];
}

/** @param {PageElement} element All that is drawn on its line, and belongs with it. */
function lineAround(element) {
  const node = nodeOf(element);
  const title = node && titleOfNode(node);
  if (node && title)
    return [...arrowsBefore(node), ...ownParts(node)].filter((each) => sameLine(boxOf(each), boxOf(title)));
  const isTitle = hasLetterOrDigit(textOf(element)) && !textOf(element).includes("\n");
  const bar = isTitle ? barsAround(element).at(-1) : null;
  return bar ? subtree(bar).filter((each) => isShown(each) && sameLine(boxOf(each), boxOf(element))) : [];
}

/** @param {PageElement} element A section or a heading is opened by the first control in it. */
function firstControlIn(element) {
  const first = mayBeCollapsed(element) || element.localName === "div" ? subtree(element).find(hasControlRole) : null;
  const isTitle = first && (isHeading(element) || (textOf(first) && textOf(element).startsWith(textOf(first))));
  return isTitle && first.matches("summary, [aria-expanded]") ? first : null;
}

/** @param {PageElement} element A button on a node's line is not the node, unless it bears the title. */
function isOtherButton(element) {
  const node = isButton(element) ? nodeOf(element) : null;
  return isButton(element) && !(node && contains(element, titleOfNode(node)));
}

/** @param {PageElement} element What says whether it is expanded, if anything does. */
function tellerOf(element) {
  if (isTag(element, "details")) return element.querySelector(":scope > summary") ?? element;
  if (element.matches("summary, [aria-expanded]")) return element;
  if (holdsValue(element) || isOtherButton(element)) return null;
  const around = closest(element, (each) => each.matches("summary, [aria-expanded]") || isNode(each));
  if (around?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]") && !isNode(around))
    return around;
  if (around?.hasAttribute("aria-expanded") && nodeOf(element) === around) return around;
  const first = firstControlIn(element);
  if (first) return first;
  const [only, other] = lineAround(element).filter(saysState);
  return other ? null : (only ?? null);
}

/** @param {PageElement} element The list that is nested in its item, whether or not that shows. A menu floats. */
function branchOf(element) {
  const node = nodeOf(element);
  if (!node || roleOf(node) === "row" || holdsValue(element) || isOtherButton(element)) return null;
  /** @type {Test} */
  const isBranch = (each) => isBranchList(each) && !floats(each) && childrenOf(each).some(isNode);
  return subtree(node).find((each) => each !== node && isBranch(each)) ?? null;
}

/** @param {PageElement | null} panel It has words, and no height to show them in. */
const isFlat = (panel) =>
  !!panel?.textContent.trim() && panel.checkVisibility() && !boxOf(panel).height && !textOf(panel);

/** @param {PageElement} title */
const panelAfter = (title) => barsAround(title).find((box) => box.nextElementSibling)?.nextElementSibling ?? null;

/** @param {PageElement} panel */
const isShut = (panel) =>
  isPruned(panel) || isFlat(panel) || (styleOf(panel).visibility !== "visible" && !textOf(panel));

/** @type {(teller: PageElement) => Flag} The panel that a control names may stay hidden, or show in spite of `hidden`. */
function saidBy(teller) {
  const said = ariaFlag(teller, "aria-expanded");
  const panel = said && !holdsValue(teller) ? byIdNear(teller, attribute(teller, "aria-controls")) : null;
  if (said?.value && !panel && isFlat(panelAfter(teller))) return { value: true, basis: "conflict" };
  if (!said || !panel) return said;
  const isAtOdds = said.value ? isShut(panel) : panel.hasAttribute("hidden") && !!textOf(panel);
  return isAtOdds ? { value: said.value, basis: "conflict" } : said;
}

/** @param {HTMLDetailsElement} details */
function hidesItsBody(details) {
  const body = childrenOf(details).filter((each) => each.localName !== "summary" && each.textContent.trim());
  return body.length > 0 && body.every((each) => isPruned(each) || isFlat(each)) && !hasOwnText(details);
}

/** @type {(input: HTMLInputElement) => Flag} An accordion with no script is a see-through input, a title and a panel. */
function flagOfPanelAfter(input) {
  const [first, title, panel, more] = input.parentElement ? childrenOf(input.parentElement) : [];
  if (first !== input || !panel?.textContent.trim() || more || !textOf(title) || input.labels?.length) return null;
  return input.checked === !!textOf(panel) ? { value: input.checked } : { value: input.checked, basis: "conflict" };
}

/** @type {(element: PageElement) => Flag} */
export function expandedFlag(element) {
  const byInput = isTag(element, "input") && styleOf(element).opacity === "0" ? flagOfPanelAfter(element) : null;
  if (byInput) return byInput;
  const teller = tellerOf(element);
  const details = teller?.localName === "summary" ? teller.parentElement : teller;
  if (details && isTag(details, "details"))
    return details.open && hidesItsBody(details) ? { value: true, basis: "conflict" } : { value: details.open };
  if (teller) return saidBy(teller);
  const branch = branchOf(element);
  return branch ? { value: !!textOf(branch) && isShown(branch) } : foldFlag(element);
}

/** @type {WeakSet<PageElement>} */
const seenFolded = new WeakSet();

/** @type {(title: PageElement) => Flag} By the panel after its bar, once that has been seen with no height. */
function foldFlag(title) {
  const bar = closest(title, (each) => isButton(each) || looksClickable(each));
  const row = bar && barsAround(bar).find((box) => box.nextElementSibling);
  const panel = /** @type {PageElement | null} */ (row?.nextElementSibling ?? null);
  if (!row || !panel || !panel.textContent.trim() || floats(panel)) return null;
  if (panel.parentElement?.childElementCount !== 2 && !subtree(row).slice(1).some(isArrowIcon)) return null;
  if (isFlat(panel)) seenFolded.add(panel);
  return seenFolded.has(panel) ? { value: !!textOf(panel), basis: "change" } : null;
}

/** @param {PageElement} element */
function isIconSized(element) {
  const { width, height } = boxOf(element);
  return width > 0 && height > 0 && Math.max(width, height) <= LARGEST_ARROW;
}

/** @param {PageElement} element The arrow on its line: by its looks, or else as the first icon of a node that opens. */
export function arrowOf(element) {
  const line = lineAround(element);
  /** @type {Test} */
  const isToggle = (each) => subtree(each).some(holdsValue) || closest(each, holdsValue);
  const icons = line.filter(
    (each) =>
      isIconSized(each) &&
      (!hasLetterOrDigit(textOf(each)) || isArrowIcon(each)) &&
      styleOf(each).pointerEvents !== "none" &&
      !isToggle(each) &&
      !closest(each, "[aria-haspopup]:not([aria-haspopup=false])"),
  );
  const arrow = icons.find(saysState) ?? icons.find(isArrowIcon) ?? icons.find(isDrawnChevron);
  const node = nodeOf(element);
  const title = node && titleOfNode(node);
  if (arrow || !title || !(node.hasAttribute("aria-expanded") || branchOf(element))) return arrow ?? null;
  /** @type {Test} An empty box that only indents the line is none. */
  const isDrawn = (each) =>
    each.matches("svg, img, i, button") ||
    looksClickable(each) ||
    getComputedStyle(each, "::before").content !== "none";
  return icons.find((each) => boxOf(each).right <= boxOf(title).left + 1 && isDrawn(each)) ?? null;
}

/** @param {PageElement} element What to click, to open or close it. */
export function expanderOf(element) {
  const teller = tellerOf(element);
  if (teller && hasControlRole(teller) && !isNode(teller)) return teller;
  return arrowOf(element) ?? (teller && !isNode(teller) ? teller : element);
}
