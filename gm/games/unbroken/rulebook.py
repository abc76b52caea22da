"""The rules of Unbroken in our own words, a topic at a time."""

from gm.games.unbroken import terms
from gm.kit import Topic, _, phrases
from rules.unbroken import numbers
from rules.unbroken.context import Context

# How many of the topics, from the first, are enough to start playing.
ESSENTIALS = 9


def topics(context: Context) -> list[Topic]:
    ranks = ", ".join(f"{rank} ({least}+)" for rank, least in zip(context.pack.house.ranks, numbers.RANKS, strict=True))
    points = ", ".join(f"{terms.resources()[resource]} {n}" for resource, n in numbers.POINTS.items())
    written = [
        (
            _("Goal"),
            _("Get past a monster on each of four levels. You lose when you must spend effort and have none."),
            _("goal|win|lose|the point|how to play|die|game over"),
        ),
        (
            _("Effort"),
            _(
                "Small effort is your life, and pays for most things. Focus turns 4 small into 1 medium, and "
                "Inspiration 2 medium into 1 large; these pay for big attacks. A medium breaks down into 2 small, and "
                "a large into 1 medium and 2 small, which happens by itself if you would otherwise die."
            ),
            _("effort|small|medium|large|focus|inspiration|break down|my health|hit points|hp|heal"),
        ),
        (
            _("Exploring"),
            _(
                "Draw two cards and pick one. Take it, paying its cost for its gain, or rest on it for small effort "
                "equal to its time. Either way its time passes. Orienteer costs 1 small and draws two more."
            ),
            _("explore|encounter|card|rest|orienteer"),
        ),
        (
            _("Time"),
            _(
                "If time reaches 0 you are ambushed, scouted or not: the monster gets a free blow and cannot be "
                "tricked. Face it sooner to avoid that. Unused time is lost. Time that is taken from you in a fight "
                "comes off the next level, or on the last level is paid in small effort."
            ),
            _("time|ambush|clock|face"),
        ),
        (
            _("Scouting"),
            _(
                "Shows this level's monster early, with a weakness that only a scout can use, once. By level it costs: "
                "{costs}.",
                costs=" / ".join(map(terms.goods, numbers.SCOUT)),
            ),
            _("scout|weakness|weak spot"),
        ),
        (
            _("Weapons"),
            _(
                "Craft a first weapon from wood or metal, and then a better one from that; each replaces the last. "
                "Bare hands will not get you far. Type facts to see what you can make next."
            ),
            _("weapon|craft|wood|metal|upgrade"),
        ),
        (
            _("Battle"),
            _(
                "On your turn, attack or take one action; you cannot pass or flee. Then the monster rolls a die, and "
                "does what its table says. Break all of its armour before you can wound it, unless an attack goes past "
                "armour. Killing it gives its reward, and a choice of two skills."
            ),
            _("battle|fight|combat|attack|armour|armor|wound|flee|run away|reward|damage|hurt|kill"),
        ),
        (
            _("Hunger"),
            _(
                "After each monster you need food equal to the level. Each that you eat gives 1 small effort. Going "
                "short by 1, 2, 3 or 4 costs 1, 3, 6 or 10. That holds after the last monster too."
            ),
            _("hunger|hungry|food|eat|starve"),
        ),
        (
            _("Abilities"),
            _(
                "Each ability takes one use. You have as many uses as the level's number, and they do not carry over. "
                "A skill applies always, or can be used once a level. Type sheet to see yours."
            ),
            _("ability|uses|skill|character"),
        ),
        (
            _("Trickery"),
            _(
                "If you face a monster in time and can pay its trick, you may pass without a fight. You get no reward "
                "or skill, and must still eat. Nothing on the last level can be tricked."
            ),
            _("trick|trickery|sneak|bribe"),
        ),
        (
            _("Committing"),
            _(
                "After a card that commits you, you must explore again. You draw one card, and must take it. If you "
                "cannot pay, it is discarded, and its time still passes."
            ),
            _("commit|committed"),
        ),
        (
            _("Conditions"),
            _(
                "Some last a few rounds of battle, and getting one again makes it last longer. Others wait, and last "
                "the whole next level; if one of those is already waiting, the monster rolls again."
            ),
            _("condition|cure"),
        ),
        (
            _("Reactions"),
            _("Some abilities and skills answer the monster's roll before it lands. Using one takes no turn."),
            _("react|reaction|dodge|defend|block"),
        ),
        (
            _("Cunning and treasure"),
            _(
                "Cunning pays for tricks, later scouting and some cards; Plan makes 1 from 4 small. Treasure buys a "
                "few things, and scores best of all."
            ),
            _("cunning|plan|treasure|gold"),
        ),
        (
            _("Traps"),
            _("Some cards harm the monster before you meet it. They cannot kill it: it always has 1 health left."),
            _("trap"),
        ),
        (
            _("Score"),
            _("If you get out, what you carry scores: {points}. The ranks: {ranks}.", points=points, ranks=ranks),
            _("score|points|rank"),
        ),
        (
            _("Difficulty"),
            _("Easy gives a skill and a supply to start with. Hard gives 10 small effort, and monsters act first."),
            _("difficulty|easy|hard"),
        ),
    ]
    return [Topic(title, text, phrases(cues)) for title, text, cues in written]
