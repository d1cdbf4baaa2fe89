/** The cards of one zone, as elements that last for as long as the card lies there. */
import { cardFace, cardName } from "../../art/cards.js";
import { el } from "../../ui/dom.js";
import { arrange, keyed } from "./patch.js";

/** @import {Card} from "../../wire.js" */

/** @param {Card | null} card Null for a back, which is one shared image because there are so many. */
export function cardPicture(card) {
  return card ? cardFace(card) : el("span", { class: "card-face ct-back" });
}

/**
 * @param {HTMLElement} parent
 * @param {number} backs How many face-down cards come first.
 * @param {Card[]} faces
 * @param {string} [zone] The zone's id, if its cards are to be buttons.
 */
export function drawCards(parent, backs, faces, zone) {
  const cards = [
    ...Array.from({ length: backs }, (_, index) =>
      keyed(parent, `back ${index}`, () => el("span", { class: "ct-card" }, cardPicture(null))),
    ),
    ...faces.map((card) => keyed(parent, `${card} ${zone ?? ""}`, () => faceUp(card, zone))),
  ];
  arrange(parent, cards);
  return cards;
}

/**
 * @param {Card} card
 * @param {string} [zone]
 */
function faceUp(card, zone) {
  const common = { class: "ct-card", "data-card": card };
  if (!zone) return el("span", common, cardFace(card));
  return el(
    "button",
    { ...common, type: "button", "data-thing": zone, "aria-label": cardName(card) },
    cardFace(card),
  );
}
