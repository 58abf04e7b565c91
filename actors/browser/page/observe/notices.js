// Messages that show after an action, kept because they may be gone before a check looks.

import { floats } from "../dom/boxes.js";
import { fresh } from "../dom/memo.js";
import { messageRole } from "../dom/messages.js";
import { holdsValue } from "../dom/roles.js";
import { lineOf, textOf } from "../dom/text.js";
import { closest, isElement, queryAll, subtree } from "../dom/tree.js";
import { lookAlikes } from "../find/layout/rows.js";
import { headingLevel } from "../find/layout/sections.js";
import { SELECTOR } from "../hints.js";
import { LONGEST_NOTICE, MOST_NOTICES, MOST_SUSPECTS } from "../limits.js";
import { addOwnListener, native } from "../natives.js";
import { IN_PROGRESS } from "../words.js";
import { action } from "./action.js";

/** @type {(Notice & {element: PageElement, replaced: boolean})[]} */
const notices = [];
/** @type {Set<PageElement | null>} What has changed since the last frame was drawn. */
const suspects = new Set();

/** @returns {Notice[]} */
export const currentNotices = () => notices.filter((each) => !each.replaced).map(({ text, role }) => ({ text, role }));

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

/** @type {(element: PageElement, role: Role) => void} */
function keep(element, role) {
  // "Saved" does not count once the same place says something else. "Saving…" does.
  for (const notice of notices) notice.replaced ||= notice.element === element && !IN_PROGRESS.test(notice.text);
  notices.push({ element, text: lineOf(element), role, replaced: false });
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
