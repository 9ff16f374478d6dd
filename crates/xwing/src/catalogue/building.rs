//! What a card says about building a squad (X-62, X-L3 to X-L6). `outfit` applies it.

use serde::{Deserialize, Serialize};

use crate::{BarAction, Faction, Figure, Pilot, Size, Slot, Upgrade};

/// For any list in a card's conditions and rules of building.
const LONGEST_LIST: usize = 40;

/// Who may take an upgrade. The ship is judged with all its upgrades on it (X-L4).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fitting {
    Factions(Vec<Faction>),
    Size(Size),
    Ships(Vec<String>),
    /// It is on the ship's action bar.
    Action(BarAction),
    /// Of its skill, primary weapon, agility, hull or shields.
    AtLeast(Figure, u8),
    AtMost(Figure, u8),
    HasSlot(Slot),
    /// It has no such slot but for this card.
    LacksSlot(Slot),
    /// The squad has a card of this name.
    InSquad(String),
    /// One of these holds. None of them is another `Any`.
    Any(Vec<Fitting>),
}

/// What an upgrade changes about the rest of its ship's list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Building {
    Gains(Vec<Slot>),
    /// The card that is put in it shows the choice.
    GainsOneOf(Vec<Slot>),
    /// Every slot of these kinds, but for those that are gained.
    Loses(Vec<Slot>),
    /// No two cards in slots of this kind are the same.
    Different(Slot),
    UniqueOnly(Slot),
    CostAtMost(Slot, u8),
    /// The ship must have the upgrade with this id.
    Needs(String),
    /// Off each card of this slot, or of every slot. It takes no cost below 0.
    Discount(Option<Slot>, u8),
    MostInSquad(u8),
    /// The conditions of other cards count this much more skill, which one side of this dual card gives.
    CountsAsSkill(u8),
}

/// The limit of an upgrade that came with an erratum, and that a casual squad is free of (X-L7).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Erratum {
    Size,
    Limited,
    MostInSquad,
}

impl Figure {
    /// For a message about a condition to select on.
    pub fn key(self) -> &'static str {
        match self {
            Self::Skill => "skill",
            Self::PrimaryWeapon => "attack",
            Self::Agility => "agility",
            Self::Hull => "hull",
            _ => "shields",
        }
    }
}

impl Fitting {
    fn is_sound(&self) -> bool {
        match self {
            Self::Factions(list) => list.len() <= LONGEST_LIST,
            Self::Ships(list) => list.len() <= LONGEST_LIST,
            Self::AtLeast(figure, _) | Self::AtMost(figure, _) => *figure as u8 <= Figure::Shields as u8,
            Self::Any(list) => {
                list.len() <= LONGEST_LIST && list.iter().all(|it| !matches!(it, Self::Any(_)) && it.is_sound())
            }
            Self::Size(_) | Self::Action(_) | Self::HasSlot(_) | Self::LacksSlot(_) | Self::InSquad(_) => true,
        }
    }
}

impl Upgrade {
    pub fn slots_filled(&self) -> usize {
        1 + usize::from(self.two_slots)
    }

    /// What it costs on a ship with these upgrades (X-L6).
    pub fn cost_among<'a>(&self, upgrades: impl Iterator<Item = &'a Self>) -> i32 {
        let discounts = upgrades.flat_map(|card| &card.building).filter_map(|rule| match *rule {
            Building::Discount(slot, by) if slot.is_none_or(|slot| slot == self.slot) => Some(i32::from(by)),
            _ => None,
        });
        let cost = i32::from(self.cost);
        (cost - discounts.sum::<i32>()).max(cost.min(0))
    }

    /// Whether its conditions and rules of building are within bounds.
    pub(crate) fn is_sound_to_build_with(&self) -> bool {
        let is_short = |rule: &Building| match rule {
            Building::Gains(slots) | Building::GainsOneOf(slots) | Building::Loses(slots) => {
                slots.len() <= LONGEST_LIST
            }
            _ => true,
        };
        self.only_for.len().max(self.building.len()) <= LONGEST_LIST
            && self.only_for.iter().all(Fitting::is_sound)
            && self.building.iter().all(is_short)
    }
}

/// A few upgrades cost less than nothing, but no ship does.
pub(crate) fn total_cost<'a>(pilot: &Pilot, upgrades: impl Iterator<Item = &'a Upgrade> + Clone) -> u32 {
    // The computer asks this very often, and few ships have a discount.
    let is_plain = upgrades.clone().all(|card| card.building.is_empty());
    let cost = |card: &Upgrade| if is_plain { card.cost.into() } else { card.cost_among(upgrades.clone()) };
    u32::from(pilot.cost).saturating_add_signed(upgrades.clone().map(cost).sum())
}
