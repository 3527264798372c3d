/** A small DOM builder. Strings become text nodes, never markup. */

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Record<string, Attributes[string] | ((event: any) => unknown)>} Props */

/**
 * Sets the attributes that differ. `true` sets an empty one; `false`, `null` and `undefined`
 * remove it, except that an `aria-` attribute spells its boolean out.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const flag = typeof value === 'boolean' && !name.startsWith('aria-');
    if (flag) element.toggleAttribute(name, value);
    else if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, `${value}`);
  }
}

/**
 * Sets the text if it differs, so that a selection survives and a live region stays quiet.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 */
function fill(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value);
    else setAttributes(element, { [name]: value });
  }
  for (const child of children.flat()) {
    if (typeof child === 'number') element.append(String(child));
    else if (child) element.append(child);
  }
  return element;
}

/**
 * An HTML element: `h('button', { class: 'primary', onclick: save }, 'Save')`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props] Attributes, and listeners named `on` + the event.
 * @param {...(Child | Child[])} children
 */
export function h(tag, props = {}, ...children) {
  return fill(document.createElement(tag), props, children);
}

/**
 * An SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {...(Child | Child[])} children
 */
export function svg(tag, props = {}, ...children) {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), props, children);
}

/**
 * A MathML element.
 * @param {string} tag
 * @param {Props} [props]
 * @param {...(Child | Child[])} children
 */
export function mathml(tag, props = {}, ...children) {
  return fill(document.createElementNS('http://www.w3.org/1998/Math/MathML', tag), props, children);
}
