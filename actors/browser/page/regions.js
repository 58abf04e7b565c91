// Rows, cards, sections and columns, which need no ARIA role; and what stands next to a text.

const shapeOf = (element) => `${element.localName}.${element.classList[0] ?? ""}`;
const lookAlikes = remembered((element) => {
  const parent = parentOf(element);
  const tags = (each) =>
    childrenOf(each)
      .slice(0, 1)
      .map((child) => child.localName)
      .join();
  return parent
    ? childrenOf(parent).filter(
        (other) => shapeOf(other) === shapeOf(element) && tags(other) === tags(element) && !isPruned(other),
      )
    : [];
});
const hasControls = (element) =>
  subtree(element).some((each) => each !== element && (hasControlRole(each) || each.onclick));

// The row, item or card that a text belongs to. It never grows past something that repeats, or it would take in its neighbours.
function holderOf(hit, role) {
  const row = closest(hit, (each) => roleOf(each) === "row");
  if (row && role === "row") return row;
  let plain = null;
  for (let element = hit; element && element !== document.body; element = parentOf(element)) {
    if (/^(row|item|card|option)$/.test(roleOf(element))) return element;
    if (/^(table|list|dialog|form)$/.test(roleOf(element)) || element.localName === "main")
      return plain ?? (roleOf(element) === "form" ? element : null);
    if ((isInline(element) && styleOf(element).display !== "inline-block") || roleOf(element) === "cell") continue;
    const hasMore = textOf(element) !== textOf(hit) || hasControls(element);
    if (
      isClassed(element, role === "card" ? "card|tile" : "row|item|card|tile") &&
      (hasMore || lookAlikes(element).length > 1)
    )
      return element;
    if (!hasMore) continue;
    const peers = lookAlikes(element).filter((other) => other !== element);
    const inCard =
      role === "card" && closest(parentOf(element), (each) => roleOf(each) === "card" || isClassed(each, "card|tile"));
    if (
      peers.length &&
      !inCard &&
      (hasControls(element) || peers.some(hasControls) || !sameLine(boxOf(element), boxOf(peers[0])))
    ) {
      return plain &&
        childrenOf(element).some((child) => contains(child, hit) && lookAlikes(child).length > 1 && hasControls(child))
        ? plain
        : element;
    }
    if (
      !plain ||
      (!hasControls(plain) &&
        hasControls(element) &&
        boxOf(element).height < 3 * boxOf(plain).height &&
        !subtree(element).some((each) => lookAlikes(each).length > 1 && hasControls(each)))
    )
      plain = element;
    if (element.localName === "section") break;
  }
  return plain;
}

function isDataRow(row) {
  const cells = childrenOf(row);
  if (row.closest("thead, tfoot") || (cells.length && cells.every((cell) => cell.matches("th, [role=columnheader]"))))
    return false;
  // One cell across the table says "No results".
  return !(cells.length === 1 && cells[0].colSpan > 1) && !cells.some((cell) => cell.matches("[role=columnheader]"));
}

// The rows, items or cards in a region.
function membersOf(roots, role) {
  const inside = roots
    .flatMap(subtree)
    .filter((element) => roots.length > 1 || element !== roots[0] || roleOf(element) !== role);
  const outermost = (found) => {
    const all = new Set(found);
    return found.filter((element) => !closest(parentOf(element), (each) => all.has(each)));
  };
  const named = { row: "row", item: "item", card: "card|tile" }[role];
  const tests = [
    (element) => roleOf(element) === role,
    (element) => role === "card" && isClassed(element, named),
    (element) => /^(row|item|card|option)$/.test(roleOf(element)) && element.localName !== "option",
    (element) => isClassed(element, "row|item|card|tile") && !roots.includes(element),
  ];
  for (const test of tests) {
    const found = inside.filter(test);
    const isHeader = (element) =>
      roleOf(element) === "row" ? !isDataRow(element) : isClassed(element, "header|head|empty|placeholder");
    if (found.length) return outermost(found.filter(isShown)).filter((element) => !isHeader(element));
  }
  if (roots[0] === document.documentElement || inside.some((element) => element.matches("table, ul, ol"))) return [];
  // With no roles and no telling classes: the largest set of look-alike blocks.
  const isBlock = (element) =>
    !isInline(element) &&
    !!textOf(element) &&
    !roots.includes(element) &&
    roleOf(element) !== "heading" &&
    !isClassed(element, "header|head|empty|placeholder");
  const sets = inside
    .filter((element) => isShown(element) && isBlock(element) && lookAlikes(element)[0] === element)
    .map((element) => lookAlikes(element).filter(isBlock));
  const repeated = sets.find((set) => set.length > 1);
  return repeated ?? sets.find((set) => childrenOf(set[0]).length > 1) ?? [];
}

