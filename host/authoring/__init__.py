"""For those who write a game or a language: the audits, a scripted party, and new packages."""
