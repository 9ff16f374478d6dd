//! The dialog, and the table's side of what phones do.
