// Finds controls and texts by what they are called.

import { boxOf, styleOf } from "../../dom/boxes.js";
import { isLaterCodeBox } from "../../dom/composites.js";
import { isDialogsOwnLabel } from "../../dom/dialogs.js";
import { titleOfNode } from "../../dom/disclosure.js";
import { messageRole } from "../../dom/messages.js";
import { givenNames } from "../../dom/names.js";
import { isBoxed } from "../../dom/paint/colours.js";
import { generators } from "../../dom/paint/generated.js";
import { isBadge, isIcon, isInChip, isRemover } from "../../dom/paint/icons.js";
import { receiverFor } from "../../dom/reach.js";
import {
  CONTROL_ROLES,
  controlAround,
  hasControlRole,
  hasRole,
  hasToggleRole,
  holdsValue,
  isButton,
  isHeading,
  looksClickable,
  roleOf,
  TOGGLE_ROLES,
} from "../../dom/roles.js";
import { elementAt } from "../../dom/references.js";
import { firstLine, gapAround, lineOf, textOf, textWithout } from "../../dom/text.js";
import { attribute, childrenOf, closest, contains, hasOwnText, listedBy, parentOf, shadowOf } from "../../dom/tree.js";
import { isShown, isVisible } from "../../dom/visibility.js";
import { isMenuButton } from "../../widgets/dropdown.js";
import { checkedOf } from "../../widgets/registry.js";
import { drawingsOf, namesOf } from "../aliases.js";
import { titleAt } from "../layout/sections.js";
import { textHits } from "../needle.js";
import {
  addControlsInTable,
  addFieldAskedFor,
  addFileInputAt,
  addLabelled,
  addOnlyFieldUnder,
  addOptionsAround,
  addOptionsUnder,
} from "./by-label.js";
import { named } from "./finds.js";

/** @import { Needle } from "../needle.js" */
/** @import { Search } from "./finds.js" */

/** In pixels, between two words of one phrase. */
const WIDEST_SPACE = 6;
const ICONS = "i, svg, span[class*=icon]";

/** @type {(search: Search, needle: Needle) => void} */
export function byName(search, needle) {
  for (const element of search.inside()) addIfNamed(search, needle, element);
  for (const hit of textHits(needle, search.roots))
    if (!(search.aimsAt("see") && isTornAcrossTiles(needle, hit))) addHit(search, needle, hit);
  if (asksForDrawing(search)) addBareIcons(search, needle);
  if (asksForDrawing(search) && search.query.role === "icon") addIconsBesideWords(search, needle);
}

/** @type {(needle: Needle, hit: PageElement) => boolean} The end of one tile and the start of the next are no phrase. */
function isTornAcrossTiles(needle, hit) {
  const tiles = childrenOf(hit).filter(textOf);
  /** @param {PageElement} each */
  const hasBoxedLines = (each) => textOf(each).includes("\n") && isBoxed(styleOf(each));
  /** @type {(one: PageElement, next: PageElement | undefined) => boolean} */
  const isTorn = (one, next) =>
    !!next &&
    hasBoxedLines(one) &&
    hasBoxedLines(next) &&
    needle.isIn(`${textOf(one).split("\n").at(-1)} ${firstLine(textOf(next))}`);
  return !tiles.some((tile) => needle.isIn(textOf(tile))) && tiles.some((tile, at) => isTorn(tile, tiles[at + 1]));
}

/** @param {PageElement} element */
const isTitled = (element) =>
  element.hasAttribute("aria-label") || element.hasAttribute("title") || element.hasAttribute("aria-labelledby");

/** @type {(element: PageElement, query: GatherQuery) => boolean} */
function mayHaveName(element, query) {
  const role = roleOf(element);
  if (role === "option" && element.localName === "option") return query.aim === "option" || query.role === "option";
  return CONTROL_ROLES.has(role) || role === "image" || element.localName === "output" || isTitled(element);
}

/** @param {PageElement} element */
const isNamedOnlyByText = (element) =>
  !holdsValue(element) &&
  !isTitled(element) &&
  !element.firstElementChild &&
  !shadowOf(element) &&
  !generators().has(element) &&
  element.localName !== "input" &&
  !element.labels?.length &&
  /\p{L}{2}/u.test(element.textContent);

/**
 * An arrow may have its node's title as a part of its name. The title alone means the node.
 * @type {(button: PageElement, needle: Needle) => boolean}
 */
function borrowsTitle(button, needle) {
  const node = isButton(button) && attribute(button, "aria-labelledby") ? closest(button, "[aria-level]") : null;
  const title = node && titleOfNode(node);
  return !!title && !contains(button, title) && needle.is(textWithout(title, hasControlRole));
}

/** @param {PageElement} box It selects its row, and is labelled by the words that open that row. */
const borrowsSubject = (box) =>
  roleOf(box) === "checkbox" &&
  !!closest(box, hasRole("row")) &&
  listedBy(box, "aria-labelledby").some((words) => closest(words, hasRole("cell")) !== closest(box, hasRole("cell")));

