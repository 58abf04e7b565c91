// Asks the viewer's server. Every path is relative, so that it carries the token.

export class Refusal extends Error {}

export async function ask(path, signal, body) {
  const sending = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`api/${path}`, { signal, ...sending });
  if (response.ok) return response.json();
  const isJson = response.headers.get("Content-Type") === "application/json";
  const said = isJson ? (await response.json()).error : await response.text();
  throw response.status < 500 ? new Refusal(said) : new Error(said);
}

export const ofRun = (run) => `runs/${encodeURIComponent(run)}`;

export function report(error) {
  if (error?.name === "AbortError") return;
  const said =
    error instanceof TypeError && /fetch|load/i.test(error.message) ? "`cuelog ui` does not answer." : error?.message;
  document.getElementById("trouble").textContent = said ?? "";
}

// Does the work again and again while the view is open, through any trouble, until it returns true.
export async function repeat(work, milliseconds, signal) {
  while (!signal.aborted) {
    let pause = milliseconds;
    try {
      const done = !document.hidden && (await work());
      report(null);
      if (done) return;
    } catch (error) {
      report(error);
      pause = 2000;
    }
    await new Promise((done) => setTimeout(done, document.hidden ? 500 : pause));
  }
}
