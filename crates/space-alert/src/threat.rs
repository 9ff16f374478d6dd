//! Threat cards, as data over a small set of effects.

use std::sync::{Arc, LazyLock};

use rangeband_core::{Cause, Document, FieldFault, FieldPath, same_word};
use serde::{Deserialize, Serialize};

use crate::numbers::out_of_range;
use crate::set::{elements, is_default};
use crate::{Mark, Set, Station, Store, System, Way, Zone};

const MOST_FIGURE: u8 = 30;
/// On one square, and of conditions on one effect.
const MOST_EFFECTS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThreatCard {
    /// As printed in the card's corner: `E1-07`.
    pub code: String,
    pub name: String,
    pub picture: Picture,
    pub colour: Colour,
    #[serde(default, skip_serializing_if = "is_default")]
    pub serious: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub body: Body,
    /// Where an internal threat starts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stations: Set<Station>,
    pub hit_points: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub shield: i8,
    pub speed: u8,
    /// For surviving it, and for destroying it.
    pub points: (u8, u8),
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Set<Trait>,
    /// The strength of its debris for each X and Y passed (S-T7).
    #[serde(default, skip_serializing_if = "is_default")]
    pub debris: u8,
    /// Extra damage when all its stations see a repair in one turn (S-T19).
    #[serde(default, skip_serializing_if = "is_default")]
    pub teamwork: u8,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub x: Vec<Effect>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub y: Vec<Effect>,
    pub z: Vec<Effect>,
}

elements! {
    pub enum Colour { White, Yellow }
}

elements! {
    pub enum Picture {
        Alien, Ball, Bomb, Cloud, Crab, Crack, Creature, Fighter, Frigate, Gunship, Intruder, Jellyfish, Malfunction,
        Overload, Robot, Rock, Satellite, Slime, Spores,
    }
}

/// What a threat is, and so what hurts it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Body {
    #[default]
    External,
    Intruder,
    Malfunction(System),
    /// On the hull, where only the interceptors reach it (S-T17).
    Breach,
}

elements! {
    /// A standing rule of a card.
    pub enum Trait {
        /// Rockets pick another target.
        NoRockets,
        /// Each point of its attack that gets past the shield counts twice (S-T1).
        DoubleDamage,
        /// No weapon can target it before its X action (S-T2).
        Cloaked,
        /// It has no shield in a turn in which the pulse cannon hits it (S-T3).
        PulseStripsShield,
        /// It takes no damage in the first turn in which weapons hit it (S-T4).
        Cryoshield,
        /// Its destruction deals 1 damage to every other external threat (S-T5).
        Explodes,
        /// Weapons cannot target it until it comes within distance 2 (S-T6).
        HiddenAtDistance3,
        /// Heavy lasers pick another target (S-T8).
        NoHeavyLasers,
        /// A rocket can target it, but does it no harm (S-T9).
        RocketsPassThrough,
        /// All weapons together deal it no more than 1 damage a turn (S-T10).
        OneDamageATurn,
        /// If it is their only target, the interceptors ram it, which knocks out the pilot (S-T13).
        Rammed,
        /// Rockets go for it at any distance, and each hit raises its shield by 1 (S-T14).
        DrawsRockets,
        /// It attacks every zone after a damage step that hurts it (S-T15).
        Retaliates,
        /// It disables the squad that fights it (S-50).
        ReturnsFire,
        ReturnsFireOnceAwake,
        /// It has one hit point for each rocket aboard (S-T16).
        RocketsAreHitPoints,
        /// It delays whoever enters its stations, and must be beaten in each of them (S-T20).
        Slime,
        /// Destroying it knocks out everyone in the lower red and lower blue stations (S-T22).
        VentsSideways,
        /// Whoever destroys it is knocked out (S-T24).
        KnocksOutItsKiller,
        /// Battlebots clean its stations one at a time, and those left after Z knock out whoever enters (S-T25).
        Contaminates,
        /// Only three repairs in the same turn destroy it (S-T26).
        NeedsThreeAtOnce,
    }
}

