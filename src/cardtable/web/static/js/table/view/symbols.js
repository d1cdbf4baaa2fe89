import { icon } from "../../art/icons.js";

/** @type {Record<string, string>} */
const SUITS = { clubs: "C", diamonds: "D", hearts: "H", spades: "S" };

/** @param {string} name An icon as a scene names it. */
export function symbol(name) {
  return icon(SUITS[name] ?? name);
}