/** @type {(search: Search, needle: Needle, control: PageElement) => boolean} */
const borrowsName = (search, needle, control) =>
  borrowsTitle(control, needle) || (search.aimsAt("click", "point") && borrowsSubject(control));

/** @param {Search} search Only a step that names an icon or a sign means what a control pictures. */
const asksForDrawing = (search) =>
  search.aimsAt("click", "point") &&
  (search.query.role === "icon" || !/[\p{L}\p{N}]{2}/u.test(search.query.name ?? ""));

/** @type {(search: Search, element: PageElement) => Name[]} */
const drawingsFor = (search, element) => (hasControlRole(element) && asksForDrawing(search) ? drawingsOf(element) : []);

/** @type {(search: Search, needle: Needle, element: PageElement) => void} */
function addIfNamed(search, needle, element) {
  if (search.query.role === "image" && element.localName === "svg") addDrawing(search, needle, element);
  if (!mayHaveName(element, search.query)) return;
  // Most controls on a large page can be passed over without asking how they are styled.
  if (isNamedOnlyByText(element) && !needle.hasWords(element.textContent)) return;
  if (!isVisible(element) || (!search.query.role && borrowsName(search, needle, element))) return;
  const isControl = hasControlRole(element);
  const names = [...namesOf(element), ...drawingsFor(search, element)].filter(
    ([source, text]) => needle.hasWords(text) && (source !== "text" || isControl),
  );
  if (!names.length || isLaterCodeBox(element)) return;
  if (isControl || roleOf(element) === "image" || !closest(element, hasControlRole)) search.addControl(element, names);
}

/** @type {(search: Search, needle: Needle) => void} A script may listen to one, as to a rating's stars. */
function addBareIcons(search, needle) {
  const icons = search
    .inside()
    .filter((each) => each.matches(ICONS))
    .filter((each) => !closest(each, hasControlRole) || (isInChip(each) && isRemover(each)))
    .filter((each) => drawingsOf(each).some(([, word]) => needle.is(word)) && isShown(each));
  const clickable = icons.filter((each) => closest(each, looksClickable));
  // One that does not look clickable may only show a status.
  for (const icon of clickable.length || search.found.size ? clickable : icons)
    search.add(icon, "icon", drawingsOf(icon), { guessed: true });
}

/** @type {(search: Search, needle: Needle) => void} A button may show a count beside its icon, or the words that the step places it by. */
function addIconsBesideWords(search, needle) {
  for (const icon of search.inside().filter((each) => each.matches(ICONS))) {
    const button = closest(icon, isButton);
    if (!button || search.found.has(button) || !textOf(button) || !isShown(icon)) continue;
    const names = drawingsOf(icon).filter(([, word]) => needle.is(word));
    const placed = button === elementAt(search.query.anchor);
    // Other words may say that it does something else, as "Empty all" does beside a bin.
    if (names.length && (placed || !/\p{L}{2}/u.test(textWithout(button, isIcon))))
      search.add(button, "button", names, { control: true, guessed: true, placed });
  }
}

/** @type {(search: Search, needle: Needle, drawing: PageElement) => void} One with a title is an image by that name. */
function addDrawing(search, needle, drawing) {
  const names = givenNames(drawing).filter(([source, text]) => source !== "text" && needle.hasWords(text));
  if (names.length && isVisible(drawing)) search.add(drawing, "image", names);
}

/**
 * Adds all that a visible text may stand for: the control that it is in, the text itself, and what it labels.
 * @type {(search: Search, needle: Needle, hit: PageElement) => void}
 */
function addHit(search, needle, hit) {
  if (addReceiver(search, hit)) return;
  if (search.aimsAt("upload")) addFileInputAt(search, hit);
  addControlsInTable(search, needle, hit);
  addWordsAroundControl(search, needle, hit);
  addOptionsAround(search, needle, hit);
  const control = controlFor(hit);
  if (control && search.covers(control)) addTextInControl(search, hit, control);
  if (control && search.found.has(control) && !countsApartFromControl(hit, search.query.role)) return;
  const around = carrierOf(hit, search.query.role);
  addText(search, hit, around);
  const addWhatItNames = around ? addOptionsUnder : addLabelled;
  if (!control) addWhatItNames(search, needle, hit);
  const isInControl = control && hasControlRole(control);
  if (isInControl || !search.aimsAt("type")) return;
  if (needle.is(textOf(hit))) addOnlyFieldUnder(search, hit);
  else addFieldAskedFor(search, needle, hit);
}

/** @type {(search: Search, hit: PageElement) => boolean} Whether something else takes a click on these words. */
function addReceiver(search, hit) {
  if (!search.aimsAt("click", "point", "expand")) return false;
  const label = closest(hit, isDialogsOwnLabel);
  const receiver = label ?? receiverFor(hit);
  if (!receiver || (search.aimsAt("expand") && !hasToggleRole(receiver))) return false;
  if (label?.control) search.found.delete(label.control);
  const control = !!(label ?? controlAround(receiver));
  search.add(receiver, label ? "button" : "text", [["line", lineOf(hit)]], { control });
  return true;
}

