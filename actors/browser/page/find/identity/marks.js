// The attributes of a control that are likely to outlast a change of its wording.

import { remembered } from "../../dom/memo.js";
import { hasControlRole, holdsValue, isNative, roleOf } from "../../dom/roles.js";
import { attribute, isElement, isTag, queryAll, shadowHostOf, subtree } from "../../dom/tree.js";
import { isShown } from "../../dom/visibility.js";
import { TEST_IDS } from "../../hints.js";
import { LONGEST_MARK } from "../../limits.js";

/** An id that a framework made up: it has digits, odd signs, or runs of letters that no word has. */
const GENERATED_ID = /\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/;
/** A name from React's `useId`. */
const GENERATED_NAME = /^[:«_]r/;
/** A value in a query that is a keyword, and not data. */
const KEYWORD = /^[a-z_-]{1,20}$/i;

/** The radio buttons that make a box one choice. */
export const radiosIn = remembered((element) => {
  if (hasControlRole(element) || !element.firstElementChild || element.localName === "form") return [];
  const radios = queryAll(element, "input[type=radio], [role=radio]");
  return new Set(radios.map((radio) => attribute(radio, "name"))).size === 1 ? radios : [];
});

/** @param {PageElement} element Where a link leads, as a path whose segments can be compared; empty if nowhere. */
export function linkTarget(element) {
  const href = attribute(element, "href");
  if (!isTag(element, "a") || /^(#!?|javascript:.*|)$/i.test(href) || !/^https?:/.test(element.protocol)) return "";
  const query = [...new URL(element.href).searchParams].map(
    ([key, value]) => `/?${key}=/${KEYWORD.test(value) ? value : "*"}`,
  );
  const path = href.startsWith("#") ? "" : element.pathname + query.join("");
  if (element.origin === location.origin) return path + element.hash;
  return path.length > 1 ? `elsewhere:${path}` : "";
}

/** @type {Test} */
const isHiddenStore = (element) =>
  isNative(element) && element.name && (element.type === "hidden" || !isShown(element));

/** @param {PageElement} element A widget that stands for a field keeps the field's name in a hidden input. */
function fieldName(element) {
  if (element.hasAttribute("name")) return attribute(element, "name");
  if (radiosIn(element).length) return attribute(radiosIn(element)[0], "name");
  if (!holdsValue(element) && !element.matches("[aria-haspopup=listbox]")) return "";
  const stores = [element.previousElementSibling, element.nextElementSibling].filter(isElement).filter(isHiddenStore);
  const name = stores.length === 1 ? attribute(stores[0], "name") : "";
  return /csrf|token/i.test(name) ? "" : name;
}

/** @param {string} mark "save-button" and "saveButton" come out alike. */
export const runTogether = (mark) => mark.replace(/(?<=.)[-_]/g, "").toLowerCase();

/** @type {(text: string, noise: RegExp) => string} */
const unless = (text, noise) => (noise.test(text) ? "" : text);

/** @type {(element: PageElement) => Record<string, string>} */
export const marksOf = remembered((element) => {
  const host = hostOf(element);
  return host ? { ...ownMarksOf(host), ...ownMarksOf(element) } : ownMarksOf(element);
});

/** @param {PageElement} element The web component of which it is the only control. Pages mark that, not its insides. */
function hostOf(element) {
  const host = shadowHostOf(element);
  return host && hasControlRole(element) && subtree(host).filter(hasControlRole).length === 1 ? host : null;
}

/** @type {(element: PageElement) => Record<string, string>} */
function ownMarksOf(element) {
  if (!element.attributes.length && !radiosIn(element).length) return {};
  const submitsValue = element.matches("button, input[type=checkbox], input[type=radio]") && element.value !== "on";
  const marks = {
    testid: TEST_IDS.map((each) => attribute(element, each)).find(Boolean) ?? "",
    id: unless(attribute(element, "id"), GENERATED_ID),
    name: unless(fieldName(element), GENERATED_NAME),
    value: submitsValue ? attribute(element, "value") : "",
    href: linkTarget(element),
    autocomplete: unless(attribute(element, "autocomplete"), /^(on|off|no\w*|false)$/),
  };
  return Object.fromEntries(Object.entries(marks).filter(([, mark]) => mark && mark.length <= LONGEST_MARK));
}

/** @param {PageElement} element Finer than its role: "submit", "email", "textarea". */
export function kindOf(element) {
  const role = roleOf(element);
  if (radiosIn(element).length) return "radios";
  if (role === "button") return element.form && /^(submit|image)$/.test(element.type ?? "") ? "submit" : "button";
  if (role === "editor" || element.localName === "textarea") return "textarea";
  if (role === "field" && isTag(element, "input")) return element.type;
  return role === "switch" ? "checkbox" : (role ?? "");
}
