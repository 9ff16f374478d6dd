//! The server through which a phone holds one seat's secrets.
