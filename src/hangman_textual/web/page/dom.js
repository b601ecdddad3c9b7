// Text reaches the page only through these, so it can never be taken for HTML.

export const byId = (id) => document.getElementById(id);

export function make(tag, className, text, language) {
  const element = document.createElement(tag);
  element.className = className;
  element.textContent = text || "";
  if (language) element.lang = language;
  return element;
}

export function fill(element, children) {
  element.textContent = "";
  element.append(...children);
  return element;
}

// A screen reader repeats a live region whenever it is written, even with the same text.
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

// A key's button. Its last child is for what a screen reader adds to the letter.
export function makeKey(letter, label, language) {
  const parts = [make("span", "cap", label, language), make("span", "spoken")];
  return Object.assign(fill(make("button", "key"), parts), { type: "button", value: letter });
}
