// Generated from calls.py by `make bundle`. Do not edit.

/** Any call may answer null, for something that is not there. */
type Call<A, T> = (argument: A, on?: PageElement) => T | null | Promise<T | null>;

interface Calls {
  gather: Call<GatherQuery, Candidate[]>;
  inspect: Call<string, Inspection>;
  sights: Call<string | null, [string, Role][]>;
  behind: Call<string, boolean>;
  cover: Call<string, string>;
  offsetBesideLink: Call<string, [number, number]>;
  modal: Call<null, string>;
  isFrameAt: Call<[number, number], boolean>;
  frameStanding: Call<string | null, string>;
  scrollOn: Call<boolean, boolean>;
  scrollBack: Call<string | null, boolean>;
  virtualLists: Call<string | null, VirtualList[]>;
  scrollList: Call<[string, number], boolean>;
  drawnRows: Call<string, DrawnRows>;
  wideGrids: Call<string | null, WideGrid[]>;
  scrollAcross: Call<[string, number], boolean>;
  isDrawnAcross: Call<string, boolean>;
  namelessIcons: Call<[string, string | null], string[]>;
  readTooltip: Call<[string, string], boolean>;
  controls: Call<null, string[]>;
  contents: Call<null, Content[]>;
  pointedAt: Call<null, string>;
  surroundings: Call<string[], (Surroundings | null)[]>;
  gatherEach: Call<GatherQuery[], (Candidate[] | null)[]>;
  concealments: Call<TraceQuery, [string, Concealment | null][]>;
  selector: Call<string, string>;
  record: Call<string, boolean>;
  touched: Call<TouchQuery, Touched>;
  isTyping: Call<Input, boolean>;
  pointOf: Call<Input, [number, number]>;
  letPass: Call<Input, boolean>;
  settleInput: Call<null, boolean>;
  heldFiles: Call<number, [string, string][]>;
  releaseFiles: Call<null, boolean>;
  portray: Call<PortrayQuery, (Fingerprint | null)[]>;
  holderOfValue: Call<[string, string | null], string>;
  survey: Call<SurveyQuery, Survey>;
  framedOverlay: Call<null, Overlay>;
  revealed: Call<null, string>;
  underPicker: Call<string, boolean>;
  leaveField: Call<null, boolean>;
  animationsEnd: Call<null, boolean>;
  warmUp: Call<null, boolean>;
  begin: Call<BeginQuery, Pulse>;
  poll: Call<PollQuery, Pulse>;
  ending: Call<number, Ending>;
  mute: Call<string[] | null, boolean>;
  giveAgain: Call<Givens, boolean>;
  setClock: Call<[ClockSetting, number], boolean>;
  expander: Call<string, string>;
  hasFocus: Call<string, boolean>;
  losesKeys: Call<[string, string], boolean>;
  hasLostCaret: Call<null, boolean>;
  keyDown: Call<string, boolean>;
  keyUp: Call<string, boolean>;
  choose: Call<[string, number[], string[]], boolean>;
  owner: Call<string, string>;
  opening: Call<string, Opening>;
  popup: Call<string, Popup>;
  endOpening: Call<string, boolean>;
  leavePopup: Call<string, boolean>;
  showsChoice: Call<string, boolean>;
  optionState: Call<[string, string], OptionState>;
  scrollPopup: Call<[string, boolean], boolean>;
  scrollScreens: Call<[string | null, number], boolean>;
  isScrollUndone: Call<null, boolean>;
  arrangement: Call<[string, string], string>;
  grip: Call<string, string>;
  holderApart: Call<[string, string], Holding>;
  zoneState: Call<[string, string], Zone>;
  placesInList: Call<[string, string], [number, number]>;
  rememberFilled: Call<[string, number], boolean>;
  lostSteps: Call<null, number[]>;
  uploaded: Call<null, string[]>;
  showsFiles: Call<string[], boolean>;
  showsMore: Call<null, boolean>;
  title: Call<null, string>;
  attributeOf: Call<[string, string], string[]>;
  linkOf: Call<string, string[]>;
  offerOf: Call<string, Offer>;
  linesInOrder: Call<string, string[][]>;
  isFooterRow: Call<string, boolean>;
  outlook: Call<null, Outlook>;
  traces: Call<TraceQuery, string[]>;
  offers: Call<Role[], Role[]>;
  summarise: Call<null, PageSummary>;
  excerpts: Call<string[], Excerpt[]>;
  vanished: Call<string, Line[]>;
  snapshot: Call<string[], [Item[], string]>;
  drawNumbers: Call<[string, number][], boolean>;
  scene: Call<string | null, Scene>;
  shownAmong: Call<string[], string[]>;
  writings: Call<null, string[]>;
  mask: Call<MaskQuery, [number, number, number, number][]>;
  domChanges: Call<DomQuery, DomChanges>;
  reference: Call<null, string>;
}

