//! Holds a page of the reference to the fields that a game declares.

use rangeband_core::Field;
use rangeband_text::{self as text, Language, tr};

const HEADING: &str = "| Field | In the editor | Limits | What it holds |";

/// Every table under [`HEADING`] has rows only of these fields, and each field has its row. More columns may follow.
#[track_caller]
pub fn assert_documented(page: &str, fields: &[Field]) {
    let row = |field: &Field| {
        let cells = [format!("`{}`", field.path), tr!(field.message), super::number::limits(field), super::help(field)];
        text::plain(&format!("| {} |", cells.join(" | "))).replace("|  |", "| |")
    };
    let wanted = text::in_language(Language::English, || Vec::from_iter(fields.iter().map(row)));
    let tables = page.split(HEADING).skip(1);
    let rows = tables.flat_map(|table| table.lines().skip(2).take_while(|line| line.starts_with('|')));
    let rows = Vec::from_iter(rows.map(|row| row.replace("|  |", "| |")));
    let missing = wanted.iter().filter(|wanted| !rows.iter().any(|row| row.starts_with(*wanted)));
    let stale = rows.iter().filter(|row| !wanted.iter().any(|wanted| row.starts_with(wanted)));
    let (missing, stale) = (Vec::from_iter(missing.cloned()).join("\n"), Vec::from_iter(stale.cloned()).join("\n"));
    assert!(
        missing.is_empty() && stale.is_empty(),
        "The page lacks these rows:\n{HEADING}\n|---|---|---|---|\n{missing}\nNo field is declared for these:\n{stale}"
    );
}
