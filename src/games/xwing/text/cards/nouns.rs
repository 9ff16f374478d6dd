//! The things that abilities name: tokens, faces, actions, manoeuvres, and a mission's own.

use rangeband_core::same_word;
use rangeband_text::{list, name_of, number, shortened};
use rangeband_xwing::{
    Amount, BarAction, BombKind, Colour, DamageTrait, Face, FiringArc, FreeAction, Library, Manoeuvre, Moves, Phase,
    Slot, Token, WeaponKind,
};

use super::super::choices::bar_key;
use super::super::dice::face_key;
use super::super::mission::{marker_name, object_name};
use super::super::names::{bearing_key, token_key};
use super::super::slot_name;
use super::grammar::either;
use super::ships::{Number, Scope};

/// No table is this many range bands across.
const ANY_RANGE: u8 = 20;

/// "focus token" or "focus tokens".
pub fn tokens(token: Token, count: u8) -> String {
    say!("xwing-say-tokens", token = token_key(token), count = count)
}

pub fn a_token(token: Token) -> String {
    say!("xwing-say-a-token", token = token_key(token), count = 1)
}

pub fn face(face: Face, number: Number) -> String {
    let id = match number {
        Number::One | Number::No => "xwing-say-a-face",
        Number::Each => "xwing-say-every-face",
        Number::Counted => "xwing-say-faces",
    };
    say!(id, face = face_key(face))
}

/// As it follows the word "action" in French and Italian, with its preposition.
pub fn action(action: BarAction) -> String {
    say!("xwing-say-bar-action", action = bar_key(action))
}

pub fn an_action(which: Option<BarAction>) -> String {
    which.map_or_else(|| say!("xwing-say-any-action"), |which| say!("xwing-say-the-action", action = action(which)))
}

/// "an upgrade", or one of these kinds.
pub fn upgrades(slots: &[Slot]) -> String {
    let quoted = slots.iter().map(|&slot| say!("xwing-say-quoted", name = slot_name(slot)));
    if slots.is_empty() {
        say!("xwing-say-an-upgrade")
    } else {
        say!("xwing-say-an-upgrade-of", slots = either(quoted))
    }
}

/// One of these, which is not said to be free.
pub fn some_action(actions: &FreeAction) -> String {
    match actions {
        FreeAction::Any => an_action(None),
        FreeAction::FromBar => say!("xwing-say-a-bar-action"),
        FreeAction::OneOf(listed) | FreeAction::OnBar(listed) => {
            say!("xwing-say-the-action", action = either(listed.iter().copied().map(action)))
        }
        FreeAction::FromUpgrades(slots) => say!("xwing-say-a-card-action", cards = upgrades(slots)),
    }
}

pub fn phase_key(phase: Phase) -> &'static str {
    match phase {
        Phase::Setup => "setup",
        Phase::Planning => "planning",
        Phase::Activation => "activation",
        Phase::Combat => "combat",
        Phase::End => "end",
    }
}

pub fn ship_type(id: &str) -> String {
    Library::shipped().cards.ship(id).map_or_else(|| shortened(id), |it| name_of(&it.name))
}

pub fn colour_key(colour: Colour) -> &'static str {
    match colour {
        Colour::Green => "green",
        Colour::White => "white",
        Colour::Red => "red",
    }
}

pub fn a_manoeuvre(colour: Option<Colour>) -> String {
    say!("xwing-say-a-manoeuvre", colour = colour.map_or("any", colour_key))
}

/// "a left turn 1".
pub fn manoeuvre(Manoeuvre { bearing, speed }: Manoeuvre) -> String {
    say!("xwing-say-manoeuvre", bearing = bearing_key(bearing), speed = speed)
}

pub fn moves(moves: &Moves) -> String {
    match moves {
        Moves::Speeds(speeds) => say!("xwing-say-speeds", speeds = either(speeds.iter().copied().map(number))),
        Moves::Only(moves) => either(moves.iter().copied().map(manoeuvre)),
        Moves::Bearings(bearings) if bearings.is_empty() => say!("xwing-say-nothing"),
        Moves::Bearings(bearings) => {
            list(bearings.iter().map(|&it| say!("xwing-say-bearings", bearing = bearing_key(it))))
        }
    }
}

