/** The reader's choices of language and theme, kept between visits where the browser allows it. */

/** @typedef {'lang' | 'theme'} Name */

/** @param {Name} name */
export function recall(name) {
  try {
    return localStorage.getItem(`rookery-${name}`);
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
    if (value === null) localStorage.removeItem(`rookery-${name}`);
    else localStorage.setItem(`rookery-${name}`, value);
  } catch {
    // Storage is blocked, as in a sandboxed frame: the choice lasts for this visit.
  }
}
