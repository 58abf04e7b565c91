// What the page shows as an action begins, and how that has changed since.

import { invalidOf } from "../dom/flags.js";
import { fresh, rememberedForPage } from "../dom/memo.js";
import { closest, focusedElement, queryAll } from "../dom/tree.js";
import { needleFor } from "../find/needle.js";
import { SELECTOR } from "../hints.js";
import { windowed } from "../natives.js";
import { CHANGED_LINE_REACH, LONGEST_CHANGED_LINE, MOST_EXCERPTS } from "../limits.js";
import { SETBACK } from "../words.js";
import { action } from "./action.js";
import { shadowRoots } from "./mutations.js";

/** By `innerText`, which is rougher than dom/text.js but fast enough to take before every action. */
export const visibleLines = rememberedForPage(() => {
  /** @type {(PageElement | null)[]} */
  const roots = [
    document.body,
    ...shadowRoots()
      .flatMap((root) => [...root.children])
      .filter((each) => each.checkVisibility()),
  ];
  const lines = roots.flatMap((root) => (root?.innerText ?? "").split(/[\n\t]/));
  return lines.map((line) => line.trim()).filter(Boolean);
});

/** @type {(lines: string[], at: number, step: 1 | -1) => string} The lines on one side of a line. */
function beside(lines, at, step) {
  const found = [];
  for (let room = CHANGED_LINE_REACH; room > 0 && (at += step) in lines; room -= lines[at].length)
    found.push(lines[at]);
  if (step > 0) return found.join("\n").slice(0, CHANGED_LINE_REACH);
  return found.reverse().join("\n").slice(-CHANGED_LINE_REACH);
}

/** @type {(these: string[], those: string[], most: number, counts: (line: string) => boolean) => Line[]} */
function onlyIn(these, those, most, counts) {
  const known = new Set(those);
  /** @type {Line[]} */
  const found = [];
  for (const [at, line] of these.entries()) {
    if (found.length === most) break;
    if (known.has(line) || !counts(line)) continue;
    known.add(line);
    found.push([beside(these, at, -1), line, beside(these, at, 1)]);
  }
  return found;
}

export const invalidFields = () =>
  [document, ...shadowRoots()]
    .flatMap((root) => queryAll(root, `[aria-invalid], :user-invalid, ${SELECTOR.invalid}`))
    .filter(invalidOf);

export function takeBaseline() {
  const focused = focusedElement();
  action.lines = fresh(visibleLines);
  action.before = new Set(action.lines);
  action.invalid = new Set(fresh(invalidFields));
  action.hash = location.hash;
  action.typedIn = focused?.matches("input, textarea") ? focused : null;
}

/** @type {(most: number) => Ending} Ends the action, with the title and the lines that came and went. */
export function ending(most) {
  action.settled = true;
  if (!action.before || !action.changes.has("dom")) return [document.title, [], [], false];
  const [before, after] = [action.lines, visibleLines()];
  const isShort = (/** @type {string} */ line) => line.length < LONGEST_CHANGED_LINE;
  const [came, went] = [onlyIn(after, before, most, isShort), onlyIn(before, after, most, isShort)];
  const isReordered =
    !came.length && !went.length && before.length === after.length && before.some((line, at) => line !== after[at]);
  return [document.title, came, went, isReordered];
}

/** @param {string} words The lines with these words that have gone since the action began. */
export function vanished(words) {
  const needle = needleFor(words);
  return onlyIn(action.lines, visibleLines(), MOST_EXCERPTS, (line) => needle.isIn(line));
}

/**
 * Where the page is scrolled to and, for a key, where the focus and the caret are.
 * @typedef {{byKey: boolean, focused: PageElement | null, place: string}} View
 */

/** @type {(byKey: boolean) => View} */
export function viewNow(byKey) {
  const focused = focusedElement();
  const caret = byKey
    ? [focused?.selectionStart, focused?.selectionEnd, String(getSelection()).length, getSelection()?.focusOffset]
    : [];
  return { byKey, focused, place: [windowed.scrollX(), windowed.scrollY(), ...caret].join() };
}

/** @param {View} view */
export function hasMovedSince(view) {
  const now = viewNow(view.byKey);
  return now.place !== view.place || (view.byKey && now.focused !== view.focused);
}

const hasNewPicture = () =>
  queryAll(document, "img, canvas, video, embed, iframe, [style*='url(']").some((picture) =>
    closest(picture, (each) => action.rewritten.has(each)),
  );

/** @param {string[]} names Whether the action has brought a picture, or the name of one of these files. */
export const showsFiles = (names) =>
  hasNewPicture() ||
  onlyIn(visibleLines(), action.lines, 1, (line) => names.some((name) => line.includes(name))).length > 0;

/** Whether the action has brought a picture, or words that do not say that there is nothing. */
export function showsMore() {
  const lines = onlyIn(visibleLines(), action.lines, 1, (line) => !/\b(no|0)\b/i.test(line) && !SETBACK.test(line));
  return lines.length > 0 || hasNewPicture();
}
