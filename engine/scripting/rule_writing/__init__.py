"""Writes the rule files that scripts make through `glife.RuleTree`."""
