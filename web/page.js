// The page's size, frame loop and input, behind `game/platform/web/host.py`.

import { NoWebGlError } from "./gpu.js";

const MOST_PIXEL_RATIO = 2;
const REBUILD_SECONDS = 0.5;
const REBUILD_ATTEMPTS = 20;

/**
 * @typedef {object} Listener Python's `WebHost`.
 * @property {(seconds: number) => void} on_frame
 * @property {(type: string, id: number, x: number, y: number, contact: number) => void} on_touch
 * @property {(buttons: number, x: number, y: number) => void} on_mouse
 * @property {(notches: number) => void} on_wheel
 * @property {(code: string, text: string, isDown: boolean, repeats: boolean) => void} on_key
 * @property {(buttons: number, right: number, down: number) => void} on_pad
 * @property {(width: number, height: number, pixelsWide: number, pixelsHigh: number) => void} on_resize
 * @property {() => void} on_background
 * @property {() => void} on_graphics_restored
 * @property {(name: string, data?: Uint8Array) => void} on_file
 */

export class Page {
  /** Off for a test or a benchmark that calls the frames itself. */
  runsFrames = true;
  largestFile = 0;
  /** @type {(error: unknown) => void} */
  onFatal = () => {};
  /** @type {Listener | undefined} */
  #listener;
  #isLost = false;
  #size = "";
  #left = 0;
  #bottom = 0;
  #pad = "0,0,0";
  #picker = Object.assign(document.createElement("input"), { type: "file" });

  /** @param {HTMLElement} stage @param {import("./gpu.js").Gpu} gpu @param {import("./audio.js").Sounds} sounds */
  constructor(stage, gpu, sounds) {
    this.stage = stage;
    this.gpu = gpu;
    this.sounds = sounds;
  }

  /** Tells the listener the size at once. @param {Listener} listener */
  attach(listener) {
    this.#listener = listener;
    this.#resize();
  }

  run() {
    this.#listenToPointers();
    this.#listenToKeys();
    this.#listenToWindow();
    let before = performance.now();
    const frame = (/** @type {number} */ now) => {
      requestAnimationFrame(frame);
      const seconds = Math.max(now - before, 0) / 1000;
      before = now;
      if (!this.runsFrames) return;
      this.#resize();
      this.#pollPads();
      this.#tell((listener) => listener.on_frame(seconds));
    };
    requestAnimationFrame(frame);
  }

  canTurn() {
    return matchMedia("(pointer: coarse)").matches;
  }

  /** A service worker takes over only once it has every file. */
  playsOffline() {
    return Boolean(navigator.serviceWorker?.controller);
  }

  reload() {
    location.reload();
  }

  /** @param {string} title */
  setTitle(title) {
    document.title = title;
  }

  /** A browser grants it only during a touch, and an iPhone never does. @param {boolean} isOn */
  setFullScreen(isOn) {
    if (isOn === Boolean(document.fullscreenElement)) return;
    (isOn ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())?.catch(
      console.info,
    );
  }

  /** @param {string} screen @param {string} language @param {string} marginColour */
  showScreen(screen, language, marginColour) {
    document.body.dataset.screen = screen;
    document.body.style.background = marginColour;
    document.documentElement.lang = language;
  }

  /** @param {string} caption */
  announce(caption) {
    document.getElementById("captions")?.replaceChildren(caption);
  }

