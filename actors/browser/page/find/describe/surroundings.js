// What an element could be called, and what it lies in or beside. These are only ideas: locate/describe/ tries each.

import { boxOf, sameColumn } from "../../dom/boxes.js";
import { isLaterCodeBox, segmentsOf } from "../../dom/composites.js";
import { dialogAround, isBehindModal } from "../../dom/dialogs.js";
import { isEnabled } from "../../dom/flags.js";
import { rememberedForPage, remembered } from "../../dom/memo.js";
import { messageRole } from "../../dom/messages.js";
import { referredText } from "../../dom/names.js";
import { isIcon } from "../../dom/paint/icons.js";
import { elementAt, refer } from "../../dom/references.js";
import {
  controlAround,
  hasControlRole,
  hasRole,
  hasToggleRole,
  holdsValue,
  isHeading,
  isTypable,
  isUsable,
  roleOf,
  roleSet,
} from "../../dom/roles.js";
import { firstLine, hasLetterOrDigit, lineOf, textOf, textWithout } from "../../dom/text.js";
import {
  attribute,
  closest,
  contains,
  everything,
  hasOwnText,
  isWithin,
  parentOf,
  subtree,
  upFrom,
} from "../../dom/tree.js";
import { asSeen, isShown, isVisible } from "../../dom/visibility.js";
import { optionsOf } from "../../widgets/native-list.js";
import { checkedOf, valueOf } from "../../widgets/registry.js";
import { namesOf } from "../aliases.js";
import { distanceFrom } from "../layout/distance.js";
import { holderOf, isHeaderCell } from "../layout/rows.js";
import { firstHeading, headingLevel } from "../sections/titles.js";
import { sectionUnder } from "../sections/extent.js";
import { partsOfRow } from "../layout/twins.js";

/** @typedef {[role: Role, text: string]} Place */

// Of each kind, for one element.
const MOST_HOLDERS = 2;
const MOST_ROW_TEXTS = 2;
const MOST_TITLES = 3;
const MOST_NEIGHBOURS = 3;
/** How many ancestors are searched for a row, or for words beside an element. */
const DEEPEST_SEARCH = 8;
/** A box with more texts than this is no row, and is not searched. */
const MOST_TEXTS = 60;
/** A figure is likelier to change than a name, which is preferred even if it stands on the page once more. */
const FIGURE_PENALTY = 1.5;

const TITLED_ROLES = roleSet("section", "form", "table", "list", "menu", "sidebar", "frame");
const EDGE_ROLES = roleSet("header", "footer", "sidebar", "menu");
const LANDMARK_ROLES = roleSet("header", "footer", "sidebar", "menu", "form", "table", "list", "frame");

/** The elements in a box that have words of their own. */
const textsIn = remembered((box) =>
  subtree(box).filter((each) => hasOwnText(each) && isShown(each) && hasLetterOrDigit(textOf(each))),
);

/** How often each line stands on the page. */
const lineCounts = rememberedForPage(() => Map.groupBy(textsIn(document.documentElement), lineAround));

/** @param {PageElement} text */
const lineAround = (text) => firstLine(lineOf(text));

/** @type {(element: PageElement, text: PageElement) => boolean} It is not the element's own, nor a field's value. */
const isApart = (element, text) => !contains(element, text) && !contains(text, element) && !closest(text, holdsValue);

/** @type {(element: PageElement) => PageElement[]} The texts of the largest small box around it. */
function textsNear(element) {
  const around = upFrom(element, DEEPEST_SEARCH).map(parentOf);
  const box = around.findLast((each) => each && textsIn(each).length <= MOST_TEXTS);
  const row = closest(element, hasRole("row"));
  const boxes = [...(box ? [box] : []), ...(row ? partsOfRow(row) : [])];
  return [...new Set(boxes.flatMap(textsIn))].filter(
    (text) => isApart(element, text) && textOf(text) !== textOf(element),
  );
}

