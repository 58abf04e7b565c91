// What a control is known by, apart from a step's words. Whatever is data of its row comes out as "*".

const TEST_IDS = ["data-testid", "data-test-id", "data-test", "data-cy", "data-qa"];
const GENERATED = /\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/;
const MOST_BESIDE = 8;
const MOST_TWINS = 3;

const isUsable = (element) => (hasControlRole(element) || looksClickable(element)) && element.localName !== "option";
const formAround = (element) => element.form ?? closest(element, "form, [role=form], [role=search]");
const dialogAround = (element) => (dialogs().length ? closest(element, (each) => dialogs().includes(each)) : null);

// The radio buttons that make a box one choice.
const radiosIn = remembered((element) => {
  if (hasControlRole(element) || !element.firstElementChild || element.localName === "form") return [];
  const radios = [...element.querySelectorAll("input[type=radio], [role=radio]")];
  return new Set(radios.map((radio) => attribute(radio, "name"))).size === 1 ? radios : [];
});

function linkTarget(element) {
  const href = attribute(element, "href");
  if (element.localName !== "a" || /^(#!?|javascript:.*|)$/i.test(href) || !/^https?:/.test(element.protocol))
    return "";
  const query = [...new URL(element.href).searchParams].map(
    ([key, value]) => `/?${key}=/${/^[a-z_-]{1,20}$/i.test(value) ? value : "*"}`,
  );
  const path = href.startsWith("#") ? "" : element.pathname + query.join("");
  return element.origin === location.origin ? path + element.hash : path.length > 1 ? `elsewhere:${path}` : "";
}

// A widget that stands for a field keeps the field's name in a hidden input.
function fieldName(element) {
  if (element.hasAttribute("name")) return attribute(element, "name");
  if (radiosIn(element).length) return attribute(radiosIn(element)[0], "name");
  if (!holdsValue(element) && !element.matches("[aria-haspopup=listbox]")) return "";
  const stores = (each) => isNative(each) && each.name && (each.type === "hidden" || !isShown(each));
  const kept = [element.previousElementSibling, element.nextElementSibling].filter((each) => each && stores(each));
  return kept.length === 1 && !/csrf|token/i.test(kept[0].name) ? kept[0].name : "";
}

const marksOf = remembered((element) => {
  if (!element.attributes.length && !radiosIn(element).length) return {};
  const id = attribute(element, "id");
  const name = fieldName(element);
  const submitsValue = element.matches("button, input[type=checkbox], input[type=radio]") && element.value !== "on";
  const marks = {
    testid: TEST_IDS.map((each) => attribute(element, each)).find(Boolean),
    id: !GENERATED.test(id) && id,
    name: !/^[:«_]r/.test(name) && name,
    value: submitsValue && attribute(element, "value"),
    href: linkTarget(element),
    autocomplete:
      !/^(on|off|no\w*|false)$/.test(attribute(element, "autocomplete")) && attribute(element, "autocomplete"),
  };
  return Object.fromEntries(Object.entries(marks).filter(([, mark]) => mark && mark.length <= 200));
});

function kindOf(element) {
  const role = roleOf(element);
  if (radiosIn(element).length) return "radios";
  if (role === "button") return /^(submit|image)$/.test(element.type) && element.form ? "submit" : "button";
  if (role === "editor" || element.localName === "textarea") return "textarea";
  if (role === "field" && element.localName === "input") return element.type;
  return role === "switch" ? "checkbox" : (role ?? "");
}

// The row, item or card of data that an element stands in. A line of a form, or of a menu, is none.
const rowAround = remembered((element) => {
  if (closest(element, "nav, [role=navigation], [role=tablist]")) return null;
  const hasData = (each) =>
    /[\p{L}\p{N}]/u.test(textWithout(each, (child) => isUsable(child) || child.matches("label")));
  const repeats = (each) =>
    each.classList.length > 0 &&
    [each.previousElementSibling, each.nextElementSibling].some((other) => other && shapeOf(other) === shapeOf(each)) &&
    !subtree(each).some((inner) => isTypable(inner) || inner.localName === "form");
  for (let each = parentOf(element), depth = 0; each && depth < 8; each = parentOf(each), depth++) {
    if (each === document.body || each.localName === "main" || roleOf(each) === "dialog") break;
    if (roleOf(each) === "row") return each;
    const isRow = /^(item|card)$/.test(roleOf(each)) || repeats(each);
    if (isRow && each.textContent.length < 1000 && hasData(each)) return each;
  }
  return null;
});

const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
const dataLinesOf = remembered((row) =>
  textWithout(row, (child) => child.matches("label") || (hasControlRole(child) && roleOf(child) !== "link"))
    .split("\n")
    .filter((line) => line.length > 2 && line.length < 200),
);

function withoutLines(text, lines) {
  const data = lines.filter((line) => line !== text).sort((a, b) => b.length - a.length);
  const anyOf = `(?<![\\p{L}\\p{N}])(${data.map(escaped).join("|")})(?![\\p{L}\\p{N}])`;
  return data.length ? text.replace(new RegExp(anyOf, "giu"), "*") : text;
}

function sketch(element, row = rowAround(element)) {
  const isChoice = radiosIn(element).length > 0;
  const legend = isChoice && element.querySelector("legend");
  const own = legend ? textOf(legend) : isUsable(element) || isChoice ? nameOf(element) : "";
  let [name, marks] = [(isChoice && own.includes("\n") ? "" : own).replace(/\s+/g, " "), marksOf(element)];
  if (row) {
    name = withoutLines(name, dataLinesOf(row));
    const wordsIn = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    const data = new Set(dataLinesOf(row).flatMap(wordsIn));
    wordsIn(name).forEach((word) => data.delete(word));
    const blanked = (mark) =>
      mark.replace(/[\p{L}\p{N}]+/gu, (word) => (data.has(word.toLowerCase()) || /\d/.test(word) ? "*" : word));
    marks = Object.fromEntries(Object.entries(marks).map(([key, mark]) => [key, blanked(mark)]));
    // A row's checkbox is named only by the data beside it.
    if (checkedOf(element) !== null && dataLinesOf(row).includes(name)) name = "";
  }
  return { role: isChoice ? "dropdown" : (roleOf(element) ?? "text"), name, marks };
}

// A dialog often names the row that it was opened from.
let lastRowLines = [];
addEventListener(
  "pointerdown",
  (event) => {
    const row = event.composedPath().find((each) => each.matches?.("tr, li, article, [role=row], [role=listitem]"));
    if (row && !row.closest("[role=menu]")) lastRowLines = fresh(() => dataLinesOf(row));
  },
  true,
);

const dialogTitle = remembered((dialog) => {
  const heading = firstHeading(dialog);
  const title = referredText(dialog)[0] || attribute(dialog, "aria-label") || (heading ? textOf(heading) : "");
  const line = title.split("\n")[0].replace(/["“«][^"”»]*["”»]/g, "*");
  return lastRowLines.includes(line) ? "" : withoutLines(line, lastRowLines);
});
const dialogTitleAround = (element) => (dialogAround(element) ? dialogTitle(dialogAround(element)) : null);

function neighboursOf(element, row) {
  const isNeighbour = (each) =>
    hasControlRole(each) &&
    each.localName !== "option" &&
    !contains(element, each) &&
    isVisible(each) &&
    (row || !rowAround(each));
  const nearest = (around) => {
    const all = subtree(around);
    const at = all.indexOf(element);
    const side = (elements) => elements.filter(isNeighbour);
    const [before, after] = [side(all.slice(Math.max(0, at - 300), at)), side(all.slice(at + 1, at + 300))];
    const taken = Math.min(before.length, Math.max(MOST_BESIDE / 2, MOST_BESIDE - after.length));
    return [...before.slice(before.length - taken), ...after.slice(0, MOST_BESIDE - taken)];
  };
  const isEdge = (each) => each === document.body || each.matches("main, header, footer") || dialogs().includes(each);
  const form = formAround(element);
  const around =
    row ??
    (form && contains(form, element) ? form : null) ??
    closest(parentOf(element), (each) => isEdge(each) || nearest(each).length >= 3);
  return (around ? nearest(around) : []).map((each) => {
    const peer = sketch(each, row);
    // A link in a row is named by its data, unless the next row has one of the same name.
    const other = row && (row.nextElementSibling ?? row.previousElementSibling);
    const repeated = other && subtree(other).some((twin) => roleOf(twin) === "link" && textOf(twin) === textOf(each));
    return row && peer.role === "link" && !repeated ? { role: "link", marks: peer.marks } : peer;
  });
}

// For each of an element's marks that others have too, the first few of them.
function sharersOf(element, roots) {
  const loosely = (key, mark) => mark?.replace(key === "href" ? /[^/]*\d[^/]*/g : /\d{3,}/g, "*");
  const bears = (each, key) => (key === "testid" ? TEST_IDS : [key]).some((name) => each.hasAttribute(name));
  const isOther = (each) =>
    each.localName !== "option" && isVisible(each) && !contains(element, each) && !contains(standIn(each), element);
  const sharers = {};
  for (const [key, mark] of Object.entries(marksOf(element))) {
    for (const each of roots.flatMap(subtree)) {
      if (sharers[key]?.length > MOST_TWINS) break;
      if (bears(each, key) && loosely(key, marksOf(each)[key]) === loosely(key, mark) && isOther(each))
        (sharers[key] ??= []).push(each);
    }
  }
  return sharers;
}

// A few other links to the very same address are known by their names, so the address still tells of this one.
function twinLinks(element, sharers = []) {
  const isTwin = (each) => each.href === element.href && nameOf(each);
  return sharers.length <= MOST_TWINS && sharers.every(isTwin) ? sharers : [];
}

function isOnlyOfItsKind(element) {
  const form = formAround(element);
  const isSame = (each) =>
    each !== element && hasControlRole(each) && kindOf(each) === kindOf(element) && isVisible(each);
  return !!form && hasControlRole(element) && !subtree(form).some(isSame);
}

function hasHiddenTwin(element, roots) {
  const needle = nameOf(element) && hasControlRole(element) && needleFor(nameOf(element));
  const isTwin = (each) =>
    each !== element && roleOf(each) === roleOf(element) && !isVisible(each) && needle.is(nameOf(each));
  return !!needle && roots.flatMap(subtree).some(isTwin);
}

// `roots` is the step's scope, and `isRow` says whether that scope is one row.
function fingerprintOf(element, roots, isRow) {
  const ownRow = rowAround(element);
  const row = isRow && roots.some((root) => contains(root, element)) ? roots[0] : ownRow;
  const form = formAround(element);
  const formMarks = form ? marksOf(form) : {};
  const sharers = sharersOf(element, roots);
  const twins = twinLinks(element, sharers.href).map((each) => ({ role: "link", name: nameOf(each) }));
  const shared = Object.keys(sharers).filter((key) => key !== "href" || !twins.length);
  const wholePage = roots[0] === document.documentElement;
  const drawn = sketch(element, row);
  return {
    ...drawn,
    kind: kindOf(element),
    shared,
    unique:
      !isRow &&
      (!row || drawn.marks.id === element.id) &&
      Object.keys(drawn.marks).length > 0 &&
      !Object.keys(wholePage ? sharers : sharersOf(element, [document.documentElement])).length,
    plain: !isUsable(element),
    in_row: !isRow && !!ownRow,
    form: form ? (formMarks.testid ?? formMarks.id ?? formMarks.name ?? "") : null,
    only: isOnlyOfItsKind(element),
    dialog: dialogTitleAround(element),
    twinned: hasHiddenTwin(element, roots),
    tabbed: !!document.querySelector("[role=tab]"),
    beside: [...neighboursOf(element, row), ...twins],
  };
}

function portray({ refs, within, is_row }) {
  const roots = rootsAt(within) ?? [document.documentElement];
  const choiceIn = (extent) => extent.find((each) => radiosIn(each).length) ?? extent[0];
  return refs.map((ref) => (rootsAt(ref) ? fingerprintOf(choiceIn(rootsAt(ref)), roots, is_row) : null));
}
