//! The server through which a phone holds one seat's secrets. It knows no game and no window.
//!
//! A [`Server`] runs on a thread of its own. Its owner shows it each seat's latest page and collects the [`Tap`]s, and
//! neither of these waits for a phone. `docs/developer/phones.md` describes what goes over the wire.

mod address;
mod connections;
mod files;
mod limits;
mod refusal;
mod request;
mod routes;
mod seats;
mod server;
mod tap;

pub use address::{Address, CannotListen, PORT, VARIABLE, addresses};
pub use hyper::Request;
pub use limits::{Limits, Rate};
pub use refusal::Refusal;
pub use request::Asked;
pub use seats::Presence;
pub use server::{Server, Site};
pub use tap::{Move, Sent, Tap};
