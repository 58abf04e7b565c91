// Whether an element is moving, so that a click aimed at it now could miss.

import { closest, contains } from "../dom/tree.js";
import { BRIEF_ANIMATION_MS, STILL_MS } from "../limits.js";
import { native } from "../natives.js";

/** @type {WeakMap<Node, number>} When a script last changed each element's inline style. */
const restyledAt = new WeakMap();

/** @param {MutationRecord[]} records */
export function noteRestyled(records) {
  for (const record of records) if (record.attributeName === "style") restyledAt.set(record.target, performance.now());
}

/** @param {PageElement} element */
export function isMoving(element) {
  /** @param {Animation} animation */
  const movesIt = ({ playState, effect }) =>
    playState === "running" && contains(/** @type {KeyframeEffect | null} */ (effect)?.target, element);
  /** @type {Test} */
  const wasJustRestyled = (each) => performance.now() - (restyledAt.get(each) ?? -Infinity) < STILL_MS;
  return document.getAnimations().some(movesIt) || !!closest(element, wasJustRestyled);
}

/** Waits for the brief animations that are running now. */
export async function animationsEnd() {
  const brief = document
    .getAnimations()
    .filter((each) => Number(each.effect?.getComputedTiming().endTime) <= BRIEF_ANIMATION_MS);
  await Promise.race([
    Promise.allSettled(brief.map((each) => each.finished)),
    new Promise((done) => native.setTimeout(done, BRIEF_ANIMATION_MS)),
  ]);
  return true;
}
