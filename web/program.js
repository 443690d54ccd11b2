// A shader program and its uniforms.

/** @typedef {import("./gpu.js").Gpu} Gpu */

const GL = globalThis.WebGL2RenderingContext;
const HEADER =
  "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n";

export class Program {
  /** @type {WebGLProgram | null} */
  handle = null;
  /** @type {Map<string, number[]>} */
  #values = new Map();
  /** @type {Map<string, { type: number, location: WebGLUniformLocation | null }> | undefined} */
  #uniforms;

  /** @param {Gpu} gpu @param {string} vertexShader @param {string} fragmentShader */
  constructor(gpu, vertexShader, fragmentShader) {
    this.gpu = gpu;
    this.sources = new Map([
      [GL.VERTEX_SHADER, vertexShader],
      [GL.FRAGMENT_SHADER, fragmentShader],
    ]);
  }

  /** Only begins: the browser compiles meanwhile, and nothing waits for that until `finish`. */
  create() {
    const { gl } = this.gpu;
    this.handle = gl.createProgram();
    for (const [kind, source] of this.sources) {
      const shader = gl.createShader(kind);
      if (!shader) continue;
      gl.shaderSource(shader, HEADER + source);
      gl.compileShader(shader);
      gl.attachShader(this.handle, shader);
    }
    gl.linkProgram(this.handle);
    this.#uniforms = undefined;
  }

  /** Before it is first drawn with. @returns {WebGLProgram} */
  finish() {
    const { gl } = this.gpu;
    const program = /** @type {WebGLProgram} */ (this.handle);
    if (this.#uniforms) return program;
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = gl.getAttachedShaders(program)?.map((shader) => gl.getShaderInfoLog(shader));
      throw new Error([gl.getProgramInfoLog(program), ...(logs ?? [])].join("\n"));
    }
    this.#uniforms = new Map();
    for (let index = gl.getProgramParameter(program, GL.ACTIVE_UNIFORMS) - 1; index >= 0; index--) {
      const info = gl.getActiveUniform(program, index);
      if (!info) continue;
      const location = gl.getUniformLocation(program, info.name);
      this.#uniforms.set(info.name, { type: info.type, location });
    }
    for (const [name, values] of this.#values) this.set(name, ...values);
    return program;
  }

  /** A uniform that the compiler has dropped is ignored. @param {string} name @param {number[]} values */
  set(name, ...values) {
    this.#values.set(name, values);
    const uniform = this.#uniforms?.get(name);
    if (!uniform) return;
    const { gl } = this.gpu;
    const { type, location } = uniform;
    this.gpu.useProgram(this);
    if (type === GL.FLOAT_MAT4) gl.uniformMatrix4fv(location, false, values);
    else if (type === GL.FLOAT_VEC4) gl.uniform4fv(location, values);
    else if (type === GL.FLOAT_VEC3) gl.uniform3fv(location, values);
    else if (type === GL.FLOAT_VEC2) gl.uniform2fv(location, values);
    else if (type === GL.FLOAT) gl.uniform1f(location, values[0]);
    else gl.uniform1i(location, values[0]);
  }
}
