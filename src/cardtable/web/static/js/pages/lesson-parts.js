// Pieces of a lesson that both a player's page and the projector show.
import { avatar } from "../art/avatars.js";
import { icon } from "../art/icons.js";
import { el } from "../ui/dom.js";

/** @param {string} date As the server writes it: 2031-03-14. */
export function longDate(date) {
  const day = new Date(`${date}T12:00`);
  if (Number.isNaN(day.getTime())) return date;
  return day.toLocaleDateString("en", { weekday: "long", month: "long", day: "numeric", year: "numeric" });
}

/** @type {(count: number, one: string, many?: string) => string} */
export function counted(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat("en").format(new Set(items));
}

/** @param {string} name */
export function person(name) {
  return el("li", { class: "person" }, avatar(name), el("bdi", {}, name));
}

/** @param {import("../wire.js").RoomMessage} room */
export function crowd({ people, joined }) {
  const others = joined - people.length;
  const more = others > 0 && el("li", { class: "person more" }, `and ${others} more`);
  return el("ul", { class: "crowd" }, people.map(person), more);
}

/** @param {{name: string, wins: number}[]} champions */
export function championList(champions) {
  const items = champions.map(({ name, wins }) =>
    el("li", {}, icon("crown"), avatar(name), el("strong", {}, name), el("span", {}, counted(wins, "win"))),
  );
  return el("ul", { class: "champions" }, items);
}

/** @param {string[]} answers */
export function quotes(answers) {
  const items = answers.map((answer) => el("li", { dir: "auto" }, answer));
  return answers.length > 0 && el("ul", { class: "quotes", "aria-label": "Some of your answers" }, items);
}
