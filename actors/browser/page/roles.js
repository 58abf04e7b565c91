// What kind of thing each element is, in the role words of the step language.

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
const VALUE_ROLES = new Set(["field", "editor", "dropdown", "slider", "checkbox", "radio", "switch"]);
const CONTROL_ROLES = new Set([...VALUE_ROLES, "button", "link", "option", "tab", "menu item"]);
const CODE_EDITORS = ".monaco-editor, .CodeMirror, .ace_editor";

const ariaRole = (element) => attribute(element, "role").split(" ")[0];
const classWords = (element) =>
  `${attribute(element, "class")} ${attribute(element, "id")}`.replace(/([a-z])([A-Z])/g, "$1-$2").toLowerCase();
// Whether a class or the id ends in one of the words: "product-card" is a card, and "card-title" is not.
const isClassed = (element, words) => new RegExp(`(^|[\\s_-])(${words})(?=\\s|$|--)`).test(classWords(element));

// A date or time that is edited part by part is one field.
function segmentsOf(element) {
  if (ariaRole(element) !== "group") return [];
  const segments = [...element.querySelectorAll("[role=spinbutton]:not(input)")];
  return segments.length > 1 && segments.length <= 7 && !element.querySelector(":scope [role=group]") ? segments : [];
}

const roleOf = remembered((element) => {
  const tag = element.localName;
  if (!element.attributes.length) return tag === "input" ? "field" : (TAG_ROLES[tag] ?? null);
  if (tag === "textarea" && element.closest(CODE_EDITORS)) return null;
  if (element.matches(CODE_EDITORS)) return "editor";
  if (segmentsOf(element).length) return "field";
  if (element.hasAttribute("contenteditable") && element.isContentEditable && !element.parentElement?.isContentEditable)
    return "editor";
  const role = Object.hasOwn(ARIA_ROLES, ariaRole(element)) ? ARIA_ROLES[ariaRole(element)] : null;
  if (role) return role;
  if (tag === "input") return element.type in INPUT_ROLES ? INPUT_ROLES[element.type] : "field";
  if (tag === "a" && element.hasAttribute("href")) return "link";
  return TAG_ROLES[tag] ?? null;
});

const holdsValue = (element) => VALUE_ROLES.has(roleOf(element));
const hasControlRole = (element) => CONTROL_ROLES.has(roleOf(element));
const isNative = (element) => /^(input|select|textarea)$/.test(element.localName);
const isTypable = (element) =>
  roleOf(element) === "editor" ||
  segmentsOf(element).length > 0 ||
  element.localName === "textarea" ||
  (element.localName === "input" && !(element.type in INPUT_ROLES) && element.type !== "file");

// Something with no role that is made to be clicked.
const looksClickable = remembered((element) => {
  if (element === document.body || element === document.documentElement || element.localName === "label") return false;
  if (element.onclick || attribute(element, "draggable") === "true" || element.localName === "a") return true;
  const parent = parentOf(element);
  return styleOf(element).cursor === "pointer" && !(parent && styleOf(parent).cursor === "pointer");
});

const controlAround = (element) =>
  closest(element, (each) => hasControlRole(each) && !each.matches("[role=listbox]")) ??
  closest(element, looksClickable);

function headingLevel(element) {
  if (roleOf(element) === "heading")
    return Number(element.localName.match(/^h(\d)$/)?.[1] ?? (attribute(element, "aria-level") || 2));
  if (element.matches("legend, caption, summary, figcaption") || isClassed(element, "title|heading|header|headline"))
    return 7;
  const style = styleOf(element);
  const standsOut =
    style.fontWeight >= 600 || parseFloat(style.fontSize) > 1.15 * parseFloat(styleOf(document.body).fontSize);
  return standsOut && lineOf(element) === textOf(element) && !closest(element, hasControlRole) ? 8 : 0;
}

