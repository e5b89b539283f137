"""An empty environment outside the checkout, with the package and its run-time dependencies only."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]

# Ends any process that reaches for another machine. An exception could be caught and ignored.
STAY_OFFLINE = """
import os, sys

def refuse_network(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        host = arguments[1][0] if event == "socket.connect" else arguments[0]
        if host not in ("127.0.0.1", "localhost"):
            os.write(2, f"Tried to reach {host}".encode())
            os._exit(70)

sys.addaudithook(refuse_network)
"""


@dataclass(frozen=True)
class Environment:
    home: Path

    @property
    def python(self):
        return self.home / "venv" / "bin" / "python"

    @property
    def cqa(self):
        return self.python.with_name("cqa")

    @property
    def options(self):
        """For `subprocess`: nothing of the checkout or of the developer's shell gets through."""
        return {"cwd": self.home, "env": {"HOME": str(self.home), "PYTHONPATH": str(self.home), "PATH": os.defpath}}

    def install(self, requirement):
        uv("pip", "install", "--python", self.python, "--reinstall-package", "cqa-plugin", requirement)


def uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *arguments], check=True)


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """Built from the source distribution, as a release is."""
    folder = tmp_path_factory.mktemp("dist")
    uv("build", "--python", sys.executable, "--out-dir", folder, CHECKOUT)
    [wheel] = folder.glob("*.whl")
    return wheel


@pytest.fixture(scope="session")
def environment(tmp_path_factory, wheel):
    environment = Environment(tmp_path_factory.mktemp("home"))
    (environment.home / "sitecustomize.py").write_text(STAY_OFFLINE)
    uv("venv", "--python", sys.executable, environment.home / "venv")
    environment.install(wheel)
    return environment


@pytest.fixture(scope="module", params=["wheel", "git URL"])
def installed(request, environment):
    """The git URL gives the last commit, in place of the wheel."""
    if request.param == "git URL":
        if not (CHECKOUT / ".git").exists():
            pytest.skip("this copy of the source is no git repository")
        environment.install(f"git+{CHECKOUT.as_uri()}")
    return environment
