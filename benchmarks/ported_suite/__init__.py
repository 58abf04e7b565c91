"""The browser tests of Django's admin, said again as scenarios."""
