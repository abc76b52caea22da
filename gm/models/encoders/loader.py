"""Gets the encoders ready, on a thread of its own, so that no game waits for a download."""

import logging
import os
import threading
import time
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_cache_path

from gm.base.errors import TablekeeperError
from gm.base.language import _
from gm.models.encoders import fetching
from gm.models.encoders.sources import DOWNLOAD_BYTES, DOWNLOAD_MB
from gm.models.real_model import BLOCK_SWITCH

if TYPE_CHECKING:
    from gm.models.encoders.loaded import Encoders

OFF = "off"
RETRY_SECONDS = 600

log = logging.getLogger("tablekeeper")


class EncoderLoader:
    def __init__(self, setting: str | None) -> None:
        self.setting = setting
        self.off = (setting or "").lower() == OFF
        self.folder = Path(setting).expanduser() if setting else user_cache_path("tablekeeper") / "judge"
        self.downloads = not setting
        # Why it could not be had, the last time that it was tried.
        self.trouble: str | None = None
        self._loaded: Encoders | None = None
        self._worker: threading.Thread | None = None
        self._tried_at = 0.0
        self._starting = threading.Lock()

    @property
    def on_disk(self) -> bool:
        return not self.off and fetching.is_complete(self.folder)

    def start(self) -> None:
        with self._starting:
            due = self._worker is None or (self.trouble and time.monotonic() > self._tried_at + RETRY_SECONDS)
            if due and not self.off:
                self.trouble, self._tried_at = None, time.monotonic()
                self._worker = threading.Thread(target=self._get_ready, name="embedded judge", daemon=True)
                self._worker.start()

    def loaded(self, patience: float | None = 0) -> "Encoders | None":
        """Always waits for loading, which takes a second or two, and for a download only as long as it is told to."""
        self.start()
        if self._worker:
            self._worker.join(None if self.on_disk else patience)
        return self._loaded

    def progress(self) -> str | None:
        """None unless it is being downloaded."""
        if not (self._worker and self._worker.is_alive() and self.downloads) or self.on_disk:
            return None
        percent = min(99, 100 * fetching.bytes_held(self.folder) // DOWNLOAD_BYTES)
        return _("Fetching the embedded judge: {percent}% of {size} MB.", percent=percent, size=DOWNLOAD_MB)

    def _get_ready(self) -> None:
        try:
            if not self.on_disk:
                self._fetch()
            # NumPy is slow to import, and the first screen must not wait.
            from gm.models.encoders.loaded import Encoders

            self._loaded = Encoders(self.folder)
        except TablekeeperError as error:
            self.trouble = str(error)
        except Exception as error:  # The tokenizer raises nothing narrower.
            self.trouble = _(
                "its files in {folder} cannot be read ({cause})", folder=self.folder, cause=type(error).__name__
            )
        if self.trouble:
            log.info("the embedded judge is unavailable", extra={"cause": self.trouble})

    def _fetch(self) -> None:
        if not self.downloads:
            raise TablekeeperError(_("{folder} does not hold its two models", folder=self.folder))
        if os.environ.get(BLOCK_SWITCH):
            raise TablekeeperError(_("{switch} forbids downloading it", switch=BLOCK_SWITCH))
        log.info("fetching the embedded judge")
        fetching.fetch(self.folder)
        log.info("fetched the embedded judge")


_shared = EncoderLoader(OFF)


def shared_encoders() -> EncoderLoader:
    """The process has one copy of the encoders, and one download of them."""
    return _shared


def share_encoders(setting: str | None) -> EncoderLoader:
    global _shared
    _shared = EncoderLoader(setting)
    return _shared
