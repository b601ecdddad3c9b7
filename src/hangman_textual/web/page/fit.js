// Sizes the keys, the tiles and the clue, so that all of them are in view. Sizes are in pixels.

import { byId } from "./dom.js";

const NARROWEST_KEY = 32;
const LARGEST_TILE = 100;
// A word that would need smaller tiles is broken over lines.
const UNBROKEN_TILE = 21;
// Below this, the drawing gives up its room.
const COMFORTABLE_TILE = 26;
const SMALLEST_TILE = 16;
// The width of a letter in the word to be looked at, in tiles.
const MODEL_LETTER = 0.7;
// A window is lower than this when a phone's own keyboard is open.
const CRAMPED_HEIGHT = 440;
// From this width, play.css puts the drawing beside the puzzle.
const SIDEWAYS_WIDTH = 540;

const [game, stage, puzzle] = ["game", "stage", "puzzle"].map(byId);
const set = (name, value) => game.style.setProperty(name, value);

export function fit() {
  const isCramped = fitAboveDeviceKeyboard();
  if (stage.hidden) {
    set("--controls", "0");
    return;
  }
  fitKeys();
  if (isCramped) set("--controls", "0");
  stage.className = "";
  if (fitPuzzle(COMFORTABLE_TILE)) return;
  stage.className = "bare";
  if (fitPuzzle(SMALLEST_TILE)) return;
  stage.className = "bare scrolls";
  puzzle.tabIndex = 0;
}

// In the room above a phone's keyboard, the page drops all it can spare. Gives whether it has.
function fitAboveDeviceKeyboard() {
  const seen = window.visualViewport;
  const height = seen ? seen.height * seen.scale : window.innerHeight;
  // A phone on its side is as low, but has a layout of its own until the pupil types.
  const isTypingOrUpright = !byId("answer").hidden || window.innerWidth < SIDEWAYS_WIDTH;
  const isCramped = !stage.hidden && isTypingOrUpright && height < CRAMPED_HEIGHT;
  game.classList.toggle("cramped", isCramped);
  set("--height-in-view", `${height}px`);
  // iOS scrolls the field to the middle, which would push the tiles off the top.
  if (isCramped && height < window.innerHeight - 1) window.scrollTo(0, 0);
  return isCramped;
}

// Shares the keys between rows, and makes every panel as tall as they are. They are measured even
// while another panel has their place.
function fitKeys() {
  const letters = byId("letters");
  const keys = byId("keys");
  const count = keys.children.length;
  const wasHidden = letters.hidden;
  letters.hidden = false;
  let rows = Number(getComputedStyle(game).getPropertyValue("--key-rows"));
  while (rows < count && keys.clientWidth / Math.ceil(count / rows) < NARROWEST_KEY) rows += 1;
  set("--columns", Math.ceil(count / rows));
  set("--controls", "0");
  set("--controls", `${count ? letters.offsetHeight : 0}px`);
  letters.hidden = wasHidden;
}

// Sets the largest tiles, down to `smallest`, that leave the puzzle in view. False if none do.
function fitPuzzle(smallest) {
  const widest = widestTile();
  const largest = Math.min(LARGEST_TILE, Math.max(smallest, Math.round(puzzle.clientWidth / 6.5)));
  for (let size = largest; size >= smallest; size -= 2) {
    set("--tile", `${Math.min(size, widest)}px`);
    set("--clue", `${Math.max(14, 10 + size / 5)}px`);
    if (isInView()) return true;
  }
  return false;
}

// The widest tile that lets the longest word fit. One too long for a line is shared between several.
function widestTile() {
  const words = Array.from(byId("tiles").children);
  const models = byId("model").textContent.split(" ").map((word) => word.length * MODEL_LETTER);
  const longest = Math.max(1, ...models, ...words.map((word) => word.children.length));
  const width = puzzle.clientWidth;
  const lines = Math.ceil(longest / Math.floor(width / UNBROKEN_TILE));
  const inALine = Math.ceil(longest / lines);
  set("--in-a-line", inALine);
  words.forEach((word) => word.classList.toggle("broken", word.children.length > inALine));
  return Math.floor(width / (inALine + (words.length > 1 || lines > 1 ? 0.65 : 0.05)));
}

// Whether the whole puzzle, down to its last line, is inside the stage.
function isInView() {
  const room = stage.getBoundingClientRect();
  const last = byId("feedback").getBoundingClientRect();
  return last.bottom <= room.bottom + 1 && puzzle.getBoundingClientRect().top >= room.top - 1;
}
