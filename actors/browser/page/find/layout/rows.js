// Rows, items and cards, which need no ARIA role. Together they are called holders.

import { boxOf, isInline, sameLine, styleOf } from "../../dom/boxes.js";
import { isClassed } from "../../dom/classes.js";
import { isPruned } from "../../dom/hidden.js";
import { remembered } from "../../dom/memo.js";
import { isBoxed } from "../../dom/paint/colours.js";
import { hasControlRole, hasRole, isButton, roleOf } from "../../dom/roles.js";
import { textOf, textWithout, wordsOf } from "../../dom/text.js";
import { childrenOf, closest, contains, parentOf, subtree, upFrom } from "../../dom/tree.js";
import { isShown, siblingsOf } from "../../dom/visibility.js";
import { CLASS } from "../../hints.js";
import { LOADING, NOTHING_HERE } from "../../words.js";
import { bandAround, hasEqualCells } from "./bands.js";
import { declaredCellsOf } from "./tables.js";
import { partsOfRow } from "./twins.js";

/** A box with controls is preferred to a plain one inside it while it is less than this many times as tall. */
const MOST_GROWTH = 3;
export const isTableRow = hasRole("row");
export const isListed = hasRole("row", "item", "card", "option");
const isContainer = hasRole("table", "list", "dialog", "form");

/** @param {PageElement} element */
export const shapeOf = (element) => `${element.localName}.${element.classList[0] ?? ""}`;

/** The element and those of its siblings that are built as it is. */
export const lookAlikes = remembered((element) => {
  const parent = parentOf(element);
  if (!parent) return [];
  /** @param {PageElement} each */
  const firstTag = (each) => childrenOf(each)[0]?.localName;
  const [shape, tag] = [shapeOf(element), firstTag(element)];
  return childrenOf(parent).filter((other) => shapeOf(other) === shape && firstTag(other) === tag && !isPruned(other));
});

/** @param {PageElement} element */
export const isRepeated = (element) => lookAlikes(element).length > 1;

/** @param {PageElement} element */
export const hasControls = (element) =>
  subtree(element).some((each) => each !== element && (hasControlRole(each) || each.onclick));

/** @param {PageElement} element */
const isRepeatedWithControls = (element) => isRepeated(element) && hasControls(element);

/** @param {PageElement} element */
const isPartOfLine = (element) =>
  (isInline(element) && styleOf(element).display !== "inline-block") || roleOf(element) === "cell";

/** @type {(element: PageElement, hit: PageElement) => boolean} */
const holdsMoreThan = (element, hit) => textOf(element) !== textOf(hit) || hasControls(element);

/** @type {(element: PageElement, hit: PageElement, role: Role) => boolean} */
const isClassedAsHolder = (element, hit, role) =>
  isClassed(element, role === "card" ? CLASS.card : CLASS.holder) &&
  (holdsMoreThan(element, hit) || isRepeated(element));

/**
 * Look-alikes side by side with no controls are the columns of one row. Those in a card are that card's parts.
 * @type {(element: PageElement, role: Role) => boolean}
 */
function isOneOfSeveral(element, role) {
  const peers = lookAlikes(element).filter((other) => other !== element);
  if (!peers.length) return false;
  /** @type {Test} */
  const isCard = (each) => roleOf(each) === "card" || isClassed(each, CLASS.card);
  if (role === "card" && closest(parentOf(element), isCard)) return false;
  return hasControls(element) || peers.some(hasControls) || !sameLine(boxOf(element), boxOf(peers[0]));
}

/** @param {PageElement} element A box that is drawn as one, with words of its own beside any controls. */
export const isTile = (element) =>
  isBoxed(styleOf(element)) && !isButton(element) && !!textWithout(element, hasControlRole);

/** @type {(element: PageElement, role: Role) => boolean} A box is a card among cards, though it holds only its title. */
function standsBesideCard(element, role) {
  if (role !== "card" || !isTile(element) || closest(element, (each) => isListed(each) || isClassed(each, CLASS.card)))
    return false;
  /** @type {Test} */
  const isFullerTwin = (other) => shapeOf(other) === shapeOf(element) && isTile(other) && textOf(other).includes("\n");
  return childrenOf(parentOf(element) ?? element).some(
    (other) => other !== element && isFullerTwin(other) && sameLine(boxOf(other), boxOf(element)),
  );
}

/** @param {PageElement} plain Whether it is a tile, and another that stands apart from it has controls of its own. */
const adjoinsTile = (plain) =>
  isTile(plain) &&
  childrenOf(parentOf(plain) ?? plain).some(
    (other) =>
      isTile(other) &&
      hasControls(other) &&
      styleOf(other).padding === styleOf(plain).padding &&
      (boxOf(other).left > boxOf(plain).right || boxOf(other).right < boxOf(plain).left),
  );

/** @type {(element: PageElement, plain: PageElement | null) => boolean} Whether it adds the controls of a plain box. */
const improvesOn = (element, plain) =>
  !plain ||
  (!hasControls(plain) &&
    hasControls(element) &&
    !adjoinsTile(plain) &&
    boxOf(element).height < MOST_GROWTH * boxOf(plain).height &&
    !subtree(element).some(isRepeatedWithControls));

/** @type {(element: PageElement, hit: PageElement) => boolean} */
const listsRowsAround = (element, hit) =>
  childrenOf(element).some((child) => contains(child, hit) && isRepeatedWithControls(child));

/** @type {(element: PageElement, hit: PageElement, role: Role) => boolean} */
const isPlainlyHolder = (element, hit, role) =>
  isClassedAsHolder(element, hit, role) || standsBesideCard(element, role);

/** @type {(element: PageElement) => boolean} */
const endsSearch = (element) => isContainer(element) || element.localName === "main";

