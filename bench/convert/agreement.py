#!/usr/bin/env python3
"""Compares two Pulumi schemas: agreement.py BRIDGE_SCHEMA OVERBRIDGE_SCHEMA.

An entry is a token, or a property with its type, whether it is required and whether it is secret.
Exits with 1 when fewer than 99.9% agree.
"""

import json
import re
import sys

TYPE_KEYS = ("type", "$ref", "items", "additionalProperties")
RESOURCE_PARTS = ("properties", "inputProperties", "stateInputs")


def entries(path):
    with open(path, encoding="utf-8") as file:
        schema = json.load(file)
    found = {}

    def add(token, part, holder, key="properties", required="required"):
        for name, spec in holder.get(key, {}).items():
            found[token, part, name] = (
                {k: spec[k] for k in TYPE_KEYS if k in spec},
                name in holder.get(required, []),
                spec.get("secret", False),
            )

    add("config", "variables", schema.get("config", {}), "variables", "defaults")
    for token, resource in {"provider": schema["provider"], **schema.get("resources", {})}.items():
        found[token, "resource", ""] = True
        add(token, "properties", resource)
        add(token, "inputProperties", resource, "inputProperties", "requiredInputs")
        add(token, "stateInputs", resource.get("stateInputs", {}))
    for token, function in schema.get("functions", {}).items():
        found[token, "function", ""] = True
        add(token, "inputs", function.get("inputs", {}))
        add(token, "outputs", function.get("outputs", {}))
    for token, nested in schema.get("types", {}).items():
        found[token, "type", ""] = True
        add(token, "fields", nested)
    return found


def stands_in_for_id(token, part, name):
    """The bridge names it after the resource, with the package's name first if that is taken."""
    package, member = token.split(":")[0], token.split(":")[-1]
    pattern = f"({re.escape(package)})?{re.escape(member)}Id"
    return part in RESOURCE_PARTS and re.fullmatch(pattern, name, re.IGNORECASE)


def main(bridge_path, own_path):
    bridge, own = entries(bridge_path), entries(own_path)
    aside = {key for key in bridge.keys() - own.keys() if stands_in_for_id(*key)}
    keys = (bridge.keys() | own.keys()) - aside
    different = sorted(key for key in keys if bridge.get(key) != own.get(key))
    for key in different[:50]:
        print(*key, "bridge:", bridge.get(key), "overbridge:", own.get(key))
    share = 1 - len(different) / len(keys)
    print(f"{len(keys) - len(different)} of {len(keys)} entries agree ({share:.3%})")
    print(f"left aside: the stand-in for id of {len({key[0] for key in aside})} resources")
    return 0 if share >= 0.999 else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
