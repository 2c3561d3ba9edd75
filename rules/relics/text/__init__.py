"""The rules' words, their sources, and the questions that players ask."""
