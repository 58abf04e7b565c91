// The page at one event: its picture if one was taken, and what the record says of it.

import { badge, facts, fill, h, picture } from "./dom.js";

const KINDS = { succeeded: "passed", diverged: "failed", stalled: "cancelled", skipped: "cancelled" };
const HOW = "For one at every event, run with `--screenshots all`.";

const lines = (texts, sign) => texts?.map((text) => h("div.change", { "data-sign": sign }, text));

export class PagePane {
  #address = h("div.address");
  #window = h("div.window");
  #facts = h("div.told");
  #drawn = null;
  element = h(
    "section.card.page",
    { "aria-label": "Page" },
    this.#address,
    h("div.scroll", {}, this.#window, this.#facts),
  );

  constructor(run) {
    this.run = run;
  }

  draw({ page, picture: shot }) {
    fill(
      this.#address,
      h("b.clipped", {}, page.title),
      h("span.clipped.mono", { title: page.url }, page.url ?? "No page is open yet"),
    );
    if (this.#drawn !== JSON.stringify(shot)) {
      this.#drawn = JSON.stringify(shot);
      const older = shot?.stale && h("a", { href: this.run.linkTo(shot.index) }, "an earlier event");
      fill(
        this.#window,
        older && h("p.notice", {}, "This picture is from ", older, ". ", HOW),
        shot ? picture(shot, "The page") : h("p.notice", {}, "No picture was taken here. ", HOW),
      );
    }
    fill(
      this.#facts,
      facts([
        ["Command", page.command && [page.command, " ", h("span.dim", {}, `(${page.source})`)]],
        ["Target", page.target],
        ["Read", page.read?.map((text) => h("div", {}, text || "(nothing)"))],
        ["Changed", [...(lines(page.appeared, "+") ?? []), ...(lines(page.vanished, "−") ?? [])]],
        ["Dialogs", page.dialogs?.map((dialog) => h("div", {}, `${dialog.kind}: ${dialog.message}`))],
        ["Downloads", page.downloads?.join(", ")],
        ["Verdict", page.outcome && [badge(page.outcome, KINDS[page.outcome]), " ", page.reason]],
      ]),
    );
  }
}
