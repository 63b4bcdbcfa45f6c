"""Holds the help's pages of short topics, which name each command by the key that it has now."""

import html
from collections.abc import Sequence
from typing import NamedTuple

from app.shell.actions import Actions, native
from app.text import translate


class Topic(NamedTuple):
    title: str
    text: str
    command_ids: tuple[str, ...]  # for the text's numbered places


def as_html(topics: Sequence[Topic], actions: Actions) -> str:
    def key(command_id: str) -> str:
        keys = actions.keys(command_id)
        return f"<b>{html.escape(native(keys[0]) if keys else actions[command_id].title)}</b>"

    return "".join(
        f"<h3>{html.escape(title)}</h3><p>{html.escape(text).format(*map(key, commands))}</p>"
        for title, text, commands in topics
    )


def first_steps() -> Sequence[Topic]:
    return (
        Topic(
            translate("Help", "Watch"),
            translate(
                "Help",
                "{0} plays and pauses. {1} goes on by one generation, {2} goes back, and {3} returns to the start. "
                "The slider at the bottom right sets the speed.",
            ),
            ("run.play", "run.one", "run.back", "run.reset"),
        ),
        Topic(
            translate("Help", "Draw your own"),
            translate(
                "Help",
                "Above the canvas, Random ({0}) scatters cells by chance, and Clear ({1}) empties it. Drag to bring "
                "cells to life, and with the right button to erase. {2} undoes.",
            ),
            ("file.soup", "edit.clear_all", "edit.undo"),
        ),
        Topic(
            translate("Help", "Learn the rules"),
            translate(
                "Help",
                "Learn ({0}), beside the library, shows the rules in pictures. Point at a cell, and it says why that "
                "cell will live or die.",
            ),
            ("help.learn",),
        ),
        Topic(
            translate("Help", "Look around"),
            translate(
                "Help",
                "The wheel zooms, and a drag with Space held moves the view. {0} fits the main body of the pattern, "
                "and a second press shows all of it, with whatever has flown away.",
            ),
            ("view.fit",),
        ),
        Topic(
            translate("Help", "Choose a look"),
            translate(
                "Help",
                "Looks ({0}) colours the cells, by their age or with trails for example, and switches between light "
                "and dark.",
            ),
            ("view.looks",),
        ),
        Topic(
            translate("Help", "Try famous patterns"),
            translate(
                "Help",
                "Click a pattern in the library to see it, or drag it onto the canvas. “A short tour” goes from the "
                "blinker to a gun, and {0} searches by name.",
            ),
            ("library.search",),
        ),
        Topic(
            translate("Help", "Show a class"),
            translate(
                "Help",
                "Present ({0}) fills the screen with the library's patterns, one at a time. The arrow keys go from "
                "one to the next, and {1} ends it.",
            ),
            ("present.shelf", "present.stop"),
        ),
        Topic(
            translate("Help", "Keep your work"),
            translate(
                "Help",
                "Your tabs come back at the next launch, even after a crash. {0} saves a file, and {1} exports a "
                "picture or a film.",
            ),
            ("file.save", "file.export"),
        ),
        Topic(
            translate("Help", "Find the rest"),
            translate("Help", "{0} finds any command. Type what you want, such as “gif” or “speed”."),
            ("help.finder",),
        ),
    )


