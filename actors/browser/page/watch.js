// Watches what an action sets off, and tells it from what the page does by its own clock.
// Code runs under a cause: the action, with how many timers deep it is, or the background.

const SHORT_TIMER_MS = 1000;
const DEEPEST_TIMER = 3.5;
const SOCKET_QUIET_MS = 600;
const WORKER_QUIET_MS = 300;
const FRAME_MS = 17;
const MICROTASK_HOPS = 12;
const BACKGROUND = { action: null, depth: 0 };
const isPassing = () => /^(mouse|pointer)(over|out|enter|leave|move)$/.test(window.event?.type);
const isLeavingField = () => {
  const { type, target } = window.event ?? {};
  return (
    type === "blur" ||
    type === "focusout" ||
    (type === "change" && target === action.typedIn && target !== focusedElement())
  );
};

const native = {};
for (const name of [
  "setTimeout",
  "setInterval",
  "clearTimeout",
  "clearInterval",
  "requestAnimationFrame",
  "cancelAnimationFrame",
  "queueMicrotask",
]) {
  native[name] = window[name].bind(window);
}

const newAction = (loading) => ({
  loading,
  changes: new Set(),
  timers: new Map(),
  frames: [],
  touched: new Set(),
  left: new Set(),
  errors: [],
  activity: 0,
  reading: 0,
  awaitsFrame: false,
  busyAt: 0,
  leaving: false,
});
let action = newAction(true);
let running = null;
let lastPoster = null;
const causes = new WeakMap();
const backgroundRequests = [];
const timedRequests = [];
// When each timer is due that any action has set, and that has not fired.
const lingering = new Map();

function cause() {
  if (running) return running;
  const source = window.event?.target;
  if (source instanceof MessagePort && lastPoster) return lastPoster;
  if (source instanceof EventSource && causes.has(source)) return causes.get(source);
  if (source instanceof WebSocket || source instanceof EventSource)
    return action.frames.length || action.loading ? { action, depth: 1 } : BACKGROUND;
  return (source && causes.get(source)) || { action, depth: 0 };
}
const isCaused = (by = cause()) => by.action === action;

// The cause also covers the promise callbacks that follow, which run before any other task can.
function enter(by) {
  noteMutations(observer.takeRecords());
  const entry = (running = { ...by });
  let hops = MICROTASK_HOPS;
  const leave = () => {
    if (running !== entry) return;
    if (hops--) return native.queueMicrotask(leave);
    noteMutations(observer.takeRecords());
    running = null;
  };
  native.queueMicrotask(leave);
}

function changed(kind) {
  if (!isCaused()) return;
  action.changes.add(kind);
  action.activity++;
  action.busyAt = performance.now();
}

function noteMutations(records) {
  const real = records.filter((record) => {
    if (record.type === "attributes") return record.oldValue !== record.target.getAttribute(record.attributeName);
    return record.type === "childList" || record.oldValue !== record.target.data;
  });
  if (!real.length) return;
  for (const record of real) if (record.attributeName === "style") restyledAt.set(record.target, performance.now());
  watchForNotices(real);
  noteRaised(real);
  // What the pointer's passing or a field's losing the focus changes is no answer to a click.
  if (!(isPassing() || isLeavingField()) || real.some((record) => record.attributeName === "aria-expanded"))
    changed("dom");
}

const observer = new MutationObserver(noteMutations);
const WATCHED = {
  subtree: true,
  childList: true,
  attributes: true,
  characterData: true,
  attributeOldValue: true,
  characterDataOldValue: true,
};
observer.observe(document, WATCHED);
const shadowRoots = [];

function wrap(owner, name, around) {
  if (typeof owner?.[name] === "function")
    owner[name] = new Proxy(owner[name], {
      apply: (original, self, args) => around(() => Reflect.apply(original, self, args), args, self),
    });
}
const counting = (kind) => (call) => (changed(kind), call());

wrap(Element.prototype, "attachShadow", (call) => {
  const root = call();
  if (root.mode === "closed") closedHosts.add(root.host);
  observer.observe(root, WATCHED);
  shadowRoots.push(new WeakRef(root));
  return root;
});

