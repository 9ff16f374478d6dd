//! Flying a manoeuvre, and what follows from it.

use super::{Play, Task};
use crate::{
    AsteroidId, Colour, Dial, Event, Face, Forced, Forecast, MoveKind, NoAction, RollCause, ShipId, Token, TokenCause,
    Trigger,
};

impl Play<'_> {
    pub fn manoeuvre(&mut self, ship: ShipId) {
        let forecast = match self.view[ship].dial {
            Dial::Known(manoeuvre) if !self.view[ship].is_ionised() => {
                self.emit(Event::DialRevealed { ship, manoeuvre });
                self.view.forecast(ship, manoeuvre)
            }
            _ => self.view.forecast_drift(&self.view[ship]),
        };
        if let Some(forecast) = forecast {
            self.fly(ship, forecast);
        }
    }

    fn fly(&mut self, ship: ShipId, forecast: Forecast) {
        let Forecast { manoeuvre, colour, forced, flight, asteroids, ends_on_asteroid, flees, .. } = forecast;
        self.emit(Event::Moved { ship, how: MoveKind::Manoeuvre { manoeuvre, colour, forced }, flight });
        if flees {
            return self.destroy(ship, true);
        }
        if forced == Some(Forced::Ion) {
            self.remove_all(ship, Token::Ion, TokenCause::Manoeuvre);
        }
        if flight.bumped {
            self.progress.action_lost = Some(NoAction::Bumped);
        } else if !asteroids.is_empty() {
            self.progress.action_lost = Some(NoAction::Asteroid);
        }

        // The last pushed is the first done: stress, then abilities, then asteroids.
        self.then(asteroids.into_iter().map(|asteroid| Task::HitAsteroid(ship, asteroid)));
        if flight.bumped || ends_on_asteroid {
            self.fire(ship, Trigger::Collision, None);
        }
        let (trigger, stress) = match colour {
            Colour::Green => (Trigger::GreenManoeuvre, -1),
            Colour::Red => (Trigger::RedManoeuvre, 1),
            Colour::White => return,
        };
        self.fire(ship, trigger, None);
        self.change_tokens(ship, Token::Stress, stress, TokenCause::Manoeuvre);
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
