// Finds controls and texts by what they are called.

import { styleOf } from "../../dom/boxes.js";
import { isLaterCodeBox } from "../../dom/composites.js";
import { isDialogsOwnLabel } from "../../dom/dialogs.js";
import { titleOfNode } from "../../dom/disclosure.js";
import { messageRole } from "../../dom/messages.js";
import { isBoxed } from "../../dom/paint/colours.js";
import { generators } from "../../dom/paint/generated.js";
import { isIcon } from "../../dom/paint/icons.js";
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
  roleOf,
} from "../../dom/roles.js";
import { firstLine, gapAround, lineOf, textOf, textWithout } from "../../dom/text.js";
import { attribute, childrenOf, closest, contains, hasOwnText, listedBy, parentOf, shadowOf } from "../../dom/tree.js";
import { isVisible } from "../../dom/visibility.js";
import { checkedOf } from "../../widgets/registry.js";
import { namesOf } from "../aliases.js";
import { titleAt } from "../sections/titles.js";
import { textHits } from "../needle.js";
import { addLabelled } from "./by-label.js";
import {
  addControlsInTable,
  addFieldAskedFor,
  addOnlyFieldUnder,
  addOptionsAround,
  addOptionsUnder,
} from "./by-question.js";
import { addFileInputAt } from "./uploads.js";
import { named } from "./finds.js";
import { addBareIcons, addDrawing, addIconsBesideWords, asksForDrawing, drawingsFor } from "./by-drawing.js";
import { addTextInControl } from "./by-caption.js";

/** @import { Needle } from "../needle.js" */
/** @import { Search } from "./finds.js" */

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
  addOnlyFieldUnder(search, needle, hit);
  addFieldAskedFor(search, needle, hit);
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
