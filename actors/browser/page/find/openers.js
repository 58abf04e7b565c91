// Controls that open a menu, a tab or a section, in which a missing target may have been put away.

import { isClassed } from "../dom/classes.js";
import { ariaRole } from "../dom/composites.js";
import { isEnabled } from "../dom/flags.js";
import { nameOf } from "../dom/names.js";
import { holdsValue, isButton, isUsable, roleOf } from "../dom/roles.js";
import { attribute, childrenOf, everything, isElement, parentOf, subtree } from "../dom/tree.js";
import { isShown, siblingsOf } from "../dom/visibility.js";
import { CLASS } from "../hints.js";
import { OPEN_MENU } from "../words.js";
import { kindOf, linkTarget } from "./identity/marks.js";
import { shapeOf } from "./layout/rows.js";

/** @param {PageElement} element What holds a value, sends a form or leaves the page does more than open something. */
export const mayOpen = (element) =>
  (isUsable(element) || element.hasAttribute("aria-expanded")) &&
  !holdsValue(element) &&
  kindOf(element) !== "submit" &&
  !/^[^#]/.test(linkTarget(element)) &&
  !element.matches("[aria-haspopup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]") &&
  isShown(element) &&
  isEnabled(element);

/** @param {PageElement} element */
export const saysItOpens = (element) =>
  element.matches(
    "details:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]",
  ) ||
  (isButton(element) && OPEN_MENU.test(nameOf(element)));

/** @param {PageElement} element */
const dataValues = (element) =>
  [...element.attributes].filter(({ name }) => /^data-(?!test|state)/.test(name)).map(({ value }) => value);

/** @param {PageElement[]} boxes The controls that an id or a data attribute ties to any of them. */
function linkedOpeners(boxes) {
  const values = boxes.flatMap((box) => [box.id, ...dataValues(box)]);
  const keys = new Set(values.filter((key) => key && !/^(true|false)$/.test(key)));
  const labels = new Set(boxes.flatMap((box) => attribute(box, "aria-labelledby").split(" ")).filter(Boolean));
  /** @type {Test} */
  const pointsThere = (each) =>
    labels.has(each.id) ||
    [
      ...["aria-controls", "aria-owns", "popovertarget", "href"].map((name) => attribute(each, name)),
      ...dataValues(each),
    ]
      .flatMap((said) => said.split(" "))
      .some((said) => keys.has(said.replace(/^#/, "")));
  return everything().filter((each) => each.attributes.length && pointsThere(each) && mayOpen(each));
}

/**
 * The tab that has the same place among the tabs as the box has among the panels, or the one control before the box.
 * @type {(closed: PageElement, around: PageElement) => PageElement | null}
 */
function openerByPlace(closed, around) {
  const panels = childrenOf(around).filter(
    (each) => shapeOf(each) === shapeOf(closed) && ariaRole(each) === ariaRole(closed),
  );
  const tabs = subtree(parentOf(around) ?? around).filter((each) => roleOf(each) === "tab" && isShown(each));
  if (tabs.length > 1 && tabs.length === panels.length) return tabs[panels.indexOf(closed)];
  const before = siblingsOf(closed, -1).find(isElement);
  const controls = before ? subtree(before).filter((each) => isUsable(each) && isShown(each)) : [];
  return controls.length === 1 ? controls[0] : null;
}

/** @type {(element: PageElement) => PageElement | null} The control that would bring a hidden element to light. */
export function openerOf(element) {
  const hidden = [];
  /** @type {PageElement | null} */
  let around = element;
  for (; around && !isShown(around); around = parentOf(around)) hidden.push(around);
  const closed = hidden.at(-1);
  if (!closed || !around) return null;
  if (hidden.some((each) => roleOf(each) === "dialog" || isClassed(each, CLASS.dialog))) return null;
  if (around.matches("details:not([open])")) return around.querySelector(":scope > summary");
  // A control that is hidden by itself, and not with a box around it, has been removed. Nothing opens it.
  if (closed === element) return null;
  const linked = linkedOpeners(hidden.slice(1));
  if (linked.length === 1) return linked[0];
  const opener = openerByPlace(closed, around);
  return opener && mayOpen(opener) ? opener : null;
}
