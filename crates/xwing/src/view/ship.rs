//! One ship, with its cards and tokens.

use std::sync::Arc;

use arrayvec::ArrayVec;
use rangeband_geometry::Pose;
use serde::{Deserialize, Serialize};

use crate::ids::MAX_UPGRADES;
use crate::{
    ActionKind, CardSet, DamageCard, DamageId, Manoeuvre, Pilot, SecondaryWeapon, ShipId, ShipSet, ShipType, Side,
    Size, Stats, Upgrade,
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Ship {
    pub id: ShipId,
    pub side: Side,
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
    /// The enemies that it has locked.
    pub locks: ShipSet,
    pub faceup: Vec<Faceup>,
    pub facedown: u8,
    pub escort: bool,
    pub smuggler: bool,
    /// `None` before it is deployed and after it is destroyed.
    pub pose: Option<Pose>,
    pub destroyed: bool,
    pub dial: Dial,
    /// Whether its dial is face up.
    pub revealed: bool,
    /// Whether an enemy has looked at its dial this round.
    pub spied: bool,
    pub touching: ShipSet,
    /// Whether it has had its turn in this phase.
    pub had_turn: bool,
    /// The cards whose action is in force for the round.
    pub switched_on: CardSet,
    pub(crate) used: CardSet,
    pub(crate) ever_used: CardSet,
    pub(crate) dropped_bomb: bool,
    /// Its red manoeuvre is white for the phase.
    pub(crate) eased: bool,
    pub(crate) done: ActionsDone,
    pub(crate) skill_set: Option<u8>,
    pub(crate) doomed: bool,
    pub(super) no_pilot_abilities: bool,
    /// The marks of the rules on its cards, and a bit for each of their triggers. Most questions end here.
    pub(super) rule_marks: u32,
    pub(super) triggers: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Fitted {
    pub card: Arc<Upgrade>,
    pub discarded: bool,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Token {
    Focus,
    Evade,
    Stress,
    Ion,
    Tracking,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tokens {
    pub focus: u8,
    pub evade: u8,
    pub stress: u8,
    pub ion: u8,
    pub tracking: u8,
}

impl Tokens {
    pub fn count(mut self, token: Token) -> u8 {
        *self.pile(token)
    }

    pub(crate) fn pile(&mut self, token: Token) -> &mut u8 {
        match token {
            Token::Focus => &mut self.focus,
            Token::Evade => &mut self.evade,
            Token::Stress => &mut self.stress,
            Token::Ion => &mut self.ion,
            Token::Tracking => &mut self.tracking,
        }
    }
}

/// The actions that a ship has taken this round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct ActionsDone {
    bar: [bool; 5],
    steal: bool,
    cards: CardSet,
}

impl ActionsDone {
    pub fn contains(self, action: ActionKind) -> bool {
        match action {
            ActionKind::Bar(action) => self.bar[action as usize],
            ActionKind::Steal => self.steal,
            ActionKind::Card(card) => self.cards.contains(card),
        }
    }

    pub fn insert(&mut self, action: ActionKind) {
        match action {
            ActionKind::Bar(action) => self.bar[action as usize] = true,
            ActionKind::Steal => self.steal = true,
            ActionKind::Card(card) => self.cards.insert(card),
        }
    }
}

impl Ship {
    pub(crate) fn new(
        id: ShipId,
        side: Side,
        pilot: Arc<Pilot>,
        kind: Arc<ShipType>,
        upgrades: impl Iterator<Item = Arc<Upgrade>>,
    ) -> Self {
        let mut ship = Self {
            id,
            side,
            pilot,
            kind,
            upgrades: upgrades.take(MAX_UPGRADES).map(|card| Fitted { card, discarded: false }).collect(),
            skill: 0,
            attack: 0,
            agility: 0,
            hull: 0,
            max_hull: 0,
            shields: 0,
            max_shields: 0,
            tokens: Tokens::default(),
            locks: ShipSet::default(),
            faceup: Vec::new(),
            facedown: 0,
            escort: false,
            smuggler: false,
            pose: None,
            destroyed: false,
            dial: Dial::Unset,
            revealed: false,
            spied: false,
            touching: ShipSet::default(),
            had_turn: false,
            switched_on: CardSet::default(),
            used: CardSet::default(),
            ever_used: CardSet::default(),
            dropped_bomb: false,
            eased: false,
            done: ActionsDone::default(),
            skill_set: None,
            doomed: false,
            no_pilot_abilities: false,
            rule_marks: 0,
            triggers: 0,
        };
        ship.refresh();
        ship.shields = ship.max_shields;
        ship
    }

    pub fn size(&self) -> Size {
        self.kind.size
    }

    pub(crate) fn printed(&self) -> Stats {
        self.pilot.stats.unwrap_or(self.kind.stats)
    }

    pub fn cost(&self) -> u32 {
        self.upgrades.iter().map(|fitted| u32::from(fitted.card.cost)).sum::<u32>() + u32::from(self.pilot.cost)
    }

    /// A rough measure of how hard it is to destroy.
    pub(crate) fn toughness(&self) -> u32 {
        (u32::from(self.hull) + u32::from(self.shields)) * (u32::from(self.agility) + 3)
    }

    pub fn is_stressed(&self) -> bool {
        self.tokens.stress > 0
    }

    pub fn is_ionised(&self) -> bool {
        self.tokens.ion >= if self.size() == Size::Large { 2 } else { 1 }
    }

    /// The secondary weapons that it still has, with their places in `upgrades`.
    pub fn secondary_weapons(&self) -> impl Iterator<Item = (u8, SecondaryWeapon)> {
        let kept = self.upgrades.iter().zip(0..).filter(|(fitted, _)| !fitted.discarded);
        kept.filter_map(|(fitted, slot)| Some((slot, fitted.card.weapon?)))
    }
}
