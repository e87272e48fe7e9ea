"""The network in torch, for training and export. Answering a question does not import it."""
