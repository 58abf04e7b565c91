// A snapshot of this document, as the nodes that differ from the last one.
//
// Each node's last reading is kept. A snapshot reads again only a node that a mutation has touched, that has been put
// into the page since, or whose stamp has changed (nodes.js). So its cost does not grow with the rest of the page.

import { DOCUMENT_ID, elementAt, numberOf } from "../../dom/references.js";
import { isElement, isText } from "../../dom/tree.js";
import { windowed } from "../../natives.js";
import { shadowRoots } from "../mutations.js";
import { read, stampFor } from "./nodes.js";

/** @typedef {import("./nodes.js").Part} Part */
/**
 * @typedef {object} Kept
 * @property {DomNode} node
 * @property {Part[]} parts Its children, less the texts.
 * @property {(() => string) | null} stamp
 * @property {string} [stamped]
 * @property {string} [shownInstead]
 */

const MOST_APPEARED = 12;
const WATCHED = { subtree: true, childList: true, attributes: true, characterData: true };
const STATES = Object.entries({
  checked: ":checked",
  indeterminate: "input[type=checkbox]:indeterminate",
  modal: "dialog:modal",
  "popover-open": "[popover]:popover-open",
  hover: ":is(*):hover",
  focus: ":focus",
  "focus-visible": ":focus-visible",
  "focus-within": ":focus-within",
  "user-invalid": ":user-invalid",
  undefined: ":not(:defined)",
});
const ANY_STATE = `:is(${STATES.map(([, selector]) => selector).join()})`;

/** @type {WeakMap<Part, Kept>} */
let kept = new WeakMap();
/** @type {Set<Node>} */
const touched = new Set();
/** @type {WeakSet<object>} No mutation is told of a node while it is out of the page. */
let added = new WeakSet();
/** @type {Set<Part>} Those that can change with no mutation, or that have a stand-in. */
const restless = new Set();
/** @type {Set<PageElement>} */
const scrolled = new Set();
/** @type {Set<Document | ShadowRoot>} */
const roots = new Set();
/** The parser attaches shadow roots, and tells nobody. */
let wasLoading = false;
/** The elements of the document when it last had too many nodes. Until it has fewer, reading it again is in vain. */
let tooMany = Infinity;

const countElements = () =>
  [document, ...shadowRoots()].reduce((sum, root) => sum + root.querySelectorAll("*").length, 0);

/** @param {MutationRecord[]} records */
function note(records) {
  for (const { target, addedNodes } of records) {
    const part = isText(target) ? (target.parentNode ?? target) : target;
    if (kept.has(/** @type {Part} */ (part))) touched.add(part);
    for (const node of addedNodes) added.add(node);
  }
}

/** It observes nothing until the first snapshot. */
const observer = new MutationObserver(note);

/** @type {(one: DomNode, other: DomNode) => boolean} */
function isSame([tag, attributes, children], [otherTag, others, otherChildren]) {
  const names = Object.keys(attributes);
  return (
    tag === otherTag &&
    names.length === Object.keys(others).length &&
    children.length === otherChildren.length &&
    names.every((name) => attributes[name] === others[name]) &&
    children.every((child, at) => child === otherChildren[at])
  );
}

/** @type {(part: Part, shownInstead?: string) => Kept} */
function readAnew(part, shownInstead) {
  const [tag, attributes, children] = read(part, shownInstead);
  const stamp = stampFor(part);
  return {
    node: [tag, attributes, children.map((child) => (typeof child === "string" ? child : numberOf(child)))],
    parts: children.filter((child) => typeof child !== "string"),
    stamp,
    stamped: stamp?.(),
    shownInstead,
  };
}

/** @type {<T extends Part>(parts: Set<T>) => T[]} It also forgets those that have left the page. */
function stillIn(parts) {
  for (const part of parts) if ("isConnected" in part && !part.isConnected) parts.delete(part);
  return [...parts];
}

/** @param {Event} event */
function noteScroll({ target }) {
  if (isElement(target)) scrolled.add(target);
}

/** @returns {[number, number, number][]} */
function scrollsNow() {
  /** @type {[Part, number, number][]} */
  const places = stillIn(scrolled)
    .filter((each) => each !== document.scrollingElement)
    .map((each) => [each, each.scrollLeft, each.scrollTop]);
  places.unshift([document, windowed.scrollX(), windowed.scrollY()]);
  return places
    .filter(([, across, down]) => across || down)
    .map(([part, across, down]) => [numberOf(part), Math.round(across), Math.round(down)]);
}

