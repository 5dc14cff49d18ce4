"""Opening a room, and the page of whoever opened it."""
