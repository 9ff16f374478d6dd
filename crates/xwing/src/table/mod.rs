//! The table as one viewer knows it. It changes only by being shown events, so the rules keep their state in one too.
//!
//! Start at [`View`], then read `ship`, and `show` for what each event does. It does not know what happens next: that
//! is for `referee`.

mod attack;
mod bomb;
mod borrowing;
mod cards;
mod colours;
mod conditions;
mod dice_terms;
mod figures;
mod objects;
mod rules;
mod score;
mod sharing;
mod ship;
mod show;
mod show_dice;
mod show_moves;
mod tokens;
mod upgrades;

use std::sync::Arc;

use rangeband_core::Viewer;
use rangeband_geometry::{Outline, Pose};
use serde::{Deserialize, Serialize};

use crate::work::Work;
use crate::{
    AsteroidId, CardRef, ConditionCard, DamageCard, DamageId, Face, Faction, Goals, MarkerId, Mission, Piece, Pilot,
    ShipId, ShipType, Side, Table, Victory,
};

pub use attack::{Attack, AttackStage, Roll, Shot};
pub(crate) use bomb::MOST_BOMBS;
pub use bomb::{Bomb, BombId, BombKind, BombState};
pub(crate) use borrowing::Reserve;
pub(crate) use cards::AbilityOnCard;
pub use cards::{CardName, Spent};
pub use colours::Treated;
pub use conditions::Assigned;
pub use dice_terms::DiceTerm;
pub(crate) use dice_terms::{DiceTerms, TokenTerms};
pub use objects::{Asteroid, Object, ObjectState};
pub use score::{Salvo, Tournament};
pub use ship::{Dial, Faceup, Role, Ship, ShipState};
pub use tokens::{Token, Tokens};
pub use upgrades::{CardSide, CardToken, Fitted};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub table: Table,
    pub mission: Arc<Mission>,
    #[serde(skip)]
    pub goals: Arc<Goals>,
    /// By side.
    pub factions: [Faction; 2],
    /// Whether a victory turns on more than which pieces are where, and on what they carry.
    #[serde(skip)]
    pub(crate) judges_every_event: bool,
    /// By side: the cards of its reinforcements.
    #[serde(skip)]
    pub(crate) recruits: Arc<[Option<(Arc<Pilot>, Arc<ShipType>)>; 2]>,
    #[serde(skip)]
    pub(crate) reserves: Arc<[Reserve]>,
    pub tournament: Option<Tournament>,
    pub is_time_called: bool,
    /// Every condition that could be assigned, by [`ConditionId`](crate::ConditionId).
    pub conditions: Arc<[Arc<ConditionCard>]>,
    /// The upgrades from outside the squads that a card could bring in, each with the ship that could take it.
    #[serde(skip)]
    pub replacements: Arc<[(ShipId, Arc<crate::Upgrade>)]>,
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
    pub objects: Vec<Object>,
    /// As the mission lists them.
    pub counters: Vec<u16>,
    pub asteroids: Vec<Asteroid>,
    pub bombs: Vec<Bomb>,
    /// Damage cards that are turned up, while a player decides on them.
    pub turned_up: Vec<DamageId>,
    /// Whether a side has yet to choose its edge.
    pub edges_are_open: bool,
    /// By side: the cost of the ships that it has lost.
    pub(crate) losses: [u32; 2],
    /// By side: the ships lost in this round for which no reinforcement has been called.
    pub(crate) calls: [u8; 2],
    /// The ship that is deciding how to decloak.
    pub decloaking: Option<ShipId>,
    /// The ship that a side is deciding how to move by a tractor beam.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pushed: Option<(ShipId, Side)>,
    /// The one ship whose dial a card has unlocked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redialling: Option<ShipId>,
    /// The face that a card has named for the coming roll, and the evades that one has guessed.
    pub named: Option<(CardRef, Face)>,
    pub guessed: Option<(CardRef, u8)>,
    /// The ship whose activation or turn to attack it is.
    pub active: Option<ShipId>,
    /// The attack in progress.
    pub attack: Option<Attack>,
    /// The attacks that it has interrupted (X-L50).
    pub(crate) interrupted: Vec<Attack>,
    /// The latest attack or other roll that is over. It stays until the next begins.
    pub last_roll: Option<Roll>,
    pub winner: Option<(Side, Victory)>,
    /// How the game was decided, if it ended in a draw.
    pub draw: Option<Victory>,
    /// What the cards of all the ships could do. Most questions end here.
    #[serde(skip)]
    pub(crate) marks: rules::Marks,
    /// What the referee has left for the step that it is playing.
    #[serde(skip)]
    pub(crate) work: Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Phase {
    Setup,
    Planning,
    Activation,
    Combat,
    End,
}

