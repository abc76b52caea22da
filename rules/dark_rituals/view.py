"""What a seat may know, which is all that a page needs to draw the board. Only hands and drafts are secret."""

from dataclasses import dataclass

from rules.dark_rituals import combat, movement
from rules.dark_rituals.context import Context
from rules.dark_rituals.field import ABSENT, NOBODY, RESERVE, WILD, Field, Figure
from rules.dark_rituals.pack import Character, Map
from rules.dark_rituals.state import Clash, Outcome, Standing, State
from rules.dark_rituals.telling import speaker


@dataclass(frozen=True)
class FigureView:
    id: str
    name: str
    tag: str
    # None for a Demon that follows its deck.
    side: int | None
    card: Character
    # None in the Reserve.
    at: str | None
    wounds: int
    down: bool
    acted: bool
    alchemy: int
    riding: bool
    # Where it stood as the game began.
    start: str | None = None


@dataclass(frozen=True)
class TreasureView:
    id: str
    name: str
    tag: str
    side: int
    at: str
    carrier: str | None
    goal: str


@dataclass(frozen=True)
class CurseView:
    card: str
    caster: str
    locked: int


@dataclass(frozen=True)
class SideView:
    id: str
    name: str
    seat: str
    legion: bool
    home: str | None
    ready: int
    exhausted: int
    lost: int
    # The Plagues that it suffers.
    curses: tuple[CurseView, ...]
    aura: int
    souls: int
    tokens: int
    tokens_needed: int
    cards: int
    plagues: tuple[str, ...]
    ingredients: tuple[str, ...]
    passed: bool
    standing: Standing


@dataclass(frozen=True)
class ClashView:
    attacker: str
    target: str
    # The side that would like it to succeed.
    attacking: int
    attack: tuple[int, ...]
    hits: int
    defence: tuple[int, ...]


@dataclass(frozen=True)
class Scene:
    """What is on the map."""

    map: Map
    blockades: tuple[str, ...]
    botanicals: tuple[str, ...]
    figures: tuple[FigureView, ...]
    treasures: tuple[TreasureView, ...]


@dataclass(frozen=True)
class View:
    encounter: str
    scene: Scene | None
    sides: tuple[SideView, ...]
    you: int | None
    hand: tuple[str, ...]
    draft: str
    round: int
    rounds: int
    turn: int
    active: str | None
    actions: int
    clash: ClashView | None
    discards: tuple[str, ...]
    # What each Demon has yet to draw.
    demon_decks: dict[str, tuple[str, ...]]
    control: str
    bampf: bool
    bampf_spent: bool
    speaker: str | None
    outcome: Outcome | None
    told: tuple[str, ...]

    def figure(self, id: str) -> FigureView:
        assert self.scene
        return next(each for each in self.scene.figures if each.id == id)


def view_of(context: Context, state: State, seat: str | None) -> View:
    field, you = context.field_of(state.encounter), state.side_of(seat)
    figures, clash = field.figures if field else (), state.clash
    voice = speaker(context, state) if field else None
    return View(
        encounter=state.encounter,
        scene=_scene(field, state) if field else None,
        sides=tuple(_side(field, state, number) for number in range(len(state.sides))) if field else (),
        you=you,
        hand=() if you is None else state.sides[you].hand,
        draft="" if you is None else state.sides[you].draft,
        round=state.round,
        rounds=field.encounter.rounds if field else 0,
        turn=state.turn,
        active=None if state.active == NOBODY else figures[state.active].id,
        actions=state.actions,
        clash=_clash(field, clash) if field and clash else None,
        discards=tuple(state.witchcraft.face_up),
        demon_decks={demon: tuple(sorted(deck.stock)) for demon, deck in state.demon_decks.items()},
        control=state.control,
        bampf=context.bampf,
        bampf_spent=state.bampf_spent,
        speaker=voice.id if voice else None,
        outcome=state.outcome,
        told=state.told,
    )


def _clash(field: Field, clash: Clash) -> ClashView:
    attacker, target = field.figures[clash.attacker].id, field.figures[clash.target].id
    return ClashView(attacker, target, combat.attacking_side(field, clash), clash.attack, clash.hits, clash.defence)


def _scene(field: Field, state: State) -> Scene:
    areas, treasures = field.areas, []
    for piece, lying, carrier in zip(field.pieces, state.lying, state.carriers, strict=True):
        if lying != ABSENT:
            card, goal = piece.treasure, areas[movement.goal(state, piece)]
            at, by = (lying, None) if carrier == NOBODY else (state.at[carrier], field.figures[carrier].id)
            treasures.append(TreasureView(card.id, card.name, card.tag, piece.side, areas[at], by, goal))
    return Scene(
        map=field.map,
        blockades=tuple(f"{areas[one]}-{areas[other]}" for one, other in state.blockades),
        botanicals=tuple(areas[area] for area in state.herbs),
        figures=tuple(_figure(field, state, each) for each in field.figures if state.at[each.index] != ABSENT),
        treasures=tuple(treasures),
    )


def _figure(field: Field, state: State, figure: Figure) -> FigureView:
    index = figure.index
    return FigureView(
        id=figure.id,
        name=figure.name,
        tag=figure.tag,
        side=None if figure.side == WILD else figure.side,
        card=figure.card,
        at=None if state.at[index] == RESERVE else field.areas[state.at[index]],
        wounds=state.wounds[index],
        down=state.down[index],
        acted=state.acted[index],
        alchemy=state.alchemy[index],
        riding=state.rider == index,
        start=field.areas[figure.starts] if figure.starts >= 0 else None,
    )


def _side(field: Field, state: State, number: int) -> SideView:
    side, force = state.sides[number], field.encounter.forces[number]
    curses = [each for each in state.curses if each.side == number]
    return SideView(
        id=force.id,
        name=field.names[number],
        seat=side.seat,
        legion=field.legion[number],
        home=force.home or None,
        ready=side.ready,
        exhausted=side.exhausted,
        lost=side.lost,
        curses=tuple(CurseView(each.card, field.figures[each.caster].id, each.locked) for each in curses),
        aura=side.aura,
        souls=side.souls,
        tokens=side.tokens,
        tokens_needed=force.tokens,
        cards=len(side.hand),
        plagues=side.plagues,
        ingredients=side.ingredients,
        passed=side.passed,
        standing=side.standing,
    )