interface Aftermath {
  control: Inspection | null;
  ending: Ending;
  scene: Scene;
}

interface Afterwards {
  most: number;
  filled: [string, number] | null;
  scene_taken: string | null;
}

type Aim =
  | "click"
  | "expand"
  | "point"
  | "drop"
  | "type"
  | "choose"
  | "option"
  | "toggle"
  | "set"
  | "upload"
  | "see"
  | "miss"
  | "content"
  | "state"
  | "scope"
  | "anchor";

interface Arrow {
  ref: string;
  months: number;
  enabled: boolean;
}

type Basis =
  | "aria"
  | "change"
  | "guess"
  | "conflict"
  | "mixed"
  | "none";

interface BeginQuery {
  pressing: string | null;
  readying: Readying | null;
}

interface Beginning {
  url: string;
  cookie: string;
  storages: [Record<string, string>, Record<string, string>];
}

interface Calendar {
  months: [string, boolean][][];
  labels: string[];
  heading: string[];
  arrows: Arrow[];
  year_field: string | null;
}

interface Candidate {
  ref: string;
  role: Role;
  names?: [string, string][];
  lines?: string[];
  text?: string | null;
  around?: string | null;
  parent?: string | null;
  distance?: [number, number];
  does?: string | null;
  control?: boolean;
  region?: boolean;
  guessed?: boolean;
  drawn_as_asked?: boolean;
  behind?: boolean;
  in_open_list?: boolean;
  uninvited?: boolean;
  focused?: boolean;
  typable?: boolean;
  upload?: boolean;
  expands?: boolean;
  wordless?: boolean;
  is_caption?: boolean;
  patch?: [number, number, number, number] | null;
  painted?: string | null;
  placeholder?: boolean;
  undrawn?: boolean;
  undrawn_above?: boolean;
  undrawn_below?: boolean;
  undrawn_columns?: boolean;
  frame?: number;
  dialog?: string | null;
  label?: string;
  inspection?: Inspection | null;
  clear?: boolean;
  sliding?: boolean;
}

type Change =
  | "dom"
  | "field"
  | "storage"
  | "navigation"
  | "tab"
  | "focus"
  | "view";

interface ClockSetting {
  start: string | null;
  since: number | null;
  ahead: number;
}

type Concealment =
  | "cut_off"
  | "covered"
  | "garbled"
  | "hidden";

interface Content {
  ref: string;
  kind: "control" | "disabled" | "line";
  role: Role;
  text: string;
  region: [Role, string];
  row: string | null;
}

interface DomChanges {
  document: string;
  nodes?: Record<number, DomNode>;
  is_whole?: boolean;
  states?: Record<string, number[]>;
  scrolls?: [number, number, number][];
  appeared?: number[];
  owner?: string | null;
}

type DomNode = [tag: string, attributes: Record<string, string>, children: (number | string)[]];

interface DomQuery {
  known: string[];
  fields: Record<string, string>;
  most_nodes: number;
}

interface DrawnRows {
  parts: number;
  top: number | null;
  bottom: number | null;
}

interface ElementState {
  role: Role;
  name?: string;
  text?: string;
  value?: string | null;
  choices?: string[];
  checked?: boolean | null;
  selected?: boolean | null;
  enabled?: boolean;
  focused?: boolean;
  invalid?: boolean | null;
  expanded?: boolean | null;
  required?: boolean | null;
  read_only?: boolean | null;
  basis?: Record<string, Basis>;
  painted?: string | null;
  is_draft?: boolean;
  has_wordless_content?: boolean;
  leads_here?: boolean;
  is_belied?: boolean;
  date_order?: string | null;
}

type Ending = [title: string, appeared: Line[], vanished: Line[], is_reordered: boolean];

interface Excerpt {
  line: string;
  new?: boolean | null;
  furniture?: boolean;
  by_invalid_field?: boolean;
  old_message?: boolean;
}

