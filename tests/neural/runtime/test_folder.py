"""Model folders of every released format, and what the runtime does to the machine."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

import neural
import semql
from neural.runtime.folder import DESCRIPTION, FORMAT, SHIPPED

FORMAT_1 = "7c73005"  # the commit that released it


def test_the_released_model_of_format_1_still_answers(bakery, tmp_path):
    command = ["git", "archive", "-o", tmp_path / "model.tar", f"{FORMAT_1}:neural/model"]
    if (
        not shutil.which("git")
        or subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True).returncode
    ):
        pytest.skip("the released model is in git's history, which this copy lacks")
    with tarfile.open(tmp_path / "model.tar") as archive:
        archive.extractall(tmp_path, filter="data")
    translator = neural.Translator.load(tmp_path)
    first = translator.ask("How many customers are in Lisbon?", bakery)
    assert first.rows == [(3,)]
    assert not translator.translate("customers with < 2 orders", bakery, after=first).is_follow_up
    assert "< 2" in str(translator.translate("customers with < 2 orders", bakery).query)


def test_a_later_format_asks_for_an_upgrade(tmp_path):
    for file in SHIPPED.iterdir():
        (tmp_path / file.name).touch()
    (tmp_path / DESCRIPTION).write_text(json.dumps({"format": FORMAT + 1}))
    with pytest.raises(semql.ModelError, match="Upgrade SemQL"):
        neural.Translator.load(tmp_path)


def test_a_question_leaves_no_telemetry_and_takes_a_list_of_threads(bakery_file, tmp_path):
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("ORT_", "XDG_"))}
    command = [sys.executable, "-m", "semql.cli", "ask", bakery_file, "how many customers"]
    done = subprocess.run(command, env=kept | {"HOME": str(tmp_path), "OMP_NUM_THREADS": "4,2"}, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert [file for file in tmp_path.rglob("*") if file.is_file() and "semql" not in file.parts[-3:]] == []


def test_products_keep_their_precision_on_a_cpu_without_vnni():
    options = neural.Translator.load().proposer.runtime.encoder.get_session_options()
    assert options.get_session_config_entry("session.x64quantprecision") == "1"
