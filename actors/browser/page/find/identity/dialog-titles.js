// The title by which a dialog is known from run to run, with "*" for what it quotes or repeats of a row.

import { dialogAround } from "../../dom/dialogs.js";
import { remembered } from "../../dom/memo.js";
import { referredText } from "../../dom/names.js";
import { firstLine, textOf } from "../../dom/text.js";
import { attribute } from "../../dom/tree.js";
import { lastRowLines } from "../history.js";
import { firstHeading } from "../sections/titles.js";
import { withoutLines } from "./row-data.js";

export const dialogTitle = remembered((dialog) => {
  const heading = firstHeading(dialog);
  const title = referredText(dialog)[0] || attribute(dialog, "aria-label") || (heading ? textOf(heading) : "");
  const line = firstLine(title).replace(/["“«][^"”»]*["”»]/g, "*");
  return lastRowLines.includes(line) ? "" : withoutLines(line, lastRowLines);
});

/** @param {PageElement} element */
export function dialogTitleAround(element) {
  const dialog = dialogAround(element);
  return dialog && dialogTitle(dialog);
}
