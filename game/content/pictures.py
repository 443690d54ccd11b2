"""The pictures that the game itself draws, in `art/`, and the checks of a PNG file."""

from collections.abc import Collection
from enum import StrEnum
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from game.content.diagnostics import Location, Report, nearest, typos_of
from game.content.folders import files_in, name_of, stamp_of
from game.content.layers import Layers
from game.content.png import size_of
from game.rules.battle.effects import EffectType

LONGEST_SIDE = 8192
DAMAGED = "this is not a whole PNG picture"
RESTORE = "copy it from the game's own content, or draw another"
OTHER_FORMATS = (
    *(".jpg", ".jpeg", ".jfif", ".gif", ".bmp", ".tif", ".tiff", ".webp", ".heic", ".avif"),
    *(".pdf", ".psd", ".xcf", ".kra", ".ora", ".clip", ".procreate", ".aseprite", ".svg"),
)


RETIRED = ("battle/card_emblem", "buttons/night_medal")
"""Nothing draws these now. A folder of an earlier release may hold them, with no warning."""


class Picture(StrEnum):
    AVATAR_BANANA = "avatars/banana"
    AVATAR_BEAR = "avatars/bear"
    AVATAR_BOAT = "avatars/boat"
    AVATAR_CAR = "avatars/car"
    AVATAR_CARROT = "avatars/carrot"
    AVATAR_CAT = "avatars/cat"
    AVATAR_CHICK = "avatars/chick"
    AVATAR_COW = "avatars/cow"
    AVATAR_ELEPHANT = "avatars/elephant"
    AVATAR_FROG = "avatars/frog"
    AVATAR_ICECREAM = "avatars/icecream"
    AVATAR_KOALA = "avatars/koala"
    AVATAR_LADYBUG = "avatars/ladybug"
    AVATAR_LION = "avatars/lion"
    AVATAR_MONKEY = "avatars/monkey"
    AVATAR_OWL = "avatars/owl"
    AVATAR_PANDA = "avatars/panda"
    AVATAR_PENGUIN = "avatars/penguin"
    AVATAR_PIG = "avatars/pig"
    AVATAR_PINEAPPLE = "avatars/pineapple"
    AVATAR_PLANE = "avatars/plane"
    AVATAR_PUPPY = "avatars/puppy"
    AVATAR_RABBIT = "avatars/rabbit"
    AVATAR_RAINBOW = "avatars/rainbow"
    AVATAR_ROCKET = "avatars/rocket"
    AVATAR_STRAWBERRY = "avatars/strawberry"
    AVATAR_TIGER = "avatars/tiger"
    AVATAR_TRAIN = "avatars/train"
    AVATAR_WATERMELON = "avatars/watermelon"
    AVATAR_WHALE = "avatars/whale"
    BATTLE_AIM = "battle/aim"
    BATTLE_DANGER = "battle/danger"
    BATTLE_DECK = "battle/deck"
    BATTLE_DEFEAT = "battle/defeat"
    BATTLE_ENERGY = "battle/energy"
    BATTLE_MAGNET = "battle/magnet"
    BATTLE_UPGRADE = "battle/upgrade"
    BATTLE_FIREFLY = "battle/firefly"
    BATTLE_GRAVEYARD = "battle/graveyard"
    BATTLE_HOURGLASS_BACK = "battle/hourglass_back"
    BATTLE_HOURGLASS_SAND = "battle/hourglass_sand"
    BATTLE_HOURGLASS_SHINE = "battle/hourglass_shine"
    BATTLE_IMPACT = "battle/impact"
    BATTLE_NIGHT = "battle/night"
    BATTLE_PUFF = "battle/puff"
    BATTLE_RAYS = "battle/rays"
    BATTLE_RING = "battle/ring"
    BATTLE_SKY_LANTERN = "battle/sky_lantern"
    BATTLE_SLASH = "battle/slash"
    BATTLE_STAIR = "battle/stair"
    BATTLE_STEP = "battle/step"
    BATTLE_TWIN = "battle/twin"
    BATTLE_VICTORY = "battle/victory"
    BATTLE_WARD = "battle/ward"
    ADD = "buttons/add"
    AGAIN = "buttons/again"
    BACK = "buttons/back"
    BOOK = "buttons/book"
    DECORATE = "buttons/decorate"
    DISCARD = "buttons/discard"
    DROP_DOWN = "buttons/drop_down"
    FIGHT = "buttons/fight"
    FLIP = "buttons/flip"
    FREE_PLAY = "buttons/free_play"
    GATE = "buttons/gate"
    GO_ON = "buttons/go_on"
    GROWNUPS = "buttons/grownups"
    HELP = "buttons/help"
    HOME = "buttons/home"
    ISLAND = "buttons/island"
    JUMP = "buttons/jump"
    KEYS = "buttons/keys"
    LEARN = "buttons/learn"
    LOCK = "buttons/lock"
    MINUS = "buttons/minus"
    NAME = "buttons/name"
    NEXT = "buttons/next"
    NO = "buttons/no"
    PAGE_LEFT = "buttons/page_left"
    PAGE_RIGHT = "buttons/page_right"
    PAUSE = "buttons/pause"
    PEEK = "buttons/peek"
    PLAY = "buttons/play"
    PLUS = "buttons/plus"
    PRINT = "buttons/print"
    PUZZLE_DONE = "buttons/puzzle_done"
    PUZZLE_LOCKED = "buttons/puzzle_locked"
    PUZZLE_NEW = "buttons/puzzle_new"
    PUZZLE_STARTED = "buttons/puzzle_started"
    REMOVE = "buttons/remove"
    RESCUE = "buttons/rescue"
    RESET_VIEW = "buttons/reset_view"
    RETURN = "buttons/return"
    RUN_LEFT = "buttons/run_left"
    RUN_RIGHT = "buttons/run_right"
    SETTINGS = "buttons/settings"
    SHRINE = "buttons/shrine"
    SKIP = "buttons/skip"
    SPEED = "buttons/speed"
    SPLIT = "buttons/split"
    SPLIT_OFF = "buttons/split_off"
    STATUE = "buttons/statue"
    SUN = "buttons/sun"
    SUPPLY = "buttons/supply"
    TABLE = "buttons/table"
    TAVERN = "buttons/tavern"
    VILLAGE = "buttons/village"
    WARDROBE = "buttons/wardrobe"
    YES = "buttons/yes"
    ZOOM_IN = "buttons/zoom_in"
    ZOOM_OUT = "buttons/zoom_out"
    EFFECT_POISON = "effects/poison"
    EFFECT_RAGE = "effects/rage"
    EFFECT_UNSTOPPABLE = "effects/unstoppable"
    EFFECT_SHIELD = "effects/shield"
    EFFECT_SILENCE = "effects/silence"
    EFFECT_SPEED_LOCK = "effects/speed_lock"
    FACE_BADGE = "faces/badge"
    FACE_BLINK = "faces/blink"
    FACE_CELEBRATING = "faces/celebrating"
    FACE_CURIOUS = "faces/curious"
    FACE_ENCOURAGING = "faces/encouraging"
    FACE_FOCUSED = "faces/focused"
    FACE_MASK = "faces/mask"
    FACE_NEUTRAL = "faces/neutral"
    FACE_SMILING = "faces/smiling"
    ICON_ARROW = "icons/arrow"
    ICON_BACKSPACE = "icons/backspace"
    ICON_BRIDGE = "icons/bridge"
    ICON_DOOR = "icons/door"
    ICON_FERRY = "icons/ferry"
    ICON_GIFT = "icons/gift"
    ICON_HIDE = "icons/hide"
    ICON_JOIN = "icons/join"
    ICON_MAGNET = "icons/magnet"
    ICON_MEDAL = "icons/medal"
    ICON_MOON = "icons/moon"
    ICON_ORB = "icons/orb"
    ICON_PART = "icons/part"
    ICON_PAW = "icons/paw"
    ICON_PEEK = "icons/peek"
    ICON_RING = "icons/ring"
    ICON_SEESAW = "icons/seesaw"
    ICON_SHARE = "icons/share"
    ICON_SHIFT = "icons/shift"
    ICON_SPACE = "icons/space"
    ICON_SPEAKER = "icons/speaker"
    ICON_STAR = "icons/star"
    ICON_SUN = "icons/sun"
    ICON_TABLET = "icons/tablet"
    ICON_TAP = "icons/tap"
    ICON_TEEN = "icons/teen"
    ICON_TURN_ARROWS = "icons/turn_arrows"
    ICON_WARNING = "icons/warning"
    MARK_BUBBLE = "marks/bubble"
    MARK_CHOSEN = "marks/chosen"
    MARK_CONFETTI = "marks/confetti"
    MARK_COUNTED = "marks/counted"
    MARK_CUSHION = "marks/cushion"
    MARK_DOT = "marks/dot"
    MARK_GLOW = "marks/glow"
    MARK_HAND = "marks/hand"
    MARK_HAND_PRESS = "marks/hand_press"
    MARK_HEART = "marks/heart"
    MARK_HINT = "marks/hint"
    MARK_QUESTION = "marks/question"
    MARK_RIPPLE = "marks/ripple"
    MARK_SNAP = "marks/snap"
    MARK_SPARKLE = "marks/sparkle"
    MARK_SPLASH = "marks/splash"
    MARK_TURN = "marks/turn"
    MARK_ZZZ = "marks/zzz"
    ROAD_ARROW = "road/arrow"
    ROAD_BARRIER = "road/barrier"
    ROAD_BASKET = "road/basket"
    ROAD_BOARD = "road/board"
    ROAD_CHEST = "road/chest"
    ROAD_COIN = "road/coin"
    ROAD_CRACKED = "road/cracked"
    ROAD_DISH = "road/dish"
    ROAD_DOOR = "road/door"
    ROAD_DOWN_KEY = "road/down_key"
    ROAD_DUST = "road/dust"
    ROAD_FEATHER = "road/feather"
    ROAD_FIRE = "road/fire"
    ROAD_FIRE_PORTRAIT = "road/fire_portrait"
    ROAD_GATE = "road/gate"
    ROAD_HEART = "road/heart"
    ROAD_IRON = "road/iron"
    ROAD_LEVEL_UP = "road/level_up"
    ROAD_LINTEL = "road/lintel"
    ROAD_MOVER = "road/mover"
    ROAD_PEDDLER = "road/peddler"
    ROAD_PEDDLER_PORTRAIT = "road/peddler_portrait"
    ROAD_PLATE = "road/plate"
    ROAD_POST = "road/post"
    ROAD_RECALL = "road/recall"
    ROAD_SHARD = "road/shard"
    ROAD_SPRING = "road/spring"
    ROAD_TALE = "road/tale"
    ROAD_VENT = "road/vent"
    ROAD_WEIGHT = "road/weight"
    ROAD_WIND = "road/wind"
    VILLAGE_JOURNAL = "village/journal"
    VILLAGE_SEED = "village/seed"
    VILLAGE_SCENE = "village/scene"
    VILLAGE_DAWN = "village/dawn"