interface Fingerprint {
  role: Role;
  name?: string;
  kind?: string;
  marks?: Record<string, string>;
  shared?: string[];
  tipped?: boolean;
  unique?: boolean;
  plain?: boolean;
  in_row?: boolean;
  form?: string | null;
  only?: boolean;
  dialog?: string | null;
  twinned?: boolean;
  tabbed?: boolean;
  beside?: Fingerprint[];
  apart?: number;
  rivals?: Fingerprint[];
  box?: string;
}

interface Form {
  name?: string;
  fields?: string[];
  buttons?: string[];
}

interface GatherQuery {
  aim: Aim;
  name: string | null;
  role: Role | null;
  containing: string | null;
  css: string | null;
  test_id: string | null;
  quoted: boolean;
  within: string | null;
  anchor: string | null;
  anchor_name: string | null;
  relation: Relation | null;
}

interface Givens {
  draws?: string[];
  replies?: SocketReply[];
}

interface Holding {
  ref: string;
  size: number;
  text: string;
}

interface Input {
  kind: "down" | "files" | "key" | "up";
  point: [number, number];
  anchor: [string, number, number] | null;
  button: number;
  count: number;
  key: string;
  modifiers: string[];
}

interface Inspection {
  element: ElementState;
  painted: string | null;
  widget: Widget;
  password: boolean;
  native: string | null;
  hidden: boolean;
  has_double: boolean;
  placeholder: string;
  bounds: [number, number] | null;
  readonly: boolean;
  segments: [string, string][];
  date_parts: [string, string][];
  options: [string, boolean][];
  values: string[];
  context: string;
  out_of_reach: boolean;
  gap: [number, number] | null;
}

interface Item {
  ref: string;
  element: ElementState;
  line?: number;
  is_control?: boolean;
  is_password?: boolean;
  in_row?: boolean;
  column?: string;
  notes?: string[];
}

interface Lead {
  ref: string;
  control: Fingerprint;
  described?: boolean;
  uninvited?: boolean;
  opener?: Lead | null;
  declared?: boolean;
  place?: Place | null;
  label?: string;
  blank?: boolean;
  with_old_fields?: boolean;
}

type Line = [before: string, text: string, after: string];

interface MaskQuery {
  parts: [number, number, number][];
  fields: string[];
}

interface Notice {
  text: string;
  role: Role;
  is_progress?: boolean;
  is_error?: boolean;
  is_alarm?: boolean;
  is_bad_news?: boolean;
  replaced?: boolean;
  is_still_in_frame?: boolean;
  painted?: string | null;
}

interface Offer {
  options: string[];
  may_be_more: boolean;
}

interface Opening {
  is_open: boolean;
  surface: string;
  point: [number, number] | null;
  button: string | null;
}

interface OptionState {
  enabled: boolean;
  is_marked: boolean;
  is_chosen: boolean;
  is_command: boolean;
}

interface Outlook {
  has_content: boolean;
  unloaded_frame?: string | null;
  loading_sign?: string | null;
  crash_title?: string | null;
  is_log_in?: boolean;
  offers_log_in?: boolean;
}

interface Overlay {
  title: string;
  raised?: boolean;
  alarming?: boolean;
  about_cookies?: boolean;
  controls?: Lead[];
  tour?: boolean;
  ref?: string | null;
}

interface PageError {
  message: string;
  rejection?: boolean;
}

interface PageSummary {
  url?: string;
  title?: string;
  kind?: string;
  headings?: string[];
  forms?: Form[];
  dialogs?: string[];
  errors?: string[];
  offers?: Role[];
  failed_requests?: RequestRecord[];
  script_errors?: string[];
  console_errors?: string[];
  is_loading?: boolean;
}

interface Place {
  before?: number;
  outlying?: boolean;
  alone?: boolean;
}

interface PollQuery {
  whole_frame: boolean;
  afterwards: Afterwards | null;
}

interface Popup {
  ref?: string | null;
  is_open?: boolean;
  is_modal?: boolean;
  margin?: [string, number] | null;
  lines?: string[];
  search?: string | null;
  confirm?: string | null;
  calendar?: Calendar | null;
  clock?: string[];
  period?: string | null;
  is_pm?: boolean;
}

interface PortrayQuery {
  refs: string[];
  within: string | null;
  is_row: boolean;
}

