// The one MutationObserver, over the document and every shadow root that a script attaches.

import { isElement, noteClosedRoot } from "../dom/tree.js";
import { wrap } from "./wrappers.js";

const WATCHED = {
  subtree: true,
  childList: true,
  attributes: true,
  characterData: true,
  attributeOldValue: true,
  characterDataOldValue: true,
};

/** @type {(records: MutationRecord[]) => void} */
let onMutations = () => {};
/** @type {WeakRef<ShadowRoot>[]} */
const attachedRoots = [];

/** @param {MutationRecord} record Setting an attribute or a text to what it was changes nothing. */
function isReal({ type, target, attributeName, oldValue }) {
  if (type === "childList") return true;
  return oldValue !== (isElement(target) ? target.getAttribute(attributeName ?? "") : target.nodeValue);
}

/** @param {MutationRecord[]} records */
function report(records) {
  const real = records.filter(isReal);
  if (real.length) onMutations(real);
}

const observer = new MutationObserver(report);

/** Reports now what the observer would report later. */
export const flushMutations = () => report(observer.takeRecords());

/** For changes that cuelog itself has just made. */
export function discardMutations() {
  observer.takeRecords();
}

/** @param {(records: MutationRecord[]) => void} listener */
export function watchMutations(listener) {
  onMutations = listener;
  observer.observe(document, WATCHED);
  wrap(Element.prototype, "attachShadow", (call) => {
    const root = call();
    if (root.mode === "closed") noteClosedRoot(root);
    observer.observe(root, WATCHED);
    attachedRoots.push(new WeakRef(root));
    return root;
  });
}

/** Open and closed ones alike. */
export const shadowRoots = () => attachedRoots.flatMap((root) => root.deref() ?? []);
