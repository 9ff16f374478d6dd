//! What X-Wing tells the set-up lab.

use rangeband_core::{Fact, LabFacts};

use crate::{Command, Event, ShipId, Victory, XWing};

impl LabFacts for XWing {
    fn fact(&self, event: &Event) -> Option<Fact> {
        let view = self.table();
        let seat = |ship: ShipId| view.ship(ship).map(|ship| ship.side.seat());
        Some(match *event {
            Event::AttackDeclared { ref shot } => Fact::Attack { by: seat(shot.attacker)? },
            Event::ShieldLost { ship, .. } | Event::DamageDealt { ship, .. } => {
                Fact::Damage { to: seat(ship)?, amount: 1 }
            }
            Event::Destroyed { ship, .. } => Fact::Loss { of: seat(ship)? },
            Event::ObjectTaken { ship, .. } | Event::Escaped { ship } => Fact::Objective { by: seat(ship)? },
            Event::ObjectEscaped { .. } => Fact::Objective { by: view.goals.delivery.as_ref()?.side.seat() },
            // A side that hunts one ship has nothing to show before it wins.
            Event::Won { side, how: Victory::Objective(_) } if !view.goals.targets[side.index()].is_empty() => {
                Fact::Objective { by: side.seat() }
            }
            _ => return None,
        })
    }

    fn is_move(command: &Command) -> bool {
        matches!(command, Command::SetDial { .. })
    }
}
