// Gathers everything that a target might mean. It chooses nothing: ranking.py does.

const DOCUMENT_ID = Math.random().toString(36).slice(2, 8);
const HOLDER_ROLES = new Set(["row", "item", "card"]);
const REGION_ROLES = new Set([
  "section",
  "form",
  "table",
  "list",
  "menu",
  "dialog",
  "frame",
  "sidebar",
  "header",
  "footer",
]);

// A reference names an element of this document only, so one that outlives a navigation finds nothing.
const referred = new Map();
const references = new WeakMap();
const extents = new WeakMap();
function refer(element) {
  if (!references.has(element)) {
    references.set(element, `${DOCUMENT_ID}-${referred.size}`);
    referred.set(references.get(element), new WeakRef(element));
  }
  return references.get(element);
}
function elementAt(reference) {
  const element = referred.get(reference?.replace(/\+$/, ""))?.deref();
  return element?.isConnected ? element : null;
}
// With a final "+", a reference names all that a heading stands over.
const rootsAt = (reference) => {
  const element = elementAt(reference);
  return !element ? null : reference.endsWith("+") ? extents.get(element) : [element];
};

class Gathering {
  found = new Map();

  add(element, role, names = [], { line, ...more } = {}) {
    const entry = this.found.get(element) ?? { element, role, names: [], lines: [] };
    entry.names.push(...names);
    if (line) entry.lines.push(line);
    this.found.set(element, Object.assign(entry, more));
  }

  addControl(element, names = namesOf(element)) {
    this.add(element, roleOf(element) ?? "text", names, {
      control: hasControlRole(element) || looksClickable(element),
    });
  }

  addRegion(roots, role, name) {
    if (roots.length > 1) extents.set(roots[0], roots);
    this.add(roots[0], role, [name], { extent: roots.length > 1, region: true });
  }
}

function collect(gathering, query, roots, anchor) {
  const { name, role, containing } = query;
  const inside = () => roots.flatMap(subtree);
  const addAll = (elements) =>
    elements.forEach((element) => gathering.add(element, roleOf(element) ?? "text", [], { control: true }));
  if (query.css) {
    const matching = inside().filter((element) => element.matches(query.css));
    return addAll(
      matching.filter((element) => isVisible(element) || (query.aim === "upload" && element.type === "file")),
    );
  }
  if (query.test_id) {
    const hasId = (element) => TEST_IDS.some((each) => element.getAttribute(each) === query.test_id);
    return addAll(inside().filter((element) => hasId(element) && isVisible(element)));
  }
  if (role === "page") return gathering.add(document.body, role, [], { region: true });
  if (Object.hasOwn(PURPOSES, role))
    return addAll(PURPOSES[role]().filter((element) => roots.some((root) => contains(root, element))));
  if (anchor && name === null && /^(text|cell)$/.test(role)) {
    const value = valueBeside(anchor, needleFor(query.anchor_name ?? textOf(anchor)), query.relation);
    return value && gathering.add(value.element, role, [], { text: value.text, placed: true });
  }
  if (containing !== null) return byContent(gathering, needleFor(containing), roots, role, query.aim);
  if (name === null) return byRole(gathering, roots, role, query.aim);
  const needle = needleFor(name);
  if (HOLDER_ROLES.has(role)) return byContent(gathering, needle, roots, role, query.aim);
  if (/^(column|cell)$/.test(role) && query.within) {
    const cells = cellsUnder(needle, roots[0]);
    for (const { cell, header } of cells)
      gathering.add(cell, role, [
        ["label", textOf(header)],
        ["label", textWithout(header, isIcon)],
      ]);
    // A card has no header row: each of its values has a label.
    const values = cells.length
      ? []
      : textHits(needle, roots).filter((hit) => needle.is(textOf(hit)) || textOf(hit).includes(":"));
    for (const hit of roleOf(roots[0]) === "row" ? [] : values) {
      const value = valueBeside(hit, needle, "next to");
      if (value && roots.some((root) => contains(root, value.element)))
        gathering.add(value.element, role, [["label", textOf(hit).split(":")[0]]], { text: value.text });
    }
    if (gathering.found.size) return;
  }
  if (REGION_ROLES.has(role) || role === "column")
    regionsByName(gathering, needle, roots, role === "column" ? "section" : role);
  else if (!role && /^(scope|drop)$/.test(query.aim)) regionsByName(gathering, needle, roots, "section");
  if (!role && query.aim === "scope") byContent(gathering, needle, roots, "item");
  else if (!REGION_ROLES.has(role) || /^(click|choose|point)$/.test(query.aim)) byName(gathering, needle, roots, query);
  // "The spinner" has no words to find it by, and is not gone while something of that class is drawn.
  if (query.aim === "miss" && !query.quoted && /^[a-z]+( [a-z]+)?$/i.test(name)) {
    const word = /spinner|loader|loading/i.test(name)
      ? "spinner|loader|loading|spinner-border"
      : name.toLowerCase().replace(" ", "-");
    const isCalled = (each) =>
      isClassed(each, word) || (word.startsWith("spinner") && ariaRole(each) === "progressbar");
    for (const each of inside().filter((each) => isCalled(each) && isShown(each)))
      gathering.add(each, role ?? "image", [["aria", name]]);
  }
  if (/^(choose|set|content)$/.test(query.aim)) {
    for (const group of inside().filter(
      (each) =>
        each.matches("fieldset, [role=radiogroup], [role=group]") && each.querySelector("[type=radio], [role=radio]"),
    )) {
      const said = [
        ...referredText(group),
        attribute(group, "aria-label"),
        group.querySelector("legend")?.textContent ?? "",
      ].filter((text) => text && needle.hasWords(text));
      if (said.length && isShown(group))
        gathering.add(
          group,
          "dropdown",
          said.map((text) => ["label", text]),
          { region: true },
        );
    }
  }
}

