"""The rules in our own words, as they apply at one table."""

from gm.kit import Topic, _, phrases
from rules.dark_amulet.context import Context


def topics(context: Context) -> list[Topic]:
    modules = context.modules
    return [
        Topic(
            _("The journey"),
            _(
                "Beat three Problems in each of three Locations. The last Location is the Living Curse itself, "
                "which you undo in the Finale. Then the Epilogue tells what became of you."
            ),
            phrases(
                _("how long|how many problems|how many turns|the goal|our goal|i win|we win|i lose|we lose|finale")
            ),
        ),
        Topic(
            _("Solutions"),
            _(
                "Play a card and tell, as something already done, how you beat the Problem. The card is only a "
                "spark: use any part of it, or stray from it. Absurd is fine, and you may invent small things."
            ),
            phrases(_("card|solution|how do i play|how to play|how does this work|my hand|invent|make up")),
        ),
        Topic(
            _("Objections"),
            _(
                "A Keeper who is unsure of a Solution asks how it would work, which costs nothing. "
                "The Keeper objects to one that is vague, unrelated or against the story, and says why. "
                "Its author may reword it once for nothing, and appeal each ruling once. An unsound Solution is tested "
                "at -4."
            ),
            phrases(_("objection|vague|unrelated|unsound|contradict|reword|appeal|insist|penalty")),
        ),
        Topic(
            _("Tests"),
            _(
                "A test is a d20 plus bonuses. 10 or less fails: the Problem stays, you draw a card, and every "
                "Epilogue drops by 1. 11 to 20 succeeds. 21 or more is critical, and adds 1 to your Epilogue."
            ),
            phrases(_("test|roll|dice|d20|critical|crit|i fail|we fail|failure|odds")),
            modules.not_so_simple,
        ),
        Topic(
            _("Bonuses"),
            _(
                "A test gets +2 if your own character acts (“I ...”), +2 if you use something from before this "
                "Problem, and +2 if an ally or another player helps. Name what you use, and who helps."
                " One mention earns one bonus."
            ),
            phrases(_("bonus|bonuses|modifier|callback|plus two|earlier fact")),
            modules.not_so_simple,
        ),
        Topic(
            _("That's not so simple!"),
            _(
                "Once a Solution is chosen, anyone may call for a test, once in each {limit}. "
                "If it fails, the caller tells what went wrong, and everyone proposes again.",
                limit=_("Location") if modules.not_so_simple_limit == "location" else _("Problem"),
            ),
            phrases(_("not so simple|doubt")),
            modules.not_so_simple and not context.lone_solver,
        ),
        Topic(
            _("Passing"),
            _("Passing swaps your whole hand for a new one, and counts as a failed test.")
            if context.lone_solver
            else _("Passing swaps your whole hand for a new one. If everyone passes twice, everyone must play."),
            phrases(_("does pass|is pass|if i pass|if we pass|new cards|swap cards|discard|redraw")),
        ),
        Topic(
            _("Choosing"),
            _(
                "Whoever keeps the Amulet sets the Problem and chooses one Solution to become true, favouring "
                "callbacks, new detail, originality and whoever has waited longest."
            ),
            phrases(_("choose|chosen|whose turn|who keeps")),
            len(context.players) > 1,
        ),
        Topic(
            _("Your Character"),
            _(
                "Play your Character in place of a card by starting with c. It comes back to you, and one card "
                "from your hand is spent face down. Your character must be the one who acts."
            ),
            phrases(_("character|character card|face down")),
            modules.characters,
        ),
        Topic(
            _("Combining"),
            _("With its author's consent, you may add a card and a sentence to any Solution. It counts as help."),
            phrases(_("combine|combined|add to|join")),
            modules.combined and not context.lone_solver,
        ),
        Topic(
            _("A crowd"),
            _("With six or more players, only four propose in a turn. The others add to a Solution, or pass."),
            phrases(_("only four|propose")),
            context.crowded,
        ),
        Topic(
            _("Challenges"),
            _(
                "Each turn has a Challenge. Work it into the chosen Solution, or into a Problem that you set, for "
                "+1 to your Epilogue. One that nobody meets takes 1 from everyone's."
            ),
            phrases(_("challenge")),
            modules.challenges,
        ),
        Topic(
            _("Scoring"),
            _("Whoever has been chosen most often wins, and adds 3 to their Epilogue."),
            phrases(_("score|scoring|winner|points")),
            modules.scoring,
        ),
        Topic(
            _("The Epilogue"),
            _(
                "Each player draws a card numbered 1 to 20 and adds what they have earned and lost. Higher is "
                "happier. An odd total goes home, and an even one stays behind."
            ),
            phrases(_("epilogue|ending|get home|go home")),
        ),
        Topic(
            _("Stopping"),
            _("Every move is saved as it is made, so you can leave at any time and carry on later."),
            phrases(_("save the game|save my game|quit|resume|take a break")),
        ),
    ]
