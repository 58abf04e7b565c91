// Finds the control that a plain text stands for, where nothing in the markup joins the two.

import { boxOf, isInTransition, sameColumn, sameLine } from "../../dom/boxes.js";
import { isFocusable } from "../../dom/flags.js";
import { givenNames } from "../../dom/names.js";
import { isBadge, isRemover } from "../../dom/paint/icons.js";
import {
  hasControlRole,
  hasRole,
  hasToggleRole,
  holdsValue,
  isButton,
  isTypable,
  looksClickable,
  roleOf,
} from "../../dom/roles.js";
import { firstLine, hasLetterOrDigit, textOf, textWithout, wordsOf } from "../../dom/text.js";
import {
  attribute,
  childrenOf,
  closest,
  contains,
  hasOwnText,
  isElement,
  parentOf,
  queryAll,
  subtree,
  upFrom,
} from "../../dom/tree.js";
import { asSeen, isShown, isVisible, labelsOf, siblingsOf } from "../../dom/visibility.js";
import { SUM } from "../../hints.js";
import { isDrawnAsDropdown, isPaintedDropdown } from "../../widgets/dropdown.js";
import { isOneOfPlainButtons, offersOptions } from "../../widgets/option-group.js";
import { checkedOf } from "../../widgets/registry.js";
import { isPaintedToggle } from "../../widgets/toggle.js";
import { optionsAfter } from "../layout/line-labels.js";
import { sectionUnder } from "../sections/extent.js";
import { cellsOf } from "../layout/tables.js";
import { membersOf } from "../layout/members.js";
import { isInHeaderRow, UNIT, valueBeside } from "../layout/values.js";
import { named } from "./finds.js";
import { namesUpload } from "./uploads.js";

/** @import { Needle } from "../needle.js" */
/** @import { Search } from "./finds.js" */

/** In pixels, from the top of a plain text to the top of a control that it names. */
const FURTHEST_NAMED_CONTROL = 120;
const DEEPEST_LINE = 4;
const STATE_WORD = /^(on|off|yes|no|(en|dis)abled|(in)?active)$/i;

/** @type {Test} A button for help, which shows one sign. */
const isHelpSign = (element) => isButton(element) && /^[?ⓘℹi]?\ufe0f?$/u.test(textOf(element));

/** @param {PageElement} words Without their number in a series. */
export const captionOf = (words) => textWithout(words, isHelpSign).replace(/^\d\d?[.)] /, "");

/**
 * A plain text may name what follows it: a value, a group of choices, or a widget with no role.
 * @type {(search: Search, needle: Needle, hit: PageElement) => void}
 */
export function addLabelled(search, needle, hit) {
  if (addPaintedToggleBy(search, needle, hit) || !needle.is(captionOf(hit).replace(/\(\w+\)/g, ""))) return;
  if (search.aimsAt("choose", "set") && labelsByAria(hit)) return;
  const ownControl = closest(hit, "label")?.control;
  if (ownControl && isVisible(ownControl) && !search.aimsAt("choose")) return;
  const painted = paintedDropdownUnder(search, hit);
  if (painted) {
    search.add(painted, "dropdown", [["nearby", captionOf(hit)]], { control: true, guessed: true });
  } else if (search.aimsAt("content")) {
    addValueOf(search, needle, hit);
  } else if (search.aimsAt("choose", "toggle", "set", "upload", "state")) {
    addControlUnder(search, hit);
  } else {
    addButtonUnder(search, hit);
  }
}

/** @type {(search: Search, needle: Needle, hit: PageElement) => void} */
function addValueOf(search, needle, hit) {
  const value = valueBeside(hit, needle, "next to");
  if (!value) return;
  if (!holdsValue(value.element) && sameLine(boxOf(value.element), boxOf(hit))) dropNextFields(search, value.element);
  const names = named("nearby", [captionOf(hit), captionOf(hit).replace(UNIT, "")]);
  // A label elsewhere comes before a column's header, which stands for each of its cells alike.
  const guessed = isInHeaderRow(hit);
  search.add(value.element, roleOf(value.element) ?? "text", names, { text: value.text, guessed });
  for (const cell of guessed ? laterCells(search, value.element) : []) search.add(cell, "cell", names, { guessed });
}

/** @type {(search: Search, value: PageElement) => PageElement[]} Those under a value, in its table. */
function laterCells(search, value) {
  const table = closest(value, hasRole("table"));
  const rows = table ? membersOf([table], "row").filter((row) => search.covers(row) && !contains(row, value)) : [];
  return rows.flatMap(cellsOf).filter((cell) => sameColumn(boxOf(cell), boxOf(value)));
}

