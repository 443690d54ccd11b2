// Web Audio, behind `game/platform/web/audio.py`.

export class Sounds {
  /** @type {Map<string, Blob>} */
  files = new Map();
  /** @type {AudioContext | undefined} None until the first touch, before which a browser plays nothing. */
  context;
  /** @type {Map<HTMLAudioElement, () => void>} Each with what starts it. */
  #streams = new Map();

  /** Call it from a touch or a key. Safari also needs that again after a phone call. */
  resume() {
    // Otherwise an iPad's silent mode mutes the game, though not videos.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    this.context ??= new AudioContext();
    if (this.context.state !== "running") this.context.resume().catch(console.warn);
    for (const [element, start] of this.#streams) if (element.paused && !element.ended) start();
  }

  suspend() {
    this.context?.suspend().catch(console.warn);
    for (const element of this.#streams.keys()) element.pause();
  }

  /** @param {string} name */
  clip(name) {
    /** @type {Promise<AudioBuffer> | undefined} */
    let decoded;
    const play = (/** @type {number} */ volume, /** @type {boolean} */ loop) => {
      const [context, file] = [this.context, this.files.get(name)];
      if (!context || !file) return new Playback(volume);
      decoded ??= file.arrayBuffer().then((bytes) => context.decodeAudioData(bytes));
      const playback = new Playback(volume);
      decoded.then((buffer) => {
        if (playback.isStopped) return;
        const source = new AudioBufferSourceNode(context, { buffer, loop });
        playback.connect(source);
        playback.onStop = () => source.stop();
        source.start();
      }, console.warn);
      return playback;
    };
    return { play };
  }

  /** Decoded as it plays. One that is asked for too early starts at the next touch. @param {string} name */
  stream(name) {
    const play = (/** @type {number} */ volume, /** @type {boolean} */ loop) => {
      const [element, playback] = [Object.assign(new Audio(), { loop }), new Playback(volume)];
      const start = () => {
        const [context, file] = [this.context, this.files.get(name)];
        if (!context || !file) return;
        if (!element.src) {
          element.src = URL.createObjectURL(file);
          playback.connect(context.createMediaElementSource(element));
        }
        element.play().catch(console.warn);
      };
      playback.onStop = () => {
        this.#streams.delete(element);
        element.pause();
        URL.revokeObjectURL(element.src);
      };
      this.#streams.set(element, start);
      start();
      return playback;
    };
    return { play };
  }
}

class Playback {
  isStopped = false;
  onStop = () => {};
  /** @type {GainNode | undefined} */
  #gain;
  #volume;

  /** @param {number} volume */
  constructor(volume) {
    this.#volume = volume;
  }

  /** @param {AudioNode} source */
  connect(source) {
    this.#gain = new GainNode(source.context, { gain: this.#volume });
    source.connect(this.#gain).connect(source.context.destination);
  }

  /** @param {number} volume */
  setVolume(volume) {
    this.#volume = volume;
    if (this.#gain) this.#gain.gain.value = volume;
  }

  stop() {
    this.isStopped = true;
    this.onStop();
    this.#gain?.disconnect();
  }
}
