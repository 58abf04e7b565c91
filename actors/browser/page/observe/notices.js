// Messages that show after an action, kept because they may be gone before a check looks.

import { boxOf, floats } from "../dom/boxes.js";
import { isClassed } from "../dom/classes.js";
import { fresh } from "../dom/memo.js";
import { isSaidInRed, looksLikeError, messageRole } from "../dom/messages.js";
import { meets } from "../dom/paint/clipping.js";
import { coloursIn, isRed } from "../dom/paint/colours.js";
import { generatedAround } from "../dom/paint/generated.js";
import { paintedOf } from "../dom/paint/painted.js";
import { holdsValue } from "../dom/roles.js";
import { hasLetterOrDigit, lineOf, textOf } from "../dom/text.js";
import { closest, isElement, queryAll, subtree, upFrom } from "../dom/tree.js";
import { lookAlikes } from "../find/layout/rows.js";
import { headingLevel } from "../find/sections/titles.js";
import { CLASS, SELECTOR } from "../hints.js";
import { LONGEST_NOTICE, MOST_NOTICES, MOST_SUSPECTS } from "../limits.js";
import { addOwnListener, native } from "../natives.js";
import { FAILURE, IN_PROGRESS, NO_FAILURE, WARNING } from "../words.js";
import { action } from "./action.js";

/** @type {(Notice & {element: PageElement})[]} */
const notices = [];
/** @type {Set<PageElement | null>} What has changed since the last frame was drawn. */
const suspects = new Set();

/** @returns {Notice[]} */
export const currentNotices = () =>
  notices.map(({ element, ...notice }) => ({
    ...notice,
    is_still_in_frame: window !== top && element.isConnected && lineOf(element) === notice.text,
  }));

/** What the next frame shows may take back a message that has been kept. */
export const mayTakeBackNotice = () => notices.length > 0 && suspects.size > 0;

export function forgetNotices() {
  notices.length = 0;
}

