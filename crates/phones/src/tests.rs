//! The server, over real connections on loopback.
