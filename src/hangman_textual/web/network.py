"""Where the server listens, and the address that pupils type. Nothing here sends a packet."""

import errno
import re
import socket
import sys
from collections.abc import Iterator
from ipaddress import IPv4Address

import psutil

from hangman_textual.core import HangmanError

LOOPBACK = "127.0.0.1"
# Without --port, the first of these that is free.
USUAL_PORTS = range(8000, 8010)
BACKLOG = 1024
_OPEN_FILES = 4096
# Adapters that lead to containers, virtual machines and VPNs, where no pupil is.
_VIRTUAL_ADAPTER = re.compile(
    "^(br-|bridge|cali|cilium|cni|flannel|incus|kube|lxc|lxd|ppp|tap|tun|utun|wg|zt)"
    "|docker|hyper-v|podman|tailscale|vbox|veth|vir|vmnet|vpn",
    re.IGNORECASE,
)
# On Windows, VirtualBox's adapter has an ordinary name, so it is known by its address.
_VIRTUALBOX_ADDRESS = "192.168.56.1"
# Maps the address that each system uses for its own hotspot to the names of its hotspot adapters.
# Both must match, because container bridges use the same addresses.
_HOTSPOTS = {
    r"192\.168\.137\.1": r"(?!vEthernet).+",  # Windows, which translates the name
    r"192\.168\.2\.1": r"bridge1\d\d",  # macOS
    r"10\.42\.\d+\.1": r"(wl|ap|uap|en|eth).*",  # Linux
}


def hosts(lan: bool) -> list[str]:
    """Gives this computer's addresses, with the one that pupils can most likely reach first.

    Without `lan`, gives only the loopback address. Raises HangmanError if there is no network.
    """
    if not lan:
        return [LOOPBACK]
    ranks = {address: _rank(adapter, address) for adapter, address in _connected_adapters()}
    if not ranks:
        raise HangmanError(
            "This computer is not on a network, so no pupil could reach it. Join the pupils' "
            "Wi-Fi or start a hotspot, or leave out --lan to try it on this computer alone."
        )
    return sorted(ranks, key=lambda address: ranks[address])


def _connected_adapters() -> Iterator[tuple[str, str]]:
    """Yields the name and IPv4 address of each adapter that is up and on a network."""
    states = psutil.net_if_stats()
    for adapter, addresses in psutil.net_if_addrs().items():
        if adapter in states and not states[adapter].isup:
            continue
        for each in addresses:
            if each.family != socket.AF_INET:
                continue
            address = IPv4Address(each.address)
            # A link-local address is what an adapter has when no network answered it.
            if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                yield adapter, each.address


def _rank(adapter: str, address: str) -> tuple[bool, ...]:
    """Gives a sort key that puts the addresses that pupils can most likely reach first.

    The order is this computer's hotspot, private networks, public networks, and virtual adapters.
    """
    is_hotspot = any(
        re.fullmatch(its_address, address) and re.fullmatch(its_adapters, adapter)
        for its_address, its_adapters in _HOTSPOTS.items()
    )
    is_virtual = bool(_VIRTUAL_ADAPTER.search(adapter)) or address == _VIRTUALBOX_ADDRESS
    # An address that ends in .1 is usually a gateway's, and so a bridge that this computer runs.
    is_gateway = address.endswith(".1")
    return not is_hotspot, is_virtual, is_gateway, not IPv4Address(address).is_private


def listen(lan: bool, port: int | None, earlier_port: int | None = None) -> socket.socket:
    """Opens a listening socket on `port`, or on the first free usual port if that is None.

    A resumed class keeps its `earlier_port` if it can, because pupils' open pages reconnect to it.
    Port 0 means any free port. Raises HangmanError if no port can be opened.
    """
    _allow_many_sockets()
    if port is None:
        port = earlier_port
    ports = USUAL_PORTS if port is None else [port]
    if earlier_port and port == 0:
        ports = [earlier_port, 0]
    for each in ports:
        try:
            return socket.create_server(("" if lan else LOOPBACK, each), backlog=BACKLOG)
        except OSError as error:
            fault = error
    which = f"Ports {ports[0]} to {ports[-1]} are" if port is None else f"Port {port} is"
    if fault.errno == errno.EADDRINUSE:
        cause = "in use. Stop the program that has it (another `hangman serve`?), or choose"
    else:
        # Python adds the address in brackets, which the teacher does not need.
        reason = (fault.strerror or str(fault)).partition(" (")[0]
        cause = f"not allowed ({reason}). Choose"
    raise HangmanError(f"{which} {cause} another with --port N; --port 0 takes any free one.")


def _allow_many_sockets() -> None:
    """Raises the limit on open files. It is 256 on macOS, and a pupil's page uses up to 7."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
