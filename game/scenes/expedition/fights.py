"""A battle met on the road."""

from game.content.expedition.scenery import Piece
from game.render.road.landscape import picture_in
from game.rules.expedition.road import Road, cleared
from game.rules.expedition.run.events import Event
from game.rules.expedition.run.phases import Fighting
from game.rules.expedition.run.run import Run
from game.scenes.battle.lessons import LESSONS, WARD_LESSONS
from game.scenes.battle.setup import BattleSetup
from game.scenes.expedition.onward import banked, carry_on
from game.scenes.kit import Kit


def on_the_road(kit: Kit, run: Run, road: Road, fight: Fighting) -> BattleSetup:
    """Someone who has never won a battle is taught in this one; wards, until a boss has fallen."""
    save_data, news = kit.store.save_data, list[Event]()
    is_new = not (save_data.battles_won or kit.village.records.fights_won)
    return BattleSetup(
        fight.battle,
        picture_in(run.stage, Piece.ARENA),
        lessons=LESSONS * is_new + WARD_LESSONS * (not kit.village.records.bosses),
        ended=lambda: news.extend(banked(kit, run, run.finish(fight.battle))),
        onward=lambda: carry_on(kit, run, cleared(road, fight.spot), news),
        give_up=lambda: carry_on(kit, run, road, run.quit()),
        sudden=True,
        perks=run.pack.perks,
    )
