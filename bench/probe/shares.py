"""Prints the share of attributes that a probe's JSON answers, and the reasons for the rest.

Given a second file, also prints each verdict of the first that the second does not share.
"""

import collections
import json
import sys

# A few resources unroll a recursive block into tens of thousands of paths, and would swamp the rest.
MOST_PATHS = 1000


def report(title, outcomes):
    counts = collections.Counter(outcomes)
    total = sum(counts.values())
    answered = counts.pop("replace", 0) + counts.pop("update", 0)
    reasons = "".join(f", {count} {reason}" for reason, count in counts.most_common())
    print(f"  {title}: {answered} of {total} answered ({answered / max(total, 1):.1%}){reasons}")


def load(file):
    with open(file, encoding="utf-8") as stream:
        return json.load(stream)


def compare(rows, other):
    verdicts = [row for row in rows if row[2] in ("replace", "update")]
    changed = [row for row in verdicts if other["resources"][row[0]][row[1]] != row[2]]
    print(f"  {len(changed)} of these {len(verdicts)} verdicts differ in the other probe")
    for name, path, verdict in changed:
        now = other["reasons"].get(name, {}).get(path) or other["resources"][name][path]
        print(f"    {name} {path}: {verdict}, and there {now}")


def main(file, other=None):
    probed = load(file)
    rows = [
        (name, path, verdict if verdict != "unknown" else probed["reasons"][name][path]["reason"])
        for name, paths in probed["resources"].items()
        for path, verdict in paths.items()
    ]
    report("top-level", (outcome for _, path, outcome in rows if "." not in path))
    report("at every depth", (outcome for _, _, outcome in rows))
    huge = {name for name, paths in probed["resources"].items() if len(paths) > MOST_PATHS}
    if huge:
        title = f"without the {len(huge)} resources of over {MOST_PATHS} paths"
        report(title, (outcome for name, _, outcome in rows if name not in huge))
    if other:
        compare(rows, load(other))


if __name__ == "__main__":
    main(*sys.argv[1:])
