"""Pictures of the things in a content folder: one alone, or all on contact sheets."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from PIL import Image, ImageDraw, ImageFont

from authoring.checks.reachability import proof_tasks
from authoring.exhibits import CARDS_ACROSS, CARDS_DOWN, CardExhibit, UnitExhibit
from authoring.offscreen import OffscreenRenderer
from authoring.preview_subjects import PreviewSubject, Scenery, Subjects
from authoring.routes.section_routes import routes_through
from authoring.set_exhibits import (
    ArenaSceneryExhibit,
    PropExhibit,
    RoadSceneryExhibit,
    ThemeExhibit,
)
from authoring.stage_exhibit import StageExhibit
from game.app import App
from game.content.font import FONT_FILE
from game.content.library import Content
from game.content.props import Prop
from game.content.themes import Theme
from game.render.flat.palette import CREAM, INK
from game.rules.battle.cards import Card
from game.rules.battle.sheets import Sheet
from game.rules.expedition.stage import SectionMap, Stage
from game.rules.magnets.play import Play
from game.rules.magnets.puzzle import RESCUE_KINDS, Puzzle
from game.scenes.flow import ToPlayground
from game.scenes.scene import Scene

SETTLING_SECONDS = 0.6
ACROSS, DOWN = 3, 4
THUMBNAIL_WIDTH, LABEL_HEIGHT, MARGIN = 640, 36, 12

VIEWS_ACROSS = 2

Exhibited = Sheet | Card | Sequence[Card] | Theme | Prop | Scenery
Viewed = Puzzle | Exhibited
Thing = TypeVar("Thing")


def picture_of(
    subject: PreviewSubject | Sequence[Card], renderer: OffscreenRenderer, turn: float = 0.0
) -> Image.Image:
    """`turn` is in degrees, from a puzzle's own first view. A rescue has only one view."""
    if isinstance(subject, Stage):
        return _sections([each for maps in subject.choices for each in maps], renderer)
    if isinstance(subject, SectionMap):
        return _sections([subject], renderer)
    views = [picture for _, picture in _views_of(subject, renderer, turn)]
    return _in_rows(views, min(len(views), VIEWS_ACROSS))


def contact_sheets(
    subjects: Subjects, renderer: OffscreenRenderer, turn: float = 0.0
) -> Iterator[Image.Image]:
    """The puzzles, the units, the cards, each stage, the themes, the props and the scenery."""
    units = sorted(subjects.unit.values(), key=lambda unit: (unit.number or 99, unit.hp))
    yield from _sheets(subjects.puzzle, renderer, turn)
    yield from _sheets({unit.id: unit for unit in units}, renderer, turn)
    for cards in _pages(subjects.card.values(), CARDS_ACROSS * CARDS_DOWN):
        yield picture_of(cards, renderer)
    for stage in subjects.stage.values():
        yield picture_of(stage, renderer)
    for kind in (subjects.theme, subjects.prop, subjects.scenery):
        yield from _sheets(kind, renderer, turn)


def _sheets(
    subjects: Mapping[str, Viewed], renderer: OffscreenRenderer, turn: float
) -> Iterator[Image.Image]:
    labelled = (
        (f"{name}, {view}" if view else name, picture)
        for name, subject in subjects.items()
        for view, picture in _views_of(subject, renderer, turn)
    )
    for page in _pages(labelled, ACROSS * DOWN):
        yield _sheet(page, renderer.app.services.content)


def _pages(things: Iterable[Thing], length: int) -> Iterator[list[Thing]]:
    remaining = iter(things)
    while page := list(islice(remaining, length)):
        yield page


