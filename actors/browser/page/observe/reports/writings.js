// Lists all that is written on the page, for masking. It lists more than a person can see, since that is harmless.

import { isInline, styleOf } from "../../dom/boxes.js";
import { attribute, childNodesOf, isElement, isTag, isText } from "../../dom/tree.js";
import { fileNames } from "../../widgets/field.js";
import { optionsOf } from "../../widgets/native-list.js";
import { shadowRoots } from "../mutations.js";

/**
 * @typedef {object} Writing
 * @property {string} text
 * @property {Text} [node] A text node, of which a part can be measured.
 * @property {PageElement} [element] What draws the text, where it cannot.
 * @property {string} [pseudo] The pseudo-element of `element`, for generated content.
 */

const PSEUDO_ELEMENTS = ["before", "after", "marker"];
const LINE_BREAK = { text: "\n" };

/** @type {Writing[]} The latest list, which Python's positions refer to. */
let listed = [];

/** @param {number} index */
export const writingAt = (index) => listed[index];

/** The texts in reading order, with a line break between blocks. */
export function writings() {
  const rootsByHost = new Map(shadowRoots().map((root) => [root.host, root]));
  /** @type {Writing[]} */
  const flow = [];
  /** @type {Writing[]} What is drawn apart from the flow, and would cut a secret in two if listed in its place. */
  const aside = [];
  /** @param {PageElement} element */
  const visit = (element) => {
    const style = styleOf(element);
    if (style.display === "none") return;
    const isBlock = !isInline(element);
    if (isBlock) flow.push(LINE_BREAK);
    for (const writing of drawnApart(element)) aside.push(LINE_BREAK, writing);
    const children = rootsByHost.get(element)?.childNodes ?? childNodesOf(element);
    for (const node of element.matches("textarea, select") ? [] : children) {
      if (isElement(node)) visit(node);
      else if (isText(node) && style.visibility === "visible") flow.push({ text: node.data, node });
    }
    if (isBlock) flow.push(LINE_BREAK);
  };
  visit(document.documentElement);
  listed = [...flow, ...aside];
  return listed.map((each) => each.text);
}

/** @type {(element: PageElement) => Writing[]} */
function drawnApart(element) {
  const generated = PSEUDO_ELEMENTS.map((pseudo) => ({ text: generatedText(element, pseudo), element, pseudo }));
  return [...drawnTexts(element).map((text) => ({ text, element })), ...generated.filter(({ text }) => text)];
}

/** @param {PageElement} element The texts that the browser draws inside its own box. */
function drawnTexts(element) {
  if (isTag(element, "select")) return optionsOf(element).map((option) => option.label);
  if (isTag(element, "img")) return element.naturalWidth ? [] : [element.alt || element.title];
  if (!element.matches("input, textarea")) return [];
  return [element.value, element.placeholder, element.alt, ...fileNames(element)].flatMap((text) => text || []);
}

/** @param {string} quoted The inside of a CSS string. */
const unescapeCss = (quoted) =>
  quoted.replace(
    /\\(?:([\da-f]{1,6}) ?|(.))/gi,
    (escape, code, plain) => plain ?? String.fromCodePoint(parseInt(code, 16)),
  );

/**
 * The text of a pseudo-element. Its computed `content` has any `var()` already filled in.
 * @type {(element: PageElement, pseudo: string) => string}
 */
function generatedText(element, pseudo) {
  if (pseudo === "marker" && styleOf(element).display !== "list-item") return "";
  const { content } = getComputedStyle(element, `::${pseudo}`);
  const source = pseudo === "marker" ? content + styleOf(element).listStyleType : content;
  return [...source.matchAll(/"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)/g)]
    .map(([, quoted, name]) => (name ? attribute(element, name) : unescapeCss(quoted)))
    .join("");
}
