"""A game in a browser: its display of the presenter's flow, and the parts of its page."""

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from functools import partial

import msgspec
from markupsafe import Markup

from cyclades_server.analysis.warnings import WinWarning, still_standing
from cyclades_server.client.status import Status
from cyclades_server.engine import Event, Position, View
from cyclades_server.engine import events as ev
from cyclades_server.i18n import tr
from cyclades_server.presenter import panels, seats
from cyclades_server.presenter.annals import STEPS_AT_ONCE
from cyclades_server.presenter.display import ShownHint
from cyclades_server.presenter.flow import HINT, RESULT, Flow
from cyclades_server.presenter.prompts.model import Key, Prompt
from cyclades_server.presenter.story import battle_sheet
from cyclades_server.presenter.story.landings import described
from cyclades_server.presenter.story.moments import GreatMoment, moment, viewer
from cyclades_server.presenter.story.recap import Recap
from cyclades_server.presenter.story.result import REMATCH_WAITS, Result
from cyclades_server.presenter.text import chronicle, hints, names, times, tips
from cyclades_server.presenter.text.log_line import LogLine
from cyclades_server.presenter.visit import Visit
from cyclades_server.protocol import Message
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import Notice, Refused, SaveGiven, Standing
from cyclades_server.web import board
from cyclades_server.web.commons import Commons
from cyclades_server.web.docks import Docks
from cyclades_server.web.exchange import UNREADABLE
from cyclades_server.web.log import Log
from cyclades_server.web.orders_form import orders_form, orders_in
from cyclades_server.web.screen import Button, Fields, Screen, draw, joined, lines_html
from cyclades_server.web.templates import Macros, key_name
from cyclades_server.web.terrain import Terrain, at

_draw = Macros("game")
_MOST_STAGED = 3
_NEWS_LINES = 3


