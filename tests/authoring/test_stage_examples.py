"""The examples of docs/stages.md validate."""

import json
import re
from pathlib import Path

import pytest

from authoring.validation import validate

PAGE = Path(__file__).parents[2] / "docs" / "stages.md"


@pytest.mark.slow
def test_the_stage_and_its_further_section_validate_in_place_of_the_first_stage(content_copy):
    stage, section = re.findall(r"```json\n(.*?)```", PAGE.read_text("utf-8"), re.S)
    path = content_copy / "stages/expedition/01.json"
    (content_copy / "sections").mkdir(exist_ok=True)
    (content_copy / "sections/meadow_mill.json").write_text(section, encoding="utf-8")
    for data in (json.loads(stage), {**json.loads(stage), "sections": ["meadow_mill"]}):
        path.write_text(json.dumps(data, indent=2), encoding="utf-8")
        assert validate(path).errors == []
