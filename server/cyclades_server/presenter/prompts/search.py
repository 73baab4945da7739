"""From an action back to the clicks that send it."""

from collections import deque
from dataclasses import replace

from cyclades_server.engine import Action
from cyclades_server.presenter.prompts.build import deciding
from cyclades_server.presenter.prompts.model import Draft, Key, Situation


def clicks_for(now: Situation, action: Action) -> tuple[Key, ...]:
    """The fewest clicks that send just this action; none if it is not legal."""
    seen = {now.draft}
    queue: deque[tuple[tuple[Key, ...], Draft]] = deque([((), now.draft)])
    while queue:
        path, draft = queue.popleft()
        for key, choice in deciding(replace(now, draft=draft)).choices.items():
            if choice.actions == (action,):
                return (*path, key)
            if choice.draft and choice.draft not in seen and _may_lead_to(choice.draft, action):
                seen.add(choice.draft)
                queue.append(((*path, key), choice.draft))
    return ()


def _may_lead_to(draft: Draft, action: Action) -> bool:
    if draft.question:
        return draft.question.actions == (action,)
    origin = getattr(action, "origin", None) or getattr(action, "island", None)
    return draft.origin in (None, origin)
