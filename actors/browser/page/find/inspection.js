// All that Python needs to know of one control, to operate it or to read it back.

import { boxOf } from "../dom/boxes.js";
import { segmentsOf } from "../dom/composites.js";
import { hasCoveredValue } from "../dom/paint/covers.js";
import { isCamouflaged, isCramped, isDotted } from "../dom/paint/ink.js";
import { CUT, paintedOf } from "../dom/paint/painted.js";
import { isOutOfReach } from "../dom/paint/scroll-lock.js";
import { refer, rootsAt } from "../dom/references.js";
import { isNative, isTypable } from "../dom/roles.js";
import { firstLine, textOf } from "../dom/text.js";
import { attribute } from "../dom/tree.js";
import { asSeen, standIn } from "../dom/visibility.js";
import { datePartsOf, patternBy } from "../widgets/date-parts.js";
import { doubleOf, optionsOf } from "../widgets/native-list.js";
import { widgetOf } from "../widgets/registry.js";
import { unitsOf } from "../widgets/segments.js";
import { boundsOf } from "../widgets/slider.js";
import { contentOf, stateOf } from "../widgets/state.js";
import { gapBefore } from "./gaps.js";
import { holderOf } from "./layout/rows.js";

/** @param {PageElement} list Unlike a `<select>` that a widget stands in for. */
const isOwnPaint = (list) => list.localName === "select" && asSeen(list) === list && !doubleOf(list);

/** @type {(reference: string) => Inspection | null} */
export function inspect(reference) {
  const roots = rootsAt(reference);
  if (!roots) return null;
  const [element] = roots;
  const state = stateOf(element);
  if (roots.length > 1) state.text = roots.map(contentOf).join("\n");
  const holder = holderOf(element, "item");
  const box = boxOf(asSeen(element));
  const isUnseen = () =>
    ((isTypable(element) || isOwnPaint(element)) && isCamouflaged(box, element)) ||
    isCramped(element) ||
    hasCoveredValue(element);
  const isIllegible = !!state.value && (isDotted(element) || isUnseen());
  const painted = isIllegible ? CUT : null;
  return {
    element: state,
    painted: state.value === null ? paintedOf(roots) : painted,
    widget: widgetOf(element),
    password: element.type === "password",
    native: isNative(element) || element.localName === "option" ? (element.type ?? "option") : null,
    hidden: standIn(element) !== element,
    has_double: !!doubleOf(element),
    placeholder: attribute(element, "placeholder") || patternBy(element),
    bounds: boundsOf(element),
    readonly: !!element.readOnly,
    segments: segmentsOf(element).map((each, at) => [refer(each), unitsOf(element)[at]]),
    date_parts: datePartsOf(element)?.parts.map(([part, unit]) => [refer(part), unit]) ?? [],
    options: optionsOf(element).map((option) => [option.label, !option.matches(":disabled")]),
    values: optionsOf(element).map((option) => option.value),
    out_of_reach: box.height > 0 && isOutOfReach(box, asSeen(element)),
    gap: gapBefore(element),
    context: holder ? firstLine(textOf(holder)) : "",
  };
}
