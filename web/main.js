// Downloads the game, starts Python, and hands it the browser's parts.

import { Sounds } from "./audio.js";
import { Download, DownloadError } from "./download.js";
import { Gpu, NoWebGlError } from "./gpu.js";
import { Images } from "./images.js";
import { applyUpdate, chunkKeeper, keepForOffline } from "./offline.js";
import { Page } from "./page.js";
import { startPython } from "./python.js";
import { Records } from "./records.js";
import { Speech } from "./speech.js";

/** @typedef {import("./download.js").Archive} Archive */
/** @typedef {{ version: string, first: Archive[], later: Archive[], music: Archive[] }} Release `first` starts with Python's own. */

const ATTEMPTS_BEFORE_TITLE = 3;

const element = (/** @type {string} */ id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));
const [images, sounds] = [new Images(), new Sounds()];
let isLoaded = false;

/** The page's style sheet shows the message for each of these screens. @param {unknown} error */
function fail(error) {
  console.error(error);
  const isDownload = error instanceof DownloadError;
  document.body.dataset.screen =
    error instanceof NoWebGlError ? "no-webgl" : isDownload ? "download-failed" : "cannot-run";
  document.body.style.background = "";
  sounds.suspend();
}

/** Each file goes to what will read it. @param {Promise<import("./download.js").Files>} archive @param {Promise<Pyodide>} python */
async function install(archive, python) {
  const installing = [...(await archive)].map(async ([name, file]) => {
    if (file.type.startsWith("image/")) return images.addPicture(name, file);
    if (file.type.startsWith("font/")) return images.addFont(name, file);
    if (file.type.startsWith("audio/")) return sounds.add(name, file);
    const [bytes, { FS }] = await Promise.all([file.arrayBuffer(), python]);
    FS.mkdirTree(name.slice(0, name.lastIndexOf("/")));
    FS.writeFile(name, new Uint8Array(bytes), { canOwn: true });
  });
  await Promise.all(installing);
}

async function start() {
  const gpu = new Gpu(element("stage"));
  await applyUpdate(() => isLoaded);
  document.head.append(/** @type {HTMLTemplateElement} */ (element("home-screen-links")).content);
  /** @type {Release} */
  const release = JSON.parse(element("release").textContent ?? "");
  const name = `magnetism-heroes ${new URL(".", location.href)}`;
  const keep = chunkKeeper(`${name} ${release.version}`);
  const [first, later] = [
    new Download(release.first, keep, ATTEMPTS_BEFORE_TITLE),
    new Download(release.later, keep, Infinity),
  ];
  first.onProgress = () => element("progress").setAttribute("value", String(first.share));

  const [runtime, ...archives] = first.start();
  const [python, records] = [runtime.then(startPython), new Records(name)];
  const [pyodide] = await Promise.all([
    python,
    records.read(),
    ...archives.map((each) => install(each, python)),
  ]);
  gpu.memory = () => pyodide._module.HEAPU8;

  const page = Object.assign(new Page(element("stage"), gpu, sounds), { onFatal: fail });
  const parts = {
    page,
    gpu,
    images,
    sounds,
    records,
    speech: new Speech(name),
    download: later,
    isLoaded: () => isLoaded,
  };
  pyodide.runPython("import sys; sys.path[0] = '/app'");
  const launch = pyodide.pyimport("game.web_launch").Launch(parts);
  page.attach(launch.host);
  launch.start();
  // For the browser's console, the tests and the benchmarks.
  globalThis.game = { pyodide, page, launch };

  await Promise.all(later.start().map((each) => install(each, python)));
  isLoaded = true;
  // Play does not wait for music. Each piece starts when it has come.
  const music = new Download(release.music, keep, Infinity);
  await Promise.all(music.start().map((each) => install(each, python)));
  await keepForOffline();
}

start().catch(fail);
