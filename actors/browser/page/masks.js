// Marks the places that a screenshot must paint over. The page lists all that it has written; Python, which alone
// knows the secrets, answers with positions in that list. So no secret is ever sent here.

const MASK = "data-cuelog-mask";
const MASK_COLOUR = "#444";
const PSEUDO_ELEMENTS = ["before", "after", "marker"];
// For letters that lean or reach out of their box, in pixels.
const MASK_MARGIN = 2;
const REPAINT_MILLISECONDS = 500;


/**
 * @typedef {object} Writing
 * @property {string} text
 * @property {Node} [node] A text node, of which a part can be measured.
 * @property {Element} [element] What draws the text, where it cannot.
 * @property {string} [pseudo] The pseudo-element of `element`, for generated content.
 */

/** @type {Writing[]} The latest list, which Python's positions refer to. */
let listedWritings = [];
/** @type {(() => void)[]} What takes the present masks off again. */
let maskRemovers = [];

/**
 * Everything that is written on the page, in reading order, with a line break between blocks. It lists more than a
 * person can see, since masking too much is harmless.
 * @returns {string[]}
 */
function writings() {
  const closedRoots = new Map(shadowRoots.map((each) => [each.deref()?.host, each.deref()]));
  const flow = [];
  // What is drawn apart from the flow of text, and would cut a secret in two if it were listed in its place.
  const aside = [];
  const visit = (element) => {
    const style = styleOf(element);
    if (style.display === "none") return;
    const breaks = !isInline(element);
    if (breaks) flow.push({ text: "\n" });
    for (const text of drawnTexts(element)) aside.push({ text: "\n" }, { text, element });
    for (const pseudo of PSEUDO_ELEMENTS) {
      const text = generatedText(element, pseudo);
      if (text) aside.push({ text: "\n" }, { text, element, pseudo });
    }
    const children = closedRoots.get(element)?.childNodes ?? childNodesOf(element);
    for (const node of element.matches("textarea, select") ? [] : children) {
      if (isElement(node)) visit(node);
      else if (node.nodeType === 3 && style.visibility === "visible") flow.push({ text: node.data, node });
    }
    if (breaks) flow.push({ text: "\n" });
  };
  visit(document.documentElement);
  listedWritings = [...flow, ...aside];
  return listedWritings.map((each) => each.text);
}

/**
 * The texts that the browser draws inside an element's own box.
 * @param {Element} element
 * @returns {string[]}
 */
function drawnTexts(element) {
  if (element.localName === "select") return [...element.options].map((option) => option.label);
  if (element.localName === "img") return element.naturalWidth ? [] : [element.alt || element.title];
  if (!element.matches("input, textarea")) return [];
  const files = [...(element.files ?? [])].map((file) => file.name);
  return [element.value, element.placeholder, element.alt, ...files].filter(Boolean);
}

/**
 * The text of a pseudo-element. Its computed `content` has any `attr()` and `var()` already filled in.
 * @param {Element} element
 * @param {string} pseudo
 * @returns {string}
 */
function generatedText(element, pseudo) {
  if (pseudo === "marker" && styleOf(element).display !== "list-item") return "";
  const { content } = getComputedStyle(element, `::${pseudo}`);
  const source = pseudo === "marker" ? content + styleOf(element).listStyleType : content;
  const unescape = (escape, code, character) => character ?? String.fromCodePoint(parseInt(code, 16));
  return [...source.matchAll(/"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)/g)]
    .map(([, quoted, name]) => quoted?.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi, unescape) ?? attribute(element, name))
    .join("");
}

/**
 * Replaces the masks. With nothing to mask, it leaves the page as it was.
 * @param {{parts: [number, number, number][], fields: string[]}} asked Each part is the index of a writing, and a start
 *   and an end in its text. The fields are those that were given a secret.
 * @returns {Promise<number[][] | null>} The masked rectangles; null if this document cannot be masked.
 */
async function mask({ parts, fields }) {
  maskRemovers.splice(0).forEach((remove) => remove());
  const rectangles = fields.flatMap((reference) => [...(elementAt(reference)?.getClientRects() ?? [])]);
  for (const [index, start, end] of parts) {
    const { node, element, pseudo } = listedWritings[index];
    if (pseudo) paintOver(element, pseudo);
    else if (element) rectangles.push(...element.getClientRects());
    else if (node) {
      const range = document.createRange();
      range.setStart(node, Math.min(start, node.length));
      range.setEnd(node, Math.min(end, node.length));
      rectangles.push(...range.getClientRects());
    }
  }
  const boxes = rectangles
    .filter((each) => each.width && each.height)
    .map(({ x, y, width, height }) => [
      Math.floor(x) - MASK_MARGIN,
      Math.floor(y) - MASK_MARGIN,
      Math.ceil(width) + 2 * MASK_MARGIN + 1,
      Math.ceil(height) + 2 * MASK_MARGIN + 1,
    ]);
  const placed = !boxes.length || paintBoxes(boxes);
  observer.takeRecords();
  if (maskRemovers.length && window !== window.top) await repainted();
  return placed ? boxes : null;
}

/**
 * Paints rectangles of the window. They are popovers, which stand above any dialog and escape any transform, in a
 * shadow root, which the page's styles do not reach.
 * @param {number[][]} boxes The left, top, width and height of each.
 * @returns {boolean} Whether that could be done: not in an SVG document, for one.
 */
function paintBoxes(boxes) {
  const create = () => document.createElementNS("http://www.w3.org/1999/xhtml", "div");
  const host = create();
  host.style.cssText = "all: initial !important; position: absolute !important";
  const root = host.attachShadow({ mode: "closed" });
  document.documentElement.append(host);
  maskRemovers.push(() => host.remove());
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
 * @returns {Promise<void>}
 */
function repainted() {
  return new Promise((done) => {
    native.requestAnimationFrame(() => native.requestAnimationFrame(done));
    native.setTimeout(done, REPAINT_MILLISECONDS);
  });
}

/**
 * A pseudo-element cannot be measured, so it is restyled as a plain block of the masks' colour.
 * @param {Element} element
 * @param {string} pseudo
 */
function paintOver(element, pseudo) {
  const [root, name, sheet] = [element.getRootNode(), `${MASK}-${pseudo}`, new CSSStyleSheet()];
  const rules = ["color: transparent", "-webkit-text-fill-color: transparent", "-webkit-text-stroke: 0"];
  rules.push("text-shadow: none", `background: ${MASK_COLOUR}`, "transition: none");
  // What is important in a layer wins over the page's own rules, however specific they are.
  sheet.replaceSync(`@layer { [${name}]::${pseudo} { ${rules.map((rule) => `${rule} !important`).join(";")} } }`);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  element.setAttribute(name, "");
  maskRemovers.push(() => {
    element.removeAttribute(name);
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet);
  });
}
