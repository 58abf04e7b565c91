// What the markup calls the pictures in a control.

import { ICON_AFFIXES, ICON_FILE } from "../../hints.js";
import { attribute, subtree } from "../tree.js";

const MOST_ICON_PARTS = 8;

/** @param {PageElement} control Those of its parts that are searched for an icon. */
export const iconPartsOf = (control) => subtree(control).slice(0, MOST_ICON_PARTS);

/** @param {PageElement} part */
export function iconWords(part) {
  const sprite = attribute(part, "href").replace(/^[^#]*#?/, "");
  const file = ICON_FILE.exec(attribute(part, "src"))?.[1] ?? "";
  const said = [...["class", "data-icon", "data-testid"].map((name) => attribute(part, name)), sprite, file].join(" ");
  return said.split(/\s+/).map((word) => word.replace(ICON_AFFIXES, ""));
}
