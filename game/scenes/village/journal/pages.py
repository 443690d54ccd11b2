"""Makes the journal's pages from the content and one village."""

from game.content.library import Content
from game.rules.expedition.run.spirit_book import book_of_spirits
from game.rules.expedition.run.village import Village
from game.scenes.flow import JournalTab, ToJournal
from game.scenes.ui import Ui
from game.scenes.village.journal.deeds import DeedsPage
from game.scenes.village.journal.endings import EndingsPage
from game.scenes.village.journal.history import HistoryPage
from game.scenes.village.journal.page import JournalPage
from game.scenes.village.journal.spirits import SpiritsPage
from game.scenes.village.journal.tales import TalesPage
from game.scenes.village.past_run_view import PastRunView


def journal_pages(
    ui: Ui, content: Content, village: Village, plan: ToJournal
) -> dict[JournalTab, JournalPage]:
    """A tab for which the content has nothing is left out."""
    rules, story, records = content.expedition.rules, content.expedition.story, village.records
    book, rows = book_of_spirits(rules, content.stages), {plan.tab: plan.row}
    view = PastRunView(rules, content.stages, content.battle.units)
    pages: dict[JournalTab, JournalPage] = {
        JournalTab.SPIRITS: SpiritsPage(ui, book, content.expedition.folklore, records)
    }
    if rules.tales:
        pages[JournalTab.TALES] = TalesPage(ui, list(rules.tales.values()), records)
    if rules.unlocks:
        row = rows.get(JournalTab.DEEDS, 0)
        pages[JournalTab.DEEDS] = DeedsPage(ui, rules.unlocks, records, row)
    row = rows.get(JournalTab.HISTORY, 0)
    pages[JournalTab.HISTORY] = HistoryPage(ui, view, village.history, row)
    if endings := [ending for ending in story.endings if content.stages_of(ending.pack)]:
        names = content.pack_names
        row = rows.get(JournalTab.STORY, 0)
        pages[JournalTab.STORY] = EndingsPage(ui, endings, content.stages, names, records, row)
    return pages
