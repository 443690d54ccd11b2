// The device's own voices, behind `game/platform/web/speech.py`.

export class Speech {
  /** @type {SpeechSynthesisUtterance | undefined} Also keeps it from being collected in mid-sentence. */
  #current;

  #name;

  /** @param {string} name Under which the grown-ups' choices are stored. */
  constructor(name) {
    this.#name = name;
    // The first call starts loading the list.
    globalThis.speechSynthesis?.getVoices();
  }

  /** Never one that would send the text to a server. @param {string} language */
  #voiceFor(language) {
    const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
      (voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language.split("-")[0],
    );
    return voices.find((voice) => voice.default) ?? voices[0];
  }

  /** @param {string} language */
  hasVoice(language) {
    return Boolean(this.#voiceFor(language));
  }

  /** @param {string} language */
  isChosen(language) {
    try {
      return localStorage.getItem(`${this.#name} voice ${language}`) === "true";
    } catch {
      return false;
    }
  }

  /** With site data blocked this has no effect, and the game has already said so. @param {string} language @param {boolean} isChosen */
  choose(language, isChosen) {
    try {
      localStorage.setItem(`${this.#name} voice ${language}`, String(isChosen));
    } catch (error) {
      console.warn(error);
    }
  }

  isSpeaking() {
    return Boolean(this.#current);
  }

  /** @param {string} text @param {string} language @param {number} volume */
  say(text, language, volume) {
    const voice = this.#voiceFor(language);
    if (!voice) return;
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
      voice,
      lang: voice.lang,
      volume,
    });
    utterance.onend = utterance.onerror = () => {
      if (this.#current === utterance) this.#current = undefined;
    };
    this.#current = utterance;
    speechSynthesis.speak(utterance);
  }

  stop() {
    if (this.#current) speechSynthesis.cancel();
    this.#current = undefined;
  }
}
