"""Fits the layers for acting in person, and for each Challenge."""

import random
from collections.abc import Sequence

import numpy as np
import yaml

from gm.games.dark_amulet.house import House
from gm.keeper import staging
from gm.models.encoders.features import Encode, Features, beside_a_challenge
from gm.models.encoders.judge import SURE_OF_A_CHALLENGE
from gm.models.encoders.runtime import Array
from gm.tools.evaluation.rates import Rate
from rules.dark_amulet.state import Part
from training.cases import FOLDER, Labelled
from training.judge.logistic import logistic

# Most Solutions in play have nothing to do with the Challenge, so others' examples count as misses too.
STRANGERS = 8


def fit(features: Features, cases: Sequence[Labelled]) -> dict[str, Array]:
    table = staging.at_a_problem()
    house, view = House(table.game.context), table.view("p1")

    def teller(text: str) -> Array:
        in_person = house.awards.acts_in_person(view, Part("p1", "", text, False))
        return features.of_the_teller(features.told(text), in_person=in_person)

    return logistic("own", [(teller(case.text), int(case.own)) for case in cases]) | _challenges(house, features.encode)


def _challenges(house: House, encode: Encode) -> dict[str, Array]:
    labelled, held_out = (
        yaml.safe_load((FOLDER / f"{name}.yaml").read_text("utf-8")) for name in ("challenges", "challenges-held-out")
    )
    cards, chance = house.context.cards.challenges, random.Random(0)
    everything = [text for each in labelled.values() for text in each["meets"]]
    usual = np.mean([encode(text).whole for text in everything], axis=0)
    likes = {
        id: np.mean([encode(word).pieces.mean(0) for word in (cards[id].text, *cards[id].cues)], axis=0)
        for id in labelled
    }
    usual_word = np.mean(list(likes.values()), axis=0)

    def known(id: str, leaving_out: str = "") -> Array:
        examples = [encode(text).whole for text in (cards[id].text, *labelled[id]["meets"]) if text != leaving_out]
        directions = np.stack([np.mean(examples, axis=0) - usual, likes[id] - usual_word])
        return np.asarray(directions / np.linalg.norm(directions, axis=1, keepdims=True), np.float32)

    def cued(id: str, text: str) -> bool:
        return house.judge.stemmer.find(cards[id].cues, text) is not None

    def figures(id: str, text: str) -> Array:
        return beside_a_challenge(encode(text), *known(id, text), cued=cued(id, text))

    def strangers(id: str, among: list[str]) -> list[str]:
        return chance.sample(
            [text for text in among if text not in (*labelled[id]["meets"], *held_out[id]["meets"])], STRANGERS
        )

    rows = [
        (figures(id, text), int(text in each["meets"]))
        for id, each in labelled.items()
        for text in (*each["meets"], *each["misses"], *strangers(id, everything))
    ]
    layer = logistic("challenge", rows, 30)

    def met(id: str, text: str) -> bool:
        score = layer["challenge.weight"][1] @ figures(id, text) + layer["challenge.bias"][1]
        return cued(id, text) or bool(1 / (1 + np.exp(-score)) > SURE_OF_A_CHALLENGE)

    unseen = [text for each in held_out.values() for text in each["meets"]]
    for kind in ("meets", "misses", "strangers"):
        pairs = [(id, text) for id, each in held_out.items() for text in each.get(kind) or strangers(id, unseen)]
        awarded = Rate.among(met(*pair) for pair in pairs)
        by_cues = Rate.among(cued(*pair) for pair in pairs)
        print(f"Held-out Challenges, {kind}: awarded {awarded}; by cue words alone {by_cues}")
    return layer | {f"challenge:{id}": known(id) for id in labelled}
