"""Where one seat stands with its prompts. Only these methods change that."""

from collections.abc import Iterable

from pydantic import BaseModel, Field

from flows.games.ask import Answer


class Prompting(BaseModel):
    # The keys of the last prompt sent and the last one answered, and what that answer was.
    sent: str = ""
    answered: str = ""
    last_number: int | None = None
    # The last prompt's options by their folded names, to know one that comes late or from away.
    menu: dict[str, int] = Field(default_factory=dict)
    # Send the prompt again although it has been sent, as to someone who has come back.
    resend: bool = False
    # The prompt before this one went unanswered, so the next number may have been meant for it.
    behind: bool = False
    # Writing closed before they had answered, so their next text may be that answer.
    missed_writing: bool = False
    # A move that arrived during a pause, or that waits for a daily room's day to close; and the
    # key of the prompt that it answers.
    kept: tuple[str, Answer] | None = None

    @property
    def is_outstanding(self) -> bool:
        return self.sent not in ("", self.answered)

    def needs_sending(self, key: str) -> bool:
        return self.resend or key != self.sent

    def repeats_last_answer(self, number: int | None) -> bool:
        return number is not None and number == self.last_number

    def note_sent(self, key: str, menu: dict[str, int]) -> None:
        self.sent, self.menu, self.resend = key, menu, False

    def note_superseded(self, key: str) -> None:
        """This prompt is about to be sent unasked, perhaps over one that was never answered."""
        self.behind = self.behind or (self.is_outstanding and key != self.sent)

    def note_answer(self, key: str, number: int | None) -> None:
        self.answered, self.last_number, self.behind, self.resend = key, number, False, False
        self.missed_writing = False

    def note_missed_writing(self) -> None:
        self.missed_writing = True

    def take_missed_writing(self) -> bool:
        missed, self.missed_writing = self.missed_writing, False
        return missed

    def note_answered_by_bot(self, key: str) -> None:
        self.answered = key

    def note_needless(self, key: str) -> None:
        """This prompt had one outcome, so it was answered without being sent."""
        self.sent, self.answered, self.resend = key, key, False

    def keep(self, key: str, answer: Answer) -> None:
        self.kept = key, answer

    def take_kept(self) -> tuple[str, Answer] | None:
        kept, self.kept = self.kept, None
        return kept

    def send_again(self) -> None:
        self.resend = True

    def forget(self, folded_names: Iterable[str]) -> None:
        for name in folded_names:
            self.menu.pop(name, None)

    def start_game(self) -> None:
        self.sent, self.behind, self.missed_writing, self.kept = "", False, False, None
