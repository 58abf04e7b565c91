// What a restore needs: how this document began, and how it stands now. Only a tape, which is encrypted, holds it.

function storages() {
  try {
    return [localStorage, sessionStorage].map((storage) => Object.fromEntries(Object.entries(storage)));
  } catch {
    return null; // The document has no origin.
  }
}

function cookieNow() {
  try {
    return document.cookie;
  } catch {
    return ""; // The document has no origin.
  }
}

let beginning =
  window === top && storages() ? { url: location.href, cookie: document.cookie, storages: storages() } : null;
let usesDatabase = false;
let storagesTold = null;
let offer = { name: null, count: 0 };
wrap(window.IDBFactory?.prototype, "open", (call) => ((usesDatabase = true), call()));

// It runs after every command, so it keeps to what the browser can find quickly.
// A scene may be thrown away, so what it tells only once counts as told when its name comes back as `taken`.
function scene(taken) {
  if (taken && taken === offer.name) [beginning, storagesTold] = [null, offer.storages];
  const roots = [document, ...shadowRoots.map((root) => root.deref()).filter((root) => root?.host.isConnected)];
  const shown = (selector) => roots.flatMap((root) => [...root.querySelectorAll(selector)]);
  const fields = shown(
    "input:not([type=hidden], [type=submit], [type=button]), select, textarea, [contenteditable=true], [contenteditable=''], [aria-checked]",
  )
    .filter((field) => field.checkVisibility() || field.labels?.[0]?.checkVisibility())
    .slice(0, 500);
  const label = (field) =>
    field.labels?.[0]?.textContent.trim() ||
    ["aria-label", "placeholder", "name"].map((name) => attribute(field, name)).find(Boolean) ||
    "";
  const open = shown("dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true], .modal").filter((each) =>
    each.checkVisibility({ visibilityProperty: true }),
  );
  const now = window === top ? storages() : null;
  offer = { name: `${DOCUMENT_ID}:${offer.count}`, count: offer.count + 1, storages: stringify(now) };
  return {
    name: offer.name,
    beginning,
    storages: offer.storages === storagesTold ? null : now,
    cookie: cookieNow(),
    uses_database: usesDatabase,
    dialogs: (open.length ? open : backdrop() ? dialogs() : []).map(
      (dialog) => attribute(dialog, "aria-label") || dialog.innerText.trim().split("\n")[0],
    ),
    fields: fields.map((field) => [label(field), heldBy(field), field.type === "password"]),
  };
}
