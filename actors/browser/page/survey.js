// What the page holds where a target is missing or covered. It chooses nothing: healing.py does.

const MOST_LEADS = 12;
const OPENER_SIGNS = /^([⋮⋯…☰]|\.\.\.|•••|(more|actions|options)\b.{0,40}|.{0,20} (actions|options))$/i;

// What actions have added to the page, and what they have changed an attribute of.
const added = new WeakSet();
const altered = new WeakSet();

function noteRaised(records) {
  if (action.loading || !isCaused()) return;
  for (const record of records) {
    const elements = record.type === "attributes" ? [record.target] : [...record.addedNodes].filter(isElement);
    for (const element of elements) {
      (record.type === "attributes" ? altered : added).add(element);
      if (action.touched.size < 200) action.touched.add(element);
    }
  }
}

function wasRaised(overlay) {
  const isNew = !action.before?.has((overlay.innerText ?? "").trim().split(/[\n\t]/)[0]);
  return !!closest(overlay, (each) => added.has(each) || (altered.has(each) && (isNew || floats(each))));
}

function layerOver(element) {
  if (isBehindModal(standIn(element) ?? element)) return modalLayer();
  let layer = null;
  for (let each = coverOf(element); each && !contains(each, element); each = parentOf(each))
    if (floats(each) || styleOf(each).position === "sticky") layer = each;
  return layer;
}

function describeOverlay(layer) {
  const text = textOf(layer);
  const about_cookies = /cookie|consent/i.test(`${classWords(layer)} ${text}`);
  const isError = (each) => isShown(each) && textOf(each) && (looksLikeError(each) || roleOf(each) === "alert");
  const saysError = /\b(error|went wrong|failed|failure|exception)\b/i.test(text.slice(0, 300));
  const control = (each) => {
    const closes = CLOSE_SIGNS.test(textOf(each)) || isClassed(each, "close|dismiss|close-(button|btn)");
    const name = nameOf(each) || (closes ? "close" : "");
    return { ref: refer(each), control: { role: roleOf(each) ?? "text", name } };
  };
  return {
    title: dialogTitle(layer) || text.split("\n")[0],
    raised: wasRaised(layer),
    alarming: !about_cookies && (saysError || subtree(layer).some(isError)),
    about_cookies,
    controls: subtree(layer)
      .filter((each) => isUsable(each) && !holdsValue(each) && isShown(each) && isEnabled(each) && !marksOf(each).href)
      .slice(0, MOST_LEADS)
      .map(control),
  };
}

