"""The `tokenplay` commands, and what they add to a Jupyter server."""