def _views_of(
    subject: Viewed, renderer: OffscreenRenderer, turn: float
) -> Iterator[tuple[str, Image.Image]]:
    """Each with its name, if there are several."""
    app = renderer.app
    if isinstance(subject, Puzzle):
        camera, profile = subject.layout.camera, app.services.profile
        profile.save_child(replace(profile.child, demos_seen=frozenset(RESCUE_KINDS)))
        app.go(ToPlayground(Play.begin(subject), replace(camera, yaw=camera.yaw + turn)))
        renderer.wait(SETTLING_SECONDS)
        yield "", renderer.picture()
        return
    for name, exhibit in _exhibits_of(subject, app, turn):
        app.show(exhibit)
        renderer.wait(SETTLING_SECONDS)
        yield name, renderer.picture()


def _exhibits_of(subject: Exhibited, app: App, turn: float) -> Iterator[tuple[str, Scene]]:
    ui, services = app.ui, app.services
    content, background = services.content, services.background
    if isinstance(subject, Sheet):
        for phase in range(1, len(subject.phases) + 2):
            exhibit = UnitExhibit(ui, background, services.heroes, content.battle, subject, phase)
            yield f"phase {phase}" if subject.phases else "", exhibit
    elif isinstance(subject, Theme):
        yield "", ThemeExhibit(ui, services.backdrop, subject, turn)
    elif isinstance(subject, Prop):
        yield "", PropExhibit(ui, services.backdrop, content.gate_theme, subject, turn)
    elif isinstance(subject, Scenery):
        own = (stage for stage in content.stages if stage.scenery == subject.name)
        stage = replace(next(own, content.stages[0]), scenery=subject.name)
        yield "road", RoadSceneryExhibit(ui, background, stage)
        yield "arena and pieces", ArenaSceneryExhibit(ui, background, stage)
    else:
        yield "", CardExhibit(ui, background, [subject] if isinstance(subject, Card) else subject)


def _sections(sections: Sequence[SectionMap], renderer: OffscreenRenderer) -> Image.Image:
    """In rows, to be read like lines of text. A jump's reach is gold, beside the routes."""
    app, stretches = renderer.app, []
    content = app.services.content
    rules, tasks = (
        content.expedition.rules,
        proof_tasks(content.stage_files, content.expedition.rules),
    )
    for section in sections:
        (owner,) = (file.stage for file in content.stage_files if section.id in file.sections)
        stage = owner.with_section(section)
        routes = routes_through(section, tasks[stage.id].fewest[section.index])
        shown = stage.sections[section.index]
        app.show(
            exhibit := StageExhibit(app.ui, app.services.background, rules, stage, shown, routes)
        )
        renderer.wait(SETTLING_SECONDS)
        while exhibit.left < shown.columns.stop:
            stretches.append(renderer.picture())
            exhibit.left += renderer.window.width / exhibit.tile
    return _in_rows(stretches, VIEWS_ACROSS)


def _in_rows(views: Sequence[Image.Image], across: int) -> Image.Image:
    (width, height), rows = views[0].size, -(-len(views) // across)
    whole = Image.new("RGB", (across * width, rows * (height + MARGIN) - MARGIN), CREAM)
    for place, view in enumerate(views):
        row, column = divmod(place, across)
        whole.paste(view, (column * width, row * (height + MARGIN)))
    return whole


def _sheet(pictures: Sequence[tuple[str, Image.Image]], content: Content) -> Image.Image:
    font = ImageFont.truetype(content.layers.find(FONT_FILE), 24)
    width, height = pictures[0][1].size
    thumbnail = (THUMBNAIL_WIDTH, THUMBNAIL_WIDTH * height // width)
    cell = (thumbnail[0] + MARGIN, thumbnail[1] + LABEL_HEIGHT + MARGIN)
    rows = -(-len(pictures) // ACROSS)
    sheet = Image.new("RGB", (ACROSS * cell[0] + MARGIN, rows * cell[1] + MARGIN), CREAM)
    for place, (label, picture) in enumerate(pictures):
        row, column = divmod(place, ACROSS)
        left, top = MARGIN + column * cell[0], MARGIN + row * cell[1]
        ImageDraw.Draw(sheet).text((left, top + 4), label, INK, font)
        sheet.paste(picture.resize(thumbnail, Image.Resampling.LANCZOS), (left, top + LABEL_HEIGHT))
    return sheet
