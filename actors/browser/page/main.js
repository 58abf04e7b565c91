// The entry of the bundle, which runs in every frame before the page's own scripts.
// No other module changes the page or listens to it merely by being imported: all that starts here.

import { guardClicks } from "./act/hands.js";
import { watchCaret } from "./act/typing.js";
import { CALLS } from "./calls.js";
import { fresh } from "./dom/memo.js";
import { aimedAt } from "./dom/reach.js";
import { elementAt } from "./dom/references.js";
import { watchPresses } from "./find/history.js";
import { keepEval, parse, stringify } from "./natives.js";
import { rationConsole } from "./observe/traffic/console.js";
import { watchEffects } from "./observe/effects.js";
import { watchErrors } from "./observe/errors.js";
import { watchSubmits } from "./observe/filled.js";
import { watchSheets } from "./observe/footage/sheets.js";
import { watchListeners } from "./observe/listeners.js";
import { watchFirstNotices } from "./observe/notices.js";
import { watchClipboard } from "./observe/traffic/clipboard.js";
import { watchDraws } from "./observe/traffic/draws.js";
import { watchOutlets } from "./observe/traffic/outlets.js";
import { noteBeginning } from "./observe/reports/scene.js";
import { watchRequests } from "./observe/traffic/requests.js";
import { watchTimers } from "./observe/timers.js";
import { watchUnseenCalls } from "./observe/unseen.js";
import { watchTyping } from "./widgets/dropdown.js";
import { watchPaintedBoxes } from "./widgets/paint/painted-box.js";
import { watchRadios } from "./widgets/paint/radios.js";
import { watchTabs } from "./widgets/paint/tabs.js";
import { watchReverts } from "./widgets/reverts.js";
import { watchSliders } from "./widgets/slider.js";

/** @param {unknown} answer */
function encode(answer) {
  // Old libraries give arrays a `toJSON` that would turn them into texts.
  const arrayToJson = Object.getOwnPropertyDescriptor(Array.prototype, "toJSON");
  if (arrayToJson) delete (/** @type {{toJSON?: unknown}} */ (Array.prototype).toJSON);
  let json = stringify(answer);
  // Half of a surrogate pair is no text to Python. Looking at each value is slow, and seldom needed.
  if (json.includes("\\ud"))
    json = stringify(answer, (key, value) => (typeof value === "string" ? value.toWellFormed() : value));
  if (arrayToJson) Object.defineProperty(Array.prototype, "toJSON", arrayToJson);
  return json;
}

/**
 * @param {string} asked The call's name and its argument, as JSON.
 * @param {PageElement} [on]
 */
async function call(asked, on) {
  /** @type {[keyof Calls, never]} */
  const [name, argument] = parse(asked);
  if (!Object.hasOwn(CALLS, name)) throw new Error(`cuelog's scripts have no call named ${name}`);
  return encode((await fresh(() => CALLS[name](argument, on))) ?? null);
}

/** @type {(reference: string, seen: boolean) => PageElement | null} With `seen`, what the pointer is aimed at. */
function element(reference, seen) {
  const found = elementAt(reference);
  return found && seen ? fresh(() => aimedAt(found)) : found;
}

// This comes first, so that a click that missed is kept from cuelog's other listeners as well as from the page.
guardClicks();
watchEffects();
watchTimers();
watchRequests();
watchOutlets();
watchDraws();
watchClipboard();
watchErrors();
rationConsole();
watchFirstNotices();
watchPresses();
watchSubmits();
watchTyping();
watchCaret();
watchPaintedBoxes();
watchTabs();
watchRadios();
watchReverts();
watchSliders();
watchSheets();
watchUnseenCalls();
keepEval();
watchListeners();
noteBeginning();

Object.defineProperty(window, "__cuelog", { value: Object.freeze({ call, element }) });
