// The terminal: its size, and the keys, taps and swipes that it takes.

// The app's least size, and the least in which it looks its best, as columns and rows.
const LEAST = [40, 12];
const UPRIGHT = [50, 38];
const WIDE = [100, 34];
const SMALLEST_FONT = 11;
const LARGEST_FONT = 40;
// The server counts each report as a key, and a mouse would make hundreds a second.
const MOTION_MILLISECONDS = 60;
const MOST_TYPED = 300;
const MOTION = /^\x1b\[<(3[2-5]|6[4-7]);/;

// A browser that is playing the part of another device reports its own pixels, which would have
// xterm.js paint too large. Without this property it does as in Safari, and works them out.
new ResizeObserver(([entry]) => {
  const pixels = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(pixels - entry.contentRect.width * devicePixelRatio) > 2) {
    delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  }
}).observe(document.body);

export class Screen {
  #element = document.querySelector("#screen");
  #answer = document.querySelector("#answer");
  #most = [+document.body.dataset.mostColumns, +document.body.dataset.mostRows];
  #send;
  #isTyping = false;
  #isTouched = matchMedia("(pointer: coarse)").matches;
  #mirrored = [];

  constructor(send) {
    this.#send = send;
    const { Terminal, CanvasAddon, Unicode11Addon } = window.xterm;
    this.terminal = new Terminal({
      allowProposedApi: true,
      scrollback: 0,
      fontFamily: "'Roboto Mono', monospace",
      theme: { background: "#14141a" },
    });
    this.terminal.loadAddon(new CanvasAddon());
    this.terminal.loadAddon(new Unicode11Addon());
    this.terminal.unicode.activeVersion = "11";
    this.terminal.open(this.#element);
    // It has the focus so that real keys work, but must not raise the device's own keyboard.
    this.terminal.textarea.inputMode = "none";
    this.#takeKeys();
    this.#takeTouches();
    this.#mirrorAnswer();
    this.#fit();
    this.terminal.onResize(() => send("resize", this.size));
    let timer;
    visualViewport.addEventListener("resize", () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.#fit(), 150);
    });
    this.focus();
  }

  get size() {
    return { width: this.terminal.cols, height: this.terminal.rows };
  }

  // The app says whether a whole answer is being typed, and the colour of its background.
  follow({ typing, background }) {
    document.documentElement.style.background = background;
    if (typing !== this.#isTyping) {
      this.#isTyping = typing;
      this.#answer.value = "";
      this.#mirrored = [];
      this.focus();
    }
  }

  focus() {
    if (this.#isTyping && this.#isTouched) this.#answer.focus({ preventScroll: true });
    else this.terminal.focus();
  }

  #type(keys) {
    if (keys) this.#send("stdin", keys);
  }

  #cell() {
    const box = this.#element.querySelector(".xterm-screen").getBoundingClientRect();
    return [box.width / this.terminal.cols, box.height / this.terminal.rows];
  }

  #cellsIn(space) {
    return this.#cell().map((length, axis) => Math.floor(space[axis] / length));
  }

  // The largest letters that give the app its room. A device's keyboard takes rows, not size.
  #fit() {
    const whole = [document.body.clientWidth, document.body.clientHeight];
    const wanted = whole[0] < whole[1] ? UPRIGHT : WIDE;
    const { options } = this.terminal;
    const fits = () => this.#cellsIn(whole).every((cells, axis) => cells >= wanted[axis]);
    if (!this.#isTyping || whole[0] !== this.width) {
      const guess = Math.ceil(Math.min(whole[0] / wanted[0] / 0.6, whole[1] / wanted[1] / 1.3));
      options.fontSize = Math.max(SMALLEST_FONT, Math.min(guess, LARGEST_FONT));
      while (options.fontSize > SMALLEST_FONT && !fits()) options.fontSize -= 0.5;
    }
    this.width = whole[0];
    const height = Math.min(whole[1], Math.round(visualViewport.height * visualViewport.scale));
    this.#element.style.height = `${height}px`;
    const [columns, rows] = this.#cellsIn([whole[0], height]).map((cells, axis) =>
      Math.max(LEAST[axis], Math.min(cells, this.#most[axis])),
    );
    this.terminal.resize(columns, rows);
  }

  #takeKeys() {
    let waiting = null;
    const flush = () => {
      this.#type(waiting);
      waiting = null;
    };
    this.terminal.onData((keys) => {
      if (MOTION.test(keys)) {
        if (waiting === null) setTimeout(flush, MOTION_MILLISECONDS);
        waiting = keys;
      } else {
        flush();
        const isLongPaste = keys.length > MOST_TYPED && keys.startsWith("\x1b[200~");
        this.#type(isLongPaste ? `${keys.slice(0, MOST_TYPED - 6)}\x1b[201~` : keys);
      }
    });
    // Reload, zoom, paste and the like stay the browser's.
    this.terminal.attachCustomKeyEventHandler(
      (event) =>
        !["F5", "F11", "F12"].includes(event.key) &&
        !(event.ctrlKey && !event.altKey && event.key.length === 1),
    );
    addEventListener("focus", () => this.focus());
  }

  #takeTouches() {
    let lastY = 0;
    this.#element.addEventListener("contextmenu", (event) => event.preventDefault());
    this.#element.addEventListener("pointerdown", (event) => {
      this.#isTouched = event.pointerType !== "mouse";
      lastY = event.clientY;
    });
    // In the tap itself, which is when an iPad allows its keyboard to rise.
    this.#element.addEventListener("click", () => this.focus());
    this.#element.addEventListener("pointermove", (event) => {
      const moved = event.clientY - lastY;
      if (event.pointerType === "mouse" || Math.abs(moved) < 2 * this.#cell()[1]) return;
      lastY = event.clientY;
      const { clientX, clientY } = event;
      const wheel = { clientX, clientY, deltaY: -Math.sign(moved), deltaMode: 1, bubbles: true };
      event.target.dispatchEvent(new WheelEvent("wheel", wheel));
    });
  }

  // A touch keyboard rewrites the word as it goes, which a terminal cannot follow. So it types
  // into an unseen field, and the app is sent the difference.
  #mirrorAnswer() {
    const answer = this.#answer;
    answer.maxLength = MOST_TYPED;
    answer.addEventListener("input", () => {
      const [before, now] = [this.#mirrored, [...answer.value]];
      let same = 0;
      while (same < before.length && before[same] === now[same]) same++;
      this.#type("\x7f".repeat(before.length - same) + now.slice(same).join(""));
      this.#mirrored = now;
    });
    answer.addEventListener("keydown", (event) => {
      const keys = { Enter: "\r", Escape: "\x1b", Tab: "\t", Backspace: answer.value ? "" : "\x7f" };
      if (keys[event.key] || event.key.startsWith("Arrow")) event.preventDefault();
      this.#type(keys[event.key]);
    });
  }
}
