// Reads an element's classes and id as words. hints.js lists those that mean something.

import { attribute, isElement } from "./tree.js";

/** What CSS modules add, as in "Table_row__x7Kq2" and "_row_1f3ab_12". "card__title" has none. */
const HASH = /(__(?<=[^\s_]_[^\s_]+__)(?![a-z]+\b)[\w+-]{5}|_(?<=(^|\s)_\S+_)[a-z\d]{5}_\d+)(?=\s|$)/g;

/** @param {PageElement} element */
export const classWords = (element) =>
  `${attribute(element, "class").replace(HASH, "")} ${attribute(element, "id")}`
    .replace(/([a-z])([A-Z])/g, "$1-$2")
    .toLowerCase();

/**
 * Whether a class or the id ends in one of the words: "product-card" is a card, and "card-title" is not.
 * @param {PageElement} element
 * @param {string} words Alternatives of a regular expression.
 */
export const isClassed = (element, words) => new RegExp(`(^|[\\s_-])(${words})(?=\\s|$|--)`).test(classWords(element));

/** @type {WeakMap<Node, Set<string>>} The classes that each element has gained or lost. */
const changedClasses = new WeakMap();

/** @param {MutationRecord[]} records */
export function noteChangedClasses(records) {
  for (const { attributeName, target, oldValue } of records) {
    if (attributeName !== "class" || !isElement(target)) continue;
    const [before, after] = [(oldValue ?? "").split(/\s+/), [...target.classList]];
    const changed = [...before, ...after].filter((name) => before.includes(name) !== after.includes(name));
    changedClasses.set(target, new Set([...(changedClasses.get(target) ?? []), ...changed]));
  }
}

/** @param {PageElement} element */
export const changedClassesOf = (element) => [...(changedClasses.get(element) ?? [])];

/** @type {(element: PageElement, marks: RegExp) => boolean} */
export const hasChangedClass = (element, marks) => changedClassesOf(element).some((name) => marks.test(name));
