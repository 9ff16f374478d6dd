//! What a duel tells the set-up lab, so that it can say why one set-up beats another.

use crate::{Deployment, Seat};

pub trait LabFacts: Deployment {
    /// What an event means for the fight, if anything. `self` is the game after the plan that brought it about.
    fn fact(&self, event: &Self::Event) -> Option<Fact>;

    /// Whether the command is a piece's own move, of which an opening is made.
    fn is_move(command: &Self::Command) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Attack {
        by: Seat,
    },
    Damage {
        to: Seat,
        amount: u8,
    },
    /// A piece is destroyed.
    Loss {
        of: Seat,
    },
    /// A step towards what the scenario asks of a seat, other than beating the enemy's force.
    Objective {
        by: Seat,
    },
}
