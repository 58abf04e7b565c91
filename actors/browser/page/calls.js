// What Python may call. calls.py declares each call, and tsc holds this table to that.
// Nothing here shortens a text: that waits until secrets have been redacted.

import { arrangement, gripOf, holderApart, placesInList, zoneState } from "./act/arrangement.js";
import { choose, hasFocus, keyDown, keyUp, leaveField, leavePopup } from "./act/fields.js";
import { begin, poll } from "./act/pulse.js";
import { opening, optionState, popup, scrollPopup, showsChoice } from "./act/popups.js";
import {
  drawnRows,
  isScrollUndone,
  listsToScroll,
  scrollAcross,
  scrollBack,
  scrollList,
  scrollOn,
  scrollScreens,
  wideGrids,
} from "./act/scroll.js";
import { hasLostCaret, losesKeys } from "./act/typing.js";
import { warmUp } from "./act/warm-up.js";
import { heldFiles, isTyping, letPass, pointOf, record, releaseFiles, settleInput } from "./act/recording/gate.js";
import { touched } from "./act/recording/touched.js";
import { isBehindModal } from "./dom/dialogs.js";
import { expanderOf } from "./dom/disclosure.js";
import { isFrameAt, offsetBesideLink } from "./dom/reach.js";
import { elementAt, refer } from "./dom/references.js";
import { asSeen } from "./dom/visibility.js";
import { concealments } from "./find/describe/concealment.js";
import { contents } from "./find/describe/contents.js";
import { selectorOf } from "./find/describe/selectors.js";
import { controls, pointedAt, surroundings } from "./find/describe/surroundings.js";
import { attributeOf, linesInOrder, linkOf, offerOf } from "./find/details.js";
import { gather } from "./find/gather.js";
import { holderOfValue, portray } from "./find/identity/fingerprints.js";
import { inspect } from "./find/inspection.js";
import { isFooterRow } from "./find/layout/members.js";
import { isDrawnAcross } from "./find/layout/wide-grids.js";
import { offers } from "./find/purposes.js";
import { sights } from "./find/sights.js";
import { namelessIcons, readTooltip } from "./find/tooltips.js";
import { traces } from "./find/traces.js";
import { action } from "./observe/action.js";
import { ending, showsFiles, showsMore, vanished } from "./observe/baseline.js";
import { setClock } from "./observe/clock.js";
import { lostSteps, rememberFilled } from "./observe/filled.js";
import { domChanges } from "./observe/footage/changes.js";
import { animationsEnd } from "./observe/motion.js";
import { mute } from "./observe/traffic/mute.js";
import { shownAmong } from "./observe/traffic/pushed.js";
import { isUnderPicker, revealed } from "./observe/overlays.js";
import { excerpts } from "./observe/reports/excerpts.js";
import { mask } from "./observe/reports/masks.js";
import { drawNumbers } from "./observe/reports/numbers.js";
import { describeCover, describeModal, frameStanding } from "./observe/reports/obstacles.js";
import { outlook } from "./observe/reports/outlook.js";
import { framedOverlay } from "./observe/reports/overlay.js";
import { giveAgain, scene } from "./observe/reports/scene.js";
import { snapshot } from "./observe/reports/snapshot.js";
import { summarise } from "./observe/reports/summary.js";
import { survey } from "./observe/reports/survey.js";
import { writings } from "./observe/reports/writings.js";
import { fileNames } from "./widgets/field.js";
import { endOpening } from "./widgets/popups.js";

/**
 * A call about one element, which answers null once that has gone.
 * @type {<T>(work: (element: PageElement) => T) => (reference: string) => T | null}
 */
const onElement = (work) => (reference) => {
  const element = elementAt(reference);
  return element && work(element);
};

/** @type {Calls} */
export const CALLS = {
  // Finding
  gather,
  inspect,
  sights,
  behind: onElement((element) => isBehindModal(asSeen(element))),
  cover: onElement(describeCover),
  offsetBesideLink: onElement(offsetBesideLink),
  modal: describeModal,
  frameStanding,
  isFrameAt,
  scrollOn,
  scrollBack: (reference) => scrollBack(elementAt(reference)),
  namelessIcons(query) {
    action.readsTooltips = true;
    return namelessIcons(query);
  },
  virtualLists: listsToScroll,
  scrollList,
  drawnRows: onElement(drawnRows),
  wideGrids,
  scrollAcross,
  isDrawnAcross: onElement(isDrawnAcross),
  readTooltip,

  // Describing
  controls,
  contents,
  pointedAt,
  surroundings,
  gatherEach: (queries) => queries.map(gather),
  concealments,
  selector: onElement(selectorOf),

  // Recording
  record,
  touched,
  isTyping,
  pointOf,
  letPass,
  settleInput,
  heldFiles,
  releaseFiles,

  // Heals
  portray,
  holderOfValue,
  survey,
  framedOverlay,
  revealed,
  underPicker: onElement(isUnderPicker),
  leaveField,
  animationsEnd,

  // Acting
  warmUp,
  begin,
  poll,
  ending,
  mute,
  giveAgain,
  setClock,
  expander: onElement((element) => refer(expanderOf(element))),
  hasFocus: onElement(hasFocus),
  losesKeys,
  hasLostCaret,
  keyDown: onElement(keyDown),
  keyUp: onElement(keyUp),
  choose,
  owner: onElement((option) => {
    const select = option.closest("select");
    return select && refer(select);
  }),
  opening: onElement(opening),
  popup: onElement(popup),
  endOpening: onElement(endOpening),
  leavePopup: onElement(leavePopup),
  showsChoice: onElement(showsChoice),
  optionState,
  scrollPopup,
  scrollScreens,
  isScrollUndone,
  arrangement,
  grip: onElement((thing) => refer(gripOf(thing))),
  holderApart,
  zoneState,
  placesInList,
  rememberFilled,
  lostSteps,
  showsMore,
  showsFiles,
  uploaded: () => action.upload && fileNames(action.upload),

  // Looking
  title: () => document.title,
  attributeOf,
  linkOf: onElement(linkOf),
  offerOf: onElement(offerOf),
  linesInOrder,
  isFooterRow: onElement(isFooterRow),
  outlook,
  traces,
  offers,
  summarise,
  excerpts,
  vanished,
  snapshot,
  drawNumbers,
  scene,
  shownAmong,
  writings,
  mask,
  domChanges,
  reference: (_, element) => (element ? refer(element) : null),
};
