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

impl Face {
    pub(crate) const ALL: [Self; 5] = [Self::Hit, Self::Crit, Self::Evade, Self::Focus, Self::Blank];

    pub(crate) fn is_success(self) -> bool {
        !matches!(self, Self::Focus | Self::Blank)
    }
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

    /// None stands for any.
    fn admits(self, face: Face) -> bool {
        self.is_empty() || self.contains(face)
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
        Face::ALL.into_iter().filter(|&face| faces.contains(face)).collect()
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
    /// It is a hit that no evade cancels.
    pub aside: bool,
}

impl Die {
    pub(crate) const SET_ASIDE: Self = Self { face: Face::Hit, pinned: true, fixed: true, aside: true };
}

/// A save has thousands, so they are written short.
#[derive(Serialize, Deserialize)]
struct StoredDie(
    Face,
    bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")] bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")] bool,
);

impl From<StoredDie> for Die {
    fn from(StoredDie(face, pinned, fixed, aside): StoredDie) -> Self {
        if aside { Self::SET_ASIDE } else { Self { face, pinned, fixed, aside } }
    }
}

impl From<Die> for StoredDie {
    fn from(die: Die) -> Self {
        Self(die.face, die.pinned, die.fixed, die.aside)
    }
}

impl From<Face> for Die {
    fn from(face: Face) -> Self {
        Self { face, pinned: false, fixed: false, aside: false }
    }
}

/// One roll. It is read as a slice of [`Die`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dice(ArrayVec<Die, CAPACITY>);

/// The results of an attack that no evade can cancel: all of its hits, or one of its crits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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

impl<D: Into<Die>> FromIterator<D> for Dice {
    fn from_iter<I: IntoIterator<Item = D>>(dice: I) -> Self {
        Self(dice.into_iter().take(CAPACITY).map(D::into).collect())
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
        self.faces().filter(|face| face.is_success()).count() as u8
    }

    /// The face that every die shows, if there is one.
    pub(crate) fn all_show(&self) -> Option<Face> {
        self.faces().next().filter(|&first| self.faces().all(|face| face == first))
    }

    /// How many results of this attack roll a defence could gain by cancelling.
    pub(crate) fn worth_cancelling(&self, sure: Uncancellable, is_all_or_nothing: bool) -> u8 {
        let (hits, crits) = self.cancellable(sure);
        if is_all_or_nothing && self.successes() > hits + crits { 0 } else { hits + crits }
    }

    /// Gives the new die's place, if there is room for it.
    fn add(&mut self, face: Face) -> Option<u8> {
        self.0.try_push(face.into()).ok().map(|()| self.len() as u8 - 1)
    }

    pub(crate) fn without_crits(&self) -> Self {
        self.iter().map(|&die| if die.face == Face::Crit { Die { face: Face::Hit, ..die } } else { die }).collect()
    }

    /// The hits and crits that evades could cancel.
    pub(crate) fn cancellable(&self, sure: Uncancellable) -> (u8, u8) {
        let hits = self.iter().filter(|die| die.face == Face::Hit && !(die.aside || sure.hits)).count() as u8;
        (hits, self.count(Face::Crit).saturating_sub(sure.crit.into()))
    }

    pub(crate) fn places(&self, wanted: impl Fn(Die) -> bool) -> Places {
        self.iter().zip(0..).filter(|(die, _)| wanted(**die)).map(|(_, place)| place).collect()
    }

    /// The dice that a change could affect.
    pub(crate) fn open_to(&self, change: Change) -> Places {
        match change {
            Change::Turn { from, .. } => self.places(|die| die.face == from && !die.fixed),
            Change::TurnAny { showing, to, .. } => {
                self.places(|die| showing.admits(die.face) && die.face != to && !die.fixed)
            }
            Change::TurnAside => self.places(|die| die.face == Face::Focus && !die.fixed),
            Change::Reroll { showing, .. } => self.places(|die| !die.pinned && showing.admits(die.face)),
            Change::RerollAll => self.places(|die| !die.pinned),
            Change::Replace(..) => self.places(|_| true),
            Change::Cancel(face) => self.places(|die| die.face == face),
            Change::CancelOne(showing) | Change::CancelEvery(showing) => self.places(|die| showing.admits(die.face)),
            Change::Fix(_) => self.places(|die| !die.fixed),
            Change::Add(_)
            | Change::AddMatching
            | Change::RollExtra
            | Change::CancelAll
            | Change::CritsFirst
            | Change::Deny(_) => Places::new(),
        }
    }

    /// Makes a change, and gives the places of the dice that it affected. With none `picked`, a change that turns only
    /// some takes those first that could not be rerolled.
    pub(crate) fn change(&mut self, change: Change, picked: &[u8], mut reroll: impl FnMut() -> Face) -> Places {
        let mut places = self.open_to(change);
        let keep_picked = |places: &mut Places, most| {
            places.retain(|place| picked.is_empty() || picked.contains(place));
            places.truncate(most);
        };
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
                    self.0[usize::from(place)] = Die { pinned: true, ..reroll().into() };
                }
            }
            Change::TurnAny { to, up_to, .. } => {
                keep_picked(&mut places, up_to.map_or(CAPACITY, usize::from));
                places.iter().for_each(|&place| self.0[usize::from(place)].face = to);
            }
            Change::TurnAside => {
                places.iter().for_each(|&place| self.0[usize::from(place)].face = Face::Hit);
                places.iter().take(1).for_each(|&place| self.0[usize::from(place)] = Die::SET_ASIDE);
            }
            Change::Add(face) => places.extend(self.add(face)),
            Change::AddMatching => places.extend(self.all_show().and_then(|face| self.add(face))),
            Change::RollExtra => places.extend(self.add(reroll())),
            Change::Replace(face, count) => {
                *self =
                    std::iter::repeat_n(Die { face, pinned: true, fixed: true, aside: false }, count.into()).collect();
                places = self.places(|_| true);
            }
            Change::CancelOne(_) | Change::CancelEvery(_) => {
                keep_picked(&mut places, change.most_picked().map_or(CAPACITY, usize::from));
                places.drain(..).rev().for_each(|place| _ = self.0.remove(place.into()));
            }
            Change::CancelAll | Change::CritsFirst | Change::Deny(_) => {}
            Change::Cancel(_) => {
                if let Some(place) = places.drain(..).next_back() {
                    self.0.remove(place.into());
                }
            }
            Change::Fix(face) => {
                keep_picked(&mut places, 1);
                for &place in &places {
                    self.0[usize::from(place)] = Die { face, pinned: true, fixed: true, aside: false };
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
    /// The change at this place among the card's abilities, which it offers beside its first.
    Alternative(CardRef, u8),
}

impl Source {
    pub fn card(self) -> Option<CardRef> {
        match self {
            Self::Card(card) | Self::Alternative(card, _) => Some(card),
            Self::Focus | Self::Evade | Self::Lock => None,
        }
    }

    /// A card's changes are used up together.
    pub(crate) fn shared(self) -> Self {
        self.card().map_or(self, Self::Card)
    }
}
