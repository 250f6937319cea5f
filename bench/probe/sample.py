"""Prints --resource flags for a seeded sample of a probe's resources. A larger sample extends a smaller."""

import hashlib
import json
import sys

SEED = "overbridge"

if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf-8") as stream:
        names = json.load(stream)["resources"]
    drawn = sorted(names, key=lambda name: hashlib.sha256((SEED + name).encode()).digest())
    for name in drawn[: int(sys.argv[2])]:
        print("--resource=" + name)
