// What is a click away: the diagnosis, requests, console, heals, model calls and the event itself.

import { badge, empty, facts, fill, h, picture, plural } from "./dom.js";

const MOST_LISTED = 200;
const list = (texts) =>
  texts?.length > 0 &&
  h(
    "ul",
    {},
    texts.map((text) => h("li", {}, text)),
  );
const folded = (title, text, open) => h("details", { open }, h("summary", {}, title), h("pre", {}, text));

const diagnosis = ({ category, cause, evidence, remedy }, link) => [
  h("p", {}, badge(category, category === "recoverable" ? "cancelled" : "failed"), " ", link),
  h("p.cause", {}, cause),
  facts([
    ["Evidence", list(evidence)],
    ["To do", remedy],
  ]),
];

function statusOf(request, isInDoubt) {
  if (request.held) return "held";
  if (isInDoubt) return "in doubt";
  return String(request.status ?? (request.failure ? "failed" : "sent"));
}

function request({ request, writes, in_doubt }, link) {
  const status = statusOf(request, in_doubt);
  const isBad = in_doubt || request.status >= 400 || request.failure;
  const remarks = [
    writes && "a write",
    request.background && "by the page's own clock",
    request.foreign && "to another origin",
    request.failure,
  ];
  return [
    h("p.mono", {}, badge(status, isBad ? "failed" : "passed"), " ", h("b", {}, request.method), " ", request.url),
    h(
      "p.dim",
      {},
      link,
      remarks.filter(Boolean).map((remark) => ` · ${remark}`),
    ),
  ];
}

const logged = ({ level, text }, link) => [
  h("p.mono", {}, badge(level, { error: "failed", warning: "cancelled" }[level] ?? "plain"), " ", text),
  h("p.dim", {}, link),
];

const heal = ({ remedy, before, after, evidence, wording }, link) => [
  h("p", {}, badge(remedy, "cancelled"), " ", link),
  facts([
    ["Before", h("div.change", { "data-sign": "−" }, before)],
    ["After", h("div.change", { "data-sign": "+" }, after)],
    ["Evidence", list(evidence)],
    ["Suggestion", wording],
  ]),
];

const call = ({ model, purpose, system, prompt, image, answer, failure, usage }, link) => [
  h("p", {}, h("b", {}, model), `, to ${purpose} `, link),
  h(
    "p.dim",
    {},
    `${usage.input_tokens ?? 0} tokens in, ${usage.output_tokens ?? 0} out`,
    usage.estimated && ", estimated",
  ),
  failure && h("p.reason", {}, failure),
  folded("System prompt", system),
  folded("Prompt", prompt),
  image && h("details", {}, h("summary", {}, "Picture"), picture({ blob: image }, "What the model saw")),
  folded("Answer", answer, true),
];

// A tab `ofTheStep` lists the chosen step's notes, and the others the whole run's.
const TABS = [
  { name: "Diagnosis", kind: "diagnosis", draw: diagnosis, none: "Nothing has gone wrong." },
  { name: "Requests", kind: "request", draw: request, none: "This step made no request.", ofTheStep: true },
  { name: "Console", kind: "console", draw: logged, none: "The page logged nothing in this step.", ofTheStep: true },
  { name: "Heals", kind: "heal", draw: heal, none: "No step was healed." },
  { name: "Model", kind: "call", draw: call, none: "No model was asked." },
  { name: "Event" },
];

export class Details {
  #panel = h("div.scroll", { role: "tabpanel", tabindex: 0 });
  #buttons = TABS.map((tab, at) =>
    h(
      "button",
      { type: "button", role: "tab", click: () => this.#choose(at) },
      tab.name,
      h("span.count", { "aria-hidden": "true" }),
    ),
  );
  #chosen = null;
  #moment = null;
  #drawn = null;
  element = h(
    "section.card.details",
    { "aria-label": "Details" },
    h("div.tabs", { role: "tablist", keydown: (event) => this.#onKey(event) }, this.#buttons),
    this.#panel,
  );

  constructor(run) {
    this.run = run;
  }

  #onKey(event) {
    const from = this.#buttons.indexOf(event.target);
    const to = { ArrowLeft: from - 1 + TABS.length, ArrowRight: from + 1, Home: 0, End: TABS.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    this.#choose(to % TABS.length);
    this.#buttons[this.#chosen].focus();
  }

  #choose(at) {
    this.#chosen = at;
    if (this.#moment) this.draw(this.#moment);
  }

  // The tab that is open until the user chooses one.
  #mostTelling(notes) {
    const at = (kind) => TABS.findIndex((tab) => tab.kind === kind);
    if (this.run.heading.failure && notes[at("diagnosis")].length) return at("diagnosis");
    return notes[at("heal")].length ? at("heal") : at("request");
  }

  draw(moment) {
    this.#moment = moment;
    const notes = TABS.map((tab) =>
      this.run.notes.filter((note) => note.kind === tab.kind && (!tab.ofTheStep || note.step === moment.step)),
    );
    const chosen = this.#chosen ?? this.#mostTelling(notes);
    this.#buttons.forEach((button, at) => {
      [button.ariaSelected, button.tabIndex] = [String(at === chosen), at === chosen ? 0 : -1];
      button.lastChild.textContent = notes[at].length || "";
    });
    const tab = TABS[chosen];
    this.#panel.ariaLabel = tab.name;
    // Drawing it again would close what the user has opened.
    const about = JSON.stringify([
      chosen,
      notes[chosen].length,
      tab.kind ? tab.ofTheStep && moment.step : moment.index,
    ]);
    if (this.#drawn !== about) fill(this.#panel, tab.kind ? this.#notes(tab, notes[chosen]) : this.#event(moment));
    this.#drawn = about;
    for (const note of this.#panel.querySelectorAll(".note"))
      note.toggleAttribute("data-later", note.dataset.step > moment.step);
  }

  #notes(tab, notes) {
    const link = (note) =>
      h("a", { href: this.run.linkTo(note.index) }, `step ${note.step}, event ${this.run.ticks[note.index].seq}`);
    const { calls, tokens } = this.run.heading.spend;
    const shown = tab.kind === "diagnosis" ? notes.toReversed() : notes;
    return [
      tab.kind === "call" &&
        notes.length > 0 &&
        h("p.dim", {}, `Spend: ${plural(calls, "call")}, ${plural(tokens, "token")}`),
      shown.slice(0, MOST_LISTED).map((note) => h("div.note", { "data-step": note.step }, tab.draw(note, link(note)))),
      notes.length > MOST_LISTED && empty(`And ${notes.length - MOST_LISTED} more, on the time line.`),
      !notes.length && empty(tab.none),
    ];
  }

  #event({ event, record }) {
    const mono = (text) => text && h("span.mono", {}, text);
    const chain = [
      ["At", record.at],
      ["Written on", record.place],
      ["Hash", mono(record.hash)],
      ["Follows", mono(record.previous)],
    ];
    return [h("pre", {}, JSON.stringify(event, null, 2)), facts(chain)];
  }
}
