// The pictures in a control, and what the markup calls them.

import { CHIP_CLASS, CLASS, ICON_AFFIXES, ICON_CLASS, ICON_FILE, ICON_NAME, SELECTOR } from "../../hints.js";
import { CLOSE_SIGN } from "../../words.js";
import { isInline, styleOf } from "../boxes.js";
import { classWords, isClassed } from "../classes.js";
import { textOf } from "../text.js";
import { attribute, subtree } from "../tree.js";
import { isBoxed } from "./colours.js";

const MOST_ICON_PARTS = 8;
const LONGEST_ICON_TEXT = 23;
const COUNT_OR_SHORTCUT = /^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i;

/** @param {PageElement} element An icon, a count or a shortcut, which is no part of a name. */
export const isIcon = (element) =>
  element.matches("kbd, svg, [aria-hidden=true]") ||
  (ICON_CLASS.test(classWords(element)) &&
    textOf(element).length <= LONGEST_ICON_TEXT &&
    !/\s/.test(textOf(element))) ||
  COUNT_OR_SHORTCUT.test(textOf(element));

/** @param {PageElement} element An icon, or a tag with a ground or a border, such as a count or a person's initials. */
export const isBadge = (element) => isIcon(element) || (isInline(element) && isBoxed(styleOf(element)));

/** @param {PageElement} control Those of its parts that are searched for an icon. */
export const iconPartsOf = (control) => subtree(control).slice(0, MOST_ICON_PARTS);

/** @param {PageElement} part */
export function iconWords(part) {
  const sprite = attribute(part, "href").replace(/^[^#]*#?/, "");
  const file = ICON_FILE.exec(attribute(part, "src"))?.[1] ?? "";
  const said = [
    ...["class", "data-icon", "uk-icon", "data-testid"].map((name) => attribute(part, name)),
    /-icon$/.test(part.localName) ? attribute(part, "name") || attribute(part, "icon").replace(/.*:/, "") : "",
    sprite,
    file,
  ].join(" ");
  return said.split(/\s+/).map((word) => word.replace(ICON_AFFIXES, ""));
}

/** @type {(part: PageElement, name: RegExp) => boolean} By its markup, or by the sign or the word that a font draws. */
const pictures = (part, name) => [...iconWords(part), textOf(part)].some((word) => name.test(word));

/** @param {PageElement} part The cross on a chip. */
export const isRemover = (part) =>
  CLOSE_SIGN.test(textOf(part)) ||
  (!textOf(part) && (isCrossIcon(part) || isClassed(part, CLASS.remove) || isCalledRemove(part)));

/** @param {PageElement} part */
const isCalledRemove = (part) => /^remove\b/i.test(attribute(part, "aria-label")) && isInChip(part);

/** @param {PageElement} part */
export const isInChip = (part) => !!part.parentElement && CHIP_CLASS.test(classWords(part.parentElement));

/** @param {PageElement} box One line of words and then an arrow that points down, as a dropdown is drawn. */
export function endsInDownArrow(box) {
  const hasArrow = iconPartsOf(box).some((part) => part !== box && pictures(part, ICON_NAME.downArrow));
  const words = textOf(box).replace(/\s*[▾▼⌄˅∨⏷]$/, "");
  return (hasArrow || words !== textOf(box)) && !!words && !words.includes("\n");
}

/** @param {PageElement} mark */
export const isCrossIcon = (mark) => pictures(mark, ICON_NAME.cross);

/** @param {PageElement} mark */
export const isTick = (mark) => pictures(mark, ICON_NAME.tick);

/** @param {PageElement} mark A drawing that its markup does not name may be one. */
export const mayBeTick = (mark) => isTick(mark) || (!textOf(mark) && !mark.matches(SELECTOR.namedIcon));
