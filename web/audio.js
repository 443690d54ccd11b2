// Web Audio, behind `game/platform/web/audio.py`.

/** @typedef {[name: string, seconds: number]} Segment */
/** @typedef {{ context: AudioContext, limiter: AudioNode, output: AudioNode }} Device */

const LIMITER = { threshold: -3, knee: 0, ratio: 20, attack: 0.001, release: 0.1 };
/** The limiter also raises everything by 1.7 dB. This takes that back, as room for its overshoot. */
const OUTPUT_GAIN = 0.82;
const VOLUME_SMOOTHING_SECONDS = 0.015;
/** Each segment of music fades into the next for this long, over samples that both have. */
const JOIN_SECONDS = 0.02;
const LEAD_SECONDS = 0.05;

export class Sounds {
  /** @type {Map<string, Blob>} */
  #files = new Map();
  /** @type {Device | undefined} None until the first touch, before which a browser plays nothing. */
  device;
  /** @type {Set<() => void>} Each tries to start a stream that lacks the device or its files. */
  #waiting = new Set();

  /** @param {string} name @param {Blob} file */
  add(name, file) {
    this.#files.set(name, file);
    for (const start of this.#waiting) start();
  }

  /** Call it from a touch or a key. Safari also needs that again after a phone call. */
  resume() {
    // Otherwise an iPad's silent mode mutes the game, though not videos.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    const { context } = (this.device ??= openDevice());
    if (context.state !== "running") context.resume().catch(console.warn);
    for (const start of this.#waiting) start();
  }

  suspend() {
    this.device?.context.suspend().catch(console.warn);
  }

  /** @param {string} name */
  clip(name) {
    /** @type {Promise<AudioBuffer> | undefined} */
    let decoded;
    const play = (/** @type {number} */ volume) => {
      const [device, playback] = [this.device, new Playback(volume)];
      if (!device || !this.#files.has(name)) return playback;
      decoded ??= this.#decode(name, device.context);
      decoded.then((buffer) => {
        if (playback.isStopped) return;
        const source = new AudioBufferSourceNode(device.context, { buffer });
        source.connect(playback.connect(device));
        source.start();
        playback.watch(source);
      }, console.warn);
      return playback;
    };
    return { play };
  }

  /**
   * A loop. One that is asked for too early starts when it can.
   * @param {PyValue<Segment[]>} pySegments
   * @param {number} margin The seconds of its neighbours that each segment has at either end.
   */
  stream(pySegments, margin) {
    const segments = pySegments.toJs();
    const play = (/** @type {number} */ volume) => {
      const playback = new Playback(volume);
      const start = () => {
        if (!this.device || !segments.every(([name]) => this.#files.has(name))) return;
        this.#waiting.delete(start);
        this.#loop(segments, margin, playback, this.device).catch(console.warn);
      };
      playback.onStop = () => this.#waiting.delete(start);
      this.#waiting.add(start);
      start();
      return playback;
    };
    return { play };
  }

  /**
   * Keeps one segment playing and the next one scheduled. A browser that keeps MP3's padding
   * delays every segment alike, so they still meet.
   * @param {Segment[]} segments @param {number} margin @param {Playback} playback @param {Device} device
   */
  async #loop(segments, margin, playback, device) {
    const { context } = device;
    const output = playback.connect(device);
    let [startsAt, previousEnded] = [0, Promise.resolve()];
    for (let index = 0; !playback.isStopped; index++) {
      const [name, seconds] = segments[index % segments.length];
      const buffer = await this.#decode(name, context);
      if (playback.isStopped) return;
      startsAt = Math.max(startsAt, context.currentTime + LEAD_SECONDS);
      const source = new AudioBufferSourceNode(context, { buffer });
      const join = joinEnvelope(context, startsAt, seconds);
      source.connect(join).connect(output);
      source.start(onSample(context, startsAt), onSample(context, margin), seconds + JOIN_SECONDS);
      const ended = playback.watch(source).then(() => join.disconnect());
      startsAt += seconds;
      await previousEnded;
      previousEnded = ended;
    }
  }

  /** @param {string} name @param {AudioContext} context */
  async #decode(name, context) {
    const file = /** @type {Blob} */ (this.#files.get(name));
    return context.decodeAudioData(await file.arrayBuffer());
  }
}

/** All sound goes through a limiter, so that a voice over many effects cannot clip. @returns {Device} */
function openDevice() {
  const context = new AudioContext();
  const limiter = new DynamicsCompressorNode(context, LIMITER);
  const output = new GainNode(context, { gain: OUTPUT_GAIN });
  limiter.connect(output).connect(context.destination);
  return { context, limiter, output };
}

/** @param {AudioContext} context @param {number} startsAt @param {number} seconds */
function joinEnvelope(context, startsAt, seconds) {
  const node = new GainNode(context, { gain: 0 });
  node.gain
    .setValueAtTime(0, startsAt)
    .linearRampToValueAtTime(1, startsAt + JOIN_SECONDS)
    .setValueAtTime(1, startsAt + seconds)
    .linearRampToValueAtTime(0, startsAt + seconds + JOIN_SECONDS);
  return node;
}

/** Between two samples, a browser interpolates, which dulls the sound. @param {AudioContext} context @param {number} seconds */
function onSample({ sampleRate }, seconds) {
  return Math.round(seconds * sampleRate) / sampleRate;
}

class Playback {
  isStopped = false;
  onStop = () => {};
  /** @type {GainNode | undefined} */
  #gain;
  /** @type {Set<AudioBufferSourceNode>} */
  #sources = new Set();
  #volume;

  /** @param {number} volume */
  constructor(volume) {
    this.#volume = volume;
  }

  /** Returns the node that sources connect to. @param {Device} device */
  connect({ context, limiter }) {
    this.#gain = new GainNode(context, { gain: this.#volume });
    this.#gain.connect(limiter);
    return this.#gain;
  }

  /** A started source stops with this playback. @param {AudioBufferSourceNode} source @returns {Promise<void>} Its end. */
  async watch(source) {
    this.#sources.add(source);
    await new Promise((resolve) => (source.onended = resolve));
    this.#sources.delete(source);
    source.disconnect();
  }

  /** @param {number} volume */
  setVolume(volume) {
    this.#volume = volume;
    const gain = this.#gain;
    gain?.gain.setTargetAtTime(volume, gain.context.currentTime, VOLUME_SMOOTHING_SECONDS);
  }

  stop() {
    this.isStopped = true;
    this.onStop();
    for (const source of this.#sources) source.stop();
    this.#gain?.disconnect();
  }
}
