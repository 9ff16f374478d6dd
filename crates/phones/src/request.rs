//! Reading what a phone sends. Nothing here has any effect.

use std::net::SocketAddr;

use hyper::http::request::Parts;
use hyper::{Method, header};
use rangeband_text::Language;
use serde::Deserialize;

use crate::files::{self, File};
use crate::{Refusal, Sent};

/// In hexadecimal digits.
const KEY_LENGTHS: std::ops::RangeInclusive<usize> = 32..=64;

#[derive(Debug)]
pub enum Asked {
    File(File),
    Words,
    Join(Joining),
    Seat { after: Option<u64> },
    Play(Sent),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Joining {
    pub(crate) code: String,
    pub(crate) key: String,
}

impl Asked {
    /// `own` is the address that the server listens on.
    pub fn read(head: &Parts, body: &[u8], own: SocketAddr) -> Result<Self, Refusal> {
        check_names(head, own)?;
        match (&head.method, head.uri.path()) {
            (&Method::GET, "/words") => Ok(Self::Words),
            (&Method::GET, "/seat") => {
                let after = parameter(head, "after").map(str::parse).transpose();
                after.map(|after| Self::Seat { after }).map_err(|_| Refusal::Malformed)
            }
            (&Method::GET, path) => files::find(path).map(Self::File).ok_or(Refusal::NotFound),
            (&Method::POST, "/join") => {
                let is_key =
                    |key: &str| KEY_LENGTHS.contains(&key.len()) && key.bytes().all(|it| it.is_ascii_hexdigit());
                let joining = serde_json::from_slice::<Joining>(body).ok();
                joining.filter(|joining| is_key(&joining.key)).map(Self::Join).ok_or(Refusal::Malformed)
            }
            (&Method::POST, "/play") => serde_json::from_slice(body).map(Self::Play).map_err(|_| Refusal::Malformed),
            _ => Err(Refusal::NotFound),
        }
    }
}

/// Another Host means that a site has pointed its own name at this address, and another Origin that a site's script is
/// asking. A browser leaves Origin out only where a page reads from its own server.
fn check_names(head: &Parts, own: SocketAddr) -> Result<(), Refusal> {
    let host = host_of(own);
    let is_just = |name, wanted: &str| head.headers.get_all(name).iter().eq([wanted]);
    let needs_origin = head.method != Method::GET || head.headers.contains_key(header::ORIGIN);
    let is_own = is_just(header::HOST, &host)
        && head.uri.authority().is_none()
        && (!needs_origin || is_just(header::ORIGIN, &format!("http://{host}")));
    if is_own { Ok(()) } else { Err(Refusal::Foreign) }
}

/// As a browser writes it, which is without the usual port.
pub(crate) fn host_of(address: SocketAddr) -> String {
    address.to_string().trim_end_matches(":80").to_owned()
}

/// No value of ours needs escaping.
fn parameter<'a>(head: &'a Parts, name: &str) -> Option<&'a str> {
    head.uri.query()?.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

pub(crate) fn language(head: &Parts) -> Language {
    let code = parameter(head, "language");
    Language::ALL.into_iter().find(|language| Some(language.code()) == code).unwrap_or(Language::English)
}

/// Empty if it brings none.
pub(crate) fn key(head: &Parts) -> &str {
    let value = head.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    value.and_then(|value| value.strip_prefix("Bearer ")).unwrap_or_default()
}
