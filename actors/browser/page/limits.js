// How much the page scripts keep, search and report, and how long they wait.
// A measure that belongs to one rule of layout is named beside that rule.

// Names and finding
export const LONGEST_NAME = 2000;
export const MOST_SIGHTS = 3000;
export const MOST_SEARCHED_FOR_SIGHTS = 20000;
/** With more candidates than this, their labels are not worked out. */
export const MOST_LABELLED = 50;
/** With more candidates than this, none is inspected ahead of being chosen. */
export const MOST_INSPECTED = 3;

// Fingerprints and surveys
export const LONGEST_MARK = 200;
export const MOST_BESIDE = 8;
/** Elements on each side of a control. */
export const MOST_SEARCHED_FOR_NEIGHBOURS = 300;
export const MOST_TWINS = 3;
export const MOST_LEADS = 12;
/** Controls that have nothing of a missing target's own, and that may be left over in its place. */
export const MOST_NEWCOMERS = 4;
export const MOST_COMPARED_NEWCOMERS = 100;

// What one action collects
export const MOST_ERRORS = 5;
export const MOST_NOTED = 100;
export const MOST_REQUESTS = 200;
export const MOST_TOUCHED = 200;
export const MOST_FILLED = 100;
export const MOST_NOTICES = 20;
/** Changed elements that wait to be examined for a notice. */
export const MOST_SUSPECTS = 30;
export const LONGEST_NOTICE = 400;
export const LONGEST_CHANGED_LINE = 5000;
/** The characters on each side of a changed line that are searched for the rest of a credential. */
export const CHANGED_LINE_REACH = 400;

// Reports
export const MOST_EXCERPTS = 40;
export const MOST_SCENE_FIELDS = 500;
export const LONGEST_SAMPLED_LINE = 100;
export const MOST_SAMPLED_LINES = 200;
export const MOST_PUSHED_TEXTS = 200;
export const MOST_PUSHED_WORDS = 20_000;
/** Of each message. */
export const MOST_PUSHED_CHARACTERS = 50_000;
export const MOST_SNAPSHOT_LINES = 5000;
export const MOST_SNAPSHOT_ITEMS = 10000;
export const MOST_SNAPSHOT_OPTIONS = 30;
/** Headings, forms and errors, of each. */
export const MOST_SUMMARISED = 5;
export const MOST_SUMMARISED_CONTROLS = 20;

// Times
export const FRAME_MS = 17;
/** A hidden tab draws no frames, so the wait for one ends anyway. */
export const LONGEST_FRAME_MS = 50;
/** How long a service worker may take to wake, and to answer a request or pass it on. */
export const WORKER_MS = 2000;
/** A timer up to this long only yields to the browser. */
export const YIELD_MS = 20;
/** An action is not over while a timer up to this long is pending. */
export const SHORT_TIMER_MS = 1000;
export const SLOWEST_TOOLTIP_MS = 1500;
export const SOCKET_QUIET_MS = 600;
export const WORKER_QUIET_MS = 300;
/** An element whose style has not changed for this long is at rest. */
export const STILL_MS = 100;
export const BRIEF_ANIMATION_MS = 1000;
export const REPAINT_MS = 500;

// How far a cause is followed: see observe/causes.js
export const DEEPEST_TIMER = 3.5;
export const DEEPEST_ANSWER = 7;
export const MICROTASK_HOPS = 12;

// The console: see observe/traffic/console.js
export const CONSOLE_LOOK_UPS = 500;
export const CONSOLE_CALLS = 50;
export const CONSOLE_RECOVERY_MS = 10_000;

/** For one tape: the random draws that are kept, and the bytes in each. */
export const MOST_DRAWS = 500;
export const LONGEST_DRAW = 64;
/** For one tape: the answers to WebSocket frames that are kept, and the bytes or characters in each. */
export const MOST_SOCKET_REPLIES = 200;
export const LONGEST_SOCKET_REPLY = 50_000;
