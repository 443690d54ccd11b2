// WebGL 2 behind `game/platform/web/gpu.py`.
// Each resource remembers how it was made, so that a lost context can be replaced.

import { Buffer, Geometry } from "./geometry.js";
import { Program } from "./program.js";
import { Framebuffer, Texture } from "./textures.js";

const GL = globalThis.WebGL2RenderingContext;
const SOFTWARE = /swiftshader|llvmpipe|software|basic render/i;

/** @typedef {import("./geometry.js").Input} Input */
/** @typedef {{ create(): void }} Resource */

export class NoWebGlError extends Error {}

export class Gpu {
  /** @type {Set<Resource>} In the order made, so that each comes after those that it uses. */
  resources = new Set();
  /** @type {() => Uint8Array} Python's memory. It is asked for each time, because it grows. */
  memory = () => new Uint8Array();
  onLost = () => {};
  /** @type {Program | null} */
  #program = null;
  /** @type {Framebuffer | null} Null for the canvas. */
  #target = null;
  #state = "";

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.parent = parent;
    this.gl = this.#newContext();
    const info = this.gl.getExtension("WEBGL_debug_renderer_info");
    this.inSoftware = SOFTWARE.test(
      this.gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? GL.RENDERER),
    );
  }

  /** Makes a new canvas, since a browser need not restore the old one's context. */
  rebuild() {
    const { width, height } = this.canvas;
    this.gl = this.#newContext();
    this.#program = null;
    this.#state = "";
    for (const resource of this.resources) resource.create();
    this.resize(width, height);
  }

  get canvas() {
    return this.gl.canvas;
  }

  #newContext() {
    const canvas = document.createElement("canvas");
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: true });
    if (!gl) throw new NoWebGlError();
    canvas.addEventListener("webglcontextlost", () => this.onLost(), { once: true });
    gl.pixelStorei(GL.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    this.parent.replaceChildren(canvas);
    return gl;
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    Object.assign(this.canvas, { width, height });
    this.useTarget(null);
  }

  /** @param {string} vertexShader @param {string} fragmentShader */
  program(vertexShader, fragmentShader) {
    return this.#made(new Program(this, vertexShader, fragmentShader));
  }

  /** @param {"vertices" | "instances" | "indices"} kind @param {PyBytes} data */
  buffer(kind, data) {
    return this.#made(new Buffer(this, kind, data.toJs()));
  }

  /** @param {Program} program @param {PyValue<Input[]>} inputs @param {Buffer} [indices] */
  geometry(program, inputs, indices) {
    return this.#made(new Geometry(this, program, inputs.toJs(), indices));
  }

  /** @param {number} width @param {number} height @param {boolean} clamped @param {TexImageSource[]} levels */
  texture(width, height, clamped, ...levels) {
    return this.#made(new Texture(this, width, height, GL.RGBA8, clamped, levels));
  }

  /** @param {number} width @param {number} height @param {boolean} hasDepth */
  framebuffer(width, height, hasDepth) {
    const attachment = (/** @type {number} */ format) => {
      const texture = this.#made(new Texture(this, width, height, format, true, []));
      texture.setFilter("nearest");
      return texture;
    };
    const [colours, depths] = [
      attachment(GL.RGBA8),
      hasDepth ? attachment(GL.DEPTH_COMPONENT24) : undefined,
    ];
    const framebuffer = this.#made(new Framebuffer(this, colours, depths));
    this.useTarget(this.#target);
    return framebuffer;
  }

  /** @param {Framebuffer | null} [target] */
  useTarget(target = null) {
    const { width, height } = target?.colours ?? this.canvas;
    this.#target = target;
    this.gl.bindFramebuffer(GL.FRAMEBUFFER, target?.handle ?? null);
    this.gl.viewport(0, 0, width, height);
  }

  /** Clears the active target's depth, and its colour if one is given. @param {number[]} colour */
  clear(...colour) {
    const { gl } = this;
    this.#state = "";
    gl.depthMask(true);
    if (colour.length) gl.clearColor(colour[0], colour[1], colour[2], colour[3]);
    gl.clear(GL.DEPTH_BUFFER_BIT | (colour.length ? GL.COLOR_BUFFER_BIT : 0));
  }

  /** To the active target. @param {Framebuffer} source @param {boolean} withDepth */
  blit(source, withDepth) {
    const { width, height } = source.colours;
    const parts = GL.COLOR_BUFFER_BIT | (withDepth ? GL.DEPTH_BUFFER_BIT : 0);
    this.gl.bindFramebuffer(GL.READ_FRAMEBUFFER, source.handle);
    this.gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, parts, GL.NEAREST);
    this.useTarget(this.#target);
  }

  /** @param {Program} program */
  useProgram(program) {
    if (program !== this.#program) this.gl.useProgram(program.handle);
    this.#program = program;
  }

  /** @param {string} state The names of a `Blend`, a `Depth` and a `Cull`, with spaces between. */
  setState(state) {
    if (state === this.#state) return;
    this.#state = state;
    const { gl } = this;
    const [blend, depth, cull] = state.split(" ");
    gl[blend === "OFF" ? "disable" : "enable"](GL.BLEND);
    if (blend === "STRAIGHT")
      gl.blendFuncSeparate(GL.SRC_ALPHA, GL.ONE_MINUS_SRC_ALPHA, GL.ZERO, GL.ONE);
    else gl.blendFunc(GL.ONE, GL.ONE_MINUS_SRC_ALPHA);
    gl[depth === "OFF" ? "disable" : "enable"](GL.DEPTH_TEST);
    gl.depthMask(depth !== "TEST");
    gl.depthFunc(depth === "OVERWRITE" ? GL.ALWAYS : GL.LESS);
    gl[cull === "OFF" ? "disable" : "enable"](GL.CULL_FACE);
    gl.frontFace(cull === "CLOCKWISE" ? GL.CCW : GL.CW);
  }

  /** @template {Resource} T @param {T} resource */
  #made(resource) {
    resource.create();
    this.resources.add(resource);
    return resource;
  }
}
