// What only a campaign's organiser is shown: editing one thing, and the campaign's settings.

import { call } from "./api.js";
import { $, base, download, guarded, h, openDialog, range } from "./dom.js";
import { amend } from "./kept.js";
import { topics } from "./opening.js";
import { _ } from "./words.js";

const THREADS = ["debt", "promise", "grudge", "spared"];
const LONGEST_SEASON = 12;

// A hero is changed through its member, whose path is `own`.
export function edit(path, token, kept, label, redraw) {
  const text = h("textarea", { rows: 5, required: true, autofocus: true }, kept.text);
  const name = (kept.title || kept.name) && h("input", { value: kept.title ?? kept.name, required: true });
  const sending = (method, body) =>
    guarded(async () => {
      await call(method, kept.own ?? path, { token, body: body?.() });
      $("#dialog").close();
      await redraw();
    });
  const renamed = () => (name && name.value !== name.defaultValue ? { [kept.own ? "title" : "name"]: name.value } : {});
  openDialog(
    label,
    h(
      "form",
      { class: "stack", onsubmit: sending("PATCH", () => ({ text: text.value, ...renamed() })) },
      name && h("label", {}, _("Name"), name),
      h("label", {}, _("What the Keeper remembers"), text),
      h(
        "p",
        { class: "row" },
        h("button", { class: "primary" }, _("Save")),
        THREADS.includes(kept.kind) &&
          h("button", { type: "button", onclick: sending("PATCH", () => ({ gone: true })) }, _("Close this thread")),
        !kept.own && h("button", { type: "button", onclick: sending("DELETE") }, _("Forget it")),
      ),
    ),
  );
}

export function drawSettings({ id, name, season, growth, memories, care }, token, { entry, entries, draw }) {
  const path = `/campaigns/${id}`;
  const lengths = [0, ...range(LONGEST_SEASON + 1).slice(2)].map((n) =>
    h("option", { value: n, selected: n === (season?.length ?? 0) }, n || _("No seasons")),
  );
  const save = guarded(async ({ target: { elements } }) => {
    const { helps, adversary, about, title, lines, veils } = elements;
    const body = { name: title.value, season_length: Number(elements.namedItem("games").value), growth: helps.checked };
    // Only if they were edited, since a table may have added one meanwhile.
    if ([lines, veils].some((each) => each.value !== each.defaultValue))
      body.care = { lines: topics(lines.value), veils: topics(veils.value) };
    await call("PATCH", path, { token, body: { ...body, adversary: { name: adversary.value, about: about.value } } });
    await draw();
  });
  const keep = guarded(async () =>
    download(
      `${name}.json`,
      await call("GET", `${path}/export`, { token, accept: "application/json", patience: 300_000 }),
    ),
  );
  const remove = guarded(async () => {
    if (!confirm(_("Delete {name}, with all its games and memories?", { name }))) return;
    await call("DELETE", path, { token }).catch((error) => {
      if (error.code !== "games_in_play") throw error;
      if (!confirm(_("A game of {name} is still being played. Delete that too?", { name }))) throw error;
      return call("DELETE", `${path}?confirm=true`, { token });
    });
    amend("campaigns", id, null);
    location.assign(`${base}/`);
  });
  const others = memories.filter((each) => each.kind !== "person");
  return [
    others.length &&
      h(
        "details",
        {},
        h("summary", {}, _("All else that is remembered")),
        entries(others.map((each) => entry(each, each.name || _("An ending")))),
      ),
    h(
      "details",
      {},
      h("summary", {}, _("Settings")),
      h(
        "form",
        { class: "stack", onsubmit: save },
        h("label", {}, _("Name"), h("input", { name: "title", value: name, maxlength: 80, required: true })),
        h("label", {}, _("Left out of the story"), h("input", { name: "lines", value: care.lines.join("; ") })),
        h("label", {}, _("Kept off the page"), h("input", { name: "veils", value: care.veils.join("; ") })),
        h("label", {}, _("Games in a season"), h("select", { name: "games" }, lengths)),
        h(
          "label",
          {},
          _("The adversary"),
          h("input", { name: "adversary", value: season?.adversary, maxlength: 60 }),
          h("small", {}, _("Leave it empty for one of ours.")),
        ),
        h("label", {}, _("Who they are"), h("textarea", { name: "about", rows: 2, maxlength: 240 }, season?.about)),
        h(
          "label",
          { class: "row" },
          h("input", { type: "checkbox", name: "helps", checked: growth }),
          _("Keepsakes help at a hard moment"),
        ),
        h(
          "p",
          { class: "row" },
          h("button", { class: "primary" }, _("Save")),
          h("button", { type: "button", onclick: keep }, _("Download all of it")),
          h("button", { type: "button", onclick: remove }, _("Delete this campaign")),
        ),
      ),
    ),
  ];
}
