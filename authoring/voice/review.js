// The review page's script: plays the takes, keeps the verdicts, and writes the command.

export {};

/** @typedef {HTMLElement} Card One take of a line. */

const STORAGE_PREFIX = "voice-verdict-";
const NO_STORAGE = "This browser keeps no verdicts: run the command before you leave the page.";
/** The digits and the group size of the code that audio_tools/verdicts.py reads. */
const DIGITS = ["", "approved", "rejected"];
const GROUP_SIZE = 3;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Card[][]} The cards of each line that has any. */
const lines = [...document.querySelectorAll("section")]
  .map((section) => [...section.querySelectorAll("figure")])
  .filter((line) => line.length > 0);
const cards = lines.flat();

/** @type {Map<Card, string>} The verdicts that the voice folder does not have yet. */
const verdicts = new Map();
/** @type {Set<Card>} */
const heard = new Set();
/** @type {{ card: Card, before: (string | undefined)[] }[]} With the line's earlier verdicts. */
const undoStack = [];
const audio = new Audio();
let current = cards[0];

/** @param {Card} card */
const lineOf = (card) => lines.find((line) => line.includes(card)) ?? [];

/** @param {Card} card */
const storageKey = (card) => STORAGE_PREFIX + card.dataset.key;

/** @param {string} text */
function say(text) {
  byId("message").textContent = text;
}

function loadVerdicts() {
  verdicts.clear();
  try {
    for (const card of cards.filter((each) => each.dataset.key)) {
      const verdict = localStorage.getItem(storageKey(card));
      if (verdict === card.dataset.recorded) localStorage.removeItem(storageKey(card));
      else if (verdict) verdicts.set(card, verdict);
    }
  } catch {
    say(NO_STORAGE);
  }
}

/**
 * @param {Card} card
 * @param {string | undefined} verdict
 */
function setVerdict(card, verdict) {
  if (verdict) verdicts.set(card, verdict);
  else verdicts.delete(card);
  try {
    if (verdict) localStorage.setItem(storageKey(card), verdict);
    else localStorage.removeItem(storageKey(card));
  } catch {
    say(NO_STORAGE);
  }
}

/** @param {Card[]} line */
const newApproval = (line) => line.find((card) => verdicts.get(card) === "approved");

/**
 * A line has one approved take, so a new approval replaces a recorded one.
 * @param {Card} card
 * @param {Card[]} line
 */
function verdictOf(card, line) {
  const recorded = card.dataset.recorded ?? "";
  return verdicts.get(card) ?? (recorded === "approved" && newApproval(line) ? "" : recorded);
}

/**
 * The line's next take that needs a verdict, if any.
 * @param {Card[]} line
 */
function waitingIn(line) {
  if (newApproval(line)) return undefined;
  return line.find((card) => "candidate" in card.dataset && !verdicts.has(card));
}

function verdictCode() {
  const groups = new Array(Math.ceil(Number(byId("command").dataset.takes) / GROUP_SIZE)).fill(0);
  for (const [card, verdict] of verdicts) {
    const index = Number(card.dataset.index);
    const weight = DIGITS.length ** (index % GROUP_SIZE);
    groups[Math.floor(index / GROUP_SIZE)] += DIGITS.indexOf(verdict) * weight;
  }
  const letters = groups.map((group) => ".abcdefghijklmnopqrstuvwxyz"[group]).join("");
  return letters.replace(/\.+/g, (empty) => String(empty.length));
}

function showVerdicts() {
  for (const line of lines) {
    for (const card of line) {
      const verdict = verdictOf(card, line);
      if (card.dataset.verdict !== verdict) card.dataset.verdict = verdict;
    }
  }
  /** @param {string} verdict */
  const count = (verdict) => cards.filter((card) => card.dataset.verdict === verdict).length;
  const left = lines.filter(waitingIn).length;
  byId("tally").textContent =
    `${count("approved")} approved, ${count("rejected")} rejected, ${left} to hear`;
  const command = byId("command");
  command.textContent = verdicts.size > 0 ? command.dataset.start + verdictCode() : "";
}

/** @param {Card} card */
function select(card) {
  audio.pause();
  current.removeAttribute("aria-current");
  current = card;
  card.setAttribute("aria-current", "true");
  card.scrollIntoView({ block: "center" });
}

