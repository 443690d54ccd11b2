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
  /** @type {Map<string, { type: number, location: WebGLUniformLocation | null }>} */
  #uniforms = new Map();

  /** @param {Gpu} gpu @param {string} vertexShader @param {string} fragmentShader */
  constructor(gpu, vertexShader, fragmentShader) {
    this.gpu = gpu;
    this.sources = new Map([
      [GL.VERTEX_SHADER, vertexShader],
      [GL.FRAGMENT_SHADER, fragmentShader],
    ]);
  }

  create() {
    const { gl } = this.gpu;
    const program = (this.handle = gl.createProgram());
    const shaders = [...this.sources].flatMap(([kind, source]) => {
      const shader = gl.createShader(kind);
      if (!shader) return [];
      gl.shaderSource(shader, HEADER + source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return [shader];
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, GL.LINK_STATUS) && !gl.isContextLost()) {
      throw new Error(
        [gl.getProgramInfoLog(program), ...shaders.map((each) => gl.getShaderInfoLog(each))].join(
          "\n",
        ),
      );
    }
    this.#uniforms.clear();
    for (let index = gl.getProgramParameter(program, GL.ACTIVE_UNIFORMS) - 1; index >= 0; index--) {
      const info = gl.getActiveUniform(program, index);
      if (info)
        this.#uniforms.set(info.name, {
          type: info.type,
          location: gl.getUniformLocation(program, info.name),
        });
    }
    for (const [name, values] of this.#values) this.set(name, ...values);
  }

  /** A uniform that the compiler has dropped is ignored. @param {string} name @param {number[]} values */
  set(name, ...values) {
    this.#values.set(name, values);
    const uniform = this.#uniforms.get(name);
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
