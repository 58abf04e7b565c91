// Picks the ways of searching that suit a target.

import { boxOf, sameLine } from "../../dom/boxes.js";
import { arrowOf } from "../../dom/disclosure.js";
import { isClippedOut } from "../../dom/paint/clipping.js";
import { HOLDER_ROLES, holdsValue, roleOf, roleSet, VALUE_ROLES } from "../../dom/roles.js";
import { textOf } from "../../dom/text.js";
import { isVisible } from "../../dom/visibility.js";
import { TEST_IDS } from "../../hints.js";
import { isLikeLastPressed, stuckControl } from "../history.js";
import { bandAround } from "../layout/bands.js";
import { laidOutRowAt } from "../layout/tables.js";
import { valueBeside } from "../layout/values.js";
import { needleFor } from "../needle.js";
import { PURPOSES } from "../purposes.js";
import { byContent } from "./by-content.js";
import { byClass, byMarkup } from "./by-markup.js";
import { byName } from "./by-name.js";
import { byRole } from "./by-role.js";
import { bySpokenName } from "./by-spoken-name.js";
import {
  cellsByTitle,
  columnsByTitle,
  controlsByHeader,
  datesByTitle,
  radioGroupsByTitle,
  regionsByTitle,
  sectionsByHeading,
} from "./by-title.js";
import { addPanels } from "./tabs.js";

/** @import { Needle } from "../needle.js" */
/** @import { Search } from "./finds.js" */

const REGION_ROLES = roleSet(
  "section",
  "form",
  "table",
  "list",
  "menu",
  "dialog",
  "frame",
  "sidebar",
  "header",
  "footer",
);

const ARROW_WORDS = /^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;

/** @type {(search: Search, anchor: PageElement | null) => void} */
export function collect(search, anchor) {
  const { name, role, containing } = search.query;
  const exact = exactMatches(search);
  if (exact) {
    for (const element of exact) search.add(element, roleOf(element) ?? "text", [], { control: true });
  } else if (role === "page") {
    search.add(document.body, role, [], { region: true });
  } else if (anchor && name === null && (role === "text" || role === "cell")) {
    addValueBeside(search, anchor, role);
  } else if (containing !== null) {
    // The grammar gives a role to every target that is known by its content, or that has no name.
    byContent(search, needleFor(containing), /** @type {Role} */ (role));
  } else if (name === null) {
    byRole(search, /** @type {Role} */ (role), anchor);
  } else {
    collectNamed(search, name);
    collectMeant(search, name, anchor);
  }
}

/** @param {Search} search A label comes first, where it is a value that is wanted. */
const mayBeDescribed = (search) =>
  !search.query.quoted &&
  (search.query.role ?? "text") === "text" &&
  (search.aimsAt("scope") || (search.aimsAt("content", "choose") && !search.found.size));

/** @type {(search: Search, name: string, anchor: PageElement | null) => void} What a name may mean besides what bears it. */
function collectMeant(search, name, anchor) {
  if (!search.query.role && search.aimsAt("content")) sectionsByHeading(search, needleFor(name));
  if (name === "tooltip" && !search.query.quoted) addTooltips(search, name);
  if (search.query.role === "tab" && search.aimsAt("scope")) addPanels(search);
  if (mayBeDescribed(search)) byMarkup(search, name);
  if (ARROW_WORDS.test(name) && search.aimsAt("click", "point")) addArrow(search, name, anchor);
}

