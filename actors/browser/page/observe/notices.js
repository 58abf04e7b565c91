// Messages that show after an action, kept because they may be gone before a check looks.

import { floats } from "../dom/boxes.js";
import { isClassed } from "../dom/classes.js";
import { fresh } from "../dom/memo.js";
import { looksLikeError, messageRole } from "../dom/messages.js";
import { holdsValue } from "../dom/roles.js";
import { lineOf, textOf } from "../dom/text.js";
import { closest, isElement, queryAll, subtree } from "../dom/tree.js";
import { lookAlikes } from "../find/layout/rows.js";
import { headingLevel } from "../find/layout/sections.js";
import { CLASS, SELECTOR } from "../hints.js";
import { LONGEST_NOTICE, MOST_NOTICES, MOST_SUSPECTS } from "../limits.js";
import { addOwnListener, native } from "../natives.js";
import { FAILURE, IN_PROGRESS } from "../words.js";
import { action } from "./action.js";

/** @type {(Notice & {element: PageElement})[]} */
const notices = [];
/** @type {Set<PageElement | null>} What has changed since the last frame was drawn. */
const suspects = new Set();

/** @returns {Notice[]} */
export const currentNotices = () =>
  notices.map(({ text, role, is_progress, replaced }) => ({ text, role, is_progress, replaced }));

export function forgetNotices() {
  notices.length = 0;
}

/** @param {Node[]} nodes They are examined as the next frame is drawn: what is gone by then was never seen. */
export function watchForNotices(nodes) {
  if (document.readyState === "loading") return;
  const wasIdle = !suspects.size;
  for (const node of nodes) {
    if (suspects.size >= MOST_SUSPECTS) break;
    suspects.add(isElement(node) ? node : node.parentElement);
  }
  if (wasIdle && suspects.size) native.requestAnimationFrame(examineSuspects);
}

function examineSuspects() {
  const elements = [...suspects]
    .filter(isElement)
    .filter((element) => element.isConnected && element.textContent.length <= LONGEST_NOTICE);
  suspects.clear();
  fresh(() => elements.forEach(examine));
}

/** @param {PageElement} element */
const mayBeFadingIn = (element) =>
  element.getAnimations().some((animation) => animation.playState === "running") && !!element.textContent.trim();

/** @param {PageElement} element */
const showedBeforeAction = (element) =>
  (element.innerText ?? textOf(element))
    .split(/[\n\t]/)
    .every((line) => !line.trim() || action.before?.has(line.trim()));

/** @param {PageElement} element */
const isLoneLine = (element) =>
  !textOf(element).includes("\n") &&
  !headingLevel(element) &&
  !closest(element, "tr, li, a, button") &&
  lookAlikes(element).length === 1;

/**
 * Null for what is no message, such as a row that is added and taken back, or a page that flashes by.
 * @type {(element: PageElement) => Role | null}
 */
function roleAsNotice(element) {
  if (subtree(element).some(holdsValue) || closest(element, "tr")) return null;
  const message = closest(element, messageRole) ?? subtree(element).find(messageRole);
  if (message) return messageRole(message);
  return floats(element) || isLoneLine(element) ? "text" : null;
}

/** @param {PageElement} element */
function examine(element) {
  const text = textOf(element);
  if (!text) {
    if (!mayBeFadingIn(element)) return;
    if (!suspects.size) native.requestAnimationFrame(examineSuspects);
    suspects.add(element);
    return;
  }
  if (showedBeforeAction(element) || notices.some((notice) => notice.text === text && !notice.replaced)) return;
  const role = roleAsNotice(element);
  if (role) keep(element, role);
}

/** @param {PageElement} element */
const isError = (element) => !!closest(element, looksLikeError) || subtree(element).some(looksLikeError);

/** @param {PageElement} element */
const showsProgress = (element) =>
  element.matches("progress, [role=progressbar], [aria-busy=true]") || isClassed(element, CLASS.spinner);

/** @type {(element: PageElement, role: Role) => boolean} By its markup or its ellipsis, and never by its grammar. */
function isProgressNote(element, role) {
  if (isError(element) || FAILURE.test(textOf(element))) return false;
  return (role !== "alert" && IN_PROGRESS.test(textOf(element))) || subtree(element).some(showsProgress);
}

/** @type {(element: PageElement, role: Role) => void} */
function keep(element, role) {
  // "Saved" does not count once the same place says something else, or an error follows it. "Saving…" does.
  const isGoodNews = subtree(element).some((each) => isClassed(each, CLASS.goodNews));
  const isBadNews = isError(element) || FAILURE.test(textOf(element)) || (role === "alert" && !isGoodNews);
  /** @type {(earlier: Notice & {element: PageElement}) => boolean} */
  const isTakenBack = (earlier) =>
    earlier.element === element || (isBadNews && !earlier.text.includes(textOf(element)));
  for (const notice of notices) notice.replaced ||= !notice.is_progress && isTakenBack(notice);
  notices.push({ element, text: lineOf(element), role, is_progress: isProgressNote(element, role), replaced: false });
  if (notices.length <= MOST_NOTICES) return;
  const firstReplaced = notices.findIndex((notice) => notice.replaced);
  notices.splice(Math.max(firstReplaced, 0), 1);
}

/** A page may load with a message in it, and take it away soon after. */
export function watchFirstNotices() {
  addOwnListener("DOMContentLoaded", () => {
    watchForNotices(queryAll(document, `[role=alert], [role=status], [aria-live], ${SELECTOR.message}`));
  });
}
