// What Python's values look like from JavaScript, and the parts of Pyodide that the host uses.

interface PyValue<T> {
  toJs(): T;
}

type PyBytes = PyValue<Uint8Array<ArrayBuffer>>;

/** An argument lives only as long as the call. A copy lives until it is destroyed. */
interface PyCallback<T> {
  copy(): T & { destroy(): void };
}

interface Pyodide {
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
  };
  _module: { HEAPU8: Uint8Array };
  runPython(code: string): unknown;
  pyimport(name: string): any;
}

interface Navigator {
  audioSession?: { type: string };
}

declare var game: { pyodide: Pyodide; page: unknown; launch: unknown };
