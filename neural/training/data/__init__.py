"""From files of pairs to batches for the network."""
