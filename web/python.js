// Starts Pyodide from files that have been downloaded, so that it fetches nothing itself.

const GIVE_UP_SECONDS = 120;

/** @param {import("./download.js").Files} files @returns {Promise<Pyodide>} */
export async function startPython(files) {
  const addresses = new Map([...files].map(([name, file]) => [name, URL.createObjectURL(file)]));
  const addressOf = (/** @type {string} */ name) => addresses.get(name) ?? "";
  const [{ loadPyodide }, { default: createPyodideModule }, lock] = await Promise.all([
    import(addressOf("pyodide.mjs")),
    import(addressOf("pyodide.asm.mjs")),
    files.get("pyodide-lock.json")?.text(),
  ]);
  const starting = loadPyodide({
    createPyodideModule,
    // Pyodide adds the file's name to this, where it becomes a fragment and is ignored.
    indexURL: `${addressOf("pyodide.asm.wasm")}#/`,
    stdLibURL: addressOf("python_stdlib.zip"),
    lockFileContents: lock,
    packageBaseUrl: location.href,
  });
  // If its WebAssembly cannot be compiled, Pyodide only logs that, and never finishes.
  const timeout = new Promise((_, reject) =>
    setTimeout(reject, 1000 * GIVE_UP_SECONDS, new Error("Python did not start")),
  );
  const pyodide = await Promise.race([starting, timeout]);
  for (const address of addresses.values()) URL.revokeObjectURL(address);
  return pyodide;
}
