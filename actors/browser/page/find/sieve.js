// Leaves out what was found and is plainly not meant: it cannot be seen, says otherwise, or belongs to something else.

import { boxOf, floats, sameLine, topmostOver } from "../dom/boxes.js";
import { rememberedForPage } from "../dom/memo.js";
import { isClippedOut } from "../dom/paint/clipping.js";
import { isWhollyCovered } from "../dom/paint/covers.js";
import { hasLostItsIcon, isBrokenImage } from "../dom/paint/images.js";
import { paintedOf } from "../dom/paint/painted.js";
import { hasControlRole, hasToggleRole, HOLDER_ROLES, holdsValue, roleOf, TOGGLE_ROLES } from "../dom/roles.js";
import { hasLetterOrDigit, textOf } from "../dom/text.js";
import { attribute, closest, everything, parentOf } from "../dom/tree.js";
import { asSeen, isShown } from "../dom/visibility.js";
import { isInOpenList, isPlainMenu } from "../widgets/popups.js";
import { passesForLandmark } from "./layout/landmarks.js";
import { servesInnerItem } from "./layout/nesting.js";
import { holderOf, isInLaterCell, onlyEchoes } from "./layout/rows.js";

/** @import { Find, Search } from "./search/finds.js" */

/** @type {(search: Search, anchor: PageElement | null) => Find[]} */
export function sifted(search, anchor) {
  const { query } = search;
  const isToBeSeen =
    search.aimsAt("see", "miss") && ((query.name ?? query.containing) !== null || HOLDER_ROLES.has(query.role));
  const finds = [...search.found.values()]
    .filter((find) => !(isToBeSeen && isOutOfSight(find)))
    .filter((find) => !(query.aim === "see" && (isUnpainted(find) || saysOtherwise(query, find))))
    .filter((find) => !isOfInnerItem(search, find, anchor))
    .filter(
      (find) => !onlyTitlesToggle(search, find) && !isOutsideItsSet(search, find) && !isOnlyMentioned(search, find),
    );
  return search.aimsAt("miss") ? finds : withoutOpenLists(finds);
}

const openLists = rememberedForPage(() =>
  everything().filter(
    (each) =>
      (each.matches("[role=menu], [role=listbox]") || isPlainMenu(each)) &&
      isShown(each) &&
      !!textOf(each) &&
      isInOpenList(each),
  ),
);

/** @type {(search: Search, find: Find) => boolean} While a list is open, an entry is one of its own. Nor is a sidebar's link one of the tabs. */
function isOutsideItsSet(search, { element, role }) {
  const wanted = search.query.role;
  if (!search.aimsAt("click") || role === wanted || search.query.within || search.query.anchor) return false;
  if (wanted === "tab") return role === "link" && isApartFromTabs(element) && everything().some(isShownTab);
  return (wanted === "option" || wanted === "menu item") && !closest(element, floats) && openLists().length > 0;
}

/** @param {PageElement} link One in a header's menu may well be called a tab. */
const isApartFromTabs = (link) =>
  !!closest(link, (each) => each.localName === "aside" || passesForLandmark(each, "sidebar")) ||
  (!!closest(link, "header, footer") && !closest(link, "nav, ul"));

/** @param {PageElement} element */
const isShownTab = (element) => roleOf(element) === "tab" && isShown(element);

/** @type {(search: Search, find: Find) => boolean} One row begins with a name, and others give it as their manager or owner. */
function isOnlyMentioned(search, { element }) {
  const table = search.aimsAt("anchor") && isInLaterCell(element) ? closest(element, "table") : null;
  if (!table) return false;
  /** @type {(other: Find) => boolean} */
  const beginsItsRow = (other) =>
    closest(other.element, "td")?.closest("table") === table &&
    !isInLaterCell(other.element) &&
    other.names.some(([, name]) => name === textOf(element));
  return [...search.found.values()].some(beginsItsRow);
}

/** @param {Find} find Words are weighed line by line instead. */
function isUnpainted({ element, role, control, lines }) {
  if (role === "image" ? isBrokenImage(element) : hasLostItsIcon(element)) return true;
  const paintedWords = role === "dialog" ? paintedOf([element]) : null;
  if (paintedWords !== null && !hasLetterOrDigit(paintedWords)) return true;
  const seen = asSeen(element);
  if (HOLDER_ROLES.has(role) && floats(seen) && isUnderNeighbour(seen)) return true;
  return (role === "image" || (!!control && (!lines.length || hasControlRole(element)))) && isWhollyCovered(seen);
}

/** @type {(query: GatherQuery, find: Find) => boolean} It has the words, and a person would read that it is not so. */
function saysOtherwise({ name, containing, role }, { element, control }) {
  const words = name ?? containing;
  if (!words) return false;
  if (role === "tab" && roleOf(element) !== "tab" && hasTabWithOtherCount(words)) return true;
  return HOLDER_ROLES.has(role) ? onlyEchoes(element, words) : !!control && isBeliedBy(words, element);
}

/** @param {string} name The tab itself shows another figure, whatever a link beside it says. */
function hasTabWithOtherCount(name) {
  /** @type {(text: string) => string[]} */
  const partsOf = (text) => [text.replace(/\P{L}/gu, "").toLowerCase(), text.replace(/\D/g, "")];
  const [words, count] = partsOf(name);
  const tabs = everything().filter(isShownTab);
  return !!count && tabs.map((tab) => partsOf(textOf(tab))).some(([own, figure]) => own === words && figure !== count);
}

/** @type {(name: string, control: PageElement) => boolean} As "Following" is, by a button that still reads "Follow". */
function isBeliedBy(name, control) {
  const [shorter, longer] = [name, textOf(control)]
    .map((text) => text.toLowerCase())
    .sort((a, b) => a.length - b.length);
  return (
    /^[a-z]{3,}$/.test(shorter) && new RegExp(`^(un${shorter}|${shorter.replace(/e$/, "")}(ed|ing))$`).test(longer)
  );
}

/** @param {PageElement} item As where a layout has put all of a list's cards in one place. */
const isUnderNeighbour = (item) =>
  isWhollyCovered(item) && !!closest(topmostOver(item), (each) => parentOf(each) === parentOf(item));

/** @type {(search: Search, find: Find, anchor: PageElement | null) => boolean} */
function isOfInnerItem(search, { element, control }, anchor) {
  if (!control || !search.aimsAt("click")) return false;
  const holder = anchor && search.query.relation === "next to" ? holderOf(anchor, "item") : null;
  return holder
    ? servesInnerItem(element, holder)
    : search.roots.length === 1 && servesInnerItem(element, search.roots[0]);
}

/** @type {(search: Search, find: Find) => boolean} A section's title may share its line, and its words, with a switch. */
const onlyTitlesToggle = (search, { element }) =>
  (search.aimsAt("toggle") || TOGGLE_ROLES.has(search.query.role)) &&
  !search.aimsAt("miss") &&
  element.matches("button[aria-expanded]:not([aria-pressed], [aria-checked])") &&
  [...search.found.keys()].some((other) => hasToggleRole(other) && sameLine(boxOf(asSeen(other)), boxOf(element)));

/** @param {Find} find */
const isOutOfSight = ({ element, extent }) => (extent ?? [asSeen(element)]).every(isClippedOut);

/** @param {Find[]} finds The open list of a dropdown often bears the dropdown's name. */
function withoutOpenLists(finds) {
  const fields = finds.map(({ element }) => element).filter(holdsValue);
  const lists = new Set(fields.map((field) => attribute(field, "aria-controls")));
  return finds.filter(({ element }) => !(element.id && lists.has(element.id)));
}
