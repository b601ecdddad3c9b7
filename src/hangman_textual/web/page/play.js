// Keeps the screen connected to the pupil's game, whatever happens to the network.
import { Screen } from "./screen.js";

const PING_MILLISECONDS = 5000;
const PATIENCE_MILLISECONDS = 20000;
const WAKING_MILLISECONDS = 3000;
const MOST_WAIT_MILLISECONDS = 4000;
const MANY_FAILURES = 5;
const RECONNECTING = { title: "Reconnecting", text: "Your round is kept.", then: "retry" };
const BUTTONS = { ask: "Play here", leave: "Join again" };

const path = document.body.dataset.path;
const [curtain, title, text, button] = ["curtain", "title", "text", "button"].map((id) =>
  document.getElementById(id),
);
let socket = null;
let farewell = RECONNECTING;
let failures = 0;
let retry, silence, screen;

function send(...message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function connect() {
  clearTimeout(retry);
  // A tab that nobody is looking at must not take the game from one that is.
  if (socket || document.hidden) return;
  farewell = RECONNECTING;
  socket = new WebSocket(`ws://${location.host}${path}/ws?${new URLSearchParams(screen.size)}`);
  socket.binaryType = "arraybuffer";
  let wasOpen = false;
  expectAnswer(PATIENCE_MILLISECONDS);
  socket.onopen = () => {
    wasOpen = true;
    send("resize", screen.size);
  };
  socket.onmessage = ({ data }) => {
    clearTimeout(silence);
    silence = null;
    if (typeof data !== "string") return screen.terminal.write(new Uint8Array(data));
    const [kind, value] = JSON.parse(data);
    if (kind === "farewell") {
      farewell = value;
      drop();
    } else if (kind === "page") {
      // The app has painted its first frame.
      if (!curtain.hidden) screen.focus();
      curtain.hidden = true;
      failures = 0;
      screen.follow(value);
    }
  };
  socket.onclose = () => {
    drop();
    if (!wasOpen) leaveIfRefused();
  };
}

// Does not wait for the socket to close, which on a dead network takes minutes.
function drop() {
  clearTimeout(silence);
  silence = null;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
  const willRetry = farewell.then === "retry";
  // What the server last said of a wait is truer than "Reconnecting".
  if (curtain.hidden || farewell !== RECONNECTING || failures === 0) {
    title.textContent = farewell.title;
    text.textContent = farewell.text;
  }
  if (failures === MANY_FAILURES && text.textContent === RECONNECTING.text) {
    text.textContent += " Check the Wi-Fi, or close this page if the lesson is over.";
  }
  button.textContent = BUTTONS[farewell.then] ?? "";
  button.hidden = !button.textContent;
  curtain.classList.toggle("waiting", farewell === RECONNECTING);
  curtain.hidden = false;
  if (willRetry) {
    const wait = farewell === RECONNECTING ? 250 * 2 ** failures : 2000;
    failures++;
    // Spread out, so that a whole class does not come back in the same instant.
    retry = setTimeout(connect, Math.min(wait, MOST_WAIT_MILLISECONDS) * (0.75 + Math.random() / 2));
  }
}

// A websocket is not told why it was refused. The server may have moved on to another lesson.
async function leaveIfRefused() {
  const response = await fetch(path).catch(() => null);
  if (response && response.status < 429 && !(await response.text()).includes('id="screen"')) {
    location.replace(response.status === 404 ? "/" : path);
  }
}

function expectAnswer(milliseconds) {
  silence ??= setTimeout(drop, milliseconds);
}

function ping(milliseconds) {
  if (socket?.readyState !== WebSocket.OPEN || !curtain.hidden) return;
  send("ping", "");
  expectAnswer(milliseconds);
}

function wake() {
  if (socket) ping(WAKING_MILLISECONDS);
  else if (farewell.then === "retry") connect();
}

document.fonts
  .load("16px 'Roboto Mono'")
  .catch(() => {})
  .then(() => {
    screen = new Screen(send);
    window.terminal = screen.terminal; // A canvas has no text, so tests read this.
    button.onclick = () => (farewell.then === "leave" ? location.reload() : connect());
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    setInterval(() => ping(2 * PING_MILLISECONDS), PING_MILLISECONDS);
    connect();
  });
