// Marks the places that a screenshot must paint over. The page lists all that it has written (writings.js); Python,
// which alone knows the secrets, answers with positions in that list. So no secret is ever sent here.

import { elementAt } from "../../dom/references.js";
import { REPAINT_MS } from "../../limits.js";
import { native } from "../../natives.js";
import { discardMutations } from "../mutations.js";
import { writingAt } from "./writings.js";

/** @typedef {[left: number, top: number, width: number, height: number]} Box */

const MASK_ATTRIBUTE = "data-cuelog-mask";
const MASK_COLOUR = "#444";
/** For letters that lean or reach out of their box, in pixels. */
const MASK_MARGIN = 2;
const PSEUDO_MASK_RULES = [
  "color: transparent",
  "-webkit-text-fill-color: transparent",
  "-webkit-text-stroke: 0",
  "text-shadow: none",
  `background: ${MASK_COLOUR}`,
  "transition: none",
];

/** @type {(() => void)[]} What takes the present masks off again. */
const removers = [];

/**
 * Replaces the masks. With nothing to mask, it leaves the page as it was.
 * @param {MaskQuery} query
 * @returns {Promise<Box[] | null>} The masked rectangles; null if this document cannot be masked.
 */
export async function mask({ parts, fields }) {
  removers.splice(0).forEach((remove) => remove());
  const rectangles = fields.flatMap((reference) => [...(elementAt(reference)?.getClientRects() ?? [])]);
  for (const [index, start, end] of parts) {
    const { node, element, pseudo } = writingAt(index);
    if (element && pseudo) paintOver(element, pseudo);
    else if (element) rectangles.push(...element.getClientRects());
    else if (node) rectangles.push(...rectanglesOfPart(node, start, end));
  }
  const boxes = rectangles.filter((each) => each.width && each.height).map(withMargin);
  const isPlaced = !boxes.length || paintBoxes(boxes);
  discardMutations();
  if (removers.length && window !== top) await repainted();
  return isPlaced ? boxes : null;
}

/** @type {(node: Text, start: number, end: number) => DOMRectList} */
function rectanglesOfPart(node, start, end) {
  const range = document.createRange();
  range.setStart(node, Math.min(start, node.length));
  range.setEnd(node, Math.min(end, node.length));
  return range.getClientRects();
}

/** @type {(rectangle: DOMRect) => Box} In whole pixels. Rounding the corner down takes one more on the far side. */
const withMargin = ({ x, y, width, height }) => [
  Math.floor(x) - MASK_MARGIN,
  Math.floor(y) - MASK_MARGIN,
  Math.ceil(width) + 2 * MASK_MARGIN + 1,
  Math.ceil(height) + 2 * MASK_MARGIN + 1,
];

/**
 * Paints rectangles of the window. They are popovers, which stand above any dialog and escape any transform, in a
 * shadow root, which the page's styles do not reach.
 * @param {Box[]} boxes
 * @returns {boolean} Whether that could be done: not in an SVG document, for one.
 */
function paintBoxes(boxes) {
  const create = () => document.createElementNS("http://www.w3.org/1999/xhtml", "div");
  const host = create();
  host.style.cssText = "all: initial !important; position: absolute !important";
  const root = host.attachShadow({ mode: "closed" });
  document.documentElement.append(host);
  removers.push(() => host.remove());
  return boxes.every(([left, top, width, height]) => {
    const cover = root.appendChild(create());
    cover.style.cssText = `all: initial; position: fixed; background: ${MASK_COLOUR};
      zoom: ${1 / (host.currentCSSZoom ?? 1)}; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
    cover.popover = "manual";
    cover.showPopover();
    return cover.getBoundingClientRect().width > 0;
  });
}

/**
 * Waits until this frame has been painted anew, since another site's frame is painted apart from its page. One that is
 * out of sight never is.
 */
const repainted = () =>
  new Promise((done) => {
    native.requestAnimationFrame(() => native.requestAnimationFrame(done));
    native.setTimeout(done, REPAINT_MS);
  });

/**
 * A pseudo-element cannot be measured, so it is restyled as a plain block of the masks' colour.
 * @type {(element: PageElement, pseudo: string) => void}
 */
function paintOver(element, pseudo) {
  const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  const name = `${MASK_ATTRIBUTE}-${pseudo}`;
  const sheet = new CSSStyleSheet();
  // What is important in a layer wins over the page's own rules, however specific they are.
  const rules = PSEUDO_MASK_RULES.map((rule) => `${rule} !important`).join(";");
  sheet.replaceSync(`@layer { [${name}]::${pseudo} { ${rules} } }`);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  element.setAttribute(name, "");
  removers.push(() => {
    element.removeAttribute(name);
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet);
  });
}
