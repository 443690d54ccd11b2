"""Takes a run through the window: the validator's route as key events, and the bot's battles."""

from authoring.bots import sensible
from game.rules.expedition.movement import TICK
from game.rules.expedition.run.offers import DropCard, Improvement, NewCard, NewOrb, UpgradeCard
from game.rules.expedition.run.phases import LevelUp
from tests.fighter import DOWN_KEY, ENTER, LEFT_KEY, RIGHT_KEY, SPACE, Fighter
from tests.road_keys import keys_for

SYMBOLS = {"left": LEFT_KEY, "right": RIGHT_KEY, "jump": SPACE, "down": DOWN_KEY}
PREFERENCE = (NewOrb, Improvement, UpgradeCard, NewCard, DropCard)


class Traveller(Fighter):
    run = None
    stops = ()
    bot = staticmethod(sensible)

    @property
    def village(self):
        return self.store.save_data.village

    def set_out(self, stage):
        self.press("gate", stage.id)
        self.run = self.scene.run

    def go_on(self):
        """From the title, into the run in progress."""
        self.press("village")
        self.run = self.scene.run
        self.wait(0.5)  # or pressing at the same place would be a double tap
        self.press("resume")

    def give(self, command):
        self.by_mouse(command)

    def tick(self):
        self.seconds += TICK
        self.send("on_update", TICK)

    def walk(self):
        """Along the route, until something takes the party off the road."""
        scene, held = self.scene, set()
        while self.scene is scene:
            wanted = {move for move, on in keys_for(scene.run, self.stops)._asdict().items() if on}
            self.hold_moves(held, wanted)
            held = wanted
            self.tick()
            if scene.run.road.tick % 400 == 0:
                self.draw()
        self.hold_moves(held, set())

    def hold_moves(self, held, wanted):
        for move in held - wanted:
            self.send("on_key_release", SYMBOLS[move], 0)
        for move in wanted - held:
            self.send("on_key_press", SYMBOLS[move], 0)

    def open_gate(self):
        gate = self.scene
        while not gate.trial.is_open:
            while gate.offered != gate.trial.way[0]:
                self.key(RIGHT_KEY)
            self.key(ENTER)
        self.key(ENTER)
        while self.scene is gate:
            self.tick()

    def choose(self, index):
        self.wait(0.4)
        self.draw()
        self.click(f"choice_{index}")
        if self.screen == "CardPickScene":
            self.wait(0.4)
            self.click("confirm")

    def leave_battle(self):
        """The result comes later if a cutscene is still playing."""
        self.wait(1.5)
        for _ in range(20):
            if self.button("onward"):
                break
            self.wait(0.5)
        self.click("onward")

    def travel(self, until):
        """Until the run is in a phase of one of these kinds, and its screen is up."""
        while self.screen == "BattleScene" or not isinstance(self.run.phase, until):
            phase = self.run.phase
            if self.screen == "RoadScene":
                self.walk()
            elif self.screen == "BattleScene":
                self.wait(1)  # a battle begun from the road ignores keys at first
                self.fight(self.bot, self.give, impatient=True)
                self.leave_battle()
            elif self.screen == "NumberGateScene":
                self.draw()
                self.open_gate()
            elif self.screen == "PeddlerScene":
                self.wait(0.4)
                self.click("leave")
            elif isinstance(phase, LevelUp):
                kinds = [PREFERENCE.index(type(offer)) for offer in phase.offers]
                self.choose(kinds.index(min(kinds)))
            else:
                self.choose(0)
