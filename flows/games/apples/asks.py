"""The menus: a hand, the judge's ballot and a voter's ballot."""

from collections.abc import Iterable, Mapping, Sequence

from flows.games.apples import play, reports, tastes
from flows.games.apples.match import Match
from flows.games.apples.options import BET, COLOURS, SWAP
from flows.games.apples.state import BLANK
from flows.games.ask import WRITE, Answer, Ask, Extra, Option
from flows.wording.message import Forms, Phrase, Typed, all_of, msg, one_of, sentences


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
    chosen = None
    if played == [BLANK] and not now.race:
        chosen = Answer(word=WRITE, text=match.face_down(seat, BLANK).name)
    elif played and not now.race:
        chosen = Answer(played[0], BET if seat in now.bets else "")
    extras = []
    if play.can_bet(match, seat):
        extras.append(_bet(match, has_chosen=bool(chosen and chosen.number)))
    if play.can_swap(match, seat):
        swap = Forms(msg("Swap your hand"), spoken=msg("To swap your whole hand"))
        extras.append(Extra(SWAP, swap, with_option=False))
    can_write = play.can_write(match, seat)
    words = [extra.word for extra in extras] + [WRITE] * can_write
    swapped = match.state.seats[seat].swapped == now.number
    news = [msg("New hand.")] if swapped else reports.results(match, seat)
    return Ask(
        key=f"{now.number}:{'swapped' if swapped else 'hand'}:{seat}",
        headline=_hand_headline(match, seat, words, news),
        options=_options(match, cards),
        owed=not played,
        chosen=chosen,
        hold=_hold(match, seat),
        extras=tuple(extras),
        blank=match.rules.hand_colour if can_write else None,
        is_race=bool(now.race),
        confirmed_later=True,
    )


def _bet(match: Match, *, has_chosen: bool) -> Extra:
    colour = COLOURS[match.rules.prompt_colour]
    spoken = msg("To choose one and bet a {colour} card on it", colour=colour)
    if has_chosen:
        spoken = msg("To bet a {colour} card on it", colour=colour)
    return Extra(BET, Forms(msg("Bet a {colour} card on it", colour=colour), spoken), True)


def _hold(match: Match, seat: int) -> Phrase | None:
    if match.round.step == "dealing":
        return msg("Not yet! Wait for the TV to say go, then choose again.")
    racing_bot = match.round.race and match.is_bot(seat)
    if racing_bot and not all(map(match.is_bot, match.yet_to_play())):
        return msg("People play first.")
    return None


def _hand_headline(match: Match, seat: int, words: list[str], news: Sequence[Phrase]) -> Forms:
    now, about = match.round, reports.prompt(match)
    task = msg("Play for {prompt}", prompt=about)
    if match.judge is not None:
        task = msg("{judge} judges {prompt}", judge=match.party.name(match.judge), prompt=about)
    heading, bare = _headings(match, task, about)
    hinted = request = _request(match, seat)
    if BET in words:
        hinted = msg("{request} (add {word} to bet)", request=hinted, word=Typed(BET))
    if SWAP in words:
        hinted = msg("{request}, or {word}", request=hinted, word=Typed(SWAP))
    if WRITE in words:
        hinted = msg("{request}, or {word} and your own", request=hinted, word=Typed(WRITE))
    full, plain, short = _asking(heading, hinted), _asking(heading, request), _over_menu(heading)
    terse = short
    if words:
        terse = msg(
            "{heading} ({words} allowed):", heading=heading, words=one_of(map(Typed, words))
        )
    rungs: tuple[Phrase, ...] = (
        *(sentences(result, rung) for result in news[:1] for rung in (full, terse)),
        *(sentences(result, terse) for result in news[1:]),
        *(sentences(result, short) for result in news),
        *(full, terse, plain, short, _over_menu(bare)),
    )
    if news and match.party.receipts:
        # With no TV this is how the round's winner is announced, so it stays even at a cost.
        barest = sentences(news[0], _over_menu(bare))
        rungs = (*(sentences(news[0], rung) for rung in (full, terse, short)), barest)
    spoken = _hand_spoken(match, task, second=bool(now.played(seat) and now.race))
    if match.judge is not None and (bot := tastes.on_show(match, match.judge)) and not now.race:
        name = match.party.name(match.judge)
        task = msg("{judge} ({temperament}) judges {prompt}", temperament=bot.label, prompt=about)
        heading, _ = _headings(match, task.given(judge=name), about)
        # A text takes these only where they cost nothing.
        endings = [_asking(heading, hinted), *([_over_menu(heading)] if news and not words else [])]
        rungs = (*(sentences(*news[:1], ending) for ending in endings), *rungs)
        spoken = sentences(spoken, bot.about.given(name=name))
    return Forms(rungs[0], spoken, sentences(*news[:1], short), rungs[1:])


