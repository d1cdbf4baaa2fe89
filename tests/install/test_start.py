"""scripts/start.py, run for real but offline, on a stand-in project that only reports its arguments."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
BACKEND = r"""
import zipfile

def build_editable(folder, config_settings=None, metadata_directory=None):
    name = "cardtable-1-py3-none-any.whl"
    with zipfile.ZipFile(f"{folder}/{name}", "w") as wheel:
        wheel.writestr("cardtable-1.dist-info/RECORD", "")
        wheel.writestr("cardtable-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(
            "cardtable-1.dist-info/METADATA",
            "Metadata-Version: 2.1\nName: cardtable\nVersion: 1\n"
            "Provides-Extra: fast\nRequires-Dist: numba; extra == 'fast'\n",
        )
    return name
"""
NEEDS_THE_INTERNET = PROJECT.replace("[]", '["hatchling"]')
OFFLINE = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "", "PIP_CONFIG_FILE": os.devnull}
TOO_OLD = "Cardtable needs Python 3.11 or later, and this is Python"


@pytest.fixture
def project(root, tmp_path):
    folder = tmp_path / "Zoë's card games"
    for part in "scripts/bootstrap", "requirements":
        shutil.copytree(root / part, folder / part)
    shutil.copy(root / "scripts/start.py", folder / "scripts")
    shutil.copy(root / "start-on-mac.command", folder)
    (folder / "pyproject.toml").write_text(PROJECT)
    (folder / "backend.py").write_text(BACKEND)
    (folder / "src/cardtable").mkdir(parents=True)
    (folder / "src/cardtable/__main__.py").write_text("import sys; print(sys.argv[1:]); sys.exit(7)")
    return folder


def run(*command):
    return subprocess.run(command, env=os.environ | OFFLINE, capture_output=True, text=True)


def start(project, *arguments):
    return run(sys.executable, project / "scripts/start.py", *arguments)


@pytest.mark.slow
def test_from_a_first_start_that_fails_to_an_update_that_fails(project):
    (project / "pyproject.toml").write_text(NEEDS_THE_INTERNET)
    failed = start(project)
    assert failed.returncode == 1
    assert "Check that this computer is on the internet" in failed.stderr
    assert "hatchling" in (project / ".venv-start/install.log").read_text("utf-8", "replace")

    (project / "pyproject.toml").write_text(PROJECT)
    first = start(project, "--data", "my games")
    assert first.returncode == 7, first.stderr
    assert "Every game works without it" in first.stdout
    assert first.stdout.endswith("['serve', '--data', 'my games']\n")

    project = project.rename(project.with_name("moved"))
    assert start(project).stdout == "['serve']\n"
    if sys.platform != "win32":
        assert run(project / "start-on-mac.command", "--no-browser").stdout == "['serve', '--no-browser']\n"

    (project / "pyproject.toml").write_text(NEEDS_THE_INTERNET)
    assert start(project).stdout.endswith("starting with what it already has.\n['serve']\n")


@pytest.mark.slow
def test_two_starts_at_once_mend_a_broken_environment_once(project):
    (project / ".venv-start/lib").mkdir(parents=True)
    (project / ".venv-start/installed.txt").write_text("by a Python that is gone")
    command = [sys.executable, project / "scripts/start.py"]
    both = [
        subprocess.Popen(command, env=os.environ | OFFLINE, stdout=subprocess.PIPE, text=True)
        for _ in range(2)
    ]
    said = "".join(process.communicate()[0] for process in both)
    assert (said.count("['serve']"), said.count("think faster")) == (2, 1)


def test_a_folder_that_cannot_be_written_says_what_to_do(project):
    (project / ".venv-start").touch()
    refused = start(project)
    assert refused.returncode == 1
    assert refused.stderr.startswith("Cardtable cannot install itself in")
    assert "somewhere you can save files" in refused.stderr


@pytest.mark.parametrize("script", ["start.py", "check.py"])
def test_an_old_python_is_told_what_to_install(root, script):
    pretend = "import sys, runpy; sys.version_info = (3, 10, 0); sys.path[0] = sys.argv[1]; "
    refused = run(
        sys.executable,
        "-c",
        pretend + "runpy.run_path(sys.argv[2])",
        root / "scripts",
        root / "scripts" / script,
    )
    assert refused.returncode == 1
    assert refused.stderr.startswith(TOO_OLD)


def test_real_old_pythons_can_read_the_script(project):
    versions = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"), "versions")
    old = [python for name in ("2.7", "3.[6-9]", "3.10") for python in versions.glob(f"{name}.*/bin/python")]
    if not old:
        pytest.skip("pyenv has no Python older than 3.11")
    for python in old:
        refused = run(python, project / "scripts/start.py")
        assert refused.returncode == 1
        assert refused.stderr.startswith(TOO_OLD)
        assert refused.stderr.count("\n") == 1
