"""Words for the rules' keys."""

from collections.abc import Iterable, Mapping

from gm.kit import _, ngettext
from rules.antiquarian import pace
from rules.antiquarian.dice import odds
from rules.antiquarian.stats import STATS, Stat


def stats() -> dict[str, str]:
    return {
        "biff": _("BIFF"),
        "swordplay": _("Swordplay"),
        "bang": _("BANG"),
        "running": _("Running Away"),
        "strength": _("Being Really Strong"),
        "negotiations": _("Negotiations"),
        "magic": _("Magic"),
        "espionage": _("Espionage"),
        "books": _("Books"),
    }


def stat_uses() -> dict[str, str]:
    return {
        "biff": _("fists, kicks and clubs"),
        "swordplay": _("blades and anything pointed"),
        "bang": _("guns and explosives"),
        "running": _("fleeing, chasing, leaping and climbing"),
        "strength": _("lifting, holding and forcing"),
        "negotiations": _("persuading, bluffing and bribing"),
        "magic": _("rites, spirits and the uncanny"),
        "espionage": _("sneaking, searching, locks and disguises"),
        "books": _("reading, translating and knowing things"),
    }


def groups() -> dict[str, str]:
    return {"action": _("Action"), "adventure": _("Adventure"), "mystery": _("Mystery")}


def roles() -> dict[str, str]:
    return {
        "scoundrel": _("Scoundrel"),
        "scholar": _("Scholar"),
        "blunderer": _("Blunderer"),
        "veteran": _("Veteran"),
        "warden": _("Warden"),
        "infiltrator": _("Infiltrator"),
    }


def personalities() -> dict[str, str]:
    return {
        "hopeful": _("Hopeful"),
        "curious": _("Curious"),
        "grasping": _("Grasping"),
        "romantic": _("Romantic"),
        "weary": _("Weary"),
        "slippery": _("Slippery"),
    }


def natures() -> dict[str, str]:
    """What sort of person has each Role, Personality and stat."""
    return {
        "biff": _("a brawler, boxer or bouncer"),
        "swordplay": _("a fencer, knight, duellist or pirate"),
        "bang": _("a gunslinger, sniper or inventor of things that explode"),
        "running": _("an acrobat, courier, driver, pilot or smuggler"),
        "strength": _("a wrestler, blacksmith, docker or farmhand"),
        "negotiations": _("a charmer, merchant, diplomat, con artist or grandmother"),
        "magic": _("a witch, medium, priest or mystic"),
        "espionage": _("a spy, thief, detective or criminal"),
        "books": _("a scientist, professor, doctor or librarian"),
        "scoundrel": _("a rogue, smuggler, pilot, gambler or daredevil"),
        "scholar": _("a scientist, doctor, teacher, engineer or wizard"),
        "blunderer": _("an amateur, child or ordinary person who is out of their depth"),
        "veteran": _("a soldier, guard, knight, hunter or old hand"),
        "warden": _("a priest, guardian or local who keeps old traditions"),
        "infiltrator": _("a spy, thief, assassin, actor or trickster"),
        "hopeful": _("cheerful, kind and optimistic"),
        "curious": _("inquisitive, and wants to know everything"),
        "grasping": _("greedy, ambitious or in need of money"),
        "romantic": _("passionate, loyal and protective"),
        "weary": _("tired, cynical, and has seen too much"),
        "slippery": _("sly, evasive and looks after number one"),
    }


def gifts() -> dict[str, str]:
    """What each Role and Personality can do."""
    return {
        "scoundrel": _("+1 die when airborne; beats a crowd as one foe; for 1 composure, wins against the outgunned"),
        "scholar": _("+1 die in your field; for 1 composure, solves an ancient problem the modern way"),
        "blunderer": _("for 1 composure, stumbles on a clue, or gains something else from a failure"),
        "veteran": _("+1 die when first to act after a trap; for 1 composure, already knows a newcomer"),
        "warden": _("+1 die for a deed out of your traditions; knows the tale of the Peril, and its weakness"),
        "infiltrator": _("+1 die to distract; for 1 composure, has a tool hidden about you, or slips a capture"),
        "hopeful": _("for 1 composure, keeps a waverer from giving up or turning traitor"),
        "curious": _("for 1 composure, asks the Keeper about something ancient (+1 die)"),
        "grasping": _("for 1 composure, simply takes what is within reach"),
        "romantic": _("for 1 composure, takes a harm in someone else's place"),
        "weary": _("for 1 composure, snatches someone clear of their own mistake"),
        "slippery": _("for 1 composure, slips out of a foe's way and leaves the others to it"),
    }


def recoveries() -> dict[str, str]:
    return {
        "scoundrel": _("Run away from the danger"),
        "scholar": _("Unleash something supernatural"),
        "blunderer": _("Bumble into mortal peril"),
        "veteran": _("Get left behind"),
        "warden": _("Leave a warning, and vanish"),
        "infiltrator": _("Get captured"),
    }


