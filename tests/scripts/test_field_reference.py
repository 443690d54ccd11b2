from scripts.field_reference import FILES, PAGE, ROOT, Reference, page

WRITTEN_BY_PROGRAMS = ("adopted", "manifest", "save")


def test_the_page_is_current():
    assert PAGE.read_text("utf-8") == page(), "run python scripts/field_reference.py"


def test_each_schema_is_listed_or_is_one_that_nobody_edits():
    names = {path.name.removesuffix(".schema.json") for path in (ROOT / "schemas").iterdir()}
    assert names == {*FILES, *WRITTEN_BY_PROGRAMS, "common"}


def test_fields_are_rows_and_a_shared_object_is_spelled_once():
    spot = {
        "type": "object",
        "required": ["x"],
        "properties": {"x": {"type": "integer", "minimum": 1, "description": "A | b_c."}},
    }
    schema = {
        "title": "Map",
        "description": "Of spots.",
        "properties": {
            "schemaVersion": {"const": 1},
            "spots": {"type": "array", "maxItems": 3, "items": {"$ref": "#/$defs/spot"}},
            "home": {**spot, "default": {"x": 1}},
        },
        "$defs": {"spot": spot},
    }
    assert Reference().section(schema, "map.json").splitlines()[6:] == [
        "| `spots` | list (up to 3): object |  |",
        r"| **`spots[].x`** | whole (1 or more) | A \| b\_c. |",
        '| `home` | object, as `spots[]` | Default: `{"x": 1}`. |',
    ]


def test_an_object_that_extends_an_earlier_one_lists_only_what_differs():
    x, y = ({"type": "integer", "description": f"{name}."} for name in "XY")
    fields = {
        "flat": {"type": "object", "properties": {"x": x, "y": y}},
        "deep": {"type": "object", "properties": {"x": x, "y": {**y, "minimum": 0}, "z": x}},
    }
    schema = {"title": "Map", "description": "Of spots.", "properties": fields}
    assert Reference().section(schema, "map.json").splitlines()[9:] == [
        "| `deep` | object, as `flat` |  |",
        "| `deep.y` | whole (0 or more) | Y. |",
        "| `deep.z` | whole | X. |",
    ]


def test_each_shared_part_is_on_the_page_once():
    written = page()
    for part in ("`chosenFoeRow`", "`front top`", "Turns between actions", "Where its foot stands"):
        assert written.count(part) == 1, part
