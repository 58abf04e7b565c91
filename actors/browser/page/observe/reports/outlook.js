// Whether the page is in a state to show that something is absent.

import { boxOf } from "../../dom/boxes.js";
import { roleOf } from "../../dom/roles.js";
import { everything, isTag } from "../../dom/tree.js";
import { isShown } from "../../dom/visibility.js";
import { offers } from "../../find/purposes.js";

/** In pixels. A smaller frame shows nothing to a person. */
const SMALLEST_FRAME = 20;

/** @param {PageElement} element A lazy frame holds a blank page until it is scrolled to. */
const isUnloadedFrame = (element) =>
  isTag(element, "iframe") &&
  /^https?:/.test(element.src) &&
  element.contentDocument?.URL === "about:blank" &&
  !element.contentDocument.body?.firstChild &&
  isShown(element) &&
  Math.min(boxOf(element).width, boxOf(element).height) >= SMALLEST_FRAME;

const hasContent = () =>
  document.readyState !== "loading" &&
  !!document.body &&
  (!!document.body.innerText.trim() || everything().some((each) => roleOf(each) && isShown(each)));

/** @returns {Outlook} */
export function outlook() {
  if (!hasContent()) return { has_content: false };
  const offered = offers(["password field", "log-in button"]);
  return {
    has_content: true,
    unloaded_frame: /** @type {HTMLIFrameElement | undefined} */ (everything().find(isUnloadedFrame))?.src ?? null,
    is_log_in: offered.includes("password field"),
    offers_log_in: offered.length > 0,
  };
}
