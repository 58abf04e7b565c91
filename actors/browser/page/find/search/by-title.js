// Finds regions by their titles: sections, tables, dialogs, columns and groups of choices.

import { boxOf, sameLine, styleOf } from "../../dom/boxes.js";
import { dialogAround, isDialog } from "../../dom/dialogs.js";
import { isPruned } from "../../dom/hidden.js";
import { nearbyText } from "../../dom/labels/nearby.js";
import { messageRole } from "../../dom/messages.js";
import { referredText } from "../../dom/names.js";
import { isBoxed } from "../../dom/paint/colours.js";
import { isIcon } from "../../dom/paint/icons.js";
import { hasControlRole, hasRole, holdsValue, isButton, isHeading, isNative, roleOf } from "../../dom/roles.js";
import { firstLine, gapAround, textOf, textWithout } from "../../dom/text.js";
import { attribute, childrenOf, closest, contains, hasOwnText, isElement, subtree } from "../../dom/tree.js";
import { isShown, isVisible, labelsOf, siblingsOf } from "../../dom/visibility.js";
import { cellsUnder } from "../layout/columns.js";
import { hasUndrawnPeers, isRepeated, lookAlikes, outermost } from "../layout/rows.js";
import { headerButtonAround, sectionUnder } from "../sections/extent.js";
import { headingLevel, titleAt } from "../sections/titles.js";
import { partsOfTable } from "../layout/split-tables.js";
import { cellsOf, rowsUnderBand } from "../layout/tables.js";
import { valueBeside } from "../layout/values.js";
import { virtualListsIn } from "../layout/virtual.js";
import { needleFor, squash, textHits } from "../needle.js";
import { HOLDS_CHOICES } from "../../words.js";
import { named } from "./finds.js";
import { datePartsOf } from "../../widgets/date-parts.js";
import { isPaintedDropdown } from "../../widgets/dropdown.js";
import { isPaintedToggle } from "../../widgets/toggle.js";

/** @import { Needle } from "../needle.js" */
/** @import { Search } from "./finds.js" */

/** In heights of its words. */
const TALLEST_ITEM = 4;

const isListPart = hasRole("table", "list", "row", "item", "card");

/** @type {(role: Role) => Test} A dialog needs no role to be one. */
const isRegionOf = (role) => (role === "dialog" ? isDialog : hasRole(role));

/** @type {(search: Search, needle: Needle, role: Role) => void} */
export function regionsByTitle(search, needle, role) {
  const isOfRole = isRegionOf(role);
  for (const element of search.inside()) {
    const title = declaredTitles(element).find((text) => text && needle.hasWords(text));
    if (!title || isPruned(element) || (hasControlRole(element) && !element.matches("[role=listbox]"))) continue;
    const extent = roleOf(element) === "table" ? partsOfTable(element) : [element];
    search.addRegion(extent, isOfRole(element) ? role : "section", ["aria", title]);
  }
  for (const hit of textHits(needle, search.roots))
    if (!(search.aimsAt("drop") && !search.query.role && isWholeItem(hit))) addRegionUnder(search, hit, role);
}

/** @type {(box: PageElement, words: PageElement) => boolean} As an empty column is, which is no item. */
const isTallerThanLines = (box, words) =>
  !box.matches("li, [draggable=true]") && boxOf(box).height > TALLEST_ITEM * boxOf(words).height;

/** @param {PageElement} hit The first item of a list is no title of it, so a thing is dropped on that item. */
function isWholeItem(hit) {
  /** @type {Test} */
  const isItem = (each) =>
    each.matches("li, [role=listitem], [draggable=true]") || (isRepeated(each) && !headingLevel(hit));
  /** @type {Test} A handle or a button may stand beside its words. */
  const hasNoMore = (item) =>
    squash(textWithout(item, (each) => hasControlRole(each) && !contains(each, hit))) === squash(textOf(hit));
  return (
    !closest(hit, isHeading) &&
    !!closest(hit, (each) => isItem(each) && hasNoMore(each) && !isTallerThanLines(each, hit))
  );
}

/** @param {PageElement} element */
const declaredTitles = (element) => [
  ...referredText(element),
  attribute(element, "aria-label"),
  element.localName === "iframe" ? attribute(element, "title") || attribute(element, "name") : "",
];

