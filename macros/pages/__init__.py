"""First stage of a build: the macros and templates that write rules into pages."""
