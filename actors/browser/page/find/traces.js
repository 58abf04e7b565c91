// Where a person could still see some words, though no search found the target that they name.

import { boxOf, isInline, sameColumn } from "../dom/boxes.js";
import { dialogAround } from "../dom/dialogs.js";
import { isPruned } from "../dom/hidden.js";
import { messageRole } from "../dom/messages.js";
import { spokenNames } from "../dom/names.js";
import { isClippedOut } from "../dom/paint/clipping.js";
import { searchEverywhere } from "../dom/paint/generated.js";
import { seeableTextOf } from "../dom/paint/seeable.js";
import { scopeAt } from "../dom/references.js";
import { controlAround, hasRole, HOLDER_ROLES, holdsValue, isTypable, roleOf, roleSet } from "../dom/roles.js";
import { textOf } from "../dom/text.js";
import { attribute, byIdNear, closest, everything, isWithin, subtree, upFrom } from "../dom/tree.js";
import { asSeen, isShown, isVisible, labelsOf } from "../dom/visibility.js";
import { MOST_EXCERPTS } from "../limits.js";
import { marginsOf, partsOfEqualRank } from "./sections/margins.js";
import { holderOf } from "./layout/rows.js";
import { firstHeading, headingLevel } from "./sections/titles.js";
import { sectionUnder } from "./sections/extent.js";
import { needleFor, textHits } from "./needle.js";
import { isSearchOrFilter } from "./purposes.js";
import { couldBeHolder } from "./search/by-content.js";

/** @import { Needle } from "./needle.js" */

const CLICKED = roleSet("button", "link", "tab", "menu item", "option");
const FILLED = roleSet("field", "editor", "dropdown", "slider", "checkbox", "radio", "switch");
const REGIONS = roleSet("table", "list", "form", "menu", "section", "sidebar", "header", "footer", "frame");
const SHORTENED = /…|\.\.\./;
/** A progress note, such as "Uploading…", is shorter. */
const SHORTEST_STUMP = 14;
const SHORTEST_ENDS = 7;
const DEEPEST_LABEL = 4;
/** In pixels, between a title and what it stands over. */
const WIDEST_GAP = 60;

/** @param {PageElement} field What has been searched for says nothing of what was found. */
const typedIn = (field) =>
  field.matches("input, textarea") && isTypable(field) && field.type !== "password" && !isSearchOrFilter(field)
    ? field.value || attribute(field, "placeholder")
    : "";

/** @type {(hit: PageElement, needle: Needle) => boolean} */
const isWholeTitle = (hit, needle) =>
  !closest(hit, messageRole) && needle.is(textOf(hit).replace(/\([^)]*\)|\d+$/, ""));

/** @type {(hit: PageElement, needle: Needle) => boolean} Beside one control that has no label of its own. */
function labelsField(hit, needle) {
  if (!isWholeTitle(hit, needle)) return false;
  const near = upFrom(hit, DEEPEST_LABEL).map((box) =>
    subtree(box).filter((each) => holdsValue(each) && isVisible(each)),
  );
  const [field, other] = near.find((fields) => fields.length) ?? [];
  return !!field && !other && !labelsOf(field).some(textOf) && !field.hasAttribute("aria-label");
}

/** @type {(hit: PageElement, needle: Needle, role: Role) => boolean} */
function titlesRegion(hit, needle, role) {
  const isRegion = hasRole(role);
  if (closest(hit, messageRole)) return false;
  if (closest(hit, isRegion) && (isWholeTitle(hit, needle) || headingLevel(hit) || role !== "section")) return true;
  if (!isWholeTitle(hit, needle) && !headingLevel(hit)) return false;
  /** @type {Test} */
  const isJustBelow = (region) => {
    const gap = boxOf(region).top - boxOf(hit).bottom;
    return gap > -boxOf(hit).height && gap < WIDEST_GAP && sameColumn(boxOf(hit), boxOf(region));
  };
  const section = sectionUnder(hit);
  return everything().some((each) => isRegion(each) && isShown(each) && (isWithin(section, each) || isJustBelow(each)));
}

