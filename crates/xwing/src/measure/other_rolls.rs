//! Barrel rolls along a bank, or along the straight 2 (X-L20).

use rangeband_geometry::{Point, Pose, Template};

use crate::manoeuvre::TEMPLATE_WIDTH;
use crate::{
    Bearing, Flank, Flight, Manoeuvre, OtherRoll, Refusal, Reposition, RollTemplate, Ship, ShipId, ShipSet, Size, View,
};

impl Size {
    /// How far a template's end can slide from the middle of the base's side, in whole millimetres.
    pub(crate) fn slide(self) -> i8 {
        ((self.length() - TEMPLATE_WIDTH) / 2.0).max(0.0) as i8
    }
}

/// From the middle outwards.
fn slides(ship: &Ship) -> impl Iterator<Item = i8> + Clone + use<> {
    [0].into_iter().chain((1..=ship.size().slide()).flat_map(|slide| [slide, -slide]))
}

impl View {
    /// Its template, and where the ship ends before it slides along that.
    fn lay_other_roll(&self, ship: &Ship, roll: OtherRoll) -> Option<(Template, Pose)> {
        let (sign, half) = (if roll.flank == Flank::Left { -1.0 } else { 1.0 }, ship.size().width() / 2.0);
        let speed = self.shift_speed(ship.id);
        let manoeuvre = match (roll.template, roll.flank) {
            (RollTemplate::Long, _) => Manoeuvre::new(Bearing::Straight, 2),
            (RollTemplate::Forward, Flank::Right) | (RollTemplate::Backward, Flank::Left) => {
                Manoeuvre::new(Bearing::BankLeft, speed)
            }
            (RollTemplate::Forward | RollTemplate::Backward, _) => Manoeuvre::new(Bearing::BankRight, speed),
        };
        let (start, path) =
            (ship.pose?.then(Pose::new(sign * half, roll.start.into(), sign * 90.0)), manoeuvre.path()?);
        let end = start.then(path.at(path.length())).then(Pose::new(0.0, half, -sign * 90.0));
        Some((Template { start, path, width: TEMPLATE_WIDTH }, end))
    }

    pub(super) fn other_roll(&self, ship: ShipId, roll: OtherRoll) -> Option<Reposition> {
        let ship = self.ship(ship)?;
        let (template, end) = self.lay_other_roll(ship, roll)?;
        let (to, limit) = (slid(end, roll.end), f64::from(ship.size().slide()));
        let offset = f64::from(roll.start).abs().max(f64::from(roll.end).abs());
        let checked = match offset > limit {
            true => Err(Refusal::RollTooFar { offset, limit }),
            false => self.check_landing(ship, to).and_then(|()| self.check_template(ship, &template)),
        };
        let flight = Flight { touching: ShipSet::default(), ..self.shift(ship, ship.pose?, template, to) };
        Some(Reposition { flight, barred: checked.err() })
    }

    /// Each roll of this way whose template is clear, with its end and whether the template crosses a mine.
    fn other_rolls(&self, ship: &Ship, way: OtherRoll) -> impl Iterator<Item = (OtherRoll, Pose, bool)> {
        let laid = slides(ship).filter_map(move |start| {
            let (template, end) = self.lay_other_roll(ship, OtherRoll { start, ..way })?;
            self.check_template(ship, &template).ok().map(|()| (start, end, self.crosses_a_mine(&template)))
        });
        laid.flat_map(move |(start, middle, is_mined)| {
            slides(ship).map(move |end| (OtherRoll { start, end, ..way }, slid(middle, end), is_mined))
        })
    }

    pub(super) fn some_other_roll(&self, id: ShipId, way: OtherRoll) -> Result<OtherRoll, Refusal> {
        let middle = OtherRoll { start: 0, end: 0, ..way };
        let Some(refusal) = self.other_roll(id, middle).ok_or(Refusal::NotAnOption)?.barred else { return Ok(middle) };
        let mut rolls = self.other_rolls(&self[id], way);
        rolls.find(|it| self.check_landing(&self[id], it.1).is_ok()).map(|it| it.0).ok_or(refusal)
    }

    pub(super) fn other_roll_towards(&self, ship: ShipId, way: OtherRoll, spot: Point) -> Option<OtherRoll> {
        let ship = self.ship(ship)?;
        let mut rolls = Vec::from_iter(self.other_rolls(ship, way));
        // Along a straight, many places of the template give the same end.
        rolls.sort_by_cached_key(|&(_, to, is_mined)| ((to.centre().distance(spot) * 100.0).round() as u32, is_mined));
        rolls.into_iter().find(|it| self.check_landing(ship, it.1).is_ok()).map(|it| it.0)
    }
}

pub(super) fn slid(pose: Pose, slide: i8) -> Pose {
    pose.then(Pose::new(0.0, slide.into(), 0.0))
}
