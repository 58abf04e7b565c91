// A sketch is the cells of a small grid that a drawing's outlines pass through, whatever its size, weight and colour.
// tools/stock_icons.js makes the libraries' sketches with this too.

const SIDE = 21;
const POINTS = 200;
/** In cells. A diagonal runs through the cells' corners, where the rounding of its place on the screen would else decide. */
const NUDGE = 0.013;

/** @typedef {{length: number, pointAt: (distance: number) => {x: number, y: number}}} Outline */

/** @param {Outline[]} outlines */
function pointsAlong(outlines) {
  const whole = outlines.reduce((sum, { length }) => sum + length, 0);
  return outlines.flatMap(({ length, pointAt }) => {
    const steps = Math.ceil((POINTS * length) / whole) || 1;
    return Array.from({ length: steps + 1 }, (_, step) => pointAt((length * step) / steps));
  });
}

/** @type {(outlines: Outline[]) => string} A bit for each cell, in hexadecimal. */
export function sketchOf(outlines) {
  const points = pointsAlong(outlines);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const size = Math.max(right - left, bottom - top);
  if (!(size > 0)) return "0";
  /** @param {number} fromMiddle */
  const place = (fromMiddle) => Math.round((fromMiddle / size + 0.5) * (SIDE - 1) + NUDGE);
  const cells = points.map(({ x, y }) => place(x - (left + right) / 2) + SIDE * place(y - (top + bottom) / 2));
  return cells.reduce((bits, cell) => bits | (1n << BigInt(cell)), 0n).toString(16);
}

/** @type {(sketch: string) => number[][]} The column and the row of each. */
export const cellsOf = (sketch) =>
  [...BigInt(`0x${sketch}`).toString(2)]
    .reverse()
    .flatMap((bit, cell) => (bit === "1" ? [[cell % SIDE, Math.floor(cell / SIDE)]] : []));

/** @type {(cells: number[][], others: number[][]) => number} The mean square of the way to the nearest of the others. */
function strayFrom(cells, others) {
  let sum = 0;
  for (const [x, y] of cells)
    sum += others.reduce((least, other) => Math.min(least, (other[0] - x) ** 2 + (other[1] - y) ** 2), Infinity);
  return sum / cells.length;
}

/** @type {(one: number[][], other: number[][]) => number} A stroke that either has and the other lacks counts. */
export const difference = (one, other) => Math.max(strayFrom(one, other), strayFrom(other, one));
