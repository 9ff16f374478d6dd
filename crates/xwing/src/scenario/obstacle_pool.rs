//! Which obstacles a scenario file plays with: those that it names, those that its squads bring, or the usual six.

use rangeband_core::FieldFault;

use super::side_route;
use crate::{Library, Mission, OWN_OBSTACLES, ScenarioFile, Side, Squad};

impl ScenarioFile {
    pub fn pools_obstacles(&self) -> bool {
        self.tournament.is_some_and(|it| it.obstacles)
    }

    /// How many there are unless the file says.
    pub fn usual_asteroids(&self, mission: &Mission) -> u8 {
        if self.pools_obstacles() { 2 * OWN_OBSTACLES as u8 } else { mission.asteroids }
    }

    /// The places in the library of its first `count` obstacles.
    pub(super) fn shapes(&self, count: usize, library: &Library) -> Vec<u8> {
        let named = &self.positions.asteroid_shapes;
        (0..count)
            .zip(self.usual_shapes(library))
            .map(|(nth, usual)| named.get(nth).copied().unwrap_or(usual))
            .collect()
    }

    /// They are named only if they are not those that it would have anyway.
    pub(super) fn set_shapes(&mut self, shapes: Vec<u8>, library: &Library) {
        let are_usual = self.usual_shapes(library).take(shapes.len()).eq(shapes.iter().copied());
        self.positions.asteroid_shapes = if are_usual { Vec::new() } else { shapes };
    }

    /// It never ends. The squads' own come in turn, so that a smaller number has as many of each.
    fn usual_shapes(&self, library: &Library) -> impl Iterator<Item = u8> {
        let brought = Vec::from_iter(self.bringers(library).map(|(_, squad)| squad.own_obstacles(library)));
        let pool = Vec::from_iter(
            (0..OWN_OBSTACLES).flat_map(|nth| brought.iter().filter_map(move |it| it.get(nth).copied())),
        );
        (0..).map(move |nth: usize| nth.checked_rem(pool.len()).map_or(library.usual_obstacle(nth), |nth| pool[nth]))
    }

    fn bringers(&self, library: &Library) -> impl Iterator<Item = (Side, Squad)> {
        let mission = self.pools_obstacles().then(|| self.chosen_rules(library).ok()).flatten();
        let squad = move |side| Some((side, self.force(side).squad(side, mission.as_ref()?, library).ok()?));
        Side::BOTH.into_iter().filter_map(squad)
    }

    pub(super) fn obstacle_faults(&self, library: &Library) -> Vec<FieldFault> {
        let faults =
            |(side, squad): (Side, Squad)| squad.obstacle_faults(library, &side_route(side).field("obstacles"));
        self.bringers(library).flat_map(faults).collect()
    }
}
