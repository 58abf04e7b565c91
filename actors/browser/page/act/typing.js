// What filling a field at once would hide: a page that keeps a person from typing the same text key by key.

import { focusedElement, isElement, isPageRoot } from "../dom/tree.js";
import { listen, native } from "../natives.js";
import { hasShortcuts } from "../observe/listeners.js";

/** @param {PageElement} field Whether a shortcut of the whole page takes the space bar from it. The trial types nothing. */
export function losesSpaces(field) {
  if (!hasShortcuts()) return false;
  const key = { key: " ", code: "Space", keyCode: 32, bubbles: true, composed: true, cancelable: true };
  const isTaken = !field.dispatchEvent(new KeyboardEvent("keydown", key));
  field.dispatchEvent(new KeyboardEvent("keyup", key));
  return isTaken;
}

let wasDropped = false;

/** Whether the last input made the page throw its field away at once, and leave the focus nowhere. */
export const hasDroppedFocus = () => wasDropped;

export function watchDroppedFocus() {
  listen(["input"], (event) => {
    const [field] = event.composedPath();
    if (!event.isTrusted || !isElement(field)) return;
    native.setTimeout(() => {
      wasDropped = !field.isConnected && isPageRoot(focusedElement() ?? document.body);
    }, 0);
  });
}
