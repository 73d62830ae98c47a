"""What would break a program that was written against one OpenAPI schema, in another."""

from math import inf

SENT, RECEIVED = "sent", "received"
_CEILINGS = ("maximum", "maxLength", "maxItems")
_FLOORS = ("minimum", "minLength", "minItems")
_ANONYMOUS = [{}]


def breaks(old, new):
    for path, operations in old["paths"].items():
        for method, before in operations.items():
            place = f"{method.upper()} {path}"
            if after := new["paths"].get(path, {}).get(method):
                yield from _in_operation(_resolved(before, old), _resolved(after, new), place)
            else:
                yield f"{place} is gone"


def _resolved(node, document):
    """With each reference replaced by its target, so that a component may be renamed."""
    if isinstance(node, list):
        return [_resolved(item, document) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        name = node["$ref"].removeprefix("#/components/schemas/")
        return _resolved(document["components"]["schemas"][name], document)
    node = {key: _resolved(value, document) for key, value in node.items()}
    # drf-spectacular wraps a reference in `allOf`, and joins an enum to null by `oneOf`.
    for part in [*node.pop("allOf", ()), *node.pop("oneOf", ())]:
        choices = node.get("enum", []) + part.get("enum", [])
        node = part | node | ({"enum": choices} if choices else {})
    return node


def _in_operation(old, new, place):
    if old["operationId"] != new["operationId"]:
        yield f"{place} has another operationId"
    for way in old.get("security", _ANONYMOUS):
        if way not in new.get("security", _ANONYMOUS):
            yield f"{place} no longer lets in {', '.join(way) or 'anonymous visitors'}"
    yield from _in_value(_parameters(old), _parameters(new), SENT, place)

    old_body, new_body = old.get("requestBody", {}), new.get("requestBody", {})
    if new_body.get("required") and not old_body.get("required"):
        yield f"{place} body is now required"
    yield from _in_content(old_body, new_body, SENT, f"{place} body")
    for status, reply in old["responses"].items():
        if status in new["responses"]:
            yield from _in_content(reply, new["responses"][status], RECEIVED, f"{place} {status}")
        else:
            yield f"{place} {status} is gone"


def _parameters(operation):
    """As the fields of one object."""
    named = {f"{each['in']}:{each['name']}": each for each in operation.get("parameters", ())}
    return {
        "properties": {name: each["schema"] for name, each in named.items()},
        "required": [name for name, each in named.items() if each.get("required")],
    }


def _in_content(old, new, direction, place):
    for media_type, before in old.get("content", {}).items():
        if after := new.get("content", {}).get(media_type):
            yield from _in_value(before["schema"], after["schema"], direction, place)
        else:
            yield f"{place} {media_type} is gone"


def _in_value(old, new, direction, place):
    for key in ("type", "format"):
        if old.get(key) != new.get(key):
            yield f"{place} has changed its {key} from {old.get(key)} to {new.get(key)}"
            return
    for choice in old.get("enum", ()):
        if choice not in new.get("enum", [choice]):
            yield f"{place} has lost the value {choice}"
    yield from (_in_input if direction == SENT else _in_output)(old, new, place)
    if "items" in old:
        yield from _in_value(old["items"], new["items"], direction, f"{place}[]")
    for name, before in old.get("properties", {}).items():
        after = new.get("properties", {}).get(name)
        if after is None:
            yield f"{place} {name} is gone"
            continue
        # In an address, one value is a list of one.
        if name.startswith("query:") and "items" in after and "items" not in before:
            after = after["items"]
        yield from _in_value(before, after, direction, f"{place} {name}")


def _in_input(old, new, place):
    for name in new.get("required", ()):
        if name not in old.get("required", ()):
            yield f"{place} {name} is now required"
    if "default" in old and old["default"] != new.get("default"):
        yield f"{place} has another default"
    if (
        any(new.get(key, inf) < old.get(key, inf) for key in _CEILINGS)
        or any(new.get(key, -inf) > old.get(key, -inf) for key in _FLOORS)
        or any(key in new and key not in old for key in ("enum", "pattern"))
        or (old.get("nullable") and not new.get("nullable"))
    ):
        yield f"{place} accepts less"


def _in_output(old, new, place):
    for name in old.get("required", ()):
        if name in new.get("properties", ()) and name not in new.get("required", ()):
            yield f"{place} {name} may now be missing"
    if new.get("nullable") and not old.get("nullable"):
        yield f"{place} may now be null"
