//! Measuring to a mission's objects, and where one that drifts goes next.

use rangeband_geometry::{Convex, Gap, Path, Point, Pose, Template};

use super::Range;
use crate::manoeuvre::{STRAIGHT_STEP, TEMPLATE_WIDTH};
use crate::{Advance, BAND_WIDTH, Object, ObjectId, Ship, ShipId, ShipSet, View};

impl View {
    /// The object's outline at this pose.
    pub fn object_corners(&self, object: ObjectId, pose: Pose) -> Vec<Point> {
        self.objects[object.index()].shape.points().iter().map(|&corner| pose.to_table(corner)).collect()
    }

    /// From a base to the object. `None` unless that is on the table.
    pub fn gap_to_object(&self, base: &Convex, object: ObjectId) -> Option<Gap> {
        let pose = self.objects.get(object.index())?.pose?;
        let kind = self.kind_of(object);
        Some(match kind.length {
            Some(length) => base.gap(&Convex::rectangle(pose, kind.width.into(), length.into())),
            None => self.objects[object.index()].shape.placed(pose).gap(base),
        })
    }

    pub fn range_to_object(&self, ship: ShipId, object: ObjectId) -> Option<Range> {
        self.gap_to_object(&self.footprint(ship)?.base(), object).map(Range::from)
    }

    /// Whether the ship's base lies on it.
    pub fn is_on_object(&self, ship: ShipId, object: ObjectId) -> bool {
        let (Some(own), Some(object @ &Object { pose: Some(pose), .. })) =
            (self.footprint(ship), self.objects.get(object.index()))
        else {
            return false;
        };
        own.is_within(own.size.radius() + object.radius, pose.centre())
            && object.shape.placed(pose).overlaps(&own.base())
    }

    /// The next move of an object that drifts, with its helpers where they are now. `None` unless it is on the table.
    pub fn advance(&self, id: ObjectId) -> Option<Advance> {
        let (object, mission) = (self.objects.get(id.index())?, &self.mission);
        let (from, kind) = (object.pose?, self.kind_of(id));
        let drift = kind.drifts.as_ref()?;
        let helpers =
            drift.helpers.as_ref().and_then(|(marker, range)| Some((mission.marker(marker)?, mission.whole(range))));
        let helps = |ship: &&Ship| {
            helpers.is_some_and(|(marker, range)| {
                let reach = f64::from(range) * BAND_WIDTH + object.radius + 1.0;
                ship.has_marker(marker)
                    && ship.footprint().is_some_and(|it| it.is_within(reach + it.size.radius(), from.centre()))
                    && self.range_to_object(ship.id, id).is_some_and(|it| it.band <= range)
            })
        };
        let helpers: ShipSet = self.ships.iter().filter(helps).map(|ship| ship.id).collect();
        let speeds = mission.amounts(&drift.speeds);
        let speed = *speeds.get(helpers.len()).or(speeds.last())? as u8;
        let length = STRAIGHT_STEP * f64::from(speed);
        let template = Template::ahead_of(from, kind.length(), Path::Straight { length }, TEMPLATE_WIDTH);
        let to = from.then(Pose::new(0.0, length, 0.0)).then(Pose::new(0.0, kind.length(), 0.0));
        let escapes = self.table.edges_crossed(&self.object_corners(id, to)).next().is_some();
        Some(Advance { speed, helpers, template, from, to, escapes })
    }
}
