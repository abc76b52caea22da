"""The rules in our own words, a topic at a time."""

from gm.games.dark_rituals.events import provenance
from gm.kit import Topic, _, listed, phrases
from rules.dark_rituals import numbers as n


def core() -> list[Topic]:
    """What `rules` prints."""
    return [
        Topic(
            _("Winning"),
            _(
                "A Witch's side wins with Sacrifice tokens: one for each enemy Witch that it defeats or Treasure that "
                "it delivers, or against Heroes, each Serf who dies. Heroes win when every Witch burns at once. A "
                "Legion with nobody standing loses. At the round limit the Witch Master beats the Heroes; between "
                "Witches, tokens decide, then Souls."
            ),
            phrases(_("round limit|token|sacrifice|draw|lose|how long")),
        ),
        Topic(
            _("Turns"),
            _(
                "Sides take turns to activate one character, who takes one or two Actions. Each character activates "
                "once a round. A side that passes is out until the next round. The first player swaps every round."
            ),
            phrases(_("turn|round|action|activate|pass|first player")),
        ),
        Topic(
            _("Stamina"),
            _(
                "Actions and Reactions exhaust the side's Stamina. Each new round brings back half of what is "
                "exhausted, rounded up. Keep a little for Defence."
            ),
            phrases(_("stamina|exhaust|recover|cost")),
        ),
        Topic(
            _("Moving"),
            _(
                "A Move costs {move}, and goes as many Areas as the character's speed, never diagonally. It ends on "
                "meeting an enemy. Leaving one is an Evade, for {evade}; only the Agile can Evade the Agile.",
                move=n.MOVE_COST,
                evade=n.EVADE_COST,
            ),
            phrases(_("move|evade|agile|speed|diagonal|pinned|leave")),
        ),
        Topic(
            _("Attacking"),
            _(
                "Melee is within an Area; range is counted around walls. Attack dice show 0, 0, 1, 1, 1 or 2 Hits. The "
                "target may then pay to Defend, with dice that show 0, 0, 0, 1, 1 or 2 Blocks. Each Hit left over is a "
                "Wound. As rounds {hours} begin, every Attack gains an extra Hit for good.",
                hours=listed(map(str, n.WITCHING_HOURS)),
            ),
            phrases(_("attack|melee|range|defend|defence|defense|dice|hit|block|wound|combat|witching hour")),
        ),
        Topic(
            _("Defeat"),
            _(
                "With Wounds equal to its health, a Minion goes back to the Reserve, a Serf dies, a Hero is stunned "
                "and a Witch burns. A Hero can revive in a later round, for {revive}. A Witch in the same Area can "
                "save one who burns, for {save}. Either clears all Wounds.",
                revive=n.REVIVE_COST,
                save=n.SAVE_COST,
            ),
            phrases(_("defeat|burn|save a witch|save her|saved|stun|revive|health|die|dead")),
        ),
        Topic(
            _("Summoning"),
            _(
                "A Witch anywhere can Summon from the Reserve to a Circle. Between Witches it must be her Home Base, "
                "or one where her side stands; and with no Witch standing, Minions may Summon and save."
            ),
            phrases(_("summon|reserve|circle|home base|minion")),
        ),
        Topic(
            _("Spells"),
            _(
                "Witches cast from a hand of {hand}, refilled each round. A Witch can cast her Favored Spell without "
                "its card, for {more} more. Type facts to read your hand.",
                hand=n.HAND,
                more=n.FAVORED_SURCHARGE,
            ),
            phrases(_("spell|cast|hand|witchcraft|favored|favoured|discard|card")),
        ),
        Topic(
            _("Spoils"),
            _(
                "Each enemy that a Legion defeats gives it a Soul and 1 Aura of Evil, up to {most}. At Aura {power} "
                "all its Attacks gain a die. Souls earn Plagues, which lock enemy Stamina until their caster falls.",
                most=n.MOST_AURA,
                power=n.POWER_FOR_A_DIE,
            ),
            phrases(_("spoils|aura|soul|plague|locked")),
        ),
        Topic(
            _("Botanicals"),
            _(
                "Gathering at a % gives {drawn} Ingredients. Luck spends {luck} to reroll any dice of one roll, yours "
                "or theirs. Heroes also find one on each enemy that they defeat, and brew one for 1 Alchemy, up to "
                "{most}: it unlocks their spell, and at {power} adds a die.",
                drawn=n.BOTANICALS_DRAWN,
                luck=n.LUCK_INGREDIENTS,
                most=n.MOST_ALCHEMY,
                power=n.POWER_FOR_A_DIE,
            ),
            phrases(_("botanical|herb|ingredient|luck|reroll|alchemy|brew|gather")),
        ),
        Topic(
            _("Whose rules"),
            provenance(),
            phrases(_("publisher|official|boxed|real game|who made|who wrote|house rules|designer")),
        ),
    ]


def finer_points() -> list[Topic]:
    return [
        Topic(
            _("Treasure"),
            _(
                "Only a Minion of the right side can pick one up, for {cost}. It scores as soon as its carrier is "
                "where it belongs. A defeated carrier drops it.",
                cost=n.PICK_UP_COST,
            ),
            phrases(_("treasure|rock|scroll|crystal|carry|pick up|altar|deliver")),
        ),
        Topic(
            _("Walls"),
            _(
                "Walls and Blockades stop Moves, ranged Attacks and spells. Anyone beside a Blockade can break it, for "
                "{cost}. A Teleport ignores both, and enemies too.",
                cost=n.BREAK_COST,
            ),
            phrases(_("wall|blockade|teleport|line of sight")),
        ),
        Topic(
            _("Demons"),
            _(
                "Against Heroes, a Demon serves nobody. At the end of each round it draws a card, and hunts the "
                "nearest of that card's prey. It defends for nothing. Between Witches it obeys its side, and burns "
                "like a Witch."
            ),
            phrases(_("demon")),
        ),
        Topic(
            _("Riding"),
            _(
                "A Witch mounts Golus for 1 and a Hero for 2. His card for the round says whether the Rider may ride "
                "or trample with him, as the Rider's own Actions. A melee Attack that wounds the Rider may Dislodge "
                "instead, for 1 Wound. Golus can be attacked only with no Rider."
            ),
            phrases(_("ride|rider|mount|dislodge|dismount|trample")),
        ),
        Topic(
            _("Bampf"),
            _(
                "With the bampf option, a side at Aura 5 or with a Hero at Alchemy 4 can call a Demon to any Circle, "
                "for nothing, once in a campaign. The other side picks two cards of its deck."
            ),
            phrases(_("bampf")),
        ),
        Topic(
            _("Traits"),
            _(
                "A Relentless attacker rerolls its blank dice once, unless its side uses Luck on that roll. Anyone "
                "beside something Spectral can banish it with {cost} Ingredients.",
                cost=n.BANISH_INGREDIENTS,
            ),
            phrases(_("relentless|spectral|banish")),
        ),
        Topic(
            _("Free Actions"),
            _("A free Action costs no Stamina, and is not one of a character's two."),
            phrases(_("free action|free attack|free move")),
        ),
        Topic(
            _("Champions"),
            _("With the champions option, each Hero has the upgrade of their class. Type sheet to see the numbers."),
            phrases(_("champion")),
        ),
        Topic(
            _("Standing answers"),
            _("To be asked less, type always defend, never use luck or always keep. “Ask about luck” undoes one."),
            phrases(_("standing answer|stop asking|always defend|keep asking")),
        ),
    ]
