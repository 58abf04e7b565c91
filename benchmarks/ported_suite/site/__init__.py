"""The Django site that the scenarios drive."""
