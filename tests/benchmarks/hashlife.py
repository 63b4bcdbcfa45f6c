"""HashLife's threads and StreamLife, beside plain HashLife on one thread.

python -m tests.benchmarks.hashlife PART ... [--threads N] [--only NAME ...] [--runs N]
"""

from tests.benchmarks.race import parser_for, race
from tests.benchmarks.workloads import FOR_AUTO, WORKLOADS

ROWS = {name: work for name, work in WORKLOADS.items() if work.engine == "hashlife"}
STREAMS = {"demonoid": FOR_AUTO["demonoid"], "gemini": ROWS["gemini"]}
LITTLE_MEMORY = 100


def one_thread_and_more(options, **way):
    return {"one thread": way, f"{options.threads} threads": way | {"threads": options.threads}}


def threads(options):
    race(options, ROWS, one_thread_and_more(options))


def collecting(options):
    rows = {name: ROWS[name] for name in ("caterpillar", "gemini", "pi")}
    race(options, rows, one_thread_and_more(options, memory=LITTLE_MEMORY))


def streams(options):
    plain = {"hashlife": {"engine": "hashlife"}}
    race(options, STREAMS, plain | one_thread_and_more(options, engine="streams") | {"auto": {"engine": "auto"}})


PARTS = {part.__name__: part for part in (threads, collecting, streams)}


def main():
    parser = parser_for(__doc__, PARTS, ROWS | STREAMS)
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    for name in options.parts:
        PARTS[name](options)


if __name__ == "__main__":
    main()