wrap(window, "setTimeout", (call, args) => {
  const [callback, delay] = [args[0], Number(args[1]) || 0];
  if (typeof callback !== "function") return call();
  const from = cause();
  const depth = from.depth + (delay > 20 ? 1 : 0.125);
  const isClock = delay > 20 && from.callback === callback && from.delay === delay;
  const by =
    isCaused(from) && depth <= DEEPEST_TIMER && !isClock && !isPassing()
      ? { action, depth, callback, delay, timed: from.timed || delay > 20 }
      : BACKGROUND;
  args[0] = function (...passed) {
    if (by.action?.timers.delete(id)) by.action.activity++;
    lingering.delete(id);
    enter(by);
    return callback.apply(this, passed);
  };
  const id = call();
  if (by.action) lingering.set(id, performance.now() + delay);
  // A page that has just loaded often starts a clock that ticks each second.
  by.action?.timers.set(id, delay < SHORT_TIMER_MS || (delay === SHORT_TIMER_MS && !action.loading));
  return id;
});

wrap(window, "setInterval", (call, args) => {
  const callback = args[0];
  if (typeof callback !== "function") return call();
  let by = isCaused() && !action.loading ? { action, depth: 1, timed: true } : BACKGROUND;
  args[0] = function (...passed) {
    by.action?.timers.delete(id);
    enter(by);
    by = BACKGROUND;
    return callback.apply(this, passed);
  };
  const id = call();
  by.action?.timers.set(id, false);
  return id;
});

for (const name of ["clearTimeout", "clearInterval"])
  wrap(window, name, (call, [id]) => (action.timers.delete(id), lingering.delete(id), call()));

wrap(window, "requestAnimationFrame", (call, args) => {
  const callback = args[0];
  if (typeof callback !== "function") return call();
  const from = cause();
  const by =
    isCaused(from) && from.depth <= DEEPEST_TIMER ? { action, depth: from.depth + 0.5, timed: from.timed } : BACKGROUND;
  if (by.action) by.action.awaitsFrame = true;
  args[0] = (time) => (by.action && (by.action.awaitsFrame = false), enter(by), callback(time));
  return call();
});

function noteRequest(method, url, by) {
  const list = !by.action ? backgroundRequests : by.timed ? timedRequests : null;
  if (list && list.length < 200 && URL.canParse(url, document.baseURI))
    list.push([String(method).toUpperCase(), new URL(url, document.baseURI).href.split("#")[0]]);
}

// What follows an answer has the cause of the question, one step deeper, so that a polling loop fades into the background.
function carrying(promise, from) {
  const by =
    from.action && from.depth < 2 * DEEPEST_TIMER
      ? { action: from.action, depth: from.depth + 0.25, timed: from.timed }
      : BACKGROUND;
  return promise.then(
    (value) => (value instanceof Response && causes.set(value, by), enter(by), value),
    (error) => (enter(by), Promise.reject(error)),
  );
}

const { arrayBuffer, clone } = Response.prototype;

/** The browser shows a write's answer only once it has been read, and a page that ignores a refusal never reads it. */
function drained(response) {
  const isFinite = response.headers.has("content-length") || /json|html/.test(response.headers.get("content-type"));
  if (isFinite) arrayBuffer.call(clone.call(response)).catch(() => {});
  return response;
}

wrap(window, "fetch", (call, [resource, options]) => {
  const by = cause();
  const method = options?.method ?? resource?.method ?? "GET";
  noteRequest(method, resource?.url ?? String(resource), by);
  return carrying(/^(get|head)$/i.test(method) ? call() : call().then(drained), by);
});
for (const name of ["json", "text", "blob", "arrayBuffer"]) {
  wrap(Response.prototype, name, (call, args, response) => {
    const by = causes.get(response) ?? cause();
    if (by.action) by.action.reading++;
    return carrying(
      call().finally(() => by.action && (by.action.reading--, by.action.activity++)),
      by,
    );
  });
}
wrap(
  XMLHttpRequest.prototype,
  "open",
  (call, [method, url], request) => (causes.set(request, cause()), noteRequest(method, String(url), cause()), call()),
);
// A framework may draw over several such messages, and change nothing until the last.
wrap(MessagePort.prototype, "postMessage", (call) => {
  lastPoster = cause();
  if (lastPoster.action) lastPoster.action.postedAt = performance.now();
  return call();
});

