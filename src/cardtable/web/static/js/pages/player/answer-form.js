import { icon } from "../../art/icons.js";
import { el, fill } from "../../ui/dom.js";
import { field, onSubmit, problemLine } from "../../ui/form.js";

/**
 * A written answer to a debrief question. What has been typed is kept in the tab's history entry,
 * so it is still there after a refresh, or if the host moves on and comes back.
 * @param {string} question
 * @param {import("../../wire.js").You} you
 * @param {ReturnType<typeof import("../../net/api.js").roomApi>} call
 * @param {boolean} shared Whether others on this device have a form too.
 */
export function answerForm(question, you, call, shared) {
  const key = `${you.player} ${question}`;
  const box = el("textarea", { rows: 3, dir: "auto", required: true }, history.state?.drafts?.[key]);
  const state = el("span", { role: "status" });
  const sent = () => fill(state, el("span", { class: "chip success" }, icon("check"), "Sent"));
  if (you.answered) sent();

  let saving = 0;
  function keepDraft() {
    history.replaceState({ ...history.state, drafts: { ...history.state?.drafts, [key]: box.value } }, "");
  }
  box.addEventListener("input", () => {
    fill(state);
    // Safari allows only a few changes to the history in a second.
    saving ||= setTimeout(() => {
      saving = 0;
      keepDraft();
    }, 500);
  });

  const hint = "Only the host sees who wrote it. They may show it to everyone without your name.";
  const form = el(
    "form",
    { class: "stack" },
    field(shared ? `${you.name}'s answer` : "Your answer", box, hint),
    problemLine(),
    el("div", { class: "row" }, el("button", { class: "button primary" }, "Send answer"), state),
  );
  onSubmit(form, async () => {
    keepDraft();
    await call("PUT", "me/answer", { question, text: box.value });
    sent();
  });
  return form;
}
