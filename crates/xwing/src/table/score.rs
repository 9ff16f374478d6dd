//! The points that each side has destroyed, and the tournament's way of counting them (X-59, X-L52 to X-L54).

use serde::{Deserialize, Serialize};

use crate::{Face, Role, Ship, ShipState, Side, Size, Victory, View};

/// The tournament's rules, which a scenario may add to any mission.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tournament {
    /// The obstacles are the three that each squad brings.
    pub obstacles: bool,
    /// On the match clock. With 0 there is none.
    pub minutes: u16,
    pub half_points: bool,
    pub final_salvo: bool,
}

impl Default for Tournament {
    fn default() -> Self {
        Self { obstacles: true, minutes: 75, half_points: true, final_salvo: true }
    }
}

/// One roll of a Final Salvo: each side's attack dice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Salvo(pub [Vec<Face>; 2]);

impl Salvo {
    /// Its hits and crits.
    pub fn successes(&self, side: Side) -> usize {
        self.0[side.index()].iter().filter(|face| matches!(face, Face::Hit | Face::Crit)).count()
    }
}

impl Ship {
    fn has_survived(&self) -> bool {
        self.is_in_play() || self.state == ShipState::Escaped
    }
}

impl View {
    /// The game ends after this round, if nothing has ended it before.
    pub fn last_round(&self) -> u16 {
        if self.is_time_called { self.round } else { self.mission.round_limit() }
    }

    /// The minutes on the match clock, if there is one.
    pub fn minutes(&self) -> Option<u16> {
        self.tournament.map(|it| it.minutes).filter(|&minutes| minutes > 0)
    }

    /// The side's score: the cost of the enemy ships that it has destroyed, and whatever a tournament adds.
    pub fn points_destroyed(&self, by: Side) -> u32 {
        let (enemy, lost) = (by.other(), self.losses[by.other().index()]);
        if self.tournament.is_none() {
            return lost;
        }
        let score = self.own_ships(enemy).filter_map(|it| self.half_points_for(it)).fold(lost, u32::saturating_add);
        let mut survivors = self.own_ships(enemy).filter(|it| it.has_survived()).peekable();
        if self.winner == Some((by, Victory::Conceded)) || lost > 0 && survivors.peek().is_none() {
            score.max(self.whole_squad(enemy))
        } else if survivors.any(|it| it.role == Role::Summoned) {
            // It costs nothing, but the squad is not lost while it flies.
            score.min(self.whole_squad(enemy).saturating_sub(1))
        } else {
            score
        }
    }

    /// What the other side scores for a large ship that has survived with half its hull and shields, or less.
    pub fn half_points_for(&self, ship: &Ship) -> Option<u32> {
        let is_halved = 2 * u16::from(ship.life()) <= u16::from(ship.max_hull) + u16::from(ship.max_shields);
        let counts = self.tournament?.half_points && ship.size() == Size::Large && ship.has_survived() && is_halved;
        counts.then(|| ship.cost() / 2)
    }

    /// By side, once a tournament game that points decide is over.
    pub fn margins_of_victory(&self) -> Option<[u32; 2]> {
        self.tournament.filter(|_| self.mission.points_decide && self.is_over())?;
        let even = self.whole_squad(Side::First).max(self.whole_squad(Side::Second));
        let Some((winner, _)) = self.winner else { return Some([even; 2]) };
        let lead = self.points_destroyed(winner).saturating_sub(self.points_destroyed(winner.other()));
        Some(Side::BOTH.map(|side| if side == winner { even.saturating_add(lead) } else { even.saturating_sub(lead) }))
    }

    /// The printed attack of its survivors, or of its whole squad if neither side has any.
    pub(crate) fn salvo_dice(&self, side: Side) -> usize {
        let is_mutual = !Side::BOTH.into_iter().flat_map(|it| self.own_ships(it)).any(Ship::has_survived);
        let firing =
            self.own_ships(side).filter(|it| if is_mutual { it.role == Role::Squad } else { it.has_survived() });
        firing.map(|ship| usize::from(ship.printed().attack)).sum()
    }

    /// A mission's tokens are nobody's to score.
    fn own_ships(&self, side: Side) -> impl Iterator<Item = &Ship> {
        self.ships.iter().filter(move |it| it.side == side && !matches!(it.role, Role::Token(_)))
    }

    /// What the loss of the side's whole squad is worth.
    fn whole_squad(&self, side: Side) -> u32 {
        let cost = self.own_ships(side).filter(|it| it.role == Role::Squad).map(Ship::cost).sum();
        (self.mission.amount(&self.mission.side(side).points) as u32).max(cost)
    }
}
