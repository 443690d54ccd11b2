"""The visual effects of a battle's events: sparks, floating text, banners and screen shake."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.content.battle.phrases import Term
from game.content.colour import WHITE, Colour
from game.content.pictures import BADGES, Picture
from game.content.words import Word
from game.render.battle.night import ICE, LANTERN, MINT, MIST, RED
from game.render.easing import clamped
from game.render.flat.canvas import Point
from game.rules.battle import events as battle_events
from game.rules.battle.battle import Battle
from game.rules.battle.effects import EffectType
from game.rules.battle.events import Event
from game.rules.battle.refusal import Refusal
from game.rules.battle.unit import Unit, UnitId
from game.rules.magnets.puzzle import Tool
from game.rules.magnets.ways import Pair, Step
from game.saves.profile import ActiveProfile
from game.scenes.battle.banner import draw_banner
from game.scenes.battle.blows import look_of
from game.scenes.battle.field import FieldLayout
from game.scenes.battle.floating_text import FloatingText, FloatingTexts
from game.scenes.battle.sum_panel import SumPanel
from game.scenes.sums import SumAnnouncer, sentence_of
from game.scenes.ui import Ui

SPARK_SECONDS, BANNER_SECONDS, SHAKE_SECONDS = 0.35, 1.6, 0.25
SLASH, SPARKLE = 130, 54
PUFF_AFTER = 0.5

SNAP, SNAP_PER_ORB, SNAP_SHAKE_PER_ORB, SNAP_SECONDS = 150, 18, 0.12, 0.6


@dataclass(frozen=True)
class BattleSpark:
    at: Point
    began: float
    picture: Picture
    size: float
    tint: Colour
    flight: tuple[float, float] = (0.0, 0.0)
    """How far it flies, right and up."""
    lasts: float = SPARK_SECONDS


def step_of(event: Event) -> Step | None:
    if not isinstance(event, battle_events.Merged | battle_events.Parted):
        return None
    tool = Tool.MERGE if isinstance(event, battle_events.Merged) else Tool.SPLIT
    return Step(tool, Pair.of(*event.numbers))


def _regrouped_by(event: Event) -> tuple[UnitId, ...]:
    match event:
        case (
            battle_events.Merged(one, other)
            | battle_events.Parted(one, other)
            | battle_events.OrbPassed(one, other)
        ):
            return one, other
    return ()


class BattleEffects:
    def __init__(self, ui: Ui, profile: ActiveProfile, battle: Battle, field: FieldLayout) -> None:
        self.floating_texts, self.sum_panel, self.sums = (
            FloatingTexts(),
            SumPanel(ui, battle, field),
            SumAnnouncer(ui, profile),
        )
        self.banner = ""
        self._ui, self._battle, self._field = ui, battle, field
        self._sparks: list[BattleSpark] = []
        self._seconds = 0.0
        self._banner_began = self._shaken_at = -math.inf
        self._shake_strength = 0.0

    @property
    def shake(self) -> float:
        """How far the background is pushed to the right, in the strengths of `BLOW_LOOKS`."""
        if self._ui.reduced_motion or not (left := self._shake_left):
            return 0.0
        return math.sin((self._seconds - self._shaken_at) * 70) * left

    @property
    def _shake_left(self) -> float:
        return self._shake_strength * clamped(1 - (self._seconds - self._shaken_at) / SHAKE_SECONDS)

    def start_shake(self, strength: float) -> None:
        """A weaker shake does not cut a stronger one short."""
        if strength >= self._shake_left:
            self._shaken_at, self._shake_strength = self._seconds, strength

    def announce(self, text: str) -> None:
        self.banner, self._banner_began = text, self._seconds

    def react(self, events: Iterable[Event]) -> None:
        events = list(events)
        regrouped = {unit for event in events for unit in _regrouped_by(event)}
        for event in events:
            match event:
                # A "-1" for its kept turns would stand beside a new friend's numeral, as "-15".
                case battle_events.CounterChanged(unit, EffectType.QUICKEN) if unit in regrouped:
                    pass
                case _:
                    self._show(event)

    def advance(self, seconds: float) -> None:
        self._seconds = now = self._seconds + seconds
        self.floating_texts.advance(seconds)
        self.sum_panel.advance(seconds)
        self.sums.advance(seconds)
        self._sparks = [spark for spark in self._sparks if now - spark.began < spark.lasts]
        if now - self._banner_began > BANNER_SECONDS:
            self.banner = ""

    def draw(self) -> None:
        canvas, reduced_motion = self._ui.canvas, self._ui.reduced_motion
        for spark in () if reduced_motion else self._sparks:
            if (share := (self._seconds - spark.began) / spark.lasts) < 0:
                continue
            grown = spark.size / 128 * (0.6 + 0.6 * math.sqrt(share))
            at = spark.at.moved(*(way * math.sqrt(share) for way in spark.flight))
            canvas.picture(spark.picture, at, 128, grown=grown, alpha=1 - share**2, tint=spark.tint)
        self.floating_texts.draw(canvas, reduced_motion=reduced_motion)
        if self.banner:
            age = self._seconds - self._banner_began
            alpha = clamped(min(age, BANNER_SECONDS - age) / 0.15)
            draw_banner(canvas, self.banner, alpha=alpha)

    def _show(self, event: Event) -> None:
        words, rules = self._ui.words, self._ui.wording.rules
        match event:
            case battle_events.Hit():
                self._show_hit(event)
            case battle_events.Healed(unit, amount):
                self._float_text(unit, f"+{amount}", MINT, 36, spark=Picture.MARK_SPARKLE)
            case battle_events.Shielded(unit, amount):
                self._float_text(
                    unit, f"+{amount}", ICE, 30, Picture.EFFECT_SHIELD, Picture.MARK_RIPPLE
                )
            case battle_events.StatusGained(unit, status):
                self._float_text(
                    unit, rules.name(status), WHITE, 22, BADGES[status], Picture.MARK_RIPPLE
                )
            case battle_events.CounterChanged(unit, cause, before, counter):
                self._float_text(
                    unit, f"{counter - before:+}", WHITE, 28, BADGES[cause], Picture.MARK_RIPPLE
                )
            case battle_events.Resisted(unit, _, Refusal.UNSTOPPABLE):
                name = rules.name(Term.UNSTOPPABLE)
                self._float_text(unit, name, MIST, 22, Picture.EFFECT_UNSTOPPABLE)
            case battle_events.Resisted(unit, effect):
                self._float_text(unit, words(Word.NO_EFFECT), MIST, 20, BADGES[effect])
            case battle_events.Fizzled(unit):
                self._float_text(unit, words(Word.FIZZLED), MIST, 22, Picture.EFFECT_SILENCE)
            case battle_events.WardBroken(unit):
                self._float_text(
                    unit, words(Word.WARD_BROKEN), LANTERN, 26, spark=Picture.BATTLE_WARD
                )
            case battle_events.BlowCounted(unit, numbers):
                self._float_text(
                    unit, ", ".join(map(str, numbers)), LANTERN, 28, Picture.BATTLE_WARD
                )
            case battle_events.Summoned(unit):
                self._spark(unit, Picture.BATTLE_PUFF, 170)
            case battle_events.TriggerFired(unit=int(unit)):
                self._spark(unit, Picture.MARK_SPARKLE, 140, LANTERN)
            case battle_events.OrbPassed(giver, receiver):
                for friend_id, change in ((giver, "-1"), (receiver, "+1")):
                    self._float_text(
                        friend_id, change, WHITE, 28, Picture.ICON_ORB, Picture.MARK_RIPPLE
                    )
            case battle_events.Enraged(unit):
                self._float_text(unit, rules.name(Term.RAGE), RED, 28, Picture.EFFECT_RAGE)
            case battle_events.BecameUnstoppable(unit):
                name = rules.name(Term.UNSTOPPABLE)
                self._float_text(
                    unit, name, RED, 30, Picture.EFFECT_UNSTOPPABLE, Picture.MARK_RIPPLE
                )
            case battle_events.KnockedOut(unit) if fallen := self._battle.units.get(unit):
                self._show_puff(fallen)
            case battle_events.Merged(unit) | battle_events.Parted(unit) if step := step_of(event):
                if friend := self._battle.units.get(unit):
                    self.sum_panel.show(sentence_of(step), friend)
                self._show_snap(unit)
                if isinstance(event, battle_events.Parted):
                    self._show_snap(event.newcomer)
                self.sums.note(step)
            case battle_events.WaveBegan(wave):
                self.announce(words(Word.WAVE, done=wave, total=len(self._battle.waves)))
            case battle_events.PhaseBegan(_, phase):
                self.announce(words(Word.PHASE, count=phase))

    def _show_hit(self, hit: battle_events.Hit) -> None:
        if hit.warded:
            self._float_text(
                hit.unit, self._ui.wording.rules.name(Term.WARD), MIST, 20, Picture.BATTLE_WARD
            )
        if hit.blocked:
            self._float_text(hit.unit, f"-{hit.blocked}", ICE, 26, Picture.EFFECT_SHIELD)
        if hit.poison:
            size = look_of(hit.amount).lettering
            self._float_text(hit.unit, f"-{hit.amount}", MINT, size, Picture.EFFECT_POISON)
        elif hit.amount and (victim := self._battle.units.get(hit.unit)):
            self._show_blow(victim, hit.amount)

    def _show_blow(self, victim: Unit, damage: int) -> None:
        look, at = look_of(damage), self._field.middle(victim)
        number = FloatingText(f"-{damage}", look.colour, look.lettering, lasts=look.seconds)
        self.floating_texts.add(victim.id, number, at)
        self._spark(victim.id, Picture.BATTLE_IMPACT, look.burst)
        self._spark(victim.id, Picture.BATTLE_SLASH, max(look.burst, SLASH))
        self._scatter(at, look.sparkles, look.burst * 0.6, look.colour, SPARK_SECONDS)
        if look.ring:
            self._spark(victim.id, Picture.BATTLE_RAYS, look.ring * 1.3, look.colour)
            self._spark(victim.id, Picture.BATTLE_RING, look.ring, look.colour)
        self.start_shake(look.shake)

    def _show_puff(self, fallen: Unit) -> None:
        """A foe topples first, and vanishes where it lies."""
        at, began, height = (
            self._field.middle(fallen),
            self._seconds,
            self._field.place_of(fallen).height,
        )
        if not (fallen.orbs or fallen.sheet.is_boss):
            at, began = at.moved(-height / 5, -height / 5), began + PUFF_AFTER
        self._sparks.append(BattleSpark(at, began, Picture.BATTLE_PUFF, 170, WHITE))

    def _show_snap(self, unit: UnitId) -> None:
        """It grows with the new friend, which throws one sparkle for each of its orbs."""
        if (friend := self._battle.standing(unit)) and (number := len(friend.orbs)):
            at, size = self._field.middle(friend), SNAP + SNAP_PER_ORB * number
            colour = self._ui.costumes[number].orb.towards(WHITE, 0.4)
            self._spark(unit, Picture.MARK_SNAP, size, LANTERN)
            ring = BattleSpark(at, self._seconds, Picture.MARK_RIPPLE, size * 1.2, colour)
            self._sparks.append(replace(ring, lasts=SNAP_SECONDS))
            self._scatter(at, number, size * 0.6, LANTERN, SNAP_SECONDS)
            self.start_shake(SNAP_SHAKE_PER_ORB * number)

    def _scatter(self, at: Point, count: int, reach: float, tint: Colour, lasts: float) -> None:
        for sparkle in range(count):
            angle = math.tau * (sparkle + 0.25) / count
            flight = reach * math.cos(angle), reach * math.sin(angle)
            self._sparks.append(
                BattleSpark(at, self._seconds, Picture.MARK_SPARKLE, SPARKLE, tint, flight, lasts)
            )

    def _float_text(
        self,
        unit: UnitId,
        text: str,
        colour: Colour,
        size: float,
        badge: str | None = None,
        spark: Picture | None = None,
    ) -> None:
        if found := self._battle.units.get(unit):
            self.floating_texts.add(
                unit, FloatingText(text, colour, size, badge), self._field.middle(found)
            )
        if spark:
            self._spark(unit, spark, 140, colour)

    def _spark(self, unit: UnitId, picture: Picture, size: float, tint: Colour = WHITE) -> None:
        if found := self._battle.units.get(unit):
            self._sparks.append(
                BattleSpark(self._field.middle(found), self._seconds, picture, size, tint)
            )
