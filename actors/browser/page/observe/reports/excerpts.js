// What a check found, line by line: whether it is new, and whether it is a message or part of the page's furniture.

import { messageRole } from "../../dom/messages.js";
import { nameOf } from "../../dom/names.js";
import { rootsAt } from "../../dom/references.js";
import { hasControlRole } from "../../dom/roles.js";
import { lineOf } from "../../dom/text.js";
import { attribute, byIdNear, closest, isWithin, parentOf, subtree, upFrom } from "../../dom/tree.js";
import { needleFor, squash, textHits } from "../../find/needle.js";
import { SELECTOR } from "../../hints.js";
import { MOST_EXCERPTS } from "../../limits.js";
import { action } from "../action.js";
import { invalidFields } from "../baseline.js";

const FURNITURE = `nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${SELECTOR.furniture}`;
const DEEPEST_FIELD_BOX = 3;

/** @param {PageElement} field The box that it has to itself, and the elements that it names as its messages. */
function surroundingsOf(field) {
  let box = field;
  for (const around of upFrom(parentOf(field), DEEPEST_FIELD_BOX)) {
    if (subtree(around).some((each) => each !== field && hasControlRole(each))) break;
    box = around;
  }
  const ids = `${attribute(field, "aria-describedby")} ${attribute(field, "aria-errormessage")}`.split(/\s+/);
  return [box, ...ids.flatMap((id) => byIdNear(field, id) ?? [])];
}

/** @param {PageElement} element */
function isFurniture(element) {
  if (closest(element, messageRole)) return false;
  const titlesAForm = element.closest("h1") && document.querySelector("form[method=post i]");
  return !!(titlesAForm || closest(element, FURNITURE) || closest(element, hasControlRole));
}

/** @param {string} line Null on a page that has loaded since the last action. */
const isNewLine = (line) => action.before && ![...action.before].some((old) => squash(old).includes(squash(line)));

/** @param {PageElement} element Whether the action wrote its text, or added or changed it or the message it is in. */
const wasRewritten = (element) =>
  [...element.childNodes, element, closest(element, messageRole)].some((node) => node && action.rewritten.has(node));

/** @type {(references: string[]) => Excerpt[]} */
export function excerpts(references) {
  const byInvalidFields = invalidFields()
    .filter((field) => !action.invalid.has(field))
    .flatMap(surroundingsOf);
  return references
    .flatMap((reference) => rootsAt(reference) ?? [])
    .flatMap((element) => (lineOf(element) || nameOf(element)).split("\n").map((line) => ({ element, line })))
    .slice(0, MOST_EXCERPTS)
    .map(({ element, line }) => {
      const [holder = element] = textHits(needleFor(line), [element]);
      return {
        line,
        new: isNewLine(line),
        furniture: isFurniture(holder),
        by_invalid_field: isWithin(byInvalidFields, holder),
        old_message: isNewLine(line) === false && !!closest(holder, messageRole) && !wasRewritten(holder),
      };
    });
}
