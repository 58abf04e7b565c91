// The little input that is made in the page, because the browser's own would be slower or would hit something.

import { boxOf, centreOf, floats } from "../dom/boxes.js";
import { codeBoxes } from "../dom/composites.js";
import { isDialog } from "../dom/dialogs.js";
import { elementAt } from "../dom/references.js";
import { hasControlRole, isTypable, isUsable } from "../dom/roles.js";
import { textOf } from "../dom/text.js";
import { closest, contains, focusedElement, isTag, parentOf, subtree, upFrom } from "../dom/tree.js";
import { calendarIn } from "../widgets/calendar.js";
import { optionsOf } from "../widgets/native-list.js";
import { faceOf, popupOf } from "../widgets/popups.js";

/** @type {(type: string) => (field: PageElement) => boolean} Filling a field sends no keys. A phone's keyboard sends these. */
const blankKey = (type) => (field) =>
  field.dispatchEvent(new KeyboardEvent(type, { key: "Unidentified", bubbles: true, composed: true }));

/** Some fields take no input that a key did not announce. */
export const keyDown = blankKey("keydown");
/** Some pages filter, and some editors save, on this. */
export const keyUp = blankKey("keyup");

/**
 * Chooses options of a `<select>`, unless they have changed since Python read them.
 * @param {[reference: string, indexes: number[], labels: string[]]} choice `labels` are those of all its options.
 */
export function choose([reference, indexes, labels]) {
  const select = elementAt(reference);
  if (!select || !isTag(select, "select")) return false;
  // A person leaves a field to come here, which commits it. The focus goes back, so that Enter still sends its form.
  const focused = focusedElement();
  const typedIn = focused && isTypable(focused) ? focused : null;
  if (typedIn) select.focus({ preventScroll: true });
  const options = optionsOf(select);
  if (!select.isConnected || indexes.some((index) => options[index]?.label !== labels[index])) return false;
  select.selectedIndex = -1;
  for (const index of indexes) options[index].selected = true;
  select.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  select.dispatchEvent(new Event("change", { bubbles: true }));
  if (focusedElement() === select) typedIn?.focus?.({ preventScroll: true });
  return true;
}

/** @param {PageElement} control Where a press is outside it, and dismisses no dialog or panel that it is in. */
function bareSpotNear(control) {
  /** @type {Test} */
  const isPanel = (each) => isDialog(each) || (floats(each) && subtree(each).filter(hasControlRole).length > 1);
  const panel = closest(parentOf(faceOf(control)), isPanel);
  if (!panel) return document.body;
  // A dialog's own element may be its backdrop too.
  const inside = upFrom(parentOf(faceOf(control))).filter((each) => contains(panel, each) && !isUsable(each));
  return inside.find((each) => textOf(each) === textOf(panel)) ?? panel;
}

/** @type {(spot: PageElement, types: string[]) => void} */
function pressOn(spot, types) {
  const [clientX, clientY] = centreOf(boxOf(spot));
  const traits = { bubbles: true, composed: true, pointerType: "mouse", detail: 1, clientX, clientY };
  for (const type of types) spot.dispatchEvent(new PointerEvent(type, traits));
}

const PRESS = ["pointerdown", "mousedown", "pointerup", "mouseup"];

/** Leaves the focused field as a click on the bare page would, but presses nothing that could be a control. */
export function leaveField() {
  const spot = bareSpotNear(focusedElement() ?? document.body);
  // The focus goes first, as with Tab: some pickers tell their page of a typed date only in that order.
  focusedElement()?.blur?.();
  pressOn(spot, PRESS);
  return true;
}

/** @param {PageElement} control Its popup may hold the focus, and may wait for a whole click outside it. */
export function leavePopup(control) {
  // A list in a `<details>` closes only as it opened.
  const spot = closest(control, "details[open] > summary") ?? bareSpotNear(control);
  if (isTypable(control) && calendarIn(popupOf(control))) {
    // Some calendars close only on a press that comes while their field has the focus.
    control.focus?.({ preventScroll: true });
    pressOn(spot, ["mousedown"]);
  }
  focusedElement()?.blur?.();
  pressOn(spot, isDialog(spot) ? PRESS : [...PRESS, "click"]);
  return true;
}

/** @param {PageElement} field The focus moves from box to box of a code. */
export function hasFocus(field) {
  // Keys go to the top document unless one of its frames has the focus, even where Firefox says that the window has none.
  const getsKeys = window === top || document.hasFocus();
  return getsKeys && contains(codeBoxes(field)?.around ?? field, focusedElement());
}
