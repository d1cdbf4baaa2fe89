/** Changing the page only where it differs, so that focus, animations and screen readers are not disturbed. */

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Set attributes. True is an attribute with no value, and false or undefined is none.
 * @param {Element} element
 * @param {Record<string, string | number | boolean | undefined>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/**
 * Set custom properties, named without their dashes.
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} values
 */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
}

/**
 * Make these the children, without touching those that are already in order.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/**
 * The child with this key, or a new one.
 * @param {Element} parent
 * @param {string} key
 * @param {() => HTMLElement} make
 */
export function keyed(parent, key, make) {
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling)
    if (child instanceof HTMLElement && child.getAttribute("data-key") === key) return child;
  const child = make();
  child.setAttribute("data-key", key);
  return child;
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function all(parent, selector) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll(selector))];
}
