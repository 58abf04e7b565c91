// The words that a style sheet draws before and after an element.

import { ICON_FONT } from "../../hints.js";
import { styleOf } from "../boxes.js";
import { remembered, rememberedForPage } from "../memo.js";
import { attribute, everything, queryAll, shadowOf } from "../tree.js";

const PSEUDO_ELEMENT = /::?(before|after)\b/g;
/** A single letter or a sign is an icon or a separator. */
const WORDS = /\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u;
const MAY_GIVE_WORDS = /"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u;
const MINUS = /^[-−–]$/;
const AMOUNT = /^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u;

/** @type {WeakMap<CSSStyleSheet, {rules: number, selectors: string[]}>} */
const readSheets = new WeakMap();
/** @type {PageElement[]} What `searchEverywhere` last found. */
let foundBySearch = [];

/** @param {string} quoted The inside of a CSS string. */
const unescapeCss = (quoted) =>
  quoted.replace(
    /\\(?:([\da-f]{1,6}) ?|(.))/gi,
    (escape, code, plain) => plain ?? String.fromCodePoint(parseInt(code, 16)),
  );

/**
 * The text in a computed `content`, which has any `var()` already filled in. What follows a slash is not drawn.
 * @type {(content: string, element: PageElement) => string}
 */
export function contentText(content, element) {
  const parts = [...content.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)];
  return parts.map(([, quoted = "", name]) => (name ? attribute(element, name) : unescapeCss(quoted))).join("");
}

/** @type {(rules: CSSRuleList, around: string) => string[]} Those of the elements that the rules may give words. */
function hostSelectors(rules, around) {
  return [...rules].flatMap((rule) => {
    const { selectorText, style, cssRules, styleSheet } = /** @type {Partial<CSSStyleRule & CSSImportRule>} */ (rule);
    if (styleSheet) return selectorsOf(styleSheet) ?? [];
    const selector = selectorText?.replaceAll("&", () => `:is(${around})`) ?? around;
    const nested = cssRules?.length ? hostSelectors(cssRules, selector) : [];
    const givesWords = selector.search(PSEUDO_ELEMENT) >= 0 && MAY_GIVE_WORDS.test(style?.content ?? "");
    return givesWords ? [selector.replace(PSEUDO_ELEMENT, ":where(*)"), ...nested] : nested;
  });
}

/** @param {CSSStyleSheet} sheet Null if it is another origin's, which a script may not read. */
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

const selectorsByRoot = rememberedForPage(() =>
  [document, ...everything().flatMap((element) => shadowOf(element) ?? [])].map((root) => ({
    root,
    sheets: [...root.styleSheets, ...root.adoptedStyleSheets].map(selectorsOf),
  })),
);

/** The elements that may have such words. Asking each element for its style would be too slow on a large page. */
export const generators = rememberedForPage(() => {
  const matched = selectorsByRoot().flatMap(({ root, sheets }) => {
    const selectors = sheets.flatMap((each) => each ?? []).join();
    const host = "host" in root && selectors.includes(":host") ? [root.host] : [];
    return selectors ? [...host, ...queryAll(root, `:is(${selectors})`)] : [];
  });
  return new Set([...matched, ...foundBySearch]);
});

/** Asks every element after all, if some style sheet cannot be read. Later calls then know of what it found. */
export function searchEverywhere() {
  if (!selectorsByRoot().some(({ sheets }) => sheets.includes(null))) return;
  foundBySearch = everything().filter((element) => drawnWords(element, "before") || drawnWords(element, "after"));
  foundBySearch.forEach((element) => generators().add(element));
}

/** @param {CSSStyleDeclaration} style A tooltip is often there all the time, and hidden until it is pointed at. */
const isHidden = (style) =>
  style.display === "none" ||
  style.visibility !== "visible" ||
  style.opacity === "0" ||
  style.fontSize === "0px" ||
  /^matrix\(0, /.test(style.transform) ||
  /^rect\(([01]px,? ?){4}\)$/.test(style.clip) ||
  /^rgba\(.*, 0\)$/.test(style.color);

/** @param {CSSStyleDeclaration} style */
const touchesText = (style) =>
  style.display === "inline" && !(parseFloat(style.marginLeft) > 1 || parseFloat(style.marginRight) > 1);

/** @type {(element: PageElement, side: "before" | "after") => string} */
function drawnWords(element, side) {
  const style = getComputedStyle(element, `::${side}`);
  const text = contentText(style.content, element);
  const isSign = side === "before" && MINUS.test(text) && AMOUNT.test(element.textContent.trim());
  if (!(isSign || WORDS.test(text)) || isHidden(style) || ICON_FONT.test(style.fontFamily)) return "";
  if (touchesText(style)) return text;
  if (isSign) return ""; // A dash that stands apart is a bullet.
  return /^(inline|contents)/.test(style.display) ? ` ${text} ` : `\n${text}\n`;
}

/** @type {(element: PageElement) => [before: string, after: string]} What an editor draws is its placeholder. */
export const generatedAround = remembered((element) =>
  generators().has(element) && !element.isContentEditable && styleOf(element).display !== "none"
    ? [drawnWords(element, "before"), drawnWords(element, "after")]
    : ["", ""],
);
