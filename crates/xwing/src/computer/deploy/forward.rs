//! A place in a zone that a card opens.

use rangeband_core::PlayerRng;
use rangeband_geometry::Pose;

use super::Deployer;
use super::stations::{Berth, Part};
use crate::computer::fast_pose::{FastPose, length};
use crate::computer::hazards::peril;
use crate::computer::tables::{best, moves};
use crate::{BAND_WIDTH, Setup};

const TRIES: usize = 40;

impl Deployer<'_> {
    /// A taker starts nearer its objects, and a fighter ahead of the friend that leads it. One that could only go
    /// forward alone stays with its squad.
    pub(super) fn forward_place(&self, berth: &Berth, setup: &Setup, rng: &mut PlayerRng) -> Option<Pose> {
        let (view, is_taker) = (self.view, berth.part == Part::Taker);
        let zones = view.special_zones(setup, berth.piece()).into_iter();
        let wanted = zones.filter(|zone| is_taker || berth.part == Part::Fighter && zone.near.is_some());
        let areas = Vec::from_iter(wanted.map(|zone| view.bounds_of(&zone)));
        let own = berth.zones.first().filter(|_| !areas.is_empty())?.centre();
        let spots = std::iter::repeat_with(|| view.random_spot(berth.piece(), &areas, rng).centre()).take(TRIES);
        let poses = spots
            .filter(|&at| self.has_elbow_room(setup, at, berth.half()))
            .filter_map(|at| self.faced(berth, setup, at))
            .filter(|&pose| view.rocks().all(|(_, rock)| !berth.ship.footprint_at(pose).is_on(rock)));
        let (aim, dial) = (self.aim(setup, own), moves(view, berth.ship));
        let score = |pose: Pose| match is_taker {
            true => self.chase_from(berth.ship, pose),
            false => {
                -length(aim - pose.centre()) / BAND_WIDTH
                    - peril(view, berth.half(), berth.duty, FastPose::of(pose), &dial, 0)
            }
        };
        best(poses.map(|pose| (pose, score(pose)))).map(|(pose, _)| pose)
    }
}