const looksLikeError = (element) =>
  /(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/.test(classWords(element)) &&
  !subtree(element).some((each) => holdsValue(each) || each.localName === "form") &&
  !closest(element, hasControlRole);

// "alert" or "status" for what carries a message, with a role or without.
const messageRole = remembered((element) => {
  if (!element.attributes.length && element.localName !== "output") return null;
  const role = roleOf(element);
  if (role === "alert" || role === "status") return role;
  if (hasControlRole(element) || element === document.body) return null;
  if (attribute(element, "aria-live") === "assertive" || looksLikeError(element) || isClassed(element, "alert|warning"))
    return "alert";
  const named = isClassed(element, "toast|snackbar|flash|notification|notice|status|success|message|msg|banner");
  return named || attribute(element, "aria-live") === "polite" ? "status" : null;
});

function topmostAt(x, y) {
  let element = document.elementFromPoint(x, y);
  for (let inner; (inner = element?.shadowRoot?.elementFromPoint(x, y)) && inner !== element;) element = inner;
  return element;
}

const floats = (element) => /^(fixed|absolute)$/.test(styleOf(element).position);

// A layer over the whole window with the page beneath it. An application's own shell has nothing beneath.
const backdrop = remembered(() => {
  const covers = (element) => {
    const box = boxOf(element);
    return (
      floats(element) &&
      box.width >= 0.95 * document.documentElement.clientWidth &&
      box.height >= 0.95 * windowed.innerHeight()
    );
  };
  for (const [x, y] of [
    [2, windowed.innerHeight() - 2],
    [document.documentElement.clientWidth - 2, 2],
  ]) {
    const layer = closest(topmostAt(x, y), covers);
    if (!layer) continue;
    const buried = (element) => {
      if (!(hasControlRole(element) || roleOf(element) === "heading") || contains(layer, element) || !isShown(element))
        return false;
      const box = boxOf(element);
      const top = topmostAt(box.left + box.width / 2, box.top + box.height / 2);
      return !!top && contains(layer, top);
    };
    if (everything().some(buried)) return layer;
  }
  return null;
});

// The open dialogs, with or without a role. The last is on top.
const dialogs = remembered(() => {
  const isDialog = (element) =>
    roleOf(element) === "dialog" ||
    attribute(element, "aria-modal") === "true" ||
    (element.hasAttribute("class") &&
      isClassed(element, "modal|dialog|popup") &&
      !hasControlRole(element) &&
      !!closest(element, floats));
  let found = everything().filter(
    (element) => element !== document.body && isDialog(element) && isShown(element) && textOf(element),
  );
  // One dialog is often several nested elements. Only two with the role are two dialogs.
  const declared = (element) => roleOf(element) === "dialog";
  found = found.filter(
    (element) =>
      !found.some(
        (other) =>
          other !== element &&
          (declared(element)
            ? false
            : declared(other)
              ? contains(other, element) || contains(element, other)
              : contains(other, element)),
      ),
  );
  const centre = topmostAt(windowed.innerWidth() / 2, windowed.innerHeight() / 2);
  if (!found.length && backdrop()) {
    const panel = textOf(backdrop()) ? backdrop() : closest(centre, (element) => styleOf(element).position === "fixed");
    if (panel && subtree(panel).some((element) => hasControlRole(element) || looksClickable(element))) found = [panel];
  }
  const onTop = (element) => {
    const box = boxOf(element);
    return contains(element, topmostAt(box.left + box.width / 2, box.top + box.height / 2)) ? 1 : 0;
  };
  return found.sort((a, b) => onTop(a) - onTop(b));
});

const modalLayer = remembered(() => {
  const open = dialogs();
  return (
    open.findLast((dialog) => dialog.matches(":modal, [aria-modal=true]")) ??
    (backdrop() && (open.at(-1) ?? backdrop()))
  );
});

// A list that a dialog opens may lie outside it and over it.
function isBehindModal(element) {
  if (closest(element, "[inert]")) return true;
  const modal = modalLayer();
  if (!modal || contains(modal, element)) return false;
  const layer = closest(element, (each) => floats(each) && roleOf(each) !== "option") ?? element;
  return ![element, layer].some((each) => {
    const box = boxOf(each);
    const top = topmostAt(box.left + box.width / 2, box.top + box.height / 2);
    return top && contains(each, top) && !contains(each, modal);
  });
}
