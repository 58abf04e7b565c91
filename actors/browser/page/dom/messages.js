// What carries a message, with a role or without.

import { CLASS, ERROR_CLASS } from "../hints.js";
import { classWords, isClassed } from "./classes.js";
import { remembered } from "./memo.js";
import { hasControlRole, holdsValue, roleOf } from "./roles.js";
import { attribute, closest, subtree } from "./tree.js";

/** @param {PageElement} element */
export const looksLikeError = (element) =>
  ERROR_CLASS.test(classWords(element)) &&
  !subtree(element).some((each) => holdsValue(each) || each.localName === "form") &&
  !closest(element, hasControlRole);

/** @type {(element: PageElement) => "alert" | "status" | null} */
export const messageRole = remembered((element) => {
  if (!element.attributes.length && element.localName !== "output") return null;
  const role = roleOf(element);
  if (role === "alert" || role === "status") return role;
  if (hasControlRole(element) || element === document.body) return null;
  const live = attribute(element, "aria-live");
  if (live === "assertive" || looksLikeError(element) || isClassed(element, CLASS.alert)) return "alert";
  return live === "polite" || isClassed(element, CLASS.status) ? "status" : null;
});
