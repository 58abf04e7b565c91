// The dialog that forks a run. Before anything starts, it says where the fork begins and which writes it will repeat.

import { fill, h, plural, runLink } from "./dom.js";
import { ask, ofRun } from "./server.js";

const LISTED = 8;
const TYPING_PAUSE_MS = 250;

function outlook({ begins, restarts, repeats }) {
  return [
    h(
      "p",
      {},
      restarts ? "It does every step for real." : `It goes on from ${begins}, and no earlier write is sent again.`,
    ),
    repeats.length > 0 && [
      h("p", { "data-tone": "warn" }, `It repeats ${plural(repeats.length, "write")}:`),
      h(
        "ul.mono",
        {},
        repeats.slice(0, LISTED).map((write) => h("li", {}, write)),
        repeats.length > LISTED && h("li", {}, "…"),
      ),
    ],
  ];
}

export async function openFork(run, index, signal) {
  const path = `${ofRun(run.id)}/fork`;
  const { steps, values } = await ask(path, signal);
  if (document.querySelector("dialog")) return;
  const text = h(
    "textarea.mono",
    { id: "steps", rows: Math.min(steps.length + 2, 14), spellcheck: "false", wrap: "off" },
    steps.join("\n"),
  );
  // A field for one line would drop a value's line breaks.
  const fields = values.map(([name, value]) => [name, h("textarea.mono", { rows: 1, spellcheck: "false" }, value)]);
  const [screenshots, redo, resend] = [true, false, false].map((checked) => h("input", { type: "checkbox", checked }));
  const said = h("div.outlook", { role: "status" });
  const start = h("button.primary", { type: "submit" }, "Run the fork");
  let asked = 0;

  async function send(isForReal) {
    const own = ++asked;
    const changed = fields.filter(([, field]) => field.value !== field.defaultValue.replace(/\r\n?/g, "\n"));
    const answer = ask(path, signal, {
      index,
      steps: text.value === text.defaultValue ? null : text.value.split("\n"),
      variables: Object.fromEntries(changed.map(([name, field]) => [name, field.value])),
      screenshots: screenshots.checked,
      redo: redo.checked,
      resend: resend.checked,
      dry_run: !isForReal,
    });
    try {
      const fork = await answer;
      if (isForReal) location.hash = runLink(fork.run);
      else if (own === asked) fill(said, outlook(fork));
    } catch (error) {
      if (own === asked || isForReal) fill(said, h("p.reason", {}, error.message));
      if (isForReal) start.disabled = false;
    }
  }

  function submit(event) {
    event.preventDefault();
    clearTimeout(typing);
    start.disabled = true;
    fill(said, h("p", {}, "Starting…"));
    send(true);
  }

  function previewSoon() {
    clearTimeout(typing);
    typing = setTimeout(send, TYPING_PAUSE_MS, false);
  }

  let typing = 0;
  const tick = run.ticks[index];
  const dialog = h(
    "dialog.card",
    { "aria-labelledby": "forking", close: () => dialog.remove() },
    h(
      "form",
      { submit, input: previewSoon },
      h("h2", { id: "forking" }, `Fork from event ${tick.seq}`),
      h("label", { for: "steps" }, "Steps"),
      text,
      h(
        "p.dim",
        {},
        "One to a line. A change to an earlier step moves the fork back to it. The scenario's file stays as it is.",
      ),
      fields.length > 0 &&
        h(
          "fieldset",
          {},
          h("legend", {}, "Variables"),
          fields.map(([name, field]) => h("label.variable", {}, h("span.mono", {}, name), field)),
        ),
      h("label.option", {}, screenshots, "Take a picture at every event"),
      h("label.option", {}, redo, "Do the earlier steps for real (--redo)"),
      h("label.option", {}, resend, "Send a failed or doubtful write again (--resend)"),
      said,
      h("div.actions", {}, h("button", { type: "button", click: () => dialog.close() }, "Close"), start),
    ),
  );
  document.body.append(dialog);
  signal.addEventListener("abort", () => dialog.remove());
  dialog.showModal();
  const line = Math.max(0, Math.min(tick.step, steps.length) - 1);
  const offset = steps.slice(0, line).join("\n").length + Math.sign(line);
  text.setSelectionRange(offset, offset + steps[line].length);
  text.scrollTop = (line - 3) * 20;
  send(false);
}
