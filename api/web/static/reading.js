// Keeps the page at what is new, unless its reader has scrolled elsewhere.

import { $ } from "./dom.js";

let firstUnread = null;
// Where we last put the page. Once it is anywhere else, its reader has taken over.
let placedAt = null;

const turnIsInView = () => $("#turn").getBoundingClientRect().top < innerHeight - $("#say").offsetHeight - 40;
const tookOver = () => placedAt !== null && Math.abs(scrollY - placedAt) > 4;

export function startAfresh() {
  [firstUnread, placedAt] = [null, null];
}

// Call it before the page grows. Whoever has scrolled down to the turn has read all that there was.
export function beforeNews() {
  if (tookOver() && turnIsInView()) startAfresh();
}

export function noteUnread(node) {
  firstUnread ??= node;
}

// Down to the controls, but never so far that what is new goes off the top.
export function bringIntoView() {
  if (!tookOver()) {
    const foot = $("#turn").getBoundingClientRect().bottom + $("#say").offsetHeight - innerHeight;
    const top = firstUnread?.isConnected ? firstUnread.getBoundingClientRect().top - $(".bar").offsetHeight - 12 : foot;
    scrollBy(0, Math.min(top, foot));
    placedAt = scrollY;
  }
  pointToTheTurn();
}

function pointToTheTurn() {
  $("#to-turn").hidden = turnIsInView() || !$("#asks [data-ask]:not(.optional)");
}

history.scrollRestoration = "manual";
addEventListener("scroll", pointToTheTurn, { passive: true });
$("#to-turn").addEventListener("click", () => {
  startAfresh();
  bringIntoView();
  $("#turn").focus({ preventScroll: true });
});