def fields() -> dict[str, str]:
    return {
        "languages": _("languages"),
        "religions": _("religions"),
        "engineering": _("engineering"),
        "astronomy": _("astronomy"),
        "seafaring": _("seafaring"),
        "nature": _("nature"),
        "warfare": _("warfare"),
        "art": _("art"),
    }


def studies() -> dict[str, str]:
    """What each field takes in, so that a Scholar can name their own subject."""
    return {
        "languages": _("Egyptology, classics, ciphers and old scripts"),
        "religions": _("myth, folklore, anthropology and the occult"),
        "engineering": _("architecture, mechanisms, physics and chemistry"),
        "astronomy": _("calendars, mathematics and the night sky"),
        "seafaring": _("maps, geography, ships and trade"),
        "nature": _("botany, zoology, geology and medicine"),
        "warfare": _("weapons, fortresses and the history of kings"),
        "art": _("archaeology, pottery, painting and music"),
    }


def locales() -> dict[str, str]:
    return {"home": _("Home"), "abroad": _("Abroad"), "wilderness": _("the Wilderness"), "city": _("the Lost City")}


def whereabouts() -> dict[str, str]:
    return {
        "home": _("at Home"),
        "abroad": _("Abroad"),
        "wilderness": _("in the Wilderness"),
        "city": _("in the Lost City"),
    }


def sides() -> dict[str, str]:
    return {"rivals": _("the rivals"), "peril": _("the Peril")}


def risks() -> dict[str, str]:
    return {"trouble": _("trouble"), "injury": _("injury"), "death": _("death")}


def aims() -> dict[str, str]:
    return {
        "overcome": _("Deal with the scene"),
        "key": _("Try a key"),
        "search": _("Look for traps"),
        "prepare": _("Set up an advantage"),
        "tend": _("Treat an injury"),
        "trick": _("Trick"),
        "travel": _("Travel"),
        "betray": _("Help the rivals"),
    }


def deal(kind: str, key: str | None = None) -> str:
    """From the party's side of the table."""
    steps = pace.TICKS["deal"][0]
    return {
        "truce": _("give up {key}, and their clock is held for {n} steps", key=key or _("a key"), n=pace.STALL),
        "notes": _("swap notes: you gain a clue, and their clock goes on {n}", n=steps),
        "passage": _("stand aside: the attack is called off, and their clock goes on {n}", n=steps),
    }[kind]


def character(personality: str | None, role: str | None) -> str:
    return " ".join(filter(None, [personalities().get(personality or ""), roles().get(role or "")]))


def stat_line(points: Mapping[str, int] | Mapping[Stat, int]) -> str:
    known = {str(stat): value for stat, value in points.items()}
    return ", ".join(
        f"{stats()[stat]} {known[stat]}" for stat in sorted(filter(known.get, STATS), key=lambda s: -known[s])
    )


def dice(count: int) -> str:
    return ngettext("{n} die", "{n} dice", count) if count else _("the worse of two dice")


def chance(count: int) -> str:
    return _("{percent}%", percent=round(100 * (1 - odds(count)["failure"])))


def pool(parts: Iterable[tuple[str, int]]) -> str:
    """'Books 2, +1 help, -1 injury'."""
    reasons = {
        "airborne": _("airborne"),
        "research": _("your field"),
        "tradition": _("tradition"),
        "distraction": _("distraction"),
        "first_after_trap": _("first after a trap"),
        "key": _("key"),
        "friend": _("old friend"),
        "foretold": _("its weakness"),
        "injury": _("injury"),
        "injured": _("injury"),
        "equipped": _("hidden tool"),
        "edge": _("edge"),
        "setback": _("setback"),
        "help": _("help"),
        "companion": _("help"),
        "bargain": _("bargain"),
        "tool": _("hidden tool"),
        "tracks": _("the rivals' tracks"),
        "known": _("a known road"),
    }
    bases = stats() | {"luck": _("Luck")}
    told = [
        f"{bases[why]} {n}" if why in bases else f"{n:+} {reasons[why]}" if n else _("No composure") for why, n in parts
    ]
    return ", ".join(told)


def ways_to_resist() -> dict[str, str]:
    return {
        "action": _("Shrug it off, tough it out or fight it"),
        "adventure": _("Dodge, duck, leap or scramble clear"),
        "mystery": _("Keep your head, and see it coming"),
    }


def costs() -> dict[str, str]:
    """Of a complication, or of a devil's bargain."""
    return {
        "clock": _("clocks"),
        "setback": _("-1 die"),
        "injury": _("injury"),
        "drop_key": _("a key is lost"),
        "story": _("only the story"),
        "trap": _("trap"),
        "composure": _("1 composure"),
    }


def prices() -> dict[str, str]:
    """Of a devil's bargain."""
    return {
        "clock": _("{n} steps on the clocks", n=pace.TICKS["devils_bargain"][0]),
        "composure": _("1 composure"),
        "key": _("that key"),
        "trap": _("setting off a trap"),
    }
