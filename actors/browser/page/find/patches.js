// Where only the window's pixels can tell whether a thing shows: it is a picture, or its words have an unusual paint.

import { boxOf, centreOf, isFramed, styleOf, topmostAt } from "../dom/boxes.js";
import { remembered } from "../dom/memo.js";
import { encloses, ownLinesOf, viewport } from "../dom/paint/clipping.js";
import { holdsValue, isButton } from "../dom/roles.js";
import { textOf } from "../dom/text.js";
import { contains, subtree, upFrom } from "../dom/tree.js";

const EFFECTS = ["filter", "backdrop-filter", "mask-image", "clip-path"];
/** In pixels. A picture of one colour shows by its edge. */
const MARGIN = 2;
const MOST_PARTS = 30;
/** A style sheet may colour its digits in a way that no script can ask about. */
const DATE_FIELD = "input:is([type=date], [type=time], [type=datetime-local], [type=month])";

/** @param {PageElement} field A strip through the first half of its line, clear of its border and its icon. */
function startOf(field) {
  const [{ left, top, width, height }, size] = [boxOf(field), parseFloat(styleOf(field).fontSize)];
  return new DOMRect(left + size / 2, top + (height - size / 2) / 2, width / 2, size / 2);
}

const hasEffect = remembered((element) => {
  const style = styleOf(element);
  const isMixed = style.mixBlendMode !== "normal" || style.boxShadow.includes("inset");
  // A picture that stands once is more likely a message's icon, and a look at the pixels takes as long as a step.
  const isPapered =
    style.backgroundImage.includes("url(") &&
    (style.backgroundRepeat !== "no-repeat" || style.backgroundSize === "cover");
  return isMixed || isPapered || EFFECTS.some((name) => style.getPropertyValue(name) !== "none");
});

/** @type {(element: PageElement) => DOMRect[]} Empty if the paint of its words is plain. A bare button has only its icon. */
function oddLinesOf(element) {
  if (element.matches(DATE_FIELD) && element.value) return [startOf(element)];
  if (isButton(element) && !textOf(element) && !isFramed(element)) return [boxOf(element)];
  if (holdsValue(element) || element.getElementsByTagName("*").length > MOST_PARTS) return [];
  const parts = subtree(element);
  return [...parts, ...upFrom(element)].some(hasEffect) ? parts.flatMap(ownLinesOf) : [];
}

/** @param {PageElement} picture With the margin, this stops short of a rule along one side, which is no part of it. */
function clearOfRule(picture) {
  const [{ x, y, width, height }, style] = [boxOf(picture), styleOf(picture)];
  const [above, below] = [style.borderTopWidth, style.borderBottomWidth].map(
    (each) => parseFloat(each) && parseFloat(each) + MARGIN + 1,
  );
  return parseFloat(style.borderLeftWidth)
    ? boxOf(picture)
    : new DOMRect(x, y + above, width, Math.max(0, height - above - below));
}

/** @type {(element: PageElement, role: Role) => Candidate["patch"]} Null unless it lies uncovered in the window. */
export function patchOf(element, role) {
  if (window !== top) return null;
  const [boxes, margin] = role === "image" ? [[clearOfRule(element)], MARGIN] : [oddLinesOf(element), 0];
  if (!boxes.length || !boxes.every((box) => box.width && box.height && encloses(viewport(), box, -margin)))
    return null;
  // One that its pane has scrolled away may still be scrolled to.
  if (!boxes.every((box) => contains(element, topmostAt(centreOf(box))))) return null;
  const [x, y] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
  const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))];
  return [x - margin, y - margin, right - x + 2 * margin, bottom - y + 2 * margin];
}
