// Reads an element's classes and id as words. hints.js lists those that mean something.

import { attribute } from "./tree.js";

/** @param {PageElement} element */
export const classWords = (element) =>
  `${attribute(element, "class")} ${attribute(element, "id")}`.replace(/([a-z])([A-Z])/g, "$1-$2").toLowerCase();

/**
 * Whether a class or the id ends in one of the words: "product-card" is a card, and "card-title" is not.
 * @param {PageElement} element
 * @param {string} words Alternatives of a regular expression.
 */
export const isClassed = (element, words) => new RegExp(`(^|[\\s_-])(${words})(?=\\s|$|--)`).test(classWords(element));
