"""The menus: a hand, the judge's ballot and a voter's ballot."""

from collections.abc import Iterable, Mapping

from flows.games.apples import play, wording
from flows.games.apples.match import Match
from flows.games.apples.wording import stop
from flows.games.ask import Answer, Ask, Extra, Option


def ask(match: Match, seat: int) -> Ask | None:
    now = match.round
    if match.in_play:
        return _hand(match, seat)
    if now.step == "judge" and seat == now.judge and match.present(seat):
        return _ballot(match, seat)
    return _vote(match, seat) if now.step == "vote" else None


def _hand(match: Match, seat: int) -> Ask | None:
    cards = play.playable(match, seat)
    if not cards:
        return None
    now, played = match.round, match.round.played(seat)
    extras = []
    if play.can_bet(match, seat):
        extras.append(Extra(play.BET, f"bet a {match.rules.prompt_colour} card on it", True))
    if play.can_swap(match, seat):
        extras.append(Extra(play.SWAP, "swap your whole hand", False))
    chosen = None
    if played and not now.race:
        chosen = Answer(played[0], play.BET if seat in now.bets else "")
    swapped = match.state.seats[seat].swapped == now.number
    return Ask(
        key=f"{now.number}:{'swapped' if swapped else 'hand'}:{seat}",
        headlines=_hand_headlines(match, seat, [extra.word for extra in extras], swapped),
        spoken=_hand_spoken(match, second=bool(played and now.race)),
        options=_options(match, cards),
        owed=not played,
        chosen=chosen,
        hold=_hold(match, seat),
        extras=tuple(extras),
    )


def _hold(match: Match, seat: int) -> str:
    if match.round.step == "dealing":
        return "Not yet! Wait for the TV to say go, then choose again."
    racing_bot = match.round.race and match.is_bot(seat)
    if racing_bot and not all(map(match.is_bot, match.yet_to_play())):
        return "People play first."
    return ""


def _hand_headlines(match: Match, seat: int, words: list[str], swapped: bool) -> tuple[str, ...]:
    now, about = match.round, wording.prompt(match).text
    judged = f"Play for {about}"
    if now.judge is not None:
        judged = f"{match.party.name(now.judge)} judges {about}"
    how = "Text a number"
    if now.race == "quick_pick_four":
        how = "Text a second number" if now.played(seat) else "Text a number, then another"
    bare = about if now.face_up else f"Play {'LEAST, ' if match.rules.least else ''}blind"
    if now.step == "dealing":
        judged = f"Quick Pick{', LEAST fitting' if match.rules.least else ''}! Wait for the TV"
        how = how.replace("Text", "On its go, text")
        bare = f"{'LEAST. ' if match.rules.least else ''}Wait for the TV"
    elif now.race:
        judged = f"{'Quick, two plays' if now.race == 'quick_pick_four' else 'Quick'}! {judged}"
    plain = f"{stop(judged)} {how}"
    hinted = plain + " (add BET to bet)" * (play.BET in words) + ", or SWAP" * (play.SWAP in words)
    terse = f"{judged} ({' or '.join(words)} allowed)" if words else judged
    news = ["New hand."] if swapped else wording.results(match, seat)
    return _ladder(
        *(f"{result} {rung}" for result in news[:1] for rung in (hinted, terse)),
        *(f"{result} {terse}" for result in news[1:]),
        *(f"{result} {judged}" for result in news),
        *(hinted, terse, plain, judged, bare),
    )


def _hand_spoken(match: Match, second: bool) -> str:
    now, about = match.round, stop(wording.prompt(match).speech)
    if second:
        return "You may play a second card."
    said = f"Play for {about}"
    if now.judge is not None:
        said = f"{match.party.name(now.judge)} judges {about}"
    if now.step == "dealing":
        return f"Quick Pick! {said} Wait for the word go."
    return f"Be quick! {said}" if now.race else said


def _ballot(match: Match, seat: int) -> Ask:
    about = wording.prompt(match)
    return Ask(
        key=f"{match.round.number}:judge:{seat}",
        headlines=_ladder(
            f"You judge {stop(about.text)} Text the winner's number",
            f"You judge {about.text}",
            f"Judge {about.text}",
        ),
        spoken=f"You judge {stop(about.speech)} Pick the winner.",
        options=_ballot_options(match, range(1, len(match.round.ballot) + 1)),
    )


def _vote(match: Match, seat: int) -> Ask | None:
    numbers, now = match.votable(seat), match.round
    if not numbers:
        return None
    about = wording.prompt(match)
    why = "" if now.judge is None else f"No pick from {stop(match.party.name(now.judge))} "
    return Ask(
        key=f"{now.number}:vote:{seat}",
        headlines=_ladder(
            f"{why}Vote for {stop(about.text)} Text a number",
            f"{why}Vote for {about.text}",
            f"Vote {about.text}",
        ),
        spoken=f"Vote for the winner of {stop(about.speech)}",
        options=_ballot_options(match, numbers),
        owed=seat not in now.votes,
        chosen=Answer(now.votes[seat]) if seat in now.votes else None,
    )


def _ballot_options(match: Match, numbers: Iterable[int]) -> tuple[Option, ...]:
    return _options(match, {number: match.round.ballot[number - 1].card for number in numbers})


def _options(match: Match, cards: Mapping[int, int]) -> tuple[Option, ...]:
    names = {number: match.hand_card(card).name for number, card in cards.items()}
    return tuple(
        Option(number, name, wording.aloud(name) if "_" in name else "")
        for number, name in names.items()
    )


def _ladder(*rungs: str) -> tuple[str, ...]:
    return tuple(f"{wording.opening(rung)}:" for rung in dict.fromkeys(rungs))
