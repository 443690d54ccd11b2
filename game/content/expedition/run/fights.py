"""A fight written in one line, as a roster has it.

    "dokkaebi(2) wisp / crow > fox"

Foes fill the front row, and after `/` the back row, each from the middle. `(2)` is a ward, and `>`
begins the next wave.
"""

import re
from dataclasses import dataclass, replace

from game.content.battle.encounters import NAME_A_FOE
from game.content.codes import Code
from game.content.document import Document
from game.content.positions import Pointer
from game.content.registry import Registry
from game.rules.battle.encounter import Encounter, Spawn, Wave
from game.rules.battle.grid import CELLS, LANES, Row
from game.rules.battle.sheets import Sheet
from game.rules.expedition.run.outfitting import strengthened
from game.rules.magnets.board import MOST_ORBS

FOE = re.compile(r"(?P<id>[^\s()]+)(?:\((?P<ward>[0-9]{1,4})\))?")
EXAMPLE = 'write a fight as "front front / back > next_wave", and a ward as "wisp(2)"'


@dataclass(frozen=True)
class FightReader:
    units: Registry[Sheet]
    document: Document
    at: Pointer
    health: int
    force: int

    def encounter(self) -> Encounter:
        """The fight, which takes the name of its leader."""
        waves = tuple(map(self._wave, self.document.value(self.at).split(">")))
        fight = Encounter("/".join(map(str, (self.document.id, *self.at))), waves)
        return replace(fight, name=fight.leader.name) if any(waves) else fight

    def _wave(self, text: str) -> Wave:
        rows = [row.split() for row in text.split("/")]
        if not any(rows):
            self._error("bad-fight", "a wave has no foe", EXAMPLE)
        elif len(rows) > len(Row):
            self._error("bad-fight", "a wave has only a front and a back row", EXAMPLE)
        elif max(map(len, rows)) > LANES:
            self._error("bad-fight", f"a row has room for {LANES} foes", EXAMPLE)
        spawns = []
        for row, words in zip(Row, rows, strict=False):
            cells = (cell for cell in CELLS if cell.row is row)
            for word, cell in zip(words, cells, strict=False):
                if foe := self._foe(word):
                    spawns.append(Spawn(foe[0], cell, foe[1]))
        return tuple(spawns)

    def _foe(self, word: str) -> tuple[Sheet, int | None] | None:
        written = FOE.fullmatch(word)
        if written is None:
            self._error("bad-fight", f'"{word}" is not a foe', EXAMPLE)
            return None
        name, ward = written["id"], int(written["ward"]) if written["ward"] else None
        sheet = self.units.take(self.document, self.at, name)
        if sheet and sheet.number:
            self._error("not-a-foe", f"{name} is a hero", NAME_A_FOE)
        elif ward is not None and not 1 <= ward <= MOST_ORBS:
            message = f"a ward is from 1 to {MOST_ORBS}, not {ward}"
            self._error("out-of-range", message, "it is the number of the friend who breaks it")
        elif sheet:
            return strengthened(sheet, self.health, self.force), ward
        return None

    def _error(self, code: Code, message: str, advice: str) -> None:
        self.document.error(self.at, code, message, advice)
