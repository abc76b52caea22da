"""The words that people use for each kind of choice, and for each thing that can be chosen."""

from gm.games.unbroken import terms
from gm.kit import Term, Vocabulary, _, choosing, hedges, numbers, phrases, small_words, words
from rules.unbroken.context import Context
from rules.unbroken.deals import Deal
from rules.unbroken.view import View


def verbs() -> dict[str, tuple[str, ...]]:
    """By the verb of a deal. `sunder` is any attack that breaks armour, and the last three the game does not have."""
    return {
        "play": phrases(_("play|play as|be|am|i'm|im|become|take")),
        "supply": phrases(_("take|have|get")),
        "learn": phrases(_("learn|keep|take")),
        "explore": phrases(
            _(
                "explore|e|search|go on|go deeper|go further|go ahead|go forward|keep going|keep looking|"
                "keep searching|keep exploring|go exploring|press on|push on|move on|carry on|continue|onward|"
                "onwards|walk|wander|travel|draw cards|draw a card|look for|"
                "look around for|scavenge|venture|find|gather|forage"
            )
        ),
        "orienteer": phrases(
            _("orienteer|orient|navigate|more cards|draw more|draw four|draw 4|see more|get bearings")
        ),
        "scout": phrases(_("scout|spy|reconnoitre|reconnoiter|recon|peek|sneak a look|reveal")),
        "craft": phrases(_("craft|make|build|forge|upgrade|fashion|carve")),
        "focus": phrases(_("focus|concentrate|make medium|make a medium|get medium|get a medium|small to medium")),
        "inspire": phrases(_("inspiration|inspire|get inspired|make large|make a large|get large|get a large")),
        "plan": phrases(_("plan|make a plan|make cunning|get cunning")),
        "break": phrases(_("break down|breakdown|break|split")),
        "face": phrases(
            _("face|fight|confront|attack|battle|engage|charge|ready to fight|ready for battle|bring it on")
        ),
        "take": phrases(_("take|resolve|get|grab|go to|visit|enter|pay|pay for|try|loot")),
        "rest": phrases(_("rest|r|sleep|nap|sit|lie down|take a rest|take a nap|have a rest|catch my breath")),
        "fight": phrases(_("fight|attack|battle|kill|charge|bring it on")),
        "trick": phrases(_("trick|fool|sneak|bribe|distract|outwit|avoid|slip past|pay")),
        "attack": phrases(_("attack|hit|strike|fight|kill|finish|bash|kick|hurt|wound")),
        "ability": phrases(_("ability|use ability|use my ability|use an ability")),
        "skill": phrases(_("skill|use skill|use my skill|use a skill")),
        "weakness": phrases(_("weakness|weak spot|exploit|use weakness|use its weakness|use the weakness")),
        "endure": phrases(_("take it|take the blow|take the hit|endure|accept|nothing|pass|don't react|let it hit")),
        "yield": phrases(_("yield")),
        "eat": phrases(_("eat|feed|dine")),
        "sunder": phrases(_("break armour|break its armour|break the armour|break armor|break its armor")),
        "flee": phrases(_("flee|run|run away|escape|retreat|hide|surrender")),
        "wait": phrases(_("pass|skip|defend|block|dodge|parry|do nothing")),
        "heal": phrases(_("heal|recover")),
    }


def of(context: Context, view: View) -> Vocabulary:
    known = Vocabulary((Term("verb", verb), ways) for verb, ways in verbs().items())
    for deal in view.deals:
        ways = [*names(context, deal), *clues(context, view, deal)]
        known.learn(Term("named", deal.name or deal.kind), ways)
    for weapon in context.pack.weapons:
        known.learn(Term("weapon", weapon.id), [weapon.name, *weapon.called, *(each.name for each in weapon.attacks)])
    known.learn(Term("monster"), [*the_monster(), *(words(view.foe.name) if view.foe else ())])
    known.learn(Term("hedge"), [*hedges(), *doubts()])
    known.learn(Term("link"), [*phrases(_("and|then")), *map(str, range(20)), *numbers()])
    known.learn(Term("small"), [*openers(), *objects(), *choosing()])
    return known


def doubts() -> tuple[str, ...]:
    """With any of these, what is named may not be wanted now, or not just once."""
    return phrases(_("but|wait|later|twice|times|x2|x3"))


def openers() -> tuple[str, ...]:
    own = _("time|try to|try and|go and|go to the|go ahead and|go on and|am going|i'm ready to|fine|alright|yes|again")
    return (*small_words(), *phrases(own))


def objects() -> tuple[str, ...]:
    """What may follow a verb and leave its meaning as it was."""
    return phrases(
        _(
            "a|an|the|my|some|myself|me|it|its|him|her|them|this|that|up|down|out|on|at|in|to|for|with|of|here|now|"
            "again|please|ahead|around|past|hard|bit|while|way|monster|enemy|creature|beast|thing|weapon|effort|card|"
            "food|weakness|all|everything|enough|fill|first"
        )
    )


def the_monster() -> tuple[str, ...]:
    return phrases(_("monster|enemy|creature|beast|boss"))


def misfits() -> dict[str, tuple[str, ...]]:
    """By verb, words that give it another sense: 'search my pack', 'focus on it', 'sneak up on it'."""
    aimed = (*the_monster(), *phrases(_("it|its|him|her|them|on")))
    return {
        "explore": phrases(_("back|away|pack|bag|pockets|inventory|myself")),
        "scout": phrases(_("card|cards")),
        "focus": aimed,
        "break": aimed,
        "face": phrases(_("up")),
        "trick": phrases(_("up")),
    }


def names(context: Context, deal: Deal) -> list[str]:
    """Its whole names."""
    if deal.verb == "craft":
        return [deal.name, *context.weapons[deal.subject].called]
    if deal.verb == "supply":
        return [terms.resources()[resource] for resource in deal.effect.gain]
    return [deal.name.removeprefix("The ")] if deal.name else []


def clues(context: Context, view: View, deal: Deal) -> set[str]:
    """Single words that point to it: part of its name, what a card gives, or what an attack is made with."""
    small = phrases(_("the|of|a|for|it|in|on|your|own|down|through|over"))
    found = {word.replace("'", "") for name in names(context, deal) for word in words(name) if word not in small}
    if deal.verb == "take":
        found |= {terms.resources()[resource] for resource in deal.effect.gain}
    if deal.verb == "break":
        found |= {terms.resources()[resource] for resource in deal.cost}
    if deal.verb == "attack":
        found |= {*words(view.weapon.name), *view.weapon.called}
    return found
