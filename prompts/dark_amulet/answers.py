"""The typed answers."""

from typing import Annotated, Literal

from pydantic import BaseModel

from prompts.fields import ANY_CASE, Number, Words


class ProblemAnswer(BaseModel):
    card: Number
    scene: str
    stakes: str


class RulingAnswer(BaseModel):
    verdict: Annotated[Literal["sound", "vague", "unrelated", "contradicts", "unsure"], ANY_CASE]
    own_character: bool
    fact: Number
    helped: bool
    challenge: bool
    reason: Words


class ChallengeAnswer(BaseModel):
    fulfilled: bool


class ChoiceAnswer(BaseModel):
    choice: Number


class DisputeAnswer(BaseModel):
    right: bool
    say: str