/** @param {PageElement} text Lower for what tells a row better: a rare line, and of two as rare, a name before a figure. */
function vagueness(text) {
  const line = lineAround(text);
  const count = lineCounts().get(line)?.length ?? 1;
  return count + (/\p{L}{2}/u.test(line) ? 0 : FIGURE_PENALTY);
}

/** @param {PageElement} box Finding would take it for a row, but nobody calls it one. */
const isTitledSection = (box) => roleOf(box) === "section" && !!firstHeading(box);

const holderOfText = remembered((text) => holderOf(text, "row"));

/** @type {(element: PageElement, near: PageElement[]) => Place[]} Innermost first. */
function holdersOf(element, near) {
  const byHolder = Map.groupBy(near, (text) => {
    const holder = holderOfText(text);
    return holder && partsOfRow(holder).find((part) => contains(part, element));
  });
  const holders = upFrom(element).filter((each) => byHolder.has(each) && !isTitledSection(each));
  return holders.slice(0, MOST_HOLDERS).flatMap((holder) => {
    const own = roleOf(holder);
    const role = own === "item" || own === "card" ? own : "row";
    const texts = (byHolder.get(holder) ?? []).sort((a, b) => vagueness(a) - vagueness(b));
    return [...new Set(texts.map(lineAround))].slice(0, MOST_ROW_TEXTS).map((text) => placeOf(role, text));
  });
}

/** @type {(role: Role, text: string) => Place} */
const placeOf = (role, text) => [role, text];

/** @param {PageElement} title */
const wordsOfTitle = (title) =>
  firstLine(textWithout(title, (child) => isIcon(child) || hasControlRole(child)) || textOf(title));

/** Each title on the page, with what it stands over. */
const sections = rememberedForPage(() => {
  const titles = textsIn(document.documentElement).flatMap((text) => {
    const title = closest(text, (each) => isHeading(each) || each.matches("legend, caption, summary")) ?? text;
    return headingLevel(title) && !closest(title, "td, th") ? [title] : [];
  });
  return [...new Set(titles)].map((title) => ({ title, extent: sectionUnder(title) }));
});

/** @type {(element: PageElement) => Place[]} Innermost first. */
function titledRegionsOf(element) {
  const over = sections().filter(({ title, extent }) => isWithin(extent, element) && !contains(element, title));
  const places = upFrom(element).flatMap((box) => {
    const role = roleOf(box);
    const label = TITLED_ROLES.has(role) ? referredText(box)[0] || attribute(box, "aria-label") : "";
    const title = role === "frame" ? attribute(box, "title") || attribute(box, "name") : "";
    const headed = over.filter(({ extent }) => extent.includes(box)).map((each) => wordsOfTitle(each.title));
    const declared = role && (label || title) ? [placeOf(role, label || title)] : [];
    return [...declared, ...headed.reverse().map((text) => placeOf("section", text))];
  });
  return places.slice(0, MOST_TITLES);
}

/** @type {(element: PageElement) => Place[]} */
function dialogOf(element) {
  const dialog = dialogAround(element);
  if (!dialog) return [];
  const heading = firstHeading(dialog);
  const title = referredText(dialog)[0] || attribute(dialog, "aria-label") || (heading && wordsOfTitle(heading));
  return [placeOf("dialog", ""), ...(title ? [placeOf("dialog", title)] : [])];
}

/** @type {(element: PageElement) => Place[]} */
function landmarksOf(element) {
  const roles = new Set(upFrom(element).map(roleOf));
  return [...roles].flatMap((role) => (role && LANDMARK_ROLES.has(role) ? [placeOf(role, "")] : []));
}

/** @type {(element: PageElement) => Place} The part of the page under which a listing shows it. */
export function regionOf(element) {
  const edge = landmarksOf(element).findLast(([role]) => EDGE_ROLES.has(role));
  const own = sections().find(({ title }) => contains(title, element));
  const titled = own ? placeOf("section", wordsOfTitle(own.title)) : titledRegionsOf(element)[0];
  return dialogOf(element).at(-1) ?? edge ?? titled ?? placeOf("page", "");
}

