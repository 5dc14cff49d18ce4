"""Every command, one row each. Texts, buttons, keys and the host's page all go through `run`.

Importing a family of commands adds its rows to the table. MENU lists them in this order.
"""

# isort: off
from flows.commands import questions, presence, talk, moving, language, answers, cards
from flows.commands import hosting, inviting, players, crowd, seat_requests, lasting

# isort: on
from flows.commands.guest import Guest
from flows.commands.rows import Request
from flows.commands.table import answer, declared_offers, find, offered, offered_on, run

FAMILIES = (
    *(questions, presence, talk, moving, language, answers, cards),
    *(hosting, inviting, players, crowd, seat_requests, lasting),
)
__all__ = ["Guest", "Request", "answer", "declared_offers", "find", "offered", "offered_on", "run"]
