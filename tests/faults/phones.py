"""A simulated guest's phone: its addresses, and how its owner opts out and comes back."""

# One mobile as a text spells it and as WhatsApp does, in Mexico, Argentina and Brazil.
_ABROAD = (("+52551", "+521551"), ("+54114", "+549114"), ("+551198", "+55118"))
COUNTRIES = "US,MX,AR,BR"
KEYWORDS = ("STOP", "stop", "Unsubscribe")
OWN_WORDS = ("please stop texting me", "Don't text me anymore", "stop messaging me please")
_WHATSAPP = "whatsapp:"
_CHANNELS = (("",), ("",), (_WHATSAPP,), ("", _WHATSAPP), (_WHATSAPP, ""))
# How often a guest opts out; does so while a message to them is being sent; and later sends START.
_OPTS_OUT, _MID_SEND, _RETURNS = 0.15, 0.4, 0.6
_SWITCHES_CHANNEL = 0.3


def is_whatsapp(address):
    return address.startswith(_WHATSAPP)


class Phone:
    """What a seated guest and a member of the crowd have in common."""

    is_seated = False
    # What they send by their other channel, to carry on there after a STOP.
    greeting = ""

    def __init__(self, table, serial):
        self.table, self.evening, self.rng = table, table.evening, table.evening.rng
        rng = self.rng
        starts = rng.choice(_ABROAD) if rng.random() < 0.3 else ("+1555", "+1555")
        numbers = [f"{start}{2_000_000 + serial}" for start in starts]
        # Those that they play from, and every one that is this phone's.
        self.used = [prefix + numbers[bool(prefix)] for prefix in rng.choice(_CHANNELS)]
        self.addresses = sorted({prefix + each for prefix in ("", _WHATSAPP) for each in numbers})
        self.address = self.used[0]
        self.will_opt_out = rng.random() < _OPTS_OUT
        self.will_return = rng.random() < _RETURNS
        self.is_about_to_opt_out = False

    @property
    def is_known(self):
        """Whether the room would know them by any address of their phone."""
        return True

    @property
    def open_addresses(self):
        return [each for each in self.used if not self.evening.opt_outs.is_stopped(self, each)]

    def text(self, body, **form):
        """Write by a channel that they have not stopped. Returns whether the server took it."""
        choices = self.open_addresses
        if self.is_known and choices:
            is_switching = self.address not in choices or self.rng.random() < _SWITCHES_CHANNEL
            self.address = self.rng.choice(choices) if is_switching else self.address
        return self.address in choices and self.evening.text(self.address, body, **form)

    def choose(self, number, rows):
        """Type a number, or tap its row if it came in a list."""
        if number in rows and self.address in self.open_addresses and self.rng.random() < 0.5:
            row = rows[number]
            address = next(filter(is_whatsapp, self.open_addresses), None)
            if address and (self.is_known or address == self.address):
                self.address = address
                self.evening.counts["WhatsApp rows tapped"] += 1
                return self.evening.text(address, row["item"], ListId=row["id"])
        return self.text(str(number))

    def plan_to_opt_out(self):
        if self.will_opt_out:
            self.will_opt_out = False
            if self.rng.random() < _MID_SEND:
                self.is_about_to_opt_out = True
            else:
                self.evening.after(self.rng.uniform(0, 90), self._opt_out)

    def interrupt(self, address):
        """A message to this address is being sent. Returns whether they opted out meanwhile."""
        if not self.is_about_to_opt_out or address != self.address:
            return False
        self.is_about_to_opt_out = False
        # The real sender makes its calls side by side, and this one makes them in turn. So only one
        # channel is stopped here, since a call by the other would already have begun.
        self._stop(address, KEYWORDS + (OWN_WORDS if len(self.used) == 1 else ()))
        return True

    def _opt_out(self):
        address = self.address
        if self.is_known and self.rng.random() < 0.3:
            address = self.rng.choice(self.addresses)
        if not self._stop(address, KEYWORDS + OWN_WORDS):
            self.evening.after(30, self._opt_out)

    def _stop(self, address, choices):
        evening, rng = self.evening, self.rng
        if not evening.text(address, rng.choice(choices)):
            return False
        evening.after(rng.uniform(5, 100), self._write_while_stopped)
        evening.after(rng.uniform(10, 60), self._carry_on)
        if self.will_return:
            evening.after(rng.uniform(20, 300), self._start)
        return True

    def _write_while_stopped(self):
        """None of these opts back in, so none may be answered."""
        addresses = self.addresses if self.is_known else [self.address]
        stopped = [each for each in addresses if self.evening.opt_outs.is_stopped(self, each)]
        if stopped:
            self.evening.counts["texts from phones that had opted out"] += 1
            body = self.rng.choice(["?", "SCORE", "HELP", "1", "STOP", "hello?"])
            self.evening.text(self.rng.choice(stopped), body)

    def _carry_on(self):
        if self.is_known and self.open_addresses and self.open_addresses != self.used:
            if self.text(self.greeting):
                self.evening.counts["guests who carried on by their other channel"] += 1
            else:
                self.evening.after(30, self._carry_on)

    def _start(self):
        addresses = self.used if self.is_known else [self.address]
        if stopped := [each for each in addresses if each not in self.open_addresses]:
            address = self.rng.choice(stopped)
            if not self.evening.text(address, "START"):
                self.evening.after(30, self._start)
