// Finds a row, a card or another region by words that it contains.

import { isInline } from "../../dom/boxes.js";
import { isClassed } from "../../dom/classes.js";
import { dialogAround } from "../../dom/dialogs.js";
import { rememberedForPage } from "../../dom/memo.js";
import { messageRole } from "../../dom/messages.js";
import { isBadge } from "../../dom/paint/icons.js";
import { hasControlRole, hasRole, HOLDER_ROLES, isButton, isHeading, isTypable, roleOf } from "../../dom/roles.js";
import { firstLine, gapAround, lineOf, textOf, textWithout } from "../../dom/text.js";
import { attribute, closest, contains, everything, hasOwnText, isTag, parentOf, subtree } from "../../dom/tree.js";
import { isShown } from "../../dom/visibility.js";
import { CLASS } from "../../hints.js";
import { holderOf, isInLaterCell, isOneOfTiles, isRepeated, shapeOf } from "../layout/rows.js";
import { headingLevel } from "../sections/titles.js";
import { laidOutRowAt } from "../layout/tables.js";
import { lineOfNode, partsOfRow } from "../layout/twins.js";
import { textHits } from "../needle.js";
import { isSearch } from "../purposes.js";
import { named } from "./finds.js";

/** @import { Needle } from "../needle.js" */
/** @import { Search } from "./finds.js" */

/** A box with a button of its own passes for a row only while its text is shorter than this. */
const LONGEST_LONE_ROW = 300;

/** The roles of holder that the page's content has, apart from its navigation. */
const holderRolesInContent = rememberedForPage(() => {
  /** @type {Test} */
  const isInContent = (element) => !closest(element, "nav, aside, header, footer") && isShown(element);
  return new Set(
    [...HOLDER_ROLES].filter((role) => everything().some((each) => roleOf(each) === role && isInContent(each))),
  );
});

/**
 * A message or a search box that repeats a name is not that name's row.
 * @type {(holder: PageElement, hit: PageElement, role: Role) => boolean}
 */
export function couldBeHolder(holder, hit, role) {
  if (roleOf(holder) === "row") return true;
  const message = closest(hit, messageRole);
  const isMostOfMessage = message && contains(message, holder) && textOf(message).length < 2 * textOf(holder).length;
  if (isMostOfMessage) return false;
  if (roleOf(holder) === role || isRepeated(holder)) return true;
  const hasOwnButton = subtree(holder).some((each) => isButton(each) && !contains(each, hit));
  if (hasOwnButton && textOf(holder).length < LONGEST_LONE_ROW && lineOf(hit) === textOf(hit)) return true;
  return !holderRolesInContent().has(role) || isClassed(holder, role);
}

/** @type {(search: Search, hit: PageElement, role: Role) => PageElement | null} */
function regionAround(search, hit, role) {
  if (HOLDER_ROLES.has(role)) {
    // A row is not gone while its words stand anywhere but in a heading.
    const holder = holderOf(hit, role) ?? (search.aimsAt("miss") && !headingLevel(hit) ? hit : null);
    return holder && couldBeHolder(holder, hit, role) ? holder : null;
  }
  if (role === "dialog") return dialogAround(hit);
  if (role === "alert" || role === "status") return closest(hit, messageRole);
  return closest(hit, hasRole(role)) ?? (role === "section" ? holderOf(hit, "card") : null);
}

/** @type {(block: PageElement, hit: PageElement) => string[]} A heading, less its small print and its tags. */
const withoutAsides = (block, hit) =>
  isHeading(block)
    ? [textWithout(block, (each) => !contains(each, hit) && (each.localName === "small" || isBadge(each)))]
    : [];

/** @param {PageElement} hit It is in bold, and what follows it is a tag or a note with a look of its own. */
const isLeadingName = (hit) =>
  hit.matches("b, strong") &&
  !!hit.nextElementSibling &&
  !hasOwnText(parentOf(hit) ?? hit) &&
  !hit.previousElementSibling;

