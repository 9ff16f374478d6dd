//! The parsers' errors as faults. The slips that people make in writing a file by hand get words of their own.

use crate::limits::too_deep;
use crate::{Cause, Fault, Place};

pub(crate) fn ron_fault(file: &str, text: &str, error: &ron::error::SpannedError) -> Fault {
    let place = Place { line: error.span.end.line, column: error.span.end.col };
    let line = text.lines().nth(place.line.saturating_sub(1)).unwrap_or_default();
    let at = line.char_indices().nth(place.column.saturating_sub(1)).map_or(line.len(), |(at, _)| at);
    let cause = match &error.code {
        // RON takes the rest of such a file for its first comment.
        _ if text.lines().count() == 1 && text.trim_end().contains('\r') => Cause::new("file-old-line-ends"),
        ron::Error::SuggestRawIdentifier(_) if is_after_decimal_comma(line, at) => Cause::new("file-decimal-comma"),
        ron::Error::SuggestRawIdentifier(word) => Cause::new("file-not-a-name").with("word", word.as_str()),
        ron::Error::ExceededRecursionLimit => too_deep(),
        ron::Error::Eof => Cause::new("file-ends-early"),
        ron::Error::ExpectedComma => Cause::new("file-comma-missing"),
        other => Cause::new("file-syntax").with("detail", other.to_string()),
    };
    Fault { file: file.to_owned(), place: Some(place), cause }
}

pub(super) fn json_fault(file: &str, text: &str, error: &serde_json::Error) -> Fault {
    // serde_json counts its columns in bytes.
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let at = text.floor_char_boundary(lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1));
    let (before, rest) = text.split_at(at);
    let (before, cause) = match before.trim_end().strip_suffix(',') {
        _ if error.is_eof() => (before, Cause::new("file-ends-early")),
        _ if rest.starts_with("//") || rest.starts_with("/*") => (before, Cause::new("file-json-comment")),
        _ if is_after_decimal_comma(text, at) => (before, Cause::new("file-decimal-comma")),
        Some(to_comma) if rest.starts_with(['}', ']']) => (to_comma, Cause::new("file-json-last-comma")),
        _ => {
            let (message, own_place) =
                (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
            (before, Cause::new("file-syntax").with("detail", message.trim_end_matches(&own_place)))
        }
    };
    Fault { file: file.to_owned(), place: Some(Place::after(before)), cause }
}

/// Whether this byte is among the decimals of a number such as `15,5`, or just past them.
fn is_after_decimal_comma(text: &str, at: usize) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let to_comma = text[..at].trim_end_matches(is_digit);
    to_comma.strip_suffix(',').is_some_and(|whole| whole.ends_with(is_digit))
        && text[to_comma.len()..].starts_with(is_digit)
}
