//! Barrel rolls, boosts and decloaks (X-14 to X-16, X-L25).

use rangeband_geometry::{Outline, Path, Pose, TOLERANCE, Template};

use crate::manoeuvre::{STRAIGHT_STEP, TEMPLATE_WIDTH};
use crate::{
    Action, AsteroidId, BarAction, Bearing, Flank, Flight, Manoeuvre, Permit, Piece, Refusal, Rule, Ship, ShipId,
    ShipSet, Size, View,
};

/// Offsets and template places are tried this far apart, and then the ends of a legal stretch are bisected.
const SCAN_STEP: f64 = 0.5;
const PRECISION: f64 = 0.0001;

/// A barrel roll or a boost as it would be made, and what forbids it. It says nothing of stress or the action bar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reposition {
    pub flight: Flight,
    pub barred: Option<Refusal>,
}

/// A barrel roll by one ship to one flank.
#[derive(Clone, Copy)]
struct Roll<'a> {
    view: &'a View,
    ship: &'a Ship,
    from: Pose,
    /// -1 to the left and 1 to the right.
    sign: f64,
    /// Of its template.
    speed: u8,
}

impl Roll<'_> {
    /// The template's extent away from the base and along it. A large ship lays it side on.
    fn template_size(self) -> (f64, f64) {
        let length = STRAIGHT_STEP * f64::from(self.speed);
        if self.ship.size() == Size::Large { (TEMPLATE_WIDTH, length) } else { (length, TEMPLATE_WIDTH) }
    }

    /// The farthest ahead or behind that it can end.
    fn limit(self) -> f64 {
        (self.ship.size().length() - self.template_size().1).max(0.0)
    }

    fn template(self, along: f64) -> Template {
        let (length, width) = self.template_size();
        let start = self.from.then(Pose::new(self.sign * self.ship.size().width() / 2.0, along, self.sign * 90.0));
        Template { start, path: Path::Straight { length }, width }
    }

    fn end(self, offset: f64) -> Pose {
        self.from.then(Pose::new(self.sign * (self.ship.size().width() + self.template_size().0), offset, 0.0))
    }

    /// A place for the template that allows this offset and is clear of asteroids, and of mines too if any place is.
    fn clear_template(self, offset: f64) -> Result<Template, Refusal> {
        if let Some((_, by)) = self.view.pushed.filter(|it| it.0 == self.ship.id) {
            return Ok(self.pushing_template(offset, by != self.ship.side));
        }
        let middle = self.template(offset / 2.0);
        let checked = self.view.check_template(self.ship, &middle).map(|()| middle);
        if checked.is_ok() && self.is_harmless(&middle) {
            return checked;
        }
        let (first, last) = self.template_places(offset);
        let places = steps(self.limit() / 2.0).filter(|along| (first..last).contains(along)).chain([first, last]);
        let clear =
            places.map(|along| self.template(along)).filter(|it| self.view.check_template(self.ship, it).is_ok());
        let mut best = None;
        for template in clear {
            if self.is_harmless(&template) {
                return Ok(template);
            }
            best.get_or_insert(template);
        }
        checked.or_else(|refusal| best.ok_or(refusal))
    }

    /// Of a template that is legal.
    fn is_harmless(self, template: &Template) -> bool {
        let may_cross = self.view.has(self.ship, &Rule::May(Permit::ShiftOntoObstacles));
        let crosses = || self.view.obstacles_to_fly_round(self.ship).any(|it| template.overlaps(it.1, f64::INFINITY));
        !(self.view.crosses_a_mine(template) || may_cross && crosses())
    }

    /// How far back and ahead the template may lie, for this offset.
    fn template_places(self, offset: f64) -> (f64, f64) {
        let slide = self.limit() / 2.0;
        ((offset - slide).max(-slide), (offset + slide).min(slide))
    }

    /// An enemy lays the template on as many obstacles and mines as it can, and a friend on as few.
    fn pushing_template(self, offset: f64, is_hostile: bool) -> Template {
        let (first, last) = self.template_places(offset);
        let hazards = |template: &Template| {
            let flight = self.view.shift(self.ship, self.from, *template, self.end(offset));
            let id = self.ship.id;
            (self.view.obstacles_met(id, &flight).len() + self.view.mines_under(id, &flight).count()) as i32
        };
        let places = [offset / 2.0, first, last].map(|along| self.template(along));
        places.into_iter().min_by_key(|it| if is_hostile { -hazards(it) } else { hazards(it) }).unwrap_or(places[0])
    }

    fn check(self, offset: f64) -> Result<Template, Refusal> {
        let limit = self.limit();
        if offset.abs() > limit + TOLERANCE {
            return Err(Refusal::RollTooFar { offset, limit });
        }
        self.view.check_landing(self.ship, self.end(offset))?;
        self.clear_template(offset)
    }

    /// Whether the ship lands on another at every offset, as it does when that one is square in the way.
    fn is_walled_off(self) -> bool {
        let limit = self.limit();
        let ends = [-limit, limit].map(|offset| self.ship.size().base(self.end(offset)));
        // The offsets at which one convex shape overlaps another are a single stretch.
        self.view.others(self.ship.id).any(|(_, other)| ends.iter().all(|end| end.overlaps(&other.base())))
    }

    /// The legal offset nearest to `blocked`, between it and a `free` one.
    fn edge(self, mut free: f64, mut blocked: f64) -> f64 {
        while (free - blocked).abs() > PRECISION {
            let between = (free + blocked) / 2.0;
            *(if self.check(between).is_ok() { &mut free } else { &mut blocked }) = between;
        }
        free
    }
}

