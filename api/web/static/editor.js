// Edits one pack. Every change is saved and checked a moment after it is made.

import { call, get } from "./api.js";
import { Cards } from "./cards.js";
import { $, base, download, fill, guarded, h, openDialog, showTrouble } from "./dom.js";
import { recall } from "./kept.js";
import { openTable, withKey } from "./opening.js";
import { _, ngettext } from "./words.js";

const PAUSE = 700;
const path = `/packs/${$("main").dataset.pack}`;
const patch = (body) => call("PATCH", path, { token: recall("key"), body });

let pack, cards, timer;
let saving = Promise.resolve();
let unsaved = false;

function changed() {
  unsaved = true;
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE);
}

function save() {
  saving = saving.then(async () => {
    if (!unsaved) return;
    unsaved = false;
    try {
      drawVerdict((pack = await patch({ document: cards.document, version: pack.version })));
    } catch (error) {
      unsaved = true;
      showTrouble(error.message);
    }
  });
  return saving;
}

function drawVerdict({ status, faults, undrafted, showing_through: ours }) {
  const verdict = faults.length
    ? ngettext("Saved, with {n} problem.", "Saved, with {n} problems.", faults.length)
    : status === "ready" && _("Saved, and ready to play.");
  const link = (fault) =>
    h("li", {}, h("button", { onclick: () => cards.show(fault.path) }, `${fault.cause}. ${fault.fix}`));
  fill(
    $("#verdict"),
    undrafted && h("p", {}, `${undrafted}.`),
    h("p", {}, h("b", {}, verdict)),
    h("ul", {}, faults.slice(0, 8).map(link)),
    ours.length && [
      h("p", {}, _("Our setting would still show through in:")),
      h(
        "ul",
        { class: "quiet" },
        ours.map((each) => h("li", {}, each)),
      ),
    ],
  );
  cards.mark(faults);
  for (const button of document.querySelectorAll("nav button")) button.disabled = false;
  $("#try").disabled = $("#share").disabled = status !== "ready";
}

const actions = {
  try: () => openTable({ game: pack.game, pack: pack.id, seats: [{ name: recall("name") || _("You") }] }),
  async download() {
    const file = await call("GET", `${path}/file`, { token: recall("key"), accept: "application/yaml" });
    download(`${pack.title || pack.id}.yaml`, file);
  },
  async share() {
    const box = h("input", { type: "checkbox", checked: pack.shared });
    box.addEventListener("change", async () => (pack = await patch({ shared: box.checked })));
    const link = new URL(`${base}/play/${pack.game}?pack=${pack.id}`, location).href;
    openDialog(
      _("Share"),
      h("label", { class: "row" }, box, _("Let others who can open tables here play it")),
      h("label", {}, _("Their link"), h("input", { value: link, readonly: true })),
      h("p", {}, _("For another server or a terminal, download it and send the file.")),
    );
  },
  async delete() {
    if (!confirm(_("Delete this pack? Games that were begun with it go on."))) return;
    await call("DELETE", path, { token: recall("key") });
    location.assign(`${base}/packs`);
  },
};
for (const [name, action] of Object.entries(actions))
  $(`#${name}`).addEventListener(
    "click",
    guarded(() => save().then(action)),
  );
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

guarded(async () => {
  pack = await withKey((key) => get(path, key));
  while (pack.status === "drafting") {
    fill($("#verdict"), _("The Keeper is writing it: {percent}% so far.", pack));
    pack = await get(`${path}?wait=25`, recall("key"));
  }
  const [written, schema] = await Promise.all([
    get(`${path}/document`, recall("key")),
    get(`/games/${pack.game}/pack-schema`),
  ]);
  cards = new Cards(
    $("#parts"),
    { title: "", setting: pack.undrafted ? pack.premise.slice(0, 1000) : "", ...written },
    schema,
    changed,
  );
  cards.draw();
  drawVerdict(pack);
})();
