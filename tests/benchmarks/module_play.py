"""How often a level does what the modules offer, in games against the level below it.

    python tests/benchmarks/module_play.py --match hard --players 3 --games 30 [--lines]

`--lines` also goes over the games as winning_lines.py does.
"""

from collections import Counter

import click
from winning_lines import replayed, report, study

from cyclades_server.bots import LEVELS
from cyclades_server.bots.arena import play_all
from cyclades_server.engine import MODULES, Options
from cyclades_server.engine import events as ev
from cyclades_server.engine.modules import hades
from cyclades_server.engine.modules.hades_creatures import HadesCreatures


def count(transcript, seat, tally):
    """What the seat did in one game, and the chances that it had."""
    god, deeds = None, set()
    for event in [*transcript.opening, *(it for *_, events in transcript.steps for it in events)]:
        match getattr(event, "event", event):
            case hades.HadesCame():
                tally["he came"] += 1
            case ev.Offered(bidder, "hades") if bidder == seat:
                deeds.add("bid for him")
            case ev.TurnBegan(mover, began):
                god = began if mover == seat else None
                deeds |= {"had him"} if god == "hades" else set()
            case hades.UndeadRaised() if god:
                deeds.add("raised undead")
                tally["undead"] += 1
            case ev.Attacked() if god == "hades":
                deeds.add("attacked")
            case ev.IslandTaken() if god == "hades":
                deeds.add("took an island")
            case hades.NecropolisBuilt() if god:
                deeds.add("built the Necropolis")
            case hades.GoldTaken(taker, _, amount) if taker == seat:
                tally["gold from it"] += amount
            case ev.CreatureRevealed(creature) if creature in HadesCreatures.creatures:
                tally[f"{creature} dealt"] += 1
            case ev.CreatureBought(_, creature) if god and creature in HadesCreatures.creatures:
                tally[f"{creature} bought"] += 1
            case ev.CycleBegan() | ev.GameEnded():
                tally.update(deeds)
                deeds = set()


@click.command(help=__doc__)
@click.option("--players", type=click.IntRange(2, 5), multiple=True, default=(2, 3, 4, 5))
@click.option("--match", type=click.Choice(LEVELS[1:]), multiple=True, default=["hard"])
@click.option("--games", type=click.IntRange(1), default=60)
@click.option("--jobs", type=click.IntRange(1))
@click.option("--seed", default="modules")
@click.option("--lines", is_flag=True)
def main(players, match, games, jobs, seed, lines):
    options = Options(modules=tuple(MODULES))
    for level in match:
        others = LEVELS[LEVELS.index(level) - 1]
        tally, wins, seconds = Counter(), Counter(), {"real": [], "30": []}
        for seats in players:
            levels = [level] + [others] * (seats - 1)
            for result in play_all(levels, f"{seed}:{seats}", games, jobs, True, options):
                count(result.transcript, result.seated.index(0), tally)
                if lines:
                    actions = [action for _, action, _ in result.transcript.steps]
                    steps = replayed(seats, f"{seed}:{seats}", result.number, actions, options)
                    study(steps, wins, seconds)
        print(f"\n`{level}`:", ", ".join(f"{it} {n}" for it, n in sorted(tally.items())), "\n")
        if lines:
            print(dict(wins))
            report(seconds)


if __name__ == "__main__":
    main()
