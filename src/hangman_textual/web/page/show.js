// Puts a view on the page. It animates whatever differs from the previous view.

import { showAccents } from "./accents.js";
import { byId, fill, make, makeKey, write } from "./dom.js";

const COLOURS = ["#ff5d6c", "#ffd23f", "#3ecf8e", "#b78cff", "#ff9640", "#3f8cff"];
const KEY_STATES = { hit: ", in the word", missed: ", not in the word" };
const MARKS = { wrong: "wrong letter", missing: "missing", extra: "not needed" };
const LONG_CLUE = 80;
const MOST_SPACED_WORDS = 40;
const assets = byId("game").dataset.assets;

// Shows the view. `before` is the previous view, or null. Only changes within a round are animated.
export function show(view, before) {
  const sameRound = before && before.round === view.round ? before : null;
  showHeader(view);
  byId("game").classList.toggle("spelling", view.is_test);
  byId("stage").hidden = view.phase === "finished";
  byId("card").hidden = view.phase !== "finished";
  if (view.phase === "finished") {
    showCard(view);
  } else {
    showScene(view, sameRound);
    showPuzzle(view, sameRound);
    showKeys(view, sameRound);
    showResult(view);
  }
  if (before && before.phase !== view.phase && view.won) celebrate();
}

// Shows the pupil's name, their points, and a bar with a piece for each word.
function showHeader(view) {
  document.title = `${view.name} · Hangman`;
  write("name", view.name);
  write("team", view.team);
  write("status", view.status);
  const star = make("span", "", "★ ");
  star.setAttribute("aria-hidden", "true");
  fill(byId("points"), [star, String(view.points), make("span", "spoken", " points")]);
  const steps = view.outcomes.slice();
  if (view.phase === "guessing") steps.push("now");
  const isFew = view.total <= MOST_SPACED_WORDS;
  while (isFew && steps.length < view.total) steps.push("");
  // A whole pack can have thousands of words, so then the unplayed ones share one piece.
  const rest = make("span", "");
  rest.style.flexGrow = view.total - steps.length;
  rest.hidden = isFew;
  byId("progress").className = isFew ? "few" : "";
  fill(byId("progress"), [...steps.map((step) => make("span", step)), rest]);
}

// Shows the drawing and the hearts. A heart that has just been lost breaks.
function showScene(view, before) {
  byId("scene").hidden = !view.picture;
  if (!view.picture) return;
  byId("night").srcset = `${assets}/${view.picture}-night.svg`;
  byId("day").src = `${assets}/${view.picture}-day.svg`;
  const hadLives = before ? before.lives_left : view.lives_left;
  const hearts = Array.from({ length: view.lives }, (_, index) => {
    if (index < view.lives_left) return make("span", "");
    return make("span", index < hadLives ? "lost breaking" : "lost");
  });
  fill(byId("hearts"), hearts);
  write("lives-left", `${view.lives_left} of ${view.lives} lives left.`);
  if (view.lives_left < hadLives) byId("scene").className = "ouch";
}

function showPuzzle(view, before) {
  write("clue", view.clue);
  byId("clue").className = view.clue.length > LONG_CLUE ? "long" : "";
  byId("clue").lang = view.clue_language;
  if (!before || JSON.stringify(view.tiles) !== JSON.stringify(before.tiles)) {
    showTiles(view, before);
  }
  showMarks(view);
  write("feedback", view.feedback);
  byId("feedback").className = view.tone;
}

