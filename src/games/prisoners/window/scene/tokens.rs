//! The lasting marks of models and cages, and where each lies on the mat.

use rangeband_prisoners::{Cage, Model, Phase, Place, Side, View};

use super::crowd::{Crowd, Disc};
use super::miniature::MOST_PIPS;
use crate::games::prisoners::window::preview::Piece;

/// A token's radius, as a share of an ordinary base's, and the least that it has in points if its base is large enough.
const SHARE: f32 = 0.34;
const SMALLEST: f32 = 6.0;

/// A state that shows as a token, on the mat and in the roster.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Acted,
    Freed,
    Immune,
    Unloaded,
    /// In the colour of the side that guards.
    Guard(Side),
    Open,
    Caged,
    Late,
    Lost,
}

impl Status {
    pub fn art(self) -> &'static str {
        match self {
            Self::Acted => "prisoners/marks/acted",
            Self::Freed => "prisoners/marks/freed",
            Self::Immune => "prisoners/marks/immune",
            Self::Unloaded => "prisoners/marks/unloaded",
            Self::Guard(Side::South) => "prisoners/marks/guarded-south",
            Self::Guard(Side::North) => "prisoners/marks/guarded-north",
            Self::Open => "prisoners/marks/unlocked",
            Self::Caged => "prisoners/marks/caged",
            Self::Late => "prisoners/marks/late",
            Self::Lost => "prisoners/marks/lost",
        }
    }

    /// The id of its name.
    pub fn message(self) -> &'static str {
        match self {
            Self::Acted => "pw-status-done",
            Self::Freed => "pw-status-freed",
            Self::Immune => "pw-status-immune",
            Self::Unloaded => "pw-status-unloaded",
            Self::Guard(_) => "pw-status-guard",
            Self::Open => "pw-status-open",
            Self::Caged => "pw-status-caged",
            Self::Late => "pw-status-late",
            Self::Lost => "pw-status-lost",
        }
    }

    /// Clockwise on the screen from three o'clock. `None` if something else on the mat shows it.
    fn degrees(self, piece: Piece) -> Option<f32> {
        match (self, piece) {
            (Self::Acted, _) => Some(42.0),
            (Self::Freed, _) => Some(-45.0),
            (Self::Immune, _) => Some(145.0),
            (Self::Unloaded, _) => Some(-140.0),
            (Self::Guard(_), Piece::Cage(_)) => Some(-25.0),
            (Self::Open, _) => Some(-160.0),
            _ => None,
        }
    }
}

/// Whether it has had its go in this turn.
pub fn has_acted(view: &View, model: &Model) -> bool {
    model.activated && view.active != Some(model.id) && view.phase == Phase::Activations
}

pub fn of_model(view: &View, model: &Model) -> Vec<Status> {
    let guards = |cage: &Cage| cage.prisoner.is_some() && view.guard(cage.id) == Some(model.id);
    let in_play = || {
        [
            (model.freed, Status::Freed),
            (matches!(model.place, Place::OnCage(_)), Status::Immune),
            (model.profile.ranged.is_some() && !model.loaded, Status::Unloaded),
            (view.cages.iter().any(guards), Status::Guard(model.side)),
            (has_acted(view, model), Status::Acted),
        ]
    };
    match model.place {
        Place::Eliminated => vec![Status::Lost],
        Place::Caged(_) => vec![Status::Caged],
        Place::Late => vec![Status::Late],
        _ => in_play().into_iter().filter_map(|(holds, status)| holds.then_some(status)).collect(),
    }
}

pub fn of_cage(view: &View, cage: &Cage) -> Option<Status> {
    let is_guarded = cage.prisoner.is_some() && view.guard(cage.id).is_some();
    cage.opened.then_some(Status::Open).or(is_guarded.then_some(Status::Guard(cage.holds.other())))
}

