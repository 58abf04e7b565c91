// The `<label>` elements that belong to a control, also where a browser would not attach them.

import { isLaterCodeBox } from "../composites.js";
import { rememberedForPage } from "../memo.js";
import { isBadge, isIcon } from "../paint/icons.js";
import { hasToggleRole, holdsValue, roleOf } from "../roles.js";
import { firstLine, hasLetterOrDigit, textWithout, tidyLines } from "../text.js";
import { attribute, byIdNear, everything, hasOwnText, subtree } from "../tree.js";
import { isShown, isVisible, labelsOf } from "../visibility.js";

/** @type {(label: PageElement, shown: string) => string[]} One that shows only a sign may have words for screen readers. */
const unseenWordsOf = (label, shown) =>
  hasLetterOrDigit(shown) || label.querySelector("select, textarea, button, style")
    ? []
    : [tidyLines(label.textContent.replace(shown, ""))];

/** @param {PageElement} label */
export function textsOfLabel(label) {
  const whole =
    textWithout(label, (child) => holdsValue(child) || child.matches("button")) ||
    (isShown(label) ? "" : tidyLines(label.textContent));
  const isAside = label.control && hasToggleRole(label.control) && hasOwnText(label) ? isBadge : isIcon;
  return [
    whole,
    textWithout(label, (child) => holdsValue(child) || isAside(child)),
    firstLine(whole),
    ...unseenWordsOf(label, whole),
  ];
}

/** @param {PageElement} label The dropdown that stands with the hidden input which keeps its value. */
function dropdownBesideInputOf(label) {
  const input = byIdNear(label, attribute(label, "for"));
  if (!input?.parentElement || !input.matches("input") || input.checkVisibility() || hasToggleRole(input)) return null;
  const [control, other] = subtree(input.parentElement).filter((each) => holdsValue(each) && isVisible(each));
  return control && !other && roleOf(control) === "dropdown" && !labelsOf(control).length ? control : null;
}

/** @param {PageElement} label The one control in what it is `for`, where a browser cannot label that thing itself. */
export function paintedControlOf(label) {
  const dropdown = label.hasAttribute("for") && dropdownBesideInputOf(label);
  if (dropdown) return dropdown;
  const box = label.control === null ? byIdNear(label, attribute(label, "for")) : null;
  if (!box || holdsValue(box)) return box;
  const [control, other] = subtree(box).filter((each) => holdsValue(each) && isVisible(each) && !isLaterCodeBox(each));
  return other ? null : (control ?? null);
}

const labelsByPaintedControl = rememberedForPage(() =>
  Map.groupBy(
    everything().filter((each) => each.localName === "label"),
    paintedControlOf,
  ),
);

/** @param {PageElement} control */
export const allLabelsOf = (control) =>
  holdsValue(control) ? [...labelsOf(control), ...(labelsByPaintedControl().get(control) ?? [])] : labelsOf(control);
