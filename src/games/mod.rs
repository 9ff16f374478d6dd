//! The games that the program ships. Each has a `register` function, which is all that `app` calls.
//!
//! Within a game, `text` puts it in words, `commands` is its command line, and `window` holds its `scene` (entities and
//! the marks over them) and its `panels`. No game imports another, but all lend their pieces to the free table.

mod dice;
pub mod free_table;
#[cfg(feature = "window")]
mod phone;
pub mod prisoners;
pub mod space_alert;
pub mod xwing;
