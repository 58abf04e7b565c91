// The empty strip between a menu's title and the menu, which a person's pointer has to cross.

import { boxOf, floats, sameColumn, topmostAt } from "../dom/boxes.js";
import { closest, contains, parentOf } from "../dom/tree.js";

/** In pixels. A hand skips a narrower strip between two of the mouse's reports. */
const LEAST_GAP = 16;

/** @type {(element: PageElement) => Point | null} Its middle, if the pointer is on the title of the element's menu. */
export function gapBefore(element) {
  const menu = window === top ? closest(element, floats) : null;
  const holder = menu && parentOf(menu);
  if (!menu || !holder?.matches(":hover") || menu.matches(":hover")) return null;
  const [above, below] = [boxOf(holder), boxOf(menu)];
  if (below.top - above.bottom < LEAST_GAP || !sameColumn(above, below)) return null;
  /** @type {Point} */
  const middle = [
    (Math.max(above.left, below.left) + Math.min(above.right, below.right)) / 2,
    (above.bottom + below.top) / 2,
  ];
  // A style sheet often bridges it with a clear layer.
  return contains(holder, topmostAt(middle)) ? null : middle;
}