/**
 * Words with a value on their line do not label the next field, if that has words of its own. But the value may be only a
 * hint, unless it is a sum or the field is unused.
 * @type {(search: Search, value: PageElement) => void}
 */
function dropNextFields({ found }, value) {
  const isSum = SUM.test(textOf(value));
  for (const { element, names } of found.values()) {
    const isAnother = isTypable(element) && (isSum || !element.value) && !!attribute(element, "placeholder");
    if (isAnother && names.every(([source]) => source === "nearby")) found.delete(element);
  }
}

/** @type {(search: Search, label: PageElement) => void} A button that shows its value stands under its label, as a field does. */
function addButtonUnder(search, label) {
  if (!search.aimsAt("click") || search.query.role !== "button") return;
  const [first, button, more] = childrenOf(parentOf(label) ?? label);
  const isPair = first === label && !more && !!button && roleOf(button) === "button" && isShown(button);
  if (isPair && !looksClickable(label) && boxOf(button).top >= boxOf(label).bottom && /\d/.test(textOf(button)))
    search.add(button, "button", [["hint", textOf(label)]], { control: true, guessed: true });
}

/** @param {PageElement} toggle Between "Monthly" and "Yearly", a switch that is on means the second. */
function captionAfter(toggle) {
  const next = siblingsOf(toggle, 1).find((each) => hasLetterOrDigit(wordsOf(each)));
  return next && sameLine(boxOf(next), boxOf(toggle)) && !STATE_WORD.test(wordsOf(next)) ? next : null;
}

/** @param {PageElement} hit The one control on a line that these words begin, or that they follow at once. */
function onlyControlBy(hit) {
  const line = upFrom(hit, DEEPEST_LINE).find((box) => subtree(box).some(mayBeOperated));
  const [control, other] = line ? subtree(line).filter((each) => mayBeOperated(each) && !contains(each, hit)) : [];
  if (!line || !control || other) return null;
  const after = captionAfter(control);
  const isOwn = after ? isElement(after) && contains(after, hit) : true;
  return isOwn && firstLine(wordsOf(after ?? line)) === textOf(hit) ? control : null;
}

/** @type {(search: Search, needle: Needle, hit: PageElement) => boolean} */
function addPaintedToggleBy(search, needle, hit) {
  const role = search.query.role === "checkbox" ? "checkbox" : "switch";
  if (search.query.role !== role && (search.query.role || !search.aimsAt("toggle", "set", "state"))) return false;
  const words = textWithout(hit, isBadge);
  const toggle = needle.is(words) ? onlyControlBy(hit) : null;
  if (!toggle || !isPaintedToggle(toggle)) return false;
  search.add(toggle, role, [["nearby", words]], { control: true, guessed: true });
  return true;
}

/** @param {PageElement} words A list of the browser's own says that they are its label, so nothing need be guessed. */
const labelsByAria = (words) =>
  !!words.id && queryAll(document, `select[aria-labelledby~="${CSS.escape(words.id)}"]`).some(isShown);

/** @param {PageElement} element */
function mayBeOperated(element) {
  if (closest(element, leadsAway) || isRemover(element)) return false;
  return hasControlRole(element)
    ? isVisible(element)
    : isShown(element) && (looksClickable(element) || isFocusable(element));
}

