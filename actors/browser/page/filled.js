// Remembers what steps have put in fields, to tell which had lost it by the time of a submit.

const filled = new Map();

const heldBy = (field) =>
  String(checkedOf(field) ?? (field.matches("select, [type=file]") ? choicesOf(field).join(", ") : valueOf(field)));

function rememberFilled([reference, step]) {
  const field = elementAt(reference);
  action.filled = true;
  if (field) filled.set(field, { step, held: heldBy(field), marks: stringify(marksOf(field)) });
  if (filled.size > 100) filled.delete(filled.keys().next().value);
}

// A page that draws itself anew puts another element in the field's place.
function hasLost(field, { held, marks }) {
  const twins = () => everything().filter((each) => holdsValue(each) && stringify(marksOf(each)) === marks);
  const [now, rival] = field.isConnected ? [field] : marks === "{}" ? [] : twins();
  if (!now || rival || !isVisible(now) || heldBy(now) === held) return false;
  return !isTypable(now) || !heldBy(now).trim() || heldBy(now) === now.defaultValue;
}

const lostSteps = () => [...filled].filter((entry) => hasLost(...entry)).map(([, { step }]) => step);

function noteSubmit(event) {
  if (event.isTrusted && filled.size && (event.type === "click" || event.key === "Enter"))
    action.lost ??= fresh(lostSteps);
}
addEventListener("click", noteSubmit, true);
addEventListener("keydown", noteSubmit, true);

// A field that a submit emptied has not lost anything.
function forgetSubmitted() {
  if (!action.lost || action.filled) return;
  for (const [field, kept] of filled)
    if (!action.lost.includes(kept.step) && (!field.isConnected || hasLost(field, kept))) filled.delete(field);
}