for (const name of ["setItem", "removeItem", "clear"]) wrap(Storage.prototype, name, counting("storage"));
for (const name of ["put", "add", "delete", "clear"]) wrap(window.IDBObjectStore?.prototype, name, counting("storage"));
for (const name of ["pushState", "replaceState", "back", "forward", "go"])
  wrap(History.prototype, name, counting("navigation"));
for (const name of ["writeText", "write"]) wrap(window.Clipboard?.prototype, name, counting("view"));
for (const name of ["clearRect", "fillRect", "drawImage", "stroke", "fill"])
  wrap(CanvasRenderingContext2D.prototype, name, counting("view"));
wrap(window, "print", counting("view"));
wrap(window, "open", counting("tab"));

function watchSetter(owner, name, kind) {
  const property = Object.getOwnPropertyDescriptor(owner, name);
  const set = function (value) {
    if (property.get.call(this) !== value) changed(kind);
    property.set.call(this, value);
  };
  if (property?.configurable) Object.defineProperty(owner, name, { ...property, set });
}
for (const kind of [HTMLInputElement, HTMLTextAreaElement, HTMLSelectElement])
  watchSetter(kind.prototype, "value", "field");
watchSetter(HTMLInputElement.prototype, "checked", "field");
watchSetter(Document.prototype, "cookie", "storage");

const listen = (types, listener) => types.split(" ").forEach((type) => addEventListener(type, listener, true));
listen("input reset invalid", () => changed("field"));
listen("toggle play pause copy cut fullscreenchange", () => changed("view"));
// A link to "#" that nothing handles leads nowhere.
listen(
  "hashchange popstate",
  () => (location.hash || action.hash || !location.href.endsWith("#")) && changed("navigation"),
);
// Until then, no dialog in this document was raised by the scenario.
let hasBeenActedOn = false;
listen("pointerdown keydown", (event) => (hasBeenActedOn ||= event.isTrusted));
listen("beforeunload", () => (action.leaving = true));
listen("click", (event) => {
  const target = event.composedPath()[0];
  if (target.matches?.("select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']"))
    changed("view");
  // The view is noted here, after any scrolling that only brought the target into reach.
  if (!target.closest?.("a[href='#']")) action.view = viewNow();
});
listen("keydown", () => (action.view ??= viewNow(true)));
listen("focusin", (event) => {
  const target = event.composedPath()[0];
  if (
    target.isContentEditable ||
    target.matches?.("textarea, select, input:not([type=submit], [type=button], [type=image], [type=reset])")
  )
    changed("focus");
});

function viewNow(byKey = false) {
  const focused = focusedElement();
  return {
    byKey,
    focused,
    place: [
      windowed.scrollX(),
      windowed.scrollY(),
      ...(byKey
        ? [focused?.selectionStart, focused?.selectionEnd, String(getSelection()).length, getSelection()?.focusOffset]
        : []),
    ].join(),
  };
}

function noteError(message, rejection) {
  // These are the browser's own remarks, and what it hides of another origin's script.
  const noise = /^(Script error\.?$|ResizeObserver loop|AbortError)/.test(message);
  if (!noise && isCaused() && !action.loading && action.errors.length < 5) action.errors.push({ message, rejection });
}
addEventListener("error", (event) => event instanceof ErrorEvent && noteError(event.message, false));
addEventListener("unhandledrejection", (event) => {
  // By now the promise's cause is lost, so one that the page also makes by itself is left out.
  const message = event.reason instanceof Error ? String(event.reason) : "A promise was rejected.";
  if (action.loading || action.settled) idleRejections.add(message);
  else if (!idleRejections.has(message)) noteError(message, true);
});
const idleRejections = new Set();

