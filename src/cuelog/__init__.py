"""cuelog runs browser scenarios written in plain English, and keeps each run as a log of events."""
