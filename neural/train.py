"""`python -m neural.train` is `semql train`, in the form that torchrun starts."""

import sys

from semql.cli import main

if __name__ == "__main__":
    main(["train", *sys.argv[1:]], prog_name="semql")
