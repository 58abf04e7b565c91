// What Python needs to open a control, to choose in its popup and to close that again.

import { boxOf, centreOf, floats, overflowsDown, styleOf, topmostAt } from "../dom/boxes.js";
import { isClassed } from "../dom/classes.js";
import { dialogAround } from "../dom/dialogs.js";
import { selectedFlag } from "../dom/flags.js";
import { nameOf } from "../dom/names.js";
import { takersFor } from "../dom/reach.js";
import { elementAt, refer, referToAll } from "../dom/references.js";
import { controlAround, hasRole, isTypable, isUsable } from "../dom/roles.js";
import { hasLetterOrDigit, textOf } from "../dom/text.js";
import { attribute, closest, contains, focusedElement, isWithin, parentOf, subtree, upFrom } from "../dom/tree.js";
import { asSeen, isShown, isVisible } from "../dom/visibility.js";
import { CLASS } from "../hints.js";
import { calendarIn, isBarred } from "../widgets/calendar.js";
import { holdsTyping, isDropdown } from "../widgets/dropdown.js";
import { beginOpening, faceOf, isInTheWay, OPTION, popupOf } from "../widgets/popups.js";
import { checkedFlag } from "../widgets/toggle.js";
import { CONFIRM } from "../words.js";
import { STRIDE } from "./scroll.js";

/** Where a control is tried, in parts of its width and height. A button that clears it may come up at its right end. */
const PLACES = [0.5, 0.7, 0.3, 0.1].flatMap((across) => [0.5, 0.9].map((down) => [across, down]));
const MOST_LINES = 500;
const MOST_TOUCH_HEIGHTS = 3;
/** In pixels, from the corner of a dialog. */
const MARGIN = 8;

/** @type {(hit: PageElement, target: PageElement) => boolean} The cross of a chip, for one. */
const mayRemove = (hit, target) =>
  upFrom(hit)
    .filter((each) => !contains(each, target))
    .some((each) => each.matches("button, svg") || isClassed(each, CLASS.remove) || /^[×✕]$/.test(textOf(each)));

/** @type {(hit: PageElement, control: PageElement) => boolean} An empty layer that gives a finger more room. */
const isTouchTarget = (hit, control) =>
  floats(hit) &&
  !hit.firstChild &&
  parentOf(hit) === parentOf(control) &&
  boxOf(hit).height <= MOST_TOUCH_HEIGHTS * boxOf(control).height;

/** @type {(control: PageElement) => Omit<Opening, "is_open" | "button">} */
function placeToPress(control) {
  const face = faceOf(control);
  const target = control.localName === "select" && face !== control ? face : asSeen(control);
  target.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { left, top, width, height } = target.getBoundingClientRect();
  for (const [across, down] of PLACES) {
    const [x, y] = [left + width * across, top + height * down];
    const hit = topmostAt([x, y]);
    const isOwn = [face, ...takersFor(control)].some((taker) => contains(taker, hit));
    if (!hit || !(isOwn || isTouchTarget(hit, control))) continue;
    if (mayRemove(hit, target) && hasLetterOrDigit(textOf(face))) continue;
    const surface = closest(target, (each) => contains(each, hit) && each.getClientRects().length) ?? target;
    const box = surface.getBoundingClientRect();
    return { surface: refer(surface), point: [x - box.left - surface.clientLeft, y - box.top - surface.clientTop] };
  }
  return { surface: refer(target), point: null };
}

/** @type {(control: PageElement) => Opening} */
export function opening(control) {
  const face = faceOf(control);
  /** @type {Test} */
  const isIconButton = (each) =>
    each !== control &&
    (isUsable(each) || each.localName === "img") &&
    isShown(each) &&
    !textOf(each) &&
    !isTypable(each);
  const button = subtree(face).findLast((each) => isIconButton(each) && !isClassed(each, CLASS.remove));
  return { ...placeToPress(control), is_open: beginOpening(control), button: button ? refer(button) : null };
}

/** @type {(control: PageElement, roots: PageElement[]) => PageElement | undefined} */
function searchField(control, roots) {
  /** @type {Test} */
  const takesText = (each) => isTypable(each) && !each.readOnly && !each.matches(":disabled");
  const focused = focusedElement();
  if (focused && takesText(focused) && isWithin([faceOf(control), ...roots], focused)) return focused;
  const fields = roots.flatMap(subtree).filter((each) => takesText(each) && isShown(each));
  return fields.length === 1 ? fields[0] : undefined;
}

/** @param {PageElement | null | undefined} element */
const referIfAny = (element) => (element ? refer(element) : null);

