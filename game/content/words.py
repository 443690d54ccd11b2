"""The words on screen, in each language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from game.content.diagnostics import Report
from game.content.document import Document
from game.content.languages import Language as Language
from game.content.layers import Layers
from game.content.plurals import form_of
from game.content.texts import TextFile, read_texts
from game.content.translations import Translations


class Word(StrEnum):
    """The keys of a text file."""

    LANGUAGE_NAME = auto()
    TITLE = auto()
    TAGLINE = auto()
    PLAYGROUND = auto()
    RESCUES = auto()
    ISLAND = auto()
    WHO_IS_PLAYING = auto()
    FREE_PLAY = auto()
    BOOK = auto()
    NEW_STICKER = auto()
    BOOK_MADE = auto()
    BOOK_SPLIT = auto()
    GROWNUPS = auto()
    GROWNUPS_HOLD = auto()
    PROGRESS = auto()
    PUZZLES_DONE = auto()
    BOOK_FILLED = auto()
    NEEDED_HELP = auto()
    NEEDED_NO_HELP = auto()
    TIMES = auto()
    NOBODY_YET = auto()
    ERASE = auto()
    ERASE_SURE = auto()
    SETTINGS = auto()
    LANGUAGE = auto()
    VOLUME_VOICE = auto()
    VOLUME_EFFECTS = auto()
    VOLUME_MUSIC = auto()
    REDUCED_MOTION = auto()
    FULL_SCREEN = auto()
    SAVE_RESTORED = auto()
    SAVE_LOST = auto()
    SAVE_FAILED = auto()
    SAVE_NEWER = auto()
    SAVE_IN_USE = auto()
    SAVE_UNREADABLE = auto()
    SAVE_REPLACED = auto()
    SAVE_OTHER_COPY = auto()
    CRASH_SORRY = auto()
    CRASH_SAFE = auto()
    CRASH_LOG = auto()

    TAB_CHILDREN = auto()
    TAB_FACTS = auto()
    TAB_OPTIONS = auto()
    ADD_CHILD = auto()
    ADD_ANOTHER = auto()
    RENAME = auto()
    NAME_OPTIONAL = auto()
    NAME_KEYS_HANGUL = auto()
    NAME_KEYS_LATIN = auto()
    NAME_LACKS_LETTERS = auto()
    NAME_FULL = auto()
    NAME_HINT = auto()
    CHILDREN_COUNT = auto()
    DONE = auto()
    CANCEL = auto()
    STAYS_ON_DEVICE = auto()
    EXPORT_PAGE = auto()
    EXPORT_TABLE = auto()
    EXPORT_SAVED = auto()
    EXPORT_PLACE = auto()
    EXPORT_OPEN_PAGE = auto()
    EXPORT_OPEN_TABLE = auto()
    EXPORT_FAILED = auto()
    EXPORT_ADVICE = auto()
    SAVE_FULL = auto()
    SAVE_BLOCKED = auto()
    LOADING = auto()
    TURN_DEVICE = auto()
    NO_WEBGL = auto()
    DOWNLOAD_FAILED = auto()
    CANNOT_RUN = auto()
    TRY_AGAIN = auto()
    TAB_DEVICE = auto()
    CARRY_TITLE = auto()
    CARRY_NOTE = auto()
    EXPORT_SAVE = auto()
    EXPORT_OPEN_SAVE = auto()
    EXPORT_DOWNLOADS = auto()
    IMPORT_SAVE = auto()
    IMPORT_DROP = auto()
    IMPORT_QUESTION = auto()
    IMPORT_REPLACES = auto()
    IMPORT_ADDS = auto()
    IMPORT_YES = auto()
    IMPORT_DONE = auto()
    IMPORT_REFUSED = auto()
    IMPORT_DAMAGED = auto()
    IMPORT_TOO_LARGE = auto()
    IMPORT_NEWER = auto()
    IMPORT_EMPTY = auto()
    IMPORT_UNCHANGED = auto()
    IMPORT_COPY_CHECK = auto()
    IMPORT_REPLACE = auto()
    IMPORT_NOT_SAVED = auto()
    TAB_PACKS = auto()
    PACKS_NONE = auto()
    PACKS_HOW = auto()
    PACKS_END_RUN = auto()
    PACKS_LEFT_OUT = auto()
    PACK_VERSION = auto()
    PACK_REMOVE = auto()
    PACK_REMOVE_SURE = auto()
    PACK_REMOVE_NOTE = auto()
    PACK_ADDED = auto()
    PACK_ADDED_FOR_LATER = auto()
    PACK_REFUSED = auto()
    PACK_DAMAGED = auto()
    PACK_NOT_A_PACK = auto()
    PACK_TOO_LARGE = auto()
    PACK_UNSAFE = auto()
    PACK_NEWER = auto()
    PACK_BROKEN = auto()
    PACK_CLASHES = auto()
    PACK_SUPERSEDED = auto()
    PACK_OLDER = auto()
    PACK_CANNOT_WRITE = auto()
    OFFLINE_READY = auto()
    OFFLINE_NOT_READY = auto()
    INSTALLED_SAVES = auto()
    STORAGE_MAY_BE_CLEARED = auto()
    STORAGE_KEPT = auto()
    VOICE_TITLE = auto()
    VOICE_NOTE = auto()
    VOICE_OF_GAME = auto()
    VOICE_OF_DEVICE = auto()
    VOICE_HEAR = auto()
    VOICE_NONE = auto()
    FACTS_TO_TEN = auto()
    FACTS_PAST_TEN = auto()
    FACT_KNOWN = auto()
    FACT_GROWING = auto()
    FACT_NOT_MET = auto()
    FACTS_KNOWN = auto()
    HARD_NOW = auto()
    HARD_NONE = auto()
    TRY_AT_HOME = auto()
    HOME_FINGERS = auto()
    HOME_HIDE = auto()
    HOME_SHARE = auto()
    HOME_FILL_TEN = auto()
    HOME_COUNT_ON = auto()
    MINUTES_BY_DAY = auto()
    MINUTES = auto()
    MINUTES_WEEK = auto()
    MINUTES_TOTAL = auto()
    TODAY = auto()
    WEEKDAYS = auto()
    FIRST_TRIES = auto()
    TASK_COUNT = auto()
    TASK_MERGE = auto()
    TASK_SPLIT = auto()
    TASK_MIXED = auto()
    DAILY_LIMIT = auto()
    DAILY_LIMIT_NOTE = auto()
    NO_LIMIT = auto()
    PLAYED_TODAY = auto()
    TIME_LEFT = auto()
    TIME_IS_UP = auto()
    ALLOW_MORE = auto()
    OPEN_RESCUES = auto()
    OPEN_RESCUES_NOTE = auto()
    START_AT = auto()
    START_AT_NOTE = auto()
    START_SMALL_NUMBERS = auto()
    START_UP_TO_TEN = auto()
    START_PAST_TEN = auto()
    LOCK_VILLAGE = auto()
    LOCK_VILLAGE_NOTE = auto()
    COPY_TO_ALL = auto()
    COPY_TO_ALL_SURE = auto()
    REPORT_TITLE = auto()
    REPORT_NOTE = auto()
    REPORT_SHARED = auto()
    REPORT_CHILDREN = auto()
    COLUMN_NAME = auto()
    COLUMN_PICTURE = auto()
    COLUMN_PUZZLES = auto()
    COLUMN_RESCUES = auto()
    COLUMN_FIRST_TRIES = auto()
    COLUMN_WEEK = auto()
    COLUMN_TOTAL = auto()
    KNOWN_BAR = auto()

    AVATAR_RABBIT = auto()
    AVATAR_BEAR = auto()
    AVATAR_CAT = auto()
    AVATAR_FROG = auto()
    AVATAR_CHICK = auto()
    AVATAR_TIGER = auto()
    AVATAR_PANDA = auto()
    AVATAR_PIG = auto()
    AVATAR_PUPPY = auto()
    AVATAR_PENGUIN = auto()
    AVATAR_KOALA = auto()
    AVATAR_LION = auto()
    AVATAR_MONKEY = auto()
    AVATAR_ELEPHANT = auto()
    AVATAR_COW = auto()
    AVATAR_OWL = auto()
    AVATAR_WHALE = auto()
    AVATAR_LADYBUG = auto()
    AVATAR_STRAWBERRY = auto()
    AVATAR_BANANA = auto()
    AVATAR_WATERMELON = auto()
    AVATAR_PINEAPPLE = auto()
    AVATAR_CARROT = auto()
    AVATAR_ICECREAM = auto()
    AVATAR_CAR = auto()
    AVATAR_ROCKET = auto()
    AVATAR_BOAT = auto()
    AVATAR_TRAIN = auto()
    AVATAR_PLANE = auto()
    AVATAR_RAINBOW = auto()

    PRACTICE = auto()
    ORBS = auto()
    ORBS_SUGGESTED = auto()
    FRONT_ROW = auto()
    BACK_ROW = auto()
    ACTS = auto()
    NO_EFFECT = auto()
    FIZZLED = auto()
    WARD_BROKEN = auto()
    WAVE = auto()
    WAVE_AND_NEXT = auto()
    PHASE = auto()
    HEALTH = auto()
    SPEED = auto()
    RESISTS_STUN = auto()
    RESISTS_SLOW = auto()
    RAGES_AT = auto()
    EVERY_TURNS = auto()
    NOW = auto()
    PAGE_PHASE = auto()
    PAGE_WAVES = auto()
    IN_TURNS = auto()
    AIM_ANYWHERE = auto()
    AIM_UNIT = auto()
    AIM_MOVE = auto()
    AIM_MERGE = auto()
    AIM_SPLIT = auto()
    DISCARD = auto()
    KEEP_CARD = auto()
    SWITCH_INTENT = auto()
    PAUSED = auto()
    RESUME = auto()
    AGAIN = auto()
    LEAVE = auto()
    TURN_LENGTH = auto()
    CONTROLS_MOUSE = auto()
    CONTROLS_KEYS = auto()
    CONTROLS_PAD = auto()
    CONTROLS_TOUCH = auto()
    CONTROLS_TOUCH_READING = auto()
    VICTORY = auto()
    DEFEAT = auto()
    TURNS_TAKEN = auto()
    LOOT_EXPERIENCE = auto()
    ONWARD = auto()
    SEE_SUMMARY = auto()
    LESSON_COUNTER = auto()
    LESSON_REGROUP = auto()
    LESSON_START = auto()
    LESSON_FLIP = auto()
    LESSON_CARD = auto()
    LESSON_WARNING = auto()
    LESSON_FORECAST = auto()
    LESSON_SWITCH = auto()
    LESSON_DISCARD = auto()
    LESSON_WARD = auto()
    LESSON_QUESTION = auto()
    LESSON_SPLIT = auto()
    LESSON_FIRST_SPLIT = auto()
    LESSON_MAGNET = auto()
    MAGNET_READY = auto()
    MAGNET_WAIT = auto()
    LASTING_CARDS = auto()

    VILLAGE = auto()
    TAVERN = auto()
    SHRINE = auto()
    GATE = auto()
    MOONS = auto()
    MOON_NUMBERED = auto()
    MOON_CHOSEN = auto()
    MOON_NOT_CHOSEN = auto()
    MOON_CLOSED = auto()
    MOON_ADDS = auto()
    MOON_INHERITS = auto()
    MOON_FIRST = auto()
    SEED = auto()
    SEED_NUMBERED = auto()
    SEED_NOTE = auto()
    SEED_ANY = auto()
    SEED_AGAIN = auto()
    JOURNAL = auto()
    TAB_SPIRITS = auto()
    TAB_TALES = auto()
    TAB_DEEDS = auto()
    TAB_HISTORY = auto()
    TAB_STORY = auto()
    SPIRITS_MET = auto()
    SPIRIT_UNMET = auto()
    SPIRIT_WINS = auto()
    SPIRIT_SUMMONED = auto()
    SPIRIT_HEALTH = auto()
    SPIRIT_AT_FIRST = auto()
    SPIRIT_WARDS = auto()
    TALES_HEARD = auto()
    DEEDS_DONE = auto()
    DEED_LOCKED = auto()
    DEED_OPEN = auto()
    HISTORY_EMPTY = auto()
    HISTORY_LOST_TO = auto()
    HISTORY_REACH = auto()
    HISTORY_GONE = auto()
    HISTORY_MISSING = auto()
    STORY_READ = auto()
    STORY_UNREAD = auto()
    STORY_BEAT_STAGE = auto()
    NEWLY_OPENED = auto()
    LINE_NEW = auto()
    STARTING_KIT = auto()
    TAP_AGAIN = auto()
    STAGE_LOCKED = auto()
    RANK_NOW = auto()
    RANK_NEXT = auto()
    GIVE_BACK = auto()
    PARTY = auto()
    DECK = auto()
    PERKS = auto()
    NO_PERKS = auto()
    RECORD_RUNS = auto()
    RECORD_FIGHTS = auto()
    RECORD_STAGE = auto()
    RECORD_LEVEL = auto()
    RECORD_CLEARS = auto()
    OPTIONS = auto()
    ROAD_PACE = auto()
    GENTLE_PITS = auto()
    MOVE_LEFT = auto()
    MOVE_RIGHT = auto()
    MOVE_JUMP = auto()
    MOVE_DOWN = auto()
    ON = auto()
    OFF = auto()
    PRESS_A_KEY = auto()
    FIXED_KEYS = auto()
    HOW_TO_RUN = auto()
    HOW_TO_RUN_BY_TOUCH = auto()
    HOW_TO_POUNCE = auto()
    LEVEL = auto()
    ORB_GAINED = auto()
    HEALTH_CHANGED = auto()
    HEAD_START = auto()
    SPIRIT = auto()
    GIVE_UP = auto()
    GIVE_UP_SURE = auto()
    LEAVE_FOR_NOW = auto()
    RUN_IN_PROGRESS = auto()
    RUN_GO_ON = auto()
    MOVE_TO_GO_ON = auto()
    SAFE_RETURN = auto()
    SAFE_RETURN_COINS = auto()
    SAFE_RETURN_RECORDS = auto()
    GATE_ASKS = auto()
    GATE_MOVES = auto()
    GATE_RETRY = auto()
    GATE_OPENS = auto()
    LEVEL_UP = auto()
    CHOOSE_ONE = auto()
    NEW_ORB = auto()
    NEW_CARD = auto()
    DROP_CARD = auto()
    REWARD = auto()
    REWARD_NOTE = auto()
    REWARD_COINS = auto()
    HAS_EVERY_ITEM = auto()
    CROSSROADS = auto()
    GO_HOME = auto()
    GO_HOME_NOTE = auto()
    GO_ON = auto()
    GO_ON_NOTE = auto()
    ENDING = auto()
    ENDING_STORY = auto()
    ENDING_NOTE = auto()
    KEEP_ONE = auto()
    KEEP_ONE_NOTE = auto()
    FATE_HOME = auto()
    FATE_CLEARED = auto()
    FATE_DEFEATED = auto()
    FATE_QUIT = auto()
    SUMMARY_FIGHTS = auto()
    SUMMARY_COINS = auto()
    SUMMARY_ITEM = auto()
    SUMMARY_NO_ITEM = auto()
    CAN_BUY = auto()
    CANNOT_BUY = auto()
    PARTIES = auto()
    PARTY_CHOSEN = auto()
    PARTY_NOT_CHOSEN = auto()
    PARTY_CLOSED = auto()
    PARTY_OPENED = auto()
    PARTY_LIKES = auto()
    FIRST_PURSE = auto()
    TAB_PARTY = auto()
    BOSS_NAMED = auto()
    BOSS_ONE_OF = auto()
    BOSS_WARD = auto()
    BOSS_NO_WARD = auto()
    DRAFT = auto()
    DRAFT_NOTE = auto()
    DRAFT_FOUND = auto()
    DRAFT_SKIP = auto()
    DRAFT_SKIP_SURE = auto()
    GATE_READY = auto()
    SKIP_OFFER = auto()
    DROP_CARD_NOTE = auto()
    COPY_CARD = auto()
    PICK_CARD = auto()
    PICK_TO_UPGRADE = auto()
    PICK_TO_REMOVE = auto()
    PICK_TO_COPY = auto()
    WALK_ON = auto()
    FIRE = auto()
    FIRE_NOTE = auto()
    PARTY_HEALTH = auto()
    PEDDLER = auto()
    PEDDLER_GREETS = auto()
    PEDDLER_THANKS = auto()
    PEDDLER_TOO_DEAR = auto()
    RIDDLE_PRIZE = auto()
    RIDDLE_MISSED = auto()
    ODDS = auto()
    BOSS_AHEAD = auto()
    BACK_TO_FIRM_GROUND = auto()
    HOW_TO_FORK = auto()
    HOW_TO_PLATE = auto()
    HOW_TO_UPDRAFT = auto()
    HOW_TO_CRACKED_FLOOR = auto()
    HOW_TO_IRON = auto()
    UPGRADE_CARD = auto()
    CARD_COST = auto()
    FULL_HEALTH = auto()
    STARTING_ENERGY = auto()
    MORE_CHANGES = auto()


BLANKS = {
    Word.PUZZLES_DONE: {"done", "total"},
    Word.BOOK_FILLED: {"done", "total"},
    Word.TIMES: {"count"},
    Word.NAME_FULL: {"count"},
    Word.CHILDREN_COUNT: {"done", "total"},
    Word.FACTS_KNOWN: {"done", "total"},
    Word.HOME_HIDE: {"part", "rest", "whole"},
    Word.HOME_SHARE: {"part", "whole"},
    Word.HOME_FILL_TEN: {"moved", "ones", "part", "rest", "whole"},
    Word.HOME_COUNT_ON: {"part", "whole"},
    Word.MINUTES: {"count"},
    Word.MINUTES_WEEK: {"count"},
    Word.MINUTES_TOTAL: {"count"},
    Word.FIRST_TRIES: {"done", "total"},
    Word.TASK_COUNT: {"count"},
    Word.TASK_MERGE: {"sum"},
    Word.TASK_SPLIT: {"sum"},
    Word.TASK_MIXED: {"sum"},
    Word.PLAYED_TODAY: {"count"},
    Word.TIME_LEFT: {"count"},
    Word.ALLOW_MORE: {"count"},
    Word.REPORT_CHILDREN: {"count"},
    Word.HOME_FINGERS: {"part", "rest", "whole"},
    Word.ORBS: {"count"},
    Word.ORBS_SUGGESTED: {"count"},
    Word.WAVE: {"done", "total"},
    Word.WAVE_AND_NEXT: {"done", "total"},
    Word.PHASE: {"count"},
    Word.RAGES_AT: {"count"},
    Word.MAGNET_WAIT: {"count"},
    Word.PAGE_PHASE: {"count"},
    Word.IN_TURNS: {"count"},
    Word.LOOT_EXPERIENCE: {"count"},
    Word.HEALTH: {"done", "total"},
    Word.SPEED: {"count"},
    Word.RESISTS_STUN: {"count"},
    Word.RESISTS_SLOW: {"count"},
    Word.EVERY_TURNS: {"count"},
    Word.TURN_LENGTH: {"count"},
    Word.TURNS_TAKEN: {"count"},
    Word.MOON_NUMBERED: {"count"},
    Word.MOON_CLOSED: {"name"},
    Word.SEED_NUMBERED: {"count"},
    Word.SPIRITS_MET: {"done", "total"},
    Word.SPIRIT_WINS: {"count"},
    Word.SPIRIT_SUMMONED: {"name"},
    Word.SPIRIT_HEALTH: {"count"},
    Word.SPIRIT_WARDS: {"name"},
    Word.TALES_HEARD: {"done", "total"},
    Word.DEEDS_DONE: {"done", "total"},
    Word.HISTORY_LOST_TO: {"name"},
    Word.HISTORY_REACH: {"count", "level"},
    Word.HISTORY_MISSING: {"count"},
    Word.STORY_BEAT_STAGE: {"name"},
    Word.STARTING_KIT: {"count"},
    Word.PARTY: {"count"},
    Word.IMPORT_REPLACES: {"count"},
    Word.IMPORT_COPY_CHECK: {"name"},
    Word.PACKS_LEFT_OUT: {"count"},
    Word.PACK_VERSION: {"name"},
    Word.PACK_ADDED: {"name"},
    Word.PACK_ADDED_FOR_LATER: {"name"},
    Word.PACK_REFUSED: {"name"},
    Word.DECK: {"count"},
    Word.LEVEL: {"count"},
    Word.ORB_GAINED: {"count"},
    Word.HEALTH_CHANGED: {"count"},
    Word.GATE_MOVES: {"count"},
    Word.RIDDLE_PRIZE: {"name"},
    Word.ODDS: {"count", "name"},
    Word.HOW_TO_UPDRAFT: {"count"},
    Word.HOW_TO_CRACKED_FLOOR: {"count"},
    Word.LEVEL_UP: {"count"},
    Word.REWARD_NOTE: {"count"},
    Word.REWARD_COINS: {"count"},
    Word.HOW_TO_RUN: {"name"},
    Word.GO_HOME_NOTE: {"count"},
    Word.GO_ON: {"name"},
    Word.SUMMARY_FIGHTS: {"count", "level"},
    Word.SUMMARY_COINS: {"done", "total"},
    Word.SUMMARY_ITEM: {"name"},
    Word.SAFE_RETURN_COINS: {"count"},
    Word.PARTY_OPENED: {"name"},
    Word.PARTY_LIKES: {"name"},
    Word.FIRST_PURSE: {"count"},
    Word.BOSS_NAMED: {"name"},
    Word.BOSS_ONE_OF: {"name"},
    Word.BOSS_WARD: {"count"},
    Word.MORE_CHANGES: {"count"},
}
"""What the game fills in, written in braces: `{done}`."""


@dataclass(frozen=True)
class Words:
    strings: Mapping[str, str]
    source: Document = field(compare=False, repr=False)

    def __call__(self, word: Word, **blanks: int | str) -> str:
        return form_of(self.strings[word], blanks).format(**blanks)


WORDS_FILE = TextFile(
    "text/{}.json",
    "text",
    {"strings": {word.value: sorted(BLANKS.get(word, ())) for word in Word}},
    word_counts={("strings", Word.WEEKDAYS): 7},
)


def read_words(layers: Layers, translations: Translations, report: Report) -> dict[str, Words]:
    words = {}
    for tag, (texts, source) in read_texts(layers, WORDS_FILE, translations, report).items():
        language = translations.languages[tag]
        named = {Word.LANGUAGE_NAME.value: language.name} if language.is_added else {}
        words[tag] = Words({**texts["strings"], **named}, source)
    return words
