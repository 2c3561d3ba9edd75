"""A build's first stage is here: the macros and templates that write rules into pages."""
