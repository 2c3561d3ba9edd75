"""Editions of the rules, what differs between two, and the releases that a project records."""
