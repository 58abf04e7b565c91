// All that an element may be called: its given names, then what it shows and what its markup hints at.

import { boxOf, sameLine, styleOf } from "../dom/boxes.js";
import { remembered } from "../dom/memo.js";
import { addNames, columnHeaders, fileButtonCaption, givenNames, referredText } from "../dom/names.js";
import { iconPartsOf, iconWords, isIcon, isInChip, isRemover } from "../dom/paint/icons.js";
import { hasRole, hasToggleRole, holdsValue, isTypable, roleOf } from "../dom/roles.js";
import { firstLine, textOf, textWithout, tidyLines } from "../dom/text.js";
import { attribute, closest, isTag, isText, subtree } from "../dom/tree.js";
import { isShown, isVisible, labelsOf } from "../dom/visibility.js";
import {
  ICON_FONT,
  ICON_MEANINGS,
  ICON_PICTURES,
  ICON_PURPOSES,
  ICON_SIGNS,
  ICON_VARIANT,
  MENU_ICON,
  SELECTOR,
} from "../hints.js";
import { CLOSE_SIGN } from "../words.js";
import { valueOf } from "../widgets/registry.js";
import { likenessesIn } from "../dom/likeness/likeness.js";
import { partsOfRow } from "./layout/twins.js";
import { tooltipOf } from "./tooltips.js";

/** @type {Record<string, string[]>} What people call an input of each type that has no label. */
const KINDS_OF_INPUT = {
  date: ["date"],
  time: ["time"],
  "datetime-local": ["date", "date and time"],
  month: ["month"],
  week: ["week"],
  number: ["number"],
  email: ["email"],
  password: ["password"],
  tel: ["phone"],
  url: ["URL"],
  color: ["color", "colour"],
};

/** @param {string} text */
const hasWord = (text) => /[\p{L}\p{N}]{2}/u.test(text);

/** @param {PageElement} element A font may draw an icon for a word. */
export const showsNoWords = (element) =>
  !hasWord(textWithout(element, isIcon)) || ICON_FONT.test(styleOf(element).fontFamily);

/** @param {PageElement} element */
export const showsCloseSign = (element) => CLOSE_SIGN.test(textOf(element));

/** @param {string} icon As in "trash", "trash-o" or "dots-vertical". */
function meaningsOf(icon) {
  const drawing = icon.toLowerCase().replace(ICON_VARIANT, "");
  return Object.hasOwn(ICON_MEANINGS, drawing) ? ICON_MEANINGS[drawing] : [];
}

/** @param {string} hint */
const asWords = (hint) => hint.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[-_]+/g, " ");

/** @type {(control: PageElement, parts: PageElement[]) => string[]} Its label tells only of a drawing with no name. */
function likelyPictures(control, parts) {
  const named = parts.filter((part) => part.matches(SELECTOR.namedIcon));
  const drawn = [...named, ...parts.filter(isIcon)].flatMap((icon) => [...iconWords(icon), textOf(icon)]);
  drawn.push(...likenessesIn(control));
  const said = (named.length ? drawn : [...drawn, ...givenNames(control).map(([, name]) => name)])
    .map(asWords)
    .join(", ");
  return ICON_PICTURES.flatMap(([purpose, pictures]) => (purpose.test(said) ? pictures : []));
}

/** @param {PageElement} part */
const captionOfPicture = (part) => attribute(part, part.matches("[role=img]") ? "aria-label" : "alt");

/** @type {(control: PageElement) => Name[]} What one with no words pictures. A person sees that, and not its label. */
export function drawingsOf(control) {
  if (!showsNoWords(control) || holdsValue(control)) return [];
  const parts = iconPartsOf(control);
  const icons = [...parts.flatMap(iconWords), textOf(control), ...parts.map(captionOfPicture)];
  icons.push(...likenessesIn(control), ...(isInChip(control) && isRemover(control) ? ["x"] : []));
  const drawings = icons.map((icon) => icon.toLowerCase().replace(ICON_VARIANT, ""));
  const signs = ICON_SIGNS.flatMap(([drawn, written]) => (drawings.some((each) => drawn.test(each)) ? written : []));
  /** @type {Name[]} */
  const names = [];
  addNames(names, "hint", [...[...icons, ...drawings, ...icons.flatMap(meaningsOf)].map(asWords), ...signs]);
  addNames(names, "hint", likelyPictures(control, parts));
  const label = givenNames(control)
    .map(([, name]) => name)
    .join(", ");
  addNames(
    names,
    "hint",
    ICON_PURPOSES.flatMap(([purpose, others]) => (purpose.test(label) ? others : [])),
  );
  return names;
}

