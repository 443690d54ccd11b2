"""The kinds of thing that have an id, and where each is defined."""

from game.content.expedition.run.perks import Group
from game.content.island import ISLAND_SET, PLINTH_PROP
from game.content.sets import RESCUE_SET

SET_PROPS = {name: f"{name}-prop" for name in (RESCUE_SET, ISLAND_SET)}
"""The kind of each set's own props, which hide the common ones with the same ids."""

FOLDERS = {
    "section": "sections",
    "roster": "rosters",
    "unit": "units",
    "card": "cards",
    "encounter": "encounters",
    "battlefield": "battlefields",
    "party": "parties",
    "tale": "tales",
    "theme": "themes",
    "prop": "props",
    **{kind: f"sets/{name}/props" for name, kind in SET_PROPS.items()},
}
"""Of the kinds that have a file named for each id."""

PERK_GROUPS = {group.removesuffix("s"): group.value for group in Group}
KINDS = ("puzzle", "stage", *FOLDERS, *PERK_GROUPS)
ASSET_KINDS = ("picture", "scenery", "voice")
"""Only `uses` takes these."""

PROP_KINDS = ("prop", *SET_PROPS.values())
PLAYED_KINDS = ("puzzle", "stage", "section", "encounter", "unit", "card")
"""`play` and `preview` tell these apart by the id alone."""

NAMED_BY_CODE = {
    "prop": {"bush", "cottage", "flower", "mushroom", "stump", "tuft"},
    SET_PROPS[ISLAND_SET]: {PLINTH_PROP},
    SET_PROPS[RESCUE_SET]: {
        "basket", "booth", "cage", "cliff", "crate", "curtain", "dais", "door_bench", "door_house",
        "door_leaf", "ferry", "ferry_sail", "ferry_seats", "hide_sign", "picnic_cloth", "plank",
        "plate", "rain_cloud", "rope", "rope_post", "seesaw_plank", "seesaw_stand", "seesaw_tray",
        "ten_frame", "terrace",
    },
}  # fmt: skip
"""The props that the scenes of the rescues and the island pose. A test keeps this list true."""
