import { Connection } from "../../net/connection.js";
import "../../table/table.js";
import { el } from "../../ui/dom.js";
import { code, desk } from "../desk.js";
import { button } from "../parts.js";

/**
 * Shows a table as a spectator sees it: the host gets no look at anyone's hand.
 * @param {import("../types.js").Table} watched
 */
export function watch({ table, number, title }) {
  const felt = /** @type {import("../../table/table.js").CardTable} */ (document.createElement("card-table"));
  const heading = `Watching table ${number}: ${title}`;
  /** @type {() => void} */
  const close = () => box.close();
  const bar = el("div", { class: "row spread" }, el("h2", {}, heading), button("Close", close));
  const box = el("dialog", { class: "watching", "aria-label": heading }, bar, el("div", {}, felt));
  const connection = new Connection(code, {
    /** @param {import("../../wire.js").Message} message */
    onMessage(message) {
      if (message.type === "table" && message.table === table) felt.show(message);
      if (message.type !== "room") return;
      felt.setRoom(message);
      if (!message.tables?.some((one) => one.table === table)) close();
    },
    onEnd: close,
  });
  box.addEventListener("close", () => {
    connection.close();
    felt.reset();
    box.remove();
  });
  document.body.append(box);
  box.showModal();
  connection.follow([desk.key], table);
}
