"""Free placement: the round of offerings and the choice of places before cycle 1."""
