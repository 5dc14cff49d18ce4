"""The crowd: guests with no seat, who watch, vote and wait for one."""
