"""`partyline serve --share`: a public address for this computer, through a tunnel."""
