// The row of letters under the text field, for those that the pupil's keyboard lacks.

import { byId, fill, make, makeKey } from "./dom.js";

const row = byId("accents");
const field = byId("text");
const shift = fill(make("button", "key shift"), [make("span", "cap", "⇧")]);
shift.type = "button";
shift.setAttribute("aria-label", "Capital letter");
// More letters than this, such as a whole Cyrillic alphabet, need more than two rows on a phone.
const MANY_LETTERS = 21;
let letterKeys = [];

// Shows a key for each of `letters`, which are pairs of a small letter and its capital.
export function showAccents(letters, language) {
  letterKeys = letters.map(([small, capital]) => {
    const key = makeKey(small, small, language);
    Object.assign(key.dataset, { small, capital });
    return key;
  });
  fill(row, letters.length ? [shift, ...letterKeys] : []);
  row.className = letters.length > MANY_LETTERS ? "many" : "";
  setShift(false);
}

function setShift(isOn) {
  shift.setAttribute("aria-pressed", isOn);
  letterKeys.forEach((key) => {
    key.value = isOn ? key.dataset.capital : key.dataset.small;
    key.firstChild.textContent = key.value;
  });
}

// The field keeps the focus, or a phone would close its keyboard.
row.addEventListener("mousedown", (event) => event.preventDefault());
row.addEventListener("click", (event) => {
  const key = event.target.closest("button");
  if (key === shift) {
    setShift(shift.getAttribute("aria-pressed") !== "true");
  } else if (key) {
    field.setRangeText(key.value, field.selectionStart, field.selectionEnd, "end");
    setShift(false);
    field.focus();
  }
});
