"""What a member asks of the table that it is at."""

from functools import partial

from cyclades_server.protocol import Request
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import SaveGiven
from cyclades_server.tables.clients.connection import Connection
from cyclades_server.tables.clients.member import Member
from cyclades_server.tables.clients.passwords import hash_password
from cyclades_server.tables.game.play import Play
from cyclades_server.tables.game.standing_orders import auction_cycle, in_force
from cyclades_server.tables.runtime import Denied
from cyclades_server.tables.table import holders, policy, seating, settings
from cyclades_server.tables.table.table import Table


def handle(table: Table, connection: Connection, member: Member, request: Request) -> None:
    budget = connection.budget
    match request:
        case ask.Act():
            _play(table).act(member, request)
            budget.spend(-1)
        case ask.Undo():
            play = _play(table)
            old = [it for it in table.people.members if "short_undo" not in it.features]
            budget.pay_for_work(play.match.log.size * len(old))
            play.undo(member, request)
        case ask.AskHint():
            _play(table).hint(member, request)
        case ask.AskSave():
            budget.pay_for_work(_play(table).match.log.size)
            _give_save(table, member)
        case ask.LeaveTable():
            table.part(member, "left")
        case ask.Configure(password=password) if password:
            policy.require_owner(table.people, member)
            budget.pay_for_hashing(password)
            then = connection.resume_with(partial(_arrange, table, member, request))
            table.runtime.run("chores", partial(hash_password, password), then)
        case _:
            _arrange(table, member, request)


def _play(table: Table) -> Play:
    if table.play is None:
        raise Denied("not_started")
    return table.play


def _give_save(table: Table, member: Member) -> None:
    over = table.phase == "finished"
    if not (member.seats or member.trusted or over):
        raise Denied("not_seated")
    member.send(SaveGiven(table.save_for(member.token)))
    alone = member.trusted and len(table.people.members) == 1
    if not (over or alone):
        table.notify("save_copied", name=member.name)
        table.changed()


def _arrange(table: Table, member: Member, request: Request, hashed: str | None = None) -> None:
    """`hashed` is the hash of the request's password. The member may have gone meanwhile."""
    if member.table_id != table.id:
        raise Denied("not_at_table")
    table.require_storing()
    if isinstance(request, ask.Configure):
        settings.configure(table, member, request, hashed)
    elif isinstance(request, ask.Resign):
        holders.resign(table, member, request)
    elif isinstance(request, ask.SetOrders):
        _set_orders(table, member, request)
    else:
        seating.HANDLERS[type(request)](table, member, request)
    seating.drop_void_claims(table)
    table.changed()


def _set_orders(table: Table, member: Member, request: ask.SetOrders) -> None:
    seat, position = (
        seating.seat_at(table, request.seat),
        table.match.game.position if table.match else None,
    )
    if request.seat not in table.people.seats_of(member.token):
        raise Denied("not_seated")
    if table.phase == "finished":
        raise Denied("game_over")
    for order in request.orders.offers:
        if order.god not in (*table.setup.options.rules.gods, "apollo"):
            raise Denied("bad_message", detail=f"this game has no god {order.god!r}")
    orders, cycle = request.orders, auction_cycle(position)
    if orders.offers and not orders.every_cycle and request.cycle not in (None, cycle):
        raise Denied("auction_over")
    table.setup.contested |= table.setup.started
    seat.orders, seat.orders_cycle = orders, cycle
    seat.orders = in_force(seat, position)
