// Whether the page heard an action. Only one that it did not hear may be made again.

import { topmostAt } from "../dom/boxes.js";
import { fresh } from "../dom/memo.js";
import { noteWheelListener } from "../dom/paint/clipping.js";
import { hasControlRole } from "../dom/roles.js";
import { closest, focusedElement, hasClosedRoot, isElement, parentOf } from "../dom/tree.js";
import { listen } from "../natives.js";
import { action } from "./action.js";
import { wrap } from "./wrappers.js";

/**
 * @typedef {object} Press The events of one click, key or drag.
 * @property {PageElement[]} parts The element that was pressed, and those around it as far as the control.
 * @property {Point | null} point
 * @property {Set<string>} types
 * @property {Set<Listener>} heardBy The listeners on `parts` that heard it.
 * @property {Set<EventTarget>} deaf The elements on its path that had no listener for it.
 * @property {boolean} heard Whether anything did, or may have.
 * @property {boolean} slipped The control moved away between the press and the release, and got no click.
 */

/** @typedef {EventListenerOrEventListenerObject} Listener */

/** @type {(keyof WindowEventMap)[]} */
const GESTURE_TYPES = [
  "click",
  "dblclick",
  "auxclick",
  "contextmenu",
  "mousedown",
  "mouseup",
  "pointerdown",
  "pointerup",
  "keydown",
  "keyup",
  "keypress",
  "beforeinput",
  "submit",
  "dragstart",
  "dragend",
  "drop",
];
/** @type {Set<string>} */
const GESTURES = new Set(GESTURE_TYPES);

/** @type {WeakMap<EventTarget, Map<string, Set<Listener>>>} Each listener that was ever added, by the event's type. */
const listeners = new WeakMap();

/** @param {Listener} listener */
const codeOf = (listener) => /** @type {EventListenerObject} */ (listener).handleEvent ?? listener;

/** @param {Listener} listener */
const sourceOf = (listener) => Function.prototype.toString.call(codeOf(listener));

/** @type {(target: EventTarget, type: string, listener: Listener | null) => void} */
function noteListener(target, type, listener) {
  if (!GESTURES.has(type) || !listener || typeof codeOf(listener) !== "function") return;
  // Playwright watches each press from the page's own world too.
  if (target === window && sourceOf(listener).includes("_hitTargetInterceptor")) return;
  const byType = listeners.get(target) ?? new Map();
  listeners.set(target, byType.set(type, (byType.get(type) ?? new Set()).add(listener)));
}

/** @type {(nodes: EventTarget[], types: Iterable<string>) => Listener[]} */
const listenersOf = (nodes, types) =>
  nodes.flatMap((node) =>
    [...types].flatMap((type) => {
      const added = [...(listeners.get(node)?.get(type) ?? [])];
      const handler = Reflect.get(node, `on${type}`);
      return typeof handler === "function" ? [...added, handler] : added;
    }),
  );

/** @param {PageElement} element */
export const hasClickListener = (element) => listenersOf([element], ["click", "mousedown"]).length > 0;

export const hasShortcuts = () => listenersOf([window, document, document.body], ["keydown"]).length > 0;

/** @param {PageElement} element */
function partsOfControl(element) {
  const control = closest(element, hasControlRole) ?? element;
  const parts = [];
  /** @type {PageElement | null} */
  let each = element;
  for (; each && each !== control; each = parentOf(each)) parts.push(each);
  return [...parts, control];
}

/** @type {(event: Event, target: PageElement) => Press} */
function newPress(event, target) {
  const elements = event.composedPath().filter(isElement);
  const { clientX, clientY } = /** @type {MouseEvent} */ (event);
  return {
    parts: fresh(() => partsOfControl(target)),
    point: "clientX" in event ? [clientX, clientY] : null,
    types: new Set(),
    heardBy: new Set(),
    deaf: new Set(elements),
    slipped: false,
    // An event cannot be followed into a closed shadow root, and a `javascript:` link needs no listener.
    heard: hasClosedRoot(target) || elements.some((each) => Reflect.get(each, "protocol") === "javascript:"),
  };
}

/**
 * A press takes the focus from a field, whose error may then come or go, and move the form's button.
 * @type {(press: Press, clicked: EventTarget[]) => boolean}
 */
function hasSlipped({ parts, point, heardBy }, clicked) {
  const button = parts[parts.length - 1];
  if (!point || !action.typedIn || heardBy.size || button.type !== "submit" || !button.form) return false;
  const { top, bottom, height } = button.getBoundingClientRect();
  return height > 0 && (point[1] < top || point[1] > bottom) && !clicked.includes(button);
}

/** @param {Event} event */
function noteGesture(event) {
  const path = event.composedPath();
  const [target] = path;
  if (!isElement(target) || !(event.isTrusted || action.press)) return;
  action.press ??= newPress(event, target);
  const { press } = action;
  press.types.add(event.type);
  if (event.type === "click" && event.isTrusted) press.slipped = hasSlipped(press, path);
  for (const node of path) {
    const hearing = listenersOf([node], [event.type]);
    if (!hearing.length) continue;
    press.heard = true;
    press.deaf.delete(node);
    if (isElement(node) && press.parts.includes(node)) hearing.forEach((listener) => press.heardBy.add(listener));
  }
}

/**
 * Listeners are compared by their source: a page that binds the same code again has not come to life.
 * @type {(press: Press) => Reception}
 */
export function receptionOf({ parts, point, types, heardBy, deaf, heard, slipped }) {
  if (!heard || slipped) return "lost";
  const isRedrawn = !parts[parts.length - 1].isConnected;
  const successor = isRedrawn && (point ? topmostAt(point) : focusedElement());
  const partsNow = successor ? fresh(() => partsOfControl(successor)) : parts;
  const known = new Set([...heardBy].map(sourceOf));
  if (listenersOf(partsNow, types).some((listener) => !known.has(sourceOf(listener)))) return "lost";
  if (known.size) return "heard";
  // Only something far from the control heard it, such as analytics. A framework binds its root when it is ready.
  const containers = [...deaf].filter((node) => node !== document.body && node !== document.documentElement);
  return isRedrawn || listenersOf(containers, types).length ? "lost" : "heard";
}

/** cuelog's own listeners are added through natives.js, and so never pass this wrapper. */
export function watchListeners() {
  listen(GESTURE_TYPES, noteGesture);
  wrap(EventTarget.prototype, "addEventListener", (call, [type, listener], self) => {
    noteListener(self ?? window, type, listener);
    if (self && /^(mouse)?wheel$/.test(type)) noteWheelListener(self);
    call();
  });
}