elements! {
    /// What a threat does to the rest of the table until it is destroyed.
    pub enum Aura {
        /// Other external threats attack with 1 more (S-T8).
        StrongerAttacks,
        /// External threats have 1 more shield (S-T12).
        StrongerShields,
        /// Damage to its zone is doubled (S-T17).
        DoubleOwnZone,
        DoubleAllZones,
    }
}

elements! {
    /// How a threat ends the game (S-58).
    pub enum Doom { Destroyed, TakenOver, BrokenApart }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    /// An attack of this strength on its own zone, which the shield can absorb (S-47).
    Attack(u8),
    AttackOn(Zones, Amount),
    /// Damage that goes past the shield, on the zone of each station that it is in (S-48).
    Damage(u8),
    DamageOn(Zones, Amount),
    Heal(u8),
    HealHalf,
    /// It takes damage itself.
    Suffer(u8),
    SpeedUp(u8),
    ShieldUp(i8),
    ShieldBecomes(i8),
    /// It uncloaks, or matures.
    Wake,
    Start(Aura),
    /// The other external threats move a square.
    Urge,
    Drain(Store, Zones, u8),
    Empty(Store, Zones),
    /// Drains a cube from its zone's reactor, or deals 1 damage if there is none.
    Sabotage,
    /// Empties a store, and each cube deals 1 damage.
    Leak(Store, Zones),
    /// Fills its zone's shield from the reactor.
    ChargeShield,
    Go(Way),
    /// Goes to the neighbouring station with the most crew.
    Seek,
    Spread(Way),
    Delay(Victims),
    KnockOut(Victims),
    DestroyRocket,
    DestroyFuel,
    DisableStoredSquad,
    Doom(Doom),
    IfDamaged(Box<Effect>),
    IfDamageUnder(u8, Box<Effect>),
}

impl Effect {
    fn conditions(&self) -> usize {
        match self {
            Self::IfDamaged(effect) | Self::IfDamageUnder(_, effect) => 1 + effect.conditions(),
            _ => 0,
        }
    }

    /// The size of the number in it, or 0.
    fn figure(&self) -> u8 {
        use Amount::{Flat, PerHitPointLeft};
        match *self.unconditional() {
            Self::Attack(it) | Self::Damage(it) | Self::Heal(it) | Self::Suffer(it) | Self::SpeedUp(it) => it,
            Self::AttackOn(_, Flat(it) | PerHitPointLeft(it)) | Self::DamageOn(_, Flat(it) | PerHitPointLeft(it)) => it,
            Self::Drain(.., it) => it,
            Self::ShieldUp(it) | Self::ShieldBecomes(it) => it.unsigned_abs(),
            _ => 0,
        }
    }

