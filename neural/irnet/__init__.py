"""The parts of IRNet as published (Guo et al., ACL 2019) that the shipped model replaces."""
