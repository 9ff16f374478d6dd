//! What Prisoners tells the set-up lab.

use rangeband_core::{Fact, LabFacts};

use crate::{Command, Event, ModelId, Prisoners};

impl LabFacts for Prisoners {
    fn fact(&self, event: &Event) -> Option<Fact> {
        let seat = |model: ModelId| self.view.model(model).map(|model| model.side.seat());
        Some(match *event {
            Event::FightBegan(ref fight) => Fact::Attack { by: seat(fight.attack.by)? },
            Event::Hurt { model, loss, .. } => Fact::Damage { to: seat(model)?, amount: loss },
            Event::Eliminated(model) => Fact::Loss { of: seat(model)? },
            Event::Freed { by, .. } => Fact::Objective { by: seat(by)? },
            _ => return None,
        })
    }

    fn is_move(command: &Command) -> bool {
        matches!(command, Command::Act { .. })
    }
}
