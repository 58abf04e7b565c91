// Messages that show after an action, kept because they may be gone before a check looks.

const LONGEST_NOTICE = 400;
const notices = [];
const suspects = new Set();

function watchForNotices(records) {
  if (document.readyState === "loading") return;
  const idle = !suspects.size;
  for (const record of records) {
    for (const node of record.type === "childList" ? record.addedNodes : [record.target]) {
      if (suspects.size < 30) suspects.add(isElement(node) ? node : node.parentElement);
    }
  }
  // Only what lasts until a frame is drawn was ever seen.
  if (idle && suspects.size) native.requestAnimationFrame(examineSuspects);
}

function examineSuspects() {
  const elements = [...suspects].filter(
    (element) => element?.isConnected && element.textContent.length <= LONGEST_NOTICE,
  );
  suspects.clear();
  memo = new Map();
  elements.forEach(examine);
  memo = new Map();
}

function examine(element) {
  const text = textOf(element);
  if (!text) {
    // It may be fading in.
    if (element.getAnimations().some((animation) => animation.playState === "running") && element.textContent.trim()) {
      if (!suspects.size) native.requestAnimationFrame(examineSuspects);
      suspects.add(element);
    }
    return;
  }
  const wasThere = (element.innerText ?? text)
    .split(/[\n\t]/)
    .every((line) => !line.trim() || action.before?.has(line.trim()));
  if (wasThere || notices.some((notice) => notice.text === text && !notice.replaced)) return;
  const message = closest(element, messageRole) ?? subtree(element).find(messageRole);
  // A row that is added and taken back, or a page that flashes by, is no message.
  const isPlainLine =
    !text.includes("\n") &&
    !headingLevel(element) &&
    !closest(element, "tr, li, a, button") &&
    lookAlikes(element).length === 1;
  if (subtree(element).some(holdsValue) || closest(element, "tr") || !(message || floats(element) || isPlainLine))
    return;
  // "Saved" does not count once the same place says something else. "Saving…" does.
  for (const notice of notices)
    notice.replaced ||= notice.element === element && !/…|\.\.\.|^\w+ing\b/.test(notice.text);
  notices.push({ element, text: lineOf(element), role: message ? messageRole(message) : "text" });
  if (notices.length > 20)
    notices.splice(
      Math.max(
        0,
        notices.findIndex((notice) => notice.replaced),
      ),
      1,
    );
}

addEventListener("DOMContentLoaded", () => {
  const messages = document.querySelectorAll("[role=alert], [role=status], [aria-live], .toast, .flash, .alert");
  watchForNotices([{ type: "childList", addedNodes: messages }]);
});
