/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {SVGElement[]} children
 * @returns {SVGElement}
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * A picture that screen readers skip: whatever holds it carries the name.
 * @param {string} className
 * @param {string} viewBox
 * @param {SVGElement[]} children
 */
export function picture(className, viewBox, ...children) {
  return shape("svg", { class: className, viewBox, "aria-hidden": "true" }, ...children);
}
