//! The names of sides, pieces, phases, manoeuvres and tokens.

use rangeband_text::{FluentArgs, Tone, name_of, tr};
use rangeband_xwing::{
    Bearing, Colour, Faction, Flank, Manoeuvre, Phase, Piece, Quadrant, ShipId, Side, Slot, TableEdge, Token, View,
};

use super::{about_object, unknown};

/// For a message to select on. A side goes by its faction, or in a mirror match by its colour.
pub(super) fn side_key(factions: [Faction; 2], side: Side) -> &'static str {
    if factions[0] == factions[1] { ["orange", "blue"][side.index()] } else { factions[side.index()].id() }
}

/// "Rebel", "Imperial" or "Scum".
pub fn faction_name(faction: Faction) -> String {
    tr!("xwing-name-side", side = faction.id())
}

pub fn name_of_side(factions: [Faction; 2], side: Side) -> String {
    tr!("xwing-name-side", side = side_key(factions, side))
}

/// For the middle of "the Rebel side".
pub fn side_name(view: &View, side: Side) -> String {
    name_of_side(view.factions, side)
}

/// To stand alone: "Rebels", "Empire".
pub fn side_noun(view: &View, side: Side) -> String {
    tr!("xwing-name-side-noun", side = side_key(view.factions, side))
}

pub fn side_tone(side: Side) -> Tone {
    match side {
        Side::First => Tone::Warm,
        Side::Second => Tone::Cool,
    }
}

/// The number on a ship's base and card.
pub fn ship_number(ship: ShipId) -> usize {
    ship.index() + 1
}

/// The pilot's name, with the ship's number if another ship has the same pilot.
pub fn ship_name(view: &View, ship: ShipId) -> String {
    let Some(pilot) = view.ship(ship).map(|ship| &ship.pilot) else { return unknown() };
    let name = &pilot.name;
    if view.ships.iter().any(|other| other.id != ship && other.pilot.name == *name) {
        // After a proper name, such as IG-88B, a bare number would read as a part of it.
        tr!(
            if pilot.unique { "xwing-name-mirrored" } else { "xwing-name-numbered" },
            name = name_of(name),
            number = ship_number(ship)
        )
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

/// For the middle of a sentence: "Luke Skywalker", "container A", "an asteroid".
pub fn piece_name(view: &View, piece: Piece) -> String {
    match piece {
        Piece::Ship(ship) => ship_name(view, ship),
        Piece::Object(object) => about_object(view, "xwing-name-object", object, FluentArgs::new()),
        Piece::Asteroid(id) => super::bombs::an_obstacle(view, id),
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
        Bearing::SegnorLeft => "segnor-left",
        Bearing::SegnorRight => "segnor-right",
        Bearing::TallonLeft => "tallon-left",
        Bearing::TallonRight => "tallon-right",
        Bearing::ReverseLeft => "reverse-left",
        Bearing::Reverse => "reverse",
        Bearing::ReverseRight => "reverse-right",
        Bearing::TightSegnorLeft => "tight-segnor-left",
        Bearing::TightSegnorRight => "tight-segnor-right",
        Bearing::WideTallonLeft => "wide-tallon-left",
        Bearing::WideTallonRight => "wide-tallon-right",
    }
}

pub(super) fn flank_key(flank: Flank) -> &'static str {
    match flank {
        Flank::Left => "left",
        Flank::Right => "right",
    }
}

pub fn edge_key(edge: TableEdge) -> &'static str {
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
        Slot::Illicit => "xwing-slot-illicit",
        Slot::Missile => "xwing-slot-missile",
        Slot::Modification => "xwing-slot-modification",
        Slot::SalvagedAstromech => "xwing-slot-salvaged-astromech",
        Slot::Tech => "xwing-slot-tech",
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

pub fn token_key(token: Token) -> &'static str {
    match token {
        Token::Focus => "focus",
        Token::Evade => "evade",
        Token::Stress => "stress",
        Token::Ion => "ion",
        Token::Cloak => "cloak",
        Token::Tractor => "tractor",
        Token::Jam => "jam",
        Token::WeaponsDisabled => "weapons-disabled",
        Token::ReinforceFore => "reinforce-fore",
        Token::ReinforceAft => "reinforce-aft",
    }
}

pub fn quadrant_key(quadrant: Quadrant) -> &'static str {
    match quadrant {
        Quadrant::Front => "front",
        Quadrant::Right => "right",
        Quadrant::Rear => "rear",
        Quadrant::Left => "left",
    }
}

pub fn token_name(token: Token) -> String {
    tr!(&format!("xwing-token-{}", token_key(token)))
}

pub fn token_help(token: Token) -> String {
    tr!(&format!("xwing-token-{}-help", token_key(token)))
}
