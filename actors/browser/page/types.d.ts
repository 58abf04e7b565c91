// Types that all the page scripts share. Those that cross the bridge are generated, in bridge.d.ts.

/**
 * An element of any tag. The scripts ask for a property and take its absence as "no", since `instanceof` fails on an
 * element from another frame, and a page may redeclare the classes.
 */
interface PageElement extends Element {
  alt?: string;
  blur?: () => void;
  colSpan?: number;
  control?: HTMLElement | null;
  defaultValue?: string;
  files?: FileList | null;
  focus?: (options?: FocusOptions) => void;
  form?: HTMLFormElement | null;
  href?: string;
  innerText?: string;
  isContentEditable?: boolean;
  labels?: NodeListOf<HTMLLabelElement> | null;
  list?: HTMLDataListElement | null;
  name?: string;
  offsetParent?: Element | null;
  onclick?: unknown;
  placeholder?: string;
  readOnly?: boolean;
  selectionEnd?: number | null;
  selectionStart?: number | null;
  tabIndex?: number;
  title?: string;
  type?: string;
  value?: string;
}

/** It is fired at an element, and passes the window on its way. */
interface Window {
  /** Not every browser has it. */
  navigation?: {
    addEventListener(type: "navigate", listener: (event: { downloadRequest: string | null }) => void): void;
  };
}

interface WindowEventMap {
  fullscreenchange: Event;
}

type PageNode = PageElement | Text;
type Test = (element: PageElement) => unknown;
type Point = [x: number, y: number];

/** Where a name comes from, which Python weighs. */
type NameSource =
  "text" | "label" | "aria" | "placeholder" | "title" | "nearby" | "row" | "shown" | "hint" | "line" | "prose";
type Name = [source: NameSource, text: string];

/** One kind of control. widgets/registry.js says how a reader is chosen. */
interface WidgetKind {
  recognises: Test;
  value?: (element: PageElement) => string | null;
  choices?: (element: PageElement) => string[];
  checked?: (element: PageElement) => boolean | null;
}

type ArgumentsOf<F> = F extends (...args: infer A) => unknown ? A : never;
type ResultOf<F> = F extends (...args: never) => infer R ? R : never;
