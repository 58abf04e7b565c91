// Controls by what they are for, whatever they are called. Patterns aim at these.

import { boxOf } from "../dom/boxes.js";
import { classWords, isClassed } from "../dom/classes.js";
import { ariaRole } from "../dom/composites.js";
import { dialogs, isBehindModal, isDialogsOwnLabel } from "../dom/dialogs.js";
import { nameOf } from "../dom/names.js";
import { ownLinesOf } from "../dom/paint/clipping.js";
import { hasControlRole, hasRole, holdsValue, isButton, isUsable, looksClickable } from "../dom/roles.js";
import { textOf } from "../dom/text.js";
import {
  attribute,
  closest,
  contains,
  everything,
  focusedElement,
  hasOwnText,
  isTag,
  parentOf,
  subtree,
} from "../dom/tree.js";
import { isVisible } from "../dom/visibility.js";
import { CLASS } from "../hints.js";
import {
  ABOUT_COOKIES,
  ACCEPT,
  ACCEPT_ALL,
  ACKNOWLEDGE,
  CANCEL,
  CLOSE,
  FILTER_FIELD,
  LOG_IN,
  ONWARD,
  OPEN_SEARCH,
  PUT_OFF,
  RUN_SEARCH,
  SEARCH_FIELD,
  TAKE_NOTE,
  USER_NAME_FIELD,
} from "../words.js";
import { namesOf, showsCloseSign } from "./aliases.js";
import { iconPartsOf, isCrossIcon } from "../dom/paint/icons.js";
import { likenessesIn } from "../dom/likeness/likeness.js";

const LONGEST_COOKIE_NOTICE = 3000;

const isButtonOrLink = hasRole("button", "link");

/** @type {Test} A clickable box takes the names of the buttons in it, and a click on its middle may land on any of them. */
const isOneControl = (each) => isButtonOrLink(each) || (looksClickable(each) && !subtree(each).some(hasControlRole));

/** @param {PageElement} element All that its names and attributes say of it. */
const describedAs = (element) =>
  [
    ...namesOf(element)
      .filter(([source]) => source !== "shown" && source !== "row")
      .map(([, text]) => text),
    ...["name", "id", "autocomplete", "type"].map((name) => attribute(element, name)),
  ].join(" ");

/** @param {Test} test */
const inReach = (test) => everything().filter((each) => test(each) && isVisible(each) && !isBehindModal(each));

/** @type {(words: RegExp) => Test} Punctuation in a name counts as a space. */
const isCalled = (words) => (element) =>
  namesOf(element).some(
    ([source, text]) => source !== "hint" && words.test(text.replace(/[^\p{L}\p{N}×]+/gu, " ").trim()),
  );

/**
 * The elements that pass the first test that any of them passes.
 * @type {(elements: PageElement[], ...tests: Test[]) => PageElement[]}
 */
function bestOf(elements, ...tests) {
  for (const test of tests) {
    const found = elements.filter(test);
    if (found.length) return found;
  }
  return [];
}

const anything = () => true;

/** @param {PageElement} element */
const isTextInput = (element) => isTag(element, "input") && /^(text|email|tel|search)$/.test(element.type);

/** @param {PageElement} element */
export const isSearch = (element) =>
  isTextInput(element) &&
  (element.type === "search" ||
    ariaRole(element) === "searchbox" ||
    !!closest(element, "[role=search], search") ||
    SEARCH_FIELD.test(describedAs(element)));

/** @param {PageElement} element */
export const isSearchOrFilter = (element) => isSearch(element) || FILTER_FIELD.test(describedAs(element));

/** @type {(field: PageElement) => PageElement} Its form, or where there is none, the nearest box that has a button. */
const formOf = (field) =>
  field.form ??
  closest(parentOf(field), (each) => subtree(each).some((inner) => isButton(inner) && textOf(inner))) ??
  document.body;

function passwordFields() {
  const all = inReach((element) => element.localName === "input" && element.type === "password");
  // A form with several sets a password, and logs nobody in.
  const alone = all.filter((field) => all.filter((other) => formOf(other) === formOf(field)).length === 1);
  /** @type {Test} */
  const isCurrent = (field) => attribute(field, "autocomplete") !== "new-password";
  /** @type {Test} */
  const logsIn = (field) => isCurrent(field) && subtree(formOf(field)).filter(isButtonOrLink).some(isCalled(LOG_IN));
  return bestOf(alone, logsIn, isCurrent, anything);
}

/** @type {Test[]} */
const USER_NAME_TESTS = [
  (field) => attribute(field, "autocomplete").includes("username"),
  (field) => USER_NAME_FIELD.test(describedAs(field)),
];

function userNameFields() {
  const passwords = passwordFields();
  const fields = inReach((element) => isTextInput(element) && !isSearch(element));
  if (!passwords.length) {
    // The password may be asked for on the next page.
    /** @type {Test} */
    const leadsOn = (each) => isButton(each) && (isCalled(LOG_IN)(each) || isCalled(ONWARD)(each));
    const onward = fields.filter((field) => subtree(formOf(field)).some(leadsOn));
    return bestOf(onward, ...USER_NAME_TESTS, () => fields.length === 1);
  }
  return passwords.flatMap((password) => {
    const order = subtree(formOf(password));
    const before = fields.filter((field) => order.includes(field) && order.indexOf(field) < order.indexOf(password));
    return bestOf(before, ...USER_NAME_TESTS, anything).slice(-1);
  });
}

