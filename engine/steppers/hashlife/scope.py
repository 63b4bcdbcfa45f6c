"""Says which rules HashLife runs. Importing this needs neither numpy nor numba."""

from engine.rules import Rule


def refusal(rule: Rule) -> str | None:
    """Returns why HashLife cannot run this rule, or None if it can."""
    if rule.topology.bounded or rule.has_b0:
        kind = "a bounded grid" if rule.topology.bounded else "a rule with B0"
        return f"HashLife cannot run {kind}, as in {rule}; use the engine auto or tiles"
    return None
