// The websocket to the server. It reconnects by itself, and never sends a command twice.

// The server sends a message every second, so a silence this long means the connection is lost.
const SILENCE_MS = 3500;
const RETRY_MS = 1000;
const LOST = {
  title: "Reconnecting…",
  text: "The connection dropped. Your game is safe, and will come back by itself.",
  then: "retry",
};

// Connects, and calls `onMessage` with each message that has a `view`, a `notice`, or both.
export function connect(path, onMessage) {
  let socket, timer, notice;

  function open() {
    socket = new WebSocket(`ws://${location.host}${path}/ws`);
    socket.onclose = disconnect;
    socket.onmessage = (event) => {
      setTimer(SILENCE_MS, disconnect);
      const message = JSON.parse(event.data);
      if (message.view || message.notice) {
        notice = message.notice;
        onMessage(message);
      }
    };
    // A crowded network can be slow to connect.
    setTimer(notice ? 2 * SILENCE_MS : SILENCE_MS, disconnect);
  }

  // Closes the socket, and tries again soon unless the last notice says not to.
  function disconnect() {
    clearTimeout(timer);
    socket.onclose = socket.onmessage = null;
    socket.close();
    if (!notice) {
      notice = LOST;
      onMessage({ notice });
    }
    // The delay is random, so that a whole class does not reconnect in the same instant.
    if (["retry", "wait"].includes(notice.then)) setTimer(RETRY_MS * (1 + Math.random()), open);
  }

  // There is one timer, so this cancels whatever was waiting.
  function setTimer(delay, action) {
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
      disconnect();
      open();
    },
  };
}
