// Finds things that a step calls by their kind alone: "the table", "the error", "the spinner".

import { boxOf, floats, isFramed, styleOf } from "../../dom/boxes.js";
import { isClassed } from "../../dom/classes.js";
import { ariaRole, isLaterCodeBox } from "../../dom/composites.js";
import { dialogs, floatingWindows } from "../../dom/dialogs.js";
import { isPruned } from "../../dom/hidden.js";
import { isSaidInRed, messageRole } from "../../dom/messages.js";
import { CONTROL_ROLES, hasControlRole, hasRole, HOLDER_ROLES, isTypable, roleOf } from "../../dom/roles.js";
import { encloses } from "../../dom/paint/clipping.js";
import { textOf } from "../../dom/text.js";
import { closest, contains, focusedElement, hasOwnText, parentOf, subtree } from "../../dom/tree.js";
import { asSeen, isShown, isVisible } from "../../dom/visibility.js";
import { CLASS } from "../../hints.js";
import { isDrawnAsDropdown, isMenuButton } from "../../widgets/dropdown.js";
import { isPlainMenu } from "../../widgets/popups.js";
import { isPaintedToggle } from "../../widgets/toggle.js";
import { FAILURE } from "../../words.js";
import { fieldWithBubble } from "../history.js";
import { bandsUnderHeader } from "../layout/bands.js";
import { landmarksByPlace, passesForLandmark } from "../layout/landmarks.js";
import { boxesOfLookAlikes, membersOf } from "../layout/members.js";
import { outermost } from "../layout/rows.js";
import { headingLevel, titleAt } from "../sections/titles.js";
import { sectionUnder } from "../sections/extent.js";
import { partsOfTable } from "../layout/split-tables.js";
import { declaredCellsOf, laidOutRowsIn } from "../layout/tables.js";
import { partsOfRow } from "../layout/twins.js";
import { passesForProse } from "../looks.js";

/** @import { Search } from "./finds.js" */

/** In pixels. */
const CELL_SLACK = 6;

const isButtonOrLink = hasRole("button", "link");
const isListOrTable = hasRole("list", "table");
const mayBeNavigation = hasRole("list", "table", "form");

/** @type {(search: Search, role: Role, anchor: PageElement | null) => void} */
export function byRole(search, role, anchor) {
  if (HOLDER_ROLES.has(role)) {
    const laidOut = role === "row" && search.query.within ? laidOutRowsIn(search.roots) : null;
    for (const extent of laidOut ?? membersOf(rootsFor(search, role, anchor), role).map(partsOfRow))
      search.add(extent[0], role, [], { extent });
  } else if (role === "dialog") {
    const inside = search.inside();
    const open = dialogs().length || !search.aimsAt("scope") ? dialogs() : floatingWindows();
    for (const dialog of open) if (inside.includes(dialog)) search.add(dialog, role);
  } else if (role === "alert" || role === "status" || role === "text") {
    addMessages(search, role);
    if (role === "alert") addBubble(search);
  } else {
    addOfRole(search, role);
    addByPlace(search, role);
  }
}

/** @type {(search: Search, role: Role, anchor: PageElement | null) => PageElement[]} A board's column may be a card of cards. */
const rootsFor = ({ query, roots }, role, anchor) =>
  role === "card" && anchor && query.relation === "under" && titleAt(anchor) ? sectionUnder(anchor) : roots;

/** @type {(search: Search, role: Role) => void} */
function addOfRole(search, role) {
  if (role === "dropdown") addMenuButtons(search);
  if (role === "checkbox" || role === "switch") addPaintedToggles(search, role);
  if (role === "icon" && search.aimsAt("click", "point")) addIconControls(search);
  if (role === "menu") for (const menu of search.inside().filter(isOpenMenu)) search.add(menu, role);
  for (const element of search.inside()) if (!search.found.has(element)) addIfOfRole(search, element, role);
  if (role === "menu" && search.aimsAt("choose", "content")) keepOpenMenus(search);
  else if (search.aimsAt("choose")) addOpenList(search);
  if (role === "heading" && search.aimsAt("content")) preferTopHeading(search);
}

/** @param {Search} search "The heading" is the page's, sooner than that of one of its parts. */
function preferTopHeading({ found }) {
  const finds = [...found.values()];
  const top = Math.min(...finds.map(({ element }) => headingLevel(element)));
  const isSiteName = finds.some(
    ({ element }) => headingLevel(element) === top && closest(element, "a, body > header, nav"),
  );
  if (!isSiteName) for (const find of finds) find.guessed = headingLevel(find.element) > top;
}

