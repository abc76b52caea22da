"""What a program that was written against one surface would trip over in another. Additions trip nobody."""

from tests.compatibility.schemas import Comparison

_POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD", "VAR_POSITIONAL")


def in_routes(old, new):
    sent, received = Comparison(old, new, sent=True), Comparison(old, new, sent=False)
    for route, was, now in _pairs(_operations(old), _operations(new)):
        if now is None:
            yield f"{route} is gone"
            continue
        if was.get("operationId") != now.get("operationId"):
            yield f"{route} has another operationId"
        if not all(way in _ways_in(now) or {} in _ways_in(now) for way in _ways_in(was)):
            yield f"{route} needs other credentials"
        yield from sent.faults(_inputs(was), _inputs(now), route)
        for status, answer, other in _pairs(was["responses"], now["responses"]):
            if other is None:
                # Nobody relies on being refused.
                yield from [f"{route} no longer answers {status}"] * (status < "400")
            else:
                yield from received.faults(_outputs(answer), _outputs(other), f"{route} {status}")


def _operations(document):
    return {
        f"{method.upper()} {path}": each for path, item in document["paths"].items() for method, each in item.items()
    }


def _ways_in(operation):
    return operation.get("security") or [{}]


def _inputs(operation):
    """All that a caller sends, as one object."""
    named = {f"{each['in']} {each['name'].lower()}": each for each in operation.get("parameters", ())}
    body = operation.get("requestBody", {})
    properties = {name: each["schema"] for name, each in named.items()}
    properties |= {"body": _object(_by_media_type(body))} if body else {}
    required = [name for name, each in (named | {"body": body}).items() if each.get("required")]
    return _object(properties) | {"required": required}


def _outputs(answer):
    headers = {f"header {name.lower()}": each.get("schema", {}) for name, each in answer.get("headers", {}).items()}
    return _object(_by_media_type(answer) | headers)


def _by_media_type(holder):
    return {media_type: each.get("schema", {}) for media_type, each in holder.get("content", {}).items()}


def _object(properties):
    return {"type": "object", "properties": properties}


def in_codes(old, new):
    for status, was, now in _pairs(old, new):
        yield from (f"{status} {code} is gone" for code in was if code not in (now or ()))


def in_games(old, new):
    for game, was, now in _pairs(old, new):
        if now is None:
            yield f"{game} is gone"
            continue
        if now["max_players"] < was["max_players"]:
            yield f"{game} seats fewer"
        yield from (f"{game} has no role {role}" for role in was["roles"] if role not in now["roles"])
        yield from in_a_schema(was["options"], now["options"], game)


def in_commands(old, new):
    for command, was, now in _pairs(old, new):
        yield from [f"{command} is gone"] if now is None else in_a_schema(was, now, command)


def in_a_schema(old, new, name="settings"):
    return Comparison(old, new, sent=True).faults(old, new, name)


def in_python(old, new):
    for name, was, now in _pairs(old, new):
        if now is None:
            yield f"{name} is gone"
            continue
        yield from (f"{name}.{each} is gone" for each in was["attributes"] if each not in now["attributes"])
        yield from (f"{name} is no longer a {each}" for each in was["is_a"] if each not in now["is_a"])
        yield from _in_a_signature(name, *({each["name"]: each for each in side["parameters"]} for side in (was, now)))


def _in_a_signature(function, old, new):
    for name, was, now in _pairs(old, new):
        at = f"{function}({name})"
        if now is None:
            yield f"{at} is gone"
        elif now["kind"] not in (was["kind"], "POSITIONAL_OR_KEYWORD"):
            yield f"{at} is passed in another way"
        elif was["kind"] in _POSITIONAL and list(old).index(name) != list(new).index(name):
            yield f"{at} has moved"
        elif was["default"] not in (None, now["default"]):
            yield f"{at} is now required" if now["default"] is None else f"{at} has another default"
    for name, now in new.items():
        if name not in old and now["default"] is None and not now["kind"].startswith("VAR_"):
            yield f"{function}({name}) is now required"


def _pairs(old, new):
    return ((name, was, new.get(name)) for name, was in old.items())


COMPARERS = {
    "openapi": in_routes,
    "codes": in_codes,
    "games": in_games,
    "commands": in_commands,
    "settings": in_a_schema,
    "testing": in_python,
}
