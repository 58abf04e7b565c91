// All that an element may be called: its given names, then what it shows and what its markup hints at.

import { remembered } from "../dom/memo.js";
import { addNames, givenNames, isIcon } from "../dom/names.js";
import { hasToggleRole, holdsValue, isTypable } from "../dom/roles.js";
import { textOf, textWithout } from "../dom/text.js";
import { attribute, subtree } from "../dom/tree.js";
import { ICON_AFFIXES } from "../hints.js";
import { CLOSE_SIGN } from "../words.js";
import { valueOf } from "../widgets/registry.js";

/** How many of an element's parts are searched for an icon. */
const MOST_ICON_PARTS = 8;

/** @param {string} text */
const hasWord = (text) => /[\p{L}\p{N}]{2}/u.test(text);

/** @param {PageElement} element */
export const showsCloseSign = (element) => CLOSE_SIGN.test(textOf(element));

/** @param {PageElement} part */
function iconWords(part) {
  const sprite = attribute(part, "href").replace(/^[^#]*#?/, "");
  const said = `${attribute(part, "class")} ${attribute(part, "data-icon")} ${sprite}`;
  return said.split(/\s+/).map((word) => word.replace(ICON_AFFIXES, ""));
}

/** @param {PageElement} element */
function hintsOf(element) {
  const hints = ["name", "id", "data-testid", "data-action"].map((name) => attribute(element, name));
  if (!hasWord(textWithout(element, isIcon)) && !holdsValue(element)) {
    if (showsCloseSign(element)) hints.push("close");
    hints.push(...subtree(element).slice(0, MOST_ICON_PARTS).flatMap(iconWords));
  }
  return hints.map((hint) => hint.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[-_]+/g, " "));
}

export const namesOf = remembered((element) => {
  const names = [...givenNames(element)];
  const isLabelled = names.some(([source]) => source === "text" || source === "label" || source === "aria");
  if (!isLabelled && holdsValue(element) && element.type !== "password" && !hasToggleRole(element)) {
    addNames(names, "shown", [isTypable(element) ? (valueOf(element) ?? "") : textOf(element)]);
  }
  if (!isLabelled || !hasWord(names[0][1])) addNames(names, "hint", hintsOf(element));
  return names;
});
