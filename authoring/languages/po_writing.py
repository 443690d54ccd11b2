"""Writes a language's texts as a gettext PO file."""

import io

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from authoring.languages.entries import entries_of
from game.content.languages import LanguageDefinition
from game.content.library import Content
from game.content.plurals import PluralRules, Relation


def po_of(content: Content, language: LanguageDefinition) -> bytes:
    about = f"# Magnetism Heroes, in {language.name}."
    catalog = Catalog(header_comment=about, project="Magnetism Heroes", version="1", fuzzy=False)
    catalog.mime_headers = [
        ("Language", language.tag.replace("-", "_")),
        ("Plural-Forms", plural_forms_of(language.plurals)),
    ]
    count = len(language.plurals.samples)
    for entry in entries_of(content, language):
        limit = [f"At most {entry.longest} letters."] if entry.longest else []
        is_plural = len(entry.original) > 1
        forms = entry.translation or ("",) * count
        message = catalog.add(
            entry.original if is_plural else entry.original[0],
            forms if is_plural else forms[0],
            auto_comments=[*entry.notes, *limit],
            context=entry.context,
        )
        # Babel takes "{amount}% damage" for a C format, and editors would then insist on "% d".
        message.flags.clear()
    file = io.BytesIO()
    write_po(file, catalog, width=100)
    return file.getvalue()


def plural_forms_of(plurals: PluralRules) -> str:
    """The header that numbers the categories for gettext."""
    *first, _ = plurals.samples
    choices = ""
    for index, category in enumerate(first):
        groups = (" && ".join(map(_in_c, group)) for group in plurals.rules[category])
        choices += f"{' || '.join(f'({group})' for group in groups)} ? {index} : "
    return f"nplurals={len(first) + 1}; plural=({choices}{len(first)});"


def _in_c(relation: Relation) -> str:
    if relation.is_of_fraction:
        return str(int(relation.holds(0)))
    operand = f"n % {relation.modulus}" if relation.modulus else "n"
    tests = (
        f"{operand} == {each.start}"
        if len(each) == 1
        else f"({operand} >= {each.start} && {operand} < {each.stop})"
        for each in relation.ranges
    )
    return f"{'!' * relation.is_negated}({' || '.join(tests)})"
