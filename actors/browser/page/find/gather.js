// Gathers everything that a target might mean. It chooses nothing: locate/ranking.py does.

import { boxOf, isInTransition } from "../dom/boxes.js";
import { isBehindModal, modalLayer } from "../dom/dialogs.js";
import { expandedFlag } from "../dom/disclosure.js";
import { addressOf } from "../dom/flags.js";
import { isDrawnAs } from "./looks.js";
import { nameOf } from "../dom/names.js";
import { searchEverywhere } from "../dom/paint/generated.js";
import { paintedOf } from "../dom/paint/painted.js";
import { clearPoint } from "../dom/reach.js";
import { elementAt, refer, referToAll, scopeAt } from "../dom/references.js";
import { hasRole, HOLDER_ROLES, isTypable, roleOf } from "../dom/roles.js";
import { textOf } from "../dom/text.js";
import { attribute, byIdNear, closest, contains, focusedElement, isWithin, parentOf, subtree } from "../dom/tree.js";
import { asSeen, isShown } from "../dom/visibility.js";
import { MOST_INSPECTED, MOST_LABELLED } from "../limits.js";
import { doubleOf } from "../widgets/native-list.js";
import { isInOpenList } from "../widgets/popups.js";
import { valueOf } from "../widgets/registry.js";
import { hasBeenActedOn } from "./history.js";
import { dialogTitleAround } from "./identity/dialog-titles.js";
import { inspect } from "./inspection.js";
import { distanceFrom } from "./layout/distance.js";
import { marginsOf } from "./sections/margins.js";
import { inReadingOrder } from "./layout/order.js";
import { hasUndrawnPeers, isPlaceholderRow } from "./layout/rows.js";
import { sectionUnder } from "./sections/extent.js";
import { virtualListsIn } from "./layout/virtual.js";
import { paneOfUndrawnColumns } from "./layout/wide-grids.js";
import { patchOf } from "./patches.js";
import { collect } from "./search/collect.js";
import { Search } from "./search/finds.js";
import { sifted } from "./sieve.js";

/** @import { Distance } from "./layout/distance.js" */
/** @import { Find } from "./search/finds.js" */

/** A button's script that does nothing but go to an address. */
const GOES_TO = /^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/;

const isLinkOrButton = hasRole("link", "button", "tab", "menu item");

/** @type {(query: GatherQuery) => Candidate[] | null} Null if the scope or the anchor has gone. */
export function gather(query) {
  const roots = scopeAt(query.within);
  const anchor = elementAt(query.anchor);
  if (!roots || (query.anchor && !anchor)) return null;
  const search = new Search(query, roots);
  collect(search, anchor);
  if (!search.found.size) searchEverywhere();
  if (search.aimsAt("choose", "set")) mergeDoubles(search);
  const finds = inReadingOrder(sifted(search, anchor));
  return finds.flatMap((find) => {
    /** @type {Distance | null} */
    const distance = anchor && !find.placed ? distanceFor(search, anchor, find.element) : [0, 0];
    return distance ? [{ ...candidateFor(search, find, finds.length), distance }] : [];
  });
}

/** @type {(search: Search, anchor: PageElement, element: PageElement) => Distance | null} */
function distanceFor(search, anchor, element) {
  const { relation } = search.query;
  const distance = distanceFrom(anchor, element, relation);
  // Only a table says where its columns end.
  if (distance || relation !== "under" || !search.aimsAt("miss") || closest(anchor, "th")) return distance;
  const section = sectionUnder(anchor);
  const isBelow = boxOf(element).top > boxOf(anchor).top;
  return isBelow && isWithin([...section, ...marginsOf(section)], element) ? [1, 0] : null;
}

/** @param {Search} search A hidden `<select>` and its widget are one control, with the names of both. */
function mergeDoubles({ found }) {
  for (const list of [...found.values()]) {
    const double = doubleOf(list.element);
    const parts = double ? [...found.values()].filter((each) => each.control && contains(double, each.element)) : [];
    for (const part of parts.filter((each) => hasSameName(list, each))) {
      list.names.push(...part.names);
      found.delete(part.element);
    }
  }
}

/** @type {(one: Find, other: Find) => boolean} */
const hasSameName = (one, other) => one.names.some(([, name]) => other.names.some(([, each]) => each === name));

/** @type {(search: Search, find: Find, count: number) => Candidate} `count` is of all the finds. */
function candidateFor(search, find, count) {
  const { element, role, names, lines, text, control, region, guessed } = find;
  const ref = referToAll(find.extent ?? [element]);
  const around = closest(parentOf(element), (each) => search.found.has(each));
  return {
    ref,
    role,
    names,
    lines,
    text,
    control,
    region,
    guessed,
    around: around && refer(around),
    parent: count > 1 && search.aimsAt("scope") ? refer(parentOf(element) ?? element) : null,
    drawn_as_asked: count > 1 && !!control && isDrawnAs(element, search.query.role),
    does: count > 1 ? effectOf(element) : null,
    focused: focusedElement() === element,
    typable: isTypable(element),
    upload: element.type === "file",
    expands: search.aimsAt("expand") && !!expandedFlag(element),
    wordless: !textOf(element) && !valueOf(element),
    is_caption: isCaption(search, find),
    ...factsForPixels(search, find, count),
    ...(search.aimsAt("see", "miss") ? factsForSight(search, find) : standingOf(search, find, count)),
    ...(search.aimsAt("see", "miss", "scope", "anchor") ? {} : factsForUse(find, ref, count)),
    ...factsOfList(search, element),
  };
}

