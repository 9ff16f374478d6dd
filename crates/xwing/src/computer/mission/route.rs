//! The mission's objects, and the way that those which drift will go.

use rangeband_geometry::Point;

use crate::computer::fast_pose::{FastPose, length};
use crate::computer::ship_estimate::ShipEstimate;
use crate::computer::tables::ramp;
use crate::manoeuvre::STRAIGHT_STEP;
use crate::{ObjectId, ObjectState, ShipId, TableEdge, View};

/// A rough gap to an oblong is up to this much shorter than the ruler's. That to a disc is exact.
const ROUGHNESS: f64 = 6.0;
const DISC_ROUGHNESS: f64 = 0.5;
/// A helper that has yet to move is taken to fly between these distances, and to gain this much by steering.
const HELPER_FLIGHT: (f64, f64) = (80.0, 240.0);
const HELPER_STEERING: f64 = 25.0;
/// Beyond its reach, an object draws a ship from this far away, with this share of its worth.
const PULL: (f64, f64) = (600.0, 0.4);

/// An object, and its way across the table if its helpers keep up.
#[derive(Clone, Copy)]
pub struct Route {
    pub id: ObjectId,
    pub kind: u8,
    from: FastPose,
    pub width: f64,
    /// A disc has none.
    length: Option<f64>,
    /// How far it moves each round.
    pace: f64,
    /// How many rounds it has on the table, counting this one.
    pub rounds: u32,
    /// The same, until its centre is at the edge and with the fraction.
    pub time: f64,
    /// It is not, if its side can win by delivering others that escape sooner.
    pub needed: bool,
    /// The ship that is going to take it in this round.
    pub claimed: Option<ShipId>,
}

impl Route {
    pub fn pose_after(&self, rounds: u32) -> FastPose {
        self.from.onward(self.pace * f64::from(rounds))
    }

    pub fn after(&self, rounds: u32) -> Point {
        self.pose_after(rounds).at
    }

    /// From a base to where the object will be in so many rounds. It is never more than the ruler would say.
    #[inline]
    pub fn gap(&self, spot: FastPose, half: f64, rounds: u32) -> f64 {
        let Some(long) = self.length else {
            let Point { x, y } = spot.to_local(self.after(rounds));
            return length(Point::new((x.abs() - half).max(0.0), (y.abs() - half).max(0.0))) - self.width / 2.0;
        };
        let (step, ahead) = (self.after(rounds) - spot.at, self.from.ahead);
        let both =
            half * spot.extent(step) + (self.width * ahead.cross(step).abs() + long * ahead.dot(step).abs()) / 2.0;
        (step.dot(step) - both) / length(step).max(1.0)
    }

    /// How surely such a gap is within this reach.
    pub fn within(&self, gap: f64, reach: f64) -> f64 {
        ramp(gap - reach, 0.0, if self.length.is_some() { -ROUGHNESS } else { -DISC_ROUGHNESS })
    }

    /// 1 within `reach`, and a share that dwindles with the distance beyond it.
    pub fn nearness(&self, gap: f64, reach: f64) -> f64 {
        (1.0 - PULL.1) * self.within(gap, reach) + PULL.1 * ramp(gap - reach, PULL.0, 0.0)
    }

    fn is_helped_by(&self, helper: &ShipEstimate, reach: f64) -> bool {
        if helper.moved {
            return self.gap(helper.now, helper.half, 0) <= reach;
        }
        let (farthest, steering) =
            if helper.ship.is_ionised() { (HELPER_FLIGHT.0, 0.0) } else { (HELPER_FLIGHT.1, HELPER_STEERING) };
        let flown = helper.now.ahead.dot(self.from.at - helper.now.at).clamp(HELPER_FLIGHT.0, farthest);
        self.gap(helper.now.onward(flown), helper.half, 0) <= reach + steering
    }

    /// From its centre to the edge that it is heading for.
    fn way_to_go(&self, view: &View) -> f64 {
        let ahead =
            TableEdge::ALL.map(|edge| (view.table.inside(self.from.at, edge), edge.outwards().dot(self.from.ahead)));
        ahead.into_iter().filter(|it| it.1 > 0.0).map(|(gap, rate)| gap / rate).fold(f64::MAX, f64::min)
    }

    fn speed(&self, view: &View, flyers: &[ShipEstimate]) -> Option<f64> {
        let Some(delivery) = view.goals.delivery.as_ref().filter(|it| it.kind == self.kind) else {
            return view.advance(self.id).map(|it| it.speed.into());
        };
        let helps = |it: &&ShipEstimate| {
            delivery.helpers.is_some_and(|(role, reach)| it.ship.has_marker(role) && self.is_helped_by(it, reach))
        };
        delivery.speeds.get(flyers.iter().filter(helps).count()).or(delivery.speeds.last()).map(|&it| it.into())
    }
}

/// The objects on the table, the first to escape first.
pub fn routes(view: &View, flyers: &[ShipEstimate]) -> Vec<Route> {
    let mut routes = Vec::with_capacity(view.objects.len());
    for (object, pose) in view.objects.iter().filter_map(|it| Some((it, it.pose?))) {
        let (id, kind) = (object.id, view.kind_of(object.id));
        let (from, width, length) = (FastPose::of(pose), kind.width.into(), kind.length.map(f64::from));
        let mut route = Route {
            id,
            kind: object.kind,
            from,
            width,
            length,
            pace: 0.0,
            rounds: u32::MAX,
            time: f64::MAX,
            needed: true,
            claimed: None,
        };
        if let Some(speed) = route.speed(view, flyers) {
            route.pace = STRAIGHT_STEP * speed + kind.length();
            route.time = route.way_to_go(view) / route.pace;
            route.rounds = ((route.time - kind.length() / 2.0 / route.pace) as u32).saturating_add(1);
        }
        routes.push(route);
    }
    if let Some(delivery) = &view.goals.delivery {
        routes.sort_by(|one, other| one.time.total_cmp(&other.time));
        let wanted = delivery.wanted.saturating_sub(view.objects_in(delivery.kind, ObjectState::Escaped));
        routes.iter_mut().filter(|it| it.kind == delivery.kind).skip(wanted.into()).for_each(|it| it.needed = false);
    }
    routes
}
