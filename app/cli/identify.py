"""`glidery identify`: says what a pattern is."""

import argparse
import json
import sys
from dataclasses import asdict

from app.cli import console
from engine.analysis import anatomy

SUMMARY = "say what a pattern is: its kind, period, speed and name"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    console.add_file_argument(parser)
    parser.add_argument("--json", action="store_true", help="report as one JSON object, with every field")


def execute(options: argparse.Namespace) -> None:
    state = console.read_state(options)
    found = console.run_interruptibly(
        lambda work: anatomy.dissect(state, work), console.stopwatch("identifying")
    ).identity
    if options.json:
        print(json.dumps(asdict(found)))
        return
    facts = {
        "apgcode": found.apgcode,
        "heat": found.heat and f"{found.heat:.2f}",
        "emits": ", ".join(f"{count} x {code}" for code, count in (found.emits or {}).items()),
    }
    print(found)
    sys.stdout.writelines(f"{name:12}{value}\n" for name, value in facts.items() if value)
