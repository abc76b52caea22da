// Opting in to notices of your turn: in this browser, or at a webhook.

import { call, get, post } from "./api.js";
import { base, guarded, h, openDialog } from "./dom.js";
import { _ } from "./words.js";

const WORKER = `${base}/static/notice_worker.js`;
// The page allows no script from a bare string, so this vouches for the one.
const trusted = window.trustedTypes?.createPolicy("notices", { createScriptURL: () => WORKER });

async function inThisBrowser(token) {
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error(_("This browser has not allowed notices."));
  const registration = await navigator.serviceWorker.register(trusted?.createScriptURL("") ?? WORKER);
  // `ready` is only for a worker that controls the page, and this one shows notices and nothing else.
  while (!registration.active) await new Promise((resolve) => setTimeout(resolve, 50));
  const { key } = await get("/webhooks/push-key", token);
  const made = await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { endpoint, keys } = made.toJSON();
  await post("/webhooks", token, { url: endpoint, keys });
}

export async function offerNotices(token, secret) {
  const { webhooks } = await get("/webhooks", token);
  const then = (work) => guarded(async () => offerNotices(token, (await work())?.secret));
  const url = h("input", { type: "url", required: true, placeholder: "https://" });
  const drawOne = ({ id, channel, url }) =>
    h(
      "p",
      { class: "row" },
      h("span", {}, channel === "push" ? _("A browser") : new URL(url).host),
      h("button", { onclick: then(() => call("DELETE", `/webhooks/${id}`, { token })) }, _("Stop")),
    );
  openDialog(
    _("Tell me when it is my turn"),
    h("p", {}, _("You get one notice at your turn, and one before a deadline. Neither gives anything away.")),
    webhooks.map(drawOne),
    secret &&
      h("label", {}, _("Its signing secret, which is shown only now"), h("input", { value: secret, readonly: true })),
    "PushManager" in window
      ? h(
          "p",
          {},
          h("button", { class: "primary", onclick: then(() => inThisBrowser(token)) }, _("Tell me in this browser")),
        )
      : h("p", { class: "quiet" }, _("This browser can be told only by a server that has https.")),
    h(
      "form",
      { class: "stack", onsubmit: then(() => post("/webhooks", token, { url: url.value })) },
      h("label", {}, _("Or at a webhook"), url),
      h("p", {}, h("button", {}, _("Add it"))),
    ),
  );
}