// Equal where two controls plainly do the same thing.
function effectOf(element) {
  if (element.localName === "a" && !element.onclick && /^(?!#$|#!$|javascript:)./i.test(attribute(element, "href")))
    return `link ${element.href}`;
  const submits =
    element.form &&
    element.type === "submit" &&
    attribute(element, "name") &&
    !element.onclick &&
    !closest(element, "tr, li");
  return submits
    ? `submit ${refer(element.form)} ${element.name}=${element.value} ${attribute(element, "formaction")}`
    : null;
}

function gather(query) {
  const roots = query.within ? rootsAt(query.within) : document.body ? [document.documentElement] : null;
  const anchor = elementAt(query.anchor);
  if (!roots || (query.anchor && !anchor)) return null;
  const gathering = new Gathering();
  collect(gathering, query, roots, anchor);
  // The open list of a dropdown often bears the dropdown's name.
  const lists = new Set([...gathering.found.keys()].filter(holdsValue).map((each) => attribute(each, "aria-controls")));
  const entries = [...gathering.found.values()].filter(({ element }) => !(element.id && lists.has(element.id)));
  if (entries.length > 1) {
    const order = new Map(everything().map((element, index) => [element, index]));
    entries.sort((a, b) => order.get(a.element) - order.get(b.element));
  }
  return entries.flatMap(({ element, extent, placed, ...entry }) => {
    const distance =
      anchor && !placed ? (element === anchor ? null : distanceFrom(anchor, element, query.relation)) : [0, 0];
    if (!distance) return [];
    const around = closest(parentOf(element), (each) => gathering.found.has(each));
    // What would be asked next about the one that is chosen.
    const isLikely = entries.length === 1 || (entries.length <= 3 && entry.control);
    const ahead = isLikely && !/^(see|miss|scope|anchor)$/.test(query.aim);
    return {
      ...entry,
      ref: refer(element) + (extent ? "+" : ""),
      around: around && refer(around),
      distance,
      behind: !/^(see|miss)$/.test(query.aim) && isBehindModal(standIn(element) ?? element),
      uninvited: entries.length > 1 && !hasBeenActedOn && !/^(see|miss)$/.test(query.aim) && !!modalLayer(),
      dialog: /^(see|miss|scope|anchor)$/.test(query.aim) ? null : dialogTitleAround(element),
      label: entry.control && entries.length <= 50 && !/^(see|miss)$/.test(query.aim) ? nameOf(element) : "",
      does: entries.length > 1 ? effectOf(element) : null,
      focused: focusedElement() === element,
      typable: isTypable(element),
      upload: element.type === "file",
      inspection: ahead ? inspect(refer(element) + (extent ? "+" : "")) : null,
      clear: ahead && !!clearPoint(element),
      wordless: !textOf(element) && !valueOf(element),
    };
  });
}