BADGES = {each: f"effects/{each.name.lower()}" for each in EffectType}
"""The name of each effect's picture, such as "effects/speed_up"."""

MOON_PHASES = tuple(f"moons/phase_{phase}" for phase in range(1, 11))
"""From the thinnest to the full moon."""


class Pose(StrEnum):
    """The value ends the name of an animal's picture."""

    STANDING = ""
    WORRIED = "_worried"
    HAPPY = "_happy"
    ASLEEP = "_asleep"


ANIMALS = (
    *("duck", "piglet", "lamb", "puppy", "kitten", "hedgehog", "squirrel"),
    *("turtle", "fox", "owl", "deer", "panda", "penguin", "mouse"),
)
COSTUMES = (
    *("hat_crown", "hat_party", "hat_straw", "hat_gat"),
    *("hat_flower", "hat_wizard", "hat_chef", "hat_pirate"),
    *("mask_star", "mask_heart", "mask_butterfly", "mask_cat"),
    *("cape_gold", "cape_rainbow", "cape_night", "cape_leaf"),
)


def animal_picture(animal: str, pose: Pose = Pose.STANDING) -> str:
    return f"animals/{animal}{pose}"


def costume_picture(costume: str) -> str:
    return f"costumes/{costume}"


def needed_pictures() -> list[str]:
    """Every picture that the game draws without a content file naming it."""
    poses = [animal_picture(animal, pose) for animal in ANIMALS for pose in Pose]
    costumes = map(costume_picture, COSTUMES)
    return sorted({*Picture, *BADGES.values(), *MOON_PHASES, *poses, *costumes})


