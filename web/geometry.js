// Buffers, and the geometry that draws from them.

/** @typedef {import("./gpu.js").Gpu} Gpu */
/** @typedef {import("./program.js").Program} Program */

const GL = globalThis.WebGL2RenderingContext;

export class Buffer {
  /** @type {WebGLBuffer | null} */
  handle = null;

  /** @param {Gpu} gpu @param {string} kind @param {Uint8Array} data */
  constructor(gpu, kind, data) {
    this.gpu = gpu;
    this.isInstanced = kind === "instances";
    this.target = kind === "indices" ? GL.ELEMENT_ARRAY_BUFFER : GL.ARRAY_BUFFER;
    this.data = data;
  }

  create() {
    const { gl } = this.gpu;
    this.handle = gl.createBuffer();
    // Binding indices would otherwise change the geometry that was last drawn.
    gl.bindVertexArray(null);
    gl.bindBuffer(this.target, this.handle);
    gl.bufferData(this.target, this.data, GL.STATIC_DRAW);
  }

  /** Straight from Python's memory, with no proxy and no copy. @param {number} address @param {number} length */
  write(address, length) {
    const { gl } = this.gpu;
    gl.bindBuffer(this.target, this.handle);
    gl.bufferData(
      this.target,
      this.gpu.memory().subarray(address, address + length),
      GL.STREAM_DRAW,
    );
  }
}

/** @typedef {[Buffer, [string, number][]]} Input A buffer, with the name and the floats of each attribute. */

export class Geometry {
  /** @type {WebGLVertexArrayObject | null} */
  #handle = null;

  /** @param {Gpu} gpu @param {Program} program @param {Input[]} inputs @param {Buffer} [indices] */
  constructor(gpu, program, inputs, indices) {
    this.gpu = gpu;
    this.program = program;
    this.inputs = inputs;
    this.indices = indices;
    const [first, attributes] = inputs[0];
    this.count = indices ? indices.data.length / 4 : first.data.length / strideOf(attributes);
  }

  /** Put off until it is drawn, since it must wait for its program. */
  create() {
    this.#handle = null;
  }

  #describe() {
    const { gl } = this.gpu;
    const program = this.program.finish();
    this.#handle = gl.createVertexArray();
    gl.bindVertexArray(this.#handle);
    for (const [buffer, attributes] of this.inputs) {
      gl.bindBuffer(GL.ARRAY_BUFFER, buffer.handle);
      let offset = 0;
      for (const [name, floats] of attributes) {
        const location = gl.getAttribLocation(program, name);
        if (location >= 0) {
          gl.enableVertexAttribArray(location);
          gl.vertexAttribPointer(location, floats, GL.FLOAT, false, strideOf(attributes), offset);
          gl.vertexAttribDivisor(location, Number(buffer.isInstanced));
        }
        offset += 4 * floats;
      }
    }
    if (this.indices) gl.bindBuffer(GL.ELEMENT_ARRAY_BUFFER, this.indices.handle);
  }

  /** @param {string} state @param {number} instances */
  draw(state, instances) {
    const { gpu } = this;
    if (!this.#handle) this.#describe();
    gpu.useProgram(this.program);
    gpu.setState(state);
    gpu.gl.bindVertexArray(this.#handle);
    if (this.indices)
      gpu.gl.drawElementsInstanced(GL.TRIANGLES, this.count, GL.UNSIGNED_INT, 0, instances);
    else gpu.gl.drawArraysInstanced(GL.TRIANGLE_STRIP, 0, this.count, instances);
  }

  delete() {
    const { gl, resources } = this.gpu;
    gl.deleteVertexArray(this.#handle);
    resources.delete(this);
    for (const buffer of [
      ...this.inputs.map(([each]) => each),
      ...(this.indices ? [this.indices] : []),
    ]) {
      gl.deleteBuffer(buffer.handle);
      resources.delete(buffer);
    }
  }
}

/** @param {[string, number][]} attributes */
function strideOf(attributes) {
  return 4 * attributes.reduce((sum, [, floats]) => sum + floats, 0);
}
