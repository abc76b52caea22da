// A table's lines and veils: anyone adds one, and the host can take one back.

import { call, get, post } from "./api.js";
import { guarded, h, openDialog } from "./dom.js";
import { tokenFor } from "./kept.js";
import { _ } from "./words.js";

const { table } = document.body.dataset;
const path = `/tables/${table}`;

async function takeBack(from, token, kind, topic) {
  const { care } = await get(from, token);
  await call("PATCH", from, {
    token,
    body: { care: { ...care, [kind]: care[kind].filter((each) => each !== topic) } },
  });
}

export function drawLines({ care, you, campaign }, { host, live, organiser }) {
  const topic = h("input", { required: true, maxlength: 60, pattern: ".*\\S.*" });
  const agree = guarded(async ({ submitter }) => {
    const { understood } = await post(`${path}/care`, tokenFor(table), { [submitter.value]: [topic.value] });
    openDialog(
      _("Agreed"),
      understood.map(({ text }) => h("p", {}, text)),
      h("p", { class: "quiet" }, _("Only you are shown this. If it misses something, add that too.")),
    );
  });
  const remove = (kind, name) =>
    guarded(async () => {
      if (!confirm(_("Someone may have asked for “{name}”. Remove it, and tell the table?", { name }))) return;
      await takeBack(path, host, kind, name);
      const lingers = campaign && (await takeBack(`/campaigns/${campaign}`, organiser, kind, name).catch(() => true));
      const later = lingers && _("It holds for the campaign's later games, until its organiser removes it.");
      openDialog(_("Removed"), h("p", {}, _("The table has been told."), " ", later));
    });
  const entry = (kind, how) => (name) =>
    h(
      "li",
      {},
      h("b", {}, name),
      h("small", {}, how),
      host &&
        live &&
        h("button", { "aria-label": _("Remove {name}", { name }), onclick: remove(kind, name) }, _("Remove")),
    );
  const entries = [
    ...care.lines.map(entry("lines", _("Left out of the story"))),
    ...care.veils.map(entry("veils", _("Kept off the page"))),
  ];
  return [
    h("h3", {}, _("Lines and veils")),
    entries.length && h("ul", { class: "seats" }, entries),
    live &&
      (you || host) &&
      h(
        "form",
        { class: "stack", onsubmit: agree },
        h("label", {}, _("Something that you would rather not have? Nobody is told who asked."), topic),
        h(
          "p",
          { class: "row" },
          h("button", { value: "lines" }, _("Leave it out")),
          h("button", { value: "veils" }, _("Keep it off the page")),
        ),
      ),
  ];
}
