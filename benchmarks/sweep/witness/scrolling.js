// Where a person could scroll. A script can also scroll what has `overflow: hidden`, so the browser's own
// scrollIntoView would show too much.

/* global boxesOf, parentOf */
/* exported AXES, firstOffsets, isScrolledTo, isWindowLocked, scrollBack, scrollToProbe, scrollersAround */

const AXES = [
  { rule: "overflowX", offset: "scrollLeft", full: "scrollWidth", size: "clientWidth", start: "left", span: "width" },
  { rule: "overflowY", offset: "scrollTop", full: "scrollHeight", size: "clientHeight", start: "top", span: "height" },
];
const EDGE_PIXELS = 8;

/** @typedef {{ element: Element, axis: (typeof AXES)[number] }} Scroller */

/** @type {Map<Element, Scroller[]>} */
const knownScrollers = new Map();
/** @type {Map<Element, { left: number, top: number }>} */
const firstOffsets = new Map();

/** @param {Element} element @param {Scroller["axis"]} axis */
const overflows = (element, axis) => element[axis.full] > element[axis.size] + 1;

/** @param {Scroller["axis"]} axis Whether the page goes on beyond the window but is held still, as under a dialog. */
function isWindowLocked(axis) {
  const values = [document.documentElement, document.body].map((each) => getComputedStyle(each)[axis.rule]);
  const value = values.find((each) => each !== "visible");
  return ["hidden", "clip"].includes(value) && overflows(document.scrollingElement, axis);
}

/** @param {Element | null} element @returns {Scroller[]} What moves its content, innermost first. */
function scrollersOf(element) {
  if (!element || element === document.documentElement) {
    const axes = AXES.filter((axis) => overflows(document.scrollingElement, axis) && !isWindowLocked(axis));
    return axes.map((axis) => ({ element: document.scrollingElement, axis }));
  }
  if (!knownScrollers.has(element)) {
    const style = getComputedStyle(element);
    const lendsOverflow = element === document.body && getComputedStyle(parentOf(element)).overflow === "visible";
    const axes = AXES.filter((axis) => /auto|scroll/.test(style[axis.rule]) && overflows(element, axis));
    const own = lendsOverflow ? [] : axes.map((axis) => ({ element, axis }));
    knownScrollers.set(element, [...own, ...(style.position === "fixed" ? [] : scrollersOf(parentOf(element)))]);
  }
  return knownScrollers.get(element);
}

/** @param {Probe} probe */
const scrollersAround = (probe) =>
  scrollersOf(probe.element).filter((each) => probe.range || each.element !== probe.element);

/** @param {DOMRect} box @param {Scroller} scroller @returns {number} How far into the scroller's window it begins. */
function placeIn(box, { element, axis }) {
  return box[axis.start] - (element === document.scrollingElement ? 0 : element.getBoundingClientRect()[axis.start]);
}

/** @param {Probe} probe Whether scrolling could bring no more of it into view. */
function isScrolledTo(probe) {
  return scrollersAround(probe).every((scroller) => {
    const { element, axis } = scroller;
    const box = (probe.range ?? probe.element).getBoundingClientRect();
    const place = placeIn(box, scroller);
    const room = element[axis.full] - element[axis.size] - element[axis.offset];
    if (place < 0) return element[axis.offset] < 1;
    return place + Math.min(box[axis.span], element[axis.size] / 2) <= element[axis.size] || room < 1;
  });
}

/** @param {Probe} probe @param {number} share How far down each window to put it. */
function scrollToProbe(probe, share) {
  for (const scroller of scrollersAround(probe)) {
    const { element, axis } = scroller;
    if (!firstOffsets.has(element)) firstOffsets.set(element, { left: element.scrollLeft, top: element.scrollTop });
    const place = placeIn(boxesOf(probe)[0], scroller);
    if (axis.start === "left" && place >= 0 && place < element[axis.size] / 2) continue;
    element.scrollBy({ [axis.start]: place - Math.max(EDGE_PIXELS, share * element[axis.size]), behavior: "instant" });
  }
}

function scrollBack() {
  for (const [element, offsets] of firstOffsets) element.scrollTo({ ...offsets, behavior: "instant" });
}