const firstHeading = (element) => {
  const first = subtree(element)
    .slice(0, 40)
    .find((each) => hasOwnText(each) && isShown(each));
  const heading = first && (closest(first, (each) => roleOf(each) === "heading" || each === element) ?? first);
  return heading && roleOf(heading) === "heading" ? heading : first && headingLevel(first) ? first : null;
};

// What a heading stands over: its following siblings, up to the next heading that is as important.
function sectionUnder(hit) {
  const owner = closest(hit, "legend, caption, summary, figcaption");
  if (owner) return [parentOf(owner)];
  const heading = closest(hit, (each) => roleOf(each) === "heading") ?? hit;
  const level = headingLevel(heading) || 9;
  let head = heading;
  const onlyBeside = (node) =>
    siblingsOf(node, 1).every(
      (each) => boxOf(each).height > 0 && boxOf(each).height < 80 && sameLine(boxOf(each), boxOf(node)),
    );
  const isFrame = (element) =>
    element.localName === "header" || isClassed(element, "header|head|heading|title|toolbar");
  const isWhole = (element) =>
    /^(section|form|dialog|card|item|sidebar|menu)$/.test(roleOf(element)) ||
    element === document.body ||
    element.localName === "main";
  while (parentOf(head) && !isWhole(parentOf(head)) && (onlyBeside(head) || isFrame(parentOf(head))))
    head = parentOf(head);
  const ends = (element) => {
    const other = firstHeading(element);
    if (!other || element.localName === "table") return false;
    if (level < 7) return headingLevel(other) <= level;
    return roleOf(other) === "heading" || (shapeOf(other) === shapeOf(heading) && shapeOf(element) === shapeOf(head));
  };
  const following = siblingsOf(head, 1).filter(isElement);
  const end = following.findIndex(
    (element) => ends(element) || (element.localName === "footer" && !isWhole(parentOf(head))),
  );
  const alone = end < 0 && !siblingsOf(head, -1).some((each) => isElement(each) && ends(each));
  if (alone && parentOf(head) !== document.body && (isWhole(parentOf(head)) || !siblingsOf(head, -1).some(wordsOf)))
    return [parentOf(head)];
  return [
    head,
    ...following
      .slice(0, end < 0 ? undefined : end)
      .filter((element) => parentOf(head) !== document.body || element.localName !== "footer"),
  ];
}

// The cells of a row that stand under a header.
function cellsUnder(needle, row) {
  const table = closest(row, (each) => roleOf(each) === "table") ?? parentOf(parentOf(row)) ?? parentOf(row);
  // A card stacks its parts, or labels them itself, so what stands above it is no header.
  const [first, second] = childrenOf(row).filter(isShown);
  const isStacked = second && !sameLine(boxOf(first), boxOf(second));
  if (roleOf(row) !== "row" && (isStacked || textHits(needle, [row]).some((hit) => needle.is(textOf(hit))))) return [];
  const above = (element) => !contains(row, element) && boxOf(element).top < boxOf(row).top;
  const declared = (around) =>
    subtree(around).filter(
      (each) => each.matches("th, [role=columnheader], thead td") && above(each) && needle.hasWords(textOf(each)),
    );
  let headers = declared(table);
  // Some grids keep their header in a table of its own.
  if (!headers.length && !subtree(table).some((each) => each.matches("th, [role=columnheader]"))) {
    headers = declared(parentOf(parentOf(table)) ?? table);
    if (!headers.length) headers = textHits(needle, [table]).filter(above).slice(0, 1);
  }
  return headers.flatMap((header) => {
    const middle = boxOf(header).left + Math.min(boxOf(header).width / 2, 12);
    const cell = childrenOf(row).find(
      (each) => isShown(each) && boxOf(each).left <= middle && middle < boxOf(each).right,
    );
    return cell ? [{ cell, header }] : [];
  });
}

// The value that a label stands for, as an element, or as text where it has no element of its own.
function valueBeside(anchor, needle, relation) {
  if (anchor.control) return { element: anchor.control };
  if (holdsValue(anchor)) return { element: anchor };
  if (relation === "next to" && !needle.is(textOf(anchor))) {
    const rest = textAfter(textOf(anchor), needle);
    if (rest) return { element: anchor, text: rest };
  }
  const cell = closest(anchor, (each) => roleOf(each) === "cell");
  const isHeader =
    cell &&
    (closest(cell, "thead") || childrenOf(parentOf(cell)).every((each) => each.matches("th, [role=columnheader]")));
  if (relation !== "next to" || isHeader) return valueInLine(anchor, relation === "above" ? -1 : 1);
  const says = (node) =>
    isElement(node)
      ? node.matches("dd, td, output") ||
        subtree(node).some(holdsValue) ||
        ((!hasControlRole(node) || roleOf(node) === "link") && /[\p{L}\p{N}]/u.test(textOf(node)))
      : /[\p{L}\p{N}]/u.test(node.data);
  for (let node = anchor; node && node !== document.body; node = parentOf(node)) {
    const after = siblingsOf(node, 1);
    const next =
      after.find(says) ?? after.find((each) => isElement(each) && !textOf(each) && isInline(each) && !isIcon(each));
    if (next) return wholeValue(next, after);
    const previous = siblingsOf(node, -1).filter(says);
    // A figure may stand before its label, if the two are all that their box holds.
    if (previous.length) return previous.length === 1 ? wholeValue(previous[0], []) : null;
    if (/^(row|item|card)$/.test(roleOf(node))) return null;
    // The next of several look-alike lines is another label, and this one's value is missing.
    const parent = parentOf(node);
    if (childrenOf(parent).length > 1 && lookAlikes(parent).length > 1 && roleOf(parent) !== "cell") return null;
  }
  return null;
}

