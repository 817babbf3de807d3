"""Tensorwell beside its peers and the hardware's limits. Run it with `make bench`."""