/** @type {(search: Search, find: Find) => boolean} */
function isCaption(search, { element, extent }) {
  if (search.aimsAt("scope") && search.query.role === "tab") return !extent;
  if (!search.aimsAt("scope", "content") || search.query.role || !search.query.name) return false;
  const words = (extent ?? [element]).map(textOf).join("\n");
  const lines = words.split("\n").filter((line) => /\p{L}/u.test(line));
  /** @type {Test} */
  const bearsThem = (each) => isLinkOrButton(each) && textOf(each).includes(lines[0]);
  return (
    lines.length === 1 &&
    (!!closest(element, bearsThem) || subtree(element).some(bearsThem)) &&
    !holdsList(extent ?? [element])
  );
}

/** @param {PageElement[]} parts An empty list may be headed by a link. */
const holdsList = (parts) => parts.flatMap(subtree).some(hasRole("list", "table"));

/** @type {(search: Search, element: PageElement) => Partial<Candidate>} What its list leaves undrawn. */
function factsOfList(search, element) {
  const columns = { undrawn_columns: search.aimsAt("content") && !!paneOfUndrawnColumns(element) };
  const lists = search.query.anchor ? [] : virtualListsIn(search.roots);
  const own = lists.find(({ list }) => list !== element && contains(list, element));
  return own ? { ...columns, undrawn: true, undrawn_above: own.above, undrawn_below: own.below } : columns;
}

/** @type {(search: Search, find: Find) => Partial<Candidate>} */
function factsForSight({ query }, { element, extent, role, lines }) {
  if (lines.length) return { painted: query.aim === "see" ? paintedOf(extent ?? [element]) : null };
  if (query.name !== null || !HOLDER_ROLES.has(role)) return {};
  return { placeholder: (extent ?? [element]).every(isPlaceholderRow), undrawn: hasUndrawnPeers(element) };
}

/** @type {(search: Search, find: Find, count: number) => Partial<Candidate>} */
const factsForPixels = (search, { element, role, extent }, count) =>
  search.aimsAt("see", "content") && count <= MOST_INSPECTED && !extent ? { patch: patchOf(element, role) } : {};

/** @param {PageElement} dropdown A cell's editor may come up already open, with a list that covers the page. */
function isUnderOwnList(dropdown) {
  const list = roleOf(dropdown) === "dropdown" ? byIdNear(dropdown, attribute(dropdown, "aria-controls")) : null;
  return !!list && isShown(list) && !isBehindModal(list);
}

/** @type {(search: Search, find: Find, count: number) => Partial<Candidate>} What does not matter if it is only to be seen. */
const standingOf = (search, { element, control }, count) => ({
  behind:
    element !== document.body &&
    isBehindModal(asSeen(element)) &&
    !(search.aimsAt("choose", "set") && isUnderOwnList(element)),
  in_open_list: count > 1 && search.aimsAt("click", "option") && isInOpenList(element),
  uninvited: count > 1 && !hasBeenActedOn && !!modalLayer(),
  label: control && count <= MOST_LABELLED ? nameOf(element) : "",
});

/** @type {(find: Find, ref: string, count: number) => Partial<Candidate>} */
function factsForUse({ element, control }, ref, count) {
  const dialog = dialogTitleAround(element);
  const isLikely = count === 1 || (count <= MOST_INSPECTED && control);
  // Python would ask this next about the one that it chooses, so a round trip is saved.
  if (!isLikely) return { dialog };
  const clear = !!clearPoint(element);
  return { dialog, inspection: inspect(ref), clear, sliding: !clear && isInTransition(asSeen(element)) };
}

/** @param {PageElement} element A text that is equal for two controls that plainly do the same thing. */
function effectOf(element) {
  const [, , address] = GOES_TO.exec(attribute(element, "onclick")) ?? [];
  if (element.onclick) return address ? `link ${URL.parse(address, element.baseURI)?.href}` : null;
  if (element.localName === "a" && /^(?!#$|#!$|javascript:)./i.test(attribute(element, "href"))) {
    return `link ${addressOf(element)}`;
  }
  if (!element.form || element.type !== "submit" || closest(element, "tr, li")) return null;
  if (attribute(element, "name")) {
    return `submit ${refer(element.form)} ${element.name}=${element.value} ${attribute(element, "formaction")}`;
  }
  // A long form may repeat its button, to the letter. A `<button>` submits by default, and often does something else.
  if (element.localName !== "input") return null;
  return `submit ${refer(element.form)} ${element.outerHTML.replace(/ class="[^"]*"/, "")}`;
}
