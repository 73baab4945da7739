"""The creatures of the underworld: the Erinyes, Empusa and Cerberus."""
