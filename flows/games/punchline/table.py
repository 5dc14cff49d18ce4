"""What the TV may show of Punchline. Nothing here reads a heat that is not yet on show."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from flows.games.punchline.state import Finished, PunchlineState
from flows.games.punchline.words import PunchlineWords
from partyline import Phrase, WritingGame, msg, plural

_Game = WritingGame[PunchlineState, Any, Any]


def table(game: _Game, public: PunchlineWords) -> dict[str, Any]:
    """`public` is the spectator's words."""
    state, view, party = game.state, public.view, game.party
    ballot, last = next(iter(view.ballots), None), next(reversed(view.finished), None)
    is_a_result = state.step == "result" and last is not None
    set_up = ballot.set_up if ballot else last.set_up if last and is_a_result else None
    lines = ballot.lines if ballot else ()
    if last and is_a_result:
        lines = tuple(sorted((joke.number, joke.line) for joke in last.jokes))
    shown: dict[str, Any] = {
        "step": state.step,
        "rounds": state.rounds,
        # Who has finished writing.
        "written": party.names(sorted(state.written)) if state.step == "write" else [],
        # How many heats this round has, are being voted on, and have yet to be shown.
        "heats": len(state.heats),
        "heats_open": len(state.open),
        "heats_to_come": len(state.waiting),
        "prompt": set_up and public.set_up(set_up),
        "prompt_also": party.other_names(public.set_up(set_up)) if set_up else "",
        "ballot": [public.line(set_up, line) for _, line in lines if set_up],
        "ballot_numbers": [number for number, _ in lines],
        "results": public.results(last) if last else [],
        # The rest of that heat. Its lists are in the order of `results`.
        "reveal": last
        and {
            "prompt": public.set_up(last.set_up),
            "worth": last.worth,
            "numbers": [joke.number for joke in last.jokes],
            "cheers": [joke.cheers for joke in last.jokes],
        },
    }
    if state.step == "over":
        shown["recap"] = _recap(game, public)
    return shown


def _recap(game: _Game, public: PunchlineWords) -> dict[str, Any]:
    state, party = game.state, game.party
    heats = [
        heat._replace(jokes=heat.best)
        for heat in (*state.best, *state.finished)
        if heat.best and party.names(heat.best[0].authors)
        if heat.set_up.about is None or not party.players[heat.set_up.about].removed
    ]
    heats.sort(key=lambda heat: -heat.jokes[0].votes)
    awards = _awards(heats, public)
    return {
        "best": [{"prompt": public.set_up(h.set_up), **public.results(h)[0]} for h in heats],
        "scores": game.score_lines(state.gains),
        "awards": [{"title": title, "name": name, "detail": why} for title, name, why in awards],
    }


def _awards(heats: list[Finished], public: PunchlineWords) -> Iterator[tuple[Phrase, str, Phrase]]:
    """`heats` has only each heat's best answer, the best of all first."""
    party = public.party
    for heat in heats[:1]:
        line = public.line(heat.set_up, heat.jokes[0].line)
        yield msg("Line of the night"), party.names(heat.jokes[0].authors)[0], line
    wins = Counter(name for heat in heats for name in party.names(heat.jokes[0].authors))
    for name, count in wins.most_common(1):
        if count > 1:
            yield msg("Headliner"), name, plural("Won {count} heat", "Won {count} heats", count)
    if party.best_guesser:
        name, points = party.best_guesser
        called = plural("Called {count} winner", "Called {count} winners", points)
        yield msg("Best guesser"), name, called
