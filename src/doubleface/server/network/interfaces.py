"""This machine's addresses on the local network, read from its interfaces: nothing is sent to find them."""

from ipaddress import IPv4Address, IPv4Network, ip_address

import ifaddr

# The likeliest to be a home or café network comes first.
_PRIVATE = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "lxc",
    "lxd",
    "cni",
    "podman",
    "tun",
    "utun",
    "wg",
)
_VIRTUAL_ON_WINDOWS = ("hyper-v", "virtualbox", "vmware")


def lan_addresses() -> list[str]:
    found = [
        IPv4Address(ip.ip)
        for adapter in ifaddr.get_adapters()
        if not _is_virtual(adapter.nice_name.lower())
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return [str(address) for network in _PRIVATE for address in found if address in network]


def is_this_machine(host: str) -> bool:
    """Whether a name or an address means, on any device, that device itself."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2].lower() == "localhost"
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified


def _is_virtual(name: str) -> bool:
    return name.startswith(_VIRTUAL) or any(each in name for each in _VIRTUAL_ON_WINDOWS)
