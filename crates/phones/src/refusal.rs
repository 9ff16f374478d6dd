//! The ways in which the server says no.

use hyper::StatusCode;
use rangeband_text::{Language, in_language, tr};
use serde_json::json;

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Malformed,
    /// Its Host or its Origin is not this server.
    Foreign,
    NotFound,
    TooLarge,
    TooFast,
    TooSlow,
    Crowded,
    UnknownCode,
    Taken,
    NoSeat,
    Ended,
    /// The desktop cannot take the tap just now.
    Busy,
    Stale,
    NotAllowed,
    /// With the game's own reason, in the phone's language.
    Rules(String),
}

impl Refusal {
    pub(crate) fn status(&self) -> StatusCode {
        self.parts().0
    }

    fn parts(&self) -> (StatusCode, &'static str) {
        match self {
            Self::Malformed => (StatusCode::BAD_REQUEST, "malformed"),
            Self::Foreign => (StatusCode::FORBIDDEN, "foreign"),
            Self::NotFound => (StatusCode::NOT_FOUND, "not-found"),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "too-large"),
            Self::TooFast => (StatusCode::TOO_MANY_REQUESTS, "too-fast"),
            Self::TooSlow => (StatusCode::REQUEST_TIMEOUT, "too-slow"),
            Self::Crowded => (StatusCode::SERVICE_UNAVAILABLE, "crowded"),
            Self::UnknownCode => (StatusCode::FORBIDDEN, "unknown-code"),
            Self::Taken => (StatusCode::FORBIDDEN, "taken"),
            Self::NoSeat => (StatusCode::UNAUTHORIZED, "no-seat"),
            Self::Ended => (StatusCode::GONE, "ended"),
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
            Self::Stale => (StatusCode::CONFLICT, "stale"),
            Self::NotAllowed => (StatusCode::FORBIDDEN, "not-allowed"),
            Self::Rules(_) => (StatusCode::UNPROCESSABLE_ENTITY, "rules"),
        }
    }

    pub fn to_json(&self, language: Language) -> String {
        let error = self.parts().1;
        let message = match self {
            Self::Rules(reason) => reason.clone(),
            _ => in_language(language, || tr!(&format!("phones-refusal-{error}"))),
        };
        json!({ "error": error, "message": message }).to_string()
    }
}
