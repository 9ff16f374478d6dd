//! The three obstacles that a squad brings to a tournament game (X-L52).

use rangeband_core::{Cause, FieldFault, FieldPath};

use crate::{Library, Obstacle, ObstacleKind, Size, Squad};

pub const OWN_OBSTACLES: usize = 3;
/// A squad of this many ships flies in formation.
const FORMATION: usize = 4;

impl Obstacle {
    fn area(&self) -> f64 {
        let sides = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
        sides.map(|(from, to)| from.x * to.y - from.y * to.x).sum::<f64>().abs() / 2.0
    }
}

impl Library {
    /// Those that a squad may bring, each with its place.
    pub fn tournament_obstacles(&self) -> impl Iterator<Item = (u8, &Obstacle)> {
        (0..).zip(&self.obstacles).filter(|it| it.1.kind != ObstacleKind::Cargo)
    }

    fn tournament_place(&self, id: &str) -> Option<u8> {
        self.obstacle_place(id).filter(|&place| self.tournament_obstacles().any(|it| it.0 == place))
    }
}

impl Squad {
    /// Their places in the library: those that it lists, made up to three with some that suit it.
    pub fn own_obstacles(&self, library: &Library) -> Vec<u8> {
        let listed = self.obstacles.iter().take(super::MOST_CHECKED).filter_map(|id| library.tournament_place(id));
        let mut places = Vec::new();
        for place in listed.chain(self.suitable_obstacles(library)) {
            if places.len() < OWN_OBSTACLES && !places.contains(&place) {
                places.push(place);
            }
        }
        places
    }

    pub fn set_obstacles(&mut self, places: &[u8], library: &Library) {
        let known = places.iter().filter_map(|&place| library.obstacles.get(usize::from(place)));
        self.obstacles = known.map(|it| it.id.clone()).collect();
    }

    /// The best first. A formation wants small asteroids, a large ship debris from which it can still fire, and a few
    /// small ships large asteroids to fly round.
    fn suitable_obstacles(&self, library: &Library) -> impl Iterator<Item = u8> {
        let (cards, is_formation) = (&library.cards, self.ships.len() >= FORMATION);
        let mut flown = self.ships.iter().take(FORMATION).filter_map(|it| it.flown(self.faction(cards), cards));
        let has_large = flown.any(|(_, kind)| kind.size == Size::Large);
        let kind = if has_large && !is_formation { ObstacleKind::Debris } else { ObstacleKind::Asteroid };
        let sign = if has_large || is_formation { 1.0 } else { -1.0 };
        let mut all = Vec::from_iter(library.tournament_obstacles());
        all.sort_by_key(|(_, it)| (it.kind != kind, (sign * it.area()) as i64));
        all.into_iter().map(|it| it.0)
    }

    /// What is wrong with the obstacles that it lists, which stand at `at` in a file.
    pub(crate) fn obstacle_faults(&self, library: &Library, at: &FieldPath) -> Vec<FieldFault> {
        if self.obstacles.len() > OWN_OBSTACLES {
            return vec![at.fault(Cause::new("file-too-many-items").with("limit", OWN_OBSTACLES))];
        }
        let places = Vec::from_iter(self.obstacles.iter().map(|id| library.tournament_place(id)));
        let fault = |(nth, id): (usize, &String)| {
            let cause = match places[nth] {
                None => {
                    Cause::unknown("xwing-unknown-obstacle", id, library.tournament_obstacles().map(|it| &*it.1.id))
                }
                place if places[..nth].contains(&place) => Cause::new("xwing-obstacle-twice").with("word", id.as_str()),
                Some(_) => return None,
            };
            Some(at.item(nth).fault(cause))
        };
        self.obstacles.iter().enumerate().filter_map(fault).collect()
    }
}
