// What the Browser may call. Nothing here shortens a text: that waits until secrets have been redacted.

function summarise() {
  const shown = (test) => everything().filter((element) => test(element) && isShown(element));
  const errors = shown(
    (element) => messageRole(element) === "alert" && !isClassed(element, "success|info") && textOf(element),
  );
  const titleOf = (element) =>
    referredText(element)[0] ||
    attribute(element, "aria-label") ||
    textOf(firstHeading(element) ?? element).split("\n")[0];
  const named = (around, test) =>
    subtree(around)
      .filter((element) => test(element) && isVisible(element))
      .slice(0, 20)
      .map(nameOf)
      .filter(Boolean);
  return {
    headings: shown((element) => roleOf(element) === "heading")
      .slice(0, 5)
      .map(textOf),
    forms: shown((element) => element.localName === "form")
      .slice(0, 5)
      .map((form) => ({
        name: attribute(form, "aria-label") || (firstHeading(form) ? titleOf(form) : ""),
        fields: named(form, holdsValue),
        buttons: named(form, (element) => roleOf(element) === "button"),
      })),
    dialogs: dialogs().map(titleOf),
    errors: errors
      .filter((element) => !errors.some((other) => other !== element && contains(element, other)))
      .slice(0, 5)
      .map(textOf),
    offers: offers([...Object.keys(PURPOSES), "dialog"]),
  };
}

const offers = (roles) => roles.filter((role) => (role === "dialog" ? dialogs() : PURPOSES[role]()).length);

// Names for an error message to choose the nearest from.
function sights(within) {
  const inside = (rootsAt(within) ?? [document.documentElement]).flatMap(subtree).slice(0, 20000);
  const seen = new Map();
  for (const element of inside) {
    if (seen.size >= 1000) break;
    if (hasControlRole(element) && element.localName !== "option" && isVisible(element))
      seen.set(nameOf(element), roleOf(element));
    else if (hasOwnText(element) && isShown(element) && !seen.has(lineOf(element)))
      seen.set(lineOf(element), roleOf(element) === "heading" ? "heading" : "text");
  }
  return [...seen].filter(([name]) => name && name.length < 2000);
}

function widgetOf(element, { role, checked }) {
  if (element.localName === "select") return "native list";
  if (element.matches("[role=listbox]") && element.querySelector("[role=option]")?.checkVisibility())
    return "option group";
  if (checked !== null) return "toggle";
  if (segmentsOf(element).length) return "segments";
  if (codeBoxes(element)) return "code boxes";
  if (role === "editor") return "editor";
  if (role === "slider" && (!isNative(element) || standIn(element) !== element)) return "slider";
  if (element.list) return "suggestions";
  return role === "field" || role === "slider" ? "field" : "popup";
}

function inspect(reference) {
  const roots = rootsAt(reference);
  if (!roots) return null;
  const [element] = roots;
  const state = stateOf(element);
  if (roots.length > 1) state.text = roots.map(textOf).join("\n");
  const holder = holderOf(element, "item");
  return {
    element: state,
    widget: widgetOf(element, state),
    password: element.type === "password",
    native: isNative(element) || element.localName === "option" ? (element.type ?? "option") : null,
    hidden: standIn(element) !== element,
    readonly: !!element.readOnly,
    keyed: !!codeBoxes(element),
    segments: segmentsOf(element).map((each) => [refer(each), unitOf(each)]),
    suggests: !!element.list,
    options:
      element.localName === "select"
        ? [...element.options].map((option) => [option.label, !option.matches(":disabled")])
        : [],
    values: element.localName === "select" ? [...element.options].map((option) => option.value) : [],
    listbox: element.matches("[role=listbox]") && !!element.querySelector("[role=option]")?.checkVisibility(),
    context: holder ? textOf(holder).split("\n")[0] : "",
  };
}

// Moves whatever scrolls on by most of a screen, for lists that only draw what is in view.
function scrollOn(fromTop) {
  const isPane = (element) => element.scrollHeight > element.clientHeight + 1 && scrolls(element) && isShown(element);
  const panes = [...everything().filter(isPane), document.scrollingElement];
  return (
    panes.filter((pane) => {
      const before = pane?.scrollTop;
      pane?.scrollTo({ top: fromTop ? 0 : before + pane.clientHeight * 0.8, behavior: "instant" });
      return pane && pane.scrollTop !== before;
    }).length > 0
  );
}