def _headings(match: Match, task: Phrase, about: Phrase) -> tuple[Phrase, Phrase]:
    """What the round is, in full and in as few words as will do."""
    now, least = match.round, match.rules.least
    if now.step == "dealing" and least:
        return msg("Quick Pick, LEAST fitting! Wait for the TV"), msg("LEAST. Wait for the TV")
    if now.step == "dealing":
        return msg("Quick Pick! Wait for the TV"), msg("Wait for the TV")
    if not now.face_up:
        about = msg("Play LEAST, blind") if least else msg("Play blind")
    if now.race == "quick_pick_four":
        return msg("Quick, two plays! {task}", task=task), about
    return (msg("Quick! {task}", task=task) if now.race else task), about


def _request(match: Match, seat: int) -> Phrase:
    now = match.round
    two_plays = now.race == "quick_pick_four"
    if now.step == "dealing" and two_plays:
        return msg("On its go, text a number, then another")
    if now.step == "dealing":
        return msg("On its go, text a number")
    if two_plays and now.played(seat):
        return msg("Text a second number")
    return msg("Text a number, then another") if two_plays else msg("Text a number")


def _hand_spoken(match: Match, task: Phrase, *, second: bool) -> Phrase:
    if second:
        return msg("You may play a second card.")
    if match.round.step == "dealing":
        return msg("Quick Pick! {task}. Wait for the word go.", task=task)
    return msg("Be quick! {task}.", task=task) if match.round.race else msg("{task}.", task=task)


def _ballot(match: Match, seat: int) -> Ask:
    about = reports.prompt(match)
    heading = msg("You judge {prompt}", prompt=about)
    pick = msg("You judge {prompt}. Pick the winner.", prompt=about)
    return Ask(
        key=f"{match.round.number}:judge:{seat}",
        headline=Forms(
            _asking(heading, msg("Text the winner's number")),
            spoken=pick,
            tapped=pick,
            shorter=(_over_menu(heading), msg("Judge {prompt}:", prompt=about)),
        ),
        options=_ballot_options(match, range(1, len(match.round.ballot) + 1)),
        is_final=True,
        confirmed_later=True,
    )


def _vote(match: Match, seat: int) -> Ask | None:
    numbers, now = match.votable(seat), match.round
    if not numbers or (len(numbers) == 1 and seat in now.votes):
        return None
    about, why = reports.prompt(match), reports.no_pick(match)
    heading, bare = msg("Vote for {prompt}", prompt=about), msg("Vote {prompt}:", prompt=about)
    own = None
    if match.party.receipts and (cards := match.own_cards(seat)):
        own = msg("You played {card}.", card=all_of(card.called for card in cards))
    why = sentences(why, own)
    short = sentences(why, _over_menu(heading))
    return Ask(
        key=f"{now.number}:vote:{seat}",
        headline=Forms(
            sentences(why, _asking(heading, msg("Text a number"))),
            spoken=msg("Vote for the winner of {prompt}.", prompt=about),
            tapped=short,
            shorter=(short, sentences(own, bare)),
        ),
        options=_ballot_options(match, numbers),
        owed=seat not in now.votes,
        chosen=Answer(now.votes[seat]) if seat in now.votes else None,
        confirmed_later=True,
    )


def poll(match: Match) -> Ask | None:
    now = match.round
    if now.step not in ("reveal", "judge", "vote", "crowd") or now.cheers is not None:
        return None
    about = reports.prompt(match)
    heading = msg("Vote for {prompt}", prompt=about)
    return Ask(
        key=f"{now.number}:crowd",
        headline=Forms(
            _asking(heading, msg("Text a number")),
            spoken=msg("Vote for the winner of {prompt}.", prompt=about),
            tapped=_over_menu(heading),
            shorter=(_over_menu(heading),),
        ),
        options=_ballot_options(match, range(1, len(now.ballot) + 1)),
    )


def _ballot_options(match: Match, numbers: Iterable[int]) -> tuple[Option, ...]:
    return _options(match, {number: match.round.ballot[number - 1].card for number in numbers})


def _options(match: Match, cards: Mapping[int, int]) -> tuple[Option, ...]:
    faces = {number: match.hand_card(card) for number, card in cards.items()}
    return tuple(Option(n, face.called, face.line) for n, face in faces.items())


def _asking(heading: Phrase, request: Phrase) -> Phrase:
    return msg("{heading}. {request}:", heading=heading, request=request)


def _over_menu(heading: Phrase) -> Phrase:
    return msg("{heading}:", heading=heading)
