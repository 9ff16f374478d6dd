//! The table as one viewer knows it. It changes only by being shown events, so the rules keep their state in one too.
//!
//! Start at [`View`], then read `ship`, and `show` for what each event does. It does not know what happens next: that
//! is for `play`.

mod abilities;
mod bomb;
mod ship;
mod show;

use std::sync::Arc;

use rangeband_geometry::{Gap, Outline, Pose};
use serde::{Deserialize, Serialize};

pub use bomb::{Bomb, BombKind};
pub use ship::{Dial, Faceup, Fitted, Ship, Token, Tokens};

use crate::{
    Ability, AsteroidId, Card, CardRef, ContainerId, DamageCard, DamageId, Dice, Dogfight, Face, Mission, RollCause,
    ShipId, Side, Source, Table, Victory, Weapon,
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub table: Table,
    /// In a dogfight it has no containers and no escorts, and its other numbers mean nothing.
    pub mission: Arc<Mission>,
    /// `Some` in the standard game, which has no mission.
    pub dogfight: Option<Dogfight>,
    /// Every damage card, by [`DamageId`]. Two sides that bring the same deck have a copy each.
    pub damage_deck: Arc<[Arc<DamageCard>]>,
    /// By seat: the first id of the side's deck, and the one past its last.
    pub(crate) decks: [(u8, u8); 2],
    /// 0 during set-up.
    pub round: u16,
    pub phase: Phase,
    pub initiative: Option<Side>,
    /// By seat.
    pub dials_locked: [bool; 2],
    pub ships: Vec<Ship>,
    pub containers: Vec<Container>,
    pub asteroids: Vec<Asteroid>,
    pub bombs: Vec<Bomb>,
    /// Damage cards that are turned up, while a player decides on them.
    pub turned_up: Vec<DamageId>,
    /// Tokens of destroyed escorts, which wait for the End phase.
    pub loose_escorts: u8,
    pub score: Score,
    /// The ship whose activation or turn to attack it is.
    pub active: Option<ShipId>,
    /// The attack in progress.
    pub attack: Option<Attack>,
    /// The latest attack or other roll that is over. It stays until the next begins.
    pub last_roll: Option<Roll>,
    pub winner: Option<(Side, Victory)>,
    /// How the game was decided, if it ended in a draw.
    pub draw: Option<Victory>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Phase {
    Setup,
    Planning,
    Activation,
    Combat,
    End,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    pub stolen: u8,
    pub escaped: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Container {
    pub id: ContainerId,
    /// `None` unless it is on the table.
    pub pose: Option<Pose>,
    pub state: ContainerState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum ContainerState {
    Unplaced,
    OnTable,
    Stolen,
    Escaped,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Asteroid {
    pub id: AsteroidId,
    /// About its own centre.
    pub shape: Arc<Outline>,
    pub pose: Option<Pose>,
    /// The shape where it lies on the table.
    pub outline: Option<Arc<Outline>>,
}

/// A weapon aimed at a target, as measured.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub attacker: ShipId,
    pub target: ShipId,
    pub weapon: Weapon,
    /// The card that grants it, if it is an extra attack.
    pub granted_by: Option<Card>,
    pub line: Gap,
    pub range: u8,
    pub obstructed: bool,
    pub attack_dice: u8,
    pub defence_dice: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Attack {
    pub shot: Shot,
    /// Empty until they are rolled.
    pub attack: Dice,
    pub defence: Dice,
    /// The tokens and cards that have changed the latest roll.
    pub used: Vec<Source>,
    /// The hits and crits left uncancelled, once they are compared.
    pub result: Option<(u8, u8)>,
    /// How many of those crits other ships suffer in the target's place.
    pub crits_taken: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Roll {
    Attack(Attack),
    Steal { ship: ShipId, container: ContainerId, attack: Dice, defence: Dice, tracking: u8, stolen: bool },
    Die { ship: ShipId, why: RollCause, face: Face },
    Card { ship: ShipId, card: CardRef, defence: bool, dice: Dice },
}

/// What a card is called. Its words are in the locale files under its id, which is unique only among its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardName<'a> {
    pub id: &'a str,
    pub name: &'a str,
}

impl View {
    pub fn ship(&self, id: ShipId) -> Option<&Ship> {
        self.ships.get(id.index())
    }

    /// The side's ships that are on the table.
    pub fn flying(&self, side: Side) -> impl Iterator<Item = &Ship> + Clone {
        self.ships.iter().filter(move |ship| ship.side == side && ship.pose.is_some())
    }

    pub fn is_over(&self) -> bool {
        self.winner.is_some() || self.draw.is_some()
    }

    /// The cost of the enemy ships that are destroyed, which is the side's score in a dogfight.
    pub fn points_destroyed(&self, by: Side) -> u32 {
        self.ships.iter().filter(|ship| ship.side != by && ship.destroyed).map(Ship::cost).sum()
    }

    pub fn smuggler(&self) -> Option<&Ship> {
        self.ships.iter().find(|ship| ship.smuggler)
    }

    pub fn damage_card(&self, id: DamageId) -> Option<&DamageCard> {
        self.damage_deck.get(id.index()).map(Arc::as_ref)
    }

    /// It names a card that has been discarded or repaired too.
    pub fn card(&self, card: CardRef) -> Option<CardName<'_>> {
        let ship = self.ship(card.ship)?;
        let (id, name) = match card.card {
            Card::Pilot => (&ship.pilot.id, &ship.pilot.name),
            Card::Upgrade(slot) => ship.upgrades.get(usize::from(slot)).map(|it| (&it.card.id, &it.card.name))?,
            Card::Damage(id) => self.damage_card(id).map(|card| (&card.id, &card.name))?,
        };
        Some(CardName { id, name })
    }

    /// What is printed on a card, whether or not it still works.
    pub(crate) fn abilities_of(&self, card: CardRef) -> &[Ability] {
        let abilities = self.ship(card.ship).and_then(|ship| match card.card {
            Card::Pilot => Some(&ship.pilot.abilities),
            Card::Upgrade(slot) => Some(&ship.upgrades.get(usize::from(slot))?.card.abilities),
            Card::Damage(id) => Some(&self.damage_card(id)?.abilities),
        });
        abilities.map_or(&[], Vec::as_slice)
    }

    /// The asteroids that are on the table.
    pub(crate) fn rocks(&self) -> impl Iterator<Item = (AsteroidId, &Outline)> + Clone {
        self.asteroids.iter().filter_map(|asteroid| Some((asteroid.id, asteroid.outline.as_deref()?)))
    }

    /// The side with initiative, then the other.
    pub(crate) fn sides_in_order(&self) -> [Side; 2] {
        let first = self.initiative.unwrap_or(Side::Imperial);
        [first, first.other()]
    }
}

/// For ids that the rules gave out. [`View::ship`] takes any.
impl std::ops::Index<ShipId> for View {
    type Output = Ship;

    fn index(&self, id: ShipId) -> &Ship {
        &self.ships[id.index()]
    }
}
