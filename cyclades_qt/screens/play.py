"""A game in play: it feeds the session's steps to the table, and the player's picks back."""

from dataclasses import replace

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QInputEvent, QKeyEvent

from cyclades_qt.connection.session import ClientSession
from cyclades_qt.game_view.alerts import Alerts
from cyclades_qt.game_view.arrow import Arrow
from cyclades_qt.game_view.banner import ActionBar
from cyclades_qt.game_view.countdown import Countdown
from cyclades_qt.game_view.docks.lookup import LookUp
from cyclades_qt.game_view.news import News
from cyclades_qt.game_view.planned_turn import show_plan
from cyclades_qt.i18n import tr
from cyclades_qt.prompts.build import watching
from cyclades_qt.prompts.model import Choice, Draft, Key, Prompt
from cyclades_qt.prompts.prompter import Prompter
from cyclades_qt.prompts.search import clicks_for
from cyclades_qt.screens.game import GameScreen
from cyclades_qt.settings import Settings
from cyclades_qt.style import theme
from cyclades_qt.text import hints
from cyclades_qt.text.players import Players
from cyclades_qt.widgets import dialogs
from cyclades_qt.widgets.basics import ENTER_KEYS, shortcut
from cyclades_qt.widgets.choices import ButtonRow
from cyclades_server.engine import Action, View
from cyclades_server.engine import events as ev
from cyclades_server.engine.actions import BuyCreature, Offer, PickCreature
from cyclades_server.engine.decisions import UseCreature
from cyclades_server.protocol import Message, Status
from cyclades_server.protocol import messages as heard
from cyclades_server.protocol.requests import AskHint, Configure, Undo
from cyclades_server.storage import Step

_SUSPENSE = (ev.RoundFought, ev.TurnBegan, ev.MarkerCalled, ev.Offered, ev.GameEnded)
"""Events that a player should see play out before being asked the next question."""
_CHOOSING = (*ENTER_KEYS, Qt.Key.Key_Space)
UNDO, HINT = ("tool", "undo"), ("tool", "hint")
CANCEL, RESULT = ("button", "cancel"), ("button", "result")


