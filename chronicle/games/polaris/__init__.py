"""Polaris, Ben Lehman's tragedy of the Knights Stellar."""
