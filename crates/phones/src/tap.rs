//! What a phone asks its seat to do, on its way to the game.

use rangeband_core::Seat;
use rangeband_text::Language;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::oneshot;

use crate::Refusal;

/// The body of a tap. Only the game can tell whether it holds a command.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sent {
    /// That of the page on which the player tapped.
    pub stamp: u64,
    command: Option<Value>,
    draft: Option<Value>,
}

pub enum Move<Command> {
    Play(Command),
    /// A half-made choice to keep.
    Draft(Command),
}

impl Sent {
    pub fn read<Command: DeserializeOwned>(&self) -> Result<Move<Command>, Refusal> {
        let read = |value| Command::deserialize(value).map_err(|_| Refusal::Malformed);
        match (&self.command, &self.draft) {
            (Some(command), None) => read(command).map(Move::Play),
            (None, Some(draft)) => read(draft).map(Move::Draft),
            _ => Err(Refusal::Malformed),
        }
    }
}

pub struct Tap {
    /// The seat whose key came with it. A phone never names a seat.
    pub seat: Seat,
    pub language: Language,
    pub sent: Sent,
    pub(crate) reply: oneshot::Sender<Result<(), Refusal>>,
}

impl Tap {
    /// Show the seat's new page first, since it goes with the answer.
    pub fn answer(self, answer: Result<(), Refusal>) {
        _ = self.reply.send(answer);
    }
}
