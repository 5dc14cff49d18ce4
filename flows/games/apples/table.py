"""What the TV may show. Nothing here reads a hand, or any author but a round's winner."""

from typing import Literal, NotRequired, TypedDict

from flows.games.apples import reasons, reports
from flows.games.apples.match import Match
from flows.games.apples.recap import Recap, recap
from flows.games.apples.rules import Race
from flows.games.apples.state import Outcome
from flows.games.apples.view import ApplesView
from partyline import Card, Colour, Phrase, Wording

_RACES = ("quick_pick", "quick_pick_four")
Standing = Literal["in", "next", "missed", "slow"]


class Face(TypedDict):
    name: Wording
    # Its name in the room's other languages; may be empty.
    also: Wording
    # A red card's quip or a green card's synonyms; may be empty.
    text: Wording
    # A "My ..." card, in a round that has a judge.
    about_judge: bool


class Result(TypedDict):
    outcome: Outcome
    # The winning card's number on the ballot, and its player. The deck's card has no player.
    number: int | None
    winner: str | None
    # Cards gained by the winner, stakes included.
    points: int
    lost_bets: list[str]
    # For each card on the ballot; empty if no vote was cast.
    votes: list[int]
    # The crowd's votes likewise, the numbers that tie for most of them, and the first of those.
    cheers: list[int]
    favourites: list[int]
    favourite: int | None
    # What a bot judge says of its pick.
    reason: Phrase | None


class Table(TypedDict):
    step: Literal["dealing", "play", "reveal", "judge", "vote", "crowd", "winner", "void", "over"]
    # None where everyone votes, as they do once the judge has left or is sitting out.
    judge: str | None
    # The one who is sitting out, and would judge on coming back.
    absent_judge: str | None
    # A sentence about a bot judge, for the others to play to.
    temperament: Phrase | None
    target: int
    prompt: list[Wording]
    ballot: list[Wording]
    # Who won the latest settled round, if anyone did.
    last_winner: str | None
    prompt_colour: Colour
    ballot_colour: Colour
    # How many prompt cards lie on the table, face up or not.
    prompt_count: int
    # In the order of `prompt` and `ballot`. A ballot card's number is its place, from 1.
    prompt_cards: list[Face]
    ballot_cards: list[Face]
    face_down: int
    # Whether one card on the ballot came from the deck.
    deck_card: bool
    least: bool
    race: Race
    last_call: bool
    bets: list[str]
    # By name, for each seat that is neither awaited nor judging.
    standing: dict[str, Standing]
    # Why there is a vote, in a round that had a judge.
    no_pick: Phrase | None
    # The keys of the rules that do not fit this round's head count.
    resting: list[str]
    # None until this round is settled.
    result: Result | None
    recap: NotRequired[Recap]


def table(match: Match, public: ApplesView) -> Table:
    """`public` is the spectator's view."""
    now, rules, win = match.round, match.rules, public.last_win
    prompts = [_face(match, card) for card in public.prompts]
    ballot = [_face(match, card) for card in public.ballot.values()]
    judge = reports.sitting_judge(public, match.party)
    shown = Table(
        step="play" if now.step == "last_call" else now.step,
        judge=_name(match, judge),
        absent_judge=_name(match, match.judge) if judge is None else None,
        temperament=reports.about_a_bot(public, match.party, public.judge),
        target=match.state.target,
        prompt=[face["name"] for face in prompts],
        ballot=[face["name"] for face in ballot],
        last_winner=_name(match, win.seat) if win else None,
        prompt_colour=rules.prompt_colour,
        ballot_colour=rules.hand_colour,
        prompt_count=rules.prompts,
        prompt_cards=prompts,
        ballot_cards=ballot,
        face_down=len(now.plays) + (len(match.party.answered) if match.in_play else 0),
        deck_card=any(entry.seat is None for entry in now.ballot),
        least=rules.least,
        race=now.race,
        last_call=now.step == "last_call",
        bets=[match.party.name(seat) for seat in now.bets],
        standing=_standing(match),
        no_pick=reports.no_pick(public, match.party) if now.step == "vote" else None,
        resting=[each for each in _RACES if each in match.state.switches and each != now.race],
        result=_result(match, public),
    )
    if now.step == "over":
        shown["recap"] = recap(match)
    return shown


def _standing(match: Match) -> dict[str, Standing]:
    now, found = match.round, dict[str, Standing]()
    has_played = {play.seat for play in now.plays} | {entry.seat for entry in now.ballot}
    is_in = now.votes if now.step == "vote" else has_played if match.in_play else ()
    is_in = {*is_in, *match.party.answered}
    for seat, player in match.party.players.items():
        if seat == now.judge or not player.present or now.step == "over":
            continue
        if seat in is_in:
            found[player.name] = "in"
        elif seat in now.missed:
            found[player.name] = "missed"
        elif seat not in now.players:
            found[player.name] = "next"
        elif now.ballot and seat not in has_played and now.step != "vote":
            found[player.name] = "slow"
    return found


def _result(match: Match, public: ApplesView) -> Result | None:
    now, win = match.round, public.last_win
    if now.outcome is None:
        return None
    votes = list(now.votes.values())
    return Result(
        outcome=now.outcome,
        number=now.pick,
        winner=_name(match, win.seat) if win else None,
        points=win.points if win else 0,
        lost_bets=[match.party.name(seat) for seat in win.losers] if win else [],
        votes=[votes.count(number + 1) for number in range(len(now.ballot)) if votes],
        cheers=(now.cheers or []) if public.favourite else [],
        favourites=public.favourites,
        favourite=public.favourite,
        reason=reasons.reason(public, match.party),
    )


def _face(match: Match, card: Card) -> Face:
    mine = match.judge is not None and match.party.is_someones_own(card)
    name, text = card.shown, card.line if card.origin else card.text
    return Face(name=name, also=match.party.other_names(name), text=text, about_judge=mine)


def _name(match: Match, seat: int | None) -> str | None:
    return None if seat is None else match.party.name(seat)
