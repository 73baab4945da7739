"""mDNS is only ever tried inside network namespaces that these tests make."""

import os
import subprocess
import sys

import pytest

from tests.net.support import ROOT

UNSHARE = ["unshare", "--user", "--map-root-user", "--net"]


@pytest.mark.parametrize(
    "scene",
    [
        "evening",
        "bare_machine",
        "named_interface",
        "many_networks",
        "first_releases_announcement",
        "invitation",
    ],
)
def test_in_namespaces(scene, tmp_path):
    run_scene(scene, tmp_path)


def run_scene(scene, tmp_path):
    trial = [*UNSHARE, "sh", "-c", "ip link add near type veth peer name far && nsenter --version"]
    try:
        allowed = subprocess.run(trial, capture_output=True, text=True)
    except FileNotFoundError:
        pytest.skip("network namespaces need Linux and its `unshare` command")
    if allowed.returncode and not os.environ.get("CYCLADES_REQUIRE_NAMESPACES"):
        pytest.skip(f"network namespaces cannot be made here: {allowed.stderr.strip()}")
    command = [*UNSHARE, sys.executable, "-m", "tests.net.namespaces", scene, tmp_path]
    result = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert result.stdout == "done\n", result.stderr
    assert "Traceback" not in result.stderr