/** @param {PageElement} hit The title that a text is part of. A control's text is none, unless it opens a section. */
function titleAround(hit) {
  const title = closest(hit, (each) => isHeading(each) || each.matches("legend, caption, summary")) ?? hit;
  const control = closest(hit, (each) => hasControlRole(each) || isPaintedDropdown(each));
  return control && title === hit && !headerButtonAround(hit) ? null : title;
}

/** @param {PageElement} hit A cell that holds a table only lays out the page. */
function isInCell(hit) {
  const cell = closest(hit, "td, th, [role=columnheader]");
  return !!cell && !cell.querySelector("table");
}

/** @type {(hit: PageElement, section: PageElement[]) => boolean} */
const titlesNothing = (hit, section) => isInCell(hit) || (section.length === 1 && textOf(section[0]) === textOf(hit));

/** @param {PageElement} list As on a board, where "Add a card" belongs to the list above it. */
const addersAfter = (list) =>
  siblingsOf(list, 1)
    .slice(0, 1)
    .filter(isElement)
    .filter((each) => isButton(each) && /^\W*add\b/i.test(textOf(each)));

/**
 * The one region of the role in a section, or else the section itself.
 * @type {(hit: PageElement, section: PageElement[], role: Role) => {extent: PageElement[], role: Role}}
 */
function regionIn(hit, section, role) {
  if (role === "section") return { extent: section, role };
  const isOfRole = isRegionOf(role);
  const inner = outermost(section.flatMap(subtree).filter((each) => isOfRole(each) && !isPruned(each)));
  const whole = role === "table" && inner.length ? partsOfTable(inner[0]) : inner.slice(0, 1);
  if (inner.length && inner.every((each) => whole.includes(each)))
    return { extent: role === "list" ? [...whole, ...addersAfter(whole[0])] : whole, role };
  const isPartOfForm = role === "form" && !inner.length && closest(hit, isOfRole);
  return { extent: section, role: isPartOfForm ? role : "section" };
}

/** @param {PageElement} hit The table whose first row is one cell with this text, across all of its columns. */
function tableTitledBy(hit) {
  const [cell, table] = [hit.closest("th, td"), hit.closest("table")];
  const isTitle = cell && table?.rows[0].cells.length === 1 && table.rows[0].cells[0] === cell && table.rows.length > 1;
  return isTitle && (cell.matches("th, [colspan]") || headingLevel(hit)) ? table : null;
}

/** @type {(hit: PageElement, title: PageElement) => boolean} */
const isPlainlyTitle = (hit, title) =>
  !!tableTitledBy(hit) || (headingLevel(title) > 0 && !isInCell(hit) && !closest(hit, "li"));

/** @type {(search: Search, text: PageElement) => boolean} A message, or a sentence that has the name in passing. */
function isRemark(search, text) {
  if (closest(text, messageRole)) return true;
  const bare = textWithout(text, (child) => isIcon(child) || hasControlRole(child)).replace(/\([^)]*\)/, "");
  return search.aimsAt("see") && !needleFor(search.query.name ?? "").is(bare);
}

/** @param {PageElement} element Whether it is a row, or several, if only by its layout. */
function looksListed(element) {
  const [first, second] = childrenOf(element).filter((part) => textOf(part) && !hasControlRole(part));
  const hasColumns = !!second && sameLine(boxOf(first), boxOf(second)) && !hasOwnText(element);
  return isListPart(element) || hasColumns || lookAlikes(element).filter(textOf).length > 1;
}

/**
 * A heading over nothing of the kind is no table, list or form. But one is not gone while any lines stand there.
 * @type {(search: Search, role: Role, section: PageElement[], title: PageElement) => boolean}
 */
function mayPassFor(search, role, section, title) {
  const content = section
    .flatMap(subtree)
    .filter((each) => !contains(title, each) && (!contains(each, title) || roleOf(each) === role) && !isPruned(each));
  if (role === "form") return content.some((each) => holdsValue(each) || roleOf(each) === role);
  if (role !== "table" && role !== "list") return true;
  return content.some(looksListed) || (search.aimsAt("miss") && content.filter(hasOwnText).length > 1);
}

