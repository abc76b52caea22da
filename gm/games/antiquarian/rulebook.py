"""The rules in our own words, as they apply at one table."""

from gm.games.antiquarian import names
from gm.kit import Topic, _, capital, phrases
from rules.antiquarian import pace
from rules.antiquarian.context import Context
from rules.antiquarian.stats import PERSONALITIES, ROLES


def topics(context: Context) -> list[Topic]:
    uses = "; ".join(f"{names.stats()[stat]}: {use}" for stat, use in names.stat_uses().items())
    return [
        Topic(
            _("The hunt"),
            _(
                "Three clues reveal the next place. Travel on until you reach the Lost City, where three more lead to "
                "the Prize. Take it and get out, before the rivals get away with it or the Peril has its way."
            ),
            phrases(_("the goal|our goal|i win|we win|i lose|we lose|how long|clues work|investigation|game end")),
        ),
        Topic(
            _("Rolls"),
            _(
                "Say what you do, or pick a number. You see the dice first, and may think again. Roll a die for each "
                "point in the stat, and read the highest: 6 succeeds, 4 or 5 succeeds with a complication, and less "
                "fails. Two 6s is style, which brings a key or an edge. With no dice, roll two and read the lower. "
                "After two failures, that chance is lost, and you must find another way."
            ),
            phrases(_("dice|rolls work|rolling|complication|style|edge|setback|odds|how do i play|how does this work")),
        ),
        Topic(_("Stats"), f"{uses}.", phrases(_("stats|stat|biff|swordplay|bang|espionage|negotiations"))),
        Topic(
            _("More dice"),
            _(
                "A friend or companion can help, for 1 of their composure. A devil's bargain adds a die, and its price "
                "is paid whatever you roll. An injury that gets in the way takes one die."
            ),
            phrases(_("devil's bargain|devils bargain|more dice|extra die|helping|help work|companion do|push myself")),
        ),
        Topic(
            _("Harm"),
            _(
                "Every harm and complication is offered before it lands. Say how you resist, and roll a die for "
                "each stat that you have in that group: a 6 is free, a 4 or 5 costs 1 composure and less costs 2. "
                "Then choose whether to pay. A resisted death is an injury. "
                "Injuries heal by treatment, or one with each good journey."
            )
            + ("" if context.deaths else _(" Nobody dies at this table.")),
            phrases(_("resist|resisting|injury|injuries|heal|death|can i die|if i die|harm")),
        ),
        Topic(
            _("Composure"),
            _(
                "You have 6, for helping, resisting and abilities. At 0 you roll no dice and cannot resist, until you "
                "take your Role's way out, which brings all 6 back. It is on your list then."
            ),
            phrases(_("composure")),
        ),
        Topic(
            _("Clocks"),
            _(
                "The rivals' clock has {rivals} steps, and moves on failures, journeys and complications. Each time it "
                "fills they move one locale on; at the last, one clock wins them the Prize and the next the game. The "
                "Peril wakes at the first trap there. If its {peril} steps fill, the game is lost.",
                **pace.CLOCKS,
            ),
            phrases(_("clock|clocks|the race|dormant peril")),
        ),
        Topic(
            _("The opposition"),
            _(
                "Each faction has a leader, four resources and a secret plan, and knows only what it has seen or been "
                "told. Talk moves no clock. A trick that succeeds holds theirs for {n} steps, and so may a deal. A "
                "leader or a crowd takes two successes to beat.",
                n=pace.STALL,
            ),
            phrases(_("trick|deal|deals|truce|resources|secret plan|their plan|talk to them")),
        ),
        Topic(
            _("Traps and keys"),
            _(
                "Look for traps and succeed, and there is one, which you then avoid. Once in each place, a key can be "
                "tried on a clue or the vault, for +1 die. Only the roll says whether it fits, and one that does "
                "not springs a trap."
            ),
            phrases(_("traps work|keys work|what are keys|what is a key|use a key")),
        ),
        Topic(
            _("Treachery"),
            _(
                "If you reach the Lost City before the rivals, a die of 1 to 3 turns whoever has least composure, or a "
                "lone player's companion. A traitor plays openly, moves the rivals' clock and wins with them."
            ),
            phrases(_("traitor|betray|fortune")),
        ),
        *(
            Topic(names.character(part, part), capital(names.gifts()[part]) + ".", (part,))
            for part in (*ROLES, *PERSONALITIES)
        ),
    ]
