"""Judging offers: all by the quick look of `hard`, and the doubtful ones by that of `master`."""

from collections.abc import Iterator, Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from cyclades_server.analysis.review.choices import NOISE, Finding, MadeChoice, loss, may_matter
from cyclades_server.analysis.review.effort import Reviewer
from cyclades_server.bots.auction.cycle_model import cycle_model
from cyclades_server.bots.auction.rollout import Rollout
from cyclades_server.bots.players import hoarded
from cyclades_server.engine.actions import Offer

_QUICK_TRIALS = 2
_PACE = 3
_SECOND_LOOKS = 3
_EFFORT = 6000
_MOST_GODS = 3
"""With more spent on one auction, or more gods in it, playing it out again is too dear."""
_REAL_THREAT = 0.25


class _Doubt(NamedTuple):
    """How much an offer seems to lose, and the chances after it and after the best others."""

    loss: float
    choice: MadeChoice
    values: dict[Offer, float]
    win_at_stake: bool


def judge_offers(bot: Reviewer, choices: Sequence[MadeChoice]) -> Iterator[Finding]:
    """The offers of one auction."""
    doubts = [doubt for it in choices if (doubt := _doubt(bot, it))]
    limit = bot.effort + _EFFORT
    for doubt in sorted(doubts, key=lambda it: -it.loss)[:_SECOND_LOOKS]:
        if doubt.loss >= 0.7 * NOISE:
            in_full = bot.effort < limit and len(doubt.choice.game.position.gods) <= _MOST_GODS
            found = _played_out(bot, doubt) if in_full else _as_settled(bot, doubt)
            if found and may_matter(doubt.choice.game.position, found.best, found.worth):
                yield found


def _doubt(bot: Reviewer, choice: MadeChoice) -> _Doubt | None:
    assert isinstance(choice.action, Offer)
    position, gold = choice.game.position, choice.game.gold
    if len(choice.game.legal_actions()) == 1 or hoarded(position, dict(gold)):
        return None
    model = cycle_model(bot.plain_evaluator, position, gold)
    rollout = Rollout(model, position, gold, choice.seat, bot.rules)
    values = rollout.values(bot.rng(choice.step), _QUICK_TRIALS, _PACE, choice.action)
    if len(values) == 1:
        return None
    best, *rest = sorted([it for it in values if it != choice.action], key=lambda it: -values[it])
    kept = [choice.action, best, *[it for it in rest if it.god != best.god][:1]]
    values = {it: values[it] / _QUICK_TRIALS for it in kept}
    # The quick look knows too little of wins to be left alone with one.
    at_stake = any(model.win(*it)[0] > _REAL_THREAT for it in model.plans)
    seeming = loss(position, values[best], values[choice.action]) + at_stake * NOISE / 2
    return _Doubt(seeming, choice, values, at_stake)


def _played_out(bot: Reviewer, doubt: _Doubt) -> Finding | None:
    """The better offer's lead must stand clear of the spread of the trials."""
    choice, position = doubt.choice, doubt.choice.game.position
    contest = bot.contest(position, dict(choice.game.gold))
    played, *others = doubt.values
    if doubt.win_at_stake:
        unmoved = dict.fromkeys((*position.gods, "apollo"), 0.0)
        others.append(contest.bidders.by_forecast(position, unmoved, bot.expects["jump"]))
    samples = {it: contest.samples(it, bot.rng(choice.step)) for it in (played, *others)}
    better = max(samples, key=lambda it: sum(samples[it]))
    leads = [it - other for it, other in zip(samples[better], samples[played], strict=True)]
    if fmean(leads) <= 2 * stdev(leads) / len(leads) ** 0.5:
        return None
    return Finding(choice, (played,), fmean(samples[played]), fmean(samples[better]), better)


def _as_settled(bot: Reviewer, doubt: _Doubt) -> Finding:
    """Supposing that nobody raises flatters a low offer, so the quick look must agree as well."""
    choice = doubt.choice
    contest = bot.contest(choice.game.position, dict(choice.game.gold))
    played, *others = doubt.values
    worth = contest.if_settled(played)
    leads = {
        it: min(contest.if_settled(it) - worth, doubt.values[it] - doubt.values[played])
        for it in others
    }
    better = max(leads, key=leads.__getitem__)
    return Finding(choice, (played,), worth, worth + leads[better], better)