/** @param {Search} search On a page with no dropdown, "the dropdown" is the menu that has dropped. */
function addOpenList(search) {
  if (search.query.role !== "dropdown" || [...search.found.values()].some((find) => find.role === "dropdown")) return;
  for (const list of search.inside().filter(isOpenMenu))
    search.add(list, "dropdown", [], { region: true, guessed: true });
}

/** @param {Search} search One reads or chooses from the menu that has popped up, and not from the page's navigation. */
function keepOpenMenus({ found }) {
  /** @type {Test} */
  const hasPoppedUp = (menu) => isOpenMenu(menu) || (ariaRole(menu) === "menu" && !!closest(menu, floats));
  const menus = [...found.keys()];
  if (menus.some(hasPoppedUp)) for (const menu of menus.filter((each) => !hasPoppedUp(each))) found.delete(menu);
}

/** @type {(search: Search, role: Role) => void} */
function addByPlace(search, role) {
  if (role === "field" && !search.found.size) addEditorOver(search);
  // A page may have a sidebar on each side, and mark only one.
  const mayBeMore = role === "sidebar" && search.aimsAt("see");
  if ((search.found.size && !mayBeMore) || search.query.within) return;
  /** @type {Test} */
  const isNew = (box) => ![...search.found.keys()].some((other) => contains(box, other) || contains(other, box));
  for (const box of [...landmarksByPlace(role), ...byLayout(search, role)].filter(isNew))
    search.add(box, role, [], { guessed: true });
}

/** @param {PageElement[]} elements A table is a list too, on a page that has no other. */
function listsByLayout(elements) {
  const tables = elements.filter((each) => roleOf(each) === "table" && isShown(each));
  return outermost([...tables, ...boxesOfLookAlikes(elements)]);
}

/** @type {(search: Search, role: Role) => PageElement[]} A table or a list of plain boxes. */
function byLayout(search, role) {
  if (role === "list") return search.aimsAt("scope") ? listsByLayout(search.inside()) : [];
  const rows = role === "table" ? bandsUnderHeader(search.inside()) : [];
  const around = closest(parentOf(rows[0] ?? null), (box) => rows.every((row) => contains(box, row)));
  return around ? [around] : [];
}

/** @param {Search} search A cell's editor may be laid over it from the end of the page. */
function addEditorOver(search) {
  const [field, [cell]] = [focusedElement(), search.roots];
  const isOver =
    field &&
    isTypable(field) &&
    roleOf(cell) === "cell" &&
    closest(field, floats) &&
    encloses(boxOf(field), boxOf(cell), CELL_SLACK) &&
    encloses(boxOf(cell), boxOf(field), CELL_SLACK);
  if (isOver) search.addControl(field, []);
}

/** @param {Search} search Buttons and links that show a picture and no words. */
function addIconControls(search) {
  /** @type {Test} */
  const isPictured = (each) => isButtonOrLink(each) && !textOf(each) && !!each.querySelector("svg, i, img");
  for (const control of search.inside().filter(isPictured).filter(isShown))
    search.add(control, "icon", [], { control: true, guessed: true });
}

/** @param {Search} search */
function addMenuButtons(search) {
  const isPlaced = !!(search.query.within ?? search.query.anchor);
  const buttons = search.inside().filter((each) => isMenuButton(each) || (isPlaced && isDrawnAsDropdown(each)));
  for (const button of buttons.filter(isVisible)) search.add(button, "dropdown", [], { control: true, guessed: true });
}

/** @type {(search: Search, role: Role) => void} */
function addPaintedToggles(search, role) {
  for (const toggle of search.inside().filter(isPaintedToggle))
    search.add(toggle, role, [], { control: true, guessed: true });
}

/** @param {PageElement} element Only its colour and its words mark it. In a row, those are data. */
const isBareError = (element) =>
  hasOwnText(element) &&
  FAILURE.test(element.textContent) &&
  isSaidInRed(element) &&
  !closest(element, (each) => messageRole(each) || each.matches("tr, li, pre"));

/** @param {Search} search The browser's own message is in no markup, so its field stands for it. */
function addBubble(search) {
  const field = search.aimsAt("see", "miss") && !search.found.size ? fieldWithBubble() : null;
  if (field && search.covers(field)) search.add(field, "alert", [], { guessed: true });
}

/** @param {Search} search A form's computed figure is a status too, but not the one that is meant where a message shows. */
function dropOutputs({ found }) {
  const outputs = [...found.keys()].filter((each) => each.localName === "output");
  if (outputs.length < found.size) for (const output of outputs) found.delete(output);
}

/** @type {(message: PageElement, role: Role, wanted: Role) => Role} Good news may have the role of an alert. */
const asMeant = (message, role, wanted) => (wanted === "status" && isClassed(message, "success") ? wanted : role);

