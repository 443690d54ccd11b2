// Downloads archives. `scripts/web/archives.py` writes them, and gives their format.

/** @typedef {{ url: string, integrity: string, size: number }} Chunk */
/** @typedef {{ chunks: Chunk[], gzipped: boolean }} Archive */
/** @typedef {Map<string, Blob>} Files */

const AT_ONCE = 4;
const RETRY_SECONDS = 2;
const STALLED_SECONDS = 90;

export class DownloadError extends Error {}

export class Download {
  share = 0;
  isFailing = false;
  onProgress = () => {};
  #done = 0;
  #archives;
  #keep;
  #attempts;

  /**
   * @param {Archive[]} archives
   * @param {(url: string, response: Response) => Promise<void>} keep Stores a chunk for offline play.
   * @param {number} attempts For each chunk.
   */
  constructor(archives, keep, attempts) {
    this.#archives = archives;
    this.#keep = keep;
    this.#attempts = attempts;
  }

  /** Each archive's files, as soon as it has come. They are fetched in order. @returns {Promise<Files>[]} */
  start() {
    const total = this.#archives
      .flatMap(({ chunks }) => chunks)
      .reduce((sum, { size }) => sum + size, 0);
    /** @type {Promise<unknown>[]} */
    const queues = Array(AT_ONCE).fill(Promise.resolve());
    let turn = 0;
    return this.#archives.map(async ({ chunks, gzipped }) => {
      const parts = chunks.map((chunk) => {
        const queue = turn++ % AT_ONCE;
        const part = queues[queue].then(() => this.#fetch(chunk, total));
        queues[queue] = part;
        return part;
      });
      return unpacked(new Blob(await Promise.all(parts)), gzipped);
    });
  }

  /** @param {Chunk} chunk @param {number} total */
  async #fetch({ url, integrity, size }, total) {
    for (let attempt = 1; ; attempt++) {
      try {
        const signal = AbortSignal.timeout(1000 * STALLED_SECONDS);
        // A second try must not be given the same damaged copy by the browser's cache.
        const response = await fetch(url, {
          integrity,
          signal,
          cache: attempt > 1 ? "reload" : "default",
        });
        const [blob] = await Promise.all([response.clone().blob(), this.#keep(url, response)]);
        this.share = (this.#done += size) / total;
        this.isFailing = false;
        this.onProgress();
        return blob;
      } catch (cause) {
        if (attempt >= this.#attempts) throw new DownloadError(url, { cause });
        this.isFailing = attempt > 1;
        await new Promise((resolve) => setTimeout(resolve, 1000 * RETRY_SECONDS));
      }
    }
  }
}

/** @param {Blob} archive @param {boolean} gzipped @returns {Promise<Files>} */
async function unpacked(archive, gzipped) {
  if (gzipped)
    archive = await new Response(
      archive.stream().pipeThrough(new DecompressionStream("gzip")),
    ).blob();
  let at = 4 + new DataView(await archive.slice(0, 4).arrayBuffer()).getUint32(0, true);
  /** @type {[string, number, string][]} */
  const index = JSON.parse(await archive.slice(4, at).text());
  return new Map(index.map(([name, size, type]) => [name, archive.slice(at, (at += size), type)]));
}
