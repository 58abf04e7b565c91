// Finds a control by the words on it, with or without the badges, sums and asides that go with them.

import { boxOf, styleOf } from "../../dom/boxes.js";
import { isBadge } from "../../dom/paint/icons.js";
import { hasToggleRole, holdsValue, isHeading, roleOf, TOGGLE_ROLES } from "../../dom/roles.js";
import { firstLine, lineOf, textOf, textWithout } from "../../dom/text.js";
import { contains, hasOwnText } from "../../dom/tree.js";
import { SUM } from "../../hints.js";
import { isMenuButton } from "../../widgets/dropdown.js";
import { checkedOf } from "../../widgets/registry.js";
import { named } from "./finds.js";

/** @import { Search } from "./finds.js" */

/** In pixels, between two words of one phrase. */
const WIDEST_SPACE = 6;

/** @type {(search: Search, hit: PageElement, control: PageElement) => void} */
export function addTextInControl(search, hit, control) {
  const line = lineOf(hit);
  if (holdsValue(control) && !hasToggleRole(control)) {
    // The text in a field is its value, and does not name it.
    search.add(hit, isHeading(hit) ? "heading" : "text", [["prose", textOf(hit)]], { line });
  } else {
    const name = textOf(control).includes(line) ? line : textOf(control);
    // A second line describes what the first one names.
    const title = name.includes("\n") && textOf(control).startsWith(name) ? [firstLine(name)] : [];
    if (name.includes("\n") && hasOwnText(hit) && roleOf(control) === "option") title.push(firstLine(textOf(hit)));
    if (search.aimsAt("click") && (titlesPanel(hit, control) || isChoiceOn(hit, control))) title.push(textOf(hit));
    const shorter = [
      ...withoutBadges(hit, control),
      ...withoutAside(hit, control),
      ...withoutSum(hit),
      ...beforeFigures(hit, control),
    ];
    const names = [...named("line", [name, ...title]), ...named("nearby", shorter)];
    search.add(control, roleWhenUsed(search, control), names, { line, control: true });
  }
}

/** @type {(search: Search, control: PageElement) => Role} One with no role may be drawn as what the step asks for. */
function roleWhenUsed(search, control) {
  if (search.aimsAt("choose", "set") && isMenuButton(control)) return "dropdown";
  const asked = search.query.role ?? (search.aimsAt("toggle") ? "checkbox" : null);
  return roleOf(control) ?? (asked && TOGGLE_ROLES.has(asked) && checkedOf(control) !== null ? asked : "text");
}

/** @type {(hit: PageElement, control: PageElement) => string[]} Its first line, less a count, a tag or small print. */
function withoutBadges(hit, control) {
  const line = firstLine(
    textWithout(control, (each) => !contains(each, hit) && (isBadge(each) || each.localName === "small")),
  );
  return line === firstLine(textOf(control)) ? [] : [line];
}

/** @type {(hit: PageElement, control: PageElement) => string[]} An entry of a list, less a remark set apart in another colour. */
function withoutAside(hit, control) {
  const aside = /** @type {PageElement | null} */ (hit.nextElementSibling);
  if (!aside || !control.matches("li, [role=option]") || !textOf(control).startsWith(textOf(hit))) return [];
  const isApart = boxOf(aside).left - boxOf(hit).right > WIDEST_SPACE;
  return isApart && styleOf(aside).color !== styleOf(hit).color ? [textOf(hit)] : [];
}

/** @type {(hit: PageElement, control: PageElement) => string[]} Its bold title, where a sign and figures follow on that line. */
function beforeFigures(hit, control) {
  const [title, line] = [textOf(hit), firstLine(textOf(control))];
  const isTitle = hit.matches("b, strong") && line.startsWith(title);
  return isTitle && /^ \p{So}\ufe0f? ?\d+$/u.test(line.slice(title.length)) ? [title] : [];
}

/** @type {(hit: PageElement) => string[]} Its first line, less a sum that is set apart before it. */
function withoutSum(hit) {
  const sum = /** @type {PageElement | null} */ (hit.firstElementChild);
  const isFirst = !!sum && SUM.test(textOf(sum)) && textOf(hit).startsWith(textOf(sum));
  return isFirst ? [firstLine(textWithout(hit, (each) => each === sum))] : [];
}

/** @type {(hit: PageElement, control: PageElement) => boolean} The rest of a section's button sums up what is in it. */
const titlesPanel = (hit, control) =>
  control.matches("summary, [aria-expanded]") && !isMenuButton(control) && textOf(control).startsWith(textOf(hit));

/** @type {(hit: PageElement, control: PageElement) => boolean} A tag that a menu's button begins with. */
const isChoiceOn = (hit, control) => isMenuButton(control) && isBadge(hit) && textOf(control).startsWith(textOf(hit));
