// A link, with a way to copy it and its QR code.

import { call } from "./api.js";
import { h, s } from "./dom.js";
import { _ } from "./words.js";

export async function drawInvitation(url) {
  const { rows } = await call("POST", "/invitations/qr", { body: { url } });
  const squares = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x + 4} ${y + 4}h1v1h-1z` : "")),
  );
  const field = h("input", {
    value: url,
    readonly: true,
    "aria-label": _("The invitation's link"),
    onfocus: () => field.select(),
  });
  const copy = ({ target }) => {
    field.select();
    // The newer way is not there on a home network's plain http.
    if (document.execCommand("copy")) target.textContent = _("Copied");
  };
  const size = rows.length + 8;
  return h(
    "div",
    { class: "invitation" },
    s(
      "svg",
      {
        viewBox: `0 0 ${size} ${size}`,
        role: "img",
        "aria-label": _("The link, as a QR code"),
        "shape-rendering": "crispEdges",
      },
      s("rect", { width: size, height: size, fill: "#fff" }),
      s("path", { d: squares.join(""), fill: "#000" }),
    ),
    h("div", { class: "row" }, field, h("button", { type: "button", onclick: copy }, _("Copy"))),
    /^https?:..(localhost|127\.|\[::1)/.test(url) &&
      h(
        "p",
        { class: "quiet" },
        _("This link works only on this computer. For phones and other computers, start the server with:"),
        " ",
        h("code", {}, "--share"),
      ),
  );
}
