//! Everywhere that one ship's dial can take it, and what harm each move would do.

use rangeband_geometry::{Point, Pose};
use rangeband_xwing::{Bearing, Colour, DialChoice, DialOption, Forecast, Manoeuvre, ShipId, Size, View};

use super::friends::{meetings, settled_manoeuvres};
use super::unhindered;

/// A stop has no footprint of its own, so it is marked this far behind the base, and is as easy to point at.
const BEHIND: f64 = 16.0;
/// A ship that is held further than this from every footprint is not being flown to any of them.
const FARTHEST_SNAP: f64 = 200.0;

/// What a move costs its own side, the worst first, so that less is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Harm {
    flees: bool,
    is_too_stressed: bool,
    /// Asteroids and bombs.
    hazards: usize,
    /// How many of the side's ships would run into a friend.
    meetings: usize,
}

#[derive(Clone, Debug)]
pub struct Course {
    pub option: DialOption,
    pub forecast: Forecast,
    pub harm: Harm,
    /// The friend that it would run into, or be in the way of.
    pub meets: Option<ShipId>,
    /// Where it is marked on the table.
    pub spot: Point,
    /// The chips of moves that share a spot are stacked. This is how many rows below the spot its own is.
    pub row: f32,
}

#[derive(Clone, Debug)]
pub struct MoveFan {
    pub ship: ShipId,
    pub size: Size,
    from: Pose,
    is_stressed: bool,
    courses: Vec<Course>,
}

impl MoveFan {
    pub fn of(view: &View, dial: &DialChoice) -> Self {
        let ship = &view[dial.ship];
        let (size, from) = (ship.size(), ship.pose.unwrap_or_default());
        let mut others = settled_manoeuvres(view, ship.side);
        others.retain(|it| it.0 != ship.id);
        let course = |&option: &DialOption| {
            let forecast = unhindered(view, ship.id, option.manoeuvre)?;
            let meetings = meetings(view, ship.side, &[&others[..], &[(ship.id, forecast.manoeuvre)]].concat());
            let blasts =
                view.bombs.iter().filter(|it| it.catches(size, forecast.flight.to) && view.can_harm(it, ship)).count();
            let hazards = forecast.asteroids.len() + view.mines_under(ship.id, &forecast.flight).count() + blasts;
            let harm = Harm {
                flees: forecast.flees,
                is_too_stressed: option.too_stressed,
                hazards: if forecast.flees || forecast.escapes { 0 } else { hazards },
                meetings: meetings.len(),
            };
            let both_ways = meetings.iter().flat_map(|it| [(it.ship, it.friend), (it.friend, it.ship)]);
            let meets = both_ways.filter(|it| it.0 == ship.id).map(|it| it.1).next();
            let spot = match option.manoeuvre.bearing {
                Bearing::Stop if forecast.flight.to == from => {
                    from.to_table(Point::new(0.0, -size.length() / 2.0 - BEHIND))
                }
                _ => forecast.flight.to.centre(),
            };
            Some(Course { option, forecast, harm, meets, spot, row: 0.0 })
        };
        let mut courses = Vec::from_iter(dial.options.iter().filter_map(course));
        let spots = Vec::from_iter(courses.iter().map(|it| Some(it.spot).filter(|_| !it.option.too_stressed)));
        for (index, course) in courses.iter_mut().enumerate() {
            let sharing = |spots: &[Option<Point>]| {
                spots.iter().flatten().filter(|it| it.distance(course.spot) < 1.0).count() as f32
            };
            course.row = sharing(&spots[..index]) - (sharing(&spots) - 1.0) / 2.0;
        }
        Self { ship: ship.id, size, from, is_stressed: ship.is_stressed(), courses }
    }

    pub fn course(&self, manoeuvre: Manoeuvre) -> Option<&Course> {
        self.courses.iter().find(|course| course.option.manoeuvre == manoeuvre)
    }

    /// Those that the ship would really fly, which a red one under stress is not.
    pub fn laid_out(&self) -> impl Iterator<Item = &Course> + Clone {
        self.courses.iter().filter(|course| !course.option.too_stressed)
    }

    /// The plainest of the moves that do the least harm.
    pub fn plainest(&self) -> Option<&Course> {
        self.courses.iter().min_by_key(|course| {
            let DialOption { manoeuvre: Manoeuvre { bearing, speed }, colour, .. } = course.option;
            let strains = colour == Colour::Red || self.is_stressed && colour != Colour::Green;
            (course.harm, !course.forecast.escapes, strains, bearing != Bearing::Straight, speed.abs_diff(2))
        })
    }

    /// The move to offer: the first of those advised that is not harmful, and otherwise the plainest.
    pub fn usual(&self, advised: impl IntoIterator<Item = Manoeuvre>) -> Option<Manoeuvre> {
        advised.into_iter().find(|&it| !self.is_harmful(it)).or_else(|| Some(self.plainest()?.option.manoeuvre))
    }

    /// The moves that would lose the ship over an edge.
    pub fn fleeing(&self) -> Vec<Manoeuvre> {
        self.courses.iter().filter(|course| course.forecast.flees).map(|course| course.option.manoeuvre).collect()
    }

    /// Whether another move would do less harm.
    pub fn is_harmful(&self, manoeuvre: Manoeuvre) -> bool {
        self.course(manoeuvre).is_some_and(|course| self.courses.iter().any(|other| other.harm < course.harm))
    }

    /// What a ship that is held at this spot snaps to. Held on its own base or far away, it snaps to nothing.
    /// `down` is the way on the table that is down on the screen.
    pub fn nearest(&self, at: Point, down: Point) -> Option<Manoeuvre> {
        let within_reach = self.laid_out().filter(|course| course.spot.distance(at) <= FARTHEST_SNAP);
        nearest_of(within_reach, at, down).filter(|_| !self.size.base(self.from).contains(at))
    }

    /// The move whose footprint is at this spot.
    pub fn under(&self, at: Point, down: Point) -> Option<Manoeuvre> {
        let covers = |it: &&Course| it.spot.distance(at) < BEHIND || self.size.base(it.forecast.flight.to).contains(at);
        nearest_of(self.laid_out().filter(covers), at, down).filter(|_| !self.size.base(self.from).contains(at))
    }

    /// The corners of the ship's base and of every footprint.
    pub fn corners(&self) -> impl Iterator<Item = Point> {
        let poses = self.laid_out().map(|course| course.forecast.flight.to).chain([self.from]);
        poses.flat_map(|pose| self.size.base(pose).points().to_vec())
    }
}

fn nearest_of<'a>(courses: impl Iterator<Item = &'a Course>, at: Point, down: Point) -> Option<Manoeuvre> {
    // A hair's shift towards its chip decides between moves that share a spot, and changes nothing else.
    let distance = |course: &Course| (course.spot + down * (0.1 * f64::from(course.row))).distance(at);
    courses.min_by(|one, other| distance(one).total_cmp(&distance(other))).map(|course| course.option.manoeuvre)
}
