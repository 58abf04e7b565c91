// The ways of searching for a target: by its name, by what it contains, or by its role alone.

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
    if (!(control && hasControlRole(control)) && query.aim === "type" && needle.is(textOf(hit)))
      onlyFieldUnder(gathering, hit);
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

// A heading names the one field of its section, if that shows no label of its own.
function onlyFieldUnder(gathering, hit) {
  if (!headingLevel(hit) && !closest(hit, (each) => roleOf(each) === "heading")) return;
  const [field, other] = sectionUnder(hit)
    .flatMap(subtree)
    .filter((each) => isTypable(each) && isVisible(each));
  if (
    field &&
    !other &&
    !labelsOf(field).some(textOf) &&
    !attribute(field, "placeholder") &&
    !gathering.found.has(field)
  )
    gathering.addControl(field, [["hint", textOf(hit)]]);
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
  if (
    subtree(holder).some((each) => roleOf(each) === "button" && !contains(each, hit)) &&
    textOf(holder).length < 300 &&
    lineOf(hit) === textOf(hit)
  )
    return true;
  return !contentRoles().has(role) || isClassed(holder, role);
}

const contentRoles = remembered(() => {
  const inContent = (element) =>
    HOLDER_ROLES.has(roleOf(element)) && !closest(element, "nav, aside, header, footer") && isShown(element);
  return new Set(
    [...HOLDER_ROLES].filter((role) => everything().some((element) => roleOf(element) === role && inContent(element))),
  );
});

function byContent(gathering, needle, roots, role, aim) {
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
      ? (holderOf(hit, role) ?? (aim === "miss" && !headingLevel(hit) ? hit : null))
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
      { line, region: true, guessed: HOLDER_ROLES.has(role) && roleOf(holder) !== role },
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
