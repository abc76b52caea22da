// Keeps the story at what is new, unless its reader has scrolled elsewhere, and keeps what is to be answered in view.

import { $, fill, h } from "./dom.js";

const [story, pin] = [$("#story"), $("#to-answer")];
let firstUnread = null;
// Where we last put it. Once it is anywhere else, its reader has taken over.
let placedAt = null;

const foot = () => story.scrollHeight - story.clientHeight;
const topOf = (node) => node.getBoundingClientRect().top - story.getBoundingClientRect().top + story.scrollTop - 8;
const tookOver = () => placedAt !== null && Math.abs(story.scrollTop - placedAt) > 4;

export function startAfresh() {
  [firstUnread, placedAt] = [null, null];
}

// Call it before the story grows. Whoever has scrolled to its foot has read all that there was.
export function beforeNews() {
  if (tookOver() && story.scrollTop > foot() - 40) startAfresh();
}

export function noteUnread(node) {
  firstUnread ??= node;
}

// Down to the foot, but never so far that what is new goes off the top.
export function bringIntoView() {
  if (!tookOver()) {
    story.scrollTop = firstUnread?.isConnected ? Math.min(topOf(firstUnread), foot()) : foot();
    placedAt = story.scrollTop;
  }
  pinWhatIsAsked();
}

const problem = () => [...document.querySelectorAll("#told > :is(.problem, .scene)")].at(-1)?.closest(".problem");

function pinWhatIsAsked() {
  const node = $("#asks [data-ask]:not(.optional)") && !$("#stage").firstChild && problem();
  const [box, frame] = [node && node.getBoundingClientRect(), story.getBoundingClientRect()];
  pin.hidden = !box || (box.top < frame.bottom - 110 && box.bottom > frame.top + 60);
  if (!pin.hidden)
    fill(pin, h("b", {}, node.firstChild.textContent), h("span", {}, node.children[1]?.firstChild.textContent));
  story.classList.toggle("has-more", story.scrollTop < foot() - 8);
}

story.addEventListener("scroll", pinWhatIsAsked, { passive: true });
new ResizeObserver(() => placedAt !== null && bringIntoView()).observe(story);
pin.addEventListener("click", () => {
  story.scrollTop = topOf(problem());
  story.focus({ preventScroll: true });
});