    /// What it does once its conditions are met.
    pub(crate) fn unconditional(&self) -> &Self {
        match self {
            Self::IfDamaged(effect) | Self::IfDamageUnder(_, effect) => effect.unconditional(),
            _ => self,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Zones {
    Own,
    Others,
    All,
    /// Red and blue.
    Sides,
    /// White.
    Central,
}

impl Zones {
    pub(crate) fn seen_from(self, own: Zone) -> Set<Zone> {
        match self {
            Self::Own => Set::only(own),
            Self::Others => Set::ALL.without(Set::only(own)),
            Self::All => Set::ALL,
            Self::Central => Set::only(Zone::White),
            Self::Sides => Set::ALL.without(Set::only(Zone::White)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Amount {
    Flat(u8),
    PerHitPointLeft(u8),
    PerCrewHere,
    PerReactorCube,
}

/// Which crew an effect reaches. None reaches a pilot in space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Victims {
    /// In the threat's stations.
    Here,
    HereWithoutSquad,
    OwnZone,
    Ship,
    OffBridge,
    SquadLeaders,
}

static BASE_GAME: LazyLock<Vec<Arc<ThreatCard>>> = LazyLock::new(|| {
    let file = Document::parse("threats.ron", include_str!("../../../assets/space-alert/threats.ron"));
    file.and_then(|file| file.read()).expect("the shipped threats are well formed")
});

impl ThreatCard {
    /// The 55 cards of the base game.
    pub fn base_game() -> &'static [Arc<Self>] {
        &BASE_GAME
    }

    pub fn with_code<'a>(cards: &'a [Arc<Self>], code: &str) -> Option<&'a Arc<Self>> {
        let exact = cards.iter().find(|card| card.code == code);
        exact.or_else(|| cards.iter().find(|card| same_word(&card.code, code)))
    }

    /// The card with this code, or else the nearest code, which takes far longer to find.
    pub fn find<'a>(cards: &'a [Arc<Self>], code: &str) -> Result<&'a Arc<Self>, Cause> {
        Self::with_code(cards, code).ok_or_else(|| {
            if crate::expansion::is_threat_code(code) {
                return crate::expansion::refusal(code);
            }
            let words = cards.iter().flat_map(|card| [card.code.as_str(), &card.name]);
            let mut cause = Cause::unknown("sa-unknown-card", code, words);
            // Whoever wrote something like a name is told that card's code.
            let named = cards.iter().find(|card| cause.nearest.as_ref() == Some(&card.name));
            cause.nearest = named.map(|card| card.code.clone()).or(cause.nearest);
            cause
        })
    }

    pub(crate) fn cause(&self, message: &'static str) -> Cause {
        Cause::new(message).with("card", self.name.as_str()).with("code", self.code.as_str())
    }

    /// Stands on the editor's table for a card that is yet to be drawn.
    pub(crate) fn face_down(serious: bool, is_internal: bool) -> Self {
        Self {
            code: String::new(),
            name: String::new(),
            picture: Picture::Ball,
            colour: Colour::White,
            serious,
            body: if is_internal { Body::Intruder } else { Body::External },
            stations: Set::NONE,
            hit_points: 1,
            shield: 0,
            speed: 1,
            points: (0, 0),
            traits: Set::NONE,
            debris: 0,
            teamwork: 0,
            x: Vec::new(),
            y: Vec::new(),
            z: Vec::new(),
        }
    }

    pub fn is_face_down(&self) -> bool {
        self.code.is_empty() && self.name.is_empty()
    }

    pub fn is_internal(&self) -> bool {
        self.body != Body::External
    }

    pub fn effects(&self, mark: Mark) -> &[Effect] {
        [&self.x, &self.y, &self.z][mark as usize]
    }

    pub(crate) fn check(&self, field_path: &FieldPath, field_faults: &mut Vec<FieldFault>) {
        let figures = [
            ("hit_points", self.hit_points, 1),
            ("speed", self.speed, 1),
            ("shield", self.shield.unsigned_abs(), 0),
            ("debris", self.debris, 0),
            ("teamwork", self.teamwork, 0),
        ];
        for (field, _, least) in figures.into_iter().filter(|&(_, it, least)| !(least..=MOST_FIGURE).contains(&it)) {
            field_faults.push(field_path.field(field).fault(out_of_range(least, MOST_FIGURE)));
        }
        for (field, effects) in [("x", &self.x), ("y", &self.y), ("z", &self.z)] {
            if effects.len() > MOST_EFFECTS || effects.iter().any(|effect| effect.conditions() > MOST_EFFECTS) {
                field_faults.push(field_path.field(field).fault(Cause::new("sa-too-many").with("most", MOST_EFFECTS)));
            } else if let Some(index) = effects.iter().position(|effect| effect.figure() > MOST_FIGURE) {
                field_faults.push(field_path.field(field).item(index).fault(out_of_range(0, MOST_FIGURE)));
            }
        }
        if self.is_internal() == self.stations.is_empty() {
            field_faults.push(field_path.field("stations").fault(Cause::new("sa-card-stations")));
        }
    }
}
