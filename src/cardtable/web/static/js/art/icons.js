import { picture, shape } from "./svg.js";

/**
 * An icon in the size and color of the text around it.
 * @param {string} name The id of a symbol in art/icons.svg.
 * @returns {SVGElement}
 */
export function icon(name) {
  const element = picture("icon", "0 0 24 24", shape("use", { href: `/static/art/icons.svg#${name}` }));
  element.dataset.icon = name;
  return element;
}
