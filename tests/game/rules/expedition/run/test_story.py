"""The villagers' news, the endings, short seeds and the book of spirits."""

from dataclasses import replace

from game.rules.expedition.run.deeds import Deed, DeedKind
from game.rules.expedition.run.history import Fate, PastRun
from game.rules.expedition.run.seeds import ready_to_repeat, short_seed
from game.rules.expedition.run.spirit_book import book_of_spirits
from game.rules.expedition.run.story import Story, StoryEnding, Villager, VillagerLine
from game.rules.expedition.run.village import Records, Village

CHATTY = Villager(
    "chatty", "", tuple(VillagerLine(f"at_{n}", Deed(DeedKind.RUNS, n)) for n in range(1, 9))
)


def talk(village):
    said = []
    while news := CHATTY.news(village):
        said.append(news[0].id)
        village = CHATTY.after_saying(news[0], village)
    return said, village


def test_each_line_is_news_once_when_its_deed_is_done():
    village = Village()
    assert talk(village) == ([], village)
    for runs in range(1, 9):
        said, village = talk(replace(village, records=Records(runs=runs)))
        assert said == [f"at_{runs}"]


def test_a_veteran_hears_only_the_first_line_and_the_latest():
    said, village = talk(Village(records=Records(runs=7), heard=("gone",)))
    assert said == ["at_1", "at_6", "at_7"]
    assert talk(replace(village, records=Records(runs=8)))[0] == ["at_8"]


def test_an_ending_with_no_deed_can_be_read_from_the_second_win(content):
    ending = StoryEnding({}, ())
    assert ending.needed_to_read(Records(clears=1), content.stages) == Deed(DeedKind.CLEARS, 2)
    assert ending.needed_to_read(Records(clears=2), content.stages) is None


def test_a_pack_s_ending_needs_its_last_stage_and_then_its_deed(content):
    first, last = (replace(content.stages[0], id=id_) for id_ in ("beach.one", "beach.two"))
    stages, deed = (first, last, *content.stages), Deed(DeedKind.RUNS, 3)
    ending, won = StoryEnding({}, (), deed, "beach"), Records(bosses={last.id: 1})
    assert ending.needed_to_read(Records(clears=9, bosses={first.id: 1}), stages) is last
    assert ending.needed_to_read(won, stages) == deed
    assert ending.needed_to_read(replace(won, runs=3), stages) is None
    assert replace(ending, deed=None).needed_to_read(won, stages) is None


def test_the_first_win_later_wins_and_the_last_moon_each_have_their_ending(content):
    story, last = content.expedition.story, len(content.expedition.rules.moons)
    first, later, epilogue = story.endings
    assert story.endings_of_win(Records(), Records(clears=1, moon=1)) == (first,)
    assert story.endings_of_win(Records(clears=1), Records(clears=2, moon=1)) == (later,)
    nearly, full = Records(clears=20, moon=last - 1), Records(clears=21, moon=last)
    assert story.endings_of_win(nearly, full) == (epilogue,)
    assert story.endings_of_win(full, replace(full, clears=22)) == (later,)
    assert Story().endings_of_win(Records(), full) == ()


def test_a_new_seed_has_six_digits():
    assert {len(str(short_seed(number))) for number in (0, 899_999, 900_000, 2**32 - 1)} == {6}


def test_repeating_a_run_takes_its_party_and_moon_only_where_they_are_open(content):
    rules = content.expedition.rules
    party = next(party for party in rules.parties.values() if party.deed)
    past = PastRun(7, party.id, 3, "a", "a", Fate.QUIT, 0, 1, 0, (), ())
    assert ready_to_repeat(past, rules, Village()) == Village()
    veteran = Village(records=Records(99, 9, 999, 5, 20, {"a": 99}, moon=2))
    assert ready_to_repeat(past, rules, veteran) == replace(veteran, party=party.id, moon=3)
    assert ready_to_repeat(replace(past, party="gone", moon=0), rules, veteran) == veteran


def test_the_book_has_each_foe_of_a_run_once_and_each_has_folklore(content):
    rules = content.expedition.rules
    entries = [it for each in book_of_spirits(rules, content.stages) for it in each.entries]
    fights = (f for it in rules.rosters.values() for pool in it.pools.values() for f in pool.fights)
    foes = [spawn.sheet for fight in fights for wave in fight.waves for spawn in wave]
    expected = {each.id for foe in foes for each in (foe, *foe.summons)}
    assert sorted(entry.sheet.id for entry in entries) == sorted(expected)
    assert expected <= content.expedition.folklore.keys()
    summoned = next(entry for entry in entries if entry.summoner)
    assert not summoned.is_known(Records())
    assert summoned.is_known(Records(spirits={summoned.summoner.id: 0}))