/// "a left bank 3 or a right bank 3".
pub fn one_of(moves: &Moves) -> String {
    match moves {
        Moves::Speeds(speeds) => say!("xwing-say-at-speeds", speeds = either(speeds.iter().copied().map(number))),
        Moves::Bearings(bearings) => {
            either(bearings.iter().map(|&it| say!("xwing-say-manoeuvre", bearing = bearing_key(it), speed = "")))
        }
        Moves::Only(moves) => either(moves.iter().copied().map(manoeuvre)),
    }
}

pub fn at_range((nearest, farthest): (u8, u8)) -> String {
    let span = match farthest {
        _ if farthest <= nearest => "single",
        ANY_RANGE.. => "open",
        _ => "both",
    };
    say!("xwing-say-at-range", span = span, nearest = nearest.min(farthest), farthest = farthest)
}

pub fn arc_key(arc: Option<FiringArc>) -> &'static str {
    match arc {
        None => "any",
        Some(FiringArc::Front) => "front",
        Some(FiringArc::Rear) => "rear",
        Some(FiringArc::Sides) => "sides",
        Some(FiringArc::Bullseye) => "bullseye",
        Some(FiringArc::Mobile) => "mobile",
        Some(FiringArc::Special) => "special",
    }
}

pub fn from_arc(arc: FiringArc) -> String {
    say!("xwing-say-from-arc", arc = arc_key(Some(arc)))
}

pub fn with_weapon(kind: WeaponKind) -> String {
    match kind {
        WeaponKind::Primary => say!("xwing-say-with-primary"),
        WeaponKind::Secondary => say!("xwing-say-with-secondary"),
        WeaponKind::Another => say!("xwing-say-with-another"),
        WeaponKind::This => say!("xwing-say-with-this"),
        WeaponKind::Slot(Slot::Cannon) => say!("xwing-say-with-cannon"),
        WeaponKind::Slot(Slot::Missile) => say!("xwing-say-with-missile"),
        WeaponKind::Slot(Slot::Torpedo) => say!("xwing-say-with-torpedo"),
        WeaponKind::Slot(Slot::Turret) => say!("xwing-say-with-turret"),
        WeaponKind::Slot(slot) => say!("xwing-say-with-slot", slot = slot_name(slot)),
    }
}

pub fn damage_key(kind: DamageTrait) -> &'static str {
    match kind {
        DamageTrait::Ship => "ship",
        DamageTrait::Pilot => "pilot",
    }
}

/// A faceup one.
pub fn a_damage_card(kind: Option<DamageTrait>) -> String {
    say!("xwing-say-faceup-card", kind = kind.map_or("any", damage_key))
}

pub fn bomb_key(kind: BombKind) -> &'static str {
    match kind {
        BombKind::Charge => "charge",
        BombKind::Mine => "mine",
        BombKind::Cluster => "cluster",
        BombKind::Net => "net",
    }
}

/// An id that names nothing stands for itself.
impl Scope<'_> {
    pub fn amount(&self, amount: &Amount) -> f64 {
        match amount {
            Amount::Fixed(number) => *number,
            Amount::Named(_) => self.mission.map_or(0.0, |mission| mission.amount(amount)),
        }
    }

    pub fn marker(&self, id: &str) -> String {
        self.mission
            .and_then(|mission| Some(marker_name(mission, mission.marker(id)?)))
            .unwrap_or_else(|| shortened(id))
    }

    pub fn object(&self, id: &str) -> String {
        self.mission
            .and_then(|mission| Some(object_name(mission, mission.object_kind(id)?)))
            .unwrap_or_else(|| shortened(id))
    }

    pub fn is_token_ship(&self, id: &str) -> bool {
        self.mission.is_some_and(|mission| mission.token_ships.iter().any(|ship| same_word(&ship.id, id)))
    }

    pub fn card(&self, id: &str) -> String {
        let cards = &Library::shipped().cards;
        let tokens = self.mission.iter().flat_map(|mission| &mission.token_ships).map(|it| (&it.id, &it.name));
        let conditions = cards.conditions.iter().map(|it| (&it.id, &it.name));
        let (upgrades, pilots) =
            (cards.upgrades.iter().map(|it| (&it.id, &it.name)), cards.pilots.iter().map(|it| (&it.id, &it.name)));
        let found = tokens.chain(conditions).chain(upgrades).chain(pilots).find(|it| same_word(it.0, id));
        found.map_or_else(|| shortened(id), |it| name_of(it.1))
    }
}
