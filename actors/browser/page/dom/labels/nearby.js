// Words that label a control only by where they stand.

import { CLASS } from "../../hints.js";
import { boxOf, centreOf, floats, isFramed, sameColumn, sameLine, styleOf } from "../boxes.js";
import { isClassed } from "../classes.js";
import { isRemover } from "../paint/icons.js";
import { hasControlRole, hasRole, hasToggleRole, holdsValue, isTypable, looksClickable, roleOf } from "../roles.js";
import { hasLetterOrDigit, textOf, textWithout, wordsOf } from "../text.js";
import { childrenOf, isElement, subtree, upFrom } from "../tree.js";
import { asSeen, isShown, isVisible, labelsOf, siblingsOf } from "../visibility.js";
import { paintedControlOf, textsOfLabel } from "./attached.js";

/** How many ancestors are climbed in search of a label. */
export const DEEPEST_LABEL = 6;
/** An editor or a painted dropdown lies deep in wrappers of its own. */
const DEEPEST_WIDGET = 10;
const MOST_LABEL_LINES = 3;
const LONGEST_LABEL_LINE = 120;
const MOST_BEFORE_LABEL = 4;
const DEEPEST_FRAME = 3;
const MOST_IN_FRAME = 2;
/** In pixels. */
const TALLEST_CAPTION = 80;
const WIDEST_GAP = 250;
/** What begins a value, and does not say what it is: "+44", "EUR", "https://" or "example.com/". */
const PREFIX = /^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u;

/** @param {PageNode} node */
export const holdsField = (node) =>
  isElement(node) && subtree(node).some((each) => holdsValue(each) && isVisible(each));

/** @type {(node: PageNode, control: PageElement) => boolean} */
const labelsAnother = (node, control) =>
  isElement(node) &&
  subtree(node)
    .map((each) => each.control ?? paintedControlOf(each))
    .some((labelled) => labelled && labelled !== control && isShown(labelled));

/** @type {(node: PageNode, control: PageElement) => boolean} The line numbers beside an editor name nothing. */
const couldLabel = (node, control) =>
  hasLetterOrDigit(wordsOf(node)) && (!isMultiline(control) || /\p{L}/u.test(wordsOf(node)));

/** @param {PageElement} control */
const isMultiline = (control) => roleOf(control) === "editor" || control.localName === "textarea";

/** @type {(node: PageNode, control: PageElement) => boolean} An editor's own stands between it and its label. */
const isToolbarOf = (node, control) =>
  isMultiline(control) &&
  isElement(node) &&
  (node.matches("[role=toolbar]") || isClassed(node, CLASS.toolbar) || node.localName.endsWith("-toolbar")) &&
  !node.querySelector("label");

/** @type {(node: PageNode, box: PageElement, control: PageElement) => boolean} As "Details" is, between a title and its switch. */
const isLinkBefore = (node, box, control) =>
  hasToggleRole(control) && isElement(node) && roleOf(node) === "link" && !siblingsOf(box, 1).length;

/** @type {(node: PageNode, control: PageElement) => boolean} The links of a bar do not label its search field. */
const isMenuBefore = (node, control) =>
  isElement(node) && control.matches("[placeholder], [aria-label]") && !textWithout(node, hasRole("link"));

/** @param {PageElement} element */
const isPaintedControl = (element) => !hasControlRole(element) && looksClickable(element) && !!textOf(element);

/**
 * A label stands before a field, or on either side of a checkbox and on its line.
 * A `<label>` may follow a field too, or stand above a checkbox that has no words.
 * @param {PageNode} sibling
 * @param {number} direction
 * @param {PageElement} box The control, or the ancestor of it that the sibling stands beside.
 * @param {PageElement} control
 */
function standsAsLabel(sibling, direction, box, control) {
  if (isElement(sibling) && hasControlRole(sibling)) return false;
  // Words in something clickable are that thing's value.
  if (isElement(sibling) && !hasToggleRole(control) && subtree(sibling).some(isPaintedControl)) return false;
  const isLabel = isElement(sibling) && sibling.localName === "label";
  if (hasToggleRole(control))
    return box === control || sameLine(boxOf(sibling), boxOf(box)) || (isLabel && direction < 0 && !textOf(box));
  if (isLabel) return true;
  return direction < 0 && !liesPast(sibling, control);
}

