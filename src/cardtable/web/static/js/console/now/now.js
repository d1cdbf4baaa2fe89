import { el } from "../../ui/dom.js";
import { desk } from "../desk.js";
import { setUpTable } from "../games/one-table.js";
import { button, columns, panel } from "../parts.js";
import { playingTooButton } from "../people/playing-too.js";
import { invitationPanel } from "../room/invitation.js";

export function nowView() {
  const names = desk.room.roll.filter((one) => one.joined).map((one) => el("li", {}, one.name));
  const who = panel("Who is here", el("ul", { "aria-label": "Here" }, names), playingTooButton());
  return [
    columns(
      [invitationPanel(), who],
      [
        panel(
          "Play",
          button("Set up one table", () => setUpTable()),
        ),
      ],
    ),
  ];
}
