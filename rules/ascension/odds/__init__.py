"""Exact chances, with no words."""
