// The page as one tree, through shadow roots and slots.

import { remembered } from "./memo.js";

const ELEMENT_NODE = 1;
const TEXT_NODE = 3;
const UNRENDERED = new Set(["script", "style", "template", "noscript", "head", "datalist", "title", "desc"]);

/** @type {(node: unknown) => node is PageElement} */
export const isElement = (node) => /** @type {Node | undefined} */ (node)?.nodeType === ELEMENT_NODE;

/** @type {(node: Node | null) => node is Text} */
export const isText = (node) => node?.nodeType === TEXT_NODE;

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {Element} element
 * @param {K} tag
 * @returns {element is HTMLElementTagNameMap[K]}
 */
export const isTag = (element, tag) => element.localName === tag;

/** @param {PageElement} element */
export const isUnrendered = (element) => UNRENDERED.has(element.localName);

/** @param {PageElement} element */
export const isPageRoot = (element) => element === document.body || element === document.documentElement;

/** @type {WeakMap<Element, ElementInternals>} A custom element may keep its role and its ARIA here, out of its markup. */
export const internals = new WeakMap();

/** @type {(element: PageElement, name: string) => string | null} */
export function declared(element, name) {
  const [own, inner] = [element.getAttribute(name), internals.get(element)];
  if (own !== null || !inner || !/^(role$|aria-)/.test(name)) return own;
  const key = Object.keys(ElementInternals.prototype).find((each) => each.toLowerCase() === name.replace("-", ""));
  return key ? Reflect.get(inner, key) : null;
}

/** @type {(element: PageElement, name: string) => string} */
export const attribute = (element, name) => declared(element, name) ?? "";

/** @type {(root: ParentNode, selector: string) => PageElement[]} */
export const queryAll = (root, selector) => [...root.querySelectorAll(selector)];

/** @type {(element: PageElement, id: string) => PageElement | null} An id counts only in the element's own root. */
export const byIdNear = (element, id) =>
  /** @type {Partial<Document>} */ (element.getRootNode()).getElementById?.(id) ?? null;

/** @type {WeakMap<Element, ShadowRoot>} */
const closedRoots = new WeakMap();

/** @param {ShadowRoot} root */
export function noteClosedRoot(root) {
  closedRoots.set(root.host, root);
}

/** @param {PageElement} element */
export const hasClosedRoot = (element) => closedRoots.has(element);

/** @param {PageElement | null} element Open or closed: a person sees both alike. */
export const shadowOf = (element) => element && (element.shadowRoot ?? closedRoots.get(element) ?? null);

/** @type {(element: PageElement) => PageElement | undefined} The component in whose shadow root it stands. */
export const shadowHostOf = (element) => /** @type {Partial<ShadowRoot>} */ (element.getRootNode()).host;

/** @type {(element: PageElement) => Iterable<Node>} */
export function childNodesOf(element) {
  const shadow = shadowOf(element);
  if (shadow) return shadow.childNodes;
  const assigned = isTag(element, "slot") ? element.assignedNodes() : [];
  return assigned.length ? assigned : element.childNodes;
}

/** @param {PageElement} element */
export const childrenOf = (element) => [...childNodesOf(element)].filter(isElement);

/** @param {PageElement} element */
export const hasOwnText = (element) => [...childNodesOf(element)].some((node) => isText(node) && node.data.trim());

/** @type {(node: PageNode | null) => PageElement | null} */
export const parentOf = (node) =>
  node?.assignedSlot ?? node?.parentElement ?? /** @type {ShadowRoot | null} */ (node?.parentNode)?.host ?? null;

/**
 * The element, or its nearest ancestor, that passes a test or matches a selector.
 * @param {PageElement | null | undefined} element
 * @param {Test | string} test
 */
export function closest(element, test) {
  let each = element ?? null;
  while (each && !(typeof test === "string" ? each.matches(test) : test(each))) each = parentOf(each);
  return each;
}

/**
 * The element and its ancestors below the body, nearest first.
 * @param {PageElement | null} element
 */
export function upFrom(element, most = Infinity) {
  const path = [];
  for (let each = element; each && each !== document.body && path.length < most; each = parentOf(each)) path.push(each);
  return path;
}

/** @type {(outer: PageElement | null | undefined, inner: PageElement | null | undefined) => boolean} */
export const contains = (outer, inner) => !!closest(inner, (each) => each === outer);

/** @type {(roots: PageElement[], element: PageElement) => boolean} */
export const isWithin = (roots, element) => roots.some((root) => contains(root, element));

/** The element and all below it, in order. */
export const subtree = remembered((root) => {
  /** @type {PageElement[]} */
  const found = [];
  /** @param {PageElement} element */
  const visit = (element) => {
    if (isUnrendered(element)) return;
    found.push(element);
    if (shadowOf(element) || element.localName === "slot") childrenOf(element).forEach(visit);
    else for (let child = element.firstElementChild; child; child = child.nextElementSibling) visit(child);
  };
  visit(root);
  return found;
});

/** A page that is just being replaced has no root. */
export const everything = () => (document.documentElement ? subtree(document.documentElement) : []);

/** @returns {PageElement | null} */
export function focusedElement() {
  let element = document.activeElement;
  while (shadowOf(element)?.activeElement) element = shadowOf(element)?.activeElement ?? null;
  return element;
}

/** @type {(element: PageElement, name: string) => PageElement[]} Those whose ids one of its attributes lists. */
export const listedBy = (element, name) =>
  attribute(element, name)
    .split(/\s+/)
    .flatMap((id) => (id && byIdNear(element, id)) || []);
