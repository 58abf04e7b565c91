// What the words at the start of a line name, where the next line has words and controls of its own.

import { boxOf, sameLine } from "../../dom/boxes.js";
import { hasToggleRole, holdsValue } from "../../dom/roles.js";
import { hasLetterOrDigit, textOf } from "../../dom/text.js";
import { closest, contains, hasOwnText, isElement, subtree } from "../../dom/tree.js";
import { asSeen, isShown, labelsOf, isVisible, siblingsOf } from "../../dom/visibility.js";
import { bandAround } from "./bands.js";
import { sectionUnder } from "../sections/extent.js";
import { cellsOf } from "./tables.js";

/** @type {(title: PageElement) => PageElement[]} In a row of layout, the one field or dropdown that has a cell to itself. */
export function onlyControlAfter(title) {
  const band = bandAround(title);
  const cells = band ? cellsOf(band) : [];
  const first = cells.find((cell) => hasLetterOrDigit(textOf(cell)));
  if (!band || !first || textOf(first) !== textOf(title) || !contains(first, title)) return [];
  const [control, other] = subtree(band).filter((each) => holdsValue(each) && !hasToggleRole(each) && isVisible(each));
  const own = cells.slice(cells.indexOf(first) + 1).find((cell) => control && contains(cell, control));
  return own && !other && textOf(own) === textOf(control) ? [control] : [];
}

/**
 * The boxes with the options that some words name. Those that begin beside them end where another line has its own label.
 * @type {(label: PageElement, option: PageElement) => PageElement[]}
 */
export function optionsAfter(label, option) {
  const [section, words, first] = [sectionUnder(label), boxOf(label), boxOf(asSeen(option))];
  const line = closest(label, (each) => contains(each, option));
  /** @type {Test} */
  const isInSection = (box) => section.some((root) => contains(root, box));
  if (!line || !isInSection(line) || !sameLine(words, first)) return ownRadiosIn(section, option);
  const isMirrored = getComputedStyle(line).direction === "rtl";
  /** @type {(box: DOMRect, other: DOMRect) => boolean} */
  const isBefore = (box, other) => (isMirrored ? box.left >= other.right : box.right <= other.left);
  // A checkbox before the words is their own, or the one that picks their row.
  if (isBefore(first, words)) return [];
  /** @type {Test} */
  const isLabel = (each) => hasOwnText(each) && isShown(each) && isBefore(boxOf(each), first);
  const below = siblingsOf(line, 1).filter(isElement).filter(isInSection);
  const end = below.findIndex((box) => subtree(box).some(isLabel));
  return [line, ...(end < 0 ? below : below.slice(0, end))];
}

/** @type {(section: PageElement[], first: PageElement) => PageElement[]} Another question's radio buttons have another name. */
function ownRadiosIn(section, first) {
  const radios = first.type === "radio" ? section.flatMap(subtree).filter((each) => each.type === "radio") : [];
  const own = radios.filter((each) => each.name === first.name);
  if (own.length <= 1 || own.length === radios.length) return section;
  return own.flatMap((radio) => closest(radio, "label") ?? [radio, ...labelsOf(radio)]);
}
