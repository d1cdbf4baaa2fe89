// The People tab: the roll, the door, and who is kept apart.
import { avatar } from "../../art/avatars.js";
import { icon } from "../../art/icons.js";
import { el } from "../../ui/dom.js";
import { act, desk } from "../desk.js";
import { button, chip, columns, note, panel, row } from "../parts.js";
import { onPress } from "../patch.js";
import { byName } from "../words.js";
import { apartPanel } from "./apart.js";
import { isHere } from "./attendance.js";
import { editClassList } from "./class-list.js";
import { personMenu } from "./person.js";
import { playingTooButton } from "./playing-too.js";
import { clearUnwanted } from "./unwanted.js";

export function peopleView() {
  return [columns([rollPanel()], [doorPanel(), apartPanel()])];
}

function rollPanel() {
  const people = [...desk.room.roll].sort(byName);
  const hasList = people.some((person) => person.listed);
  const lines = people.map((person) => line(person, hasList));
  const label = hasList ? "Change the class list" : "Add a class list";
  return panel(
    "People",
    row(button(label, editClassList, { icon: "upload", look: hasList ? "" : "primary" }), playingTooButton()),
    people.length > 0
      ? note(`${people.filter(isHere).length} of ${people.length} here. Press a name to help that person.`)
      : note("With a class list, children tap their name. Without one, everyone types theirs."),
    people.length > 0 && el("ul", { class: "roll", "aria-label": "Everyone" }, lines),
  );
}

/** @type {(person: import("../types.js").Person, hasList: boolean) => HTMLElement} */
function line(person, hasList) {
  const table = desk.room.overview.find((one) => one.table === person.table && !one.tutorial);
  const content = [
    avatar(person.short),
    el("span", { class: "who" }, person.name),
    hasList && !person.listed && chip("Guest"),
    person.hand_raised && chip("Hand up", "gold"),
    isHere(person) ? !person.online && chip("Offline", "danger") : chip("Missing", "danger"),
    table && chip(`Table ${table.number}`, "accent"),
    icon("menu"),
  ];
  const press = onPress(el("button", { type: "button", class: "sitter" }, content), () => personMenu(person));
  return el("li", { "data-key": person.player }, press);
}

function doorPanel() {
  const { locked, roll } = desk.room;
  const flip = () => act("PATCH", "settings", { locked: !locked });
  return panel(
    "The door",
    note(
      locked ? "Locked. Only someone with a ticket from you can join." : "Open to anyone who has the code.",
    ),
    row(
      button(locked ? "Unlock the room" : "Lock the room", flip, { icon: "lock", key: "lock" }),
      roll.some((person) => !person.listed) &&
        button("Clear unwanted names", clearUnwanted, { icon: "trash" }),
    ),
  );
}