/** @param {PageElement} element A link to another page, such as to help, is not what a label stands for. */
const leadsAway = (element) =>
  element.matches("a[href]:not([role], [aria-haspopup], [aria-expanded])") &&
  /^(?!#|javascript:)./i.test(attribute(element, "href"));

/** @type {(hit: PageElement, isPassed?: Test) => PageElement | null} The first thing after a text that can be operated, if that is near. */
export function widgetUnder(hit, isPassed = () => false) {
  /** @type {Test} */
  const isAbove = (each) => boxOf(asSeen(each)).bottom <= boxOf(hit).top;
  /** @type {Test} As "Size guide" is beside "Size". */
  const isHelp = (each) =>
    (contains(hit, each) && !!closest(each, isHelpSign)) ||
    (roleOf(each) === "link" && sameLine(boxOf(each), boxOf(hit)) && textOf(each).startsWith(`${textOf(hit)} `));
  const first = sectionUnder(hit)
    .flatMap(subtree)
    .find((each) => !contains(each, hit) && mayBeOperated(each) && !isAbove(each) && !isHelp(each) && !isPassed(each));
  return first && boxOf(asSeen(first)).top - boxOf(hit).top <= FURTHEST_NAMED_CONTROL ? first : null;
}

/** @type {(search: Search, hit: PageElement) => PageElement | null} Words that are no `<label>` may have a value of their own. */
function paintedDropdownUnder(search, hit) {
  const isAskedFor = search.query.role === "dropdown";
  if (!isAskedFor && !search.aimsAt("content", "set")) return null;
  const first = (isAskedFor || closest(hit, "label")) && widgetUnder(hit);
  return first && (isPaintedDropdown(first) || isDrawnAsDropdown(first)) ? first : null;
}

/** @param {PageElement} words The boxes that are ticked in its rows are not its options. */
const headsColumn = (words) => words.localName === "th" && !!words.nextElementSibling?.matches("th");

/** @type {(search: Search, hit: PageElement) => void} */
function addControlUnder(search, hit) {
  const first = widgetUnder(hit);
  if (!first || (headsColumn(hit) && offersOptions(first))) return;
  if (search.aimsAt("toggle", "set", "state") && isOnOffSwitchOf(hit, first))
    search.addControl(first, [["nearby", captionOf(hit)]]);
  else addWidgetUnder(search, hit, first);
}

/** @type {(hit: PageElement, toggle: PageElement) => boolean} Its label says only "On" or "Off", right after these words. */
function isOnOffSwitchOf(hit, toggle) {
  const [label] = toggle.type === "checkbox" ? labelsOf(toggle) : [];
  const words = label ? textOf(label).split(/\s+/) : [];
  if (!label || !words.every((word) => STATE_WORD.test(word))) return false;
  const line = closest(hit, (box) => contains(box, toggle));
  const texts = subtree(line ?? hit).filter((each) => hasOwnText(each) && isShown(each));
  return contains(label, texts[texts.indexOf(hit) + 1] ?? null) && !captionAfter(label);
}

/** @type {(search: Search, hit: PageElement, first: PageElement) => void} */
function addWidgetUnder(search, hit, first) {
  if (isPaintedToggle(first) && captionAfter(first)) return;
  // The state of a button with a caption of its own says nothing of the words before it.
  const isPlainButton = hasControlRole(first) && textOf(first) && !first.matches("[aria-haspopup], [aria-expanded]");
  if (search.aimsAt("state") && isPlainButton && checkedOf(first) === null) return;
  /** @type {Name} */
  const name = ["nearby", captionOf(hit)];
  if ((offersOptions(first) || isOneOfPlainButtons(first)) && search.aimsAt("choose", "set")) {
    addOptions(search, optionsAfter(hit, first), name);
  } else if (!holdsValue(first)) {
    addGuessedWidget(search, first, name);
  } else if (takesSecondLabel(search, first, hit)) {
    search.addControl(first, [name]);
  }
}

/** @type {(search: Search, control: PageElement, words: PageElement) => boolean} A file's own label is its button. */
const takesSecondLabel = (search, control, words) =>
  search.aimsAt("upload")
    ? control.type === "file" && namesUpload(words, control)
    : search.aimsAt("choose") && control.localName === "select" && isUnnamedUnder(control, words);

/** @type {(search: Search, boxes: PageElement[], name: Name) => void} A lone checkbox with no label is no choice. */
export function addOptions(search, boxes, name) {
  const [only, other] = boxes.flatMap(subtree).filter((each) => holdsValue(each) && isVisible(each));
  const isSwitch = only && !other && roleOf(only) === "checkbox" && !labelsOf(only).some(textOf);
  if (isSwitch && search.aimsAt("set")) search.addControl(only, [name]);
  else if (boxes.length) search.addRegion(boxes, "dropdown", name);
}

/** @type {(search: Search, widget: PageElement, name: Name) => void} */
function addGuessedWidget(search, widget, name) {
  // A click that is meant to open a list would flip a switch.
  if (search.aimsAt("choose") && (subtree(widget).some(hasToggleRole) || isInTransition(widget))) return;
  search.add(widget, guessRole(widget, search.query.aim), [name], { control: true, guessed: true });
}

/** @type {(list: PageElement, words: PageElement) => boolean} Words that end in a colon may head several lists. */
const isUnnamedUnder = (list, words) =>
  textOf(words).endsWith(":") && !givenNames(list).some(([source]) => source !== "text");

/** @type {(element: PageElement, aim: Aim) => Role} */
function guessRole(element, aim) {
  if (aim === "toggle" && checkedOf(element) !== null) return "switch";
  return aim === "choose" ? "dropdown" : "button";
}
