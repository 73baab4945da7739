"""A game in play: it feeds the session's steps to the table, and the player's picks back."""

from collections.abc import Callable
from dataclasses import replace
from typing import Self

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QInputEvent, QKeyEvent, QMouseEvent

from cyclades_qt.connection.session import ClientSession
from cyclades_qt.game_view.alerts import Alerts
from cyclades_qt.game_view.arrow import Arrow
from cyclades_qt.game_view.banner import ActionBar
from cyclades_qt.game_view.countdown import Countdown
from cyclades_qt.game_view.docks.lookup import LookUp
from cyclades_qt.game_view.news import News
from cyclades_qt.game_view.planned_turn import show_plan
from cyclades_qt.profile.settings import Settings
from cyclades_qt.screens.game import GameScreen
from cyclades_qt.screens.recaps import Recaps
from cyclades_qt.style import theme
from cyclades_qt.widgets import dialogs, stray_input
from cyclades_qt.widgets.choices import ButtonRow, Pickable
from cyclades_qt.widgets.keys import CHOOSING_KEYS, shortcuts
from cyclades_qt.widgets.stray_input import StrayInput
from cyclades_server.client.status import Status
from cyclades_server.engine import Action, View
from cyclades_server.engine import events as ev
from cyclades_server.engine.actions import BuyCreature, PickCreature, Retreat, Stay
from cyclades_server.engine.decisions import UseCreature
from cyclades_server.engine.history import Step
from cyclades_server.i18n import tr
from cyclades_server.presenter.prompts.build import watching
from cyclades_server.presenter.prompts.model import Choice, Draft, Key, Prompt
from cyclades_server.presenter.prompts.prompter import Prompter
from cyclades_server.presenter.prompts.search import clicks_for
from cyclades_server.presenter.story.cautions import caution
from cyclades_server.presenter.story.warnings import still_standing
from cyclades_server.presenter.text import hints
from cyclades_server.presenter.text.names import isolated
from cyclades_server.presenter.text.players import Players
from cyclades_server.protocol import Message
from cyclades_server.protocol import messages as heard
from cyclades_server.protocol.requests import AskHint, Configure, Undo

_SUSPENSE = (ev.RoundFought, ev.TurnBegan, ev.MarkerCalled, ev.Offered, ev.GameEnded)
"""Events that a player should see play out before being asked the next question."""
UNDO, HINT = ("tool", "undo"), ("tool", "hint")
CANCEL, RESULT = ("button", "cancel"), ("button", "result")