/// Finds room for each model's stud, which has no status, and for every token. `scale` is in points to the fathom.
pub fn lay_out(view: &View, crowd: &mut Crowd, scale: f32) -> Vec<(Piece, Option<Status>, Disc)> {
    let usual = (view.rules.normal_base as f32 / 2.0 * scale * SHARE).max(SMALLEST);
    let mut laid = Vec::new();
    for (piece, disc) in crowd.pieces.clone() {
        let radius = usual.min(disc.radius * 0.42);
        let statuses = match piece {
            Piece::Model(id) => of_model(view, &view.models[id.index()]),
            Piece::Cage(id) => Vec::from_iter(of_cage(view, &view.cages[id.index()])),
            _ => continue,
        };
        if piece.model().is_some() && statuses != [Status::Caged] {
            let has_numeral = piece.model().is_some_and(|id| view.models[id.index()].number > Some(MOST_PIPS));
            laid.push((piece, None, crowd.add_token(disc, radius * if has_numeral { 1.15 } else { 0.84 }, 90.0)));
        }
        let radius = if piece.model().is_some() { radius } else { radius * 1.2 };
        for (status, degrees) in statuses.into_iter().filter_map(|it| Some((it, it.degrees(piece)?))) {
            laid.push((piece, Some(status), crowd.add_token(disc, radius, degrees)));
        }
    }
    laid
}

#[cfg(test)]
mod tests {
    use egui::{Rect, Vec2, vec2};
    use rangeband_geometry::Point;
    use rangeband_mat::{Mat, Surface};
    use rangeband_prisoners::Prisoners;

    use super::super::crowd::CLEARANCE;
    use super::super::pieces::on_table;
    use super::*;
    use crate::games::prisoners::window::tests::{crowded, positions, shipped};
    use crate::table::GameUi;

    /// Gives how many tokens had to be pulled in from a rim.
    fn check(view: &View, scale: f32) -> usize {
        // A new mat fits its table in 752 points.
        let mut mat =
            Mat::new(Surface { size: Point::new(1.0, 1.0) * f64::from(752.0 / scale), ..Prisoners::surface(view) });
        mat.clear = Rect::from_center_size(mat.area(view.rules.table()).center(), Vec2::splat(2400.0));
        let mut crowd = Crowd::new(&mat, view, on_table(view));
        let (pieces, mut pulled_in) = (crowd.pieces.clone(), 0);
        for (owner, status, token) in lay_out(view, &mut crowd, mat.scale()) {
            let own = pieces.iter().find(|(piece, _)| *piece == owner).unwrap().1;
            for (other, base) in pieces.iter().filter(|(_, base)| base.centre != own.centre) {
                assert!(!token.overlaps(*base), "{status:?} of {owner:?} lies on {other:?}");
            }
            let from_middle = token.centre.distance(own.centre);
            assert!(from_middle <= own.radius, "{status:?} has come off {owner:?}");
            pulled_in += usize::from(from_middle < 0.9 * own.radius);
        }
        for &(piece, disc) in &pieces {
            let label =
                crowd.beside(disc, vec2(150.0, 24.0), &mut 0).unwrap_or_else(|| panic!("{piece:?} has no label"));
            assert!(pieces.iter().all(|(_, base)| label.distance_to_pos(base.centre) >= base.radius + CLEARANCE));
        }
        pulled_in
    }

    #[test]
    fn nothing_of_one_piece_lies_on_anothers_base_all_through_crowded_games() {
        let views = [positions(shipped(), 1), positions(crowded(), 2)].concat();
        let pulled_in: usize =
            views.iter().step_by(3).flat_map(|view| [23.0, 54.0].map(|scale| check(view, scale))).sum();
        assert!(pulled_in > 100, "the positions were not crowded: {pulled_in}");
    }

    #[test]
    fn a_freed_prisoner_and_its_cage_stay_marked_to_the_end() {
        let views = positions(shipped(), 1);
        let mut freed = views.iter().flat_map(|view| view.models.iter().map(move |model| (view, model)));
        let (view, model) = freed.find(|(_, model)| model.freed).unwrap();
        let Place::OnCage(cage) = model.place else { panic!("it is not on its cage") };
        assert_eq!(of_model(view, model), [Status::Freed, Status::Immune]);
        let last = views.last().unwrap();
        assert_eq!(of_cage(last, &last.cages[cage.index()]), Some(Status::Open));
        assert!(matches!(of_model(last, &last.models[model.id.index()])[0], Status::Freed | Status::Lost));
    }
}
