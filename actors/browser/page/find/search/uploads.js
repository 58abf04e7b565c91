// Finds the file input that some words stand for.

import { boxOf, sameColumn, sameLine, styleOf } from "../../dom/boxes.js";
import { controlAround } from "../../dom/roles.js";
import { lineOf, textOf } from "../../dom/text.js";
import { childrenOf, closest, parentOf, subtree, upFrom } from "../../dom/tree.js";
import { isShown, labelsOf } from "../../dom/visibility.js";
import { named } from "./finds.js";

/** @import { Search } from "./finds.js" */

const DEEPEST_DROP_ZONE = 4;

/** @type {Test} */
const isLoneLabel = (element) => element.localName === "label" && !element.control;

/** @param {PageElement} words Only a script can make such a label ask for a file, so it has to be pressed. */
const loneLabelButtonAround = (words) =>
  closest(words, (each) => isLoneLabel(each) && styleOf(each).cursor === "pointer");

/** @type {(words: PageElement, control: PageElement) => boolean} Their box holds only them and its label. */
function headsItsLabel(words, control) {
  const [first, label, more] = childrenOf(parentOf(words) ?? words);
  return first === words && !more && labelsOf(control).includes(label);
}

/** @type {(words: PageElement, input: PageElement) => boolean} */
export const namesUpload = (words, input) =>
  closest(words, isLoneLabel) ? isShown(input) || !loneLabelButtonAround(words) : headsItsLabel(words, input);

/**
 * The file input that lies see-through over some words, or the one in the drop zone that they stand in.
 * @type {(search: Search, hit: PageElement) => void}
 */
export function addFileInputAt(search, hit) {
  const button = loneLabelButtonAround(hit);
  if (button) search.add(button, "button", [["line", lineOf(hit)]], { control: true });
  for (const box of upFrom(hit, DEEPEST_DROP_ZONE)) {
    const [input, other] = subtree(box).filter((each) => each.matches("input[type=file]"));
    if (other) return;
    if (!input) continue;
    const isOver = sameLine(boxOf(input), boxOf(hit)) && sameColumn(boxOf(input), boxOf(hit)) && !isShown(input);
    const isZone = styleOf(box).borderTopStyle === "dashed" && !controlAround(hit);
    if (isOver || isZone) search.addControl(input, named("line", [lineOf(hit), textOf(hit)]));
  }
}