/** A frame of another origin cannot see its element, and Chromium draws no frames for it while that is hidden. */
function isInHiddenFrame() {
  const box = frameElement?.getBoundingClientRect();
  if (!frameElement || !box) return false;
  const isInWindow = box.right > 0 && box.bottom > 0 && box.left < parent.innerWidth && box.width > 1 && box.height > 1;
  return !isInWindow || !frameElement.checkVisibility({ opacityProperty: true, visibilityProperty: true });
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

export function examineSuspects() {
  const elements = [...suspects]
    .filter(isElement)
    .filter((element) => element.isConnected && element.textContent.length <= LONGEST_NOTICE);
  suspects.clear();
  if (!isInHiddenFrame()) fresh(() => elements.forEach(examine));
}

/** @param {Animation} animation */
const willEnd = (animation) =>
  animation.playState === "running" && animation.effect?.getComputedTiming().endTime !== Infinity;

/** @param {PageElement} element It may be fading or sliding in. */
function examineAgainIfMoving(element) {
  const animations = upFrom(element).flatMap((each) => each.getAnimations({ subtree: each === element }));
  if (!animations.some(willEnd) || !element.textContent.trim()) return;
  if (!suspects.size) native.requestAnimationFrame(examineSuspects);
  suspects.add(element);
}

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

/** @type {(element: PageElement, region: PageElement) => boolean} One more in a list that announces its changes. */
function isEntryOf(element, region) {
  const path = upFrom(element).filter((each) => region.contains(each));
  if (element.contains(region) || path.some(floats) || isError(element)) return false;
  const isOld = (/** @type {PageElement} */ each) => !!textOf(each) && showedBeforeAction(each);
  return path.some((each) => each.localName === "li") || lookAlikes(element).some(isOld);
}

/**
 * Null for what is no message, such as a row that is added and taken back, or a page that flashes by.
 * @type {(element: PageElement) => Role | null}
 */
function roleAsNotice(element) {
  if (subtree(element).some(holdsValue) || closest(element, "tr")) return null;
  const message = closest(element, messageRole) ?? subtree(element).find(messageRole);
  if (message) return isEntryOf(element, message) ? null : messageRole(message);
  return floats(element) || isLoneLine(element) || isSaidInRed(element) ? "text" : null;
}

/** @param {PageElement} element It says again what it said before. A status or a tooltip may rest so; a figure may not. */
function noteRollBack(element) {
  const frameOf = (/** @type {string} */ text) => text.replace(/\d+/g, "0");
  for (const notice of notices) {
    if (notice.element !== element || notice.text === lineOf(element)) continue;
    notice.replaced ||=
      (notice.role === "text" && !floats(element)) || frameOf(notice.text) === frameOf(lineOf(element));
  }
}

/** @param {PageElement} element A class that it has gained may make a style sheet write a field's error. */
function keepDrawnAlarm(element) {
  const text = generatedAround(element)[1].trim();
  const isRedSentence = /\p{L} \p{L}/u.test(text) && coloursIn(getComputedStyle(element, "::after").color).some(isRed);
  if (!isRedSentence || !subtree(element).some(holdsValue) || notices.some((notice) => notice.text === text)) return;
  const marks = { is_progress: false, is_error: true, is_alarm: true, is_bad_news: true, replaced: false };
  if (notices.length < MOST_NOTICES) notices.push({ element, text, painted: null, role: "text", ...marks });
}

/** @param {PageElement} element */
function examine(element) {
  if (!textOf(element)) return examineAgainIfMoving(element);
  keepDrawnAlarm(element);
  if (showedBeforeAction(element)) return noteRollBack(element);
  const role = roleAsNotice(element);
  if (!role) return;
  const painted = paintedOf([element]);
  if (painted !== null) examineAgainIfMoving(element);
  if (painted !== null && !hasLetterOrDigit(painted)) return;
  const known = notices.find((notice) => notice.text === lineOf(element) && !notice.replaced);
  if (!known) keep(element, role, painted);
  else if (known.painted && (painted ?? known.text).length >= known.painted.length) known.painted = painted;
}

/** @param {PageElement} element */
const isError = (element) => !!closest(element, looksLikeError) || subtree(element).some(looksLikeError);

/** @param {PageElement} element */
const isAlarm = (element) =>
  isSaidInRed(element) ||
  ([FAILURE, WARNING].some((words) => words.test(textOf(element))) && !NO_FAILURE.test(textOf(element)));

/** @param {PageElement} element */
const showsProgress = (element) =>
  element.matches("progress, [role=progressbar], [aria-busy=true]") || isClassed(element, CLASS.spinner);

/** @type {(element: PageElement, role: Role) => boolean} By its markup or its ellipsis, and never by its grammar. */
function isProgressNote(element, role) {
  if (isError(element) || FAILURE.test(textOf(element))) return false;
  return (role !== "alert" && IN_PROGRESS.test(textOf(element))) || subtree(element).some(showsProgress);
}

/** @type {(message: PageElement, earlier: PageElement) => boolean} It has taken the very place of one that is still there. */
function liesOver(message, earlier) {
  if (!earlier.isConnected || message.contains(earlier) || !meets(boxOf(message), boxOf(earlier))) return false;
  const painted = paintedOf([earlier]);
  return painted !== null && !hasLetterOrDigit(painted);
}

/** @type {(element: PageElement, role: Role, painted: string | null) => void} */
function keep(element, role, painted) {
  // "Saved" does not count once the same place says something else, or an error follows it. "Saving…" does.
  const isGoodNews = subtree(element).some((each) => isClassed(each, CLASS.goodNews));
  const is_error = isError(element) || FAILURE.test(textOf(element)) || isSaidInRed(element);
  const isBadNews = is_error || (role === "alert" && !isGoodNews);
  /** @type {(earlier: Notice & {element: PageElement}) => boolean} */
  const isTakenBack = (earlier) =>
    earlier.element === element ||
    liesOver(element, earlier.element) ||
    (isBadNews && !earlier.text.includes(textOf(element)));
  for (const notice of notices) notice.replaced ||= !notice.is_progress && isTakenBack(notice);
  const is_progress = isProgressNote(element, role);
  notices.push({
    element,
    text: lineOf(element),
    painted,
    role,
    is_progress,
    is_error,
    is_alarm: isAlarm(element),
    is_bad_news: isBadNews,
    replaced: false,
  });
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
