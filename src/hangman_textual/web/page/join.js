// A second press of Enter, before the first has brought its cookie, would make a second player.
const button = document.querySelector("button");
document.querySelector("form").addEventListener("submit", () => (button.disabled = true));
addEventListener("pageshow", () => (button.disabled = false));
