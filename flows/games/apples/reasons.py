"""Why a bot judge picked the card that it did. It is true, and comes of public cards alone."""

from flows.games.apples import tastes
from flows.games.apples.appraisal import Appraiser
from flows.games.apples.view import ApplesView
from partyline import Card, Fits, Message, Party, msg

# Green cards that share this much of their plain fits are near in meaning.
_NEAR = 0.24
# An inferred fit that is worth a word.
_SOMETHING = 0.2

_PLAIN = (msg("{green}, plain and simple."), msg("If that isn't {green}, nothing is."))
_JOKE = (msg("{green}? Ha! That made me laugh."), msg("{green}? Oh, very funny. I'll take it."))
_REVERSE = (msg("That's the very opposite of {green}."), msg("{green}? Not in a million years."))
_NEARLY = (msg("I'd call it {other}, and that will do."), msg("It's {other}, at least."))
_SHRUG = (
    msg("Nothing quite fit, so I went with my gut."),
    msg("Don't ask me why. I just like it."),
)
_UNLIKE = (msg("I can't see what they have in common."), msg("It has nothing to do with it."))
_SHARED_WORD = (msg("They share a word, and that will do."),)
_HOME_MADE = (msg("I like a card that someone made up."),)
_WRY = (msg("There's a joke in there somewhere."),)
_STRETCH = (msg("It's a stretch, but I can see it."),)


def reason(view: ApplesView, party: Party) -> Message | None:
    """For the latest settled round, if a bot judged it."""
    win = view.last_win
    if not win or win.judge is None or not party.players[win.judge].bot:
        return None
    own, card = tastes.temperament(party, win.judge), win.card
    appraiser = Appraiser.of(view.fits, view.pack, view.rules, win.prompts)
    prompt = max(
        appraiser.prompts, key=lambda each: tastes.appeal(appraiser.against(each, card), own.taste)
    )
    green = prompt if view.rules.prompt_colour == "green" else card
    if own.delight and appraiser.is_of(own.theme, card):
        return own.delight
    sayings = _clear(appraiser, prompt, card, own.taste)
    if not sayings and win.is_home_made:
        sayings = _HOME_MADE
    sayings = sayings or _far_fetched(appraiser, prompt, card, own.taste)
    # By the judge's own count, since each judge's rounds may all be odd or all be even.
    return sayings[win.judges_picks % len(sayings)].given(green=green.called)


def quoted(view: ApplesView, party: Party) -> Message | None:
    """The same, with the judge's name."""
    win, why = view.last_win, reason(view, party)
    if not (win and why and win.judge is not None):
        return None
    return msg('{name} says: "{words}"', name=party.name(win.judge), words=why)


def _clear(appraiser: Appraiser, prompt: Card, card: Card, taste: float) -> tuple[Message, ...]:
    fit, least = appraiser.against(prompt, card), appraiser.rules.least
    if appraiser.pair(prompt, card) is None:
        return _SHARED_WORD if fit.plain > 0 else ()
    is_plain = fit.plain >= (Fits.LISTED / 2 if least else Fits.LISTED)
    if fit.joke >= Fits.LISTED and (taste > 0 or not is_plain):
        return _JOKE
    return (_REVERSE if least else _PLAIN) if is_plain else ()


def _far_fetched(
    appraiser: Appraiser, prompt: Card, card: Card, taste: float
) -> tuple[Message, ...]:
    fit, pair = appraiser.against(prompt, card), appraiser.pair(prompt, card)
    if taste > 0 and fit.joke >= _SOMETHING:
        return _WRY
    if appraiser.rules.least:
        return _UNLIKE if fit.plain > -_SOMETHING else _SHRUG
    if pair is None:
        return _SHRUG
    likeness, other = pair.table.nearest(pair.green, pair.red)
    if likeness >= _NEAR and appraiser.rules.prompt_colour == "green":
        name = pair.table.greens[other].called
        return tuple(saying.given(other=name) for saying in _NEARLY)
    return _STRETCH if fit.plain >= _SOMETHING else _SHRUG
