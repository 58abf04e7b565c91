// A figure that is struck out beside the one that replaced it.

import { styleOf } from "../boxes.js";
import { textOf, textWithout } from "../text.js";
import { parentOf, upFrom } from "../tree.js";

/** With a currency or a word such as "Was", and no more. */
const FIGURE = /^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u;
const DEEPEST_FIGURE = 2;

/** @param {PageElement} element */
const isStruck = (element) => styleOf(element).textDecorationLine.includes("line-through");

/** @param {PageElement} element */
export const isOldFigure = (element) =>
  isStruck(element) &&
  FIGURE.test(textOf(element)) &&
  upFrom(parentOf(element), DEEPEST_FIGURE).some((around) => /\d/.test(textWithout(around, isStruck)));
