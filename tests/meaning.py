"""Types a line as someone who means it to be a move, and will say so if they are asked."""

from gm.kit.readings import Reply
from gm.reading.reader import read


def meant(table, situation, line):
    reading = read(table, situation, line)
    if isinstance(reading, Reply) and reading.draft and reading.draft.kind:
        return read(table, situation, "yes" if reading.draft.needs == "confirmation" else "play", reading.draft)
    return reading