def check_pictures(layers: Layers, report: Report) -> None:
    for folder, pictures in groupby(needed_pictures(), lambda each: each.partition("/")[0]):
        names = [picture.partition("/")[2] for picture in pictures]
        check_set(layers.base / "art" / folder, names, report, _listed_below(layers, folder))
        check_replacements(layers, folder, names, report)


def check_replacements(layers: Layers, folder: str, names: Collection[str], report: Report) -> None:
    """A pack may replace any of the pictures of a folder with fixed names."""
    for pack in layers.packs:
        if (own := pack.folder / "art" / folder).is_dir():
            check_set(own, names, report, [f"{name}.png" for name in names])


def check_set(
    folder: Path, names: Collection[str], report: Report, below: Collection[str] = ()
) -> None:
    """Checks a folder of pictures with fixed names. `below` lists the files of the lower layers.

    The folder is listed, so that letter case counts on every system.
    """
    found = {path.name: path for path in files_in(folder, "*.[pP][nN][gG]")}
    if not found and not below:
        message, advice = "this folder of pictures is missing or empty", RESTORE
        if unread := next(filter(None, (advice_on_unread(folder, name) for name in names)), None):
            message, advice = "this folder has no PNG pictures", f"{unread}; and so for the others"
        report.error(Location(folder), "unknown-picture", message, advice)
        return
    wanted = [f"{name}.png" for name in names]
    spare = found.keys() - wanted
    absent = [name for name in wanted if name not in found]
    misnamed = typos_of([Path(name).stem for name in absent], [Path(name).stem for name in spare])
    missing = [name for name in absent if name not in below or Path(name).stem in misnamed]
    for name in found.keys() - spare:
        check_png(found[name], report)
    for name in missing:
        guess = nearest(name, spare)
        advice = f'rename "{guess}", if that is it' if guess else RESTORE
        advice = advice_on_unread(folder, Path(name).stem) or advice
        report.error(Location(folder / name), "unknown-picture", "this picture is missing", advice)
    # With none of the game's pictures in it, the folder may be older than the game's use of it.
    if not missing and len(absent) < len(wanted):
        for name in spare:
            if f"{folder.name}/{Path(name).stem}" in RETIRED:
                continue
            advice = "delete it; the pictures of this folder have fixed names"
            report.warning(Location(found[name]), "unused", "nothing draws this picture", advice)


