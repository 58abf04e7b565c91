// What a check found, line by line: whether it is new, and whether it is a message or part of the page's furniture.

const MOST_EXCERPTS = 40;
const FURNITURE = "nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], #header, #footer";
const DEEPEST_FIELD_BOX = 3;

/** @returns {boolean | null} Null for what is not a field. */
function invalidOf(element) {
  if (!holdsValue(element) && !element.hasAttribute("aria-invalid")) return null;
  return ariaFlag(element, "aria-invalid") || element.matches(":user-invalid") || isClassed(element, "invalid");
}

const invalidFields = () =>
  [document, ...shadowRoots.map((root) => root.deref())]
    .flatMap((root) => [...(root?.querySelectorAll("[aria-invalid], :user-invalid, [class*=invalid]") ?? [])])
    .filter(invalidOf);

/** The elements that a field names as its messages, and the box that it has to itself. */
function surroundingsOf(field) {
  const ids = `${attribute(field, "aria-describedby")} ${attribute(field, "aria-errormessage")}`.split(/\s+/);
  let box = field;
  for (let depth = 0; depth < DEEPEST_FIELD_BOX; depth++) {
    const around = parentOf(box);
    if (!around || around === document.body || subtree(around).some((each) => each !== field && hasControlRole(each)))
      break;
    box = around;
  }
  return [box, ...ids.map((id) => field.getRootNode().getElementById(id)).filter(Boolean)];
}

function isFurniture(element) {
  if (closest(element, messageRole)) return false;
  const titlesAForm = element.closest("h1") && document.querySelector("form[method=post i]");
  return !!(titlesAForm || closest(element, FURNITURE) || closest(element, hasControlRole));
}

/** @param {string[]} references */
function excerpts(references) {
  const marked = invalidFields()
    .filter((field) => !action.invalid?.has(field))
    .flatMap(surroundingsOf);
  const isNew = (line) => (action.before ? ![...action.before].some((old) => squash(old).includes(squash(line))) : null);
  const of = (element) =>
    (lineOf(element) || nameOf(element)).split("\n").map((line) => ({ element, line }));
  return references
    .flatMap((reference) => rootsAt(reference) ?? [])
    .flatMap(of)
    .slice(0, MOST_EXCERPTS)
    .map(({ element, line }) => {
      const [holder = element] = textHits(needleFor(line), [element]);
      return {
        line,
        new: isNew(line),
        furniture: isFurniture(holder),
        by_invalid_field: marked.some((each) => contains(each, holder)),
      };
    });
}

/** The lines with these words that have gone since the action began. */
function vanished(words) {
  const [needle, now] = [needleFor(words), visibleLines()];
  return [...(action.before ?? [])].filter((line) => !now.has(line) && needle.isIn(line)).slice(0, MOST_EXCERPTS);
}
