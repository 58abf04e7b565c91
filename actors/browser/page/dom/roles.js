// What kind of thing each element is, in the role words of the step language.

import { SELECTOR } from "../hints.js";
import { styleOf } from "./boxes.js";
import { ariaRoles, segmentsOf } from "./composites.js";
import { remembered } from "./memo.js";
import { attribute, closest, internals, isPageRoot, isTag, parentOf, subtree } from "./tree.js";

/** @type {Record<string, Role>} */
const ARIA_ROLES = {
  button: "button",
  link: "link",
  textbox: "field",
  searchbox: "field",
  spinbutton: "field",
  checkbox: "checkbox",
  radio: "radio",
  combobox: "dropdown",
  listbox: "dropdown",
  radiogroup: "section",
  option: "option",
  tab: "tab",
  menuitem: "menu item",
  menuitemcheckbox: "menu item",
  menuitemradio: "menu item",
  treeitem: "menu item",
  switch: "switch",
  slider: "slider",
  heading: "heading",
  img: "image",
  alert: "alert",
  status: "status",
  row: "row",
  cell: "cell",
  gridcell: "cell",
  columnheader: "cell",
  rowheader: "cell",
  listitem: "item",
  article: "card",
  dialog: "dialog",
  alertdialog: "dialog",
  table: "table",
  grid: "table",
  treegrid: "table",
  list: "list",
  feed: "list",
  tree: "list",
  log: "list",
  region: "section",
  group: "section",
  tabpanel: "section",
  form: "form",
  search: "form",
  menu: "menu",
  menubar: "menu",
  navigation: "menu",
  toolbar: "menu",
  tablist: "menu",
  banner: "header",
  contentinfo: "footer",
  complementary: "sidebar",
};

/** @type {Record<string, Role>} */
const TAG_ROLES = {
  button: "button",
  summary: "button",
  select: "dropdown",
  textarea: "field",
  option: "option",
  img: "image",
  h1: "heading",
  h2: "heading",
  h3: "heading",
  h4: "heading",
  h5: "heading",
  h6: "heading",
  output: "status",
  tr: "row",
  td: "cell",
  th: "cell",
  li: "item",
  article: "card",
  dialog: "dialog",
  table: "table",
  ul: "list",
  ol: "list",
  section: "section",
  fieldset: "section",
  details: "section",
  form: "form",
  nav: "menu",
  menu: "menu",
  iframe: "frame",
  header: "header",
  footer: "footer",
  aside: "sidebar",
};

/** @type {Record<string, string>} These lose their roles with the table or list that they are parts of. */
const OWNERS = { tr: "table", td: "table", th: "table", li: "ul, ol, menu" };

/** @type {Record<string, Role | null>} Any other type of input is a field. */
const INPUT_ROLES = {
  submit: "button",
  button: "button",
  reset: "button",
  image: "button",
  checkbox: "checkbox",
  radio: "radio",
  range: "slider",
  hidden: null,
};

/** @type {(...roles: Role[]) => Set<Role | null>} */
export const roleSet = (...roles) => new Set(roles);

export const TOGGLE_ROLES = roleSet("checkbox", "radio", "switch");
export const VALUE_ROLES = roleSet("field", "editor", "dropdown", "slider", "checkbox", "radio", "switch");
export const CONTROL_ROLES = new Set([...VALUE_ROLES, ...roleSet("button", "link", "option", "tab", "menu item")]);
export const HOLDER_ROLES = roleSet("row", "item", "card");

/** @param {PageElement} element */
const isEditingHost = (element) =>
  element.hasAttribute("contenteditable") && element.isContentEditable && !element.parentElement?.isContentEditable;

/** @type {(element: PageElement) => Role | null} */
function nativeRole(element) {
  if (isTag(element, "input")) return element.type in INPUT_ROLES ? INPUT_ROLES[element.type] : "field";
  if (element.localName === "a" && element.hasAttribute("href")) return "link";
  const owner = Object.hasOwn(OWNERS, element.localName) ? element.closest(OWNERS[element.localName]) : null;
  return owner && isForLayout(owner) ? null : (TAG_ROLES[element.localName] ?? null);
}

