//! Where the server may listen.

use std::io;
use std::net::{IpAddr, SocketAddr};

use rangeband_text::{self as text, tr};

/// It is always the same, so that a firewall's rule can name it.
pub const PORT: u16 = 7419;
/// Names the addresses to offer, in place of those that are found.
pub const VARIABLE: &str = "RANGEBAND_PHONES";

#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    pub socket: SocketAddr,
    /// The system's name for the network, or nothing.
    pub network: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CannotListen {
    NoNetwork,
    NotAnAddress(String),
    PortTaken(SocketAddr),
    Failed(SocketAddr, String),
}

impl CannotListen {
    pub(crate) fn at(address: SocketAddr, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::AddrInUse => Self::PortTaken(address),
            _ => Self::Failed(address, error.to_string()),
        }
    }

    pub fn message(&self) -> String {
        match self {
            Self::NoNetwork => tr!("phones-no-network"),
            Self::NotAnAddress(found) => tr!("phones-not-an-address", name = VARIABLE, found = text::shortened(found)),
            Self::PortTaken(address) => tr!("phones-port-taken", port = address.port().to_string()),
            Self::Failed(address, cause) => tr!("phones-cannot-listen", address = address.to_string(), cause = cause),
        }
    }
}

/// The addresses that a player may choose among, the likeliest first. There is at least one.
pub fn addresses() -> Result<Vec<Address>, CannotListen> {
    if let Some(list) = std::env::var_os(VARIABLE) {
        return listed(&list.to_string_lossy());
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(if_addrs::Interface::is_oper_up);
    at_home(interfaces.map(|interface| (interface.ip(), interface.name)))
}

/// `0.0.0.0` would be every address at once.
pub(crate) fn is_single(ip: IpAddr) -> bool {
    !ip.to_canonical().is_unspecified() && !ip.is_multicast()
}

fn listed(list: &str) -> Result<Vec<Address>, CannotListen> {
    let read = |item: &str| {
        let socket = item.parse().or_else(|_| item.parse().map(|ip| SocketAddr::new(ip, PORT)));
        let socket = socket.ok().filter(|socket| is_single(socket.ip()));
        let socket = socket.ok_or_else(|| CannotListen::NotAnAddress(item.to_owned()))?;
        Ok(Address { socket, network: String::new() })
    };
    list.split(',').map(str::trim).map(read).collect()
}

/// Only private addresses, which the internet cannot reach.
fn at_home(interfaces: impl Iterator<Item = (IpAddr, String)>) -> Result<Vec<Address>, CannotListen> {
    let mut private = Vec::from_iter(interfaces.filter_map(|(ip, network)| match ip {
        IpAddr::V4(ip) if ip.is_private() => Some((ip, network)),
        _ => None,
    }));
    // Home routers mostly use 192.168, and containers 172. An address that ends in 1 is mostly a virtual machine's host.
    private.sort_by_key(|(ip, _)| (ip.octets()[3] == 1, ip.octets()[0] != 192, ip.octets()[0] == 172));
    let found = private.into_iter().map(|(ip, network)| Address { socket: (ip, PORT).into(), network });
    Some(Vec::from_iter(found)).filter(|found| !found.is_empty()).ok_or(CannotListen::NoNetwork)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_words(found: Result<Vec<Address>, CannotListen>) -> Vec<String> {
        found.unwrap().iter().map(|address| address.socket.to_string()).collect()
    }

    #[test]
    fn only_private_addresses_are_offered_and_the_home_network_comes_first() {
        let of = |ips: &[&str]| at_home(ips.iter().map(|ip| (ip.parse().unwrap(), String::new())));
        let all = ["127.0.0.1", "172.17.0.1", "192.168.122.1", "203.0.113.9", "10.8.0.6", "192.168.1.23", "::1"];
        assert_eq!(in_words(of(&all)), ["192.168.1.23:7419", "10.8.0.6:7419", "192.168.122.1:7419", "172.17.0.1:7419"]);
        assert_eq!(of(&["127.0.0.1", "203.0.113.9"]), Err(CannotListen::NoNetwork));
    }

    #[test]
    fn the_variable_names_single_addresses_and_never_all() {
        assert_eq!(in_words(listed("127.0.0.1, 127.0.0.1:0")), ["127.0.0.1:7419", "127.0.0.1:0"]);
        for wrong in ["0.0.0.0", "0.0.0.0:80", "::", "[::ffff:0.0.0.0]:80", "224.0.0.1", "kitchen", ""] {
            assert_eq!(listed(wrong), Err(CannotListen::NotAnAddress(wrong.into())));
        }
    }
}
