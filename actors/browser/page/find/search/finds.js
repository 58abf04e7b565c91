// One search for a target: what was asked, where, and what has been found so far.

import { hasControlRole, looksClickable, roleOf } from "../../dom/roles.js";
import { isWithin, subtree } from "../../dom/tree.js";

/**
 * @typedef {object} Traits
 * @property {string} [text] What it stands for, where that is only part of its element.
 * @property {boolean} [control]
 * @property {boolean} [region]
 * @property {boolean} [guessed]
 * @property {boolean} [placed] It was found by its place beside the anchor, so its distance does not matter.
 * @property {PageElement[]} [extent] All the siblings that make up a region.
 */

/** @typedef {Traits & {element: PageElement, role: Role, names: Name[], lines: string[]}} Find */

export class Search {
  /** @type {Map<PageElement, Find>} */
  found = new Map();

  /**
   * @param {GatherQuery} query
   * @param {PageElement[]} roots
   */
  constructor(query, roots) {
    this.query = query;
    this.roots = roots;
  }

  /** Every element in the scope. */
  inside() {
    return this.roots.flatMap(subtree);
  }

  /** @param {PageElement} element */
  covers(element) {
    return isWithin(this.roots, element);
  }

  /** @param {Aim[]} aims */
  aimsAt(...aims) {
    return aims.includes(this.query.aim);
  }

  /**
   * An element that is found again keeps its first role, and gains the names.
   * @param {PageElement} element
   * @param {Role} role
   * @param {Name[]} names
   * @param {Traits & {line?: string}} more `line` is the visible line in which its text is read.
   */
  add(element, role, names = [], { line, ...traits } = {}) {
    const find = this.found.get(element) ?? { element, role, names: [], lines: [] };
    find.names.push(...names);
    if (line) find.lines.push(line);
    this.found.set(element, Object.assign(find, traits));
  }

  /**
   * @param {PageElement} element
   * @param {Name[]} names
   */
  addControl(element, names) {
    this.add(element, roleOf(element) ?? "text", names, {
      control: hasControlRole(element) || looksClickable(element),
    });
  }

  /**
   * @param {PageElement[]} extent
   * @param {Role} role
   * @param {Name} name
   */
  addRegion(extent, role, name) {
    this.add(extent[0], role, [name], { extent, region: true });
  }
}

/** @type {(source: NameSource, texts: string[]) => Name[]} */
export const named = (source, texts) => texts.map((text) => [source, text]);
