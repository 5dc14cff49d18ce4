"""`partyline doctor --live`: the owner texts and calls, and sees how far each one gets."""