function logInButtons() {
  const field = passwordFields()[0] ?? userNameFields()[0];
  if (!field) return inReach(isButtonOrLink).filter(isCalled(LOG_IN));
  const form = formOf(field);
  const buttons = inReach((element) => isButton(element) && (element.form === form || contains(form, element)));
  const submits = buttons.filter((button) => button.type === "submit" && button.form);
  const best = bestOf(
    buttons,
    (button) => submits.includes(button) && isCalled(LOG_IN)(button),
    isCalled(LOG_IN),
    isCalled(ONWARD),
    (button) => submits.length === 1 && button === submits[0],
  );
  // A form with no button is sent by a script.
  return buttons.length || !field.form
    ? best
    : inReach((each) => contains(form, each) && isUsable(each)).filter(isCalled(LOG_IN));
}

function searchFields() {
  const found = bestOf(inReach(isTextInput), isSearch, (field) => FILTER_FIELD.test(describedAs(field)));
  // The search of the content comes before that of the site or of its navigation.
  return bestOf(found, (field) => !closest(field, "header, nav, aside, footer"), anything);
}

function searchButtons() {
  const [field] = searchFields();
  if (!field) return inReach(isButtonOrLink).filter(isCalled(OPEN_SEARCH));
  const around = field.form ?? parentOf(parentOf(field));
  return inReach((element) => isButtonOrLink(element) && contains(around, element)).filter(isCalled(RUN_SEARCH));
}

/** Those of the form that has the focus, if one has. Several are left for the step to be told of. */
function submitButtons() {
  const all = inReach((each) => isButton(each) && each.type === "submit" && !!each.form);
  const focused = focusedElement()?.form;
  /** @type {Test} */
  const searches = (button) => subtree(formOf(button)).filter(isTextInput).some(isSearch);
  /** @type {Test} */
  const asks = (button) => subtree(formOf(button)).some((each) => holdsValue(each) && isVisible(each));
  const buttons = focused
    ? all.filter((each) => each.form === focused)
    : all.filter((each) => asks(each) && !searches(each));
  return bestOf(buttons, isCalled(/^submit$/i), (button) => !isCalled(CANCEL)(button));
}

/** @type {(button: PageElement, dialog: PageElement) => boolean} Lower down, a cross removes a chip or a row. */
function isDrawnCross(button, dialog) {
  const isCross = likenessesIn(button).includes("x") || (!nameOf(button) && iconPartsOf(button).some(isCrossIcon));
  if (textOf(button) || !isCross) return false;
  const first = subtree(dialog).find((each) => hasOwnText(each) && isVisible(each));
  return !first || boxOf(button).top < (ownLinesOf(first)[0] ?? boxOf(first)).bottom;
}

function closeButtons() {
  const dialog = dialogs().at(-1);
  if (!dialog) return [];
  const buttons = inReach((each) => contains(dialog, each) && (isOneControl(each) || isDialogsOwnLabel(each)));
  /** @type {Test} */
  const isCross = (button) =>
    showsCloseSign(button) || (!nameOf(button) && isClassed(button, CLASS.close)) || isDrawnCross(button, dialog);
  // The scenario may have raised this dialog, and then "Cancel" is safer than "Skip" or "Hide".
  /** @type {Test} It is all that a dialog offers which asks for nothing. */
  const isTakingNote = (button) =>
    buttons.length === 1 &&
    isCalled(TAKE_NOTE)(button) &&
    !textOf(dialog).includes("?") &&
    !subtree(dialog).some(holdsValue);
  return bestOf(buttons, isCalled(CLOSE), isCross, isCalled(CANCEL), isCalled(PUT_OFF), isTakingNote).slice(0, 1);
}

/** @param {PageElement} button */
function isInCookieNotice(button) {
  const notice = closest(button, (each) =>
    ABOUT_COOKIES.test(`${classWords(each)} ${attribute(each, "aria-label")} ${textOf(each)}`),
  );
  if (!notice || textOf(notice).length >= LONGEST_COOKIE_NOTICE) return false;
  // Only in a frame of its own is a notice the whole document.
  return window !== top || !notice.matches("html, body, main");
}

function consentButtons() {
  const tests = [ACCEPT_ALL, ACCEPT, ACKNOWLEDGE].map(isCalled);
  const buttons = inReach((element) => isOneControl(element) && tests.some((test) => test(element)));
  return bestOf(buttons.filter(isInCookieNotice), ...tests);
}

/** @type {Map<Role, () => PageElement[]>} */
export const PURPOSES = new Map([
  ["user name field", userNameFields],
  ["password field", passwordFields],
  ["log-in button", logInButtons],
  ["search field", searchFields],
  ["search button", searchButtons],
  ["form's submit button", submitButtons],
  ["dialog's close button", closeButtons],
  ["button that accepts cookies", consentButtons],
]);

/** @param {Role[]} roles Those of these purposes that the page has a control for, and "dialog" if one is open. */
export const offers = (roles) =>
  roles.filter((role) => (role === "dialog" ? dialogs() : PURPOSES.get(role)?.())?.length);
