"""Why the rules refuse an action, by the engine's codes."""

from cyclades_server.engine import Refusal
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.text import vocabulary

REASONS = {
    "game_over": later("The game is over."),
    "not_your_turn": later("Another player must decide now."),
    "not_now": later("That is not one of the choices now."),
    "too_poor": later("You cannot pay {price} gold."),
    "god_closed": later("This god is closed this cycle."),
    "just_outbid": later("You were just outbid here, so you must choose another god."),
    "offer_too_low": later("The offer must be at least {lowest}."),
    "recruit_limit": later("You have recruited all you may this turn."),
    "no_reserve": later("All the pieces of that kind are on the board already."),
    "not_your_island": later("That island is not yours."),
    "no_free_plot": later("There is no free plot."),
    "not_your_shore": later("A new fleet must be next to an island of yours."),
    "space_taken": later("A rival's fleets are there."),
    "kraken": later("The Kraken is there."),
    "polyphemus": later("Polyphemus keeps fleets away from here."),
    "medusa": later("Medusa lets no troop leave."),
    "chiron": later("Chiron guards that island."),
    "too_few": later("You do not have enough pieces there."),
    "not_adjacent": later("That is too far to sail."),
    "no_chain": later("No chain of your fleets joins those islands."),
    "last_island": later("You may land on a player's last island only if that would win the game."),
    "not_on_track": later("That creature is not on the track."),
    "free_site_first": later("The metropolis must go on an island whose site is empty."),
}


def refusal(reason: Refusal) -> str:
    text = REASONS.get(reason.code) or vocabulary.refusals().get(reason.code, REASONS["not_now"])
    return tr(text).format(**reason.values)
