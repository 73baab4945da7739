"""Judging an offer against those of `master`, in the same trials."""

from collections.abc import Iterator, Sequence
from statistics import fmean, stdev

from cyclades_server.analysis.review.choices import Finding, MadeChoice, may_matter
from cyclades_server.bots.thinking import Thinker
from cyclades_server.engine.actions import Offer


def judge_offers(bot: Thinker, choices: Sequence[MadeChoice]) -> Iterator[Finding]:
    """The better offer's lead must stand clear of the spread of the trials."""
    for choice in choices:
        played = choice.action
        assert isinstance(played, Offer)
        if len(choice.game.legal_actions()) == 1:
            continue
        search = bot.auction(choice.game)
        search.play(played)
        search.play_out(bot.mind.playouts, bot.skill.playouts // 2, [played])
        samples = search.samples()
        better = max(samples, key=lambda offer: sum(samples[offer]))
        leads = [best - own for best, own in zip(samples[better], samples[played], strict=True)]
        best, worth = fmean(samples[better]), fmean(samples[played])
        if may_matter(best, worth) and fmean(leads) > 2 * stdev(leads) / len(leads) ** 0.5:
            yield Finding(choice, (played,), worth, best, better)
