"""Explains JSON syntax errors in words that a designer can act on."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

MOST_ERRORS = 20

CURLY = "“”‘’"
LITERALS = {"true": "true", "false": "false", "null": "null", "none": "null"}
COMMENT = re.compile(r"/\*.*?(\*/|\Z)|(//|#)[^\r\n]*", re.DOTALL)
MISQUOTED = re.compile(f"[{CURLY}'][^{CURLY}'\"\\r\\n]*[{CURLY}'\"]?")
FENCE = re.compile(r"```\w*")
WORD = re.compile(r"[\w$.+-]+")
NUMBER = re.compile(r"[-+.\d][\w.+-]*")


class JsonSyntaxError(NamedTuple):
    span: range
    message: str
    help: str
    replacement: str | None = None
    """Text of the same length that fixes the error. None if parsing cannot go on."""


def syntax_errors_in(text: str) -> Iterator[JsonSyntaxError]:
    """Goes on past each error that has an obvious fix, so that one run reports them all."""
    for _ in range(MOST_ERRORS):
        try:
            json.loads(text, parse_int=float)
            return
        except RecursionError:
            return
        except json.JSONDecodeError as error:
            syntax_error = _error_at(text, error.pos, error.msg)
        yield syntax_error
        if syntax_error.replacement is None:
            return
        text = (
            text[: syntax_error.span.start]
            + syntax_error.replacement
            + text[syntax_error.span.stop :]
        )


def _error_at(text: str, at: int, parser_message: str) -> JsonSyntaxError:
    if parser_message.startswith(("Invalid", "Unterminated")):
        return _within_quotes(text, at, parser_message)
    end = len(text[:at].rstrip(" \t\r\n"))
    letter, here, previous = text[at : at + 1], range(at, at + 1), range(end - 1, end)
    if not text.strip():
        return JsonSyntaxError(
            range(1), "the file is empty", "copy another file of its kind, or delete it"
        )
    if not letter:
        return JsonSyntaxError(previous, "the file ends too soon", "look for a missing ] or }")
    if text[end - 1 : end] == "," and letter in "]}":
        return JsonSyntaxError(previous, "a trailing comma", "remove it", " ")
    if letter == "," and text[at + 1 :].lstrip().startswith(("]", "}")):
        return JsonSyntaxError(here, "a trailing comma", "remove it", " ")
    if comment := COMMENT.match(text, at):
        blank = re.sub(r"[^\n]", " ", comment[0])
        return JsonSyntaxError(range(*comment.span()), "JSON has no comments", "remove it", blank)
    if fence := FENCE.match(text, at):
        message, blank = "a Markdown fence was pasted in with the JSON", " " * len(fence[0])
        return JsonSyntaxError(range(*fence.span()), message, "remove it", blank)
    if letter.isspace() or not letter.isprintable():
        message = f"an invisible character, U+{ord(letter):04X}"
        return JsonSyntaxError(here, message, "delete it, or type a plain space", " ")
    if parser_message.startswith("Extra"):
        message = "there is more after the file's last bracket"
        return JsonSyntaxError(here, message, "look above for a ] or } too many")
    if parser_message.startswith("Expecting ','"):
        return _between_values(text, at, end)
    if parser_message.startswith("Expecting ':'"):
        return JsonSyntaxError(here, "a colon is missing after the key", 'write "key": value')
    return _in_place_of_value(text, at, is_key="property name" in parser_message)


def _within_quotes(text: str, at: int, parser_message: str) -> JsonSyntaxError:
    if "escape" in parser_message:
        start = text.rfind("\\", 0, at + 1)
        message = "JSON has no such escape"
        return JsonSyntaxError(
            range(start, start + 2), message, "write a path with /, and a backslash twice"
        )
    if "control" in parser_message and text[at] not in "\r\n":
        message = "a tab or a control character inside quotes"
        return JsonSyntaxError(range(at, at + 1), message, "remove it", " ")
    opening = text.rfind('"', 0, at + 1)
    if curly := re.compile(f"[{CURLY}]").search(text, opening, max(at, opening + 1)):
        return JsonSyntaxError(
            range(*curly.span()), "a curly quote", 'use straight double quotes: "', '"'
        )
    message = "these quotes are not closed on their line"
    return JsonSyntaxError(range(opening, max(at, opening + 1)), message, 'end the text with a "')


def _between_values(text: str, at: int, end: int) -> JsonSyntaxError:
    letter, here = text[at], range(at, at + 1)
    if letter in "]}":
        wanted = "}" if letter == "]" else "]"
        return JsonSyntaxError(
            here, f"this {letter} closes the wrong thing", f"a {wanted} must come first"
        )
    if letter == ":":
        return JsonSyntaxError(here, "a list has no keys", "look above for a missing ] or {")
    if end == at and text[at - 1].isdigit() and (letter.isalnum() or letter in ".%"):
        start = len(text[:at].rstrip("-.0123456789"))
        return _in_place_of_value(text, start, is_key=False)
    if end == at and text[at - 1] == '"' and letter not in "，、;.":
        opening = text.rfind('"', 0, at - 1)
        if curly := re.compile(f"[{CURLY}]").search(text, opening, at):
            return JsonSyntaxError(
                range(*curly.span()), "a curly quote", 'use straight double quotes: "', '"'
            )
        advice = 'close each text with a ", and write one inside a text as \\"'
        return JsonSyntaxError(range(at - 1, at), "this quote ends the text too soon", advice)
    if end < at and (letter in '"[{-' or letter.isalnum()):
        return JsonSyntaxError(range(end, end + 1), "a comma is missing", "add one here", ",")
    return JsonSyntaxError(
        here, f"a comma is needed, not {letter}", "write a plain , between entries"
    )


def _in_place_of_value(text: str, at: int, *, is_key: bool) -> JsonSyntaxError:
    if quoted := MISQUOTED.match(text, at):
        message = "a single quote" if text[at] == "'" else "a curly quote"
        is_closed = len(quoted[0]) > 1 and quoted[0][-1] in f"{CURLY}'\""
        replacement = f'"{quoted[0][1:-1]}"' if is_closed else None
        return JsonSyntaxError(
            range(*quoted.span()), message, 'use straight double quotes: "', replacement
        )
    if not is_key and (number := NUMBER.match(text, at)):
        advice = "write it as 5, -5 or 0.5, with no + or extra 0 in front"
        return JsonSyntaxError(range(*number.span()), f"{number[0]} is not a number", advice)
    if word := WORD.match(text, at):
        span, literal = range(*word.span()), None if is_key else LITERALS.get(word[0].lower())
        if literal:
            return JsonSyntaxError(span, f"JSON has no {word[0]}", f"write {literal}", literal)
        return JsonSyntaxError(span, f"{word[0]} is not in quotes", f'write "{word[0]}"')
    if text[at] == "," and text[:at].rstrip().endswith((",", "[", "{")):
        return JsonSyntaxError(range(at, at + 1), "a comma too many", "remove it", " ")
    wanted, advice = ("key", 'write "key": value') if is_key else ("value", "add it")
    return JsonSyntaxError(range(at, at + 1), f"a {wanted} is missing here", advice)
