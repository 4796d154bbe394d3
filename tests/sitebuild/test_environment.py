import json
import socket
import sys

import pytest

from sitebuild.environment import NODE_VERSIONS, suits_vite
from sitebuild.server import HOST, SiteHandler, SiteServer
from sitebuild.steps import NODE_MODULES, WEB


def test_the_node_check_is_vites():
    assert all(map(suits_vite, ["v20.19.0", "v20.20.1", "v22.12.0", "v23.0.0", "v24.1.0"]))
    assert not any(map(suits_vite, ["none", "v18.20.0", "v20.18.3", "v21.7.3", "v22.11.0"]))
    ours, vites = (
        json.loads((folder / "package.json").read_bytes())["engines"]["node"]
        for folder in (WEB, NODE_MODULES / "vite")
    )
    assert NODE_VERSIONS == ours == vites.replace(".0", "")


@pytest.mark.parametrize(("platform", "reused"), [("win32", False), ("linux", True)])
def test_the_server_does_not_ask_windows_to_share_a_port(monkeypatch, platform, reused):
    monkeypatch.setattr(sys, "platform", platform)
    with SiteServer((HOST, 0), SiteHandler) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reused
