"""One battle being played: commands and time go in, and events come out to be shown and heard."""

from dataclasses import replace

from game.content.cues import Cue
from game.input.battle_cursor import renew_options
from game.input.battle_input import BattleInput
from game.render.heroes.painter import HeroPainter
from game.rules.battle.aims import why_unplayable
from game.rules.battle.battle import BattlePhase
from game.rules.battle.cards import CardId
from game.rules.battle.commands import Command, PlayCard, Start
from game.rules.battle.events import Event, Flipped, Hit, Lost, Won
from game.rules.battle.hourglass import GAME_SPEEDS, Hourglass
from game.rules.battle.play import perform
from game.rules.battle.refusal import Refusal
from game.saves.profile import ActiveProfile
from game.scenes.battle.blows import look_of
from game.scenes.battle.cutscenes import Cutscenes
from game.scenes.battle.effects import BattleEffects
from game.scenes.battle.field_view import FieldView
from game.scenes.battle.inspector_view import InspectorView
from game.scenes.battle.lessons import Tutorial
from game.scenes.battle.magnet_gauge import MagnetGauge
from game.scenes.battle.perk_icons import PerkIcons
from game.scenes.battle.preview import CommandPreview
from game.scenes.battle.setup import BattleSetup
from game.scenes.battle.sounds import cues_for
from game.scenes.ui import Ui

TICKS_A_TURN = 4
RESULT_AFTER, RESULT_AFTER_CUTSCENE = 1.3, 0.4
"""Seconds to the result's panel: from the last blow, and at least from a cutscene's end."""


class BattleSession:
    def __init__(
        self, ui: Ui, heroes: HeroPainter, profile: ActiveProfile, setup: BattleSetup
    ) -> None:
        self.battle = battle = setup.battle
        self.hourglass = Hourglass(battle, ui.preferences.turn_seconds, ui.preferences.battle_speed)
        self.battle_input = BattleInput(battle)
        self.preview = CommandPreview(battle)
        self.field_view = FieldView(ui, heroes, self.hourglass, self.battle_input, self.preview)
        self.inspector = InspectorView(ui, self.battle_input, self.preview)
        self.effects = BattleEffects(ui, profile, battle, self.field_view.field)
        self.cutscenes = Cutscenes(battle)
        self.tutorial = Tutorial(setup.lessons)
        self.perk_icons = PerkIcons(ui, setup.perks, battle)
        self.magnet = MagnetGauge(ui, battle)
        self.playable: set[CardId] = set()
        self.since_flip = self.since_end = 0.0
        self._ui, self._setup = ui, setup
        self._hit_stop = 0.0
        """The seconds, at speed 1, for which a big blow still holds the units and the sand."""
        self._show_events([])

    def command(self, command: Command | None) -> None:
        if command is None:
            return
        outcome = perform(self.battle, command)
        if outcome is Refusal.NEEDS_AIM and isinstance(command, PlayCard):
            outcome = why_unplayable(self.battle, command.card) or outcome
        self.battle_input.put_down()
        self._show_outcome(outcome)

    def mark(self, card: CardId | None) -> None:
        if card is not None:
            self.command(self.battle_input.marking(card))

    def toggle_splitting(self) -> None:
        if self.battle.can_regroup:
            self.battle_input.set_splitting(not self.battle_input.selection.splitting)
        else:
            self._show_outcome(Refusal.REGROUPED_LATELY)

    def reason(self, refusal: Refusal) -> str:
        is_early = refusal is Refusal.REGROUPED_LATELY
        return self.magnet.text if is_early else self._ui.wording.rules.refusal(refusal)

    def speed_up(self) -> None:
        """Cycles through the speeds."""
        now = GAME_SPEEDS.index(self.hourglass.speed)
        self.set_speed(GAME_SPEEDS[(now + 1) % len(GAME_SPEEDS)])

    def set_speed(self, speed: float) -> None:
        self.hourglass.speed = speed
        self._ui.set_preferences(replace(self._ui.preferences, battle_speed=speed))

    def flip_now(self) -> None:
        """In preparation, this starts the battle."""
        self.battle_input.put_down()
        if self.battle.stage is BattlePhase.PREPARING:
            self.battle_input.close_inspector()
            self.command(Start())
        elif not self.battle.busy:
            self.tutorial.dismiss()
            self._show_outcome(self.hourglass.flip_now())

    def advance(self, seconds: float, *, in_menu: bool) -> None:
        hourglass, battle_input = self.hourglass, self.battle_input
        self.tutorial.advance(self.battle)
        is_aiming = battle_input.card is not None or battle_input.is_regrouping
        if is_aiming and not hourglass.aiming:
            self.effects.banner = ""
        hourglass.aiming = is_aiming
        stopped = min(self._hit_stop, seconds * hourglass.speed)
        self._hit_stop -= stopped
        running = seconds - stopped / hourglass.speed
        if not in_menu and (climax := self.cutscenes.advance(running * hourglass.speed)):
            self._ui.sound.cue(climax.cue)
            self.effects.start_shake(climax.shake)
        hourglass.paused = in_menu or bool(self.tutorial.lesson or self.cutscenes.playing)
        hourglass.turn_seconds = self._ui.preferences.turn_seconds
        ticks = int(hourglass.fallen * TICKS_A_TURN)
        # Before the events, so that each blow is drawn once at the moment that it lands.
        self.field_view.poses.advance(running * hourglass.speed, self.battle)
        if not self._hit_stop and (events := hourglass.run(running)):
            self._show_events(events)
        elif ticks < int(hourglass.fallen * TICKS_A_TURN):
            self._ui.sound.cue(Cue.SFX_TICK)
        self.preview.consider(battle_input.proposal)
        self.inspector.advance()
        self.since_flip += seconds
        self.since_end += seconds * self.battle.over
        if self.cutscenes.playing:
            self.since_end = min(self.since_end, RESULT_AFTER - RESULT_AFTER_CUTSCENE)
        self.effects.advance(seconds)
        self.perk_icons.advance(seconds)
        self.magnet.advance(seconds)

    def _show_outcome(self, outcome: list[Event] | Refusal) -> None:
        if isinstance(outcome, Refusal):
            self._ui.sound.cue(Cue.SFX_REFUSE)
            self.effects.announce(self.reason(outcome))
            if outcome is Refusal.REGROUPED_LATELY:
                self.magnet.show_refusal()
        else:
            self._show_events(outcome)

    def _show_events(self, events: list[Event]) -> None:
        ui, battle = self._ui, self.battle
        self.battle_input.drop_knocked_out_units()
        renew_options(self.battle_input)
        self.field_view.field.refresh()
        self.preview.refresh()
        preparing = battle.stage is BattlePhase.PREPARING
        self.playable = {c for c in battle.piles.hand if preparing or not why_unplayable(battle, c)}
        self.field_view.poses.advance(0.0, battle)
        self.field_view.poses.react(events)
        self.field_view.party.react(events, battle)
        self.effects.react(events)
        self.cutscenes.react(events)
        blows = (event for event in events if isinstance(event, Hit) and not event.poison)
        self._hit_stop = max([self._hit_stop, *(look_of(blow.amount).stop for blow in blows)])
        self.perk_icons.react(events)
        self.magnet.react(events)
        self.tutorial.react(events)
        for cue in cues_for(events):
            ui.sound.cue(cue)
        if any(isinstance(event, Flipped) for event in events):
            self.since_flip = 0.0
        if any(isinstance(event, Won | Lost) for event in events):
            self._setup.ended()
        elif events:
            self._setup.changed()
