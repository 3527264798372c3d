/** What the site keeps in the browser, where the browser allows it. */

/** @typedef {'lang' | 'theme' | 'position'} Name */

/**
 * Language and theme are kept between visits; the position, only for the way back from the lesson.
 * @param {Name} name
 */
const storageFor = (name) => (name === 'position' ? sessionStorage : localStorage);

/** @param {Name} name */
export function recall(name) {
  try {
    return storageFor(name).getItem(`rookery-${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {Name} name
 * @param {string | null} value Null forgets the choice.
 */
export function remember(name, value) {
  try {
    if (value === null) storageFor(name).removeItem(`rookery-${name}`);
    else storageFor(name).setItem(`rookery-${name}`, value);
  } catch {
    // Storage is blocked, as in a sandboxed frame: the choice lasts for this visit.
  }
}
