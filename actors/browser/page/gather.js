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

const standsAlone = (element) => (codeBoxes(element)?.boxes[0] ?? element) === element;

function byName(gathering, needle, roots, query) {
  for (const element of roots.flatMap(subtree)) {
    const role = roleOf(element);
    const titled =
      element.hasAttribute("aria-label") || element.hasAttribute("title") || element.hasAttribute("aria-labelledby");
    if (!CONTROL_ROLES.has(role) && role !== "image" && element.localName !== "output" && !titled) continue;
    if (role === "option" && element.localName === "option" && query.aim !== "option" && query.role !== "option")
      continue;
    // Most controls on a large page can be passed over without asking how they are styled.
    const plain =
      !holdsValue(element) &&
      !titled &&
      !element.firstElementChild &&
      !element.shadowRoot &&
      element.localName !== "input" &&
      !element.labels?.length;
    if (plain && /[\p{L}]{2}/u.test(element.textContent) && !needle.hasWords(element.textContent)) continue;
    const names = namesOf(element).filter(
      ([source, text]) => needle.hasWords(text) && (source !== "text" || CONTROL_ROLES.has(role)),
    );
    if (!names.length || !isVisible(element) || !standsAlone(element)) continue;
    if (hasControlRole(element) || role === "image" || !closest(element, hasControlRole))
      gathering.addControl(element, names);
  }
  for (const hit of textHits(needle, roots)) {
    const [text, line] = [textOf(hit), lineOf(hit)];
    const control = controlFor(hit);
    if (control && roots.some((root) => contains(root, control))) {
      if (holdsValue(control) && !/^(checkbox|radio|switch)$/.test(roleOf(control)))
        gathering.add(hit, "text", [["prose", text]], { line });
      else
        (gathering.addControl(control, [["line", lineWithin(control, hit)]]),
          gathering.add(control, "", [], { line, control: true }));
    }
    const heading = closest(hit, (each) => roleOf(each) === "heading");
    if (control && !heading && !query.role?.match(/^(cell|alert|status)$/) && gathering.found.has(control)) continue;
    const around =
      query.role === "cell"
        ? closest(hit, (each) => roleOf(each) === "cell")
        : /^(alert|status)$/.test(query.role)
          ? closest(hit, messageRole)
          : heading;
    const role = around
      ? (messageRole(around) ?? roleOf(around))
      : query.role === "heading" && headingLevel(hit)
        ? "heading"
        : "text";
    const names = [
      ["prose", text],
      ["prose", textWithout(hit, isIcon)],
    ];
    gathering.add(
      around ?? hit,
      around === heading && heading ? "heading" : role,
      around
        ? [
            ["prose", textOf(around)],
            ["prose", textWithout(around, isIcon)],
          ]
        : names,
      { line },
    );
    if (!control && !around) labelled(gathering, hit, needle, query.aim);
  }
}

// A clickable box with no role may hold several choices, so a click must land on the words themselves.
function controlFor(hit) {
  const control = controlAround(hit);
  if (!control || hasControlRole(control)) return control;
  const sameWords = (each) => each === control || textOf(parentOf(each)) !== textOf(each);
  const spaced = (each) => gapAround(each) || parentOf(each) === null;
  return closest(hit, (each) => each === control || (sameWords(each) && spaced(each)));
}

function lineWithin(control, hit) {
  const line = lineOf(hit);
  return textOf(control).includes(line) ? line : textOf(control);
}

// A plain text may name what follows it: a value, a group of choices, or a widget with no role.
function labelled(gathering, hit, needle, aim) {
  if (
    !needle.is(textOf(hit).replace(/\(\w+\)/, "")) ||
    (closest(hit, "label")?.control && isVisible(closest(hit, "label").control) && aim !== "choose")
  )
    return;
  const name = ["nearby", textOf(hit)];
  if (aim === "content") {
    const value = valueBeside(hit, needle, "next to");
    if (value) gathering.add(value.element, roleOf(value.element) ?? "text", [name], { text: value.text });
  } else if (/^(choose|toggle|set|upload|state)$/.test(aim)) {
    const roots = sectionUnder(hit);
    const inside = roots.flatMap(subtree).filter((each) => each !== hit && !contains(each, hit));
    const [first] = inside.filter((each) =>
      hasControlRole(each) ? isVisible(each) : isShown(each) && (looksClickable(each) || each.tabIndex >= 0),
    );
    if (!first || Math.abs(boxOf(standIn(first)).top - boxOf(hit).top) > 120) return;
    if (/^(radio|checkbox)$/.test(roleOf(first)) && /^(choose|set)$/.test(aim))
      gathering.addRegion(roots, "dropdown", name);
    else if (!holdsValue(first))
      gathering.add(
        first,
        aim === "toggle" && checkedOf(first) !== null ? "switch" : aim === "choose" ? "dropdown" : "button",
        [name],
        { control: true, guessed: true },
      );
  }
}

