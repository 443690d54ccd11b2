"""The game's plural rules, and the header that it gives gettext, agree with Babel."""

import gettext

import pytest
from babel import Locale
from babel.localedata import locale_identifiers

from authoring.languages.po_writing import plural_forms_of
from authoring.languages.starting import plural_rules_of
from game.content.plurals import CATEGORIES, PluralRules, rule_of


def test_every_language_of_babel_gets_the_same_categories():
    locales = [Locale(tag) for tag in locale_identifiers() if "_" not in tag]
    distinct = {repr(each.plural_form): each for each in [*locales, Locale("pt", "PT")]}
    assert len(distinct) > 30
    for locale in distinct.values():
        written = plural_rules_of(locale)
        rules = PluralRules({key: rule_of(written[key]) for key in CATEGORIES if key in written})
        index_of = gettext.c2py(plural_forms_of(rules).partition("plural=")[2].rstrip(";"))
        for number in (*range(250), 1000, 1001, 10_000, 1_000_000):
            assert rules.category_of(number) == locale.plural_form(number), (locale, number)
        for index, numbers in enumerate(rules.samples.values()):
            assert set(map(index_of, numbers)) == {index}, locale


@pytest.mark.parametrize("text", ["", "n == 1", "n % 0 = 1", "x = 1", "n = 1 and", "n = 1..", "1"])
def test_a_rule_that_is_not_cldr_is_refused(text):
    with pytest.raises(ValueError):
        rule_of(text)
