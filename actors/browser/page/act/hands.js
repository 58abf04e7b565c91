// Readies a plain click or fill, so that it takes one message to the browser. Any doubt leaves it to Playwright.

import { isEnabled } from "../dom/flags.js";
import { clearPoint, takersFor } from "../dom/reach.js";
import { elementAt } from "../dom/references.js";
import { focusedElement, hasClosedRoot, isTag, subtree, upFrom } from "../dom/tree.js";
import { asSeen } from "../dom/visibility.js";
import { addOwnListener, listen } from "../natives.js";
import { isMoving } from "../observe/motion.js";
import { keyDown, keyUp } from "./fields.js";

const FILLED_AT_ONCE = /^(text|email|password|search|tel|url|textarea)$/;
const PROBE = "cuelog-probe";

/** @type {{accepted: EventTarget[], hit: boolean | null} | null} Where readied input may land, and whether it did. */
let aimed = null;
/** @type {PageElement | null} A readied field, which gets a `keyup` once it is filled. */
let owedKeyUp = null;

/**
 * Whether a click that is meant for this document has yet to arrive. A frame that comes over the target takes the click
 * unseen, even by Playwright, and this is the only sign of it.
 */
export let owesPress = false;

/** @param {PageElement} element From outside a closed shadow root, an event seems to come from its host. */
const asHeard = (element) => upFrom(element).findLast(hasClosedRoot) ?? element;

/** @param {PageElement} element The point to click, if it can be clicked as it stands. */
function aim(element) {
  const target = asSeen(element);
  if (visualViewport?.scale !== 1 || !isEnabled(element) || isMoving(target)) return null;
  const point = clearPoint(element);
  if (point) aimed = { accepted: takersFor(element).map(asHeard), hit: null };
  return point;
}

/** @param {PageElement} field Focuses it and selects its text, so that what is typed next replaces that. */
function selectAll(field) {
  if (!isTag(field, "input") && !isTag(field, "textarea")) return false;
  if (!FILLED_AT_ONCE.test(field.type) || field.readOnly) return false;
  field.select();
  field.focus();
  keyDown(field);
  if (focusedElement() !== field) return false;
  owedKeyUp = field;
  aimed = { accepted: [asHeard(field)], hit: null };
  return true;
}

/** @type {(readying: Readying) => number[] | null} The point for a click, empty for a fill, and null if not ready. */
export function ready({ gesture, ref }) {
  const element = elementAt(ref);
  if (!element) return null;
  if (gesture === "click") return aim(element);
  return selectAll(element) ? [] : null;
}

/** Ends a readied click or fill, and tells whether it missed. */
export function letGo() {
  const [missed, field] = [aimed?.hit === false, owedKeyUp];
  aimed = null;
  owedKeyUp = null;
  if (field?.isConnected && !missed) keyUp(field);
  return missed;
}

/** Listeners are deaf where scripts may not run, and after `document.open`. */
const canHear = () => !dispatchEvent(new Event(PROBE, { cancelable: true }));

/** @param {string | null} reference The control that is about to be clicked, if one is. */
export function awaitPress(reference) {
  const element = elementAt(reference);
  /** @type {Test} */
  const isFrame = (each) => each.matches("iframe, frame, embed, object");
  owesPress = !!element && !subtree(asSeen(element)).some(isFrame) && canHear();
}

/**
 * Something may come over the target after aiming, or take the focus from it. Then the page hears nothing of the input.
 * @param {Event} event
 */
function stopIfMissed(event) {
  if (!aimed || !event.isTrusted) return;
  const { accepted } = aimed;
  aimed.hit ??= event.composedPath().some((each) => accepted.includes(each));
  if (aimed.hit) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardClicks() {
  listen(["pointerdown", "mousedown", "pointerup", "mouseup", "click", "beforeinput"], stopIfMissed);
  listen(["pointerdown"], (event) => {
    if (event.isTrusted) owesPress = false;
  });
  addOwnListener(PROBE, (event) => event.preventDefault());
}
