"""Makes the parts of the game, wires them together, and passes frames and events to the scene."""

import random
import time
from collections.abc import Callable
from dataclasses import replace

from game.content.library import Content
from game.content.words import Language, Word
from game.platform.events import Backgrounded, HostEvent, KeyUp, Resized
from game.platform.host import Host
from game.platform.keys import Key
from game.render.flat.art import Art
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Canvas
from game.render.heroes.painter import HeroPainter
from game.render.scenery.backdrop import Backdrop
from game.saves.save_data import Preferences
from game.saves.store import Store
from game.scenes.flow import Destination
from game.scenes.kit import Kit
from game.scenes.overlays import draw_overlays
from game.scenes.scene import Scene
from game.screens import scene_for
from game.sound.mixer import Bus, Mixer
from game.sound.soundtrack import Soundtrack

LONGEST_FRAME = 0.1
"""A stall, or dragging the window, counts as no more than this many seconds."""


class App:
    """The host's listener, from the first call of `go` until `close`."""

    scene: Scene

    def __init__(
        self,
        host: Host,
        content: Content,
        store: Store,
        language: Language | None = None,
        clock: Callable[[], float] = time.monotonic,
        seed: int | None = None,
        art: Art | None = None,
    ) -> None:
        """`language` overrides the saved preference for this launch, without changing it."""
        self.host = host
        self._random = random.Random(seed)
        self._clock = clock
        art = art or Art(content.folder, host.images)
        self.kit = Kit(
            content=content,
            store=store,
            sound=self._soundtrack(content, language or store.save_data.preferences.language),
            canvas=Canvas(host.gpu, art),
            backdrop=Backdrop(host.gpu),
            background=BackgroundImage(host.gpu, art, lambda: host.framebuffer_size),
            heroes=HeroPainter(host.gpu, art, content.tuning),
            go=self.go,
            set_preferences=self.set_preferences,
            held_keys=host.held_keys,
            new_seed=lambda: self._random.getrandbits(32),
        )
        self._apply(store.save_data.preferences)
        self._fit_canvas()

    def go(self, destination: Destination) -> None:
        self._fit_canvas()
        self.show(scene_for(destination, self.kit))

    def show(self, scene: Scene) -> None:
        self._interrupt()
        if hasattr(self, "scene"):
            scene.double_taps = self.scene.double_taps.carried_over()
        else:
            self.host.listener = self
        self.scene = scene
        self.kit.sound.music(scene.music)
        scene.on_enter()
        scene.advance(0.0)

    def update(self, seconds: float) -> None:
        self.kit.sound.update()
        self.scene.update(min(seconds, LONGEST_FRAME))

    def draw(self) -> None:
        self.scene.draw()
        draw_overlays(self.scene, self.kit.store.problem)
        self.kit.canvas.flush()

    def on_event(self, event: HostEvent) -> None:
        self.scene.on_event(event)
        match event:
            case Resized():
                self._fit_canvas()
            case Backgrounded():
                self._interrupt()
            # On release: switching makes a new window, which would think the key was still down.
            case KeyUp(Key.F11):
                preferences = self.kit.preferences
                self.set_preferences(replace(preferences, full_screen=not preferences.full_screen))

    def replace_content(self, content: Content, art: Art) -> None:
        """For scenes made from now on. Shaders are kept, and so are pictures if `art` is."""
        kit = self.kit
        kit.sound.mixer.stop(*Bus)
        kit.canvas.renew(art)
        kit.background.renew(art)
        kit.heroes.renew(art, content.tuning)
        sound = self._soundtrack(content, kit.sound.language)
        self.kit = replace(kit, content=content, sound=sound)
        self._apply(kit.preferences)

    def set_preferences(self, preferences: Preferences) -> None:
        self.kit.store.save(replace(self.kit.store.save_data, preferences=preferences))
        self._apply(preferences)

    def close(self) -> None:
        self.kit.sound.mixer.stop(*Bus)
        self.host.listener = None

    def _soundtrack(self, content: Content, language: Language) -> Soundtrack:
        sound = Soundtrack(content, Mixer(self.host.audio, self._clock), self._clock)
        sound.language = language
        return sound

    def _interrupt(self) -> None:
        """Stops the voice, and retries a save that has failed."""
        self.kit.sound.voice.clear()
        self.kit.store.save(self.kit.store.save_data)

    def _fit_canvas(self) -> None:
        width, height = (max(side, 1) for side in self.host.size)
        self.kit.canvas.fit(width, height, self.host.pixel_ratio)

    def _apply(self, preferences: Preferences) -> None:
        self.kit.sound.mixer.volumes = {
            Bus.VOICE: preferences.voice,
            Bus.EFFECTS: preferences.effects,
            Bus.MUSIC: preferences.music,
        }
        # The English name too, for a task bar that has no Korean font.
        names = (self.kit.words, self.kit.content.words[Language.ENGLISH])
        self.host.set_title(" - ".join(dict.fromkeys(words(Word.TITLE) for words in names)))
        self.host.set_full_screen(preferences.full_screen)
