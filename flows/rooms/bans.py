"""A room keeps its bans as hashes, so that erasing a guest's number does not lift theirs."""

import hashlib

from flows.channels.registry import NO_ONE, phone_of


def digests(dial_code: str, *addresses: str) -> set[str]:
    """For these addresses or phone numbers, and for the phone that each one proves."""
    known_by = {each for address in addresses for each in (address, phone_of(address))}
    return {
        hashlib.sha256(f"{dial_code} {each}".encode()).hexdigest()[:32]
        for each in known_by - {"", NO_ONE}
    }
