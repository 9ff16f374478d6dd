//! What a ship is about to fly, and in what colour (X-50, X-L16, X-L17).

use serde::{Deserialize, Serialize};

use crate::{CardRef, Colour, Dial, Manoeuvre, Permit, Rule, Ship, ShipId, View};

/// What a card has made of a revealed manoeuvre. It need not be on the dial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Treated {
    pub manoeuvre: Manoeuvre,
    /// Before any standing rule.
    pub colour: Colour,
    /// The card has named the colour, so nothing makes it easier.
    pub is_fixed: bool,
}

impl View {
    /// The colour of a manoeuvre with every card taken into account, or `None` if it is not on the ship's dial.
    pub fn colour(&self, ship: ShipId, manoeuvre: Manoeuvre) -> Option<Colour> {
        let ship = self.ship(ship)?;
        let fixed = ship.treated.filter(|it| it.is_fixed);
        Some(self.colour_as_revealed(ship, manoeuvre, ship.plain_colour(manoeuvre)?, fixed))
    }

    pub(crate) fn colour_of_treated(&self, ship: &Ship, treated: Treated) -> Colour {
        let fixed = Some(treated).filter(|it| it.is_fixed);
        self.colour_as_revealed(ship, treated.manoeuvre, treated.colour, fixed)
    }

    fn colour_as_revealed(&self, ship: &Ship, manoeuvre: Manoeuvre, plain: Colour, fixed: Option<Treated>) -> Colour {
        let is_eased = plain == Colour::Red && self.has(ship, &Rule::May(Permit::RevealRedAsWhite));
        let colour = self.recoloured(ship, manoeuvre, if is_eased { Colour::White } else { plain });
        fixed.map_or(colour, |it| it.colour.max(colour))
    }

    /// If cards disagree, the harder colour wins.
    pub(crate) fn recoloured(&self, ship: &Ship, manoeuvre: Manoeuvre, printed: Colour) -> Colour {
        let mut hardest = None;
        if self.may_have(ship, Rule::COLOUR) {
            self.each_rule(ship, Rule::COLOUR, None, |_, rule| match rule {
                Rule::Colour(moves, colour) if moves.include(manoeuvre) => hardest = hardest.max(Some(*colour)),
                _ => {}
            });
        }
        hardest.unwrap_or(printed)
    }

    /// The card that keeps this manoeuvre from being dialled. None does if cards would leave nothing to dial.
    pub(crate) fn bars_dialling(&self, ship: &Ship, manoeuvre: Manoeuvre) -> Option<CardRef> {
        let bar = |it| {
            self.find_rule(
                ship,
                Rule::CANNOT_DIAL,
                None,
                |_, rule| matches!(rule, Rule::CannotDial(moves) if moves.include(it)),
            )
        };
        bar(manoeuvre).filter(|_| ship.kind.dial.manoeuvres().any(|it| bar(it).is_none()))
    }

    /// Whether stress keeps the ship from red manoeuvres.
    pub fn cannot_fly_red(&self, ship: &Ship) -> bool {
        ship.is_stressed() && !self.has(ship, &Rule::May(Permit::FlyRedWhileStressed))
    }

    /// The manoeuvre that the ship has revealed, as cards have changed it so far.
    pub fn revealed_move(&self, ship: &Ship) -> Option<(Manoeuvre, Colour)> {
        let manoeuvre = ship.coming_move().filter(|_| ship.revealed)?;
        Some((manoeuvre, self.colour(ship.id, manoeuvre)?))
    }
}

impl Ship {
    /// What its dial says, or what a card has made of that.
    pub(crate) fn coming_move(&self) -> Option<Manoeuvre> {
        let Dial::Known(dialled) = self.dial else { return None };
        Some(self.treated.map_or(dialled, |it| it.manoeuvre))
    }

    /// The colour before any standing rule.
    pub(crate) fn plain_colour(&self, manoeuvre: Manoeuvre) -> Option<Colour> {
        let treated = self.treated.filter(|it| it.manoeuvre == manoeuvre);
        let colour = treated.map(|it| it.colour).or_else(|| self.kind.dial.colour(manoeuvre))?;
        let is_eased = self.eased == Some(manoeuvre) && !treated.is_some_and(|it| it.is_fixed);
        Some(if is_eased { Colour::White } else { colour })
    }

    /// The speeds of the manoeuvres that it has flown in this round, from the slowest.
    pub fn speeds_flown(&self) -> impl Iterator<Item = u8> + use<> {
        let speeds = self.speeds;
        (0..u8::BITS as u8).filter(move |speed| speeds >> speed & 1 == 1)
    }

    pub(crate) fn note_speed(&mut self, speed: u8) {
        self.speeds |= 1u8.checked_shl(speed.into()).unwrap_or(0);
    }
}
