// Every way in which a page can visibly answer an action, each counted as a kind of change.

import { noteChangedClasses } from "../dom/classes.js";
import { noteLostRoles } from "../dom/messages.js";
import { focusedElement, isElement } from "../dom/tree.js";
import { listen } from "../natives.js";
import { action } from "./action.js";
import { changed, eventInHand, isCaused, isPointerPassing } from "./causes.js";
import { isPressFeedback } from "./feedback.js";
import { noteRestyled } from "./motion.js";
import { watchMutations } from "./mutations.js";
import { watchForNotices } from "./notices.js";
import { noteRaised } from "./overlays.js";
import { viewNow } from "./baseline.js";
import { wrap, wrapSetter } from "./wrappers.js";

/** A click on these is answered by the browser itself. */
const OPENS_BROWSER_UI = "select, input:is([type=file], [type=color]), a[href^='mailto:'], a[href^='tel:']";
const TAKES_INPUT = "textarea, select, input:not([type=submit], [type=button], [type=image], [type=reset])";

function isLeavingField() {
  const { type, target } = window.event ?? {};
  if (type === "change") return target === action.typedIn && target !== focusedElement();
  return type === "blur" || type === "focusout";
}

/** @param {MutationRecord[]} records A page may sort a thing into place as it is dragged, and do nothing as it is dropped. */
function movesWhatIsHeld(records) {
  const held = action.press?.parts[0];
  if (!held || !(/** @type {MouseEvent} */ (window.event).buttons)) return false;
  const added = new Set(records.flatMap((record) => [...record.addedNodes]));
  return records.some(({ target, removedNodes }) =>
    [...removedNodes].some((node) => added.has(node) && (node.contains(held) || target.contains(held))),
  );
}

/** @param {MutationRecord} record The menu of what was clicked may open on hover, by a timer that no click has set. */
const opensPressedMenu = ({ attributeName, target }) =>
  attributeName === "aria-expanded" &&
  isElement(target) &&
  !!action.press?.parts.includes(target) &&
  target.matches("[aria-haspopup][aria-expanded=true]:hover");

/** @param {MutationRecord[]} records */
function noteMutations(records) {
  noteRestyled(records);
  noteChangedClasses(records);
  noteLostRoles(records);
  watchForNotices(
    records.flatMap((record) => (record.type === "childList" ? [...record.addedNodes] : [record.target])),
  );
  noteRaised(records);
  for (const { type, target, addedNodes } of records) {
    for (const node of type === "childList" ? addedNodes : [target]) action.rewritten.add(node);
  }
  // What the pointer's passing or a field's losing the focus changes is no answer to a click, unless it opens a menu.
  const isDragFeedback = /^drag/.test(eventInHand()) && records.every((record) => record.type === "attributes");
  const isFeedback = isDragFeedback || records.filter(isPressFeedback).length === records.length;
  const isIncidental = (isPointerPassing() && !movesWhatIsHeld(records)) || isLeavingField() || isFeedback;
  if (!isIncidental || records.some((record) => record.attributeName === "aria-expanded")) changed("dom");
  if (records.some(opensPressedMenu)) changed("dom", { action, depth: 0 });
}

/** @type {<O extends object>(kind: Change, owner: O | undefined, names: (keyof O)[]) => void} */
function countCalls(kind, owner, names) {
  for (const name of names) {
    wrap(owner, name, (call) => {
      changed(kind);
      return call();
    });
  }
}

/** @type {<O extends object>(kind: Change, owner: O, name: keyof O) => void} */
function countSetter(kind, owner, name) {
  wrapSetter(owner, name, (self, value, current) => {
    if (current() !== value) changed(kind);
  });
}

function countSteps() {
  for (const name of /** @type {const} */ (["stepUp", "stepDown"])) {
    wrap(HTMLInputElement.prototype, name, (call, given, field) => {
      const before = field.value;
      call();
      if (field.value !== before) changed("field");
    });
  }
}

function watchNatives() {
  countSteps();
  countCalls("storage", Storage.prototype, ["setItem", "removeItem", "clear"]);
  countCalls("storage", window.IDBObjectStore?.prototype, ["put", "add", "delete", "clear"]);
  countSetter("storage", Document.prototype, "cookie");
  countCalls("navigation", History.prototype, ["pushState", "replaceState", "back", "forward", "go"]);
  countCalls("view", CanvasRenderingContext2D.prototype, ["clearRect", "fillRect", "drawImage", "stroke", "fill"]);
  countCalls("view", window, ["print"]);
  countCalls("tab", window, ["open"]);
  countSetter("field", HTMLInputElement.prototype, "value");
  countSetter("field", HTMLInputElement.prototype, "checked");
  countSetter("field", HTMLTextAreaElement.prototype, "value");
  countSetter("field", HTMLSelectElement.prototype, "value");
}

function watchEvents() {
  listen(["input", "reset", "invalid"], () => changed("field"));
  listen(["input"], (event) => {
    const [target] = event.composedPath();
    if (isElement(target) && target.type === "file") action.upload = target;
  });
  listen(["invalid"], () => {
    action.blocked = true;
  });
  listen(["toggle", "play", "pause", "copy", "cut", "fullscreenchange"], () => changed("view"));
  listen(["hashchange", "popstate"], () => {
    // A link to "#" that nothing handles leads nowhere.
    if (location.hash || action.hash || !location.href.endsWith("#")) changed("navigation");
  });
  listen(["beforeunload"], () => {
    action.leaving = true;
  });
  listen(["click"], (event) => {
    const [target] = event.composedPath();
    if (isElement(target) && target.matches(OPENS_BROWSER_UI)) changed("view");
    // The view is noted here, after any scrolling that only brought the target into reach.
    const onlyJumpsToTop = isElement(target) && target.closest("a[href='#']");
    if (!onlyJumpsToTop) action.view = viewNow(false);
  });
  listen(["keydown"], () => {
    action.view ??= viewNow(true);
  });
  listen(["focusin"], (event) => {
    const [target] = event.composedPath();
    if (isElement(target) && (target.isContentEditable || target.matches(TAKES_INPUT))) changed("focus");
  });
}

/** The browser tells nothing of a link's `download` until the server answers, and no request is seen. */
function watchDownloads() {
  window.navigation?.addEventListener("navigate", ({ downloadRequest }) => {
    if (downloadRequest === null || !isCaused()) return;
    action.downloads++;
    changed("view");
  });
}

export function watchEffects() {
  watchDownloads();
  watchMutations(noteMutations);
  watchNatives();
  watchEvents();
}