// Shows the tiles, and spells them out for a screen reader. A tile that has changed turns over.
function showTiles(view, before) {
  const words = [make("div", "word")];
  const spelling = [];
  let turned = 0;
  view.tiles.forEach(([text, state], index) => {
    if (text === " ") {
      words.push(make("div", "word"));
      spelling.push("next word, ");
      return;
    }
    const tile = fill(make("div", `tile ${state}`), [make("span", "", text)]);
    if (before && (view.won || (before.tiles[index] || [])[1] !== state)) {
      tile.classList.add("turning");
      tile.style.setProperty("--delay", `${Math.min(60 * turned, 700)}ms`);
      turned += 1;
    }
    words[words.length - 1].append(tile);
    spelling.push(text ? make("span", "", text, view.language) : "blank", ", ");
  });
  const tiles = fill(byId("tiles"), words);
  tiles.lang = view.language;
  tiles.className = view.won ? "won" : "";
  const letters = view.tiles.filter(([, state]) => state !== "given").length;
  const length = letters === 1 ? "1 letter: " : `${letters} letters: `;
  fill(byId("spelling"), letters ? [length, ...spelling.slice(0, -1)] : []);
}

// Shows a wrong answer letter by letter, with a legend for the marks that it uses.
function showMarks(view) {
  byId("typed").hidden = !view.marks.length;
  const letters = view.marks.map(([text, mark]) => {
    const letter = make("span", `mark ${mark}`, text, view.language);
    if (MARKS[mark]) letter.append(make("span", "spoken", ` (${MARKS[mark]}) `, "en"));
    return letter;
  });
  fill(byId("marks"), [make("span", "label", "You wrote"), ...letters]);
  const used = Object.keys(MARKS).filter((mark) => view.marks.some((each) => each[1] === mark));
  fill(byId("legend"), used.map((mark) => make("span", `mark ${mark}`, MARKS[mark])));
}

// Updates the letter keys. They are built once for each round, so that the focus is not lost.
function showKeys(view, before) {
  const keys = byId("keys");
  if (!before) {
    fill(keys, view.keys.map(([letter, label]) => makeKey(letter, label, view.language)));
    showAccents(view.accents, view.language);
  }
  view.keys.forEach(([, , state], index) => {
    const key = keys.children[index];
    key.className = `key ${state}`;
    // Not `disabled`, which would drop the focus of a keyboard or a screen reader.
    key.setAttribute("aria-disabled", Boolean(state));
    key.lastChild.textContent = KEY_STATES[state] || "";
  });
}

// Fills in the panel that is shown after a round.
function showResult(view) {
  byId("verdict").className = view.won ? "about good" : "about";
  write("headline", view.headline);
  write("entry", view.entry);
  byId("entry").lang = view.language;
  write("remarks", view.body.join(" "));
  write("next", view.proceed);
}

// Fills in the lesson's closing panel, with the pupil's mark for each word.
function showCard(view) {
  write("card-headline", view.headline);
  byId("medal").hidden = !view.won;
  fill(byId("card-body"), view.body.map((line) => make("p", "", line)));
  fill(byId("teams"), view.teams.map((line) => make("p", "", line)));
  const lines = view.words.map(([word, detail, tone, language]) => {
    const sign = make("span", "sign");
    sign.setAttribute("aria-hidden", "true");
    const name = make("strong", "", word, language);
    name.setAttribute("translate", "no");
    return fill(make("li", tone), [sign, name, " ", make("small", "", detail)]);
  });
  fill(byId("words"), lines);
  byId("words").hidden = !lines.length;
  write("again", view.offer);
}

// Adds confetti. The stylesheet makes it fall.
function celebrate() {
  const pieces = Array.from({ length: 44 }, (_, index) => {
    const piece = make("span", "");
    piece.style.setProperty("--colour", COLOURS[index % COLOURS.length]);
    piece.style.setProperty("--across", `${100 * Math.random()}%`);
    piece.style.setProperty("--drift", `${30 * Math.random() - 15}vw`);
    piece.style.setProperty("--spin", `${1200 * Math.random() - 600}deg`);
    piece.style.setProperty("--delay", `${500 * Math.random()}ms`);
    return piece;
  });
  fill(byId("confetti"), pieces);
}

byId("scene").addEventListener("animationend", () => (byId("scene").className = ""));
