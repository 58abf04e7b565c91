// The names that a page gives an element, in its markup or by the text beside it. find/aliases.js adds weaker ones.

import { computeAccessibleName } from "dom-accessibility-api";

import { TOOLTIP_ATTRIBUTES } from "../hints.js";
import { LONGEST_NAME } from "../limits.js";
import { boxOf, sameColumn, styleOf } from "./boxes.js";
import { codeBoxes } from "./composites.js";
import { allLabelsOf, textsOfLabel } from "./labels/attached.js";
import { bareCaption, DEEPEST_LABEL, holdsField, nearbyText } from "./labels/nearby.js";
import { contentText, generators } from "./paint/generated.js";
import { isIcon } from "./paint/icons.js";
import { SEAM } from "./paint/seeable.js";
import { remembered } from "./memo.js";
import { hasControlRole, hasToggleRole, holdsValue, isNative, roleOf } from "./roles.js";
import { spell, textOf, textWithout, tidyLines } from "./text.js";
import { attribute, byIdNear, contains, hasOwnText, shadowHostOf, isTag, listedBy, queryAll, subtree } from "./tree.js";
import { isShown, labelsOf } from "./visibility.js";

export const BOLD = 600;

/** @param {PageElement} element The texts that its `aria-labelledby` points to. */
export function referredText(element) {
  const parts = listedBy(element, "aria-labelledby");
  const texts = parts.map((each) => textOf(each) || tidyLines(each.textContent) || attribute(each, "aria-label"));
  // A dropdown is often labelled by its label and by its own value, in either order.
  const label = element.hasAttribute("aria-haspopup") ? parts.findIndex((each) => !element.contains(each)) : 0;
  return texts.length > 1 ? [texts.join(" "), texts[Math.max(label, 0)]] : texts;
}

/** @param {HTMLTableElement} table With no `<thead>`, it is a first row of bold words alone. */
function headerRowOf(table) {
  if (table.tHead) return table.tHead.rows[0];
  const [first] = table.rows;
  const words = subtree(first).filter((each) => hasOwnText(each) && isShown(each));
  const isBold = words.length > 1 && words.every((each) => Number(styleOf(each).fontWeight) >= BOLD);
  return isBold && !holdsField(first) ? first : null;
}

/** @param {PageElement} control */
export function columnHeaders(control) {
  const table = control.closest("td")?.closest("table");
  const header = table?.rows.length ? headerRowOf(table) : null;
  // A switch's own input may have no size.
  const place = boxOf(boxOf(control).width ? control : (control.closest("td") ?? control));
  return header ? [...header.cells].filter((each) => sameColumn(boxOf(each), place)).map(textOf) : [];
}

/** A rich editor is often the body of a frame, which stands beside the hidden field that has the label. */
function namesOfFrame() {
  /** @type {PageElement | null} */
  const frame = window.frameElement;
  if (!frame) return [];
  /** @type {PageElement | null} */
  let field = null;
  /** @type {Element | null} */
  let each = frame;
  for (let depth = 0; each && !field && depth < DEEPEST_LABEL; depth++) {
    field = [each.previousElementSibling, each.nextElementSibling].find((near) => near?.matches("textarea")) ?? null;
    each = each.parentElement;
  }
  const hidden = field?.checkVisibility() ? null : field;
  const labels = hidden?.labels?.length ? [...hidden.labels] : [hidden?.closest("td")?.previousElementSibling];
  return [...labels.map((label) => label?.textContent.trim() ?? ""), frame.ariaLabel ?? "", frame.title ?? ""];
}

/** @param {PageElement} element A component that holds one control is named in that control's place. */
function namesOfHost(element) {
  const host = shadowHostOf(element);
  const isAnother = (/** @type {PageElement} */ each) => hasControlRole(each) && !contains(element, each);
  if (!host || !hasControlRole(element) || subtree(host).some(isAnother)) return [];
  const root = /** @type {ParentNode} */ (/** @type {unknown} */ (host.getRootNode()));
  const labels = host.id ? queryAll(root, `:not(output)[for="${CSS.escape(host.id)}"]`) : [];
  const said = ["label", "aria-label", "title"].map((name) => attribute(host, name));
  return [...said, ...referredText(host), ...labels.map(textOf)];
}

/** @param {PageElement} element */
function namesOfParts(element) {
  // A dialog or a table is not called by all that it holds.
  if (!element.firstElementChild || (!hasControlRole(element) && textOf(element).includes("\n"))) return [];
  return queryAll(element, "img[alt], svg title, [aria-label], [title]").map(
    (part) =>
      attribute(part, "alt") ||
      attribute(part, "aria-label") ||
      attribute(part, "title") ||
      (part.localName === "title" ? part.textContent : ""),
  );
}

/** @param {PageElement} element The text inside a field is its value, not its name. */
const showsName = (element) => !holdsValue(element) || (!isNative(element) && hasToggleRole(element));

/** @param {PageElement} element */
function ownTexts(element) {
  if (isTag(element, "option")) return [element.label];
  if (!showsName(element)) return [];
  const texts = element.firstElementChild ? [textOf(element), textWithout(element, isIcon)] : [textOf(element)];
  return generators().has(element) && texts[0] ? [...texts, tidyLines(element.textContent)] : texts;
}

