// Named records in IndexedDB, behind `game/platform/web/records.py`.

const TABLE = "records";
const LAST_WRITE = "last-write";

export class Records {
  /** @type {Map<string, Uint8Array>} As they were when the page opened. */
  found = new Map();
  isReadable = false;
  isPersistent = false;
  /** @type {IDBDatabase | undefined} */
  #database;
  #name;
  #tab = String(crypto.getRandomValues(new Uint32Array(2)));
  #writes = 0;
  /** @type {unknown} */
  #lastWriteFound;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  async read() {
    try {
      await this.#open();
      const table = this.#transaction("readonly").objectStore(TABLE);
      const [names, values] = await Promise.all([
        resultOf(table.getAllKeys()),
        resultOf(table.getAll()),
      ]);
      this.found = new Map(names.map((name, index) => [String(name), values[index]]));
      this.#lastWriteFound = this.found.get(LAST_WRITE);
      this.found.delete(LAST_WRITE);
      this.isReadable = true;
      this.isPersistent = (await navigator.storage?.persisted?.()) ?? false;
    } catch (error) {
      console.warn(error);
    }
  }

  /**
   * Writes all or none, and only if no other tab has written since this one read.
   * Call it again only once it has reported.
   * @param {PyValue<[string, Uint8Array][]>} records
   * @param {PyCallback<(result: string) => void>} onResult Is given "written", "outdated", "full" or "failed".
   */
  write(records, onResult) {
    const [entries, report] = [records.toJs(), onResult.copy()];
    if (!this.#writes)
      navigator.storage?.persist?.().then((granted) => (this.isPersistent = granted));
    this.#write(entries)
      // Safari drops the connection of a page that has been in the background.
      .catch(() => this.#open().then(() => this.#write(entries)))
      .catch((error) => {
        console.warn(error);
        return error?.name === "QuotaExceededError" ? "full" : "failed";
      })
      .then((result) => {
        report(result);
        report.destroy();
      });
  }

  /** @param {[string, Uint8Array][]} entries @returns {Promise<string>} */
  async #write(entries) {
    const stamp = `${this.#tab} ${++this.#writes}`;
    const transaction = this.#transaction("readwrite");
    const table = transaction.objectStore(TABLE);
    const last = table.get(LAST_WRITE);
    let result = "outdated";
    last.onsuccess = () => {
      if (last.result !== this.#lastWriteFound && !last.result?.startsWith(`${this.#tab} `)) return;
      for (const [name, value] of entries) table.put(value, name);
      table.put(stamp, LAST_WRITE);
      result = "written";
    };
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  async #open() {
    const request = indexedDB.open(this.#name);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    const database = await resultOf(request);
    this.#database?.close();
    this.#database = database;
  }

  /** @param {IDBTransactionMode} mode */
  #transaction(mode) {
    if (!this.#database) throw new DOMException("the database is not open", "InvalidStateError");
    return this.#database.transaction(TABLE, mode, { durability: "strict" });
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