/**
 * The texts around a hit that may count as the whole of a cell.
 * @type {(hit: PageElement, holder: PageElement) => string[]}
 */
function wholeTexts(hit, holder) {
  const block = closest(hit, (each) => each === holder || !isInline(each)) ?? holder;
  // An element of its own sets a text apart only if it is a block, a control or spaced from its neighbours.
  const isInSentence = hit.previousSibling instanceof Text && /\p{L} \p{Ll}+ $/u.test(hit.previousSibling.data);
  const isApart = !isInline(hit) || (!isInSentence && (hasControlRole(hit) || gapAround(hit) || isLeadingName(hit)));
  const own = textOf(hit)
    .split("\n")
    .filter((text) => isApart || text === lineOf(hit));
  return [textWithout(block, hasControlRole), ...withoutAsides(block, hit), ...own];
}

/** @param {PageElement} box Unlike a table's row or a menu, which may have the same words. */
const isDrawnAsCard = (box) => roleOf(box) !== "row" && (isOneOfTiles(box) || isClassed(box, CLASS.card));

/** @type {(region: PageElement, role: Role) => boolean} */
const isGuessed = (region, role) =>
  HOLDER_ROLES.has(role) && roleOf(region) !== role && !(role === "card" && isDrawnAsCard(region));

/** @type {(search: Search, needle: Needle, role: Role) => PageElement[]} A card that speaks of another, or has a longer title, is not that card. */
function hitsFor(search, needle, role) {
  const hits = textHits(needle, search.roots);
  if (!search.aimsAt("see") || !search.query.name || !search.query.within) return hits;
  /** @type {Test} */
  const isTitle = (hit) =>
    textOf(hit).split("\n").some(needle.is) && !!holderOf(hit, role) && !closest(hit, messageRole);
  const own = hits.some(isTitle) ? null : textHits(needle, [document.documentElement]).find(isTitle);
  /** @type {Test} */
  const beginsHolder = (hit) => firstLine(textOf(holderOf(hit, role) ?? hit)) === lineOf(hit);
  return own ? hits.filter((hit) => beginsHolder(hit) && !(hit.className && shapeOf(hit) === shapeOf(own))) : hits;
}

/** @type {(search: Search, needle: Needle) => PageElement[]} One may be all that names its card, but it proves no words. */
const logosNamed = (search, needle) =>
  search.found.size || search.aimsAt("see")
    ? []
    : search.inside().filter((each) => isTag(each, "img") && each.naturalWidth && needle.is(each.alt) && isShown(each));

/** @type {(search: Search, needle: Needle, role: Role) => void} */
export function byContent(search, needle, role) {
  /** @type {(hit: PageElement, value: string | null) => void} */
  const addAround = (hit, value) => {
    const laidOut = role === "row" ? laidOutRowAt(hit) : null;
    const region = laidOut?.[0] ?? regionAround(search, hit, role);
    if (!region || !search.covers(region)) return;
    const line = value ?? lineOf(hit);
    const texts = value === null ? [line, ...wholeTexts(hit, region)] : [line];
    const guessed = isGuessed(region, role) || (!!search.query.name && (isInLaterCell(hit) || !!hit.closest("thead")));
    const extent = laidOut || (role === "row" && lineOfNode(region)) || partsOfRow(region);
    search.add(extent[0], role, named("prose", texts.filter(Boolean)), { line, region: true, guessed, extent });
  };
  for (const hit of hitsFor(search, needle, role)) addAround(hit, null);
  for (const logo of logosNamed(search, needle)) addAround(logo, attribute(logo, "alt"));
  // A row that is being edited holds its words in a field.
  for (const field of search.inside()) {
    if (!isTag(field, "input") || !isTypable(field) || field.type === "password") continue;
    // What has been typed into a form is not the row that it was to make.
    if (search.aimsAt("see") && field.closest("tr")?.querySelector("th, label")) continue;
    if (needle.isIn(field.value) && !isSearch(field) && isShown(field)) addAround(field, field.value);
  }
}