/** @param {PageElement} hit One of the values that a titled dialog lists does not. */
function mayNameDialog(hit) {
  const dialog = dialogAround(hit);
  const value = closest(hit, "dd, td");
  return !!dialog && !(value && contains(dialog, value) && subtree(dialog).some(isHeading) && !closest(hit, isHeading));
}

/** @type {(search: Search, hit: PageElement, role: Role) => void} */
function addRegionUnder(search, hit, role) {
  const title = titleAround(hit);
  if (!title || (role === "dialog" && !(search.aimsAt("miss") ? dialogAround(hit) : mayNameDialog(hit)))) return;
  const group = role === "section" ? rowsUnderBand(hit) : [];
  const zone = search.aimsAt("drop") && !headingLevel(title) ? zoneAround(hit) : null;
  if (group.length) search.addRegion(group, role, ["label", textOf(hit)]);
  else if (zone) search.addRegion([zone], "section", ["nearby", textOf(hit)]);
  else addTitledRegion(search, hit, title, role);
}

/** @param {PageElement[]} section Tables with the same columns may be groups of one. With others, it takes a word on which. */
function unlikeTablesIn(section) {
  const tables = outermost(
    section
      .flatMap(subtree)
      .filter((each) => each.localName === "table" && isShown(each) && each.querySelector("th + th")),
  );
  return new Set(tables.map((table) => textOf(table.querySelector("tr") ?? table))).size > 1 ? tables : [];
}

/** @type {(search: Search, hit: PageElement, section: PageElement[], role: Role) => {extent: PageElement[], role: Role}[]} */
function regionsIn(search, hit, section, role) {
  const region = regionIn(hit, section, role);
  const tables = role === "table" && region.role !== role && search.aimsAt("scope") ? unlikeTablesIn(section) : [];
  return tables.length ? tables.map((table) => ({ extent: [table], role })) : [region];
}

/** @param {PageElement} words A drawn box that holds nothing else. */
const zoneAround = (words) =>
  closest(words, (box) => textOf(box) === textOf(words) && isBoxed(styleOf(box)) && box !== words);

/** @type {(search: Search, hit: PageElement, title: PageElement, role: Role) => void} */
function addTitledRegion(search, hit, title, role) {
  const dialog = role === "dialog" ? dialogAround(hit) : null;
  const titled = dialog ?? tableTitledBy(hit);
  const section = titled ? [titled] : sectionUnder(title);
  const source = isPlainlyTitle(hit, title) ? "label" : "nearby";
  if (source === "nearby" && !dialog && (titlesNothing(hit, section) || isRemark(search, title))) return;
  if (search.aimsAt("see", "miss") && !mayPassFor(search, role, section, title)) return;
  for (const part of regionsIn(search, hit, section, role))
    for (const text of wordingsOf(title, hit)) search.addRegion(part.extent, part.role, [source, text]);
}

/** @type {(title: PageElement, hit: PageElement) => Set<string>} */
function wordingsOf(title, hit) {
  const bare = textWithout(title, (child) => isIcon(child) || hasControlRole(child));
  // The title may be the first part of a long button, before a summary of what the section holds.
  const isFirstPart = headerButtonAround(hit) && gapAround(hit) && textOf(title).startsWith(textOf(hit));
  return new Set([textOf(title), bare, ...(isFirstPart ? [textOf(hit)] : [])]);
}

/** @type {(search: Search, cell: PageElement) => PageElement} A cell is checked or disabled if its one control is. */
function bearerOfState(search, cell) {
  if (!search.aimsAt("state") || cell.matches("[aria-selected], [aria-checked], [aria-expanded]")) return cell;
  const [control, other] = subtree(cell).filter(
    (each) => (holdsValue(each) && isVisible(each)) || isPaintedToggle(each),
  );
  return control && !other ? control : cell;
}

/** @param {PageElement} header A second line may say more, such as a unit. */
const titlesOf = (header) => [textOf(header), textWithout(header, isIcon), firstLine(textOf(header))];

/**
 * The cell of the scope, which is a row or a card, that has this header or label.
 * @type {(search: Search, needle: Needle, role: Role) => void}
 */
