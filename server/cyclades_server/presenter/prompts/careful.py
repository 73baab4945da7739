"""The question that comes before a pick, where a finger may slip and nothing can be pointed at."""

from cyclades_server.engine.actions import Done, Retreat
from cyclades_server.engine.decisions import UseCreature
from cyclades_server.i18n import tr
from cyclades_server.presenter.prompts.model import Choice, Key, Question, Situation, describe
from cyclades_server.presenter.text import names, tips


def second_look(now: Situation, key: Key, choice: Choice) -> Question | None:
    """For what costs gold, is picked on the board, or gives up a battle or a creature."""
    if now.draft.question or not choice.actions:
        return None
    position, action = now.position, choice.actions[-1]
    use = position.decision if isinstance(position.decision, UseCreature) else None
    words = [names.creature(use.creature)] if use else []
    if key[0] == "card":
        words.append(names.creature(key[1]))
    elif key[0] == "plot":
        words += [*tips.plot(position, key[1], key[2])[:1], names.island(key[1])]
    elif key[0] == "place" or isinstance(action, Retreat):
        place = action.target if isinstance(action, Retreat) else key[1]
        words.append(names.capital(names.place(position.board, place)))
    elif not (choice.price or (use and not use.step and isinstance(action, Done))):
        return None
    text = " · ".join(filter(None, [*words, describe(choice)]))
    return Question(text, tr("Confirm"), choice.actions, choice.price, route=choice.route)