/** @type {(hit: PageElement, needle: Needle, role: Role | null) => boolean} In or beside something of that kind. */
function standsWith(hit, needle, role) {
  if (!role) return true;
  if (CLICKED.has(role)) return !!controlAround(hit) && !holdsValue(/** @type {PageElement} */ (controlAround(hit)));
  if (FILLED.has(role)) return labelsField(hit, needle);
  if (REGIONS.has(role)) return titlesRegion(hit, needle, role);
  if (role === "dialog") return !!dialogAround(hit);
  if (role === "heading") return !!headingLevel(hit) || !!closest(hit, hasRole("heading"));
  if (role === "cell" || role === "column") return !!closest(hit, hasRole("cell"));
  if (!HOLDER_ROLES.has(role)) return role === "text" || role === "alert" || role === "status";
  const holder = holderOf(hit, role);
  return !!holder && couldBeHolder(holder, hit, role);
}

/** @type {(element: PageElement, role: Role | null) => boolean} Of the kinds that a screen reader names. */
function isOfKind(element, role) {
  if (role === "button" && element.matches("input[type=file]")) return true;
  if (role === "image" && element.localName === "svg") return true;
  return (CLICKED.has(role) || FILLED.has(role) || role === "heading" || role === "image") && roleOf(element) === role;
}

/** @param {PageElement} use The words of the drawing that it copies. */
function wordsCopiedBy(use) {
  const address = attribute(use, "href") || attribute(use, "xlink:href");
  const original = address.startsWith("#") ? byIdNear(use, address.slice(1)) : null;
  const texts = original ? subtree(original).filter((each) => each.localName === "text") : [];
  return texts.map((each) => each.textContent).join("\n");
}

/** @param {PageElement} element What it says beyond its text: a shortened name whole, a copy, or the browser's own bubble. */
function furtherWords(element) {
  if (element.localName === "use") return wordsCopiedBy(element);
  if (element.matches(":user-invalid:focus")) return String(Reflect.get(element, "validationMessage"));
  const title = attribute(element, "title");
  return title && SHORTENED.test(textOf(element)) ? title : "";
}

/** @type {(element: PageElement, words: string) => boolean} A script has cut their end or their middle, and kept no tooltip. */
function isStumpOf(element, words) {
  if (element.firstElementChild || element.hasAttribute("title")) return false;
  const parts = element.textContent.toLowerCase().split(SHORTENED);
  if (parts.length !== 2) return false;
  const [[start, end], whole] = [parts.map((part) => part.trim()), words.toLowerCase()];
  const isLong = start.length + end.length >= (start && end ? SHORTEST_ENDS : SHORTEST_STUMP);
  return isLong && whole.startsWith(start) && whole.endsWith(end) && isShown(element);
}

/** @type {(query: TraceQuery) => string[]} Python decides which of these lines have the words as words. */
export function traces({ words, role, within }) {
  searchEverywhere();
  const scope = scopeAt(within) ?? [];
  // A heading or a message is no section, and ends where its words do.
  const isLine = scope.length === 1 && (firstHeading(scope[0]) === scope[0] || !!messageRole(scope[0]));
  const roots = [
    ...new Set([...scope, ...(isLine && roleOf(scope[0]) !== "row" ? partsOfEqualRank(scope[0]) : marginsOf(scope))]),
  ];
  const [needle, inside] = [needleFor(words), roots.flatMap(subtree)];
  const fields = inside.filter((each) => needle.isIn(typedIn(each)) && !isPruned(each));
  const blocks = [...textHits(needle, roots), ...(role ? [] : fields)]
    .filter((hit) => standsWith(hit, needle, role))
    .map((hit) => closest(hit, (each) => !isInline(each) || roots.includes(each)) ?? hit);
  const named = inside.filter((each) => isOfKind(each, role) && isVisible(each) && !isClippedOut(asSeen(each)));
  const texts = [...new Set(blocks)].slice(0, MOST_EXCERPTS).flatMap((block) => {
    const text = seeableTextOf(block, typedIn);
    const lines = text.split("\n").filter(needle.isIn);
    return lines.length ? lines : [text];
  });
  const further = inside.filter(
    (each) => needle.isIn(furtherWords(each)) && isShown(each) && standsWith(each, needle, role),
  );
  const stumps = inside
    .filter((each) => isStumpOf(each, words) && standsWith(each, needle, role))
    .map((each) => `${textOf(each)} for ${words}`);
  return [...texts, ...stumps, ...further.map(furtherWords), ...named.flatMap(spokenNames).filter(needle.isIn)];
}
