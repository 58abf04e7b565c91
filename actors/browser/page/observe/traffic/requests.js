// Carries a cause from a request to its answer, and notes who made each request.
// Python sees every request itself, but not who made it.

import { DEEPEST_ANSWER, MOST_REQUESTS, WORKER_MS } from "../../limits.js";
import { attachCause, BACKGROUND, cause, causeOf, enter, eventInHand, HOP, isCaused } from "../causes.js";
import { isMuted } from "./mute.js";
import { wrap } from "../wrappers.js";

/** @import { Cause } from "../causes.js" */

/** @type {[method: string, url: string][]} */
const backgroundRequests = [];
/** @type {[method: string, url: string][]} Those that an action made after a wait. */
const timedRequests = [];
/** @type {[method: string, url: string][]} Those that an action made once the next had begun. */
const earlierRequests = [];
/** @type {[method: string, url: string][]} All that any action made. */
const causedRequests = [];
/** @type {Set<{method: string, url: string, by: Cause, at: number}>} Those that a service worker has yet to answer. */
const withWorker = new Set();

/** @type {(method: string, url: string) => [method: string, url: string]} */
const spelled = (method, url) => [String(method).toUpperCase(), new URL(url, document.baseURI).href.split("#")[0]];

/** @returns {[method: string, url: string][]} Those of this action. */
export const requestsWithWorker = () =>
  [...withWorker]
    .filter(({ by, at }) => isCaused(by) && performance.now() - at < WORKER_MS)
    .map(({ method, url }) => spelled(method, url));

/**
 * While requests are routed, the browser tells of one that a service worker took only once it has been answered.
 * @type {(method: string, url: string, by: Cause, onAnswer: (listener: () => void) => void) => void}
 */
function noteWithWorker(method, url, by, onAnswer) {
  if (!by.action || !hasWorker() || !URL.canParse(url, document.baseURI)) return;
  const request = { method, url, by, at: performance.now() };
  withWorker.add(request);
  onAnswer(() => withWorker.delete(request));
}

function hasWorker() {
  try {
    return Boolean(navigator.serviceWorker?.controller);
  } catch {
    return false; // A sandboxed frame may not ask.
  }
}

/** Those since the last time. */
export const takeRequests = () => ({
  background: backgroundRequests.splice(0),
  caused: causedRequests.splice(0),
  timed: timedRequests.splice(0),
  earlier: earlierRequests.splice(0),
});

/** @type {(method: string, url: string, by: Cause) => void} */
function noteRequest(method, url, by) {
  const isEarlier = by.action && !isCaused(by);
  const lists = [
    !by.action && backgroundRequests,
    by.action && causedRequests,
    by.action && by.timed && timedRequests,
    isEarlier && earlierRequests,
  ];
  for (const list of lists) {
    if (!list || list.length >= MOST_REQUESTS || !URL.canParse(url, document.baseURI)) continue;
    list.push(spelled(method, url));
  }
}

/**
 * What follows an answer has the cause of the question, one hop deeper.
 * @type {<T>(promise: Promise<T>, from: Cause) => Promise<T>}
 */
function withCause(promise, from) {
  const isFollowed = from.action && from.depth < DEEPEST_ANSWER;
  const by = isFollowed ? { action: from.action, depth: from.depth + HOP.answer, timed: from.timed } : BACKGROUND;
  return promise.then(
    (value) => {
      if (value instanceof Response) attachCause(value, by);
      enter(by);
      return value;
    },
    (error) => {
      enter(by);
      return Promise.reject(error);
    },
  );
}

const { arrayBuffer, clone } = Response.prototype;

/**
 * The browser shows a write's answer only once it has been read, and a page that ignores a refusal never reads it.
 * @param {Response} response
 */
function drained(response) {
  const { headers } = response;
  const hasEnd = headers.has("content-length") || /json|html/.test(headers.get("content-type") ?? "");
  if (hasEnd) arrayBuffer.call(clone.call(response)).catch(() => {});
  return response;
}

/** @type {(call: () => Promise<Response>, args: ArgumentsOf<typeof fetch>) => Promise<Response>} */
function aroundFetch(call, [resource, options]) {
  // A request that is made as the page goes may outlive the route that would hold it back.
  const isLeaving = /^(pagehide|unload|beforeunload|visibilitychange)$/.test(eventInHand());
  if (isMuted() && isLeaving) return new Promise(() => {});
  const by = cause();
  const request = /** @type {Partial<Request> | undefined} */ (resource);
  const method = options?.method ?? request?.method ?? "GET";
  const url = request?.url ?? String(resource);
  noteRequest(method, url, by);
  const answer = call();
  noteWithWorker(method, url, by, (listener) => answer.then(listener, listener));
  return withCause(/^(get|head)$/i.test(method) ? answer : answer.then(drained), by);
}

/** @type {(call: () => Promise<unknown>, args: [], response: Response) => Promise<unknown>} */
function aroundBodyRead(call, args, response) {
  const by = causeOf(response);
  if (by.action) by.action.reading++;
  const read = call().finally(() => {
    if (!by.action) return;
    by.action.reading--;
    by.action.activity++;
  });
  return withCause(read, by);
}

export function watchRequests() {
  wrap(window, "fetch", aroundFetch);
  for (const name of /** @type {const} */ (["json", "text", "blob", "arrayBuffer"])) {
    wrap(Response.prototype, name, aroundBodyRead);
  }
  wrap(XMLHttpRequest.prototype, "open", (call, [method, url], request) => {
    attachCause(request, cause());
    noteRequest(method, String(url), cause());
    noteWithWorker(method, String(url), cause(), (listener) =>
      request.addEventListener("loadend", listener, { once: true }),
    );
    return call();
  });
}
