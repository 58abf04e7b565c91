// A painted progress bar, whose fill may not follow the value that it declares.

import { boxOf, styleOf } from "../boxes.js";
import { overlapOf } from "./clipping.js";
import { hasBackground, isBoxed } from "./colours.js";
import { attribute, subtree } from "../tree.js";

/** Of the bar's length. Caps, borders and padding account for less. */
const GREATEST_GAP = 0.35;
/** A bar is at least this many times as long as it is thick. */
const LEAST_SHAPE = 4;

/** @param {PageElement} bar It holds one box, which has lost its colour, and nothing else could draw its value. */
function hasClearFill(bar) {
  const [, fill, other] = subtree(bar);
  if (fill?.localName !== "div" || other || fill.textContent.trim() || isBoxed(styleOf(fill))) return false;
  const drawn = [bar, fill].flatMap((each) => ["::before", "::after"].map((side) => getComputedStyle(each, side)));
  return styleOf(bar).backgroundImage === "none" && drawn.every((style) => style.content === "none");
}

/** @param {PageElement} bar Whether its one fill has come to rest far from its value. */
export function isMisfilled(bar) {
  if (!bar.matches("[role=progressbar][aria-valuenow]")) return false;
  const track = boxOf(bar);
  const [fill, other] = subtree(bar).filter((each) => each !== bar && hasBackground(styleOf(each)));
  if (other || !hasBackground(styleOf(bar)) || track.width < LEAST_SHAPE * track.height) return false;
  if (!fill && !hasClearFill(bar)) return false;
  const least = Number(attribute(bar, "aria-valuemin"));
  const most = Number(attribute(bar, "aria-valuemax") || 100);
  const declared = (Number(attribute(bar, "aria-valuenow")) - least) / (most - least);
  const { left, right } = fill ? overlapOf(boxOf(fill), track) : { left: 0, right: 0 };
  const painted = Math.max(0, right - left) / track.width;
  return Math.abs(declared - painted) > GREATEST_GAP && !bar.getAnimations({ subtree: true }).length;
}
