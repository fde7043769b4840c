"""Campaigns made from what other programs keep."""
