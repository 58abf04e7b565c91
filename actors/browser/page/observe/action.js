// The current action, and all that has been seen to follow from it. The loading of a document counts as its first.

import { followArrivals } from "../dom/paint/spinners.js";

/** @import { Press } from "./listeners.js" */
/** @import { View } from "./baseline.js" */

export class Action {
  /** @param {boolean} loading */
  constructor(loading) {
    this.loading = loading;
  }

  // How the page stood as it began
  /** @type {Set<string> | null} The visible lines; null for the loading. */
  before = null;
  /** @type {string[]} The same in order, with those that repeat. */
  lines = [];
  /** @type {Set<PageElement>} The fields that were marked invalid. */
  invalid = new Set();
  hash = "";
  /** @type {PageElement | null} The field that had the focus. */
  typedIn = null;

  // What it was
  /** @type {Press | null} */
  press = null;
  /** @type {View | null} The view as the click or key came down. */
  view = null;
  /** It filled a field. */
  filled = false;
  /** @type {number[] | null} If it may have been a submit, the steps whose fields had lost their values by then. */
  lost = null;
  /** @type {number[]} Likewise, those whose fields had gone back to their old values as they were left. */
  reverted = [];

  /** Icons are being pointed at for their tooltips, so those need not keep their delays. */
  readsTooltips = false;

  // What it did
  /** @type {Set<Change>} */
  changes = new Set();
  /** @type {Set<PageElement>} The elements that it added or altered. */
  touched = new Set();
  /** @type {string[]} The address of each WebSocket frame that it sent. */
  frames = [];
  /** @type {Set<string>} What else has left the page, in words, since Python was last told. */
  left = new Set();
  /** @type {PageError[]} */
  errors = [];
  leaving = false;
  /** How many downloads its links have asked for. */
  downloads = 0;
  /** A form that is not valid was kept from being sent. */
  blocked = false;
  /** @type {PageElement | null} The input that was given files. */
  upload = null;
  /** @type {WeakSet<Node>} What it has written text into, or added, even if to the same effect as before. */
  rewritten = new WeakSet();

  // Whether it is still going on
  /** Counts its signs of life. Two equal readings mean that nothing happened between them. */
  activity = 0;
  /** @type {Map<number, boolean>} Its pending timers by id, and whether each is short enough to wait for. */
  timers = new Map();
  /** How many answers' bodies the page is reading. */
  reading = 0;
  awaitsFrame = false;
  /** When it last changed the page or sent a WebSocket frame. */
  busyAt = 0;
  /** When it last posted to a port. */
  postedAt = -Infinity;
  /** When it last sent a message out of the page. */
  handedOverAt = -Infinity;
  settled = false;

  // What Python has been told
  activityTold = 0;
  framesTold = 0;
}

export let action = new Action(true);

export function startAction() {
  action = new Action(false);
  followArrivals(action.touched);
}
