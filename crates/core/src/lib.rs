//! What every Rangeband game shares: the [`Game`] trait, chance, the record, saves and file reading.
//!
//! Start with [`Game`], and then [`Record`]. The crate knows no window, clock, thread or folder.
//! A [`Fault`] is something wrong in a file, and a game's `Refusal` is its rules saying no to a command.

mod chance;
mod computer;
mod fault;
mod field;
mod game;
mod ids;
mod lab_facts;
mod learning;
mod limits;
mod random;
mod read;
mod record;
mod save;
mod seat;
mod write;

pub use chance::{Chance, PlayerRng};
pub use computer::{Candidates, Computer, Deployment, Duel, Effort, Horizon, Level, Plan, Search};
pub use fault::{Cause, Detail, Fault, Faults, FieldFault, FieldPath, Place, same_word};
pub use field::Field;
pub use game::{Events, Game, Outcome};
pub use lab_facts::{Fact, LabFacts};
pub use learning::{ChoiceKind, Draw, Evaluation, Judge, Learner, Network, Weighed, chances_by_score, draw_place};
pub use limits::{FAULT_LIMIT, FILE_SIZE_LIMIT, STEP_LIMIT};
pub use random::{Stuck, play_out, player_rng, random_command};
pub use read::{Decoded, Document, decode};
pub use record::{Guess, History, Notes, Record, Step};
pub use save::{
    EarlierSave, Loaded, SaveFault, Stored, StoredStep, game_of_save, is_earlier_save, is_save, seed_of_save,
};
pub use seat::{Seat, Seats, Viewer};
pub use write::to_ron;
