// What is "in a tab" is on the tab or in its panel.

import { attribute, byIdNear, everything, listedBy } from "../../dom/tree.js";
import { isShown } from "../../dom/visibility.js";

/** @import { Search } from "./finds.js" */

/** @param {PageElement} tab */
function panelOf(tab) {
  const ids = ["aria-controls", "href", "data-bs-target"].map((name) => attribute(tab, name).replace(/^#/, ""));
  const labelled = everything().filter(
    (each) => each.matches("[role=tabpanel]") && listedBy(each, "aria-labelledby").includes(tab),
  );
  return [...ids.map((id) => id && byIdNear(tab, id)), ...labelled].find((panel) => panel && isShown(panel));
}

/** @param {Search} search Tabs may share one panel, which then belongs to the one that is selected. */
export function addPanels({ found }) {
  for (const find of found.values()) {
    const panel = find.element.matches("[role=tab][aria-selected=true]") && panelOf(find.element);
    if (panel) find.extent = [find.element, panel];
  }
}
