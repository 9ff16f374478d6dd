//! The free table: a mat, loose pieces and dice, with no rules and no end.
//!
//! [`FreeTable`] is a game for one seat, so that undo, saves and replays serve it as they do any other. It knows no
//! other game: a [`Piece`] is plain data. It refuses only what breaks a limit. Lengths are in millimetres, with y up.
//!
//! Start at [`Command`] for what a player can do, and then read `game`.
//!
//! # Chance
//!
//! A die takes one outcome, which is its place in [`Die::faces`]. Dice are rolled in the order of [`Die::ALL`].

mod command;
mod dice;
mod game;
mod layout;
pub mod limits;
mod pictures;
mod piece;
mod pieces;
mod refusal;
mod sample;
mod shape;
mod view;

pub use command::{Command, Event, Flight};
pub use dice::{Die, Face, Pool};
pub use game::FreeTable;
pub use layout::{FATHOM, Ground, Layout, MatSurface, RANGE_BAND};
pub use pictures::{Tier, pictures};
pub use piece::{Colour, Piece, Reach};
pub use pieces::{PieceId, Pieces};
pub use refusal::Refusal;
pub use sample::Kind;
pub use shape::Shape;
pub use view::View;