/** @type {(node: PageNode, control: PageElement) => boolean} What comes first in the markup may be another pane. */
function liesPast(node, control) {
  const [words, field] = [boxOf(node), boxOf(asSeen(control))];
  if (!field.width) return false;
  const isToTheSide = styleOf(control).direction === "rtl" ? words.right < field.left : words.left > field.right;
  return (isToTheSide && words.height > TALLEST_CAPTION) || words.top > field.bottom;
}

/** @type {(box: PageElement, control: PageElement) => string[]} A `<label>` for nothing, before a hint or a link. */
function looseLabel(box, control) {
  if (hasToggleRole(control)) return [];
  const before = siblingsOf(box, -1).slice(0, MOST_BEFORE_LABEL).filter(isElement);
  const found = before.find((each) => holdsField(each) || each.localName === "label");
  return found && !holdsField(found) && !labelsAnother(found, control) ? textsOfLabel(found) : [];
}

/** @type {(box: PageElement, control: PageElement) => boolean} A list and a text field on one line share a label. */
function isHalfOfPair(box, control) {
  const [other, more] = [...siblingsOf(box, -1), ...siblingsOf(box, 1)].filter((x) => holdsField(x) || wordsOf(x));
  if (more || !isElement(other) || !holdsField(other) || !sameLine(boxOf(box), boxOf(other))) return false;
  /** @type {Test} */
  const isTyped = (each) => each.localName === "input" && isVisible(each) && isTypable(each);
  const standsAlone = [control, ...subtree(other)].some((each) => each.localName === "label" || hasToggleRole(each));
  return !standsAlone && subtree(other).some(isTyped) !== isTyped(control);
}

/** @type {(node: PageNode, control: PageElement) => boolean} A floating label or a prompt. A unit lies at the far end. */
function liesOnField(node, control) {
  if (!isElement(node) || !isTypable(control) || !isShown(node)) return false;
  // A list's prompt may share a cell of a grid with its input.
  if (!floats(node) && (roleOf(control) !== "dropdown" || styleOf(node).gridRowStart === "auto")) return false;
  const [words, field] = [boxOf(node), boxOf(control)];
  const [middle] = centreOf(field);
  const isAtStart = styleOf(control).direction === "rtl" ? words.right >= middle : words.left <= middle;
  const isOver = sameColumn(words, field) && words.bottom > field.top && words.top < field.bottom;
  return isOver && isAtStart && !wordsOf(node).includes("\n") && !subtree(node).some(hasControlRole);
}

/** @type {(node: PageNode, control: PageElement) => boolean} */
const isPrefix = (node, control) =>
  isTypable(control) &&
  PREFIX.test(wordsOf(node)) &&
  sameLine(boxOf(node), boxOf(control)) &&
  boxOf(node).left < boxOf(control).left;

/** @type {(node: PageNode, control: PageElement) => boolean} What has been chosen so far names nothing. */
const isChips = (node, control) =>
  isTypable(control) &&
  isElement(node) &&
  !holdsField(node) &&
  !node.querySelector("label") &&
  subtree(node).some((chip) => isFramed(chip) && subtree(chip).slice(1).some(isRemover));

/** @param {PageNode} label */
function linesOf(label) {
  const lines = wordsOf(label).split("\n");
  return lines.length <= MOST_LABEL_LINES ? lines.filter((line) => line.length <= LONGEST_LABEL_LINE) : [];
}

/** @type {(node: PageNode, control: PageElement) => boolean} The search for a label goes on past it. */
const isPartOfField = (node, control) =>
  node.nodeName !== "LABEL" && (liesOnField(node, control) || isPrefix(node, control) || isChips(node, control));

/** @param {PageElement} toggle One of several, as in "Male ○ Female ○", where no words follow the last. */
function followsItsWords(toggle) {
  const [before, after] = [siblingsOf(toggle, -1), siblingsOf(toggle, 1)];
  const run = [...before.reverse(), toggle, ...after].filter(
    (each) => holdsField(each) || hasLetterOrDigit(wordsOf(each)),
  );
  return run.length > 2 && run.length % 2 === 0 && run.every((each, at) => holdsField(each) === (at % 2 === 1));
}

