// The Table dialog: who is here, lines and veils, and all that a host can do.

import { call, get, post } from "./api.js";
import { $, base, drawRows, fill, guarded, h, openDialog, worded } from "./dom.js";
import { drawInvitation } from "./invitations.js";
import { amend, hostTokenFor, placeAt, recall, tokenFor } from "./kept.js";
import { drawLines } from "./lines.js";
import { downloadTale, openReference } from "./references.js";
import { _, ngettext, pgettext } from "./words.js";

const { table } = document.body.dataset;
const path = `/tables/${table}`;
const DEADLINES = [60, 300, 900, 3600, 86_400, 259_200];

export const isHost = (state) => state.host || Boolean(placeAt(table).host ?? placeAt(table).hosts);

const change = (body) => call("PATCH", path, { token: hostTokenFor(table), body });
export const setStatus = (status) => change({ status });

// A link's tokens are in its fragment, which no server sees. One that does not work replaces nothing.
const linkWith = (tokens) => `${location.origin}${location.pathname}#${new URLSearchParams(tokens)}`;

export async function takeSeatFromLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  if (!link.has("token")) return;
  history.replaceState(null, "", location.pathname + location.search);
  for (const name of ["token", "host"].filter((each) => link.has(each))) {
    const seen = await get(path, link.get(name)).catch(() => null);
    if (seen?.[name === "host" ? "host" : "you"]) amend("tables", table, { [name]: link.get(name), watching: false });
  }
}
addEventListener("hashchange", () => location.hash.includes("token=") && location.reload());

export function drawSeats(state, more = () => null) {
  const how = (seat) =>
    seat.open
      ? _("open")
      : seat.stand_in
        ? _("away; a stand-in plays")
        : { person: "", keeper: _("the game master"), bot: _("bot") }[seat.played_by];
  return h(
    "ul",
    { class: "seats" },
    state.seats.map((seat) =>
      h(
        "li",
        { class: seat.open ? "open" : "" },
        h("b", {}, seat.open && state.status === "lobby" ? _("An empty chair") : seat.name),
        h("small", {}, seat.id === state.you ? _("you") : how(seat)),
        more(seat),
      ),
    ),
  );
}

function optionInWords([name, value]) {
  const title = pgettext("option", worded(name));
  return value === true ? title : [title, pgettext("value", worded(String(value)))].join(": ");
}

async function askForNotices() {
  await (await import("./notices.js")).offerNotices(tokenFor(table));
  return "stay";
}

const button = (label, work) =>
  h(
    "button",
    { type: "button", onclick: guarded(async () => (await work()) === "stay" || $("#dialog").close()) },
    label,
  );

function seatControls(state, host, show) {
  const newToken = async (seat) => (await post(`${path}/seats/${seat.id}/token`, host)).token;
  const invite = async (seat) =>
    show(_("A link for the seat of {name}", seat), (await post(`${path}/invitations`, host, { seat: seat.id })).url);
  const sit = async (seat) => {
    amend("tables", table, { token: await newToken(seat), watching: false, hosts: true });
    location.reload();
  };
  // The seat stays theirs, so nobody plays it meanwhile.
  const relink = async (seat) =>
    confirm(_("{name} will need the new link to go on playing. Make one?", seat))
      ? show(_("The new link for {name}", seat), linkWith({ token: await newToken(seat) }))
      : "stay";
  const move = () => {
    const tokens = { token: tokenFor(table), ...(placeAt(table).host && { host: placeAt(table).host }) };
    return show(_("Open this on your other device, and show it to nobody else"), linkWith(tokens));
  };
  return (seat) => {
    if (seat.played_by !== "person") return null;
    if (seat.open) return host && button(_("Invite"), () => invite(seat));
    // With nobody left, stand-ins would play the rest of the game in a moment.
    const othersRemain = state.seats.some(
      (other) => other !== seat && other.played_by === "person" && !other.open && !other.stand_in,
    );
    const body = { stand_in: !seat.stand_in };
    return [
      (host || seat.id === state.you) &&
        state.status !== "lobby" &&
        (seat.stand_in || othersRemain) &&
        button(seat.stand_in ? _("Stop the stand-in") : _("Let a stand-in play"), () =>
          call("PATCH", `${path}/seats/${seat.id}`, { token: host || tokenFor(table), body }),
        ),
      seat.id === state.you && placeAt(table).token && button(_("Use another device"), move),
      host && !state.you && button(_("Sit here"), () => sit(seat)),
      host && seat.id !== state.you && button(_("New link"), () => relink(seat)),
    ];
  };
}

