// Speech for a spelling test, with the best voice that this device has for a language.

const speech = window.speechSynthesis;
const RATE = 0.85;
// Most browsers list their voices a moment after the page has loaded. One with none never does.
const VOICES_WAIT_MS = 1500;
// Apple's joke voices are all American. Their names change with the system's language, so we list
// the American voices that are not jokes.
const SERIOUS_AMERICAN_VOICES = /^(Aaron|Alex|Allison|Ava|Nicky|Samantha|Susan|Tom|Zoe)\b/;
const JOKE_VOICES = /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Zarvox)\b/;
const ROBOTIC_VOICES = /^(Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley|eSpeak)\b/;
// "not-allowed" means only that the page has not been tapped yet. The listen button will work.
const HARMLESS_ERRORS = ["interrupted", "canceled", "not-allowed"];

let hasWaitedForVoices = !speech;
let hasSpoken = false;

// Returns true if it is too early to say that the device has no voice.
export const areVoicesLoading = () => !hasWaitedForVoices && !speech.getVoices().length;

// Calls the action whenever the answers of `voiceFor` and `areVoicesLoading` may have changed.
export function onVoicesChanged(action) {
  if (!speech) return;
  speech.onvoiceschanged = action;
  speech.getVoices();
  setTimeout(() => {
    hasWaitedForVoices = true;
    action();
  }, VOICES_WAIT_MS);
}

// Returns the best voice for a language such as "es", or undefined. A voice's `default` property
// is ignored, because Safari sets it on every voice.
export function voiceFor(language) {
  if (!speech || !canBeTrustedWith(language)) return undefined;
  const all = speech.getVoices();
  const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent) || all.some(isKnownJoke);
  const usable = all.filter((voice) => {
    const tag = parseTag(voice.lang);
    const isAmerican = tag.language === "en" && tag.country === "US";
    const mayBeAJoke = isApple && isAmerican && !SERIOUS_AMERICAN_VOICES.test(voice.name);
    // A voice that is not local would send the word to another host.
    return voice.localService && tag.language === language && !mayBeAJoke;
  });
  return usable.sort((first, second) => rank(first, language) - rank(second, language))[0];
}

const isKnownJoke = (voice) => JOKE_VOICES.test(voice.name);
const deviceTags = () => Array.from(navigator.languages || [navigator.language], parseTag);

// Chrome on Android lists languages that it has no voice for, and then reads them in English.
function canBeTrustedWith(language) {
  const isAndroidChrome = /Android.*Chrome/.test(navigator.userAgent);
  return !isAndroidChrome || language === "en" || deviceTags()[0].language === language;
}

// Scores a voice, and lower is better. Natural voices come before robotic ones. Then the device's
// own country is preferred, and then the country that the language is named after.
function rank(voice, language) {
  const own = deviceTags().filter((tag) => tag.language === language && tag.country);
  const usual = language === "en" ? "GB" : language.toUpperCase();
  const countries = [...own.map((tag) => tag.country), usual];
  const place = countries.indexOf(parseTag(voice.lang).country);
  const byCountry = place === -1 ? countries.length : place;
  return ROBOTIC_VOICES.test(voice.name) ? countries.length + 1 + byCountry : byCountry;
}

// "en-US", Android's "en_us" and Firefox's "eng-USA-f00" all give "en" and "US".
function parseTag(tag) {
  const [code, country = ""] = tag.split(/[-_]/);
  const isThreeLetters = /^[a-z]{3}$/i.test(code);
  const language = isThreeLetters ? Intl.getCanonicalLocales(code)[0] : code.toLowerCase();
  return {
    language: language === "nb" ? "no" : language,
    country: country.slice(0, 2).toUpperCase(),
  };
}

// Speaks each [text, language] part in order. Calls `onFailure` if the first cannot be spoken.
export function speak(parts, onFailure) {
  stopSpeaking();
  parts.forEach(([text, language], index) => {
    const voice = voiceFor(language);
    if (!voice) return;
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
    utterance.onstart = () => (hasSpoken = true);
    utterance.onerror = (event) => {
      if (index === 0 && !HARMLESS_ERRORS.includes(event.error)) onFailure();
    };
    speech.speak(utterance);
  });
}

// iOS stays silent until a page has spoken during a tap. This speaks nothing, to unlock it.
export function unlockSpeech() {
  if (!hasSpoken) speech.speak(new SpeechSynthesisUtterance(""));
}

export function stopSpeaking() {
  if (speech) speech.cancel();
}
