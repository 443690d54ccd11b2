"""The view of each kind of rescue. `KIND.py` names its class as `VIEW`."""

from importlib import import_module

from game.rules.magnets.puzzle import Kind
from game.scenes.rescues.job import JobContext, JobView


def view_for(kind: Kind, context: JobContext) -> JobView:
    view: JobView = import_module(f"{__name__}.{kind}").VIEW(context)
    return view
