"""One battle being played: commands and time go in, and events come out to be shown and heard."""

from game.content.cues import Cue
from game.input.orders import Orders
from game.rules.battle.aims import why_unplayable
from game.rules.battle.battle import Stage
from game.rules.battle.cards import CardId
from game.rules.battle.commands import Command, PlayCard, Start
from game.rules.battle.events import Event, Flipped, Lost, Won
from game.rules.battle.hourglass import GAME_SPEEDS, Hourglass
from game.rules.battle.play import perform
from game.rules.battle.refusal import Refusal
from game.scenes.battle.arena import Arena
from game.scenes.battle.charms import Charms
from game.scenes.battle.engagement import Engagement
from game.scenes.battle.lessons import Teacher
from game.scenes.battle.outlook import Outlook
from game.scenes.battle.sounds import cues_for
from game.scenes.battle.spectacle import Spectacle
from game.scenes.kit import Kit

TICKS_A_TURN = 4


class Bout:
    def __init__(self, kit: Kit, engagement: Engagement) -> None:
        self.battle = battle = engagement.battle
        self.hourglass = Hourglass(battle, kit.preferences.turn_seconds)
        self.orders = Orders(battle)
        self.outlook = Outlook(battle)
        self.arena = Arena(kit, self.hourglass, self.orders, self.outlook)
        self.spectacle = Spectacle(kit, battle, self.arena.field)
        self.teacher = Teacher(engagement.lessons)
        self.charms = Charms(kit, engagement.perks)
        self.playable: set[CardId] = set()
        self.since_flip = self.since_end = 0.0
        self._kit, self._engagement = kit, engagement
        self._tell([])

    def order(self, command: Command | None) -> None:
        if command is None:
            return
        outcome = perform(self.battle, command)
        if outcome is Refusal.NEEDS_AIM and isinstance(command, PlayCard):
            outcome = why_unplayable(self.battle, command.card) or outcome
        self.orders.put_down()
        self._answer(outcome)

    def mark(self, card: CardId | None) -> None:
        if card is not None:
            self.order(self.orders.marking(card))

    def speed_up(self) -> None:
        """After the fastest comes the slowest again."""
        now = GAME_SPEEDS.index(self.hourglass.speed)
        self.hourglass.speed = GAME_SPEEDS[(now + 1) % len(GAME_SPEEDS)]

    def flip_now(self) -> None:
        """In preparation, this starts the battle."""
        self.orders.put_down()
        if self.battle.stage is Stage.PREPARING:
            self.order(Start())
        elif not self.battle.busy:
            self.teacher.wave_on()
            self._answer(self.hourglass.flip_now())

    def advance(self, seconds: float, *, in_menu: bool) -> None:
        hourglass, orders = self.hourglass, self.orders
        self.teacher.advance(self.battle)
        if orders.card is not None and not hourglass.aiming:
            self.spectacle.banner = ""
        hourglass.aiming = orders.card is not None
        hourglass.paused = in_menu or self.teacher.lesson is not None
        hourglass.turn_seconds = self._kit.preferences.turn_seconds
        ticks = int(hourglass.fallen * TICKS_A_TURN)
        if events := hourglass.run(seconds):
            self._tell(events)
        elif ticks < int(hourglass.fallen * TICKS_A_TURN):
            self._kit.sound.cue(Cue.SFX_TICK)
        self.outlook.consider(orders.proposal)
        self.since_flip += seconds
        self.since_end += seconds * self.battle.over
        self.arena.poses.advance(seconds, self.battle)
        self.spectacle.advance(seconds)

    def _answer(self, outcome: list[Event] | Refusal) -> None:
        if isinstance(outcome, Refusal):
            self._kit.sound.cue(Cue.SFX_REFUSE)
            self.spectacle.announce(self._kit.wording.rules.refusal(outcome))
        else:
            self._tell(outcome)

    def _tell(self, events: list[Event]) -> None:
        kit, battle = self._kit, self.battle
        self.orders.forget_the_fallen()
        self.outlook.refresh()
        preparing = battle.stage is Stage.PREPARING
        self.playable = {c for c in battle.piles.hand if preparing or not why_unplayable(battle, c)}
        self.arena.poses.react(events)
        self.arena.party.react(events, battle)
        self.spectacle.react(events)
        self.teacher.react(events)
        for cue in cues_for(events, battle):
            kit.sound.cue(cue)
        if any(isinstance(event, Flipped) for event in events):
            self.since_flip = 0.0
        if any(isinstance(event, Won | Lost) for event in events):
            self._engagement.ended()
