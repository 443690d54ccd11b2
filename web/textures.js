// Textures and framebuffers.

/** @typedef {import("./gpu.js").Gpu} Gpu */

const GL = globalThis.WebGL2RenderingContext;

export class Texture {
  /** @type {WebGLTexture | null} */
  handle = null;
  #filter = "linear";

  /**
   * @param {Gpu} gpu @param {number} width @param {number} height @param {number} format
   * @param {boolean} clamped @param {TexImageSource[]} levels
   */
  constructor(gpu, width, height, format, clamped, levels) {
    this.gpu = gpu;
    this.width = width;
    this.height = height;
    this.format = format;
    this.wrap = clamped ? GL.CLAMP_TO_EDGE : GL.REPEAT;
    this.levels = levels;
  }

  create() {
    const { gl } = this.gpu;
    this.handle = gl.createTexture();
    this.setFilter(this.#filter);
    gl.texStorage2D(GL.TEXTURE_2D, this.levels.length || 1, this.format, this.width, this.height);
    gl.texParameteri(GL.TEXTURE_2D, GL.TEXTURE_WRAP_S, this.wrap);
    gl.texParameteri(GL.TEXTURE_2D, GL.TEXTURE_WRAP_T, this.wrap);
    this.levels.forEach((source, level) => this.write(source, 0, 0, level));
  }

  /** @param {TexImageSource} source @param {number} left @param {number} top */
  write(source, left, top, level = 0) {
    this.#bindToEdit();
    this.gpu.gl.texSubImage2D(GL.TEXTURE_2D, level, left, top, GL.RGBA, GL.UNSIGNED_BYTE, source);
  }

  /** Makes it transparent, by replacing it. It must be bound again. */
  erase() {
    this.gpu.gl.deleteTexture(this.handle);
    this.create();
  }

  /** @param {string} filter "nearest", "linear" or "mipmapped". */
  setFilter(filter) {
    const { gl } = this.gpu;
    const magnified = filter === "nearest" ? GL.NEAREST : GL.LINEAR;
    this.#filter = filter;
    this.#bindToEdit();
    gl.texParameteri(
      GL.TEXTURE_2D,
      GL.TEXTURE_MIN_FILTER,
      filter === "mipmapped" ? GL.LINEAR_MIPMAP_NEAREST : magnified,
    );
    gl.texParameteri(GL.TEXTURE_2D, GL.TEXTURE_MAG_FILTER, magnified);
  }

  /** @param {number} unit */
  use(unit) {
    this.gpu.gl.activeTexture(GL.TEXTURE0 + unit);
    this.gpu.gl.bindTexture(GL.TEXTURE_2D, this.handle);
  }

  delete() {
    this.gpu.gl.deleteTexture(this.handle);
    this.gpu.resources.delete(this);
  }

  /** On a unit that no shader reads, so that an edit changes no draw. */
  #bindToEdit() {
    this.use(7);
  }
}

export class Framebuffer {
  /** @type {WebGLFramebuffer | null} */
  handle = null;

  /** @param {Gpu} gpu @param {Texture} colours @param {Texture} [depths] */
  constructor(gpu, colours, depths) {
    this.gpu = gpu;
    this.colours = colours;
    this.depths = depths;
  }

  create() {
    const { gl } = this.gpu;
    this.handle = gl.createFramebuffer();
    gl.bindFramebuffer(GL.FRAMEBUFFER, this.handle);
    gl.framebufferTexture2D(
      GL.FRAMEBUFFER,
      GL.COLOR_ATTACHMENT0,
      GL.TEXTURE_2D,
      this.colours.handle,
      0,
    );
    gl.framebufferTexture2D(
      GL.FRAMEBUFFER,
      GL.DEPTH_ATTACHMENT,
      GL.TEXTURE_2D,
      this.depths?.handle ?? null,
      0,
    );
  }

  delete() {
    this.gpu.gl.deleteFramebuffer(this.handle);
    this.gpu.resources.delete(this);
    this.colours.delete();
    this.depths?.delete();
  }
}
