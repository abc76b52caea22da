"""Compares two JSON Schemas: may an input that was accepted now be refused, or an output surprise its reader?"""

from dataclasses import dataclass, field

_LOWER = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
# Whether one of these allows all that another did cannot be told, so any new one counts as narrower.
_OPAQUE = ("pattern", "format", "multipleOf", "uniqueItems", "propertyNames", "not", "if")
_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", type(None): "null"}


@dataclass
class Comparison:
    # The documents that each side's references point into.
    old_root: dict
    new_root: dict
    # Whether the caller sends it, as against receives it.
    sent: bool
    _within: list = field(default_factory=list)
    _sound: list = field(default_factory=list)

    def faults(self, old, new, at):
        references = (_reference(old), _reference(new))
        if all(references) and (references in self._within or (old, new) in self._sound):
            return []
        self._within.append(references)
        olds, news = _alternatives(old, self.old_root), _alternatives(new, self.new_root)
        found = [fault for each in olds for fault in self._against_the_closest(each, news, at)]
        if not self.sent and all("type" in each for each in olds):
            unexpected = [each for each in news if not any(_fits(each, known) for known in olds)]
            found += [f"{at} may now be {each.get('type', 'anything')}" for each in unexpected]
        self._within.pop()
        self._sound += [(old, new)] * (all(references) and not found)
        return found

    def _against_the_closest(self, old, news, at):
        alike = [new for new in news if _fits(old, new) or (not self.sent and _fits(new, old))]
        # Among the many kinds of event, only the one of the same game and type is worth comparing.
        alike = [new for new in alike if _kind(new) == _kind(old)] or alike
        if alike:
            return min((list(self._of_one_type(old, new, at)) for new in alike), key=len)
        # A reader loses nothing when a value can no longer be null.
        harmless = not self.sent and old.get("type") == "null"
        return [] if harmless else [f"{at} can no longer be {old.get('type', 'of any type')}"]

    def _of_one_type(self, old, new, at):
        if "const" in old and "const" in new and old["const"] != new["const"]:
            yield f"{at} can no longer be {old['const']!r}"
        if self.sent:
            yield from _narrowings(old, new, at)
        was, now = old.get("properties", {}), new.get("properties", {})
        for name in was:
            yield from self.faults(was[name], now[name], f"{at}.{name}") if name in now else [f"{at}.{name} is gone"]
        needed, needs = set(old.get("required", ())), set(new.get("required", ()))
        for name in sorted(needs - needed if self.sent else (needed - needs) & set(now)):
            yield f"{at}.{name} is now required" if self.sent else f"{at}.{name} may now be missing"
        for key in ("items", "additionalProperties"):
            inner = old.get(key, True), new.get(key, True)
            if inner[0] is not False and inner[1] is not False and inner != (True, True):
                yield from self.faults(*({} if each is True else each for each in inner), f"{at}[]")
        for number, pair in enumerate(zip(old.get("prefixItems", ()), new.get("prefixItems", ()), strict=False)):
            yield from self.faults(*pair, f"{at}[{number}]")


def _narrowings(old, new, at):
    for key in (*_LOWER, *_UPPER):
        if key in new and (key not in old or (new[key] > old[key] if key in _LOWER else new[key] < old[key])):
            yield f"{at} has a tighter {key}"
    yield from (f"{at} has a new {key}" for key in _OPAQUE if key in new and new[key] != old.get(key))
    if "const" in new and "const" not in old:
        yield f"{at} is now one of a list"
    if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
        yield f"{at} now refuses unknown fields"
    if old.get("default") is not None and new.get("default") != old["default"]:
        yield f"{at} has another default"


def _alternatives(schema, root):
    """Each has one type, or none for any, and at most one value."""
    rest = {key: value for key, value in schema.items() if key not in ("$ref", "anyOf", "oneOf", "enum")}
    if "$ref" in schema:
        target = root
        for step in schema["$ref"].split("/")[1:]:
            target = target[step]
        return _alternatives(target | rest, root)
    if parts := rest.pop("allOf", None):
        found = [{key: value for key, value in schema.items() if key != "allOf"}]
        for part in parts:
            found = [_both(each, other) for each in found for other in _alternatives(part, root)]
        return [alternative for each in found for alternative in _alternatives(each, root)]
    if branches := schema.get("anyOf") or schema.get("oneOf"):
        return [each for branch in branches for each in _alternatives(rest | branch, root)]
    if "enum" in schema or "const" in schema:
        values = schema.get("enum") or [schema["const"]]
        return [rest | {"const": value, "type": _TYPES[type(value)]} for value in values]
    return [rest | {"type": each} for each in rest["type"]] if isinstance(rest.get("type"), list) else [rest]


def _kind(schema):
    return [schema.get("properties", {}).get(key, {}).get("enum") for key in ("game", "type")]


def _both(one, other):
    """Where each has a property, the second is taken for the narrower."""
    properties = one.get("properties", {}) | other.get("properties", {})
    return one | other | {"properties": properties, "required": [*one.get("required", ()), *other.get("required", ())]}


def _fits(narrow, wide):
    """Whether a value of the one's type is of the other's."""
    return "type" not in wide or (narrow.get("type"), wide["type"]) in ((wide["type"],) * 2, ("integer", "number"))


def _reference(schema):
    """A schema that holds itself does so by name, perhaps beside null."""
    return tuple(
        each["$ref"] for each in (schema, *schema.get("anyOf", ()), *schema.get("oneOf", ())) if "$ref" in each
    )
