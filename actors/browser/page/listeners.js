// Whether the page heard an action. Only one that it did not hear may be made again.

const GESTURES = new Set(
  `click dblclick auxclick contextmenu mousedown mouseup pointerdown pointerup keydown keyup keypress beforeinput
  submit dragstart dragend drop`.split(/\s+/),
);
/** @type {WeakMap<EventTarget, Map<string, Set<object>>>} Each listener that was ever added, by the event's type. */
const listeners = new WeakMap();
/** The hosts of closed shadow roots, inside which an event cannot be followed. */
const closedHosts = new WeakSet();

/** @type {(listener: any) => string} */
const sourceOf = (listener) => Function.prototype.toString.call(listener.handleEvent ?? listener);

/** Playwright watches each press from the page's own world too. */
const isPlaywrights = (target, listener) => target === window && sourceOf(listener).includes("_hitTargetInterceptor");

for (const type of GESTURES) addEventListener(type, noteGesture, true);

/** Called last of all, so that cuelog's own listeners are not taken for the page's. */
function trackListeners() {
  wrap(EventTarget.prototype, "addEventListener", (call, [type, listener], self) => {
    const target = self ?? window;
    const isCallable = typeof listener === "function" || typeof listener?.handleEvent === "function";
    if (isCallable && GESTURES.has(type) && !isPlaywrights(target, listener)) {
      if (!listeners.has(target)) listeners.set(target, new Map());
      const byType = listeners.get(target);
      byType.set(type, (byType.get(type) ?? new Set()).add(listener));
    }
    return call();
  });
}

/** @type {(nodes: EventTarget[], types: Iterable<string>) => object[]} */
const listenersOf = (nodes, types) =>
  nodes.flatMap((node) =>
    [...types].flatMap((type) => [
      ...(listeners.get(node)?.get(type) ?? []),
      ...(typeof node[`on${type}`] === "function" ? [node[`on${type}`]] : []),
    ]),
  );

/** The element that was pressed, and those around it as far as the control. */
function partsOfControl(element) {
  const control = closest(element, hasControlRole) ?? element;
  const parts = [element];
  while (parts.at(-1) !== control) parts.push(parentOf(parts.at(-1)));
  return parts;
}

/** @param {Event} event */
function noteGesture(event) {
  const path = event.composedPath();
  if (!isElement(path[0]) || !(event.isTrusted || action.press)) return;
  const press = (action.press ??= {
    parts: fresh(() => partsOfControl(path[0])),
    point: "clientX" in event ? [event.clientX, event.clientY] : null,
    types: new Set(),
    heardBy: new Set(),
    deaf: new Set(path.filter(isElement)),
    heard: closedHosts.has(path[0]) || path.some((node) => node.protocol === "javascript:"),
  });
  press.types.add(event.type);
  for (const node of path) {
    const hearing = listenersOf([node], [event.type]);
    if (!hearing.length) continue;
    press.heard = true;
    press.deaf.delete(node);
    if (press.parts.includes(node)) hearing.forEach((listener) => press.heardBy.add(listener));
  }
}

/**
 * Listeners are compared by their source: a page that binds the same code again has not come to life.
 * @returns {"heard" | "lost"}
 */
function receptionOf({ parts, point, types, heardBy, deaf, heard }) {
  if (!heard) return "lost";
  const isRedrawn = !parts.at(-1).isConnected;
  const successor = isRedrawn && (point ? topmostAt(...point) : focusedElement());
  const partsNow = successor ? fresh(() => partsOfControl(successor)) : parts;
  const known = new Set([...heardBy].map(sourceOf));
  if (listenersOf(partsNow, types).some((listener) => !known.has(sourceOf(listener)))) return "lost";
  if (known.size) return "heard";
  // Only something far from the control heard it, such as analytics. A framework binds its root when it is ready.
  const containers = [...deaf].filter((node) => node !== document.body && node !== document.documentElement);
  return isRedrawn || listenersOf(containers, types).length ? "lost" : "heard";
}
