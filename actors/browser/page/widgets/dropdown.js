// Anything else. To choose from it, it is opened. What it shows as chosen may stand beside its input.

import { boxOf, centreOf, floats, isFramed, sameLine, styleOf } from "../dom/boxes.js";
import { classWords, isClassed } from "../dom/classes.js";
import { isFocusable } from "../dom/flags.js";
import { remembered } from "../dom/memo.js";
import { endsInDownArrow } from "../dom/paint/icons.js";
import {
  hasControlRole,
  holdsValue,
  isButton,
  isNative,
  isTypable,
  isUsable,
  looksClickable,
  roleOf,
} from "../dom/roles.js";
import { hasLetterOrDigit, textOf, textWithout } from "../dom/text.js";
import {
  attribute,
  childrenOf,
  closest,
  contains,
  focusedElement,
  isElement,
  parentOf,
  subtree,
  upFrom,
} from "../dom/tree.js";
import { isShown } from "../dom/visibility.js";
import { CLASS, ICON_FONT, SELECTOR } from "../hints.js";
import { listen } from "../natives.js";
import { fileNames, ownValue } from "./field.js";
import { chosenMembers } from "./option-group.js";

const DEEPEST_INPUT = 5;
/** The part that takes the focus, and its wrapper. */
const DEEPEST_FACE = 2;
// A dropdown's box may hold a few lines of chips, and some padding in pixels.
const MOST_LINES = 3;
const PADDING = 60;
export const LIST = "[role=listbox], [role=menu], [role=tree]";
const NOT_CHOSEN = `${LIST}, [role=option], label, legend, [aria-live], [role=alert]`;

/** The boxes around an input that belong to it alone, from the inside out. */
const ownBoxes = remembered((input) => {
  /** @type {Test} */
  const isAnotherField = (each) =>
    holdsValue(each) && !contains(each, input) && isShown(each) && !each.matches("[role=listbox]");
  const tallest = MOST_LINES * boxOf(input).height + PADDING;
  const boxes = upFrom(parentOf(input), DEEPEST_INPUT);
  const end = boxes.findIndex((box) => boxOf(box).height > tallest || subtree(box).some(isAnotherField));
  return end < 0 ? boxes : boxes.slice(0, end);
});

/** @param {PageElement} control What a person takes for the control: an input is often a bare part of it. */
export function boxAround(control) {
  if (control.localName !== "input") return control;
  return ownBoxes(control).find(isFramed) ?? ownBoxes(control).at(-1) ?? control;
}

/** @param {PageElement} element The prompt of an empty dropdown. */
const isPlaceholder = (element) =>
  (/placeholder(?=$|[\s_-])/.test(classWords(element).replace(/\S*:\S*/g, "")) ||
    saysPlaceholder(element) ||
    element.matches(SELECTOR.prompt)) &&
  !element.matches(SELECTOR.choiceCalledPlaceholder) &&
  !subtree(element).some(holdsValue);

/** @param {PageElement} element With any other value, the attribute holds the prompt's words. */
export const saysPlaceholder = (element) => element.matches('[data-placeholder=""], [data-placeholder=true]');

/** @param {PageElement} input Its frame, if it has one, is drawn by something around it. */
const isBare = (input) => /^(text|email)$/.test(input.type ?? "") && !parseFloat(styleOf(input).borderBottomWidth);

/** @param {PageElement} input One with no ARIA, in a box that is classed as a select. */
const isInPaintedDropdown = (input) =>
  upFrom(parentOf(input), DEEPEST_FACE).some((box) => isClassed(box, CLASS.select) && ownBoxes(input).includes(box)) &&
  isBare(input) &&
  !input.readOnly;

/** @param {PageElement} element It has no role, but takes the focus and is classed as a dropdown. */
export const isPaintedDropdown = (element) =>
  element.matches("[tabindex]:not([tabindex='-1'], [role], a)") &&
  !roleOf(element) &&
  (isClassed(element, CLASS.dropdown) || upFrom(element, DEEPEST_FACE).some((box) => isClassed(box, CLASS.select)));

/** @param {PageElement} element Only its arrow tells. The title of a section may be drawn in the same way. */
export const isDrawnAsDropdown = (element) =>
  (isButton(element) || (!roleOf(element) && (looksClickable(element) || isFocusable(element)))) &&
  endsInDownArrow(element);

/** @param {PageElement} element An input whose text only filters a list. One that opens a picker holds its value. */
export const isChoiceInput = (element) =>
  element.localName === "input" &&
  (element.matches("[role=combobox], [aria-haspopup=listbox]") || isInPaintedDropdown(element)) &&
  !element.matches("[aria-haspopup=dialog]:not([aria-autocomplete=both])");

/** @param {PageElement} element */
export const isDropdown = (element) =>
  element.localName !== "select" &&
  (roleOf(element) === "dropdown" ||
    element.matches("[aria-haspopup=listbox]") ||
    isPaintedDropdown(element) ||
    isChoiceInput(element));

/** @param {PageElement} element Anything but a field that says that it opens a list. */
export const isMenuButton = (element) =>
  !holdsValue(element) &&
  (element.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]") ||
    isPaintedDropdown(element));

/** @type {WeakMap<EventTarget, string | undefined>} What a person last typed in each field. */
const typed = new WeakMap();

/** @param {PageElement} element Whether its text was typed, and no choice has been made since. */
export function holdsTyping(element) {
  const field = inputIn(element) ?? element;
  return !!field.value && field.value === typed.get(field);
}

