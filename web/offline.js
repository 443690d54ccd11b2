// The page's side of offline play. See also service-worker.js.

const WORKER = "service-worker.js";
const ANSWER_SECONDS = 5;

/** There is none on a plain HTTP address, or where the browser blocks site data. */
async function registration() {
  return navigator.serviceWorker?.getRegistration().catch(() => undefined);
}

/**
 * Before play begins: switches to an update that has arrived whole, unless another tab is playing.
 *
 * The page must fetch nothing meanwhile. In Chromium, a request that meets the old worker as it
 * stops starts it again. The switch is then put off, and the next navigation can hang.
 * @param {() => boolean} isLoaded Whether the page has read all its files, and needs no more.
 * @returns {Promise<void>} If there is a switch, the page reloads instead.
 */
export async function applyUpdate(isLoaded) {
  const waiting = (await registration())?.waiting;
  if (!waiting || !navigator.serviceWorker.controller) return;
  if (document.readyState !== "complete") {
    await new Promise((resolve) => addEventListener("load", resolve));
  }
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, 1000 * ANSWER_SECONDS);
    navigator.serviceWorker.onmessage = () => resolve();
    navigator.serviceWorker.oncontrollerchange = () => {
      clearTimeout(timer);
      if (!isLoaded()) location.reload();
    };
    waiting.postMessage("activate-if-alone");
  });
}

/**
 * What stores a chunk for the service worker, so that a first visit downloads nothing twice.
 * @param {string} cacheName
 */
export function chunkKeeper(cacheName) {
  return async (/** @type {string} */ url, /** @type {Response} */ response) => {
    if (!navigator.serviceWorker || navigator.serviceWorker.controller) return;
    // With a full or blocked store, the game still plays online.
    await caches
      .open(cacheName)
      .then((cache) => cache.put(url, response))
      .catch(console.warn);
  };
}

/** Installs the service worker, or has it look for an update. */
export async function keepForOffline() {
  try {
    await (await navigator.serviceWorker?.register(WORKER))?.update();
  } catch (error) {
    console.info("No update:", error);
  }
}
