//! The score (S-F10, S-56).

use super::{Ending, Fate, Squad, State};
use crate::{Element, Mission, Zone};

/// Each line of the score. Penalties are negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub destroyed: i32,
    pub survived: i32,
    pub tiles: i32,
    pub worst_zone: i32,
    pub knocked_out: i32,
    pub squads: i32,
    pub window: i32,
}

impl Score {
    pub fn total(&self) -> i32 {
        self.destroyed + self.survived + self.tiles + self.worst_zone + self.knocked_out + self.squads + self.window
    }
}

impl State {
    /// As things stand. It only counts if the ship jumps.
    pub fn tally(&self, mission: &Mission) -> Score {
        let mut score = Score::default();
        for (state, threat) in self.threats.iter().zip(mission.threats()) {
            match state.fate {
                Fate::Active => {}
                Fate::Survived => score.survived += i32::from(threat.card.points.0),
                Fate::Destroyed => score.destroyed += i32::from(threat.card.points.1),
            }
        }
        for &zone in Zone::ALL {
            let tiles = -i32::from(self.ship.tiles[zone].len());
            score.tiles += tiles;
            score.worst_zone = score.worst_zone.min(tiles);
        }
        let squads = self.crew.iter().map(|member| member.squad).chain(self.ship.stored);
        let disabled = squads.filter(|&squad| squad == Squad::Disabled).count() + mission.setup.absent_squads();
        score.squads = -(disabled as i32);
        score.knocked_out = -2 * self.crew.iter().filter(|member| member.knocked_out).count() as i32;
        score.window = self.window.iter().copied().map(i32::from).sum();
        score
    }

    /// The score of a mission that was won.
    pub fn score(&self, mission: &Mission) -> Option<i32> {
        (self.ending == Some(Ending::Jumped)).then(|| self.tally(mission).total())
    }
}
