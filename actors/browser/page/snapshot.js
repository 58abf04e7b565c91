// The page in lines, for a model. Python redacts them and only then prunes.

const MOST_LINES = 5000;

// `concealed` are the fields that were given a secret.
function snapshot(concealed) {
  const hidden = new Set(concealed.map(elementAt));
  const valueIn = (field) => {
    const { value, choices } = stateOf(field);
    return (field.type === "password" || hidden.has(field)) && value ? "[hidden]" : choices.join(", ") || (value ?? "");
  };
  const controlLine = (control) => {
    const { checked, selected, enabled } = stateOf(control);
    const options = control.localName === "select" ? [...control.options].slice(0, 30).map((each) => each.label) : [];
    return [
      `${roleOf(control) ?? "button"} "${namesOf(control)[0]?.[1] ?? ""}"`,
      holdsValue(control) && checked === null && `holds "${valueIn(control)}"`,
      checked !== null && (checked ? "checked" : "unchecked"),
      selected && "selected",
      !enabled && "disabled",
      options.length && `options: ${options.join(" | ")}`,
    ]
      .filter(Boolean)
      .join(", ");
  };
  const lines = [];
  const told = new Set();
  for (const element of subtree(modalLayer() ?? document.body ?? document.documentElement)) {
    if (lines.length >= MOST_LINES) break;
    if (isUsable(element) && isVisible(element)) lines.push(controlLine(element));
    else if (roleOf(element) === "row" && isShown(element))
      lines.push(`row: ${textWithout(element, (child) => roleOf(child) === "button").replaceAll("\n", " | ")}`);
    else if (
      hasOwnText(element) &&
      isShown(element) &&
      !closest(element, (each) => isUsable(each) || each.matches("tr, label"))
    ) {
      const block = closest(element, (each) => !isInline(each)) ?? element;
      if (!told.has(block)) lines.push(`${roleOf(block) === "heading" ? "heading" : "text"}: ${lineOf(element)}`);
      told.add(block);
    }
  }
  const controls = everything().filter((each) => (hasControlRole(each) || roleOf(each) === "image") && isVisible(each));
  const unwritten = controls.flatMap((each) => [
    ...namesOf(each).flatMap(([source, name]) => (/^(hint|shown)$/.test(source) ? [] : [name])),
    holdsValue(each) ? valueIn(each) : "",
  ]);
  return [
    lines.map((line) => line.replace(/\s+/g, " ")),
    [textOf(document.documentElement), ...new Set(unwritten)].join("\n"),
  ];
}
