"""Where the cells of large files are kept between runs."""

from __future__ import annotations

import shutil
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    return platformdirs.user_cache_path("semql") / "cells"


def remove_old_caches() -> None:
    """Version 0.1 kept every column, secrets included, in a folder of another name."""
    shutil.rmtree(cache_folder().with_name("values"), ignore_errors=True)
