//! One ship, with its cards and tokens.

use std::sync::Arc;

use arrayvec::ArrayVec;
use rangeband_geometry::Pose;
use serde::Serialize;

use super::rules::Marks;
use crate::ids::MAX_UPGRADES;
use crate::mission::MAX_MARKERS;
use crate::{
    Abilities, ActionKind, Assigned, BarAction, Card, CardRef, CardSet, ConditionCard, DamageCard, DamageId, Fitted,
    Manoeuvre, MarkerId, Pilot, Quadrant, Rule, SecondaryWeapon, ShipId, ShipSet, ShipType, Side, Size, Stats, Token,
    Tokens, Treated, Until, Upgrade,
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Ship {
    pub id: ShipId,
    pub side: Side,
    pub role: Role,
    pub pilot: Arc<Pilot>,
    pub kind: Arc<ShipType>,
    pub upgrades: ArrayVec<Fitted, MAX_UPGRADES>,
    /// Skill, attack and agility are as they stand now, with every card in force.
    pub skill: u8,
    pub attack: u8,
    pub agility: u8,
    /// What is left. A ship on the table with none is waiting to fire back.
    pub hull: u8,
    pub max_hull: u8,
    pub shields: u8,
    pub max_shields: u8,
    pub tokens: Tokens,
    /// How many it carries of each of the mission's markers.
    pub markers: [u8; MAX_MARKERS],
    /// The ships that it has locked, and the one of those on which it has two locks.
    pub locks: ShipSet,
    pub locked_twice: Option<ShipId>,
    pub faceup: Vec<Faceup>,
    pub facedown: u8,
    pub conditions: Vec<Assigned>,
    /// It means nothing unless the ship has a mobile arc.
    pub mobile_arc: Quadrant,
    pub state: ShipState,
    /// `Some` exactly while it is on the table.
    pub pose: Option<Pose>,
    pub dial: Dial,
    /// Whether its dial is face up.
    pub revealed: bool,
    /// Whether an enemy has looked at its dial this round.
    pub spied: bool,
    pub touching: ShipSet,
    /// Whether it has had its turn in this phase.
    pub had_turn: bool,
    /// In this phase.
    pub(crate) has_attacked: bool,
    /// In this round: the attacks that it has made, and those that have been made on it.
    pub attacks_made: u8,
    pub defences_made: u8,
    /// The rules that are applied to it for a time, each with its card, its last round, and any earlier end.
    pub applied: Vec<(CardRef, Rule, u16, Option<Until>)>,
    /// The cards whose action is in force for the round.
    #[serde(skip)]
    pub(crate) switched_on: CardSet,
    #[serde(skip)]
    pub(crate) used: CardSet,
    #[serde(skip)]
    pub(crate) ever_used: CardSet,
    #[serde(skip)]
    pub(crate) done: ActionsDone,
    pub(crate) dropped_bomb: bool,
    /// The red manoeuvre that is white for the phase.
    pub(crate) eased: Option<Manoeuvre>,
    /// Until it has flown that.
    #[serde(skip)]
    pub(crate) treated: Option<Treated>,
    /// A bit for each speed that it has flown in this round.
    #[serde(skip)]
    pub(crate) speeds: u8,
    /// A tractor beam has had its chance to move it in this round.
    #[serde(skip)]
    pub(crate) was_pushed: bool,
    pub(crate) skill_set: Option<u8>,
    pub(crate) doomed: bool,
    /// The reinforcements that had its id before it, and were destroyed.
    #[serde(skip)]
    pub(crate) forerunners: u16,
    /// The ships whose pilot abilities it has too.
    pub(super) borrowed: ShipSet,
    /// The cards that it has from those, from its conditions and from the mission.
    #[serde(skip)]
    pub(super) lent: Arc<[(Card, Abilities)]>,
    #[serde(skip)]
    pub(super) condition_cards: Vec<Arc<ConditionCard>>,
    /// A bit for each action on its bar.
    pub(super) bar: u16,
    pub(crate) no_pilot_abilities: bool,
    #[serde(skip)]
    pub(crate) marks: Marks,
}

/// How a ship came to be in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Role {
    Squad,
    /// A place in the mission's token ships.
    Token(u8),
    Reinforcement,
    /// A card has brought it into play (X-L43).
    Summoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum ShipState {
    /// Yet to be deployed.
    Waiting,
    OnTable,
    /// With this ship.
    Docked(ShipId),
    Destroyed,
    Escaped,
    /// A reinforcement that its side did not want.
    Declined,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Faceup {
    pub id: DamageId,
    pub card: Arc<DamageCard>,
    /// It was dealt in this round.
    pub fresh: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Dial {
    Unset,
    FaceDown,
    /// The viewer's own, or revealed. It stays until the next round.
    Known(Manoeuvre),
}

/// The actions that a ship has taken this round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ActionsDone {
    bar: u16,
    pub cards: CardSet,
    /// A bit for each upgrade whose second action it has taken.
    seconds: u16,
}

impl ActionsDone {
    pub fn has_second(self, upgrade: u8) -> bool {
        self.seconds >> (upgrade % 16) & 1 == 1
    }

    pub fn insert_second(&mut self, upgrade: u8) {
        self.seconds |= 1 << (upgrade % 16);
    }

    pub fn contains(self, action: ActionKind) -> bool {
        match action {
            ActionKind::Bar(action) => self.bar >> action as u16 & 1 == 1,
            ActionKind::Card(card) => self.cards.contains(card),
        }
    }

    pub fn insert(&mut self, action: ActionKind) {
        match action {
            ActionKind::Bar(action) => self.bar |= 1 << action as u16,
            ActionKind::Card(card) => self.cards.insert(card),
        }
    }
}

impl Ship {
    /// Its figures are worked out when it is added to a table.
    pub(crate) fn new(
        id: ShipId,
        side: Side,
        role: Role,
        (pilot, kind): (Arc<Pilot>, Arc<ShipType>),
        upgrades: impl IntoIterator<Item = Arc<Upgrade>>,
    ) -> Self {
        Self {
            id,
            side,
            role,
            pilot,
            kind,
            upgrades: upgrades.into_iter().take(MAX_UPGRADES).map(Fitted::new).collect(),
            skill: 0,
            attack: 0,
            agility: 0,
            hull: 0,
            max_hull: 0,
            shields: 0,
            max_shields: 0,
            tokens: Tokens::default(),
            markers: [0; _],
            locks: ShipSet::default(),
            locked_twice: None,
            faceup: Vec::new(),
            facedown: 0,
            conditions: Vec::new(),
            mobile_arc: Quadrant::Front,
            state: ShipState::Waiting,
            pose: None,
            dial: Dial::Unset,
            revealed: false,
            spied: false,
            touching: ShipSet::default(),
            had_turn: false,
            has_attacked: false,
            attacks_made: 0,
            defences_made: 0,
            applied: Vec::new(),
            switched_on: CardSet::default(),
            used: CardSet::default(),
            ever_used: CardSet::default(),
            done: ActionsDone::default(),
            dropped_bomb: false,
            eased: None,
            treated: None,
            speeds: 0,
            was_pushed: false,
            skill_set: None,
            doomed: false,
            forerunners: 0,
            borrowed: ShipSet::default(),
            lent: Arc::default(),
            condition_cards: Vec::new(),
            bar: 0,
            no_pilot_abilities: false,
            marks: Marks::default(),
        }
    }

    pub fn size(&self) -> Size {
        self.kind.size
    }

    pub(crate) fn printed(&self) -> Stats {
        self.pilot.stats.unwrap_or(self.kind.stats)
    }

    pub fn cost(&self) -> u32 {
        crate::catalogue::total_cost(&self.pilot, self.upgrades.iter().filter(|it| !it.brought_in).map(|it| &*it.card))
    }

    /// Its hull and shields together.
    pub fn life(&self) -> u8 {
        if self.is_destroyed() { 0 } else { self.hull.saturating_add(self.shields) }
    }

    /// A rough measure of how hard it is to destroy.
    pub(crate) fn toughness(&self) -> u32 {
        u32::from(self.life()) * (u32::from(self.agility) + 3)
    }

    pub fn is_destroyed(&self) -> bool {
        self.state == ShipState::Destroyed
    }

    pub fn is_in_play(&self) -> bool {
        matches!(self.state, ShipState::Waiting | ShipState::OnTable | ShipState::Docked(_))
    }

    pub fn carrier(&self) -> Option<ShipId> {
        if let ShipState::Docked(carrier) = self.state { Some(carrier) } else { None }
    }

    pub fn has_a_dial(&self) -> bool {
        !self.kind.dial.printed().is_empty()
    }

    pub fn has_marker(&self, marker: MarkerId) -> bool {
        self.markers.get(marker.index()).is_some_and(|&count| count > 0)
    }

    pub fn locks_on(&self, target: ShipId) -> u8 {
        u8::from(self.locks.contains(target)) << u8::from(self.locked_twice == Some(target))
    }

    /// The target of each of its locks.
    pub fn each_lock(&self) -> impl Iterator<Item = ShipId> + Clone + use<> {
        self.locks.iter().chain(self.locked_twice.filter(|&it| self.locks.contains(it)))
    }

    pub fn is_stressed(&self) -> bool {
        self.tokens[Token::Stress] > 0
    }

    pub fn is_ionised(&self) -> bool {
        self.tokens[Token::Ion] >= if self.size() == Size::Large { 2 } else { 1 }
    }

    pub(crate) fn has_on_bar(&self, action: BarAction) -> bool {
        self.bar >> action as u16 & 1 == 1
    }

    /// In this round.
    pub fn has_taken(&self, action: ActionKind) -> bool {
        self.done.contains(action)
    }

    /// Its action bar, with what upgrades add.
    pub fn bar_actions(&self) -> impl Iterator<Item = BarAction> {
        BarAction::ALL.into_iter().filter(|&action| self.has_on_bar(action))
    }

    /// The secondary weapons that it still has, with their places in `upgrades`.
    pub fn secondary_weapons(&self) -> impl Iterator<Item = (u8, SecondaryWeapon)> {
        let kept = self.upgrades.iter().zip(0..).filter(|(fitted, _)| self.has_working(fitted) && !fitted.flipped);
        kept.filter_map(|(fitted, slot)| Some((slot, fitted.card.weapon?)))
    }
}
