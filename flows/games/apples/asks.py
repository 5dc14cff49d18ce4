"""The menus (a hand, the judge's ballot and a voter's ballot), and the receipts for answers."""

from collections.abc import Iterable, Mapping, Sequence

from flows.games.apples import reports
from flows.games.apples.options import BET, COLOURS, SWAP
from flows.games.apples.state import BLANK
from flows.games.apples.view import ApplesView
from partyline import (
    WRITE,
    Answer,
    Ask,
    Card,
    Extra,
    Forms,
    Option,
    Party,
    Phrase,
    Typed,
    msg,
    one_of,
    sentences,
)


def ask(view: ApplesView, party: Party) -> Ask | None:
    if not view.choices:
        return None
    if view.playing:
        return _hand(view, party)
    return _vote(view, party) if view.step == "vote" else _ballot(view)


def receipt(view: ApplesView, answer: Answer) -> Phrase:
    if answer.word == WRITE:
        card = Card(answer.text)
    elif answer.word == SWAP or answer.number is None:
        return msg("You swapped your hand.")
    else:
        card = (view.hand if view.playing else view.ballot)[answer.number]
    if view.step in ("reveal", "judge"):
        return msg("You picked {card}.", card=card.called)
    if view.step == "vote":
        return msg("You voted for {card}.", card=card.called)
    bet = None
    if answer.word == BET:
        bet = msg("You bet a {colour} card.", colour=COLOURS[view.rules.prompt_colour])
    elif view.seat in view.bets and not view.race:
        bet = msg("Your bet is off.")
    return sentences(msg("You played {card}.", card=card.called), bet)


def _hand(view: ApplesView, party: Party) -> Ask:
    chosen = None
    if BLANK in view.played and not view.race:
        chosen = Answer(word=WRITE, text=view.writing)
    elif view.played and not view.race:
        chosen = Answer(view.played[0], BET if view.seat in view.bets else "")
    extras = []
    if view.seat in view.may_bet:
        extras.append(_bet(view, has_chosen=bool(chosen and chosen.number)))
    if view.can_swap:
        swap = Forms(msg("Swap your hand"), spoken=msg("To swap your whole hand"))
        extras.append(Extra(SWAP, swap, with_option=False))
    words = [extra.word for extra in extras] + [WRITE] * view.can_write
    news = [msg("New hand.")] if view.has_just_swapped else reports.results(view, party)
    if party.is_daily and not view.has_just_swapped:
        news = []
    return Ask(
        key=f"{view.round}:{'swapped' if view.has_just_swapped else 'hand'}:{view.seat}",
        headline=_hand_headline(view, party, words, news),
        options=_options(view.hand, view.choices),
        owed=not view.played,
        chosen=chosen,
        hold=_hold(view, party),
        extras=tuple(extras),
        blank=view.rules.hand_colour if view.can_write else None,
        is_race=bool(view.race),
        confirmed_later=True,
    )


def _bet(view: ApplesView, *, has_chosen: bool) -> Extra:
    colour = COLOURS[view.rules.prompt_colour]
    spoken = msg("To choose one and bet a {colour} card on it", colour=colour)
    if has_chosen:
        spoken = msg("To bet a {colour} card on it", colour=colour)
    return Extra(BET, Forms(msg("Bet a {colour} card on it", colour=colour), spoken), True)


def _hold(view: ApplesView, party: Party) -> Phrase | None:
    if view.step == "dealing":
        return msg("Not yet! Wait for the TV to say go, then choose again.")
    racing_bot = view.race and party.players[view.seat].bot
    if racing_bot and not all(party.players[seat].bot for seat in view.owing):
        return msg("People play first.")
    return None


def _hand_headline(
    view: ApplesView, party: Party, words: list[str], news: Sequence[Phrase]
) -> Forms:
    about = reports.prompt(view)
    task = msg("Play for {prompt}", prompt=about)
    if view.judge is not None:
        task = msg("{judge} judges {prompt}", judge=party.name(view.judge), prompt=about)
    heading, bare = _headings(view, task, about)
    hinted = request = _request(view)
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
    versions: tuple[Phrase, ...] = (
        *(sentences(result, version) for result in news[:1] for version in (full, terse)),
        *(sentences(result, terse) for result in news[1:]),
        *(sentences(result, short) for result in news),
        *(full, terse, plain, short, _over_menu(bare)),
    )
    if news and party.receipts:
        # With no TV this is how the round's winner is announced, so it stays even at a cost.
        barest = sentences(news[0], _over_menu(bare))
        versions = (*(sentences(news[0], version) for version in (full, terse, short)), barest)
    spoken = _hand_spoken(view, task)
    if (
        view.judge is not None
        and (bot := reports.shown_temperament(view, party, view.judge))
        and not view.race
    ):
        name = party.name(view.judge)
        task = msg("{judge} ({temperament}) judges {prompt}", temperament=bot.label, prompt=about)
        heading, _ = _headings(view, task.given(judge=name), about)
        # A text takes these only where they cost nothing.
        endings = [_asking(heading, hinted), *([_over_menu(heading)] if news and not words else [])]
        versions = (*(sentences(*news[:1], ending) for ending in endings), *versions)
        spoken = sentences(spoken, bot.about.given(name=name))
    return Forms(versions[0], spoken, sentences(*news[:1], short), versions[1:])