export function cellsByTitle(search, needle, role) {
  const [row] = search.roots;
  const cells = cellsUnder(needle, search.roots);
  for (const { cell, header } of cells) search.add(bearerOfState(search, cell), role, named("label", titlesOf(header)));
  if (cells.length || roleOf(row) === "row") return;
  // A card has no header row: each of its values has a label.
  for (const hit of textHits(needle, search.roots)) {
    if (!needle.is(textOf(hit)) && !textOf(hit).includes(":")) continue;
    const value = valueBeside(hit, needle, "next to");
    if (!value || !search.covers(value.element)) continue;
    search.add(value.element, role, [["label", textOf(hit).split(":")[0]]], { text: value.text });
  }
}

/** @type {(search: Search, needle: Needle) => void} What "Summary" shows is what stands under that heading. */
export function sectionsByHeading(search, needle) {
  const fields = [...search.found.keys()].filter(holdsValue);
  for (const hit of textHits(needle, search.roots)) {
    const title = titleAt(hit);
    const name = title && nameOfSection(title, needle);
    if (!title || !name || !isShown(title)) continue;
    const section = sectionUnder(title);
    // A heading may be the label of one field.
    const [field, other] = section.flatMap(subtree).filter(holdsValue);
    if (!titlesNothing(title, section) && (other || !fields.includes(field)))
      search.addRegion(section, "section", ["shown", name]);
  }
}

/** @type {(title: PageElement, needle: Needle) => string | undefined} "Your cart (2)" is the cart, even in a plain bar. */
function nameOfSection(title, needle) {
  if (isHeading(title) && needle.is(textOf(title))) return textOf(title);
  return HOLDS_CHOICES.test(textOf(title).replace(/\n/g, " ")) ? textOf(title).split(/\s+/).find(needle.is) : undefined;
}

/** @type {(search: Search, needle: Needle) => void} All the cells under a header, of each table that has one so called. */
export function columnsByTitle(search, needle) {
  if (!search.aimsAt("scope") || [...search.found.values()].some((find) => find.region)) return;
  for (const table of search.inside().filter(hasRole("table")).filter(isShown)) {
    const rows = subtree(table).filter(hasRole("row")).filter(isShown);
    const last = rows.at(-1);
    // Rows that are not drawn could not be searched.
    if (!last || hasUndrawnPeers(last) || virtualListsIn([table]).length) continue;
    for (const { cell, header } of cellsUnder(needle, [last])) {
      const column = rows
        .flatMap(cellsOf)
        .filter((each) => boxOf(each).left === boxOf(cell).left && !contains(each, header));
      search.addRegion(column, "column", ["label", textOf(header)]);
    }
  }
}

/** @type {(search: Search, needle: Needle) => void} A group of radio buttons is chosen from as a dropdown is. */
export function radioGroupsByTitle(search, needle) {
  for (const group of search.inside()) {
    if (!group.matches("fieldset, [role=radiogroup], [role=group]")) continue;
    if (!group.querySelector("[type=radio], [role=radio], [aria-pressed]")) continue;
    const legend = group.querySelector("legend")?.textContent ?? "";
    const titles = [...declaredTitles(group), legend].filter((text) => text && needle.hasWords(text));
    if (titles.length && isShown(group)) search.add(group, "dropdown", named("label", titles), { region: true });
  }
}

/** @type {(search: Search, needle: Needle) => void} The header that names a row's control lies outside that row. */
export function controlsByHeader(search, needle) {
  for (const { cell, header } of cellsUnder(needle, search.roots)) {
    const [control, other] = subtree(cell).filter((each) => holdsValue(each) && isVisible(each));
    if (control && !other && !labelsOf(control).some(textOf)) search.addControl(control, [["row", textOf(header)]]);
  }
}

/** @type {(search: Search, needle: Needle) => void} The first field of such a date stands for all three. */
export function datesByTitle(search, needle) {
  for (const field of search.inside().filter(isNative)) {
    const date = datePartsOf(field);
    if (date?.parts[0][0] !== field) continue;
    const group = closest(date.around, "fieldset, [role=group]");
    const legend = group?.querySelector("legend");
    const given =
      group && subtree(group).filter(holdsValue).length === date.parts.length
        ? declaredTitles(group).concat(legend ? textOf(legend) : [])
        : [];
    const titles = [...given, ...nearbyText(date.around)].filter((text) => text && needle.isIn(text));
    if (titles.length) search.addControl(field, named("label", titles));
  }
}
