//! Flying a manoeuvre, and what follows from it (X-11, X-18, X-22, X-23, X-26, X-37, X-51, X-N7).

use super::{Flown, Play, Question, Task};
use crate::manoeuvre::DRIFT;
use crate::{
    Ability, About, Bearing, CardRef, CardUse, Choice, Colour, Cue, Decision, Dial, Event, Forced, Forecast, Manoeuvre,
    MoveKind, NoAction, OtherTemplate, Permit, Rule, Ship, ShipId, ShipSet, TemplateUse, Token, TokenCause, View,
    Window,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flying {
    /// What its dial says, or the drift of an ionised ship.
    Dial,
    /// The same, without the card that would have made it easier.
    Uneased,
    /// What a card orders (X-L18).
    Ordered(Manoeuvre, Colour),
    Slam(Manoeuvre),
}

impl View {
    fn forecast_flying(&self, ship: ShipId, flying: Flying) -> Option<Forecast> {
        match (flying, self[ship].dial) {
            (Flying::Ordered(manoeuvre, colour), _) => self.forecast_extra(ship, manoeuvre, colour),

            (Flying::Slam(manoeuvre), _) => self.forecast_slam(ship, manoeuvre),
            (Flying::Dial, Dial::Known(manoeuvre)) => self.forecast(ship, manoeuvre),
            (Flying::Dial, _) => self.forecast_drift(&self[ship]),
            (Flying::Uneased, _) => {
                let (manoeuvre, colour, forced) = self.uneased(&self[ship])?;
                self.forecast_in(&self[ship], manoeuvre, colour, forced)
            }
        }
    }

    /// The templates that a Segnor's loop may be flown along, if a card has a say.
    fn loop_templates(&self, ship: ShipId, manoeuvre: Manoeuvre) -> Option<(CardRef, Vec<Choice>)> {
        let bearing = match manoeuvre.bearing {
            Bearing::SegnorLeft => Bearing::TightSegnorLeft,
            Bearing::SegnorRight => Bearing::TightSegnorRight,
            _ => return None,
        };
        let (card, terms) = self.template_use(&self[ship], OtherTemplate::TightLoop)?;
        let usual = (terms != TemplateUse::Must).then_some(manoeuvre);
        Some((card, usual.into_iter().chain([Manoeuvre { bearing, ..manoeuvre }]).map(Choice::Manoeuvre).collect()))
    }

    /// What the ship is about to fly, in its colour before any standing rule.
    pub(crate) fn uneased(&self, ship: &Ship) -> Option<(Manoeuvre, Colour, Option<Forced>)> {
        match ship.coming_move() {
            Some(manoeuvre) => Some((manoeuvre, ship.plain_colour(manoeuvre)?, None)),
            None => Some((DRIFT, Colour::White, Some(Forced::Ion))),
        }
    }

    /// The card that makes the ship's manoeuvre easier, and what it asks.
    fn easing(&self, ship: &Ship) -> Option<(CardRef, CardUse)> {
        let whitens = Rule::May(Permit::RevealRedAsWhite);
        self.may_have(ship, Rule::COLOUR | whitens.bit()).then_some(())?;
        let (manoeuvre, plain, forced) = self.uneased(ship)?;
        let eased =
            if forced.is_none() { self.colour(ship.id, manoeuvre)? } else { self.recoloured(ship, manoeuvre, plain) };
        (eased < plain).then_some(())?;
        let eases = |rule: &Rule| matches!(rule, Rule::Colour(moves, _) if moves.include(manoeuvre));
        let Some(card) = self.find_rule(ship, Rule::COLOUR, None, |card, rule| card.ship == ship.id && eases(rule))
        else {
            return Some((self.card_with(ship, &whitens, None)?, CardUse::Ease(ship.id)));
        };
        let index =
            self.abilities_of(card).iter().position(|it| matches!(it, Ability::Always { rule, .. } if eases(rule)))?;
        Some((card, CardUse::Ability { index: index as u8, subject: Some(ship.id) }))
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
                    && !(view.cannot_fly_red(ship) && view.colour(id, it) == Some(Colour::Red))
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
        let Some((card, purpose)) = self.view.easing(&self.view[ship]).filter(|_| self.is_flying(ship)) else {
            self.then([Task::Fly(ship, Flying::Dial)]);
            return None;
        };
        self.ask(ship, Decision::UseCard { card, purpose, ships: ShipSet::default(), optional: true })
    }

    pub(super) fn ask_for_slide(&mut self, ship: ShipId, flying: Flying) -> Option<Question> {
        let forecast = self.view.forecast_flying(ship, flying)?;
        if let Some((card, options)) = self.view.loop_templates(ship, forecast.manoeuvre) {
            let about = About::Fly(ship, forecast.colour);
            return self.ask(ship, Decision::Choose { card: Some(card), about, options, optional: false });
        }
        let slides = self.view.free_slides(&self.view[ship], forecast.flight.from, forecast.manoeuvre);
        if slides.len() > 1 {
            let (about, options) =
                (About::Slide(ship, forecast.manoeuvre), slides.into_iter().map(Choice::Slide).collect());
            return self.ask(ship, Decision::Choose { card: None, about, options, optional: false });
        }
        self.fly_as(ship, flying, forecast);
        None
    }

    pub(super) fn fly_with_slide(&mut self, ship: ShipId, flying: Flying, slide: i8) {
        if let Some(Forecast { flight, manoeuvre, colour, .. }) = self.view.forecast_flying(ship, flying) {
            self.fly_as(ship, flying, self.view.fly(&self.view[ship], flight.from, manoeuvre, colour, Some(slide)));
        }
    }

    /// `manoeuvre` is the loop that was due, along the template that the player has picked.
    pub(super) fn fly_along(&mut self, ship: ShipId, flying: Flying, manoeuvre: Manoeuvre) {
        let Some(Forecast { flight, colour, manoeuvre: due, .. }) = self.view.forecast_flying(ship, flying) else {
            return;
        };
        if let Some(terms) =
            self.view.template_use(&self.view[ship], OtherTemplate::TightLoop).filter(|_| manoeuvre != due)
        {
            self.use_template(ship, terms);
        }
        self.fly_as(ship, flying, self.view.fly(&self.view[ship], flight.from, manoeuvre, colour, None));
    }

    pub(super) fn fly(&mut self, ship: ShipId, forecast: Forecast) {
        self.fly_as(ship, Flying::Dial, forecast);
    }

    fn fly_as(&mut self, ship: ShipId, flying: Flying, forecast: Forecast) {
        let Forecast { manoeuvre, colour, forced, flight, asteroids, flees, escapes, .. } = forecast;
        self.emit(Event::Moved { ship, how: MoveKind::Manoeuvre { manoeuvre, colour, forced }, flight });
        if flees || escapes {
            return self.leave_table(ship, escapes);
        }
        if forced == Some(Forced::Ion) {
            self.remove_all(ship, Token::Ion, TokenCause::Manoeuvre);
        }
        let clouds = asteroids.iter().filter(|&&it| !self.view.is_rock(it)).count() as u8;
        let (is_ordered, is_slam) = (matches!(flying, Flying::Ordered(..)), matches!(flying, Flying::Slam(_)));
        let is_from_dial =
            !is_ordered && forced.is_none() && self.view[ship].kind.dial.colour(manoeuvre.counts_as()).is_some();
        let (bumped, hit_obstacle) = (flight.bumped, !asteroids.is_empty());
        // A manoeuvre that comes before the dial's costs no action.
        if self.view.active == Some(ship)
            && (self.progress.has_gone || !is_ordered)
            && (flight.bumped || asteroids.len() > clouds.into())
        {
            self.progress.action_lost = Some(if flight.bumped { NoAction::Bumped } else { NoAction::Asteroid });
        }
        // The last pushed is the first done: mines, stress, abilities, then asteroids.
        self.hit_obstacles(ship, &asteroids);
        self.then(flight.bumped.then_some(Task::Rammed(ship)));
        self.then([Task::Strain(
            ship,
            Flown { manoeuvre, colour, bumped, hit_obstacle, clouds, is_from_dial, is_slam },
        )]);
        self.then((forced == Some(Forced::Ion) && !self.view.bombs.is_empty()).then_some(Task::ShedIon(ship)));
        self.trip_mines(ship, &flight);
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