/** @param {Card | undefined} card */
function play(card) {
  if (!card) return;
  select(card);
  if (!card.dataset.audio) return;
  audio.src = card.dataset.audio;
  audio.onended = () => {
    heard.add(card);
    card.classList.add("heard");
  };
  audio.play().catch((error) => {
    if (error.name !== "AbortError") say(`It cannot be played: ${error.message}`);
  });
}

/** @param {"approved" | "rejected"} verdict */
function judge(verdict) {
  if (!current.dataset.key) return say("This take is stale, damaged or not in this folder's runs.");
  if (verdict === "approved" && !heard.has(current)) return say("Hear it to its end first.");
  const line = lineOf(current);
  undoStack.push({ card: current, before: line.map((card) => verdicts.get(card)) });
  const replaced = verdict === "approved" && newApproval(line);
  if (replaced) setVerdict(replaced, undefined);
  setVerdict(current, verdict);
  showVerdicts();
  const at = lines.indexOf(line);
  const next = [...lines.slice(at), ...lines.slice(0, at)].map(waitingIn).find(Boolean);
  if (next) return play(next);
  audio.pause();
  say("Every line has a verdict. Copy the command, and run it in a terminal.");
}

function undo() {
  const last = undoStack.pop();
  if (!last) return say("There is nothing to undo.");
  lineOf(last.card).forEach((card, index) => setVerdict(card, last.before[index]));
  showVerdicts();
  play(last.card);
}

/** @param {number} step */
function moveToLine(step) {
  const line = lines[lines.indexOf(lineOf(current)) + step];
  if (line) play(waitingIn(line) ?? newApproval(line) ?? line[0]);
}

/** @param {number} step */
function moveToTake(step) {
  const line = lineOf(current);
  play(line.at((line.indexOf(current) + step) % line.length));
}

function copyCommand() {
  const command = byId("command");
  if (!command.textContent) return say("There are no new verdicts.");
  getSelection()?.selectAllChildren(command);
  navigator.clipboard.writeText(command.textContent).then(
    () => say("Copied. Paste it into a terminal."),
    () => say("The command is selected: press Ctrl+C or ⌘C."),
  );
}

/**
 * Keys are physical, so that they work in Hangul input mode too.
 * @type {Record<string, { keys: string[], run: () => void }>}
 */
const ACTIONS = {
  play: { keys: ["Space"], run: () => play(current) },
  approve: { keys: ["Enter", "NumpadEnter", "KeyA"], run: () => judge("approved") },
  reject: { keys: ["Backspace", "Delete", "KeyX"], run: () => judge("rejected") },
  undo: { keys: ["KeyZ"], run: undo },
  nextLine: { keys: ["ArrowDown"], run: () => moveToLine(1) },
  previousLine: { keys: ["ArrowUp"], run: () => moveToLine(-1) },
  nextTake: { keys: ["ArrowRight"], run: () => moveToTake(1) },
  previousTake: { keys: ["ArrowLeft"], run: () => moveToTake(-1) },
  copy: { keys: ["KeyC"], run: copyCommand },
};

/** @param {() => void} action */
function perform(action) {
  say("");
  action();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const action = Object.values(ACTIONS).find(({ keys }) => keys.includes(event.code));
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (!action || (isShortcut && action !== ACTIONS.undo)) return;
  event.preventDefault();
  // A held key must not judge one take after another.
  if (!event.repeat || event.code.startsWith("Arrow")) perform(action.run);
}

loadVerdicts();
showVerdicts();
if (current) {
  history.scrollRestoration = "manual";
  select(lines.map(waitingIn).find(Boolean) ?? current);
  addEventListener("keydown", onKey);
  for (const button of document.querySelectorAll("button")) {
    // The keys have their own meanings, so a button never takes the focus.
    button.tabIndex = -1;
    button.onmousedown = (event) => event.preventDefault();
    button.onclick = () => perform(ACTIONS[button.id].run);
  }
  for (const card of cards) card.onclick = () => perform(() => play(card));
  // Another tab has given a verdict.
  addEventListener("storage", () => {
    loadVerdicts();
    showVerdicts();
  });
}