class PlayScreen(GameScreen):
    needed = Signal()
    """Somebody at this computer has a decision to make, after a time with none."""
    result_wanted = Signal()
    handed_over = Signal(object)
    """A save to go on with as an ordinary game, from a screen that is not one."""
    is_a_game = True

    def __init__(self, session: ClientSession, settings: Settings, look_up: LookUp) -> None:
        self.session, picture = session, session.picture
        self._begun = False
        assert picture.start is not None
        super().__init__(
            self.visible(picture.start),
            self.players(),
            settings,
            look_up,
            session.kind != "offline",
        )
        self.prompter = Prompter(self)
        self.bar = ActionBar(self.pick)
        self.alerts = Alerts(session)
        self.arrow = Arrow(self.game_view)
        self._news = News(session, self.game_view)
        self._tools = ButtonRow(self.pick)
        self._countdown = Countdown()
        self._asked: int | None = None
        self._alerted: int | None = None
        self._held = False
        self._announced = False
        game_view = self.game_view
        game_view.top_row.addWidget(self._countdown)
        game_view.top_row.addWidget(self._tools)
        game_view.strips.addWidget(self.alerts)
        game_view.bottom.addWidget(self.bar)

        game_view.picked.connect(self.pick)
        game_view.board.dragged.connect(self.prompter.drag_from)
        game_view.board.backed_out.connect(self.back_out)
        game_view.chronicle.chat.said.connect(session.send)
        self.prompter.changed.connect(self._show_prompt)
        self.prompter.chosen.connect(self._act)
        self.prompter.refused.connect(self.complain)
        self.animator.advanced.connect(self._advance)
        session.received.connect(self._receive)

    def players(self) -> Players:
        return self.session.players

    def visible(self, view: View) -> View:
        """What the table shows of a view that the session holds."""
        return view

    def begin(self) -> None:
        self._begun = True
        self._show_seats()
        self._rebuild(animate_opening=True)

    def retire(self) -> None:
        self._begun = False
        super().retire()

    def _apply_settings(self) -> None:
        super()._apply_settings()
        picture, pause = self.session.picture, self.settings.bot_pause
        if picture.table and picture.is_owner and picture.table.bot_pause != pause:
            self.session.send(Configure(bot_pause=pause))

    # From the session

    def _receive(self, item: Message | Status) -> None:
        if not self._begun or self.session.picture.view is None:
            return
        match item:
            case heard.Snapshot():
                self._rebuild(animate_opening=False)
            case heard.Stepped(step=step):
                self._play(step)
            case heard.TableState():
                self._show_seats()
            case heard.Updated() | Status() | heard.Refused(request="Act"):
                self._ask_afresh()
            case heard.Notice():
                self._news.notice(item)
            case heard.Said() | heard.ChatLog():
                self._news.hear(item)
            case heard.HintGiven() if item.seq == self._asked:
                self._show_hint(item)
        if isinstance(item, heard.Standing):
            self._countdown.count_from(item.seconds_left)
        elif isinstance(item, Status):
            self._countdown.count_from(None)
        self.alerts.refresh()

    def _rebuild(self, animate_opening: bool) -> None:
        picture, game_view = self.session.picture, self.game_view
        assert picture.start is not None and picture.view is not None
        game_view.players = self.players()
        opening = animate_opening and picture.start.position.cycle == 0
        steps = (
            [] if opening and len(picture.history) <= len(game_view.players) else picture.history
        )
        self._news.retell(steps)
        game_view.recall_battle(steps[-1].events if steps and picture.view.position.battle else ())
        self._drop_hint()
        self._held, self._asked = len(steps) < len(picture.history), None
        self.prompter.clear()
        if self._held:
            self.animator.jump(self.visible(picture.start), then=picture.events)
        else:
            self.animator.jump(self.visible(picture.view))

    def _play(self, step: Step) -> None:
        mine = (
            self.prompter.busy and step.seat is not None and self.game_view.players[step.seat].mine
        )
        self._held |= not mine or any(isinstance(event, _SUSPENSE) for event in step.events)
        self._drop_hint()
        self.animator.play(step.events)

    def _show_seats(self) -> None:
        game_view, state = self.game_view, self.session.picture.table
        game_view.players = self.players()
        sharing = sum(member.mine for member in game_view.players) > 1
        game_view.covered = sharing and state is not None and not state.options.open_gold
        game_view.show_view(game_view.view)
        self.prompter.restate(game_view.players, game_view.covered)
        self.alerts.refresh()
        self._show_prompt()

    def _show_hint(self, hint: heard.HintGiven) -> None:
        view = self.session.picture.view
        if view and hint.action in self.session.picture.legal:
            self.game_view.toast.say(
                hints.sentence(hint, view.position, self.game_view.players), theme.GOLD
            )
            self.game_view.board.board.light(
                "hint", dict.fromkeys(hints.places(hint.action), "hint")
            )
            turn = view.position.turn
            god = hint.action.god if isinstance(hint.action, Offer) else turn.god if turn else None
            # A plan of one action says no more than the light does.
            show_plan(
                self.game_view.board.board, hint.plan if hint.plan != (hint.action,) else (), god
            )
            if self.prompter.situation:
                self.arrow.point_at(
                    next(iter(clicks_for(self.prompter.situation, hint.action)), None)
                )

    def _drop_hint(self) -> None:
        self.game_view.board.board.light("hint", {})
        show_plan(self.game_view.board.board, (), None)
        self.arrow.point_at(None)

    # Asking

    def my_move(self) -> bool:
        return bool(self.session.picture.legal)

    def _ask_afresh(self) -> None:
        self._asked = None
        self.prompter.clear()
        self._advance()

    def _advance(self) -> None:
        """Put the current decision to the player as soon as the animations allow."""
        picture = self.session.picture
        self._held = self._held and self.animator.busy
        if self._held or picture.view is None:
            self._show_prompt()
        elif not self.my_move():
            self._asked = None
            self.prompter.clear()
        elif self._asked != picture.seq:
            if self._asked is None and self._alerted != picture.seq:
                self.needed.emit()
            self._alerted = picture.seq
            self._asked = picture.seq
            self.prompter.ask(
                picture.view, picture.legal, self.game_view.players, self.game_view.covered
            )
        if picture.finished and not self.animator.busy and not self._announced:
            self._announced = True
            self.result_wanted.emit()

    def _current_prompt(self) -> tuple[Prompt, bool]:
        """What to show, and whether it is a question for somebody here."""
        prompt, players = self.prompter.prompt, self.game_view.players
        if prompt is None or self._held:
            prompt = watching(self.game_view.view.position, players, self.animator.busy)
            if self.game_view.view.position.phase == "over":
                prompt.choices[RESULT] = replace(_tool(tr("Show the result")), tone="primary")
            return prompt, False
        if prompt.seat is not None and sum(member.mine for member in players) > 1:
            who = players[prompt.seat].name or players[prompt.seat].city_name
            prompt = replace(prompt, text=f"{who} · {prompt.text}")
        if prompt.back is None and self._just_called_a_creature():
            prompt = replace(prompt, choices={CANCEL: _tool(tr("Cancel")), **prompt.choices})
        return prompt, True

    def _just_called_a_creature(self) -> bool:
        picture = self.session.picture
        last = picture.history[-1].action if picture.history else None
        using = picture.view is not None and isinstance(picture.view.position.decision, UseCreature)
        return using and isinstance(last, BuyCreature | PickCreature) and picture.can_undo

    def _show_prompt(self) -> None:
        prompt, mine = self._current_prompt()
        if prompt != self.game_view.prompt:
            self.game_view.show_prompt(prompt, mine)
            self.bar.show_prompt(prompt)
            if mine and self.isVisible():
                self.game_view.focus_prompt()
        self._tools.show_choices(self.tools())

    def tools(self) -> dict[Key, Choice]:
        picture = self.session.picture
        if not picture.seats or picture.table is None or picture.finished:
            return {}
        late = tr("You can undo your own actions until dice roll, a card shows or another decides.")
        tools = {UNDO: _tool(tr("Undo"), "" if picture.can_undo else late)}
        if picture.table.hints:
            idle = "" if self.my_move() else tr("Another player must decide now.")
            tools[HINT] = _tool(tr("Hint"), idle, key="H")
        return tools

    # From the player

    def pick(self, key: Key) -> None:
        self.game_view.toast.hide()
        self._drop_hint()
        tool, seq = self.tools().get(key), self.session.picture.seq
        if tool and not tool.enabled:
            self.complain(tool.why_not)
        elif key in (UNDO, CANCEL):
            self.session.send(Undo(seq))
        elif key == HINT and self.game_view.covered:
            text = tr("A hint may give away how much gold you have.")
            dialogs.confirm(self, text, tr("Hint"), lambda: self.session.send(AskHint(seq)))
        elif key == HINT:
            self.session.send(AskHint(seq))
        elif key == RESULT:
            self.result_wanted.emit()
        else:
            self.game_view.battles.dismiss()
            self.prompter.pick(key)

    def _act(self, action: Action) -> None:
        self.session.send(self.session.picture.act(action))

    def intercept(self, event: QInputEvent) -> bool:
        """A press skips the animations, and then counts, unless the player has yet to see what is
        being asked: then a click on the board, or a key, only skips.
        """
        if isinstance(event, QKeyEvent) and shortcut(event) == "G" and not self.typing():
            if not event.isAutoRepeat():
                self._peek(event.type() == QEvent.Type.KeyPress)
            return True
        if isinstance(event, QKeyEvent) and event.isAutoRepeat() and event.key() in _CHOOSING:
            # A key that is held down must not answer one question after another.
            return not self.typing()
        blind = self.skips(event) and self._held
        if self.skips(event):
            self.animator.skip()
        self.game_view.board.swallow_click = blind
        return blind and isinstance(event, QKeyEvent)

    def event(self, event: QEvent) -> bool:
        # A window that loses the keyboard never sees G come up.
        if event.type() == QEvent.Type.WindowDeactivate and self._begun:
            self._peek(False)
        return super().event(event)

    def _peek(self, down: bool) -> None:
        cities = self.game_view.cities
        for city in cities.rows:
            city.peek.setDown(down and city.seat == self.game_view.view.position.to_move)
        cities.peeked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        choices = self.game_view.prompt.choices | self.tools()
        shortcuts = {choice.shortcut: key for key, choice in choices.items() if choice.shortcut}
        if event.key() == Qt.Key.Key_Escape:
            self._escape()
        elif not event.isAutoRepeat() and shortcut(event) in shortcuts:
            self.pick(shortcuts[shortcut(event)])
        else:
            super().keyPressEvent(event)

    def _escape(self) -> None:
        self.game_view.toast.hide()
        if self.typing():
            self.game_view.board.setFocus()
        elif self.game_view.pile.isVisible():
            self.game_view.pile.hide()
        else:
            self.back_out()

    def back_out(self) -> None:
        self.game_view.battles.dismiss()
        self.game_view.show_view(self.game_view.view)
        if CANCEL in self.game_view.prompt.choices:
            self.pick(CANCEL)
        else:
            self.prompter.back()


def _tool(label: str, why_not: str = "", key: str = "") -> Choice:
    """A button that the screen answers itself; its empty draft only marks it as enabled."""
    return Choice(draft=None if why_not else Draft(), why_not=why_not, label=label, shortcut=key)
