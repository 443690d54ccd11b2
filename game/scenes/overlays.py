"""What is drawn over every screen: the voice's caption, a save problem, and the fade-in."""

from game.content.pictures import Picture
from game.content.words import Word
from game.render.easing import smooth
from game.render.flat.canvas import Point
from game.render.flat.strip_layout import CAPTION_SIZE
from game.saves.store import SaveProblem
from game.scenes.scene import Scene
from game.widgets.panels import draw_strip

FADE_SECONDS = 0.25
SAVE_PROBLEM_WORDS = {
    SaveProblem.RESTORED: Word.SAVE_RESTORED,
    SaveProblem.LOST: Word.SAVE_LOST,
    SaveProblem.FAILED: Word.SAVE_FAILED,
    SaveProblem.NEWER: Word.SAVE_NEWER,
    SaveProblem.IN_USE: Word.SAVE_IN_USE,
    SaveProblem.UNREADABLE: Word.SAVE_UNREADABLE,
    SaveProblem.FULL: Word.SAVE_FULL,
    SaveProblem.BLOCKED: Word.SAVE_BLOCKED,
    SaveProblem.REPLACED: Word.SAVE_REPLACED,
    SaveProblem.OTHER_COPY: Word.SAVE_OTHER_COPY,
}
PAST_PROBLEMS = (SaveProblem.RESTORED, SaveProblem.LOST, SaveProblem.OTHER_COPY)


def draw_overlays(scene: Scene, problem: SaveProblem | None) -> None:
    ui, canvas = scene.ui, scene.ui.canvas
    if caption := ui.sound.caption:
        draw_strip(canvas, Picture.ICON_SPEAKER, caption, CAPTION_SIZE, scene.caption_height)
    if problem and (scene.shows_past_problems or problem not in PAST_PROBLEMS):
        notice = ui.words(SAVE_PROBLEM_WORDS[problem])
        draw_strip(canvas, Picture.ICON_WARNING, notice, 21, scene.notice_height)
    if scene.age < FADE_SECONDS and not ui.reduced_motion:
        middle, whole = Point(canvas.width / 2, canvas.height / 2), canvas.width + canvas.height
        alpha = 0.7 * (1 - smooth(scene.age / FADE_SECONDS))
        canvas.rounded_rect(middle, (whole, whole), scene.fade_colour, radius=9, alpha=alpha)
