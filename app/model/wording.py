"""The analysis's answers, states and places, in the user's language."""

from PySide6.QtCore import QT_TRANSLATE_NOOP

from app.text import LONGEST_EXACT, short, translate
from engine.library.catalogue import Entry
from engine.objects.identity import Identity, Kind
from engine.objects.speed import slope_text, speed_text
from engine.rules import Rule

ARROWS = ("↖↑↗", "← →", "↙↓↘")
COMMON_PATTERNS = (
    QT_TRANSLATE_NOOP("PatternNames", "acorn"),
    QT_TRANSLATE_NOOP("PatternNames", "aircraft carrier"),
    QT_TRANSLATE_NOOP("PatternNames", "bakery"),
    QT_TRANSLATE_NOOP("PatternNames", "barge"),
    QT_TRANSLATE_NOOP("PatternNames", "beacon"),
    QT_TRANSLATE_NOOP("PatternNames", "beehive"),
    QT_TRANSLATE_NOOP("PatternNames", "bi-block"),
    QT_TRANSLATE_NOOP("PatternNames", "bi-loaf"),
    QT_TRANSLATE_NOOP("PatternNames", "blinker"),
    QT_TRANSLATE_NOOP("PatternNames", "block"),
    QT_TRANSLATE_NOOP("PatternNames", "boat"),
    QT_TRANSLATE_NOOP("PatternNames", "canoe"),
    QT_TRANSLATE_NOOP("PatternNames", "clock"),
    QT_TRANSLATE_NOOP("PatternNames", "diehard"),
    QT_TRANSLATE_NOOP("PatternNames", "eater1"),
    QT_TRANSLATE_NOOP("PatternNames", "figure-8"),
    QT_TRANSLATE_NOOP("PatternNames", "Garden of Eden"),
    QT_TRANSLATE_NOOP("PatternNames", "glider"),
    QT_TRANSLATE_NOOP("PatternNames", "Gosper glider gun"),
    QT_TRANSLATE_NOOP("PatternNames", "hat"),
    QT_TRANSLATE_NOOP("PatternNames", "honey farm"),
    QT_TRANSLATE_NOOP("PatternNames", "HWSS"),
    QT_TRANSLATE_NOOP("PatternNames", "infinite growth"),
    QT_TRANSLATE_NOOP("PatternNames", "Kok's galaxy"),
    QT_TRANSLATE_NOOP("PatternNames", "loaf"),
    QT_TRANSLATE_NOOP("PatternNames", "long barge"),
    QT_TRANSLATE_NOOP("PatternNames", "long boat"),
    QT_TRANSLATE_NOOP("PatternNames", "long ship"),
    QT_TRANSLATE_NOOP("PatternNames", "LWSS"),
    QT_TRANSLATE_NOOP("PatternNames", "mango"),
    QT_TRANSLATE_NOOP("PatternNames", "MWSS"),
    QT_TRANSLATE_NOOP("PatternNames", "paperclip"),
    QT_TRANSLATE_NOOP("PatternNames", "pentadecathlon"),
    QT_TRANSLATE_NOOP("PatternNames", "pond"),
    QT_TRANSLATE_NOOP("PatternNames", "puffer train"),
    QT_TRANSLATE_NOOP("PatternNames", "pulsar"),
    QT_TRANSLATE_NOOP("PatternNames", "queen bee shuttle"),
    QT_TRANSLATE_NOOP("PatternNames", "R-pentomino"),
    QT_TRANSLATE_NOOP("PatternNames", "rabbits"),
    QT_TRANSLATE_NOOP("PatternNames", "ship"),
    QT_TRANSLATE_NOOP("PatternNames", "ship-tie"),
    QT_TRANSLATE_NOOP("PatternNames", "Simkin glider gun"),
    QT_TRANSLATE_NOOP("PatternNames", "snake"),
    QT_TRANSLATE_NOOP("PatternNames", "spacefiller"),
    QT_TRANSLATE_NOOP("PatternNames", "toad"),
    QT_TRANSLATE_NOOP("PatternNames", "traffic light"),
    QT_TRANSLATE_NOOP("PatternNames", "tub"),
    QT_TRANSLATE_NOOP("PatternNames", "twin bees shuttle"),
)


def pattern_name(english_name: str) -> str:
    """Returns the name of a common pattern of the library in the user's language. Any other name stays as it is."""
    return translate("PatternNames", english_name) if english_name in COMMON_PATTERNS else english_name


def place(x: int, y: int) -> str:
    """Writes a place with no comma between x and y, where it could be taken for one within a number."""
    return f"x\N{NO-BREAK SPACE}{coordinate(x)}  y\N{NO-BREAK SPACE}{coordinate(y)}"


def coordinate(number: int) -> str:
    """Writes a coordinate. A shortened one keeps its last digits, which tell a cell from its neighbours."""
    return short(number) if abs(number) < 10**LONGEST_EXACT else f"{short(number)} (…{abs(number) % 1000:03})"