class PlayScreen(GameScreen):
    needed = Signal()
    """Somebody at this computer has a decision to make, after a time with none."""
    result_wanted = Signal()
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
        self.hint_unrates: Callable[[], bool] = lambda: False
        """Whether the game counts for the player's own rating, until a hint is taken."""
        self.prompter = Prompter(self)
        self.bar = ActionBar(self.pick)
        self.alerts = Alerts(session)
        self.arrow = Arrow(self.game_view)
        self._news = News(session, self.game_view)
        self.recaps = Recaps(picture, self.game_view, self.animator)
        self._tools = ButtonRow(self.pick)
        self._countdown = Countdown()
        self._asked: int | None = None
        self._alerted: int | None = None
        self._held = False
        self._announced = False
        self._fresh = True
        self._chat_wanted = False
        self._stray = StrayInput()
        self._unfinished: tuple[int, Draft] | None = None
        game_view = self.game_view
        game_view.top_row.addWidget(self._countdown)
        game_view.top_row.addWidget(self._tools)
        game_view.strips.addWidget(self.alerts)
        game_view.bottom.addWidget(self.bar)

        game_view.picked.connect(self.pick)
        game_view.board.dragged.connect(self.prompter.drag_from)
        game_view.board.backed_out.connect(self.back_out)
        game_view.chronicle.chat.said.connect(session.send)
        session.received.connect(game_view.chronicle.chat.hear)
        game_view.chronicle.again_wanted.connect(self._repeat_recap)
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
        self._countdown.count_from(self.session.seconds_left, self.my_move())
        self._show_seats()
        self._rebuild(animate_opening=self._fresh, greet=True)
        if self._chat_wanted:
            self.open_chat()

    def resume_from(self, old: Self) -> None:
        super().resume_from(old)
        self._announced, self._alerted, self._unfinished = (
            old._announced,
            old._alerted,
            old._unfinished,
        )
        self._fresh = False
        self.recaps.resume_from(old.recaps)
        if old._asked is not None and old.prompter.situation:
            self._unfinished = old._asked, old.prompter.situation.draft
        self.game_view.chronicle.tabs.setCurrentIndex(old.game_view.chronicle.tabs.currentIndex())

    def open_chat(self) -> bool:
        if self.session.kind == "offline":
            return False
        self._chat_wanted = not self._begun
        self.game_view.open_chat()
        return True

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
                self._rebuild(animate_opening=False, greet=item.cause in ("joined", "seats"))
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
        if isinstance(item, heard.Standing | Status):
            self._countdown.count_from(self.session.seconds_left, self.my_move())
        self.alerts.refresh()

    def _rebuild(self, animate_opening: bool, greet: bool) -> None:
        picture, game_view = self.session.picture, self.game_view
        assert picture.start is not None and picture.view is not None
        game_view.players = self.players()
        opening = animate_opening and picture.start.position.is_setup
        steps = (
            [] if opening and len(picture.history) <= len(game_view.players) else picture.history
        )
        self._news.retell(steps)
        game_view.recall_battle(
            picture.start.position, picture.events if picture.view.position.battle else ()
        )
        self._drop_hint()
        self._held, self._asked = len(steps) < len(picture.history), None
        self.prompter.clear()
        self.recaps.dismiss()
        if greet and self.is_a_game:
            self.recaps.greet()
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
        self.recaps.end_hand_over()
        if step.seat in self.session.picture.seats and not isinstance(step.action, Stay | Retreat):
            self.recaps.dismiss()
        self.animator.play(step.events)

    def _show_seats(self) -> None:
        game_view, state = self.game_view, self.session.picture.table
        game_view.players = self.players()
        game_view.covered = game_view.shared and state is not None and not state.options.open_gold
        game_view.warnings.allow(state is not None and state.hints)
        game_view.warnings.watch(None if self.animator.busy else game_view.view.position)
        game_view.show_view(game_view.view)
        self.prompter.restate(game_view.players, game_view.covered)
        self.alerts.refresh()
        self._show_prompt()

    def _show_hint(self, hint: heard.HintGiven) -> None:
        view = self.session.picture.view
        if view and hint.action in self.session.picture.legal:
            position, players = view.position, self.game_view.players
            warnings = still_standing(self.game_view.warnings.found, position)
            words = (
                hints.sentence(hint, position, players),
                caution(hint, position, players, warnings),
            )
            self.game_view.toast.say(" ".join(words).strip(), theme.GOLD, stays=True)
            self.game_view.board.board.light(
                "hint", dict.fromkeys(hints.places(hint.action), "hint")
            )
            god = hints.god_of(hint.action, position)
            # A plan of one action says no more than the light does.
            show_plan(
                self.game_view.board.board, hint.plan if hint.plan != (hint.action,) else (), god
            )
            if self.prompter.situation:
                self.arrow.point_at(
                    next(iter(clicks_for(self.prompter.situation, hint.action)), None)
                )

    def _drop_hint(self) -> None:
        self.game_view.toast.release()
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
        if self._held and not self.animator.busy:
            self._held = False
            if self.animator.ran_out:
                self._stray.expect_keys(CHOOSING_KEYS, stray_input.REACTION_SECONDS)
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
            if self.is_a_game:
                self.recaps.ask(picture.view.position.stack[-1].seat)
            self.prompter.ask(
                picture.view, picture.legal, self.game_view.players, self.game_view.covered
            )
            if self._unfinished and self._unfinished[0] == picture.seq:
                self.prompter.take_up(self._unfinished[1])
            self._unfinished = None
        if picture.finished and not self.animator.busy and not self._announced:
            self._announced = True
            # Somebody who is typing has the button for it.
            if not self.typing():
                self.result_wanted.emit()

    def _current_prompt(self) -> tuple[Prompt, bool]:
        """What to show, and whether it is a question for somebody here."""
        prompt, players = self.prompter.prompt, self.game_view.players
        if prompt is None or self._held:
            prompt = watching(self.game_view.view.position, players, self.animator.busy)
            if self.session.is_void:
                prompt = replace(prompt, text=tr("Nobody played, so nobody won."), seat=None)
            elif self.game_view.view.position.phase == "over":
                prompt.choices[RESULT] = replace(_tool(tr("Show the result")), tone="primary")
            return prompt, False
        if self.recaps.shown and self.recaps.shown.headline and prompt.back is None:
            prompt = replace(prompt, text=f"{self.recaps.shown.headline} {prompt.text}")
        if prompt.seat is not None and self.game_view.shared:
            who = isolated(players[prompt.seat].name) or players[prompt.seat].city_name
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
        elif key == HINT and self.hint_unrates():
            text = tr("After a hint, this game no longer counts for the rating in your record.")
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
        being asked: then it only skips, and so do more of the same until the player pauses.
        """
        key = event.key() if isinstance(event, QKeyEvent) else None
        if isinstance(event, QKeyEvent) and self.typing():
            return False
        if isinstance(event, QKeyEvent) and "G" in shortcuts(event):
            if not event.isAutoRepeat():
                self._peek(event.type() == QEvent.Type.KeyPress)
            return True
        # A key that is held down must not answer one question after another.
        held_down = isinstance(event, QKeyEvent) and event.isAutoRepeat() and key in CHOOSING_KEYS
        if event.type() != QEvent.Type.KeyRelease:
            self.recaps.end_hand_over()
        stray, skips = self._stray.swallows(event), self.skips(event)
        blind = skips and self._held
        if skips:
            self.animator.skip()
        early = key in CHOOSING_KEYS and event.type() == QEvent.Type.KeyPress and not self.my_move()
        if blind or early:
            self._stray.after(event)
        if isinstance(event, QMouseEvent) and not self._could_answer(event):
            return False
        return blind or stray or held_down

    def _could_answer(self, click: QMouseEvent) -> bool:
        under = self.childAt(self.mapFromGlobal(click.globalPosition().toPoint()))
        if isinstance(under, Pickable):
            return under.key not in (UNDO, HINT)
        return under is self.game_view.board.viewport()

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
        keys = {choice.shortcut: key for key, choice in choices.items() if choice.shortcut}
        meant = next((keys[it] for it in shortcuts(event) if it in keys), None)
        if event.key() == Qt.Key.Key_Escape:
            self._escape()
        elif meant and not event.isAutoRepeat():
            self.pick(meant)
        elif "A" in shortcuts(event) and self.session.picture.seats and not event.isAutoRepeat():
            self._repeat_recap()
        else:
            super().keyPressEvent(event)

    def _repeat_recap(self) -> None:
        self.animator.skip()
        self._held = True
        if not self.recaps.repeat():
            self._held = False
            self.game_view.toast.say(tr("Nothing has happened since your last move."), theme.LINE)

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