/** @param {PageElement} part Chromium says the title of the symbol that an icon uses. */
function symbolTitle(part) {
  const id = part.localName === "use" ? attribute(part, "href") || attribute(part, "xlink:href") : "";
  return (id && byIdNear(part, id.slice(1))?.querySelector("title")?.textContent) ?? "";
}

/**
 * Chromium also reads the label of a button inside, and drawn signs with no space around them. The library does neither.
 * @type {(part: PageElement) => string}
 */
function spokenPart(part) {
  const [before, after] = ["::before", "::after"].map((side) =>
    contentText(getComputedStyle(part, side).content, part),
  );
  const label = attribute(part, "aria-label") || attribute(part, "alt") || symbolTitle(part);
  const content = spell(part, spokenPart);
  const words = label || (tidyLines(content).replaceAll(SEAM, "").trim() ? content : attribute(part, "title"));
  return ["", before, words, after, ""].join(SEAM);
}

/** @param {PageElement} element All that it holds, as Chromium reads it out: words, drawn signs and its parts' labels. */
export const spokenContent = (element) => tidyLines(spokenPart(element).replaceAll(SEAM, ""));

/** @param {PageElement} input The browser draws this button itself. */
export const fileButtonCaption = (input) => (input.hasAttribute("multiple") ? "Choose Files" : "Choose File");

/** @param {PageElement} element As a screen reader says it. */
export function spokenNames(element) {
  if (element.matches("input[type=file]")) return [fileButtonCaption(element)];
  const computed = computeAccessibleName(element, { computedStyleSupportsPseudoElements: true });
  const titles = queryAll(element, "use").map(symbolTitle);
  return [[computed, ...titles].join(" "), [...titles, computed].join(" "), tidyLines(spell(element, spokenPart))];
}

/** @param {PageElement} element It is slow to compute, so only where it may differ from the names that are simpler. */
function accessibleName(element) {
  const sources = [...labelsOf(element), ...(showsName(element) ? [element] : [])];
  const isComposed = sources.some((each) => each.querySelector("img, svg, [aria-label], [aria-labelledby]"));
  if (!isComposed && !element.matches("[aria-labelledby], input[type=image]")) return "";
  return hasControlRole(element) ? computeAccessibleName(element, { computedStyleSupportsPseudoElements: false }) : "";
}

/** @param {PageElement} element */
function ariaTexts(element) {
  const texts = [...referredText(element), attribute(element, "aria-label"), attribute(element, "alt")];
  if (element === document.body && roleOf(element) === "editor") texts.push(...namesOfFrame());
  texts.push(...namesOfHost(element));
  if (!showsName(element)) return texts;
  const forScreenReaders = textOf(element) ? "" : tidyLines(element.textContent);
  return [...texts, ...namesOfParts(element), forScreenReaders];
}

/** @param {PageElement} element */
function nearbyTexts(element) {
  const around = codeBoxes(element)?.around;
  const texts = around ? [...referredText(around), attribute(around, "aria-label"), ...nearbyText(around)] : [];
  const lacksLabel = holdsValue(element) && !allLabelsOf(element).some((label) => textOf(label));
  return lacksLabel ? [...texts, ...nearbyText(element), ...columnHeaders(element)] : texts;
}

/**
 * Adds each text that could be a name, and is not in the list yet.
 * @type {(names: Name[], source: NameSource, texts: string[]) => void}
 */
export function addNames(names, source, texts) {
  for (const text of texts) {
    if (text.trim() && text.length < LONGEST_NAME && !names.some((name) => name[1] === text))
      names.push([source, text]);
  }
}

const PLACEHOLDER_ATTRIBUTES = ["placeholder", "aria-placeholder", "data-placeholder"];
const TITLE_ATTRIBUTES = ["title", ...TOOLTIP_ATTRIBUTES];

/** @param {PageElement} element The browser shows a wrapper's title over the wordless control that fills it. */
function titleOfWrapper(element) {
  const wrapper = element.parentElement;
  const isSole = wrapper?.childElementCount === 1 && wrapper.hasAttribute("title") && !wrapper.textContent.trim();
  return isSole && hasControlRole(element) && !hasControlRole(wrapper) ? attribute(wrapper, "title") : "";
}

/** @param {PageElement} element A style sheet draws the placeholder of an empty editor, in it or its first paragraph. */
function promptsOfEditor(element) {
  if (roleOf(element) !== "editor" || element.textContent.trim()) return [];
  return subtree(element)
    .slice(0, 2)
    .map((part) => contentText(getComputedStyle(part, "::before").content, part));
}

/** The surest comes first. */
export const givenNames = remembered((element) => {
  /** @type {Name[]} */
  const names = [];
  /** @param {string} name */
  const read = (name) => attribute(element, name);
  addNames(names, "text", ownTexts(element));
  addNames(names, "label", allLabelsOf(element).flatMap(textsOfLabel));
  addNames(names, "aria", [...ariaTexts(element), accessibleName(element)]);
  addNames(names, "placeholder", [...PLACEHOLDER_ATTRIBUTES.map(read), ...promptsOfEditor(element)]);
  addNames(names, "title", [...TITLE_ATTRIBUTES.map(read), titleOfWrapper(element)]);
  addNames(names, "line", bareCaption(element));
  addNames(names, "nearby", nearbyTexts(element));
  return names;
});

/** @param {PageElement} element */
export const nameOf = (element) => givenNames(element)[0]?.[1] ?? "";