/** @type {(element: PageElement, near: PageElement[]) => string[]} Nearest first. */
function neighboursOf(element, near) {
  const measured = near.flatMap((text) => {
    const distance = distanceFrom(text, element, "next to");
    return distance ? [{ words: firstLine(textOf(text)), distance }] : [];
  });
  measured.sort((a, b) => a.distance[0] - b.distance[0] || a.distance[1] - b.distance[1]);
  return [...new Set(measured.map(({ words }) => words))].slice(0, MOST_NEIGHBOURS);
}

/** @param {PageElement} element The header over the cell that it is in. */
export function columnOf(element) {
  const [cell, table] = [closest(element, hasRole("cell")), closest(element, hasRole("table"))];
  if (!cell || !table || isHeaderCell(cell)) return "";
  const header = headersIn(table).find((each) => sameColumn(boxOf(each), boxOf(cell)) && textOf(each));
  return header ? firstLine(textWithout(header, isIcon)) : "";
}

const headersIn = remembered((table) => subtree(table).filter(isHeaderCell));

/** @type {(element: PageElement) => Name[]} A name that ends in the control's value would not outlast a change of it. */
function lastingNames(element) {
  if (!hasControlRole(element) && element.localName !== "iframe") {
    const lines = textOf(element).split("\n");
    return [...namesOf(element), ...lines.map((line) => /** @type {Name} */ (["line", line]))];
  }
  const value = holdsValue(element) && !hasToggleRole(element) ? valueOf(element) : null;
  return namesOf(element).filter(([source, text]) => source !== "shown" && !(value && text.endsWith(` ${value}`)));
}

/** @type {(reference: string) => Surroundings | null} */
function surroundingsOf(reference) {
  const element = elementAt(reference);
  if (!element) return null;
  const near = textsNear(asSeen(element));
  const option = optionsOf(element).find((each) => each.label.trim() && !each.matches(":disabled, :checked"));
  return {
    role: roleOf(element) ?? messageRole(element) ?? "text",
    names: lastingNames(element),
    holders: holdersOf(element, near),
    regions: [...dialogOf(element), ...titledRegionsOf(element), ...landmarksOf(element)],
    neighbours: neighboursOf(element, near),
    column: columnOf(element),
    is_control: isUsable(element) || element.localName === "option",
    typable: isTypable(element) && !element.readOnly,
    upload: element.type === "file",
    checked: checkedOf(element),
    option: option?.label ?? null,
  };
}

/** @param {string[]} references */
export const surroundings = (references) => references.map(surroundingsOf);

/** @param {PageElement} element A part of a date, or a later box of a code, is used through the whole. */
export const isPartOfField = (element) =>
  isLaterCodeBox(element) ||
  upFrom(element, DEEPEST_SEARCH).some((each) => each !== element && segmentsOf(each).includes(element));

/** @param {PageElement} element A box with no role is one control only if it holds no other, and lies in none. */
const isOneControl = (element) =>
  hasControlRole(element) || (controlAround(element) === element && !subtree(element).some(hasControlRole));

/** Those that a person could use now, in the page's order. A hidden control stands for its painted double. */
export function usableControls() {
  const usable = everything().filter(
    (each) => isUsable(each) && isVisible(each) && isEnabled(each) && isOneControl(each) && !isPartOfField(each),
  );
  const doubles = new Set(usable.filter((each) => asSeen(each) !== each).map(asSeen));
  return usable.filter((each) => !doubles.has(each) && !isBehindModal(asSeen(each)));
}

export const controls = () => usableControls().map(refer);

/** @type {(nothing: null, element?: PageElement) => string} What a person means who points at an element. */
export function pointedAt(nothing, element) {
  if (!element) throw new Error("pointedAt must be called on an element.");
  const whole = upFrom(element, DEEPEST_SEARCH).find((each) => each !== element && segmentsOf(each).includes(element));
  const labelled = closest(element, "label")?.control;
  const control = closest(element, hasControlRole) ?? (labelled && isVisible(labelled) ? labelled : null);
  return refer(whole ?? control ?? (element.localName === "iframe" ? element : (controlAround(element) ?? element)));
}
