// What filling a field at once would hide: a page that keeps a person from typing the same text key by key.

import { elementAt } from "../dom/references.js";
import { contains, focusedElement, isElement, isPageRoot, upFrom } from "../dom/tree.js";
import { listen, native } from "../natives.js";
import { hasShortcuts } from "../observe/listeners.js";

/** @type {(field: PageElement, key: string) => boolean} The trial types nothing. */
function isTakenFrom(field, key) {
  const traits = { key, code: key === " " ? "Space" : "Slash", bubbles: true, composed: true, cancelable: true };
  const press = new KeyboardEvent("keydown", traits);
  // What the field's own widget makes of a key is its business.
  /** @type {EventTarget | null} */
  let taker = null;
  press.preventDefault = () => (taker ??= press.currentTarget);
  field.dispatchEvent(press);
  field.dispatchEvent(new KeyboardEvent("keyup", traits));
  return taker ? !upFrom(field).some((each) => each === taker) : !contains(field, focusedElement());
}

/** @param {[reference: string, keys: string]} asked Whether a shortcut of the page takes one of them from the field. */
export function losesKeys([reference, keys]) {
  const field = elementAt(reference);
  if (!field || !hasShortcuts() || !contains(field, focusedElement())) return false;
  return [...keys].some((key) => isTakenFrom(field, key));
}

/** @param {PageElement} editor Whether it has words, and the caret stands before them all. */
function hasCaretAtStart(editor) {
  const { anchorNode, anchorOffset, isCollapsed } = getSelection() ?? {};
  if (!editor.isContentEditable || !anchorNode || !isCollapsed || !editor.contains(anchorNode)) return false;
  const before = document.createRange();
  before.setStart(editor, 0);
  before.setEnd(anchorNode, anchorOffset ?? 0);
  return !`${before}` && !!editor.textContent.trim();
}

/** @type {PageElement | null} */
let lastField = null;
let wasDropped = false;

/** Whether the next key of a person would go astray: the last input has cost its field the focus, or the caret its place. */
export const hasLostCaret = () => wasDropped || (!!lastField && hasCaretAtStart(lastField));

export function watchCaret() {
  listen(["input"], (event) => {
    const [field] = event.composedPath();
    if (!event.isTrusted || !isElement(field)) return;
    lastField = field;
    native.setTimeout(() => {
      wasDropped = !field.isConnected && isPageRoot(focusedElement() ?? document.body);
    }, 0);
  });
}
