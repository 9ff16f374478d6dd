//! Rules of thumb for the cards that move a ship, or that change what a manoeuvre costs.

use rangeband_geometry::Pose;

use crate::{
    About, BAND_WIDTH, CardRef, CardUse, Choice, Colour, Command, Forecast, Quadrant, Ship, ShipId, View, Window,
};

/// A ship that faces an edge from nearer than this may be unable to turn in time.
const ROOM_TO_TURN: f64 = 1.2 * BAND_WIDTH;

impl View {
    /// Whether to ease a manoeuvre, or to put its stress off, and whether no other answer could be better.
    pub(super) fn advise_on_stress(&self, card: CardRef, purpose: CardUse) -> (Command, bool) {
        let ship = &self[card.ship];
        match purpose {
            CardUse::Ease(ship) => (Command::UseCard, self.is_better_eased(&self[ship])),
            // It would still be stressed in its action step.
            CardUse::StressLater(Colour::Green) if ship.is_stressed() => (Command::Pass, true),
            CardUse::StressLater(colour) => {
                (Command::UseCard, colour != Colour::Red || !ship.reacts_to(Window::Gained))
            }
            _ => (Command::Pass, false),
        }
    }

    /// A move that comes before the ship's dial is judged with what that then does.
    pub(super) fn harm_with_dial(&self, ship: ShipId, about: About, forecast: &Forecast) -> i64 {
        let onward = matches!(about, About::Fly(..)).then(|| self.forecast_from(ship, forecast.flight.to));
        // A colour that a card names is a price, which only a mishap is worth.
        let is_dearer = matches!(about, About::Dial(_))
            && forecast.colour == Colour::Red
            && self.revealed_move(&self[ship]).is_some_and(|it| it.1 != Colour::Red);
        self.harm_of(ship, forecast)
            + onward.flatten().map_or(0, |it| self.harm_of(ship, &it))
            + 50 * i64::from(is_dearer)
    }

    /// How many enemies lie ahead of this pose, within two range rulers.
    fn enemies_ahead(&self, ship: &Ship, pose: Pose) -> usize {
        let places = self.flying(ship.side.other()).filter_map(|enemy| Some(pose.to_local(enemy.pose?.centre())));
        places.filter(|it| it.y > 0.0 && it.length() < 6.0 * BAND_WIDTH).count()
    }

    /// It is worth its price if every enemy nearby is behind the ship, or an edge is just ahead.
    pub(super) fn is_better_turned_about(&self, ship: &Ship) -> bool {
        let Some(pose) = ship.pose else { return false };
        let has_room = |pose: Pose| self.is_on_table(ship.footprint_at(pose.then(Pose::new(0.0, ROOM_TO_TURN, 0.0))));
        let turned = pose.turned(180.0);
        has_room(turned)
            && (!has_room(pose) || self.enemies_ahead(ship, pose) == 0 && self.enemies_ahead(ship, turned) > 0)
    }

    /// The quadrant that the nearest enemy is in.
    pub(super) fn best_quadrant(&self, ship: ShipId, options: &[Choice], optional: bool) -> Option<Choice> {
        let pose = self[ship].pose?;
        let places = self.flying(self[ship].side.other()).filter_map(|enemy| Some(pose.to_local(enemy.pose?.centre())));
        let wanted = places.min_by(|one, other| one.length().total_cmp(&other.length())).map(|at| {
            Choice::Arc(match (at.x.abs() > at.y.abs(), at.x > 0.0, at.y > 0.0) {
                (true, true, _) => Quadrant::Right,
                (true, false, _) => Quadrant::Left,
                (false, _, true) => Quadrant::Front,
                (false, _, false) => Quadrant::Rear,
            })
        });
        wanted.filter(|it| options.contains(it)).or(options.first().copied().filter(|_| !optional))
    }
}