/** @param {PageElement} control Whether its popup keeps the pointer from the page, as one with a backdrop does. */
function isCutOff(control) {
  const face = faceOf(control);
  const over = topmostAt(centreOf(boxOf(face)));
  return !!closest(face, "[inert]") || !(contains(face, over) || contains(asSeen(control), over));
}

/** @type {(control: PageElement) => Popup["margin"]} A place in its dialog where a click does nothing of its own. */
function marginAround(control) {
  const dialog = dialogAround(control);
  if (!dialog || !isInTheWay(control)) return null;
  const hit = topmostAt([boxOf(dialog).left + MARGIN, boxOf(dialog).top + MARGIN]);
  // A dialog's element may be its backdrop, which closes it.
  const isPanel = boxOf(dialog).left > 0 && boxOf(dialog).top > 0;
  const isPlain = !!hit && contains(dialog, hit) && !controlAround(hit) && !isWithin(popupOf(control), hit);
  return isPanel && isPlain ? [refer(dialog), MARGIN] : null;
}

/** @type {(control: PageElement) => Popup} */
export function popup(control) {
  const roots = popupOf(control);
  const parts = roots.flatMap(subtree);
  const confirm = parts.find(
    (each) =>
      each.matches("button, [role=button]") && !closest(each, OPTION) && isShown(each) && CONFIRM.test(nameOf(each)),
  );
  const fields = parts.filter((each) => each.matches("input") && isShown(each) && /^\d\d?$/.test(each.value ?? ""));
  const period = parts.find((each) => !each.firstElementChild && /^[ap]m$/i.test(textOf(each)));
  return {
    ref: roots.length ? referToAll(roots) : null,
    is_open: isInTheWay(control),
    is_modal: isCutOff(control),
    margin: marginAround(control),
    lines: roots.flatMap((root) => textOf(root).split("\n")).slice(0, MOST_LINES),
    search: referIfAny(searchField(control, roots)),
    confirm: referIfAny(confirm),
    calendar: calendarIn(roots),
    clock: fields.map(refer),
    period: referIfAny(period),
    is_pm: !!period && /^p/i.test(textOf(period)),
  };
}

/** @type {(option: PageElement) => import("../dom/flags.js").Flag} */
function markOf(option) {
  const box = subtree(option).find((each) => hasRole("checkbox", "radio")(each) && isVisible(each));
  return checkedFlag(option) ?? (box ? checkedFlag(box) : null);
}

/** @param {PageElement} words */
const optionAround = (words) => closest(words, OPTION) ?? controlAround(words) ?? words;

/** @type {(references: [control: string, option: string]) => OptionState | null} */
export function optionState([controlReference, optionReference]) {
  const [control, found] = [elementAt(controlReference), elementAt(optionReference)];
  if (!control || !found) return null;
  const option = optionAround(found);
  const tick = markOf(option);
  const mark = tick ?? selectedFlag(option);
  // Some lists say `aria-selected` of the option that is only highlighted.
  const isHighlighted = !!option.id && attribute(focusedElement() ?? control, "aria-activedescendant") === option.id;
  const isMarked = !!mark?.value && [undefined, "aria", "change"].includes(mark.basis);
  const opensMenu = !isDropdown(control) && control.matches("[aria-haspopup=menu], [aria-haspopup=true]");
  return {
    enabled: !isBarred(found, upFrom(found).indexOf(option) + 2),
    is_marked: isMarked,
    is_chosen: isMarked && (!!tick || (!!closest(option, "[aria-multiselectable=true]") && !isHighlighted)),
    is_command: !tick && (opensMenu || hasRole("menu item", "button", "link")(option)),
  };
}

/** @param {PageElement} control Whether what it shows is a choice that has been made, and not a caption or a draft. */
export const showsChoice = (control) =>
  (control.localName === "select" || isDropdown(control)) && !holdsTyping(control);

/** @type {(asked: [control: string, fromTop: boolean]) => boolean} Moves its list on, and tells whether that moved. */
export function scrollPopup([reference, fromTop]) {
  const control = elementAt(reference);
  const roots = control ? popupOf(control) : [];
  /** @type {Test} */
  const isPane = (each) => overflowsDown(each) && styleOf(each).overflowY !== "visible" && textOf(each).includes("\n");
  const pane =
    roots.flatMap(subtree).findLast(isPane) ??
    upFrom(roots[0] ?? null).find((each) => !contains(each, control) && isPane(each));
  if (!pane) return false;
  const before = pane.scrollTop;
  pane.scrollTo({ top: fromTop ? 0 : before + pane.clientHeight * STRIDE, behavior: "instant" });
  return pane.scrollTop !== before;
}
