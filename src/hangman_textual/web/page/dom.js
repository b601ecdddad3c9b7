// Helpers that build elements. All text goes through them, so it is never treated as HTML.

export const byId = (id) => document.getElementById(id);

// Creates an element with this class, and optionally with text and its language.
export function make(tag, className, text, language) {
  const element = document.createElement(tag);
  element.className = className;
  element.textContent = text || "";
  if (language) element.lang = language;
  return element;
}

// Replaces the element's children, and returns the element.
export function fill(element, children) {
  element.textContent = "";
  element.append(...children);
  return element;
}

// Sets an element's text only if it differs, because a screen reader announces every write.
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

// Creates the button for a letter. Its last child holds extra text for a screen reader.
export function makeKey(letter, label, language) {
  const parts = [make("span", "cap", label, language), make("span", "spoken")];
  return Object.assign(fill(make("button", "key"), parts), { type: "button", value: letter });
}
