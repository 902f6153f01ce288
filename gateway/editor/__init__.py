"""The API of the flow editor."""
