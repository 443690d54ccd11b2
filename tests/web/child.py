"""What a child does on an emulated tablet, by touch alone."""

import json
import re

from scripts.web.chromium import Tablet

FINGER, OTHER_FINGER, PALM = range(3)

PRACTISED = """
from game.rules.child import Child
from game.rules.magnets.progress import Progress
from game.rules.magnets.puzzle import RESCUE_KINDS, Demo
from game.saves.save_data import Avatar, SaveData
from game.scenes import flow
done = frozenset(puzzle.id for puzzle in app.services.content.puzzles[:{solved}])
progress = Progress(completed=done, demos_seen=frozenset(Demo))
child = Child(demos_seen=frozenset(RESCUE_KINDS))
store.save(SaveData({{Avatar.CAT: progress}}, Avatar.CAT, children={{Avatar.CAT: child}}))
app.go(flow.ToTitle())
"""
READ_RECORDS = """async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open((await indexedDB.databases())[0].name));
    const table = database.transaction("records").objectStore("records");
    const [names, values] = await Promise.all([done(table.getAllKeys()), done(table.getAll())]);
    database.close();
    const text = (value) => (typeof value === "string" ? value : new TextDecoder().decode(value));
    return Object.fromEntries(names.map((name, index) => [name, text(values[index])]));
}"""  # noqa: E501


def release_of(site):
    """The version and the archives that a built page names."""
    page = (site / "index.html").read_text("utf-8")
    return json.loads(re.search('id="release">(.*?)</script>', page)[1])


def chunks_of(archives):
    return [chunk["url"] for archive in archives for chunk in archive["chunks"]]


class ChildAtTablet(Tablet):
    def has_solved(self, puzzles):
        """Gives the device a child who has seen each demonstration."""
        self.python(PRACTISED.format(solved=puzzles))
        self.wait_until_saved()

    def wait_until_saved(self):
        self.wait_until("not store._is_writing")

    def records(self):
        return self.page.evaluate(READ_RECORDS)

    def wait_until_installed(self):
        self.page.wait_for_function("() => navigator.serviceWorker.controller")

    def expect_errors(self, *patterns):
        self.errors[:] = [text for text in self.errors if not re.search("|".join(patterns), text)]

    def open_puzzle(self, number):
        self.press("play")
        self.wait_for_screen("map")
        self.press(f"puzzle_{number:02}")
        self.wait_for_screen("playground")
        self.play_for(1.0)

    def open_device_tab(self):
        self.play_for(0.45)
        self.down(FINGER, self.button("grownups"))
        self.wait_for_screen("grownups")
        self.up(FINGER)
        self.press("tab_device")

    def import_file(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.press("import")
        chooser.value.set_files(path)
        self.wait_until("scene.dialog is not None")

    @property
    def friends(self):
        return self.python("sorted(scene.board_view.play.board.numbers)")

    def orb(self, orb):
        place = f"scene.board_view.play.board.positions[{orb}]"
        return self.spot_of_pixel(self.python(f"scene.board_view.projection.pixel_of({place})"))

    def follow_the_ghost_hand(self):
        """Presses help, and copies the one stroke that it shows."""
        self.press("help")
        start, end = self.wait_until(
            "(way := scene.session.help.stroke()) and [way.start, way.end]"
        )
        self.down(FINGER, self.spot_of_pixel(start))
        if start != end:
            self.move({FINGER: self.spot_of_pixel(end)})
            self.play_for(0.3)
        self.up(FINGER)
        self.play_for(0.6)

    def follow_help_until(self, condition, most_strokes=12):
        for _ in range(most_strokes):
            self.follow_the_ghost_hand()
            if self.python(condition):
                return
        raise AssertionError(f"{condition} is still false")
