// Headings, with or without a role.

import { styleOf } from "../../dom/boxes.js";
import { isClassed } from "../../dom/classes.js";
import { BOLD } from "../../dom/names.js";
import { hasControlRole, isHeading } from "../../dom/roles.js";
import { lineOf, textOf } from "../../dom/text.js";
import { attribute, closest, hasOwnText, subtree } from "../../dom/tree.js";
import { isShown } from "../../dom/visibility.js";
import { CLASS } from "../../hints.js";

// Levels 1 to 6 are HTML's. These lesser ones follow.
export const TITLE_LEVEL = 7;
const STANDS_OUT_LEVEL = 8;
const DEFAULT_ARIA_LEVEL = 2;

/** Times the size of the body's font. */
export const LARGE = 1.15;
/** How many elements into a box its heading is looked for. */
const MOST_BEFORE_HEADING = 40;
export const CAPTIONS = "legend, caption, summary, figcaption";

/** @param {PageElement} element Zero for what is no heading. */
export function headingLevel(element) {
  if (isHeading(element)) {
    const byTag = element.localName.match(/^h(\d)$/)?.[1];
    return Number(byTag ?? (attribute(element, "aria-level") || DEFAULT_ARIA_LEVEL));
  }
  if (element.matches(CAPTIONS) || isClassed(element, CLASS.heading)) return TITLE_LEVEL;
  const style = styleOf(element);
  const standsOut =
    Number(style.fontWeight) >= BOLD ||
    parseFloat(style.fontSize) > LARGE * parseFloat(styleOf(document.body).fontSize);
  return standsOut && lineOf(element) === textOf(element) && !closest(element, hasControlRole) ? STANDS_OUT_LEVEL : 0;
}

/** @param {PageElement} text The heading, legend or other title that it is, or is part of. */
export const titleAt = (text) =>
  closest(text, (each) => isHeading(each) || each.matches(CAPTIONS)) ?? (headingLevel(text) ? text : null);

/** @param {PageElement} element The heading that it begins with, if it does. */
export function firstHeading(element) {
  const first = subtree(element)
    .slice(0, MOST_BEFORE_HEADING)
    .find((each) => hasOwnText(each) && isShown(each));
  if (!first) return null;
  const around = closest(first, (each) => isHeading(each) || each === element);
  if (around && isHeading(around)) return around;
  return headingLevel(first) ? first : null;
}
