// A key's packs, and the three ways to start another.

import { get, post } from "./api.js";
import { $, base, fill, guarded, h } from "./dom.js";
import { asBase64, draftPack } from "./drafts.js";
import { withKey } from "./opening.js";
import { _, language } from "./words.js";

const form = $("#new-pack");
const edit = (id) => location.assign(`${base}/packs/${id}`);

async function start() {
  const [game, premise, files] = [
    form.elements.game.value,
    form.elements.premise.value.trim(),
    form.elements.files.files,
  ];
  if (premise && !files.length) return draftPack({ game, premise, language }, _("Edit it"), edit);
  const sent = await Promise.all([...files].map(async (file) => [file.name, await asBase64(file)]));
  const body = sent.length ? { files: Object.fromEntries(sent) } : { document: { title: _("My pack"), language } };
  edit((await withKey((key) => post("/packs", key, { game, ...body }))).id);
}

async function list() {
  const { packs } = await withKey((key) => get("/packs", key));
  const titleOf = (game) => [...form.elements.game.options].find(({ value }) => value === game)?.text ?? game;
  const standing = {
    drafting: _("Being written"),
    ready: _("Ready"),
    faulty: _("Has problems"),
    undrafted: _("Not drafted"),
  };
  fill(
    $("#packs"),
    packs.map(({ id, title, premise, game, status }) =>
      h(
        "li",
        {},
        h(
          "a",
          { href: `${base}/packs/${id}` },
          h("b", {}, title || premise?.slice(0, 60) || _("Untitled")),
          h("small", {}, `${titleOf(game)} · ${standing[status]}`),
        ),
      ),
    ),
  );
}

form.addEventListener("submit", guarded(start));
guarded(list)();
