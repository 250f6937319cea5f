# The guard needs no row.
version: 1