/** @param {PageElement} element What can be operated keeps its role, whatever it says. */
const isForLayout = (element) =>
  /^(presentation|none)$/.test(ariaRoles(element)[0]) &&
  !element.matches("a, button, input, select, textarea, summary");

/** @param {PageElement} element It calls itself a text box only so that a screen reader says the choice. */
const isValueOfDropdown = (element) =>
  element.role === "textbox" && element.matches("[role=combobox] > span[aria-readonly=true]");

/** @type {(element: PageElement) => Role | null} A field that calls itself a search or an alert is still a field. */
function declaredRole(element) {
  const known = ariaRoles(element).find((each) => Object.hasOwn(ARIA_ROLES, each));
  return known && (CONTROL_ROLES.has(ARIA_ROLES[known]) || !isNative(element)) ? ARIA_ROLES[known] : null;
}

/** @type {(element: PageElement) => Role | null} */
export const roleOf = remembered((element) => {
  if (element.localName === "body" && document.designMode === "on") return "editor";
  if (!element.attributes.length && !internals.has(element)) return nativeRole(element);
  // A code editor takes its keys through a hidden textarea.
  if (element.localName === "textarea" && element.closest(SELECTOR.codeEditor)) return null;
  if (element.matches(SELECTOR.codeEditor)) return "editor";
  if (segmentsOf(element).length) return "field";
  if (isEditingHost(element)) return "editor";
  if (isForLayout(element) || isValueOfDropdown(element)) return null;
  return (
    declaredRole(element) ?? nativeRole(element) ?? (element.matches("[aria-pressed][tabindex]") ? "button" : null)
  );
});

/** @type {(...roles: Role[]) => (element: PageElement) => boolean} */
export function hasRole(...roles) {
  const wanted = roleSet(...roles);
  return (element) => wanted.has(roleOf(element));
}

export const isButton = hasRole("button");
export const isHeading = hasRole("heading");

/** @param {PageElement} element */
export const holdsValue = (element) => VALUE_ROLES.has(roleOf(element));

/** @param {PageElement} element */
export const hasControlRole = (element) => CONTROL_ROLES.has(roleOf(element));

/** @param {PageElement} element */
export const hasToggleRole = (element) => TOGGLE_ROLES.has(roleOf(element));

/** @param {PageElement} element */
export const isNative = (element) => /^(input|select|textarea)$/.test(element.localName);

/** @param {PageElement} element */
export const isTypable = (element) =>
  roleOf(element) === "editor" ||
  segmentsOf(element).length > 0 ||
  element.localName === "textarea" ||
  (isTag(element, "input") && !(element.type in INPUT_ROLES) && element.type !== "file");

/** @param {PageElement} element Frameworks give an empty handler to their root, which does not make that a control. */
function hasOwnClickHandler(element) {
  if (typeof element.onclick !== "function") return false;
  const isEmpty = /\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(element.onclick));
  return !isEmpty || !(element.parentElement === document.body || subtree(element).slice(1).some(hasControlRole));
}

/** Whether it is made to be clicked, with or without a role. */
export const looksClickable = remembered((element) => {
  if (isPageRoot(element) || element.localName === "label") return false;
  if (hasOwnClickHandler(element) || attribute(element, "draggable") === "true" || element.localName === "a")
    return true;
  const parent = parentOf(element);
  return styleOf(element).cursor === "pointer" && !(parent && styleOf(parent).cursor === "pointer");
});

/** @param {PageElement} element */
export const isUsable = (element) =>
  (hasControlRole(element) || looksClickable(element)) && element.localName !== "option";

/** @param {PageElement} element */
export const controlAround = (element) =>
  closest(element, (each) => hasControlRole(each) && !each.matches("[role=listbox]")) ??
  closest(element, looksClickable);