interface Pulse {
  document: string;
  reacting: boolean;
  busy: boolean;
  timer_pending: boolean;
  timer_due: number | null;
  lost: number[];
  reverted: number[];
  leaving: boolean;
  reading: boolean;
  downloads: number;
  with_worker: [string, string][];
  changes: Change[];
  frames: string[];
  sockets: string[];
  left: string[];
  reception: Reception | null;
  errors: PageError[];
  background: [string, string][];
  timed: [string, string][];
  caused: [string, string][];
  earlier: [string, string][];
  notices: Notice[];
  blocked: boolean;
  copied?: string | null;
  has_password?: boolean;
  ready?: number[] | null;
  missed?: boolean;
  unpressed?: boolean;
  aftermath?: Aftermath | null;
}

interface Readying {
  gesture: "click" | "fill";
  ref: string;
}

type Reception =
  | "heard"
  | "lost";

type Relation =
  | "in"
  | "next to"
  | "under"
  | "above";

interface RequestRecord {
  method: string;
  url: string;
  status?: number | null;
  failure?: string | null;
  document?: boolean;
  background?: boolean;
  foreign?: boolean;
  late?: boolean;
  data?: boolean;
  held?: boolean;
  timed?: boolean;
  reads?: boolean;
  on_load?: boolean;
  errors_only?: boolean;
  answer?: string[];
  identity?: number;
  unroutable?: boolean;
  direct?: boolean;
  stubbed?: boolean;
}

type Role =
  | "button"
  | "link"
  | "field"
  | "checkbox"
  | "radio"
  | "dropdown"
  | "option"
  | "tab"
  | "menu item"
  | "switch"
  | "slider"
  | "editor"
  | "heading"
  | "image"
  | "icon"
  | "text"
  | "alert"
  | "status"
  | "row"
  | "cell"
  | "column"
  | "item"
  | "card"
  | "dialog"
  | "table"
  | "list"
  | "section"
  | "form"
  | "menu"
  | "frame"
  | "header"
  | "footer"
  | "sidebar"
  | "page"
  | "user name field"
  | "password field"
  | "log-in button"
  | "search field"
  | "search button"
  | "form's submit button"
  | "dialog's close button"
  | "button that accepts cookies";

interface Scene {
  name: string;
  beginning: Beginning | null;
  storages: [Record<string, string>, Record<string, string>] | null;
  cookie: string;
  uses_database: boolean;
  dialogs: string[];
  fields: [string, string, boolean][];
  pushed: string[];
  lines: number[];
  givens: Givens;
}

interface SocketReply {
  shape: string;
  ids: string[];
  text: string;
  is_binary: boolean;
}

interface Surroundings {
  role: Role;
  names: [string, string][];
  holders: [Role, string][];
  regions: [Role, string][];
  neighbours: string[];
  column: string;
  is_control: boolean;
  typable: boolean;
  upload: boolean;
  checked: boolean | null;
  option: string | null;
}

interface Survey {
  leads?: Lead[];
  openers?: Lead[];
  overlay?: Overlay | null;
  in_row?: boolean;
  failed_read?: string | null;
}

interface SurveyQuery {
  recorded: Fingerprint | null;
  scope_name: string | null;
  also: string | null;
  described: string | null;
  chooses: boolean;
  covered: string | null;
  minds_dialog: boolean;
  within: string | null;
  is_row: boolean;
}

interface TouchQuery {
  point: [number, number] | null;
  ref: string | null;
  in_hand: string | null;
}

interface Touched {
  ref: string;
  wrappers: string[];
  kind: "blank" | "control" | "dropdown" | "field" | "list" | "setting" | "text" | "toggle" | "upload";
  role: Role;
  words: string;
  holds: string[];
  checked: boolean | null;
  is_password: boolean;
  is_shown: boolean;
  is_draft: boolean;
  layer: string | null;
  passwords: number;
  selector: string | null;
  hovered: string | null;
}

interface TraceQuery {
  words: string;
  role: Role | null;
  within: string | null;
}

interface VirtualList {
  ref: string;
  parts: number;
  top: number;
  height: number;
  view: number;
}

interface WideGrid {
  ref: string;
  left: number;
  end: number;
  view: number;
}

type Widget =
  | "toggle"
  | "native list"
  | "option group"
  | "suggestions"
  | "type-ahead"
  | "code boxes"
  | "segments"
  | "editor"
  | "slider"
  | "field"
  | "popup";

interface Zone {
  is_under_it: boolean;
  text: string;
  classes: string[];
}
