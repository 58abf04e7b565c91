// The script errors that an action causes.

import { MOST_ERRORS } from "../limits.js";
import { addOwnListener, listen, native } from "../natives.js";
import { action } from "./action.js";
import { isCaused } from "./causes.js";

/** The browser's own remarks, and what it shows in place of an error in another origin's script. */
const NOISE = /^(Script error\.?$|ResizeObserver loop|AbortError)/;

/** @type {Set<string>} Those that the page has made while no action was going on. */
const idleRejections = new Set();

/** A page that tidies up as it is left, as by closing a socket that never opened, has done what was asked. */
let isBeingLeft = false;

/** @type {(message: string, rejection: boolean) => void} */
function noteError(message, rejection) {
  if (NOISE.test(message) || !isCaused() || action.loading || isBeingLeft) return;
  if (action.errors.length < MOST_ERRORS) action.errors.push({ message, rejection });
}

export function watchErrors() {
  listen(["beforeunload", "pagehide"], () => {
    isBeingLeft = true;
    native.setTimeout(() => (isBeingLeft = false), 0);
  });
  addOwnListener("error", (event) => {
    if (event instanceof ErrorEvent) noteError(event.message, false);
  });
  addOwnListener("unhandledrejection", (event) => {
    // By now the promise's cause is lost, so one that the page also makes by itself is left out.
    const message = event.reason instanceof Error ? String(event.reason) : "A promise was rejected.";
    if (action.loading || action.settled) idleRejections.add(message);
    else if (!idleRejections.has(message)) noteError(message, true);
  });
}
