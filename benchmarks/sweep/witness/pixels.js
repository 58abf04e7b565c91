// Compares regions of screenshots. The browser decodes them, so Python needs no imaging library.

/* exported decode, difference, overlap, regionsOf */

// Of 255, in any channel. Less than this is too faint to swear to.
const CLEAR_CONTRAST = 24;
// Glyphs overhang their boxes a little, and must not be taken for a neighbour's.
const INSET_PIXELS = 1;

/** @param {string} base64 A PNG. @returns {Promise<ImageData>} */
async function decode(base64) {
  const bytes = Uint8Array.fromBase64?.(base64) ?? Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
  const bitmap = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d", { willReadFrequently: true });
  canvas.drawImage(bitmap, 0, 0);
  return canvas.getImageData(0, 0, bitmap.width, bitmap.height);
}

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Region */

/** @param {DOMRect[]} boxes @returns {Region[]} Their parts within the window, in whole pixels. */
function regionsOf(boxes) {
  const regions = boxes.map((box) => ({
    left: Math.max(0, Math.ceil(box.left) + INSET_PIXELS),
    top: Math.max(0, Math.ceil(box.top) + INSET_PIXELS),
    right: Math.min(innerWidth, Math.floor(box.right) - INSET_PIXELS),
    bottom: Math.min(innerHeight, Math.floor(box.bottom) - INSET_PIXELS),
  }));
  return regions.filter((region) => region.left < region.right && region.top < region.bottom);
}

/** @param {Region} one @param {Region} other Whether either reaches into the box that the other was cut from. */
function overlap(one, other) {
  const reaches = (end, start) => end + 2 * INSET_PIXELS > start;
  const across = reaches(one.right, other.left) && reaches(other.right, one.left);
  return across && reaches(one.bottom, other.top) && reaches(other.bottom, one.top);
}

/**
 * @param {ImageData} one @param {ImageData} other @param {Region[]} regions
 * @returns {{ any: number, clear: number }} How many pixels differ at all, and how many clearly.
 */
function difference(one, other, regions) {
  const counts = { any: 0, clear: 0 };
  const [before, after] = [one.data, other.data];
  const gap = (at) => Math.abs(before[at] - after[at]);
  for (const { left, top, right, bottom } of regions) {
    for (let y = top; y < bottom; y++) {
      for (let at = (y * one.width + left) * 4, end = (y * one.width + right) * 4; at < end; at += 4) {
        const change = Math.max(gap(at), gap(at + 1), gap(at + 2));
        if (change) counts.any++;
        if (change >= CLEAR_CONTRAST) counts.clear++;
      }
    }
  }
  return counts;
}
