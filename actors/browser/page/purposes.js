// Controls by what they are for, whatever they are called. Patterns aim at these.

const describedAs = (element) =>
  [
    ...namesOf(element)
      .filter(([source]) => source !== "shown")
      .map(([, text]) => text),
    ...["name", "id", "autocomplete", "type"].map((name) => attribute(element, name)),
  ].join(" ");
const usable = (test) =>
  everything().filter((element) => test(element) && isVisible(element) && !isBehindModal(element));
const isButton = (element) => /^(button|link)$/.test(roleOf(element));
const isCalled = (pattern) => (element) =>
  namesOf(element).some(
    ([source, text]) => source !== "hint" && pattern.test(text.replace(/[^\p{L}\p{N}×]+/gu, " ").trim()),
  );
const firstOf = (...lists) => lists.map((list) => list()).find((found) => found.length) ?? [];

const LOG_IN_WORDS = /^((log|sign) ?(me )?(in|on)|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i;
const ONWARD_WORDS = /^(next|continue|submit|enter|go|unlock|weiter)$/i;
const isTextInput = (element) => element.localName === "input" && /^(text|email|tel|search)$/.test(element.type);
const isSearch = (element) =>
  isTextInput(element) &&
  (element.type === "search" ||
    ariaRole(element) === "searchbox" ||
    !!closest(element, "[role=search], search") ||
    /search|\b(q|query)\b/i.test(describedAs(element)));

// A form, or where there is none, the nearest box that also holds a button.
const formOf = (field) =>
  field.form ??
  closest(parentOf(field), (each) => subtree(each).some((inner) => roleOf(inner) === "button" && textOf(inner))) ??
  document.body;

function passwordFields() {
  const all = usable((element) => element.localName === "input" && element.type === "password");
  const alone = all.filter((field) => all.filter((other) => formOf(other) === formOf(field)).length === 1);
  const current = alone.filter((field) => attribute(field, "autocomplete") !== "new-password");
  return firstOf(
    () => current.filter((field) => subtree(formOf(field)).filter(isButton).some(isCalled(LOG_IN_WORDS))),
    () => current,
    () => alone,
  );
}

function userNameFields() {
  const passwords = passwordFields();
  const fields = usable((element) => isTextInput(element) && !isSearch(element));
  const named = (list) =>
    firstOf(
      () => list.filter((field) => attribute(field, "autocomplete").includes("username")),
      () => list.filter((field) => /user|e-?mail|login|account|identifier/i.test(describedAs(field))),
    );
  if (!passwords.length) {
    const leadsOn = (field) =>
      subtree(formOf(field)).some(
        (each) => roleOf(each) === "button" && (isCalled(LOG_IN_WORDS)(each) || isCalled(ONWARD_WORDS)(each)),
      );
    const onward = fields.filter(leadsOn);
    return firstOf(
      () => named(onward),
      () => (onward.length === 1 && fields.length === 1 ? onward : []),
    );
  }
  return passwords.flatMap((password) => {
    const order = subtree(formOf(password));
    const before = fields.filter((field) => order.includes(field) && order.indexOf(field) < order.indexOf(password));
    return firstOf(
      () => named(before),
      () => before,
    ).slice(-1);
  });
}

function logInButtons() {
  const [field] = firstOf(passwordFields, userNameFields);
  if (!field) return usable(isButton).filter(isCalled(LOG_IN_WORDS));
  const form = formOf(field);
  const buttons = usable(
    (element) => roleOf(element) === "button" && (element.form === form || contains(form, element)),
  );
  const submits = buttons.filter((button) => button.type === "submit" && button.form);
  return firstOf(
    () => submits.filter(isCalled(LOG_IN_WORDS)),
    () => buttons.filter(isCalled(LOG_IN_WORDS)),
    () => buttons.filter(isCalled(ONWARD_WORDS)),
    () => (submits.length === 1 ? submits : []),
  );
}

function searchFields() {
  const found = firstOf(
    () => usable(isSearch),
    () => usable((element) => isTextInput(element) && /filter|find/i.test(describedAs(element))),
  );
  // The search of the content comes before that of the site or of its navigation.
  return firstOf(
    () => found.filter((field) => !closest(field, "header, nav, aside, footer")),
    () => found,
  );
}

function searchButtons() {
  const [field] = searchFields();
  const buttons = usable(
    (element) => isButton(element) && (!field || contains(field.form ?? parentOf(parentOf(field)), element)),
  );
  return buttons.filter(isCalled(field ? /^(search|find|go)$/i : /^(open )?search$/i));
}

function closeButtons() {
  const dialog = dialogs().at(-1);
  const buttons = dialog
    ? usable((element) => contains(dialog, element) && (isButton(element) || looksClickable(element)))
    : [];
  const tiers = [
    /^(close|dismiss)( (the |this )?(dialog|modal|window|popup))?$|^[×x]$/i,
    /^(cancel|no thanks|no thank you|not now|maybe later|skip|got it)$/i,
  ];
  const isCross = (button) => CLOSE_SIGNS.test(textOf(button)) || (!nameOf(button) && isClassed(button, "close"));
  return firstOf(
    () => buttons.filter(isCalled(tiers[0])),
    () => buttons.filter(isCross),
    () => buttons.filter(isCalled(tiers[1])),
  ).slice(0, 1);
}

function consentButtons() {
  const aboutCookies = (element) =>
    /cookie|consent/i.test(`${classWords(element)} ${attribute(element, "aria-label")} ${textOf(element)}`);
  const inNotice = (button) => {
    const notice = closest(button, aboutCookies);
    return notice && textOf(notice).length < 3000 && (window !== top || !notice.matches("html, body, main"));
  };
  const tiers = [
    /^(accept|allow|agree to) all( cookies)?$|^alle akzeptieren$|^tout accepter$|^aceptar todas?$/i,
    /^(yes )?(i )?(accept|allow|agree)( cookies| and (close|continue))?$|^(akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
    /^(ok|okay|got it|ok got it|i understand|that s (fine|ok))$/i,
  ];
  const buttons = usable((element) => isButton(element) && tiers.some((words) => isCalled(words)(element))).filter(
    inNotice,
  );
  return firstOf(...tiers.map((words) => () => buttons.filter(isCalled(words))));
}

const PURPOSES = {
  "user name field": userNameFields,
  "password field": passwordFields,
  "log-in button": logInButtons,
  "search field": searchFields,
  "search button": searchButtons,
  "dialog's close button": closeButtons,
  "button that accepts cookies": consentButtons,
};
