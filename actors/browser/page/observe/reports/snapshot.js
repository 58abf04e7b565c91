// The page in lines, for a model. Python redacts them and only then prunes.

import { isInline } from "../../dom/boxes.js";
import { modalLayer } from "../../dom/dialogs.js";
import { givenNames } from "../../dom/names.js";
import { elementAt } from "../../dom/references.js";
import { hasControlRole, holdsValue, isButton, isHeading, isUsable, roleOf } from "../../dom/roles.js";
import { lineOf, textOf, textWithout } from "../../dom/text.js";
import { closest, everything, hasOwnText, subtree } from "../../dom/tree.js";
import { isShown, isVisible } from "../../dom/visibility.js";
import { namesOf } from "../../find/aliases.js";
import { MOST_SNAPSHOT_LINES, MOST_SNAPSHOT_OPTIONS } from "../../limits.js";
import { optionsOf } from "../../widgets/native-list.js";
import { stateOf } from "../../widgets/state.js";

/** @typedef {Set<PageElement | null>} Concealed The fields that were given a secret. */

/** @type {(field: PageElement, concealed: Concealed) => string} */
function contentOf(field, concealed) {
  const { value, choices = [] } = stateOf(field);
  if (value && (field.type === "password" || concealed.has(field))) return "[hidden]";
  return choices.join(", ") || (value ?? "");
}

/** @type {(control: PageElement, concealed: Concealed) => string} */
function controlLine(control, concealed) {
  const { checked, selected, enabled } = stateOf(control);
  const options = optionsOf(control).slice(0, MOST_SNAPSHOT_OPTIONS);
  const parts = [`${roleOf(control) ?? "button"} "${namesOf(control)[0]?.[1] ?? ""}"`];
  if (checked !== null) parts.push(checked ? "checked" : "unchecked");
  else if (holdsValue(control)) parts.push(`holds "${contentOf(control, concealed)}"`);
  if (selected) parts.push("selected");
  if (!enabled) parts.push("disabled");
  if (options.length) parts.push(`options: ${options.map((option) => option.label).join(" | ")}`);
  return parts.join(", ");
}

/** @param {PageElement} element Text that is not told with a control or a row. */
const isFreeText = (element) =>
  hasOwnText(element) && isShown(element) && !closest(element, (each) => isUsable(each) || each.matches("tr, label"));

/** @param {Concealed} concealed */
function pageLines(concealed) {
  const lines = [];
  const toldBlocks = new Set();
  for (const element of subtree(modalLayer() ?? document.body ?? document.documentElement)) {
    if (lines.length >= MOST_SNAPSHOT_LINES) break;
    if (isUsable(element) && isVisible(element)) {
      lines.push(controlLine(element, concealed));
    } else if (roleOf(element) === "row" && isShown(element)) {
      lines.push(`row: ${textWithout(element, isButton).replaceAll("\n", " | ")}`);
    } else if (isFreeText(element)) {
      const block = closest(element, (each) => !isInline(each)) ?? element;
      if (!toldBlocks.has(block)) lines.push(`${isHeading(block) ? "heading" : "text"}: ${lineOf(element)}`);
      toldBlocks.add(block);
    }
  }
  return lines.map((line) => line.replace(/\s+/g, " "));
}

/** @param {Concealed} concealed The visible text, and then the names and values that are not part of it. */
function allWords(concealed) {
  const unwritten = everything()
    .filter((each) => (hasControlRole(each) || roleOf(each) === "image") && isVisible(each))
    .flatMap((each) => [
      ...givenNames(each).map(([, name]) => name),
      holdsValue(each) ? contentOf(each, concealed) : "",
    ]);
  return [textOf(document.documentElement), ...new Set(unwritten)].join("\n");
}

/** @type {(secretFields: string[]) => [string[], string]} */
export function snapshot(secretFields) {
  const concealed = new Set(secretFields.map(elementAt));
  return [pageLines(concealed), allWords(concealed)];
}
