// Class names that hint at what an element is. They are a last resort, after its tag and ARIA.

/** For `isClassed`: the words that a class or an id may end in. */
export const CLASS = {
  alert: "alert|warning",
  status: "toast|snackbar|flash|notification|notice|status|success|message|msg|banner",
  goodNews: "success|info",
  invalid: "invalid",
  spinner: "spinner|loader|loading|spinner-border",

  heading: "title|heading|header|headline",
  headingBar: "header|head|heading|title|toolbar",
  holder: "row|item|card|tile",
  card: "card|tile",
  header: "header|head|heading",
  headerRow: "head|header|thead|(head|header)-row",
  trail: "breadcrumbs?|breadcrumbs?-item",
  switch: "switch|toggle",
  notData: "header|head|empty|placeholder",
  skeleton: "skeleton|shimmer|placeholder-glow|placeholder-wave|animate-pulse|skeleton-\\w+",

  sidebar: "sidebar|side-bar|sidenav|side-nav|sider|side-panel",

  topBar: "header|masthead|navbar|nav-bar|topbar|top-bar|app-bar|appbar|top-nav|topnav|toolbar",
  bottomBar: "footer|status-bar|statusbar|bottom-bar",

  menu: "menu",
  toolbar: "toolbar",
  button: "btn|button",
  tab: "tabs?|tab-bar|tabbar|pills",

  dialog: "modal|dialog",
  dialogOrPopup: "modal|dialog|popup",
  close: "close",
  closeOrDismiss: "close|dismiss|close-(button|btn)",
  minimise: "minimi[sz]e|minimi[sz]e-(button|btn)",
  tour: "tour|walkthrough|coachmark|driver-popover|shepherd-element|joyride__tooltip|introjs-tooltip",

  select: "select|selection|selectbox|multiselect",
  dropdown: "dropdown",
  typeAhead: "autocomplete|typeahead|autosuggest|autocomplete-input|tt-input|awesomplete",
  toggle: "checkbox|switch|toggle|check|radio",
  placeholder: "placeholder",
  disabled: "disabled|unavailable",
  remove: "remove|delete|clear|close|deselect|delete-icon",
};

