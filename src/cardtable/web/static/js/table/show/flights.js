/** Cards in the air. A card's button is in its place from the start, and only its picture flies there. */
import { el } from "../../ui/dom.js";
import { DECK } from "../model/staging.js";
import { SECONDS_A_WORD, SECONDS_TO_DEAL } from "../model/timeline.js";
import { cardPicture } from "../view/cards.js";
import { all, setVariables } from "../view/patch.js";

/** @import {Card, Motion} from "../../wire.js" */

/** @typedef {{x: number, y: number, width: number}} Point A card's center, and its width there. */
/** @typedef {{motion: Motion, card: Card | null, from: Point, delay: number, fromTop: number}} Departure */

const FLIGHT = { duration: 340, easing: "cubic-bezier(0.25, 0.8, 0.35, 1)" };
const MOST_BACKS = { dealt: 9, moved: 4 }; // more would look no different
const MOST_GHOSTS = 24;
const GAP = 50; // milliseconds between the cards of one motion

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Note where the cards are. Call the result once the table has been drawn with them moved.
 * @param {HTMLElement} root
 * @param {Motion[]} motions
 * @param {boolean} chanted A card goes with each word.
 */
export function takeOff(root, motions, chanted) {
  if (stillness.matches || document.hidden || !motions.length) return () => {};
  const departures = motions.flatMap((motion, turn) => {
    const dealt = motion.source === DECK;
    const faces = motion.cards ?? [];
    const backs = Math.max(
      0,
      Math.min(MOST_BACKS[dealt ? "dealt" : "moved"], (motion.count ?? 1) - faces.length),
    );
    const cards = [...Array(backs).fill(null), ...faces];
    const gap = dealt ? (1000 * SECONDS_TO_DEAL) / cards.length : Math.min(GAP, (5 * GAP) / cards.length);
    return cards.flatMap((card, order) => {
      const from = pointOf(faceIn(root, motion.source, card) ?? placeOf(root, motion.source));
      const delay = gap * (order + (dealt ? turn / motions.length : 0));
      return from ? [{ motion, card, from, delay, fromTop: backs - order }] : [];
    });
  });
  if (chanted)
    for (const [word, departure] of departures.entries()) departure.delay = word * 1000 * SECONDS_A_WORD;
  return () => land(root, departures);
}

/**
 * @param {HTMLElement} root
 * @param {Departure[]} departures
 */
function land(root, departures) {
  // Everything is measured before anything is changed, so that the page is laid out once.
  const origin = root.getBoundingClientRect();
  const flights = departures.map((departure) => {
    const { motion, card, fromTop } = departure;
    const picture = card ? faceIn(root, motion.target, card) : backIn(root, motion.target, fromTop);
    return { ...departure, picture, to: pointOf(picture ?? placeOf(root, motion.target)) };
  });
  let room = MOST_GHOSTS - all(root, ".ct-ghost").length;
  for (const { motion, card, from, to, picture, delay } of flights) {
    if (!to) continue;
    const transform = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
    // A card that is waiting to go is seen only if it was already on show.
    const start = { transform, opacity: delay && (!card || motion.source === DECK) ? 0 : 1 };
    const frames = [start, { opacity: 1, offset: 0.05 }, { opacity: 1, offset: 0.97 }];
    const timing = { ...FLIGHT, delay, fill: /** @type {const} */ ("backwards") };
    if (motion.source === motion.target) {
      picture?.animate({ transform: ["scaleX(0)", "none"] }, timing);
    } else if (picture) {
      // The last frame leaves out `transform`, so that a card in a fan ends at its own tilt.
      picture.animate([...frames, { opacity: 1 }], timing);
    } else if (room-- > 0) {
      const ghost = el("div", { class: "ct-ghost" }, cardPicture(card));
      setVariables(ghost, {
        x: `${to.x - origin.left - to.width / 2}px`,
        y: `${to.y - origin.top - to.width * 0.7}px`,
        "card-width": `${to.width}px`,
      });
      root.append(ghost);
      // A face that is about to be put away gets longer to be seen.
      const duration = FLIGHT.duration * (card ? 1.7 : 1);
      const flight = ghost.animate([...frames, { transform: "none", opacity: 0 }], {
        ...timing,
        duration,
        fill: "both",
      });
      flight.onfinish = flight.oncancel = () => ghost.remove();
    }
  }
}

/**
 * @param {HTMLElement} root
 * @param {string} id
 */
function anchorOf(root, id) {
  return root.querySelector(`[data-anchor="${CSS.escape(id)}"]`);
}

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {Card | null} card
 */
function faceIn(root, id, card) {
  return card && id !== DECK ? anchorOf(root, id)?.querySelector(`[data-card="${card}"] > .card-face`) : null;
}

/**
 * One of the last face-down cards of a zone that spreads them out.
 * @param {HTMLElement} root
 * @param {string} id
 * @param {number} fromTop
 */
function backIn(root, id, fromTop) {
  const anchor = anchorOf(root, id);
  if (!anchor?.matches(".ct-zone:not([data-style=stack])") || !anchor.getClientRects().length) return null;
  return all(anchor, ".ct-back").at(-fromTop);
}

/**
 * Where a zone's or seat's next card would be.
 * @param {HTMLElement} root
 * @param {string} id
 */
function placeOf(root, id) {
  const anchor = anchorOf(root, id);
  if (id === DECK || anchor?.matches(".ct-hand")) return anchor;
  const shown = anchor?.getClientRects().length
    ? anchor
    : anchor?.closest(".ct-seat")?.querySelector(".ct-plate");
  return shown?.querySelector(".ct-card:last-child > .card-face, .ct-portrait") ?? shown;
}

/**
 * @param {Element | null | undefined} element
 * @returns {Point | undefined}
 */
function pointOf(element) {
  if (!element) return undefined;
  const { left, top, width, height } = element.getBoundingClientRect();
  if (!width && !height) return undefined;
  const size = element.matches(".card-face") ? width : Math.max(32, Math.min(width, height / 1.4, 80));
  return { x: left + width / 2, y: top + height / 2, width: size };
}
