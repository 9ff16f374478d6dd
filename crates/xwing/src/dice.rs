//! Dice, and the ways that tokens and cards change them.

use arrayvec::ArrayVec;
use rangeband_core::Chance;
use serde::{Deserialize, Serialize};

use crate::{CardRef, Change};

/// The most dice that one roll has. No card comes near it.
pub const MAX_DICE: u8 = 20;
/// Leaves room for added results.
const CAPACITY: usize = MAX_DICE as usize + 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Face {
    Hit,
    Crit,
    Evade,
    Focus,
    Blank,
}

/// The faces of a die, by the outcome of [`Chance`] that gives each.
pub const ATTACK_DIE: [Face; 8] =
    [Face::Hit, Face::Hit, Face::Hit, Face::Crit, Face::Focus, Face::Focus, Face::Blank, Face::Blank];
pub const DEFENCE_DIE: [Face; 8] =
    [Face::Evade, Face::Evade, Face::Evade, Face::Focus, Face::Focus, Face::Blank, Face::Blank, Face::Blank];

pub(crate) type Faces = [Face; 8];

pub(crate) fn roll(die: &Faces, chance: &mut Chance) -> Face {
    die[chance.below(8) as usize]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(Face, bool)", into = "(Face, bool)")]
pub struct Die {
    pub face: Face,
    /// It cannot be rerolled: it has been already, it is an added result, or a card says so.
    pub pinned: bool,
}

impl From<(Face, bool)> for Die {
    fn from((face, pinned): (Face, bool)) -> Self {
        Self { face, pinned }
    }
}

impl From<Die> for (Face, bool) {
    fn from(die: Die) -> Self {
        (die.face, die.pinned)
    }
}

/// One roll. It is read as a slice of [`Die`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dice(ArrayVec<Die, CAPACITY>);

/// The results of an attack that no evade can cancel: all of its hits, or one of its crits.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Uncancellable {
    pub hits: bool,
    pub crit: bool,
}

/// Places in a roll.
pub(crate) type Places = ArrayVec<u8, CAPACITY>;

impl std::ops::Deref for Dice {
    type Target = [Die];

    fn deref(&self) -> &[Die] {
        &self.0
    }
}

impl FromIterator<Face> for Dice {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        Self(faces.into_iter().take(CAPACITY).map(|face| Die { face, pinned: false }).collect())
    }
}

impl Dice {
    pub fn faces(&self) -> impl Iterator<Item = Face> {
        self.iter().map(|die| die.face)
    }

    pub fn count(&self, face: Face) -> u8 {
        self.faces().filter(|&shown| shown == face).count() as u8
    }

    pub(crate) fn roll(die: &Faces, count: u8, chance: &mut Chance) -> Self {
        (0..count.min(MAX_DICE)).map(|_| roll(die, chance)).collect()
    }

    /// Hits and crits, or evades.
    pub(crate) fn successes(&self) -> u8 {
        self.faces().filter(|face| !matches!(face, Face::Focus | Face::Blank)).count() as u8
    }

    /// The hits and crits of this attack roll that a defence leaves uncancelled. Those that are `sure` cannot be.
    pub(crate) fn piercing(&self, sure: Uncancellable, defence: &Self) -> (u8, u8) {
        let (hits, crits) = self.cancellable(sure);
        let evades = defence.count(Face::Evade);
        (self.count(Face::Hit) - hits.min(evades), self.count(Face::Crit) - crits.min(evades.saturating_sub(hits)))
    }

    /// The hits and crits that evades could cancel.
    pub(crate) fn cancellable(&self, sure: Uncancellable) -> (u8, u8) {
        (if sure.hits { 0 } else { self.count(Face::Hit) }, self.count(Face::Crit).saturating_sub(sure.crit.into()))
    }

    pub(crate) fn places(&self, wanted: impl Fn(Die) -> bool) -> Places {
        self.iter().zip(0..).filter(|(die, _)| wanted(**die)).map(|(_, place)| place).collect()
    }

    /// The dice that a change could affect.
    pub(crate) fn open_to(&self, change: Change) -> Places {
        match change {
            Change::Turn { from, .. } => self.places(|die| die.face == from),
            Change::Reroll { showing, .. } => self.places(|die| !die.pinned && showing.is_none_or(|it| it == die.face)),
            Change::RerollAll => self.places(|die| !die.pinned),
            Change::Add(_) => Places::new(),
        }
    }

    /// Makes a change, and gives the places of the dice that it affected. `picked` serves `Change::Reroll`.
    pub(crate) fn change(&mut self, change: Change, picked: &[u8], mut reroll: impl FnMut() -> Face) -> Places {
        let mut places = self.open_to(change);
        match change {
            Change::Turn { to, up_to, rest, pins, .. } => {
                let first = up_to.map_or(CAPACITY, usize::from);
                if rest.is_none() {
                    places.truncate(first);
                }
                for (nth, &place) in places.iter().enumerate() {
                    let die = &mut self.0[usize::from(place)];
                    *die = Die { face: rest.filter(|_| nth >= first).unwrap_or(to), pinned: die.pinned || pins };
                }
            }
            Change::Reroll { .. } | Change::RerollAll => {
                places.retain(|place| change == Change::RerollAll || picked.contains(place));
                for &place in &places {
                    self.0[usize::from(place)] = Die { face: reroll(), pinned: true };
                }
            }
            Change::Add(face) => {
                if self.0.try_push(Die { face, pinned: true }).is_ok() {
                    places.push(self.len() as u8 - 1);
                }
            }
        }
        places
    }
}

/// What changes dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Source {
    Focus,
    Evade,
    Lock,
    Card(CardRef),
}
