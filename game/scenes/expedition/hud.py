"""The road's HUD: health, level, party, boss, coins and items, and a banner for news."""

from collections import deque
from collections.abc import Iterable

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.wording import Wording
from game.content.words import Word
from game.render.battle.badges import draw_portrait
from game.render.battle.night import DEEP, DUSK, ICE, LANTERN, MINT, draw_night_panel
from game.render.easing import approach, clamped
from game.render.flat.canvas import Align, Canvas, Point
from game.render.flat.numbers import Costumes
from game.rules.expedition.run.events import CoinsGained, Event, HealthChanged, ItemFound, OrbGained
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.run import Run
from game.scenes.expedition.boss_view import name_of, picture_of
from game.scenes.ui import Ui
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_progress_bar

NEWS_SECONDS, HINT_SECONDS, NEWS_FADE_SECONDS = 2.8, 4.5, 0.2
NEWS_HEIGHT, NEWS_MARGIN, NEWS_REACH = 60, 10, 70
WIDEST_NEWS, NEWS_PADDING, THUMB_ROOM = 780, 96, 304
FADED_OPACITY = 0.2
BAR_WIDTH = 150
PARTY_PANEL, PARTY_LEFT, PORTRAIT = (248, 68), 96, 42
ITEM, MOST_ITEMS_A_ROW = 40, 7


class Hud:
    def __init__(self, ui: Ui, run: Run) -> None:
        self.news: deque[tuple[str, str]] = deque(maxlen=3)
        """Each is a picture and a line of text. The first is the one being shown."""
        self._ui, self._run = ui, run
        self.boss = run.boss_of(run.stage)
        self._age = self._since_coin = 0.0
        self._news_opacity, self._stay = 1.0, NEWS_SECONDS
        self._hints: set[str] = set()

    def announce(self, picture: str, text: str) -> None:
        self.news.append((picture, text))

    def explain(self, picture: str, text: str) -> None:
        """A hint stays longer than news, unless something is waiting behind it."""
        self._hints.add(text)
        self.announce(picture, text)

    def react(self, events: Iterable[Event]) -> None:
        ui = self._ui
        for event in events:
            match event:
                case CoinsGained(coins) if coins > 0:
                    self._since_coin = 0.0
                    ui.sound.cue(Cue.SFX_COIN)
                case OrbGained(orbs):
                    self.announce(Picture.FREE_PLAY, ui.words(Word.ORB_GAINED, count=orbs))
                    ui.sound.cue(Cue.SFX_TREASURE)
                case ItemFound(perk):
                    self._announce_perk(perk)
                case HealthChanged(change) if change:
                    self.announce(
                        Picture.ROAD_HEART, ui.words(Word.HEALTH_CHANGED, count=f"{change:+}")
                    )

    def advance(self, seconds: float, hero: Point) -> None:
        """The banner fades while the hero is near it, so that it never hides a jump."""
        is_near = hero.y < NEWS_MARGIN + NEWS_HEIGHT + NEWS_REACH
        wanted = FADED_OPACITY if is_near else 1.0
        self._news_opacity += (wanted - self._news_opacity) * approach(
            seconds, 0.12 if is_near else 0.5
        )
        self._since_coin += seconds
        self._age = self._age + seconds if self.news else 0.0
        if len(self.news) == 1 and self.news[0][1] in self._hints:
            self._stay = HINT_SECONDS
        else:
            self._stay = min(self._stay, max(NEWS_SECONDS, self._age + NEWS_FADE_SECONDS))
        if self._age > self._stay:
            self._stay = NEWS_SECONDS
            self._age = 0.0
            self.news.popleft()

    def draw(self) -> None:
        ui, pack = self._ui, self._run.pack
        ui.canvas.cached(None, _draw_party, pack, ui.wording, ui.costumes)
        bump = 1.0 if ui.reduced_motion else 1.3 - 0.3 * clamped(self._since_coin * 5)
        ui.canvas.cached(None, _draw_purse, pack, self._run.coins, bump)
        self._draw_way_to_boss()
        if self.news:
            self._draw_news(*self.news[0])

    def _announce_perk(self, perk: Perk) -> None:
        """An improvement is no treasure, and is described at the rank that it has reached."""
        ui, pack = self._ui, self._run.pack
        is_item = perk.id in pack.expedition.items
        picture = perk.art or (Picture.ROAD_CHEST if is_item else Picture.ROAD_LEVEL_UP)
        does = ui.wording.perk(perk, pack.perks.get(perk, 1))
        self.announce(picture, f"{ui.wording.name(perk.name, perk.id)}: {does}")
        ui.sound.cue(Cue.SFX_TREASURE if is_item else Cue.SFX_LEVEL_UP)

    def _draw_way_to_boss(self) -> None:
        """A bar that fills on the way to the boss's door, and ends in the boss's picture."""
        canvas, road = self._ui.canvas, self._run.road
        panel = self._ui.screen.place(Anchor.TOP_LEFT, (PARTY_PANEL[0], 44), PARTY_LEFT, 88)
        draw_night_panel(canvas, panel.centre, panel.size, radius=16, alpha=0.92)
        bar = panel.place(Anchor.BOTTOM_LEFT, (panel.width - 74, 8), 12, 6)
        draw_progress_bar(canvas, bar, road.runner.x / road.stage.door.column, LANTERN, DUSK)
        name = self._ui.words(Word.BOSS_NAMED, name=name_of(self._ui.wording, self.boss))
        canvas.text(name, bar.centre.moved(up=19), 19, WHITE, within=bar.width)
        canvas.picture(picture_of(self.boss), panel.point(Anchor.RIGHT, 30), 54)

    def _draw_news(self, picture: str, text: str) -> None:
        """Over the earth and between the touch controls, where it hides no sign."""
        ui, canvas = self._ui, self._ui.canvas
        alpha = self._news_opacity * clamped(
            min(self._age, self._stay - self._age) / NEWS_FADE_SECONDS
        )
        room = min(canvas.width - 2 * THUMB_ROOM * ui.by_touch - NEWS_PADDING, WIDEST_NEWS)
        box = canvas.width_of(text, 25, room) + 1, NEWS_HEIGHT
        panel = ui.screen.place(Anchor.BOTTOM, (box[0] + NEWS_PADDING, box[1]), y=NEWS_MARGIN)
        draw_night_panel(canvas, panel.centre, panel.size, rim=LANTERN, alpha=alpha)
        canvas.picture(picture, panel.point(Anchor.LEFT, 34), 54, alpha=alpha)
        top_left = panel.point(Anchor.TOP_LEFT, 72)
        canvas.paragraph([text], top_left, 25, WHITE, box, centred=True, alpha=alpha)


