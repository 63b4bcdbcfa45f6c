"""Holds HashLife, which works in batches. `recursion` explains the method, and engine.pattern.nodes the memory.

Batches follow one another, so threads can share only the nodes within one, and gain only on wide work. In most real
machinery a batch has a few new nodes, and each pass waits for one bucket of the index. Clustering the index saves a
quarter of that time, and would cost as much on wide work. Choosing the bucket by the youngest child, an index for each
level and a small cache before the index all gain less. No schedule can shorten the chain of waits by more than a third.

What threads share is ordered as ARM needs:

- A new row is published by a compare-and-swap. The vector search of a bucket is only a hint, and the row's number comes
  from an acquire load.
- A result is stored in its node, announced by a release store to `Node.known`, and read after an acquire load of that.
- A claim is a plain store to `Node.use`, and only a hint.

The tables use huge pages. A virtual machine can take milliseconds to supply each, so a store that meets such a wait
changes to small pages for the start of each table.
"""

from engine.system.lazy import load_lazily

load_lazily(__name__, "base_case", "stepper")
