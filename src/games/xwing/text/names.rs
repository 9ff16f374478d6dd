//! The names of sides, pieces, phases, manoeuvres and tokens.

use rangeband_text::{Tone, name_of, tr};
use rangeband_xwing::{
    Bearing, Colour, ContainerId, Flank, Manoeuvre, Phase, Piece, ShipId, Side, Slot, TableEdge, Token, View,
};

use super::unknown;

/// For a message to select on.
pub(super) fn side_key(side: Side) -> &'static str {
    match side {
        Side::Rebel => "rebel",
        Side::Imperial => "imperial",
    }
}

/// "Rebel" or "Imperial".
pub fn side_name(side: Side) -> String {
    tr!("xwing-name-side", side = side_key(side))
}

pub fn side_tone(side: Side) -> Tone {
    match side {
        Side::Rebel => Tone::Warm,
        Side::Imperial => Tone::Cool,
    }
}

/// The number on a ship's base and card.
pub fn ship_number(ship: ShipId) -> usize {
    ship.index() + 1
}

/// The pilot's name, with the ship's number if another ship has the same pilot.
pub fn ship_name(view: &View, ship: ShipId) -> String {
    let Some(name) = view.ship(ship).map(|ship| &ship.pilot.name) else { return unknown() };
    if view.ships.iter().any(|other| other.id != ship && other.pilot.name == *name) {
        tr!("xwing-name-numbered", name = name_of(name), number = ship_number(ship))
    } else {
        name_of(name)
    }
}

pub fn ship_tone(view: &View, ship: ShipId) -> Tone {
    view.ship(ship).map_or(Tone::Plain, |ship| side_tone(ship.side))
}

/// [`ship_name`] in its side's tone.
pub fn toned_ship(view: &View, ship: ShipId) -> String {
    ship_tone(view, ship).on(ship_name(view, ship))
}

/// "A", "B", "C".
pub fn container_letter(container: ContainerId) -> String {
    ('A'..='Z').nth(container.index()).map_or_else(unknown, String::from)
}

/// "Container A".
pub fn container_name(container: ContainerId) -> String {
    tr!("xwing-name-container", letter = container_letter(container))
}

/// For the middle of a sentence: "Luke Skywalker", "container A", "an asteroid".
pub fn piece_name(view: &View, piece: Piece) -> String {
    match piece {
        Piece::Ship(ship) => ship_name(view, ship),
        Piece::Container(container) => tr!("xwing-name-container-inline", letter = container_letter(container)),
        Piece::Asteroid(_) => tr!("xwing-name-asteroid-inline"),
    }
}

/// "Round 3", or "Set-up" before the first.
pub fn round_name(round: u16) -> String {
    tr!("xwing-name-round", round = round)
}

pub fn phase_name(phase: Phase) -> String {
    tr!(match phase {
        Phase::Setup => "xwing-name-setup",
        Phase::Planning => "xwing-name-planning",
        Phase::Activation => "xwing-name-activation",
        Phase::Combat => "xwing-name-combat",
        Phase::End => "xwing-name-end",
    })
}

pub(super) fn bearing_key(bearing: Bearing) -> &'static str {
    match bearing {
        Bearing::TurnLeft => "turn-left",
        Bearing::BankLeft => "bank-left",
        Bearing::Straight => "straight",
        Bearing::BankRight => "bank-right",
        Bearing::TurnRight => "turn-right",
        Bearing::Koiogran => "koiogran",
        Bearing::Stop => "stop",
    }
}

pub(super) fn flank_key(flank: Flank) -> &'static str {
    match flank {
        Flank::Left => "left",
        Flank::Right => "right",
    }
}

pub(super) fn edge_key(edge: TableEdge) -> &'static str {
    match edge {
        TableEdge::Top => "top",
        TableEdge::Right => "right",
        TableEdge::Bottom => "bottom",
        TableEdge::Left => "left",
    }
}

/// "Astromech".
pub fn slot_name(slot: Slot) -> String {
    tr!(match slot {
        Slot::Astromech => "xwing-slot-astromech",
        Slot::Bomb => "xwing-slot-bomb",
        Slot::Cannon => "xwing-slot-cannon",
        Slot::Crew => "xwing-slot-crew",
        Slot::Elite => "xwing-slot-elite",
        Slot::Missile => "xwing-slot-missile",
        Slot::Modification => "xwing-slot-modification",
        Slot::System => "xwing-slot-system",
        Slot::Title => "xwing-slot-title",
        Slot::Torpedo => "xwing-slot-torpedo",
        Slot::Turret => "xwing-slot-turret",
    })
}

/// For the middle of a sentence: "left bank 2".
pub fn manoeuvre_name(manoeuvre: Manoeuvre) -> String {
    tr!("xwing-name-manoeuvre", bearing = bearing_key(manoeuvre.bearing), speed = manoeuvre.speed)
}

/// What a manoeuvre of this colour does: "Sheds stress".
pub fn colour_help(colour: Colour) -> String {
    tr!(match colour {
        Colour::Green => "xwing-help-green",
        Colour::White => "xwing-help-white",
        Colour::Red => "xwing-help-red",
    })
}

/// Whatever can lie on a ship or its card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Token(Token),
    Lock,
    Escort,
    Smuggler,
}

impl From<Token> for Marker {
    fn from(token: Token) -> Self {
        Self::Token(token)
    }
}

impl Marker {
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Token(Token::Focus) => "focus",
            Self::Token(Token::Evade) => "evade",
            Self::Token(Token::Stress) => "stress",
            Self::Token(Token::Ion) => "ion",
            Self::Token(Token::Tracking) => "tracking",
            Self::Lock => "lock",
            Self::Escort => "escort",
            Self::Smuggler => "smuggler",
        }
    }
}

pub fn token_name(token: impl Into<Marker>) -> String {
    tr!(&format!("xwing-marker-{}", token.into().key()))
}

pub fn token_help(token: impl Into<Marker>) -> String {
    tr!(&format!("xwing-marker-{}-help", token.into().key()))
}
