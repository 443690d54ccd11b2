"""The one place where the parts of the game are made and wired together."""

import random
import time
from collections.abc import Callable
from dataclasses import replace

import arcade

from game.content.library import Content
from game.content.words import Language, Word
from game.render.flat.art import Art
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Canvas
from game.render.heroes.painter import HeroPainter
from game.render.scenery.backdrop import Backdrop
from game.saves.save_data import Preferences
from game.saves.store import Store
from game.scenes.book import BookScene
from game.scenes.flow import (
    Destination,
    ToBook,
    ToGrownups,
    ToMap,
    ToPlayground,
    ToProfiles,
    ToTitle,
)
from game.scenes.grownups.scene import GrownupsScene
from game.scenes.kit import Kit
from game.scenes.pads import Pads
from game.scenes.playground.scene import PlaygroundScene
from game.scenes.profiles import ProfilesScene
from game.scenes.puzzle_map import MapScene
from game.scenes.scene import Scene
from game.scenes.title import TitleScene
from game.sound.mixer import Bus, Mixer
from game.sound.soundtrack import Soundtrack


class App:
    def __init__(
        self,
        window: arcade.Window,
        content: Content,
        store: Store,
        language: Language | None = None,
        clock: Callable[[], float] = time.monotonic,
        seed: int | None = None,
        art: Art | None = None,
    ) -> None:
        """`language` is for this run only, and leaves the saved preference as it is."""
        self.window = window
        self.pads = Pads(window.dispatch_event)
        self._chance = random.Random(seed)
        self._clock = clock
        art = art or Art(content.folder)
        sound = Soundtrack(content, Mixer(clock), clock)
        sound.language = language or store.save_data.preferences.language
        self.kit = Kit(
            content=content,
            store=store,
            sound=sound,
            canvas=Canvas(window.ctx, art),
            backdrop=Backdrop(window.ctx),
            background=BackgroundImage(window.ctx, art),
            heroes=HeroPainter(window.ctx, art, content.tuning),
            go=self.go,
            set_preferences=self.set_preferences,
        )
        self._apply(store.save_data.preferences)

    def go(self, destination: Destination) -> None:
        self.show(self._scene_for(destination))

    def show(self, scene: Scene) -> None:
        kit = self.kit
        kit.sound.voice.clear()
        # Leaving a screen is another chance for a write that has failed.
        kit.store.save(kit.store.save_data)
        if isinstance(last := self.window.current_view, Scene):
            scene.double_taps = last.double_taps.carried_over()
        self.scene = scene
        kit.sound.music(self.scene.music)
        self.window.show_view(self.scene)
        self.scene.advance(0.0)

    def replace_content(self, content: Content, art: Art) -> None:
        """For scenes made from now on. Shaders stay, and so do pictures if the art is the same."""
        kit = self.kit
        kit.sound.mixer.stop(*Bus)
        sound = Soundtrack(content, Mixer(self._clock), self._clock)
        sound.language = kit.sound.language
        kit.canvas.renew(art)
        kit.background.renew(art)
        kit.heroes.renew(art, content.tuning)
        self.kit = replace(kit, content=content, sound=sound)
        self._apply(kit.preferences)

    def set_preferences(self, preferences: Preferences) -> None:
        self.kit.store.save(replace(self.kit.store.save_data, preferences=preferences))
        self._apply(preferences)

    def close(self) -> None:
        self.kit.sound.mixer.stop(*Bus)

    def _apply(self, preferences: Preferences) -> None:
        self.kit.sound.mixer.volumes = {
            Bus.VOICE: preferences.voice,
            Bus.EFFECTS: preferences.effects,
            Bus.MUSIC: preferences.music,
        }
        # The English name too, for a task bar that has no Korean font.
        names = (self.kit.words, self.kit.content.words[Language.ENGLISH])
        self.window.set_caption(" - ".join(dict.fromkeys(words(Word.TITLE) for words in names)))
        if self.window.fullscreen != preferences.full_screen:
            self.window.set_fullscreen(preferences.full_screen)

    def _scene_for(self, destination: Destination) -> Scene:
        match destination:
            case ToTitle():
                return TitleScene(self.kit)
            case ToProfiles(then):
                return ProfilesScene(self.kit, then or ToMap())
            case ToMap(showing):
                return MapScene(self.kit, showing)
            case ToBook(back):
                return BookScene(self.kit, back or ToMap())
            case ToGrownups():
                return GrownupsScene(self.kit)
            case ToPlayground(play, camera):
                return PlaygroundScene(self.kit, play, camera)
        from game.night_screens import scene_at_night

        return scene_at_night(self.kit, destination, lambda: self._chance.getrandbits(32))
