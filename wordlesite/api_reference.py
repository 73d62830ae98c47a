"""The API's reference: the OpenAPI schema as a plain page, with no script and no other host."""

from collections.abc import Iterator
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator

Json = dict[str, Any]


@dataclass(frozen=True)
class Field:
    name: str
    type: str
    # The object, listed at the foot of the page, that this field holds.
    link: str
    required: bool
    notes: str


@require_safe
def api_reference(request: HttpRequest) -> HttpResponse:
    schema: Json = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    components = schema["components"]["schemas"]
    operations = [
        _operation(path, method, operation, components)
        for path, methods in schema["paths"].items()
        for method, operation in methods.items()
    ]
    replies = [reply for operation in operations for reply in operation["replies"]]
    objects: dict[str, list[Field]] = {}
    unlisted = [reply.link for reply in replies]
    while unlisted:
        if (name := unlisted.pop()) and name not in objects:
            objects[name] = list(_fields_of(components[name], components))
            unlisted += [field.link for field in objects[name]]
    context = {"operations": operations, "objects": sorted(objects.items())}
    return render(request, "api_reference.html", context)


def _operation(path: str, method: str, operation: Json, components: Json) -> Json:
    parameters = [
        _field(each["name"], each["schema"] | _only(each, "description"), components, each)
        for each in operation.get("parameters", [])
    ]
    bodies = operation.get("requestBody", {}).get("content", {})
    body = next(iter(bodies.values()))["schema"] if bodies else {}
    replies = [
        _field(f"{status} {HTTPStatus(int(status)).phrase}", content["schema"], components)
        for status, response in operation["responses"].items()
        for content in list(response.get("content", {"": {"schema": {}}}).values())[:1]
    ]
    return {
        "anchor": operation["operationId"],
        "method": method.upper(),
        "path": path,
        **_only(operation, "summary", "description"),
        # An empty requirement among the others says that strangers may call it too.
        "needs_account": {} not in operation.get("security", [{}]),
        "parameters": parameters,
        "media_types": list(bodies),
        "body": list(_fields_of(_resolved(body, components)[1], components)),
        "replies": replies,
    }


def _fields_of(schema: Json, components: Json) -> Iterator[Field]:
    for name, inner in schema.get("properties", {}).items():
        yield _field(name, inner, components, {"required": name in schema.get("required", [])})


def _field(name: str, schema: Json, components: Json, use: Json | None = None) -> Field:
    link, resolved = _resolved(schema, components)
    kind = link or resolved.get("format", "").replace("binary", "file") or resolved.get("type", "")
    if "items" in resolved:
        item = _field(name, resolved["items"], components)
        link, kind = item.link, f"list of {item.type}"
    if resolved.get("nullable"):
        kind += " or null"
    return Field(name, kind, link, bool(use and use.get("required")), " ".join(_notes(resolved)))


def _resolved(schema: Json, components: Json) -> tuple[str, Json]:
    """Follows a reference, also a wrapped one. Only objects keep their name."""
    inner = (schema.get("allOf") or schema.get("oneOf") or [schema])[0]
    name = inner.get("$ref", "").rpartition("/")[2]
    target = components.get(name, inner)
    return name if "properties" in target else "", target | schema


def _notes(schema: Json) -> Iterator[str]:
    yield schema.get("description", "")
    if "enum" in schema:
        yield f"One of: {', '.join(map(str, schema['enum']))}."
    if "maxLength" in schema:
        yield f"At most {schema['maxLength']} characters."
    if "default" in schema:
        yield f"Default: {str(schema['default']).lower()}."


def _only(source: Json, *keys: str) -> Json:
    return {key: source[key] for key in keys if key in source}
