// The plan and the memory at one event.

import { badge, empty, fill, h } from "./dom.js";

const STATUSES = { " ": "pending", ">": "active", x: "done", "-": "skipped", "!": "failed" };

const pairs = (list) =>
  h(
    "dl.facts.mono",
    {},
    list.map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]),
  );

export class PlanPane {
  known = null;
  #rows = [];
  #marks = [];
  #list = h("div.scroll.steps");
  #memory = h("div.scroll");
  element = h(
    "div.column",
    {},
    h("section.card.grows", { "aria-label": "Plan" }, h("h2", {}, "Plan"), this.#list),
    h("section.card.memory", { "aria-label": "Memory" }, h("h2", {}, "Memory"), this.#memory),
  );

  constructor(run, select) {
    this.#list.addEventListener("click", ({ target }) => {
      const step = this.#rows.indexOf(target.closest("button")) + 1;
      const verdict = run.ticks.findLastIndex((tick) => tick.step === step && tick.type === "StepVerified");
      const found = verdict < 0 ? run.ticks.findIndex((tick) => tick.step === step) : verdict;
      if (step && found >= 0) select(found);
    });
  }

  #drawSteps(steps) {
    this.#marks = [];
    this.#rows = steps.map(({ text, line, group }, at) =>
      h(
        "button.step",
        { type: "button", tabindex: -1, title: `Line ${line}`, "data-grouped": !!group },
        h("span.sign", { role: "img" }),
        h("span.ordinal", {}, at + 1),
        h("span.text", {}, text),
      ),
    );
    const opensGroup = (at) => steps[at].group && steps[at].group !== steps[at - 1]?.group;
    const rows = this.#rows.map((row, at) => [opensGroup(at) && h("h3", {}, steps[at].group), row]);
    fill(this.#list, steps.length ? rows : empty("There is no plan yet."));
  }

  draw(moment) {
    if (moment.steps) this.#drawSteps(moment.steps);
    this.known = moment.plan;
    const healed = new Set(moment.healed);
    this.#rows.forEach((row, at) => {
      const [status, isCurrent, isHealed] = [STATUSES[moment.signs[at]], at + 1 === moment.step, healed.has(at + 1)];
      const mark = `${status} ${isCurrent} ${isHealed}`;
      if (this.#marks[at] === mark) return;
      this.#marks[at] = mark;
      row.dataset.status = row.firstChild.ariaLabel = status;
      row.ariaCurrent = isCurrent ? "step" : null;
      row.querySelector(".badge")?.remove();
      if (isHealed) row.append(badge("heal", "cancelled"));
    });
    const row = this.#rows[Math.max(moment.step - 1, 0)];
    const top = row ? row.offsetTop - this.#list.offsetTop - this.#list.scrollTop : 0;
    if (top < 0 || top > this.#list.clientHeight - 40) this.#list.scrollTop += top - this.#list.clientHeight / 2;
    fill(
      this.#memory,
      moment.memory.length ? pairs(moment.memory) : h("p.dim", {}, "Nothing has been captured."),
      moment.values.length > 0 && [h("h3", {}, "Variables"), pairs(moment.values)],
    );
  }
}
