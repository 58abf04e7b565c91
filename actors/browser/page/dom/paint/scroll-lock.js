// What lies beyond the edge of a page or a frame that a person cannot scroll.

import { floats, scrolls, styleOf } from "../boxes.js";
import { rememberedForPage } from "../memo.js";
import { closest, everything, isPageRoot } from "../tree.js";
import { hasWheelListener, meets, viewport } from "./clipping.js";

/** Many dialogs hold the page still. The window takes its `overflow` from the root, or else from the body. */
export function isPageLocked() {
  const values = [document.documentElement, document.body].map((each) => each && styleOf(each).overflowY);
  return /hidden|clip/.test(values.find((value) => value !== "visible") ?? "");
}

/** @param {PageElement} element Such a thing locks the page only while it is open. */
const isOpenLayer = (element) =>
  element.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=modal i]") &&
  !isPageRoot(element) &&
  element.checkVisibility({ visibilityProperty: true }) &&
  !!closest(element, floats);

const isStuck = rememberedForPage(() => {
  if (frameElement?.getAttribute("scrolling") === "no") return true;
  const isScrolledByScript = [window, document, document.documentElement, document.body].some(hasWheelListener);
  // The body scrolls as a pane does if the root has given the window its `overflow`.
  const isBodyScrolled = !!document.body && scrolls(document.body);
  return isPageLocked() && !isScrolledByScript && !isBodyScrolled && !everything().some(isOpenLayer);
});

/** @param {PageElement} element It stays where it is in the window, however the page is scrolled. */
const isPinned = (element) => styleOf(element).position === "fixed" && !element.offsetParent;

/** @type {(line: DOMRect, element: PageElement) => boolean} A pane of its own may still bring it into view. */
export const isOutOfReach = (line, element) =>
  !meets(line, viewport()) &&
  (isStuck() || !!closest(element, isPinned)) &&
  !closest(element, (each) => !isPageRoot(each) && (scrolls(each) || hasWheelListener(each)));

export const hidesMoreBelow = () =>
  isStuck() && [document.documentElement, document.body].some((each) => each?.scrollHeight > viewport().bottom + 1);
