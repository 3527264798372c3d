import { svg } from './dom.js';

/** Line drawings in a 20 by 20 box. */
const ICONS = {
  copy: 'M7.5 7.5h9v9h-9zM4.5 12.5h-1v-9h9v1',
  check: 'm4 10.5 4 4 8-9',
  cross: 'm5 5 10 10M15 5 5 15',
  minus: 'M5 10h10',
  plus: 'M5 10h10M10 5v10',
  undo: 'M7 4 3.5 7.5 7 11M4 7.5h8a4.2 4.2 0 0 1 0 8.5H8',
  redo: 'm13 4 3.5 3.5L13 11M16 7.5H8A4.2 4.2 0 0 0 8 16h4',
  reset: 'M3.5 3.5v4h4M4 7.5a6.5 6.5 0 1 1-.3 4',
  previous: 'm12 5-5 5 5 5',
  next: 'm8 5 5 5-5 5',
};

/**
 * A decorative icon: the control around it needs a name of its own.
 * @param {keyof typeof ICONS} name
 */
export const icon = (name) => lineIcon(ICONS[name]);

/** @param {string} d Path data for a 20 by 20 box. */
export function lineIcon(d) {
  return svg(
    'svg',
    { class: 'icon', viewBox: '0 0 20 20', 'aria-hidden': true },
    svg('path', { d }),
  );
}