def _headings(view: ApplesView, task: Phrase, about: Phrase) -> tuple[Phrase, Phrase]:
    """What the round is, in full and in as few words as will do."""
    least = view.rules.least
    if view.step == "dealing" and least:
        return msg("Quick Pick, LEAST fitting! Wait for the TV"), msg("LEAST. Wait for the TV")
    if view.step == "dealing":
        return msg("Quick Pick! Wait for the TV"), msg("Wait for the TV")
    if not view.prompts:
        about = msg("Play LEAST, blind") if least else msg("Play blind")
    if view.race == "quick_pick_four":
        return msg("Quick, two plays! {task}", task=task), about
    return (msg("Quick! {task}", task=task) if view.race else task), about


def _request(view: ApplesView) -> Phrase:
    two_plays = view.race == "quick_pick_four"
    if view.step == "dealing" and two_plays:
        return msg("On its go, text a number, then another")
    if view.step == "dealing":
        return msg("On its go, text a number")
    if two_plays and view.played:
        return msg("Text a second number")
    return msg("Text a number, then another") if two_plays else msg("Text a number")


def _hand_spoken(view: ApplesView, task: Phrase) -> Phrase:
    if view.played and view.race:
        return msg("You may play a second card.")
    if view.step == "dealing":
        return msg("Quick Pick! {task}. Wait for the word go.", task=task)
    return msg("Be quick! {task}.", task=task) if view.race else msg("{task}.", task=task)


def _ballot(view: ApplesView) -> Ask:
    about = reports.prompt(view)
    heading = msg("You judge {prompt}", prompt=about)
    pick = msg("You judge {prompt}. Pick the winner.", prompt=about)
    return Ask(
        key=f"{view.round}:judge:{view.seat}",
        headline=Forms(
            _asking(heading, msg("Text the winner's number")),
            spoken=pick,
            tapped=pick,
            shorter=(_over_menu(heading), msg("Judge {prompt}:", prompt=about)),
        ),
        options=_options(view.ballot, view.choices),
        is_final=True,
        confirmed_later=True,
    )


def _vote(view: ApplesView, party: Party) -> Ask | None:
    if len(view.choices) == 1 and view.vote is not None:
        return None
    about = reports.prompt(view)
    heading, bare = msg("Vote for {prompt}", prompt=about), msg("Vote {prompt}:", prompt=about)
    own = reports.you_played(view) if party.receipts else None
    why = sentences(reports.no_pick(view, party), own)
    short = sentences(why, _over_menu(heading))
    return Ask(
        key=f"{view.round}:vote:{view.seat}",
        headline=Forms(
            sentences(why, _asking(heading, msg("Text a number"))),
            spoken=msg("Vote for the winner of {prompt}.", prompt=about),
            tapped=short,
            shorter=(short, sentences(own, bare)),
        ),
        options=_options(view.ballot, view.choices),
        owed=view.vote is None,
        chosen=None if view.vote is None else Answer(view.vote),
        confirmed_later=True,
    )


def poll(view: ApplesView) -> Ask | None:
    if view.step not in ("reveal", "judge", "vote", "crowd") or view.best_loved is not None:
        return None
    about = reports.prompt(view)
    heading = msg("Vote for {prompt}", prompt=about)
    return Ask(
        key=f"{view.round}:crowd",
        headline=Forms(
            _asking(heading, msg("Text a number")),
            spoken=msg("Vote for the winner of {prompt}.", prompt=about),
            tapped=_over_menu(heading),
            shorter=(_over_menu(heading),),
        ),
        options=_options(view.ballot, view.ballot),
    )


def _options(cards: Mapping[int, Card], numbers: Iterable[int]) -> tuple[Option, ...]:
    return tuple(Option(number, cards[number].called, cards[number].line) for number in numbers)


def _asking(heading: Phrase, request: Phrase) -> Phrase:
    return msg("{heading}. {request}:", heading=heading, request=request)


def _over_menu(heading: Phrase) -> Phrase:
    return msg("{heading}:", heading=heading)