// Nothing that holds a value, sends a form or leaves the page only opens something.
const mayOpen = (element) =>
  (isUsable(element) || element.hasAttribute("aria-expanded")) &&
  !holdsValue(element) &&
  kindOf(element) !== "submit" &&
  !/^[^#]/.test(element.localName === "a" ? linkTarget(element) : "") &&
  !element.matches("[aria-haspopup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]") &&
  isShown(element) &&
  isEnabled(element);

const saysItOpens = (element) =>
  element.matches(
    "details:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]",
  ) ||
  (roleOf(element) === "button" && OPENER_SIGNS.test(nameOf(element)));

function openerOf(element) {
  const path = [];
  for (let each = element; each && !isShown(each); each = parentOf(each)) path.push(each);
  const closed = path.at(-1);
  if (!closed || path.some((each) => roleOf(each) === "dialog" || isClassed(each, "modal|dialog"))) return null;
  const around = parentOf(closed);
  if (around?.matches("details:not([open])")) return around.querySelector(":scope > summary");
  // A control that is hidden by itself has been taken away, not put away.
  const boxes = path.filter((each) => each !== element);
  const dataOf = (each) =>
    [...each.attributes].filter(({ name }) => /^data-(?!test|state)/.test(name)).map(({ value }) => value);
  const keys = new Set(
    boxes.flatMap((each) => [each.id, ...dataOf(each)]).filter((key) => key && !/^(true|false)$/.test(key)),
  );
  const labels = new Set(boxes.flatMap((each) => attribute(each, "aria-labelledby").split(" ")).filter(Boolean));
  const pointsThere = (each) =>
    labels.has(each.id) ||
    [...["aria-controls", "aria-owns", "popovertarget", "href"].map((name) => attribute(each, name)), ...dataOf(each)]
      .flatMap((said) => said.split(" "))
      .some((said) => keys.has(said.replace(/^#/, "")));
  const linked = everything().filter((each) => each.attributes.length && pointsThere(each) && mayOpen(each));
  if (linked.length === 1 || !boxes.length) return linked[0] ?? null;
  const panels = childrenOf(around).filter(
    (each) => shapeOf(each) === shapeOf(closed) && ariaRole(each) === ariaRole(closed),
  );
  const tabs = subtree(parentOf(around) ?? around).filter((each) => roleOf(each) === "tab" && isShown(each));
  if (tabs.length > 1 && tabs.length === panels.length) return [tabs[panels.indexOf(closed)]].find(mayOpen) ?? null;
  const [before] = siblingsOf(closed, -1).filter(isElement);
  const beside = before ? subtree(before).filter((each) => isUsable(each) && isShown(each)) : [];
  return beside.length === 1 && mayOpen(beside[0]) ? beside[0] : null;
}

function couldBe({ marks, name, kind, only }) {
  const patterns = Object.entries(marks ?? {}).map(([key, mark]) => [
    key,
    new RegExp(`^${mark.split("*").map(escaped).join(".*")}$`, "s"),
  ]);
  const words = (name ?? "").replaceAll("*", " ").trim();
  const needle = words && needleFor(words);
  const mayBeNamed = (element) =>
    holdsValue(element) || element.attributes.length || needle.hasWords(element.textContent);
  return (element) =>
    (element.attributes.length && patterns.some(([key, pattern]) => pattern.test(marksOf(element)[key] ?? "\0"))) ||
    (only && hasControlRole(element) && kindOf(element) === kind && isOnlyOfItsKind(element)) ||
    (needle &&
      element.localName !== "option" &&
      mayBeNamed(element) &&
      isUsable(element) &&
      needle.hasWords(nameOf(element)));
}

// One radio button stands for all of its group, where a choice is wanted.
function choiceAround(element) {
  if (!element.matches("input[type=radio]")) return element;
  const all = [...(element.form ?? element.getRootNode()).querySelectorAll("input[type=radio]")];
  const group = all.filter((each) => each.name === element.name);
  const box = closest(element, (each) => group.every((radio) => contains(each, radio)));
  const whole = closest(box, "fieldset, [role=radiogroup]");
  return [whole, box].find((each) => each && radiosIn(each).length) ?? element;
}

// What the last action brought up in front of the page, such as a row's menu.
function revealed() {
  const shown = [...action.touched].filter((each) => each.isConnected && isShown(each));
  const isMenu = (each) => ariaRole(each) === "menu" || floats(each);
  const menus = shown.flatMap((each) =>
    subtree(each)
      .slice(0, 4)
      .filter((inner) => isMenu(inner) && isShown(inner)),
  );
  const menu = menus.find((each) => subtree(each).filter(isUsable).length > 0 && !dialogs().includes(each));
  return menu ? refer(menu) : null;
}

function survey({ within, also, is_row, recorded, described, chooses, covered, minds_dialog, scope_name }) {
  const scope = within ? rootsAt(within) : document.body && [document.documentElement];
  if (!scope) return null;
  const roots = [...scope, ...(rootsAt(also) ?? [])];
  const inside = [...new Set(roots.flatMap(subtree))];
  const lead = (element, more) => ({
    ref: refer(element),
    control: fingerprintOf(element, scope, is_row),
    uninvited: !!dialogAround(element) && !wasRaised(dialogAround(element)),
    ...more,
  });
  const opening = (element) =>
    lead(element, { declared: saysItOpens(element) || element.hasAttribute("aria-controls") });
  const [own] = rootsAt(described) ?? [];
  const likely = recorded ? inside.filter(couldBe(recorded)).filter((each) => each.type !== "hidden") : [];
  const others = [...new Set(likely.map((each) => (chooses ? choiceAround(each) : each)))].filter(
    (each) => each !== own && (isUsable(each) || recorded.plain || radiosIn(each).length || each.tabIndex >= 0),
  );
  // With too many to tell of, none can be known to be the only one.
  const leads = (others.length > MOST_LEADS ? [] : others).flatMap((element) => {
    const opener = isVisible(element) ? null : openerOf(element);
    return isVisible(element) ? [lead(element)] : opener ? [lead(element, { opener: opening(opener) })] : [];
  });
  const isClosed = (each) => saysItOpens(each) && mayOpen(each) && (is_row || !rowAround(each)) && !isBehindModal(each);
  // A section that has become a closed tab still bears its name.
  const isWanted = (each) => recorded || needleFor(scope_name).is(nameOf(each));
  const openers =
    recorded || scope_name ? inside.filter((each) => hasControlRole(each) && isClosed(each) && isWanted(each)) : [];
  const modal = minds_dialog && modalLayer() && !wasRaised(modalLayer()) ? modalLayer() : null;
  const layer = elementAt(covered) ? layerOver(elementAt(covered)) : covered ? modalLayer() : modal;
  return {
    leads: [...(own ? [lead(own, { ref: described, described: true })] : []), ...leads],
    openers: openers.slice(0, MOST_LEADS).map((each) => ({ ...opening(each), described: !recorded })),
    overlay: layer ? describeOverlay(layer) : null,
  };
}

// A calendar or a list of suggestions that filling a field opened, and that lies over the next control.
function isUnderPicker(element) {
  const layer = action.filled && !isBehindModal(standIn(element) ?? element) && layerOver(element);
  return !!layer && wasRaised(layer);
}
