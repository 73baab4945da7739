"""The heavy saves, boards and data folder that `window_stalls` opens."""

from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from cyclades_qt.profile import my_record
from cyclades_qt.profile.copies import Copy, Guest, write_copy
from cyclades_server.bots import make_bot
from cyclades_server.engine import Options
from cyclades_server.engine.history import Step
from cyclades_server.protocol.messages import GameResult, Rank, Results, Said, TableSummary
from cyclades_server.storage import CITIES, Save, SavedSeat, journal_lines, write_save
from cyclades_server.storage.autosaves import autosave_folder
from cyclades_server.storage.board_file import write_board
from cyclades_server.storage.seats import TableSeat
from cyclades_server.storage.setup import Setup
from tests.benchmarks.window_speed import longest_game
from tests.qt.gallery import played
from tests.qt.odd_boards import LONG_COASTS, VAST


def write_cases(folder):
    long = longest_game(12_000)
    seats = [
        it if at == long.position.to_move else replace(it, bot="easy")
        for at, it in enumerate(long.seats)
    ]
    saves = {
        "long": replace(long, seats=seats),
        "finished": _played_out(long),
        "usual": played(4, 8, lambda it: it.cycle == 8),
        "over": played(4, 8, lambda it: False),
        "coasts": played(5, 1, lambda it: it.cycle == 3, options=Options(layout=LONG_COASTS)),
        "vast": played(5, 1, lambda it: it.cycle == 3, options=Options(layout=VAST)),
    }
    for name, save in saves.items():
        write_save(folder / f"{name}.cyclades", save)
    write_board(folder / "coasts.json", LONG_COASTS)
    _write_veteran(folder / "veteran", saves["usual"], saves["over"])


def _played_out(save):
    game, history, bot = save.game(), list(save.history), make_bot("easy", 1)
    while (seat := game.to_move) is not None:
        action = bot.choose(game.view(seat), [], game.legal_actions())
        history.append(Step(len(history) + 1, seat, action, game.apply(action)))
    return Save.of(game, history=history)


def _write_veteran(data_dir, unfinished, finished):
    autosave_folder(data_dir).mkdir(parents=True)
    for number in range(50):
        save = finished if number % 5 else unfinished
        seats = [
            TableSeat(it.city, "bot" if it.bot else "taken", it.name, level=it.bot)
            for it in save.seats
        ]
        lines = (
            journal_lines.Opened(),
            journal_lines.Began(save.start, save.history, save.chance),
            Setup("", seats, save.options, "", started=True),
        )
        path = autosave_folder(data_dir) / f"{number:012}.jsonl"
        path.write_bytes(b"".join(map(journal_lines.encode, lines)))
    for number in range(20):
        guest = Guest("127.0.0.1:1", f"table{number}", (0,))
        write_copy(data_dir, Copy(guest, unfinished.without_seed()))
    lines = []
    for number in range(2000):
        game, at = f"game{number}", my_record.now() - timedelta(hours=2000 - number)
        lines.append(my_record.Begun(game, at, unfinished.seats, unfinished.position.to_move))
        lines.append(my_record.Ended(game, game, at, "lost" if number % 3 else "won", 9))
    my_record.note(data_dir, *lines)


def crowded_tables(count):
    seats = tuple(SavedSeat(city, f"Player {city}") for city in CITIES)
    return [
        TableSummary(f"{it:012}", f"Table {it}", "playing", 5, 0, [], 3, False, seats=seats)
        for it in range(count)
    ]


def full_results():
    names = [f"Player {it}" for it in range(500)]
    game = GameResult("table", "Spring cup", datetime.now(UTC), names[:5], names[:1], True)
    return Results([game] * 100, [Rank(it, 9, 3, 1000) for it in names])


def chat_line(number):
    return Said("Bo", f"Line {number} of a long talk. " * 8, at=datetime.now(UTC))