  /** @param {string} name @param {PyBytes} data */
  download(name, data) {
    const href = URL.createObjectURL(new Blob([data.toJs()], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  pickFile() {
    this.#picker.value = "";
    this.#picker.click();
  }

  /** @param {(listener: Listener) => void} call */
  #tell(call) {
    if (!this.#listener || this.#isLost) return;
    try {
      call(this.#listener);
    } catch (error) {
      this.#listener = undefined;
      this.onFatal(error);
    }
  }

  /** Checked each frame: no one event covers turning, split screens and a change of density. */
  #resize() {
    const { width, height, left, bottom } = this.stage.getBoundingClientRect();
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    [this.#left, this.#bottom] = [left, bottom];
    if (this.#size === `${width} ${height} ${ratio}` || this.#isLost) return;
    this.#size = `${width} ${height} ${ratio}`;
    const [wide, high, pixelsWide, pixelsHigh] = [width, height, width * ratio, height * ratio].map(
      (side) => Math.max(Math.round(side), 1),
    );
    this.gpu.resize(pixelsWide, pixelsHigh);
    this.#tell((listener) => listener.on_resize(wide, high, pixelsWide, pixelsHigh));
  }

  #listenToPointers() {
    for (const type of /** @type {const} */ ([
      "pointerdown",
      "pointermove",
      "pointerup",
      "pointercancel",
    ])) {
      this.stage.addEventListener(type, (event) => {
        const [x, y] = [event.clientX - this.#left, this.#bottom - event.clientY];
        if (type === "pointerup") this.sounds.resume();
        if (event.pointerType === "mouse") {
          if (type === "pointerdown") this.stage.setPointerCapture(event.pointerId);
          this.#tell((listener) => listener.on_mouse(event.buttons, x, y));
        } else {
          this.#tell((listener) =>
            listener.on_touch(type, event.pointerId, x, y, Math.max(event.width, event.height)),
          );
        }
      });
    }
    const onWheel = (/** @type {WheelEvent} */ event) => {
      const perNotch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3;
      this.#tell((listener) => listener.on_wheel(-event.deltaY / perNotch));
    };
    this.stage.addEventListener("wheel", onWheel, { passive: true });
    // Safari zooms, magnifies and selects whatever the style sheet says, unless these are refused.
    for (const type of [
      "touchstart",
      "touchmove",
      "gesturestart",
      "contextmenu",
      "wheel",
      "dragover",
    ]) {
      this.stage.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
        passive: false,
      });
    }
    this.stage.addEventListener("touchend", () => this.sounds.resume());
  }

  #listenToKeys() {
    for (const type of /** @type {const} */ (["keydown", "keyup"])) {
      addEventListener(type, (event) => {
        const isDown = type === "keydown";
        const isShortcut =
          event.ctrlKey ||
          event.metaKey ||
          event.altKey ||
          ["F5", "F11", "F12"].includes(event.code);
        if (isShortcut && (isDown || event.code.startsWith("F"))) return;
        event.preventDefault();
        if (isDown) this.sounds.resume();
        const text = [...event.key].length === 1 ? event.key : "";
        this.#tell((listener) => listener.on_key(event.code, text, isDown, event.repeat));
      });
    }
  }

  /** All pads play as one. */
  #pollPads() {
    const pads = (navigator.getGamepads?.() ?? []).flatMap((pad) =>
      pad?.mapping === "standard" ? [pad] : [],
    );
    const buttons = pads.flatMap((pad) =>
      pad.buttons.map(({ pressed }, index) => Number(pressed) << index),
    );
    const axis = (/** @type {number} */ index) =>
      pads.reduce((sum, pad) => sum + pad.axes[index], 0);
    /** @type {[number, number, number]} */
    const state = [buttons.reduce((all, bit) => all | bit, 0), axis(0), axis(1)];
    if (this.#pad === String(state)) return;
    this.#pad = String(state);
    this.#tell((listener) => listener.on_pad(...state));
  }

  #listenToWindow() {
    const toBackground = () => this.#tell((listener) => listener.on_background());
    addEventListener("blur", toBackground);
    addEventListener("pagehide", toBackground);
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) return this.sounds.device && this.sounds.resume();
      toBackground();
      this.sounds.suspend();
    });
    this.gpu.onLost = () => {
      if (this.#isLost) return;
      toBackground();
      this.#isLost = true;
      this.#rebuild(REBUILD_ATTEMPTS);
    };
    if (this.gpu.gl.isContextLost()) this.gpu.onLost();
    this.#picker.onchange = () => this.#giveFile(this.#picker.files?.[0]);
    this.stage.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#giveFile(event.dataTransfer?.files[0]);
    });
  }

  /** In an animation frame, which waits until the page is shown again. @param {number} attempts */
  #rebuild(attempts) {
    const attempt = () => {
      try {
        this.gpu.rebuild();
      } catch (error) {
        return attempts > 1 && error instanceof NoWebGlError
          ? this.#rebuild(attempts - 1)
          : this.onFatal(error);
      }
      this.#isLost = false;
      this.#tell((listener) => listener.on_graphics_restored());
    };
    setTimeout(() => requestAnimationFrame(attempt), 1000 * REBUILD_SECONDS);
  }

  /** @param {File} [file] */
  async #giveFile(file) {
    if (!file) return;
    const read = () =>
      file.arrayBuffer().then(
        (bytes) => new Uint8Array(bytes),
        () => new Uint8Array(),
      );
    const data = file.size > this.largestFile ? undefined : await read();
    this.#tell((listener) => listener.on_file(file.name, data));
  }
}
