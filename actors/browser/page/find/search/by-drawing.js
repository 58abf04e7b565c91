// Finds icons and drawings by what they picture.

import { givenNames } from "../../dom/names.js";
import { isIcon, isInChip, isRemover } from "../../dom/paint/icons.js";
import { hasControlRole, isButton, looksClickable } from "../../dom/roles.js";
import { elementAt } from "../../dom/references.js";
import { textOf, textWithout } from "../../dom/text.js";
import { closest } from "../../dom/tree.js";
import { isShown, isVisible } from "../../dom/visibility.js";
import { drawingsOf } from "../aliases.js";

/** @import { Needle } from "../needle.js" */
/** @import { Search } from "./finds.js" */

const ICONS = "i, svg, span[class*=icon]";

/** @param {Search} search Only a step that names an icon or a sign means what a control pictures. */
export const asksForDrawing = (search) =>
  search.aimsAt("click", "point") &&
  (search.query.role === "icon" || !/[\p{L}\p{N}]{2}/u.test(search.query.name ?? ""));

/** @type {(search: Search, element: PageElement) => Name[]} */
export const drawingsFor = (search, element) =>
  hasControlRole(element) && asksForDrawing(search) ? drawingsOf(element) : [];

/** @type {(search: Search, needle: Needle) => void} A script may listen to one, as to a rating's stars. */
export function addBareIcons(search, needle) {
  const icons = search
    .inside()
    .filter((each) => each.matches(ICONS))
    .filter((each) => !closest(each, hasControlRole) || (isInChip(each) && isRemover(each)))
    .filter((each) => drawingsOf(each).some(([, word]) => needle.is(word)) && isShown(each));
  const clickable = icons.filter((each) => closest(each, looksClickable));
  // One that does not look clickable may only show a status.
  for (const icon of clickable.length || search.found.size ? clickable : icons)
    search.add(icon, "icon", drawingsOf(icon), { guessed: true });
}

/** @type {(search: Search, needle: Needle) => void} A button may show a count beside its icon, or the words that the step places it by. */
export function addIconsBesideWords(search, needle) {
  for (const icon of search.inside().filter((each) => each.matches(ICONS))) {
    const button = closest(icon, isButton);
    if (!button || search.found.has(button) || !textOf(button) || !isShown(icon)) continue;
    const names = drawingsOf(icon).filter(([, word]) => needle.is(word));
    const placed = button === elementAt(search.query.anchor);
    // Other words may say that it does something else, as "Empty all" does beside a bin.
    if (names.length && (placed || !/\p{L}{2}/u.test(textWithout(button, isIcon))))
      search.add(button, "button", names, { control: true, guessed: true, placed });
  }
}

/** @type {(search: Search, needle: Needle, drawing: PageElement) => void} One with a title is an image by that name. */
export function addDrawing(search, needle, drawing) {
  const names = givenNames(drawing).filter(([source, text]) => source !== "text" && needle.hasWords(text));
  if (names.length && isVisible(drawing)) search.add(drawing, "image", names);
}
