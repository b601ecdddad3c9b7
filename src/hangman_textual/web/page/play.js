// Turns taps and keys into commands, and chooses the panel. The rules are all on the server.

import { byId, write } from "./dom.js";
import { fit } from "./fit.js";
import { connect } from "./link.js";
import { shieldLastTap } from "./shield.js";
import { show } from "./show.js";
import {
  areVoicesLoading,
  onVoicesChanged,
  speak,
  stopSpeaking,
  unlockSpeech,
  voiceFor,
} from "./voice.js";

// Each panel, and what has the focus when it opens.
const PANELS = {
  letters: "puzzle",
  answer: "text",
  help: "close-help",
  look: "cover",
  result: "next",
  done: "card",
  notice: "notice-button",
};
const NOTICE_BUTTONS = { ask: "Play here", leave: "Join again", wait: "That is not me" };

const path = byId("game").dataset.path;
const text = byId("text");
let view = null;
let notice = null;
let panel = "notice";
// The panel that the pupil opened in this round, if any.
let openedPanel = "";
let lastCommand = "";
// How this round's word of a spelling test is given: "heard", "shown", or "" until that is known.
let givenAs = "";
let hasVoiceFailed = false;

const link = connect(path, (message) => {
  const before = view;
  notice = message.notice;
  view = message.view || view;
  if (message.view) show(view, before);
  const isNewRound = Boolean(view) && (!before || before.round !== view.round);
  // An answer that cost no life stays in the field, to be put right.
  const wasWrong = lastCommand === "answer" && view.lives_left < before.lives_left;
  if (isNewRound || wasWrong || (view && view.phase === "over")) {
    openedPanel = "";
    text.value = "";
  }
  if (isNewRound) givenAs = "";
  if (notice || !view.dictation) stopSpeaking();
  else sayOrShowWord();
  showPanel();
});

// Sends a command with the round and lives on show, so that the server can ignore a repeat.
function send(command, value) {
  if (!view || notice) return;
  lastCommand = command;
  link.send([command, value || "", view.round, view.lives_left]);
}

function open(name) {
  openedPanel = name;
  showPanel();
}

// A spelling test's word

const hasVoice = () => Boolean(voiceFor(view.language)) && !hasVoiceFailed;

// Says the word if there is a voice, or else shows it. A word that has been shown is not spoken,
// even if a voice loads late. The pupil did not ask to see it, so their mark is not lowered.
function sayOrShowWord() {
  const { speech, is_covered: isCovered } = view.dictation;
  if (!speech.length || isCovered) {
    givenAs = "shown";
    stopSpeaking();
  } else if (!givenAs && !areVoicesLoading()) {
    givenAs = hasVoice() ? "heard" : "shown";
    if (givenAs === "heard") sayWord();
  }
}

function sayWord() {
  speak(view.dictation.speech, () => {
    hasVoiceFailed = true;
    givenAs = "shown";
    open("");
  });
}

onVoicesChanged(() => {
  if (!view || notice || !view.dictation) return;
  sayOrShowWord();
  showPanel();
});

// The panels

function panelToShow() {
  if (notice) return "notice";
  if (view.phase === "finished") return "done";
  if (view.phase === "over") return openedPanel || "result";
  if (!view.dictation) return openedPanel || "letters";
  const isInSight = givenAs === "shown" && !view.dictation.is_covered;
  return isInSight ? openedPanel || "look" : "answer";
}

// Shows the one panel that is due, hides the others, and moves the focus if the panel changed.
function showPanel() {
  const before = panel;
  panel = panelToShow();
  Object.keys(PANELS).forEach((name) => (byId(name).hidden = name !== panel));
  write("notice-title", notice ? notice.title : "");
  write("notice-text", notice ? notice.text : "");
  write("notice-button", (notice && NOTICE_BUTTONS[notice.then]) || "");
  byId("notice-actions").hidden = !byId("notice-button").textContent;
  if (view) showRoundControls();
  fit();
  if (panel !== before) {
    shieldLastTap();
    byId(PANELS[panel]).focus();
  }
}

function showRoundControls() {
  write("model", panel === "look" ? view.dictation.word : "");
  byId("listen").hidden = !view.dictation || givenAs !== "heard";
  byId("close-answer").hidden = view.is_test;
  byId("pass").hidden = !view.is_test;
  byId("again").hidden = !view.offer;
  write("text-label", view.is_test ? "Write the word" : "Type the whole answer");
  write("check", view.is_test ? "Check" : "Solve");
  text.lang = view.language;
  byId("model").lang = view.language;
}

// Taps

const ACTIONS = {
  "open-answer": () => open("answer"),
  "close-answer": () => open(""),
  "open-help": () => open("help"),
  "close-help": () => open(""),
  again: () => send("again"),
  "give-up": () => send("give_up"),
  pass: () => send("give_up"),
  "cannot-hear": () => send("seen"),
  cover() {
    send("cover");
    open("answer");
  },
  next() {
    send("next");
    // iOS speaks and opens its keyboard only during a tap, so both start before the word comes.
    if (view.is_test && view.outcomes.length < view.total && hasVoice()) {
      unlockSpeech();
      open("answer");
    }
  },
  hint() {
    send("hint");
    open("");
  },
  hear() {
    sayWord();
    text.focus();
  },
  "notice-button"() {
    if (notice.then === "ask") link.reopen();
    else location.assign(`${path}?again`);
  },
};
Object.keys(ACTIONS).forEach((id) => byId(id).addEventListener("click", ACTIONS[id]));

byId("keys").addEventListener("click", (event) => {
  const key = event.target.closest("button");
  if (key) send("guess", key.value);
});

byId("answer").addEventListener("submit", (event) => {
  event.preventDefault();
  if (text.value.trim()) send("answer", text.value);
  text.focus();
});

// Keys

document.addEventListener("keydown", (event) => {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
  if (isShortcut || event.isComposing) return;
  const isLetter = /^\p{L}$/u.test(event.key);
  const isOnButton = event.target.matches("button:not([aria-disabled=true])");
  if (event.repeat && (isLetter || event.key === "Enter" || event.key === " ")) {
    // A key that is held down counts once.
    event.preventDefault();
  } else if (isLetter && panel === "letters") {
    event.preventDefault();
    send("guess", event.key);
    // So that Enter opens the answer, and does not press a button that was clicked earlier.
    if (event.target.matches(".big")) byId("puzzle").focus();
  } else if (event.key === "Enter" && !isOnButton && event.target !== text) {
    const button = { letters: "open-answer", result: "next", look: "cover" }[panel];
    event.preventDefault();
    if (button) ACTIONS[button]();
  } else if (event.key === "Escape" && view && !view.is_test) {
    open("");
  }
});

window.addEventListener("resize", fit);
// On iOS, the keyboard shrinks only this part of the window.
if (window.visualViewport) window.visualViewport.addEventListener("resize", fit);
