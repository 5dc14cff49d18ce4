"""Acting on what a guest has sent, once `flows.texting` has read it."""