def going_further() -> Sequence[Topic]:
    return (
        Topic(
            translate("Help", "Go far"),
            translate(
                "Help", "{0} goes to any generation, even 2^100. The timeline goes back to any that you have passed."
            ),
            ("run.go_to",),
        ),
        Topic(
            translate("Help", "Select, move and paste"),
            translate(
                "Help",
                "{0} selects, and a right click on the selection opens its menu. A paste floats until you click: "
                "{1} turns it, {2} advances it, and {3} shows what it will lead to.",
            ),
            ("tool.select", "select.rotate_right", "select.advance", "paste.outlook"),
        ),
        Topic(
            translate("Help", "Ask what it is"),
            translate(
                "Help",
                "Rest the pointer on an object for its name. {0} gives its period, speed and more, {1} counts all "
                "the objects, {2} draws the population, and {3} runs until all has settled.",
            ),
            ("pattern.identify", "pattern.census", "pattern.graph", "run.settle"),
        ),
        Topic(
            translate("Help", "Other rules"),
            translate(
                "Help",
                "{0} chooses the rule and the grid: Life's kin, hexagons, triangles, Margolus blocks, WireWorld "
                "and more. Drop a .rule file on the window to add your own.",
            ),
            ("rule.choose",),
        ),
        Topic(
            translate("Help", "Build"),
            translate(
                "Help",
                "With a ship floating or selected, {0} lists all its collisions. A part from the library, such as "
                "the Snark, snaps to a glider or a Herschel, and {1} gives a loop of parts another period. {2} rewinds "
                "the selected objects along their own paths.",
            ),
            ("building.collisions", "building.period", "building.rewind"),
        ),
        Topic(
            translate("Help", "Measure and label"),
            translate(
                "Help",
                "{0} is a ruler, which between two ships also gives their lanes and timing. {1} adds labels, which "
                "are saved with the pattern.",
            ),
            ("tool.ruler", "tool.label"),
        ),
        Topic(
            translate("Help", "Try a change"),
            translate(
                "Help", "{0} duplicates the tab. {1} runs two tabs side by side, and {2} marks their differences."
            ),
            ("file.duplicate", "compare.side_by_side", "compare.differences"),
        ),
        Topic(
            translate("Help", "Make a show"),
            translate(
                "Help",
                "A post from a forum plays with its own camera and captions. For a show of your own, press {0} at "
                "each view and generation that it should pass through.",
            ),
            ("show.add_waypoint",),
        ),
        Topic(
            translate("Help", "Share"),
            translate(
                "Help",
                "{0} exports a picture or a film. {1}, in the Edit menu, keeps the comments and labels. {2} opens a "
                "pattern, or a whole post, from the clipboard.",
            ),
            ("file.export", "edit.copy_forum", "file.clipboard"),
        ),
        Topic(
            translate("Help", "Look for new objects"),
            translate(
                "Help",
                "{0}, under the Run menu, runs random soups in the background and counts what they leave. "
                "Open a rare object's soup to watch it form.",
            ),
            ("search.new",),
        ),
        Topic(
            translate("Help", "Scripts"),
            translate(
                "Help",
                "The Scripts menu runs Python and Lua, and one undo takes back all that a script did. {0} opens a "
                "Python console.",
            ),
            ("scripts.console",),
        ),
    )


def coming_from_golly() -> Sequence[Topic]:
    return (
        Topic(
            translate("Help", "Your keys and files"),
            translate(
                "Help",
                "Most keys are where you left them, and {0} lists them all. Golly's patterns, .rule files and "
                "scripts open as they are, and an installed Golly is found by itself.",
            ),
            ("help.keys",),
        ),
        Topic(
            translate("Help", "No algorithm to choose"),
            translate(
                "Help",
                "Glidery picks the fastest way as the pattern runs. One slider stands for the step and the delay, "
                "and its right end is hyperspeed. {0} sets an exact step, which is here called a leap.",
            ),
            ("run.set_step",),
        ),
        Topic(
            translate("Help", "The timeline is always on"),
            translate(
                "Help",
                "Nothing needs recording: drag along it, or press {0} to step back. You can draw during a run. {1} "
                "goes back to the start, and {2} moves the start to now.",
            ),
            ("run.back", "run.reset", "run.make_start"),
        ),
        Topic(
            translate("Help", "Layers are tabs"),
            translate(
                "Help",
                "{0} duplicates one. In place of tiled and stacked layers, {1} shows two side by side and {2} lays "
                "one over the other.",
            ),
            ("file.duplicate", "compare.side_by_side", "compare.differences"),
        ),
        Topic(
            translate("Help", "Pasting"),
            translate(
                "Help",
                "{0} floats the paste under the pointer. {1} changes its mode, and {2} places a copy and keeps it "
                "floating.",
            ),
            ("edit.paste", "paste.mode", "paste.stamp"),
        ),
        Topic(
            translate("Help", "No script needed"),
            translate(
                "Help",
                "{0} does the work of oscar, {1} of goto, and {2} of pop-plot. {3} exports a GIF, and {4} converts "
                "to and from LifeHistory.",
            ),
            ("pattern.identify", "run.go_to", "pattern.graph", "file.export", "rule.convert"),
        ),
    )
