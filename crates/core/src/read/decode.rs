//! Turning a file's bytes into text.

use encoding_rs::UTF_8;

use crate::limits::too_large;
use crate::{Cause, FILE_SIZE_LIMIT, Fault, Faults, Place};

/// As much of a file as is text. A save keeps the steps that come before a bad byte.
pub struct Decoded {
    pub text: String,
    /// The bad byte at which the text stops.
    pub fault: Option<Fault>,
    /// Whether nothing follows that byte, as when a letter has been cut in two.
    pub(crate) is_at_end: bool,
}

impl Decoded {
    /// Reads UTF-8, or UTF-16 that has a byte-order mark.
    pub fn of(file: &str, bytes: &[u8]) -> Result<Self, Faults> {
        if let Some(cause) = too_large(bytes.len(), FILE_SIZE_LIMIT) {
            return Err(Faults::of_file(file, cause));
        }
        let (text, _, is_malformed) = UTF_8.decode(bytes);
        Ok(match text.split_once(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed) {
            Some((before, after)) => {
                Self { text: before.to_owned(), fault: Some(not_utf8(file, before)), is_at_end: after.is_empty() }
            }
            None => Self { text: text.into_owned(), fault: None, is_at_end: false },
        })
    }

    /// The text, if that is all of the file.
    pub fn whole(self) -> Result<String, Faults> {
        self.fault.map_or(Ok(self.text), |fault| Err(Faults(vec![fault])))
    }
}

pub fn decode(file: &str, bytes: &[u8]) -> Result<String, Faults> {
    Decoded::of(file, bytes)?.whole()
}

pub(super) fn not_utf8(file: &str, before: &str) -> Fault {
    Fault { file: file.to_owned(), place: Some(Place::after(before)), cause: Cause::new("file-not-utf8") }
}
