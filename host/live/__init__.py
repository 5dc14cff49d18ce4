"""Live updates: event streams, and requests that are held until a room changes."""
