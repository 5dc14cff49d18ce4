// The browser's own voice and its recogniser, where it has them.

/** @typedef {{text: string, language: string}} Line */

// Some browsers never report the end of an utterance. No voice is slower than this.
const SLOWEST_CHARACTERS_A_SECOND = 7;
const SECONDS_TO_START = 3;

const { speechSynthesis: voice, SpeechRecognition, webkitSpeechRecognition } = /** @type {any} */ (window);
const Recogniser = SpeechRecognition ?? webkitSpeechRecognition;

export const canSpeak = Boolean(voice);
export const canListen = Boolean(Recogniser);

/** Safari lets a page speak only if it first does so during a tap. */
export const unlockVoice = () => voice.speak(new SpeechSynthesisUtterance(""));

/**
 * Says each line in turn. Returns a function that stops it, after which nothing is called.
 * @param {Line[]} lines
 * @param {{onLine: (place: number) => void, onEnd: () => void, onFailure: () => void}} handlers
 * @returns {() => void}
 */
export function speak(lines, { onLine, onEnd, onFailure }) {
  /** @type {SpeechSynthesisUtterance | null} */
  let current = null;
  let timer = 0;

  /** @param {number} place */
  function say(place) {
    clearTimeout(timer);
    current = null;
    if (place === lines.length) return onEnd();
    const { text, language } = lines[place];
    const utterance = new SpeechSynthesisUtterance(text);
    const next = () => current === utterance && say(place + 1);
    utterance.lang = language;
    utterance.onend = next;
    utterance.onerror = () => current === utterance && fail();
    current = utterance;
    timer = setTimeout(next, (SECONDS_TO_START + text.length / SLOWEST_CHARACTERS_A_SECOND) * 1000);
    onLine(place);
    voice.speak(utterance);
  }

  function stop() {
    clearTimeout(timer);
    if (current) {
      current = null;
      voice.cancel();
    }
  }

  function fail() {
    stop();
    onFailure();
  }

  say(0);
  return stop;
}

/**
 * Listens for one utterance. Returns a function that stops it, after which nothing is called.
 * @param {string} language
 * @param {{onWords: (words: string) => void, onFailure: () => void}} handlers
 * @returns {() => void}
 */
export function listen(language, { onWords, onFailure }) {
  const recogniser = new Recogniser();
  recogniser.lang = language;
  /** @param {any} event */
  recogniser.onresult = (event) => onWords(event.results[0][0].transcript);
  /** @param {{error: string}} event */
  recogniser.onerror = ({ error }) => {
    if (!["no-speech", "aborted"].includes(error)) onFailure();
  };
  // It gives up by itself after a few quiet seconds.
  recogniser.onend = () => recogniser.start();
  recogniser.start();
  return () => {
    recogniser.onresult = recogniser.onerror = recogniser.onend = null;
    recogniser.abort();
  };
}
