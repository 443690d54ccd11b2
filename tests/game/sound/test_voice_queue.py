import pytest

from game.sound.voice import VoiceQueue


class Ear:
    """Each line lasts a second. One that is cut short is recorded with a dash."""

    def __init__(self):
        self.now, self.ends, self.heard = 0.0, 0.0, []
        self.queue = VoiceQueue(self, lambda: self.now)

    def speak(self, line):
        assert self.now >= self.ends, f"{line} overlaps {self.heard[-1]}"
        self.heard.append(line)
        self.ends = self.now + 1
        return 1.0

    def is_speaking(self):
        return False

    def stop_speaking(self):
        if self.now < self.ends:
            self.heard[-1] += "-"
        self.ends = self.now

    def listen(self, seconds=20):
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            self.queue.update()
        return self.heard


@pytest.fixture
def ear():
    return Ear()


def test_rapid_numbers_are_heard_whole_and_in_order(ear):
    for number in "12345":
        ear.queue.enqueue(number)
        ear.listen(0.1)
    ear.queue.enqueue("praise")
    assert ear.listen() == [*"12345", "praise"]


def test_guidance_waits_for_counting(ear):
    ear.queue.enqueue("1", "2")
    ear.queue.guide("hint")
    assert ear.listen() == ["1", "2", "hint"]


def test_counting_cuts_guidance_short(ear):
    ear.queue.guide("hint", "more")
    ear.queue.enqueue("1")
    assert ear.listen() == ["hint-", "1"]


def test_guidance_is_dropped_once_the_board_has_moved_on(ear):
    ear.queue.enqueue("1")
    ear.queue.guide("stale")
    ear.queue.drop_guidance()
    assert ear.listen() == ["1"]


def test_mashing_help_does_not_stutter(ear):
    for _ in range(5):
        ear.queue.guide("hint")
    assert ear.listen() == ["hint"]


def test_clearing_silences_everything(ear):
    ear.queue.enqueue("1", "2")
    ear.queue.clear()
    assert ear.listen() == ["1-"]
