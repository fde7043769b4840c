"""Cuts the prose of a log into sentences, and says whether each is told as true."""
