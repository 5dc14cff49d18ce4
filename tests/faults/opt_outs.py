"""Who has opted out of what, from the guests' own texts, and whether Partyline respects it.

A message is judged as its request to Twilio begins. So the one exception is a request that was
already in flight when the opt-out committed, and no length of time excuses any other.
"""

from collections import Counter

from tests.faults.phones import KEYWORDS, OWN_WORDS, is_whatsapp


def is_a_confirmation(body):
    return body.startswith("Partyline: you've opted out")


class OptOuts:
    def __init__(self, faults, counts):
        self._faults, self._counts = faults, counts
        # Each is a phone, and whether the channel is WhatsApp.
        self._stopped = set()
        # By address, the confirmations that may still go.
        self._confirmations = Counter()

    def is_stopped(self, phone, address):
        return (phone, is_whatsapp(address)) in self._stopped

    def has_stopped_any(self, phone):
        return any(self.is_stopped(phone, each) for each in phone.addresses)

    def see_text(self, phone, address, body):
        """Call this as a guest's text commits."""
        channel, was_stopped = is_whatsapp(address), self.is_stopped(phone, address)
        if body == "START" and was_stopped:
            self._stopped.remove((phone, channel))
            self._counts["opt-ins with START"] += 1
        elif body in KEYWORDS + OWN_WORDS:
            channels = (channel,) if body in KEYWORDS else (False, True)
            self._stopped.update((phone, each) for each in channels)
            if not was_stopped:
                # Twilio itself confirms a keyword that comes by SMS.
                self._confirmations[address] = int(channel or body in OWN_WORDS)
                self._count(phone, address, body)

    def see_request(self, phone, address, body, *, is_taken):
        """Even one that Twilio refuses is a fault, since Partyline meant it to go."""
        if is_a_confirmation(body):
            if not self._confirmations[address]:
                self._faults.append(f"{phone.table.code}: an opt-out was confirmed twice")
            elif is_taken:
                self._confirmations[address] -= 1
                self._counts["opt-outs confirmed by Partyline"] += 1
        elif self.is_stopped(phone, address):
            self._faults.append(f"{phone.table.code}: a message was sent after an opt-out")

    def _count(self, phone, address, body):
        counts = self._counts
        counts["opt-outs"] += 1
        counts["opt-outs by a seat" if phone.is_seated else "opt-outs by the crowd"] += 1
        counts["opt-outs in the guest's own words"] += body in OWN_WORDS
        counts["opt-outs by WhatsApp"] += is_whatsapp(address)
        counts["opt-outs by a guest on both channels"] += len(phone.used) > 1
        counts["opt-outs by a number with two spellings"] += len(phone.addresses) > 2
