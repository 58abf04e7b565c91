// The page in outline.

import { isClassed } from "../../dom/classes.js";
import { dialogs } from "../../dom/dialogs.js";
import { isSaidInRed, messageRole } from "../../dom/messages.js";
import { nameOf, referredText } from "../../dom/names.js";
import { holdsValue, isButton, isHeading } from "../../dom/roles.js";
import { firstLine, textOf } from "../../dom/text.js";
import { attribute, contains, everything, subtree } from "../../dom/tree.js";
import { isShown, isVisible } from "../../dom/visibility.js";
import { firstHeading } from "../../find/sections/titles.js";
import { offers, PURPOSES } from "../../find/purposes.js";
import { CLASS } from "../../hints.js";
import { MOST_SUMMARISED, MOST_SUMMARISED_CONTROLS } from "../../limits.js";
import { REFUSED_LOG_IN } from "../../words.js";
import { loadingSign } from "./outlook.js";

/** A page that says little more may refuse a log-in with no markup at all. */
const MOST_LINES_OF_A_NOTE = 8;

/** @param {Test} test */
const allShown = (test) => everything().filter((element) => test(element) && isShown(element));

/** @param {PageElement} element */
const titleOf = (element) =>
  referredText(element)[0] || attribute(element, "aria-label") || firstLine(textOf(firstHeading(element) ?? element));

/** @type {(form: PageElement) => Form} */
function summariseForm(form) {
  /** @param {Test} test */
  const namesOfAll = (test) =>
    subtree(form)
      .filter((element) => test(element) && isVisible(element))
      .slice(0, MOST_SUMMARISED_CONTROLS)
      .map(nameOf)
      .filter(Boolean);
  return {
    name: attribute(form, "aria-label") || (firstHeading(form) ? titleOf(form) : ""),
    fields: namesOfAll(holdsValue),
    buttons: namesOfAll(isButton),
  };
}

/** @returns {PageSummary} */
export function summarise() {
  const offered = offers([...PURPOSES.keys(), "dialog"]);
  /** @type {Test} */
  const isError = (each) =>
    (messageRole(each) === "alert" && !isClassed(each, CLASS.goodNews)) ||
    (offered.includes("password field") && isSaidInRed(each));
  const errors = allShown((each) => isError(each) && textOf(each));
  const innermostErrors = errors.filter((each) => !errors.some((other) => other !== each && contains(each, other)));
  const lines = textOf(document.documentElement).split("\n");
  // A log-in form may warn of too many attempts before any has been made.
  const isNote = lines.length <= MOST_LINES_OF_A_NOTE && !offered.includes("password field");
  const plainRefusals = isNote ? lines.filter((line) => REFUSED_LOG_IN.test(line)) : [];
  const forms = allShown((element) => element.localName === "form");
  return {
    headings: allShown(isHeading).slice(0, MOST_SUMMARISED).map(textOf),
    forms: forms.slice(0, MOST_SUMMARISED).map(summariseForm),
    dialogs: dialogs().map(titleOf),
    errors: [...new Set([...innermostErrors.map(textOf), ...plainRefusals])].slice(0, MOST_SUMMARISED),
    offers: offered,
    is_loading: !!document.body && !!loadingSign(),
  };
}
