// Finds regions by their titles: sections, tables, dialogs, columns and groups of choices.

import { dialogAround, isDialog } from "../../dom/dialogs.js";
import { isPruned } from "../../dom/hidden.js";
import { isIcon, referredText } from "../../dom/names.js";
import { hasControlRole, hasRole, isHeading, roleOf } from "../../dom/roles.js";
import { textOf, textWithout } from "../../dom/text.js";
import { attribute, closest, subtree } from "../../dom/tree.js";
import { isShown } from "../../dom/visibility.js";
import { cellsUnder } from "../layout/columns.js";
import { outermost } from "../layout/rows.js";
import { headingLevel, sectionUnder } from "../layout/sections.js";
import { valueBeside } from "../layout/values.js";
import { textHits } from "../needle.js";
import { named } from "./finds.js";

/** @import { Needle } from "../needle.js" */
/** @import { Search } from "./finds.js" */

/** @type {(role: Role) => Test} A dialog needs no role to be one. */
const isRegionOf = (role) => (role === "dialog" ? isDialog : hasRole(role));

/** @type {(search: Search, needle: Needle, role: Role) => void} */
export function regionsByTitle(search, needle, role) {
  const isOfRole = isRegionOf(role);
  for (const element of search.inside()) {
    const title = declaredTitles(element).find((text) => text && needle.hasWords(text));
    if (!title || isPruned(element) || (hasControlRole(element) && !element.matches("[role=listbox]"))) continue;
    search.addRegion([element], isOfRole(element) ? role : "section", ["aria", title]);
  }
  for (const hit of textHits(needle, search.roots)) addRegionUnder(search, hit, role);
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
  const control = closest(hit, hasControlRole);
  return control && title === hit && !control.matches("summary, [aria-expanded]") ? null : title;
}

/** @type {(hit: PageElement, section: PageElement[]) => boolean} */
const titlesNothing = (hit, section) =>
  !!closest(hit, "td, th") || (section.length === 1 && textOf(section[0]) === textOf(hit));

/**
 * The one region of the role in a section, or else the section itself.
 * @type {(hit: PageElement, section: PageElement[], role: Role) => {extent: PageElement[], role: Role}}
 */
function regionIn(hit, section, role) {
  if (role === "section") return { extent: section, role };
  const isOfRole = isRegionOf(role);
  const inner = outermost(section.flatMap(subtree).filter((each) => isOfRole(each) && !isPruned(each)));
  if (inner.length === 1) return { extent: inner, role };
  const isPartOfForm = role === "form" && !inner.length && closest(hit, isOfRole);
  return { extent: section, role: isPartOfForm ? role : "section" };
}

/** @type {(search: Search, hit: PageElement, role: Role) => void} */
function addRegionUnder(search, hit, role) {
  const title = titleAround(hit);
  const dialog = role === "dialog" ? dialogAround(hit) : null;
  if (!title || (role === "dialog" && !dialog)) return;
  const section = dialog ? [dialog] : sectionUnder(title);
  const source = headingLevel(title) && !closest(hit, "td, th, li") ? "label" : "nearby";
  if (source === "nearby" && !dialog && titlesNothing(hit, section)) return;
  const region = regionIn(hit, section, role);
  const bare = textWithout(title, (child) => isIcon(child) || hasControlRole(child));
  for (const text of new Set([textOf(title), bare])) search.addRegion(region.extent, region.role, [source, text]);
}

/**
 * The cell of the scope, which is a row or a card, that has this header or label.
 * @type {(search: Search, needle: Needle, role: Role) => void}
 */
export function cellsByTitle(search, needle, role) {
  const [row] = search.roots;
  const cells = cellsUnder(needle, row);
  for (const { cell, header } of cells)
    search.add(cell, role, named("label", [textOf(header), textWithout(header, isIcon)]));
  if (cells.length || roleOf(row) === "row") return;
  // A card has no header row: each of its values has a label.
  for (const hit of textHits(needle, search.roots)) {
    if (!needle.is(textOf(hit)) && !textOf(hit).includes(":")) continue;
    const value = valueBeside(hit, needle, "next to");
    if (!value || !search.covers(value.element)) continue;
    search.add(value.element, role, [["label", textOf(hit).split(":")[0]]], { text: value.text });
  }
}

/** @type {(search: Search, needle: Needle) => void} A group of radio buttons is chosen from as a dropdown is. */
export function radioGroupsByTitle(search, needle) {
  for (const group of search.inside()) {
    if (!group.matches("fieldset, [role=radiogroup], [role=group]")) continue;
    if (!group.querySelector("[type=radio], [role=radio]")) continue;
    const legend = group.querySelector("legend")?.textContent ?? "";
    const titles = [...declaredTitles(group), legend].filter((text) => text && needle.hasWords(text));
    if (titles.length && isShown(group)) search.add(group, "dropdown", named("label", titles), { region: true });
  }
}
