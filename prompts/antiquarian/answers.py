"""The typed answers."""

from pydantic import BaseModel

from prompts.fields import Keyword, Number, Words


class PrizeAnswer(BaseModel):
    name: str
    legend: str


class RulingAnswer(BaseModel):
    aim: Keyword
    stat: Keyword
    risk: Keyword
    knack: bool
    bargain: bool
    say: Words


class StatAnswer(BaseModel):
    stat: Keyword


class ChoiceAnswer(BaseModel):
    choice: Number


class MoveAnswer(BaseModel):
    move: Keyword