function statesNow() {
  /** @type {Record<string, number[]>} */
  const states = {};
  for (const element of stillIn(roots).flatMap((root) => [...root.querySelectorAll(ANY_STATE)])) {
    for (const [name, selector] of STATES) if (element.matches(selector)) (states[name] ??= []).push(numberOf(element));
  }
  return states;
}

/** @type {(now: DomNode, last?: DomNode) => boolean} */
const hasNewText = ([tag, , children], last) =>
  tag !== "style" && children.some((child) => typeof child === "string" && child.trim() && !last?.[2].includes(child));

class Walk {
  /** @type {Record<number, DomNode>} */
  nodes = {};
  /** @type {number[]} */
  appeared = [];

  /**
   * @param {DomQuery} query
   * @param {boolean} isWhole
   */
  constructor({ fields, most_nodes }, isWhole) {
    /** @type {Map<Part | null, string>} */
    this.standIns = new Map(Object.entries(fields).map(([reference, text]) => [elementAt(reference), text]));
    this.room = most_nodes;
    this.mostAppeared = isWhole ? 0 : MOST_APPEARED;
  }

  /** @param {Part} part */
  hasChanged(part) {
    const last = kept.get(part);
    return !!last && (last.shownInstead !== this.standIns.get(part) || last.stamp?.() !== last.stamped);
  }

  /** The parts that are known, and must be read again. */
  stale() {
    const standing = [...this.standIns.keys()].filter((each) => each !== null);
    const hosts = shadowRoots()
      .filter((root) => !roots.has(root))
      .map((root) => /** @type {PageElement} */ (root.host));
    const moved = [...stillIn(restless), ...standing].filter((part) => this.hasChanged(part));
    return stillIn(
      new Set([.../** @type {Set<Part>} */ (touched), ...hosts.filter((each) => kept.has(each)), ...moved]),
    );
  }

  /** @type {(part: Part, now: DomNode, last?: DomNode) => void} */
  noteChange(part, now, last) {
    this.nodes[numberOf(part)] = now;
    const mayList = this.appeared.length < this.mostAppeared && isElement(part) && hasNewText(now, last);
    if (mayList && part.checkVisibility({ visibilityProperty: true })) this.appeared.push(numberOf(part));
  }

  /** @type {(part: Part, isNew: boolean) => void} All below a new part is read too. */
  visit(part, isNew) {
    if (--this.room < 0) return;
    isNew = added.delete(part) || isNew;
    const [last, now] = [kept.get(part), readAnew(part, this.standIns.get(part))];
    kept.set(part, now);
    if (!last || !isSame(last.node, now.node)) this.noteChange(part, now.node, last?.node);
    follow(part, now);
    for (const child of now.parts) if (isNew || !kept.has(child) || added.has(child)) this.visit(child, true);
  }
}

/** @type {(part: Part, reading: Kept) => void} Sees to it that its next change is noticed. */
function follow(part, { node: [tag, , children], stamp, shownInstead }) {
  if (stamp || shownInstead) restless.add(part);
  if (isElement(part)) {
    if ((children.length || tag === "textarea") && (part.scrollTop || part.scrollLeft)) scrolled.add(part);
  } else if ("nodeType" in part) {
    roots.add(part);
    observer.observe(part, WATCHED);
    part.addEventListener("scroll", noteScroll, { capture: true, passive: true });
  }
}

/** @type {(query: DomQuery) => DomChanges} With too many nodes, it is whole and has none. */
export function domChanges(query) {
  if (tooMany < Infinity && countElements() >= tooMany) return { document: DOCUMENT_ID, is_whole: true };
  const isWhole = !query.known.includes(DOCUMENT_ID) || !kept.has(document);
  if (isWhole) kept = new WeakMap();
  note(observer.takeRecords());
  const walk = new Walk(query, isWhole);
  if (isWhole || wasLoading) walk.visit(document, true);
  else for (const part of walk.stale()) walk.visit(part, false);
  touched.clear();
  [added, wasLoading] = [new WeakSet(), document.readyState === "loading"];
  tooMany = walk.room < 0 ? countElements() : Infinity;
  if (walk.room < 0) {
    kept = new WeakMap();
    return { document: DOCUMENT_ID, is_whole: true };
  }
  const { nodes, appeared } = walk;
  return { document: DOCUMENT_ID, nodes, is_whole: isWhole, states: statesNow(), scrolls: scrollsNow(), appeared };
}
