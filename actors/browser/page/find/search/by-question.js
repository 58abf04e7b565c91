// Finds the field or the choices that a heading, a question or a table's header asks for.

import { boxOf, sameLine } from "../../dom/boxes.js";
import { hasControlRole, hasRole, isHeading, isTypable, roleOf } from "../../dom/roles.js";
import { isLaterCodeBox } from "../../dom/composites.js";
import { textOf, textWithout } from "../../dom/text.js";
import { attribute, closest, subtree } from "../../dom/tree.js";
import { isVisible, labelsOf } from "../../dom/visibility.js";
import { isOneOfPlainButtons, offersOptions } from "../../widgets/option-group.js";
import { controlsUnder, fieldsUnderHeading } from "../layout/columns.js";
import { onlyControlAfter, optionsAfter } from "../layout/line-labels.js";
import { headingLevel } from "../sections/titles.js";
import { sectionUnder } from "../sections/extent.js";
import { isSearch } from "../purposes.js";
import { addOptions, captionOf, widgetUnder } from "./by-label.js";

/** @import { Needle } from "../needle.js" */
/** @import { Search } from "./finds.js" */

/** @type {(heading: PageElement) => Test} The icon buttons in its own bar. */
const headingLine = (heading) => (each) =>
  roleOf(each) === "button" && !textOf(each) && sameLine(boxOf(each), boxOf(heading));

/**
 * A heading names the one field of its section, if that shows no label of its own. A question is as good as a label.
 * @type {(search: Search, needle: Needle, hit: PageElement) => void}
 */
export function addOnlyFieldUnder(search, needle, hit) {
  const isQuestion = textOf(hit).endsWith("?");
  if (!(isQuestion || needle.is(textOf(hit))) || !(headingLevel(hit) || closest(hit, isHeading))) return;
  const [field, other] = sectionUnder(hit)
    .flatMap(subtree)
    .filter((each) => isTypable(each) && isVisible(each) && !isLaterCodeBox(each));
  if (!field || other || search.found.has(field) || labelsOf(field).some(textOf)) return;
  if (isQuestion && !isSearch(field)) search.addControl(field, [["nearby", captionOf(hit)]]);
  else if (!attribute(field, "placeholder")) search.addControl(field, [["hint", textOf(hit)]]);
}

/** @type {(search: Search, needle: Needle, hit: PageElement) => void} By the first sentence of the instructions around it. */
export function addFieldAskedFor(search, needle, hit) {
  const sentence = /^.+?(?=[.?:]\s)/.exec(textOf(hit))?.[0];
  if (!sentence || !needle.is(sentence)) return;
  const [field, other] = subtree(hit).filter((each) => isTypable(each) && isVisible(each));
  if (field && !other && !labelsOf(field).some(textOf)) search.addControl(field, [["nearby", sentence]]);
}

/** @type {(search: Search, needle: Needle, heading: PageElement) => void} A heading names the choices that follow at once. */
export function addOptionsUnder(search, needle, heading) {
  const first =
    search.aimsAt("choose") && needle.is(captionOf(heading)) ? widgetUnder(heading, headingLine(heading)) : null;
  if (!first || !(offersOptions(first) || isOneOfPlainButtons(first))) return;
  const boxes = optionsAfter(heading, first);
  const hasOtherKinds = boxes.flatMap(subtree).some((each) => hasRole("dropdown")(each) && isVisible(each));
  if (!hasOtherKinds) addOptions(search, boxes, ["row", textOf(heading)]);
}

/** @type {(search: Search, needle: Needle, hit: PageElement) => void} A question may share its box with its answers. */
export function addOptionsAround(search, needle, hit) {
  if (!search.aimsAt("choose", "set") || closest(hit, "label") || !offersOptions(hit)) return;
  const question = textWithout(hit, (each) => subtree(each).some((part) => hasControlRole(part) || part.control));
  if (needle.is(question)) search.addRegion([hit], "dropdown", ["nearby", question]);
}

/** @type {(search: Search, needle: Needle, header: PageElement) => void} It heads a column, or begins a row. */
export function addControlsInTable(search, needle, header) {
  if (!search.aimsAt("type", "set", "choose", "toggle") || !needle.is(textOf(header))) return;
  for (const control of new Set([...controlsUnder(header), ...fieldsUnderHeading(header), ...onlyControlAfter(header)]))
    if (search.covers(control) && !labelsOf(control).some(textOf))
      search.addControl(control, [["row", textOf(header)]]);
}
