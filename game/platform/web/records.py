"""Records in the browser's IndexedDB."""

from collections.abc import Callable, Mapping

from game.platform.records import WriteResult
from game.platform.web.bridge import Js


class WebRecords:
    def __init__(self, js: Js) -> None:
        self._js = js

    def read_all(self) -> Mapping[str, bytes] | None:
        if not self._js.isReadable:
            return None
        return {name: value.to_bytes() for name, value in self._js.found.entries()}

    def write(self, records: Mapping[str, bytes], on_result: Callable[[WriteResult], None]) -> None:
        self._js.write(list(records.items()), lambda result: on_result(WriteResult(result)))
