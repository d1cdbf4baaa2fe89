import { picture, shape } from "./svg.js";

const RANK_CODES = "A23456789TJQK";
const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/**
 * @param {string | null} code A card such as "QS", or null for the back of one.
 * @returns {SVGElement}
 */
export function cardFace(code) {
  const face = blankFace();
  face.append(drawingOf(code));
  return face;
}

export function blankFace() {
  return picture("card-face", "0 0 100 140");
}

/** @param {string | null} code */
export function drawingOf(code) {
  return shape("use", { href: `/static/art/deck.svg#${code ?? "back"}` });
}

/**
 * @param {string} code
 * @returns {string} For "QS", "queen of spades".
 */
export function cardName(code) {
  return `${RANKS[RANK_CODES.indexOf(code[0])]} of ${SUITS[code[1]]}`;
}
