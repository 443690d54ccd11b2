"""Checks the JavaScript, builds the web app, and plays it in Chromium."""

from scripts import npm, web_app
from scripts.environment import ROOT, install_system_packages, pins, prepare
from scripts.test import Command, on_a_display, run_concurrently

TOOLS = ("@eslint/js", "@types/node", "eslint", "globals", "prettier", "typescript")
REVIEW_SCRIPT = "authoring/voice/review.js"
CHECKS = {
    "eslint": (
        "eslint/bin/eslint.js",
        "--max-warnings=0",
        "--config=web/eslint.config.js",
        "web",
        REVIEW_SCRIPT,
    ),
    "prettier": (
        "prettier/bin/prettier.cjs",
        "--check",
        "--config=web/package.json",
        "web/**/*.{js,ts,json}",
        REVIEW_SCRIPT,
    ),
    "tsc, for the page": ("typescript/bin/tsc", "--project", "web"),
    "tsc, for the rest": ("typescript/bin/tsc", "--project", "web/tools"),
}


def run(for_pytest: list[str]) -> list[str]:
    """Returns the names of what failed."""
    install_system_packages(["chromium"])
    python = prepare(ROOT / ".venv", pins("play"), pins("web"), pins("test"))
    node, tools = npm.program("node"), npm.installed(*TOOLS)
    if web_app.build(python, only_if_changed=True):
        return ["the build"]
    checks: dict[str, Command] = {
        name: [node, tools / script, *arguments] for name, (script, *arguments) in CHECKS.items()
    }
    # One browser at a time: drawing in software keeps every core busy.
    tests: Command = [python, "-m", "pytest", "-m", "web", *for_pytest]
    return run_concurrently(on_a_display(tests), checks)
