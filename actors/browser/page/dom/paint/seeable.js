// The generous reading of an element's text: all that a person might see in it.

import { styleOf } from "../boxes.js";
import { isPruned } from "../hidden.js";
import { spell, spellTextNode, tidyLines } from "../text.js";
import { isTextClippedOut } from "./clipping.js";

/** Stands between two elements, whose styles may part their words or may not. judgement/absence.py reads it. */
export const SEAM = "\u2063";

const JOIN = "\u2060";

/** @param {PageElement} element A name is shortened in its middle by putting its end in a box of its own. */
const runsOn = (element) => !!element.nextElementSibling && styleOf(element).textOverflow === "ellipsis";

/** @type {(node: Text, parent: PageElement) => string} Words that are partly cut off may be guessed from the rest. */
const seeableWords = (node, parent) =>
  node.data.trim() && isTextClippedOut(node, parent) ? " " : SEAM + spellTextNode(node, parent);

/** @type {(element: PageElement, typedIn: (field: PageElement) => string) => string} */
export function seeableTextOf(element, typedIn) {
  /** @type {(each: PageElement) => string} */
  const spellOne = (each) => {
    const typed = isPruned(each) ? "" : typedIn(each);
    return typed ? ` ${typed} ` : SEAM + spell(each, spellOne, seeableWords) + (runsOn(each) ? JOIN : SEAM);
  };
  return tidyLines(spellOne(element).replace(/\u2060\s*/g, SEAM)).replace(/[\u2063\s]*\n[\u2063\s]*/g, "\n");
}
