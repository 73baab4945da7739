"""The codes that messages carry, each with its English wording. `values` fill the gaps."""

from collections.abc import Mapping

from cyclades_server.engine.refusals import REASONS

Values = dict[str, int | float | str]

TABLE_REFUSALS = {
    "bad_message": "the server did not understand that: {detail}",
    "too_fast": "too many requests at once; wait a moment",
    "not_connected": "the connection is down, so that was not sent",
    "old_server": "that needs a newer server, one with {features}",
    "server_error": "the server failed to do that; nothing was lost",
    "bad_name": "a name has 1 to {limit} characters, on one line",
    "bad_chat": "a chat message has 1 to {limit} characters, on one line",
    "bad_level": "there is no bot of that level",
    "bad_save": "that save cannot be used: {detail}",
    "seat_count": "that game has {players} seats",
    "in_use": "that game is open in another window",
    "name_taken": "another table has that name; choose a different one",
    "too_many_tables": "no more tables can be opened here; join one, or try later",
    "no_such_table": "that table is no longer there",
    "table_full": "that table has no room for more spectators",
    "table_password": "that is not the table's password",
    "too_many_attempts": "too many wrong passwords; wait a minute",
    "banned": "the owner removed you from that table; you may join again after some minutes",
    "not_at_table": "join a table first",
    "not_allowed": "that is not allowed here",
    "not_owner": "only the table's owner can do that",
    "not_seated": "only a seated player can do that",
    "no_such_seat": "the table has no such seat",
    "no_such_member": "that person is no longer here",
    "seat_taken": "somebody has that seat",
    "city_taken": "somebody has that city",
    "nobody_to_approve": "nobody who could give you that seat is here; try again when they are",
    "claim_denied": "you were not given that seat",
    "already_started": "the game has begun",
    "not_started": "the game has not begun",
    "not_finished": "the game is not over",
    "fixed_by_save": "a resumed game keeps its seats and options",
    "seats_open": "every seat needs a person or a bot",
    "not_ready": "not everybody is ready",
    "stale": "the game has moved on since",
    "bot_playing": "a bot is playing that seat now",
    "cannot_undo": "that can no longer be taken back",
    "has_resigned": "you resigned from this game",
    "seat_waits": "at this table a seat waits for its player until they miss a deadline",
    "rated_people_only": "a rated table has only people, with one seat each",
    "rated_from_save": "a game from a save cannot be rated",
    "rated_seat": "in a rated game every seat stays with its player",
    "terms_agreed": "others have agreed to these terms, so they cannot be changed now",
    "rivals_seat": "that seat was a rival's in this game, and its gold is still a secret",
    "password_needed": "that game's table had a password; give the new one a password too",
    "host_only": "only the host can open a table on this computer",
    "locked_out": "only those who have given the table's password can chat here",
    "auction_over": "that auction is over, so the orders were not given",
    "no_hints": "this table does not allow hints",
    "paused": "the table is paused until the server can write to its disk again",
}
REFUSALS = REASONS | TABLE_REFUSALS
"""For `Refused`: the engine's reasons for an illegal action, and the table's own."""

NOTICES = {
    "joined": "{name} joined the table",
    "returned": "{name} is back",
    "left": "{name} left",
    "lost": "{name} lost the connection",
    "removed": "{name} was removed from the table",
    "new_owner": "{name} now owns the table",
    "covered": "a bot plays for {name}",
    "taken_back": "{name} took the seat back from the bot",
    "seat_given": "{name} was given the seat of {previous}",
    "time_up": "time is up for {name}: a bot plays the rest of the turn",
    "too_old": "{name} could not come in, since their Cyclades is too old for these options",
    "resigned": "{name} resigned, and a bot plays on",
    "undone": "{name} took an action back",
    "gave_up": "{name} resigned, and loses the game",
    "timed_out": "{name} missed three deadlines in a row, and loses the game",
    "abandoned": "{name} abandoned the game, and loses it",
    "void": "nobody played, so nobody won",
    "you_missed": "a bot moved for you, since you missed deadlines: {count}",
    "restored": "the server went back to its backup of {when}, so later moves are undone",
    "copy_ahead": "the server has lost the last {steps} steps; your own copy has them",
    "gold_seen": "the host played other people's seats meanwhile, and could see their gold",
    "save_copied": "{name} saved a copy of the game",
    "from_save": "this game was resumed from a save",
    "from_earlier_copy": "the autosave was damaged, so the game goes on from its earlier copy",
    "last_step_lost": "the last move stored was damaged, so play goes on from before it",
    "rematch": "{name} offers a rematch",
    "disk_full": "the game cannot be stored because the disk is full",
    "not_stored": "the game cannot be stored: {reason}",
    "stored_again": "the game is being stored again",
}

LEAVINGS = {
    "left": "you left the table",
    "removed": "the owner removed you from the table",
    "replaced": "you joined this table again from elsewhere",
    "closed": "the table was closed",
}

FAILURES = {
    # Found by the client.
    "bad_address": "that is not an address; type a host name or IP address, then :port if needed",
    "unknown_host": "no computer is called {host}; check the spelling and your network",
    "refused": "nothing listens at {address}; check the port, and that the game is being hosted",
    "timed_out": "{address} does not answer; check the address, and the firewall on that computer",
    "unreachable": "there is no route to {address}; check that you are on the same network",
    "connection_lost": "the connection was lost",
    "table_gone": "the server no longer has this game; wait for its host, or keep your own copy",
    "bad_server": "what answers at {address} does not speak this game's protocol; check the port",
    "newer_server": "the server sent something that this version cannot read; update it: {detail}",
    "tls_failed": "no secure connection to {address} could be made; ask whether it still uses TLS",
    "not_encrypted": "{address} does not encrypt, so nothing was sent; its server needs an update",
    "certificate_changed": (
        "the certificate of {address} has changed from {pinned} to {fingerprint}; "
        "go on only if its keeper confirms the new one"
    ),
    "wrong_key": "what answers at {address} is not the server that the invitation is for",
    "own_keys": "this computer's keys cannot be used just now: {reason}",
    # Found while starting to host.
    "port_in_use": "port {port} is in use; close the other server or choose another port",
    "cannot_listen": "cannot listen on {address}: {reason}; choose another address or port",
    # Sent by the server in `Goodbye`.
    "wrong_password": "that is not the server's password; ask its keeper for it",
    "too_many_attempts": "too many wrong passwords; wait a minute and try again",
    "other_version": (
        "the server speaks protocol {server} and this program {client}; update the older one"
    ),
    "tls_required": "this server accepts only TLS connections",
    "bad_name": "a name has 1 to {limit} characters, on one line; choose another",
    "hello_expected": "a connection must begin with Hello: {detail}",
    "too_slow": "the server heard nothing for too long",
    "line_too_long": "a message was longer than {limit} bytes",
    "too_fast": "too many requests were sent at once",
    "server_full": "the server is full; try again later",
    "too_many_connections": "there are too many connections from your address; close some",
    "sent_away": "the server's keeper disconnected you",
    "barred": "the server's keeper has barred you",
    "shutting_down": "the server is shutting down",
}
"""Why a link failed or is reconnecting."""


def word(wordings: Mapping[str, str], code: str, values: Mapping[str, object]) -> str:
    """The sentence for a code; the bare code if it is unknown or lacks a value."""
    try:
        return wordings[code].format_map(values)
    except KeyError:
        return code