function drawDeadline({ deadline_seconds: now }) {
  const inWords = (seconds) =>
    seconds % 86_400 === 0
      ? ngettext("{n} day", "{n} days", seconds / 86_400)
      : seconds % 3600 === 0
        ? ngettext("{n} hour", "{n} hours", seconds / 3600)
        : ngettext("{n} minute", "{n} minutes", Math.ceil(seconds / 60));
  const choices = [...new Set([0, ...DEADLINES, now ?? 0])].map((seconds) =>
    h("option", { value: seconds, selected: seconds === now }, seconds ? inWords(seconds) : _("No deadline")),
  );
  const onchange = ({ target }) => guarded(() => change({ deadline_seconds: Number(target.value) || null }))();
  return h("label", {}, _("A stand-in moves for anyone who takes longer than"), h("select", { onchange }, choices));
}

export async function openHosting(state) {
  const host = isHost(state) && hostTokenFor(table);
  const live = ["lobby", "playing", "paused"].includes(state.status);
  const { count } = await get(`${path}/spectators`, tokenFor(table));
  const link = h("div", { class: "stack" });
  const show = async (heading, url) => {
    fill(link, h("h3", {}, heading), await drawInvitation(url)).scrollIntoView({ block: "nearest" });
    return "stay";
  };
  const inviteToWatch = async () =>
    show(_("A link to watch by"), (await post(`${path}/invitations`, host, { spectator: true })).url);
  const remove = async () => {
    if (!confirm(_("Delete this table, its tale and its record?"))) return;
    await call("DELETE", path, { token: host });
    amend("tables", table, null);
    location.assign(`${base}/`);
  };
  const end = () => confirm(_("End this game for everyone? It cannot be undone.")) && setStatus("abandoned");
  const options = Object.entries(state.options).filter(([, value]) => value !== null && value !== false);
  const inAGroup = state.seats.filter((seat) => seat.played_by === "person").length > 1;
  openDialog(
    _("This table"),
    drawLines(state, { host, live, organiser: recall("campaigns")?.[state.campaign]?.token ?? recall("key") }),
    h("h3", {}, _("Who is here")),
    drawSeats(state, live ? seatControls(state, host, show) : undefined),
    h(
      "p",
      {},
      count ? ngettext("{n} spectator is watching.", "{n} spectators are watching.", count) : _("Nobody is watching."),
    ),
    link,
    host && live && inAGroup && drawDeadline(state),
    h(
      "p",
      { class: "row" },
      host && state.status === "playing" && button(_("Pause"), () => setStatus("paused")),
      host && state.status === "paused" && button(_("Go on"), () => setStatus("playing")),
      host && button(_("Invite someone to watch"), inviteToWatch),
      live && state.you && button(_("Tell me when it is my turn"), askForNotices),
      state.campaign && button(_("Campaign"), async () => (await openReference("campaign", state), "stay")),
      button(_("Download the tale"), downloadTale),
      host && (live ? button(_("End the game"), end) : button(_("Delete the table"), remove)),
    ),
    drawRows([
      { label: _("Options"), text: options.map(optionInWords).join("; ") },
      { label: _("The dice are sealed under"), text: state.seed_hash },
    ]),
  );
}
