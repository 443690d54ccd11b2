"""The forecast, and what the command being aimed would change. The rules run on copies."""

from game.render.battle.nameplate import ComingDamage
from game.render.battle.timeline import Columns, columns_of
from game.rules.battle.aims import reached_by
from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.commands import Command, Merge, Place, PlayCard, Split, Start
from game.rules.battle.events import Event
from game.rules.battle.forecast import Forecast, Threat, forecast, threat_of
from game.rules.battle.grid import Cell, Side
from game.rules.battle.play import perform
from game.rules.battle.refusal import Refusal
from game.rules.battle.unit import Unit, UnitId
from game.scenes.battle.coming_damage import coming_damage
from game.scenes.battle.regroup_preview import NewFriend, new_friends


class CommandPreview:
    """Recomputed only when the battle or the proposal has changed."""

    def __init__(self, battle: Battle) -> None:
        self.version = 0
        """Goes up each time that the battle has changed."""
        self.proposal: Command | None = None
        self.refusal: Refusal | None = None
        self.events: list[Event] = []
        """What the proposal itself would do, before anyone acts."""
        self.new_friends: tuple[NewFriend, ...] = ()
        self.columns: Columns = {}
        self.threats: dict[UnitId, Threat] = {}
        self._coming: dict[UnitId, ComingDamage] = {}
        self.reached: set[UnitId] = set()
        self.landing: tuple[Side, Cell] | None = None
        self._battle = self._after = battle
        self._present: Forecast
        self.refresh()

    def refresh(self) -> None:
        battle = self._battle
        self.version += 1
        self._present = forecast(battle)
        self.threats = {unit.id: threat_of(battle, unit) for unit in battle.allies + battle.foes}
        self._compute(None)

    def consider(self, proposal: Command | None) -> None:
        if proposal != self.proposal:
            self._compute(proposal)

    def foreseen(self, unit: Unit) -> Unit:
        """The unit after the proposal; but as it is now, if regrouping would change its hero."""
        after = self._after.units.get(unit.id, unit)
        return after if after.orbs == unit.orbs else unit

    def is_regrouped(self, friend: Unit) -> bool:
        """Whether the proposal would make other friends of its orbs."""
        after = self._after.units.get(friend.id)
        return bool(self.new_friends and friend.orbs and not (after and after.orbs == friend.orbs))

    def coming_to(self, friend: Unit) -> ComingDamage | None:
        """After the proposal. A friend that it would regroup shows none."""
        after = self._after.units.get(friend.id)
        return self._coming.get(friend.id) if after and after.orbs == friend.orbs else None

    def is_imminent(self, unit: Unit) -> bool:
        return unit.side is Side.FOE and unit.standing and unit.counter == 1 and not unit.held

    def is_alarming(self, unit: Unit) -> bool:
        return self.threats[unit.id].heavy or self.threats[unit.id].area

    def _compute(self, proposal: Command | None) -> None:
        battle = self._battle
        self.proposal, self.refusal, self.events = proposal, None, []
        self._after, self.reached, self.landing = battle, set(), None
        proposed = forecast(battle, after=proposal) if proposal else None
        if isinstance(proposed, Refusal):
            self.refusal, proposed = proposed, None
        elif proposal:
            self._after = battle.copy()
            outcome = perform(self._after, proposal)
            self.events = [] if isinstance(outcome, Refusal) else outcome
            self._locate(proposal)
        if battle.stage is BattlePhase.PREPARING:
            # Items and the battlefield act at the start, and the forecast already counts on them.
            self._after = self._after.copy()
            perform(self._after, Start())
        self.new_friends = new_friends(battle, self._after, proposed) if proposed else ()
        self._coming = coming_damage(battle, proposed or self._present)
        self.columns = columns_of(battle.turn, self._present, proposed)

    def _locate(self, proposal: Command) -> None:
        battle = self._battle
        match proposal:
            case PlayCard(card, aim):
                self.reached = reached_by(battle, battle.piles.cards[card], aim)
                self.reached |= {aim.other} if aim.other is not None else set()
                if aim.cell and aim.unit is not None:
                    self.landing = battle.units[aim.unit].side, aim.cell
            case Merge(unit, onto):
                self.reached = {unit, onto}
            case Place(_, cell) | Split(_, Cell() as cell):
                self.landing = Side.ALLY, cell
