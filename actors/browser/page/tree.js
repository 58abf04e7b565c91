// The page as a person sees it: one tree through shadow roots and slots, with only what is visible.
// The files in this folder are joined into one closure, in the order that scripts.py gives.

// A page may declare globals of these names, as charts do with `innerWidth`, so the real ones are kept from the start.
const { Error, Map, Promise, Proxy, Response, Set, URL, WeakMap, WeakRef, getComputedStyle, performance } = window;
const windowed = {};
for (const name of ["innerWidth", "innerHeight", "scrollX", "scrollY"]) {
  windowed[name] = Object.getOwnPropertyDescriptor(window, name).get.bind(window);
}

const UNRENDERED = new Set(["script", "style", "template", "noscript", "head", "datalist", "title", "desc"]);
const SPACED_INLINE = new Set(["a", "button", "label", "select", "input", "img", "svg"]);

// What one call has worked out. The page cannot change during a call, and may change in any way between two.
let memo = new Map();
const remembered = (work) => (key) => {
  if (!memo.has(work)) memo.set(work, new Map());
  const known = memo.get(work);
  if (!known.has(key)) known.set(key, work(key));
  return known.get(key);
};

const isElement = (node) => node?.nodeType === 1;
const attribute = (element, name) => element.getAttribute(name) ?? "";
const styleOf = remembered((element) => getComputedStyle(element));
const boxOf = remembered((node) => {
  if (isElement(node) && styleOf(node).display !== "contents") return node.getBoundingClientRect();
  const range = document.createRange();
  range.selectNodeContents(node);
  return range.getBoundingClientRect();
});

function childNodesOf(element) {
  if (element.shadowRoot) return element.shadowRoot.childNodes;
  const assigned = element.localName === "slot" ? element.assignedNodes() : [];
  return assigned.length ? assigned : element.childNodes;
}
const childrenOf = (element) => [...childNodesOf(element)].filter(isElement);
const hasOwnText = (element) => [...childNodesOf(element)].some((node) => node.nodeType === 3 && node.data.trim());
const parentOf = (node) => node?.assignedSlot ?? node?.parentElement ?? node?.parentNode?.host ?? null;

function closest(element, test) {
  while (element && !(typeof test === "string" ? element.matches(test) : test(element))) element = parentOf(element);
  return element;
}
const contains = (outer, node) => !!closest(node, (each) => each === outer);

// The element and all below it, in order.
const subtree = remembered((root) => {
  const found = [];
  const visit = (element) => {
    if (UNRENDERED.has(element.localName)) return;
    found.push(element);
    if (element.shadowRoot || element.localName === "slot") childrenOf(element).forEach(visit);
    else for (let child = element.firstElementChild; child; child = child.nextElementSibling) visit(child);
  };
  visit(root);
  return found;
});
const everything = () => subtree(document.documentElement);

// Whether nothing in or under the element can be seen.
const isPruned = remembered((element) => {
  if (UNRENDERED.has(element.localName)) return true;
  const parent = parentOf(element);
  const style = styleOf(element);
  if (style.display === "contents") return !!parent && isPruned(parent);
  if (!element.checkVisibility() || style.opacity === "0") return true;
  if (parent && isPruned(parent) && !element.matches(":modal, :popover-open")) {
    // What is fixed to the window escapes an ancestor that only clips or lies elsewhere.
    if (style.position !== "fixed" || !element.checkVisibility({ opacityProperty: true })) return true;
  }
  return element !== document.body && element !== document.documentElement && isOutOfSight(element, style);
});

// The nearest box around an element that cuts off what lies to its sides, and that a person cannot scroll.
const cutterOf = remembered((element) => {
  const parent = parentOf(element);
  if (!parent || parent === document.body || parent === document.documentElement) return null;
  const { position } = styleOf(element);
  if (position === "fixed" || (position === "absolute" && element.offsetParent !== parent)) return null;
  const { overflowX } = styleOf(parent);
  return overflowX === "visible" ? cutterOf(parent) : /hidden|clip/.test(overflowX) ? parent : null;
});

