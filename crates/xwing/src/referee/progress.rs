//! What the referee remembers that is not on the table.

use super::toll::Toll;
use crate::{Event, MoveKind, NoAction, Phase, ShipSet, View};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    /// The skill that Combat has come down to.
    pub serving: u8,
    /// Of the active ship: whether it has flown its manoeuvre or made its attack, its actions, and why it has none.
    pub has_gone: bool,
    pub actions_taken: u8,
    pub action_lost: Option<NoAction>,
    /// The attacks that have not come to their step 10.
    pub open_attacks: u8,
    /// Whether the ships that a card keeps until Combat ends have to go.
    pub is_combat_over: bool,
    /// Destroyed ships that wait for the ships docked with them to fly out.
    pub leaving: ShipSet,
    /// Of the ships with no hull left: those that no card has saved, those that are destroyed though still on the
    /// table, and those for which either window is open.
    pub past_saving: ShipSet,
    pub wrecked: ShipSet,
    pub telling: ShipSet,
    /// Of an attack, and of one that interrupts it.
    pub(super) tolls: [Toll; 2],
    /// Whether anything has happened that a victory could turn on.
    pub is_worth_judging: bool,
    /// Whether the pieces that are yet to be set up are known to fit.
    pub has_room: bool,
    /// In this phase, and in the game.
    pub(super) effects: (u16, u16),
    /// In the game.
    pub(super) work: u32,
}

impl Progress {
    /// Keeps up with what happens.
    pub fn follow(&mut self, view: &View, event: &Event) {
        match *event {
            Event::PhaseBegan { .. } => {
                *self = Self {
                    serving: u8::MAX,
                    effects: (0, self.effects.1),
                    work: self.work,
                    is_worth_judging: true,
                    ..Self::default()
                }
            }
            Event::TurnBegan { ship } => {
                (self.has_gone, self.actions_taken, self.action_lost) = (false, 0, None);
                if let Some(ship) = view.ship(ship).filter(|_| view.phase == Phase::Combat) {
                    self.serving = ship.skill;
                }
            }
            Event::Moved { ship, how: MoveKind::Manoeuvre { forced, .. }, .. } if view.active == Some(ship) => {
                self.has_gone |= forced.is_some() || view[ship].revealed;
            }
            Event::AttackDeclared { .. } | Event::NoAttack { .. } => self.has_gone |= view.phase == Phase::Combat,
            Event::Acted { free: false, .. } => self.actions_taken = self.actions_taken.saturating_add(1),
            Event::Destroyed { .. }
            | Event::Escaped { .. }
            | Event::ObjectTaken { .. }
            | Event::ObjectEscaped { .. }
            | Event::Marked { .. }
            | Event::Counted { .. }
            | Event::RolePassed { .. } => self.is_worth_judging = true,
            Event::AsteroidPlaced { .. } => self.has_room = false,
            _ => {}
        }
        self.is_worth_judging |= view.judges_every_event;
    }
}
