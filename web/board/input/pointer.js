import { cellsBetween } from '../model/edits.js';

/** A finger that rests this long starts to paint; one that moves sooner scrolls the page. */
const HOLD_MS = 350;

/**
 * Edits by mouse, pen and finger.
 * @param {import('../view/grid.js').Grid} view
 * @param {import('../model/store.js').Store} store
 */
export function listenToPointer(view, store) {
  const { grid } = view;
  /** @type {{ paint: (indices: number[]) => void, at: number, cells: unknown } | undefined} */
  let stroke;
  /** Whether the press that leads to the next click has made its edit already. */
  let handled = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let hold;

  /**
   * The cell under the pointer, or -1. A gap between cells belongs to the one before it.
   * @param {MouseEvent} event
   */
  function cellAt({ clientX, clientY }) {
    const { left, top, width, height } = grid.getBoundingClientRect();
    const [x, y] = [(clientX - left) / width, (clientY - top) / height];
    if (!(x >= 0 && x < 1 && y >= 0 && y < 1)) return -1;
    const { columns, cells } = view;
    return Math.floor((y * cells.length) / columns) * columns + Math.floor(x * columns);
  }

  /** @param {MouseEvent} event */
  function target(event) {
    const index = view.indexOf(event.target);
    return index < 0 ? cellAt(event) : index;
  }

  /** @param {number} at */
  function begin(at) {
    if (at < 0) return;
    stroke = { paint: store.stroke(at), at, cells: view.cells };
    stroke.paint([at]);
  }

  function end() {
    clearTimeout(hold);
    stroke = undefined;
  }

  grid.addEventListener('pointerdown', (event) => {
    end();
    handled = false;
    if (event.button || !event.isPrimary) return;
    const at = target(event);
    const press = () => {
      handled = true;
      begin(at);
    };
    if (event.pointerType === 'mouse') {
      press();
      if (event.isTrusted) grid.setPointerCapture(event.pointerId);
    } else if (store.brush && store.brush !== 'piece') hold = setTimeout(press, HOLD_MS);
  });

  grid.addEventListener('pointermove', (event) => {
    if (!stroke || stroke.cells !== view.cells) return;
    const at = cellAt(event);
    if (at === stroke.at) return;
    const from = stroke.at < 0 ? at : stroke.at;
    stroke.at = at;
    if (at >= 0 && store.brush !== 'piece') stroke.paint(cellsBetween(view.columns, from, at));
  });

  // A tap, or a click that no press led to, as from a screen reader.
  grid.addEventListener('click', (event) => {
    if (!handled) begin(target(event));
    end();
    handled = false;
  });

  grid.addEventListener('pointerup', end);
  grid.addEventListener('pointercancel', end);
  for (const type of ['touchmove', 'contextmenu']) {
    grid.addEventListener(type, (event) => stroke && event.preventDefault(), { passive: false });
  }
}
