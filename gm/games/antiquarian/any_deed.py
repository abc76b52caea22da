"""Outcomes that are true however a deed was done."""

from gm.kit import _


def won() -> list[str]:
    return [
        _("It works, and for a moment nobody is more surprised than you."),
        _("It goes just as you pictured it, which has never happened before."),
        _("There is one very long second. Then it comes off."),
        _("It works. In the memoirs it will sound as though there was never any doubt."),
        _("No handbook recommends it, and the handbooks are wrong."),
        _("It comes off by about the thickness of a cigarette paper."),
        _("Luck, which has been reading a newspaper, looks up in time."),
        _("You would not care to do it twice, but once is enough."),
        _("It works so well that you look round for the catch."),
        _("Somebody ought to have been filming that."),
    ]


def lost() -> list[str]:
    return [
        _("It was a good idea, and on another day it would have worked."),
        _("All goes well until the very last part, which is the part that mattered."),
        _("You are half a second late, and half a second is plenty."),
        _("It fails, over a detail that nobody could have told you about."),
        _("For one shining moment it seems to be working. The moment passes."),
        _("Luck is looking the other way, and does not turn round."),
        _("It does not come off. You will think of the reason at three in the morning."),
        _("That goes wrong in a way that you had not even thought to worry about."),
    ]
