web: partyline serve --host 0.0.0.0
