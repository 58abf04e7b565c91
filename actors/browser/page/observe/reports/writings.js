// Lists all that is written on the page, for masking. It lists more than a person can see, since that is harmless.

import { isInline, styleOf } from "../../dom/boxes.js";
import { contentText } from "../../dom/paint/generated.js";
import { childNodesOf, isElement, isTag, isText } from "../../dom/tree.js";
import { fileNames } from "../../widgets/field.js";
import { optionsOf } from "../../widgets/native-list.js";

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
    for (const node of element.matches("textarea, select") ? [] : childNodesOf(element)) {
      if (isElement(node)) visit(node);
      else if (isText(node) && style.visibility === "visible") flow.push({ text: node.data, node });
    }
    if (isBlock) flow.push(LINE_BREAK);
  };
  if (document.documentElement) visit(document.documentElement);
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

/** @type {(element: PageElement, pseudo: string) => string} */
function generatedText(element, pseudo) {
  if (pseudo === "marker" && styleOf(element).display !== "list-item") return "";
  const listStyle = pseudo === "marker" ? contentText(styleOf(element).listStyleType, element) : "";
  return contentText(getComputedStyle(element, `::${pseudo}`).content, element) + listStyle;
}
