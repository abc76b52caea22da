"""The rules in our own words, a topic at a time."""

from gm.kit import Topic, _, phrases
from rules.project_amulet.context import Context


def basics(context: Context) -> list[Topic]:
    goal = (
        _(
            "Find a Stair on each level. On level {n} take the Amulet, which unseals the last Stair, and leave by it. "
            "You need not kill anything.",
            n=context.last_level,
        )
        if context.last_level
        else _("Find a Stair on each level, and get as deep and as rich as you can. You need not kill anything.")
    )
    return [
        _topic(_("Goal"), goal, _("goal|win|aim|point of|amulet|objective|supposed to|have to kill|have to fight")),
        _topic(
            _("Orders"),
            _(
                "Everyone gives up to three orders, and they are carried out together, one action a round. Your last "
                "attack is kept up. You are asked again after three actions in danger, or as soon as something "
                "changes. A walk through cleared rooms is one order, though each step is an action."
            ),
            _("order|queue|action|round|turn|move|walk"),
        ),
        _topic(
            _("Countdown"),
            _("Every 10 rounds everyone loses 1 Health, whatever their Armor. Questions and looking take no time."),
            _("countdown|timer|clock|losing health|time"),
        ),
        _topic(
            _("Contests"),
            _(
                "You roll d20 + Speed against each monster that is after you or in your way, and ties are yours. "
                "Losing stops a move or a shot. Lose by 4 and a swarm hits you twice, or a lone monster once; if you "
                "stand still, it needs only to beat you. Win a move, and you attack in passing."
            ),
            _("contest|speed|dodge|held up|manoeuvre|maneuver|run past|run away|flee|in passing"),
        ),
        _topic(
            _("Attacks"),
            _(
                "Roll your Melee or Shot die for damage. Melee always lands on aggressive monsters, and a shot needs "
                "the contest. With defensive ones it is the other way round. Your Armor comes off each die that hits."
            ),
            _("attack|melee|shot|shoot|fight|armor|armour|damage|aggressive|defensive"),
        ),
        _topic(
            _("Swarms"),
            _(
                "A swarm gains +1 Speed each round that anyone is in its room, up to +8. Lose to it by 8 and you are "
                "swarmed: no moving or shooting, and two hits a round, until it has lost a quarter of its full Health."
            ),
            _("swarm|surrounded|bonus"),
        ),
        _topic(
            _("Ruses"),
            _(
                "You may talk, bribe, throw food, scare or hide, once each for a foe, or type idea and anything else. "
                "The Keeper sets a bonus for a contest. Win, and you are left alone for 6 rounds, or until you attack. "
                "Lose, and you are hit once."
            ),
            _("ruse|talk|bribe|hide|scare|feed|idea|trick|truce"),
        ),
        _topic(
            _("Potions"),
            _(
                "A potion rolls six Magic dice against every foe in the room, with no contest, and destroys the "
                "nearest wraith outright. You can carry 12 keys and potions in all, and can hand nothing over."
            ),
            _("potion|magic|carry|share|give|hand over|trade"),
        ),
        _topic(
            _("Lives"),
            _(
                "A Stair gives 10 Health, and so does food. At 0 you spend one of the party's spare lives, which gold "
                "earns. With none left you lie there until the others take a Stair. If all have fallen, it is over."
            ),
            _("life|lives|die|dead|fall|fallen|heal|health|food|gold|score|lose"),
        ),
    ]


def particulars() -> list[Topic]:
    return [
        _topic(
            _("Bane or boon"),
            _(
                "A jug is ale or poison, a chest is treasure or a mimic, and a sigil is a ward or a trap. The party "
                "has one try to study each, with half of the Magic die as a bonus. One bane in four proves a boon. "
                "Gold and chests are warded: no shot passes them, and lone monsters go round."
            ),
            _("jug|chest|sigil|study|poison|ale|ward|trap|mimic|treasure|bane|boon|disguise"),
        ),
        _topic(
            _("Locks"),
            _(
                "A key opens a lock at once. Anyone may pick one, for a die of damage an action against twice the "
                "level's number. A hollow wall is a secret door, found by a contest, and may hide a hoard."
            ),
            _("lock|key|pick|door|secret|hollow"),
        ),
        _topic(
            _("Generators"),
            _(
                "A generator has 20 Health, and adds a monster to its swarm every 10 rounds, or faster below level 3. "
                "A walled one can only be shot. One against a murder hole breeds into your room, unless you block it."
            ),
            _("generator|shrine|breed|spawn|block"),
        ),
        _topic(
            _("Wraiths"),
            _("A wraith has 100 Health, and drifts after you from room to room. Drink a potion, or keep moving."),
            _("wraith|reaper"),
        ),
        _topic(
            _("Choke points"),
            _("Hold one, and the swarm can attack only you, and cannot swarm you. The others act freely."),
            _("choke|hold|tank"),
        ),
        _topic(
            _("Murder holes"),
            _(
                "One hero can shoot through it at what is beyond, in perfect safety. Nobody can get through. "
                "Ghosts and wraiths turn on whoever stands there, and leave anyone in their own room alone."
            ),
            _("murder hole|hole|snipe|gallery|decoy"),
        ),
        _topic(
            _("Teleporters"),
            _(
                "Each leads to any other that you have found, and every level starts on one. Against whoever "
                "teleports in, a swarm's bonus starts again from 0, and against the rest it stops rising meanwhile."
            ),
            _("teleport|teleporter"),
        ),
        _topic(
            _("Stairs"),
            _(
                "The party goes down once all who are standing have taken a Stair. Find two or more first, and yours "
                "may lead to a treasure level. A mini-boss waits wherever a large dead end has a Stair."
            ),
            _("stair|treasure level|boss|next level|descend"),
        ),
        _topic(
            _("The map"),
            _(
                "Your room is on the left, and the level on the right. North is up. Each hero is a capital letter, and "
                "the line below says what every mark is. Type map to see it."
            ),
            _("map|symbol|legend|letter|mark"),
        ),
        _topic(
            _("Taking half"),
            _(
                "Add “taking half” to count 10 in contests, and half of each of your dice. The monsters then count 10 "
                "too, unless your bonuses are within 2, so a lead of 3 cannot lose."
            ),
            _("half|take half"),
        ),
    ]


def _topic(title: str, text: str, cues: str) -> Topic:
    return Topic(title, text, phrases(cues))