/** @param {PageElement} box In ARIA 1.1, a combobox is a box around the input that shows its choice. */
function inputIn(box) {
  if (isNative(box) || !box.matches("[role=combobox]")) return null;
  const [input, other] = subtree(box).filter((each) => isNative(each) && isTypable(each) && isShown(each));
  return input?.value && !other && !hasLetterOrDigit(textWithout(box, isAsideOf(box))) ? input : null;
}

/** @param {PageElement} element */
export const isDraft = (element) =>
  (isChoiceInput(element) || !!inputIn(element)) &&
  holdsTyping(element) &&
  contains(element, focusedElement()) &&
  (element.matches("[aria-expanded=true]") || isInPaintedDropdown(element));

export function watchTyping() {
  listen(["input"], (event) => {
    const [field] = event.composedPath();
    if (event.isTrusted && isElement(field)) typed.set(field, field.value);
  });
  // A choice may leave the text as it was typed. A press on the field itself is no choice.
  listen(["pointerdown", "keydown"], (event) => {
    const field = focusedElement();
    const mayChoose = "key" in event ? event.key === "Enter" : event.composedPath()[0] !== field;
    if (field && mayChoose && event.isTrusted) typed.delete(field);
  });
}

/** @type {(one: DOMRect, other: DOMRect) => boolean} In its line, and no taller than two such lines. */
const isBefore = (one, other) => sameLine(one, other) && one.left < other.left && one.height < 2 * other.height;

/** @type {(control: PageElement) => Test} What stands in its box and is not what has been chosen. */
export function isAsideOf(control) {
  const ids = `${attribute(control, "aria-labelledby")} ${attribute(control, "aria-describedby")}`.split(/\s+/);
  // Anything but an input may be labelled by its own value.
  const captions = control.localName === "input" ? ids.filter(Boolean) : [];
  /** @type {Test} */
  const isFloatingLabel = (each) => control.localName === "input" && floats(each) && textOf(each) === control.ariaLabel;
  /** @type {Test} A list with no role. */
  const hangsOutside = (each) => {
    const [{ top, bottom }, [, middle]] = [boxOf(boxAround(control)), centreOf(boxOf(each))];
    return floats(each) && (middle < top || middle > bottom);
  };
  /** @type {Test} Chips may call themselves options, in a list that stands in the input's own line. */
  const isChipList = (each) => {
    const list = control.localName === "input" && closest(each, "[role=listbox]");
    const options = list && !floats(list) ? subtree(list).filter((part) => part.matches("[role=option]")) : [];
    return options.length > 0 && options.every((option) => isBefore(boxOf(option), boxOf(control)));
  };
  return (each) =>
    (each.matches(NOT_CHOSEN) && !isChipList(each)) ||
    isPlaceholder(each) ||
    ICON_FONT.test(styleOf(each).fontFamily) ||
    (each.ariaHidden === "true" && !hasLetterOrDigit(textOf(each))) ||
    captions.includes(each.id) ||
    isFloatingLabel(each) ||
    hangsOutside(each);
}

/** @param {PageElement} input */
export function textBeside(input) {
  const text = textWithout(boxAround(input), isAsideOf(input));
  return hasLetterOrDigit(text) ? text : "";
}

/** @type {(box: PageElement, control: PageElement) => PageElement[]} */
function chipsIn(box, control) {
  const isAside = isAsideOf(control);
  return childrenOf(box)
    .filter((each) => !isAside(each) && hasLetterOrDigit(textWithout(each, isAside)))
    .flatMap((each) => (isFramed(each) && !subtree(each).some(holdsValue) ? [each] : chipsIn(each, control)));
}

/** @param {PageElement} chip Without its button to remove it. */
const chipText = (chip) => (textWithout(chip, hasControlRole) || textOf(chip)).replace(/^[×✕]\s*|\s*[×✕]$/g, "");

/** @param {PageElement} control Chips are its choices if it shows nothing else. They may also stand just outside it. */
function chipsOf(control) {
  const [box, isAside] = [boxAround(control), isAsideOf(control)];
  const chips = chipsIn(box, control);
  if (hasLetterOrDigit(textWithout(box, (each) => isAside(each) || chips.includes(each)))) return [];
  if (chips.length || control.localName !== "input" || control.value) return chips.map(chipText);
  return chipsIn(ownBoxes(control).at(-1) ?? box, control)
    .filter((chip) => !hasControlRole(chip))
    .map(chipText);
}

/** @param {PageElement} input A plain one, in whose frame stand tags that can be removed. */
function hasTags(input) {
  const frame = isBare(input) ? ownBoxes(input).find(isFramed) : null;
  /** @type {Test} */
  const isRemover = (each) => isUsable(each) && !hasLetterOrDigit(textOf(each));
  /** @type {Test} */
  const canBeRemoved = (chip) => /\s[×✕]$/.test(textOf(chip)) || (!isUsable(chip) && subtree(chip).some(isRemover));
  return !!frame && chipsIn(frame, input).some(canBeRemoved);
}

/** @param {PageElement} element */
function choicesIn(element) {
  if (element.type === "file") return fileNames(element);
  const hasChips =
    element.localName === "input"
      ? isChoiceInput(element) || hasTags(element)
      : element.matches("[role=combobox]") || isPaintedDropdown(element);
  return hasChips ? chipsOf(element) : chosenMembers(element);
}

/** @type {Required<WidgetKind>} */
export const dropdown = {
  recognises: () => true,
  value: (element) => ownValue(inputIn(element) ?? element),
  choices: choicesIn,
  checked: () => null,
};
