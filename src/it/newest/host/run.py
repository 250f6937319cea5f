"""Runs the Pulumi program of the current folder."""

import argparse
import asyncio
import runpy

import pulumi

parser = argparse.ArgumentParser()
for flag in ("monitor", "engine", "project", "stack", "organization"):
    parser.add_argument("--" + flag)
parser.add_argument("--parallel", type=int)
parser.add_argument("--dry-run", action="store_true")
settings, _ = parser.parse_known_args()

loop = asyncio.new_event_loop()
asyncio.set_event_loop(loop)
pulumi.runtime.configure(pulumi.runtime.Settings(**vars(settings)))
loop.run_until_complete(pulumi.runtime.run_in_stack(lambda: runpy.run_path("__main__.py", run_name="__main__")))
