// Begins an action, and reports on it until Python (session/settle.py) judges that it has settled.

import { fresh } from "../dom/memo.js";
import { DOCUMENT_ID } from "../dom/references.js";
import { queryAll } from "../dom/tree.js";
import { inspect } from "../find/inspection.js";
import { FRAME_MS, LONGEST_FRAME_MS, SOCKET_QUIET_MS, WORKER_QUIET_MS } from "../limits.js";
import { native } from "../natives.js";
import { action, startAction } from "../observe/action.js";
import { ending, hasMovedSince, takeBaseline } from "../observe/baseline.js";
import { forgetSubmitted, rememberFilled } from "../observe/filled.js";
import { receptionOf } from "../observe/listeners.js";
import { flushMutations } from "../observe/mutations.js";
import { currentNotices, examineSuspects, forgetNotices, mayTakeBackNotice } from "../observe/notices.js";
import { takeCopied } from "../observe/traffic/clipboard.js";
import { takeSockets } from "../observe/traffic/outlets.js";
import { scene } from "../observe/reports/scene.js";
import { requestsWithWorker, takeRequests } from "../observe/traffic/requests.js";
import { secondsToNextTimer } from "../observe/timers.js";
import { awaitPress, letGo, owesPress, ready } from "./hands.js";
import { hasMenuOpened, noteShutMenu } from "./hover-menus.js";

/** @import { Action } from "../observe/action.js" */

/** @param {Action} watched Whether an answer to its socket frame or its message may still come. */
const awaitsEcho = (watched) =>
  (watched.frames.length > 0 && performance.now() - watched.busyAt < SOCKET_QUIET_MS) ||
  performance.now() - watched.handedOverAt < WORKER_QUIET_MS;

/** @type {(watched: Action, activity: number) => boolean} */
const isReacting = (watched, activity) =>
  watched.activity !== activity ||
  [...watched.timers.values()].includes(true) ||
  awaitsEcho(watched) ||
  document.readyState !== "complete";

/** @param {Action} watched What Python is told only once. */
function takeNews(watched) {
  const news = {
    leaving: watched.leaving,
    frames: watched.frames.slice(watched.framesTold),
    left: [...watched.left],
    errors: watched.errors.splice(0),
    sockets: takeSockets(),
    copied: takeCopied(),
    ...takeRequests(),
  };
  watched.leaving = false;
  watched.framesTold = watched.frames.length;
  watched.activityTold = watched.activity;
  watched.left.clear();
  return news;
}

/**
 * @param {Action} watched
 * @param {number} activity An earlier reading of its activity. If that has risen, the page is still reacting.
 * @returns {Pulse}
 */
function takePulse(watched, activity) {
  if ((watched.view && hasMovedSince(watched.view)) || hasMenuOpened()) watched.changes.add("view");
  return {
    document: DOCUMENT_ID,
    reacting: isReacting(watched, activity),
    busy: queryAll(document, "[aria-busy=true]").some((each) =>
      each.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
    ),
    timer_pending: watched.timers.size > 0 && !watched.loading,
    timer_due: secondsToNextTimer(),
    lost: watched.lost ?? [],
    reverted: watched.reverted,
    reading: watched.reading > 0,
    downloads: watched.downloads,
    with_worker: requestsWithWorker(),
    changes: watched.loading ? [] : [...watched.changes],
    reception: watched.press && !watched.changes.size ? receptionOf(watched.press) : null,
    notices: currentNotices(),
    blocked: watched.blocked,
    ...takeNews(watched),
  };
}

/** @type {(query: BeginQuery) => Pulse} Answers with the last pulse of the action before. */
export function begin({ readying, pressing }) {
  letGo();
  awaitPress(pressing);
  flushMutations();
  const last = takePulse(action, action.activity);
  forgetSubmitted();
  startAction();
  takeBaseline();
  noteShutMenu(pressing);
  forgetNotices();
  const hasPassword = queryAll(document, "input[type=password]").some((field) => field.checkVisibility());
  return { ...last, has_password: hasPassword, ready: readying && ready(readying) };
}

/** @returns {Promise<void>} */
const nextTask = () => new Promise((done) => native.setTimeout(done, 0));

/** @type {number | null | undefined} The loading's activity as the whole document was first drawn; null once used. */
let activityAsDrawn;

/** Whether the document has loaded, been drawn and done nothing since. One more frame would show nothing new. */
function isDrawnAsLoaded() {
  if (activityAsDrawn === undefined) return false;
  const isStill = action.loading && activityAsDrawn === action.activity;
  activityAsDrawn = null;
  return isStill;
}

/** @returns {Promise<void>} */
const nextFrame = () =>
  new Promise((done) => {
    let isDrawn = false;
    native.requestAnimationFrame(() => {
      isDrawn = true;
      if (activityAsDrawn === undefined && document.readyState === "complete") activityAsDrawn = action.activity;
      native.setTimeout(done, 0);
    });
    native.setTimeout(() => {
      // On a busy machine the frame is only late, and an error that it will show must not be missed.
      if (!isDrawn) examineSuspects();
      done();
    }, LONGEST_FRAME_MS);
  });

/** @param {Action} watched */
const isAboutToDraw = (watched) =>
  watched.awaitsFrame || mayTakeBackNotice() || performance.now() - watched.postedAt < FRAME_MS;

/**
 * Lets the page run for a frame or a task, and reports whether it is still reacting.
 * @type {(query: PollQuery) => Promise<Pulse>}
 */
export async function poll({ whole_frame: wholeFrame, afterwards }) {
  // Timers never fire in a frame that may not run scripts, so an inner frame reports on the time since it last did.
  if (window !== top) return { ...takePulse(action, action.activityTold), unpressed: owesPress };
  const missed = letGo();
  const [watched, activity] = [action, action.activity];
  if (afterwards) watched.settled = false;
  const needsFrame = !isDrawnAsLoaded() && wholeFrame;
  if (!needsFrame) await nextTask();
  if (needsFrame || isAboutToDraw(watched)) await nextFrame();
  const pulse = { ...takePulse(watched, activity), missed, unpressed: owesPress };
  const isAtRest = !(pulse.reacting || pulse.leaving || pulse.reading || missed);
  return afterwards && isAtRest ? { ...pulse, aftermath: fresh(() => aftermath(afterwards)) } : pulse;
}

/** @type {(query: Afterwards) => Aftermath} All that Python asks once an action has settled, in case it now has. */
function aftermath({ most, filled, scene_taken: sceneTaken }) {
  const control = filled && inspect(filled[0]);
  if (filled && control) rememberFilled(filled);
  return { control, ending: ending(most), scene: scene(sceneTaken) };
}
