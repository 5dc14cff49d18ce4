"""What the game says outside its menus, and the phrases that the menus share."""

import re

from flows.games.apples.match import Match
from flows.games.ask import Line, counted, listed

_LONGEST_SHOUT = 24
_NO_POINT = {
    "tie": "The vote was tied.",
    "no_votes": "No one voted.",
    "too_few": "Too few cards were played.",
}


def stop(words: str) -> str:
    """End a sentence whose last words, a card or a name, may bring their own stop."""
    return words if words.rstrip('"').endswith((".", "!", "?")) else f"{words}."


def opening(words: str) -> str:
    """Keep a name or a card such as 1984 from making a line look like a menu's option."""
    return f"Now: {words}" if words[:1].isdigit() else words


def aloud(name: str) -> str:
    return re.sub(r"_+", "blank", name)


def prompt(match: Match) -> Line:
    """What the round is played on: "STICKY", "LEAST STICKY + LOUD", "a mystery card"."""
    names = [card.name for card in match.shown_prompts()]
    text = " + ".join(map(_shouted, names))
    spoken = listed([aloud(name) for name in names])
    if not names:
        one = match.rules.prompts == 1
        text = spoken = "a mystery card" if one else "two mystery cards"
    if not match.rules.least:
        return Line(text, spoken)
    adjectives = names and match.rules.prompt_colour == "green" and not any(map(_sentence, names))
    like = "" if adjectives else "like "
    return Line(f"LEAST {like}{text}", f"least {like}{spoken}")


def results(match: Match, seat: int | None) -> list[str]:
    """The latest round's result as one seat is told it, fullest first. Empty in the first round."""
    state, win = match.state, match.state.last_win
    if state.outcome is None:
        return []
    if win is None:
        return [_NO_POINT[state.outcome], "No point."]
    card = stop(match.hand_card(win.card).name)
    lost = " You lost your bet." if seat in win.losers else ""
    if win.seat == seat and seat is not None:
        return [f"You won! {state.seats[seat].score} of {state.target}.", "You won!"]
    who = "The deck" if win.seat is None else match.party.name(win.seat)
    return [f"{who} won with {card}{lost}", f"{who} won.{lost}"]


def result_aloud(match: Match) -> str:
    state, win = match.state, match.state.last_win
    if win is None:
        return f"{results(match, None)[0]} No one scores."
    said = f"The winner is {stop(aloud(match.hand_card(win.card).name))}"
    if win.seat is None:
        said += " It came from the deck, so no one scores."
    else:
        score = state.seats[win.seat].score
        said += f" {match.party.name(win.seat)} played it, and has {score} of {state.target}."
    if win.losers:
        said += f" {listed([match.party.name(seat) for seat in win.losers])} lost a bet."
    return said


def race_started(match: Match) -> str:
    return f"Play for {stop(prompt(match).speech)} Go!"


def revealed(match: Match, with_prompt: bool) -> str:
    names = [stop(aloud(match.hand_card(entry.card).name)) for entry in match.round.ballot]
    turned = f"You were playing for {stop(prompt(match).speech)} " if with_prompt else ""
    return f"{turned}The cards are in. {' '.join(names)}"


def you_judge(match: Match, seat: int) -> Line:
    about, wait = prompt(match), "The cards will come to you."
    text = " ".join([*results(match, seat)[:1], f"You judge {stop(about.text)}", wait])
    return Line(opening(text), f"You judge {stop(about.speech)} {wait}")


def standings(match: Match) -> Line:
    seats, players = match.state.seats, match.party.players
    seated = [seat for seat, player in players.items() if seat in seats and not player.gone]
    seated.sort(key=lambda seat: -seats[seat].score)
    scores = ", ".join(f"{players[seat].name} {seats[seat].score}" for seat in seated)
    return Line(f"Scores: {scores}. First to {match.state.target} wins.")


def idle(match: Match, seat: int) -> Line:
    """Cards are listed without numbers here, since none can be chosen."""
    holder, now = match.state.seats.get(seat), match.round
    if now.step == "over":
        winners = listed([match.party.name(winner) for winner in match.state.winners])
        return Line(f"The game is over. {winners} won.")
    held = {} if holder is None else holder.held
    names = [
        match.hand_card(card).name
        for number, card in held.items()
        if number not in now.played(seat)
    ]
    hand = f" Your {'card' if len(names) == 1 else 'cards'}: {stop(', '.join(names))}"
    text = _going_on(match, seat) + (hand if names else "")
    return Line(opening(text), aloud(text))


def cue(match: Match) -> str:
    now, win = match.round, match.state.last_win
    if now.step == "winner" and win and win.seat is not None:
        prize = counted(win.points, f"{match.rules.prompt_colour} card")
        return f"{match.party.name(win.seat)} wins {prize}!"
    if now.step in ("winner", "void"):
        return f"{results(match, None)[0]} No one scores."
    return {
        "dealing": "Hands are on their way. Get ready!",
        "play": "text a card's number, fast" if now.race else "text a card's number",
        "last_call": "Last chance to play a second card!",
        "reveal": "The cards are in.",
        "judge": "text the winner's number",
        "vote": "text a number to vote",
    }.get(now.step, "")


def _going_on(match: Match, seat: int) -> str:
    now, about = match.round, stop(prompt(match).text)
    if now.outcome is not None:
        # The TV is naming the winner, and a phone that asks may as well know.
        return results(match, seat)[0]
    if seat not in match.state.seats:
        return "You'll be dealt in next round."
    if now.step == "vote":
        return f"The players are voting on {about}"
    if seat == now.judge:
        return f"You judge {about} The cards will come to you."
    doing = f"The cards are for {about}"
    if now.judge is not None:
        doing = f"{match.party.name(now.judge)} judges {about}"
    if now.played(seat) or any(entry.seat == seat for entry in now.ballot):
        return f"You've played. {doing}"
    return f"{doing} You play next round."


def _sentence(name: str) -> bool:
    return "_" in name or len(name) > _LONGEST_SHOUT or name.endswith(("?", "."))


def _shouted(name: str) -> str:
    if _sentence(name):
        return f'"{name}"'
    # GSM-7 has the small forms of several accented letters, but not their capitals.
    return name.upper() if name.isascii() else name
