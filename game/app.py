"""Makes the parts of the game, wires them together, and passes frames and events to the scene."""

import random
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date

from game.content.library import Content
from game.content.wording import Wording
from game.content.words import Language, Word
from game.input.last_input import LastInput
from game.platform.events import (
    Backgrounded,
    GraphicsRestored,
    HostEvent,
    KeyDown,
    KeyUp,
    PointerDown,
    Resized,
    WindowEvent,
)
from game.platform.exports import Exports, NoExports
from game.platform.host import Host
from game.platform.keys import Key
from game.play_timer import PlayTimer
from game.render.flat.art import Art
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Canvas
from game.render.flat.palette import CREAM
from game.render.heroes.painter import HeroPainter
from game.render.scenery.backdrop import Backdrop
from game.saves.renaming import following_renames
from game.saves.save_data import Preferences
from game.saves.store import SaveProblem, Store
from game.scenes.flow import (
    AtNight,
    AtStart,
    Destination,
    ToBedtime,
    ToLoading,
    ToProfiles,
    ToTitle,
)
from game.scenes.music import music_for
from game.scenes.overlays import draw_overlays
from game.scenes.scene import Scene
from game.scenes.turn_device import draw_turn_device
from game.scenes.ui import Ui
from game.screens import scene_for, screen_name
from game.services import Services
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
        language: str | None = None,
        clock: Callable[[], float] = time.monotonic,
        seed: int | None = None,
        art: Art | None = None,
        today: Callable[[], int] = lambda: date.today().toordinal(),
        exports: Exports | None = None,
        backdrop: Backdrop | None = None,
    ) -> None:
        """`language` overrides the saved preference for this launch, without changing it."""
        self.host = host
        store = following_renames(store, content.renames)
        self._random = random.Random(seed)
        self._clock = clock
        self._last_input = LastInput()
        self._upright_for: float | None = None
        """Seconds, while a tablet is held upright."""
        art = art or Art(content.layers, host.images)
        language = language or store.save_data.preferences.language
        self.services = Services(
            ui=self._make_ui(content, store, Canvas(host.gpu, art), language),
            content=content,
            store=store,
            backdrop=backdrop or Backdrop(host.gpu),
            background=BackgroundImage(host.gpu, art, lambda: host.framebuffer_size),
            heroes=HeroPainter(host.gpu, art, content.tuning),
            held_keys=host.held_keys,
            new_seed=lambda: self._random.getrandbits(32),
            today=today,
            exports=exports or NoExports(),
            browser=host.browser,
        )
        self._timer = PlayTimer(self.services.profile, today)
        self._apply(store.save_data.preferences)
        self._fit_canvas()

    @property
    def ui(self) -> Ui:
        return self.services.ui

    def start(self) -> None:
        """Shows the first screen. With several children, it asks who is playing."""
        several = len(self.services.store.save_data.profiles) > 1
        self.go(ToProfiles(then=ToTitle()) if several else ToTitle())
        self._check_upright()

    def go(self, destination: Destination) -> None:
        browser = self.host.browser
        if browser and browser.downloaded < 1 and not isinstance(destination, AtStart):
            destination = ToLoading(then=destination)
        is_outdated = self.services.store.problem is SaveProblem.IN_USE
        if browser and is_outdated and isinstance(destination, ToTitle):
            browser.reload()
        destination = self._timer.enter(destination)
        worn = self.services.profile.child.island.worn
        self.services.heroes.outfits = {} if isinstance(destination, AtNight) else worn
        if isinstance(destination, AtNight):
            self.services.backdrop.forget_pictures()
        self._fit_canvas()
        self.show(scene_for(destination, self.services))
        self.ui.sound.mixer.play_music(music_for(destination, self.services.content))

    def show(self, scene: Scene) -> None:
        self._interrupt()
        if hasattr(self, "scene"):
            scene.double_taps = self.scene.double_taps.carried_over()
        else:
            self.host.listener = self
        self.scene = scene
        self.ui.canvas.make_room()
        if browser := self.host.browser:
            browser.begin_screen()
        scene.on_enter()
        scene.advance(0.0)

    def update(self, seconds: float) -> None:
        self.ui.sound.update()
        seconds = min(seconds, LONGEST_FRAME)
        if self._upright_for is not None:
            self._upright_for += seconds
            return
        self.scene.update(seconds)
        self._timer.advance(seconds)
        if self._timer.is_overdue:
            self.scene.save()
            self.go(ToBedtime())

    def draw(self) -> None:
        scene, sound = self.scene, self.ui.sound
        if self._upright_for is None:
            scene.draw()
            draw_overlays(scene, self.services.store.problem)
            name, margin = screen_name(type(scene).__name__), scene.fade_colour
        else:
            draw_turn_device(self.ui, self._upright_for)
            name, margin = "turn-device", CREAM
        self.ui.canvas.flush()
        if browser := self.host.browser:
            browser.describe(name, sound.language, margin, sound.caption or "")

    def on_event(self, event: HostEvent) -> None:
        self._last_input.note(event)
        if self._upright_for is None or isinstance(event, WindowEvent):
            self.scene.on_event(event)
        match event:
            case Resized():
                self._fit_canvas()
                self._check_upright()
            case GraphicsRestored():
                for cache in (self.ui.canvas, self.services.backdrop, self.services.background):
                    cache.forget_pictures()
            case PointerDown() | KeyDown():
                self._timer.note_input()
            case Backgrounded():
                self._timer.pause()
                self._interrupt()
            # On release: switching makes a new window, which would think the key was still down.
            case KeyUp(Key.F11):
                preferences = self.ui.preferences
                self.set_preferences(replace(preferences, full_screen=not preferences.full_screen))

    def replace_content(self, content: Content, art: Art) -> None:
        """For scenes made from now on. Shaders are kept, and so are pictures if `art` is."""
        services, ui = self.services, self.ui
        ui.sound.mixer.stop(*Bus)
        ui.canvas.renew(art)
        services.background.renew(art)
        services.heroes.renew(art, content.tuning)
        store = following_renames(services.store, content.renames)
        chosen = ui.preferences.language
        is_back = chosen not in services.content.languages and chosen in content.languages
        ui = self._make_ui(content, store, ui.canvas, chosen if is_back else ui.sound.language)
        self.services = replace(services, content=content, ui=ui, store=store)
        self._apply(ui.preferences)

    def set_preferences(self, preferences: Preferences) -> None:
        self.services.store.save(replace(self.services.store.save_data, preferences=preferences))
        self._apply(preferences)

    def close(self) -> None:
        if hasattr(self, "scene"):
            self.scene.save()
        self._timer.save()
        self.ui.sound.mixer.stop(*Bus)
        self.host.listener = None

    def _make_ui(self, content: Content, store: Store, canvas: Canvas, language: str) -> Ui:
        speech = self.host.browser.speech if self.host.browser else None
        sound = Soundtrack(content, Mixer(self.host.audio, self._clock), self._clock, speech)
        sound.language = language
        return Ui(
            canvas=canvas,
            sound=sound,
            tuning=content.tuning,
            wordings={each: Wording.of(content, each) for each in content.languages},
            get_preferences=lambda: store.save_data.preferences,
            set_preferences=self.set_preferences,
            go=self.go,
            last_input=self._last_input,
        )

    def _interrupt(self) -> None:
        """Stops the voice, and retries a save that has failed."""
        self.ui.sound.voice.clear()
        self.services.store.save(self.services.store.save_data)

    def _fit_canvas(self) -> None:
        width, height = (max(side, 1) for side in self.host.size)
        self.ui.canvas.fit(width, height, self.host.pixel_ratio)

    def _check_upright(self) -> None:
        """A tablet that is held upright pauses the game, as going to the background does."""
        (width, height), browser = self.host.size, self.host.browser
        if not (height > width and browser and browser.can_turn):
            self._upright_for = None
        elif self._upright_for is None:
            self._upright_for = 0.0
            self.on_event(Backgrounded())

    def _apply(self, preferences: Preferences) -> None:
        self.ui.sound.mixer.volumes = {
            Bus.VOICE: preferences.voice,
            Bus.EFFECTS: preferences.effects,
            Bus.MUSIC: preferences.music,
        }
        if self.ui.canvas.art.use_language(self.ui.sound.language, self.services.content.languages):
            self.ui.canvas.forget_pictures()
        # The English name too, for a task bar that has no Korean font.
        names = (self.ui.words, self.ui.wordings[Language.ENGLISH].words)
        self.host.set_title(" - ".join(dict.fromkeys(words(Word.TITLE) for words in names)))
        self.host.set_full_screen(preferences.full_screen)
