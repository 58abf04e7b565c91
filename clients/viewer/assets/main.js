// Chooses the view from the address, and the theme.

import { compareView } from "./compare.js";
import { empty, fill, h } from "./dom.js";
import { fleetView } from "./fleet.js";
import { runView } from "./run.js";
import { runsView } from "./runs.js";

const VIEWS = new Map(Object.entries({ runs: runsView, fleet: fleetView, run: runView, compare: compareView }));
const main = document.getElementById("view");
let shown = null;

async function route() {
  const [name, ...parts] = location.hash.slice(2).split("/");
  const kind = VIEWS.has(name) ? name : "runs";
  // A link to another event of the open run only moves within it.
  if (kind === "run" && shown?.run === parts[0] && shown.goTo) return shown.goTo(parts[1]);
  shown?.leaving.abort();
  const own = { leaving: new AbortController(), run: kind === "run" ? parts[0] : null, goTo: null };
  shown = own;
  for (const link of document.querySelectorAll("nav [data-view]"))
    link.ariaCurrent = link.getAttribute("data-view") === (kind === "fleet" ? kind : "runs") ? "page" : null;
  main.dataset.view = kind;
  try {
    own.goTo = await VIEWS.get(kind)(main, own.leaving.signal, ...parts.map(decodeURIComponent));
  } catch (error) {
    if (own === shown) fill(main, empty(error.message), h("p.empty", {}, h("a", { href: "#/" }, "See all runs")));
  }
}

const button = document.getElementById("theme");
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const theme = localStorage.getItem("theme") ?? (prefersDark.matches ? "dark" : "light");
  document.documentElement.dataset.theme = theme;
  button.textContent = theme === "dark" ? "Light theme" : "Dark theme";
  dispatchEvent(new Event("themechange"));
}

button.addEventListener("click", () => {
  localStorage.setItem("theme", document.documentElement.dataset.theme === "dark" ? "light" : "dark");
  applyTheme();
});
prefersDark.addEventListener("change", applyTheme);
addEventListener("hashchange", route);
applyTheme();
route();