/** Matched against an element's classes and id. */
export const ERROR_CLASS = /(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/;
export const ICON_CLASS = /icon|material-symbols|badge|count|shortcut/;
export const CHIP_CLASS = /chip|\btag\b|multi-?value/;
export const CODE_BOX_CLASS = /\b(otp|pin)\b/i;
export const LANDMARK_PREFIXES = "site|page|app";

/** Matched against its classes alone. */
export const SELECTED_CLASS = /(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/;
/** One class that only paints, as Tailwind's and Bootstrap's do. */
export const PAINT_CLASS = /^(bg|text|border|font|btn)-[^:]+$/;
/** One that follows the pointer or the focus, or marks a fault, and not a choice. */
export const PASSING_CLASS = /focus|hover|highlight|ripple|press|click|load|busy|pending|err|invalid|wrong|disabled/i;
export const CHECKED_CLASS = /(^|[\s_-])(checked|on|active)(?=\s|$|--)/i;
export const ON_CLASS = /(^|[\s_-])(checked|on)(?=\s|$|--)/i;
/** One of the above that is about something else, or says the opposite. */
export const NOT_CHECKED_CLASS = /(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i;
export const INVALID_CLASS = /(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i;
export const DISABLED_CLASS = /(^|\s)(is-)?disabled(\s|$)/;
export const LOOKS_DISABLED_CLASS = /(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/;

/** What icon libraries put around the word that names an icon. */
export const ICON_AFFIXES =
  /^(fa|bi|mdi|lucide|feather|pi|ph|ri|ti|bxs?|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g;
export const ICON_VARIANT =
  /^circle-|([-_](o|alt|can|fill|line|outlined?|border|solid|circle|square|lg|[hv2]|horizontal|vertical))+$/g;
/** @type {Record<string, string[]>} What people call the commonest icons, by the libraries' names for them. */
export const ICON_MEANINGS = {
  plus: ["add", "new", "create"],
  trash: ["delete", "remove", "bin"],
  pencil: ["edit", "rename"],
  cog: ["settings", "gear"],
  gear: ["settings", "cog"],
  ellipsis: ["more", "dots"],
  dots: ["more", "ellipsis"],
  kebab: ["more", "dots"],
  magnify: ["search"],
  x: ["close"],
  xmark: ["close"],
  times: ["close"],
};
/** @type {[RegExp, string[]][]} How a purpose is most often drawn, for a step that says only what it sees. */
export const ICON_PICTURES = [
  [/\b(edit|rename|modify|pen|pencil)\b/i, ["pencil", "pen"]],
  [/\b(delete|trash|bin)\b/i, ["trash", "trash can", "bin", "garbage", "dustbin"]],
  [/\b(settings|preferences|configure|cog|gear)\b/i, ["gear", "cog", "cogwheel"]],
  [/\b(search|magnify)\b/i, ["magnifying glass", "magnifier", "lens"]],
  [/\b(add|plus)\b|(^|, )[+＋](,|$)/i, ["plus"]],
  [/(^|, )[−–-](,|$)/, ["minus"]],
  [/\bfilters?\b/i, ["funnel"]],
  [/\bnotifications?\b/i, ["bell"]],
  [/[♡♥❤🤍]/u, ["heart"]],
  [/[☆★⭐]/u, ["star"]],
  [/\bhome\b/i, ["house"]],
  [/\b(visibility|preview|(show|hide|reveal) password)\b/i, ["eye"]],
  [/\bsave\b/i, ["floppy disk", "floppy", "disk"]],
  [/\b(menu|bars|toggle navigation|navbar toggler)\b/i, ["menu", "hamburger", "hamburger menu", "burger"]],
  [/\battach(ment)?\b/i, ["paperclip"]],
  [/\b(revert|undo|reply|roll ?back)\b/i, ["back arrow", "curved arrow"]],
  [/\b(refresh|reload|sync)\b/i, ["circular arrow"]],
  [/\b(user|person|account|profile)\b/i, ["person", "user", "avatar"]],
  [/\b(users|people|group)\b/i, ["people"]],
  [/\b(lock|unlock)\b/i, ["padlock", "lock"]],
  [/\b(check|checkmark|done|ok)\b/i, ["tick", "check", "check mark", "checkmark"]],
  ...["left", "right", "up", "down"].map(
    (side) =>
      /** @type {[RegExp, string[]]} */ ([
        new RegExp(`\\b(chevron|angle|caret|arrow) ${side}\\b|(^|, )${side}(,|$)`, "i"),
        [`${side} arrow`, `${side} chevron`, `arrow ${side}`, "arrow"],
      ]),
  ),
  [/(^|, )[▾▼⌄](,|$)/, ["down arrow", "arrow", "caret"]],
  [/\bnext\b/i, ["right arrow"]],
  [/\bprev(ious)?\b/i, ["left arrow"]],
  [/\b(cart|basket)\b/i, ["cart", "shopping cart", "basket", "trolley"]],
  [/\b(comments?|chat)\b/i, ["speech bubble"]],
  [/\b(help|question)\b/i, ["question mark"]],
  [/\b(link|chain)\b/i, ["chain"]],
  [/\bsend\b/i, ["paper plane"]],
  [/\bprint\b/i, ["printer"]],
  [/\be?mail\b/i, ["envelope"]],
  [/\b(close|times|xmark)\b/i, ["cross"]],
  [/\b(more|ellipsis|kebab)\b|(^|, )([⋮⋯…]|[•·.]{3})(,|$)/i, ["three dots", "dots", "kebab"]],
];
/** @type {[RegExp, string[]][]} Other words for a control's label, by which its icon is called however it is drawn. */
export const ICON_PURPOSES = [
  [/\b(revert|roll ?back)\b/i, ["undo"]],
  [/\b(refresh|reload)\b/i, ["refresh", "reload"]],
  [/\b(duplicate|clone)\b/i, ["copy"]],
];
export const ICON_NAME = {
  tick: /^(check|check-?mark|tick|done|[✓✔])$/i,
  cross: /^(x|x-?mark|times|close|remove|cancel)$/i,
  downArrow:
    /^((chevron|caret|angle|arrow)s?-?(up-?)?down|caret|expand_?more|arrow_?drop_?down|keyboard_?arrow_?down)$/i,
};
/** How icon libraries name a ticked box, and an empty one. */
export const TICKED_BOX_ICON = /^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i;
export const EMPTY_BOX_ICON = /^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i;
/** @type {[RegExp, string[]][]} The signs that people type for an icon. */
export const ICON_SIGNS = [
  [/^(plus|add|new|➕|＋)$/, ["+"]],
  [/^(minus|dash|➖|−)$/, ["-", "−"]],
  [/^(close|times|x|xmark|cross|[×✕✖❌])$/, ["×", "x"]],
  [/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…]|[•·]{3})$/, ["...", "…", "⋮", "⋯"]],
  [/^((chevron|angle|caret)-?left|[‹◀])$/, ["<", "‹"]],
  [/^((chevron|angle|caret)-?right|[›▶])$/, [">", "›"]],
  [/^(question|help)$/, ["?"]],
];
export const ICON_FONT = /^[^,]*(icon|symbol|awesome|glyph)/i;
export const ICON_FILE = /([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i;
/** What they call the three bars that open a menu. */
export const MENU_ICON = /^(bars|(ham)?burger|navicon)$/i;

/** What they call, and how they draw, the arrow that opens a tree's node or a section. */
export const ARROW_CLASS =
  /(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea|ocl)(?=$|[\s_-])/i;
export const ARROW_SIGN = /^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/;

const CODE_EDITOR_LIBRARIES = [
  { editor: ".monaco-editor", line: ".view-line" },
  { editor: ".CodeMirror", line: ".CodeMirror-line" },
  { editor: ".ace_editor", line: ".ace_line" },
];

export const SELECTOR = {
  codeEditor: CODE_EDITOR_LIBRARIES.map(({ editor }) => editor).join(", "),
  codeLine: CODE_EDITOR_LIBRARIES.map(({ line }) => line).join(", "),
  message: ".toast, .flash, .alert",
  modal: ".modal",
  namedIcon:
    "[data-icon], [data-testid$=Icon], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-], [class*=feather-], [class*=glyphicon-]",
  spinner: `progress:indeterminate, img:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])`,
  prompt: ".default.text",
  choiceCalledPlaceholder: ".el-select__placeholder:not(.is-transparent)",
  invalid: "[class*=invalid]",
  furniture: "#header, #footer",
};

export const TEST_IDS = ["data-testid", "data-test-id", "data-test", "data-cy", "data-qa"];
export const TOOLTIP_ATTRIBUTES = ["data-tooltip", "data-title", "data-original-title", "data-bs-original-title"];

/** An amount of money, and nothing else. */
export const SUM = /^\p{Sc} ?\d[\d.,]*$/u;