const visibleLines = () => {
  const roots = shadowRoots
    .flatMap((root) => [...(root.deref()?.children ?? [])])
    .filter((each) => each.checkVisibility());
  return new Set(
    [document.body, ...roots]
      .flatMap((root) => (root?.innerText ?? "").split(/[\n\t]/))
      .map((line) => line.trim())
      .filter(Boolean),
  );
};

function begin() {
  noteMutations(observer.takeRecords());
  const last = pulse(action, action.activity);
  forgetSubmitted();
  action = newAction(false);
  action.before = visibleLines();
  action.invalid = new Set(fresh(invalidFields));
  action.hash = location.hash;
  action.typedIn = focusedElement()?.matches("input, textarea") ? focusedElement() : null;
  notices.length = 0;
  return last;
}

const nextFrame = () =>
  new Promise((done) => (native.requestAnimationFrame(() => native.setTimeout(done, 0)), native.setTimeout(done, 50)));
const nextTask = () => new Promise((done) => native.setTimeout(done, 0));

// Lets the page run for a frame or a task, and reports whether it is still reacting.
async function poll({ whole_frame, afterwards }) {
  // Timers never fire in a frame that may not run scripts, so an inner frame reports on the time since it last did.
  if (window !== top) return { ...pulse(action, action.activityTold ?? 0), unpressed: owesPress };
  const missed = letGo();
  const [watched, activity] = [action, action.activity];
  if (afterwards) watched.settled = false;
  await (whole_frame ? nextFrame() : nextTask());
  if (!whole_frame && (watched.awaitsFrame || performance.now() - watched.postedAt < FRAME_MS)) await nextFrame();
  const told = { ...pulse(watched, activity), missed, unpressed: owesPress };
  const atRest = afterwards && !(told.reacting || told.leaving || told.reading || missed);
  return atRest ? { ...told, aftermath: fresh(() => aftermath(afterwards)) } : told;
}

// All that is asked once an action has settled, in case it now has.
function aftermath({ most, filled, scene_taken }) {
  const control = filled && inspect(filled[0]);
  if (control) rememberFilled(filled);
  return { control, ending: ending(most), scene: scene(scene_taken) };
}

function pulse(watched, activity) {
  const view = watched.view;
  if (view) {
    const now = viewNow(view.byKey);
    if (now.place !== view.place || (view.byKey && now.focused !== view.focused)) watched.changes.add("view");
  }
  const timers = [...watched.timers.values()];
  const echoing =
    (watched.frames.length > 0 && performance.now() - watched.busyAt < SOCKET_QUIET_MS) ||
    performance.now() - watched.handedOverAt < WORKER_QUIET_MS;
  const left = [...watched.left];
  watched.left.clear();
  const leaving = watched.leaving;
  watched.activityTold = watched.activity;
  watched.leaving = false;
  return {
    document: DOCUMENT_ID,
    reacting: watched.activity !== activity || timers.includes(true) || echoing || document.readyState !== "complete",
    busy: !!document.querySelector("[aria-busy=true]")?.checkVisibility(),
    timer_pending: timers.length > 0 && !watched.loading,
    timer_due: lingering.size
      ? ([...lingering.values()].reduce((a, b) => Math.min(a, b)) - performance.now()) / 1000
      : null,
    lost: watched.lost ?? [],
    leaving,
    reading: watched.reading > 0,
    changes: watched.loading ? [] : [...watched.changes],
    frames: watched.frames.slice(watched.framesTold ?? 0, (watched.framesTold = watched.frames.length)),
    sockets: socketsOpened.splice(0),
    left,
    reception: watched.press && !watched.changes.size ? receptionOf(watched.press) : null,
    errors: watched.errors.splice(0),
    background: backgroundRequests.splice(0),
    timed: timedRequests.splice(0),
    notices: notices.filter((notice) => !notice.replaced).map(({ text, role }) => ({ text, role })),
  };
}

// The title, and the lines that came and went since the action began.
function ending(most) {
  action.settled = true;
  if (!action.before || !action.changes.has("dom")) return [document.title, [], []];
  const after = visibleLines();
  const only = (these, those) => [...these].filter((line) => !those.has(line) && line.length < 5000).slice(0, most);
  return [document.title, only(after, action.before), only(action.before, after)];
}
