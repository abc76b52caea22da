"""Outcomes that are true however a deed was done."""

from gm.kit import _


def won() -> list[str]:
    return [
        _("It works, and for a moment nobody is more surprised than you."),
        _("It goes just as you pictured it, which has never happened before."),
        _("There is one very long second. Then it comes off."),
        _("It works. When you tell it afterwards, it will sound as though there was never any doubt."),
        _("Nobody would have recommended it, and they would all have been wrong."),
        _("It comes off, with about a hair to spare."),
        _("Luck, which has been thinking of something else, looks up in time."),
        _("You would not care to do it twice, but once is enough."),
        _("It works so well that you look round for the catch."),
        _("It is a pity that more people were not watching."),
    ]


def lost() -> list[str]:
    return [
        _("It was a good idea, and on another day it would have worked."),
        _("All goes well until the very last part, which is the part that mattered."),
        _("You are half a second late, and half a second is plenty."),
        _("It fails, over a detail that nobody could have told you about."),
        _("For one shining moment it seems to be working. The moment passes."),
        _("Luck is looking the other way, and does not turn round."),
        _("It does not come off. You will think of the reason when you are trying to sleep."),
        _("That goes wrong in a way that you had not even thought to worry about."),
    ]
