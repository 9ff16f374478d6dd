//! The free table: a mat, loose pieces and dice, with no rules and no end.
//!
//! [`FreeTable`] is a game for one seat, so that undo, saves and replays serve it as they do any other. It knows no
//! other game: a [`Piece`] is plain data. It refuses only what breaks a limit. Lengths are in millimetres, with y up.
//!
//! Start at [`Command`] for what a player can do, and then read `game`.
//!
//! # Chance
//!
//! A die takes one outcome, which is its place in [`Die::faces`]. Dice are rolled in the order of [`Die::ALL`], and
//! rerolled in the order given. A card takes one as it is dealt, face up or down: its place in [`Deck::left`].

mod check;
mod command;
mod deck;
mod dice;
mod flight;
mod game;
mod layout;
pub mod limits;
mod pictures;
mod piece;
mod pieces;
mod refusal;
mod riding;
mod sample;
mod shape;
mod sheet;
mod view;

pub use command::{Command, Event};
pub use deck::{Dealt, Deck, DeckChange};
pub use dice::{Die, Face, Pool};
pub use flight::Flight;
pub use game::FreeTable;
pub use layout::{FATHOM, Ground, Layout, MatSurface, RANGE_BAND};
pub use pictures::{Tier, pictures};
pub use piece::{Colour, Piece, Reach};
pub use pieces::{PieceId, Pieces};
pub use refusal::Refusal;
pub use sample::Kind;
pub use shape::Shape;
pub use sheet::{Card, CardState, Counter, Dial, Difficulty, Sheet, SheetChange, StandsFor};
pub use view::View;
