/** Cards in the air. A card's button is in its place from the start, and only its picture flies there. */
import { cardFace } from "../../art/cards.js";
import { el } from "../../ui/dom.js";
import { SECONDS_A_WORD } from "../model/timeline.js";
import { all, setVariables } from "../view/patch.js";

/** @import {Card, Motion} from "../../wire.js" */

/** @typedef {{x: number, y: number, width: number}} Point A card's centre, and its width there. */
/** @typedef {{motion: Motion, card: Card | null, from: Point, order: number}} Departure */

const FLIGHT = { duration: 330, easing: "cubic-bezier(0.25, 0.8, 0.35, 1)" };
const MOST_BACKS = 4; // more would look no different
const MOST_GHOSTS = 24;
const SPREAD = 260; // milliseconds from a motion's first card to its last

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Note where the cards are. Call the result once the table has been drawn with them moved.
 * @param {HTMLElement} root
 * @param {Motion[]} motions
 * @param {boolean} chanted A card goes with each word.
 */
export function takeOff(root, motions, chanted) {
  if (stillness.matches || document.hidden || !motions.length) return () => {};
  const departures = motions.flatMap((motion) => {
    const faces = motion.cards ?? [];
    const backs = Math.max(0, Math.min(MOST_BACKS, (motion.count ?? 1) - faces.length));
    return [...Array(backs).fill(null), ...faces].flatMap((card, order) => {
      const from = pointOf(faceIn(root, motion.source, card) ?? placeOf(root, motion.source));
      return from ? [{ motion, card, from, order }] : [];
    });
  });
  return () => land(root, departures, chanted);
}

/**
 * @param {HTMLElement} root
 * @param {Departure[]} departures
 * @param {boolean} chanted
 */
function land(root, departures, chanted) {
  // Everything is measured before anything is changed, so that the page is laid out once.
  const origin = root.getBoundingClientRect();
  const flights = departures.map((departure) => {
    const face = faceIn(root, departure.motion.target, departure.card);
    return { ...departure, face, to: pointOf(face ?? placeOf(root, departure.motion.target)) };
  });
  let room = MOST_GHOSTS - all(root, ".ct-ghost").length;
  flights.forEach(({ motion, card, from, to, face, order }, index) => {
    if (!to) return;
    const gap = Math.min(70, SPREAD / flights.filter((flight) => flight.motion === motion).length);
    const together = !face && card !== null;
    const delay = chanted ? index * 1000 * SECONDS_A_WORD : together ? 0 : order * gap;
    const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
    if (motion.source === motion.target) {
      face?.animate({ transform: ["scaleX(0)", "none"] }, { ...FLIGHT, delay, fill: "backwards" });
    } else if (face) {
      const frames = [
        { transform: start, opacity: delay ? 0 : 1 },
        { opacity: 1, offset: 0.05 },
        { transform: "none", opacity: 1 },
      ];
      face.animate(frames, { ...FLIGHT, delay, fill: "backwards" });
    } else if (room-- > 0) {
      const ghost = el("div", { class: "ct-ghost" }, cardFace(card));
      setVariables(ghost, {
        x: `${to.x - origin.left - to.width / 2}px`,
        y: `${to.y - origin.top - to.width * 0.7}px`,
        "card-width": `${to.width}px`,
      });
      root.append(ghost);
      const frames = [
        { transform: start, opacity: delay ? 0 : 1 },
        { opacity: 1, offset: 0.05 },
        { opacity: 1, offset: 0.96 },
        { transform: "none", opacity: 0 },
      ];
      const duration = FLIGHT.duration * (together ? 1.7 : 1);
      const flight = ghost.animate(frames, { ...FLIGHT, duration, delay, fill: "both" });
      flight.onfinish = flight.oncancel = () => ghost.remove();
    }
  });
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
  return card && id !== "deck" ? anchorOf(root, id)?.querySelector(`[data-card="${card}"] > svg`) : null;
}

/**
 * Where a zone's or seat's next card would be.
 * @param {HTMLElement} root
 * @param {string} id
 */
function placeOf(root, id) {
  const anchor = anchorOf(root, id);
  if (id === "deck" || anchor?.matches(".ct-hand")) return anchor;
  const shown = anchor?.getClientRects().length ? anchor : anchor?.closest(".ct-seat");
  return anchor?.querySelector(".ct-card:last-child > svg, .ct-portrait") ?? shown;
}

/**
 * @param {Element | null | undefined} element
 * @returns {Point | undefined}
 */
function pointOf(element) {
  if (!element) return undefined;
  const { left, top, width, height } = element.getBoundingClientRect();
  if (!width && !height) return undefined;
  const size = element instanceof SVGElement ? width : Math.max(32, Math.min(width, height / 1.4, 80));
  return { x: left + width / 2, y: top + height / 2, width: size };
}
