//! Flying a manoeuvre, and what follows from it.

use super::task::AbilityRef;
use super::{Play, Task};
use crate::{
    Ability, AsteroidId, Colour, Dial, Event, Face, Forced, Forecast, MoveKind, NoAction, RollCause, ShipId, ShipSet,
    Token, TokenCause, Trigger,
};

impl Play<'_> {
    pub fn manoeuvre(&mut self, ship: ShipId) {
        self.then([Task::FlyDial(ship)]);
        if let Dial::Known(manoeuvre) = self.view[ship].dial
            && !self.view[ship].is_ionised()
        {
            self.emit(Event::DialRevealed { ship, manoeuvre });
            self.fire(ship, Trigger::BeforeMove, None);
            self.fire(ship, Trigger::Reveal, None);
        }
    }

    pub fn fly_dial(&mut self, ship: ShipId) {
        let forecast = match self.view[ship].dial {
            Dial::Known(manoeuvre) => self.view.forecast(ship, manoeuvre),
            _ => self.view.forecast_drift(&self.view[ship]),
        };
        if let Some(forecast) = forecast {
            self.fly(ship, forecast);
        }
    }

    pub fn fly(&mut self, ship: ShipId, forecast: Forecast) {
        let Forecast { manoeuvre, colour, forced, flight, asteroids, ends_on_asteroid, flees, .. } = forecast;
        self.emit(Event::Moved { ship, how: MoveKind::Manoeuvre { manoeuvre, colour, forced }, flight });
        if flees {
            return self.destroy(ship, true);
        }
        if forced == Some(Forced::Ion) {
            self.remove_all(ship, Token::Ion, TokenCause::Manoeuvre);
        }
        if self.view.active == Some(ship) && (flight.bumped || !asteroids.is_empty()) {
            self.progress.action_lost = Some(if flight.bumped { NoAction::Bumped } else { NoAction::Asteroid });
        }

        // The last pushed is the first done: mines, stress, abilities, then asteroids.
        self.then(asteroids.into_iter().map(|asteroid| Task::HitAsteroid(ship, asteroid)));
        if flight.bumped {
            self.ram(ship, flight.touching);
        }
        if flight.bumped || ends_on_asteroid {
            self.fire(ship, Trigger::Collision, None);
        }
        if !flight.touching.is_empty() || ends_on_asteroid {
            self.fire(ship, Trigger::Contact, None);
        }
        self.then([Task::Strain(ship, colour)]);
        self.trip_mines(ship, &flight);
    }

    pub fn strain(&mut self, ship: ShipId, colour: Colour) {
        let (trigger, stress) = match colour {
            Colour::Green => (Trigger::GreenManoeuvre, -1),
            Colour::White => (Trigger::WhiteManoeuvre, 0),
            Colour::Red => (Trigger::RedManoeuvre, 1),
        };
        self.fire(ship, trigger, None);
        self.change_tokens(ship, Token::Stress, stress, TokenCause::Manoeuvre);
    }

    fn ram(&mut self, ship: ShipId, rammed: ShipSet) {
        for enemy in self.view.flying(self.view[ship].side.other()).filter(|enemy| rammed.contains(enemy.id)) {
            let answers = enemy.abilities().filter(|&held| {
                matches!(held.ability, Ability::When { trigger: Trigger::Rammed, .. }) && enemy.meets(held, None)
            });
            self.tasks.extend(answers.map(|held| Task::UseOn(AbilityRef::new(enemy.id, held.card, held.index), ship)));
        }
    }

    pub fn hit_asteroid(&mut self, ship: ShipId, asteroid: AsteroidId) {
        if !self.is_flying(ship) {
            return;
        }
        self.emit(Event::AsteroidHit { ship, asteroid });
        let face = self.roll_one(ship, RollCause::Asteroid);
        self.inflict(ship, (face == Face::Hit).into(), (face == Face::Crit).into());
    }
}
