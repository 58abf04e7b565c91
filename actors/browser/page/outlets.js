// The ways out of a page that the browser's routing does not cover: beacons, sockets, streams and messages.
// Each is noted, since it bars a repeat. While the page is muted, each that would reach the application is held back.

const MOST_NOTED = 100;
/** Null, or the addresses of the sockets that only read, to which the page may still speak by itself. */
let muted = null;
let socketsCut = false;
const socketsOpened = [];

/** @param {string} what */
function noteLeft(what) {
  if (action.left.size < MOST_NOTED) action.left.add(what);
}

/** As `wrap`, for a constructor. */
function wrapClass(name, around) {
  if (typeof window[name] !== "function") return;
  window[name] = window[name].prototype.constructor = new Proxy(window[name], {
    construct: (original, args, target) => around(() => Reflect.construct(original, args, target), args),
  });
}

wrap(Navigator.prototype, "sendBeacon", (call, [url]) => {
  noteLeft(`a beacon to ${url}`);
  return !!muted || call();
});

// A request that is made as the page goes may outlive its route.
const isLeaving = () => /^(pagehide|unload|beforeunload|visibilitychange)$/.test(window.event?.type);
wrap(window, "fetch", (call) => (muted && isLeaving() ? new Promise(() => {}) : call()));

wrapClass("WebSocket", (construct) => {
  const socket = construct();
  if (socketsOpened.length < MOST_NOTED) socketsOpened.push(socket.url);
  return socket;
});

wrap(WebSocket.prototype, "send", (call, args, socket) => {
  if (!isCaused()) noteLeft(`a WebSocket frame to ${socket.url}`);
  else if (action.frames.length < MOST_NOTED) {
    action.frames.push(socket.url);
    action.busyAt = performance.now();
  }
  const isOwn = action.loading || !isCaused();
  if (!muted || (isOwn && muted.some((each) => each === "*" || each === socket.url.split("?")[0]))) return call();
  socketsCut ||= action.loading;
});

// A stream that a page opens as it loads only listens. One that an action opens may set work going.
wrapClass("EventSource", (construct, args) => {
  const by = cause();
  if (action.loading) return construct();
  noteLeft(`an event stream from ${args[0]}`);
  if (muted) args[0] = "data:,";
  const source = construct();
  causes.set(source, by);
  return source;
});

function noteMessage(to) {
  if (action.loading) return;
  if (isCaused() && action.press) action.handedOverAt = performance.now();
  noteLeft(`a message to ${to}`);
}

for (const [kind, to] of [
  [window.Worker, "a worker"],
  [window.ServiceWorker, "a service worker"],
  [window.BroadcastChannel, "other tabs and workers"],
])
  wrap(kind?.prototype, "postMessage", (call) => (noteMessage(to), call()));
wrap(window.RTCDataChannel?.prototype, "send", (call) => (noteMessage("a peer"), call()));

// Frameworks schedule their own work through a channel. A port leads elsewhere unless its twin listens here.
const twins = new WeakMap();
const listeningPorts = new WeakSet();
wrapClass("MessageChannel", (construct) => {
  const channel = construct();
  twins.set(channel.port1, channel.port2).set(channel.port2, channel.port1);
  return channel;
});
wrap(MessagePort.prototype, "start", (call, args, port) => (listeningPorts.add(port), call()));
const portHandler = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
Object.defineProperty(MessagePort.prototype, "onmessage", {
  ...portHandler,
  set(listener) {
    listeningPorts.add(this);
    portHandler.set.call(this, listener);
  },
});
wrap(MessagePort.prototype, "postMessage", (call, args, port) => {
  if (!listeningPorts.has(twins.get(port))) noteMessage("a worker or a frame");
  return call();
});

// Sending to a frame of another origin cannot be watched, so the frame that gets the message tells of it.
addEventListener("message", (event) => event.source !== window && noteLeft("a message to a frame"), true);