/** @type {(search: Search, wanted: Role) => void} */
function addMessages(search, wanted) {
  for (const element of search.inside()) {
    const role = messageRole(element) ?? (wanted === "alert" && isBareError(element) ? "alert" : null);
    if (!role || !isShown(element) || !(textOf(element) || search.aimsAt("content"))) continue;
    search.add(element, asMeant(element, role, wanted), [], { guessed: roleOf(element) !== role || !textOf(element) });
  }
  if (search.aimsAt("content")) dropOutputs(search);
  // "The text" of a scope that has no message is all of that scope.
  const [root, other] = search.roots;
  if (wanted === "text" && !search.found.size && !other && root !== document.documentElement) search.add(root, "text");
}

/** @type {(search: Search, element: PageElement) => boolean} An upload's input is often hidden, and a list empty. */
function isPresent(search, element) {
  if (isVisible(element) || (isListOrTable(element) && !isPruned(element))) return true;
  const parent = parentOf(element);
  return search.aimsAt("upload") && element.type === "file" && !!parent && isShown(parent);
}

/** @param {PageElement} control All that stands in for it is an icon with no colour. */
function isDrawnInClearInk(control) {
  const double = asSeen(control);
  if (double === control || textOf(double)) return false;
  const parts = subtree(double).filter(isShown);
  const icons = parts.filter((each) => each.localName === "svg");
  return (
    icons.length > 0 && icons.every((icon) => /^rgba\(.*, 0\)$/.test(styleOf(icon).color)) && !parts.some(isFramed)
  );
}

/** @param {PageElement} control A see-through input, with nothing showing yet of the double that is painted for it. */
function showsOnlyOnHover(control) {
  if (isDrawnInClearInk(control)) return true;
  if (styleOf(control).opacity !== "0") return false;
  const double = subtree(parentOf(control) ?? control)
    .slice(1)
    .filter((each) => each !== control);
  return double.length > 0 && !double.some(isShown);
}

/** @param {PageElement} element One that has dropped from a button, and has no role of a menu. */
const isOpenMenu = (element) =>
  (isClassedAsMenu(element) || isPlainMenu(element)) && isShown(element) && !subtree(element).some(hasRole("menu"));

/** @param {PageElement} element */
const isClassedAsMenu = (element) =>
  isClassed(element, CLASS.menu) &&
  styleOf(element).position === "absolute" &&
  subtree(element).slice(1).some(hasControlRole);

/** @type {(search: Search, element: PageElement, wanted: Role) => Role | null} Null if it could not be what is wanted. */
function roleAs(search, element, wanted) {
  // A drawing may be an icon, so it is not taken for "the image". But that is not gone while one shows.
  const own = roleOf(element) ?? (element.localName === "svg" && search.aimsAt("miss") ? "image" : null);
  if (wanted === "editor" && own === "field" && element.localName === "textarea") return wanted;
  // Any control may be meant by the word for another. Python weighs how near the two roles are.
  const isAkin = CONTROL_ROLES.has(wanted) && CONTROL_ROLES.has(own) && element.localName !== "option";
  if (own === wanted || isAkin) return own;
  return (!own || own === "menu" || wanted === "sidebar") && passesForLandmark(element, wanted) ? wanted : null;
}

/** @type {(search: Search, element: PageElement, wanted: Role) => void} */
function addIfOfRole(search, element, wanted) {
  const role = roleAs(search, element, wanted);
  if (!role || !isPresent(search, element) || isLaterCodeBox(element)) return;
  // "The table" is the one in the content, not one that lays out the navigation.
  const isAside =
    mayBeNavigation(element) && !!closest(parentOf(element), "nav, aside, header, footer, [role=navigation]");
  const isOfAPart =
    hasRole("header", "footer")(element) && !!closest(element, "article, section, main") && !search.query.within;
  const isDisguised = role === "button" && passesForProse(element);
  const guessed = role !== roleOf(element) || isAside || isOfAPart || isDisguised || showsOnlyOnHover(element);
  if (roleOf(element) === "table") {
    const extent = partsOfTable(element);
    search.add(extent[0], role, [], { extent, guessed: guessed || isListInGrid(element) });
  } else {
    search.add(element, role, [], { control: hasControlRole(element), guessed });
  }
}

/** @param {PageElement} table A list or a tree may call itself a grid, so that its rows can hold controls. */
function isListInGrid(table) {
  const rows = table.localName === "table" ? [] : subtree(table).filter(hasRole("row"));
  return rows.length > 0 && rows.every((row) => declaredCellsOf(row).length === 1);
}
