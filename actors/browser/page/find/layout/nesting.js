// Items inside items, as in a thread of comments or a list of folders.

import { nameOf } from "../../dom/names.js";
import { HOLDER_ROLES, isButton, isTypable, roleOf } from "../../dom/roles.js";
import { textOf, textWithout } from "../../dom/text.js";
import { closest, contains, hasOwnText, parentOf, subtree } from "../../dom/tree.js";
import { shapeOf } from "./rows.js";

/**
 * A reply's "Delete" lies inside the comment that it answers, and is not that comment's.
 * A control that bears the inner item's own words is how one picks that item, so it does not count.
 * @type {(control: PageElement, holder: PageElement) => boolean}
 */
export function servesInnerItem(control, holder) {
  if (!holder.classList.length && !HOLDER_ROLES.has(roleOf(holder))) return false;
  const inner = closest(parentOf(control), (each) => shapeOf(each) === shapeOf(holder));
  if (!inner || inner === holder || !contains(holder, inner)) return false;
  // A part of the holder may share a class with it, such as one that only lays it out.
  if (contains(inner, subtree(holder).find(hasOwnText) ?? null)) return false;
  const [title] = textWithout(inner, (each) => isButton(each) || isTypable(each)).split("\n");
  return !nameOf(control).includes(title) && !textOf(inner).startsWith(nameOf(control));
}
