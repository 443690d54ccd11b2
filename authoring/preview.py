"""Pictures of puzzles, units, cards and stages: one alone, or all on contact sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PIL import Image, ImageDraw, ImageFont

from authoring.checks.reachability import proof_tasks
from authoring.exhibits import CARDS_ACROSS, CARDS_DOWN, CardExhibit, UnitExhibit
from authoring.offscreen import OffscreenRenderer
from authoring.routes.section_routes import routes_through
from authoring.stage_exhibit import StageExhibit
from game.content.font import FONT_FILE
from game.content.library import Content
from game.render.flat.palette import CREAM, INK
from game.rules.battle.cards import Card
from game.rules.battle.sheets import Sheet
from game.rules.expedition.stage import SectionMap, Stage
from game.rules.magnets.play import Play
from game.rules.magnets.puzzle import RESCUE_KINDS, Puzzle
from game.scenes.flow import ToPlayground

SETTLING_SECONDS = 0.6
ACROSS, DOWN = 3, 4
THUMBNAIL_WIDTH, LABEL_HEIGHT, MARGIN = 640, 36, 12

STRETCHES_ACROSS = 2

PreviewSubject = Puzzle | Sheet | Card | Stage | SectionMap


def picture_of(
    subject: PreviewSubject | Sequence[Card], renderer: OffscreenRenderer, turn: float = 0.0
) -> Image.Image:
    """`turn` is in degrees, from a puzzle's own first view. A rescue has only one view."""
    app = renderer.app
    if isinstance(subject, Stage):
        return _sections([each for maps in subject.choices for each in maps], renderer)
    if isinstance(subject, SectionMap):
        return _sections([subject], renderer)
    if isinstance(subject, Puzzle):
        camera, profile = subject.layout.camera, app.services.profile
        profile.save_child(replace(profile.child, demos_seen=frozenset(RESCUE_KINDS)))
        app.go(ToPlayground(Play.begin(subject), replace(camera, yaw=camera.yaw + turn)))
    elif isinstance(subject, Sheet):
        app.show(
            UnitExhibit(
                app.ui,
                app.services.background,
                app.services.heroes,
                app.services.content.battle,
                subject,
            )
        )
    else:
        app.show(
            CardExhibit(
                app.ui, app.services.background, [subject] if isinstance(subject, Card) else subject
            )
        )
    renderer.wait(SETTLING_SECONDS)
    return renderer.picture()


def contact_sheets(
    content: Content, renderer: OffscreenRenderer, turn: float = 0.0
) -> Iterator[Image.Image]:
    """The puzzles, the units, the cards, and then each stage."""
    units = sorted(content.battle.units.values(), key=lambda unit: (unit.number or 99, unit.hp))
    kinds: tuple[Sequence[Puzzle | Sheet], ...] = (content.puzzles, units)
    for kind in kinds:
        for first in range(0, len(kind), ACROSS * DOWN):
            page = kind[first : first + ACROSS * DOWN]
            yield _sheet([(each.id, picture_of(each, renderer, turn)) for each in page], content)
    cards, at_once = list(content.battle.cards.values()), CARDS_ACROSS * CARDS_DOWN
    for first in range(0, len(cards), at_once):
        yield picture_of(cards[first : first + at_once], renderer)
    for stage in content.stages:
        yield picture_of(stage, renderer)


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
    width, height = stretches[0].size
    rows = -(-len(stretches) // STRETCHES_ACROSS)
    whole = Image.new("RGB", (STRETCHES_ACROSS * width, rows * (height + MARGIN) - MARGIN), CREAM)
    for place, stretch in enumerate(stretches):
        row, column = divmod(place, STRETCHES_ACROSS)
        whole.paste(stretch, (column * width, row * (height + MARGIN)))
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