def _draw_party(canvas: Canvas, pack: Pack, wording: Wording, costumes: Costumes) -> None:
    """Health and experience, and then a portrait of each friend beside the panel."""
    panel = Rect.of_canvas(canvas).place(Anchor.TOP_LEFT, PARTY_PANEL, PARTY_LEFT, 12)
    draw_night_panel(canvas, panel.centre, panel.size, radius=20, alpha=0.92)
    health = panel.place(Anchor.TOP_RIGHT, (BAR_WIDTH, 18), 11, 12)
    canvas.picture(Picture.ROAD_HEART, panel.point(Anchor.TOP_LEFT, 44, 21), 32)
    draw_progress_bar(canvas, health, pack.health / pack.full_health, MINT, DUSK)
    canvas.text(f"{pack.health}/{pack.full_health}", health.centre, 19, WHITE, outline=DEEP)
    level = wording.words(Word.LEVEL, count=pack.level)
    canvas.text(level, panel.point(Anchor.BOTTOM_LEFT, 44, 17), 18, WHITE, within=72)
    experience = panel.place(Anchor.BOTTOM_RIGHT, (BAR_WIDTH, 10), 11, 12)
    draw_progress_bar(canvas, experience, pack.towards_next_level, ICE, DUSK)
    friends = pack.party.board.friends
    cells = panel.moved(panel.width + 11).row(
        len(friends), (PORTRAIT, PORTRAIT), anchor=Anchor.LEFT
    )
    for friend, cell in zip(friends, cells, strict=True):
        hero = pack.expedition.rulebook.heroes[friend.number]
        draw_portrait(canvas, costumes, hero, cell.centre, 46)


def _draw_purse(canvas: Canvas, pack: Pack, coins: int, bump: float) -> None:
    """The coins, and then the items from right to left beside the panel."""
    panel = Rect.of_canvas(canvas).place(Anchor.TOP_RIGHT, (124, 44), 18, 24)
    draw_night_panel(canvas, panel.centre, panel.size, alpha=0.92)
    canvas.picture(Picture.ROAD_COIN, panel.point(Anchor.LEFT, 22), 36, grown=bump)
    canvas.text(str(coins), panel.point(Anchor.RIGHT, 14), 27, WHITE, align=Align.RIGHT, within=66)
    portraits_end = PARTY_LEFT + PARTY_PANEL[0] + PORTRAIT * len(pack.party.board.friends)
    room = panel.point(Anchor.LEFT).x - portraits_end - ITEM / 2
    for index, item in enumerate(pack.items):
        row, column = divmod(index, min(int(room / ITEM), MOST_ITEMS_A_ROW))
        at = panel.point(Anchor.LEFT, -30 - ITEM * column, -ITEM * row)
        canvas.picture(item.art or Picture.ROAD_CHEST, at, ITEM)
