"""A few models for the admin to manage. Every page is Django's own."""
