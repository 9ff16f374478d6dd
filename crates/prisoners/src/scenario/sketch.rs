//! What an editor asks of a file that may have faults: its table, and places for what has none.

use rangeband_core::FieldPath;
use rangeband_geometry::Point;

use super::FARTHEST;
use crate::ids::MAX_COMPANY;
use crate::measure::{inset, nearest_room};
use crate::{Event, Library, Place, ScenarioFile, Side, Start, View};

impl ScenarioFile {
    /// The table, even with pieces that overlap or are off it. Each piece has the place in its list that it has in the
    /// file, so there is no table if one is unknown, or if a size is out of range.
    pub fn sketch(&self, library: &Library) -> Option<View> {
        let scenario = self.assembled(library, &mut Vec::new())?;
        let sizes = ["rules", "terrain_kinds"].map(|field| FieldPath::top().field(field));
        let stops = |fault: &rangeband_core::FieldFault| {
            fault.cause.message == "prisoners-fault-too-many" || sizes.iter().any(|it| fault.field_path.starts_with(it))
        };
        let counts = Side::BOTH.map(|side| scenario.company(side).models.len());
        if counts.iter().any(|&count| count > MAX_COMPANY.into()) || scenario.check().iter().any(stops) {
            return None;
        }
        let view = scenario.set_out(&mut Vec::new());
        let mut landmarks = view.cages.iter().map(|it| it.circle).chain(view.terrain.iter().map(|it| it.circle));
        let is_whole = landmarks.all(|circle| circle.centre.length() < FARTHEST)
            && view.models.len() == counts[0] + counts[1]
            && view.terrain.len() == scenario.terrain.map_or(0, |spots| spots.len());
        is_whole.then_some(view)
    }

    /// Cages and deploys the side's models that have no place yet, as the players might.
    pub fn complete_set_up(&mut self, side: Side, library: &Library) {
        let Some(mut view) = self.sketch(library) else { return };
        // A cage that has been opened takes no second prisoner.
        view.cages.iter_mut().filter(|cage| cage.opened).for_each(|cage| cage.holds = side.other());
        while let Some((model, cage)) = view.suggest_prisoner(side.other()) {
            view.show(&Event::Imprisoned { model, cage });
            let partner =
                view.models[model.index()].partner.filter(|it| view.models[it.index()].place == Place::Undeployed);
            if let Some((model, &cage)) = partner.zip(view.cages_to_fill(side).first()) {
                view.show(&Event::Imprisoned { model, cage });
            }
        }
        view.show(&Event::Deployed { side, placements: view.suggest_deployment(side) });
        view.models.iter_mut().for_each(|model| model.at = tidy(model.at));
        let placed = Vec::from_iter(view.models_of(side).map(|model| Start::of(&view, model)));
        let starts = self.positions.of_mut(side);
        starts.resize(placed.len(), Start::Undeployed);
        starts
            .iter_mut()
            .zip(placed)
            .filter(|it| *it.0 == Start::Undeployed)
            .for_each(|(start, placed)| *start = placed);
    }
}

/// To a hundred-thousandth, which is well within the margin that a chosen spot keeps.
fn tidy(at: Point) -> Point {
    Point::new((at.x * 1e5).round() / 1e5, (at.y * 1e5).round() / 1e5)
}

impl View {
    /// The spot nearest to `wish`, in tenths of a fathom, where a new piece of this radius is clear of all others.
    pub fn free_spot(&self, radius: f64, wish: Point) -> Point {
        let taken = self.solids().map(|(_, circle)| circle).chain(self.terrain.iter().map(|piece| piece.circle));
        let keep_out = Vec::from_iter(taken.map(|circle| circle.grown(radius + 0.3)));
        let spot = nearest_room(inset(self.rules.table(), radius + 0.1), &keep_out, wish).unwrap_or(wish);
        Point::new((spot.x * 10.0).round() / 10.0, (spot.y * 10.0).round() / 10.0)
    }
}