function textAfter(text, needle) {
  for (const line of text.split("\n").map((_, index, lines) => lines.slice(index, index + 2).join("\n"))) {
    const breaks = [...line.matchAll(/[\s:=]+/g)];
    const cut = breaks.find((each) => needle.isIn(line.slice(0, each.index)));
    if (cut && needle.isIn(line.split("\n")[0]))
      return line
        .slice(cut.index)
        .replace(/^[\s:=]+([-–—]\s+)?/, "")
        .split("\n")[0];
  }
  return "";
}

// A value may run on over several inline nodes, as in `£<b>12</b>.50`.
function wholeValue(first, following) {
  const fields = isElement(first) ? subtree(first).filter((each) => holdsValue(each) && isVisible(each)) : [];
  if (fields.length === 1 && (fields[0] === first || !textWithout(first, holdsValue))) return { element: fields[0] };
  if (isElement(first) && !isInline(first))
    return { element: first, text: textWithout(first, (child) => roleOf(child) === "button") };
  let node = first;
  while (following.includes(node.previousSibling) && node.previousSibling.nodeType === 3) node = node.previousSibling;
  let text = "";
  for (
    ;
    node && !(isElement(node) && !isPruned(node) && (!isInline(node) || (node !== first && hasControlRole(node))));
    node = node.nextSibling
  ) {
    const piece = isElement(node) ? gapAround(node) + rawTextOf(node) : node.nodeType === 3 ? node.data : "";
    if (text.trim() && /:\s*$/.test(piece)) break;
    text += piece;
  }
  return {
    element: isElement(first) ? first : parentOf(first),
    text: tidyLines(text.replace(/\s+/g, " ")).replace(/^[\s:=]+/, ""),
  };
}

function valueInLine(anchor, direction) {
  const from = boxOf(anchor);
  const gap = (element) => (direction > 0 ? boxOf(element).top - from.bottom : from.top - boxOf(element).bottom);
  const speaks = (element) => holdsValue(element) || element.localName === "td" || hasOwnText(element);
  for (let around = parentOf(anchor); around; around = parentOf(around)) {
    const found = subtree(around).filter(
      (each) => speaks(each) && isShown(each) && gap(each) > -4 && gap(each) < 120 && sameColumn(boxOf(each), from),
    );
    if (found.length) return { element: found.reduce((best, each) => (gap(each) < gap(best) ? each : best)) };
  }
  return null;
}

// How far an element is from an anchor, as steps up the tree and then pixels; null if it is not on that side of it.
function distanceFrom(anchor, element, relation) {
  const [from, to] = [boxOf(anchor), boxOf(standIn(element) ?? element)];
  let steps = 0;
  let around = anchor;
  for (; around && !contains(around, element); around = parentOf(around)) steps++;
  const [across, down] = [
    Math.max(0, to.left - from.right, from.left - to.right),
    Math.max(0, to.top - from.bottom, from.top - to.bottom),
  ];
  if (relation === "above")
    return to.bottom <= from.top + 4 && sameColumn(boxOf(parentOf(anchor)), to) ? [steps, Math.round(down)] : null;
  if (relation === "under") {
    const inSection = to.top >= from.bottom - 4 && sectionUnder(anchor).some((root) => contains(root, element));
    return inSection ? [0, headingLevel(anchor) ? 0 : Math.round(down)] : null;
  }
  // What belongs to a neighbouring row is not next to this one, however near it is.
  const holder = holderOf(anchor, "item");
  if (
    holder &&
    !contains(holder, element) &&
    (lookAlikes(holder).length > 1 || /^(row|item|card)$/.test(roleOf(holder)))
  )
    return null;
  const between = closest(anchor, (each) => parentOf(each) === around);
  if (
    between &&
    between !== anchor &&
    lookAlikes(between).some((peer) => peer !== between && contains(peer, element)) &&
    !sameLine(from, to)
  )
    return null;
  if (sameLine(from, to)) return [steps, Math.round(across) + (to.right <= from.left ? 2000 : 0)];
  return (holder && contains(holder, element)) || (to.top >= from.top && down < 60)
    ? [steps, 5000 + Math.round(down)]
    : null;
}
