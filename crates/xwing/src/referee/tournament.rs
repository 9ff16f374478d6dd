//! Calling time, and settling a draw by Final Salvo (X-L52, X-L54).

use std::cmp::Ordering;

use super::Play;
use crate::dice::roll;
use crate::{ATTACK_DIE, Event, Phase, Refusal, Salvo, Side, Victory};

/// Ties that go on for this long come of dice that were written by hand.
const MOST_SALVOS: usize = 100;

impl Play<'_> {
    pub(super) fn call_time(&mut self) -> Result<(), Refusal> {
        let view = &*self.view;
        (view.minutes().is_some() && view.phase != Phase::Setup && !view.is_time_called)
            .then_some(())
            .ok_or(Refusal::NotNow)?;
        self.emit(Event::TimeCalled);
        Ok(())
    }

    /// Ends a game that the mission's own rules leave level.
    pub(super) fn end_level(&mut self, how: Victory) {
        let counts = Side::BOTH.map(|side| self.view.salvo_dice(side));
        let is_fired = self.view.tournament.is_some_and(|it| it.final_salvo) && counts != [0; 2];
        for _ in (0..MOST_SALVOS).filter(|_| is_fired) {
            let salvo = Salvo(counts.map(|count| (0..count).map(|_| roll(&ATTACK_DIE, self.chance)).collect()));
            let lead = salvo.successes(Side::First).cmp(&salvo.successes(Side::Second));
            self.emit(Event::SalvoRolled { salvo });
            if lead != Ordering::Equal {
                let side = if lead == Ordering::Greater { Side::First } else { Side::Second };
                return self.emit(Event::Won { side, how: Victory::FinalSalvo });
            }
        }
        self.emit(Event::Drawn { how });
    }
}
