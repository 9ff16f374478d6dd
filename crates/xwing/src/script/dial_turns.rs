//! What each way of changing a revealed manoeuvre can change it to (X-L17).

use crate::{Bearing, Choice, Colour, Dial, DialTurn, Manoeuvre, Ship, Treated, View};

impl View {
    /// A stressed ship cannot change to a red manoeuvre.
    pub(super) fn dial_turns(&self, ship: &Ship, turn: DialTurn) -> Vec<Choice> {
        let Some((from, _)) = self.revealed_move(ship) else { return Vec::new() };
        let own_colour = |it| ship.plain_colour(it).map(|plain| self.recoloured(ship, it, plain));
        let is_bank = |it: Manoeuvre| matches!(it.bearing, Bearing::BankLeft | Bearing::BankRight);
        let on_dial = |allows: &dyn Fn(Manoeuvre) -> bool| {
            let others = ship.kind.dial.manoeuvres().filter(|&to| to != from && ship.dial != Dial::Known(to));
            Vec::from_iter(others.filter(|&to| allows(to) && self.bars_dialling(ship, to).is_none()))
        };
        let turned = |moves: Vec<Manoeuvre>| Vec::from_iter(moves.into_iter().map(Choice::Manoeuvre));
        let treated = |moves: Vec<Manoeuvre>, named: Option<Colour>| {
            let (colour, is_fixed) = (named.or(ship.plain_colour(from)).unwrap_or(Colour::White), named.is_some());
            let moves = moves.into_iter().filter(|&to| to.exists() && (to != from || is_fixed));
            Vec::from_iter(moves.map(|manoeuvre| Choice::Treat(Treated { manoeuvre, colour, is_fixed })))
        };
        let at_speeds = |speeds: &[u8]| Vec::from_iter(speeds.iter().map(|&speed| Manoeuvre { speed, ..from }));
        let with = |bearing: Option<Bearing>| Vec::from_iter(bearing.map(|bearing| Manoeuvre { bearing, ..from }));
        let mut choices = match turn {
            DialTurn::OtherBank => turned(on_dial(&|to| is_bank(from) && is_bank(to) && to.speed == from.speed)),
            DialTurn::OtherSpeed => turned(on_dial(&|to| to.bearing == from.bearing)),
            DialTurn::SameColour => {
                turned(on_dial(&|to| own_colour(to) == own_colour(from) && own_colour(from) != Some(Colour::White)))
            }
            DialTurn::ToBank => turned(on_dial(&|to| to.speed == from.speed && Some(to.bearing) == bank(from.bearing))),
            DialTurn::SameSpeedInRed => treated(on_dial(&|to| to.speed == from.speed), Some(Colour::Red)),
            DialTurn::SpeedByOne => treated(at_speeds(&[from.speed.saturating_sub(1), from.speed + 1]), None),
            DialTurn::OddSpeed => treated(at_speeds(&[1, 3, 5]), None),
            DialTurn::ToKoiogran => {
                treated(with((from.bearing == Bearing::Straight).then_some(Bearing::Koiogran)), None)
            }
            DialTurn::ToTallon => treated(with(tallon(from.bearing)), Some(Colour::Red)),
            DialTurn::ToStop => treated(vec![Manoeuvre::new(Bearing::Stop, 0)], Some(Colour::White)),
        };
        if self.cannot_fly_red(ship) {
            choices.retain(|choice| match *choice {
                Choice::Treat(to) => self.colour_of_treated(ship, to) != Colour::Red,
                other => other.manoeuvre().and_then(|to| self.colour(ship.id, to)) != Some(Colour::Red),
            });
        }
        choices
    }
}

fn bank(turn: Bearing) -> Option<Bearing> {
    match turn {
        Bearing::TurnLeft => Some(Bearing::BankLeft),
        Bearing::TurnRight => Some(Bearing::BankRight),
        _ => None,
    }
}

fn tallon(bearing: Bearing) -> Option<Bearing> {
    match bearing {
        Bearing::TurnLeft => Some(Bearing::TallonLeft),
        Bearing::TurnRight => Some(Bearing::TallonRight),
        Bearing::BankLeft | Bearing::SegnorLeft => Some(Bearing::WideTallonLeft),
        Bearing::BankRight | Bearing::SegnorRight => Some(Bearing::WideTallonRight),
        _ => None,
    }
}
