"""Finds where the encoder puts each subject that a player can rule out: `python -m training.subjects`."""

from collections.abc import Callable

import numpy as np

from content.care.subjects import Subject
from gm.models.encoders.loader import EncoderLoader
from gm.models.encoders.transformers import Array, Meaning
from gm.story.care.nearness import PLACES
from gm.story.care.vocabulary import vocabulary


def place_of(subject: Subject, encode: Callable[[str], Meaning]) -> Array:
    requests = (" ".join(vocabulary("en").content(each)) or each for each in (subject.title, *subject.examples))
    middle: Array = np.mean([encode(request).whole for request in requests], axis=0)
    return middle / np.linalg.norm(middle)


if __name__ == "__main__":
    judge = EncoderLoader(None).judge(patience=None)
    assert judge, "the encoders could not be had"
    subjects = vocabulary("en").listed.subjects
    np.savez(PLACES, allow_pickle=False, **{name: place_of(each, judge.encode) for name, each in subjects.items()})
