"""Après: three ski days of drafting twelve cards into a row."""
