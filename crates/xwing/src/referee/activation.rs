//! Flying a manoeuvre, and what follows from it (X-11, X-18, X-22, X-23, X-26, X-37, X-51, X-N7).

use super::{Play, Question, Task};
use crate::manoeuvre::DRIFT;
use crate::{
    Ability, About, CardRef, CardUse, Choice, Colour, Cue, Decision, Detail, Dial, Event, Forced, Forecast, Manoeuvre,
    MoveKind, NoAction, Rule, Ship, ShipId, ShipSet, Token, TokenCause, View, Window,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flying {
    /// What its dial says, or the drift of an ionised ship.
    Dial,
    /// The same, without the card that would have made it easier.
    Uneased,
    /// What a card orders (X-L18).
    Ordered(Manoeuvre, Colour),
}

impl View {
    fn forecast_flying(&self, ship: ShipId, flying: Flying) -> Option<Forecast> {
        match (flying, self[ship].dial) {
            (Flying::Ordered(manoeuvre, colour), _) => self.forecast_extra(ship, manoeuvre, colour),

            (Flying::Dial, Dial::Known(manoeuvre)) => self.forecast(ship, manoeuvre),
            (Flying::Dial, _) => self.forecast_drift(&self[ship]),
            (Flying::Uneased, _) => {
                let (manoeuvre, colour, forced) = self.uneased(&self[ship])?;
                self.forecast_in(&self[ship], manoeuvre, colour, forced)
            }
        }
    }

    /// What the ship is about to fly, in its colour before any standing rule.
    pub(crate) fn uneased(&self, ship: &Ship) -> Option<(Manoeuvre, Colour, Option<Forced>)> {
        match ship.dial {
            Dial::Known(manoeuvre) => Some((manoeuvre, ship.plain_colour(manoeuvre)?, None)),
            Dial::Unset | Dial::FaceDown => Some((DRIFT, Colour::White, Some(Forced::Ion))),
        }
    }

    /// The ship's card that makes its manoeuvre easier, and the place of that ability.
    fn easing(&self, ship: &Ship) -> Option<(CardRef, u8)> {
        self.may_have(ship, Rule::COLOUR).then_some(())?;
        let (manoeuvre, plain, _) = self.uneased(ship)?;
        (self.recoloured(ship, manoeuvre, plain) < plain).then_some(())?;
        let eases = |rule: &Rule| matches!(rule, Rule::Colour(moves, _) if moves.include(manoeuvre));
        let card = self.find_rule(ship, Rule::COLOUR, None, |card, rule| card.ship == ship.id && eases(rule))?;
        let index =
            self.abilities_of(card).iter().position(|it| matches!(it, Ability::Always { rule, .. } if eases(rule)))?;
        Some((card, index as u8))
    }
}

impl Play<'_> {
    pub(super) fn reveal(&mut self, ship: ShipId) {
        self.then([Task::Ease(ship)]);
        if let Dial::Known(manoeuvre) = self.view[ship].dial {
            self.emit(Event::DialRevealed { ship, manoeuvre });
            self.then([Task::CheckDial(ship)]);
        }
    }

    /// A card that bars a manoeuvre may have come after the dial was set. The opponent then picks another.
    pub(super) fn check_dial(&mut self, id: ShipId) -> Option<Question> {
        let (view, ship) = (&*self.view, &self.view[id]);
        if let Dial::Known(manoeuvre) = ship.dial
            && let Some(card) = view.bars_dialling(ship, manoeuvre)
        {
            let can_fly = |&it: &Manoeuvre| {
                view.bars_dialling(ship, it).is_none()
                    && !(ship.is_stressed() && view.colour(id, it) == Some(Colour::Red))
            };
            let options = Vec::from_iter(ship.kind.dial.manoeuvres().filter(can_fly).map(Choice::Manoeuvre));
            if !options.is_empty() {
                let decision = Decision::Choose { card: Some(card), about: About::Dial(id), options, optional: false };
                return Some(Question { side: ship.side.other(), decision });
            }
        }
        self.open(Window::Reveal, Cue::about(id));
        None
    }

    /// Every card that makes a colour easier says that it may (X-L8).
    pub(super) fn ask_to_ease(&mut self, ship: ShipId) -> Option<Question> {
        let Some((card, index)) = self.view.easing(&self.view[ship]).filter(|_| self.is_flying(ship)) else {
            self.then([Task::Fly(ship, Flying::Dial)]);
            return None;
        };
        let purpose = CardUse::Ability { index, subject: Some(ship) };
        self.ask(ship, Decision::UseCard { card, purpose, ships: ShipSet::default(), optional: true })
    }

    pub(super) fn ask_for_slide(&mut self, ship: ShipId, flying: Flying) -> Option<Question> {
        let forecast = self.view.forecast_flying(ship, flying)?;
        let slides = self.view.free_slides(&self.view[ship], forecast.flight.from, forecast.manoeuvre);
        if slides.len() > 1 {
            let (about, options) =
                (About::Slide(ship, forecast.manoeuvre), slides.into_iter().map(Choice::Slide).collect());
            return self.ask(ship, Decision::Choose { card: None, about, options, optional: false });
        }
        self.fly(ship, forecast);
        None
    }

    pub(super) fn fly_with_slide(&mut self, ship: ShipId, flying: Flying, slide: i8) {
        if let Some(Forecast { flight, manoeuvre, colour, .. }) = self.view.forecast_flying(ship, flying) {
            self.fly(ship, self.view.fly(&self.view[ship], flight.from, manoeuvre, colour, Some(slide)));
        }
    }

    pub(super) fn fly(&mut self, ship: ShipId, forecast: Forecast) {
        let Forecast { manoeuvre, colour, forced, flight, asteroids, flees, escapes, .. } = forecast;
        self.emit(Event::Moved { ship, how: MoveKind::Manoeuvre { manoeuvre, colour, forced }, flight });
        if flees || escapes {
            return self.leave_table(ship, escapes);
        }
        if forced == Some(Forced::Ion) {
            self.remove_all(ship, Token::Ion, TokenCause::Manoeuvre);
        }
        let clouds = asteroids.iter().filter(|&&it| !self.view.is_rock(it)).count() as u8;
        if self.view.active == Some(ship) && (flight.bumped || asteroids.len() > clouds.into()) {
            self.progress.action_lost = Some(if flight.bumped { NoAction::Bumped } else { NoAction::Asteroid });
        }
        // The last pushed is the first done: mines, stress, abilities, then asteroids.
        self.hit_obstacles(ship, &asteroids);
        self.then(flight.bumped.then_some(Task::Rammed(ship)));
        self.then([Task::Strain { ship, colour, bumped: flight.bumped, clouds }]);
        self.trip_mines(ship, &flight);
    }

    pub(super) fn strain(&mut self, ship: ShipId, colour: Colour, bumped: bool, clouds: u8) {
        self.open(Window::Manoeuvred, Cue::about(ship).with(Detail::Manoeuvre { colour, bumped }));
        self.then((clouds > 0).then_some(Task::DebrisStress(ship, clouds)));
        match colour {
            Colour::Green => self.change_tokens(ship, Token::Stress, -1, TokenCause::Manoeuvre),
            Colour::White => {}
            Colour::Red => self.change_tokens(ship, Token::Stress, 1, TokenCause::Manoeuvre),
        }
    }

    pub(super) fn ram(&mut self, ship: ShipId) {
        if self.view.marks.windows & Window::Rammed.bit() != 0 {
            let windows = Vec::from_iter(
                self.view[ship].touching.iter().map(|rammed| (Window::Rammed, Cue::about(rammed).and(ship))),
            );
            self.open_together(&windows, None);
        }
    }
}