/** @type {(end: PageElement, plain: PageElement | null) => boolean} Each of several cards may be a form of its own. */
const isWholeHolder = (end, plain) =>
  roleOf(end) === "form" && (!plain || (!hasControls(plain) && isRepeated(end) && isTile(end)));

/**
 * Climbs from a text to what holds it. It never grows past something that repeats, or it would take in the neighbours.
 * @type {(hit: PageElement, role: Role) => PageElement | null}
 */
function nearestHolder(hit, role) {
  /** @type {PageElement | null} The best box so far, of those that nothing marks as a holder. */
  let plain = null;
  for (const element of upFrom(hit)) {
    if (isListed(element)) return element;
    if (endsSearch(element)) return isWholeHolder(element, plain) ? element : plain;
    if (isPartOfLine(element)) continue;
    if (isPlainlyHolder(element, hit, role)) return element;
    if (!holdsMoreThan(element, hit)) continue;
    if (isOneOfSeveral(element, role)) return plain && listsRowsAround(element, hit) ? plain : element;
    if (improvesOn(element, plain)) plain = element;
    if (element.localName === "section") break;
  }
  return plain;
}

/** @param {PageElement} item It is a box of its own, unlike one of a list's ruled lines. */
function isRounded(item) {
  const style = styleOf(item);
  return isBoxed(style) && parseFloat(style.borderTopLeftRadius) > 0 && parseFloat(style.borderBottomLeftRadius) > 0;
}

/** @type {(hit: PageElement, role: Role) => PageElement | null} The row, item or card that a text belongs to. */
export function holderOf(hit, role) {
  const row = role === "row" ? closest(hit, isTableRow) : null;
  if (row) return row;
  const holder = nearestHolder(hit, role);
  // A card may hold a list of its own.
  if (role === "card" && holder && roleOf(holder) === "item" && !isRounded(holder))
    return closest(holder, isOneOfTiles) ?? holder;
  return role === "row" && holder && !isListed(holder) ? widened(holder, hit) : holder;
}

/** @type {(holder: PageElement, hit: PageElement) => PageElement} What looked like a row may be one cell of it. */
function widened(holder, hit) {
  const band = bandAround(hit);
  if (!band || !contains(band, holder)) return holder;
  const isBareName = textOf(holder) === textOf(hit) && !subtree(holder).some((each) => isButton(each) && isShown(each));
  return isBareName || !hasEqualCells(band) ? band : holder;
}

/** @param {PageElement} hit A row is called by its first words, sooner than by the manager or owner that it names. */
export function isInLaterCell(hit) {
  const cell = closest(hit, "td");
  return !!cell && siblingsOf(cell, -1).some((each) => /\p{L}{3}/u.test(wordsOf(each)));
}

/** @param {PageElement} element */
export const isHeaderCell = (element) => element.matches("th, [role=columnheader]");

/** @type {(item: PageElement, words: string) => boolean} It says that there is nothing for these words. */
export const onlyEchoes = (item, words) =>
  isListed(item) && NOTHING_HERE.test(textOf(item).toLowerCase().replace(words.toLowerCase(), "…"));

/** @param {PageElement} row The only one of its table, with a sentence in one cell and nothing in the others. */
function isLoneRemark(row) {
  const cells = isTableRow(row) && !row.previousElementSibling && !row.nextElementSibling ? declaredCellsOf(row) : [];
  const [filled, other] = cells.filter((cell) => textOf(cell) || cell.firstElementChild);
  return cells.length > 2 && !!filled && !other && /^(\p{L}+ ){2}/u.test(textOf(filled)) && !hasControls(filled);
}

/** @param {PageElement} item */
const isLoneAndMuted = (item) =>
  !item.previousElementSibling && !item.nextElementSibling && !item.firstElementChild && isClassed(item, "muted");

/** @param {PageElement} holder Grey bars, or a spinner, in the place of what has not come. */
export function isPlaceholderRow(holder) {
  /** @type {Test} */
  const saysSo = (each) => (isClassed(each, CLASS.skeleton) && !textOf(each)) || each.matches("[aria-busy=true]");
  if (closest(holder, saysSo) || isLoneRemark(holder) || isLoneAndMuted(holder)) return true;
  if (textOf(holder)) return isLoadingNote(textOf(holder));
  /** @type {Test} */
  const isContent = (each) =>
    hasControlRole(each) ||
    each.matches("img, canvas, video, iframe") ||
    styleOf(each).backgroundImage.includes("url(");
  return !subtree(holder).some(isContent);
}

/** @param {string} text */
const isLoadingNote = (text) => text.split("\n").every((line) => LOADING.test(line));

/** @type {(holder: PageElement) => boolean} Whether its table or list says that it has more rows than it draws. */
export function hasUndrawnPeers(holder) {
  const table = closest(holder, hasRole("table"));
  const size = Number(holder.getAttribute("aria-setsize") ?? table?.getAttribute("aria-rowcount") ?? 0);
  if (!size) return false;
  const drawn = holder.hasAttribute("aria-setsize") || !table ? lookAlikes(holder).length : rowsDrawnIn(table);
  return size < 0 || size > drawn;
}

const rowsDrawnIn = remembered(
  (table) =>
    new Set(
      subtree(table)
        .filter(isTableRow)
        .map((row) => partsOfRow(row)[0]),
    ).size,
);

/** @param {PageElement[]} elements */
export function outermost(elements) {
  const all = new Set(elements);
  return elements.filter((element) => !closest(parentOf(element), (each) => all.has(each)));
}

/** @param {PageElement} element A drawn box of several lines, among others like it. */
export const isOneOfTiles = (element) => isTile(element) && textOf(element).includes("\n") && isRepeated(element);
