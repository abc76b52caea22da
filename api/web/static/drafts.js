// A premise on its way to being a pack: its progress, its pitch, and the chance to change it.

import { call, get, post } from "./api.js";
import { $, base, fill, guarded, h, openDialog } from "./dom.js";
import { recall } from "./kept.js";
import { withKey } from "./opening.js";
import { _ } from "./words.js";

export const asBase64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.slice(reader.result.indexOf(",") + 1));
    reader.onerror = () => reject(new Error(_("{file} could not be read.", { file: file.name })));
    reader.readAsDataURL(file);
  });

// `use` is given the pack's id once the player is content with it.
export async function draftPack(wanted, label, use) {
  const made = await withKey((key) => post("/packs", key, wanted));
  if (made.status === "undrafted") return use(made.id);
  const [path, place] = [`/packs/${made.id}`, h("div", { class: "stack", role: "status" })];
  const [change, actions] = [h("textarea", { rows: 2, maxlength: 2000 }), h("p", { class: "row" })];
  let pack = made;
  let watching = false;

  const redraft = guarded(async () => {
    if (!change.value.trim()) return change.focus();
    pack = await call("PATCH", path, { token: recall("key"), body: { change: change.value } });
    change.value = "";
    watch();
  });

  function draw() {
    const drafting = pack.status === "drafting";
    fill(
      place,
      pack.title && h("h3", {}, pack.title),
      h("p", { class: "pitch" }, pack.about || wanted.premise),
      pack.undrafted && h("p", {}, _("{undrafted}. You can play in your world all the same.", pack)),
      drafting &&
        h(
          "label",
          {},
          _("The Keeper is writing your world. This takes a minute or two."),
          h("progress", { max: 100, value: pack.percent || null }),
        ),
    );
    fill(
      actions,
      h(
        "button",
        { type: "button", class: "primary", disabled: drafting, onclick: guarded(() => use(pack.id)) },
        label,
      ),
      h("button", {}, _("Write it again")),
      !drafting && h("a", { href: `${base}/packs/${pack.id}` }, _("Open it in the editor, secrets and all")),
    );
  }

  async function watch() {
    draw();
    if (watching) return;
    watching = true;
    while (pack.status === "drafting" && place.isConnected && $("#dialog").open) {
      const latest = await get(`${path}?wait=25`, recall("key"));
      if (latest.version >= pack.version) pack = latest;
      draw();
    }
    watching = false;
  }

  const form = h(
    "form",
    { class: "stack", onsubmit: redraft },
    h("label", {}, _("Anything to change?"), change),
    actions,
  );
  openDialog(_("Your world"), place, form);
  await watch();
}
