// Generated from main.js by `make bundle`. Do not edit.
// This file contains dom-accessibility-api 0.7.1:
//
// MIT License
//
// Copyright (c) 2020 Sebastian Silbermann
//
// Permission is hereby granted, free of charge, to any person obtaining a copy
// of this software and associated documentation files (the "Software"), to deal
// in the Software without restriction, including without limitation the rights
// to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
// copies of the Software, and to permit persons to whom the Software is
// furnished to do so, subject to the following conditions:
//
// The above copyright notice and this permission notice shall be included in all
// copies or substantial portions of the Software.
//
// THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
// IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
// FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
// AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
// LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
// OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
// SOFTWARE.
(() => {
"use strict";
if (window.__cuelog) return;

// globals.js
var { DOMMatrix, Error, Event, Map, Promise: Promise2, Proxy, Response, Set, URL, WeakMap, WeakRef, WeakSet } = window;
var { getComputedStyle, matchMedia, performance } = window;

// hints.js
var CLASS = {
  alert: "alert|warning",
  status: "toast|snackbar|flash|notification|notice|status|success|message|msg|banner",
  goodNews: "success|info",
  invalid: "invalid",
  spinner: "spinner|loader|loading|spinner-border",
  heading: "title|heading|header|headline",
  headingBar: "header|head|heading|title|toolbar",
  holder: "row|item|card|tile",
  card: "card|tile",
  notData: "header|head|empty|placeholder",
  skeleton: "skeleton|shimmer|placeholder-glow|placeholder-wave|animate-pulse|skeleton-\\w+",
  sidebar: "sidebar|side-bar|sidenav|side-nav|sider|side-panel",
  topBar: "header|masthead|navbar|nav-bar|topbar|top-bar|app-bar|appbar|top-nav|topnav|toolbar",
  bottomBar: "footer|status-bar|statusbar|bottom-bar",
  toolbar: "toolbar",
  button: "btn|button",
  tab: "tabs?|tab-bar|tabbar|pills",
  dialog: "modal|dialog",
  dialogOrPopup: "modal|dialog|popup",
  close: "close",
  closeOrDismiss: "close|dismiss|close-(button|btn)",
  minimise: "minimi[sz]e|minimi[sz]e-(button|btn)",
  tour: "tour|walkthrough|coachmark|driver-popover|shepherd-element|joyride__tooltip|introjs-tooltip",
  select: "select|selection|selectbox|multiselect",
  dropdown: "dropdown",
  typeAhead: "autocomplete|typeahead|autosuggest|autocomplete-input|tt-input|awesomplete",
  toggle: "checkbox|switch|toggle|check",
  placeholder: "placeholder",
  disabled: "disabled|unavailable",
  remove: "remove|delete|clear|close|deselect"
};
var ERROR_CLASS = /(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/;
var ICON_CLASS = /icon|material-symbols|badge|count|shortcut/;
var LANDMARK_PREFIXES = "site|page|app";
var SELECTED_CLASS = /(^|\s|--)(is-)?(selected|active|current)(\s|$)/;
var CHECKED_CLASS = /(^|[\s_-])(checked|on|active)(?=\s|$|--)/i;
var ON_CLASS = /(^|[\s_-])(checked|on)(?=\s|$|--)/i;
var NOT_CHECKED_CLASS = /(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i;
var INVALID_CLASS = /(^|[\s_-])(invalid|errors?)(?=\s|$)/i;
var DISABLED_CLASS = /(^|\s)(is-)?disabled(\s|$)/;
var LOOKS_DISABLED_CLASS = /(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/;
var ICON_AFFIXES = /^(fa|bi|mdi|lucide|pi|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g;
var ICON_VARIANT = /(-(o|alt|can|fill|outline|solid|circle|square|lg|[hv]|horizontal|vertical))+$/;
var ICON_MEANINGS = {
  plus: ["add", "new", "create"],
  trash: ["delete", "remove", "bin"],
  pencil: ["edit", "rename"],
  cog: ["settings", "gear"],
  gear: ["settings", "cog"],
  ellipsis: ["more", "dots"],
  dots: ["more", "ellipsis"],
  kebab: ["more", "dots"],
  magnify: ["search"]
};
var MENU_ICON = /^(bars|(ham)?burger|navicon)$/i;
var ARROW_CLASS = /(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea)(?=$|[\s_-])/i;
var ARROW_SIGN = /^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/;
var CODE_EDITOR_LIBRARIES = [
  { editor: ".monaco-editor", line: ".view-line" },
  { editor: ".CodeMirror", line: ".CodeMirror-line" },
  { editor: ".ace_editor", line: ".ace_line" }
];
var SELECTOR = {
  codeEditor: CODE_EDITOR_LIBRARIES.map(({ editor: editor2 }) => editor2).join(", "),
  codeLine: CODE_EDITOR_LIBRARIES.map(({ line }) => line).join(", "),
  message: ".toast, .flash, .alert",
  modal: ".modal",
  spinner: `progress:indeterminate, img:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])`,
  prompt: ".default.text",
  choiceCalledPlaceholder: ".el-select__placeholder:not(.is-transparent)",
  invalid: "[class*=invalid]",
  furniture: "#header, #footer"
};
var TEST_IDS = ["data-testid", "data-test-id", "data-test", "data-cy", "data-qa"];
var TOOLTIP_ATTRIBUTES = ["data-tooltip", "data-title", "data-original-title", "data-bs-original-title"];

// dom/memo.js
var memo = new Map();
var remembered = (work) => (key) => {
  if (!memo.has(work)) memo.set(work, new Map());
  const known2 = (
    /** @type {Map<K, T>} */
    memo.get(work)
  );
  if (!known2.has(key)) known2.set(key, work(key));
  return (
    /** @type {T} */
    known2.get(key)
  );
};
var rememberedForPage = remembered;
function fresh(work) {
  memo = new Map();
  try {
    return work();
  } finally {
    memo = new Map();
  }
}

// dom/tree.js
var ELEMENT_NODE = 1;
var TEXT_NODE = 3;
var UNRENDERED = new Set(["script", "style", "template", "noscript", "head", "datalist", "title", "desc"]);
var isElement = (node) => (
  /** @type {Node | undefined} */
  node?.nodeType === ELEMENT_NODE
);
var isText = (node) => node?.nodeType === TEXT_NODE;
var isTag = (element2, tag) => element2.localName === tag;
var isUnrendered = (element2) => UNRENDERED.has(element2.localName);
var isPageRoot = (element2) => element2 === document.body || element2 === document.documentElement;
var attribute = (element2, name) => element2.getAttribute(name) ?? "";
var queryAll = (root, selector) => [...root.querySelectorAll(selector)];
var byIdNear = (element2, id) => (
  /** @type {Partial<Document>} */
  element2.getRootNode().getElementById?.(id) ?? null
);
var closedRoots = new WeakMap();
function noteClosedRoot(root) {
  closedRoots.set(root.host, root);
}
var hasClosedRoot = (element2) => closedRoots.has(element2);
var shadowOf = (element2) => element2 && (element2.shadowRoot ?? closedRoots.get(element2) ?? null);
function childNodesOf(element2) {
  const shadow = shadowOf(element2);
  if (shadow) return shadow.childNodes;
  const assigned = isTag(element2, "slot") ? element2.assignedNodes() : [];
  return assigned.length ? assigned : element2.childNodes;
}
var childrenOf = (element2) => [...childNodesOf(element2)].filter(isElement);
var hasOwnText = (element2) => [...childNodesOf(element2)].some((node) => isText(node) && node.data.trim());
var parentOf = (node) => node?.assignedSlot ?? node?.parentElement ?? /** @type {ShadowRoot | null} */
node?.parentNode?.host ?? null;
function closest(element2, test) {
  let each = element2 ?? null;
  while (each && !(typeof test === "string" ? each.matches(test) : test(each))) each = parentOf(each);
  return each;
}
function upFrom(element2, most = Infinity) {
  const path = [];
  for (let each = element2; each && each !== document.body && path.length < most; each = parentOf(each)) path.push(each);
  return path;
}
var contains = (outer, inner) => !!closest(inner, (each) => each === outer);
var isWithin = (roots, element2) => roots.some((root) => contains(root, element2));
var subtree = remembered((root) => {
  const found = [];
  const visit = (element2) => {
    if (isUnrendered(element2)) return;
    found.push(element2);
    if (shadowOf(element2) || element2.localName === "slot") childrenOf(element2).forEach(visit);
    else for (let child = element2.firstElementChild; child; child = child.nextElementSibling) visit(child);
  };
  visit(root);
  return found;
});
var everything = () => document.documentElement ? subtree(document.documentElement) : [];
function focusedElement() {
  let element2 = document.activeElement;
  while (shadowOf(element2)?.activeElement) element2 = shadowOf(element2)?.activeElement ?? null;
  return element2;
}

// dom/boxes.js
var styleOf = remembered((element2) => getComputedStyle(element2));
var boxOf = remembered((node) => {
  if (isElement(node) && styleOf(node).display !== "contents") return node.getBoundingClientRect();
  const range = document.createRange();
  range.selectNodeContents(node);
  return range.getBoundingClientRect();
});
var BREAKS_TEXT = "br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]";
var isInline = (element2) => /^(inline|contents|ruby)/.test(styleOf(element2).display) && !element2.matches(BREAKS_TEXT);
var floats = (element2) => /^(fixed|absolute)$/.test(styleOf(element2).position);
function isFramed(element2) {
  const { borderBottomWidth, boxShadow, backgroundColor } = styleOf(element2);
  return parseFloat(borderBottomWidth) > 0 || boxShadow !== "none" || !/^rgba\(.*, 0\)$/.test(backgroundColor);
}
var overflowsDown = (element2) => element2.scrollHeight > element2.clientHeight + 1;
var overflowsAcross = (element2) => element2.scrollWidth > element2.clientWidth + 1;
var scrolls = remembered(
  (element2) => element2 !== document.documentElement && /auto|scroll/.test(styleOf(element2).overflow) && (overflowsDown(element2) || overflowsAcross(element2))
);
var sameLine = (a, b) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 2;
var sameColumn = (a, b) => Math.min(a.right, b.right) > Math.max(a.left, b.left);
var centreOf = (box) => [box.left + box.width / 2, box.top + box.height / 2];
function topmostAt([x, y]) {
  let element2 = document.elementFromPoint(x, y);
  while (shadowOf(element2)) {
    const inner = shadowOf(element2)?.elementFromPoint(x, y);
    if (!inner || inner === element2) break;
    element2 = inner;
  }
  return element2;
}
var topmostOver = (element2) => topmostAt(centreOf(boxOf(element2)));

// dom/classes.js
var classWords = (element2) => `${attribute(element2, "class")} ${attribute(element2, "id")}`.replace(/([a-z])([A-Z])/g, "$1-$2").toLowerCase();
var isClassed = (element2, words) => new RegExp(`(^|[\\s_-])(${words})(?=\\s|$|--)`).test(classWords(element2));
var changedClasses = new WeakMap();
function noteChangedClasses(records) {
  for (const { attributeName, target, oldValue } of records) {
    if (attributeName !== "class" || !isElement(target)) continue;
    const [before, after] = [(oldValue ?? "").split(/\s+/), [...target.classList]];
    const changed2 = [...before, ...after].filter((name) => before.includes(name) !== after.includes(name));
    changedClasses.set(target, new Set([...changedClasses.get(target) ?? [], ...changed2]));
  }
}
var changedClassesOf = (element2) => [...changedClasses.get(element2) ?? []];
var hasChangedClass = (element2, marks) => changedClassesOf(element2).some((name) => marks.test(name));

// dom/composites.js
var MOST_SEGMENTS = 7;
var FEWEST_CODE_BOXES = 3;
var DEEPEST_CODE_BOX = 3;
var ariaRoles = (element2) => attribute(element2, "role").trim().toLowerCase().split(/\s+/);
var ariaRole = (element2) => ariaRoles(element2)[0];
function segmentsOf(element2) {
  if (ariaRole(element2) !== "group") return [];
  const segments = queryAll(element2, "[role=spinbutton]:not(input)");
  const isOneField = segments.length > 1 && segments.length <= MOST_SEGMENTS;
  return isOneField && !element2.querySelector(":scope [role=group]") ? segments : [];
}
var isCodeBox = (element2) => isTag(element2, "input") && element2.maxLength === 1;
var codeBoxes = remembered((element2) => {
  if (!isCodeBox(element2)) return null;
  let around = parentOf(element2);
  for (let depth = 0; around && depth < DEEPEST_CODE_BOX; depth++) {
    const boxes = subtree(around).filter(isCodeBox);
    if (boxes.length >= FEWEST_CODE_BOXES) return { boxes, around };
    around = parentOf(around);
  }
  return null;
});
var isLaterCodeBox = (element2) => (codeBoxes(element2)?.boxes[0] ?? element2) !== element2;

// dom/roles.js
var ARIA_ROLES = {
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
  complementary: "sidebar"
};
var TAG_ROLES = {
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
  aside: "sidebar"
};
var OWNERS = { tr: "table", td: "table", th: "table", li: "ul, ol, menu" };
var INPUT_ROLES = {
  submit: "button",
  button: "button",
  reset: "button",
  image: "button",
  checkbox: "checkbox",
  radio: "radio",
  range: "slider",
  hidden: null
};
var roleSet = (...roles) => new Set(roles);
var TOGGLE_ROLES = roleSet("checkbox", "radio", "switch");
var VALUE_ROLES = roleSet("field", "editor", "dropdown", "slider", "checkbox", "radio", "switch");
var CONTROL_ROLES = new Set([...VALUE_ROLES, ...roleSet("button", "link", "option", "tab", "menu item")]);
var HOLDER_ROLES = roleSet("row", "item", "card");
var isEditingHost = (element2) => element2.hasAttribute("contenteditable") && element2.isContentEditable && !element2.parentElement?.isContentEditable;
function nativeRole(element2) {
  if (isTag(element2, "input")) return element2.type in INPUT_ROLES ? INPUT_ROLES[element2.type] : "field";
  if (element2.localName === "a" && element2.hasAttribute("href")) return "link";
  const owner = Object.hasOwn(OWNERS, element2.localName) ? element2.closest(OWNERS[element2.localName]) : null;
  return owner && isForLayout(owner) ? null : TAG_ROLES[element2.localName] ?? null;
}
var isForLayout = (element2) => /^(presentation|none)$/.test(ariaRoles(element2)[0]) && !element2.matches("a, button, input, select, textarea, summary");
var roleOf = remembered((element2) => {
  if (!element2.attributes.length) return nativeRole(element2);
  if (element2.localName === "textarea" && element2.closest(SELECTOR.codeEditor)) return null;
  if (element2.matches(SELECTOR.codeEditor)) return "editor";
  if (segmentsOf(element2).length) return "field";
  if (isEditingHost(element2)) return "editor";
  if (isForLayout(element2)) return null;
  const declared = ariaRoles(element2).find((each) => Object.hasOwn(ARIA_ROLES, each));
  return declared ? ARIA_ROLES[declared] : nativeRole(element2);
});
function hasRole(...roles) {
  const wanted = roleSet(...roles);
  return (element2) => wanted.has(roleOf(element2));
}
var isButton = hasRole("button");
var isHeading = hasRole("heading");
var holdsValue = (element2) => VALUE_ROLES.has(roleOf(element2));
var hasControlRole = (element2) => CONTROL_ROLES.has(roleOf(element2));
var hasToggleRole = (element2) => TOGGLE_ROLES.has(roleOf(element2));
var isNative = (element2) => /^(input|select|textarea)$/.test(element2.localName);
var isTypable = (element2) => roleOf(element2) === "editor" || segmentsOf(element2).length > 0 || element2.localName === "textarea" || isTag(element2, "input") && !(element2.type in INPUT_ROLES) && element2.type !== "file";
function hasOwnClickHandler(element2) {
  if (typeof element2.onclick !== "function") return false;
  const isEmpty = /\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(element2.onclick));
  return !isEmpty || !(element2.parentElement === document.body || subtree(element2).slice(1).some(hasControlRole));
}
var looksClickable = remembered((element2) => {
  if (isPageRoot(element2) || element2.localName === "label") return false;
  if (hasOwnClickHandler(element2) || attribute(element2, "draggable") === "true" || element2.localName === "a")
    return true;
  const parent2 = parentOf(element2);
  return styleOf(element2).cursor === "pointer" && !(parent2 && styleOf(parent2).cursor === "pointer");
});
var isUsable = (element2) => (hasControlRole(element2) || looksClickable(element2)) && element2.localName !== "option";
var controlAround = (element2) => closest(element2, (each) => hasControlRole(each) && !each.matches("[role=listbox]")) ?? closest(element2, looksClickable);

// natives.js
var { parse, stringify } = window.JSON;
var native = {
  setTimeout: window.setTimeout.bind(window),
  clearTimeout: window.clearTimeout.bind(window),
  requestAnimationFrame: window.requestAnimationFrame.bind(window),
  queueMicrotask: window.queueMicrotask.bind(window)
};
function getter(name) {
  const { get } = (
    /** @type {{get: () => number}} */
    Object.getOwnPropertyDescriptor(window, name)
  );
  return get.bind(window);
}
var windowed = {
  innerWidth: getter("innerWidth"),
  innerHeight: getter("innerHeight"),
  scrollX: getter("scrollX"),
  scrollY: getter("scrollY")
};
var addOwnListener = window.addEventListener.bind(window);
function listen(types, listener) {
  for (const type of types) addOwnListener(type, listener, true);
}
function keepEval() {
  const real = window.eval;
  let pagesOwn = real;
  const isPlaywright = () => /UtilityScript\.evaluate|^evaluate@/m.test(new Error().stack ?? "");
  Object.defineProperty(window, "eval", {
    configurable: true,
    get: () => pagesOwn === real || isPlaywright() ? real : pagesOwn,
    set(value) {
      pagesOwn = value;
    }
  });
}

// dom/paint/colours.js
var NEAR = 10;
var DARKEST_RED = 110;
var SOLID = 0.97;
var COLOUR = /\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g;
var known = new Map();
function colourOf(written) {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!canvas) return [0, 0, 0, 1];
  canvas.fillStyle = written;
  canvas.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = canvas.getImageData(0, 0, 1, 1).data;
  known.set(written, [red, green, blue, alpha / 255]);
  return [red, green, blue, alpha / 255];
}
var coloursIn = (value) => (value.match(COLOUR) ?? []).map((each) => known.get(each) ?? colourOf(each));
var isSolid = (colour) => colour[3] > SOLID;
var isRed = ([red, green, blue]) => red > 2 * Math.max(green, blue) && red > DARKEST_RED;
var lookAlike = (a, b) => [0, 1, 2].every((channel) => Math.abs(a[channel] - b[channel]) <= NEAR);
var hasBackground = (style) => style.backgroundImage !== "none" || coloursIn(style.backgroundColor)[0]?.[3] > 0;
var isBoxed = (style) => hasBackground(style) || !/\b0px/.test(style.borderWidth) || style.boxShadow !== "none";
function solidColoursOf({ backgroundImage, backgroundColor, backgroundClip, backgroundSize }) {
  const isKnown = backgroundImage === "none" || /^[\w-]+gradient\(/.test(backgroundImage) && backgroundSize === "auto";
  const colours = coloursIn(backgroundImage === "none" ? backgroundColor : backgroundImage);
  return isKnown && backgroundClip !== "text" && colours.every(isSolid) ? colours : [];
}
var amountIn = (filter, name) => parseFloat(filter.split(`${name}(`)[1]);

// dom/hidden.js
var HIDING_INDENT = -999;
var SVG = "http://www.w3.org/2000/svg";
var isPruned = remembered((element2) => {
  if (isUnrendered(element2)) return true;
  const parent2 = parentOf(element2);
  const style = styleOf(element2);
  if (style.display === "contents") return !!parent2 && isPruned(parent2);
  if (!element2.checkVisibility() || style.opacity === "0") return true;
  if (parent2 && isPruned(parent2) && !escapesAncestors(element2, style)) return true;
  return !isPageRoot(element2) && isOutOfSight(element2, style);
});
var escapesAncestors = (element2, style) => element2.matches(":modal, :popover-open") || style.position === "fixed" && element2.checkVisibility({ opacityProperty: true });
var cutterOf = remembered((element2) => {
  const parent2 = parentOf(element2);
  if (!parent2 || isPageRoot(parent2)) return null;
  const { position } = styleOf(element2);
  if (position === "fixed" || position === "absolute" && element2.offsetParent !== parent2) return null;
  const { overflowX } = styleOf(parent2);
  if (overflowX === "visible") return cutterOf(parent2);
  return /hidden|clip/.test(overflowX) ? parent2 : null;
});
function isCutOff(element2) {
  const cutter = cutterOf(element2);
  return !!cutter && boxOf(element2).width > 0 && !sameColumn(boxOf(element2), boxOf(cutter)) && !overflowsAcross(element2);
}
function isFlatPolygon(clipPath) {
  const corners = /^polygon\(([^()]+)\)/.exec(clipPath)?.[1].replace(/\b0(px|%)/g, "0").split(", ") ?? [];
  return [0, 1].some((axis) => new Set(corners.map((corner) => corner.split(" ")[axis])).size === 1);
}
var isClippedAway = (style) => isFlatPolygon(style.clipPath) || /^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.test(style.clipPath) || /^(absolute|fixed)$/.test(style.position) && /^rect\(([01]px,? ?){4}\)$/.test(style.clip);
var isCollapsed = (box, style) => style.overflowX !== "visible" && box.width <= 1 || style.overflowY !== "visible" && box.height <= 1;
function isOutOfSight(element2, style) {
  if (isCutOff(element2)) return true;
  const clips = style.overflow !== "visible";
  const moved2 = style.position !== "static" || style.transform !== "none" || style.translate !== "none";
  if (isFlattened(style) || style.backfaceVisibility === "hidden" && isTurnedAway(element2)) return true;
  if (!clips && !moved2 && style.clipPath === "none") return false;
  if (isClippedAway(style)) return true;
  if (clips && isCollapsed(boxOf(element2), style)) return style.display !== "inline";
  return moved2 && isBeyondScrolling(element2, style);
}
var isFlattened = (style) => /^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.test(style.transform) || /(^| )0( |$)/.test(style.scale);
function isTurnedAway(element2) {
  let turn = new DOMMatrix(styleOf(element2).transform);
  let around = parentOf(element2);
  for (; around && styleOf(around).transformStyle === "preserve-3d"; around = parentOf(around)) {
    turn = new DOMMatrix(styleOf(around).transform).multiply(turn);
  }
  return turn.m33 < 0;
}
function isBeyondScrolling(element2, style) {
  const box = boxOf(element2);
  if (!box.width || !box.height) return false;
  if (style.position === "fixed") {
    return box.right <= 0 || box.bottom <= 0 || box.left >= windowed.innerWidth() || box.top >= windowed.innerHeight();
  }
  if (closest(parentOf(element2), scrolls)) return false;
  const offLeft = box.right + windowed.scrollX() <= 0 && styleOf(document.documentElement).direction !== "rtl";
  return offLeft || box.bottom + windowed.scrollY() <= 0;
}
function showsOwnText(element2) {
  const style = styleOf(element2);
  if (style.visibility !== "visible" || style.fontSize === "0px" || style.contentVisibility === "hidden") return false;
  if (parseFloat(style.textIndent) < HIDING_INDENT) return false;
  if (isTag(element2, "details") && !element2.open) return false;
  const isTransparent = /^rgba\(.*, 0\)$/.test(element2.namespaceURI === SVG ? style.fill : style.webkitTextFillColor);
  const paintsLetters = (each) => styleOf(each).backgroundClip.includes("text") && hasBackground(styleOf(each));
  return !isTransparent || !!closest(element2, paintsLetters);
}

// dom/paint/generated.js
var PSEUDO_ELEMENT = /::?(before|after)\b/g;
var WORDS = /\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u;
var MAY_GIVE_WORDS = /"[^"]*[\p{L}\p{N}\p{Sc}]|attr\(|var\(/u;
var ICON_FONT = /^[^,]*(icon|symbol|awesome|glyph)/i;
var readSheets = new WeakMap();
var foundBySearch = [];
var unescapeCss = (quoted) => quoted.replace(
  /\\(?:([\da-f]{1,6}) ?|(.))/gi,
  (escape, code, plain) => plain ?? String.fromCodePoint(parseInt(code, 16))
);
function contentText(content, element2) {
  const parts = [...content.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)];
  return parts.map(([, quoted = "", name]) => name ? attribute(element2, name) : unescapeCss(quoted)).join("");
}
function hostSelectors(rules, around) {
  return [...rules].flatMap((rule) => {
    const { selectorText, style, cssRules, styleSheet } = (
      /** @type {Partial<CSSStyleRule & CSSImportRule>} */
      rule
    );
    if (styleSheet) return selectorsOf(styleSheet) ?? [];
    const selector = selectorText?.replaceAll("&", () => `:is(${around})`) ?? around;
    const nested = cssRules?.length ? hostSelectors(cssRules, selector) : [];
    const givesWords = selector.search(PSEUDO_ELEMENT) >= 0 && MAY_GIVE_WORDS.test(style?.content ?? "");
    return givesWords ? [selector.replace(PSEUDO_ELEMENT, ":where(*)"), ...nested] : nested;
  });
}
function selectorsOf(sheet) {
  try {
    const { cssRules } = sheet;
    if (readSheets.get(sheet)?.rules !== cssRules.length) {
      readSheets.set(sheet, { rules: cssRules.length, selectors: hostSelectors(cssRules, "*") });
    }
    return readSheets.get(sheet)?.selectors ?? [];
  } catch {
    return null;
  }
}
var selectorsByRoot = rememberedForPage(
  () => [document, ...everything().flatMap((element2) => shadowOf(element2) ?? [])].map((root) => ({
    root,
    sheets: [...root.styleSheets, ...root.adoptedStyleSheets].map(selectorsOf)
  }))
);
var generators = rememberedForPage(() => {
  const matched = selectorsByRoot().flatMap(({ root, sheets }) => {
    const selectors = sheets.flatMap((each) => each ?? []).join();
    const host2 = "host" in root && selectors.includes(":host") ? [root.host] : [];
    return selectors ? [...host2, ...queryAll(root, `:is(${selectors})`)] : [];
  });
  return new Set([...matched, ...foundBySearch]);
});
function searchEverywhere() {
  if (!selectorsByRoot().some(({ sheets }) => sheets.includes(null))) return;
  foundBySearch = everything().filter((element2) => drawnWords(element2, "before") || drawnWords(element2, "after"));
  foundBySearch.forEach((element2) => generators().add(element2));
}
var isHidden = (style) => style.display === "none" || style.visibility !== "visible" || style.opacity === "0" || style.fontSize === "0px" || /^matrix\(0, /.test(style.transform) || /^rect\(([01]px,? ?){4}\)$/.test(style.clip) || /^rgba\(.*, 0\)$/.test(style.color);
function drawnWords(element2, side) {
  const style = getComputedStyle(element2, `::${side}`);
  const text = contentText(style.content, element2);
  if (!WORDS.test(text) || isHidden(style) || ICON_FONT.test(style.fontFamily)) return "";
  if (!/^(inline|contents)/.test(style.display)) return `
${text}
`;
  const isApart2 = style.display !== "inline" || parseFloat(style.marginLeft) > 1 || parseFloat(style.marginRight) > 1;
  return isApart2 ? ` ${text} ` : text;
}
var generatedAround = remembered(
  (element2) => generators().has(element2) && !element2.isContentEditable && styleOf(element2).display !== "none" ? [drawnWords(element2, "before"), drawnWords(element2, "after")] : ["", ""]
);

// dom/text.js
var DEFAULT_CAPTIONS = { submit: "Submit", reset: "Reset" };
var SPACED_INLINE = new Set(["a", "button", "label", "select", "input", "img", "svg"]);
var SOFT_BREAK = "";
var BREAKS_BETWEEN_WORDS = /(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu;
var WHOLE_PRICE = /\p{Sc}\s*[\d,]*\d ?$/u;
var LONGEST_PRICE = 20;
var CENTS_SIZE = 0.8;
var CENTS_GAP = 4;
var MARKER = "\0";
var hasLetterOrDigit = (text) => /[\p{L}\p{N}]/u.test(text);
var firstLine = (text) => text.split("\n")[0];
var isInputButton = (element2) => isTag(element2, "input") && /^(submit|button|reset)$/.test(element2.type);
var isRaisedPair = (element2) => element2.childNodes.length === 1 && /^\d\d$/.test(element2.firstChild?.nodeValue ?? element2.textContent) && (/^(super|top|text-top)$/.test(styleOf(element2).verticalAlign) || isSmallBesideDigit(element2));
function isSmallBesideDigit(element2) {
  const before = (
    /** @type {PageNode | null} */
    element2.previousSibling
  );
  const holder = isElement(before) ? before : parentOf(element2);
  if (!before || !holder || !/\d$/.test(before.textContent)) return false;
  const isSmall = parseFloat(styleOf(element2).fontSize) <= CENTS_SIZE * parseFloat(styleOf(holder).fontSize);
  const [own, number] = [boxOf(element2), boxOf(before)];
  return isSmall && sameLine(own, number) && Math.abs(own.left - number.right) <= CENTS_GAP;
}
var leadingTo = (before, gap, element2) => gap && isRaisedPair(element2) && WHOLE_PRICE.test(before.slice(-LONGEST_PRICE).trimEnd()) ? `${before.trimEnd()}.` : before + gap;
function joined(before, gap, element2, own) {
  const runsOn = gap === "\n" && own.startsWith(": ") && styleOf(parentOf(element2) ?? element2).display.endsWith("flex");
  return (runsOn ? before.trimEnd() : leadingTo(before, gap, element2)) + own;
}
function gapAround(element2) {
  if (!isInline(element2)) return "\n";
  const style = styleOf(element2);
  const hasMargin = parseFloat(style.marginLeft) > 1 || parseFloat(style.marginRight) > 1;
  if (style.display.startsWith("inline-") || hasMargin || isRaisedPair(element2)) return " ";
  return SPACED_INLINE.has(element2.localName) || drawsSeparator(element2) ? SOFT_BREAK : "";
}
function drawsSeparator(element2) {
  const draws = (side) => /^"[^\p{L}\p{N}.,']+"$/u.test(getComputedStyle(element2, side).content);
  const [before, after] = [element2.previousSibling?.textContent ?? "", element2.nextSibling?.textContent ?? ""];
  return hasLetterOrDigit(after.slice(0, 1)) && draws("::after") || hasLetterOrDigit(before.slice(-1)) && draws("::before");
}
function spellTextNode(node, parent2) {
  const keepsLines = node.data.includes("\n") && /^(pre|break)/.test(styleOf(parent2).whiteSpace);
  return keepsLines ? node.data : node.data.replace(/\s+/g, " ");
}
var labelsIn = (list) => [...list.multiple || list.size > 1 ? list.options : list.selectedOptions].map((option) => option.label).join("\n");
var captionOf = (button) => button.hasAttribute("value") ? button.value : DEFAULT_CAPTIONS[button.type] ?? "";
function spell(element2, spellChild, spellText = spellTextNode) {
  if (isPruned(element2) || element2.localName === "textarea") return "";
  if (isTag(element2, "input")) return isInputButton(element2) && showsOwnText(element2) ? captionOf(element2) : "";
  if (isTag(element2, "select")) return showsOwnText(element2) ? labelsIn(element2) : "";
  const [before, after] = generatedAround(element2);
  let text = before;
  let showsText;
  for (const node of childNodesOf(element2)) {
    if (isText(node)) {
      showsText ??= showsOwnText(element2);
      if (showsText) text += spellText(node, element2);
    } else if (isElement(node) && !isPruned(node)) {
      const gap = gapAround(node);
      text = joined(text, gap, node, spellChild(node)) + gap;
    }
  }
  return text + after;
}
var tidyLines = (text) => text.replace(BREAKS_BETWEEN_WORDS, " ").replaceAll(SOFT_BREAK, "").replace(/\s+/g, (space) => space.includes("\n") ? "\n" : " ").trim();
var rawTextOf = remembered((element2) => spell(element2, rawTextOf));
var textOf = remembered((element2) => tidyLines(rawTextOf(element2)));
var wordsOf = (node) => isElement(node) ? textOf(node) : tidyLines(node.data);
function textWithout(element2, isLeftOut) {
  const spellChild = (child) => isLeftOut(child) ? "" : spell(child, spellChild);
  return tidyLines(spell(element2, spellChild));
}
function lineOf(element2) {
  const own = textOf(element2);
  const block = closest(element2, (each) => !isInline(each) || each.matches("button, input, select")) ?? element2;
  if (block === element2 || own.includes("\n")) return own;
  const spellChild = (child) => {
    if (child === element2) return MARKER + rawTextOf(child);
    return contains(child, element2) ? spell(child, spellChild) : rawTextOf(child);
  };
  const marked = spell(block, spellChild).replace(/\0(\s+)/, `$1${MARKER}`);
  const line = tidyLines(marked).split("\n").find((text) => text.includes(MARKER));
  return line ? tidyLines(line.replace(MARKER, "")) : own;
}

// dom/visibility.js
var SPECK = 2;
var SMALLEST_CLICKABLE = 4;
var DEEPEST_NAMESAKE = 3;
var isShown = remembered((element2) => {
  if (isPruned(element2) || styleOf(element2).visibility !== "visible") return false;
  const box = boxOf(element2);
  return box.width > 0 && box.height > 0 || !!textOf(element2) || childrenOf(element2).some(isShown);
});
function controlMeantBy(label) {
  const id = attribute(label, "for");
  if (!id) return label.control;
  for (const box of upFrom(parentOf(label), DEEPEST_NAMESAKE)) {
    const namesake = box.querySelector(`[id="${CSS.escape(id)}"]`);
    if (namesake && "labels" in namesake) return namesake;
  }
  return label.control;
}
function nativeLabels(element2) {
  const first = element2.labels && element2.id ? byIdNear(element2, element2.id) : null;
  const labels = [...new Set([...element2.labels ?? [], ...first?.labels ?? []])];
  return labels.filter((label) => controlMeantBy(label) === element2);
}
var labelsOf = remembered((element2) => {
  const labels = nativeLabels(element2);
  const around = closest(parentOf(element2), "label");
  if (!labels.length && around && subtree(around).filter(holdsValue).length === 1) labels.push(around);
  return labels;
});
var isLargerThan = (element2, pixels) => boxOf(element2).width > pixels && boxOf(element2).height > pixels;
var standIn = remembered((element2) => {
  if (element2.localName === "option") return isShown(element2.closest("select") ?? element2) ? element2 : null;
  if (!isNative(element2)) return isShown(element2) ? element2 : null;
  if (isShown(element2) && isLargerThan(element2, SPECK)) return element2;
  const parent2 = parentOf(element2);
  if (parent2 && isShown(parent2)) return doubleBeside(element2, parent2);
  return labelsOf(element2).find(isShown) ?? doubleAroundWrapper(element2);
});
var isVisible = (element2) => !!standIn(element2);
var asSeen = (element2) => standIn(element2) ?? element2;
function doubleAroundWrapper(control) {
  const wrapper = parentOf(control);
  const double = parentOf(wrapper);
  if (!wrapper || !double) return null;
  const isClipped = control.checkVisibility() && boxOf(wrapper).width <= SPECK && !isTypable(control);
  return isClipped && isShown(double) ? double : null;
}
function doubleBeside(control, parent2) {
  const isInput = control.localName === "input";
  const widget = isInput ? null : widgetAfter(control);
  if (widget) return widget;
  if (isTypable(control)) return roleOf(control) === "dropdown" && control.checkVisibility() ? parent2 : null;
  if (takesClicksUnseen(control)) return control;
  if (isTrack(control.nextElementSibling, control)) return control.nextElementSibling;
  return labelsOf(control).find(isShown) ?? (isInput && control.checkVisibility() ? parent2 : null);
}
function widgetAfter(control) {
  const next = control.nextElementSibling;
  if (!next || !isShown(next)) return null;
  const isWidget2 = hasRole("dropdown", "editor");
  return subtree(next).find((each) => isShown(each) && isWidget2(each) && !each.matches("select"));
}
var isTrack = (next, control) => !!next && roleOf(control) === "switch" && !closest(control, "label") && !roleOf(next) && isShown(next) && styleOf(next).cursor === "pointer";
var takesClicksUnseen = (control) => styleOf(control).opacity === "0" && styleOf(control).pointerEvents !== "none" && control.checkVisibility({ visibilityProperty: true }) && isLargerThan(control, SMALLEST_CLICKABLE) && boxOf(control).right > 0;
function siblingsOf(element2, direction) {
  const parent2 = parentOf(element2);
  const all = parent2 ? [...childNodesOf(parent2)] : [];
  const at = all.indexOf(element2);
  const side = direction > 0 ? all.slice(at + 1) : all.slice(0, at).reverse();
  return side.filter((each) => isElement(each) || isText(each)).filter((each) => isElement(each) ? !isPruned(each) && each.localName !== "br" : each.data.trim());
}

// dom/flags.js
var DEEPEST_FIELD_BOX = 2;
function ariaFlag(element2, ...names) {
  const said = names.map((name) => element2.getAttribute(name)).find((value) => value !== null && value !== "undefined");
  if (typeof said !== "string") return null;
  return { value: !/^(false|mixed|)$/i.test(said), basis: said === "mixed" ? "mixed" : "aria" };
}
function classFlag(element2, marks, peers) {
  const isMarked = (each) => marks.test(attribute(each, "class"));
  const value = isMarked(element2);
  const isProven = hasChangedClass(element2, marks) || peers.some((peer) => isMarked(peer) !== value);
  return { value, basis: isProven ? "change" : "guess" };
}
function peersOf(element2) {
  const parent2 = parentOf(element2);
  const outer = parentOf(parent2);
  if (!parent2 || !outer) return [];
  const isLikeParent = (box) => {
    const [fewer, more] = [box.classList, parent2.classList].sort((a, b) => a.length - b.length);
    return box.localName === parent2.localName && [...fewer].every((name) => more.contains(name));
  };
  return childrenOf(outer).filter(isLikeParent).flatMap(childrenOf).filter((each) => each.localName === element2.localName);
}
var withItem = (element2) => element2.parentElement?.localName === "li" ? [element2, element2.parentElement] : [element2];
function hasHiddenPanel(tab) {
  const panel = tab.matches("[role=tab]") ? byIdNear(tab, attribute(tab, "aria-controls")) : null;
  return !!panel && !panel.checkVisibility() && styleOf(panel).display === "none";
}
var looksSelected = (element2) => withItem(element2).some((each) => SELECTED_CLASS.test(attribute(each, "class")));
var isOutshone = (element2) => element2.matches("[role=tab], a") && !looksSelected(element2) && peersOf(element2).filter(looksSelected).length === 1;
var speaksByPressed = (element2) => element2.hasAttribute("aria-pressed") && !peersOf(element2).some((peer) => SELECTED_CLASS.test(attribute(peer, "class")));
function selectedFlag(element2) {
  if (isTag(element2, "option")) return { value: element2.selected };
  const said = withItem(element2).map((each) => ariaFlag(each, "aria-selected", "aria-current"));
  if (said[0]?.value && (hasHiddenPanel(element2) || isOutshone(element2))) return { value: true, basis: "conflict" };
  if (said.some(Boolean)) return said.find((flag) => flag?.value) ?? said.find(Boolean) ?? null;
  const flags = withItem(element2).map((each) => classFlag(each, SELECTED_CLASS, peersOf(each)));
  const told = flags.find((flag) => flag.value) ?? flags.find((flag) => flag.basis === "change");
  if (told && (told.value || !speaksByPressed(element2))) return told;
  return peersOf(element2).some((peer) => peer.hasAttribute("aria-current")) ? { value: false, basis: "aria" } : null;
}
var selectedOf = (element2) => selectedFlag(element2)?.value ?? null;
var isEnabled = (element2) => !element2.matches(":disabled") && !closest(element2, "[aria-disabled=true]") && !DISABLED_CLASS.test(attribute(element2, "class"));
var shunsPointer = (element2) => !isNative(element2) && styleOf(element2).pointerEvents === "none" && styleOf(parentOf(element2) ?? element2).pointerEvents !== "none";
var isGreyedOut = (element2) => styleOf(element2).pointerEvents === "none" && !!closest(element2, (each) => styleOf(each).pointerEvents === "none" && parseFloat(styleOf(each).opacity) % 1 > 0);
var hintsAtDisabled = (element2) => !!closest(element2, "[inert]") || element2.matches("[disabled], [data-disabled]") || LOOKS_DISABLED_CLASS.test(attribute(element2, "class")) || shunsPointer(element2) || isGreyedOut(element2);
function enabledFlag(element2) {
  if (element2.matches(":disabled")) return { value: false };
  if (closest(element2, "[aria-disabled=true]")) return { value: false, basis: "aria" };
  const marked = withItem(element2).find((each) => DISABLED_CLASS.test(attribute(each, "class")));
  if (marked && SELECTED_CLASS.test(attribute(marked, "class"))) return { value: false, basis: "guess" };
  if (marked) return { value: false, basis: classFlag(marked, DISABLED_CLASS, peersOf(marked)).basis };
  if (hintsAtDisabled(element2)) return { value: true, basis: "guess" };
  const isControl3 = hasControlRole(element2) || looksClickable(element2) || isFocusable(element2);
  return isControl3 || element2.matches(":enabled") ? { value: true } : { value: true, basis: "none" };
}
function invalidOf(element2) {
  if (!holdsValue(element2) && !element2.hasAttribute("aria-invalid")) return null;
  return !!ariaFlag(element2, "aria-invalid")?.value || element2.matches(":user-invalid") || isClassed(element2, CLASS.invalid);
}
function invalidFlag(element2) {
  const said = ariaFlag(element2, "aria-invalid");
  if (!holdsValue(element2) || said?.value) return said;
  if (element2.matches(":user-invalid")) return said ? { value: false, basis: "conflict" } : { value: true };
  const ownBoxes2 = upFrom(element2, DEEPEST_FIELD_BOX + 1).filter((box) => subtree(box).filter(holdsValue).length === 1);
  const marked = ownBoxes2.find((box) => INVALID_CLASS.test(attribute(box, "class")));
  if (marked) {
    const peers = marked === element2 && element2.form ? queryAll(element2.form, element2.localName) : peersOf(marked);
    return said ? { value: false, basis: "conflict" } : classFlag(marked, INVALID_CLASS, peers);
  }
  const breaksRule = element2.matches(":invalid") && !!element2.value;
  return breaksRule ? { value: false, basis: "guess" } : said ?? { value: false };
}
function requiredFlag(element2) {
  if (element2.matches(":required")) return { value: true };
  const said = ariaFlag(element2, "aria-required");
  if (said || !holdsValue(element2)) return said;
  const isStarred = labelsOf(element2).some((label) => /\*|required/i.test(`${label.textContent} ${label.className}`));
  return isStarred ? { value: true, basis: "guess" } : { value: false };
}
function readOnlyFlag(element2) {
  if (isTypable(element2) && element2.readOnly) return { value: true };
  return ariaFlag(element2, "aria-readonly") ?? (holdsValue(element2) ? { value: false } : null);
}
var isFocusable = (element2) => (element2.tabIndex ?? -1) >= 0;
var addressOf = (link) => typeof link.href === "string" ? link.href : URL.parse(attribute(link, "href"), link.baseURI)?.href ?? "";
var placeOf = (address) => address.replace(/#!?\/?$/, "").replace(/\/(?=$|[?#])/g, "");
function leadsHere(element2) {
  if (!isTag(element2, "a") || !/^(?!#!?$)./.test(attribute(element2, "href"))) return false;
  const doesMore = element2.matches(
    "[role=button], [onclick], [download], [data-method], [data-turbo-method], [aria-expanded]"
  );
  return !doesMore && placeOf(addressOf(element2)) === placeOf(location.href);
}

// dom/disclosure.js
var DEEPEST_TITLE = 8;
var LARGEST_ARROW = 48;
var mayBeCollapsed = hasRole("section", "heading", "item", "card", "row");
var isBranchList = hasRole("list", "section");
var isTreeNode = (element2) => ariaRole(element2) === "treeitem";
var isNode = (element2) => isTreeNode(element2) || element2.matches("li, tr, [role=row], [role=listitem]");
var isArrowIcon = (element2) => ARROW_SIGN.test(textOf(element2)) || ARROW_CLASS.test(markupOf(element2));
var markupOf = (element2) => [classWords(element2), ...["aria-label", "title", "data-icon", "part"].map((name) => attribute(element2, name))].join(
  " "
);
var ownParts = remembered((node) => subtree(node).filter((each) => closest(each, isNode) === node && isShown(each)));
var titleOfNode = (node) => ownParts(node).find((each) => hasOwnText(each) && hasLetterOrDigit(textOf(each)) && !isArrowIcon(each)) ?? ownParts(node).find((each) => hasOwnText(each) && hasLetterOrDigit(textOf(each)));
var saysState = (element2) => element2.hasAttribute("aria-expanded") && !holdsValue(element2) && !ariaFlag(element2, "aria-haspopup")?.value && isShown(element2);
function nodeOf(element2) {
  const node = closest(element2, isNode);
  if (!node || node === element2 || roleOf(node) === "row") return node;
  const title = titleOfNode(node);
  return title && (contains(element2, title) || sameLine(boxOf(title), boxOf(element2))) ? node : null;
}
var barsAround = (title) => upFrom(title, DEEPEST_TITLE).filter(
  (box) => textOf(box).replace(/\P{L}/gu, "") === textOf(title).replace(/\P{L}/gu, "")
);
function lineAround(element2) {
  const node = nodeOf(element2);
  const title = node && titleOfNode(node);
  if (node && title) return ownParts(node).filter((each) => sameLine(boxOf(each), boxOf(title)));
  const isTitle = hasLetterOrDigit(textOf(element2)) && !textOf(element2).includes("\n");
  const bar = isTitle ? barsAround(element2).at(-1) : null;
  return bar ? subtree(bar).filter((each) => isShown(each) && sameLine(boxOf(each), boxOf(element2))) : [];
}
function firstControlIn(element2) {
  const first = mayBeCollapsed(element2) || element2.localName === "div" ? subtree(element2).find(hasControlRole) : null;
  const isTitle = first && (isHeading(element2) || textOf(first) && textOf(element2).startsWith(textOf(first)));
  return isTitle && first.matches("summary, [aria-expanded]") ? first : null;
}
function isOtherButton(element2) {
  const node = isButton(element2) ? nodeOf(element2) : null;
  return isButton(element2) && !(node && contains(element2, titleOfNode(node)));
}
function tellerOf(element2) {
  if (isTag(element2, "details")) return element2.querySelector(":scope > summary") ?? element2;
  if (element2.matches("summary, [aria-expanded]")) return element2;
  if (holdsValue(element2) || isOtherButton(element2)) return null;
  const around = closest(element2, (each) => each.matches("summary, [aria-expanded]") || isNode(each));
  if (around?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]") && !isNode(around))
    return around;
  if (around?.hasAttribute("aria-expanded") && nodeOf(element2) === around) return around;
  const first = firstControlIn(element2);
  if (first) return first;
  const [only, other] = lineAround(element2).filter(saysState);
  return other ? null : only ?? null;
}
function branchOf(element2) {
  const node = nodeOf(element2);
  if (!node || roleOf(node) === "row" || holdsValue(element2) || isOtherButton(element2)) return null;
  const isBranch = (each) => isBranchList(each) && !floats(each) && childrenOf(each).some(isNode);
  return subtree(node).find((each) => each !== node && isBranch(each)) ?? null;
}
function saidBy(teller) {
  const said = ariaFlag(teller, "aria-expanded");
  const panel = said?.value && !holdsValue(teller) ? byIdNear(teller, attribute(teller, "aria-controls")) : null;
  return panel && isPruned(panel) ? { value: true, basis: "conflict" } : said;
}
function expandedFlag(element2) {
  const teller = tellerOf(element2);
  const details = teller?.localName === "summary" ? teller.parentElement : teller;
  if (details && isTag(details, "details")) return { value: details.open };
  if (teller) return saidBy(teller);
  const branch = branchOf(element2);
  return branch && { value: !!textOf(branch) && isShown(branch) };
}
function isIconSized(element2) {
  const { width, height } = boxOf(element2);
  return width > 0 && height > 0 && Math.max(width, height) <= LARGEST_ARROW;
}
function arrowOf(element2) {
  const line = lineAround(element2);
  const isToggle2 = (each) => subtree(each).some(holdsValue) || closest(each, holdsValue);
  const icons = line.filter(
    (each) => isIconSized(each) && (!hasLetterOrDigit(textOf(each)) || isArrowIcon(each)) && styleOf(each).pointerEvents !== "none" && !isToggle2(each) && !closest(each, "[aria-haspopup]:not([aria-haspopup=false])")
  );
  const arrow = icons.find(saysState) ?? icons.find(isArrowIcon);
  const node = nodeOf(element2);
  const title = node && titleOfNode(node);
  if (arrow || !title || !(node.hasAttribute("aria-expanded") || branchOf(element2))) return arrow ?? null;
  const isDrawn2 = (each) => each.matches("svg, img, i, button") || looksClickable(each) || getComputedStyle(each, "::before").content !== "none";
  return icons.find((each) => boxOf(each).right <= boxOf(title).left + 1 && isDrawn2(each)) ?? null;
}
function expanderOf(element2) {
  const teller = tellerOf(element2);
  if (teller && hasControlRole(teller) && !isNode(teller)) return teller;
  return arrowOf(element2) ?? (teller && !isNode(teller) ? teller : element2);
}

// dom/reach.js
var TALLEST_SHAPE = 8;
var actsApart = (element2) => holdsValue(element2) || isButton(element2);
function aimedAt(element2) {
  if (isTreeNode(element2)) return titleOfNode(element2) ?? element2;
  if (!HOLDER_ROLES.has(roleOf(element2))) return asSeen(element2);
  const [x, y] = centreOf(boxOf(element2));
  const isAtCentre = (each) => {
    const { left: left2, right, top: top2, bottom } = boxOf(each);
    return left2 <= x && x <= right && top2 <= y && y <= bottom;
  };
  const parts = subtree(element2).slice(1).filter(isShown);
  const isAstray = parts.some((each) => (actsApart(each) || roleOf(each) === roleOf(element2)) && isAtCentre(each));
  const words = isAstray ? parts.find((each) => hasOwnText(each) && !closest(each, actsApart)) : null;
  return words ?? element2;
}
function middleOf(element2) {
  const target = aimedAt(element2);
  const box = [...target.getClientRects()].find((each) => each.width && each.height) ?? target.getBoundingClientRect();
  const point = centreOf(box);
  const top2 = topmostAt(point);
  const isReached = contains(asSeen(element2), top2) || labelsOf(element2).some((label) => contains(label, top2));
  return { point, instead: isReached ? null : top2 ?? document.documentElement };
}
function shapeUnder(label) {
  const takesPointer = (each) => styleOf(each).pointerEvents !== "none";
  const group = label.closest("svg") && !takesPointer(label) ? closest(label, takesPointer) : null;
  const [x, y] = centreOf(boxOf(label));
  const isUnder2 = (shape) => {
    const { left: left2, right, top: top2, bottom, height } = boxOf(shape);
    return left2 < x && x < right && top2 < y && y < bottom && height < TALLEST_SHAPE * boxOf(label).height;
  };
  const shapes = group ? queryAll(group, "rect, circle, ellipse, polygon, path") : [];
  return shapes.findLast((shape) => takesPointer(shape) && isShown(shape) && isUnder2(shape)) ?? null;
}
function clearPoint(element2) {
  const { point, instead } = middleOf(element2);
  return instead ? null : point;
}
function coverOf(element2) {
  const target = asSeen(element2);
  const look2 = () => {
    const { instead } = middleOf(element2);
    return shadowOf(instead) && contains(instead, target) ? null : instead;
  };
  if (!look2()) return null;
  aimedAt(element2).scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const cover = look2();
  if (!cover) return null;
  const isItsWrapper = contains(cover, target) && cover !== document.documentElement && hasControlRole(cover);
  const isItsDouble = isNative(element2) && !floats(cover) && contains(parentOf(target), cover);
  if (isItsWrapper || isItsDouble) return null;
  return closest(cover, (each) => textOf(each) || floats(each)) ?? cover;
}

// dom/references.js
var DOCUMENT_ID = Math.random().toString(36).slice(2, 8);
var elements = new Map();
var references = new WeakMap();
var extents = new WeakMap();
var numbers = new WeakMap([[document, 0]]);
var numbered = 0;
function numberOf(node) {
  let number = numbers.get(node);
  if (number === void 0) numbers.set(node, number = ++numbered);
  return number;
}
function refer(element2) {
  let reference = references.get(element2);
  if (!reference) {
    reference = `${DOCUMENT_ID}-${numberOf(element2)}`;
    references.set(element2, reference);
    elements.set(reference, new WeakRef(element2));
  }
  return reference;
}
function referToAll(roots) {
  if (roots.length === 1) return refer(roots[0]);
  extents.set(roots[0], roots);
  return `${refer(roots[0])}+`;
}
function elementAt(reference) {
  const element2 = reference ? elements.get(reference.replace(/\+$/, ""))?.deref() : null;
  return element2?.isConnected ? element2 : null;
}
function rootsAt(reference) {
  const element2 = elementAt(reference);
  if (!element2) return null;
  return reference?.endsWith("+") ? extents.get(element2) ?? null : [element2];
}
function scopeAt(within) {
  if (within) return rootsAt(within);
  return document.body ? [document.documentElement] : null;
}

// limits.js
var LONGEST_NAME = 2e3;
var MOST_SIGHTS = 3e3;
var MOST_SEARCHED_FOR_SIGHTS = 2e4;
var MOST_LABELLED = 50;
var MOST_INSPECTED = 3;
var LONGEST_MARK = 200;
var MOST_BESIDE = 8;
var MOST_SEARCHED_FOR_NEIGHBOURS = 300;
var MOST_TWINS = 3;
var MOST_LEADS = 12;
var MOST_NEWCOMERS = 4;
var MOST_COMPARED_NEWCOMERS = 100;
var MOST_ERRORS = 5;
var MOST_NOTED = 100;
var MOST_REQUESTS = 200;
var MOST_TOUCHED = 200;
var MOST_FILLED = 100;
var MOST_NOTICES = 20;
var MOST_SUSPECTS = 30;
var LONGEST_NOTICE = 400;
var LONGEST_CHANGED_LINE = 5e3;
var CHANGED_LINE_REACH = 400;
var MOST_EXCERPTS = 40;
var MOST_SCENE_FIELDS = 500;
var MOST_PUSHED_TEXTS = 200;
var MOST_PUSHED_WORDS = 2e4;
var MOST_PUSHED_CHARACTERS = 5e4;
var MOST_SNAPSHOT_LINES = 5e3;
var MOST_SNAPSHOT_ITEMS = 1e4;
var MOST_SNAPSHOT_OPTIONS = 30;
var MOST_SUMMARISED = 5;
var MOST_SUMMARISED_CONTROLS = 20;
var FRAME_MS = 17;
var LONGEST_FRAME_MS = 50;
var YIELD_MS = 20;
var SHORT_TIMER_MS = 1e3;
var SLOWEST_TOOLTIP_MS = 1500;
var SOCKET_QUIET_MS = 600;
var WORKER_QUIET_MS = 300;
var STILL_MS = 100;
var BRIEF_ANIMATION_MS = 1e3;
var REPAINT_MS = 500;
var DEEPEST_TIMER = 3.5;
var DEEPEST_ANSWER = 7;
var MICROTASK_HOPS = 12;
var CONSOLE_LOOK_UPS = 500;
var CONSOLE_CALLS = 50;
var CONSOLE_RECOVERY_MS = 1e4;

// observe/motion.js
var restyledAt = new WeakMap();
function noteRestyled(records) {
  for (const record2 of records) if (record2.attributeName === "style") restyledAt.set(record2.target, performance.now());
}
function isMoving(element2) {
  const movesIt = ({ playState, effect }) => playState === "running" && contains(
    /** @type {KeyframeEffect | null} */
    effect?.target,
    element2
  );
  const wasJustRestyled = (each) => performance.now() - (restyledAt.get(each) ?? -Infinity) < STILL_MS;
  return document.getAnimations().some(movesIt) || !!closest(element2, wasJustRestyled);
}
async function animationsEnd() {
  const brief = document.getAnimations().filter((each) => Number(each.effect?.getComputedTiming().endTime) <= BRIEF_ANIMATION_MS);
  await Promise2.race([
    Promise2.allSettled(brief.map((each) => each.finished)),
    new Promise2((done) => native.setTimeout(done, BRIEF_ANIMATION_MS))
  ]);
  return true;
}

// dom/dialogs.js
var BACKDROP_SHARE = 0.95;
var CORNER = 2;
var coversWindow = (element2) => floats(element2) && boxOf(element2).width >= BACKDROP_SHARE * document.documentElement.clientWidth && boxOf(element2).height >= BACKDROP_SHARE * windowed.innerHeight();
var isBuriedUnder = (element2, layer) => (hasControlRole(element2) || isHeading(element2)) && !contains(layer, element2) && isShown(element2) && contains(layer, topmostOver(element2));
var backdrop = rememberedForPage(() => {
  const corners = [
    [CORNER, windowed.innerHeight() - CORNER],
    [document.documentElement.clientWidth - CORNER, CORNER]
  ];
  for (const corner of corners) {
    const layer = closest(topmostAt(corner), coversWindow);
    if (layer && everything().some((element2) => isBuriedUnder(element2, layer))) return layer;
  }
  return null;
});
var hasDialogRole = hasRole("dialog");
var seen = new WeakMap();
var isLeftBehind = (element2) => seen.has(element2) && floats(element2) && contains(element2, topmostOver(element2)) && seen.get(element2) === textOf(element2);
var looksLikeDialog = (element2) => hasDialogRole(element2) || isLeftBehind(element2) || attribute(element2, "aria-modal") === "true" || element2.hasAttribute("class") && isClassed(element2, CLASS.dialogOrPopup) && !hasControlRole(element2) && !!closest(element2, floats);
function isPartOf(element2, other) {
  if (other === element2 || hasDialogRole(element2)) return false;
  return contains(other, element2) || hasDialogRole(other) && contains(element2, other);
}
function unmarkedDialogs() {
  const layer = backdrop();
  if (!layer) return [];
  const middle = topmostAt([windowed.innerWidth() / 2, windowed.innerHeight() / 2]);
  const panel = textOf(layer) ? layer : closest(middle, (element2) => styleOf(element2).position === "fixed");
  return panel && subtree(panel).some((element2) => hasControlRole(element2) || looksClickable(element2)) ? [panel] : [];
}
var dialogs = rememberedForPage(() => {
  const parts = everything().filter(
    (element2) => element2 !== document.body && looksLikeDialog(element2) && isShown(element2) && textOf(element2)
  );
  const marked = parts.filter((element2) => !parts.some((other) => isPartOf(element2, other)));
  for (const dialog of marked.filter(hasDialogRole)) seen.set(dialog, textOf(dialog));
  const height = (element2) => contains(element2, topmostOver(element2)) ? 1 : 0;
  return marked.length ? marked.sort((a, b) => height(a) - height(b)) : unmarkedDialogs();
});
var isDialog = (element2) => dialogs().includes(element2);
var dialogAround = (element2) => dialogs().length ? closest(element2, isDialog) : null;
var modalLayer = rememberedForPage(() => {
  const declared = dialogs().findLast((dialog) => dialog.matches(":modal, [aria-modal=true]"));
  if (declared) return declared;
  return backdrop() ? dialogs().at(-1) ?? backdrop() : null;
});
function isBehindModal(element2) {
  if (closest(element2, "[inert]")) return true;
  const modal = modalLayer();
  if (!modal || contains(modal, element2)) return false;
  const layer = closest(element2, (each) => floats(each) && roleOf(each) !== "option") ?? element2;
  return ![element2, layer].some((each) => contains(each, topmostOver(each)) && !contains(each, modal));
}

// widgets/field.js
var LONE_FIGURE = /^(\d+(?:\.\d+)?) ?%?$/;
function declaredValue(element2) {
  const said = element2.getAttribute("aria-valuenow");
  const shown = said && !element2.hasAttribute("aria-valuetext") ? LONE_FIGURE.exec(textOf(element2))?.[1] : null;
  if (!shown) return said;
  const [least, most] = [Number(element2.ariaValueMin), Number(element2.ariaValueMax ?? 100)];
  const percent = 100 * (Number(said) - least) / (most - least);
  const agrees = [Number(said), percent].some((each) => Math.abs(each - Number(shown)) < 1);
  return agrees || Number(shown) < least || Number(shown) > most ? said : shown;
}
function ownValue(element2) {
  if (!isNative(element2)) return declaredValue(element2);
  const hasNoValue = /^(checkbox|radio|submit|button|reset|image|file)$/.test(element2.type ?? "");
  return hasNoValue ? null : element2.value ?? null;
}
var fileNames = (element2) => [...element2.files ?? []].map((file) => file.name);

// widgets/native-list.js
var optionsOf = (element2) => isTag(element2, "select") ? [...element2.options] : [];
var chosenIn = (select) => optionsOf(select).filter((option) => option.selected).map((option) => option.label);
function isWidget(element2) {
  const parts = subtree(element2).filter(isShown);
  if (element2.matches("label") || subtree(element2).some((each) => each.matches("select"))) return false;
  if (parts.some((each) => each.matches("[role=combobox], [aria-haspopup], [aria-expanded]"))) return true;
  const isOwnControl = hasControlRole(element2) || parts.some((each) => each.matches("button, a[href]"));
  return !isOwnControl && parts.some((each) => looksClickable(each) || isFocusable(each) && !isTypable(each));
}
var doubleOf = remembered((element2) => {
  if (!isTag(element2, "select") || standIn(element2) === element2) return null;
  const next = element2.nextElementSibling;
  return next && isShown(next) && isWidget(next) ? next : null;
});
function paintedFor(select) {
  if (standIn(select) !== select || isShown(select)) return doubleOf(select);
  const around = parentOf(select);
  const isUnder2 = (each) => sameLine(boxOf(each), boxOf(select)) && sameColumn(boxOf(each), boxOf(select));
  return (around && subtree(around).find((each) => each !== around && isShown(each) && isUnder2(each))) ?? null;
}
function isBelied(select) {
  const double = isTag(select, "select") && paintedFor(select);
  if (!double) return false;
  const text = textWithout(double, (each) => each.matches("[role=listbox], [role=menu], [role=option]"));
  const lines = text.split("\n").map((line) => line.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g, ""));
  const chosen = chosenIn(select);
  const others = optionsOf(select).filter((option) => option.label && !chosen.includes(option.label));
  const showsChosen = chosen.every((label) => lines.includes(label));
  return !showsChosen && others.some((option) => lines.includes(option.label));
}
var nativeList = {
  recognises: (element2) => element2.localName === "select",
  value: ownValue,
  choices: chosenIn
};

// ../../../node_modules/dom-accessibility-api/dist/polyfills/array.from.mjs
var toStr = Object.prototype.toString;
function isCallable(fn) {
  return typeof fn === "function" || toStr.call(fn) === "[object Function]";
}
function toInteger(value) {
  var number = Number(value);
  if (isNaN(number)) {
    return 0;
  }
  if (number === 0 || !isFinite(number)) {
    return number;
  }
  return (number > 0 ? 1 : -1) * Math.floor(Math.abs(number));
}
var maxSafeInteger = Math.pow(2, 53) - 1;
function toLength(value) {
  var len = toInteger(value);
  return Math.min(Math.max(len, 0), maxSafeInteger);
}
function arrayFrom(arrayLike, mapFn) {
  var C = Array;
  var items = Object(arrayLike);
  if (arrayLike == null) {
    throw new TypeError("Array.from requires an array-like object - not null or undefined");
  }
  if (typeof mapFn !== "undefined") {
    if (!isCallable(mapFn)) {
      throw new TypeError("Array.from: when provided, the second argument must be a function");
    }
  }
  var len = toLength(items.length);
  var A = isCallable(C) ? Object(new C(len)) : new Array(len);
  var k = 0;
  var kValue;
  while (k < len) {
    kValue = items[k];
    if (mapFn) {
      A[k] = mapFn(kValue, k);
    } else {
      A[k] = kValue;
    }
    k += 1;
  }
  A.length = len;
  return A;
}

// ../../../node_modules/dom-accessibility-api/dist/polyfills/SetLike.mjs
function _typeof(o) {
  "@babel/helpers - typeof";
  return _typeof = "function" == typeof Symbol && "symbol" == typeof Symbol.iterator ? function(o2) {
    return typeof o2;
  } : function(o2) {
    return o2 && "function" == typeof Symbol && o2.constructor === Symbol && o2 !== Symbol.prototype ? "symbol" : typeof o2;
  }, _typeof(o);
}
function _classCallCheck(instance, Constructor) {
  if (!(instance instanceof Constructor)) {
    throw new TypeError("Cannot call a class as a function");
  }
}
function _defineProperties(target, props) {
  for (var i = 0; i < props.length; i++) {
    var descriptor = props[i];
    descriptor.enumerable = descriptor.enumerable || false;
    descriptor.configurable = true;
    if ("value" in descriptor) descriptor.writable = true;
    Object.defineProperty(target, _toPropertyKey(descriptor.key), descriptor);
  }
}
function _createClass(Constructor, protoProps, staticProps) {
  if (protoProps) _defineProperties(Constructor.prototype, protoProps);
  if (staticProps) _defineProperties(Constructor, staticProps);
  Object.defineProperty(Constructor, "prototype", { writable: false });
  return Constructor;
}
function _defineProperty(obj, key, value) {
  key = _toPropertyKey(key);
  if (key in obj) {
    Object.defineProperty(obj, key, { value, enumerable: true, configurable: true, writable: true });
  } else {
    obj[key] = value;
  }
  return obj;
}
function _toPropertyKey(t) {
  var i = _toPrimitive(t, "string");
  return "symbol" == _typeof(i) ? i : i + "";
}
function _toPrimitive(t, r) {
  if ("object" != _typeof(t) || !t) return t;
  var e = t[Symbol.toPrimitive];
  if (void 0 !== e) {
    var i = e.call(t, r || "default");
    if ("object" != _typeof(i)) return i;
    throw new TypeError("@@toPrimitive must return a primitive value.");
  }
  return ("string" === r ? String : Number)(t);
}
var SetLike = /* @__PURE__ */ (function() {
  function SetLike2() {
    var items = arguments.length > 0 && arguments[0] !== void 0 ? arguments[0] : [];
    _classCallCheck(this, SetLike2);
    _defineProperty(this, "items", void 0);
    this.items = items;
  }
  return _createClass(SetLike2, [{
    key: "add",
    value: function add(value) {
      if (this.has(value) === false) {
        this.items.push(value);
      }
      return this;
    }
  }, {
    key: "clear",
    value: function clear() {
      this.items = [];
    }
  }, {
    key: "delete",
    value: function _delete(value) {
      var previousLength = this.items.length;
      this.items = this.items.filter(function(item) {
        return item !== value;
      });
      return previousLength !== this.items.length;
    }
  }, {
    key: "forEach",
    value: function forEach(callbackfn) {
      var _this = this;
      this.items.forEach(function(item) {
        callbackfn(item, item, _this);
      });
    }
  }, {
    key: "has",
    value: function has(value) {
      return this.items.indexOf(value) !== -1;
    }
  }, {
    key: "size",
    get: function get() {
      return this.items.length;
    }
  }]);
})();
var SetLike_default = typeof Set === "undefined" ? Set : SetLike;

// ../../../node_modules/dom-accessibility-api/dist/getRole.mjs
function getLocalName(element2) {
  var _element$localName;
  return (
    // eslint-disable-next-line no-restricted-properties -- actual guard for environments without localName
    (_element$localName = element2.localName) !== null && _element$localName !== void 0 ? _element$localName : (
      // eslint-disable-next-line no-restricted-properties -- required for the fallback
      element2.tagName.toLowerCase()
    )
  );
}
var localNameToRoleMappings = {
  article: "article",
  aside: "complementary",
  button: "button",
  datalist: "listbox",
  dd: "definition",
  details: "group",
  dialog: "dialog",
  dt: "term",
  fieldset: "group",
  figure: "figure",
  // WARNING: Only with an accessible name
  form: "form",
  footer: "contentinfo",
  h1: "heading",
  h2: "heading",
  h3: "heading",
  h4: "heading",
  h5: "heading",
  h6: "heading",
  header: "banner",
  hr: "separator",
  html: "document",
  legend: "legend",
  li: "listitem",
  math: "math",
  main: "main",
  menu: "list",
  nav: "navigation",
  ol: "list",
  optgroup: "group",
  // WARNING: Only in certain context
  option: "option",
  output: "status",
  progress: "progressbar",
  // WARNING: Only with an accessible name
  section: "region",
  summary: "button",
  table: "table",
  tbody: "rowgroup",
  textarea: "textbox",
  tfoot: "rowgroup",
  // WARNING: Only in certain context
  td: "cell",
  th: "columnheader",
  thead: "rowgroup",
  tr: "row",
  ul: "list"
};
var prohibitedAttributes = {
  caption: new Set(["aria-label", "aria-labelledby"]),
  code: new Set(["aria-label", "aria-labelledby"]),
  deletion: new Set(["aria-label", "aria-labelledby"]),
  emphasis: new Set(["aria-label", "aria-labelledby"]),
  generic: new Set(["aria-label", "aria-labelledby", "aria-roledescription"]),
  insertion: new Set(["aria-label", "aria-labelledby"]),
  none: new Set(["aria-label", "aria-labelledby"]),
  paragraph: new Set(["aria-label", "aria-labelledby"]),
  presentation: new Set(["aria-label", "aria-labelledby"]),
  strong: new Set(["aria-label", "aria-labelledby"]),
  subscript: new Set(["aria-label", "aria-labelledby"]),
  superscript: new Set(["aria-label", "aria-labelledby"])
};
function hasGlobalAriaAttributes(element2, role) {
  return [
    "aria-atomic",
    "aria-busy",
    "aria-controls",
    "aria-current",
    "aria-description",
    "aria-describedby",
    "aria-details",
    // "disabled",
    "aria-dropeffect",
    // "errormessage",
    "aria-flowto",
    "aria-grabbed",
    // "haspopup",
    "aria-hidden",
    // "invalid",
    "aria-keyshortcuts",
    "aria-label",
    "aria-labelledby",
    "aria-live",
    "aria-owns",
    "aria-relevant",
    "aria-roledescription"
  ].some(function(attributeName) {
    var _prohibitedAttributes;
    return element2.hasAttribute(attributeName) && !((_prohibitedAttributes = prohibitedAttributes[role]) !== null && _prohibitedAttributes !== void 0 && _prohibitedAttributes.has(attributeName));
  });
}
function ignorePresentationalRole(element2, implicitRole) {
  return hasGlobalAriaAttributes(element2, implicitRole);
}
function getRole(element2) {
  var explicitRole = getExplicitRole(element2);
  if (explicitRole === null || presentationRoles.indexOf(explicitRole) !== -1) {
    var implicitRole = getImplicitRole(element2);
    if (presentationRoles.indexOf(explicitRole || "") === -1 || ignorePresentationalRole(element2, implicitRole || "")) {
      return implicitRole;
    }
  }
  return explicitRole;
}
function getImplicitRole(element2) {
  var mappedByTag = localNameToRoleMappings[getLocalName(element2)];
  if (mappedByTag !== void 0) {
    return mappedByTag;
  }
  switch (getLocalName(element2)) {
    case "a":
    case "area":
    case "link":
      if (element2.hasAttribute("href")) {
        return "link";
      }
      break;
    case "img":
      if (element2.getAttribute("alt") === "" && !ignorePresentationalRole(element2, "img")) {
        return "presentation";
      }
      return "img";
    case "input": {
      var _ref = element2, type = _ref.type;
      switch (type) {
        case "button":
        case "image":
        case "reset":
        case "submit":
          return "button";
        case "checkbox":
        case "radio":
          return type;
        case "range":
          return "slider";
        case "email":
        case "tel":
        case "text":
        case "url":
          if (element2.hasAttribute("list")) {
            return "combobox";
          }
          return "textbox";
        case "search":
          if (element2.hasAttribute("list")) {
            return "combobox";
          }
          return "searchbox";
        case "number":
          return "spinbutton";
        default:
          return null;
      }
    }
    case "select":
      if (element2.hasAttribute("multiple") || element2.size > 1) {
        return "listbox";
      }
      return "combobox";
  }
  return null;
}
function getExplicitRole(element2) {
  var role = element2.getAttribute("role");
  if (role !== null) {
    var explicitRole = role.trim().split(" ")[0];
    if (explicitRole.length > 0) {
      return explicitRole;
    }
  }
  return null;
}

// ../../../node_modules/dom-accessibility-api/dist/util.mjs
var presentationRoles = ["presentation", "none"];
function isElement2(node) {
  return node !== null && node.nodeType === node.ELEMENT_NODE;
}
function isHTMLTableCaptionElement(node) {
  return isElement2(node) && getLocalName(node) === "caption";
}
function isHTMLInputElement(node) {
  return isElement2(node) && getLocalName(node) === "input";
}
function isHTMLOptGroupElement(node) {
  return isElement2(node) && getLocalName(node) === "optgroup";
}
function isHTMLSelectElement(node) {
  return isElement2(node) && getLocalName(node) === "select";
}
function isHTMLTableElement(node) {
  return isElement2(node) && getLocalName(node) === "table";
}
function isHTMLTextAreaElement(node) {
  return isElement2(node) && getLocalName(node) === "textarea";
}
function safeWindow(node) {
  var _ref = node.ownerDocument === null ? node : node.ownerDocument, defaultView = _ref.defaultView;
  if (defaultView === null) {
    throw new TypeError("no window available");
  }
  return defaultView;
}
function isHTMLFieldSetElement(node) {
  return isElement2(node) && getLocalName(node) === "fieldset";
}
function isHTMLLegendElement(node) {
  return isElement2(node) && getLocalName(node) === "legend";
}
function isHTMLSlotElement(node) {
  return isElement2(node) && getLocalName(node) === "slot";
}
function isSVGElement(node) {
  return isElement2(node) && node.ownerSVGElement !== void 0;
}
function isSVGSVGElement(node) {
  return isElement2(node) && getLocalName(node) === "svg";
}
function isSVGTitleElement(node) {
  return isSVGElement(node) && getLocalName(node) === "title";
}
function queryIdRefs(node, attributeName) {
  if (isElement2(node) && node.hasAttribute(attributeName)) {
    var ids = node.getAttribute(attributeName).split(" ");
    var root = node.getRootNode ? node.getRootNode() : node.ownerDocument;
    return ids.map(function(id) {
      return root.getElementById(id);
    }).filter(
      function(element2) {
        return element2 !== null;
      }
      // TODO: why does this not narrow?
    );
  }
  return [];
}
function hasAnyConcreteRoles(node, roles) {
  if (isElement2(node)) {
    return roles.indexOf(getRole(node)) !== -1;
  }
  return false;
}

// ../../../node_modules/dom-accessibility-api/dist/accessible-name-and-description.mjs
function asFlatString(s) {
  return s.trim().replace(/\s\s+/g, " ");
}
function isHidden2(node, getComputedStyleImplementation) {
  if (!isElement2(node)) {
    return false;
  }
  if (node.hasAttribute("hidden") || node.getAttribute("aria-hidden") === "true") {
    return true;
  }
  var style = getComputedStyleImplementation(node);
  return style.getPropertyValue("display") === "none" || style.getPropertyValue("visibility") === "hidden";
}
function isControl(node) {
  return hasAnyConcreteRoles(node, ["button", "combobox", "listbox", "textbox"]) || hasAbstractRole(node, "range");
}
function hasAbstractRole(node, role) {
  if (!isElement2(node)) {
    return false;
  }
  switch (role) {
    case "range":
      return hasAnyConcreteRoles(node, ["meter", "progressbar", "scrollbar", "slider", "spinbutton"]);
    default:
      throw new TypeError("No knowledge about abstract role '".concat(role, "'. This is likely a bug :("));
  }
}
function querySelectorAllSubtree(element2, selectors) {
  var elements2 = arrayFrom(element2.querySelectorAll(selectors));
  queryIdRefs(element2, "aria-owns").forEach(function(root) {
    elements2.push.apply(elements2, arrayFrom(root.querySelectorAll(selectors)));
  });
  return elements2;
}
function querySelectedOptions(listbox) {
  if (isHTMLSelectElement(listbox)) {
    return listbox.selectedOptions || querySelectorAllSubtree(listbox, "[selected]");
  }
  return querySelectorAllSubtree(listbox, '[aria-selected="true"]');
}
function isMarkedPresentational(node) {
  return hasAnyConcreteRoles(node, presentationRoles);
}
function isNativeHostLanguageTextAlternativeElement(node) {
  return isHTMLTableCaptionElement(node);
}
function allowsNameFromContent(node) {
  return hasAnyConcreteRoles(node, ["button", "cell", "checkbox", "columnheader", "gridcell", "heading", "label", "legend", "link", "menuitem", "menuitemcheckbox", "menuitemradio", "option", "radio", "row", "rowheader", "switch", "tab", "tooltip", "treeitem"]);
}
function isDescendantOfNativeHostLanguageTextAlternativeElement(node) {
  return false;
}
function getValueOfTextbox(element2) {
  if (isHTMLInputElement(element2) || isHTMLTextAreaElement(element2)) {
    return element2.value;
  }
  return element2.textContent || "";
}
function getTextualContent(declaration) {
  var content = declaration.getPropertyValue("content");
  if (/^["'].*["']$/.test(content)) {
    return content.slice(1, -1);
  }
  return "";
}
function isLabelableElement(element2) {
  var localName = getLocalName(element2);
  return localName === "button" || localName === "input" && element2.getAttribute("type") !== "hidden" || localName === "meter" || localName === "output" || localName === "progress" || localName === "select" || localName === "textarea";
}
function findLabelableElement(element2) {
  if (isLabelableElement(element2)) {
    return element2;
  }
  var labelableElement = null;
  element2.childNodes.forEach(function(childNode) {
    if (labelableElement === null && isElement2(childNode)) {
      var descendantLabelableElement = findLabelableElement(childNode);
      if (descendantLabelableElement !== null) {
        labelableElement = descendantLabelableElement;
      }
    }
  });
  return labelableElement;
}
function getControlOfLabel(label) {
  if (label.control !== void 0) {
    return label.control;
  }
  var htmlFor = label.getAttribute("for");
  if (htmlFor !== null) {
    return label.ownerDocument.getElementById(htmlFor);
  }
  return findLabelableElement(label);
}
function getLabels(element2) {
  var labelsProperty = element2.labels;
  if (labelsProperty === null) {
    return labelsProperty;
  }
  if (labelsProperty !== void 0) {
    return arrayFrom(labelsProperty);
  }
  if (!isLabelableElement(element2)) {
    return null;
  }
  var document2 = element2.ownerDocument;
  return arrayFrom(document2.querySelectorAll("label")).filter(function(label) {
    return getControlOfLabel(label) === element2;
  });
}
function getSlotContents(slot) {
  var assignedNodes = slot.assignedNodes();
  if (assignedNodes.length === 0) {
    return arrayFrom(slot.childNodes);
  }
  return assignedNodes;
}
function computeTextAlternative(root) {
  var options = arguments.length > 1 && arguments[1] !== void 0 ? arguments[1] : {};
  var consultedNodes = new SetLike_default();
  var computedStyles = typeof Map === "undefined" ? void 0 : new Map();
  var window2 = safeWindow(root);
  var _options$compute = options.compute, compute = _options$compute === void 0 ? "name" : _options$compute, _options$computedStyl = options.computedStyleSupportsPseudoElements, computedStyleSupportsPseudoElements = _options$computedStyl === void 0 ? options.getComputedStyle !== void 0 : _options$computedStyl, _options$getComputedS = options.getComputedStyle, uncachedGetComputedStyle = _options$getComputedS === void 0 ? window2.getComputedStyle.bind(window2) : _options$getComputedS, _options$hidden = options.hidden, hidden2 = _options$hidden === void 0 ? false : _options$hidden;
  var getComputedStyle2 = function getComputedStyle3(el, pseudoElement) {
    if (pseudoElement !== void 0) {
      throw new Error("use uncachedGetComputedStyle directly for pseudo elements");
    }
    if (computedStyles === void 0) {
      return uncachedGetComputedStyle(el);
    }
    var cachedStyles = computedStyles.get(el);
    if (cachedStyles) {
      return cachedStyles;
    }
    var style = uncachedGetComputedStyle(el, pseudoElement);
    computedStyles.set(el, style);
    return style;
  };
  function computeMiscTextAlternative(node, context) {
    var accumulatedText = "";
    if (isElement2(node) && computedStyleSupportsPseudoElements) {
      var pseudoBefore = uncachedGetComputedStyle(node, "::before");
      var beforeContent = getTextualContent(pseudoBefore);
      accumulatedText = "".concat(beforeContent, " ").concat(accumulatedText);
    }
    var childNodes = isHTMLSlotElement(node) ? getSlotContents(node) : arrayFrom(node.childNodes).concat(queryIdRefs(node, "aria-owns"));
    childNodes.forEach(function(child) {
      var result = computeTextAlternative2(child, {
        isEmbeddedInLabel: context.isEmbeddedInLabel,
        isReferenced: false,
        recursion: true
      });
      var display = isElement2(child) ? getComputedStyle2(child).getPropertyValue("display") : "inline";
      var separator = display !== "inline" ? " " : "";
      accumulatedText += "".concat(separator).concat(result).concat(separator);
    });
    if (isElement2(node) && computedStyleSupportsPseudoElements) {
      var pseudoAfter = uncachedGetComputedStyle(node, "::after");
      var afterContent = getTextualContent(pseudoAfter);
      accumulatedText = "".concat(accumulatedText, " ").concat(afterContent);
    }
    return accumulatedText.trim();
  }
  function useAttribute(element2, attributeName) {
    var attribute2 = element2.getAttributeNode(attributeName);
    if (attribute2 !== null && !consultedNodes.has(attribute2) && attribute2.value.trim() !== "") {
      consultedNodes.add(attribute2);
      return attribute2.value;
    }
    return null;
  }
  function computeTooltipAttributeValue(node) {
    if (!isElement2(node)) {
      return null;
    }
    return useAttribute(node, "title");
  }
  function computeElementTextAlternative(node) {
    if (!isElement2(node)) {
      return null;
    }
    if (isHTMLFieldSetElement(node)) {
      consultedNodes.add(node);
      var children = arrayFrom(node.childNodes);
      for (var i = 0; i < children.length; i += 1) {
        var child = children[i];
        if (isHTMLLegendElement(child)) {
          return computeTextAlternative2(child, {
            isEmbeddedInLabel: false,
            isReferenced: false,
            recursion: false
          });
        }
      }
    } else if (isHTMLTableElement(node)) {
      consultedNodes.add(node);
      var _children = arrayFrom(node.childNodes);
      for (var _i = 0; _i < _children.length; _i += 1) {
        var _child = _children[_i];
        if (isHTMLTableCaptionElement(_child)) {
          return computeTextAlternative2(_child, {
            isEmbeddedInLabel: false,
            isReferenced: false,
            recursion: false
          });
        }
      }
    } else if (isSVGSVGElement(node)) {
      consultedNodes.add(node);
      var _children2 = arrayFrom(node.childNodes);
      for (var _i2 = 0; _i2 < _children2.length; _i2 += 1) {
        var _child2 = _children2[_i2];
        if (isSVGTitleElement(_child2)) {
          return _child2.textContent;
        }
      }
      return null;
    } else if (getLocalName(node) === "img" || getLocalName(node) === "area") {
      var nameFromAlt = useAttribute(node, "alt");
      if (nameFromAlt !== null) {
        return nameFromAlt;
      }
    } else if (isHTMLOptGroupElement(node)) {
      var nameFromLabel = useAttribute(node, "label");
      if (nameFromLabel !== null) {
        return nameFromLabel;
      }
    }
    if (isHTMLInputElement(node) && (node.type === "button" || node.type === "submit" || node.type === "reset")) {
      var nameFromValue = useAttribute(node, "value");
      if (nameFromValue !== null) {
        return nameFromValue;
      }
      if (node.type === "submit") {
        return "Submit";
      }
      if (node.type === "reset") {
        return "Reset";
      }
    }
    var labels = getLabels(node);
    if (labels !== null && labels.length !== 0) {
      consultedNodes.add(node);
      return arrayFrom(labels).map(function(element2) {
        return computeTextAlternative2(element2, {
          isEmbeddedInLabel: true,
          isReferenced: false,
          recursion: true
        });
      }).filter(function(label) {
        return label.length > 0;
      }).join(" ");
    }
    if (isHTMLInputElement(node) && node.type === "image") {
      var _nameFromAlt = useAttribute(node, "alt");
      if (_nameFromAlt !== null) {
        return _nameFromAlt;
      }
      var nameFromTitle = useAttribute(node, "title");
      if (nameFromTitle !== null) {
        return nameFromTitle;
      }
      return "Submit Query";
    }
    if (hasAnyConcreteRoles(node, ["button"])) {
      var nameFromSubTree = computeMiscTextAlternative(node, {
        isEmbeddedInLabel: false,
        isReferenced: false
      });
      if (nameFromSubTree !== "") {
        return nameFromSubTree;
      }
    }
    return null;
  }
  function computeTextAlternative2(current, context) {
    if (consultedNodes.has(current)) {
      return "";
    }
    if (!hidden2 && isHidden2(current, getComputedStyle2) && !context.isReferenced) {
      consultedNodes.add(current);
      return "";
    }
    var labelAttributeNode = isElement2(current) ? current.getAttributeNode("aria-labelledby") : null;
    var labelElements = labelAttributeNode !== null && !consultedNodes.has(labelAttributeNode) ? queryIdRefs(current, "aria-labelledby") : [];
    if (compute === "name" && !context.isReferenced && labelElements.length > 0) {
      consultedNodes.add(labelAttributeNode);
      return labelElements.map(function(element2) {
        return computeTextAlternative2(element2, {
          isEmbeddedInLabel: context.isEmbeddedInLabel,
          isReferenced: true,
          // this isn't recursion as specified, otherwise we would skip
          // `aria-label` in
          // <input id="myself" aria-label="foo" aria-labelledby="myself"
          recursion: false
        });
      }).join(" ");
    }
    var skipToStep2E = context.recursion && isControl(current) && compute === "name";
    if (!skipToStep2E) {
      var ariaLabel = (isElement2(current) && current.getAttribute("aria-label") || "").trim();
      if (ariaLabel !== "" && compute === "name") {
        consultedNodes.add(current);
        return ariaLabel;
      }
      if (!isMarkedPresentational(current)) {
        var elementTextAlternative = computeElementTextAlternative(current);
        if (elementTextAlternative !== null) {
          consultedNodes.add(current);
          return elementTextAlternative;
        }
      }
    }
    if (hasAnyConcreteRoles(current, ["menu"])) {
      consultedNodes.add(current);
      return "";
    }
    if (skipToStep2E || context.isEmbeddedInLabel || context.isReferenced) {
      if (hasAnyConcreteRoles(current, ["combobox", "listbox"])) {
        consultedNodes.add(current);
        var selectedOptions = querySelectedOptions(current);
        if (selectedOptions.length === 0) {
          return isHTMLInputElement(current) ? current.value : "";
        }
        return arrayFrom(selectedOptions).map(function(selectedOption) {
          return computeTextAlternative2(selectedOption, {
            isEmbeddedInLabel: context.isEmbeddedInLabel,
            isReferenced: false,
            recursion: true
          });
        }).join(" ");
      }
      if (hasAbstractRole(current, "range")) {
        consultedNodes.add(current);
        if (current.hasAttribute("aria-valuetext")) {
          return current.getAttribute("aria-valuetext");
        }
        if (current.hasAttribute("aria-valuenow")) {
          return current.getAttribute("aria-valuenow");
        }
        return current.getAttribute("value") || "";
      }
      if (hasAnyConcreteRoles(current, ["textbox"])) {
        consultedNodes.add(current);
        return getValueOfTextbox(current);
      }
    }
    if (allowsNameFromContent(current) || isElement2(current) && context.isReferenced || isNativeHostLanguageTextAlternativeElement(current) || isDescendantOfNativeHostLanguageTextAlternativeElement(current)) {
      var accumulatedText2F = computeMiscTextAlternative(current, {
        isEmbeddedInLabel: context.isEmbeddedInLabel,
        isReferenced: false
      });
      if (accumulatedText2F !== "") {
        consultedNodes.add(current);
        return accumulatedText2F;
      }
    }
    if (current.nodeType === current.TEXT_NODE) {
      consultedNodes.add(current);
      return current.textContent || "";
    }
    if (context.recursion) {
      consultedNodes.add(current);
      return computeMiscTextAlternative(current, {
        isEmbeddedInLabel: context.isEmbeddedInLabel,
        isReferenced: false
      });
    }
    var tooltipAttributeValue = computeTooltipAttributeValue(current);
    if (tooltipAttributeValue !== null) {
      consultedNodes.add(current);
      return tooltipAttributeValue;
    }
    consultedNodes.add(current);
    return "";
  }
  return asFlatString(computeTextAlternative2(root, {
    isEmbeddedInLabel: false,
    // by spec computeAccessibleDescription starts with the referenced elements as roots
    isReferenced: compute === "description",
    recursion: false
  }));
}

// ../../../node_modules/dom-accessibility-api/dist/accessible-name.mjs
function prohibitsNaming(node) {
  return hasAnyConcreteRoles(node, ["caption", "code", "deletion", "emphasis", "generic", "insertion", "none", "paragraph", "presentation", "strong", "subscript", "superscript"]);
}
function computeAccessibleName(root) {
  var options = arguments.length > 1 && arguments[1] !== void 0 ? arguments[1] : {};
  if (prohibitsNaming(root)) {
    return "";
  }
  return computeTextAlternative(root, options);
}

// ../../../node_modules/dom-accessibility-api/dist/is-disabled.mjs
var elementsSupportingDisabledAttribute = new Set(["button", "fieldset", "input", "optgroup", "option", "select", "textarea"]);

// dom/paint/clipping.js
var ANYWHERE = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };
var NOWHERE = { left: 0, right: 0, top: 0, bottom: 0 };
var SLACK = 1;
var NEVER_CLIPS = /^(inline|contents|table-row|table-\w+-group)$/;
var wheelListeners = new WeakSet();
function noteWheelListener(target) {
  wheelListeners.add(target);
}
var hasWheelListener = (target) => !!target && wheelListeners.has(target);
var overlapOf = (a, b) => ({
  left: Math.max(a.left, b.left),
  right: Math.min(a.right, b.right),
  top: Math.max(a.top, b.top),
  bottom: Math.min(a.bottom, b.bottom)
});
function meets(a, b) {
  const { left: left2, right, top: top2, bottom } = overlapOf(a, b);
  return left2 < right && top2 < bottom;
}
var encloses = (outer, inner, slack = SLACK) => outer.left - slack <= inner.left && outer.right + slack >= inner.right && outer.top - slack <= inner.top && outer.bottom + slack >= inner.bottom;
var viewport = () => ({ left: 0, right: windowed.innerWidth(), top: 0, bottom: windowed.innerHeight() });
var pageArea = rememberedForPage(() => {
  const { documentElement: root, body } = document;
  if (styleOf(body ?? root).direction === "rtl") return ANYWHERE;
  const isCut = [root, body ?? root].some((each) => /hidden|clip/.test(styleOf(each).overflowX));
  const isBodyScrolled = !!body && (body.scrollTop > 0 || body.scrollLeft > 0);
  const start = isBodyScrolled ? {} : { left: -windowed.scrollX(), top: -windowed.scrollY() };
  return { ...ANYWHERE, ...start, right: isCut ? windowed.innerWidth() : Infinity };
});
var areaAround = remembered((element2) => {
  const { position } = styleOf(element2);
  if (position === "fixed") return element2.offsetParent ? areaWithin(element2.offsetParent) : viewport();
  const holder = position === "absolute" && element2.offsetParent ? element2.offsetParent : parentOf(element2);
  return holder ? areaWithin(holder) : pageArea();
});
var isScrolledByScript = (element2) => [element2, parentOf(element2)].some(hasWheelListener);
var canBeScrolled = (element2) => scrolls(element2) || !isPageRoot(element2) && isScrolledByScript(element2) && styleOf(element2).overflow === "hidden" && (overflowsAcross(element2) || overflowsDown(element2));
function scrolledThrough(pane) {
  const [box, { direction, flexFlow, writingMode }] = [boxOf(pane), styleOf(pane)];
  const isTransformed = !!closest(pane, (each) => styleOf(each).transform !== "none" || styleOf(each).zoom !== "1");
  if (direction === "rtl" || flexFlow.includes("reverse") || writingMode !== "horizontal-tb" || isTransformed)
    return ANYWHERE;
  return { ...ANYWHERE, left: box.left - pane.scrollLeft, top: box.top - pane.scrollTop };
}
var areaWithin = remembered((element2) => {
  if (isPageRoot(element2)) return pageArea();
  const [around, style] = [areaAround(element2), styleOf(element2)];
  if (/paint|strict|content/.test(style.contain) && style.overflow === "visible")
    return overlapOf(around, boxOf(element2));
  if (style.overflow === "visible" || NEVER_CLIPS.test(style.display)) return around;
  const box = boxOf(element2);
  if (!meets(around, box)) return NOWHERE;
  const limitFor = (overflow, overflows) => {
    if (overflow === "visible") return around;
    if (isScrolledByScript(element2) && overflows(element2)) return ANYWHERE;
    return /auto|scroll/.test(overflow) && overflows(element2) ? scrolledThrough(element2) : overlapOf(around, box);
  };
  const { left: left2, right } = limitFor(style.overflowX, overflowsAcross);
  const { top: top2, bottom } = limitFor(style.overflowY, overflowsDown);
  return { left: left2, right, top: top2, bottom };
});
function rectanglesOf(node, start = 0, end = node.length) {
  const range = document.createRange();
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()].filter((each) => each.width && each.height);
}
function isTextClippedOut(node, parent2) {
  const lines = rectanglesOf(node);
  return lines.length > 0 && !lines.some((line) => meets(line, areaWithin(parent2)));
}
function isClippedOut(element2) {
  const [box, area] = [boxOf(element2), areaAround(element2)];
  if (!box.width || !box.height || meets(box, area)) return false;
  return styleOf(element2).overflow !== "visible" || !(overflowsAcross(element2) || overflowsDown(element2));
}

// dom/paint/seeable.js
var SEAM = "\u2063";
var seeableWords = (node, parent2) => node.data.trim() && isTextClippedOut(node, parent2) ? " " : SEAM + spellTextNode(node, parent2);
function seeableTextOf(element2, typedIn2) {
  const spellOne = (each) => {
    const typed2 = isPruned(each) ? "" : typedIn2(each);
    return typed2 ? ` ${typed2} ` : SEAM + spell(each, spellOne, seeableWords) + SEAM;
  };
  return tidyLines(spellOne(element2)).replace(/[\u2063\s]*\n[\u2063\s]*/g, "\n");
}

// dom/names.js
var LONGEST_ICON_TEXT = 23;
var DEEPEST_LABEL = 6;
var DEEPEST_WIDGET = 10;
var MOST_LABEL_LINES = 3;
var LONGEST_LABEL_LINE = 120;
var MOST_BEFORE_LABEL = 4;
var BOLD = 600;
var TALLEST_CAPTION = 80;
var COUNT_OR_SHORTCUT = /^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i;
var isIcon = (element2) => element2.matches("kbd, svg, [aria-hidden=true]") || ICON_CLASS.test(classWords(element2)) && textOf(element2).length <= LONGEST_ICON_TEXT && !/\s/.test(textOf(element2)) || COUNT_OR_SHORTCUT.test(textOf(element2));
function referredText(element2) {
  const texts = attribute(element2, "aria-labelledby").split(/\s+/).flatMap((id) => id && byIdNear(element2, id) || []).map((each) => textOf(each) || tidyLines(each.textContent) || attribute(each, "aria-label"));
  return texts.length > 1 ? [texts.join(" "), texts[0]] : texts;
}
function textsOfLabel(label) {
  const whole = textWithout(label, (child) => holdsValue(child) || child.matches("button")) || (isShown(label) ? "" : tidyLines(label.textContent));
  return [whole, textWithout(label, (child) => holdsValue(child) || isIcon(child)), firstLine(whole)];
}
function paintedControlOf(label) {
  const box = label.control === null ? byIdNear(label, attribute(label, "for")) : null;
  if (!box || holdsValue(box)) return box;
  const [control, other] = subtree(box).filter((each) => holdsValue(each) && isVisible(each));
  return other ? null : control ?? null;
}
var labelsByPaintedControl = rememberedForPage(
  () => Map.groupBy(
    everything().filter((each) => each.localName === "label"),
    paintedControlOf
  )
);
var allLabelsOf = (control) => holdsValue(control) ? [...labelsOf(control), ...labelsByPaintedControl().get(control) ?? []] : labelsOf(control);
var holdsField = (node) => isElement(node) && subtree(node).some((each) => holdsValue(each) && isVisible(each));
var labelsAnother = (node, control) => isElement(node) && subtree(node).map((each) => each.control ?? paintedControlOf(each)).some((labelled) => labelled && labelled !== control && isShown(labelled));
var couldLabel = (node, control) => hasLetterOrDigit(wordsOf(node)) && (!isMultiline(control) || /\p{L}/u.test(wordsOf(node)));
var isMultiline = (control) => roleOf(control) === "editor" || control.localName === "textarea";
var isToolbarOf = (node, control) => isMultiline(control) && isElement(node) && (node.matches("[role=toolbar]") || isClassed(node, CLASS.toolbar) || node.localName.endsWith("-toolbar")) && !node.querySelector("label");
var isPaintedControl = (element2) => !hasControlRole(element2) && looksClickable(element2) && !!textOf(element2);
function standsAsLabel(sibling, direction, box, control) {
  if (isElement(sibling) && hasControlRole(sibling)) return false;
  if (isElement(sibling) && !hasToggleRole(control) && subtree(sibling).some(isPaintedControl)) return false;
  const isLabel2 = isElement(sibling) && sibling.localName === "label";
  if (hasToggleRole(control))
    return box === control || sameLine(boxOf(sibling), boxOf(box)) || isLabel2 && direction < 0 && !textOf(box);
  if (isLabel2) return true;
  return direction < 0 && !liesPast(sibling, control);
}
function liesPast(node, control) {
  const [words, field] = [boxOf(node), boxOf(asSeen(control))];
  if (!field.width) return false;
  const isToTheSide = styleOf(control).direction === "rtl" ? words.right < field.left : words.left > field.right;
  return isToTheSide && words.height > TALLEST_CAPTION || words.top > field.bottom;
}
function looseLabel(box, control) {
  if (hasToggleRole(control)) return [];
  const before = siblingsOf(box, -1).slice(0, MOST_BEFORE_LABEL).filter(isElement);
  const found = before.find((each) => holdsField(each) || each.localName === "label");
  return found && !holdsField(found) && !labelsAnother(found, control) ? textsOfLabel(found) : [];
}
function nearbyText(control) {
  const directions = hasToggleRole(control) ? [1, -1] : [-1, 1];
  for (const box of upFrom(control, hasRole("editor", "dropdown")(control) ? DEEPEST_WIDGET : DEEPEST_LABEL)) {
    let isCrowded = false;
    const loose = looseLabel(box, control);
    for (const direction of directions) {
      const sibling = siblingsOf(box, direction).filter((each) => !isToolbarOf(each, control)).find((each) => holdsField(each) || couldLabel(each, control));
      if (!sibling) continue;
      if (holdsField(sibling) || labelsAnother(sibling, control)) isCrowded = true;
      else if (standsAsLabel(sibling, direction, box, control)) {
        const lines = wordsOf(sibling).split("\n");
        const short = lines.length <= MOST_LABEL_LINES ? lines.filter((line) => line.length <= LONGEST_LABEL_LINE) : [];
        return [...short, ...loose];
      }
    }
    if (loose.length) return loose;
    if (isCrowded) break;
  }
  return [];
}
function headerRowOf(table) {
  if (table.tHead) return table.tHead.rows[0];
  const [first] = table.rows;
  const words = subtree(first).filter((each) => hasOwnText(each) && isShown(each));
  const isBold2 = words.length > 1 && words.every((each) => Number(styleOf(each).fontWeight) >= BOLD);
  return isBold2 && !holdsField(first) ? first : null;
}
function columnHeaders(control) {
  const table = control.closest("td")?.closest("table");
  const header = table?.rows.length ? headerRowOf(table) : null;
  return header ? [...header.cells].filter((each) => sameColumn(boxOf(each), boxOf(control))).map(textOf) : [];
}
function namesOfFrame() {
  const frame = window.frameElement;
  if (!frame) return [];
  let field = null;
  let each = frame;
  for (let depth = 0; each && !field && depth < DEEPEST_LABEL; depth++) {
    if (each.previousElementSibling?.matches("textarea")) field = each.previousElementSibling;
    each = each.parentElement;
  }
  const labels = field && !field.checkVisibility() ? [...field.labels ?? []] : [];
  return [...labels.map((label) => label.textContent.trim()), frame.ariaLabel ?? "", frame.title ?? ""];
}
function namesOfHost(element2) {
  const { host: host2 } = (
    /** @type {Partial<ShadowRoot>} */
    element2.getRootNode()
  );
  if (!host2 || subtree(host2).filter(hasControlRole).length !== 1) return [];
  return ["label", "aria-label", "title"].map((name) => attribute(host2, name));
}
function namesOfParts(element2) {
  if (!element2.firstElementChild) return [];
  return queryAll(element2, "img[alt], svg title, [aria-label], [title]").map(
    (part) => attribute(part, "alt") || attribute(part, "aria-label") || attribute(part, "title") || (part.localName === "title" ? part.textContent : "")
  );
}
var showsName = (element2) => !holdsValue(element2) || !isNative(element2) && hasToggleRole(element2);
function ownTexts(element2) {
  if (isTag(element2, "option")) return [element2.label];
  if (!showsName(element2)) return [];
  const texts = element2.firstElementChild ? [textOf(element2), textWithout(element2, isIcon)] : [textOf(element2)];
  return generators().has(element2) && texts[0] ? [...texts, tidyLines(element2.textContent)] : texts;
}
function symbolTitle(part) {
  const id = part.localName === "use" ? attribute(part, "href") || attribute(part, "xlink:href") : "";
  return (id && byIdNear(part, id.slice(1))?.querySelector("title")?.textContent) ?? "";
}
function spokenPart(part) {
  const [before, after] = ["::before", "::after"].map(
    (side) => contentText(getComputedStyle(part, side).content, part)
  );
  const label = attribute(part, "aria-label") || attribute(part, "alt") || symbolTitle(part);
  const content = spell(part, spokenPart);
  const words = label || (tidyLines(content).replaceAll(SEAM, "").trim() ? content : attribute(part, "title"));
  return ["", before, words, after, ""].join(SEAM);
}
var spokenContent = (element2) => tidyLines(spokenPart(element2).replaceAll(SEAM, ""));
var fileButtonCaption = (input) => input.hasAttribute("multiple") ? "Choose Files" : "Choose File";
function spokenNames(element2) {
  if (element2.matches("input[type=file]")) return [fileButtonCaption(element2)];
  const computed = computeAccessibleName(element2, { computedStyleSupportsPseudoElements: true });
  const titles = queryAll(element2, "use").map(symbolTitle);
  return [[computed, ...titles].join(" "), [...titles, computed].join(" "), tidyLines(spell(element2, spokenPart))];
}
function accessibleName(element2) {
  const sources = [...labelsOf(element2), ...showsName(element2) ? [element2] : []];
  const isComposed = sources.some((each) => each.querySelector("img, svg, [aria-label], [aria-labelledby]"));
  if (!isComposed && !element2.matches("[aria-labelledby], input[type=image]")) return "";
  return hasControlRole(element2) ? computeAccessibleName(element2, { computedStyleSupportsPseudoElements: false }) : "";
}
function ariaTexts(element2) {
  const texts = [...referredText(element2), attribute(element2, "aria-label"), attribute(element2, "alt")];
  if (element2 === document.body && roleOf(element2) === "editor") texts.push(...namesOfFrame());
  texts.push(...namesOfHost(element2));
  if (!showsName(element2)) return texts;
  const forScreenReaders = textOf(element2) ? "" : tidyLines(element2.textContent);
  return [...texts, ...namesOfParts(element2), forScreenReaders];
}
function nearbyTexts(element2) {
  const around = codeBoxes(element2)?.around;
  const texts = around ? [...referredText(around), attribute(around, "aria-label"), ...nearbyText(around)] : [];
  const lacksLabel = holdsValue(element2) && !allLabelsOf(element2).some((label) => textOf(label));
  return lacksLabel ? [...texts, ...nearbyText(element2), ...columnHeaders(element2)] : texts;
}
function addNames(names, source, texts) {
  for (const text of texts) {
    if (text.trim() && text.length < LONGEST_NAME && !names.some((name) => name[1] === text))
      names.push([source, text]);
  }
}
var PLACEHOLDER_ATTRIBUTES = ["placeholder", "aria-placeholder", "data-placeholder"];
var TITLE_ATTRIBUTES = ["title", ...TOOLTIP_ATTRIBUTES];
var givenNames = remembered((element2) => {
  const names = [];
  const read2 = (name) => attribute(element2, name);
  addNames(names, "text", ownTexts(element2));
  addNames(names, "label", allLabelsOf(element2).flatMap(textsOfLabel));
  addNames(names, "aria", [...ariaTexts(element2), accessibleName(element2)]);
  addNames(names, "placeholder", PLACEHOLDER_ATTRIBUTES.map(read2));
  addNames(names, "title", TITLE_ATTRIBUTES.map(read2));
  addNames(names, "nearby", nearbyTexts(element2));
  return names;
});
var nameOf = (element2) => givenNames(element2)[0]?.[1] ?? "";

// words.js
var LOADING = /^(?:(?:loading|please wait)(?: \w+)?(?:…|\.\.\.)|loading)$/i;
var NOTHING_HERE = /^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?)$/i;
var CONFIRM = /^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i;
var CLOSE = /^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|[×✕✖✗╳x])$/i;
var CLOSE_SIGN = /^(?:[×✕✖✗╳x])$/i;
var PUT_OFF = /^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i;
var CANCEL = /^(?:cancel|(?:ok,? )?got it)$/i;
var END_TOUR = /^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i;
var NEXT_STOP = /^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i;
var MINIMISE_SIGN = /^(?:[-−–—_⌄˅∨▾▼])$/i;
var LOG_IN = /^(?:(?:log|sign) ?(?:me )?(?:in|on)|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i;
var ONWARD = /^(?:next|continue|submit|enter|go|unlock|weiter)$/i;
var RUN_SEARCH = /^(?:search|find|go)$/i;
var OPEN_SEARCH = /^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i;
var OPEN_FILTER = /^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i;
var OPEN_MENU = /^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i;
var ACCEPT_ALL = /^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i;
var ACCEPT = /^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?: cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i;
var ACKNOWLEDGE = /^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok))$/i;
var USER_NAME_FIELD = /(?:user|e-?mail|login|account|identifier)/i;
var SEARCH_FIELD = /(?:search|\b(?:q|query)\b)/i;
var FILTER_FIELD = /(?:filter|find)/i;
var SPINNER = /(?:spinner|loader|loading)/i;
var ABOUT_COOKIES = /(?:cookie|consent)/i;
var ABOUT_A_TOUR = /(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i;
var COUNTED_STOP = /(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i;
var FAILURE = /(?:\b(?:error|went wrong|failed|failure|exception)\b)/i;
var CRASH = /(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i;
var TROUBLE = /(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i;
var BACKWARD = /(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i;
var FORWARD = /(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i;
var BY_YEAR = /(?:year|super|double)/i;
var IN_PROGRESS = /(?:…|\.\.\.)/;

// widgets/calendar.js
var SHORTEST_MONTH = 28;
var LONGEST_MONTH = 31;
var MONTHS_IN_YEAR = 12;
var DEEPEST_DAY = 3;
var isNumber = (element2) => hasOwnText(element2) && /^\d\d?$/.test(textOf(element2));
function runFrom(numbers2, start) {
  const days = [numbers2[start]];
  for (let at = start; ; ) {
    const step = [1, 2].find((each) => numbers2[at + each] && Number(textOf(numbers2[at + each])) === days.length + 1);
    if (!step) return days;
    at += step;
    days.push(numbers2[at]);
  }
}
function monthsIn(roots) {
  const numbers2 = roots.flatMap(subtree).filter(isNumber);
  const isFirst = (at) => !!numbers2[at] && Number(textOf(numbers2[at])) === 1;
  return numbers2.flatMap((_, at) => isFirst(at) && !isFirst(at + 1) ? [runFrom(numbers2, at)] : []).filter((days) => days.length >= SHORTEST_MONTH && days.length <= LONGEST_MONTH);
}
var isBarred = (element2, depth = DEEPEST_DAY) => !isEnabled(element2) || upFrom(element2, depth).some((each) => !isEnabled(each) || isClassed(each, CLASS.disabled));
var labelsOfDay = (day) => upFrom(day, DEEPEST_DAY).flatMap((each) => ["aria-label", "title", "data-date", "data-day"].map((name) => attribute(each, name))).filter(Boolean);
function ownWords(element2) {
  if (!isShown(element2) || element2.localName === "option") return "";
  if (isTag(element2, "input")) return element2.value;
  return hasOwnText(element2) || isTag(element2, "select") ? textOf(element2) : "";
}
var saidOf = (element2) => `${nameOf(element2)} ${subtree(element2).map(classWords).join(" ")}`;
function arrowsIn(header) {
  const mayTurn = (each) => isUsable(each) && isShown(each) && !holdsValue(each) && styleOf(each).pointerEvents !== "none" && !CLOSE.test(nameOf(each)) && !isClassed(each, CLASS.closeOrDismiss) && (!hasLetterOrDigit(textOf(each)) || BACKWARD.test(textOf(each)) || FORWARD.test(textOf(each)));
  const all = header.filter(mayTurn);
  const arrows = all.filter((each) => !all.some((other) => other !== each && contains(other, each)));
  const named2 = arrows.filter((each) => BACKWARD.test(saidOf(each)) !== FORWARD.test(saidOf(each)));
  if (named2.length) {
    return named2.map((each) => {
      const stride = BY_YEAR.test(saidOf(each)) ? MONTHS_IN_YEAR : 1;
      return { arrow: each, months: BACKWARD.test(saidOf(each)) ? -stride : stride };
    });
  }
  arrows.sort((a, b) => centreOf(boxOf(a))[0] - centreOf(boxOf(b))[0]);
  const strides = { 2: [-1, 1], 4: [-MONTHS_IN_YEAR, -1, 1, MONTHS_IN_YEAR] }[arrows.length] ?? [];
  return strides.map((months, at) => ({ arrow: arrows[at], months }));
}
function calendarIn(roots) {
  const months = monthsIn(roots);
  if (!months.length) return null;
  const parts = roots.flatMap(subtree);
  const [[first]] = months;
  const above = parts.filter((each) => boxOf(each).bottom <= boxOf(first).top);
  const year = above.find((each) => each.matches("input, select") && /^\d{4}$/.test(ownWords(each)));
  return {
    months: months.map((days) => days.map((day) => [refer(day), !isBarred(day)])),
    labels: labelsOfDay(first),
    heading: parts.slice(0, parts.indexOf(first)).map(ownWords).filter(Boolean),
    arrows: arrowsIn(above).map(({ arrow, months: months2 }) => ({ ref: refer(arrow), months: months2, enabled: !isBarred(arrow, 1) })),
    year_field: year ? refer(year) : null
  };
}

// widgets/painted-box.js
var LOOKS = [
  "background",
  "color",
  "content",
  "display",
  "opacity",
  "visibility",
  "inset",
  "margin",
  "width",
  "fill",
  "mask-image"
];
var MOVES = [
  "transform",
  "translate",
  "scale",
  "rotate",
  "clip-path",
  "border-width",
  "box-shadow",
  "stroke-dashoffset",
  "padding",
  "justify-content",
  "float",
  "filter"
];
var NARROWEST_TRACK = 20;
var BY_ARIA = "[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)";
var pressed = new WeakMap();
var saysChecked = (control) => isTag(control, "input") ? control.checked : control.ariaChecked === "true";
var isWordlessBox = (element2) => isShown(element2) && !textOf(element2) && isFramed(element2);
function isPainted(control) {
  if (isTag(control, "input")) {
    const next = control.nextElementSibling;
    return control.matches("[type=checkbox], [type=radio]") && !isShown(control) && !!next && isWordlessBox(next);
  }
  const isTrack2 = isWordlessBox(control) && boxOf(control).width >= NARROWEST_TRACK;
  return control.matches(BY_ARIA) && (isTrack2 || subtree(control).slice(1).some(isWordlessBox));
}
function partsOf(control) {
  const around = closest(control, "label") ?? parentOf(control) ?? control;
  return isShared(around) ? ownParts2(control) : subtree(around);
}
var isShared = remembered((box) => isPageRoot(box) || subtree(box).filter(hasControlRole).length > 1);
var ownParts2 = (control) => isTag(control, "input") && control.nextElementSibling ? [control, ...subtree(control.nextElementSibling)] : subtree(control);
function looksOf(part) {
  const styles = ["", "::before", "::after"].map((pseudo) => getComputedStyle(part, pseudo));
  const drawn = [part.textContent, ...["d", "src", "href"].map((name) => attribute(part, name))];
  return [...drawn, ...styles.flatMap((style) => [...LOOKS, ...MOVES].map((name) => style.getPropertyValue(name)))];
}
var wholeLooksOf = (control) => partsOf(control).flatMap(looksOf).join();
function isUnpainted(control) {
  const before = pressed.get(control);
  if (!before || before.checked === saysChecked(control) || before.looks !== wholeLooksOf(control)) return false;
  return !parentOf(control)?.getAnimations({ subtree: true }).length;
}
function watchPaintedBoxes() {
  listen(["pointerdown"], (event) => {
    const [hit] = event.composedPath();
    if (!isElement(hit)) return;
    fresh(() => {
      const control = closest(hit, "label")?.control ?? closest(hit, BY_ARIA) ?? hit;
      if (isPainted(control)) pressed.set(control, { checked: saysChecked(control), looks: wholeLooksOf(control) });
    });
  });
}

// widgets/toggle.js
var marksAmong = (names, marks) => names.filter((name) => marks.test(name) && !NOT_CHECKED_CLASS.test(name) && !name.includes(":"));
function hasMovedAgainst(part, marks, said) {
  const changed2 = marksAmong(changedClassesOf(part), marks);
  const held = changed2.filter((name) => part.classList.contains(name));
  return changed2.length > 0 && held.length > 0 !== said;
}
function isAtOdds(element2, said) {
  if (!hasToggleRole(element2)) return hasMovedAgainst(element2, ON_CLASS, said);
  if (!said && marksAmong([...element2.classList], ON_CLASS).length) return true;
  const marked = partsOf(element2).filter((part) => marksAmong(changedClassesOf(part), ON_CLASS).length);
  const partsDisagree = marked.length > 0 && marked.every((part) => hasMovedAgainst(part, ON_CLASS, said));
  return partsDisagree || !isNative(element2) && hasMovedAgainst(element2, CHECKED_CLASS, said);
}
function nativeFlag(input, said) {
  if (input.indeterminate || said?.basis === "mixed") return { value: input.checked, basis: "mixed" };
  if (isUnpainted(input)) return { value: !input.checked, basis: "conflict" };
  if (!isShown(input) && isAtOdds(input, input.checked)) return { value: input.checked, basis: "conflict" };
  return said && said.value !== input.checked ? { ...said, basis: "conflict" } : { value: input.checked };
}
function checkedFlag(element2) {
  const said = ariaFlag(element2, "aria-checked", "aria-pressed");
  if (isTag(element2, "input") && element2.matches("[type=checkbox], [type=radio]")) {
    return nativeFlag(element2, said);
  }
  if (said && (isAtOdds(element2, said.value) || isUnpainted(element2))) return { ...said, basis: "conflict" };
  if (said || isNative(element2) || !isClassed(element2, CLASS.toggle)) return said;
  const state = attribute(element2, "data-state");
  if (/^(checked|on|unchecked|off)$/.test(state)) return { value: /^(checked|on)$/.test(state), basis: "aria" };
  const peers = peersOf(element2).filter((peer) => isClassed(peer, CLASS.toggle));
  return classFlag(element2, CHECKED_CLASS, peers);
}
var toggleState = (element2) => checkedFlag(element2)?.value ?? null;
var toggle = {
  recognises: (element2) => toggleState(element2) !== null,
  checked: toggleState
};

// widgets/option-group.js
var isButtonOrTab = hasRole("button", "tab");
var isMember = (element2) => hasRole("radio", "option")(element2) || isSegment(element2);
function isSegment(element2) {
  if (!isButtonOrTab(element2) || element2.matches("[aria-haspopup], [aria-expanded]")) return false;
  const row = peersOf(element2).filter(isButtonOrTab);
  return row.length > 1 && (toggleState(element2) ?? selectedOf(element2)) !== null;
}
function offersOptions(element2) {
  const first = subtree(element2).find((each) => hasControlRole(each) && isVisible(each));
  return !!first && (hasRole("radio", "checkbox")(first) || isSegment(first));
}
function chosenMembers(element2) {
  if (isNative(element2) || hasControlRole(element2) && !element2.matches("[role=listbox]")) return [];
  if (!element2.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")) return [];
  return subtree(element2).filter((each) => isMember(each) && each.localName !== "option").filter((each) => toggleState(each) ?? selectedOf(each)).map(nameOf);
}
var optionGroup = {
  recognises: (element2) => element2.matches("[role=listbox]") && element2.querySelector("[role=option]")?.checkVisibility(),
  choices: chosenMembers
};

// widgets/dropdown.js
var DEEPEST_INPUT = 5;
var DEEPEST_FACE = 2;
var MOST_LINES = 3;
var PADDING = 60;
var LIST = "[role=listbox], [role=menu], [role=tree]";
var NOT_CHOSEN = `${LIST}, [role=option], label, legend, [aria-live], [role=alert]`;
var ownBoxes = remembered((input) => {
  const isAnotherField = (each) => holdsValue(each) && !contains(each, input) && isShown(each) && !each.matches("[role=listbox]");
  const tallest = MOST_LINES * boxOf(input).height + PADDING;
  const boxes = upFrom(parentOf(input), DEEPEST_INPUT);
  const end = boxes.findIndex((box) => boxOf(box).height > tallest || subtree(box).some(isAnotherField));
  return end < 0 ? boxes : boxes.slice(0, end);
});
function boxAround(control) {
  if (control.localName !== "input") return control;
  return ownBoxes(control).find(isFramed) ?? ownBoxes(control).at(-1) ?? control;
}
var isPlaceholder = (element2) => (/placeholder(?=$|[\s_-])/.test(classWords(element2).replace(/\S*:\S*/g, "")) || saysPlaceholder(element2) || element2.matches(SELECTOR.prompt)) && !element2.matches(SELECTOR.choiceCalledPlaceholder) && !subtree(element2).some(holdsValue);
var saysPlaceholder = (element2) => element2.matches('[data-placeholder=""], [data-placeholder=true]');
var isBare = (input) => /^(text|email)$/.test(input.type ?? "") && !parseFloat(styleOf(input).borderBottomWidth);
var isInPaintedDropdown = (input) => upFrom(parentOf(input), DEEPEST_FACE).some((box) => isClassed(box, CLASS.select) && ownBoxes(input).includes(box)) && isBare(input) && !input.readOnly;
var isPaintedDropdown = (element2) => element2.matches("[tabindex]:not([tabindex='-1'], [role], a)") && !roleOf(element2) && (isClassed(element2, CLASS.dropdown) || upFrom(element2, DEEPEST_FACE).some((box) => isClassed(box, CLASS.select)));
var isChoiceInput = (element2) => element2.localName === "input" && (element2.matches("[role=combobox], [aria-haspopup=listbox]") || isInPaintedDropdown(element2)) && !element2.matches("[aria-haspopup=dialog]");
var isDropdown = (element2) => element2.localName !== "select" && (roleOf(element2) === "dropdown" || element2.matches("[aria-haspopup=listbox]") || isPaintedDropdown(element2) || isChoiceInput(element2));
var isMenuButton = (element2) => !holdsValue(element2) && (element2.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]") || isPaintedDropdown(element2));
var typed = new WeakMap();
function holdsTyping(element2) {
  const field = inputIn(element2) ?? element2;
  return !!field.value && field.value === typed.get(field);
}
function inputIn(box) {
  if (isNative(box) || !box.matches("[role=combobox]")) return null;
  const [input, other] = subtree(box).filter((each) => isNative(each) && isTypable(each) && isShown(each));
  return input?.value && !other && !hasLetterOrDigit(textWithout(box, isAsideOf(box))) ? input : null;
}
var isDraft = (element2) => (isChoiceInput(element2) || !!inputIn(element2)) && holdsTyping(element2) && contains(element2, focusedElement()) && (element2.matches("[aria-expanded=true]") || isInPaintedDropdown(element2));
function watchTyping() {
  listen(["input"], (event) => {
    const [field] = event.composedPath();
    if (event.isTrusted && isElement(field)) typed.set(field, field.value);
  });
  listen(["pointerdown", "keydown"], (event) => {
    const field = focusedElement();
    const mayChoose = "key" in event ? event.key === "Enter" : event.composedPath()[0] !== field;
    if (field && mayChoose && event.isTrusted) typed.delete(field);
  });
}
function isAsideOf(control) {
  const ids = `${attribute(control, "aria-labelledby")} ${attribute(control, "aria-describedby")}`.split(/\s+/);
  const captions = control.localName === "input" ? ids.filter(Boolean) : [];
  const isFloatingLabel = (each) => control.localName === "input" && floats(each) && textOf(each) === control.ariaLabel;
  const hangsOutside = (each) => {
    const [{ top: top2, bottom }, [, middle]] = [boxOf(boxAround(control)), centreOf(boxOf(each))];
    return floats(each) && (middle < top2 || middle > bottom);
  };
  return (each) => each.matches(NOT_CHOSEN) || isPlaceholder(each) || captions.includes(each.id) || isFloatingLabel(each) || hangsOutside(each);
}
function textBeside(input) {
  const text = textWithout(boxAround(input), isAsideOf(input));
  return hasLetterOrDigit(text) ? text : "";
}
function chipsIn(box, control) {
  const isAside = isAsideOf(control);
  return childrenOf(box).filter((each) => hasLetterOrDigit(textOf(each)) && !isAside(each)).flatMap((each) => isFramed(each) && !subtree(each).some(holdsValue) ? [each] : chipsIn(each, control));
}
var chipText = (chip) => (textWithout(chip, hasControlRole) || textOf(chip)).replace(/^[×✕]\s*|\s*[×✕]$/g, "");
function chipsOf(control) {
  const [box, isAside] = [boxAround(control), isAsideOf(control)];
  const chips = chipsIn(box, control);
  if (hasLetterOrDigit(textWithout(box, (each) => isAside(each) || chips.includes(each)))) return [];
  if (chips.length || control.localName !== "input" || control.value) return chips.map(chipText);
  return chipsIn(ownBoxes(control).at(-1) ?? box, control).filter((chip) => !hasControlRole(chip)).map(chipText);
}
function hasTags(input) {
  const frame = isBare(input) ? ownBoxes(input).find(isFramed) : null;
  const isRemover = (each) => isUsable(each) && !hasLetterOrDigit(textOf(each));
  return !!frame && chipsIn(frame, input).some((chip) => !isUsable(chip) && subtree(chip).some(isRemover));
}
function choicesIn(element2) {
  if (element2.type === "file") return fileNames(element2);
  const hasChips = element2.localName === "input" ? isChoiceInput(element2) || hasTags(element2) : element2.matches("[role=combobox]") || isPaintedDropdown(element2);
  return hasChips ? chipsOf(element2) : chosenMembers(element2);
}
var dropdown = {
  recognises: () => true,
  value: (element2) => ownValue(inputIn(element2) ?? element2),
  choices: choicesIn,
  checked: () => null
};

// widgets/popups.js
var WIDEST_GAP = 24;
var DEEPEST_SPEAKER = 4;
var OPTION = "[role=option], [role^=menuitem], [role=treeitem]";
var shownBefore = new WeakMap();
var standing = new WeakMap();
var lastOpened = null;
var faceOf = (control) => doubleOf(control) ?? boxAround(control);
function speakersOf(control) {
  const face = faceOf(control);
  const wrapper = upFrom(face, DEEPEST_SPEAKER).filter((each) => each.matches("[role=combobox], [aria-haspopup]"));
  const parts = subtree(face).filter((each) => !closest(each, (outer) => outer.matches(OPTION)));
  return [control, ...parts, ...wrapper];
}
function saysOpen(control) {
  const said = speakersOf(control).flatMap((each) => each.getAttribute("aria-expanded") ?? []);
  return said.length ? said.includes("true") : null;
}
var namedBy = (element2) => `${attribute(element2, "aria-controls")} ${attribute(element2, "aria-owns")}`.split(/\s+/).flatMap((id) => id && byIdNear(element2, id) || []);
function layerOf(element2, control) {
  const path = upFrom(element2).filter((each) => !contains(each, control));
  return path.find((each) => floats(each) && isShown(each) && textOf(each)) ?? null;
}
var holdsOptions = (element2) => subtree(element2).some((each) => each.matches(`${LIST}, ${OPTION}`) && isShown(each));
function declaredPopup(control) {
  const popups = speakersOf(control).flatMap(namedBy).filter((named2) => !contains(named2, control)).flatMap((named2) => layerOf(named2, control) ?? (holdsOptions(named2) && textOf(named2) ? named2 : []));
  return outermost(popups);
}
var outermost = (elements2) => [...new Set(elements2)].filter((each) => !elements2.some((other) => other !== each && contains(other, each)));
function unclaimed(elements2, control) {
  if (!elements2.length) return [];
  const own = speakersOf(control);
  const claimed = everything().filter((each) => each.matches("[role=combobox], [aria-haspopup]") && !own.includes(each)).filter((each) => !elements2.some((element2) => contains(element2, each))).flatMap(namedBy).filter((named2) => !contains(named2, control));
  return elements2.filter((each) => !claimed.some((named2) => contains(named2, each) || contains(each, named2)));
}
function walkShown(visit) {
  const walk = (element2) => {
    const mayShow = !isPruned(element2) || element2.checkVisibility({ opacityProperty: true });
    if (mayShow && (!isShown(element2) || visit(element2))) childrenOf(element2).forEach(walk);
  };
  walk(document.documentElement);
}
function newPopup(control) {
  const before = shownBefore.get(control);
  if (!before) return [];
  const roots = [];
  walkShown((element2) => {
    const isNew = !before.has(element2) && !contains(element2, control);
    if (isNew && (textOf(element2) || subtree(element2).some(isTypable))) roots.push(element2);
    return !isNew;
  });
  const face = faceOf(control);
  const isLayer2 = (root) => closest(root, LIST) || holdsOptions(root) || subtree(root).some(floats);
  const popups = roots.flatMap((root) => {
    const layer = layerOf(root, control);
    if (layer || isLayer2(root)) return layer ?? root;
    const isChip = control.localName === "input" && contains(face, root);
    return sameColumn(boxOf(root), boxOf(face)) && !isChip ? root : [];
  });
  return unclaimed(outermost(popups), control);
}
var hangsFrom = (popup2, face) => sameColumn(popup2, face) && popup2.top <= face.bottom + WIDEST_GAP && popup2.bottom >= face.top - WIDEST_GAP;
function popupBeside(control) {
  const face = faceOf(control);
  const isOpen2 = saysOpen(control);
  if (!(isOpen2 ?? (contains(face, focusedElement()) || control === lastOpened))) return [];
  const isBeside = (each) => (floats(each) || each.matches(LIST)) && !contains(each, control) && isShown(each) && textOf(each) && hangsFrom(boxOf(each), boxOf(face));
  const near = unclaimed(outermost(everything().filter(isBeside)), control);
  const sure = near.filter((each) => floats(each) && holdsOptions(each) || monthsIn([each]).length);
  return sure.length || !isOpen2 ? sure : near.filter((each) => holdsOptions(each) || !contains(face, each));
}
function popupOf(control) {
  const declared = declaredPopup(control);
  if (declared.length) return declared;
  const kept2 = (standing.get(control) ?? []).filter((each) => each.isConnected && isShown(each));
  return kept2.length ? kept2 : newPopup(control);
}
var isOpen = (control) => saysOpen(control) !== false && popupOf(control).length > 0;
function beginOpening(control) {
  shownBefore.delete(control);
  if (!isOpen(control)) standing.set(control, popupBeside(control));
  lastOpened = control;
  if (isOpen(control)) return true;
  const shown = new WeakSet();
  walkShown((element2) => !!shown.add(element2));
  shownBefore.set(control, shown);
  return false;
}
function endOpening(control) {
  standing.set(control, popupOf(control));
  shownBefore.delete(control);
  return true;
}
var knownPopupOf = (control) => standing.get(control) ?? [];
var isInTheWay = (control) => isOpen(control) && (!!saysOpen(control) || popupOf(control).some((root) => subtree(root).some(floats)));

// act/fields.js
var keyUp = (field) => field.dispatchEvent(new KeyboardEvent("keyup", { key: "Unidentified", bubbles: true, composed: true }));
function choose([reference, indexes, labels]) {
  const select = elementAt(reference);
  if (!select || !isTag(select, "select")) return false;
  const options = optionsOf(select);
  if (indexes.some((index) => options[index]?.label !== labels[index])) return false;
  select.selectedIndex = -1;
  for (const index of indexes) options[index].selected = true;
  select.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  select.dispatchEvent(new Event("change", { bubbles: true }));
  return true;
}
function bareSpotNear(control) {
  const isPanel = (each) => isDialog(each) || floats(each) && subtree(each).filter(hasControlRole).length > 1;
  const panel = closest(parentOf(faceOf(control)), isPanel);
  if (!panel) return document.body;
  const inside = upFrom(parentOf(faceOf(control))).filter((each) => contains(panel, each) && !isUsable(each));
  return inside.find((each) => textOf(each) === textOf(panel)) ?? panel;
}
function pressOn(spot, types) {
  const [clientX, clientY] = centreOf(boxOf(spot));
  const traits = { bubbles: true, composed: true, pointerType: "mouse", detail: 1, clientX, clientY };
  for (const type of types) spot.dispatchEvent(new PointerEvent(type, traits));
}
var PRESS = ["pointerdown", "mousedown", "pointerup", "mouseup"];
function leaveField() {
  const spot = bareSpotNear(focusedElement() ?? document.body);
  focusedElement()?.blur?.();
  pressOn(spot, PRESS);
  return true;
}
function leavePopup(control) {
  const spot = bareSpotNear(control);
  focusedElement()?.blur?.();
  pressOn(spot, isDialog(spot) ? PRESS : [...PRESS, "click"]);
  return true;
}
var hasFocus = (field) => document.hasFocus() && contains(codeBoxes(field)?.around ?? field, focusedElement());

// act/hands.js
var FILLED_AT_ONCE = /^(text|email|password|search|tel|url|textarea)$/;
var PROBE = "cuelog-probe";
var aimed = null;
var owedKeyUp = null;
var owesPress = false;
var asHeard = (element2) => upFrom(element2).findLast(hasClosedRoot) ?? element2;
function aim(element2) {
  const target = asSeen(element2);
  if (visualViewport?.scale !== 1 || !isEnabled(element2) || isMoving(target)) return null;
  const point = clearPoint(element2);
  if (point) aimed = { accepted: [target, ...labelsOf(element2)].map(asHeard), hit: null };
  return point;
}
function selectAll(field) {
  if (!isTag(field, "input") && !isTag(field, "textarea")) return false;
  if (!FILLED_AT_ONCE.test(field.type) || field.readOnly) return false;
  field.select();
  field.focus();
  if (focusedElement() !== field) return false;
  owedKeyUp = field;
  aimed = { accepted: [asHeard(field)], hit: null };
  return true;
}
function ready({ gesture, ref }) {
  const element2 = elementAt(ref);
  if (!element2) return null;
  if (gesture === "click") return aim(element2);
  return selectAll(element2) ? [] : null;
}
function letGo() {
  const [missed, field] = [aimed?.hit === false, owedKeyUp];
  aimed = null;
  owedKeyUp = null;
  if (field?.isConnected && !missed) keyUp(field);
  return missed;
}
var canHear = () => !dispatchEvent(new Event(PROBE, { cancelable: true }));
function awaitPress(reference) {
  const element2 = elementAt(reference);
  const isFrame = (each) => each.matches("iframe, frame, embed, object");
  owesPress = !!element2 && !subtree(asSeen(element2)).some(isFrame) && canHear();
}
function stopIfMissed(event) {
  if (!aimed || !event.isTrusted) return;
  const { accepted } = aimed;
  aimed.hit ??= event.composedPath().some((each) => accepted.includes(each));
  if (aimed.hit) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
function guardClicks() {
  listen(["pointerdown", "mousedown", "pointerup", "mouseup", "click", "beforeinput"], stopIfMissed);
  listen(["pointerdown"], (event) => {
    if (event.isTrusted) owesPress = false;
  });
  addOwnListener(PROBE, (event) => event.preventDefault());
}

// act/arrangement.js
function arrangement(references2) {
  const [dragged, destination] = references2.map(elementAt);
  const holder = dragged && parentOf(dragged);
  if (!dragged || !destination || !holder) return null;
  const [box, around] = [boxOf(dragged), boxOf(holder)];
  const place = [box.left - around.left, box.top - around.top, around.width, around.height].map(Math.round);
  const looks = [
    attribute(destination, "class").trim(),
    attribute(destination, "style"),
    attribute(destination, "src")
  ];
  const contents2 = [document.body.innerText, everything().filter((each) => each.checkVisibility()).length];
  return [refer(holder), place, looks, contents2].join("\n");
}
function holderApart(references2) {
  const [dragged, destination] = references2.map(elementAt);
  const holder = dragged && parentOf(dragged);
  if (!dragged || !destination || !holder || contains(destination, dragged)) return null;
  const [box, zone] = [boxOf(dragged), boxOf(destination)];
  const isZone = box.height > 0 && zone.height > 2 * box.height;
  if (!isZone || sameColumn(box, zone) || holder === parentOf(destination)) return null;
  return { ref: refer(holder), size: holder.childElementCount, text: dragged.textContent };
}

// dom/paint/images.js
var FIRST_ERROR_STATUS = 400;
var SAMPLE = 16;
var isPlaceHolder = (image) => image.naturalWidth === 1 && image.naturalHeight === 1 && image.matches("[data-src], [data-srcset], [data-original], [data-lazy-src]") && meets(boxOf(image), viewport());
function isBrokenImage(element2) {
  if (isTag(element2, "img")) return element2.complete && !element2.naturalWidth || isPlaceHolder(element2);
  if (element2 instanceof SVGSVGElement && element2.querySelector("use"))
    return !element2.getBBox().width && !element2.getBBox().height;
  return !textOf(element2) && hasLostItsPicture(element2);
}
function hasLostItsPicture(element2) {
  const [, address] = /^url\("([^"]+)"\)$/.exec(styleOf(element2).backgroundImage) ?? [];
  if (!address) return false;
  const loaded = (
    /** @type {PerformanceResourceTiming[]} */
    performance.getEntriesByName(address)
  );
  return Number(loaded.at(-1)?.responseStatus) >= FIRST_ERROR_STATUS;
}
var isSolidPicture = remembered((element2) => {
  if (!(isTag(element2, "img") || isTag(element2, "canvas")) || !/fill|cover/.test(styleOf(element2).objectFit))
    return false;
  const sample = new OffscreenCanvas(SAMPLE, SAMPLE).getContext("2d", { willReadFrequently: true });
  try {
    sample?.drawImage(element2, 0, 0, SAMPLE, SAMPLE);
    return !!sample?.getImageData(0, 0, SAMPLE, SAMPLE).data.every((value, at) => at % 4 < 3 || value === 255);
  } catch {
    return false;
  }
});

// dom/paint/ink.js
var WHITE = [255, 255, 255, 1];
var LEAST_OPACITY = 0.06;
var LEAST_HEIGHT = 3;
var MOST_BLUR = 3.5;
var FADING_MASK = /^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/;
var isDotted = (element2) => styleOf(element2).getPropertyValue("-webkit-text-security") !== "none";
function isTooFaint(line, element2) {
  const styles = upFrom(element2).map(styleOf);
  const { webkitTextFillColor, fill, fillOpacity, stroke } = styleOf(element2);
  if (isDotted(element2)) return true;
  const isUnfilled = fill === "none" || Number(fillOpacity) < LEAST_OPACITY;
  if (element2.closest("svg text") && isUnfilled && stroke === "none") return true;
  const ink = coloursIn(webkitTextFillColor)[0]?.[3] || 1;
  const opacity = styles.reduce((product, style) => product * Number(style.opacity), ink);
  const isFiltered = styles.some(
    ({ filter }) => amountIn(filter, "blur") > MOST_BLUR || amountIn(filter, "opacity") < LEAST_OPACITY
  );
  return opacity < LEAST_OPACITY || isFiltered || line.height < LEAST_HEIGHT;
}
function backgroundOf(element2) {
  const style = styleOf(element2);
  if (!hasLostItsPicture(element2)) return style;
  const { backgroundColor, backgroundClip, backgroundSize } = style;
  return { backgroundImage: "none", backgroundColor, backgroundClip, backgroundSize };
}
function isCamouflaged(line, element2) {
  const { webkitTextFillColor, textShadow, webkitTextStrokeWidth } = styleOf(element2);
  const [ink] = coloursIn(webkitTextFillColor);
  const ground = closest(element2, (each) => hasBackground(backgroundOf(each)));
  const behind = ground ? solidColoursOf(backgroundOf(ground)) : [WHITE];
  if (!ink || !behind.length || !behind.every((colour) => lookAlike(colour, ink))) return false;
  const canvas = ground ?? document.documentElement;
  const isPlain2 = !!ground || !styleOf(canvas).colorScheme.includes("dark");
  if (!isPlain2 || textShadow !== "none" || parseFloat(webkitTextStrokeWidth) || element2.closest("svg")) return false;
  const mayLieUnder = (each) => encloses(boxOf(each), line, line.height) && (each.matches("img, video, canvas, svg, iframe") || each !== ground && hasBackground(backgroundOf(each)) || ["::before", "::after"].some((pseudo) => hasBackground(getComputedStyle(each, pseudo))));
  return (!!ground || window === top) && !subtree(canvas).some(mayLieUnder);
}
function isMaskedOut(line, element2) {
  for (const each of upFrom(element2)) {
    if (scrolls(each)) return false;
    const [, end, unit] = FADING_MASK.exec(styleOf(each).maskImage) ?? [];
    if (end && line.top >= boxOf(each).top + Number(end) * (unit === "%" ? boxOf(each).height / 100 : 1)) return true;
  }
  return false;
}

// dom/paint/scroll-lock.js
function isPageLocked() {
  const values = [document.documentElement, document.body].map((each) => each && styleOf(each).overflowY);
  return /hidden|clip/.test(values.find((value) => value !== "visible") ?? "");
}
var isOpenLayer = (element2) => element2.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=modal i]") && !isPageRoot(element2) && element2.checkVisibility({ visibilityProperty: true }) && !!closest(element2, floats);
var isStuck = rememberedForPage(() => {
  if (frameElement?.getAttribute("scrolling") === "no") return true;
  const isScrolledByScript2 = [window, document, document.documentElement, document.body].some(hasWheelListener);
  const isBodyScrolled = !!document.body && scrolls(document.body);
  return isPageLocked() && !isScrolledByScript2 && !isBodyScrolled && !everything().some(isOpenLayer);
});
var isOutOfReach = (line, element2) => !meets(line, viewport()) && isStuck() && !closest(element2, (each) => !isPageRoot(each) && (scrolls(each) || hasWheelListener(each)));
var hidesMoreBelow = () => isStuck() && [document.documentElement, document.body].some((each) => each?.scrollHeight > viewport().bottom + 1);

// dom/paint/covers.js
var SCROLL_BAR = 20;
var DOUBLE_HEIGHTS = 4;
var MOST_BACKDROP_BLUR = 12;
var hidesWhatIsBehind = (style) => coloursIn(style.backgroundColor).some(isSolid) || solidColoursOf(style).length > 0 || amountIn(style.backdropFilter, "blur") > MOST_BACKDROP_BLUR;
function isOpaque(element2) {
  const style = styleOf(element2);
  if (isSolidPicture(element2)) return true;
  if (element2.localName !== "rect") return hidesWhatIsBehind(style);
  return coloursIn(style.fill).some(isSolid) && style.fillOpacity === "1";
}
var isSeeThrough = (element2) => !!closest(element2, (each) => styleOf(each).opacity !== "1" || styleOf(each).mixBlendMode !== "normal");
var drawnLayersOf = remembered(
  (element2) => ["::before", "::after"].flatMap((side) => {
    const style = getComputedStyle(element2, side);
    if (style.content === "none" || style.inset !== "0px" || style.position !== "absolute") return [];
    const isShown2 = style.display !== "none" && style.visibility === "visible" && style.opacity === "1";
    const isWhole = parseFloat(style.width) >= element2.clientWidth - 1 && parseFloat(style.height) >= element2.clientHeight - 1;
    const hides = isShown2 && isWhole && isPlain(style) && style.mixBlendMode === "normal" && hidesWhatIsBehind(style);
    return hides ? [{ side, level: Number(style.zIndex) || 0 }] : [];
  })
);
var isPlain = (style) => [style.transform, style.scale, style.translate, style.clipPath, style.maskImage, style.filter].every(
  (each) => each === "none"
);
function isUnderDrawnLayer(line, element2) {
  const path = upFrom(element2);
  return path.some((box, at) => {
    if (line === boxOf(box)) return false;
    if (styleOf(box).position === "static" || !drawnLayersOf(box).length) return false;
    const lifted = path.slice(0, at).filter((each) => {
      const style = styleOf(each);
      return style.position !== "static" || style.zIndex !== "auto" || !isPlain(style);
    });
    const own = Math.max(0, ...lifted.map(levelOf));
    const isAbove = drawnLayersOf(box).some(
      ({ side, level }) => level > own || level === own && (side === "::after" || !lifted.length)
    );
    const staysInBox = !lifted.some((each) => each.matches(":modal, :popover-open")) && !scrolls(box);
    return isAbove && staysInBox && encloses(boxOf(box), line) && !isSeeThrough(box);
  });
}
function sweptBy({ left: left2, right, top: top2, bottom }) {
  if (isPageLocked()) return { left: left2, right, top: top2, bottom };
  const { scrollHeight, scrollWidth } = document.documentElement;
  const [window2, across, down] = [viewport(), windowed.scrollX(), windowed.scrollY()];
  return overlapOf(window2, {
    left: left2 + across - Math.max(0, scrollWidth - window2.right),
    right: right + across,
    top: top2 + down - Math.max(0, scrollHeight - window2.bottom),
    bottom: bottom + down
  });
}
function isSunkIn(box, element2) {
  const isBehind = upFrom(element2).some((each) => !contains(each, box) && Number(styleOf(each).zIndex) < 0);
  const hasGround = !isPageRoot(box) && hidesWhatIsBehind(styleOf(box));
  return (isBehind && hasGround || drawnLayersOf(box).length > 0) && !isSeeThrough(box);
}
var isPaintedOver = (line, element2) => isUnderTopmost(line, element2) || isUnderLayer(line, element2) || isUnderOwnChild(line, element2) || isUnderDrawnLayer(line, element2) || isUnderShape(line, element2) || isUnderBackdrop(element2);
function isUnderTopmost(line, element2) {
  const topmost = encloses(viewport(), line) ? topmostAt(centreOf(line)) : null;
  if (!topmost || contains(element2, topmost)) return false;
  if (contains(topmost, element2)) return isSunkIn(topmost, element2) && !liesOnTop(element2, line);
  const above = upFrom(topmost).filter((each) => !contains(each, element2));
  const mover = closest(element2, (each) => canBeScrolled(each) || styleOf(each).position === "fixed");
  const isFixed = !!mover && !canBeScrolled(mover);
  const coverIsPinned = above.some((each) => /fixed|sticky/.test(styleOf(each).position));
  const staysInPlace = !isFixed && (coverIsPinned || !contains(mover ?? document.documentElement, topmost));
  const hidesIt = (cover) => staysInPlace && encloses(boxOf(cover), viewport(), SCROLL_BAR) || !(staysInPlace && mover) && encloses(boxOf(cover), staysInPlace ? sweptBy(line) : line);
  return above.some((cover) => hidesIt(cover) && isOpaque(cover) && !isSeeThrough(cover)) && !liesOnTop(element2, line);
}
function liesOnTop(element2, line) {
  if (styleOf(element2).pointerEvents !== "none") return false;
  const trial = element2.animate({ pointerEvents: ["auto", "auto"] }, { fill: "both" });
  const isOnTop = styleOf(element2).pointerEvents === "none" || !!closest(element2, "[inert]") || contains(element2, topmostAt(centreOf(line)));
  trial.cancel();
  return isOnTop;
}
function isLayer(element2) {
  if (!floats(element2)) return false;
  const style = styleOf(element2);
  const isShown2 = style.clip === "auto" && element2.checkVisibility({ visibilityProperty: true });
  return isPlain(style) && isShown2 && isOpaque(element2) && !isSeeThrough(element2);
}
var layersIn = remembered((parent2) => childrenOf(parent2).filter(isLayer));
var levelOf = (element2) => Number(styleOf(element2).zIndex) || 0;
function isUnderLayer(line, element2) {
  let level = 0;
  for (const branch of upFrom(element2)) {
    const parent2 = parentOf(branch);
    if (!parent2 || scrolls(branch) || /fixed|sticky/.test(styleOf(branch).position)) return false;
    if (branch.matches(":modal, :popover-open")) return false;
    level = Math.max(level, levelOf(branch));
    const isAbove = (layer) => levelOf(layer) > level || levelOf(layer) === level && !!(branch.compareDocumentPosition(layer) & Node.DOCUMENT_POSITION_FOLLOWING);
    const hidesIt = (layer) => {
      const area = overlapOf(boxOf(layer), areaAround(layer));
      if (styleOf(layer).position !== "fixed") return encloses(area, line);
      return encloses(area, viewport(), SCROLL_BAR) || !closest(element2, scrolls) && encloses(area, sweptBy(line));
    };
    if (layersIn(parent2).some((layer) => layer !== branch && hidesIt(layer) && isAbove(layer))) return true;
  }
  return false;
}
var isUnderOwnChild = (line, element2) => line !== boxOf(element2) && !scrolls(element2) && layersIn(element2).some(
  (layer) => levelOf(layer) >= 0 && styleOf(layer).position === "absolute" && encloses(overlapOf(boxOf(layer), areaAround(layer)), line)
);
var silentShapesIn = remembered(
  (drawing) => queryAll(drawing, "rect").filter((each) => {
    if (styleOf(each).pointerEvents !== "none" || each.closest("defs, clipPath, mask, pattern, symbol")) return false;
    const isCut = closest(each, (box) => styleOf(box).clipPath !== "none" || styleOf(box).maskImage !== "none");
    const isUpright = each instanceof SVGGraphicsElement && each.getScreenCTM()?.b === 0;
    return isUpright && !isCut && styleOf(each).visibility === "visible" && isOpaque(each) && !isSeeThrough(each);
  })
);
function isUnderShape(line, element2) {
  const drawing = element2 instanceof SVGElement && closest(element2, "svg");
  const hidesIt = (shape) => !!(element2.compareDocumentPosition(shape) & Node.DOCUMENT_POSITION_FOLLOWING) && encloses(boxOf(shape), line);
  return !!drawing && silentShapesIn(drawing).some(hidesIt);
}
var solidDialog = rememberedForPage(
  () => queryAll(document, "dialog:modal").find((each) => {
    const style = getComputedStyle(each, "::backdrop");
    return style.opacity === "1" && hidesWhatIsBehind(style);
  })
);
var isUnderBackdrop = (element2) => !!solidDialog() && !closest(element2, (each) => each.matches(":modal, :popover-open"));
function isWhollyCovered(element2) {
  if (!isPaintedOver(boxOf(element2), element2)) return false;
  const cover = topmostOver(element2);
  const layers = upFrom(cover).filter((each) => !contains(each, element2));
  return !element2.labels || layers.some((each) => boxOf(each).height > DOUBLE_HEIGHTS * boxOf(element2).height);
}

// dom/paint/painted.js
var CUT = "\u22EF";
var LEAST_HEIGHT2 = 0.4;
var LEAST_WIDTH = 2;
var STRETCH = 60;
function isLegible(line, area) {
  const { left: left2, right, top: top2, bottom } = overlapOf(line, area);
  return right - left2 >= Math.min(LEAST_WIDTH, line.width) && bottom - top2 >= LEAST_HEIGHT2 * line.height;
}
var isTurned = (element2) => styleOf(element2).transform.startsWith("matrix3d");
function isPartlyCovered({ left: left2, top: top2, width, height }, parent2) {
  const count = Math.ceil(width / STRETCH);
  const stretches = Array.from({ length: count }, (each, at) => left2 + at * width / count);
  return stretches.some((start) => isPaintedOver(new DOMRect(start, top2, width / count, height), parent2));
}
function paintedWords(node, parent2) {
  const [area, lines] = [areaWithin(parent2), node.data.trim() ? rectanglesOf(node) : []];
  const isUnseen = (line) => !isLegible(line, area) || [isOutOfReach, isPaintedOver, isCamouflaged, isTooFaint, isMaskedOut].some((is) => is(line, parent2));
  if (node.data.trim() && !lines.length && !boxOf(parent2).height && closest(parent2, isTurned)) return CUT;
  if (lines.length && lines.every(isUnseen)) return CUT;
  const isWhole = lines.every((line) => isLegible(line, area) && line.left >= area.left && line.right <= area.right);
  const isLong = lines.length > 1 || lines[0]?.width > STRETCH;
  const hasCover = isLong && lines.some((line) => isPartlyCovered(line, parent2));
  if (isWhole && !hasCover) return spellTextNode(node, parent2);
  const isSeen = (part) => isLegible(part, area) && !(hasCover && isPaintedOver(part, parent2));
  const words = node.data.replace(
    /\p{Lo}|[^\s\p{Lo}]+/gu,
    (word, at) => rectanglesOf(node, at, at + word.length).some(isSeen) ? word : CUT
  );
  return words.replace(/\s+/g, " ");
}
var rawPaintedOf = remembered((element2) => {
  if (!isClippedOut(element2)) return spell(element2, rawPaintedOf, paintedWords);
  return rawTextOf(element2).trim() && CUT;
});
function paintedOf(roots) {
  const painted = roots.map((root) => tidyLines(rawPaintedOf(root))).join("\n");
  if (!painted.includes(CUT) || painted === roots.map(textOf).join("\n")) return null;
  return painted.replace(/⋯(\s*⋯)+/g, CUT);
}

// widgets/code-boxes.js
var codeField = {
  recognises: codeBoxes,
  value: (element2) => (codeBoxes(element2)?.boxes ?? []).map((box) => box.value).join("")
};

// widgets/editor.js
var codeIn = (element2) => queryAll(element2, SELECTOR.codeLine).sort((a, b) => boxOf(a).top - boxOf(b).top).map((line) => line.textContent).join("\n");
var editor = {
  recognises: hasRole("editor"),
  value(element2) {
    if (isNative(element2)) return ownValue(element2);
    if (element2.matches(SELECTOR.codeEditor)) return codeIn(element2);
    return textWithout(element2, (child) => isClassed(child, CLASS.placeholder) && !child.isContentEditable);
  }
};

// widgets/segments.js
var UNIT_NAMES = {
  period: /period|meridiem|am.?pm/,
  year: /year/,
  month: /month/,
  day: /day/,
  hour: /hour/,
  minute: /minute/,
  second: /second/
};
var UNIT_BY_MAXIMUM = { 9999: "year", 28: "day", 29: "day", 30: "day", 31: "day", 23: "hour", 59: "minute" };
var NATIVE = /^(date|time|datetime-local)$/;
var partIn = (segment) => (isTag(segment, "input") ? segment.value : textOf(segment)).replace(/\p{Cf}/gu, "");
function declaredUnit(segment) {
  const said = (attribute(segment, "data-type") || attribute(segment, "aria-label").split(",")[0]).toLowerCase();
  const named2 = Object.keys(UNIT_NAMES).find((unit) => UNIT_NAMES[unit].test(said));
  if (named2) return named2;
  return /^[ap]m$/i.test(partIn(segment)) ? "period" : UNIT_BY_MAXIMUM[attribute(segment, "aria-valuemax")] ?? "";
}
function unitsOf(field) {
  const segments = segmentsOf(field);
  const units = segments.map(declaredUnit);
  return units.map((unit, at) => {
    if (unit === "minute" && units[at - 1] === "minute") return "second";
    if (unit || attribute(segments[at], "aria-valuemax") !== "12") return unit;
    return units[at + 1] === "minute" ? "hour" : "month";
  });
}
var orderIn = (units) => units.flatMap((unit) => /^(year|month|day)$/.test(unit) ? unit[0] : []).join("");
function dateOrderOf(field) {
  if (segmentsOf(field).length) return orderIn(unitsOf(field));
  if (!isTag(field, "input") || !NATIVE.test(field.type)) return null;
  return orderIn(new Intl.DateTimeFormat().formatToParts().map((part) => part.type));
}
function timeIn({ hour, minute, second, period }) {
  const halfDays = /^p/i.test(period ?? "") ? 1 : 0;
  const hours = period ? String(Number(hour) % 12 + 12 * halfDays).padStart(2, "0") : hour;
  return [hours, minute, ...second ? [second] : []].join(":");
}
var segmentedField = {
  recognises: (element2) => segmentsOf(element2).length > 0,
  value(element2) {
    const texts = segmentsOf(element2).map((each) => partIn(each).replace(/^\d$/, "0$&"));
    if (!texts.some((text) => /\d/.test(text))) return "";
    const units = unitsOf(element2);
    const isWhole = units.every((unit, at) => unit && (unit === "period" ? /^[ap]/i : /^\d+$/).test(texts[at]));
    const parts = Object.fromEntries(units.map((unit, at) => [unit, texts[at]]));
    const date = parts.year && parts.month && parts.day && `${parts.year}-${parts.month}-${parts.day}`;
    const time = parts.hour && parts.minute && timeIn(parts);
    return isWhole && (date || time) ? [date, time].filter(Boolean).join("T") : texts.join(" ");
  }
};

// widgets/slider.js
function boundsOf(element2) {
  if (roleOf(element2) !== "slider") return null;
  const [least, most] = isNative(element2) ? [attribute(element2, "min") || "0", attribute(element2, "max") || "100"] : [attribute(element2, "aria-valuemin"), attribute(element2, "aria-valuemax")];
  return parseFloat(least) <= parseFloat(most) ? [parseFloat(least), parseFloat(most)] : null;
}
var slider = {
  recognises: (element2) => roleOf(element2) === "slider" && (!isNative(element2) || standIn(element2) !== element2),
  value: ownValue
};

// widgets/text-field.js
var plainField = {
  recognises: (element2) => element2.matches("input[role=combobox][aria-haspopup=dialog]") || hasRole("field", "slider")(element2) && !isChoiceInput(element2),
  value: ownValue
};
var typeAhead = {
  recognises: (element2) => element2.localName === "input" && /^(text|search|email)$/.test(element2.type ?? "") && (element2.matches("[aria-autocomplete=list], [aria-autocomplete=both]") || [element2, parentOf(element2) ?? element2].some((each) => isClassed(each, CLASS.typeAhead))) && plainField.recognises(element2),
  value: ownValue
};
var suggestions = {
  recognises: (element2) => element2.list,
  value: ownValue
};

// widgets/registry.js
var KINDS = {
  "native list": nativeList,
  "option group": optionGroup,
  toggle,
  segments: segmentedField,
  "code boxes": codeField,
  editor,
  slider,
  suggestions,
  "type-ahead": typeAhead,
  field: plainField,
  popup: dropdown
};
var IN_ORDER = (
  /** @type {[Widget, WidgetKind][]} */
  Object.entries(KINDS)
);
var widgetOf = (element2) => IN_ORDER.find(([, kind]) => kind.recognises(element2))?.[0] ?? "popup";
function readerOf(fact, element2) {
  const found = IN_ORDER.find(([, kind]) => kind[fact] && kind.recognises(element2));
  return found?.[1][fact] ?? dropdown[fact];
}
var valueOf = (element2) => readerOf("value", element2)(element2);
var choicesOf = (element2) => readerOf("choices", element2)(element2);
var checkedOf = (element2) => readerOf("checked", element2)(element2);

// dom/paint/struck.js
var FIGURE = /^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u;
var DEEPEST_FIGURE = 2;
var isStruck = (element2) => styleOf(element2).textDecorationLine.includes("line-through");
var isOldFigure = (element2) => isStruck(element2) && FIGURE.test(textOf(element2)) && upFrom(parentOf(element2), DEEPEST_FIGURE).some((around) => /\d/.test(textWithout(around, isStruck)));

// widgets/state.js
var isPictureOrFrame = hasRole("image", "frame");
function contentOf(element2) {
  const popup2 = knownPopupOf(element2);
  const isClosedList = isDropdown(element2) && widgetOf(element2) !== "option group";
  if (isClosedList && saysPlaceholder(element2)) return "";
  const isAside = isAsideOf(element2);
  const isLeftOut = (each) => isOldFigure(each) || popup2.includes(each) || isClosedList && isAside(each);
  return /\d/.test(textOf(element2)) || isClosedList || popup2.length ? textWithout(element2, isLeftOut) : textOf(element2);
}
function hasWordlessContent(element2) {
  if (textOf(element2)) return false;
  const isInserted = (each) => each.matches("img, video, iframe") && boxOf(each).width > 1 && isShown(each);
  const isContent3 = (each) => (hasControlRole(each) || isPicture2(each)) && isShown(each);
  const isPicture2 = (each) => isPictureOrFrame(each) || each.matches("svg, canvas, video") || each !== element2 && styleOf(each).backgroundImage.includes("url(");
  if (holdsValue(element2)) return !!element2.isContentEditable && subtree(element2).some(isInserted);
  return subtree(element2).some(isContent3);
}
function stateOf(element2) {
  const role = roleOf(element2) ?? "text";
  const value = valueOf(element2);
  const choiceBeside = isChoiceInput(element2) && !value ? textBeside(element2) : "";
  const flags = Object.entries({
    checked: checkedOf(element2) === null ? null : checkedFlag(element2),
    selected: selectedFlag(element2),
    enabled: enabledFlag(element2),
    invalid: invalidFlag(element2),
    expanded: expandedFlag(element2),
    required: requiredFlag(element2),
    read_only: readOnlyFlag(element2)
  });
  return {
    role,
    name: hasControlRole(element2) || role === "image" ? nameOf(element2) : attribute(element2, "aria-label"),
    text: attribute(element2, "aria-valuetext") || choiceBeside || contentOf(element2),
    value: choiceBeside ? null : value,
    choices: choicesOf(element2),
    focused: focusedElement() === element2,
    is_draft: isDraft(element2),
    leads_here: leadsHere(element2),
    is_belied: isBelied(element2),
    date_order: dateOrderOf(element2),
    // A date or a number that is half typed has no value.
    has_wordless_content: hasWordlessContent(element2) || isTag(element2, "input") && element2.validity.badInput,
    ...Object.fromEntries(flags.map(([state, flag]) => [state, flag?.value ?? null])),
    basis: Object.fromEntries(flags.flatMap(([state, flag]) => flag?.basis ? [[state, flag.basis]] : []))
  };
}
function heldBy(field) {
  const checked = checkedOf(field);
  if (checked !== null) return String(checked);
  return field.matches("select, [type=file]") ? choicesOf(field).join(", ") : String(valueOf(field));
}

// find/layout/tables.js
var BOLD2 = 600;
var FEWEST_COLUMNS = 3;
var TALLEST_CELL = 160;
var isListed = hasRole("row", "item", "card", "option");
var declaredCellsOf = (row) => childrenOf(row).flatMap((part) => roleOf(part) ? part : declaredCellsOf(part)).filter(hasRole("cell"));
function cellsOf(row) {
  const declared = roleOf(row) === "row" ? declaredCellsOf(row).filter(isShown) : [];
  if (declared.length) return declared;
  const parts = childrenOf(row).filter(isShown);
  const isWrapper = parts.length === 1 && roleOf(parts[0]) !== "cell" && !hasOwnText(parts[0]);
  return isWrapper ? cellsOf(parts[0]) : parts;
}
var standSideBySide = (cells) => cells.length > 1 && cells.every((cell) => sameLine(boxOf(cell), boxOf(cells[0])));
var laidOutBy = (box) => childrenOf(box).flatMap((each) => {
  if (styleOf(each).display === "contents") return laidOutBy(each);
  return each.checkVisibility() && !floats(each) ? [each] : [];
});
var holdsOneThing = (cell) => !textOf(cell).includes("\n") && !subtree(cell).some((each) => hasControlRole(each) && textOf(each) !== textOf(cell));
var isOneOfSeveralGrids = (grid) => [grid.previousElementSibling, grid.nextElementSibling].some(
  (other) => other?.className === grid.className && styleOf(other).display === styleOf(grid).display
);
var linesOfGrid = remembered((grid) => {
  if (!styleOf(grid).display.endsWith("grid") || isPageRoot(grid) || closest(grid, isListed)) return [];
  if (isOneOfSeveralGrids(grid)) return [];
  const cells = laidOutBy(grid);
  const lines = [];
  for (const cell of cells) {
    const line = lines.at(-1);
    const before = line?.at(-1);
    if (line && before && boxOf(cell).left > boxOf(before).left) line.push(cell);
    else lines.push([cell]);
  }
  const rows = lines.filter((line) => line.length >= FEWEST_COLUMNS);
  const arePlain = cells.filter(holdsOneThing).length > cells.length / 2 && !cells.some((cell) => isListed(cell) || boxOf(cell).height > TALLEST_CELL);
  return rows.length > 1 && arePlain ? rows : [];
});
var listsAsRows = remembered((table) => {
  const lists = childrenOf(table).filter((each) => roleOf(each) === "list" && isShown(each));
  const isRow5 = (list, index) => standSideBySide(cellsOf(list)) && cellsOf(list).length === cellsOf(lists[0]).length && cellsOf(list).every((cell, column) => Math.abs(boxOf(cell).left - boxOf(cellsOf(lists[0])[column]).left) < 1) && (index === 0 || !sameLine(boxOf(list), boxOf(lists[index - 1])));
  return lists.length > 1 && lists.every(isRow5) ? lists : [];
});
var rowsOf = (table) => [...linesOfGrid(table), ...listsAsRows(table).map((list) => [list])];
function laidOutRowAt(element2) {
  const marked = closest(element2, hasRole("row", "card"));
  const table = closest(parentOf(element2), (each) => each === marked || rowsOf(each).length);
  return (table && rowsOf(table).find((row) => row.some((part) => contains(part, element2)))) ?? null;
}
function laidOutRowsIn(roots) {
  const inside = roots.flatMap(subtree);
  const table = inside.find((each) => rowsOf(each).length);
  if (!table || inside.some((each) => isListed(each) && isShown(each) && !contains(table, each))) return null;
  const rows = rowsOf(table);
  const [first, ...others] = rows.map((row) => row.length > 1 ? row : cellsOf(row[0]));
  return isHeaderOver(first, others) ? rows.slice(1) : rows;
}
var isBold = (cell) => subtree(cell).filter(hasOwnText).every((each) => Number(styleOf(each).fontWeight) >= BOLD2);
var isFigure = (cell) => !!cell && /^\P{L}*\d\P{L}*$/u.test(textOf(cell));
function isHeaderOver(first, others) {
  const titles = first.filter(textOf);
  const isData = (each) => holdsValue(each) && roleOf(each) !== "checkbox" || isButton(each);
  const hasData2 = titles.some((cell) => /\d/.test(textOf(cell)) || subtree(cell).some(isData));
  if (hasData2 || !standSideBySide(titles) || !others.length) return false;
  const isBolder = titles.every(isBold) && !others.some((line) => line.every(isBold));
  return isBolder || first.some((cell, column) => textOf(cell) && others.every((line) => isFigure(line[column])));
}

// find/layout/bands.js
var TALLEST_BAND = 80;
var SLACK2 = 20;
var DEEPEST_CELL = 10;
var DEEPEST_ROW = 10;
var MOST_TRIED = 4;
var isBand = (box) => boxOf(box).height <= TALLEST_BAND && standSideBySide(cellsOf(box));
var isNear = (a, b) => Math.abs(a - b) <= SLACK2;
function linesUp(one, other) {
  const [a, b] = [boxOf(one), boxOf(other)];
  if (sameLine(a, b) || !isNear(a.left, b.left) || !isNear(a.right, b.right) || !isBand(other)) return false;
  const [own, others] = [one, other].map((band) => cellsOf(band).map((cell) => boxOf(cell).left));
  const shared = own.slice(1).filter((left2) => others.slice(1).some((each) => isNear(each, left2)));
  return shared.length > 0 && 2 * shared.length >= Math.max(own.length, others.length) - 1;
}
function holdsPeer(box, band) {
  if (contains(box, band) || boxOf(box).width < boxOf(band).width - SLACK2) return false;
  return linesUp(band, box) || childrenOf(box).slice(0, MOST_TRIED).some((child) => holdsPeer(child, band));
}
var tableAround = (row) => parentOf(upFrom(row, DEEPEST_ROW).at(-1) ?? row) ?? row;
var hasPeer = (band) => upFrom(band, DEEPEST_ROW).some((own) => childrenOf(parentOf(own) ?? own).some((box) => holdsPeer(box, band)));
function bandAround(element2) {
  const boxes = upFrom(element2, DEEPEST_CELL).filter((box) => childrenOf(box).length > 1);
  return boxes.findLast((box) => isBand(box) && hasPeer(box)) ?? null;
}
function hasEqualCells(band) {
  const [first, ...rest] = cellsOf(band).map((cell) => boxOf(cell).width);
  return rest.every((width) => isNear(width, first));
}

// find/layout/split-tables.js
var DEEPEST_HEADER = 4;
var WIDEST_GAP2 = 12;
var SLACK3 = 2;
var isTable = hasRole("table");
var isRow = hasRole("row");
var allTables = rememberedForPage(() => everything().filter((each) => isTable(each) && !isPruned(each)));
var rowsOf2 = remembered(
  (table) => subtree(table).filter((each) => isRow(each) && closest(each, isTable) === table && isShown(each))
);
var areLevel = (a, b) => b.left <= a.right + SLACK3 && b.right >= a.left - SLACK3 && Math.abs(b.top - a.top) <= SLACK3 && Math.abs(b.bottom - a.bottom) <= SLACK3;
var areJoined = (a, b) => !contains(a, b) && !contains(b, a) && Math.abs(boxOf(a).top - boxOf(b).top) <= WIDEST_GAP2 && rowsOf2(a).length > 1 && rowsOf2(a).length === rowsOf2(b).length && rowsOf2(a).every((row, index) => areLevel(boxOf(row), boxOf(rowsOf2(b)[index])));
var joinedTables = remembered((table) => {
  const joined2 = new Set([table]);
  for (const one of joined2) for (const other of allTables()) if (areJoined(one, other)) joined2.add(other);
  return allTables().filter((each) => joined2.has(each));
});
function joinedRows(row, table) {
  const tables = joinedTables(table);
  const index = tables.length > 1 ? rowsOf2(table).indexOf(row) : -1;
  return index < 0 ? [row] : tables.map((each) => rowsOf2(each)[index]);
}
var isColumnHeader = (element2) => element2.matches("thead th, thead td, [role=columnheader]") || isInRowOfTh(element2);
var isInRowOfTh = (cell) => cell.localName === "th" && !cell.parentElement?.querySelector(":scope > td");
var isLoneHeader = (element2) => isTable(element2) && rowsOf2(element2).length > 0 && rowsOf2(element2).every((row) => cellsOf(row).every(isColumnHeader));
var startTogether = (a, b) => Math.abs(boxOf(a).left - boxOf(b).left) <= SLACK3;
function isUnder(cell, title) {
  const [middle] = centreOf(boxOf(title));
  return boxOf(cell).left < middle && middle < boxOf(cell).right;
}
function holdsRowsFor(header, box) {
  const inside = subtree(box).filter((each) => !isPruned(each));
  const table = inside.find(isTable);
  if (table) {
    const hasOwnHeader = rowsOf2(table).some((row) => boxOf(row).height > SLACK3 && cellsOf(row).some(isColumnHeader));
    return startTogether(table, header) && boxOf(table).top - boxOf(box).top <= WIDEST_GAP2 && !hasOwnHeader;
  }
  const titles = cellsOf(rowsOf2(header).at(-1) ?? header);
  const standUnderTitles = (cells) => cells.length === titles.length && cells.every((cell, column) => isUnder(cell, titles[column]));
  return titles.length > 1 && inside.some((each) => textOf(each) && standUnderTitles(cellsOf(each)));
}
var bodyUnder = remembered((header) => {
  if (!isLoneHeader(header)) return null;
  const box = upFrom(header, DEEPEST_HEADER).flatMap((each) => siblingsOf(each, 1)).find(isElement);
  const touches = box && Math.abs(boxOf(box).top - boxOf(header).bottom) <= WIDEST_GAP2;
  return touches && holdsRowsFor(header, box) ? box : null;
});
function withBody(header) {
  const box = bodyUnder(header);
  return box ? [header, subtree(box).find(isTable) ?? box] : [header];
}
function partsOfTable(table) {
  const stacked = allTables().map(withBody).find((parts) => parts.length > 1 && parts.includes(table));
  if (stacked) return stacked;
  return joinedTables(table).length > 1 ? joinedTables(table) : [table];
}

// find/layout/twins.js
var DEEPEST_PART = 7;
var isRow2 = hasRole("row");
var indexOf = (row) => attribute(row, "aria-rowindex") || attribute(row, "row-index");
var rowsByIndex = remembered((grid) => {
  const rows = subtree(grid).filter((each) => isRow2(each) && isShown(each));
  return Map.groupBy(rows, (row) => closest(row, hasRole("table")) === grid ? indexOf(row) : "");
});
function partsOfRow(row) {
  const grid = isRow2(row) ? closest(row, hasRole("table")) : null;
  const indexed = grid && indexOf(row) ? rowsByIndex(grid).get(indexOf(row)) : null;
  return indexed ?? (grid ? joinedRows(row, grid) : [row]);
}
function lineOfNode(node) {
  const parts = childrenOf(node);
  const isNode2 = (each) => roleOf(each) === roleOf(node) && childrenOf(each)[0]?.localName === parts[0].localName;
  const isListed3 = roleOf(node) === "item" || ariaRole(node) === "treeitem";
  const own = isListed3 && !hasOwnText(node) ? parts.filter((part) => !subtree(part).some(isNode2)) : parts;
  return own.length && own.length < parts.length ? own : null;
}
function rowsLevelWith(row) {
  const isLevel = (other) => areLevel(boxOf(row), boxOf(other));
  const around = upFrom(row, DEEPEST_PART).at(-1) ?? row;
  const near = around.parentElement === document.body ? document.body : around;
  return [...partsOfRow(row), ...subtree(near).filter((each) => isRow2(each) && isLevel(each) && isShown(each))];
}

// find/layout/rows.js
var MOST_GROWTH = 3;
var isTableRow = hasRole("row");
var isListed2 = hasRole("row", "item", "card", "option");
var isContainer = hasRole("table", "list", "dialog", "form");
var shapeOf = (element2) => `${element2.localName}.${element2.classList[0] ?? ""}`;
var lookAlikes = remembered((element2) => {
  const parent2 = parentOf(element2);
  if (!parent2) return [];
  const firstTag = (each) => childrenOf(each)[0]?.localName;
  const [shape, tag] = [shapeOf(element2), firstTag(element2)];
  return childrenOf(parent2).filter((other) => shapeOf(other) === shape && firstTag(other) === tag && !isPruned(other));
});
var isRepeated = (element2) => lookAlikes(element2).length > 1;
var hasControls = (element2) => subtree(element2).some((each) => each !== element2 && (hasControlRole(each) || each.onclick));
var isRepeatedWithControls = (element2) => isRepeated(element2) && hasControls(element2);
var isPartOfLine = (element2) => isInline(element2) && styleOf(element2).display !== "inline-block" || roleOf(element2) === "cell";
var holdsMoreThan = (element2, hit) => textOf(element2) !== textOf(hit) || hasControls(element2);
var isClassedAsHolder = (element2, hit, role) => isClassed(element2, role === "card" ? CLASS.card : CLASS.holder) && (holdsMoreThan(element2, hit) || isRepeated(element2));
function isOneOfSeveral(element2, role) {
  const peers = lookAlikes(element2).filter((other) => other !== element2);
  if (!peers.length) return false;
  const isCard = (each) => roleOf(each) === "card" || isClassed(each, CLASS.card);
  if (role === "card" && closest(parentOf(element2), isCard)) return false;
  return hasControls(element2) || peers.some(hasControls) || !sameLine(boxOf(element2), boxOf(peers[0]));
}
var isTile = (element2) => isBoxed(styleOf(element2)) && !isButton(element2) && !!textWithout(element2, hasControlRole);
var adjoinsTile = (plain) => isTile(plain) && childrenOf(parentOf(plain) ?? plain).some(
  (other) => isTile(other) && hasControls(other) && styleOf(other).padding === styleOf(plain).padding && (boxOf(other).left > boxOf(plain).right || boxOf(other).right < boxOf(plain).left)
);
var improvesOn = (element2, plain) => !plain || !hasControls(plain) && hasControls(element2) && !adjoinsTile(plain) && boxOf(element2).height < MOST_GROWTH * boxOf(plain).height && !subtree(element2).some(isRepeatedWithControls);
var listsRowsAround = (element2, hit) => childrenOf(element2).some((child) => contains(child, hit) && isRepeatedWithControls(child));
var endsSearch = (element2) => isContainer(element2) || element2.localName === "main";
function nearestHolder(hit, role) {
  let plain = null;
  for (const element2 of upFrom(hit)) {
    if (isListed2(element2)) return element2;
    if (endsSearch(element2)) return plain ?? (roleOf(element2) === "form" ? element2 : null);
    if (isPartOfLine(element2)) continue;
    if (isClassedAsHolder(element2, hit, role)) return element2;
    if (!holdsMoreThan(element2, hit)) continue;
    if (isOneOfSeveral(element2, role)) return plain && listsRowsAround(element2, hit) ? plain : element2;
    if (improvesOn(element2, plain)) plain = element2;
    if (element2.localName === "section") break;
  }
  return plain;
}
function holderOf(hit, role) {
  const row = role === "row" ? closest(hit, isTableRow) : null;
  if (row) return row;
  const holder = nearestHolder(hit, role);
  return role === "row" && holder && !isListed2(holder) ? widened(holder, hit) : holder;
}
function widened(holder, hit) {
  const band = bandAround(hit);
  if (!band || !contains(band, holder)) return holder;
  const isBareName = textOf(holder) === textOf(hit) && !subtree(holder).some((each) => isButton(each) && isShown(each));
  return isBareName || !hasEqualCells(band) ? band : holder;
}
var isHeaderCell = (element2) => element2.matches("th, [role=columnheader]");
function isUnderHeader(row) {
  const group = parentOf(row);
  return !!group && roleOf(group) !== "table" && isClassed(group, CLASS.notData) && subtree(group).some(isHeaderCell);
}
function holdsData(element2) {
  if (NOTHING_HERE.test(textOf(element2)) && lookAlikes(element2).length <= 2) return false;
  if (!isTableRow(element2)) return !isClassed(element2, CLASS.notData);
  const cells = declaredCellsOf(element2);
  if (element2.closest("thead, tfoot") || isUnderHeader(element2) || cells.length && cells.every(isHeaderCell))
    return false;
  const spansTable = cells.length === 1 && (cells[0].colSpan ?? 1) > 1;
  return !spansTable && !cells.some((cell) => cell.matches("[role=columnheader]"));
}
function isPlaceholderRow(holder) {
  const saysSo = (each) => isClassed(each, CLASS.skeleton) && !textOf(each) || each.matches("[aria-busy=true]");
  if (closest(holder, saysSo)) return true;
  if (textOf(holder)) return isLoadingNote(textOf(holder));
  const isContent3 = (each) => hasControlRole(each) || each.matches("img, canvas, video, iframe") || styleOf(each).backgroundImage.includes("url(");
  return !subtree(holder).some(isContent3);
}
var isLoadingNote = (text) => text.split("\n").every((line) => LOADING.test(line));
function hasUndrawnPeers(holder) {
  const table = closest(holder, hasRole("table"));
  const size = Number(holder.getAttribute("aria-setsize") ?? table?.getAttribute("aria-rowcount") ?? 0);
  if (!size) return false;
  const drawn = holder.hasAttribute("aria-setsize") || !table ? lookAlikes(holder).length : rowsDrawnIn(table);
  return size < 0 || size > drawn;
}
var rowsDrawnIn = remembered(
  (table) => new Set(
    subtree(table).filter(isTableRow).map((row) => partsOfRow(row)[0])
  ).size
);
function outermost2(elements2) {
  const all = new Set(elements2);
  return elements2.filter((element2) => !closest(parentOf(element2), (each) => all.has(each)));
}
function unmarkedMembers(inside, roots) {
  const isBlock = (element2) => !isInline(element2) && textOf(element2) && !roots.includes(element2) && !isHeading(element2) && !isClassed(element2, CLASS.notData);
  const sets = inside.filter((element2) => isShown(element2) && isBlock(element2) && lookAlikes(element2)[0] === element2).map((element2) => lookAlikes(element2).filter(isBlock));
  const outer = sets.find((set) => set.length > 1);
  const rows = outer?.length === 2 ? sets.find((set) => set !== outer && set.length > 1 && contains(outer[1], set[0])) : null;
  if (outer && rows && isHeaderOver(cellsOf(outer[0]), rows.map(cellsOf))) return rows;
  return outer ?? sets.find((set) => childrenOf(set[0]).length > 1) ?? [];
}
function membersOf(roots, role) {
  if (roots.length === 2 && partsOfTable(roots[0])[1] === roots[1] && isLoneHeader(roots[0]))
    return membersOf([roots[1]], role);
  const inside = roots.flatMap(subtree).filter((element2) => roots.length > 1 || element2 !== roots[0] || roleOf(element2) !== role);
  const tests = [
    hasRole(role),
    (element2) => role === "card" && isClassed(element2, CLASS.card),
    (element2) => isListed2(element2) && element2.localName !== "option",
    (element2) => isClassed(element2, CLASS.holder) && !roots.includes(element2)
  ];
  for (const test of tests) {
    const found = inside.filter(test);
    if (found.length) return withoutHeader(outermost2(found.filter(isShown)).filter(holdsData), role);
  }
  if (roots[0] === document.documentElement || inside.some((element2) => element2.matches("table, ul, ol"))) return [];
  return withoutHeader(unmarkedMembers(inside, roots), role);
}
function withoutHeader(members, role) {
  const [first, ...others] = members;
  const mayBeHeader = role === "row" && first && !isTableRow(first);
  return mayBeHeader && isHeaderOver(cellsOf(first), others.map(cellsOf)) ? others : members;
}

// find/inspection.js
function inspect(reference) {
  const roots = rootsAt(reference);
  if (!roots) return null;
  const [element2] = roots;
  const state = stateOf(element2);
  if (roots.length > 1) state.text = roots.map(contentOf).join("\n");
  const holder = holderOf(element2, "item");
  const box = boxOf(asSeen(element2));
  const isIllegible = !!state.value && (isDotted(element2) || isTypable(element2) && isCamouflaged(box, element2));
  const painted = isIllegible ? CUT : null;
  return {
    element: state,
    painted: state.value === null ? paintedOf(roots) : painted,
    widget: widgetOf(element2),
    password: element2.type === "password",
    native: isNative(element2) || element2.localName === "option" ? element2.type ?? "option" : null,
    hidden: standIn(element2) !== element2,
    has_double: !!doubleOf(element2),
    placeholder: attribute(element2, "placeholder"),
    bounds: boundsOf(element2),
    readonly: !!element2.readOnly,
    segments: segmentsOf(element2).map((each, at) => [refer(each), unitsOf(element2)[at]]),
    options: optionsOf(element2).map((option) => [option.label, !option.matches(":disabled")]),
    values: optionsOf(element2).map((option) => option.value),
    out_of_reach: box.height > 0 && isOutOfReach(box, asSeen(element2)),
    context: holder ? firstLine(textOf(holder)) : ""
  };
}

// observe/action.js
var Action = class {
  /** @param {boolean} loading */
  constructor(loading) {
    this.loading = loading;
  }
  // How the page stood as it began
  /** @type {Set<string> | null} The visible lines; null for the loading. */
  before = null;
  /** @type {string[]} The same in order, with those that repeat. */
  lines = [];
  /** @type {Set<PageElement>} The fields that were marked invalid. */
  invalid = new Set();
  hash = "";
  /** @type {PageElement | null} The field that had the focus. */
  typedIn = null;
  // What it was
  /** @type {Press | null} */
  press = null;
  /** @type {View | null} The view as the click or key came down. */
  view = null;
  /** It filled a field. */
  filled = false;
  /** @type {number[] | null} If it may have been a submit, the steps whose fields had lost their values by then. */
  lost = null;
  /** @type {number[]} Likewise, those whose fields had gone back to their old values as they were left. */
  reverted = [];
  /** Icons are being pointed at for their tooltips, so those need not keep their delays. */
  readsTooltips = false;
  // What it did
  /** @type {Set<Change>} */
  changes = new Set();
  /** @type {Set<PageElement>} The elements that it added or altered. */
  touched = new Set();
  /** @type {string[]} The address of each WebSocket frame that it sent. */
  frames = [];
  /** @type {Set<string>} What else has left the page, in words, since Python was last told. */
  left = new Set();
  /** @type {PageError[]} */
  errors = [];
  leaving = false;
  /** A form that is not valid was kept from being sent. */
  blocked = false;
  /** @type {PageElement | null} The input that was given files. */
  upload = null;
  /** @type {WeakSet<Node>} What it has written text into, or added, even if to the same effect as before. */
  rewritten = new WeakSet();
  // Whether it is still going on
  /** Counts its signs of life. Two equal readings mean that nothing happened between them. */
  activity = 0;
  /** @type {Map<number, boolean>} Its pending timers by id, and whether each is short enough to wait for. */
  timers = new Map();
  /** How many answers' bodies the page is reading. */
  reading = 0;
  awaitsFrame = false;
  /** When it last changed the page or sent a WebSocket frame. */
  busyAt = 0;
  /** When it last posted to a port. */
  postedAt = -Infinity;
  /** When it last sent a message out of the page. */
  handedOverAt = -Infinity;
  settled = false;
  // What Python has been told
  activityTold = 0;
  framesTold = 0;
};
var action = new Action(true);
function startAction() {
  action = new Action(false);
}

// find/needle.js
var squash = remembered(
  (text) => text.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "")
);
var withoutSpaces = (text) => text.normalize("NFKC").replace(/[\s\ufe0f]+/g, "");
function needleFor(name) {
  const words = name.split(/[^\p{L}\p{N}\p{M}]+/u).map(squash).filter(Boolean);
  const form = words.length ? squash : withoutSpaces;
  const whole = form(name);
  const parts = words.length ? words : [whole];
  return {
    hasWords(text) {
      const formed = form(text);
      return parts.every((part) => formed.includes(part));
    },
    isIn: (text) => form(text).includes(whole),
    is: (text) => form(text) === whole
  };
}
var irregular = rememberedForPage(() => {
  const found = new Set();
  for (const element2 of everything()) {
    const isComposed = shadowOf(element2) || element2.localName === "slot";
    if (!isComposed && !isInputButton(element2) && !generators().has(element2)) continue;
    let each = element2;
    for (; each && !found.has(each); each = parentOf(each)) found.add(each);
  }
  return found;
});
function isInOwnText(needle, element2) {
  const own = [...childNodesOf(element2)].filter(isText).map((node) => node.data);
  return needle.isIn(own.join("")) && showsOwnText(element2);
}
function textHits(needle, roots) {
  const hits = [];
  const visit = (element2) => {
    if (isUnrendered(element2)) return false;
    if (!irregular().has(element2) && !needle.hasWords(element2.textContent)) return false;
    const hasHitBelow = element2.localName !== "select" && childrenOf(element2).filter(visit).length > 0;
    const isHit = (!hasHitBelow || isInOwnText(needle, element2)) && needle.isIn(textOf(element2));
    if (isHit) hits.push(element2);
    return isHit || hasHitBelow;
  };
  roots.forEach(visit);
  return hits;
}

// observe/wrappers.js
var wrappers = new WeakSet();
function proxy(original, handler) {
  if (wrappers.has(original)) throw new Error("cuelog has wrapped one native twice.");
  const wrapper = new Proxy(original, handler);
  wrappers.add(wrapper);
  return wrapper;
}
function wrap(owner, name, around) {
  const original = owner?.[name];
  if (!owner || typeof original !== "function") return;
  owner[name] = proxy(original, {
    apply: (target, self, args) => around(
      () => Reflect.apply(target, self, args),
      /** @type {ArgumentsOf<O[N]>} */
      args,
      self
    )
  });
}
function wrapClass(name, around) {
  const original = window[name];
  if (typeof original !== "function") return;
  const wrapper = proxy(original, {
    construct: (target, args, newTarget) => around(() => Reflect.construct(target, args, newTarget), args)
  });
  original.prototype.constructor = wrapper;
  window[name] = wrapper;
}
function wrapSetter(owner, name, before) {
  const property = Object.getOwnPropertyDescriptor(owner, name);
  if (!property?.configurable) return;
  Object.defineProperty(owner, name, {
    ...property,
    set(value) {
      before(this, value, () => property.get?.call(this));
      property.set?.call(this, value);
    }
  });
}
function wrapGetter(owner, name, after) {
  const property = Object.getOwnPropertyDescriptor(owner, name);
  if (!property?.configurable || !property.get) return;
  const get = proxy(property.get, {
    apply(target, self) {
      const value = Reflect.apply(target, self, []);
      after(self, value);
      return value;
    }
  });
  Object.defineProperty(owner, name, { ...property, get });
}
function wrapGetterResult(owner, name, change) {
  const property = Object.getOwnPropertyDescriptor(owner, name);
  if (!property?.configurable || !property.get) return;
  const get = proxy(property.get, { apply: (target, self) => change(Reflect.apply(target, self, [])) });
  Object.defineProperty(owner, name, { ...property, get });
}

// observe/mutations.js
var WATCHED = {
  subtree: true,
  childList: true,
  attributes: true,
  characterData: true,
  attributeOldValue: true,
  characterDataOldValue: true
};
var onMutations = () => {
};
var attachedRoots = [];
function isReal({ type, target, attributeName, oldValue }) {
  if (type === "childList") return true;
  return oldValue !== (isElement(target) ? target.getAttribute(attributeName ?? "") : target.nodeValue);
}
function report(records) {
  const real = records.filter(isReal);
  if (real.length) onMutations(real);
}
var observer = new MutationObserver(report);
var flushMutations = () => report(observer.takeRecords());
function discardMutations() {
  observer.takeRecords();
}
function watchMutations(listener) {
  onMutations = listener;
  observer.observe(document, WATCHED);
  wrap(Element.prototype, "attachShadow", (call2) => {
    const root = call2();
    if (root.mode === "closed") noteClosedRoot(root);
    observer.observe(root, WATCHED);
    attachedRoots.push(new WeakRef(root));
    return root;
  });
}
var shadowRoots = () => attachedRoots.flatMap((root) => root.deref() ?? []);

// observe/baseline.js
function visibleLines() {
  const roots = [
    document.body,
    ...shadowRoots().flatMap((root) => [...root.children]).filter((each) => each.checkVisibility())
  ];
  const lines = roots.flatMap((root) => (root?.innerText ?? "").split(/[\n\t]/));
  return lines.map((line) => line.trim()).filter(Boolean);
}
function beside(lines, at, step) {
  const found = [];
  for (let room = CHANGED_LINE_REACH; room > 0 && (at += step) in lines; room -= lines[at].length)
    found.push(lines[at]);
  if (step > 0) return found.join("\n").slice(0, CHANGED_LINE_REACH);
  return found.reverse().join("\n").slice(-CHANGED_LINE_REACH);
}
function onlyIn(these, those, most, counts) {
  const known2 = new Set(those);
  const found = [];
  for (const [at, line] of these.entries()) {
    if (found.length === most) break;
    if (known2.has(line) || !counts(line)) continue;
    known2.add(line);
    found.push([beside(these, at, -1), line, beside(these, at, 1)]);
  }
  return found;
}
var invalidFields = () => [document, ...shadowRoots()].flatMap((root) => queryAll(root, `[aria-invalid], :user-invalid, ${SELECTOR.invalid}`)).filter(invalidOf);
function takeBaseline() {
  const focused = focusedElement();
  action.lines = visibleLines();
  action.before = new Set(action.lines);
  action.invalid = new Set(fresh(invalidFields));
  action.hash = location.hash;
  action.typedIn = focused?.matches("input, textarea") ? focused : null;
}
function ending(most) {
  action.settled = true;
  if (!action.before || !action.changes.has("dom")) return [document.title, [], []];
  const [before, after] = [action.lines, visibleLines()];
  const isShort = (line) => line.length < LONGEST_CHANGED_LINE;
  return [document.title, onlyIn(after, before, most, isShort), onlyIn(before, after, most, isShort)];
}
function vanished(words) {
  const needle = needleFor(words);
  return onlyIn(action.lines, visibleLines(), MOST_EXCERPTS, (line) => needle.isIn(line));
}
function viewNow(byKey) {
  const focused = focusedElement();
  const caret = byKey ? [focused?.selectionStart, focused?.selectionEnd, String(getSelection()).length, getSelection()?.focusOffset] : [];
  return { byKey, focused, place: [windowed.scrollX(), windowed.scrollY(), ...caret].join() };
}
function hasMovedSince(view) {
  const now3 = viewNow(view.byKey);
  return now3.place !== view.place || view.byKey && now3.focused !== view.focused;
}

// find/identity/marks.js
var GENERATED_ID = /\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/;
var GENERATED_NAME = /^[:«_]r/;
var KEYWORD = /^[a-z_-]{1,20}$/i;
var radiosIn = remembered((element2) => {
  if (hasControlRole(element2) || !element2.firstElementChild || element2.localName === "form") return [];
  const radios = queryAll(element2, "input[type=radio], [role=radio]");
  return new Set(radios.map((radio) => attribute(radio, "name"))).size === 1 ? radios : [];
});
function linkTarget(element2) {
  const href = attribute(element2, "href");
  if (!isTag(element2, "a") || /^(#!?|javascript:.*|)$/i.test(href) || !/^https?:/.test(element2.protocol)) return "";
  const query = [...new URL(element2.href).searchParams].map(
    ([key, value]) => `/?${key}=/${KEYWORD.test(value) ? value : "*"}`
  );
  const path = href.startsWith("#") ? "" : element2.pathname + query.join("");
  if (element2.origin === location.origin) return path + element2.hash;
  return path.length > 1 ? `elsewhere:${path}` : "";
}
var isHiddenStore = (element2) => isNative(element2) && element2.name && (element2.type === "hidden" || !isShown(element2));
function fieldName(element2) {
  if (element2.hasAttribute("name")) return attribute(element2, "name");
  if (radiosIn(element2).length) return attribute(radiosIn(element2)[0], "name");
  if (!holdsValue(element2) && !element2.matches("[aria-haspopup=listbox]")) return "";
  const stores = [element2.previousElementSibling, element2.nextElementSibling].filter(isElement).filter(isHiddenStore);
  const name = stores.length === 1 ? attribute(stores[0], "name") : "";
  return /csrf|token/i.test(name) ? "" : name;
}
var runTogether = (mark) => mark.replace(/(?<=.)[-_]/g, "").toLowerCase();
var unless = (text, noise) => noise.test(text) ? "" : text;
var marksOf = remembered((element2) => {
  const host2 = hostOf(element2);
  return host2 ? { ...ownMarksOf(host2), ...ownMarksOf(element2) } : ownMarksOf(element2);
});
function hostOf(element2) {
  const { host: host2 } = (
    /** @type {{host?: PageElement}} */
    element2.getRootNode()
  );
  return host2 && hasControlRole(element2) && subtree(host2).filter(hasControlRole).length === 1 ? host2 : null;
}
function ownMarksOf(element2) {
  if (!element2.attributes.length && !radiosIn(element2).length) return {};
  const submitsValue = element2.matches("button, input[type=checkbox], input[type=radio]") && element2.value !== "on";
  const marks = {
    testid: TEST_IDS.map((each) => attribute(element2, each)).find(Boolean) ?? "",
    id: unless(attribute(element2, "id"), GENERATED_ID),
    name: unless(fieldName(element2), GENERATED_NAME),
    value: submitsValue ? attribute(element2, "value") : "",
    href: linkTarget(element2),
    autocomplete: unless(attribute(element2, "autocomplete"), /^(on|off|no\w*|false)$/)
  };
  return Object.fromEntries(Object.entries(marks).filter(([, mark]) => mark && mark.length <= LONGEST_MARK));
}
function kindOf(element2) {
  const role = roleOf(element2);
  if (radiosIn(element2).length) return "radios";
  if (role === "button") return element2.form && /^(submit|image)$/.test(element2.type ?? "") ? "submit" : "button";
  if (role === "editor" || element2.localName === "textarea") return "textarea";
  if (role === "field" && isTag(element2, "input")) return element2.type;
  return role === "switch" ? "checkbox" : role ?? "";
}

// widgets/reverts.js
var entered = new WeakMap();
var reverted = new WeakMap();
var left = null;
var gist = (text) => text.toLowerCase().replace(/[^\p{L}1-9]/gu, "");
function settle() {
  if (left && left.field.value === left.old) reverted.set(left.field, left.old);
  left = null;
}
function hasReverted(field) {
  if (left?.field === field) settle();
  return reverted.has(field) && reverted.get(field) === field.value;
}
function watchReverts() {
  listen(["focus", "change", "blur"], (event) => {
    const [field] = event.composedPath();
    if (!isElement(field) || !field.matches("input, textarea") || isChoiceInput(field)) return;
    const [old, now3] = [entered.get(field), field.value ?? ""];
    if (event.type === "focus") {
      entered.set(field, now3);
    } else if (old && gist(old) !== gist(now3)) {
      settle();
      left = { field, old };
    }
  });
  listen(["click", "keydown", "input"], (event) => {
    const [field] = event.composedPath();
    if (event.isTrusted) settle();
    if (event.type === "input" && event.isTrusted && isElement(field)) reverted.delete(field);
  });
}

// observe/filled.js
var fillings = new Map();
function rememberFilled([reference, step]) {
  const field = elementAt(reference);
  action.filled = true;
  if (field) fillings.set(field, { step, held: heldBy(field), marks: stringify(marksOf(field)) });
  if (fillings.size > MOST_FILLED) {
    const [oldest] = fillings.keys();
    fillings.delete(oldest);
  }
  return !!field;
}
function fieldNow(field, marks) {
  if (field.isConnected) return field;
  if (marks === "{}") return null;
  const twins = everything().filter((each) => holdsValue(each) && stringify(marksOf(each)) === marks);
  return twins.length === 1 ? twins[0] : null;
}
function hasLost(field, { held, marks }) {
  const now3 = fieldNow(field, marks);
  if (!now3 || !isVisible(now3) || heldBy(now3) === held) return false;
  return !isTypable(now3) || !heldBy(now3).trim() || heldBy(now3) === now3.defaultValue;
}
var lostSteps = () => [...fillings].filter((entry) => hasLost(...entry)).map(([, { step }]) => step);
var revertedSteps = () => [...fillings].filter(([field, { held }]) => hasReverted(field) && field.value !== held).map(([, { step }]) => step);
function forgetSubmitted() {
  if (!action.lost || action.filled) return;
  for (const [field, filling] of fillings) {
    if (!action.lost.includes(filling.step) && (!field.isConnected || hasLost(field, filling))) fillings.delete(field);
  }
}
function watchSubmits() {
  listen(["click", "keydown"], (event) => {
    const maySubmit = event.type === "click" || "key" in event && event.key === "Enter";
    if (!event.isTrusted || !maySubmit || !fillings.size) return;
    action.lost ??= fresh(lostSteps);
    action.reverted = revertedSteps();
  });
}

// observe/listeners.js
var GESTURE_TYPES = [
  "click",
  "dblclick",
  "auxclick",
  "contextmenu",
  "mousedown",
  "mouseup",
  "pointerdown",
  "pointerup",
  "keydown",
  "keyup",
  "keypress",
  "beforeinput",
  "submit",
  "dragstart",
  "dragend",
  "drop"
];
var GESTURES = new Set(GESTURE_TYPES);
var listeners = new WeakMap();
var codeOf = (listener) => (
  /** @type {EventListenerObject} */
  listener.handleEvent ?? listener
);
var sourceOf = (listener) => Function.prototype.toString.call(codeOf(listener));
function noteListener(target, type, listener) {
  if (!GESTURES.has(type) || !listener || typeof codeOf(listener) !== "function") return;
  if (target === window && sourceOf(listener).includes("_hitTargetInterceptor")) return;
  const byType = listeners.get(target) ?? new Map();
  listeners.set(target, byType.set(type, (byType.get(type) ?? new Set()).add(listener)));
}
var listenersOf = (nodes, types) => nodes.flatMap(
  (node) => [...types].flatMap((type) => {
    const added3 = [...listeners.get(node)?.get(type) ?? []];
    const handler = Reflect.get(node, `on${type}`);
    return typeof handler === "function" ? [...added3, handler] : added3;
  })
);
var hasClickListener = (element2) => listenersOf([element2], ["click", "mousedown"]).length > 0;
function partsOfControl(element2) {
  const control = closest(element2, hasControlRole) ?? element2;
  const parts = [];
  let each = element2;
  for (; each && each !== control; each = parentOf(each)) parts.push(each);
  return [...parts, control];
}
function newPress(event, target) {
  const elements2 = event.composedPath().filter(isElement);
  const { clientX, clientY } = (
    /** @type {MouseEvent} */
    event
  );
  return {
    parts: fresh(() => partsOfControl(target)),
    point: "clientX" in event ? [clientX, clientY] : null,
    types: new Set(),
    heardBy: new Set(),
    deaf: new Set(elements2),
    // An event cannot be followed into a closed shadow root, and a `javascript:` link needs no listener.
    heard: hasClosedRoot(target) || elements2.some((each) => Reflect.get(each, "protocol") === "javascript:")
  };
}
function noteGesture(event) {
  const path = event.composedPath();
  const [target] = path;
  if (!isElement(target) || !(event.isTrusted || action.press)) return;
  action.press ??= newPress(event, target);
  const { press } = action;
  press.types.add(event.type);
  for (const node of path) {
    const hearing = listenersOf([node], [event.type]);
    if (!hearing.length) continue;
    press.heard = true;
    press.deaf.delete(node);
    if (isElement(node) && press.parts.includes(node)) hearing.forEach((listener) => press.heardBy.add(listener));
  }
}
function receptionOf({ parts, point, types, heardBy, deaf, heard }) {
  if (!heard) return "lost";
  const isRedrawn = !parts[parts.length - 1].isConnected;
  const successor = isRedrawn && (point ? topmostAt(point) : focusedElement());
  const partsNow = successor ? fresh(() => partsOfControl(successor)) : parts;
  const known2 = new Set([...heardBy].map(sourceOf));
  if (listenersOf(partsNow, types).some((listener) => !known2.has(sourceOf(listener)))) return "lost";
  if (known2.size) return "heard";
  const containers = [...deaf].filter((node) => node !== document.body && node !== document.documentElement);
  return isRedrawn || listenersOf(containers, types).length ? "lost" : "heard";
}
function watchListeners() {
  listen(GESTURE_TYPES, noteGesture);
  wrap(EventTarget.prototype, "addEventListener", (call2, [type, listener], self) => {
    noteListener(self ?? window, type, listener);
    if (self && /^(mouse)?wheel$/.test(type)) noteWheelListener(self);
    call2();
  });
}

// dom/messages.js
var looksLikeError = (element2) => ERROR_CLASS.test(classWords(element2)) && !subtree(element2).some((each) => holdsValue(each) || each.localName === "form") && !closest(element2, hasControlRole);
var isSaidInRed = (element2) => hasOwnText(element2) && coloursIn(styleOf(element2).color).some(isRed) && /\p{L} \p{L}/u.test(textOf(element2)) && !closest(element2, (each) => hasControlRole(each) || isHeading(each) || each.localName === "label");
var messageRole = remembered((element2) => {
  if (!element2.attributes.length && element2.localName !== "output") return null;
  const role = roleOf(element2);
  if (role === "alert" || role === "status") return role;
  if (hasControlRole(element2) || element2 === document.body) return null;
  const live = attribute(element2, "aria-live");
  if (live === "assertive" || looksLikeError(element2) || isClassed(element2, CLASS.alert)) return "alert";
  return live === "polite" || isClassed(element2, CLASS.status) ? "status" : null;
});

// find/layout/sections.js
var TITLE_LEVEL = 7;
var STANDS_OUT_LEVEL = 8;
var PLAIN_LEVEL = 9;
var DEFAULT_ARIA_LEVEL = 2;
var LARGE = 1.15;
var MOST_BEFORE_HEADING = 40;
var TALLEST_BESIDE_HEADING = 80;
var WIDTH_SLACK = 0.2;
var CAPTIONS = "legend, caption, summary, figcaption";
function headingLevel(element2) {
  if (isHeading(element2)) {
    const byTag = element2.localName.match(/^h(\d)$/)?.[1];
    return Number(byTag ?? (attribute(element2, "aria-level") || DEFAULT_ARIA_LEVEL));
  }
  if (element2.matches(CAPTIONS) || isClassed(element2, CLASS.heading)) return TITLE_LEVEL;
  const style = styleOf(element2);
  const standsOut = Number(style.fontWeight) >= BOLD || parseFloat(style.fontSize) > LARGE * parseFloat(styleOf(document.body).fontSize);
  return standsOut && lineOf(element2) === textOf(element2) && !closest(element2, hasControlRole) ? STANDS_OUT_LEVEL : 0;
}
var titleAt = (text) => closest(text, (each) => isHeading(each) || each.matches(CAPTIONS)) ?? (headingLevel(text) ? text : null);
function firstHeading(element2) {
  const first = subtree(element2).slice(0, MOST_BEFORE_HEADING).find((each) => hasOwnText(each) && isShown(each));
  if (!first) return null;
  const around = closest(first, (each) => isHeading(each) || each === element2);
  if (around && isHeading(around)) return around;
  return headingLevel(first) ? first : null;
}
var hasRegionRole = hasRole("section", "form", "dialog", "card", "item", "sidebar", "menu");
var isWholeRegion = (element2) => hasRegionRole(element2) || element2 === document.body || element2.localName === "main";
var endsItsBox = (element2) => siblingsOf(element2, 1).map(boxOf).every((box) => box.height > 0 && box.height < TALLEST_BESIDE_HEADING && sameLine(box, boxOf(element2)));
function barAround(heading) {
  let bar = heading;
  for (let parent2 = parentOf(bar); parent2 && !isWholeRegion(parent2); parent2 = parentOf(bar)) {
    if (!endsItsBox(bar) && parent2.localName !== "header" && !isClassed(parent2, CLASS.headingBar)) break;
    bar = parent2;
  }
  return bar;
}
function isDrawnLike(other, heading) {
  const [size, wanted, body] = [other, heading, document.body].map((each) => parseFloat(styleOf(each).fontSize));
  const isAsBold = Number(styleOf(other).fontWeight) >= Math.min(BOLD, Number(styleOf(heading).fontWeight));
  const isAsLarge = size > LARGE * body && Math.max(size / wanted, wanted / size) < LARGE;
  return !isHeading(other) && isAsLarge && isAsBold && !/\d/.test(textOf(other));
}
function beginsAnotherSection(element2, heading, bar) {
  const other = firstHeading(element2);
  if (!other || element2.localName === "table") return false;
  const level = headingLevel(heading) || PLAIN_LEVEL;
  if (level < TITLE_LEVEL) {
    const titlesCard = isBoxed(styleOf(element2)) && !isRepeated(element2) && textOf(element2) !== textOf(other);
    const standsApart2 = element2.previousElementSibling !== bar && (other === element2 ? !!element2.nextElementSibling : titlesCard);
    return headingLevel(other) <= level || standsApart2 && isDrawnLike(other, heading);
  }
  return isHeading(other) || shapeOf(other) === shapeOf(heading) && shapeOf(element2) === shapeOf(bar);
}
function afterIntroduction(title) {
  const [box, more] = sectionUnder(title);
  if (more || isWholeRegion(box) || subtree(box).some(isContent)) return [];
  const bar = barAround(box);
  const after = siblingsOf(bar, 1).filter(isElement);
  const end = after.findIndex((each) => beginsAnotherSection(each, title, bar));
  return end < 0 ? after : after.slice(0, end);
}
var isContent = (element2) => holdsValue(element2) || hasRole("table", "list")(element2);
function headerButtonAround(title) {
  const button = closest(title, hasControlRole);
  if (!button || button.matches("summary, [aria-expanded]")) return button;
  const panel = siblingsOf(button, 1).find(isElement);
  if (!isButton(button) || !panel || hasControlRole(panel) || siblingsOf(button, -1).length) return null;
  const [above, below] = [boxOf(button), boxOf(panel)];
  const isAsWide = Math.abs(above.width - below.width) < WIDTH_SLACK * above.width;
  return isAsWide && below.top >= above.bottom - 1 && textOf(button).startsWith(textOf(title)) ? button : null;
}
function beginsWith(box, button) {
  const first = subtree(box).find(hasControlRole);
  return !!first && shapeOf(first) === shapeOf(button) && textOf(box).startsWith(textOf(first));
}
function panelOf(button) {
  const panel = button.hasAttribute("aria-expanded") ? byIdNear(button, attribute(button, "aria-controls")) : null;
  return panel && isShown(panel) && !contains(panel, button) ? panel : null;
}
function sectionUnder(hit) {
  const captioned = parentOf(closest(hit, CAPTIONS));
  if (captioned) return [captioned];
  const button = headerButtonAround(hit);
  const heading = closest(hit, isHeading) ?? hit;
  const bar = barAround(button && contains(button, heading) ? button : heading);
  const panel = button && panelOf(button);
  if (panel && !contains(bar, panel)) return [bar, panel];
  const parent2 = parentOf(bar);
  if (!parent2) return [bar];
  const isBoundary = (element2) => beginsAnotherSection(element2, heading, bar) || !!button && shapeOf(element2) === shapeOf(bar) && beginsWith(element2, button);
  const [before, after] = [siblingsOf(bar, -1), siblingsOf(bar, 1).filter(isElement)];
  const end = after.findIndex((each) => isBoundary(each) || each.localName === "footer" && !isWholeRegion(parent2));
  const isOnlySection = end < 0 && !before.filter(isElement).some(isBoundary);
  if (isOnlySection && parent2 !== document.body && (isWholeRegion(parent2) || !before.some(wordsOf))) return [parent2];
  const content = end < 0 ? after : after.slice(0, end);
  return [bar, ...content.filter((each) => parent2 !== document.body || each.localName !== "footer")];
}

// observe/notices.js
var notices = [];
var suspects = new Set();
var currentNotices = () => notices.map(({ element: element2, ...notice }) => ({
  ...notice,
  is_still_in_frame: window !== top && element2.isConnected && lineOf(element2) === notice.text
}));
function forgetNotices() {
  notices.length = 0;
}
function isInHiddenFrame() {
  const box = frameElement?.getBoundingClientRect();
  if (!frameElement || !box) return false;
  const isInWindow2 = box.right > 0 && box.bottom > 0 && box.left < parent.innerWidth && box.width > 1 && box.height > 1;
  return !isInWindow2 || !frameElement.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}
function watchForNotices(nodes) {
  if (document.readyState === "loading") return;
  const wasIdle = !suspects.size;
  for (const node of nodes) {
    if (suspects.size >= MOST_SUSPECTS) break;
    suspects.add(isElement(node) ? node : node.parentElement);
  }
  if (wasIdle && suspects.size) native.requestAnimationFrame(examineSuspects);
}
function examineSuspects() {
  const elements2 = [...suspects].filter(isElement).filter((element2) => element2.isConnected && element2.textContent.length <= LONGEST_NOTICE);
  suspects.clear();
  if (!isInHiddenFrame()) fresh(() => elements2.forEach(examine));
}
var willEnd = (animation) => animation.playState === "running" && animation.effect?.getComputedTiming().endTime !== Infinity;
function examineAgainIfMoving(element2) {
  const animations = upFrom(element2).flatMap((each) => each.getAnimations({ subtree: each === element2 }));
  if (!animations.some(willEnd) || !element2.textContent.trim()) return;
  if (!suspects.size) native.requestAnimationFrame(examineSuspects);
  suspects.add(element2);
}
var showedBeforeAction = (element2) => (element2.innerText ?? textOf(element2)).split(/[\n\t]/).every((line) => !line.trim() || action.before?.has(line.trim()));
var isLoneLine = (element2) => !textOf(element2).includes("\n") && !headingLevel(element2) && !closest(element2, "tr, li, a, button") && lookAlikes(element2).length === 1;
function roleAsNotice(element2) {
  if (subtree(element2).some(holdsValue) || closest(element2, "tr")) return null;
  const message = closest(element2, messageRole) ?? subtree(element2).find(messageRole);
  if (message) return messageRole(message);
  return floats(element2) || isLoneLine(element2) ? "text" : null;
}
function examine(element2) {
  if (!textOf(element2)) return examineAgainIfMoving(element2);
  const role = showedBeforeAction(element2) ? null : roleAsNotice(element2);
  if (!role) return;
  const painted = paintedOf([element2]);
  if (painted !== null) examineAgainIfMoving(element2);
  if (painted !== null && !hasLetterOrDigit(painted)) return;
  const known2 = notices.find((notice) => notice.text === lineOf(element2) && !notice.replaced);
  if (!known2) keep(element2, role, painted);
  else if (known2.painted && (painted ?? known2.text).length >= known2.painted.length) known2.painted = painted;
}
var isError = (element2) => !!closest(element2, looksLikeError) || subtree(element2).some(looksLikeError);
var showsProgress = (element2) => element2.matches("progress, [role=progressbar], [aria-busy=true]") || isClassed(element2, CLASS.spinner);
function isProgressNote(element2, role) {
  if (isError(element2) || FAILURE.test(textOf(element2))) return false;
  return role !== "alert" && IN_PROGRESS.test(textOf(element2)) || subtree(element2).some(showsProgress);
}
function keep(element2, role, painted) {
  const isGoodNews = subtree(element2).some((each) => isClassed(each, CLASS.goodNews));
  const is_error = isError(element2) || FAILURE.test(textOf(element2)) || isSaidInRed(element2);
  const isBadNews = is_error || role === "alert" && !isGoodNews;
  const isTakenBack = (earlier) => earlier.element === element2 || isBadNews && !earlier.text.includes(textOf(element2));
  for (const notice of notices) notice.replaced ||= !notice.is_progress && isTakenBack(notice);
  const is_progress = isProgressNote(element2, role);
  notices.push({
    element: element2,
    text: lineOf(element2),
    painted,
    role,
    is_progress,
    is_error,
    is_bad_news: isBadNews,
    replaced: false
  });
  if (notices.length <= MOST_NOTICES) return;
  const firstReplaced = notices.findIndex((notice) => notice.replaced);
  notices.splice(Math.max(firstReplaced, 0), 1);
}
function watchFirstNotices() {
  addOwnListener("DOMContentLoaded", () => {
    watchForNotices(queryAll(document, `[role=alert], [role=status], [aria-live], ${SELECTOR.message}`));
  });
}

// observe/causes.js
var HOP = { timer: 1, message: 1, frame: 0.5, answer: 0.25, yield: 0.125 };
var BACKGROUND = { action: null, depth: 0 };
var running = null;
var lastPoster = null;
var carried = new WeakMap();
function cause() {
  if (running) return running;
  const source = window.event?.target;
  if (source instanceof MessagePort && lastPoster) return lastPoster;
  const known2 = source && carried.get(source);
  if (known2) return known2;
  if (source instanceof WebSocket || source instanceof EventSource) {
    return action.frames.length || action.loading ? { action, depth: HOP.message } : BACKGROUND;
  }
  return { action, depth: 0 };
}
var isCaused = (by = cause()) => by.action === action;
function attachCause(carrier, by) {
  carried.set(carrier, by);
}
var causeOf = (carrier) => carried.get(carrier) ?? cause();
function notePost() {
  lastPoster = cause();
  if (lastPoster.action) lastPoster.action.postedAt = performance.now();
}
function enter(by) {
  flushMutations();
  const entry = { ...by };
  running = entry;
  let hops = MICROTASK_HOPS;
  const leave = () => {
    if (running !== entry) return;
    if (hops > 0) {
      hops--;
      native.queueMicrotask(leave);
      return;
    }
    flushMutations();
    running = null;
  };
  native.queueMicrotask(leave);
}
function changed(kind, by = cause()) {
  if (!isCaused(by)) return;
  action.changes.add(kind);
  action.activity++;
  action.busyAt = performance.now();
}
var eventInHand = () => window.event?.type ?? "";
var isPointerPassing = () => /^(mouse|pointer)(over|out|enter|leave|move)$/.test(eventInHand());

// observe/traffic/clipboard.js
var copied = null;
var copying = null;
function takeCopied() {
  const byEvent = copying && (copying.event.defaultPrevented ? copying.given : copying.selected || null);
  const text = copied ?? byEvent;
  [copied, copying] = [null, null];
  return text;
}
function selectedText() {
  const field = focusedElement();
  if (!field || !(isTag(field, "input") || isTag(field, "textarea"))) return String(getSelection() ?? "");
  return field.type === "password" ? "" : field.value.slice(field.selectionStart ?? 0, field.selectionEnd ?? void 0);
}
function noteWriting(writing, text) {
  changed("view");
  return writing.then(async () => {
    copied = await text();
  });
}
async function plainTextOf([item]) {
  return item?.types.includes("text/plain") ? (await item.getType("text/plain")).text() : "";
}
function watchClipboard() {
  const clipboard = window.Clipboard?.prototype;
  wrap(clipboard, "writeText", (call2, [text]) => noteWriting(call2(), () => String(text)));
  wrap(clipboard, "write", (call2, [items]) => noteWriting(call2(), () => plainTextOf(items)));
  wrap(DataTransfer.prototype, "setData", (call2, [type, text]) => {
    if (copying?.event.eventPhase && /^text(\/plain)?$/i.test(type)) copying.given = String(text);
    return call2();
  });
  listen(["copy", "cut"], (event) => {
    if (event.isTrusted) [copied, copying] = [null, { event, selected: selectedText(), given: null }];
  });
}

// observe/traffic/mute.js
var readOnlySockets = null;
var hasCutSocket = false;
var isMuted = () => !!readOnlySockets;
function mute(sockets) {
  readOnlySockets = sockets;
  return hasCutSocket;
}
function maySendTo(socket) {
  if (!readOnlySockets) return true;
  const isPagesOwn = action.loading || !isCaused();
  return isPagesOwn && readOnlySockets.some((each) => each === "*" || each === socket.url.split("?")[0]);
}
function noteHeldFrame() {
  hasCutSocket ||= action.loading;
}

// observe/traffic/pushed.js
var WORD = /[\p{L}\p{N}]+/gu;
var JSON_ESCAPE = /\\(?:u([\da-f]{4})|.)/gi;
var WITH_A_DIGIT = /\S*\d\S*/g;
var pushedWords = new Set();
var wordsOf2 = (text) => text.toLowerCase().match(WORD) ?? [];
function noteWords(message) {
  const text = message.replace(JSON_ESCAPE, (_, code) => code ? String.fromCharCode(parseInt(code, 16)) : " ");
  for (const word of wordsOf2(text)) {
    pushedWords.delete(word);
    pushedWords.add(word);
  }
  for (const word of pushedWords) {
    if (pushedWords.size <= MOST_PUSHED_WORDS) break;
    pushedWords.delete(word);
  }
}
function noteMessage(data) {
  if (typeof data === "string") noteWords(data.slice(0, MOST_PUSHED_CHARACTERS));
  else if (data instanceof Blob) data.slice(0, MOST_PUSHED_CHARACTERS).text().then(noteWords, String);
  else noteWords(new TextDecoder().decode(data.slice(0, MOST_PUSHED_CHARACTERS)));
}
function watchPushes() {
  const noted = new WeakSet();
  const sources = [WebSocket, EventSource];
  wrapGetter(MessageEvent.prototype, "data", (event, data) => {
    if (noted.has(event) || !sources.some((source) => event.target instanceof source)) return;
    noted.add(event);
    noteMessage(data);
  });
}
var shapeOf2 = (text) => text.replace(WITH_A_DIGIT, "#").replace(/\s+/g, " ").trim();
function* shownShapes(isWanted) {
  for (const root of [document, ...shadowRoots()]) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const text = node.nodeValue ?? "";
      if (isWanted(text) && node.parentElement?.checkVisibility({ visibilityProperty: true })) yield shapeOf2(text);
    }
  }
}
function wasPushed(text) {
  const words = wordsOf2(text);
  return words.length > 0 && 2 * words.filter((word) => pushedWords.has(word)).length >= words.length;
}
function pushedTexts() {
  const texts = [];
  for (const text of pushedWords.size ? shownShapes(wasPushed) : []) {
    if (texts.push(text) >= MOST_PUSHED_TEXTS) break;
  }
  return texts;
}
function shownAmong(texts) {
  const wanted = new Set(texts);
  return [...shownShapes((text) => wanted.has(shapeOf2(text)))];
}

// observe/traffic/outlets.js
var socketsOpened = [];
var takeSockets = () => socketsOpened.splice(0);
function noteLeft(what) {
  if (action.left.size < MOST_NOTED) action.left.add(what);
}
function noteMessage2(to) {
  if (action.loading) return;
  if (isCaused() && action.press) action.handedOverAt = performance.now();
  noteLeft(`a message to ${to}`);
}
function watchBeacons() {
  wrap(Navigator.prototype, "sendBeacon", (call2, [url]) => {
    noteLeft(`a beacon to ${url}`);
    return isMuted() ? true : call2();
  });
}
function watchSockets() {
  wrapClass("WebSocket", (construct) => {
    const socket = construct();
    if (socketsOpened.length < MOST_NOTED) socketsOpened.push(socket.url);
    return socket;
  });
  wrap(WebSocket.prototype, "send", (call2, args, socket) => {
    if (!isCaused()) noteLeft(`a WebSocket frame to ${socket.url}`);
    else if (action.frames.length < MOST_NOTED) {
      action.frames.push(socket.url);
      action.busyAt = performance.now();
    }
    if (maySendTo(socket)) call2();
    else noteHeldFrame();
  });
}
function watchStreams() {
  wrapClass("EventSource", (construct, args) => {
    if (action.loading) return construct();
    const by = cause();
    noteLeft(`an event stream from ${args[0]}`);
    if (isMuted()) args[0] = "data:,";
    const source = construct();
    attachCause(source, by);
    return source;
  });
}
var asMessageTo = (to) => (call2) => {
  noteMessage2(to);
  call2();
};
function watchMessages() {
  wrap(window.Worker?.prototype, "postMessage", asMessageTo("a worker"));
  wrap(window.ServiceWorker?.prototype, "postMessage", asMessageTo("a service worker"));
  wrap(window.BroadcastChannel?.prototype, "postMessage", asMessageTo("other tabs and workers"));
  wrap(window.RTCDataChannel?.prototype, "send", asMessageTo("a peer"));
  listen(["message"], (event) => {
    if (event.source !== window) noteLeft("a message to a frame");
  });
}
function watchPorts() {
  const twins = new WeakMap();
  const listening = new WeakSet();
  wrapClass("MessageChannel", (construct) => {
    const channel = construct();
    twins.set(channel.port1, channel.port2).set(channel.port2, channel.port1);
    return channel;
  });
  wrap(MessagePort.prototype, "start", (call2, args, port) => {
    listening.add(port);
    call2();
  });
  wrapSetter(MessagePort.prototype, "onmessage", (port) => listening.add(port));
  wrap(MessagePort.prototype, "postMessage", (call2, args, port) => {
    const twin = twins.get(port);
    if (!twin || !listening.has(twin)) noteMessage2("a worker or a frame");
    notePost();
    call2();
  });
}
function watchOutlets() {
  watchBeacons();
  watchSockets();
  watchStreams();
  watchPushes();
  watchMessages();
  watchPorts();
}

// observe/reports/scene.js
var FIELDS = `input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`;
var DIALOGS = `dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true], ${SELECTOR.modal}`;
var usesDatabase = false;
var untoldBeginning = null;
var toldStorages = null;
var lastScene = null;
var sceneCount = 0;
function storages() {
  if (window !== top) return null;
  try {
    return [Object.fromEntries(Object.entries(localStorage)), Object.fromEntries(Object.entries(sessionStorage))];
  } catch {
    return null;
  }
}
function cookieNow() {
  try {
    return document.cookie;
  } catch {
    return "";
  }
}
function noteBeginning() {
  const now3 = storages();
  untoldBeginning = now3 && { url: location.href, cookie: document.cookie, storages: now3 };
  wrap(window.IDBFactory?.prototype, "open", (call2) => {
    usesDatabase = true;
    return call2();
  });
}
var inAnyRoot = (selector) => [document, ...shadowRoots().filter((root) => root.host.isConnected)].flatMap((root) => queryAll(root, selector));
var quickLabel = (field) => field.labels?.[0]?.textContent.trim() || attribute(field, "aria-label") || attribute(field, "placeholder") || attribute(field, "name");
var fieldsNow = () => inAnyRoot(FIELDS).filter((field) => field.checkVisibility() || field.labels?.[0]?.checkVisibility()).slice(0, MOST_SCENE_FIELDS).map((field) => [quickLabel(field), heldBy(field), field.type === "password"]);
function dialogsNow() {
  const marked = inAnyRoot(DIALOGS).filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const open = !marked.length && backdrop() ? dialogs() : marked;
  return open.map((dialog) => attribute(dialog, "aria-label") || firstLine((dialog.innerText ?? "").trim()));
}
function scene(taken) {
  if (lastScene && taken === lastScene.name) {
    untoldBeginning = null;
    toldStorages = lastScene.storages;
  }
  const now3 = storages();
  lastScene = { name: `${DOCUMENT_ID}:${sceneCount}`, storages: stringify(now3) };
  sceneCount++;
  return {
    name: lastScene.name,
    beginning: untoldBeginning,
    storages: lastScene.storages === toldStorages ? null : now3,
    cookie: cookieNow(),
    uses_database: usesDatabase,
    dialogs: dialogsNow(),
    fields: fieldsNow(),
    pushed: pushedTexts()
  };
}

// observe/traffic/requests.js
var backgroundRequests = [];
var timedRequests = [];
var earlierRequests = [];
var causedRequests = [];
var takeRequests = () => ({
  background: backgroundRequests.splice(0),
  caused: causedRequests.splice(0),
  timed: timedRequests.splice(0),
  earlier: earlierRequests.splice(0)
});
function noteRequest(method, url, by) {
  const isEarlier = by.action && !isCaused(by);
  const lists = [
    !by.action && backgroundRequests,
    by.action && causedRequests,
    by.action && by.timed && timedRequests,
    isEarlier && earlierRequests
  ];
  for (const list of lists) {
    if (!list || list.length >= MOST_REQUESTS || !URL.canParse(url, document.baseURI)) continue;
    list.push([String(method).toUpperCase(), new URL(url, document.baseURI).href.split("#")[0]]);
  }
}
function withCause(promise, from) {
  const isFollowed = from.action && from.depth < DEEPEST_ANSWER;
  const by = isFollowed ? { action: from.action, depth: from.depth + HOP.answer, timed: from.timed } : BACKGROUND;
  return promise.then(
    (value) => {
      if (value instanceof Response) attachCause(value, by);
      enter(by);
      return value;
    },
    (error) => {
      enter(by);
      return Promise2.reject(error);
    }
  );
}
var { arrayBuffer, clone } = Response.prototype;
function drained(response) {
  const { headers } = response;
  const hasEnd = headers.has("content-length") || /json|html/.test(headers.get("content-type") ?? "");
  if (hasEnd) arrayBuffer.call(clone.call(response)).catch(() => {
  });
  return response;
}
function aroundFetch(call2, [resource, options]) {
  const isLeaving = /^(pagehide|unload|beforeunload|visibilitychange)$/.test(eventInHand());
  if (isMuted() && isLeaving) return new Promise2(() => {
  });
  const by = cause();
  const request = (
    /** @type {Partial<Request> | undefined} */
    resource
  );
  const method = options?.method ?? request?.method ?? "GET";
  noteRequest(method, request?.url ?? String(resource), by);
  return withCause(/^(get|head)$/i.test(method) ? call2() : call2().then(drained), by);
}
function aroundBodyRead(call2, args, response) {
  const by = causeOf(response);
  if (by.action) by.action.reading++;
  const read2 = call2().finally(() => {
    if (!by.action) return;
    by.action.reading--;
    by.action.activity++;
  });
  return withCause(read2, by);
}
function watchRequests() {
  wrap(window, "fetch", aroundFetch);
  for (
    const name of
    /** @type {const} */
    ["json", "text", "blob", "arrayBuffer"]
  ) {
    wrap(Response.prototype, name, aroundBodyRead);
  }
  wrap(XMLHttpRequest.prototype, "open", (call2, [method, url], request) => {
    attachCause(request, cause());
    noteRequest(method, String(url), cause());
    return call2();
  });
}

// observe/timers.js
var dueTimes = new Map();
var pending = new Map();
function hurryTimers(leap) {
  for (const [id, timer] of [...pending].sort(([, a], [, b]) => a.due - b.due)) {
    timer.due -= leap;
    const left2 = timer.due - performance.now();
    if (timer.repeats && left2 > 0) continue;
    if (!timer.repeats) native.clearTimeout(id);
    if (dueTimes.has(id)) dueTimes.set(id, timer.due);
    native.clearTimeout(timer.standIn);
    const by = left2 > 0 ? null : { action, depth: HOP.timer };
    timer.standIn = native.setTimeout(() => timer.fire(by), Math.max(left2, 0));
  }
}
function secondsToNextTimer() {
  if (!dueTimes.size) return null;
  const earliest = [...dueTimes.values()].reduce((a, b) => Math.min(a, b));
  return (earliest - performance.now()) / 1e3;
}
function causeOfTimeout(callback, delay) {
  const from = cause();
  const waits = delay > YIELD_MS;
  const depth = from.depth + (waits ? HOP.timer : HOP.yield);
  const isClock = waits && from.callback === callback && from.delay === delay;
  if (!isCaused(from) || depth > DEEPEST_TIMER || isClock || isPointerPassing()) return BACKGROUND;
  return { action, depth, callback, delay, timed: from.timed || waits };
}
var isWorthWaitingFor = (delay) => delay < SHORT_TIMER_MS || delay === SHORT_TIMER_MS && !action.loading;
function traceTimeouts(timers) {
  wrap(timers, "setTimeout", (call2, args) => {
    const [callback, delay] = [args[0], Number(args[1]) || 0];
    if (typeof callback !== "function") return call2();
    const by = causeOfTimeout(callback, delay);
    if (action.readsTooltips && isPointerPassing() && delay <= SLOWEST_TOOLTIP_MS) args[1] = 0;
    const fire = (instead) => {
      if (by.action?.timers.delete(id)) by.action.activity++;
      dueTimes.delete(id);
      pending.delete(id);
      enter(instead ?? by);
      callback.apply(window, args.slice(2));
    };
    args[0] = () => fire(null);
    const id = call2();
    pending.set(id, { due: performance.now() + delay, fire, repeats: false });
    if (by.action) {
      dueTimes.set(id, performance.now() + delay);
      by.action.timers.set(id, isWorthWaitingFor(delay));
    }
    return id;
  });
}
function traceIntervals(timers) {
  wrap(timers, "setInterval", (call2, args) => {
    const callback = args[0];
    if (typeof callback !== "function") return call2();
    let by = isCaused() && !action.loading ? { action, depth: HOP.timer, timed: true } : BACKGROUND;
    const period = Number(args[1]) || 0;
    const timer = {
      due: performance.now() + period,
      repeats: true,
      fire(instead) {
        timer.due = performance.now() + period;
        by.action?.timers.delete(id);
        enter(instead ?? by);
        by = BACKGROUND;
        callback.apply(window, args.slice(2));
      }
    };
    args[0] = () => timer.fire(null);
    const id = call2();
    pending.set(id, timer);
    by.action?.timers.set(id, false);
    return id;
  });
}
function traceFrames() {
  wrap(window, "requestAnimationFrame", (call2, args) => {
    const callback = args[0];
    if (typeof callback !== "function") return call2();
    const from = cause();
    const isFollowed = isCaused(from) && from.depth <= DEEPEST_TIMER;
    const by = isFollowed ? { action, depth: from.depth + HOP.frame, timed: from.timed } : BACKGROUND;
    if (by.action) by.action.awaitsFrame = true;
    args[0] = (time) => {
      if (by.action) by.action.awaitsFrame = false;
      enter(by);
      return callback(time);
    };
    return call2();
  });
}
function forgetTimer(call2, [id = 0]) {
  action.timers.delete(id);
  dueTimes.delete(id);
  native.clearTimeout(pending.get(Number(id))?.standIn);
  pending.delete(Number(id));
  call2();
}
function watchTimers() {
  traceTimeouts(window);
  traceIntervals(window);
  traceFrames();
  wrap(window, "clearTimeout", forgetTimer);
  wrap(window, "clearInterval", forgetTimer);
}

// act/pulse.js
var awaitsEcho = (watched) => watched.frames.length > 0 && performance.now() - watched.busyAt < SOCKET_QUIET_MS || performance.now() - watched.handedOverAt < WORKER_QUIET_MS;
var isReacting = (watched, activity) => watched.activity !== activity || [...watched.timers.values()].includes(true) || awaitsEcho(watched) || document.readyState !== "complete";
function takeNews(watched) {
  const news = {
    leaving: watched.leaving,
    frames: watched.frames.slice(watched.framesTold),
    left: [...watched.left],
    errors: watched.errors.splice(0),
    sockets: takeSockets(),
    copied: takeCopied(),
    ...takeRequests()
  };
  watched.leaving = false;
  watched.framesTold = watched.frames.length;
  watched.activityTold = watched.activity;
  watched.left.clear();
  return news;
}
function takePulse(watched, activity) {
  if (watched.view && hasMovedSince(watched.view)) watched.changes.add("view");
  return {
    document: DOCUMENT_ID,
    reacting: isReacting(watched, activity),
    busy: !!document.querySelector("[aria-busy=true]")?.checkVisibility(),
    timer_pending: watched.timers.size > 0 && !watched.loading,
    timer_due: secondsToNextTimer(),
    lost: watched.lost ?? [],
    reverted: watched.reverted,
    reading: watched.reading > 0,
    changes: watched.loading ? [] : [...watched.changes],
    reception: watched.press && !watched.changes.size ? receptionOf(watched.press) : null,
    notices: currentNotices(),
    blocked: watched.blocked,
    ...takeNews(watched)
  };
}
function begin({ readying, pressing }) {
  letGo();
  awaitPress(pressing);
  flushMutations();
  const last2 = takePulse(action, action.activity);
  forgetSubmitted();
  startAction();
  takeBaseline();
  forgetNotices();
  const hasPassword = queryAll(document, "input[type=password]").some((field) => field.checkVisibility());
  return { ...last2, has_password: hasPassword, ready: readying && ready(readying) };
}
var nextTask = () => new Promise2((done) => native.setTimeout(done, 0));
var nextFrame = () => new Promise2((done) => {
  native.requestAnimationFrame(() => native.setTimeout(done, 0));
  native.setTimeout(done, LONGEST_FRAME_MS);
});
var isAboutToDraw = (watched) => watched.awaitsFrame || performance.now() - watched.postedAt < FRAME_MS;
async function poll({ whole_frame: wholeFrame, afterwards }) {
  if (window !== top) return { ...takePulse(action, action.activityTold), unpressed: owesPress };
  const missed = letGo();
  const [watched, activity] = [action, action.activity];
  if (afterwards) watched.settled = false;
  if (!wholeFrame) await nextTask();
  if (wholeFrame || isAboutToDraw(watched)) await nextFrame();
  const pulse = { ...takePulse(watched, activity), missed, unpressed: owesPress };
  const isAtRest = !(pulse.reacting || pulse.leaving || pulse.reading || missed);
  return afterwards && isAtRest ? { ...pulse, aftermath: fresh(() => aftermath(afterwards)) } : pulse;
}
function aftermath({ most, filled, scene_taken: sceneTaken }) {
  const control = filled && inspect(filled[0]);
  if (filled && control) rememberFilled(filled);
  return { control, ending: ending(most), scene: scene(sceneTaken) };
}

// find/layout/virtual.js
var FEWEST_ROWS = 4;
var DEEPEST_LIST = 4;
var LEAST_FILLED = 0.5;
var ROOM_FOR_ROW = 0.9;
var SIZES = ["height", "min-height", "padding-top", "padding-bottom"];
var isSizedByScript = (element2) => element2.hasAttribute("style") && SIZES.some((name) => (
  /** @type {HTMLElement} */
  element2.style.getPropertyValue(name).endsWith("px")
));
var isContent2 = (element2) => (hasOwnText(element2) || element2.matches("img, svg, canvas, iframe, input")) && isShown(element2);
var isSpacer = (element2) => [element2, element2.firstElementChild].some((each) => each && isSizedByScript(each)) && !subtree(element2).some(isContent2);
var spanOf = (boxes) => ({
  top: boxes.reduce((least, box) => Math.min(least, box.top), Infinity),
  bottom: boxes.reduce((most, box) => Math.max(most, box.bottom), -Infinity)
});
function longestRun(boxes, gap) {
  const runs = [];
  for (const { top: top2, bottom } of boxes.toSorted((a, b) => a.top - b.top)) {
    const run = runs.at(-1);
    if (run && top2 - run.bottom < gap) run.bottom = Math.max(run.bottom, bottom);
    else runs.push({ top: top2, bottom });
  }
  return runs.reduce((longest, run) => run.bottom - run.top > longest.bottom - longest.top ? run : longest);
}
var isPane = (element2) => !isPageRoot(element2) && styleOf(element2).overflowY !== "visible" && overflowsDown(element2);
var paneOf = (list) => closest(list, isPane) ?? document.scrollingElement;
function roomFor(list, pane) {
  const wrappers2 = upFrom(list, DEEPEST_LIST).filter((box) => box !== pane && contains(pane, box));
  const beside2 = isPageRoot(pane) ? [] : wrappers2.flatMap((box) => childrenOf(parentOf(box) ?? box));
  return [...wrappers2.filter(isSizedByScript), ...[...childrenOf(list), ...beside2].filter(isSpacer)];
}
function measure(list) {
  const pane = paneOf(list);
  const room = pane && overflowsDown(pane) ? roomFor(list, pane) : [];
  const rows = room.length ? childrenOf(list).filter((row) => isShown(row) && !isPlaceholderRow(row)) : [];
  if (!pane || !rows.length) return null;
  const view = isPageRoot(pane) ? { top: 0, bottom: windowed.innerHeight() } : spanOf([boxOf(pane)]);
  const least = ROOM_FOR_ROW * Math.min(...rows.map((row) => boxOf(row).height || Infinity));
  const drawn = longestRun(rows.map(boxOf), least);
  const whole = spanOf(room.map(boxOf));
  if (drawn.top - whole.top < least && whole.bottom - drawn.bottom < least)
    return { list, pane, view, drawn, above: false, below: false };
  const inList = new Set(subtree(list));
  const content = subtree(pane).filter(
    (each) => !inList.has(each) && isContent2(each) && sameColumn(boxOf(each), boxOf(list))
  );
  const barAround2 = (element2) => closest(element2, (box) => /sticky|fixed/.test(styleOf(box).position) && !contains(box, list));
  const others = content.filter((each) => !barAround2(each)).map(boxOf);
  const bars = content.flatMap((each) => barAround2(each) ?? []).map(boxOf);
  const kept2 = withoutBars(whole, bars, pane, view);
  const isBlank2 = (top2, bottom) => bottom - top2 >= least && !others.some((box) => box.top >= top2 && box.bottom <= bottom);
  return { list, pane, view, drawn, above: isBlank2(kept2.top, drawn.top), below: isBlank2(drawn.bottom, kept2.bottom) };
}
function withoutBars(room, bars, pane, view) {
  const middle = (view.top + view.bottom) / 2;
  const toEnd = pane.scrollHeight - pane.clientHeight - pane.scrollTop;
  return {
    top: Math.max(room.top, spanOf(bars.filter((bar) => bar.bottom < middle)).bottom - pane.scrollTop),
    bottom: Math.min(room.bottom, spanOf(bars.filter((bar) => bar.top > middle)).top + toEnd)
  };
}
function mayListRows(element2) {
  if (element2.childElementCount < FEWEST_ROWS) return false;
  const [first, second] = childrenOf(element2).slice(1);
  if (!second || first.localName !== second.localName) return false;
  return boxOf(first).top !== boxOf(second).top && !closest(element2, hasRole("editor", "dropdown"));
}
var isVirtual = ({ view, drawn, above, below }) => (above || below) && drawn.bottom - drawn.top >= LEAST_FILLED * (view.bottom - view.top);
var virtualLists = rememberedForPage(
  () => everything().filter(mayListRows).flatMap((list) => measure(list) ?? []).filter(isVirtual)
);
var virtualListsIn = (roots) => virtualLists().filter(({ list }) => isWithin(roots, list));

// find/layout/wide-grids.js
var WIDEST_BLANK = 24;
var lastRowIn = (element2) => subtree(element2).findLast((each) => hasRole("row")(each) && isShown(each));
var scrollsAcross = (box) => /auto|scroll/.test(styleOf(box).overflowX) && overflowsAcross(box);
var spanOf2 = (cell) => Number(cell.getAttribute("aria-colspan") ?? cell.colSpan ?? 1);
function paneOfUndrawnColumns(element2) {
  const columns = Number(closest(element2, hasRole("table"))?.getAttribute("aria-colcount"));
  const row = columns ? lastRowIn(element2) : null;
  const parts = row ? partsOfRow(row) : [];
  const drawn = parts.flatMap(declaredCellsOf).reduce((sum, cell) => sum + spanOf2(cell), 0);
  return drawn < columns ? parts.map((part) => closest(part, scrollsAcross)).find(Boolean) ?? null : null;
}
function isDrawnAcross(pane) {
  const row = lastRowIn(pane);
  const cells = (row ? partsOfRow(row) : []).flatMap(declaredCellsOf).map(boxOf);
  let filledTo = boxOf(pane).left;
  for (const cell of cells.sort((a, b) => a.left - b.left))
    if (cell.left - filledTo <= WIDEST_BLANK) filledTo = Math.max(filledTo, cell.right);
  return boxOf(pane).left + pane.clientWidth - filledTo <= WIDEST_BLANK;
}

// act/scroll.js
var STRIDE = 0.8;
var places = new Map();
function scrollBack(found) {
  for (const [pane, top2] of places) if (!contains(pane, found)) pane.scrollTo({ top: top2, behavior: "instant" });
  places.clear();
  return true;
}
var last = { text: "", strides: 1 };
function scrollOn(fromTop) {
  const panes = everything().filter(isPane2);
  if (document.scrollingElement) panes.push(document.scrollingElement);
  const text = fromTop ? "" : document.body?.textContent ?? "";
  last.strides = text && text === last.text ? 2 * last.strides : 1;
  last.text = text;
  let hasMoved = false;
  for (const pane of panes) {
    const before = pane.scrollTop;
    if (!places.has(pane)) places.set(pane, before);
    pane.scrollTo({ top: fromTop ? 0 : before + pane.clientHeight * STRIDE * last.strides, behavior: "instant" });
    hasMoved ||= pane.scrollTop !== before;
  }
  return hasMoved;
}
var isPane2 = (element2) => overflowsDown(element2) && scrolls(element2) && isShown(element2);
var largestPane = (elements2) => elements2.filter(isPane2).sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight)[0];
function mainPane() {
  const page = document.scrollingElement;
  const pane = largestPane(everything().filter((each) => !isPageRoot(each) && !isBehindModal(each)));
  if (pane && modalLayer()) return pane;
  return page && page.scrollHeight > page.clientHeight + 1 && !isPageLocked() ? page : pane ?? largestPane(everything());
}
var moved = null;
function scrollScreens([reference, screens]) {
  const element2 = elementAt(reference);
  const pane = (element2 && (largestPane(subtree(element2)) ?? closest(element2, isPane2))) ?? mainPane();
  moved = null;
  if (!pane) return screens < 0 || !hidesMoreBelow();
  const [top2, height] = [pane.scrollTop, pane.scrollHeight];
  pane.scrollBy({ top: pane.clientHeight * STRIDE * screens, behavior: "instant" });
  if (pane.scrollTop !== top2) moved = { pane, top: top2, height };
  return true;
}
var isScrollUndone = () => !!moved?.pane.isConnected && moved.pane.scrollTop === moved.top && moved.pane.scrollHeight === moved.height;
function partsOfRowIn(list) {
  const rows = childrenOf(list);
  return partsOfRow(rows[Math.floor(rows.length / 2)]);
}
function listsToScroll(within) {
  const byPane = new Map(virtualListsIn(scopeAt(within) ?? []).map((each) => [each.pane, each]));
  const followsAnother = ({ list, pane }) => {
    const leader = [...byPane.keys()].find((other) => partsOfRowIn(list).some((part) => paneOf(part) === other));
    return !!leader && leader !== pane;
  };
  return [...byPane.values()].filter((each) => !followsAnother(each)).map(({ list, pane }) => ({
    ref: refer(list),
    parts: partsOfRowIn(list).length,
    top: pane.scrollTop,
    height: pane.scrollHeight,
    view: pane.clientHeight
  }));
}
function scrollList([reference, top2]) {
  const list = elementAt(reference);
  const pane = list && paneOf(list);
  pane?.scrollTo({ top: top2, behavior: "instant" });
  return !!pane;
}
function drawnRows(list) {
  const measured = measure(list);
  if (!measured) return null;
  const { pane, view, drawn, above, below } = measured;
  const origin = view.top - pane.scrollTop;
  return {
    parts: partsOfRowIn(list).length,
    top: above ? drawn.top - origin : null,
    bottom: below ? drawn.bottom - origin : null
  };
}
function wideGrids(within) {
  const roots = scopeAt(within) ?? [];
  const tables = roots.flatMap(subtree).filter((each) => each.hasAttribute("aria-colcount"));
  const panes = new Set([...roots, ...tables].flatMap((each) => paneOfUndrawnColumns(each) ?? []));
  return [...panes].map((pane) => ({
    ref: refer(pane),
    left: pane.scrollLeft,
    end: (pane.scrollWidth - pane.clientWidth) * (styleOf(pane).direction === "rtl" ? -1 : 1),
    view: pane.clientWidth
  }));
}
function scrollAcross([reference, left2]) {
  const pane = elementAt(reference);
  pane?.scrollTo({ left: left2, behavior: "instant" });
  return !!pane;
}

// act/popups.js
var PLACES = [0.5, 0.7, 0.3, 0.1].flatMap((across) => [0.5, 0.9].map((down) => [across, down]));
var MOST_LINES2 = 500;
var mayRemove = (hit, target) => upFrom(hit).filter((each) => !contains(each, target)).some((each) => each.matches("button, svg") || isClassed(each, CLASS.remove) || /^[×✕]$/.test(textOf(each)));
function placeToPress(control) {
  const face = faceOf(control);
  const target = control.localName === "select" && face !== control ? face : asSeen(control);
  target.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { left: left2, top: top2, width, height } = target.getBoundingClientRect();
  for (const [across, down] of PLACES) {
    const [x, y] = [left2 + width * across, top2 + height * down];
    const hit = topmostAt([x, y]);
    if (!hit || !(contains(face, hit) || contains(target, hit))) continue;
    if (mayRemove(hit, target) && hasLetterOrDigit(textOf(face))) continue;
    const surface = closest(target, (each) => contains(each, hit) && each.getClientRects().length) ?? target;
    const box = surface.getBoundingClientRect();
    return { surface: refer(surface), point: [x - box.left - surface.clientLeft, y - box.top - surface.clientTop] };
  }
  return { surface: refer(target), point: null };
}
function opening(control) {
  const face = faceOf(control);
  const isIconButton = (each) => each !== control && isUsable(each) && isShown(each) && !textOf(each) && !isTypable(each);
  const button = subtree(face).findLast((each) => isIconButton(each) && !isClassed(each, CLASS.remove));
  return { ...placeToPress(control), is_open: beginOpening(control), button: button ? refer(button) : null };
}
function searchField(control, roots) {
  const takesText = (each) => isTypable(each) && !each.readOnly && !each.matches(":disabled");
  const focused = focusedElement();
  if (focused && takesText(focused) && isWithin([faceOf(control), ...roots], focused)) return focused;
  const fields = roots.flatMap(subtree).filter((each) => takesText(each) && isShown(each));
  return fields.length === 1 ? fields[0] : void 0;
}
var referIfAny = (element2) => element2 ? refer(element2) : null;
function isCutOff2(control) {
  const face = faceOf(control);
  const over = topmostAt(centreOf(boxOf(face)));
  return !!closest(face, "[inert]") || !(contains(face, over) || contains(asSeen(control), over));
}
function popup(control) {
  const roots = popupOf(control);
  const parts = roots.flatMap(subtree);
  const confirm = parts.find(
    (each) => each.matches("button, [role=button]") && !closest(each, OPTION) && isShown(each) && CONFIRM.test(nameOf(each))
  );
  const fields = parts.filter((each) => each.matches("input") && isShown(each) && /^\d\d?$/.test(each.value ?? ""));
  const period = parts.find((each) => !each.firstElementChild && /^[ap]m$/i.test(textOf(each)));
  return {
    ref: roots.length ? referToAll(roots) : null,
    is_open: isInTheWay(control),
    is_modal: isCutOff2(control),
    lines: roots.flatMap((root) => textOf(root).split("\n")).slice(0, MOST_LINES2),
    search: referIfAny(searchField(control, roots)),
    confirm: referIfAny(confirm),
    calendar: calendarIn(roots),
    clock: fields.map(refer),
    period: referIfAny(period),
    is_pm: !!period && /^p/i.test(textOf(period))
  };
}
function markOf(option) {
  const box = subtree(option).find((each) => hasRole("checkbox", "radio")(each) && isVisible(each));
  return checkedFlag(option) ?? (box ? checkedFlag(box) : null);
}
var optionAround = (words) => closest(words, OPTION) ?? controlAround(words) ?? words;
function optionState([controlReference, optionReference]) {
  const [control, found] = [elementAt(controlReference), elementAt(optionReference)];
  if (!control || !found) return null;
  const option = optionAround(found);
  const tick = markOf(option);
  const mark = tick ?? selectedFlag(option);
  const isHighlighted = !!option.id && attribute(focusedElement() ?? control, "aria-activedescendant") === option.id;
  const isMarked = !!mark?.value && [void 0, "aria", "change"].includes(mark.basis);
  const opensMenu = !isDropdown(control) && control.matches("[aria-haspopup=menu], [aria-haspopup=true]");
  return {
    enabled: !isBarred(found, upFrom(found).indexOf(option) + 2),
    is_marked: isMarked,
    is_chosen: isMarked && (!!tick || !!closest(option, "[aria-multiselectable=true]") && !isHighlighted),
    is_command: !tick && (opensMenu || hasRole("menu item", "button", "link")(option))
  };
}
var showsChoice = (control) => (control.localName === "select" || isDropdown(control)) && !holdsTyping(control);
function scrollPopup([reference, fromTop]) {
  const control = elementAt(reference);
  const roots = control ? popupOf(control) : [];
  const isPane3 = (each) => overflowsDown(each) && styleOf(each).overflowY !== "visible" && textOf(each).includes("\n");
  const pane = roots.flatMap(subtree).findLast(isPane3) ?? upFrom(roots[0] ?? null).find((each) => !contains(each, control) && isPane3(each));
  if (!pane) return false;
  const before = pane.scrollTop;
  pane.scrollTo({ top: fromTop ? 0 : before + pane.clientHeight * STRIDE, behavior: "instant" });
  return pane.scrollTop !== before;
}

// act/recording/hovers.js
var CONTROLS = "a, button, [role^=menuitem], [role=button], [role=option]";
var MOST_WATCHED = 1500;
var DEEPEST_IN_HOLDER = 3;
var hidden = new Set();
var revealers = new WeakMap();
var resting = null;
var isDrawn = (element2) => element2.checkVisibility({ visibilityProperty: true });
function belongTogether(hovered, control) {
  const holder = closest(control, (each) => contains(each, hovered));
  return !!holder && holder !== control && !isPageRoot(holder) && upFrom(hovered).indexOf(holder) <= DEEPEST_IN_HOLDER;
}
function look(hovered) {
  const controls2 = queryAll(document, CONTROLS).slice(0, MOST_WATCHED);
  const now3 = new Set(controls2.filter((each) => !isDrawn(each)));
  for (const control of controls2.filter((each) => hidden.has(each) && !now3.has(each))) {
    const revealer = [resting, hovered].find((each) => each && belongTogether(each, control));
    if (revealer) revealers.set(control, revealer);
  }
  for (const control of now3) revealers.delete(control);
  [hidden, resting] = [now3, hovered];
}
var revealerOf = (control) => revealers.get(control) ?? null;
function forgetHover() {
  [hidden, resting] = [new Set(), null];
}
function watchHovers() {
  listen(["pointerover"], (event) => {
    const [target] = event.composedPath();
    if (event.isTrusted && isElement(target)) fresh(() => look(target));
  });
}

// find/tooltips.js
var MOST_ICONS = 30;
var tooltips = new WeakMap();
var shownBefore2 = new WeakSet();
var tooltipOf = (icon) => tooltips.get(icon) ?? "";
var isNamelessIcon = (element2) => isUsable(element2) && !holdsValue(element2) && !closest(parentOf(element2), hasControlRole) && isShown(element2) && !hasLetterOrDigit(textOf(element2) + nameOf(element2) + tooltipOf(element2)) && !isBehindModal(element2) && !!clearPoint(element2);
var tipsSaying = (name) => textHits(needleFor(name), scopeAt(null) ?? []).filter((hit) => !closest(hit, hasControlRole));
function namelessIcons([name, within]) {
  const words = name.split(/\s+/).map(squash).filter(Boolean);
  const drawings = Object.keys(ICON_MEANINGS).filter(
    (icon) => ICON_MEANINGS[icon].some((each) => words.includes(each))
  );
  const likeness = (icon) => {
    const markup = squash(
      subtree(icon).map((part) => `${part.id} ${attribute(part, "class")}`).join()
    );
    return [...words, ...drawings].filter((word) => markup.includes(word)).length;
  };
  shownBefore2 = new WeakSet(tipsSaying(name));
  const icons = (scopeAt(within) ?? []).flatMap(subtree).filter(isNamelessIcon);
  return icons.sort((a, b) => likeness(b) - likeness(a)).slice(0, MOST_ICONS).map(refer);
}
function readTooltip([name, reference]) {
  const icon = elementAt(reference);
  const tip = tipsSaying(name).find((hit) => !shownBefore2.has(hit));
  if (icon && tip) tooltips.set(icon, firstLine(textWithout(tip, isIcon) || textOf(tip)));
  return !!icon && !!tip;
}

// find/aliases.js
var MOST_ICON_PARTS = 8;
var KINDS_OF_INPUT = {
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
  color: ["color", "colour"]
};
var hasWord = (text) => /[\p{L}\p{N}]{2}/u.test(text);
var showsCloseSign = (element2) => CLOSE_SIGN.test(textOf(element2));
function iconWords(part) {
  const sprite = attribute(part, "href").replace(/^[^#]*#?/, "");
  const said = `${attribute(part, "class")} ${attribute(part, "data-icon")} ${attribute(part, "data-testid")} ${sprite}`;
  return said.split(/\s+/).map((word) => word.replace(ICON_AFFIXES, ""));
}
function meaningsOf(icon) {
  const drawing = icon.toLowerCase().replace(ICON_VARIANT, "");
  return Object.hasOwn(ICON_MEANINGS, drawing) ? ICON_MEANINGS[drawing] : [];
}
function hintsOf(element2) {
  const hints = ["name", "id", "data-testid", "data-action"].map((name) => attribute(element2, name));
  if (!hasWord(textWithout(element2, isIcon)) && !holdsValue(element2)) {
    if (showsCloseSign(element2)) hints.push("close");
    hints.push(...subtree(element2).slice(0, MOST_ICON_PARTS).flatMap(iconWords));
    hints.unshift(...hints.flatMap(meaningsOf).reverse());
    if (textOf(element2) === "\u2630" || hints.some((hint) => MENU_ICON.test(hint))) hints.push("menu");
  }
  if (isTag(element2, "input") && isTypable(element2)) hints.push(...KINDS_OF_INPUT[element2.type] ?? []);
  return hints.map((hint) => hint.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[-_]+/g, " "));
}
function rowTitles(control) {
  const row = closest(control, hasRole("row"));
  if (!row) return [];
  const inside = partsOfRow(row).flatMap(subtree);
  const first = inside.find((each) => roleOf(each) === "cell" && hasWord(textOf(each)));
  const isAlone = !inside.some((each) => each !== control && roleOf(each) === roleOf(control) && isVisible(each));
  return first && isAlone && !subtree(first).some((each) => holdsValue(each) && !hasToggleRole(each)) ? [firstLine(textOf(first))] : [];
}
function continuedLabels(toggle2) {
  return labelsOf(toggle2).flatMap((label) => {
    const next = label.nextSibling;
    const runsOn = next && isText(next) && textOf(label) && sameLine(boxOf(label), boxOf(next));
    return runsOn && next.data.trim() ? tidyLines(`${textOf(label)} ${next.data.replace(/\s+/g, " ")}`) : [];
  });
}
function addToggleNames(names, toggle2) {
  addNames(names, "nearby", continuedLabels(toggle2));
  const cell = toggle2.closest("td");
  if (cell && subtree(cell).filter(holdsValue).length === 1) addNames(names, "row", columnHeaders(toggle2));
}
var namesOf = remembered((element2) => {
  const names = [...givenNames(element2)];
  const isLabelled = names.some(([source]) => source === "text" || source === "label" || source === "aria");
  if (!isLabelled && holdsValue(element2) && element2.type !== "password" && !hasToggleRole(element2)) {
    addNames(names, "shown", [isTypable(element2) ? valueOf(element2) ?? "" : textOf(element2)]);
  }
  if (holdsValue(element2) && !names.some(([source]) => source === "label")) addNames(names, "row", rowTitles(element2));
  if (hasToggleRole(element2)) addToggleNames(names, element2);
  if (element2.type === "file" && isShown(element2)) addNames(names, "shown", [fileButtonCaption(element2)]);
  addNames(names, "title", [tooltipOf(element2)]);
  if (!isLabelled || !hasWord(names[0][1])) addNames(names, "hint", hintsOf(element2));
  return names;
});

// find/layout/distance.js
var MOST_OVERLAP = 4;
var WIDEST_GAP3 = 60;
var BEFORE_PENALTY = 2e3;
var OTHER_LINE_PENALTY = 5e3;
var gapAcross = (a, b) => Math.max(0, b.left - a.right, a.left - b.right);
var gapDown = (a, b) => Math.max(0, b.top - a.bottom, a.top - b.bottom);
function climb(anchor, element2) {
  const path = [];
  let each = anchor;
  for (; each && !contains(each, element2); each = parentOf(each)) path.push(each);
  return path;
}
function distanceAbove(anchor, element2) {
  const [from, to] = [boxOf(anchor), boxOf(asSeen(element2))];
  const isAbove = to.bottom <= from.top + MOST_OVERLAP && sameColumn(boxOf(parentOf(anchor) ?? anchor), to);
  return isAbove ? [climb(anchor, element2).length, Math.round(gapDown(from, to))] : null;
}
function distanceUnder(anchor, element2) {
  const [from, to] = [boxOf(anchor), boxOf(asSeen(element2))];
  const title = titleAt(anchor);
  const isBelow = to.top >= from.bottom - MOST_OVERLAP;
  if (!isBelow && !(title && to.left >= from.right && hasControlRole(element2))) return null;
  if (isWithin(sectionUnder(anchor), element2)) {
    return isBelow || closest(anchor, "legend") ? [0, title ? 0 : Math.round(gapDown(from, to))] : null;
  }
  return title && isWithin(afterIntroduction(title), element2) ? [1, 0] : null;
}
function followsTrail(item, element2) {
  const [list, to] = [parentOf(item) ?? item, boxOf(asSeen(element2))];
  const isOneLine = childrenOf(list).every((each) => !isShown(each) || sameLine(boxOf(each), boxOf(item)));
  const isJustAfter = sameLine(boxOf(item), to) && gapAcross(boxOf(item), to) < WIDEST_GAP3;
  return roleOf(item) === "item" && isOneLine && isJustAfter && !contains(list, element2);
}
function distanceBeside(anchor, element2) {
  const [from, to] = [boxOf(anchor), boxOf(asSeen(element2))];
  const holder = holderOf(anchor, "item");
  const sharesHolder = contains(holder, element2);
  const isListed3 = holder && (isRepeated(holder) || HOLDER_ROLES.has(roleOf(holder)));
  if (isListed3 && !sharesHolder && !followsTrail(holder, element2)) return null;
  const path = climb(anchor, element2);
  if (sameLine(from, to)) {
    return [path.length, Math.round(gapAcross(from, to)) + (to.right <= from.left ? BEFORE_PENALTY : 0)];
  }
  const branch = path[path.length - 1];
  if (path.length > 1 && lookAlikes(branch).some((peer) => peer !== branch && contains(peer, element2))) return null;
  const isJustBelow = to.top >= from.top && gapDown(from, to) < WIDEST_GAP3;
  return sharesHolder || isJustBelow ? [path.length, OTHER_LINE_PENALTY + Math.round(gapDown(from, to))] : null;
}
function distanceFrom(anchor, element2, relation) {
  if (element2 === anchor) return null;
  if (relation === "above") return distanceAbove(anchor, element2);
  if (relation === "under") return distanceUnder(anchor, element2);
  return distanceBeside(anchor, element2);
}

// find/describe/surroundings.js
var MOST_HOLDERS = 2;
var MOST_ROW_TEXTS = 2;
var MOST_TITLES = 3;
var MOST_NEIGHBOURS = 3;
var DEEPEST_SEARCH = 8;
var MOST_TEXTS = 60;
var FIGURE_PENALTY = 1.5;
var TITLED_ROLES = roleSet("section", "form", "table", "list", "menu", "sidebar", "frame");
var EDGE_ROLES = roleSet("header", "footer", "sidebar", "menu");
var LANDMARK_ROLES = roleSet("header", "footer", "sidebar", "menu", "form", "table", "list", "frame");
var textsIn = remembered(
  (box) => subtree(box).filter((each) => hasOwnText(each) && isShown(each) && hasLetterOrDigit(textOf(each)))
);
var lineCounts = rememberedForPage(() => Map.groupBy(textsIn(document.documentElement), lineAround2));
var lineAround2 = (text) => firstLine(lineOf(text));
var isApart = (element2, text) => !contains(element2, text) && !contains(text, element2) && !closest(text, holdsValue);
function textsNear(element2) {
  const around = upFrom(element2, DEEPEST_SEARCH).map(parentOf);
  const box = around.findLast((each) => each && textsIn(each).length <= MOST_TEXTS);
  const row = closest(element2, hasRole("row"));
  const boxes = [...box ? [box] : [], ...row ? partsOfRow(row) : []];
  return [...new Set(boxes.flatMap(textsIn))].filter(
    (text) => isApart(element2, text) && textOf(text) !== textOf(element2)
  );
}
function vagueness(text) {
  const line = lineAround2(text);
  const count = lineCounts().get(line)?.length ?? 1;
  return count + (/\p{L}{2}/u.test(line) ? 0 : FIGURE_PENALTY);
}
var isTitledSection = (box) => roleOf(box) === "section" && !!firstHeading(box);
var holderOfText = remembered((text) => holderOf(text, "row"));
function holdersOf(element2, near) {
  const byHolder = Map.groupBy(near, (text) => {
    const holder = holderOfText(text);
    return holder && partsOfRow(holder).find((part) => contains(part, element2));
  });
  const holders = upFrom(element2).filter((each) => byHolder.has(each) && !isTitledSection(each));
  return holders.slice(0, MOST_HOLDERS).flatMap((holder) => {
    const own = roleOf(holder);
    const role = own === "item" || own === "card" ? own : "row";
    const texts = (byHolder.get(holder) ?? []).sort((a, b) => vagueness(a) - vagueness(b));
    return [...new Set(texts.map(lineAround2))].slice(0, MOST_ROW_TEXTS).map((text) => placeOf2(role, text));
  });
}
var placeOf2 = (role, text) => [role, text];
var wordsOfTitle = (title) => firstLine(textWithout(title, (child) => isIcon(child) || hasControlRole(child)) || textOf(title));
var sections = rememberedForPage(() => {
  const titles = textsIn(document.documentElement).flatMap((text) => {
    const title = closest(text, (each) => isHeading(each) || each.matches("legend, caption, summary")) ?? text;
    return headingLevel(title) && !closest(title, "td, th") ? [title] : [];
  });
  return [...new Set(titles)].map((title) => ({ title, extent: sectionUnder(title) }));
});
function titledRegionsOf(element2) {
  const over = sections().filter(({ title, extent }) => isWithin(extent, element2) && !contains(element2, title));
  const places2 = upFrom(element2).flatMap((box) => {
    const role = roleOf(box);
    const label = TITLED_ROLES.has(role) ? referredText(box)[0] || attribute(box, "aria-label") : "";
    const title = role === "frame" ? attribute(box, "title") || attribute(box, "name") : "";
    const headed = over.filter(({ extent }) => extent.includes(box)).map((each) => wordsOfTitle(each.title));
    const declared = role && (label || title) ? [placeOf2(role, label || title)] : [];
    return [...declared, ...headed.reverse().map((text) => placeOf2("section", text))];
  });
  return places2.slice(0, MOST_TITLES);
}
function dialogOf(element2) {
  const dialog = dialogAround(element2);
  if (!dialog) return [];
  const heading = firstHeading(dialog);
  const title = referredText(dialog)[0] || attribute(dialog, "aria-label") || heading && wordsOfTitle(heading);
  return [placeOf2("dialog", ""), ...title ? [placeOf2("dialog", title)] : []];
}
function landmarksOf(element2) {
  const roles = new Set(upFrom(element2).map(roleOf));
  return [...roles].flatMap((role) => role && LANDMARK_ROLES.has(role) ? [placeOf2(role, "")] : []);
}
function regionOf(element2) {
  const edge = landmarksOf(element2).findLast(([role]) => EDGE_ROLES.has(role));
  const own = sections().find(({ title }) => contains(title, element2));
  const titled = own ? placeOf2("section", wordsOfTitle(own.title)) : titledRegionsOf(element2)[0];
  return dialogOf(element2).at(-1) ?? edge ?? titled ?? placeOf2("page", "");
}
function neighboursOf(element2, near) {
  const measured = near.flatMap((text) => {
    const distance = distanceFrom(text, element2, "next to");
    return distance ? [{ words: firstLine(textOf(text)), distance }] : [];
  });
  measured.sort((a, b) => a.distance[0] - b.distance[0] || a.distance[1] - b.distance[1]);
  return [...new Set(measured.map(({ words }) => words))].slice(0, MOST_NEIGHBOURS);
}
function columnOf(element2) {
  const [cell, table] = [closest(element2, hasRole("cell")), closest(element2, hasRole("table"))];
  if (!cell || !table || isHeaderCell(cell)) return "";
  const header = headersIn(table).find((each) => sameColumn(boxOf(each), boxOf(cell)) && textOf(each));
  return header ? firstLine(textWithout(header, isIcon)) : "";
}
var headersIn = remembered((table) => subtree(table).filter(isHeaderCell));
function lastingNames(element2) {
  if (!hasControlRole(element2) && element2.localName !== "iframe") {
    const lines = textOf(element2).split("\n");
    return [...namesOf(element2), ...lines.map((line) => (
      /** @type {Name} */
      ["line", line]
    ))];
  }
  const value = holdsValue(element2) && !hasToggleRole(element2) ? valueOf(element2) : null;
  return namesOf(element2).filter(([source, text]) => source !== "shown" && !(value && text.endsWith(` ${value}`)));
}
function surroundingsOf(reference) {
  const element2 = elementAt(reference);
  if (!element2) return null;
  const near = textsNear(asSeen(element2));
  const option = optionsOf(element2).find((each) => each.label.trim() && !each.matches(":disabled, :checked"));
  return {
    role: roleOf(element2) ?? messageRole(element2) ?? "text",
    names: lastingNames(element2),
    holders: holdersOf(element2, near),
    regions: [...dialogOf(element2), ...titledRegionsOf(element2), ...landmarksOf(element2)],
    neighbours: neighboursOf(element2, near),
    column: columnOf(element2),
    is_control: isUsable(element2) || element2.localName === "option",
    typable: isTypable(element2) && !element2.readOnly,
    upload: element2.type === "file",
    checked: checkedOf(element2),
    option: option?.label ?? null
  };
}
var surroundings = (references2) => references2.map(surroundingsOf);
var isPartOfField = (element2) => isLaterCodeBox(element2) || upFrom(element2, DEEPEST_SEARCH).some((each) => segmentsOf(each).includes(element2));
var isOneControl = (element2) => hasControlRole(element2) || controlAround(element2) === element2 && !subtree(element2).some(hasControlRole);
function usableControls() {
  const usable = everything().filter(
    (each) => isUsable(each) && isVisible(each) && isEnabled(each) && isOneControl(each) && !isPartOfField(each)
  );
  const doubles = new Set(usable.filter((each) => asSeen(each) !== each).map(asSeen));
  return usable.filter((each) => !doubles.has(each) && !isBehindModal(asSeen(each)));
}
var controls = () => usableControls().map(refer);
function pointedAt(nothing, element2) {
  if (!element2) throw new Error("pointedAt must be called on an element.");
  const whole = upFrom(element2, DEEPEST_SEARCH).find((each) => segmentsOf(each).includes(element2));
  const labelled = closest(element2, "label")?.control;
  const control = closest(element2, hasControlRole) ?? (labelled && isVisible(labelled) ? labelled : null);
  return refer(whole ?? control ?? (element2.localName === "iframe" ? element2 : controlAround(element2) ?? element2));
}

// act/recording/touched.js
var SETTINGS = /^(range|color|date|time|datetime-local|month|week)$/;
var LARGEST_THING = 200;
var MOST_WRAPPERS = 3;
var MOST_SELECTOR_STEPS = 12;
var passwords = new WeakSet();
function notePassword(element2) {
  if (element2.matches("[type=password], [autocomplete$=-password]")) passwords.add(element2);
  return passwords.has(element2);
}
function meantBy(hit) {
  const meant = elementAt(pointedAt(null, hit)) ?? hit;
  if (meant.matches("a[href], select, textarea") || closest(hit, OPTION)) return meant;
  const natives = queryAll(document, "select, input:is([type=checkbox], [type=radio], [role=combobox])");
  const isBehindHit = (each) => isDropdown(each) ? contains(faceOf(each), hit) : asSeen(each) !== each && contains(asSeen(each), hit);
  return (isDropdown(meant) || !roleOf(meant) ? natives.find(isBehindHit) : null) ?? meant;
}
function kindOf2(element2, hit) {
  if (element2.type === "file") return "upload";
  if (element2.localName === "select") return asSeen(element2) === element2 ? "list" : "dropdown";
  if (hasToggleRole(element2)) return "toggle";
  if (SETTINGS.test(element2.type ?? "") || roleOf(element2) === "slider" || segmentsOf(element2).length) return "setting";
  if (isDropdown(element2)) return "dropdown";
  if (isTypable(element2)) return "field";
  if (isUsable(element2)) return "control";
  const { width, height } = boxOf(hit);
  return hasOwnText(hit) || !isPageRoot(hit) && Math.max(width, height) < LARGEST_THING ? "text" : "blank";
}
function selectorOf(element2) {
  const steps = [];
  for (const each of upFrom(element2, MOST_SELECTOR_STEPS)) {
    const twins = [...each.parentElement?.children ?? []].filter((other) => other.localName === each.localName);
    const place = twins.length > 1 ? `:nth-of-type(${twins.indexOf(each) + 1})` : "";
    steps.unshift(/^[a-z][a-z_-]*$/i.test(each.id) ? `#${each.id}` : CSS.escape(each.localName) + place);
    const found = queryAll(document, steps.join(">"));
    if (found.length === 1 && found[0] === element2) return steps.join(">");
  }
  return null;
}
var wrappersOf = (element2) => upFrom(element2, MOST_WRAPPERS + 1).slice(1).filter((each) => !isUsable(element2) && textOf(element2) && textOf(each) === textOf(element2));
function holdingsOf(element2) {
  const { choices = [], value, text } = stateOf(element2);
  return choices.length ? choices : [value ?? text ?? ""];
}
function touchedOf(element2, hit, inHand = null) {
  const isLayer2 = (each) => floats(each) && !isNative(each) && !contains(each, inHand);
  const layer = closest(hit, isLayer2) ?? closest(hit, OPTION);
  const revealer = revealerOf(element2);
  return {
    ref: refer(element2),
    wrappers: wrappersOf(element2).map(refer),
    kind: kindOf2(element2, hit),
    role: roleOf(element2) ?? "text",
    words: firstLine(textOf(closest(hit, OPTION) ?? hit)),
    holds: holdingsOf(element2),
    checked: stateOf(element2).checked ?? null,
    is_password: notePassword(element2),
    is_shown: isVisible(element2),
    is_draft: holdsTyping(element2),
    layer: layer && refer(layer),
    passwords: queryAll(document, "input[type=password]").filter(isVisible).length,
    selector: selectorOf(element2),
    hovered: revealer && refer(revealer)
  };
}
var touchedAt = (hit, inHand) => touchedOf(meantBy(hit), hit, inHand);
function touched({ point, ref, in_hand: inHand }) {
  const named2 = elementAt(ref);
  if (ref) return named2 && touchedOf(named2, named2);
  const hit = point ? topmostAt(point) : focusedElement();
  return hit && touchedAt(hit, elementAt(inHand));
}

// act/recording/gate.js
var MODIFIERS = ["Control", "Alt", "Meta", "Shift"];
var EDITING_KEY = /^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u;
var EDITING_SHORTCUT = /^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i;
var NEVER_HELD = /^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/;
var BROWSERS_SHORTCUT = /^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i;
var EDIT_MS = 40;
var tell = () => {
};
var owed = 0;
var expected = null;
var isStopped = false;
var isPressHeld = false;
var editing = null;
var givenFiles = null;
var note = (kind, touched3) => tell(stringify({ note: { kind, touched: touched3 } }));
function stop(event) {
  event.stopImmediatePropagation();
  if (!event.type.startsWith("pointer")) event.preventDefault();
}
var inputOf = (kind, event = {}) => ({
  kind,
  point: [event.clientX ?? 0, event.clientY ?? 0],
  anchor: null,
  button: event.button ?? 0,
  count: event.detail || 1,
  key: event.key ?? "",
  modifiers: MODIFIERS.filter((each) => event.getModifierState?.(each))
});
function hold(input) {
  if (!owed) tellEdit();
  owed += 1;
  tell(stringify({ held: input }));
}
function passes(input) {
  const isExpected = expected?.kind === input.kind && expected.key === input.key;
  if (!isExpected) return false;
  expected = null;
  if (!EDITING_KEY.test(input.key)) editing = null;
  forgetHover();
  return true;
}
function isOnScrollbar(event) {
  const [target] = event.composedPath();
  if (!isElement(target) || !target.clientWidth) return false;
  if (target === document.documentElement)
    return event.clientX >= target.clientWidth || event.clientY >= target.clientHeight;
  const hasBar = target.scrollHeight > target.clientHeight || target.scrollWidth > target.clientWidth;
  return hasBar && (event.offsetX > target.clientWidth || event.offsetY > target.clientHeight);
}
function onPointer(event) {
  if (!event.isTrusted) return;
  const isDown = event.type === "pointerdown";
  const isMouse = event.pointerType === "mouse" && event.button <= 2;
  const [target] = event.composedPath();
  if (passes(inputOf(isDown ? "down" : "up", event))) {
    isStopped = false;
    return;
  }
  if (isDown) isPressHeld = isMouse && !isOnScrollbar(event) && !(isElement(target) && target.matches(":disabled"));
  isStopped = isPressHeld;
  if (isStopped) stop(event);
}
function onMouse(event) {
  if (!event.isTrusted || !isStopped || event.type === "click" && !event.detail) return;
  stop(event);
  if (event.type !== "mousedown" && event.type !== "mouseup") return;
  const hit = topmostAt([event.clientX, event.clientY]);
  const box = hit?.getBoundingClientRect();
  const anchor = hit && box ? (
    /** @type {Input["anchor"]} */
    [refer(hit), box.left, box.top]
  ) : null;
  hold({ ...inputOf(event.type === "mousedown" ? "down" : "up", event), anchor });
}
function pointOf({ point, anchor }) {
  const hit = anchor && elementAt(anchor[0]);
  if (!anchor || !hit?.checkVisibility()) return point;
  const place = () => {
    const { left: left2, top: top2 } = hit.getBoundingClientRect();
    return [point[0] + left2 - anchor[1], point[1] + top2 - anchor[2]];
  };
  const hasMoved = place().some((each, axis) => each !== point[axis]);
  if (hasMoved && !contains(hit, topmostAt(place()))) hit.scrollIntoView({ block: "center", behavior: "instant" });
  return place();
}
function isTyping({ key, modifiers }) {
  const focused = focusedElement();
  const field = closest(focused, isTypable);
  if (focused?.localName === "select") return true;
  if (!field) return false;
  if (modifiers.includes("Control") || modifiers.includes("Meta")) return EDITING_SHORTCUT.test(key);
  return EDITING_KEY.test(key) || field.localName !== "input" && /^(Enter|Arrow.*|Page.*)$/.test(key);
}
function onKey(event) {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (!event.isTrusted || event.isComposing || NEVER_HELD.test(event.key)) return;
  const [input, focused] = [inputOf("key", event), focusedElement()];
  const types = fresh(() => isTyping(input));
  if (!types && isShortcut && BROWSERS_SHORTCUT.test(event.key)) return;
  if (passes(input) || types && !owed) {
    if (types && focused && !focused.matches("input, select")) watchEdit(focused);
    return;
  }
  stop(event);
  hold(input);
}
function watchEdit(field) {
  if (editing?.field !== field) editing = { field, told: stringify(fresh(() => touchedAt(field)).holds) };
  native.setTimeout(tellEdit, EDIT_MS);
}
function tellEdit() {
  if (!editing?.field.isConnected) return;
  const { field, told } = editing;
  const touched3 = fresh(() => touchedAt(field));
  editing.told = stringify(touched3.holds);
  if (editing.told !== told) note("edit", touched3);
}
function onInput(event) {
  const [target] = event.composedPath();
  if (!event.isTrusted || !isElement(target)) return;
  if (isTag(target, "input") && target.type === "file") {
    event.stopImmediatePropagation();
    givenFiles = target;
    if (event.type === "change") hold(inputOf("files"));
  } else if (event.type === "input") {
    const isOwnControl = isNative(target) && fresh(() => roleOf(target));
    if (isOwnControl)
      note(
        "edit",
        fresh(() => touchedOf(target, target))
      );
    else watchEdit(target);
  }
}
function noteChooser(input) {
  if (input.type !== "file") return;
  note("chooser", null);
  if (!input.isConnected) for (const type of ["input", "change"]) input.addEventListener(type, onInput, true);
}
function record(binding) {
  tell = (report2) => Reflect.get(window, binding)(report2);
  listen(["pointerdown", "pointerup"], onPointer);
  listen(["mousedown", "mouseup", "click", "dblclick", "auxclick", "contextmenu"], onMouse);
  listen(["keydown"], onKey);
  listen(["input", "change"], onInput);
  listen(["focusin", "click", "drop"], (event) => {
    const [target] = event.composedPath();
    if (!isElement(target)) return;
    if (event.type === "focusin") notePassword(target);
    if (event.type === "click" && isTag(target, "input")) noteChooser(target);
    if (event.type === "drop")
      note(
        "drop",
        fresh(() => touchedAt(target))
      );
  });
  wrap(HTMLInputElement.prototype, "click", (call2, _, input) => {
    if (!input.isConnected) noteChooser(input);
    return call2();
  });
  watchHovers();
  return true;
}
function letPass(input) {
  expected = input;
  return true;
}
function settleInput() {
  tellEdit();
  expected = null;
  owed = Math.max(owed - 1, 0);
  return true;
}
var nameAndContent = (file) => new Promise2((done) => {
  const reader = new FileReader();
  reader.onloadend = () => done([file.name, String(reader.result).split("base64,")[1] ?? ""]);
  reader.readAsDataURL(file);
});
function heldFiles(mostBytes) {
  const files = [...givenFiles?.files ?? []];
  return Promise2.all(files.map((file) => nameAndContent(file.size > mostBytes ? new File([], file.name) : file)));
}
function releaseFiles() {
  for (const type of ["input", "change"]) givenFiles?.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

// find/describe/concealment.js
var isCovered = (element2) => [...childNodesOf(element2)].filter(isText).some((node) => rectanglesOf(node).some((line) => isPaintedOver(line, element2)));
function concealmentOfText(element2, needle) {
  if (!needle.isIn(textOf(element2))) return "hidden";
  const painted = paintedOf([element2]);
  if (painted === null || needle.isIn(painted)) return null;
  return isCovered(element2) ? "covered" : "cut_off";
}
function concealmentOfControl(element2) {
  if (!isVisible(element2)) return "hidden";
  return isClippedOut(asSeen(element2)) ? "cut_off" : null;
}
function standingsIn(element2, needle) {
  if (hasOwnText(element2) && needle.isIn(element2.textContent)) {
    return closest(element2, isUnrendered) ? [] : [[tidyLines(element2.textContent), concealmentOfText(element2, needle)]];
  }
  const attributes = ["aria-label", "placeholder", "title", "alt", ...isInputButton(element2) ? ["value"] : []];
  const names = attributes.map((name) => attribute(element2, name)).filter((name) => name && needle.isIn(name));
  return names.map((name) => [name, concealmentOfControl(element2)]);
}
function concealments({ words, within }) {
  const needle = needleFor(words);
  const inside = (scopeAt(within) ?? []).flatMap(subtree);
  return inside.flatMap((element2) => standingsIn(element2, needle)).slice(0, MOST_EXCERPTS);
}

// find/describe/contents.js
var LONGEST_ROW = 400;
var isRow3 = hasRole("row");
var isDataRow = remembered(
  (element2) => isRow3(element2) && textOf(element2).length <= LONGEST_ROW && !subtree(element2).slice(1).some(isRow3)
);
var isDisabledControl = (element2) => hasControlRole(element2) && element2.localName !== "option" && !isEnabled(element2) && isVisible(element2);
function roleOfLine(element2) {
  const message = closest(element2, messageRole);
  if (closest(element2, isHeading)) return "heading";
  return (message && messageRole(message)) ?? "text";
}
function contentOf2(element2, kind, role, text) {
  const row = closest(element2, isDataRow);
  return { ref: refer(element2), kind, role, text, region: regionOf(element2), row: row && refer(row) };
}
function controlContent(control, kind) {
  const { role, name, text } = stateOf(control);
  return contentOf2(control, kind, role, name || (holdsValue(control) ? "" : text ?? ""));
}
var isToldApart = (element2) => isButton(element2) || holdsValue(element2) || !!element2.control && isVisible(element2.control);
function rowContents(row) {
  const cells = textWithout(row, isToldApart);
  return hasLetterOrDigit(cells) && !isBehindModal(row) ? [contentOf2(row, "line", "row", cells)] : [];
}
var toldOf = remembered(() => (
  /** @type {Set<string>} */
  new Set()
));
function lineContents(element2) {
  const role = roleOfLine(element2);
  if (isBehindModal(element2) && role !== "alert" && role !== "status") return [];
  const block = closest(element2, (each) => !isInline(each)) ?? element2;
  const own = textWithout(block, (each) => !isInline(each) || isToldApart(each));
  const lines = own.split("\n").filter((each) => hasLetterOrDigit(each) && !toldOf(block).has(each));
  for (const line of lines) toldOf(block).add(line);
  return lines.map((line) => contentOf2(element2, "line", role, line));
}
function contents() {
  const controls2 = new Set(usableControls());
  const tellsItsWords = (each) => controls2.has(each) || hasControlRole(each) || isToldApart(each) || isDataRow(each);
  function contentsOf(element2) {
    if (controls2.has(element2)) return [controlContent(element2, "control")];
    if (isDisabledControl(element2) && !isBehindModal(asSeen(element2))) return [controlContent(element2, "disabled")];
    if (isDataRow(element2)) return isShown(element2) ? rowContents(element2) : [];
    return hasOwnText(element2) && isShown(element2) && !closest(element2, tellsItsWords) ? lineContents(element2) : [];
  }
  const found = [];
  for (const element2 of everything()) {
    if (found.length >= MOST_SNAPSHOT_LINES) break;
    found.push(...contentsOf(element2));
  }
  return found;
}

// find/describe/selectors.js
var LASTING_NAME = /^[a-z][a-z_-]*$/i;
function stepTo(element2) {
  if (LASTING_NAME.test(element2.id)) return `#${element2.id}`;
  const siblings = [...element2.parentNode?.children ?? []].filter((each) => each.localName === element2.localName);
  const kind = [...element2.classList].find((name) => LASTING_NAME.test(name));
  const step = kind ? `${element2.localName}.${kind}` : element2.localName;
  const isAlone = siblings.filter((each) => !kind || each.classList.contains(kind)).length === 1;
  return isAlone ? step : `${element2.localName}:nth-of-type(${siblings.indexOf(element2) + 1})`;
}
function selectorOf2(element2) {
  const root = (
    /** @type {Document | ShadowRoot} */
    element2.getRootNode()
  );
  let selector = stepTo(element2);
  const isEnough = (top2) => root.querySelectorAll(selector).length === 1 && !/^[\w-]+(:|$)/.test(stepTo(top2));
  for (let top2 = element2; !isEnough(top2) && top2.parentElement && !isPageRoot(top2); ) {
    top2 = top2.parentElement;
    selector = `${stepTo(top2)}>${selector}`;
  }
  return selector;
}

// find/layout/order.js
function isRearranged(box, children) {
  const { display, flexFlow } = styleOf(box);
  if (children.length < 2) return false;
  const drawn = children.filter((each) => each.firstChild || styleOf(each).position === "absolute");
  if (drawn.length > 1 && drawn.every((each) => styleOf(each).position === "absolute")) return true;
  const isReversed = display.includes("flex") && flexFlow.includes("reverse");
  const isMoved = ({ order, gridRowStart, cssFloat }) => /flex|grid/.test(display) ? order !== "0" || /^-?\d/.test(gridRowStart) : cssFloat === "right";
  return isReversed || children.map(styleOf).some(isMoved);
}
var placesIn = remembered((box) => {
  const children = [...childrenOf(box)];
  if (isRearranged(box, children)) {
    const across = styleOf(box).direction === "rtl" ? -1 : 1;
    children.sort((one, other) => {
      const [a, b] = [boxOf(one), boxOf(other)];
      return sameLine(a, b) ? across * (a.left - b.left) : a.top - b.top;
    });
  }
  return new Map(children.map((child, place) => [child, place]));
});
var pathTo = (element2) => upFrom(element2).reverse().map((each) => {
  const parent2 = parentOf(each);
  return (parent2 && placesIn(parent2).get(each)) ?? 0;
});
function compare(a, b) {
  const parting = a.findIndex((place, depth) => place !== b[depth]);
  return parting < 0 || parting >= b.length ? a.length - b.length : a[parting] - b[parting];
}
function inReadingOrder(things) {
  if (things.length < 2) return things;
  const placed = things.map((thing) => ({ thing, path: pathTo(thing.element) }));
  return placed.sort((a, b) => compare(a.path, b.path)).map(({ thing }) => thing);
}

// find/details.js
function attributeOf([reference, name]) {
  const element2 = elementAt(reference);
  return element2 && (element2.hasAttribute(name) ? [element2.getAttribute(name) ?? ""] : []);
}
function linkOf(element2) {
  const isLink = (each) => each.matches("a[href], area[href]");
  const inside = subtree(element2).filter((each) => isLink(each) && isVisible(each));
  const link = closest(element2, isLink) ?? (inside.length === 1 ? inside[0] : null);
  return link && [addressOf(link), link.baseURI];
}
var labelsOf2 = (options) => [...options].filter((each) => !each.matches(":disabled, [hidden]")).map((each) => each.label || each.value);
function offerOf(control) {
  if (isTag(control, "select")) return { options: labelsOf2(control.options), may_be_more: false };
  if (isTag(control, "input") && control.list) return { options: labelsOf2(control.list.options), may_be_more: false };
  const isOption = (each) => each.matches(OPTION) || hasRole("radio", "checkbox", "tab")(each);
  const popup2 = popupOf(control);
  const parts = (popup2.length ? popup2 : [control]).flatMap(subtree);
  const options = parts.filter((each) => each !== control && isOption(each) && isVisible(each));
  if (!options.length) return null;
  const mayBeMore = parts.some((each) => overflowsDown(each) && scrolls(each));
  return { options: options.filter(isEnabled).map(nameOf), may_be_more: mayBeMore };
}
function linesIn(element2) {
  const isShuffled = (each) => isRearranged(each, childrenOf(each));
  if (!textOf(element2)) return [];
  if (!subtree(element2).some(isShuffled)) return textOf(element2).split("\n");
  return inReadingOrder(childrenOf(element2).map((child) => ({ element: child }))).flatMap(
    (each) => linesIn(each.element)
  );
}
var linesInOrder = (reference) => rootsAt(reference)?.flatMap(linesIn) ?? null;
var isFooterRow = (row) => !!closest(row, "tfoot");

// find/looks.js
var DEEPEST_TAB = 3;
function standsAsTab(element2) {
  const strip = peersOf(element2).filter((each) => isShown(each) && sameLine(boxOf(each), boxOf(element2)));
  return strip.length > 1 && strip.filter(selectedOf).length === 1;
}
function passesForProse(element2) {
  const parent2 = parentOf(element2);
  if (!parent2 || !textOf(element2) || element2.firstElementChild) return false;
  const [own, around] = [styleOf(element2), styleOf(parent2)];
  const isSetOff = own.color !== around.color || own.textDecorationLine !== "none";
  return !isSetOff && !isFramed(element2) && !isClassed(element2, CLASS.button);
}
function isDrawnAs(element2, role) {
  if (role === "button") return isClassed(element2, CLASS.button) || isFramed(element2) && !standsAsTab(element2);
  if (role === "tab")
    return upFrom(element2, DEEPEST_TAB).some((each) => isClassed(each, CLASS.tab)) || standsAsTab(element2);
  return false;
}

// find/identity/row-data.js
var DEEPEST_IN_ROW = 8;
var LONGEST_ROW2 = 1e3;
var SHORTEST_DATA_LINE = 3;
var LONGEST_DATA_LINE = 199;
var WORDS2 = /[\p{L}\p{N}]+/gu;
var isItemOrCard = hasRole("item", "card");
function hasData(element2) {
  const helps = subtree(element2).flatMap((each) => each.form ? attribute(each, "aria-describedby").split(" ") : []);
  const isOfControl = (child) => isUsable(child) || child.matches("label") || !!child.id && helps.includes(child.id);
  return hasLetterOrDigit(textWithout(element2, isOfControl));
}
var isPartOfForm = (element2) => subtree(element2).some((inner) => isTypable(inner) || inner.localName === "form");
var looksLikeRow = (element2) => element2.classList.length > 0 && [element2.previousElementSibling, element2.nextElementSibling].some(
  (other) => other && shapeOf(other) === shapeOf(element2) && (isShown(other) || !isPartOfForm(other))
) && !isPartOfForm(element2);
var rowAround = remembered((element2) => {
  if (closest(element2, "nav, [role=navigation], [role=tablist]")) return null;
  for (const each of upFrom(parentOf(element2), DEEPEST_IN_ROW)) {
    if (each.localName === "main" || roleOf(each) === "dialog") break;
    if (roleOf(each) === "row") return each;
    if ((isItemOrCard(each) || looksLikeRow(each)) && each.textContent.length < LONGEST_ROW2 && hasData(each))
      return each;
  }
  return null;
});
var dataLinesOf = remembered(
  (row) => textWithout(row, (child) => child.matches("label") || hasControlRole(child) && roleOf(child) !== "link").split("\n").filter((line) => line.length >= SHORTEST_DATA_LINE && line.length <= LONGEST_DATA_LINE)
);
var escapeForRegExp = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
function withoutLines(text, lines) {
  const data = lines.filter((line) => line !== text).sort((a, b) => b.length - a.length);
  if (!data.length) return text;
  const anyOf = `(?<![\\p{L}\\p{N}])(${data.map(escapeForRegExp).join("|")})(?![\\p{L}\\p{N}])`;
  return text.replace(new RegExp(anyOf, "giu"), "*");
}
var wordsIn = (text) => text.toLowerCase().match(WORDS2) ?? [];
function marksWithoutData(marks, row, name) {
  const data = new Set(dataLinesOf(row).flatMap(wordsIn));
  for (const word of wordsIn(name)) data.delete(word);
  const blank = (word) => data.has(word.toLowerCase()) || /\d/.test(word) ? "*" : word;
  return Object.fromEntries(Object.entries(marks).map(([key, mark]) => [key, mark.replace(WORDS2, blank)]));
}

// find/history.js
var hasBeenActedOn = false;
var lastRowLines = [];
var lastCaption = null;
var isLikeLastPressed = (control) => lastCaption === null || textOf(control) === lastCaption;
function watchPresses() {
  listen(["pointerdown", "keydown"], (event) => {
    hasBeenActedOn ||= event.isTrusted;
  });
  listen(["pointerdown"], (event) => {
    const path = event.composedPath().filter(isElement);
    const control = path.find((each) => each.matches("a, button, input, [role=button]"));
    lastCaption = control ? fresh(() => textOf(control)) : null;
    const row = path.find((each) => each.matches("tr, li, article, [role=row], [role=listitem]"));
    if (row && !row.closest("[role=menu]")) lastRowLines = fresh(() => dataLinesOf(row));
  });
}

// find/identity/dialog-titles.js
var dialogTitle = remembered((dialog) => {
  const heading = firstHeading(dialog);
  const title = referredText(dialog)[0] || attribute(dialog, "aria-label") || (heading ? textOf(heading) : "");
  const line = firstLine(title).replace(/["“«][^"”»]*["”»]/g, "*");
  return lastRowLines.includes(line) ? "" : withoutLines(line, lastRowLines);
});
function dialogTitleAround(element2) {
  const dialog = dialogAround(element2);
  return dialog && dialogTitle(dialog);
}

// find/layout/nesting.js
function servesInnerItem(control, holder) {
  if (!holder.classList.length && !HOLDER_ROLES.has(roleOf(holder))) return false;
  const inner = closest(parentOf(control), (each) => shapeOf(each) === shapeOf(holder));
  if (!inner || inner === holder || !contains(holder, inner)) return false;
  const [title] = textWithout(inner, isButton).split("\n");
  return !nameOf(control).includes(title) && !textOf(inner).startsWith(nameOf(control));
}

// find/layout/values.js
var MOST_OVERLAP2 = 4;
var WIDEST_GAP4 = 120;
function valueBeside(anchor, needle, relation) {
  if (anchor.control) return { element: anchor.control };
  if (holdsValue(anchor)) return { element: anchor };
  if (relation !== "next to") return valueInColumn(anchor, relation === "above" ? -1 : 1);
  const rest = needle.is(textOf(anchor)) ? "" : textAfter(textWithout(anchor, isOldFigure), needle);
  if (rest) return { element: anchor, text: rest };
  return isInHeaderRow(anchor) ? valueInColumn(anchor, 1) : valueAmongSiblings(anchor);
}
function isInHeaderRow(element2) {
  const cell = closest(element2, hasRole("cell"));
  const row = parentOf(cell);
  return !!row && (!!closest(cell, "thead") || childrenOf(row).every(isHeaderCell));
}
function isCellOfActions(cell) {
  if (!isTag(cell, "td") || !cell.querySelector("button")) return false;
  const rows = [...cell.closest("table")?.rows ?? []];
  const isBare2 = (each) => !each || !(textWithout(each, isButton) || subtree(each).some(holdsValue));
  return rows.length > 1 && rows.every((row) => isBare2(row.cells[cell.cellIndex]));
}
function couldBeValue(node) {
  if (!isElement(node)) return hasLetterOrDigit(node.data);
  if (isOldFigure(node) || isCellOfActions(node)) return false;
  if (node.matches("dd, td, output") || subtree(node).some(holdsValue)) return true;
  return (!hasControlRole(node) || roleOf(node) === "link") && hasLetterOrDigit(textOf(node));
}
var isEmptyValue = (node) => isElement(node) && !textOf(node) && isInline(node) && !isIcon(node);
var isOneOfSeveralLines = (box) => !!box && childrenOf(box).length > 1 && isRepeated(box) && roleOf(box) !== "cell";
var kindOf3 = (element2) => `${element2.localName} ${element2.className}`;
function figureBeforeLabel(label) {
  const parent2 = parentOf(label);
  const all = parent2 && !hasOwnText(parent2) ? childrenOf(parent2).filter(isShown) : [];
  if (all.length % 2 || !all.length || kindOf3(all[0]) === kindOf3(label)) return null;
  const takesItsTurn = (each, at) => at % 2 ? kindOf3(each) === kindOf3(label) : kindOf3(each) === kindOf3(all[0]) && /\d/.test(textOf(each));
  return all.every(takesItsTurn) ? all[all.indexOf(label) - 1] : null;
}
function blankBetweenLabels(label, [first, second]) {
  if (!isElement(first) || !isElement(second) || couldBeValue(first) || isIcon(first)) return null;
  return kindOf3(second) === kindOf3(label) && kindOf3(first) !== kindOf3(label) && !first.firstElementChild ? first : null;
}
function valueAmongSiblings(anchor) {
  for (const box of upFrom(anchor)) {
    const figure = figureBeforeLabel(box);
    if (figure && !/\d/.test(textOf(box))) return { element: figure };
    const after = siblingsOf(box, 1);
    const next = blankBetweenLabels(box, after) ?? after.find(couldBeValue) ?? after.find(isEmptyValue);
    if (next) return wholeValue(next, after);
    const before = siblingsOf(box, -1).filter(couldBeValue);
    if (before.length) return before.length === 1 ? wholeValue(before[0], []) : null;
    if (HOLDER_ROLES.has(roleOf(box)) || isOneOfSeveralLines(parentOf(box))) return null;
  }
  return null;
}
function textAfter(text, needle) {
  const lines = text.split("\n");
  for (const [index, line] of lines.entries()) {
    if (!needle.isIn(line)) continue;
    const twoLines = lines.slice(index, index + 2).join("\n");
    const cut = [...twoLines.matchAll(/[\s:=]+/g)].find((each) => needle.isIn(twoLines.slice(0, each.index)));
    if (cut) return firstLine(twoLines.slice(cut.index).replace(/^[\s:=]+([-–—]\s+)?/, ""));
  }
  return "";
}
function wholeValue(first, following) {
  if (isElement(first)) {
    const fields = subtree(first).filter((each) => holdsValue(each) && isVisible(each));
    if (fields.length === 1 && (fields[0] === first || !textWithout(first, holdsValue))) return { element: fields[0] };
    if (!isInline(first))
      return { element: first, text: textWithout(first, (each) => isButton(each) || isOldFigure(each)) };
  }
  const element2 = isElement(first) ? first : parentOf(first);
  return element2 && { element: element2, text: inlineRun(first, following) };
}
function pieceOf(node) {
  if (isElement(node)) {
    return isOldFigure(node) ? " " : gapAround(node) + spell(node, (part) => isOldFigure(part) ? " " : rawTextOf(part));
  }
  return isText(node) ? node.data : "";
}
function inlineRun(first, following) {
  const endsRun = (node) => isElement(node) && !isPruned(node) && (!isInline(node) || node !== first && hasControlRole(node));
  let start = first;
  while (isText(start.previousSibling) && following.includes(start.previousSibling)) start = start.previousSibling;
  let text = "";
  for (let node = (
    /** @type {Node | null} */
    start
  ); node && !endsRun(node); node = node.nextSibling) {
    const piece = pieceOf(node);
    if (text.trim() && /:\s*$/.test(piece)) break;
    text += piece;
  }
  return tidyLines(text.replace(/\s+/g, " ")).replace(/^[\s:=]+/, "");
}
function valueInColumn(anchor, direction) {
  const from = boxOf(anchor);
  const gap = (element2) => direction > 0 ? boxOf(element2).top - from.bottom : from.top - boxOf(element2).bottom;
  const isCandidate = (each) => (holdsValue(each) || each.localName === "td" || hasOwnText(each)) && isShown(each) && !isOldFigure(each) && gap(each) > -MOST_OVERLAP2 && gap(each) < WIDEST_GAP4 && sameColumn(boxOf(each), from);
  for (let around = parentOf(anchor); around; around = parentOf(around)) {
    const found = subtree(around).filter(isCandidate);
    if (found.length) return { element: found.reduce((best, each) => gap(each) < gap(best) ? each : best) };
  }
  return null;
}

// find/purposes.js
var LONGEST_COOKIE_NOTICE = 3e3;
var isButtonOrLink = hasRole("button", "link");
var describedAs = (element2) => [
  ...namesOf(element2).filter(([source]) => source !== "shown" && source !== "row").map(([, text]) => text),
  ...["name", "id", "autocomplete", "type"].map((name) => attribute(element2, name))
].join(" ");
var inReach = (test) => everything().filter((each) => test(each) && isVisible(each) && !isBehindModal(each));
var isCalled = (words) => (element2) => namesOf(element2).some(
  ([source, text]) => source !== "hint" && words.test(text.replace(/[^\p{L}\p{N}×]+/gu, " ").trim())
);
function bestOf(elements2, ...tests) {
  for (const test of tests) {
    const found = elements2.filter(test);
    if (found.length) return found;
  }
  return [];
}
var anything = () => true;
var isTextInput = (element2) => isTag(element2, "input") && /^(text|email|tel|search)$/.test(element2.type);
var isSearch = (element2) => isTextInput(element2) && (element2.type === "search" || ariaRole(element2) === "searchbox" || !!closest(element2, "[role=search], search") || SEARCH_FIELD.test(describedAs(element2)));
var isSearchOrFilter = (element2) => isSearch(element2) || FILTER_FIELD.test(describedAs(element2));
var formOf = (field) => field.form ?? closest(parentOf(field), (each) => subtree(each).some((inner) => isButton(inner) && textOf(inner))) ?? document.body;
function passwordFields() {
  const all = inReach((element2) => element2.localName === "input" && element2.type === "password");
  const alone = all.filter((field) => all.filter((other) => formOf(other) === formOf(field)).length === 1);
  const isCurrent = (field) => attribute(field, "autocomplete") !== "new-password";
  const logsIn = (field) => isCurrent(field) && subtree(formOf(field)).filter(isButtonOrLink).some(isCalled(LOG_IN));
  return bestOf(alone, logsIn, isCurrent, anything);
}
var USER_NAME_TESTS = [
  (field) => attribute(field, "autocomplete").includes("username"),
  (field) => USER_NAME_FIELD.test(describedAs(field))
];
function userNameFields() {
  const passwords2 = passwordFields();
  const fields = inReach((element2) => isTextInput(element2) && !isSearch(element2));
  if (!passwords2.length) {
    const leadsOn = (each) => isButton(each) && (isCalled(LOG_IN)(each) || isCalled(ONWARD)(each));
    const onward = fields.filter((field) => subtree(formOf(field)).some(leadsOn));
    return bestOf(onward, ...USER_NAME_TESTS, () => fields.length === 1);
  }
  return passwords2.flatMap((password) => {
    const order = subtree(formOf(password));
    const before = fields.filter((field) => order.includes(field) && order.indexOf(field) < order.indexOf(password));
    return bestOf(before, ...USER_NAME_TESTS, anything).slice(-1);
  });
}
function logInButtons() {
  const field = passwordFields()[0] ?? userNameFields()[0];
  if (!field) return inReach(isButtonOrLink).filter(isCalled(LOG_IN));
  const form = formOf(field);
  const buttons = inReach((element2) => isButton(element2) && (element2.form === form || contains(form, element2)));
  const submits = buttons.filter((button) => button.type === "submit" && button.form);
  return bestOf(
    buttons,
    (button) => submits.includes(button) && isCalled(LOG_IN)(button),
    isCalled(LOG_IN),
    isCalled(ONWARD),
    (button) => submits.length === 1 && button === submits[0]
  );
}
function searchFields() {
  const found = bestOf(inReach(isTextInput), isSearch, (field) => FILTER_FIELD.test(describedAs(field)));
  return bestOf(found, (field) => !closest(field, "header, nav, aside, footer"), anything);
}
function searchButtons() {
  const [field] = searchFields();
  if (!field) return inReach(isButtonOrLink).filter(isCalled(OPEN_SEARCH));
  const around = field.form ?? parentOf(parentOf(field));
  return inReach((element2) => isButtonOrLink(element2) && contains(around, element2)).filter(isCalled(RUN_SEARCH));
}
function closeButtons() {
  const dialog = dialogs().at(-1);
  if (!dialog) return [];
  const isOneControl2 = (each) => isButtonOrLink(each) || looksClickable(each) && !subtree(each).some(hasControlRole);
  const buttons = inReach((each) => contains(dialog, each) && isOneControl2(each));
  const isCross = (button) => showsCloseSign(button) || !nameOf(button) && isClassed(button, CLASS.close);
  return bestOf(buttons, isCalled(CLOSE), isCross, isCalled(CANCEL), isCalled(PUT_OFF)).slice(0, 1);
}
function isInCookieNotice(button) {
  const notice = closest(
    button,
    (each) => ABOUT_COOKIES.test(`${classWords(each)} ${attribute(each, "aria-label")} ${textOf(each)}`)
  );
  if (!notice || textOf(notice).length >= LONGEST_COOKIE_NOTICE) return false;
  return window !== top || !notice.matches("html, body, main");
}
function consentButtons() {
  const tests = [ACCEPT_ALL, ACCEPT, ACKNOWLEDGE].map(isCalled);
  const buttons = inReach((element2) => isButtonOrLink(element2) && tests.some((test) => test(element2)));
  return bestOf(buttons.filter(isInCookieNotice), ...tests);
}
var PURPOSES = new Map([
  ["user name field", userNameFields],
  ["password field", passwordFields],
  ["log-in button", logInButtons],
  ["search field", searchFields],
  ["search button", searchButtons],
  ["dialog's close button", closeButtons],
  ["button that accepts cookies", consentButtons]
]);
var offers = (roles) => roles.filter((role) => (role === "dialog" ? dialogs() : PURPOSES.get(role)?.())?.length);

// find/search/finds.js
var Search = class {
  /** @type {Map<PageElement, Find>} */
  found = new Map();
  /**
   * @param {GatherQuery} query
   * @param {PageElement[]} roots
   */
  constructor(query, roots) {
    this.query = query;
    this.roots = roots;
  }
  /** Every element in the scope. */
  inside() {
    return this.roots.flatMap(subtree);
  }
  /** @param {PageElement} element */
  covers(element2) {
    return isWithin(this.roots, element2);
  }
  /** @param {Aim[]} aims */
  aimsAt(...aims) {
    return aims.includes(this.query.aim);
  }
  /**
   * An element that is found again keeps its first role, and gains the names.
   * @param {PageElement} element
   * @param {Role} role
   * @param {Name[]} names
   * @param {Traits & {line?: string}} more `line` is the visible line in which its text is read.
   */
  add(element2, role, names = [], { line, ...traits } = {}) {
    const find = this.found.get(element2) ?? { element: element2, role, names: [], lines: [] };
    find.names.push(...names);
    if (line) find.lines.push(line);
    this.found.set(element2, Object.assign(find, traits));
  }
  /**
   * @param {PageElement} element
   * @param {Name[]} names
   */
  addControl(element2, names) {
    this.add(element2, roleOf(element2) ?? "text", names, {
      control: hasControlRole(element2) || looksClickable(element2)
    });
  }
  /**
   * @param {PageElement[]} extent
   * @param {Role} role
   * @param {Name} name
   */
  addRegion(extent, role, name) {
    this.add(extent[0], role, [name], { extent, region: true });
  }
};
var named = (source, texts) => texts.map((text) => [source, text]);

// find/search/by-content.js
var LONGEST_LONE_ROW = 300;
var holderRolesInContent = rememberedForPage(() => {
  const isInContent = (element2) => !closest(element2, "nav, aside, header, footer") && isShown(element2);
  return new Set(
    [...HOLDER_ROLES].filter((role) => everything().some((each) => roleOf(each) === role && isInContent(each)))
  );
});
function couldBeHolder(holder, hit, role) {
  if (roleOf(holder) === "row") return true;
  const message = closest(hit, messageRole);
  const isMostOfMessage = message && contains(message, holder) && textOf(message).length < 2 * textOf(holder).length;
  if (isMostOfMessage) return false;
  if (roleOf(holder) === role || isRepeated(holder)) return true;
  const hasOwnButton = subtree(holder).some((each) => isButton(each) && !contains(each, hit));
  if (hasOwnButton && textOf(holder).length < LONGEST_LONE_ROW && lineOf(hit) === textOf(hit)) return true;
  return !holderRolesInContent().has(role) || isClassed(holder, role);
}
function regionAround(search, hit, role) {
  if (HOLDER_ROLES.has(role)) {
    const holder = holderOf(hit, role) ?? (search.aimsAt("miss") && !headingLevel(hit) ? hit : null);
    return holder && couldBeHolder(holder, hit, role) ? holder : null;
  }
  if (role === "dialog") return dialogAround(hit);
  if (role === "alert" || role === "status") return closest(hit, messageRole);
  return closest(hit, hasRole(role)) ?? (role === "section" ? holderOf(hit, "card") : null);
}
function wholeTexts(hit, holder) {
  const block = closest(hit, (each) => each === holder || !isInline(each)) ?? holder;
  const isApart2 = !isInline(hit) || hasControlRole(hit) || gapAround(hit);
  const own = textOf(hit).split("\n").filter((text) => isApart2 || text === lineOf(hit));
  return [textWithout(block, hasControlRole), ...own];
}
function byContent(search, needle, role) {
  const addAround = (hit, value) => {
    const laidOut = role === "row" ? laidOutRowAt(hit) : null;
    const region = laidOut?.[0] ?? regionAround(search, hit, role);
    if (!region || !search.covers(region)) return;
    const line = value ?? lineOf(hit);
    const texts = value === null ? [line, ...wholeTexts(hit, region)] : [line];
    const guessed = HOLDER_ROLES.has(role) && roleOf(region) !== role;
    const extent = laidOut || role === "row" && lineOfNode(region) || partsOfRow(region);
    search.add(extent[0], role, named("prose", texts.filter(Boolean)), { line, region: true, guessed, extent });
  };
  for (const hit of textHits(needle, search.roots)) addAround(hit, null);
  for (const field of search.inside()) {
    if (!isTag(field, "input") || !isTypable(field) || field.type === "password") continue;
    if (needle.isIn(field.value) && !isSearch(field) && isShown(field)) addAround(field, field.value);
  }
}

// find/layout/columns.js
var PROBE_DEPTH = 12;
var DEEPEST_HEADER2 = 4;
var DEEPEST_ROWS = 8;
var WIDEST_GAP5 = 12;
function isLaidOutAsCard(needle, row) {
  if (roleOf(row) === "row") return false;
  const [first, second] = cellsOf(row);
  if (second && !sameLine(boxOf(first), boxOf(second))) return true;
  return textHits(needle, [row]).some((hit) => needle.is(textOf(hit)));
}
function headersAbove(needle, row) {
  const outermostList = upFrom(row).findLast(hasRole("list"));
  const table = closest(row, hasRole("table")) ?? parentOf(outermostList ?? null) ?? parentOf(parentOf(row)) ?? parentOf(row) ?? row;
  const isAbove = (element2) => !contains(row, element2) && (boxOf(element2).top < boxOf(row).top || isScrolledPast(element2));
  const isScrolledPast = (element2) => element2.matches("[role=columnheader], thead *") && closest(element2, hasRole("table")) === table;
  const declaredIn = (around) => subtree(around).filter(
    (each) => each.matches("th, [role=columnheader], thead td") && isAbove(each) && needle.hasWords(textOf(each))
  );
  const [top2] = roleOf(table) === "table" ? partsOfTable(table) : [];
  if (top2 && isLoneHeader(top2)) return declaredIn(top2);
  const own = declaredIn(table);
  if (own.length || subtree(table).some(isHeaderCell)) return own;
  const apart = declaredIn(parentOf(parentOf(table)) ?? table);
  const near = apart.length ? apart : textHits(needle, [table]).filter(isAbove).filter(isOneOfSeveral2).slice(0, 1);
  if (near.length) return near;
  const ofPane = headersOfPane(needle, table);
  return ofPane.length ? ofPane : headersInLine(needle, row);
}
function headersOfPane(needle, rows) {
  const pane = upFrom(rows, DEEPEST_ROWS).find((box) => siblingsOf(box, -1).filter(isElement).some(textOf));
  const bar = pane && siblingsOf(pane, -1).filter(isElement).find(textOf);
  if (!bar || Math.abs(boxOf(pane).top - boxOf(bar).bottom) > WIDEST_GAP5) return [];
  const words = subtree(bar).filter((each) => hasOwnText(each) && isShown(each));
  const isOneLine = words.every((each) => sameLine(boxOf(each), boxOf(words[0])));
  return isOneLine ? textHits(needle, [bar]).filter(isOneOfSeveral2).slice(0, 1) : [];
}
function headersInLine(needle, row) {
  const isHeader = (hit) => needle.is(textOf(hit)) && standsOver(bandAround(hit), row);
  return textHits(needle, [tableAround(row)]).filter(isHeader).slice(-1);
}
var standsOver = (header, row) => !!header && !!row && boxOf(header).top < boxOf(row).top && closest(header, hasRole("table")) === closest(row, hasRole("table")) && linesUp(header, row);
function controlsUnder(header) {
  const band = bandAround(header);
  if (!band || subtree(band).some(isTypable)) return [];
  const [cell] = cellsOf(band).filter((each) => contains(each, header));
  const isUnder2 = (control) => {
    const [x] = centreOf(boxOf(asSeen(control)));
    const isInColumn = boxOf(cell).left < x && x < boxOf(cell).right;
    return isInColumn && standsOver(band, bandAround(control));
  };
  if (!cell || firstLine(textOf(cell)) !== textOf(header)) return [];
  return subtree(tableAround(band)).filter((each) => holdsValue(each) && isVisible(each) && isUnder2(each));
}
var isOneOfSeveral2 = (text) => upFrom(text, DEEPEST_HEADER2).some(
  (box) => [...siblingsOf(box, -1), ...siblingsOf(box, 1)].some((other) => sameLine(boxOf(other), boxOf(box)))
);
function isStrip(box) {
  const [first, ...rest] = cellsOf(box);
  return rest.some((cell) => sameLine(boxOf(cell), boxOf(first)));
}
function spansOtherColumns(cell, header) {
  const own = closest(
    header,
    (each) => isStrip(parentOf(each) ?? each) && childrenOf(parentOf(each) ?? each).length > 1
  );
  const others = own ? cellsOf(parentOf(own) ?? own).filter((each) => each !== own && textOf(each)) : [];
  const isOverCell = (other) => centreOf(boxOf(other))[0] > boxOf(cell).left && centreOf(boxOf(other))[0] < boxOf(cell).right;
  return roleOf(cell) !== "cell" && others.some((other) => sameLine(boxOf(other), boxOf(header)) && isOverCell(other));
}
function cellsUnder(needle, parts) {
  const [row] = parts;
  const isLoose = parts.length > 1 && laidOutRowAt(row)?.[1] === parts[1];
  if (!isLoose && isLaidOutAsCard(needle, row)) return [];
  const cells = isLoose ? parts : partsOfRow(row).flatMap(cellsOf);
  return [...new Set(partsOfRow(row).flatMap((part) => headersAbove(needle, part)))].flatMap((header) => {
    const x = boxOf(header).left + Math.min(boxOf(header).width / 2, PROBE_DEPTH);
    let cell = cellAt(x, cells, header);
    while (cell && spansOtherColumns(cell, header)) cell = isStrip(cell) ? cellAt(x, cellsOf(cell), header) : void 0;
    return cell ? [{ cell, header }] : [];
  });
}
function cellAt(x, cells, header) {
  const there = cells.filter((each) => boxOf(each).left <= x && x < boxOf(each).right);
  const own = closest(header, hasRole("cell")) ?? header;
  const offset = (cell) => Math.abs(boxOf(cell).left - boxOf(own).left) + Math.abs(boxOf(cell).right - boxOf(own).right);
  const index = own.getAttribute("aria-colindex");
  const declared = index && cells.find((each) => each.getAttribute("aria-colindex") === index);
  return declared || there.sort((a, b) => offset(a) - offset(b))[0];
}

// find/layout/line-labels.js
function onlyControlAfter(title) {
  const band = bandAround(title);
  const cells = band ? cellsOf(band) : [];
  const first = cells.find((cell) => hasLetterOrDigit(textOf(cell)));
  if (!band || !first || textOf(first) !== textOf(title) || !contains(first, title)) return [];
  const [control, other] = subtree(band).filter((each) => holdsValue(each) && !hasToggleRole(each) && isVisible(each));
  const own = cells.slice(cells.indexOf(first) + 1).find((cell) => control && contains(cell, control));
  return own && !other && textOf(own) === textOf(control) ? [control] : [];
}
function optionsAfter(label, option) {
  const [section, words, first] = [sectionUnder(label), boxOf(label), boxOf(asSeen(option))];
  const line = closest(label, (each) => contains(each, option));
  const isInSection = (box) => section.some((root) => contains(root, box));
  if (!line || !isInSection(line) || !sameLine(words, first)) return section;
  const isMirrored = getComputedStyle(line).direction === "rtl";
  const isBefore = (box, other) => isMirrored ? box.left >= other.right : box.right <= other.left;
  if (isBefore(first, words)) return [];
  const isLabel2 = (each) => hasOwnText(each) && isShown(each) && isBefore(boxOf(each), first);
  const below = siblingsOf(line, 1).filter(isElement).filter(isInSection);
  const end = below.findIndex((box) => subtree(box).some(isLabel2));
  return [line, ...end < 0 ? below : below.slice(0, end)];
}

// find/search/by-name.js
var FURTHEST_NAMED_CONTROL = 120;
var DEEPEST_DROP_ZONE = 4;
function byName(search, needle) {
  for (const element2 of search.inside()) addIfNamed(search, needle, element2);
  for (const hit of textHits(needle, search.roots)) addHit(search, needle, hit);
}
var isTitled = (element2) => element2.hasAttribute("aria-label") || element2.hasAttribute("title") || element2.hasAttribute("aria-labelledby");
function mayHaveName(element2, query) {
  const role = roleOf(element2);
  if (role === "option" && element2.localName === "option") return query.aim === "option" || query.role === "option";
  return CONTROL_ROLES.has(role) || role === "image" || element2.localName === "output" || isTitled(element2);
}
var isNamedOnlyByText = (element2) => !holdsValue(element2) && !isTitled(element2) && !element2.firstElementChild && !shadowOf(element2) && !generators().has(element2) && element2.localName !== "input" && !element2.labels?.length && /\p{L}{2}/u.test(element2.textContent);
function borrowsTitle(button, needle) {
  const node = isButton(button) && attribute(button, "aria-labelledby") ? closest(button, "[aria-level]") : null;
  const title = node && titleOfNode(node);
  return !!title && !contains(button, title) && needle.is(textWithout(title, hasControlRole));
}
function addIfNamed(search, needle, element2) {
  if (search.query.role === "image" && element2.localName === "svg") addDrawing(search, needle, element2);
  if (!mayHaveName(element2, search.query)) return;
  if (isNamedOnlyByText(element2) && !needle.hasWords(element2.textContent)) return;
  const isControl3 = hasControlRole(element2);
  if (!search.query.role && borrowsTitle(element2, needle)) return;
  const names = namesOf(element2).filter(([source, text]) => needle.hasWords(text) && (source !== "text" || isControl3));
  if (!names.length || !isVisible(element2) || isLaterCodeBox(element2)) return;
  if (isControl3 || roleOf(element2) === "image" || !closest(element2, hasControlRole)) search.addControl(element2, names);
}
function addDrawing(search, needle, drawing) {
  const names = givenNames(drawing).filter(([source, text]) => source !== "text" && needle.hasWords(text));
  if (names.length && isVisible(drawing)) search.add(drawing, "image", names);
}
function addHit(search, needle, hit) {
  const shape = search.aimsAt("click", "point") ? shapeUnder(hit) : null;
  if (shape) {
    search.add(shape, "text", [["line", lineOf(hit)]], { control: !!controlAround(shape) });
    return;
  }
  if (search.aimsAt("upload")) addFileInputAt(search, hit);
  addControlsInTable(search, needle, hit);
  addWordsAroundControl(search, needle, hit);
  const control = controlFor(hit);
  if (control && search.covers(control)) addTextInControl(search, hit, control);
  if (control && search.found.has(control) && !countsApartFromControl(hit, search.query.role)) return;
  const around = carrierOf(hit, search.query.role);
  addText(search, hit, around);
  if (!control && !around) addLabelled(search, needle, hit);
  const isInControl = control && hasControlRole(control);
  if (!isInControl && search.aimsAt("type") && needle.is(textOf(hit))) addOnlyFieldUnder(search, hit);
}
function addWordsAroundControl(search, needle, hit) {
  if (!search.aimsAt("anchor")) return;
  const words = textWithout(hit, hasControlRole);
  if (words !== textOf(hit) && !hasControlRole(hit) && needle.is(words))
    search.add(hit, "text", [["prose", words]], { line: lineOf(hit) });
}
function addFileInputAt(search, hit) {
  for (const box of upFrom(hit, DEEPEST_DROP_ZONE)) {
    const [input, other] = subtree(box).filter((each) => each.matches("input[type=file]"));
    if (other) return;
    if (!input) continue;
    const isOver = sameLine(boxOf(input), boxOf(hit)) && sameColumn(boxOf(input), boxOf(hit)) && !isShown(input);
    const isZone = styleOf(box).borderTopStyle === "dashed" && !controlAround(hit);
    if (isOver || isZone) search.addControl(input, named("line", [lineOf(hit), textOf(hit)]));
  }
}
function addControlsInTable(search, needle, header) {
  if (!search.aimsAt("type", "set", "choose", "toggle") || !needle.is(textOf(header))) return;
  for (const control of [...controlsUnder(header), ...onlyControlAfter(header)])
    if (search.covers(control) && !labelsOf(control).some(textOf))
      search.addControl(control, [["row", textOf(header)]]);
}
var countsApartFromControl = (hit, role) => role === "cell" || role === "alert" || role === "status" || !!closest(hit, isHeading);
function carrierOf(hit, role) {
  if (role === "cell") return closest(hit, hasRole("cell"));
  return closest(hit, role === "alert" || role === "status" ? messageRole : isHeading);
}
function controlFor(hit) {
  const control = controlAround(hit);
  if (!control || hasControlRole(control)) return control;
  return closest(hit, (each) => {
    const parent2 = parentOf(each);
    return each === control || !parent2 || roleOf(parent2) === "list" || textOf(parent2) !== textOf(each) && gapAround(each);
  });
}
function addTextInControl(search, hit, control) {
  const line = lineOf(hit);
  if (holdsValue(control) && !hasToggleRole(control)) {
    search.add(hit, "text", [["prose", textOf(hit)]], { line });
  } else {
    const name = textOf(control).includes(line) ? line : textOf(control);
    const title = name.includes("\n") && textOf(control).startsWith(name) ? [firstLine(name)] : [];
    if (search.aimsAt("click") && titlesPanel(hit, control)) title.push(textOf(hit));
    const isChosenFrom = search.aimsAt("choose", "set") && isMenuButton(control);
    search.add(control, isChosenFrom ? "dropdown" : roleOf(control) ?? "text", named("line", [name, ...title]), {
      line,
      control: true
    });
  }
}
var titlesPanel = (hit, control) => control.matches("summary, [aria-expanded]") && !isMenuButton(control) && textOf(control).startsWith(textOf(hit));
function roleOfText(hit, around, wanted) {
  if (!around) return wanted === "heading" && titleAt(hit) ? "heading" : "text";
  if (around === closest(hit, isHeading)) return "heading";
  return messageRole(around) ?? roleOf(around) ?? "text";
}
function addText(search, hit, around) {
  const element2 = around ?? hit;
  const names = named("prose", [textOf(element2), textWithout(element2, isIcon)]);
  search.add(element2, roleOfText(hit, around, search.query.role), names, { line: lineOf(hit) });
}
function addLabelled(search, needle, hit) {
  const withoutRemark = textOf(hit).replace(/\(\w+\)/, "");
  if (!needle.is(withoutRemark)) return;
  const ownControl = closest(hit, "label")?.control;
  if (ownControl && isVisible(ownControl) && !search.aimsAt("choose")) return;
  const painted = paintedDropdownUnder(search, hit);
  if (painted) {
    search.add(painted, "dropdown", [["nearby", textOf(hit)]], { control: true, guessed: true });
  } else if (search.aimsAt("content")) {
    const value = valueBeside(hit, needle, "next to");
    if (!value) return;
    search.add(value.element, roleOf(value.element) ?? "text", [["nearby", textOf(hit)]], { text: value.text });
  } else if (search.aimsAt("choose", "toggle", "set", "upload", "state")) {
    addWidgetUnder(search, hit);
  }
}
function mayBeOperated(element2) {
  if (closest(element2, leadsAway)) return false;
  return hasControlRole(element2) ? isVisible(element2) : isShown(element2) && (looksClickable(element2) || isFocusable(element2));
}
var leadsAway = (element2) => element2.matches("a[href]:not([role], [aria-haspopup], [aria-expanded])") && /^(?!#|javascript:)./i.test(attribute(element2, "href"));
function widgetUnder(hit) {
  const isAbove = (each) => boxOf(asSeen(each)).bottom <= boxOf(hit).top;
  const first = sectionUnder(hit).flatMap(subtree).find((each) => !contains(each, hit) && mayBeOperated(each) && !isAbove(each));
  return first && boxOf(asSeen(first)).top - boxOf(hit).top <= FURTHEST_NAMED_CONTROL ? first : null;
}
function paintedDropdownUnder(search, hit) {
  const isAskedFor = search.query.role === "dropdown";
  if (!isAskedFor && !search.aimsAt("content", "set")) return null;
  const first = (isAskedFor || closest(hit, "label")) && widgetUnder(hit);
  return first && isPaintedDropdown(first) ? first : null;
}
function addWidgetUnder(search, hit) {
  const first = widgetUnder(hit);
  if (!first) return;
  const isPlainButton = hasControlRole(first) && textOf(first) && !first.matches("[aria-haspopup], [aria-expanded]");
  if (search.aimsAt("state") && isPlainButton && checkedOf(first) === null) return;
  const name = ["nearby", textOf(hit)];
  if (offersOptions(first) && search.aimsAt("choose", "set")) {
    const options = optionsAfter(hit, first);
    if (options.length) search.addRegion(options, "dropdown", name);
  } else if (!holdsValue(first)) {
    search.add(first, guessRole(first, search.query.aim), [name], { control: true, guessed: true });
  }
}
function guessRole(element2, aim2) {
  if (aim2 === "toggle" && checkedOf(element2) !== null) return "switch";
  return aim2 === "choose" ? "dropdown" : "button";
}
function addOnlyFieldUnder(search, hit) {
  if (!headingLevel(hit) && !closest(hit, isHeading)) return;
  const [field, other] = sectionUnder(hit).flatMap(subtree).filter((each) => isTypable(each) && isVisible(each));
  if (!field || other || search.found.has(field)) return;
  if (!labelsOf(field).some(textOf) && !attribute(field, "placeholder"))
    search.addControl(field, [["hint", textOf(hit)]]);
}

// dom/paint/spinners.js
var FEWEST_DOTS = 3;
var isEndless = ({ effect, playState }) => playState === "running" && effect?.getComputedTiming().endTime === Infinity;
var rotates = (effect) => effect.getKeyframes().some((frame) => frame.rotate ?? /rotate/.test(`${frame.transform}`));
function pulsingRows(effects) {
  const rows = Map.groupBy(effects, ({ target, pseudoElement }) => pseudoElement ? target : target?.parentElement);
  return [...rows].flatMap(([row, parts]) => parts.length >= FEWEST_DOTS ? [row] : []);
}
var turning = rememberedForPage(() => {
  const effects = document.getAnimations().filter(isEndless).map(({ effect }) => (
    /** @type {KeyframeEffect} */
    effect
  ));
  const drawings = queryAll(document, "animateTransform[type=rotate][repeatCount=indefinite]");
  const elements2 = [
    ...effects.filter(rotates).map(({ target }) => target),
    ...pulsingRows(effects),
    ...drawings
  ].filter(isElement);
  return new Set(elements2.map((each) => closest(each, "svg") ?? each).filter((each) => !textOf(each)));
});
var isMarkedAsSpinner = (element2) => isClassed(element2, CLASS.spinner) || element2.matches("[role=progressbar]:not([aria-valuenow])");

// find/layout/landmarks.js
var WIDEST_SIDEBAR = 0.45;
var SHORTEST_SIDEBAR = 0.7;
var NARROWEST_BAR = 0.6;
var FURTHEST_FROM_EDGE = 60;
var TALLEST_BAR = 200;
var isLandmark = (role) => role === "header" || role === "footer" || role === "sidebar";
var isPinned = (element2) => /^(fixed|sticky)$/.test(styleOf(element2).position);
function isNarrow(element2) {
  const { width, height } = boxOf(element2);
  return height > width && width < WIDEST_SIDEBAR * document.documentElement.clientWidth;
}
function liesAtEdge(element2, role) {
  const { top: top2, bottom, left: left2, right, width, height } = boxOf(element2);
  const { clientWidth, clientHeight, scrollHeight, scrollTop } = document.documentElement;
  if (role === "sidebar") {
    const gap = Math.min(Math.abs(left2), Math.abs(clientWidth - right));
    return isNarrow(element2) && height > SHORTEST_SIDEBAR * clientHeight && gap < FURTHEST_FROM_EDGE;
  }
  if (height > TALLEST_BAR || width < NARROWEST_BAR * clientWidth) return false;
  const [start, end] = closest(element2, isPinned) ? [0, clientHeight] : [-scrollTop, scrollHeight - scrollTop];
  return Math.abs(role === "header" ? top2 - start : end - bottom) < FURTHEST_FROM_EDGE;
}
var isClassedAsLandmark = (element2, role) => new RegExp(`(^|\\s)((${LANDMARK_PREFIXES})-)?${role}(\\s|$)`).test(classWords(element2));
function standsAs(element2, role) {
  const isNavigation = role !== "footer" && element2.matches("nav, [role=navigation]");
  if (role === "sidebar") return (isNavigation || isClassed(element2, CLASS.sidebar)) && isNarrow(element2);
  if (!isNavigation && !isClassed(element2, role === "header" ? CLASS.topBar : CLASS.bottomBar)) return false;
  return liesAtEdge(element2, role) && !dialogAround(element2) && !subtree(element2).some(hasRole(role));
}
function passesForLandmark(element2, role) {
  if (!isLandmark(role)) return false;
  const isOne = (each) => roleOf(each) === role || isClassedAsLandmark(each, role) || standsAs(each, role);
  return isClassedAsLandmark(element2, role) || standsAs(element2, role) && !closest(parentOf(element2), isOne);
}
function landmarksByPlace(role) {
  if (!isLandmark(role)) return [];
  const isSetOff = (box) => isFramed(box) || /^[1-9]/.test(styleOf(box)[boxOf(box).left > FURTHEST_FROM_EDGE ? "borderLeftWidth" : "borderRightWidth"]);
  const fits = (box) => liesAtEdge(box, role) && isShown(box) && isSetOff(box) && !dialogAround(box);
  return outermost2(everything().filter((box) => !roleOf(box) && fits(box) && subtree(box).some(isUsable)));
}

// find/search/by-role.js
var isListOrTable = hasRole("list", "table");
var mayBeNavigation = hasRole("list", "table", "form");
function byRole(search, role) {
  if (HOLDER_ROLES.has(role)) {
    const laidOut = role === "row" && search.query.within ? laidOutRowsIn(search.roots) : null;
    for (const extent of laidOut ?? membersOf(search.roots, role).map(partsOfRow))
      search.add(extent[0], role, [], { extent });
  } else if (role === "dialog") {
    const inside = search.inside();
    for (const dialog of dialogs()) if (inside.includes(dialog)) search.add(dialog, role);
  } else if (role === "alert" || role === "status" || role === "text") {
    addMessages(search, role);
  } else {
    if (role === "dropdown") addMenuButtons(search);
    for (const element2 of search.inside()) if (!search.found.has(element2)) addIfOfRole(search, element2, role);
    addByPlace(search, role);
  }
}
function addByPlace(search, role) {
  if (search.found.size || search.query.within) return;
  for (const box of landmarksByPlace(role)) search.add(box, role, [], { guessed: true });
}
function addMenuButtons(search) {
  const buttons = search.inside().filter((each) => isMenuButton(each) && isVisible(each));
  for (const button of buttons) search.add(button, "dropdown", [], { control: true, guessed: true });
}
function addMessages(search, wanted) {
  for (const element2 of search.inside()) {
    const role = messageRole(element2);
    if (!role || !isShown(element2) || !(textOf(element2) || search.aimsAt("content"))) continue;
    search.add(element2, role, [], { guessed: roleOf(element2) !== role || !textOf(element2) });
  }
  const [root, other] = search.roots;
  if (wanted === "text" && !search.found.size && !other && root !== document.documentElement) search.add(root, "text");
}
function isPresent(search, element2) {
  if (isVisible(element2) || isListOrTable(element2) && !isPruned(element2)) return true;
  const parent2 = parentOf(element2);
  return search.aimsAt("upload") && element2.type === "file" && !!parent2 && isShown(parent2);
}
function isDrawnInClearInk(control) {
  const double = asSeen(control);
  if (double === control || textOf(double)) return false;
  const parts = subtree(double).filter(isShown);
  const icons = parts.filter((each) => each.localName === "svg");
  return icons.length > 0 && icons.every((icon) => /^rgba\(.*, 0\)$/.test(styleOf(icon).color)) && !parts.some(isFramed);
}
function showsOnlyOnHover(control) {
  if (isDrawnInClearInk(control)) return true;
  if (styleOf(control).opacity !== "0") return false;
  const double = subtree(parentOf(control) ?? control).slice(1).filter((each) => each !== control);
  return double.length > 0 && !double.some(isShown);
}
function roleAs(search, element2, wanted) {
  const own = roleOf(element2) ?? (element2.localName === "svg" && search.aimsAt("miss") ? "image" : null);
  if (wanted === "editor" && own === "field" && element2.localName === "textarea") return wanted;
  const isAkin = CONTROL_ROLES.has(wanted) && CONTROL_ROLES.has(own) && element2.localName !== "option";
  if (own === wanted || isAkin) return own;
  return (!own || own === "menu" || wanted === "sidebar") && passesForLandmark(element2, wanted) ? wanted : null;
}
function addIfOfRole(search, element2, wanted) {
  const role = roleAs(search, element2, wanted);
  if (!role || !isPresent(search, element2) || isLaterCodeBox(element2)) return;
  const isAside = mayBeNavigation(element2) && !!closest(parentOf(element2), "nav, aside, header, footer, [role=navigation]");
  const isOfAPart = hasRole("header", "footer")(element2) && !!closest(element2, "article, section") && !search.query.within;
  const isDisguised = role === "button" && passesForProse(element2);
  const guessed = role !== roleOf(element2) || isAside || isOfAPart || isDisguised || showsOnlyOnHover(element2);
  if (roleOf(element2) === "table") {
    const extent = partsOfTable(element2);
    search.add(extent[0], role, [], { extent, guessed: guessed || isListInGrid(element2) });
  } else {
    search.add(element2, role, [], { control: hasControlRole(element2), guessed });
  }
}
function isListInGrid(table) {
  const rows = table.localName === "table" ? [] : subtree(table).filter(hasRole("row"));
  return rows.length > 0 && rows.every((row) => declaredCellsOf(row).length === 1);
}
function byClass(search, name) {
  if (!/^[a-z]+( [a-z]+)?$/i.test(name)) return;
  const isSpinner2 = SPINNER.test(name);
  const words = isSpinner2 ? CLASS.spinner : name.toLowerCase().replace(" ", "-");
  for (const element2 of search.inside()) {
    const spins = isSpinner2 && (ariaRole(element2) === "progressbar" || element2.matches(SELECTOR.spinner) || turning().has(element2));
    const fits = spins || isClassed(element2, words);
    if (fits && isShown(element2)) search.add(element2, search.query.role ?? "image", [["aria", name]]);
  }
}

// find/search/by-spoken-name.js
function showsPartOf(element2, name) {
  const lines = textOf(element2).split("\n").map(squash).filter(Boolean);
  return squash(name) ? lines.some((line) => squash(name).includes(line)) : !lines.length;
}
function bySpokenName(search, needle, name) {
  const { role } = search.query;
  if (!CONTROL_ROLES.has(role) && role !== "heading" && !(role === null && search.aimsAt("click", "point"))) return;
  const finds = [...search.found.values()];
  const signs = name.match(/\p{S}/gu) ?? [];
  const isWhole = ([, text]) => needle.is(text) && signs.every((sign) => text.includes(sign));
  if (finds.some(({ control, names }) => control && names.some(isWhole))) return;
  for (const element2 of search.inside()) {
    const isOfKind2 = role ? roleOf(element2) === role : hasControlRole(element2);
    if (!isOfKind2 || holdsValue(element2) || !showsPartOf(element2, name) || !isVisible(element2)) continue;
    const spoken = spokenContent(element2);
    if (needle.is(spoken)) search.addControl(element2, [["title", spoken]]);
  }
}

// find/search/by-title.js
var isListPart = hasRole("table", "list", "row", "item", "card");
var isRegionOf = (role) => role === "dialog" ? isDialog : hasRole(role);
function regionsByTitle(search, needle, role) {
  const isOfRole = isRegionOf(role);
  for (const element2 of search.inside()) {
    const title = declaredTitles(element2).find((text) => text && needle.hasWords(text));
    if (!title || isPruned(element2) || hasControlRole(element2) && !element2.matches("[role=listbox]")) continue;
    const extent = roleOf(element2) === "table" ? partsOfTable(element2) : [element2];
    search.addRegion(extent, isOfRole(element2) ? role : "section", ["aria", title]);
  }
  for (const hit of textHits(needle, search.roots)) addRegionUnder(search, hit, role);
}
var declaredTitles = (element2) => [
  ...referredText(element2),
  attribute(element2, "aria-label"),
  element2.localName === "iframe" ? attribute(element2, "title") || attribute(element2, "name") : ""
];
function titleAround(hit) {
  const title = closest(hit, (each) => isHeading(each) || each.matches("legend, caption, summary")) ?? hit;
  const control = closest(hit, (each) => hasControlRole(each) || isPaintedDropdown(each));
  return control && title === hit && !headerButtonAround(hit) ? null : title;
}
var titlesNothing = (hit, section) => !!closest(hit, "td, th, [role=columnheader]") || section.length === 1 && textOf(section[0]) === textOf(hit);
function regionIn(hit, section, role) {
  if (role === "section") return { extent: section, role };
  const isOfRole = isRegionOf(role);
  const inner = outermost2(section.flatMap(subtree).filter((each) => isOfRole(each) && !isPruned(each)));
  const whole = role === "table" && inner.length ? partsOfTable(inner[0]) : inner.slice(0, 1);
  if (inner.length && inner.every((each) => whole.includes(each))) return { extent: whole, role };
  const isPartOfForm2 = role === "form" && !inner.length && closest(hit, isOfRole);
  return { extent: section, role: isPartOfForm2 ? role : "section" };
}
function tableTitledBy(hit) {
  const [cell, table] = [hit.closest("th, td"), hit.closest("table")];
  const isTitle = cell && table?.rows[0].cells.length === 1 && table.rows[0].cells[0] === cell && table.rows.length > 1;
  return isTitle && (cell.matches("th, [colspan]") || headingLevel(hit)) ? table : null;
}
var isPlainlyTitle = (hit, title) => !!tableTitledBy(hit) || headingLevel(title) > 0 && !closest(hit, "td, th, li, [role=columnheader]");
function isRemark(search, text) {
  if (closest(text, messageRole)) return true;
  const bare = textWithout(text, (child) => isIcon(child) || hasControlRole(child)).replace(/\([^)]*\)/, "");
  return search.aimsAt("see") && !needleFor(search.query.name ?? "").is(bare);
}
function looksListed(element2) {
  const [first, second] = childrenOf(element2).filter((part) => textOf(part) && !hasControlRole(part));
  const hasColumns = !!second && sameLine(boxOf(first), boxOf(second)) && !hasOwnText(element2);
  return isListPart(element2) || hasColumns || lookAlikes(element2).filter(textOf).length > 1;
}
function mayPassFor(search, role, section, title) {
  const content = section.flatMap(subtree).filter((each) => !contains(title, each) && (!contains(each, title) || roleOf(each) === role) && !isPruned(each));
  if (role === "form") return content.some((each) => holdsValue(each) || roleOf(each) === role);
  if (role !== "table" && role !== "list") return true;
  return content.some(looksListed) || search.aimsAt("miss") && content.filter(hasOwnText).length > 1;
}
function addRegionUnder(search, hit, role) {
  const title = titleAround(hit);
  const dialog = role === "dialog" ? dialogAround(hit) : null;
  if (!title || role === "dialog" && !dialog) return;
  const titled = dialog ?? tableTitledBy(hit);
  const section = titled ? [titled] : sectionUnder(title);
  const source = isPlainlyTitle(hit, title) ? "label" : "nearby";
  if (source === "nearby" && !dialog && (titlesNothing(hit, section) || isRemark(search, title))) return;
  const region = regionIn(hit, section, role);
  if (search.aimsAt("see", "miss") && !mayPassFor(search, role, section, title)) return;
  for (const text of wordingsOf(title, hit)) search.addRegion(region.extent, region.role, [source, text]);
}
function wordingsOf(title, hit) {
  const bare = textWithout(title, (child) => isIcon(child) || hasControlRole(child));
  const isFirstPart = headerButtonAround(hit) && gapAround(hit) && textOf(title).startsWith(textOf(hit));
  return new Set([textOf(title), bare, ...isFirstPart ? [textOf(hit)] : []]);
}
function cellsByTitle(search, needle, role) {
  const [row] = search.roots;
  const cells = cellsUnder(needle, search.roots);
  for (const { cell, header } of cells)
    search.add(cell, role, named("label", [textOf(header), textWithout(header, isIcon)]));
  if (cells.length || roleOf(row) === "row") return;
  for (const hit of textHits(needle, search.roots)) {
    if (!needle.is(textOf(hit)) && !textOf(hit).includes(":")) continue;
    const value = valueBeside(hit, needle, "next to");
    if (!value || !search.covers(value.element)) continue;
    search.add(value.element, role, [["label", textOf(hit).split(":")[0]]], { text: value.text });
  }
}
function radioGroupsByTitle(search, needle) {
  for (const group of search.inside()) {
    if (!group.matches("fieldset, [role=radiogroup], [role=group]")) continue;
    if (!group.querySelector("[type=radio], [role=radio], [aria-pressed]")) continue;
    const legend = group.querySelector("legend")?.textContent ?? "";
    const titles = [...declaredTitles(group), legend].filter((text) => text && needle.hasWords(text));
    if (titles.length && isShown(group)) search.add(group, "dropdown", named("label", titles), { region: true });
  }
}

// find/search/collect.js
var REGION_ROLES = roleSet(
  "section",
  "form",
  "table",
  "list",
  "menu",
  "dialog",
  "frame",
  "sidebar",
  "header",
  "footer"
);
var ARROW_WORDS = /^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function collect(search, anchor) {
  const { name, role, containing } = search.query;
  const exact = exactMatches(search);
  if (exact) {
    for (const element2 of exact) search.add(element2, roleOf(element2) ?? "text", [], { control: true });
  } else if (role === "page") {
    search.add(document.body, role, [], { region: true });
  } else if (anchor && name === null && (role === "text" || role === "cell")) {
    addValueBeside(search, anchor, role);
  } else if (containing !== null) {
    byContent(
      search,
      needleFor(containing),
      /** @type {Role} */
      role
    );
  } else if (name === null) {
    byRole(
      search,
      /** @type {Role} */
      role
    );
  } else {
    collectNamed(search, name);
    if (ARROW_WORDS.test(name) && search.aimsAt("click", "point")) addArrow(search, name, anchor);
  }
}
function exactMatches(search) {
  const { css, test_id: testId, role } = search.query;
  if (css) {
    const counts2 = (each) => isVisible(each) || search.aimsAt("upload") && each.type === "file";
    return search.inside().filter((each) => each.matches(css) && counts2(each));
  }
  if (testId) {
    return search.inside().filter((each) => TEST_IDS.some((id) => each.getAttribute(id) === testId) && isVisible(each));
  }
  const forPurpose = role && PURPOSES.get(role);
  const counts = (each) => role === "password field" || role === "log-in button" || !search.aimsAt("miss") || isLikeLastPressed(each) && !isClippedOut(each);
  return forPurpose ? forPurpose().filter((each) => search.covers(each) && counts(each)) : null;
}
function addValueBeside(search, anchor, role) {
  const { anchor_name: label, relation } = search.query;
  const value = valueBeside(anchor, needleFor(label ?? textOf(anchor)), relation);
  if (value) search.add(value.element, role, [], { text: value.text, placed: true });
}
function addArrow(search, name, anchor) {
  const owner = anchor ?? (search.query.within ? search.roots[0] : null);
  const arrow = owner && arrowOf(owner);
  if (arrow) search.add(arrow, "button", [["hint", name]], { control: true, placed: true });
}
function titledRole(search) {
  const { role } = search.query;
  if (REGION_ROLES.has(role)) return role;
  return role === "column" || !role && search.aimsAt("scope", "drop") ? "section" : null;
}
function collectNamed(search, name) {
  const { role, within } = search.query;
  const needle = needleFor(name);
  if (role && HOLDER_ROLES.has(role)) {
    byContent(search, needle, role);
    return;
  }
  if (within && (role === "column" || role === "cell")) cellsByTitle(search, needle, role);
  const isOfRow = role === "column" && !!within && search.roots.some((root) => HOLDER_ROLES.has(roleOf(root)));
  if (!search.found.size && !isOfRow) collectAnythingNamed(search, needle, name);
}
function collectAnythingNamed(search, needle, name) {
  const { role, quoted } = search.query;
  const regionRole = titledRole(search);
  if (regionRole) regionsByTitle(search, needle, regionRole);
  if (!role && search.aimsAt("scope")) byContent(search, needle, "item");
  else if (!REGION_ROLES.has(role) || search.aimsAt("click", "expand", "choose", "point")) byName(search, needle);
  bySpokenName(search, needle, name);
  if (search.aimsAt("miss") && !quoted) byClass(search, name);
  if (search.aimsAt("choose", "set", "content")) radioGroupsByTitle(search, needle);
}

// find/gather.js
function gather(query) {
  const roots = scopeAt(query.within);
  const anchor = elementAt(query.anchor);
  if (!roots || query.anchor && !anchor) return null;
  const search = new Search(query, roots);
  collect(search, anchor);
  if (!search.found.size) searchEverywhere();
  const isToBeSeen = search.aimsAt("see", "miss") && ((query.name ?? query.containing) !== null || HOLDER_ROLES.has(query.role));
  const inSight = [...search.found.values()].filter((find) => !(isToBeSeen && isOutOfSight2(find))).filter((find) => !(query.aim === "see" && isUnpainted2(find))).filter((find) => !isOfInnerItem(search, find));
  const finds = inReadingOrder(search.aimsAt("miss") ? inSight : withoutOpenLists(inSight));
  return finds.flatMap((find) => {
    const distance = anchor && !find.placed ? distanceFrom(anchor, find.element, query.relation) : [0, 0];
    return distance ? [{ ...candidateFor(search, find, finds.length), distance }] : [];
  });
}
function isUnpainted2({ element: element2, role, control, lines }) {
  if (role === "image" && isBrokenImage(element2)) return true;
  const seen2 = asSeen(element2);
  return (role === "image" || !!control && (!lines.length || hasControlRole(element2))) && isWhollyCovered(seen2);
}
var isOfInnerItem = (search, { element: element2, control }) => !!control && search.aimsAt("click") && search.roots.length === 1 && servesInnerItem(element2, search.roots[0]);
var isOutOfSight2 = ({ element: element2, extent }) => (extent ?? [asSeen(element2)]).every(isClippedOut);
function withoutOpenLists(finds) {
  const fields = finds.map(({ element: element2 }) => element2).filter(holdsValue);
  const lists = new Set(fields.map((field) => attribute(field, "aria-controls")));
  return finds.filter(({ element: element2 }) => !(element2.id && lists.has(element2.id)));
}
function candidateFor(search, find, count) {
  const { element: element2, role, names, lines, text, control, region, guessed } = find;
  const ref = referToAll(find.extent ?? [element2]);
  const around = closest(parentOf(element2), (each) => search.found.has(each));
  return {
    ref,
    role,
    names,
    lines,
    text,
    control,
    region,
    guessed,
    around: around && refer(around),
    parent: count > 1 && search.aimsAt("scope") ? refer(parentOf(element2) ?? element2) : null,
    drawn_as_asked: count > 1 && !!control && isDrawnAs(element2, search.query.role),
    does: count > 1 ? effectOf(element2) : null,
    focused: focusedElement() === element2,
    typable: isTypable(element2),
    upload: element2.type === "file",
    expands: search.aimsAt("expand") && !!expandedFlag(element2),
    wordless: !textOf(element2) && !valueOf(element2),
    ...search.aimsAt("see", "miss") ? factsForSight(search, find) : standingOf(search, find, count),
    ...search.aimsAt("see", "miss", "scope", "anchor") ? {} : factsForUse(find, ref, count),
    ...factsOfList(search, element2)
  };
}
function factsOfList(search, element2) {
  const columns = { undrawn_columns: search.aimsAt("content") && !!paneOfUndrawnColumns(element2) };
  const lists = search.query.anchor ? [] : virtualListsIn(search.roots);
  const own = lists.find(({ list }) => list !== element2 && contains(list, element2));
  return own ? { ...columns, undrawn: true, undrawn_above: own.above, undrawn_below: own.below } : columns;
}
function factsForSight({ query }, { element: element2, extent, role, lines }) {
  if (lines.length) return { painted: query.aim === "see" ? paintedOf(extent ?? [element2]) : null };
  if (query.name !== null || !HOLDER_ROLES.has(role)) return {};
  return { placeholder: (extent ?? [element2]).every(isPlaceholderRow), undrawn: hasUndrawnPeers(element2) };
}
function isUnderOwnList(dropdown2) {
  const list = roleOf(dropdown2) === "dropdown" ? byIdNear(dropdown2, attribute(dropdown2, "aria-controls")) : null;
  return !!list && isShown(list) && !isBehindModal(list);
}
var standingOf = (search, { element: element2, control }, count) => ({
  behind: isBehindModal(asSeen(element2)) && !(search.aimsAt("choose", "set") && isUnderOwnList(element2)),
  uninvited: count > 1 && !hasBeenActedOn && !!modalLayer(),
  label: control && count <= MOST_LABELLED ? nameOf(element2) : ""
});
function factsForUse({ element: element2, control }, ref, count) {
  const dialog = dialogTitleAround(element2);
  const isLikely = count === 1 || count <= MOST_INSPECTED && control;
  return isLikely ? { dialog, inspection: inspect(ref), clear: !!clearPoint(element2) } : { dialog };
}
function effectOf(element2) {
  if (element2.onclick) return null;
  if (element2.localName === "a" && /^(?!#$|#!$|javascript:)./i.test(attribute(element2, "href"))) {
    return `link ${addressOf(element2)}`;
  }
  if (!element2.form || element2.type !== "submit" || !attribute(element2, "name") || closest(element2, "tr, li"))
    return null;
  return `submit ${refer(element2.form)} ${element2.name}=${element2.value} ${attribute(element2, "formaction")}`;
}

// find/identity/surroundings.js
var FEWEST_NEIGHBOURS = 3;
var DEEPEST_TITLE2 = 5;
var isFilled = hasRole("field", "editor", "dropdown");
var formAround = (element2) => element2.form ?? closest(element2, "form, [role=form], [role=search]");
function controlsAround(element2, row, box) {
  const isNeighbour = (each) => hasControlRole(each) && each.localName !== "option" && !contains(element2, each) && isVisible(each) && (row || !rowAround(each));
  const all = subtree(box);
  const at = all.indexOf(element2);
  return [
    all.slice(Math.max(0, at - MOST_SEARCHED_FOR_NEIGHBOURS), at).filter(isNeighbour),
    all.slice(at + 1, at + MOST_SEARCHED_FOR_NEIGHBOURS).filter(isNeighbour)
  ];
}
var endsNeighbourhood = (box) => box === document.body || box.matches("main, header, footer") || isDialog(box);
function neighbourhoodOf(element2) {
  const form = formAround(element2);
  if (contains(form, element2)) return form;
  return closest(
    parentOf(element2),
    (box) => endsNeighbourhood(box) || controlsAround(element2, null, box).flat().length >= FEWEST_NEIGHBOURS
  );
}
function neighboursOf2(element2, row) {
  const box = row ?? neighbourhoodOf(element2);
  const [before, after] = box ? controlsAround(element2, row, box) : [[], []];
  const taken = Math.min(before.length, Math.max(MOST_BESIDE / 2, MOST_BESIDE - after.length));
  const nearest = [...before.slice(before.length - taken), ...after.slice(0, MOST_BESIDE - taken)];
  return { nearest, before: taken, all: before.length + after.length };
}
var holdsAnotherField = (box, element2) => subtree(box).some((each) => isFilled(each) && !contains(element2, each) && isVisible(each));
function boxTitleOf(element2) {
  if (!isFilled(element2) || formAround(element2)) return "";
  for (const box of upFrom(parentOf(element2), DEEPEST_TITLE2)) {
    if (holdsAnotherField(box, element2)) break;
    const heading = firstHeading(box);
    const isOwnLabel = !!closest(heading, "label");
    const title = referredText(box)[0] || attribute(box, "aria-label") || heading && !isOwnLabel && textOf(heading);
    if (title) return firstLine(title);
  }
  return "";
}
function levelsApart(element2, nearest) {
  const theirs = closest(
    parentOf(nearest[0] ?? element2),
    (box) => nearest.every((each) => contains(box, each)) && (nearest.length >= FEWEST_NEIGHBOURS || endsNeighbourhood(box) || box.localName === "form")
  );
  return upFrom(theirs).filter((box) => !contains(box, element2)).length;
}
function placeOf3(element2, row) {
  const { nearest, before, all } = neighboursOf2(element2, row);
  const own = closest(element2, (box) => nearest.some((each) => contains(box, each)));
  return {
    before,
    // With just as many as a recipe names, it may be the one control that had been too far away.
    outlying: all === MOST_BESIDE,
    alone: isFilled(element2) && !!own && !holdsAnotherField(own, element2)
  };
}
function labelBefore(value) {
  const siblings = [...upFrom(value, DEEPEST_TITLE2)].flatMap((box) => siblingsOf(box, -1));
  return firstLine(siblings.map(wordsOf).find(hasLetterOrDigit) ?? "");
}

// find/identity/fingerprints.js
function oneLineName(element2) {
  if (tooltipOf(element2)) return "";
  if (!radiosIn(element2).length) return isUsable(element2) ? nameOf(element2).replace(/\s+/g, " ") : "";
  const legend = element2.querySelector("legend");
  const name = legend ? textOf(legend) : nameOf(element2);
  return name.includes("\n") ? "" : name.replace(/\s+/g, " ");
}
function sketch(element2, row) {
  const role = radiosIn(element2).length ? "dropdown" : roleOf(element2) ?? "text";
  if (!row) return { role, name: oneLineName(element2), marks: marksOf(element2) };
  const name = withoutLines(oneLineName(element2), dataLinesOf(row));
  const isOnlyData = checkedOf(element2) !== null && dataLinesOf(row).includes(name);
  return { role, name: isOnlyData ? "" : name, marks: marksWithoutData(marksOf(element2), row, name) };
}
function isNamedByData(link, row) {
  const other = row.nextElementSibling ?? row.previousElementSibling;
  return !other || !subtree(other).some((twin) => roleOf(twin) === "link" && textOf(twin) === textOf(link));
}
function sketchNeighbours(nearest, row) {
  return nearest.map((each) => {
    const peer = sketch(each, row);
    return row && peer.role === "link" && isNamedByData(each, row) ? { role: "link", marks: peer.marks } : peer;
  });
}
function gistOf(key, mark) {
  if (key === "href") return mark?.replace(/[^/]*\d[^/]*/g, "*");
  const pattern = mark?.replace(/\d{3,}/g, "*");
  return pattern && key !== "value" ? runTogether(pattern) : pattern;
}
function sharersOf(element2, roots) {
  const isOther = (each) => each.localName !== "option" && isVisible(each) && !contains(element2, each) && !contains(standIn(each), element2);
  const sharers = {};
  for (const [key, mark] of Object.entries(marksOf(element2))) {
    const attributes = key === "testid" ? TEST_IDS : [key];
    const found = [];
    for (const each of roots.flatMap(subtree)) {
      if (found.length > MOST_TWINS) break;
      if (!attributes.some((name) => each.hasAttribute(name))) continue;
      if (gistOf(key, marksOf(each)[key]) === gistOf(key, mark) && isOther(each)) found.push(each);
    }
    if (found.length) sharers[key] = found;
  }
  return sharers;
}
function twinLinks(element2, sharers = []) {
  const areTwins = sharers.length <= MOST_TWINS && sharers.every((each) => each.href === element2.href && nameOf(each));
  return areTwins ? sharers.map((each) => ({ role: "link", name: nameOf(each) })) : [];
}
function isOnlyOfItsKind(element2) {
  const form = formAround(element2);
  const isSame2 = (each) => each !== element2 && hasControlRole(each) && kindOf(each) === kindOf(element2) && isVisible(each);
  return !!form && hasControlRole(element2) && !subtree(form).some(isSame2);
}
function hasHiddenTwin(element2, roots) {
  if (!hasControlRole(element2) || !nameOf(element2)) return false;
  const needle = needleFor(nameOf(element2));
  return roots.flatMap(subtree).some(
    (each) => each !== element2 && roleOf(each) === roleOf(element2) && !isVisible(each) && needle.is(nameOf(each))
  );
}
function markOfForm(element2) {
  const form = formAround(element2);
  if (!form) return null;
  const marks = marksOf(form);
  return marks.testid ?? marks.id ?? marks.name ?? "";
}
function fingerprintOf(element2, roots, isRow5) {
  const ownRow = rowAround(element2);
  const row = isRow5 && isWithin(roots, element2) ? roots[0] : ownRow;
  const sharers = sharersOf(element2, roots);
  const twins = twinLinks(element2, sharers.href);
  const drawn = sketch(element2, row);
  const { nearest } = neighboursOf2(element2, row);
  const sharersOnPage = () => roots[0] === document.documentElement ? sharers : sharersOf(element2, [document.documentElement]);
  const mayBeUnique = !isRow5 && (!row || drawn.marks.id === element2.id) && Object.keys(drawn.marks).length > 0;
  return {
    ...drawn,
    kind: kindOf(element2),
    shared: Object.keys(sharers).filter((key) => key !== "href" || !twins.length),
    unique: mayBeUnique && !Object.keys(sharersOnPage()).length,
    plain: !isUsable(element2),
    in_row: !isRow5 && !!ownRow,
    form: markOfForm(element2),
    only: isOnlyOfItsKind(element2),
    dialog: dialogTitleAround(element2),
    twinned: hasHiddenTwin(element2, roots),
    tabbed: !!document.querySelector("[role=tab]"),
    beside: [...sketchNeighbours(nearest, row), ...twins],
    tipped: !!tooltipOf(element2),
    apart: levelsApart(element2, nearest),
    box: row ? "" : boxTitleOf(element2)
  };
}
function holderOfValue([ref, value]) {
  const element2 = elementAt(ref);
  if (!element2) return null;
  const holders = subtree(element2).filter((each) => textOf(each) === (value ?? textOf(element2)));
  const marked = holders.find((each) => Object.keys(marksOf(each)).length && textOf(each));
  if (marked && marked !== element2) return refer(marked);
  return holders[0] === element2 ? ref : null;
}
function portray({ refs, within, is_row: isRow5 }) {
  const roots = rootsAt(within) ?? [document.documentElement];
  return refs.map((ref) => {
    const extent = rootsAt(ref);
    return extent && fingerprintOf(extent.find((each) => radiosIn(each).length) ?? extent[0], roots, isRow5);
  });
}

// find/sights.js
var isInSight = (element2) => (hasControlRole(element2) || hasOwnText(element2)) && !isClippedOut(element2);
function sightsOf(element2) {
  if (hasControlRole(element2) && element2.localName !== "option" && isVisible(element2)) {
    const names = namesOf(element2).filter(([source]) => source !== "shown");
    return names.map(([, name]) => [name, roleOf(element2) ?? "text"]);
  }
  if (!hasOwnText(element2) || !isShown(element2)) return [];
  const control = closest(element2, hasControlRole);
  if (control && textOf(control) === textOf(element2)) return [];
  const texts = element2.firstElementChild ? [lineOf(element2), textWithout(element2, () => true)] : [lineOf(element2)];
  return texts.map((text) => [text, isHeading(element2) ? "heading" : "text"]);
}
function sights(within) {
  const inside = (rootsAt(within)?.flatMap(subtree) ?? everything()).slice(0, MOST_SEARCHED_FOR_SIGHTS);
  const seen2 = new Map();
  for (const element2 of inside) {
    if (seen2.size >= MOST_SIGHTS) break;
    for (const sight of isInSight(element2) ? sightsOf(element2) : []) seen2.set(sight.join(), sight);
  }
  return [...seen2.values()].filter(([name]) => name && name.length < LONGEST_NAME);
}

// find/traces.js
var CLICKED = roleSet("button", "link", "tab", "menu item", "option");
var FILLED = roleSet("field", "editor", "dropdown", "slider", "checkbox", "radio", "switch");
var REGIONS = roleSet("table", "list", "form", "menu", "section", "sidebar", "header", "footer", "frame");
var SHORTENED = /…|\.\.\./;
var DEEPEST_LABEL2 = 4;
var WIDEST_GAP6 = 60;
var typedIn = (field) => field.matches("input, textarea") && isTypable(field) && field.type !== "password" && !isSearchOrFilter(field) ? field.value ?? "" : "";
var isWholeTitle = (hit, needle) => !closest(hit, messageRole) && needle.is(textOf(hit).replace(/\([^)]*\)|\d+$/, ""));
function labelsField(hit, needle) {
  if (!isWholeTitle(hit, needle)) return false;
  const near = upFrom(hit, DEEPEST_LABEL2).map(
    (box) => subtree(box).filter((each) => holdsValue(each) && isVisible(each))
  );
  const [field, other] = near.find((fields) => fields.length) ?? [];
  return !!field && !other && !labelsOf(field).some(textOf) && !field.hasAttribute("aria-label");
}
function titlesRegion(hit, needle, role) {
  const isRegion = hasRole(role);
  if (closest(hit, messageRole)) return false;
  if (closest(hit, isRegion) && (isWholeTitle(hit, needle) || headingLevel(hit) || role !== "section")) return true;
  if (!isWholeTitle(hit, needle) && !headingLevel(hit)) return false;
  const isJustBelow = (region) => {
    const gap = boxOf(region).top - boxOf(hit).bottom;
    return gap > -boxOf(hit).height && gap < WIDEST_GAP6 && sameColumn(boxOf(hit), boxOf(region));
  };
  const section = sectionUnder(hit);
  return everything().some((each) => isRegion(each) && isShown(each) && (isWithin(section, each) || isJustBelow(each)));
}
function standsWith(hit, needle, role) {
  if (!role) return true;
  if (CLICKED.has(role)) return !!controlAround(hit) && !holdsValue(
    /** @type {PageElement} */
    controlAround(hit)
  );
  if (FILLED.has(role)) return labelsField(hit, needle);
  if (REGIONS.has(role)) return titlesRegion(hit, needle, role);
  if (role === "dialog") return !!dialogAround(hit);
  if (role === "heading") return !!headingLevel(hit) || !!closest(hit, hasRole("heading"));
  if (role === "cell" || role === "column") return !!closest(hit, hasRole("cell"));
  if (!HOLDER_ROLES.has(role)) return role === "text" || role === "alert" || role === "status";
  const holder = holderOf(hit, role);
  return !!holder && couldBeHolder(holder, hit, role);
}
function isOfKind(element2, role) {
  if (role === "button" && element2.matches("input[type=file]")) return true;
  if (role === "image" && element2.localName === "svg") return true;
  return (CLICKED.has(role) || FILLED.has(role) || role === "heading" || role === "image") && roleOf(element2) === role;
}
function furtherWords(element2) {
  if (element2.matches(":user-invalid:focus")) return String(Reflect.get(element2, "validationMessage"));
  const title = attribute(element2, "title");
  return title && SHORTENED.test(textOf(element2)) ? title : "";
}
function traces({ words, role, within }) {
  searchEverywhere();
  const scope = scopeAt(within) ?? [];
  const roots = [...new Set(scope.flatMap((root) => roleOf(root) === "row" ? rowsLevelWith(root) : root))];
  const [needle, inside] = [needleFor(words), roots.flatMap(subtree)];
  const fields = inside.filter((each) => needle.isIn(typedIn(each)) && !isPruned(each));
  const blocks = [...textHits(needle, roots), ...role ? [] : fields].filter((hit) => standsWith(hit, needle, role)).map((hit) => closest(hit, (each) => !isInline(each) || roots.includes(each)) ?? hit);
  const named2 = inside.filter((each) => isOfKind(each, role) && isVisible(each) && !isClippedOut(asSeen(each)));
  const texts = [...new Set(blocks)].slice(0, MOST_EXCERPTS).flatMap((block) => {
    const text = seeableTextOf(block, typedIn);
    const lines = text.split("\n").filter(needle.isIn);
    return lines.length ? lines : [text];
  });
  const further = inside.filter(
    (each) => needle.isIn(furtherWords(each)) && isShown(each) && standsWith(each, needle, role)
  );
  return [...texts, ...further.map(furtherWords), ...named2.flatMap(spokenNames).filter(needle.isIn)];
}

// observe/clock.js
var RealDate = Date;
var realNow = Date.now;
var setting = null;
function now() {
  if (!setting?.start) return realNow() + (setting?.ahead ?? 0);
  const passed = setting.since === null ? 0 : realNow() - setting.since;
  return Math.round(RealDate.parse(setting.start) + passed + setting.ahead);
}
function replaceDates() {
  wrap(RealDate, "now", now);
  window.Date = RealDate.prototype.constructor = new Proxy(RealDate, {
    construct: (target, args, newTarget) => Reflect.construct(target, args.length ? args : [now()], newTarget),
    apply: () => String(new RealDate(now()))
  });
  const formats = Intl.DateTimeFormat.prototype;
  wrapGetterResult(formats, "format", (format) => (date) => format(date ?? now()));
  wrap(formats, "formatToParts", (call2, args) => {
    args[0] ??= now();
    return call2();
  });
}
function setClock([wanted, leap]) {
  if (!setting) replaceDates();
  setting = wanted;
  if (leap) hurryTimers(leap);
  return true;
}

// observe/footage/sheets.js
var edits = new WeakMap();
var editsOf = (sheet) => (sheet && edits.get(sheet)) ?? 0;
function noteEdit(sheet) {
  if (sheet) edits.set(sheet, editsOf(sheet) + 1);
}
function watchSheets() {
  const names = (
    /** @type {const} */
    ["insertRule", "deleteRule", "addRule", "removeRule", "replace", "replaceSync"]
  );
  for (const name of names) {
    wrap(CSSStyleSheet.prototype, name, (call2, _, sheet) => {
      const result = call2();
      noteEdit(sheet);
      return result;
    });
  }
  for (
    const name of
    /** @type {const} */
    ["insertRule", "deleteRule"]
  ) {
    wrap(window.CSSGroupingRule?.prototype, name, (call2, _, rule) => {
      const result = call2();
      noteEdit(rule.parentStyleSheet);
      return result;
    });
  }
}
function rulesOf(sheet) {
  try {
    return [...sheet.cssRules].map((rule) => rule.cssText).join("\n");
  } catch {
    return null;
  }
}
function cssOf(element2, sheet) {
  const isFile = /^https?:/.test(sheet.href ?? "");
  const rules = editsOf(sheet) || sheet.href && !isFile ? rulesOf(sheet) : null;
  if (rules !== null) return [rules, isFile ? sheet.href ?? "" : ""];
  return [isFile ? `@import url("${sheet.href}");` : element2.textContent ?? "", ""];
}

// observe/footage/nodes.js
var DOCUMENT_NODE = 9;
var PREFIXES = new Map([
  ["http://www.w3.org/2000/svg", "svg:"],
  ["http://www.w3.org/1998/Math/MathML", "math:"]
]);
var UNDRAWN = new Set([
  "script",
  "noscript",
  "template",
  "meta",
  "base",
  "link",
  "style",
  "source",
  "track",
  "param"
]);
var CHILDLESS = new Set(["iframe", "frame", "canvas", "video", "audio", "object", "embed", "textarea"]);
var DROPPED = /^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/;
var DRAWN = /^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/;
var CREDENTIAL_NAME = /token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/;
var OPAQUE_VALUE = /^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is;
var KEY_VALUE = /^[\w.+/=-]{20,}$/;
var KEY_CAPTION = /token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i;
var CAPTION_CHARACTERS = 100;
var UNDRAWN_VALUES = new Set(["hidden", "checkbox", "radio", "image"]);
var PASSWORD = "\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022";
var sheetOf = (part) => (
  /** @type {Partial<LinkStyle>} */
  part.sheet
);
var isSheet = (part) => !("nodeType" in part);
var sheetNumbers = new WeakMap();
var sheetCount = 0;
function sheetStamp(sheet) {
  if (!sheet) return "";
  if (!sheetNumbers.has(sheet)) sheetNumbers.set(sheet, ++sheetCount);
  return `${sheetNumbers.get(sheet)} ${editsOf(sheet)} ${sheet.disabled}`;
}
function stampFor(part) {
  if (isSheet(part)) return () => sheetStamp(part);
  if (!isElement(part)) return () => [...part.adoptedStyleSheets].map(sheetStamp).join();
  if (isTag(part, "input") || isTag(part, "textarea"))
    return () => `${isMasked(part)} ${isUnseenCredential(part)} ${part.value}`;
  if (isTag(part, "img")) return () => `${part.currentSrc} ${part.naturalWidth} ${part.complete}`;
  if (isTag(part, "canvas")) return () => `${part.offsetWidth} ${part.offsetHeight}`;
  if (isTag(part, "style") || isTag(part, "link")) return () => sheetStamp(sheetOf(part));
  return null;
}
function read(part, shownInstead) {
  if (isSheet(part)) return ["#sheet", { media: part.media.mediaText }, [part.disabled ? "" : rulesOf(part) ?? ""]];
  if (isElement(part)) return readElement(part, shownInstead);
  const children = [...childrenOf2(part), ...part.adoptedStyleSheets];
  if (part.nodeType !== DOCUMENT_NODE) return ["#shadow-root", {}, children];
  const scheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  return ["#document", { mode: document.compatMode, scheme, base: document.baseURI }, children];
}
function readElement(element2, shownInstead) {
  const [name, sheet] = [element2.localName, sheetOf(element2)];
  if ((name === "style" || name === "link") && sheet && !sheet.disabled && !element2.matches("[rel~=alternate]")) {
    const [css, base] = cssOf(element2, sheet);
    return ["style", { media: sheet.media.mediaText, ...base && { base } }, [css]];
  }
  if (UNDRAWN.has(name)) return ["template", {}, []];
  const prefix = PREFIXES.get(element2.namespaceURI ?? "") ?? "";
  const attributes = { ...attributesOf(element2, !!prefix), ...propertiesOf(element2, shownInstead) };
  if (CHILDLESS.has(name)) return [prefix + name, attributes, []];
  if (shownInstead && element2.textContent?.trim()) return [prefix + name, attributes, [shownInstead]];
  const shadow = shadowOf(element2);
  return [prefix + name, attributes, shadow ? [shadow, ...childrenOf2(element2)] : childrenOf2(element2)];
}
function childrenOf2(parent2) {
  const children = [];
  for (let child = parent2.firstChild; child; child = child.nextSibling) {
    if (isText(child)) children.push(child.data);
    else if (isElement(child)) children.push(child);
  }
  return children;
}
function attributesOf(element2, isDrawing) {
  const attributes = {};
  for (const name of element2.getAttributeNames()) {
    const value = element2.getAttribute(name) ?? "";
    if (name === "href" || name === "xlink:href") attributes.href = isDrawing && !isTag(element2, "a") ? value : "#";
    if (DROPPED.test(name)) continue;
    const isDrawn2 = DRAWN.test(name) || isDrawing && !name.startsWith("data-");
    attributes[name] = isDrawn2 || !(CREDENTIAL_NAME.test(name) || OPAQUE_VALUE.test(value)) ? value : "";
  }
  return attributes;
}
function propertiesOf(element2, shownInstead) {
  if (isTag(element2, "input") || isTag(element2, "textarea")) return fieldProperties(element2, shownInstead);
  if (isTag(element2, "img") && element2.currentSrc) return imageProperties(element2);
  if (isTag(element2, "video") && element2.poster) return { poster: element2.poster };
  if (isTag(element2, "canvas")) return { width: String(element2.offsetWidth), height: String(element2.offsetHeight) };
  return {};
}
function showsKey(field) {
  if (!KEY_VALUE.test(field.value ?? "")) return false;
  const names = ["name", "id", "aria-label", "placeholder"].map((name) => field.getAttribute(name));
  const captions = [...field.labels ?? []].map((label) => label.textContent);
  for (let box = field.parentElement; box?.querySelectorAll("input, textarea").length === 1; box = box.parentElement) {
    const text = (box.textContent ?? "").replace(/\s+/g, " ");
    if (text.length > CAPTION_CHARACTERS) break;
    captions.push(text);
  }
  return KEY_CAPTION.test([...names, ...captions].join());
}
var isMasked = (field) => !!field.value && (field.type === "password" || showsKey(field) || /disc|circle|square/.test(getComputedStyle(field).getPropertyValue("-webkit-text-security")));
var isUnseenCredential = (field) => CREDENTIAL_NAME.test(`${field.getAttribute("name")} ${field.id}`.toLowerCase()) && !field.checkVisibility();
function fieldProperties(field, shownInstead) {
  if (field.type === "image") return { value: "", src: field.getAttribute("src") ?? "" };
  if (UNDRAWN_VALUES.has(field.type ?? "") || !field.value || isUnseenCredential(field)) return { value: "" };
  if (field.type === "file") return { value: fileNames(field).join("\n") };
  return { value: isMasked(field) ? PASSWORD : shownInstead ?? field.value };
}
function imageProperties(image) {
  if (image.complete && !image.naturalWidth) return { src: "data:image/png," };
  const isScaled = image.currentSrc !== image.src || image.srcset;
  const needsWidth = isScaled && image.naturalWidth && !image.matches("[width], [height]");
  return { src: image.currentSrc, ...needsWidth && { width: String(image.naturalWidth) } };
}

// observe/footage/changes.js
var MOST_APPEARED = 12;
var WATCHED2 = { subtree: true, childList: true, attributes: true, characterData: true };
var STATES = Object.entries({
  checked: ":checked",
  indeterminate: "input[type=checkbox]:indeterminate",
  modal: "dialog:modal",
  "popover-open": "[popover]:popover-open",
  hover: ":is(*):hover",
  focus: ":focus",
  "focus-visible": ":focus-visible",
  "focus-within": ":focus-within",
  "user-invalid": ":user-invalid",
  undefined: ":not(:defined)"
});
var ANY_STATE = `:is(${STATES.map(([, selector]) => selector).join()})`;
var kept = new WeakMap();
var touched2 = new WeakSet();
var added = new WeakSet();
function note2(records) {
  for (const { target, addedNodes } of records) {
    touched2.add(isText(target) ? target.parentNode ?? target : target);
    for (const node of addedNodes) added.add(node);
  }
}
var observer2 = new MutationObserver(note2);
function isSame([tag, attributes, children], [otherTag, others, otherChildren]) {
  const names = Object.keys(attributes);
  return tag === otherTag && names.length === Object.keys(others).length && children.length === otherChildren.length && names.every((name) => attributes[name] === others[name]) && children.every((child, at) => child === otherChildren[at]);
}
function readAnew(part, shadow, shownInstead) {
  const [tag, attributes, children] = read(part, shownInstead);
  const stamp = stampFor(part);
  return {
    node: [tag, attributes, children.map((child) => typeof child === "string" ? child : numberOf(child))],
    parts: children.filter((child) => typeof child !== "string"),
    stamp,
    stamped: stamp?.(),
    shadow,
    shownInstead
  };
}
function statesIn(roots) {
  const states = {};
  for (const element2 of roots.flatMap((root) => [...root.querySelectorAll(ANY_STATE)])) {
    for (const [name, selector] of STATES) if (element2.matches(selector)) (states[name] ??= []).push(numberOf(element2));
  }
  return states;
}
var hasNewText = ([tag, , children], last2) => tag !== "style" && children.some((child) => typeof child === "string" && child.trim() && !last2?.[2].includes(child));
var Walk = class {
  /** @type {Record<number, DomNode>} */
  nodes = {};
  /** @type {[number, number, number][]} */
  scrolls = [];
  /** @type {(Document | ShadowRoot)[]} */
  roots = [];
  /** @type {number[]} */
  appeared = [];
  /**
   * @param {DomQuery} query
   * @param {boolean} isWhole
   */
  constructor({ fields, most_nodes }, isWhole) {
    this.standIns = new Map(Object.entries(fields).map(([reference, text]) => [elementAt(reference), text]));
    this.room = most_nodes;
    this.mostAppeared = isWhole ? 0 : MOST_APPEARED;
  }
  /** @type {(part: Part, across: number, down: number) => void} */
  noteScroll(part, across, down) {
    if (across || down) this.scrolls.push([numberOf(part), Math.round(across), Math.round(down)]);
  }
  /** @type {(part: Part, element: PageElement | null, isStale: boolean) => Kept} */
  renewed(part, element2, isStale) {
    const [last2, shadow, shownInstead] = [kept.get(part), shadowOf(element2), this.standIns.get(part)];
    const isAsKept = last2?.shadow === shadow && last2.shownInstead === shownInstead && last2.stamp?.() === last2.stamped;
    if (isAsKept && !isStale) return last2;
    const now3 = readAnew(part, shadow, shownInstead);
    kept.set(part, now3);
    if (!last2 || !isSame(last2.node, now3.node)) this.noteChange(part, now3.node, last2?.node);
    return now3;
  }
  /** @type {(part: Part, now: DomNode, last?: DomNode) => void} */
  noteChange(part, now3, last2) {
    this.nodes[numberOf(part)] = now3;
    if (!last2 && isRoot(now3)) observer2.observe(
      /** @type {Node} */
      part,
      WATCHED2
    );
    const mayList = this.appeared.length < this.mostAppeared && isElement(part) && hasNewText(now3, last2);
    if (mayList && part.checkVisibility({ visibilityProperty: true })) this.appeared.push(numberOf(part));
  }
  /** @type {(part: Part, isNew: boolean) => void} */
  visit(part, isNew) {
    if (--this.room < 0) return;
    const element2 = isElement(part) ? part : null;
    isNew ||= added.has(part);
    const { node, parts } = this.renewed(part, element2, isNew || touched2.has(part));
    if (isRoot(node)) this.roots.push(
      /** @type {Document | ShadowRoot} */
      part
    );
    if (element2 && (node[2].length || node[0] === "textarea") && element2 !== document.scrollingElement)
      this.noteScroll(element2, element2.scrollLeft, element2.scrollTop);
    for (const child of parts) this.visit(child, isNew);
  }
};
var isRoot = ([tag]) => tag === "#document" || tag === "#shadow-root";
function domChanges(query) {
  const isWhole = !query.known.includes(DOCUMENT_ID) || !kept.has(document);
  if (isWhole) kept = new WeakMap();
  note2(observer2.takeRecords());
  const walk = new Walk(query, isWhole);
  walk.noteScroll(document, windowed.scrollX(), windowed.scrollY());
  walk.visit(document, false);
  [touched2, added] = [new WeakSet(), new WeakSet()];
  if (walk.room < 0) {
    kept = new WeakMap();
    return { document: DOCUMENT_ID, is_whole: true };
  }
  const { nodes, scrolls: scrolls2, appeared } = walk;
  return { document: DOCUMENT_ID, nodes, is_whole: isWhole, states: statesIn(walk.roots), scrolls: scrolls2, appeared };
}

// observe/overlays.js
var MOST_BEFORE_MENU = 4;
var added2 = new WeakSet();
var altered = new WeakSet();
function noteRaised(records) {
  if (action.loading || !isCaused()) return;
  for (const record2 of records) {
    const [nodes, seen2] = record2.type === "attributes" ? [[record2.target], altered] : [[...record2.addedNodes], added2];
    for (const element2 of nodes.filter(isElement)) {
      seen2.add(element2);
      if (action.touched.size < MOST_TOUCHED) action.touched.add(element2);
    }
  }
}
function wasRaised(overlay) {
  const [opening2] = (overlay.innerText ?? "").trim().split(/[\n\t]/);
  const isNew = !action.before?.has(opening2);
  return !!closest(overlay, (each) => added2.has(each) || altered.has(each) && (isNew || floats(each)));
}
function layerOver(element2) {
  if (isBehindModal(asSeen(element2))) return modalLayer();
  let layer = null;
  for (let each = coverOf(element2); each && !contains(each, element2); each = parentOf(each)) {
    if (floats(each) || styleOf(each).position === "sticky") layer = each;
  }
  return layer;
}
function revealed() {
  const menu = [...action.touched].filter((each) => each.isConnected && isShown(each)).flatMap((each) => subtree(each).slice(0, MOST_BEFORE_MENU)).filter((each) => (ariaRole(each) === "menu" || floats(each)) && isShown(each)).find((each) => subtree(each).some(isUsable) && !isDialog(each));
  return menu ? refer(menu) : null;
}
function isUnderPicker(element2) {
  if (!action.filled || isBehindModal(asSeen(element2))) return false;
  const layer = layerOver(element2);
  return !!layer && wasRaised(layer);
}

// observe/reports/excerpts.js
var FURNITURE = `nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${SELECTOR.furniture}`;
var DEEPEST_FIELD_BOX2 = 3;
function surroundingsOf2(field) {
  let box = field;
  for (const around of upFrom(parentOf(field), DEEPEST_FIELD_BOX2)) {
    if (subtree(around).some((each) => each !== field && hasControlRole(each))) break;
    box = around;
  }
  const ids = `${attribute(field, "aria-describedby")} ${attribute(field, "aria-errormessage")}`.split(/\s+/);
  return [box, ...ids.flatMap((id) => byIdNear(field, id) ?? [])];
}
function isFurniture(element2) {
  if (closest(element2, messageRole)) return false;
  const titlesAForm = element2.closest("h1") && document.querySelector("form[method=post i]");
  return !!(titlesAForm || closest(element2, FURNITURE) || closest(element2, hasControlRole));
}
var isNewLine = (line) => action.before && ![...action.before].some((old) => squash(old).includes(squash(line)));
var wasRewritten = (element2) => [...element2.childNodes, element2, closest(element2, messageRole)].some((node) => node && action.rewritten.has(node));
function excerpts(references2) {
  const byInvalidFields = invalidFields().filter((field) => !action.invalid.has(field)).flatMap(surroundingsOf2);
  return references2.flatMap((reference) => rootsAt(reference) ?? []).flatMap((element2) => (lineOf(element2) || nameOf(element2)).split("\n").map((line) => ({ element: element2, line }))).slice(0, MOST_EXCERPTS).map(({ element: element2, line }) => {
    const [holder = element2] = textHits(needleFor(line), [element2]);
    return {
      line,
      new: isNewLine(line),
      furniture: isFurniture(holder),
      by_invalid_field: isWithin(byInvalidFields, holder),
      old_message: isNewLine(line) === false && !!closest(holder, messageRole) && !wasRewritten(holder)
    };
  });
}

// observe/reports/writings.js
var PSEUDO_ELEMENTS = ["before", "after", "marker"];
var LINE_BREAK = { text: "\n" };
var listed = [];
var writingAt = (index) => listed[index];
function writings() {
  const flow = [];
  const aside = [];
  const visit = (element2) => {
    const style = styleOf(element2);
    if (style.display === "none") return;
    const isBlock = !isInline(element2);
    if (isBlock) flow.push(LINE_BREAK);
    for (const writing of drawnApart(element2)) aside.push(LINE_BREAK, writing);
    for (const node of element2.matches("textarea, select") ? [] : childNodesOf(element2)) {
      if (isElement(node)) visit(node);
      else if (isText(node) && style.visibility === "visible") flow.push({ text: node.data, node });
    }
    if (isBlock) flow.push(LINE_BREAK);
  };
  if (document.documentElement) visit(document.documentElement);
  listed = [...flow, ...aside];
  return listed.map((each) => each.text);
}
function drawnApart(element2) {
  const generated = PSEUDO_ELEMENTS.map((pseudo) => ({ text: generatedText(element2, pseudo), element: element2, pseudo }));
  return [...drawnTexts(element2).map((text) => ({ text, element: element2 })), ...generated.filter(({ text }) => text)];
}
function drawnTexts(element2) {
  if (isTag(element2, "select")) return optionsOf(element2).map((option) => option.label);
  if (isTag(element2, "img")) return element2.naturalWidth ? [] : [element2.alt || element2.title];
  if (!element2.matches("input, textarea")) return [];
  return [element2.value, element2.placeholder, element2.alt, ...fileNames(element2)].flatMap((text) => text || []);
}
function generatedText(element2, pseudo) {
  if (pseudo === "marker" && styleOf(element2).display !== "list-item") return "";
  const listStyle = pseudo === "marker" ? contentText(styleOf(element2).listStyleType, element2) : "";
  return contentText(getComputedStyle(element2, `::${pseudo}`).content, element2) + listStyle;
}

// observe/reports/masks.js
var MASK_ATTRIBUTE = "data-cuelog-mask";
var MASK_COLOUR = "#444";
var MASK_MARGIN = 2;
var PSEUDO_MASK_RULES = [
  "color: transparent",
  "-webkit-text-fill-color: transparent",
  "-webkit-text-stroke: 0",
  "text-shadow: none",
  `background: ${MASK_COLOUR}`,
  "transition: none"
];
var removers = [];
async function mask({ parts, fields }) {
  removers.splice(0).forEach((remove) => remove());
  const rectangles = fields.flatMap((reference) => [...elementAt(reference)?.getClientRects() ?? []]);
  for (const [index, start, end] of parts) {
    const { node, element: element2, pseudo } = writingAt(index);
    if (element2 && pseudo) paintOver(element2, pseudo);
    else if (element2) rectangles.push(...element2.getClientRects());
    else if (node) rectangles.push(...rectanglesOfPart(node, start, end));
  }
  const boxes = rectangles.filter((each) => each.width && each.height).map(withMargin);
  const isPlaced = !boxes.length || paintBoxes(boxes);
  discardMutations();
  if (removers.length && window !== top) await repainted();
  return isPlaced ? boxes : null;
}
function rectanglesOfPart(node, start, end) {
  const range = document.createRange();
  range.setStart(node, Math.min(start, node.length));
  range.setEnd(node, Math.min(end, node.length));
  return range.getClientRects();
}
var withMargin = ({ x, y, width, height }) => [
  Math.floor(x) - MASK_MARGIN,
  Math.floor(y) - MASK_MARGIN,
  Math.ceil(width) + 2 * MASK_MARGIN + 1,
  Math.ceil(height) + 2 * MASK_MARGIN + 1
];
function paintBoxes(boxes) {
  const create2 = () => document.createElementNS("http://www.w3.org/1999/xhtml", "div");
  const host2 = create2();
  host2.style.cssText = "all: initial !important; position: absolute !important";
  const root = host2.attachShadow({ mode: "closed" });
  document.documentElement.append(host2);
  removers.push(() => host2.remove());
  return boxes.every(([left2, top2, width, height]) => {
    const cover = root.appendChild(create2());
    cover.style.cssText = `all: initial; position: fixed; background: ${MASK_COLOUR};
      zoom: ${1 / (host2.currentCSSZoom ?? 1)}; left: ${left2}px; top: ${top2}px; width: ${width}px; height: ${height}px`;
    cover.popover = "manual";
    cover.showPopover();
    return cover.getBoundingClientRect().width > 0;
  });
}
var repainted = () => new Promise2((done) => {
  native.requestAnimationFrame(() => native.requestAnimationFrame(done));
  native.setTimeout(done, REPAINT_MS);
});
function paintOver(element2, pseudo) {
  const root = (
    /** @type {Document | ShadowRoot} */
    element2.getRootNode()
  );
  const name = `${MASK_ATTRIBUTE}-${pseudo}`;
  const sheet = new CSSStyleSheet();
  const rules = PSEUDO_MASK_RULES.map((rule) => `${rule} !important`).join(";");
  sheet.replaceSync(`@layer { [${name}]::${pseudo} { ${rules} } }`);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  element2.setAttribute(name, "");
  removers.push(() => {
    element2.removeAttribute(name);
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet);
  });
}

// observe/reports/numbers.js
var HEIGHT = 12;
var STYLE = `all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${HEIGHT}px/1 sans-serif; color: white; background: #c2185b`;
var host = null;
var create = () => document.createElementNS("http://www.w3.org/1999/xhtml", "div");
function drawNumbers(labels) {
  host?.remove();
  host = null;
  const placed = labels.flatMap(([reference, number]) => {
    const element2 = elementAt(reference);
    const box = element2 && boxOf(asSeen(element2));
    return box && box.bottom > 0 && box.right > 0 ? { box, number } : [];
  });
  if (placed.length && document.body) {
    host = create();
    host.style.cssText = "all: initial !important; position: absolute !important";
    const root = host.attachShadow({ mode: "closed" });
    document.documentElement.append(host);
    for (const { box, number } of placed) {
      const label = root.appendChild(create());
      label.textContent = String(number);
      label.style.cssText = `${STYLE}; left: ${Math.max(box.left - HEIGHT / 2, 0)}px; top: ${Math.max(box.top - HEIGHT / 2, 0)}px`;
      label.popover = "manual";
      label.showPopover();
    }
  }
  discardMutations();
  return true;
}

// observe/reports/obstacles.js
function describeCover(element2) {
  const cover = coverOf(element2);
  return cover && (firstLine(textOf(cover)) || `<${cover.localName}>`);
}
function describeModal() {
  const modal = modalLayer();
  return modal && (firstLine(textOf(modal)) || "an overlay");
}
function frameStanding(within, frame) {
  if (!frame) throw new Error("frameStanding must be called on a frame's element.");
  if (!isShown(frame) || within && !isWithin(rootsAt(within) ?? [], frame)) return null;
  if (isClippedOut(frame)) return null;
  if (isWhollyCovered(frame)) return "covered";
  return isBehindModal(frame) ? "behind" : "in front";
}

// observe/reports/outlook.js
var SMALLEST_FRAME = 20;
var LONGEST_CRASH_PAGE = 500;
var isUnloadedFrame = (element2) => isTag(element2, "iframe") && /^https?:/.test(element2.src) && element2.contentDocument?.URL === "about:blank" && !element2.contentDocument.body?.firstChild && isShown(element2) && Math.min(boxOf(element2).width, boxOf(element2).height) >= SMALLEST_FRAME;
var isSpinner = (element2) => isMarkedAsSpinner(element2) && !closest(element2, "tr, li, a, button, [role=row]") && element2.getAnimations({ subtree: true }).some(isEndless);
var isInWindow = (element2) => isShown(element2) && !isClippedOut(element2) && meets(boxOf(element2), viewport());
function loadingSign() {
  const hits = ["loading", "please wait"].flatMap((words) => textHits(needleFor(words), [document.body]));
  const note3 = hits.find((each) => LOADING.test(lineOf(each)) && IN_PROGRESS.test(lineOf(each)) && isInWindow(each));
  if (note3) return `"${lineOf(note3)}"`;
  const isTurning = document.getAnimations().length > 0 && everything().some((each) => isSpinner(each) && isInWindow(each));
  if (isTurning) return "a spinner";
  return queryAll(document, "[aria-busy=true], [class*=skeleton i]").some(isStandIn) ? "a placeholder" : null;
}
var isStandIn = (element2) => (element2.ariaBusy === "true" || isClassed(element2, CLASS.skeleton)) && !textOf(element2) && !element2.matches("img, :has(img, canvas, svg)") && !closest(element2, hasControlRole) && isInWindow(element2);
function crashTitle() {
  const title = queryAll(document, "h1, h2").find((each) => CRASH.test(textOf(each)) && isShown(each));
  return title && !dialogAround(title) && textOf(document.body).length < LONGEST_CRASH_PAGE ? textOf(title) : null;
}
var hasContent = () => document.readyState !== "loading" && !!document.body && (!!document.body.innerText.trim() || everything().some((each) => roleOf(each) && isShown(each)));
function outlook() {
  if (!hasContent()) return { has_content: false };
  const offered = offers(["password field", "log-in button"]);
  return {
    has_content: true,
    unloaded_frame: (
      /** @type {HTMLIFrameElement | undefined} */
      everything().find(isUnloadedFrame)?.src ?? null
    ),
    loading_sign: loadingSign(),
    crash_title: crashTitle(),
    is_log_in: offered.includes("password field"),
    offers_log_in: offered.length > 0
  };
}

// observe/reports/overlay.js
var OPENING_CHARACTERS = 300;
var TITLE_BAR = 56;
var OFF_CENTRE = 24;
function isTour(layer, controls2) {
  const parts = subtree(layer);
  if (parts.some((each) => holdsValue(each) && isVisible(each))) return false;
  const names = controls2.map((each) => nameOf(each).replace(/^[^\p{L}]+|[^\p{L}]+$/gu, ""));
  if (names.some((name) => END_TOUR.test(name)) || parts.some((each) => isClassed(each, CLASS.tour))) return true;
  const next = controls2[names.findIndex((name) => NEXT_STOP.test(name))];
  if (!next) return false;
  const text = `${nameOf(layer)} ${textOf(layer)}`;
  const isOptional = names.some((name) => PUT_OFF.test(name));
  return ABOUT_A_TOUR.test(text) || COUNTED_STOP.test(text) && (isOptional || standsAside(closest(next, floats)));
}
function standsAside(panel) {
  if (!panel) return false;
  const box = boxOf(panel);
  return box.height < windowed.innerHeight() / 2 && Math.abs(centreOf(box)[0] - windowed.innerWidth() / 2) > OFF_CENTRE;
}
var foldsPanel = (control, panel) => boxOf(control).top - boxOf(panel).top < TITLE_BAR && (control.matches("[aria-expanded=true]:not([aria-haspopup])") || MINIMISE_SIGN.test(nameOf(control)) || isClassed(control, CLASS.minimise));
function leadInOverlay(control, panel) {
  const closes = showsCloseSign(control) || isClassed(control, CLASS.closeOrDismiss);
  const inWords = closes ? "" : givenNames(control).find(([, text]) => hasLetterOrDigit(text))?.[1];
  const folds = foldsPanel(control, panel);
  const name = inWords || nameOf(control) || (closes ? "close" : "") || (folds ? "minimise" : "");
  return { ref: refer(control), control: { role: roleOf(control) ?? "text", name }, declared: folds };
}
function panelOf2(layer) {
  if (textOf(layer) || subtree(layer).some((each) => roleOf(each) === "frame" || isUsable(each))) return layer;
  const panels = [...siblingsOf(layer, 1), ...siblingsOf(layer, -1)].filter(isElement).filter((each) => floats(each) && contains(each, topmostOver(each)) && subtree(each).some(isUsable));
  return panels.length === 1 ? panels[0] : layer;
}
function describeOverlay(layer) {
  const panel = panelOf2(layer);
  const text = textOf(panel);
  const opening2 = text.slice(0, OPENING_CHARACTERS);
  const isAboutCookies = ABOUT_COOKIES.test(`${classWords(panel)} ${text}`);
  const isError2 = (each) => isShown(each) && textOf(each) && (looksLikeError(each) || roleOf(each) === "alert");
  const controls2 = subtree(panel).filter((each) => isUsable(each) && !holdsValue(each) && isShown(each) && isEnabled(each) && !marksOf(each).href).slice(0, MOST_LEADS);
  return {
    ref: refer(panel),
    title: dialogTitle(panel) || firstLine(text),
    raised: wasRaised(layer) || wasRaised(panel),
    alarming: !isAboutCookies && (FAILURE.test(opening2) || TROUBLE.test(opening2) || subtree(panel).some(isError2)),
    about_cookies: isAboutCookies,
    tour: isTour(panel, controls2),
    controls: controls2.map((each) => leadInOverlay(each, panel))
  };
}
var framedOverlay = () => document.body && describeOverlay(document.body);

// observe/reports/snapshot.js
var LARGEST_ICON = 48;
var LARGEST_SPECK = 5;
var MOST_HINTS = 4;
var SHAPES = "circle, ellipse, rect, polygon";
var FOCUSABLE = "[tabindex]:not([tabindex^='-'])";
var NO_COLOUR = /^(none|rgba\(.*, 0\))$/;
function concealedState(field, concealed) {
  const state = stateOf(field);
  const isHidden3 = state.value && (field.type === "password" || concealed.has(field));
  return isHidden3 ? { ...state, value: "[hidden]", text: "" } : state;
}
function hintNotes(element2) {
  const hints = namesOf(element2).flatMap(([source, text]) => source === "hint" && text.trim() ? text.trim() : []);
  return hints.length ? [`markup: ${[...new Set(hints)].slice(-MOST_HINTS).join(" ")}`] : [];
}
function colourNotes(element2) {
  const colour = element2.matches(SHAPES) ? styleOf(element2).fill : styleOf(element2).backgroundColor;
  return NO_COLOUR.test(colour) ? [] : [colour];
}
function controlItem(control, concealed) {
  const state = concealedState(control, concealed);
  const name = namesOf(control).find(([source]) => source !== "hint" && source !== "shown")?.[1] ?? "";
  const options = optionsOf(control).map((option) => option.label);
  const listed2 = [...options.slice(0, MOST_SNAPSHOT_OPTIONS), ...options[MOST_SNAPSHOT_OPTIONS] ? ["\u2026"] : []];
  const notes = [
    .../\p{L}/u.test(name) ? [] : hintNotes(control),
    ...name || hasControlRole(control) ? [] : colourNotes(control),
    ...control.matches("input") && roleOf(control) === "field" && control.type !== "text" ? [attribute(control, "type")] : [],
    ...options.length ? [`options: ${listed2.join(" | ")}`] : []
  ];
  const element2 = {
    ...state,
    role: roleOf(control) ?? "button",
    name: name || (holdsValue(control) ? "" : textOf(control))
  };
  return { element: element2, is_control: true, is_password: control.type === "password", notes };
}
function pictureItem(picture) {
  const name = nameOf(picture).trim() || attribute(picture, "title").trim();
  const { width, height } = boxOf(picture);
  const shape = picture.matches(SHAPES) ? [picture.localName] : [];
  const looks = [
    ...shape,
    ...hintNotes(picture),
    ...colourNotes(picture),
    `${Math.round(width)}\xD7${Math.round(height)}`
  ];
  return {
    element: { role: Math.max(width, height) > LARGEST_ICON ? "image" : "icon", name },
    notes: [...name ? [] : looks, ...picture.matches(FOCUSABLE) ? ["takes keys"] : []]
  };
}
function textItem(element2, text) {
  const role = closest(element2, isHeading) ? "heading" : "text";
  const notes = [
    ...isUsable(element2) || hasClickListener(element2) ? ["clickable"] : [],
    ...scrolls(element2) ? ["scrolls"] : []
  ];
  return { element: { role, text }, notes };
}
var isControl2 = (element2) => isUsable(element2) && isVisible(element2) && (hasControlRole(element2) || !(textOf(element2).includes("\n") || subtree(element2).some(hasControlRole)));
function isPicture(element2) {
  const { width, height } = boxOf(element2);
  if (Math.min(width, height) <= LARGEST_SPECK || !isShown(element2)) return false;
  if (element2.localName === "svg") return Math.max(width, height) <= LARGEST_ICON || roleOf(element2) === "image";
  if (roleOf(element2) === "image" || element2.matches(`canvas, ${SHAPES}`)) return true;
  if (textOf(element2) || childrenOf(element2).length || isNative(element2)) return false;
  const { backgroundImage, content } = styleOf(element2);
  const takesInput = hasClickListener(element2) || element2.matches(FOCUSABLE);
  return isIcon(element2) || takesInput || `${backgroundImage}${content}`.includes("url(");
}
var standsApart = (child) => !isInline(child) || isNative(child) || hasRole("button", "dropdown")(child);
var isLabel = (element2) => element2.localName === "label" && !!element2.control && isVisible(element2.control);
var isTold = (element2, { told }) => isLabel(element2) || told && (!standsApart(element2) || !!closest(element2, isLabel));
var hasWords = (element2) => (hasOwnText(element2) && !!textOf(element2) || roleOf(element2) === "cell" && !childrenOf(element2).length) && isShown(element2);
function cellOrSelf(text) {
  const cell = closest(text, hasRole("cell"));
  return cell && textOf(cell) === textOf(text) && !hasClickListener(text) ? cell : text;
}
var isRow4 = (element2) => roleOf(element2) === "row" && !subtree(element2).slice(1).some(hasRole("row"));
var controlsIn = (box) => subtree(box).filter((each) => (each === box || hasControlRole(each)) && isControl2(each) && !isPartOfField(each));
function standsBeside(before, element2) {
  const [left2, right] = [boxOf(asSeen(before ?? element2)), boxOf(asSeen(element2))];
  return left2.right <= right.left + 1 && left2.height < 2 * right.height && sameLine(left2, right);
}
function pageItems(concealed) {
  const items = [];
  const add = (element2, item, { line }) => {
    const last2 = items.at(-1);
    const runsOn = last2 && !last2.in_row && standsBeside(elementAt(last2.ref), element2);
    const free = { line: runsOn ? last2.line : items.length };
    const place = line === null ? free : { line, in_row: true, column: columnOf(element2) };
    items.push({ ...item, ...place, ref: refer(element2) });
  };
  const visit = (element2, setting2) => {
    if (items.length >= MOST_SNAPSHOT_ITEMS) return;
    if (isControl2(element2) || isPruned(element2)) {
      for (const control of controlsIn(element2)) add(control, controlItem(control, concealed), setting2);
    } else if (isPicture(element2)) {
      add(element2, pictureItem(element2), setting2);
    } else {
      const wasTold = isTold(element2, setting2);
      const inside = { line: isRow4(element2) ? items.length : setting2.line, told: wasTold || hasWords(element2) };
      if (inside.told && !wasTold)
        add(cellOrSelf(element2), textItem(element2, textWithout(element2, standsApart)), setting2);
      for (const child of childrenOf(element2)) visit(child, inside);
    }
  };
  visit(modalLayer() ?? document.body ?? document.documentElement, { line: null, told: false });
  return items;
}
function allWords(concealed) {
  const contentOf3 = (field) => {
    const { value, choices = [] } = concealedState(field, concealed);
    return choices.join(", ") || (value ?? "");
  };
  const unwritten = everything().filter((each) => (hasControlRole(each) || roleOf(each) === "image") && isVisible(each)).flatMap((each) => [...givenNames(each).map(([, name]) => name), holdsValue(each) ? contentOf3(each) : ""]);
  return [textOf(document.documentElement), ...new Set(unwritten)].join("\n");
}
function snapshot(secretFields) {
  const concealed = new Set(secretFields.map(elementAt));
  return [pageItems(concealed), allWords(concealed)];
}

// observe/reports/summary.js
var allShown = (test) => everything().filter((element2) => test(element2) && isShown(element2));
var titleOf = (element2) => referredText(element2)[0] || attribute(element2, "aria-label") || firstLine(textOf(firstHeading(element2) ?? element2));
function summariseForm(form) {
  const namesOfAll = (test) => subtree(form).filter((element2) => test(element2) && isVisible(element2)).slice(0, MOST_SUMMARISED_CONTROLS).map(nameOf).filter(Boolean);
  return {
    name: attribute(form, "aria-label") || (firstHeading(form) ? titleOf(form) : ""),
    fields: namesOfAll(holdsValue),
    buttons: namesOfAll(isButton)
  };
}
function summarise() {
  const offered = offers([...PURPOSES.keys(), "dialog"]);
  const isError2 = (each) => messageRole(each) === "alert" && !isClassed(each, CLASS.goodNews) || offered.includes("password field") && isSaidInRed(each);
  const errors = allShown((each) => isError2(each) && textOf(each));
  const innermostErrors = errors.filter((each) => !errors.some((other) => other !== each && contains(each, other)));
  const forms = allShown((element2) => element2.localName === "form");
  return {
    headings: allShown(isHeading).slice(0, MOST_SUMMARISED).map(textOf),
    forms: forms.slice(0, MOST_SUMMARISED).map(summariseForm),
    dialogs: dialogs().map(titleOf),
    errors: innermostErrors.slice(0, MOST_SUMMARISED).map(textOf),
    offers: offered
  };
}

// find/identity/likely.js
var NO_MARK = "\0";
var isToggle = hasRole("checkbox", "switch");
var patternOf = (recorded) => new RegExp(`^${recorded.split("*").map(escapeForRegExp).join(".*")}$`, "s");
function resembles({ marks = {}, name = "", kind, only, box }) {
  const patterns = Object.entries(marks).map(([key, mark]) => ({ key, pattern: patternOf(runTogether(mark)) }));
  const words = name.replaceAll("*", " ").trim();
  const needle = words ? needleFor(words) : null;
  const sharesMark = (element2) => patterns.some(({ key, pattern }) => pattern.test(runTogether(marksOf(element2)[key] ?? NO_MARK)));
  const isOnlyOne = (element2) => hasControlRole(element2) && kindOf(element2) === kind && (only && isOnlyOfItsKind(element2) || box && patternOf(box).test(boxTitleOf(element2)));
  const sharesName = (element2) => {
    if (!needle || element2.localName === "option") return false;
    const mayBeNamedSo = holdsValue(element2) || element2.attributes.length || needle.hasWords(element2.textContent);
    return mayBeNamedSo && isUsable(element2) && needle.hasWords(nameOf(element2));
  };
  return (element2) => sharesMark(element2) || (only || box) && isOnlyOne(element2) || sharesName(element2);
}
function newcomers({ role, name = "", marks = {}, beside: beside2 = [] }, elements2, row) {
  const oldNames = new Set(beside2.map((each) => squash(each.name ?? "")).filter(Boolean));
  const page = marks.href ? patternOf(`${marks.href.replace(/\/*([?#].*)?$/, "")}/*?*`) : null;
  const isOld = (each) => oldNames.has(squash(nameOf(each)));
  const isLikeIt = (each) => (roleOf(each) === role || isToggle(each) && (role === "checkbox" || role === "switch")) && (holdsValue(each) || page?.test(marksOf(each).href ?? "") || squash(textOf(each))[0] === squash(name)[0]);
  return elements2.filter((each) => isLikeIt(each) && isVisible(each) && (row || !rowAround(each)) && !isOld(each)).slice(0, MOST_COMPARED_NEWCOMERS).map((element2) => ({ element: element2, shared: neighboursOf2(element2, row).nearest.filter(isOld).length })).filter(({ shared }) => shared || !oldNames.size).sort((a, b) => b.shared - a.shared).slice(0, MOST_NEWCOMERS).map(({ element: element2 }) => element2);
}
function unfolds({ role, kind, name = "", marks = {} }) {
  const said = [kind, name, ...Object.values(marks)].join(" ");
  const isField = role === "field" || role === "dropdown";
  const icons = [...SEARCH_FIELD.test(said) ? [OPEN_SEARCH] : [], ...FILTER_FIELD.test(said) ? [OPEN_FILTER] : []];
  const namesIcon = (text) => icons.some((icon) => icon.test(text.trim()));
  return (element2) => isField && icons.length > 0 && isUsable(element2) && namesOf(element2).some(([, text]) => namesIcon(text));
}
function isWithOldFields(element2, recorded) {
  const form = formAround(element2);
  const names = (recorded?.beside ?? []).filter(({ role }) => role !== "button").flatMap(({ marks }) => marks?.name ?? []);
  if (!form || !names.length) return false;
  const present = new Set(
    subtree(form).filter(holdsValue).filter(isVisible).map((each) => marksOf(each).name)
  );
  return names.every((name) => present.has(name));
}

// find/openers.js
var mayOpen = (element2) => (isUsable(element2) || element2.hasAttribute("aria-expanded")) && !holdsValue(element2) && kindOf(element2) !== "submit" && !/^[^#]/.test(linkTarget(element2)) && !element2.matches("[aria-haspopup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]") && isShown(element2) && isEnabled(element2);
var saysItOpens = (element2) => element2.matches(
  "details:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]"
) || isButton(element2) && OPEN_MENU.test(nameOf(element2));
var dataValues = (element2) => [...element2.attributes].filter(({ name }) => /^data-(?!test|state)/.test(name)).map(({ value }) => value);
function linkedOpeners(boxes) {
  const values = boxes.flatMap((box) => [box.id, ...dataValues(box)]);
  const keys = new Set(values.filter((key) => key && !/^(true|false)$/.test(key)));
  const labels = new Set(boxes.flatMap((box) => attribute(box, "aria-labelledby").split(" ")).filter(Boolean));
  const pointsThere = (each) => labels.has(each.id) || [
    ...["aria-controls", "aria-owns", "popovertarget", "href"].map((name) => attribute(each, name)),
    ...dataValues(each)
  ].flatMap((said) => said.split(" ")).some((said) => keys.has(said.replace(/^#/, "")));
  return everything().filter((each) => each.attributes.length && pointsThere(each) && mayOpen(each));
}
function openerByPlace(closed, around) {
  const panels = childrenOf(around).filter(
    (each) => shapeOf(each) === shapeOf(closed) && ariaRole(each) === ariaRole(closed)
  );
  const tabs = subtree(parentOf(around) ?? around).filter((each) => roleOf(each) === "tab" && isShown(each));
  if (tabs.length > 1 && tabs.length === panels.length) return tabs[panels.indexOf(closed)];
  const before = siblingsOf(closed, -1).find(isElement);
  const controls2 = before ? subtree(before).filter((each) => isUsable(each) && isShown(each)) : [];
  return controls2.length === 1 ? controls2[0] : null;
}
function openerOf(element2) {
  const hidden2 = [];
  let around = element2;
  for (; around && !isShown(around); around = parentOf(around)) hidden2.push(around);
  const closed = hidden2.at(-1);
  if (!closed || !around) return null;
  if (hidden2.some((each) => roleOf(each) === "dialog" || isClassed(each, CLASS.dialog))) return null;
  if (around.matches("details:not([open])")) return around.querySelector(":scope > summary");
  if (closed === element2) return null;
  const linked = linkedOpeners(hidden2.slice(1));
  if (linked.length === 1) return linked[0];
  const opener = openerByPlace(closed, around);
  return opener && mayOpen(opener) ? opener : null;
}

// observe/reports/survey.js
function choiceAround(part) {
  const element2 = radiosIn(part)[0] ?? part;
  if (!element2.matches("input[type=radio]")) return part;
  const root = element2.form ?? /** @type {ParentNode} */
  element2.getRootNode();
  const group = queryAll(root, "input[type=radio]").filter((each) => each.name === element2.name);
  const box = closest(element2, (each) => group.every((radio) => contains(each, radio)));
  const whole = closest(box, "fieldset, [role=radiogroup]");
  return [whole, box].find((each) => each && radiosIn(each).length) ?? element2;
}
var isBlank = (element2) => element2.matches("a, button") && !nameOf(element2) && subtree(element2).every((each) => each.matches("a, button, span") && !isPictured(each));
function isPictured(element2) {
  const { backgroundImage, maskImage } = styleOf(element2);
  const contents2 = ["::before", "::after"].map((part) => getComputedStyle(element2, part).content);
  return [backgroundImage, maskImage, ...contents2].some((value) => value !== "none");
}
function leadTo({ query, scope }, element2) {
  const dialog = dialogAround(element2);
  return {
    ref: refer(element2),
    control: fingerprintOf(element2, scope, query.is_row),
    uninvited: !!dialog && !wasRaised(dialog),
    blank: isBlank(element2),
    with_old_fields: isWithOldFields(element2, query.recorded)
  };
}
var leadToOpener = (area, opener) => ({
  ...leadTo(area, opener),
  declared: saysItOpens(opener) || opener.hasAttribute("aria-controls")
});
function describedLeads(area) {
  const ref = area.query.described;
  const element2 = elementAt(ref);
  return ref && element2 ? [{ ...leadTo(area, element2), ref, described: true }] : [];
}
function recordedLeads(area) {
  const { recorded, chooses, described, is_row: isRow5 } = area.query;
  if (!recorded) return [];
  const likely = area.inside.filter(resembles(recorded)).filter((each) => each.type !== "hidden");
  const others = [...new Set(chooses ? likely.map(choiceAround) : likely)].filter((each) => each !== elementAt(described)).filter((each) => isUsable(each) || recorded.plain || radiosIn(each).length || isFocusable(each));
  if (others.length > MOST_LEADS) return [];
  const row = isRow5 ? area.scope[0] : null;
  const unknown = newcomers(recorded, area.inside, row).filter((each) => each !== elementAt(described));
  const leadsTo = (element2) => {
    const label = recorded.plain ? labelBefore(element2) : "";
    if (isVisible(element2)) return [{ ...leadTo(area, element2), place: placeOf3(element2, row), label }];
    const opener = openerOf(element2);
    return opener ? [{ ...leadTo(area, element2), opener: leadToOpener(area, opener) }] : [];
  };
  return [...new Set([...others, ...chooses ? unknown.map(choiceAround) : unknown])].flatMap(leadsTo);
}
function closedOpeners(area) {
  const { recorded, scope_name: scopeName, is_row: isRow5 } = area.query;
  if (!recorded && !scopeName) return [];
  const needle = needleFor(scopeName ?? "");
  const isItsIcon = recorded ? unfolds(recorded) : () => false;
  return area.inside.filter((each) => (hasControlRole(each) && saysItOpens(each) || isItsIcon(each)) && mayOpen(each)).filter((each) => (isRow5 || !rowAround(each)) && !isBehindModal(each)).filter((each) => recorded || needle.is(nameOf(each))).slice(0, MOST_LEADS).map((each) => ({ ...leadToOpener(area, each), described: !recorded || !!isItsIcon(each) }));
}
function layerInTheWay({ covered, minds_dialog: mindsDialog }) {
  const element2 = elementAt(covered);
  if (element2) return layerOver(element2);
  if (covered) return modalLayer();
  const modal = mindsDialog ? modalLayer() : null;
  return modal && !wasRaised(modal) ? modal : null;
}
function survey(query) {
  const scope = scopeAt(query.within);
  if (!scope) return null;
  const roots = [...scope, ...rootsAt(query.also) ?? []];
  const area = { query, scope, inside: [...new Set(roots.flatMap(subtree))] };
  const leads = [...describedLeads(area), ...recordedLeads(area)];
  const openers = closedOpeners(area);
  const layer = layerInTheWay(query);
  return { leads, openers, overlay: layer && describeOverlay(layer) };
}

// calls.js
var onElement = (work) => (reference) => {
  const element2 = elementAt(reference);
  return element2 && work(element2);
};
var CALLS = {
  // Finding
  gather,
  inspect,
  sights,
  behind: onElement((element2) => isBehindModal(asSeen(element2))),
  cover: onElement(describeCover),
  modal: describeModal,
  frameStanding,
  scrollOn,
  scrollBack: (reference) => scrollBack(elementAt(reference)),
  namelessIcons(query) {
    action.readsTooltips = true;
    return namelessIcons(query);
  },
  virtualLists: listsToScroll,
  scrollList,
  drawnRows: onElement(drawnRows),
  wideGrids,
  scrollAcross,
  isDrawnAcross: onElement(isDrawnAcross),
  readTooltip,
  // Describing
  controls,
  contents,
  pointedAt,
  surroundings,
  gatherEach: (queries) => queries.map(gather),
  concealments,
  selector: onElement(selectorOf2),
  // Recording
  record,
  touched,
  isTyping,
  pointOf,
  letPass,
  settleInput,
  heldFiles,
  releaseFiles,
  // Heals
  portray,
  holderOfValue,
  survey,
  framedOverlay,
  revealed,
  underPicker: onElement(isUnderPicker),
  leaveField,
  animationsEnd,
  // Acting
  begin,
  poll,
  ending,
  mute,
  setClock,
  expander: onElement((element2) => refer(expanderOf(element2))),
  hasFocus: onElement(hasFocus),
  keyUp: onElement(keyUp),
  choose,
  owner: onElement((option) => {
    const select = option.closest("select");
    return select && refer(select);
  }),
  opening: onElement(opening),
  popup: onElement(popup),
  endOpening: onElement(endOpening),
  leavePopup: onElement(leavePopup),
  showsChoice: onElement(showsChoice),
  optionState,
  scrollPopup,
  scrollScreens,
  isScrollUndone,
  arrangement,
  holderApart,
  rememberFilled,
  lostSteps,
  uploaded: () => action.upload && fileNames(action.upload),
  // Looking
  title: () => document.title,
  attributeOf,
  linkOf: onElement(linkOf),
  offerOf: onElement(offerOf),
  linesInOrder,
  isFooterRow: onElement(isFooterRow),
  outlook,
  traces,
  offers,
  summarise,
  excerpts,
  vanished,
  snapshot,
  drawNumbers,
  scene,
  shownAmong,
  writings,
  mask,
  domChanges,
  reference: (_, element2) => element2 ? refer(element2) : null
};

// observe/console.js
var METHODS = (
  /** @type {const} */
  ["log", "info", "debug", "warn", "trace", "dir", "table", "error"]
);
var now2 = performance.now.bind(performance);
var warn = console.warn.bind(console);
var leftOut = 0;
function tellLeftOut() {
  warn(`cuelog left out ${leftOut} lines, since the page logs too fast.`);
  leftOut = 0;
}
function allowance(most) {
  let turns = most;
  let at = now2();
  return () => {
    const time = now2();
    turns = Math.min(most, turns + (time - at) * most / CONSOLE_RECOVERY_MS);
    at = time;
    if (turns < 1) return false;
    turns -= 1;
    return true;
  };
}
var allowances = () => ({ mayLookUp: allowance(CONSOLE_LOOK_UPS), mayCall: allowance(CONSOLE_CALLS) });
function ration(name, { mayLookUp, mayCall }) {
  const real = console[name];
  const rationed = new Proxy(real, {
    apply(target, self, args) {
      if (mayCall()) Reflect.apply(target, self, args);
      else if (!leftOut++) native.setTimeout(tellLeftOut, 1e3);
    }
  });
  Object.defineProperty(console, name, {
    configurable: true,
    enumerable: true,
    // The browser's own function names the page's script as a line's source, where a wrapper would name cuelog's.
    get: () => mayLookUp() ? real : rationed,
    set(value) {
      Object.defineProperty(this, name, { value, configurable: true, enumerable: true, writable: true });
    }
  });
}
function rationConsole() {
  const chatter = allowances();
  for (const name of METHODS) ration(name, name === "error" ? allowances() : chatter);
}

// observe/feedback.js
var PRESSING = /^(pointerdown|mousedown|focus|focusin)$/;
var CONTENT = "svg, img, canvas, video, input, button, a, [role]";
var ripples = new WeakSet();
var unpressed = new WeakMap();
function noteRipple(node) {
  if (!isElement(node) || node.textContent.trim() || node.matches(CONTENT) || node.querySelector(CONTENT)) return;
  const isLayer2 = node.isConnected && getComputedStyle(node).position === "absolute";
  if (isLayer2 || node.parentNode && ripples.has(node.parentNode)) ripples.add(node);
}
function isPressedLook({ attributeName, oldValue }, button) {
  if (!attributeName || attributeName.startsWith("aria-")) return false;
  const before = unpressed.get(button) ?? new Map();
  if (!PRESSING.test(eventInHand())) return before.get(attributeName) === button.getAttribute(attributeName);
  unpressed.set(button, before.has(attributeName) ? before : before.set(attributeName, oldValue));
  return true;
}
function isPressFeedback(record2) {
  const { type, target, addedNodes, removedNodes } = record2;
  const control = action.press?.parts.at(-1);
  if (ripples.has(target) && type === "attributes") return true;
  if (type === "attributes") {
    return target === control && control.matches("button, [role=button]") && isPressedLook(record2, control);
  }
  if (type !== "childList") return false;
  if (control && isElement(target) && contains(control, target)) addedNodes.forEach(noteRipple);
  return [...addedNodes, ...removedNodes].every((node) => ripples.has(node));
}

// observe/effects.js
var OPENS_BROWSER_UI = "select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']";
var TAKES_INPUT = "textarea, select, input:not([type=submit], [type=button], [type=image], [type=reset])";
function isLeavingField() {
  const { type, target } = window.event ?? {};
  if (type === "change") return target === action.typedIn && target !== focusedElement();
  return type === "blur" || type === "focusout";
}
function movesWhatIsHeld(records) {
  const held = action.press?.parts[0];
  if (!held || !/** @type {MouseEvent} */
  window.event.buttons) return false;
  const added3 = new Set(records.flatMap((record2) => [...record2.addedNodes]));
  return records.some(
    ({ target, removedNodes }) => [...removedNodes].some((node) => added3.has(node) && (node.contains(held) || target.contains(held)))
  );
}
var opensPressedMenu = ({ attributeName, target }) => attributeName === "aria-expanded" && isElement(target) && !!action.press?.parts.includes(target) && target.matches("[aria-haspopup][aria-expanded=true]:hover");
function noteMutations(records) {
  noteRestyled(records);
  noteChangedClasses(records);
  watchForNotices(
    records.flatMap((record2) => record2.type === "childList" ? [...record2.addedNodes] : [record2.target])
  );
  noteRaised(records);
  for (const { type, target, addedNodes } of records) {
    for (const node of type === "childList" ? addedNodes : [target]) action.rewritten.add(node);
  }
  const isDragFeedback = /^drag/.test(eventInHand()) && records.every((record2) => record2.type === "attributes");
  const isFeedback = isDragFeedback || records.filter(isPressFeedback).length === records.length;
  const isIncidental = isPointerPassing() && !movesWhatIsHeld(records) || isLeavingField() || isFeedback;
  if (!isIncidental || records.some((record2) => record2.attributeName === "aria-expanded")) changed("dom");
  if (records.some(opensPressedMenu)) changed("dom", { action, depth: 0 });
}
function countCalls(kind, owner, names) {
  for (const name of names) {
    wrap(owner, name, (call2) => {
      changed(kind);
      return call2();
    });
  }
}
function countSetter(kind, owner, name) {
  wrapSetter(owner, name, (self, value, current) => {
    if (current() !== value) changed(kind);
  });
}
function watchNatives() {
  countCalls("storage", Storage.prototype, ["setItem", "removeItem", "clear"]);
  countCalls("storage", window.IDBObjectStore?.prototype, ["put", "add", "delete", "clear"]);
  countSetter("storage", Document.prototype, "cookie");
  countCalls("navigation", History.prototype, ["pushState", "replaceState", "back", "forward", "go"]);
  countCalls("view", CanvasRenderingContext2D.prototype, ["clearRect", "fillRect", "drawImage", "stroke", "fill"]);
  countCalls("view", window, ["print"]);
  countCalls("tab", window, ["open"]);
  countSetter("field", HTMLInputElement.prototype, "value");
  countSetter("field", HTMLInputElement.prototype, "checked");
  countSetter("field", HTMLTextAreaElement.prototype, "value");
  countSetter("field", HTMLSelectElement.prototype, "value");
}
function watchEvents() {
  listen(["input", "reset", "invalid"], () => changed("field"));
  listen(["input"], (event) => {
    const [target] = event.composedPath();
    if (isElement(target) && target.type === "file") action.upload = target;
  });
  listen(["invalid"], () => {
    action.blocked = true;
  });
  listen(["toggle", "play", "pause", "copy", "cut", "fullscreenchange"], () => changed("view"));
  listen(["hashchange", "popstate"], () => {
    if (location.hash || action.hash || !location.href.endsWith("#")) changed("navigation");
  });
  listen(["beforeunload"], () => {
    action.leaving = true;
  });
  listen(["click"], (event) => {
    const [target] = event.composedPath();
    if (isElement(target) && target.matches(OPENS_BROWSER_UI)) changed("view");
    const onlyJumpsToTop = isElement(target) && target.closest("a[href='#']");
    if (!onlyJumpsToTop) action.view = viewNow(false);
  });
  listen(["keydown"], () => {
    action.view ??= viewNow(true);
  });
  listen(["focusin"], (event) => {
    const [target] = event.composedPath();
    if (isElement(target) && (target.isContentEditable || target.matches(TAKES_INPUT))) changed("focus");
  });
}
function watchEffects() {
  watchMutations(noteMutations);
  watchNatives();
  watchEvents();
}

// observe/errors.js
var NOISE = /^(Script error\.?$|ResizeObserver loop|AbortError)/;
var idleRejections = new Set();
function noteError(message, rejection) {
  if (NOISE.test(message) || !isCaused() || action.loading) return;
  if (action.errors.length < MOST_ERRORS) action.errors.push({ message, rejection });
}
function watchErrors() {
  addOwnListener("error", (event) => {
    if (event instanceof ErrorEvent) noteError(event.message, false);
  });
  addOwnListener("unhandledrejection", (event) => {
    const message = event.reason instanceof Error ? String(event.reason) : "A promise was rejected.";
    if (action.loading || action.settled) idleRejections.add(message);
    else if (!idleRejections.has(message)) noteError(message, true);
  });
}

// main.js
function encode(answer) {
  const arrayToJson = Object.getOwnPropertyDescriptor(Array.prototype, "toJSON");
  if (arrayToJson) delete /** @type {{toJSON?: unknown}} */
  Array.prototype.toJSON;
  const json = stringify(answer, (key, value) => typeof value === "string" ? value.toWellFormed() : value);
  if (arrayToJson) Object.defineProperty(Array.prototype, "toJSON", arrayToJson);
  return json;
}
async function call(asked, on) {
  const [name, argument] = parse(asked);
  if (!Object.hasOwn(CALLS, name)) throw new Error(`cuelog's scripts have no call named ${name}`);
  return encode(await fresh(() => CALLS[name](argument, on)) ?? null);
}
function element(reference, seen2) {
  const found = elementAt(reference);
  return found && seen2 ? fresh(() => aimedAt(found)) : found;
}
guardClicks();
watchEffects();
watchTimers();
watchRequests();
watchOutlets();
watchClipboard();
watchErrors();
rationConsole();
watchFirstNotices();
watchPresses();
watchSubmits();
watchTyping();
watchPaintedBoxes();
watchReverts();
watchSheets();
keepEval();
watchListeners();
noteBeginning();
Object.defineProperty(window, "__cuelog", { value: Object.freeze({ call, element }) });
})();
