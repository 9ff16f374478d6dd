//! What is wrong with a file, in words.

use std::io::ErrorKind;

use rangeband_core::{Cause, Detail, Fault, Faults};

use crate::{FluentArgs, message, shortened, tr};

pub fn cause(cause: &Cause) -> String {
    let mut values = FluentArgs::new();
    for (name, detail) in &cause.details {
        match detail {
            Detail::System(kind) => values.set(*name, system_refusal(*kind)),
            Detail::Text(text) => values.set(*name, shortened(text)),
            Detail::Number(number) => values.set(*name, *number),
        }
    }
    let text = message(cause.message, Some(&values));
    match &cause.nearest {
        Some(nearest) => tr!("fault-nearest", cause = text, nearest = nearest),
        None => text,
    }
}

/// The standard library says in English why a file was refused. The usual reasons are put in the player's words.
fn system_refusal(kind: ErrorKind) -> String {
    let kind = match kind {
        ErrorKind::PermissionDenied => "denied",
        ErrorKind::StorageFull => "full",
        ErrorKind::ReadOnlyFilesystem => "read-only",
        ErrorKind::IsADirectory => "folder",
        ErrorKind::NotADirectory => "no-folder",
        ErrorKind::NotFound => "missing",
        other => return other.to_string(),
    };
    tr!("system-refusal", kind = kind)
}

pub fn fault(fault: &Fault) -> String {
    let (file, cause) = (shortened(&fault.file), cause(&fault.cause));
    match fault.place {
        Some(place) => tr!("fault-at", file = file, line = place.line, column = place.column, cause = cause),
        None => tr!("fault-in", file = file, cause = cause),
    }
}

/// One fault a line.
pub fn faults(faults: &Faults) -> String {
    faults.0.iter().map(fault).collect::<Vec<_>>().join("\n")
}
