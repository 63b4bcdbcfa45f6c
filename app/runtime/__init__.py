"""Holds the open documents, the worker thread that owns their histories, and the pool for other long work.

A `session` has one document's runs and moves, and its `agenda` the requests that wait. Both are given their clock and
their stepper, so tests run them with no window and no thread. The `worker` serves the agendas and paces the frames.
Each job leases from the `budget`.
"""
