"""Where the server listens, and the address that pupils type. Nothing here sends a packet."""

import errno
import socket
import sys
from ipaddress import IPv4Address

import ifaddr

from hangman_textual.core import HangmanError

LOOPBACK = "127.0.0.1"
# Without --port, the first of these that is free.
USUAL_PORTS = range(8000, 8010)
_BACKLOG = 512
_OPEN_FILES = 4096
# Adapters that lead to containers, virtual machines and VPNs, where no pupil is.
_VIRTUAL_STARTS = ("br-", "bridge", "cni", "lxc", "lxd", "ppp", "tap", "tun", "utun", "wg", "zt")
_VIRTUAL_PARTS = ("docker", "hyper-v", "podman", "tailscale", "vbox", "veth", "vir", "vmnet", "vpn")


def lan_addresses() -> list[str]:
    """This computer's addresses, the one likeliest to be the classroom's first."""
    ranked = {}
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        is_virtual = name.startswith(_VIRTUAL_STARTS) or any(
            part in name for part in _VIRTUAL_PARTS
        )
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            # A link-local address is what an adapter has when no network answered it.
            if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                ranked[str(address)] = (is_virtual, not address.is_private)
    if not ranked:
        raise HangmanError(
            "This computer is not on a network, so no pupil could reach it. Join the pupils' "
            "Wi-Fi or start a hotspot, or leave out --lan to try it on this computer alone."
        )
    return sorted(ranked, key=ranked.__getitem__)


def listen(lan: bool, port: int | None) -> socket.socket:
    _allow_many_sockets()
    ports = USUAL_PORTS if port is None else [port]
    for each in ports:
        try:
            return socket.create_server(("" if lan else LOOPBACK, each), backlog=_BACKLOG)
        except OSError as error:
            fault = error
    which = f"Ports {ports[0]} to {ports[-1]} are" if port is None else f"Port {port} is"
    if fault.errno == errno.EADDRINUSE:
        cause = "in use. Stop the program that has it (another `hangman serve`?), or choose"
    else:
        cause = f"not allowed ({(fault.strerror or str(fault)).split(' (')[0]}). Choose"
    raise HangmanError(f"{which} {cause} another with --port N; --port 0 takes any free one.")


def _allow_many_sockets() -> None:
    """macOS starts with 256 open files, and a pupil takes about ten while the page loads."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
