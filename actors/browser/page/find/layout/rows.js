// Rows, items and cards, which need no ARIA role. Together they are called holders.

import { boxOf, isInline, sameLine, styleOf } from "../../dom/boxes.js";
import { isClassed } from "../../dom/classes.js";
import { isPruned } from "../../dom/hidden.js";
import { remembered } from "../../dom/memo.js";
import { isBoxed } from "../../dom/paint/colours.js";
import { hasControlRole, hasRole, isButton, isHeading, isTypable, roleOf } from "../../dom/roles.js";
import { textOf, textWithout, wordsOf } from "../../dom/text.js";
import { childrenOf, closest, contains, hasOwnText, parentOf, subtree, upFrom } from "../../dom/tree.js";
import { isShown, siblingsOf } from "../../dom/visibility.js";
import { CLASS } from "../../hints.js";
import { LIST_END, LOADING, MORE_ROWS, NOTHING_HERE, TOTAL } from "../../words.js";
import { bandAround, bandsUnderHeader, hasEqualCells } from "./bands.js";
import { isLoneHeader, partsOfTable } from "./split-tables.js";
import { cellsOf, declaredCellsOf, isBold, isHeaderOver } from "./tables.js";
import { partsOfRow } from "./twins.js";

/** A box with controls is preferred to a plain one inside it while it is less than this many times as tall. */
const MOST_GROWTH = 3;
/** In pixels. */
const THICKEST_DIVIDER = 2;

const isTableRow = hasRole("row");
const isListed = hasRole("row", "item", "card", "option");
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
const hasControls = (element) =>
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
const isTile = (element) => isBoxed(styleOf(element)) && !isButton(element) && !!textWithout(element, hasControlRole);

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

/** @param {PageElement} row A second line of a header, such as one of filters. */
function isUnderHeader(row) {
  const group = parentOf(row);
  return !!group && roleOf(group) !== "table" && isClassed(group, CLASS.notData) && subtree(group).some(isHeaderCell);
}

/** @param {PageElement} element */
const isDivider = (element) => !textOf(element) && boxOf(element).height <= THICKEST_DIVIDER;

/** @param {PageElement} element */
const onlyEndsList = (element) =>
  !element.nextElementSibling &&
  (LIST_END.test(textOf(element)) || (MORE_ROWS.test(textOf(element)) && !textWithout(element, hasControlRole)));

/** @param {PageElement} row A person cannot tell a last row of totals in a table's body from one in its foot. */
export function isFooterRow(row) {
  const [caption] = row.nextElementSibling ? [] : declaredCellsOf(row).filter(textOf);
  return !!row.closest("tfoot") || (!!caption && TOTAL.test(textOf(caption)));
}

/** @param {PageElement} element Whether it is no header, footer, divider, button for more, or note that a list is empty or at its end. */
function holdsData(element) {
  if (onlyEndsList(element) || isDivider(element)) return false;
  if (NOTHING_HERE.test(textOf(element)) && lookAlikes(element).length <= 2) return false;
  if (!isTableRow(element)) return !isClassed(element, CLASS.notData);
  const cells = declaredCellsOf(element);
  if (element.closest("thead") || isFooterRow(element) || isUnderHeader(element)) return false;
  if (cells.length && cells.every(isHeaderCell)) return false;
  const spansTable = cells.length === 1 && (cells[0].colSpan ?? 1) > 1;
  return !spansTable && !cells.some((cell) => cell.matches("[role=columnheader]"));
}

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

/** @type {(element: PageElement, region: PageElement) => boolean} The bold line that it begins with, as none after it is. */
function isTitleBar(element, region) {
  const isFirst = contains(element, subtree(region).find((each) => hasOwnText(each) && isShown(each)) ?? null);
  const [title, ...others] = isFirst && !isRepeated(element) ? subtree(element).filter(hasOwnText) : [];
  return (
    !!title && isBold(title) && !others.some((each) => /\p{L}/u.test(textOf(each))) && parentOf(element) === region
  );
}

/**
 * With no roles and no telling classes: the first set of look-alike blocks, or else the first block that has parts.
 * @type {(inside: PageElement[], roots: PageElement[]) => PageElement[]}
 */
