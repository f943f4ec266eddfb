"""Every key under a type, by its path as jq writes it. `*` stands for keys that are data."""

import json
from functools import cache

from pydantic import TypeAdapter


@cache
def shape_of(kind):
    """From the type, so a key counts even when a sample has only null or [] to show there."""
    schema = TypeAdapter(kind).json_schema(mode="serialization")
    return shape(_walk(schema, "", schema.get("$defs", {}), ()))


def shape(findings):
    """Gathers (path, what is found there). All the kinds make one term, and each word another."""
    found = {}
    for path, term in findings:
        found.setdefault(_as_in_jq(path), set()).add(term)
    return {path: _terms(terms) for path, terms in found.items()}


def paths_in(value, known, path=""):
    """The paths in printed JSON, with `*` wherever the known shape has it."""
    yield _as_in_jq(path)
    any_key = known.get(_as_in_jq(f"{path}.*"))
    if isinstance(value, list):
        for item in value:
            yield from paths_in(item, known, f"{path}[]")
    elif isinstance(value, dict) and "any" not in (any_key or ()):
        for key, item in value.items():
            yield from paths_in(item, known, f"{path}.{'*' if any_key else key}")


def _as_in_jq(path):
    return path if path.startswith(".") else f".{path}"


def _terms(found):
    words = {term for term in found if term.startswith('"')}
    kinds = sorted(found - words, key=lambda kind: (kind == "null", kind))
    return frozenset({" or ".join(kinds), *words})


def _walk(schema, path, definitions, within):
    def walk(inner, suffix=""):
        return _walk(inner, path + suffix, definitions, within)

    if name := schema.get("$ref", "").rpartition("/")[2]:
        if name in within:
            yield path, "the same again"
        else:
            yield from _walk(definitions[name], path, definitions, (*within, name))
        return
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        for choice in choices:
            yield from walk(choice)
        return
    yield path, schema.get("format") or schema.get("type", "any")
    for word in [schema["const"]] if "const" in schema else schema.get("enum", ()):
        yield path, json.dumps(str(word))
    for key, inner in schema.get("properties", {}).items():
        yield from walk(inner, f".{key}")
    for inner in [schema["items"]] if "items" in schema else schema.get("prefixItems", ()):
        yield from walk(inner, "[]")
    if inner := schema.get("additionalProperties"):
        yield from walk({} if inner is True else inner, ".*")
        keys = schema.get("propertyNames", {})
        for word in definitions.get(keys.get("$ref", "").rpartition("/")[2], keys).get("enum", ()):
            yield f"{path}.*", json.dumps(word)
