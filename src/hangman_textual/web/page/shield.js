// Blocks the second tap of a double tap, which could press a button that has only just appeared.

import { byId } from "./dom.js";

const DOUBLE_TAP_MS = 650;
const shield = byId("shield");
let isRecent = false;
let timer;

// Covers the spot that was just tapped, for as long as a second tap could follow.
export function shieldLastTap() {
  shield.hidden = !isRecent;
}

function noteTap(event) {
  // A click that came from a key has no `detail`.
  if (!event.detail) return;
  shield.style.left = `${event.clientX}px`;
  shield.style.top = `${event.clientY}px`;
  isRecent = true;
  clearTimeout(timer);
  timer = setTimeout(() => {
    isRecent = false;
    shield.hidden = true;
  }, DOUBLE_TAP_MS);
}

byId("controls").addEventListener("click", noteTap, true);
shield.addEventListener("click", noteTap);
// The focus stays where it is.
shield.addEventListener("mousedown", (event) => event.preventDefault());
