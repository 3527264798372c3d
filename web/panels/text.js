/** Board text in; results and a picture out. */
import { resultsAsLatex } from '../formats/export-latex.js';
import { boardAsSvg } from '../formats/export-svg.js';
import { resultsAsCsv, resultsAsJson, resultsAsText } from '../formats/export.js';
import { messageOf } from '../ui/attributes.js';
import { h, setText } from '../ui/dom.js';
import { choice, copyAction, Labels, remembered, revealBoard, save } from './parts.js';
import { resultArea, TextBox } from './text-box.js';

/** @typedef {import('../board/panel.js').View} View */

const WRITERS = {
  text: resultsAsText,
  latex: resultsAsLatex,
  csv: resultsAsCsv,
  json: resultsAsJson,
};

/**
 * The board as text. It follows the board until the reader writes in it.
 * @param {import('../board/panel.js').PanelContext} context
 * @param {Labels} labels
 */
function boardText({ edit, redraw }, labels) {
  let written = false;
  let current = '';
  /** @type {unknown} */
  let error;

  function use() {
    try {
      edit({ board: box.text });
      revealBoard(element);
      [written, error] = [false, undefined];
    } catch (thrown) {
      error = thrown;
    }
    redraw();
  }

  function follow() {
    box.replace(current);
    [written, error] = [false, undefined];
    box.area.focus();
    redraw();
  }

  const box = new TextBox(labels, 'boardText', (opened) => {
    [written, error] = [box.text !== current, undefined];
    if (opened) use();
    redraw();
  });
  box.area.rows = 8;
  const back = labels.button('showCurrent', follow, 'link');
  box.actions.append(back);
  const fault = h('p', { class: 'error', role: 'alert' });
  const legend = h('p', { class: 'note' }, labels.text('legend'));
  const apply = h('div', { class: 'row' }, labels.button('useBoard', use, 'primary'));
  const element = h('section', { class: 'stack' }, box.element, legend, fault, apply);

  /** @param {View} view */
  function update({ text, readonly, lang }) {
    element.hidden = readonly;
    current = text.replaceAll('/', '\n');
    if (!written && box.text !== current) box.show(current);
    back.hidden = !written;
    box.update();
    setText(fault, error ? messageOf(error, lang) : '');
  }

  return { element, update };
}

/** @type {import('../board/panel.js').Panel['create']} */
export function createText(context) {
  const labels = new Labels();
  /** @type {ReturnType<typeof remembered<string>>} */
  const once = remembered();
  /** @type {keyof typeof WRITERS} */
  let format = 'text';
  /** @type {View} */
  let latest;
  let exported = '';

  const input = boardText(context, labels);
  const formats = choice(
    /** @type {[keyof typeof WRITERS, import('../ui/dom.js').Child][]} */ ([
      ['text', labels.text('plainText')],
      ['latex', 'LaTeX'],
      ['csv', 'CSV'],
      ['json', 'JSON'],
    ]),
    (chosen) => ((format = chosen), context.redraw()),
  );
  const shown = resultArea(5);
  const copy = copyAction(labels, 'copyResults', () => exported);
  const picture = labels.button('saveSvg', () =>
    save('board.svg', boardAsSvg(latest.board, latest.rule, latest.labels), 'image/svg+xml'),
  );
  const output = h(
    'section',
    { class: 'stack part' },
    labels.name(formats.element, 'exportFormat'),
    labels.name(shown.area, 'results'),
    h('div', { class: 'row' }, copy, picture),
  );

  return {
    element: h('div', { class: 'panel stack' }, input.element, output),
    update(view) {
      const { board, rule, k = board.rows, count, polynomial: counts } = (latest = view);
      const words = labels.follow(view.lang);
      input.update(view);
      formats.show(format);
      exported = once([board, rule, k, count, counts, format], () =>
        count === undefined ? '' : WRITERS[format]({ board, rule, k, count, counts }),
      );
      shown.show(exported);
      shown.area.placeholder = words.awaitingCount;
      copy.hidden = !exported;
    },
  };
}
