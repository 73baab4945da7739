"""From legal actions to things to click, and back. Plain data in and out: no widgets."""
