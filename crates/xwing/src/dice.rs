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

/// Some of the faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Face>", into = "Vec<Face>")]
pub struct FaceSet(u8);

impl FaceSet {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, face: Face) -> bool {
        self.0 >> face as u8 & 1 == 1
    }
}

impl From<Vec<Face>> for FaceSet {
    fn from(faces: Vec<Face>) -> Self {
        Self(faces.into_iter().fold(0, |bits, face| bits | 1 << face as u8))
    }
}

impl From<FaceSet> for Vec<Face> {
    fn from(faces: FaceSet) -> Self {
        [Face::Hit, Face::Crit, Face::Evade, Face::Focus, Face::Blank]
            .into_iter()
            .filter(|&face| faces.contains(face))
            .collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredDie", into = "StoredDie")]
pub struct Die {
    pub face: Face,
    /// It cannot be rerolled: it has been already, or a card says so.
    pub pinned: bool,
    /// It cannot be changed at all, though it can be cancelled.
    pub fixed: bool,
}

/// A save has thousands, so they are written short.
#[derive(Serialize, Deserialize)]
struct StoredDie(Face, bool, #[serde(default, skip_serializing_if = "std::ops::Not::not")] bool);

impl From<StoredDie> for Die {
    fn from(StoredDie(face, pinned, fixed): StoredDie) -> Self {
        Self { face, pinned, fixed }
    }
}

impl From<Die> for StoredDie {
    fn from(die: Die) -> Self {
        Self(die.face, die.pinned, die.fixed)
    }
}

impl From<Face> for Die {
    fn from(face: Face) -> Self {
        Self { face, pinned: false, fixed: false }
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
        Self(faces.into_iter().take(CAPACITY).map(Die::from).collect())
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

    pub(crate) fn without_crits(&self) -> Self {
        self.faces().map(|face| if face == Face::Crit { Face::Hit } else { face }).collect()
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
            Change::Turn { from, .. } => self.places(|die| die.face == from && !die.fixed),
            Change::Reroll { showing, .. } => {
                self.places(|die| !die.pinned && (showing.is_empty() || showing.contains(die.face)))
            }
            Change::RerollAll => self.places(|die| !die.pinned),
            Change::Cancel(face) => self.places(|die| die.face == face),
            Change::Fix(_) => self.places(|die| !die.fixed),
            Change::Add(_) => Places::new(),
        }
    }

    /// Makes a change, and gives the places of the dice that it affected. With none `picked`, a change that turns only
    /// some takes those first that could not be rerolled.
    pub(crate) fn change(&mut self, change: Change, picked: &[u8], mut reroll: impl FnMut() -> Face) -> Places {
        let mut places = self.open_to(change);
        match change {
            Change::Turn { to, up_to, rest, pins, .. } => {
                let first = up_to.map_or(CAPACITY, |most| if picked.is_empty() { most.into() } else { picked.len() });
                if first < places.len() {
                    places.sort_by_key(|&place| (!picked.contains(&place), self[usize::from(place)].pinned == pins));
                }
                if rest.is_none() {
                    places.truncate(first);
                }
                for (nth, &place) in places.iter().enumerate() {
                    let die = &mut self.0[usize::from(place)];
                    (die.face, die.pinned) = (rest.filter(|_| nth >= first).unwrap_or(to), die.pinned || pins);
                }
                places.sort_unstable();
            }
            Change::Reroll { .. } | Change::RerollAll => {
                places.retain(|place| change == Change::RerollAll || picked.contains(place));
                for &place in &places {
                    self.0[usize::from(place)] = Die { face: reroll(), pinned: true, fixed: false };
                }
            }
            Change::Add(face) => places.extend(self.0.try_push(face.into()).ok().map(|()| self.len() as u8 - 1)),
            Change::Cancel(_) => {
                if let Some(place) = places.drain(..).next_back() {
                    self.0.remove(place.into());
                }
            }
            Change::Fix(face) => {
                places.retain(|place| picked.is_empty() || picked.contains(place));
                places.truncate(1);
                for &place in &places {
                    self.0[usize::from(place)] = Die { face, pinned: true, fixed: true };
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