def discovery(entry: Entry) -> str:
    """Returns who found a pattern and when, or nothing where the library has no source."""
    facts = ", ".join(str(fact) for fact in (entry.discoverer, entry.year) if fact)
    return translate("Library", "Discovery: {facts}.").format(facts=facts) if facts else ""


def numbered_state(rule: Rule, state: int) -> str:
    """Returns a text such as "3  Wire"."""
    return str(state) if rule.look(state).name == f"State {state}" else f"{state}  {state_name(rule, state)}"


def state_name(rule: Rule, state: int) -> str:
    """Returns a state's name. Most of those from rule files stay as they are."""
    name = rule.look(state).name
    translations = {
        f"State {state}": translate("Status", "State {state}").format(state=state),
        "Dead": translate("States", "Dead"),
        "Empty": translate("States", "Empty"),
        "Alive": translate("States", "Alive"),
        "Dying": translate("States", "Dying"),
        "Once alive": translate("States", "Once alive"),
        "Marked, alive": translate("States", "Marked, alive"),
        "Marked, dead": translate("States", "Marked, dead"),
        "Alive at the start": translate("States", "Alive at the start"),
        "Boundary": translate("States", "Boundary"),
        "Electron head": translate("States", "Electron head"),
        "Electron tail": translate("States", "Electron tail"),
        "Wire": translate("States", "Wire"),
    }
    return translations.get(name, name)


def kind_name(identity: Identity) -> str:
    return {
        Kind.STILL_LIFE: translate("Identity", "still life"),
        Kind.OSCILLATOR: translate("Identity", "oscillator"),
        Kind.SPACESHIP: translate("Identity", "spaceship"),
        Kind.GUN: translate("Identity", "gun"),
        Kind.PUFFER: translate("Identity", "puffer"),
        Kind.BREEDER: translate("Identity", "breeder"),
        Kind.GROWS: translate("Identity", "steady growth"),
        Kind.DIES_OUT: translate("Identity", "dies out"),
        Kind.SETTLES: translate("Identity", "settles"),
        Kind.EMPTY: translate("Identity", "no live cells"),
        Kind.UNKNOWN: translate("Identity", "unknown")
        if identity.generations
        else translate("Identity", "still active"),
    }[identity.kind]


def title(identity: Identity) -> str:
    return pattern_name(identity.name) if identity.name else capitalised(kind_name(identity))


def capitalised(text: str) -> str:
    return text if text.startswith("c/") else text[:1].upper() + text[1:]


def speed(identity: Identity) -> str:
    """Returns a text such as "c/4 diagonal", which is empty for what stays put."""
    if not identity.period or not identity.displacement or not any(identity.displacement):
        return ""
    slopes = {
        "orthogonal": translate("Identity", "orthogonal"),
        "diagonal": translate("Identity", "diagonal"),
        "oblique": translate("Identity", "oblique"),
    }
    return f"{speed_text(identity.period, identity.displacement)} {slopes[slope_text(identity.displacement)]}"


def arrow(displacement: tuple[int, int]) -> str:
    across, down = ((move > 0) - (move < 0) + 1 for move in displacement)
    return ARROWS[down][across]


def growth(identity: Identity) -> str:
    """Returns how the population grows, or nothing if it does not or that is not known."""
    paces = {1: translate("Identity", "grows linearly"), 2: translate("Identity", "grows quadratically")}
    return paces.get(identity.growth or 0, "")


def summary(identity: Identity) -> str:
    kind, count = kind_name(identity), short(identity.generations or 0)
    with_period = translate("Identity", "{kind}, period {period}")
    if identity.growth or identity.kind in (Kind.OSCILLATOR, Kind.SPACESHIP):
        what = (
            translate("Identity", "{speed} {kind}").format(speed=speed(identity), kind=kind)
            if speed(identity)
            else kind
        )
        text = with_period.format(kind=what, period=short(identity.period)) if identity.period else growth(identity)
        becoming = (
            translate("Identity", "within {count} generations it becomes: {what}")
            if identity.period
            else translate("Identity", "{what}, from about {count} generations on")
        )
        return becoming.format(count=count, what=text) if identity.generations else text
    if not identity.generations:
        text = translate("Identity", "settled objects that move apart") if identity.kind == Kind.SETTLES else kind
    elif identity.kind == Kind.UNKNOWN:
        text = translate("Identity", "nothing found within {count} generations").format(count=count)
    elif identity.generations == 1:
        text = translate("Identity", "{kind} after one generation").format(kind=kind)
    else:
        text = translate("Identity", "{kind} after {count} generations").format(kind=kind, count=count)
    has_period = identity.kind == Kind.SETTLES and identity.period
    return with_period.format(kind=text, period=short(identity.period or 0)) if has_period else text


def one_line(identity: Identity) -> str:
    return f"{title(identity)}: {summary(identity)}" if identity.name else capitalised(summary(identity))
