"""JUnit and HTML reports."""
