"""The scripts that run in a page, and the bridge to them."""