function regionsByName(gathering, needle, roots, role) {
  const isOfRole = (element) => (role === "dialog" ? dialogs().includes(element) : roleOf(element) === role);
  for (const element of roots.flatMap(subtree)) {
    const said = [
      ...referredText(element),
      attribute(element, "aria-label"),
      element.localName === "iframe" ? attribute(element, "title") || attribute(element, "name") : "",
    ];
    const name = said.find((text) => text && needle.hasWords(text));
    if (name && (!hasControlRole(element) || element.matches("[role=listbox]")) && !isPruned(element))
      gathering.addRegion([element], isOfRole(element) ? role : "section", ["aria", name]);
  }
  for (const hit of textHits(needle, roots)) {
    const heading =
      closest(hit, (each) => roleOf(each) === "heading" || each.matches("legend, caption, summary")) ?? hit;
    const control = closest(hit, hasControlRole);
    if (control && heading === hit && !control.matches("summary, [aria-expanded]")) continue;
    const dialog = role === "dialog" && closest(hit, isOfRole);
    if (role === "dialog" && !dialog) continue;
    const section = dialog ? [dialog] : sectionUnder(heading);
    const inside = section.flatMap(subtree).filter((each) => isOfRole(each) && !isPruned(each));
    const outermost =
      role === "section"
        ? []
        : inside.filter((each) => !inside.some((other) => other !== each && contains(other, each)));
    const owner = role === "form" && !outermost.length && closest(hit, isOfRole);
    const source = headingLevel(heading) && !closest(hit, "td, th, li") ? "label" : "nearby";
    if (
      source === "nearby" &&
      !dialog &&
      (closest(hit, "td, th") || (section.length === 1 && textOf(section[0]) === textOf(hit)))
    )
      continue;
    for (const text of new Set([
      textOf(heading),
      textWithout(heading, (child) => isIcon(child) || hasControlRole(child)),
    ])) {
      if (outermost.length === 1) gathering.addRegion(outermost, role, [source, text]);
      else gathering.addRegion(section, owner ? role : "section", [source, text]);
    }
  }
}

// A message or a search box that repeats a name is not that name's row.
function couldBeHolder(holder, hit, role) {
  if (roleOf(holder) === "row") return true;
  const message = closest(hit, messageRole);
  if (message && contains(message, holder) && textOf(message).length < 2 * textOf(holder).length) return false;
  if (roleOf(holder) === role || lookAlikes(holder).length > 1) return true;
  return !contentRoles().has(role) || isClassed(holder, role);
}

const contentRoles = remembered(() => {
  const inContent = (element) =>
    HOLDER_ROLES.has(roleOf(element)) && !closest(element, "nav, aside, header, footer") && isShown(element);
  return new Set(
    [...HOLDER_ROLES].filter((role) => everything().some((element) => roleOf(element) === role && inContent(element))),
  );
});

function byContent(gathering, needle, roots, role) {
  const values = roots
    .flatMap(subtree)
    .filter(
      (each) =>
        each.localName === "input" &&
        isTypable(each) &&
        each.type !== "password" &&
        !isSearch(each) &&
        needle.isIn(each.value) &&
        isShown(each),
    );
  for (const hit of [...textHits(needle, roots), ...values]) {
    const isOfRole = (each) =>
      role === "dialog"
        ? dialogs().includes(each)
        : /^(alert|status)$/.test(role)
          ? messageRole(each)
          : roleOf(each) === role;
    const holder = HOLDER_ROLES.has(role)
      ? holderOf(hit, role)
      : (closest(hit, isOfRole) ?? (role === "section" ? holderOf(hit, "card") : null));
    if (!holder || !roots.some((root) => contains(root, holder))) continue;
    if (HOLDER_ROLES.has(role) && !couldBeHolder(holder, hit, role)) continue;
    const line = values.includes(hit) ? hit.value : lineOf(hit);
    const cell = values.includes(hit)
      ? []
      : [
          textWithout(
            closest(hit, (each) => each === holder || !isInline(each)),
            hasControlRole,
          ),
          ...textOf(hit).split("\n"),
        ];
    // Its own element makes a text whole only where nothing but marks or controls share its line.
    const whole = cell.filter(
      (text, index) => !index || !isInline(hit) || hasControlRole(hit) || gapAround(hit) || line === text,
    );
    gathering.add(
      holder,
      role,
      [line, ...whole].filter(Boolean).map((text) => ["prose", text]),
      { line, region: true },
    );
  }
}

