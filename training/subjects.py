"""Finds where the encoder puts each subject that a player can rule out: `python -m training.subjects`."""

from collections.abc import Callable

import numpy as np

from content.care.subjects import Subject
from gm.models.encoders.runtime import Array, Meaning, Similarity
from gm.story.care.nearness import PLACES
from gm.story.care.vocabulary import vocabulary
from training.cases import encoders_folder


def place_of(subject: Subject, encode: Callable[[str], Meaning]) -> Array:
    requests = (" ".join(vocabulary("en").content(each)) or each for each in (subject.title, *subject.examples))
    middle: Array = np.mean([encode(request).whole for request in requests], axis=0)
    return middle / np.linalg.norm(middle)


if __name__ == "__main__":
    encode = Similarity(encoders_folder())
    subjects = vocabulary("en").listed.subjects
    np.savez(PLACES, allow_pickle=False, **{name: place_of(each, encode) for name, each in subjects.items()})