const withElement = (work) => (reference) => (elementAt(reference) ? work(elementAt(reference)) : null);

const CALLS = {
  gather,
  inspect,
  summarise,
  offers,
  sights,
  scrollOn,
  writings,
  poll,
  ending,
  scene,
  snapshot,
  portray,
  survey,
  revealed,
  rememberFilled,
  lostSteps,
  text: withElement(textOf),
  behind: withElement((element) => isBehindModal(standIn(element) ?? element)),
  underPicker: withElement(isUnderPicker),
  // As a click on the bare page would, but on nothing that could be a control.
  leaveField: () => {
    const around = dialogAround(focusedElement() ?? document.body) ?? document.body;
    focusedElement()?.blur();
    for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup"])
      around.dispatchEvent(new PointerEvent(type, { bubbles: true, composed: true, pointerType: "mouse" }));
  },
  animationsEnd: async () => {
    const brief = document.getAnimations().filter((each) => each.effect?.getComputedTiming().endTime <= 1000);
    await Promise.race([
      Promise.allSettled(brief.map((each) => each.finished)),
      new Promise((done) => native.setTimeout(done, 1000)),
    ]);
  },
  begin: ({ readying, pressing }) => {
    letGo();
    awaitPress(pressing);
    return { ...begin(), ready: readying && ready(readying) };
  },
  mute: (patterns) => {
    muted = patterns;
    return socketsCut;
  },
  excerpts,
  vanished,
  cover: withElement((element) => {
    const cover = coverOf(element);
    return cover && (textOf(cover).split("\n")[0] || `<${cover.localName}>`);
  }),
  modal: () => modalLayer() && (textOf(modalLayer()).split("\n")[0] || "an overlay"),
  owner: withElement((option) => refer(option.closest("select"))),
  scrollOptions: () => {
    const option = everything().findLast((element) => roleOf(element) === "option" && isShown(element));
    const pane = option && closest(option, scrolls);
    pane?.scrollBy({ top: pane.clientHeight * 0.8, behavior: "instant" });
  },
  chips: withElement(chipsOf),
  focused: () =>
    document.hasFocus() && isTypable(focusedElement() ?? document.documentElement) ? refer(focusedElement()) : null,
  loaded: () =>
    document.readyState !== "loading" &&
    !!document.body &&
    (!!document.body.innerText.trim() || everything().some((each) => roleOf(each) && isShown(each))),
  title: () => document.title,
  hasFocus: withElement(
    (element) => document.hasFocus() && contains(codeBoxes(element)?.around ?? element, focusedElement()),
  ),
  frameStanding: (within, frame) => {
    const counts = isShown(frame) && (!within || rootsAt(within)?.some((root) => contains(root, frame)));
    return !counts ? null : isBehindModal(frame) ? "behind" : "in front";
  },
  choose,
  keyUp: withElement(keyUp),
  mask,
};

function fresh(work) {
  memo = new Map();
  try {
    return work();
  } finally {
    memo = new Map();
  }
}

Object.defineProperty(window, "__cuelog", {
  value: Object.freeze({
    async call(asked, element) {
      const [name, argument] = parse(asked);
      const answer = (await fresh(() => CALLS[name](argument, element))) ?? null;
      // Old libraries give arrays a `toJSON` that would turn them into texts.
      const arrayToJson = Object.getOwnPropertyDescriptor(Array.prototype, "toJSON");
      if (arrayToJson) delete Array.prototype.toJSON;
      const json = stringify(answer, (key, value) => (typeof value === "string" ? value.toWellFormed() : value));
      if (arrayToJson) Object.defineProperty(Array.prototype, "toJSON", arrayToJson);
      return json;
    },
    element: (reference, seen) =>
      fresh(() => withElement((element) => (seen && standIn(element)) || element)(reference)),
  }),
});
const { parse, stringify } = JSON;
trackListeners();
