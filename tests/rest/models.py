"""A model that a test can stop in mid-sentence."""

import asyncio
import threading

from gm.testing import InventingModel
from tests.keeper.narrators import later_parts, tells_a_deed
from tests.rest.client import PATIENCE

SENTENCES = ["The gate groans on its hinges.", "Then a heron looks out of it.", "Nobody ever learns why."]


class Halting(InventingModel):
    """Its first narration stops after one sentence, until it is told to go on."""

    def __init__(self):
        super().__init__()
        self.halted, self.go_on = threading.Event(), threading.Event()

    async def answer(self, request):
        if self.halted.is_set() or not tells_a_deed(request):
            async for piece in super().answer(request):
                yield piece
            return
        self.requests.append(request)
        yield f"{SENTENCES[0]} {SENTENCES[1][:4]}"
        self.halted.set()
        await asyncio.to_thread(self.go_on.wait, PATIENCE)
        yield f"{SENTENCES[1][4:]} {SENTENCES[2]}{later_parts(request)}"
