//! Whether a state from a damaged save can be drawn and stepped on from. The resolution itself checks nothing.

use super::{Ending, Fate, Moment, Stage, State, ThreatState};
use crate::{Element, Lane, MOST_CREW, Mission, Ship, Threat, Zone};

/// A table may start with this many in a shield, and no store holds more.
const MOST_CUBES: u8 = 9;
const COMPUTER_CHECKS: u8 = 3;

impl State {
    pub(crate) fn is_sound(&self, mission: &Mission) -> bool {
        let Ship { shield, reactor, fuel, rockets, .. } = self.ship;
        let has_appeared = |index: usize| index < self.threats.len();
        let is_on_course = |((id, threat), state): ((_, &Threat), &ThreatState)| {
            let (here, elsewhere) =
                if threat.lane == Lane::Internal { (self.inside, self.outside) } else { (self.outside, self.inside) };
            let first = u8::from(state.fate == Fate::Active);
            (first..=mission.trajectory(threat.lane).length()).contains(&state.square)
                && state.repairs <= 2 * MOST_CREW as u8
                && (state.fate == Fate::Active || !here.has(id))
                && !elsewhere.has(id)
        };
        self.threats.len() <= mission.threats().len()
            && mission.numbered().zip(&self.threats).all(is_on_course)
            && self.outside.or(self.inside).iter().all(|threat| has_appeared(threat.index()))
            && !matches!(self.ending, Some(Ending::Lost(loss)) if !has_appeared(loss.threat().index()))
            && self.has(self.next, mission)
            && Zone::ALL.iter().all(|&zone| shield[zone].max(reactor[zone]) <= MOST_CUBES)
            && (fuel <= Ship::START.fuel && rockets <= Ship::START.rockets)
            && self.checks_failed <= COMPUTER_CHECKS
            && usize::from(self.used.at_window) <= self.crew.len()
            && self.used.interceptors.is_none_or(|(pilot, _)| pilot.index() < self.crew.len())
    }

    /// Whether the mission has that turn, and the state that member or threat.
    pub(crate) fn has(&self, Moment { turn, stage }: Moment, mission: &Mission) -> bool {
        (1..=mission.mode.slots() + 1).contains(&turn)
            && match stage {
                Stage::Crew(member) => member.index() < self.crew.len(),
                Stage::Threat(threat) => threat.index() < self.threats.len(),
                Stage::Appear | Stage::Damage | Stage::Close => true,
            }
    }
}