function unmarkedMembers(inside, roots) {
  /** @type {Test} */
  const isBlock = (element) =>
    !isInline(element) &&
    textOf(element) &&
    !roots.includes(element) &&
    !isHeading(element) &&
    !isTitleBar(element, roots[0]) &&
    !isClassed(element, CLASS.notData);
  const sets = inside
    .filter((element) => isShown(element) && isBlock(element) && lookAlikes(element)[0] === element)
    .map((element) => lookAlikes(element).filter(isBlock));
  const outer = sets.find((set) => set.length > 1);
  // A header and the box of its rows may look alike.
  const rows =
    outer?.length === 2 ? sets.find((set) => set !== outer && set.length > 1 && contains(outer[1], set[0])) : null;
  if (outer && rows && isHeaderOver(cellsOf(outer[0]), rows.map(cellsOf))) return rows;
  return outer ?? sets.find(([only]) => childrenOf(only).length > 1 || (hasOwnText(only) && isTile(only))) ?? [];
}

/** @param {PageElement} element A drawn box of several lines, among others like it. */
export const isOneOfTiles = (element) => isTile(element) && textOf(element).includes("\n") && isRepeated(element);

/** @param {PageElement[]} elements Cards with no mark are known only where the page has one set of them. */
function onlyTilesAmong(elements) {
  const tiles = outermost(elements.filter((each) => isShown(each) && isOneOfTiles(each)));
  return tiles.every((tile) => parentOf(tile) === parentOf(tiles[0])) ? tiles : [];
}

/** @type {(element: PageElement, roots: PageElement[]) => boolean} An entry of a menu or a trail passes for no row or card. */
function leadsAround(element, roots) {
  const menu = closest(
    element,
    (each) => each.matches("nav, aside, [role=navigation]") || isClassed(each, CLASS.trail),
  );
  return !!menu && !contains(menu, roots[0]);
}

/** @type {(element: PageElement, role: Role) => boolean} A lone `<article>` may hold all of a page, and its rows. */
const isWholeView = (element, role) =>
  role === "row" && roleOf(element) === "card" && !isRepeated(element) && subtree(element).some(hasRole("item"));

/** @type {(roots: PageElement[], role: Role) => PageElement[]} The rows, items or cards in a region. */
export function membersOf(roots, role) {
  if (roots.length === 2 && partsOfTable(roots[0])[1] === roots[1] && isLoneHeader(roots[0]))
    return membersOf([roots[1]], role);
  const inside = roots
    .flatMap(subtree)
    .filter((element) => roots.length > 1 || element !== roots[0] || roleOf(element) !== role);
  /** @type {(() => PageElement[])[]} The surest comes first. */
  const ways = [
    () => inside.filter(hasRole(role)),
    () =>
      role === "card"
        ? inside.filter((element) => isClassed(element, CLASS.card) && !(roots.length === 1 && element === roots[0]))
        : [],
    () => (role === "card" && roots[0] === document.documentElement ? onlyTilesAmong(inside) : []),
    () => (role === "row" ? bandsUnderHeader(inside) : []),
    () =>
      inside.filter((element) => isListed(element) && element.localName !== "option" && !isWholeView(element, role)),
    () => inside.filter((element) => isClassed(element, CLASS.holder) && !roots.includes(element)),
  ];
  for (const way of ways) {
    const found = way().filter((each) => roleOf(each) === role || !leadsAround(each, roots));
    if (found.length) return withoutHeader(outermost(found.filter(isShown)).filter(holdsData), role);
  }
  if (roots[0] === document.documentElement) return [];
  if (inside.some((element) => element.matches("table, ul, ol"))) return [];
  return withoutHeader(unmarkedMembers(inside, roots), role);
}

/** @param {PageElement} row */
const isRowOfTitles = (row) => row.closest("table")?.rows[0] === row && isBold(row) && !hasControls(row);

/** @type {(members: PageElement[], role: Role) => PageElement[]} A real table marks its header, if only in bold. */
function withoutHeader(members, role) {
  const [first, ...others] = members;
  const mayBeHeader = role === "row" && first && (!isTableRow(first) || isRowOfTitles(first));
  return mayBeHeader && isHeaderOver(cellsOf(first), others.map(cellsOf)) ? others : members;
}

/** @param {PageElement[]} elements The outermost that hold nothing but look-alikes, each under the one before. */
export function boxesOfLookAlikes(elements) {
  /** @type {Test} */
  const isList = (box) => {
    const [first, second] = childrenOf(box).filter(isShown);
    const isStacked = !!second && !sameLine(boxOf(first), boxOf(second)) && !!first.className && !!textOf(first);
    return (
      isStacked &&
      !subtree(first).some(isTypable) &&
      lookAlikes(first).length === childrenOf(box).filter(isShown).length
    );
  };
  return outermost(elements.filter((each) => each.childElementCount > 1 && isList(each)));
}
