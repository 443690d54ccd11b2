"""The road's HUD: health, level, party, coins and items, and a banner for news."""

from collections import deque
from collections.abc import Iterable

from game.content.colour import WHITE, Colour
from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.badges import draw_portrait
from game.render.battle.night import DEEP, DUSK, ICE, LANTERN, MINT, draw_night_panel
from game.render.easing import approach, clamped
from game.render.flat.canvas import Align, Point
from game.rules.expedition.run.events import CoinsGained, Event, HealthChanged, ItemFound, OrbGained
from game.rules.expedition.run.run import Run
from game.scenes.kit import Kit

NEWS_SECONDS = 2.8
NEWS_BELOW_TOP, NEWS_REACH = 140, 110
FADED_OPACITY = 0.2
BAR = 150


class Hud:
    def __init__(self, kit: Kit, run: Run) -> None:
        self.news: deque[tuple[str, str]] = deque(maxlen=3)
        """Each is a picture and a line of text. The first is the one being shown."""
        self._kit, self._run = kit, run
        self._age = self._since_coin = 0.0
        self._news_opacity = 1.0

    def announce(self, picture: str, text: str) -> None:
        self.news.append((picture, text))

    def react(self, events: Iterable[Event]) -> None:
        kit = self._kit
        for event in events:
            match event:
                case CoinsGained():
                    self._since_coin = 0.0
                    kit.sound.cue(Cue.SFX_COIN)
                case OrbGained(orbs):
                    self.announce(Picture.FREE_PLAY, kit.words(Word.ORB_GAINED, count=orbs))
                    kit.sound.cue(Cue.SFX_TREASURE)
                case ItemFound(item):
                    name = kit.wording.name(item.name, item.id)
                    self.announce(
                        item.art or Picture.ROAD_CHEST, f"{name}: {kit.perk_text(item, 1)}"
                    )
                    kit.sound.cue(Cue.SFX_TREASURE)
                case HealthChanged(change) if change:
                    self.announce(
                        Picture.ROAD_HEART, kit.words(Word.HEALTH_CHANGED, count=f"{change:+}")
                    )

    def advance(self, seconds: float, hero: Point) -> None:
        """The banner fades while the hero is near it, so that it never hides a jump."""
        is_near = self._kit.canvas.height - NEWS_BELOW_TOP - hero.y < NEWS_REACH
        wanted = FADED_OPACITY if is_near else 1.0
        self._news_opacity += (wanted - self._news_opacity) * approach(
            seconds, 0.12 if is_near else 0.5
        )
        self._since_coin += seconds
        self._age = self._age + seconds if self.news else 0.0
        if self._age > NEWS_SECONDS:
            self._age = 0.0
            self.news.popleft()

    def draw(self) -> None:
        kit, canvas, pack = self._kit, self._kit.canvas, self._run.pack
        corner = Point(96, canvas.height - 12)
        draw_night_panel(canvas, corner.moved(124, -34), (248, 68), radius=20, alpha=0.92)
        canvas.picture(Picture.ROAD_HEART, corner.moved(44, -21), 32)
        health = f"{pack.health}/{pack.full_health}"
        self._draw_bar(corner.moved(162, -21), pack.health / pack.full_health, MINT, 18, health)
        canvas.text(
            kit.words(Word.LEVEL, count=pack.level), corner.moved(44, -51), 18, WHITE, within=72
        )
        self._draw_bar(corner.moved(162, -51), pack.towards_next_level, ICE, 10)
        for place, friend in enumerate(pack.party.board.friends):
            hero = kit.content.battle.rulebook.heroes[friend.number]
            draw_portrait(
                canvas, kit.content.tuning.costumes, hero, corner.moved(280 + 42 * place, -34), 46
            )
        coins_at = Point(canvas.width - 80, canvas.height - 46)
        draw_night_panel(canvas, coins_at, (124, 44), alpha=0.92)
        bump = 1.0 if kit.reduced_motion else 1.3 - 0.3 * clamped(self._since_coin * 5)
        canvas.picture(Picture.ROAD_COIN, coins_at.moved(-40), 36, grown=bump)
        canvas.text(
            str(self._run.coins), coins_at.moved(48), 27, WHITE, align=Align.RIGHT, within=66
        )
        for place, item in enumerate(pack.items):
            row, column = divmod(place, 7)
            canvas.picture(
                item.art or Picture.ROAD_CHEST, coins_at.moved(-92 - 40 * column, -40 * row), 40
            )
        if self.news:
            self._draw_news(*self.news[0])

    def _draw_bar(
        self, at: Point, share: float, colour: Colour, height: float, label: str = ""
    ) -> None:
        canvas, width = self._kit.canvas, max(BAR * clamped(share), height)
        canvas.rounded_rect(at, (BAR, height), DUSK)
        if share > 0:
            canvas.rounded_rect(at.moved((width - BAR) / 2), (width, height), colour)
        if label:
            canvas.text(label, at, 19, WHITE, outline=DEEP)

    def _draw_news(self, picture: str, text: str) -> None:
        canvas = self._kit.canvas
        alpha = self._news_opacity * clamped(min(self._age, NEWS_SECONDS - self._age) / 0.2)
        width = canvas.width_of(text, 25, 780) + 96
        at = Point(canvas.width / 2, canvas.height - NEWS_BELOW_TOP)
        draw_night_panel(canvas, at, (width, 52), rim=LANTERN, alpha=alpha)
        canvas.picture(picture, at.moved(34 - width / 2), 54, alpha=alpha)
        canvas.text(text, at.moved(24), 25, WHITE, within=780, alpha=alpha)
