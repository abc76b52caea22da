// What stands in place of the controls before a game, and after it.

import { base, guarded, h } from "./dom.js";
import { drawSeats, isHost, setStatus } from "./hosting.js";
import { drawInvitation } from "./invitations.js";
import { placeAt } from "./kept.js";
import { downloadTale } from "./references.js";
import { _ } from "./words.js";

const { table, game } = document.body.dataset;

export async function drawLobby(state) {
  const { invitation } = placeAt(table);
  return h(
    "div",
    { class: "ask lobby" },
    h("h2", { tabindex: -1 }, _("The table is gathering")),
    drawSeats(state),
    invitation && [
      h("p", {}, _("Send your friends this link, or let them scan it. The game begins when every chair is taken.")),
      await drawInvitation(invitation),
    ],
    isHost(state) &&
      h(
        "p",
        {},
        h(
          "button",
          { onclick: guarded(() => setStatus("playing")) },
          _("Begin now, with stand-ins in the empty chairs"),
        ),
      ),
  );
}

async function playAgain({ seats, language }) {
  const you = { name: seats.find((seat) => seat.played_by === "person").name };
  await (await import("./opening.js")).openTable(placeAt(table).wanted ?? { game, language, seats: [you] });
}

export function drawEnd(state) {
  const alone = state.you && !state.campaign && state.seats.filter((seat) => seat.played_by === "person").length === 1;
  return h(
    "div",
    { class: "ask" },
    h("h2", { tabindex: -1 }, state.status === "over" ? _("The end") : _("This game was ended early")),
    h(
      "p",
      { class: "row" },
      alone
        ? h("button", { class: "primary", onclick: guarded(() => playAgain(state)) }, _("Play again"))
        : h(
            "a",
            {
              class: "button primary",
              href: state.campaign ? `${base}/campaigns/${state.campaign}` : `${base}/play/${game}`,
            },
            state.campaign ? _("On with the campaign") : _("Play again"),
          ),
      h("a", { class: "button", href: `${location.pathname}/replay${location.search}` }, _("Replay and check it")),
      h("button", { onclick: guarded(downloadTale) }, _("Download the tale")),
    ),
  );
}