function isOutOfSight(element, style) {
  const cutter = cutterOf(element);
  // As the other slides of a carousel are.
  if (
    cutter &&
    boxOf(element).width &&
    !sameColumn(boxOf(element), boxOf(cutter)) &&
    element.scrollWidth <= element.clientWidth + 1
  )
    return true;
  const clips = style.overflow !== "visible";
  const moved = style.position !== "static" || style.transform !== "none";
  if (!clips && !moved && style.clipPath === "none") return false;
  const box = boxOf(element);
  if (/^inset\((50|100)%|^circle\(0/.test(style.clipPath)) return true;
  if (/^(absolute|fixed)$/.test(style.position) && /^rect\(([01]px,? ?){4}\)$/.test(style.clip)) return true;
  if (
    clips &&
    ((style.overflowX !== "visible" && box.width <= 1) || (style.overflowY !== "visible" && box.height <= 1))
  ) {
    return style.display !== "inline";
  }
  if (/^matrix\(0, 0, 0, 0/.test(style.transform)) return true;
  if (!box.width || !box.height) return false;
  if (style.position === "fixed")
    return box.right <= 0 || box.bottom <= 0 || box.left >= windowed.innerWidth() || box.top >= windowed.innerHeight();
  if (!moved || closest(parentOf(element), scrolls)) return false;
  const offLeft = box.right + windowed.scrollX() <= 0 && styleOf(document.documentElement).direction !== "rtl";
  return offLeft || box.bottom + windowed.scrollY() <= 0;
}

const scrolls = remembered(
  (element) =>
    element !== document.documentElement &&
    /auto|scroll/.test(styleOf(element).overflow) &&
    (element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1),
);

const isShown = remembered((element) => {
  if (isPruned(element) || styleOf(element).visibility !== "visible") return false;
  const box = boxOf(element);
  return (box.width > 0 && box.height > 0) || !!textOf(element) || childrenOf(element).some(isShown);
});

function showsOwnText(element) {
  const style = styleOf(element);
  if (style.visibility !== "visible" || style.fontSize === "0px" || parseFloat(style.textIndent) < -999) return false;
  if (element.localName === "details" && !element.open) return false;
  return !/^rgba\(.*, 0\)$/.test(style.color) || style.backgroundClip === "text";
}

const isInline = (element) => /^(inline|contents|ruby)/.test(styleOf(element).display) && element.localName !== "br";

// Two links side by side are two words, but a link inside quotation marks has no spaces around it.
const WORD_BREAK = "\x01";
const BETWEEN_WORDS = /(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu;

function gapAround(element) {
  if (!isInline(element)) return "\n";
  const style = styleOf(element);
  if (style.display.startsWith("inline-") || parseFloat(style.marginLeft) > 1 || parseFloat(style.marginRight) > 1)
    return " ";
  return SPACED_INLINE.has(element.localName) ? WORD_BREAK : "";
}

function spell(element, spellChild) {
  if (isPruned(element) || element.localName === "textarea") return "";
  if (element.localName === "input") return /^(submit|button|reset)$/.test(element.type) ? element.value : "";
  if (element.localName === "select") return [...element.selectedOptions].map((option) => option.label).join("\n");
  let text = "";
  let own;
  for (const node of childNodesOf(element)) {
    if (node.nodeType === 3) {
      if (!(own ??= showsOwnText(element))) continue;
      const keepsLines = node.data.includes("\n") && /^(pre|break)/.test(styleOf(element).whiteSpace);
      text += keepsLines ? node.data : node.data.replace(/\s+/g, " ");
    } else if (isElement(node) && !isPruned(node)) {
      const gap = gapAround(node);
      text += gap + spellChild(node) + gap;
    }
  }
  return text;
}

const tidyLines = (text) =>
  text
    .replace(BETWEEN_WORDS, " ")
    .replaceAll(WORD_BREAK, "")
    .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "))
    .trim();
const rawTextOf = remembered((element) => spell(element, rawTextOf));
// The visible text, one line for each block, in the letters that the page wrote and not as its style transforms them.
const textOf = remembered((element) => tidyLines(rawTextOf(element)));

function textWithout(element, leftOut) {
  const each = (child) => (leftOut(child) ? "" : spell(child, each));
  return tidyLines(spell(element, each));
}

// Loose forms of text, only to pick what is worth sending: Python makes the real comparison.
const squash = (text) =>
  text
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "");

function needleFor(name) {
  const words = name
    .split(/[^\p{L}\p{N}\p{M}]+/u)
    .map(squash)
    .filter(Boolean);
  const form = words.length ? squash : (text) => text.normalize("NFKC").replace(/[\s\ufe0f]+/g, "");
  const whole = form(name);
  const hasWords = (text) => {
    const formed = form(text);
    return (words.length ? words : [whole]).every((word) => formed.includes(word));
  };
  return { hasWords, isIn: (text) => form(text).includes(whole), is: (text) => form(text) === whole };
}

// Elements whose text is not all in `textContent`, and their ancestors.
const irregular = remembered(() => {
  const found = new Set();
  for (const element of everything()) {
    if (!element.shadowRoot && element.localName !== "slot" && element.localName !== "input") continue;
    if (element.localName === "input" && !/^(submit|button|reset)$/.test(element.type)) continue;
    for (let each = element; each && !found.has(each); each = parentOf(each)) found.add(each);
  }
  return found;
});

// The smallest visible elements whose text holds the needle.
function textHits(needle, roots) {
  const hits = [];
  const visit = (element) => {
    if (UNRENDERED.has(element.localName)) return false;
    if (!irregular().has(element) && !needle.hasWords(element.textContent)) return false;
    const inner = element.localName === "select" ? [] : childrenOf(element).filter(visit);
    // Its own words may say it too: "Paid" before a child that says "Unpaid".
    const own = inner.length ? [...childNodesOf(element)].filter((node) => node.nodeType === 3) : null;
    const holds = own ? needle.isIn(own.map((node) => node.data).join("")) && showsOwnText(element) : true;
    if (holds && needle.isIn(textOf(element))) return hits.push(element);
    return inner.length > 0;
  };
  roots.forEach(visit);
  return hits;
}

// The line or lines in which an element's text is read: "Not <b>paid</b>" is not "paid".
function lineOf(element) {
  const own = textOf(element);
  const block = closest(element, (each) => !isInline(each) || each.matches("button, input, select")) ?? element;
  if (block === element || own.includes("\n")) return own;
  const each = (child) =>
    child === element ? `\0${rawTextOf(child)}` : contains(child, element) ? spell(child, each) : rawTextOf(child);
  const line = tidyLines(spell(block, each).replace(/\0(\s+)/, "$1\0"))
    .split("\n")
    .find((text) => text.includes("\0"));
  return line ? tidyLines(line.replace("\0", "")) : own;
}

// The visible things before or after a node, among its siblings, nearest first.
function siblingsOf(node, direction) {
  const parent = parentOf(node);
  const all = parent ? [...childNodesOf(parent)] : [];
  const at = all.indexOf(node);
  const side = direction > 0 ? all.slice(at + 1) : all.slice(0, at).reverse();
  return side.filter((each) =>
    isElement(each) ? !isPruned(each) && each.localName !== "br" : each.nodeType === 3 && each.data.trim(),
  );
}
const wordsOf = (node) => (isElement(node) ? textOf(node) : tidyLines(node.data));

const overlap = (a0, a1, b0, b1) => Math.min(a1, b1) - Math.max(a0, b0);
const sameLine = (a, b) => overlap(a.top, a.bottom, b.top, b.bottom) > Math.min(a.height, b.height) / 2;
const sameColumn = (a, b) => overlap(a.left, a.right, b.left, b.right) > 0;