/** @param {Search} search What a selector, a test id or a purpose finds; null if the target has none of those. */
function exactMatches(search) {
  const { css, test_id: testId, role } = search.query;
  if (css) {
    /** @type {Test} */
    const counts = (each) => isVisible(each) || (search.aimsAt("upload") && each.type === "file");
    return search.inside().filter((each) => each.matches(css) && counts(each));
  }
  if (testId) {
    return search.inside().filter((each) => TEST_IDS.some((id) => each.getAttribute(id) === testId) && isVisible(each));
  }
  const forPurpose = role && PURPOSES.get(role);
  // A notice that has been accepted may slide away, or give way to another with a button of its own.
  /** @type {Test} */
  const counts = (each) =>
    role === "password field" ||
    role === "log-in button" ||
    !search.aimsAt("miss") ||
    (isLikeLastPressed(each) && !isClippedOut(each));
  const stuck = role === "button that accepts cookies" && search.aimsAt("miss") ? stuckControl() : null;
  if (stuck && isVisible(stuck) && !isClippedOut(stuck)) return [stuck];
  return forPurpose ? forPurpose().filter((each) => search.covers(each) && counts(each)) : null;
}

/** @type {(search: Search, anchor: PageElement, role: Role) => void} */
function addValueBeside(search, anchor, role) {
  const { anchor_name: label, relation } = search.query;
  const value = valueBeside(anchor, needleFor(label ?? textOf(anchor)), relation);
  if (value) search.add(value.element, role, [], { text: value.text, placed: true });
}

/** @type {(search: Search, name: string, anchor: PageElement | null) => void} Of the anchor, or of the scope. */
function addArrow(search, name, anchor) {
  const owner = anchor ?? (search.query.within ? search.roots[0] : null);
  const arrow = owner && arrowOf(owner);
  if (arrow) search.add(arrow, "button", [["hint", name]], { control: true, placed: true });
}

/** @type {(search: Search, name: string) => void} */
function addTooltips(search, name) {
  for (const tip of search.inside().filter((each) => each.matches("[role=tooltip]") && textOf(each) && isVisible(each)))
    search.add(tip, "text", [["label", name]]);
}

/** @param {Search} search The kind of region that the target's name may be the title of, if any. */
function titledRole(search) {
  const { role } = search.query;
  if (REGION_ROLES.has(role)) return role;
  return role === "column" || (!role && search.aimsAt("scope", "drop")) ? "section" : null;
}

/** @type {(search: Search, name: string) => void} */
function collectNamed(search, name) {
  const { role, within } = search.query;
  const needle = needleFor(name);
  if (role && HOLDER_ROLES.has(role)) {
    byContent(search, needle, role);
    return;
  }
  if (within && (role === "column" || role === "cell")) cellsByTitle(search, needle, role);
  // A column of a row is one of its cells, or is not found.
  const isOfRow = role === "column" && !!within && search.roots.some((root) => HOLDER_ROLES.has(roleOf(root)));
  if (!search.found.size && !isOfRow) collectAnythingNamed(search, needle, name);
}

/** @param {Search} search It asks for a control of a row, and has found none by its own name. */
const mayMeanColumn = (search) =>
  !!search.query.within &&
  (search.aimsAt("type", "set", "choose", "toggle") || VALUE_ROLES.has(search.query.role)) &&
  search.roots[0].localName !== "tr" &&
  ![...search.found.keys()].some(holdsValue) &&
  search.roots.every((root) => sameLine(boxOf(root), boxOf(search.roots[0]))) &&
  !!(laidOutRowAt(search.roots[0]) ?? bandAround(search.roots[0]));

/** @type {(search: Search, needle: Needle, name: string) => void} */
function collectAnythingNamed(search, needle, name) {
  const { role, quoted } = search.query;
  const regionRole = titledRole(search);
  if (regionRole) regionsByTitle(search, needle, regionRole);
  if (!role && search.aimsAt("scope")) byContent(search, needle, "item");
  else if (!REGION_ROLES.has(role) || search.aimsAt("click", "expand", "choose", "point")) byName(search, needle);
  bySpokenName(search, needle, name);
  if (search.aimsAt("miss") && !quoted) byClass(search, name);
  if (search.aimsAt("choose", "set", "content")) radioGroupsByTitle(search, needle);
  if (search.aimsAt("set")) datesByTitle(search, needle);
  if (mayMeanColumn(search)) controlsByHeader(search, needle);
  if (role === "column") columnsByTitle(search, needle);
}