def bare_name(path: Path) -> str:
    """Without a picture's extensions, of which Windows may have hidden one: `gull.png.jpg`."""
    is_doubled = Path(path.stem).suffix.lower() in (".png", *OTHER_FORMATS)
    return name_of(Path(path.stem) if is_doubled else path)


def advice_on_unread(folder: Path, name: str) -> str | None:
    """What to do with a file that is meant as the picture `name`, but is not `name.png`."""
    meant = [path for path in files_in(folder, "*.*") if bare_name(path) == name]
    for suffix in (".png", *OTHER_FORMATS):
        for path in (path for path in meant if path.suffix.lower() == suffix):
            if suffix == ".png":
                return f'rename "{path.name}" to "{name}.png"'
            return f'the game reads only PNG: open "{path.name}", and export it as "{name}.png"'
    return None


def _listed_below(layers: Layers, folder: str) -> set[str]:
    lower = layers.without_packs.folders[1:]
    return {path.name for each in lower for path in files_in(each / "art" / folder, "*.png")}


def check_png(path: Path, report: Report) -> bool:
    try:
        problem = _problem_in(path, stamp_of(path)) if path.is_file() else DAMAGED
    except OSError as error:
        problem = f"this picture cannot be read: {error.strerror}"
    if problem:
        advice = f"export it again as a PNG, at most {LONGEST_SIDE} pixels each way"
        advice += "; renaming a JPEG does not make it one" if problem == DAMAGED else ""
        report.error(Location(path), "bad-picture", problem, advice)
    return problem is None


@lru_cache(maxsize=4096)
def _problem_in(path: Path, stamp: tuple[int, ...]) -> str | None:
    with path.open("rb") as file:
        size = size_of(file)
    if size and max(size) > LONGEST_SIDE:
        return f"this picture is too large: {size[0]} by {size[1]} pixels"
    return None if size else DAMAGED
