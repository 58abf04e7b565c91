// How things stand before and after a drag. A card that snaps back changes the page all the while, and in the end nothing.

import { boxOf, sameColumn, styleOf } from "../dom/boxes.js";
import { meets } from "../dom/paint/clipping.js";
import { isIcon } from "../dom/paint/icons.js";
import { elementAt, refer } from "../dom/references.js";
import { HOLDER_ROLES, roleOf } from "../dom/roles.js";
import { hasLetterOrDigit, textOf, textWithout } from "../dom/text.js";
import { attribute, childrenOf, closest, contains, everything, parentOf, subtree } from "../dom/tree.js";
import { isShown } from "../dom/visibility.js";
import { holderOf } from "../find/layout/rows.js";

/** @type {(references: [dragged: string, destination: string]) => string | null} Null if either has gone. */
export function arrangement(references) {
  const [dragged, destination] = references.map(elementAt);
  const holder = dragged && parentOf(dragged);
  if (!dragged || !destination || !holder) return null;
  const [box, around] = [boxOf(dragged), boxOf(holder)];
  const place = [box.left - around.left, box.top - around.top, around.width, around.height].map(Math.round);
  const looks = [
    attribute(destination, "class").trim(),
    attribute(destination, "style"),
    attribute(destination, "src"),
  ];
  const contents = [document.body.innerText, everything().filter((each) => each.checkVisibility()).length];
  return [refer(holder), place, looks, contents].join("\n");
}

/** @param {PageElement} part */
const itemAround = (part) => closest(part, (each) => each.matches("[draggable=true], li, tr, [role=listitem]"));

/** @type {(dragged: PageElement, destination: PageElement) => boolean} A handle is far smaller than the next item. */
function mayBeNeighbours(dragged, destination) {
  const list = parentOf(itemAround(dragged) ?? document.body);
  return !list || contains(list, destination) || !!itemAround(destination);
}

/** @type {(references: [dragged: string, destination: string]) => Holding | null} What holds it, if that is apart. */
export function holderApart(references) {
  const [dragged, destination] = references.map(elementAt);
  const holder = dragged && parentOf(dragged);
  if (!dragged || !destination || !holder || contains(destination, dragged)) return null;
  const [box, zone] = [boxOf(dragged), boxOf(destination)];
  // Anything smaller is a neighbour or a title, which the dragged thing may come to lie beside.
  const isZone = box.height > 0 && zone.height > 2 * box.height;
  if (!isZone || holder === parentOf(destination)) return null;
  if (sameColumn(box, zone) && mayBeNeighbours(dragged, destination)) return null;
  return { ref: refer(holder), size: holder.childElementCount, text: dragged.textContent };
}

/** @type {(references: [dragged: string, destination: string]) => [number, number] | null} If one list holds both. */
export function placesInList(references) {
  const [dragged, destination] = references.map(elementAt);
  const list = closest(parentOf(dragged), (each) => contains(each, destination));
  const items = list ? childrenOf(list).filter((each) => each.checkVisibility()) : [];
  const [one, other] = [dragged, destination].map((part) => items.findIndex((item) => contains(item, part)));
  if (!dragged || !destination || one < 0 || other < 0) return null;
  /** @type {(at: number, part: PageElement) => boolean} */
  const isAllOf = (at, part) => textOf(items[at]) === textOf(part);
  const areAlike = items[one].localName === items[other].localName;
  return areAlike && isAllOf(one, dragged) && isAllOf(other, destination) ? [one, other] : null;
}

/** @type {(references: [dragged: string, destination: string]) => Zone | null} Null if a drop may show unseen. */
export function zoneState(references) {
  const [dragged, zone] = references.map(elementAt);
  if (!zone || subtree(zone).some((each) => each.matches("canvas, iframe"))) return null;
  return {
    is_under_it: !!dragged && meets(boxOf(dragged), boxOf(zone)),
    text: textOf(zone),
    classes: subtree(zone).map((each) => attribute(each, "class").trim()),
  };
}

/** @param {PageElement} part */
const isGrip = (part) => /^(grab|move|all-scroll)$/.test(styleOf(part).cursor);

/** @type {(thing: PageElement) => PageElement} What a person takes hold of: the one grip of its item, or else itself. */
export function gripOf(thing) {
  const item = HOLDER_ROLES.has(roleOf(thing)) ? thing : holderOf(thing, "item");
  if (!item || isGrip(thing)) return thing;
  const grips = subtree(item).filter((part) => isGrip(part) && !isGrip(parentOf(part) ?? item) && isShown(part));
  return grips.length === 1 && !hasLetterOrDigit(textWithout(grips[0], isIcon)) ? grips[0] : thing;
}
