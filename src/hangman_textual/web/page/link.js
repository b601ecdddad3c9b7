// The connection to the server, which mends itself. A command is sent once or not at all.

// The server says something every second.
const SILENCE_MS = 3500;
const RETRY_MS = 1000;
const LOST = {
  title: "Reconnecting…",
  text: "The connection dropped. Your game is safe, and will come back by itself.",
  then: "retry",
};

// `hear` is given each message: a `view`, a `notice`, or both.
export function connect(path, hear) {
  let socket, timer, notice;

  function open() {
    socket = new WebSocket(`ws://${location.host}${path}/ws`);
    socket.onclose = lose;
    socket.onmessage = (event) => {
      after(SILENCE_MS, lose);
      const message = JSON.parse(event.data);
      if (message.view || message.notice) {
        notice = message.notice;
        hear(message);
      }
    };
    // A crowded network can be slow to connect.
    after(notice ? 2 * SILENCE_MS : SILENCE_MS, lose);
  }

  // Closes the socket, and tries again soon unless the last notice says not to.
  function lose() {
    clearTimeout(timer);
    socket.onclose = socket.onmessage = null;
    socket.close();
    if (!notice) {
      notice = LOST;
      hear({ notice });
    }
    // At random, so that a whole class does not call in the same instant.
    if (["retry", "wait"].includes(notice.then)) after(RETRY_MS * (1 + Math.random()), open);
  }

  // There is one timer, so this cancels whatever was waiting.
  function after(delay, action) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  open();
  return {
    send(command) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(command));
    },
    reopen() {
      notice = LOST;
      lose();
      open();
    },
  };
}