/** @param {PageElement} element */
function hintsOf(element) {
  const hints = ["name", "id", "data-testid", "data-action"].map((name) => attribute(element, name));
  if (!hasWord(textWithout(element, isIcon)) && !holdsValue(element)) {
    if (showsCloseSign(element)) hints.push("close");
    hints.push(...iconPartsOf(element).flatMap(iconWords));
    // A description prefers the later hints, and what is drawn is surer than what it may mean.
    hints.unshift(...hints.flatMap(meaningsOf).reverse());
    if (textOf(element) === "☰" || hints.some((hint) => MENU_ICON.test(hint))) hints.push("menu");
  }
  if (isTag(element, "input") && isTypable(element)) hints.push(...(KINDS_OF_INPUT[element.type] ?? []));
  return hints.map(asWords);
}

/** @param {PageElement} control The first words of its row, if it is the only control of its kind there. */
function rowTitles(control) {
  const row = closest(control, hasRole("row"));
  if (!row) return [];
  const inside = partsOfRow(row).flatMap(subtree);
  const first = inside.find((each) => roleOf(each) === "cell" && hasWord(textOf(each)));
  const isAlone = !inside.some((each) => each !== control && roleOf(each) === roleOf(control) && isVisible(each));
  return first && isAlone && !subtree(first).some((each) => holdsValue(each) && !hasToggleRole(each))
    ? [firstLine(textOf(first))]
    : [];
}

/** @param {PageElement} editor The title of the tab whose panel it has to itself. */
function tabTitles(editor) {
  const panel = editor.closest("[role=tabpanel]");
  const isAlone = panel && !subtree(panel).some((each) => each !== editor && isTypable(each) && isVisible(each));
  return isAlone ? referredText(panel) : [];
}

/** @type {(names: Name[], editor: PageElement) => void} A code editor labels the hidden field that takes its keys. */
function addEditorNames(names, editor) {
  const keys = editor.matches(SELECTOR.codeEditor) ? editor.querySelector("textarea") : null;
  addNames(names, "row", tabTitles(editor));
  if (keys) addNames(names, "title", [attribute(keys, "aria-label")]);
}

/** @param {PageElement} toggle A person cannot see where a label ends and the bare words after it begin. */
function continuedLabels(toggle) {
  return labelsOf(toggle).flatMap((label) => {
    const next = label.nextSibling;
    const runsOn = next && isText(next) && textOf(label) && sameLine(boxOf(label), boxOf(next));
    return runsOn && next.data.trim() ? tidyLines(`${textOf(label)} ${next.data.replace(/\s+/g, " ")}`) : [];
  });
}

/** @type {(names: Name[], toggle: PageElement) => void} Its label may say only "Yes" to what its column asks. */
function addToggleNames(names, toggle) {
  addNames(names, "nearby", continuedLabels(toggle));
  const cell = toggle.closest("td");
  if (cell && subtree(cell).filter(holdsValue).length === 1) addNames(names, "row", columnHeaders(toggle));
}

/** @type {(element: PageElement, isLabelled: boolean) => boolean} A field or a dropdown is, too, if nobody sees its label. */
function isCalledByValue(element, isLabelled) {
  const isUnseen = isTag(element, "select") || (isTag(element, "input") && !element.hasAttribute("aria-labelledby"));
  const looksBare = !isLabelled || (isUnseen && !labelsOf(element).some(isVisible) && element.type !== "search");
  return looksBare && holdsValue(element) && element.type !== "password" && !hasToggleRole(element);
}

/** @param {Name[]} names As in "Interval (in seconds)". */
const labelsWithoutRemark = (names) =>
  names.filter(([source]) => source === "label").map(([, text]) => text.replace(/ \([^()]+\)$/, ""));

export const namesOf = remembered((element) => {
  const names = [...givenNames(element)];
  const isLabelled = names.some(([source]) => source === "text" || source === "label" || source === "aria");
  if (isCalledByValue(element, isLabelled)) {
    addNames(names, "shown", [isTypable(element) ? (valueOf(element) ?? "") : textOf(element)]);
  }
  if (holdsValue(element) && !names.some(([source]) => source === "label")) addNames(names, "row", rowTitles(element));
  if (roleOf(element) === "editor") addEditorNames(names, element);
  if (hasToggleRole(element)) addToggleNames(names, element);
  else if (holdsValue(element)) addNames(names, "shown", labelsWithoutRemark(names));
  if (element.type === "file" && isShown(element)) addNames(names, "shown", [fileButtonCaption(element)]);
  addNames(names, "title", [tooltipOf(element)]);
  if (!isLabelled || !hasWord(names[0][1])) addNames(names, "hint", hintsOf(element));
  return names;
});
