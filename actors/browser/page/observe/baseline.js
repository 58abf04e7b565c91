// What the page shows as an action begins, and how that has changed since.

import { invalidOf } from "../dom/flags.js";
import { fresh } from "../dom/memo.js";
import { focusedElement, queryAll } from "../dom/tree.js";
import { needleFor } from "../find/needle.js";
import { SELECTOR } from "../hints.js";
import { windowed } from "../natives.js";
import { LONGEST_CHANGED_LINE, MOST_EXCERPTS } from "../limits.js";
import { action } from "./action.js";
import { shadowRoots } from "./mutations.js";

/** By `innerText`, which is rougher than dom/text.js but fast enough to take before every action. */
function visibleLines() {
  /** @type {(PageElement | null)[]} */
  const roots = [
    document.body,
    ...shadowRoots()
      .flatMap((root) => [...root.children])
      .filter((each) => each.checkVisibility()),
  ];
  const lines = roots.flatMap((root) => (root?.innerText ?? "").split(/[\n\t]/));
  return new Set(lines.map((line) => line.trim()).filter(Boolean));
}

export const invalidFields = () =>
  [document, ...shadowRoots()]
    .flatMap((root) => queryAll(root, `[aria-invalid], :user-invalid, ${SELECTOR.invalid}`))
    .filter(invalidOf);

export function takeBaseline() {
  const focused = focusedElement();
  action.before = visibleLines();
  action.invalid = new Set(fresh(invalidFields));
  action.hash = location.hash;
  action.typedIn = focused?.matches("input, textarea") ? focused : null;
}

/** @type {(most: number) => Ending} Ends the action, with the title and the lines that came and went. */
export function ending(most) {
  action.settled = true;
  if (!action.before || !action.changes.has("dom")) return [document.title, [], []];
  const after = visibleLines();
  /** @type {(these: Set<string>, those: Set<string>) => string[]} */
  const onlyIn = (these, those) =>
    [...these].filter((line) => !those.has(line) && line.length < LONGEST_CHANGED_LINE).slice(0, most);
  return [document.title, onlyIn(after, action.before), onlyIn(action.before, after)];
}

/** @param {string} words The lines with these words that have gone since the action began. */
export function vanished(words) {
  const [needle, now] = [needleFor(words), visibleLines()];
  return [...(action.before ?? [])].filter((line) => !now.has(line) && needle.isIn(line)).slice(0, MOST_EXCERPTS);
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
