// Calls of the page's scripts that leave no mark in the DOM, and that bear on how it must be read.

import { unreadableCanvases } from "../dom/paint/images.js";
import { internals } from "../dom/tree.js";
import { withNoBubble } from "../find/history.js";
import { wrap } from "./wrappers.js";

export function watchUnseenCalls() {
  for (const name of /** @type {const} */ (["getContext", "transferControlToOffscreen"])) {
    wrap(HTMLCanvasElement.prototype, name, (call, [kind], canvas) => {
      const context = call();
      if (context && kind !== "2d") unreadableCanvases.add(canvas);
      return context;
    });
  }
  wrap(HTMLElement.prototype, "attachInternals", (call, args, element) => {
    const own = call();
    internals.set(element, own);
    return own;
  });
  for (const kind of [HTMLFormElement, HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement])
    wrap(kind.prototype, "checkValidity", withNoBubble);
}
