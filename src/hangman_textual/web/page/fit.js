// Sizes the keys, the tiles and the clue, so that all of them are in view. Sizes are in pixels.

import { byId } from "./dom.js";

const NARROWEST_KEY = 32;
const LARGEST_TILE = 100;
// Even a short word's tiles are small enough for this many to fit in a line.
const FEWEST_TILES_ACROSS = 6.5;
// A word that would need smaller tiles is broken over lines.
const SMALLEST_UNBROKEN_TILE = 21;
// If the tiles would be smaller than this, the drawing is hidden to make room.
const COMFORTABLE_TILE = 26;
const SMALLEST_TILE = 16;
// The width, in tiles, of a letter in the word that a spelling test shows for copying.
const MODEL_LETTER = 0.7;
// A window is lower than this when a phone's own keyboard is open.
const CRAMPED_HEIGHT = 440;
// From this width, play.css puts the drawing beside the puzzle.
const SIDEWAYS_WIDTH = 540;

const [game, stage, puzzle] = ["game", "stage", "puzzle"].map(byId);
const setCssVariable = (name, value) => game.style.setProperty(name, value);

// Fits the puzzle into the window. It tries with the drawing, then without it, and then scrolls.
export function fit() {
  const isCramped = fitAboveDeviceKeyboard();
  if (stage.hidden) {
    setCssVariable("--controls", "0");
    return;
  }
  fitKeys();
  if (isCramped) setCssVariable("--controls", "0");
  stage.className = "";
  if (fitPuzzle(COMFORTABLE_TILE)) return;
  stage.className = "bare";
  if (fitPuzzle(SMALLEST_TILE)) return;
  stage.className = "bare scrolls";
  puzzle.tabIndex = 0;
}

// Switches to the cramped layout if a phone's keyboard leaves little room. Returns true if it did.
function fitAboveDeviceKeyboard() {
  const seen = window.visualViewport;
  const height = seen ? seen.height * seen.scale : window.innerHeight;
  // A phone held sideways is just as low, but it keeps its own layout until the pupil types.
  const isTypingOrUpright = !byId("answer").hidden || window.innerWidth < SIDEWAYS_WIDTH;
  const isCramped = !stage.hidden && isTypingOrUpright && height < CRAMPED_HEIGHT;
  game.classList.toggle("cramped", isCramped);
  setCssVariable("--height-in-view", `${height}px`);
  // iOS scrolls the field to the middle, which would push the tiles off the top.
  if (isCramped && height < window.innerHeight - 1) window.scrollTo(0, 0);
  return isCramped;
}

// Divides the keys into rows, and makes every panel as tall as the keys. If the keys are hidden,
// they are shown for a moment to be measured.
function fitKeys() {
  const letters = byId("letters");
  const keys = byId("keys");
  const count = keys.children.length;
  const wasHidden = letters.hidden;
  letters.hidden = false;
  let rows = Number(getComputedStyle(game).getPropertyValue("--key-rows"));
  while (rows < count && keys.clientWidth / Math.ceil(count / rows) < NARROWEST_KEY) rows += 1;
  setCssVariable("--columns", Math.ceil(count / rows));
  setCssVariable("--controls", "0");
  setCssVariable("--controls", `${count ? letters.offsetHeight : 0}px`);
  letters.hidden = wasHidden;
}

// Sets the largest tiles, down to `smallest`, that leave the puzzle in view. False if none do.
function fitPuzzle(smallest) {
  const widest = widestTile();
  const forWidth = Math.round(puzzle.clientWidth / FEWEST_TILES_ACROSS);
  const largest = Math.min(LARGEST_TILE, Math.max(smallest, forWidth));
  for (let size = largest; size >= smallest; size -= 2) {
    setCssVariable("--tile", `${Math.min(size, widest)}px`);
    setCssVariable("--clue", `${Math.max(14, 10 + size / 5)}px`);
    if (isInView()) return true;
  }
  return false;
}

// Returns the widest tile that lets the longest word fit. A word too long for one line is split.
function widestTile() {
  const words = Array.from(byId("tiles").children);
  const models = byId("model").textContent.split(" ").map((word) => word.length * MODEL_LETTER);
  const longest = Math.max(1, ...models, ...words.map((word) => word.children.length));
  const width = puzzle.clientWidth;
  const lines = Math.ceil(longest / Math.floor(width / SMALLEST_UNBROKEN_TILE));
  const inALine = Math.ceil(longest / lines);
  setCssVariable("--in-a-line", inALine);
  words.forEach((word) => word.classList.toggle("broken", word.children.length > inALine));
  // This much of a tile is left spare: more if there is a gap between words, or a broken word.
  const spare = words.length > 1 || lines > 1 ? 0.65 : 0.05;
  return Math.floor(width / (inALine + spare));
}

// Returns true if the whole puzzle, down to its last line, is inside the stage.
function isInView() {
  const room = stage.getBoundingClientRect();
  const last = byId("feedback").getBoundingClientRect();
  return last.bottom <= room.bottom + 1 && puzzle.getBoundingClientRect().top >= room.top - 1;
}
