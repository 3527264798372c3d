import { panels as others } from '../../panels/index.js';
import { h, setAttributes, setText } from '../../ui/dom.js';
import { Job } from '../job.js';
import { setup } from './setup.js';
import { createStatus } from './status.js';

/** @typedef {import('../panel.js').Panel} Panel */
/** @typedef {import('../panel.js').PanelContext} PanelContext */
/** @typedef {import('./scene.js').Scene} Scene */

/** @type {Record<string, Panel>} */
export const PANELS = { setup, ...others };

/**
 * A panel with the jobs that it has made.
 * @param {Panel} panel
 * @param {Omit<PanelContext, 'job'>} context
 */
function mount(panel, context) {
  /** @type {{ job: Job<any>, status: ReturnType<typeof createStatus> }[]} */
  const jobs = [];
  const { element, update } = panel.create({
    ...context,
    job() {
      /** @type {Job<any>} */
      const job = new Job(context.redraw);
      const status = createStatus(job);
      jobs.push({ job, status });
      return Object.assign(job, { element: status.element });
    },
  });
  return {
    element,
    pause: () => jobs.forEach(({ job }) => job.pause()),
    /** @param {import('../panel.js').View} view */
    update(view) {
      update(view);
      for (const { status } of jobs) status.draw(view.lang);
    },
  };
}

/**
 * The list of panels, and the one that is open.
 * @param {import('../model/store.js').Store} store
 * @param {import('../model/results.js').Results} results
 * @param {Omit<PanelContext, 'job'>} context
 */
export function createDrawer(store, results, context) {
  /** @type {Record<string, ReturnType<typeof mount>>} */
  const mounted = {};
  /** @type {(typeof mounted)[string] | undefined} */
  let open;
  let listed = '';
  const doors = h('div', { class: 'doors', part: 'tabs' });
  const status = createStatus(results.polynomial);
  const body = h('div', { class: 'sheet stack', part: 'panel', role: 'group' }, status.element);
  const element = h('div', { class: 'drawer' }, doors, body);

  /** @param {string} name */
  function door(name) {
    const onclick = () => {
      const panel = store.options.panel === name ? null : name;
      const { readonly, locked } = store.setup;
      store.edit({ panel, forbidden: panel === 'forbidden' && !readonly && !locked });
    };
    return h(
      'button',
      { part: 'tab', 'data-panel': name, onclick },
      h('b'),
      h('span', { class: 'note' }),
    );
  }

  /** @type {(names: string[], chosen: string | undefined, lang: Scene['lang']) => void} */
  function drawDoors(names, chosen, lang) {
    if (listed !== names.join()) doors.replaceChildren(...names.map(door));
    listed = names.join();
    names.forEach((name, at) => {
      const button = doors.children[at];
      setAttributes(button, { 'aria-expanded': name === chosen });
      setText(button.children[0], PANELS[name].title[lang]);
      setText(button.children[1], PANELS[name].blurb[lang]);
    });
  }

  return {
    element,
    pause: () => open?.pause(),

    /**
     * @param {Scene} scene
     * @param {boolean} mayCount
     */
    draw({ view, lang, quiz }, mayCount) {
      const names = quiz ? [] : store.setup.panels;
      const name = store.openPanel;
      element.hidden = !names.length;
      element.classList.toggle('open', Boolean(name));
      drawDoors(names, name, lang);

      const next = name && mayCount ? (mounted[name] ??= mount(PANELS[name], context)) : undefined;
      if (next !== open && (mayCount || !name)) {
        open?.pause();
        open?.element.remove();
        context.show(null);
        open = next;
        if (open) body.append(open.element);
      }
      body.hidden = !open;
      if (!name || !next) return;
      body.ariaLabel = PANELS[name].title[lang];
      next.update(view);
      status.draw(lang);
    },
  };
}
