// What an image shows in its place: nothing, or so much that it hides what lies behind.

import { boxOf, styleOf } from "../boxes.js";
import { remembered } from "../memo.js";
import { textOf } from "../text.js";
import { isTag } from "../tree.js";
import { meets, viewport } from "./clipping.js";

const FIRST_ERROR_STATUS = 400;
/** A picture is shrunk to a square of this many pixels, to see whether any part of it is clear. */
const SAMPLE = 16;

/** @param {HTMLImageElement} image One pixel holds the place of a lazy picture, until that is in the window. */
const isPlaceHolder = (image) =>
  image.naturalWidth === 1 &&
  image.naturalHeight === 1 &&
  image.matches("[data-src], [data-srcset], [data-original], [data-lazy-src]") &&
  meets(boxOf(image), viewport());

/** @param {PageElement} element */
export function isBrokenImage(element) {
  if (isTag(element, "img")) return (element.complete && !element.naturalWidth) || isPlaceHolder(element);
  if (element instanceof SVGSVGElement && element.querySelector("use"))
    return !element.getBBox().width && !element.getBBox().height;
  return !textOf(element) && hasLostItsPicture(element);
}

/** @param {PageElement} element Its background is one picture, which the server refused. */
export function hasLostItsPicture(element) {
  const [, address] = /^url\("([^"]+)"\)$/.exec(styleOf(element).backgroundImage) ?? [];
  if (!address) return false;
  const loaded = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByName(address));
  return Number(loaded.at(-1)?.responseStatus) >= FIRST_ERROR_STATUS;
}

export const isSolidPicture = remembered((element) => {
  if (!(isTag(element, "img") || isTag(element, "canvas")) || !/fill|cover/.test(styleOf(element).objectFit))
    return false;
  const sample = new OffscreenCanvas(SAMPLE, SAMPLE).getContext("2d", { willReadFrequently: true });
  try {
    sample?.drawImage(element, 0, 0, SAMPLE, SAMPLE);
    return !!sample?.getImageData(0, 0, SAMPLE, SAMPLE).data.every((value, at) => at % 4 < 3 || value === 255);
  } catch {
    return false; // It is broken, or of another origin.
  }
});
