//! What is counted in a set-up's games, from the side that it is for.

use rangeband_core::{Fact, Seat};

use crate::rating::Z;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The round of the first attack, in the games that have one.
    Contact,
    /// Whether the side makes that attack.
    StrikesFirst,
    /// Whether the first piece to be lost is the enemy's.
    FirstKill,
    /// These four are of the first [`Measure::OPENING`] rounds. Later ones say more about who is winning than about why.
    AttacksMade,
    AttacksTaken,
    DamageDealt,
    DamageTaken,
    FirstToObjective,
    /// The round of a side's first step towards its objective, in the games in which it takes one.
    ObjectiveRound,
    EnemyObjectiveRound,
}

impl Measure {
    pub const OPENING: u32 = 3;

    pub const ALL: [Self; 10] = [
        Self::Contact,
        Self::StrikesFirst,
        Self::FirstKill,
        Self::AttacksMade,
        Self::AttacksTaken,
        Self::DamageDealt,
        Self::DamageTaken,
        Self::FirstToObjective,
        Self::ObjectiveRound,
        Self::EnemyObjectiveRound,
    ];

    /// Whether its mean is a share of the games.
    pub fn is_share(self) -> bool {
        matches!(self, Self::StrikesFirst | Self::FirstKill | Self::FirstToObjective)
    }

    /// `None` if that depends on the plan.
    pub fn more_is_better(self) -> Option<bool> {
        match self {
            Self::Contact => None,
            Self::AttacksTaken | Self::DamageTaken | Self::ObjectiveRound => Some(false),
            _ => Some(true),
        }
    }

    /// Its value in one game, whose facts are in order and each with its round.
    pub(super) fn of(self, facts: &[(u32, Fact)], seat: Seat) -> Option<f64> {
        // Each gives how much of a kind a fact is, and whether it is to the side's credit.
        type Kind<'a> = &'a dyn Fn(Fact) -> Option<(u8, bool)>;
        let attack: Kind = &|fact| if let Fact::Attack { by } = fact { Some((1, by == seat)) } else { None };
        let damage: Kind =
            &|fact| if let Fact::Damage { to, amount } = fact { Some((amount, to != seat)) } else { None };
        let loss: Kind = &|fact| if let Fact::Loss { of } = fact { Some((1, of != seat)) } else { None };
        let objective: Kind = &|fact| if let Fact::Objective { by } = fact { Some((1, by == seat)) } else { None };

        let is_first = |kind: Kind| f64::from(facts.iter().find_map(|it| kind(it.1)).is_some_and(|it| it.1));
        let first_round = |kind: Kind, whose: Option<bool>| {
            let is_wanted = |fact| kind(fact).is_some_and(|it| whose.is_none_or(|is_own| is_own == it.1));
            facts.iter().find(|it| is_wanted(it.1)).map(|it| f64::from(it.0))
        };
        let in_opening = |kind: Kind, is_own: bool| {
            let early = facts.iter().filter(|it| it.0 <= Self::OPENING).filter_map(|it| kind(it.1));
            early.filter(|it| it.1 == is_own).fold(0.0, |sum, it| sum + f64::from(it.0))
        };
        match self {
            Self::Contact => first_round(attack, None),
            Self::StrikesFirst => Some(is_first(attack)),
            Self::FirstKill => Some(is_first(loss)),
            Self::AttacksMade | Self::AttacksTaken => Some(in_opening(attack, self == Self::AttacksMade)),
            Self::DamageDealt | Self::DamageTaken => Some(in_opening(damage, self == Self::DamageDealt)),
            Self::FirstToObjective => Some(is_first(objective)),
            Self::ObjectiveRound | Self::EnemyObjectiveRound => {
                first_round(objective, Some(self == Self::ObjectiveRound))
            }
        }
    }
}

/// The mean of a measure over some games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    /// With fewer games than this, their spread says too little about luck.
    const FEWEST: f64 = 20.0;
    /// A gap of less than this share of the spread between games is too slight to matter, however sure it is.
    const SLIGHT: f64 = 0.1;
    /// So is one that would hardly show in the figures, however alike the games are.
    const LEAST_GAP: f64 = 0.05;

    pub(super) fn add(&mut self, value: f64) {
        (self.count, self.sum, self.squares) = (self.count + 1.0, self.sum + value, self.squares + value * value);
    }

    /// `None` if no game had a value.
    pub fn value(&self) -> Option<f64> {
        (self.count > 0.0).then(|| self.sum / self.count)
    }

    /// How far it is above the other, in spreads between games. `None` if that is slight, or could be luck.
    pub fn above(&self, other: &Self) -> Option<f64> {
        let variance = |it: &Self| (it.squares / it.count - (it.sum / it.count).powi(2)).max(0.0);
        let gap = self.value()? - other.value()?;
        let luck = Z * (variance(self) / self.count + variance(other) / other.count).sqrt();
        let size = gap / variance(self).midpoint(variance(other)).sqrt().max(f64::EPSILON);
        (self.count.min(other.count) >= Self::FEWEST
            && gap.abs() > luck.max(Self::LEAST_GAP)
            && size.abs() >= Self::SLIGHT)
            .then_some(size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_measured_from_the_side_that_is_studied() {
        let (own, enemy) = (Seat(1), Seat(0));
        let facts = [
            (2, Fact::Attack { by: enemy }),
            (2, Fact::Damage { to: own, amount: 3 }),
            (3, Fact::Attack { by: own }),
            (3, Fact::Attack { by: own }),
            (3, Fact::Damage { to: enemy, amount: 5 }),
            (3, Fact::Loss { of: enemy }),
            (4, Fact::Attack { by: own }),
            (5, Fact::Objective { by: own }),
        ];
        let wanted = [2.0, 0.0, 1.0, 2.0, 1.0, 5.0, 3.0, 1.0, 5.0].map(Some);
        assert_eq!(Measure::ALL.map(|it| it.of(&facts, own))[..], [&wanted[..], &[None]].concat());
    }
}
