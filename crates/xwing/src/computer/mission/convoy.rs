//! A helper's part: keeping beside the drifting objects that its side has to deliver.

use rangeband_geometry::Point;

use super::{Route, Tactics};
use crate::Ship;
use crate::computer::fast_pose::{FastPose, squared};
use crate::computer::hazards::flyable;
use crate::computer::ship_estimate::ShipEstimate;
use crate::computer::tables::{Move, best};
use crate::computer::weights::{HELP_NEXT, HELP_NOW, SPARE_CARGO};

impl Tactics<'_> {
    pub fn cargo(&self) -> impl Iterator<Item = &Route> {
        let kind = self.view.goals.delivery.as_ref().map(|it| it.kind);
        self.routes.iter().filter(move |it| Some(it.kind) == kind)
    }

    pub fn is_helper(&self, ship: &Ship) -> bool {
        self.view.helpers().is_some_and(|(role, _)| ship.has_marker(role)) && self.cargo().next().is_some()
    }

    pub(super) fn convoy_value(&self, flyer: &ShipEstimate, spot: FastPose, dial: &[Move], stress: u8) -> f64 {
        HELP_NOW * self.helping(flyer, spot, 0) + HELP_NEXT * self.helping_next(flyer, spot, dial, stress)
    }

    /// With the manoeuvre that ends nearest to an object that is needed, or to the middle of two.
    fn helping_next(&self, flyer: &ShipEstimate, spot: FastPose, dial: &[Move], stress: u8) -> f64 {
        let mut needed = self.cargo().filter(|it| it.needed && it.rounds > 1).map(|it| spot.to_local(it.after(1)));
        let Some(first) = needed.next() else { return 0.0 };
        let second = needed.next().unwrap_or(first);
        let aims = [first.lerp(second, 0.5), if squared(first) < squared(second) { first } else { second }];
        let nearest = |aim: Point| best(flyable(dial, stress).map(|it| (it, -squared(it.step.at - aim))));
        aims.into_iter()
            .filter_map(nearest)
            .map(|(it, _)| self.helping(flyer, spot.then(it.step), 1))
            .fold(0.0, f64::max)
    }

    /// How well a ship at this spot would help the objects along, so many rounds from now.
    pub fn helping(&self, flyer: &ShipEstimate, spot: FastPose, rounds: u32) -> f64 {
        let Some((_, reach)) = self.view.helpers() else { return 0.0 };
        let worth = |it: &Route| if it.needed { 1.0 } else { SPARE_CARGO };
        let left = self.cargo().filter(|it| it.rounds > rounds);
        left.map(|it| worth(it) * it.nearness(it.gap(spot, flyer.half, rounds), reach)).sum()
    }
}