impl View {
    pub fn ship(&self, id: ShipId) -> Option<&Ship> {
        self.ships.get(id.index())
    }

    /// The side's ships that are on the table.
    pub fn flying(&self, side: Side) -> impl Iterator<Item = &Ship> + Clone {
        self.ships.iter().filter(move |ship| ship.side == side && ship.pose.is_some())
    }

    pub(crate) fn hide_dials_from(&mut self, viewer: Viewer) {
        for ship in &mut self.ships {
            if ship.dial != Dial::Unset && !(ship.revealed || ship.spied) && viewer != Viewer::Seat(ship.side.seat()) {
                ship.dial = Dial::FaceDown;
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.winner.is_some() || self.draw.is_some()
    }

    pub fn docked_with(&self, carrier: ShipId) -> impl Iterator<Item = &Ship> {
        self.ships.iter().filter(move |ship| ship.carrier() == Some(carrier))
    }

    /// The first ship on the table that has this marker.
    pub fn holder(&self, marker: MarkerId) -> Option<&Ship> {
        self.ships.iter().find(|ship| ship.pose.is_some() && ship.has_marker(marker))
    }

    pub(crate) fn markers_named(&self, ship: &Ship, id: &str) -> u8 {
        self.mission.marker(id).map_or(0, |marker| ship.markers[marker.index()])
    }

    /// The number of the rule by which a game ends so.
    pub fn rule_of(&self, how: Victory) -> &'static str {
        let own =
            if let Victory::Objective(place) = how { self.mission.victories.get(usize::from(place)) } else { None };
        own.map(|it| it.rule.0).filter(|it| !it.is_empty()).unwrap_or(match how {
            Victory::FinalSalvo => "X-L54",
            Victory::Points if self.tournament.is_some() => "X-L53",
            Victory::Points => "X-59",
            _ => "X-N5",
        })
    }

    pub fn all_pieces(&self) -> impl Iterator<Item = Piece> {
        let (objects, ships) =
            (self.objects.iter().map(|it| Piece::Object(it.id)), self.ships.iter().map(|it| Piece::Ship(it.id)));
        objects.chain(ships).chain(self.asteroids.iter().map(|it| Piece::Asteroid(it.id)))
    }

    pub fn has_piece(&self, piece: Piece) -> bool {
        match piece {
            Piece::Ship(id) => id.index() < self.ships.len(),
            Piece::Object(id) => id.index() < self.objects.len(),
            Piece::Asteroid(id) => id.index() < self.asteroids.len(),
        }
    }

    /// `None` unless it is on the table.
    pub fn pose_of(&self, piece: Piece) -> Option<Pose> {
        match piece {
            Piece::Ship(id) => self.ship(id)?.pose,
            Piece::Object(id) => self.objects.get(id.index())?.pose,
            Piece::Asteroid(id) => self.asteroids.get(id.index())?.pose,
        }
    }

    /// The obstacles that are on the table.
    pub(crate) fn rocks(&self) -> impl Iterator<Item = (AsteroidId, &Outline)> + Clone {
        self.asteroids.iter().filter_map(|asteroid| Some((asteroid.id, asteroid.outline.as_deref()?)))
    }

    /// The side with initiative, then the other.
    pub(crate) fn sides_in_order(&self) -> [Side; 2] {
        let first = self.initiative.unwrap_or(Side::Second);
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