/** @param {PageElement} control The sides on which its label is looked for, the likelier first. */
function sidesOf(control) {
  if (!hasToggleRole(control)) return [-1, 1];
  return followsItsWords(control) ? [-1] : [1, -1];
}

/** @param {PageElement} radio Bare words beside it are its caption as surely as a `<label>` is. */
export function bareCaption(radio) {
  const [next] = roleOf(radio) === "radio" && !labelsOf(radio).length ? siblingsOf(radio, sidesOf(radio)[0]) : [];
  return next && !isElement(next) && sameLine(boxOf(next), boxOf(radio)) ? [wordsOf(next)] : [];
}

/** @param {PageElement} control In a table of two rows: fields, and their captions under them. */
function captionUnder(control) {
  const [cell, table] = [control.closest("td"), control.closest("table")];
  const [fields, captions, more] = /** @type {PageElement[]} */ ([...(table?.rows ?? [])]);
  if (!cell || !captions || more || cell.parentElement !== fields || textOf(fields) || holdsField(captions)) return [];
  const isPaired = fields.childElementCount > 1 && fields.childElementCount === captions.childElementCount;
  return isPaired ? [textOf(childrenOf(captions)[cell.cellIndex])] : [];
}

/** @param {PageElement} control Where each piece of a form is placed by coordinates, their order tells nothing. */
function labelByPlace(control) {
  const own = upFrom(control, DEEPEST_FRAME).find((box) => styleOf(box).position === "absolute" && !textOf(box));
  const field = boxOf(control);
  const before = (own ? [...siblingsOf(own, -1), ...siblingsOf(own, 1)] : [])
    .filter(isElement)
    .filter((each) => floats(each) && sameLine(boxOf(each), field) && boxOf(each).right <= field.left)
    .filter((each) => holdsField(each) || couldLabel(each, control));
  const [nearest] = before.sort((a, b) => boxOf(b).right - boxOf(a).right);
  return nearest && !holdsField(nearest) && field.left - boxOf(nearest).right < WIDEST_GAP ? linesOf(nearest) : [];
}

/** @param {PageNode} hint A hint in small print may stand between a label and its field. */
function titleOverHint(hint) {
  const [title] = isElement(hint) && /\S\s\S/.test(textOf(hint)) ? siblingsOf(hint, -1) : [];
  if (!isElement(hint) || !isElement(title) || holdsField(title) || roleOf(title)) return [];
  return parseFloat(styleOf(hint).fontSize) < parseFloat(styleOf(title).fontSize) ? linesOf(title) : [];
}

/** @param {PageElement} control */
function labelLines(control) {
  const placed = [...captionUnder(control), ...labelByPlace(control)];
  if (placed.length) return placed;
  const directions = sidesOf(control);
  for (const box of upFrom(control, hasRole("editor", "dropdown")(control) ? DEEPEST_WIDGET : DEEPEST_LABEL)) {
    let isCrowded = false;
    const loose = looseLabel(box, control);
    for (const direction of directions) {
      const sibling = siblingsOf(box, direction)
        .filter((each) => !isToolbarOf(each, control) && !(direction < 0 && isLinkBefore(each, box, control)))
        .find((each) => holdsField(each) || (couldLabel(each, control) && !isPartOfField(each, control)));
      if (!sibling) continue;
      if (holdsField(sibling) || labelsAnother(sibling, control)) isCrowded = true;
      else if (standsAsLabel(sibling, direction, box, control) && !isMenuBefore(sibling, control))
        return [...linesOf(sibling), ...titleOverHint(sibling), ...loose];
    }
    if (loose.length) return loose;
    if (isCrowded && !isHalfOfPair(box, control)) break;
  }
  return [];
}

/** @param {PageElement} control The lines of unattached text that plainly label it, and no other control. */
export function nearbyText(control) {
  const beside = upFrom(control, DEEPEST_FRAME)
    .flatMap((box) => [-1, 1].flatMap((direction) => siblingsOf(box, direction).slice(0, MOST_IN_FRAME)))
    .filter((each) => !holdsField(each) && couldLabel(each, control));
  const floating = beside.filter((each) => liesOnField(each, control));
  const prefixes = beside.filter((each) => isPrefix(each, control)).slice(0, 1);
  return [...floating.map(wordsOf), ...labelLines(control), ...prefixes.map(wordsOf)];
}