/** @type {(search: Search, needle: Needle, hit: PageElement) => void} A title may hold the button that is next to it. */
function addWordsAroundControl(search, needle, hit) {
  if (!search.aimsAt("anchor")) return;
  const words = textWithout(hit, hasControlRole);
  if (words !== textOf(hit) && !hasControlRole(hit) && needle.is(words))
    search.add(hit, "text", [["prose", words]], { line: lineOf(hit) });
}

/** @type {(hit: PageElement, role: Role | null) => boolean} */
const countsApartFromControl = (hit, role) =>
  role === "cell" || role === "alert" || role === "status" || !!closest(hit, isHeading);

/**
 * The cell or message around a text, if that is what is asked for; or else the heading around it.
 * @type {(hit: PageElement, role: Role | null) => PageElement | null}
 */
function carrierOf(hit, role) {
  if (role === "cell") return closest(hit, hasRole("cell"));
  return closest(hit, role === "alert" || role === "status" ? messageRole : isHeading);
}

/** @param {PageElement} hit A clickable box with no role may hold several choices, so a click must land on the words. */
function controlFor(hit) {
  const control = controlAround(hit);
  if (!control || hasControlRole(control) || checkedOf(control) !== null) return control;
  return closest(hit, (each) => {
    const parent = parentOf(each);
    return (
      each === control || !parent || roleOf(parent) === "list" || (textOf(parent) !== textOf(each) && gapAround(each))
    );
  });
}

/** @type {(search: Search, hit: PageElement, control: PageElement) => void} */
function addTextInControl(search, hit, control) {
  const line = lineOf(hit);
  if (holdsValue(control) && !hasToggleRole(control)) {
    // The text in a field is its value, and does not name it.
    search.add(hit, isHeading(hit) ? "heading" : "text", [["prose", textOf(hit)]], { line });
  } else {
    const name = textOf(control).includes(line) ? line : textOf(control);
    // A second line describes what the first one names.
    const title = name.includes("\n") && textOf(control).startsWith(name) ? [firstLine(name)] : [];
    if (name.includes("\n") && hasOwnText(hit) && roleOf(control) === "option") title.push(firstLine(textOf(hit)));
    if (search.aimsAt("click") && (titlesPanel(hit, control) || isChoiceOn(hit, control))) title.push(textOf(hit));
    const shorter = [...withoutBadges(hit, control), ...withoutAside(hit, control)];
    const names = [...named("line", [name, ...title]), ...named("nearby", shorter)];
    search.add(control, roleWhenUsed(search, control), names, { line, control: true });
  }
}

/** @type {(search: Search, control: PageElement) => Role} One with no role may be drawn as what the step asks for. */
function roleWhenUsed(search, control) {
  if (search.aimsAt("choose", "set") && isMenuButton(control)) return "dropdown";
  const asked = search.query.role ?? (search.aimsAt("toggle") ? "checkbox" : null);
  return roleOf(control) ?? (asked && TOGGLE_ROLES.has(asked) && checkedOf(control) !== null ? asked : "text");
}

/** @type {(hit: PageElement, control: PageElement) => string[]} Its first line, less a count or a tag. */
function withoutBadges(hit, control) {
  const line = firstLine(textWithout(control, (each) => !contains(each, hit) && isBadge(each)));
  return line === firstLine(textOf(control)) ? [] : [line];
}

/** @type {(hit: PageElement, control: PageElement) => string[]} An entry of a list, less a remark set apart in another colour. */
function withoutAside(hit, control) {
  const aside = /** @type {PageElement | null} */ (hit.nextElementSibling);
  if (!aside || !control.matches("li, [role=option]") || !textOf(control).startsWith(textOf(hit))) return [];
  const isApart = boxOf(aside).left - boxOf(hit).right > WIDEST_SPACE;
  return isApart && styleOf(aside).color !== styleOf(hit).color ? [textOf(hit)] : [];
}

/** @type {(hit: PageElement, control: PageElement) => boolean} The rest of a section's button sums up what is in it. */
const titlesPanel = (hit, control) =>
  control.matches("summary, [aria-expanded]") && !isMenuButton(control) && textOf(control).startsWith(textOf(hit));

/** @type {(hit: PageElement, control: PageElement) => boolean} A tag that a menu's button begins with. */
const isChoiceOn = (hit, control) => isMenuButton(control) && isBadge(hit) && textOf(control).startsWith(textOf(hit));

/** @type {(hit: PageElement, around: PageElement | null, wanted: Role | null) => Role} */
function roleOfText(hit, around, wanted) {
  if (!around) return wanted === "heading" && titleAt(hit) ? "heading" : "text";
  if (around === closest(hit, isHeading)) return "heading";
  return messageRole(around) ?? roleOf(around) ?? "text";
}

/** @type {(search: Search, hit: PageElement, around: PageElement | null) => void} */
function addText(search, hit, around) {
  const element = around ?? hit;
  const title = search.aimsAt("click", "point", "anchor") && hasOwnText(element) ? [firstLine(textOf(element))] : [];
  const names = named("prose", [textOf(element), textWithout(element, isIcon), ...title]);
  search.add(element, roleOfText(hit, around, search.query.role), names, { line: lineOf(hit) });
}