/// From `-limit` to `limit`.
fn steps(limit: f64) -> impl Iterator<Item = f64> {
    let count = (limit / SCAN_STEP) as i32;
    (-count..=count).map(|step| f64::from(step) * SCAN_STEP)
}

impl View {
    /// `None` if the ship is not on the table or the offset is not a number.
    pub fn barrel_roll(&self, ship: ShipId, flank: Flank, offset: f64) -> Option<Reposition> {
        let roll = self.roll(ship, flank).filter(|_| offset.is_finite())?;
        let checked = roll.check(offset);
        let template = checked.unwrap_or_else(|_| roll.template(offset / 2.0));
        // A ship that has rolled is touching nothing, even if it ends against another.
        let flight =
            Flight { touching: ShipSet::default(), ..self.shift(roll.ship, roll.from, template, roll.end(offset)) };
        Some(Reposition { flight, barred: checked.err() })
    }

    /// The stretches of legal offsets, from the rearmost. Their ends are legal too.
    pub fn roll_intervals(&self, ship: ShipId, flank: Flank) -> Vec<(f64, f64)> {
        let Some(roll) = self.roll(ship, flank) else { return Vec::new() };
        let mut intervals: Vec<(f64, f64)> = Vec::new();
        let mut previous = None;
        for offset in steps(roll.limit()) {
            let free = roll.check(offset).is_ok();
            match (previous, free, intervals.last_mut()) {
                (Some((_, true)), true, Some(open)) => open.1 = offset,
                (Some((before, true)), false, Some(open)) => open.1 = roll.edge(before, offset),
                (Some((before, false)), true, _) => intervals.push((roll.edge(offset, before), offset)),
                (None, true, _) => intervals.push((offset, offset)),
                _ => {}
            }
            previous = Some((offset, free));
        }
        intervals
    }

    /// A legal offset near the middle, or else what blocks the middle.
    pub(crate) fn some_roll(&self, ship: ShipId, flank: Flank) -> Result<f64, Refusal> {
        let roll = self.roll(ship, flank).ok_or(Refusal::NotAnOption)?;
        let Err(refusal) = roll.check(0.0) else { return Ok(0.0) };
        if roll.is_walled_off() {
            return Err(refusal);
        }
        let ahead = steps(roll.limit()).filter(|&offset| offset > 0.0);
        ahead.flat_map(|offset| [offset, -offset]).find(|&offset| roll.check(offset).is_ok()).ok_or(refusal)
    }

    /// `None` if the ship is not on the table or has no template for a boost of this bearing.
    pub fn boost(&self, ship: ShipId, bearing: Bearing) -> Option<Reposition> {
        let ship =
            self.ship(ship).filter(|_| self.shift_ways(ship, BarAction::Boost).contains(&Action::Boost(bearing)))?;
        let (from, side) = (ship.pose?, ship.size().length());
        let template =
            Template::ahead_of(from, side, Manoeuvre::new(bearing, self.shift_speed(ship.id)).path()?, TEMPLATE_WIDTH);
        let to = template.base_at(template.full_progress(side), side);
        let barred = self.check_landing(ship, to).and_then(|()| self.check_template(ship, &template)).err();
        Some(Reposition { flight: self.shift(ship, from, template, to), barred })
    }

    fn roll(&self, ship: ShipId, flank: Flank) -> Option<Roll<'_>> {
        let ship = self.ship(ship)?;
        Some(Roll {
            view: self,
            ship,
            from: ship.pose?,
            sign: if flank == Flank::Left { -1.0 } else { 1.0 },
            speed: self.shift_speed(ship.id),
        })
    }

    /// The farthest ahead or behind that the ship's barrel roll can end.
    pub fn roll_limit(&self, ship: ShipId) -> f64 {
        self.roll(ship, Flank::Left).map_or(0.0, Roll::limit)
    }

    pub(super) fn shift_speed(&self, ship: ShipId) -> u8 {
        1 + u8::from(self.decloaking == Some(ship))
    }

    pub(super) fn shift(&self, ship: &Ship, from: Pose, template: Template, to: Pose) -> Flight {
        let progress = template.full_progress(ship.size().length());
        let touching = ShipSet::default();
        let mut flight = Flight { template: Some(template), from, to, progress, bumped: false, touching };
        self.keep_contacts(ship, &mut flight);
        flight
    }

    /// The obstacles that the ship's boost or roll may not meet. A tractor beam may push it onto any.
    fn barriers(&self, ship: &Ship) -> impl Iterator<Item = (AsteroidId, &Outline)> {
        let is_free = self.is_pushed(ship.id) || self.has(ship, &Rule::May(Permit::ShiftOntoObstacles));
        self.obstacles_to_fly_round(ship).take(if is_free { 0 } else { usize::MAX })
    }

    pub(super) fn check_landing(&self, ship: &Ship, pose: Pose) -> Result<(), Refusal> {
        let end = ship.footprint_at(pose);
        if !self.is_on_table(end) {
            return Err(Refusal::WouldLeaveTable);
        }
        let on_ship = self.others(ship.id).find(|&(_, other)| end.overlaps(other)).map(|(id, _)| Piece::Ship(id));
        let on_rock = || self.barriers(ship).find(|(_, rock)| end.is_on(rock)).map(|(id, _)| Piece::Asteroid(id));
        on_ship.or_else(on_rock).map_or(Ok(()), |by| Err(Refusal::Blocked { by }))
    }

    pub(super) fn check_template(&self, ship: &Ship, template: &Template) -> Result<(), Refusal> {
        match self.barriers(ship).find(|(_, rock)| template.overlaps(rock, f64::INFINITY)) {
            Some((id, _)) => Err(Refusal::TemplateOnAsteroid { asteroid: Piece::Asteroid(id) }),
            None => Ok(()),
        }
    }
}
