/** The main page: one board, kept in step with the address. */
import { formatBoard } from '../formats/board.js';
import { openBoard } from '../ui/attributes.js';
import { h, setAttributes } from '../ui/dom.js';
import { lineIcon } from '../ui/icons.js';
import { copyButton } from './copy-button.js';
import { embedDialog } from './embed-dialog.js';
import { explainers } from './explainers.js';
import { readLink, writeLink } from './link.js';
import { damageNotice } from './notice.js';
import { paced } from './paced.js';
import { remember } from './preferences.js';
import { label, setLanguage, setTheme, startSite } from './site.js';

/** @import { Edit, State, View } from '../board/panel.js' */
/** @typedef {HTMLElement & { state: State, view?: View, edit: (edit: Edit) => void }} BoardElement */

const LINK_ICON =
  'm8 12 4-4M9 5.5l1.5-1.5a3.9 3.9 0 0 1 5.5 5.5L14.5 11m-9-2L4 10.5A3.9 3.9 0 0 0 9.5 16l1.5-1.5';
const EMBED_ICON = 'm7 5.5-4.5 4.5L7 14.5m6-9 4.5 4.5-4.5 4.5';

/** What a link means by leaving an option out. */
const UNSAID = { rule: 'rooks', k: null, labels: 0, heatmap: false, forbidden: false, panel: null };
const UNSAID_SIZE = 8;

const board = /** @type {BoardElement} */ (document.createElement('rookery-board'));
const notice = damageNotice();
const address = paced(writeAddress);
const explain = explainers('board', address.request);

/** The link that the address stands for, so that it is rewritten only after a real change. */
let settled = '';
/** A stroke is written once, when the pointer lifts. */
let painting = false;

const currentLink = () => writeLink({ ...board.state, explain: explain.current });

function writeAddress() {
  const link = currentLink();
  if (link === settled) return;
  settled = link;
  history.replaceState(null, '', location.href.split('#')[0] + link);
}

/**
 * Follows the address in all that is the page's own.
 * @returns {State | undefined} What it asks of the board; nothing if it is damaged.
 */
function readAddress() {
  let options;
  try {
    options = readLink(location.hash);
  } catch (error) {
    notice.show(error);
    return undefined;
  }
  notice.show();
  if (options.lang) setLanguage(String(options.lang));
  if (options.theme) setTheme(String(options.theme));
  explain.open(options.explain ? String(options.explain) : null);

  const side = Number(options.size ?? UNSAID_SIZE);
  const unsaid = { ...UNSAID, board: formatBoard(openBoard(side, side)) };
  const state = Object.entries(unsaid).map(([name, value]) => [name, options[name] ?? value]);
  return /** @type {State} */ (Object.fromEntries(state));
}

/** @param {Event} event */
function followPointer({ type }) {
  if (painting && settled && currentLink() !== settled) address.request();
  painting = type === 'pointerdown';
}

function headerActions() {
  const url = () => location.href.split('#')[0] + currentLink();
  const dialog = embedDialog();
  document.body.append(dialog.element);
  const onclick = () => dialog.open(board.state);
  return [
    copyButton('copyLink', url, { style: 'quiet action', picture: lineIcon(LINK_ICON) }),
    h('button', { class: 'quiet action', onclick }, lineIcon(EMBED_ICON), label('embed')),
  ];
}

document.querySelector('main')?.append(notice.element, explain.element);
startSite('index', headerActions());
explain.open(null);
setAttributes(board, { id: 'board', counts: 'all', tools: 'all', panels: 'all', ...readAddress() });
notice.element.after(board);

board.addEventListener('update', () => {
  if (!settled) {
    settled = currentLink();
    if (explain.current) explain.element.scrollIntoView({ behavior: 'instant' });
  } else if (!painting) address.request();
});

for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'contextmenu', 'keydown']) {
  addEventListener(type, followPointer, { capture: true });
}

addEventListener('pagehide', () => remember('position', currentLink()));

addEventListener('hashchange', () => {
  address.cancel();
  const state = readAddress();
  if (!settled) return state && setAttributes(board, state);
  if (state) board.edit(state);
  settled = currentLink();
});