function byRole(gathering, roots, role, aim) {
  if (HOLDER_ROLES.has(role)) return membersOf(roots, role).forEach((element) => gathering.add(element, role));
  const inside = roots.flatMap(subtree);
  if (role === "dialog")
    return dialogs()
      .filter((dialog) => inside.includes(dialog))
      .forEach((dialog) => gathering.add(dialog, role));
  if (/^(alert|status|text)$/.test(role)) {
    const messages = inside.filter(
      (element) => messageRole(element) && isShown(element) && (textOf(element) || aim === "content"),
    );
    for (const element of messages)
      gathering.add(element, messageRole(element), [], {
        guessed: roleOf(element) !== messageRole(element) || !textOf(element),
      });
    if (role === "text" && !messages.length && roots.length === 1 && roots[0] !== document.documentElement)
      gathering.add(roots[0], "text");
    return;
  }
  for (const element of inside) {
    const is = roleOf(element);
    const classed =
      !is &&
      /^(header|footer|sidebar)$/.test(role) &&
      new RegExp(`(^|\\s)((site|page|app)-)?${role}(\\s|$)`).test(classWords(element));
    const couldBe =
      is === role || classed || (CONTROL_ROLES.has(role) && CONTROL_ROLES.has(is) && element.localName !== "option");
    const hiddenUpload = aim === "upload" && element.type === "file" && isShown(parentOf(element));
    const emptyList = /^(list|table)$/.test(is) && !isPruned(element);
    if (couldBe && (isVisible(element) || hiddenUpload || emptyList) && standsAlone(element)) {
      // "The table" is the one in the content, not one that lays out the navigation.
      const aside =
        /^(list|table|form)$/.test(is) && !!closest(parentOf(element), "nav, aside, header, footer, [role=navigation]");
      gathering.add(element, classed ? role : is, [], { control: hasControlRole(element), guessed: classed || aside });
    }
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
    const hasId = (element) =>
      ["data-testid", "data-test-id", "data-test", "data-cy", "data-qa"].some(
        (each) => element.getAttribute(each) === query.test_id,
      );
    return addAll(inside().filter((element) => hasId(element) && isVisible(element)));
  }
  if (role === "page") return gathering.add(document.body, role, [], { region: true });
  if (Object.hasOwn(PURPOSES, role))
    return addAll(PURPOSES[role]().filter((element) => roots.some((root) => contains(root, element))));
  if (anchor && name === null && /^(text|cell)$/.test(role)) {
    const value = valueBeside(anchor, needleFor(query.anchor_name ?? textOf(anchor)), query.relation);
    return value && gathering.add(value.element, role, [], { text: value.text, placed: true });
  }
  if (containing !== null) return byContent(gathering, needleFor(containing), roots, role);
  if (name === null) return byRole(gathering, roots, role, query.aim);
  const needle = needleFor(name);
  if (HOLDER_ROLES.has(role)) return byContent(gathering, needle, roots, role);
  if (/^(column|cell)$/.test(role) && query.within) {
    const cells = cellsUnder(needle, roots[0]);
    for (const { cell, header } of cells)
      gathering.add(cell, role, [
        ["label", textOf(header)],
        ["label", textWithout(header, isIcon)],
      ]);
    if (cells.length) return;
  }
  if (REGION_ROLES.has(role) || role === "column")
    regionsByName(gathering, needle, roots, role === "column" ? "section" : role);
  else if (!role && /^(scope|drop)$/.test(query.aim)) regionsByName(gathering, needle, roots, "section");
  if (!role && query.aim === "scope") byContent(gathering, needle, roots, "item");
  else if (!REGION_ROLES.has(role) || /^(click|choose|point)$/.test(query.aim)) byName(gathering, needle, roots, query);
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
  const entries = [...gathering.found.values()];
  if (entries.length > 1) {
    const order = new Map(everything().map((element, index) => [element, index]));
    entries.sort((a, b) => order.get(a.element) - order.get(b.element));
  }
  return entries.flatMap(({ element, extent, placed, ...entry }) => {
    const distance =
      anchor && !placed ? (element === anchor ? null : distanceFrom(anchor, element, query.relation)) : [0, 0];
    if (!distance) return [];
    const around = closest(parentOf(element), (each) => gathering.found.has(each));
    return {
      ...entry,
      ref: refer(element) + (extent ? "+" : ""),
      around: around && refer(around),
      distance,
      behind: query.aim !== "see" && isBehindModal(standIn(element) ?? element),
      does: entries.length > 1 ? effectOf(element) : null,
      focused: focusedElement() === element,
      typable: isTypable(element),
      upload: element.type === "file",
      wordless: !textOf(element) && !valueOf(element),
    };
  });
}