class Game(Screen):
    """Nothing here waits for an animation: the browser moves what has changed by itself."""

    template = "game"

    def __init__(self, visit: Visit, guest: bool, terrain: Terrain, commons: Commons) -> None:
        super().__init__(visit, guest)
        assert visit.picture.view is not None
        self.terrain, self._commons, self._view = terrain, commons, visit.picture.view
        self.flow = flow = Flow(visit, self)
        flow.prompter.careful = True
        self._log = Log(lambda: flow.annals.earlier(flow.players))
        self._battles = battle_sheet.BattleMemory()
        self._hint = ShownHint()
        self._recap: Recap | None = None
        self._looked_at: str | None = None
        self._stage = Markup()
        self._hint_awaited = False
        self._trail: list[tuple[str, ...]] = []
        self._result: Result | None = None
        self._result_shown = False
        self._prompt, self._asking = Prompt(), False
        self._asked: object = None
        self._stamp = ""
        """Names the question on show. A tap must bring it along, and uses it up."""

    def begin(self) -> None:
        self.flow.begin()
        self._stage = Markup()

    def values(self) -> dict[str, object]:
        return {"terrain": self.terrain, "at": at}

    def receive(self, item: Message | Status) -> None:
        super().receive(item)
        self.flow.receive(item)
        if isinstance(item, Notice):
            self._log.add(self.flow.annals.of_notices([item]))
        elif isinstance(item, SaveGiven):
            self._result = Result(item.save, self.table)
        elif isinstance(item, Standing | Refused):
            self._asked, self._hint_awaited = None, False

    # The flow's display

    def animating(self) -> bool:
        return False

    def on_show(self) -> Position:
        return self._view.position

    def win_warnings(self) -> Sequence[WinWarning]:
        return self._commons.warnings

    def jump(self, view: View, then: Sequence[Event], chronicle: list[LogLine]) -> None:
        picture = self.picture
        assert picture.start is not None
        self._view = view
        self._log.begin(chronicle, all_told=len(picture.history) <= STEPS_AT_ONCE)
        self._battles.recall(picture.start.position, picture.events if view.position.battle else ())
        self.play(then)

    def play(self, events: Sequence[Event]) -> None:
        players, me = self.flow.players, viewer(self.flow.players)
        lines: list[LogLine] = []
        moments: list[GreatMoment] = []
        self._trail = []
        for event, before in chronicle.following(events, self._view.position):
            lines += chronicle.lines(event, players, before)
            self._battles.note(event, before)
            if (great := moment(event, players, before, me)) and great.kind != "end":
                moments.append(great)
            if isinstance(event, ev.Moved | ev.Attacked | ev.Retreated):
                self._trail.append((event.origin, event.target))
        self._trail += [(line.place,) for line in lines if line.place][-1:]
        self._log.add(lines)
        if moments:
            self._stage = _draw.stage(moments[-_MOST_STAGED:], players, self.serial())
        assert self.picture.view is not None
        self._view = self.picture.view
        self.flow.advance()

    def repeat(self, view: View, events: Sequence[Event]) -> None:
        """The recap's marks stay on the board instead."""
        self.flow.advance()

    def show_seats(self) -> None:
        assert self.picture.view is not None
        self._view = self.picture.view

    def show_prompt(self) -> None:
        """The page is drawn once all that has come is folded."""

    def show_hint(self, hint: ShownHint) -> None:
        self._hint, self._hint_awaited = hint, False

    def show_recap(self, recap: Recap | None) -> None:
        self._recap = recap

    def show_result(self, asked: bool) -> None:
        self._result_shown = True
        if self._result is None:
            self.visit.send(ask.AskSave())

    def hand_over(self, moment: GreatMoment) -> None:
        self._stage = _draw.stage([moment], self.flow.players, self.serial())

    def call_player(self) -> None:
        """The script marks the tab by the state."""

    def dismiss_battle(self) -> None:
        self._battles.dismiss()

    # From the player

    def tap(self, fields: Fields) -> bool:
        if "choice" not in fields and "x" not in fields:
            return super().tap(fields)
        fresh = fields.get("stamp") == self._stamp and not self.flow.prompter.busy
        if "x" in fields:
            return self._touch(fields, fresh)
        choices = self._prompt.choices | self.flow.tools()
        key = next((key for key in choices if key_name(key) == fields["choice"]), None)
        if fresh and key:
            self._pick(key)
        return fresh and key is not None

    def _pick(self, key: Key) -> None:
        self._stamp, self._asked, self._looked_at = secrets.token_hex(4), None, None
        self.flow.pick(key)
        self._hint_awaited = key == HINT and self._asking and not self.flow.covered

    def _touch(self, fields: Fields, fresh: bool) -> bool:
        """A tap on the board chooses what is lit there, or else tells what lies there."""
        chart = self.terrain.chart
        try:
            point = complex(int(fields["x"][:8]), int(fields.get("y", "")[:8]))
        except ValueError:
            return False
        cell = chart.cell_at(point) or ""
        place = chart.island_of.get(cell, cell)
        plot = chart.plot_at(place, point) if place in chart.slots else None
        keys: list[Key] = [("plot", place, plot), ("place", place)]
        lit = [
            key for key in keys if key in self._prompt.choices and self._prompt.choices[key].enabled
        ]
        if lit and fresh:
            self._pick(lit[0])
        else:
            self._looked_at = place if place and place != self._looked_at else None
        return True

    def ask_for_orders(self) -> None:
        self.show_dialog(orders_form(self._view.position, self.visit.orders))

    def _give_orders(self, fields: Fields) -> None:
        try:
            self.visit.send(orders_in(fields, self.picture.seats[0]))
            self.show_dialog(Markup())
        except msgspec.ValidationError:
            self.complain(tr(UNREADABLE))

    def _put_away(self) -> None:
        self._looked_at, self._result_shown = None, False
        self._battles.dismiss()

    # The page

    def state(self) -> dict[str, object]:
        left, prompt = self.visit.seconds_left, self._prompt
        title = f"● {tr('Your move')} · " * self._asking + self.table.name
        state = {
            "title": title,
            "stamp": self._stamp,
            "asking": self._asking,
            "panel": self._panel(),
        }
        hinted = self._hint.key and key_name(self._hint.key)
        shortcuts = {
            choice.shortcut: key_name(key)
            for key, choice in (prompt.choices | self.flow.tools()).items()
            if choice.shortcut
        }
        counted = left if left is not None and left < times.HOUR else None
        return super().state() | state | {"hinted": hinted, "keys": shortcuts, "seconds": counted}

    def _panel(self) -> str | None:
        """What a small screen should have open. None leaves it as it is."""
        prompt, situation = self._prompt, self.flow.prompter.situation
        if situation and situation.draft.question and not prompt.attack:
            return None
        if prompt.of_kind("pile") or prompt.subject == ("card",):
            return "creatures"
        return (
            "gods"
            if self._view.position.phase == "offerings" and not prompt.of_kind("place")
            else "board"
        )

    def parts(self) -> dict[str, str]:
        parts, flow, commons = super().parts(), self.flow, self._commons
        view, position, players = self._view, self._view.position, flow.players
        prompt, self._asking = self._prompt, _ = flow.prompt()
        situation = flow.prompter.situation
        asked = self.picture.seq, situation and situation.draft
        if asked != self._asked:
            self._asked, self._stamp = asked, secrets.token_hex(4)
        commons.show(position, self.table.hints)
        warnings = still_standing(commons.warnings, position)
        cities = [player.city for player in players]
        covered = flow.covered and position.phase != "over"
        parts |= commons.once("pieces", partial(board.pieces, self.terrain, position, cities))
        parts |= Docks(view, players, prompt, warnings, covered, commons).parts()
        self.offer("put-away", self._put_away)
        return parts | self._marks() | self._question() | self._told() | self._around(covered)

    def _marks(self) -> dict[str, str]:
        prompt, position = self._prompt, self._view.position
        marks = board.Marks(self.terrain, position, self.flow.players)
        lights, situation = list(marks.lights(prompt)), self.flow.prompter.situation
        question = situation and situation.draft.question
        if question and not question.attack:
            lights += [
                marks.glow(it, "chosen focus") for it in hints.places(question.actions[-1])[-1:]
            ]
        planning = (
            prompt.selected or prompt.legend or question or self._hint.text or self._looked_at
        )
        notes = [*marks.hint(self._hint)]
        notes += marks.threats(self._looked_at) if self._looked_at else []
        notes += marks.changes(self._recap.changes) if self._recap and not planning else []
        trail = (
            marks.route(it, "past") if it[1:] else marks.glow(it[0], "past") for it in self._trail
        )
        return {
            "glows": joined(marks.glows(prompt)),
            "lights": joined(lights),
            "trail": joined(trail),
            "notes": joined(notes),
            "targets": joined(marks.buttons(prompt)),
        }

    def _question(self) -> dict[str, str]:
        prompt, position, players = self._prompt, self._view.position, self.flow.players
        city = None if prompt.seat is None else players[prompt.seat].city
        plots = {
            key: [*tips.plot(position, key[1], key[2])[:1], names.island(key[1])]
            for key, choice in prompt.of_kind("plot").items()
            if choice.enabled
        }
        sheet = self._battles.sheet(position)
        if prompt.attack:
            sheet = battle_sheet.before_rolling(position, prompt.attack)
        buttons = prompt.of_kind("button")
        if buttons.pop(RESULT, None):
            self.offer("result", partial(self.flow.pick, RESULT))
        over = self.picture.finished or self.visit.is_void
        return {
            "question": _draw.kept("question", prompt.text, city, self._hint.text, prompt.legend),
            "bar": _draw.bar(prompt, buttons, plots, position) if self._asking else "",
            "ending": _draw.kept("ending", self.picture.finished) if over else "",
            "tools": _draw.kept("tools", tuple(self.flow.tools().items()), self._hint_awaited),
            "battle": _draw.battle(sheet, battle_sheet, position.board, players) if sheet else "",
            "place": self._place(self._looked_at) if self._looked_at else "",
        }

    def _place(self, place: str) -> str:
        position, players = self._view.position, self.flow.players
        if place in position.islands:
            lines = tips.island(position, players, place)
            lines += [] if position.battle else described(position, players, place)
        else:
            lines = tips.sea(position, players, place)
        for creature, figure in position.figures.items():
            if figure.island == place:
                lines.append("{}: {} {}".format(*tips.figure(position, players, creature)))
        choice = self._prompt.choices.get(("place", place))
        return _draw.kept("place", lines[0], tuple(lines[1:]), choice.why_not if choice else "")

    def _told(self) -> dict[str, str]:
        log, players = self._log, self.flow.players
        paging = [(tr("Earlier"), self.offer("earlier", log.earlier))] * log.has_earlier
        paging += [(tr("Later"), self.offer("later", log.later))] * log.has_later
        recap = lines_html(self._recap.lines, players) if self._recap else ""
        return {
            "recap": recap and _draw.kept("recap", recap),
            "log": lines_html(log.page(), players),
            "paging": draw.kept("buttons", tuple(paging)),
            "news": _draw.kept("news", lines_html(log.lines[-_NEWS_LINES:], players)),
            "stage": self._stage,
        }

    def _around(self, covered: bool) -> dict[str, str]:
        view, position, players, table = (
            self._view,
            self._view.position,
            self.flow.players,
            self.table,
        )
        me = position.to_move if position.to_move in table.your_seats else viewer(players)
        purse = None
        if me is not None and me in view.gold:
            gold = panels.purse_text(view.gold[me])
            peek = self.offer("peek", partial(self.remark, gold)) if covered else ""
            purse = (
                players[me].city,
                None if covered else view.gold[me],
                "" if covered else gold,
                peek,
            )
        left = self.visit.seconds_left
        due = (
            times.due(datetime.now(UTC) + timedelta(seconds=left))
            if left and left >= times.HOUR
            else ""
        )
        result = ""
        if self._result and self._result_shown:
            again = [self.button(tr("Rematch"), ask.Rematch())] * bool(
                table.your_seats or table.your_resigned
            )
            result = _draw.result(self._result, tr(REMATCH_WAITS) if table.rematch else "", again)
        return {
            "status": _draw.kept("status", names.cycle(position.cycle), table.rated, purse, due),
            "actions": draw.kept("buttons", tuple(self._menu())),
            "result": result,
        }

    def _menu(self) -> list[Button]:
        visit, table = self.visit, self.table
        buttons = []
        if visit.may_give_orders:
            buttons.append((tr("Give orders…"), self.offer("orders", self.ask_for_orders)))
            self.offer_form("give-orders", self._give_orders)
        if table.phase == "playing":
            buttons += [self.button(*change) for change in seats.seat_changes(table)]
            for member in table.members:
                text = seats.removal(member.name)
                buttons += [(text, name) for _, name in self.removal(member.id, member.name)]
            buttons += self.invitation()
        if (seat := seats.seat_to_resign(visit)) is not None:
            buttons.append(
                self.button(tr("Resign"), ask.Resign(seat), seats.resigning(visit, seat))
            )
        return [*buttons, self.button(tr("Leave the table"), ask.LeaveTable())]
