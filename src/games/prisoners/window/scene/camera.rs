//! What the camera is asked to show: the model in play and what is round it.

use bevy::prelude::{Res, ResMut, Resource};
use egui::Vec2;
use rangeband_geometry::{Circle, Point};
use rangeband_mat::Mat;
use rangeband_prisoners::{Command, Decision, Event, Model, ModelId, Phase, Place, Prisoners, Side, View};

use crate::games::prisoners::window::Table;
use crate::games::prisoners::window::preview::{PointedAt, Preview};
use crate::table::Hint;

/// While a model is being chosen, the camera takes in as much as it can at this many points to the fathom.
const WIDEST_SCALE: f32 = 45.0;
/// In fathoms, round a base.
const ELBOW_ROOM: f64 = 1.2;

#[derive(Resource, Default)]
pub struct Framed {
    /// They stay in sight through the events that are about nothing on the table.
    circles: Vec<Circle>,
    /// The model that was last clicked in a roster, and in which decision.
    looked_at: Option<(u64, ModelId)>,
}

pub fn ask_for_action(
    mat: Res<Mat>,
    table: Res<Table>,
    preview: Res<Preview>,
    pointer: Res<PointedAt>,
    hint: Res<Hint<Prisoners>>,
    mut framed: ResMut<Framed>,
) {
    let view = table.view();
    if let Some(model) = pointer.clicked_model().filter(|_| pointer.clicked_at.is_none()) {
        framed.looked_at = Some((table.revision(), model));
    }
    let looked_at = framed.looked_at.filter(|&(revision, _)| revision == table.revision());
    let looked_at = looked_at
        .and_then(|(_, model)| view.model(model))
        .filter(|it| !matches!(it.place, Place::Late | Place::Eliminated));
    let wanted = match table.decision() {
        // All of the table is asked for by its corners, or the coach's drawings would draw the camera in.
        _ if table.is_editing() => {
            Some([Point::default(), view.rules.table().max].map(|at| Circle::new(at, 0.0)).into())
        }
        _ if view.turn == 0 || view.phase == Phase::Over => Some(Vec::new()),
        Some((_, Decision::Arrive { .. })) => Some(Vec::new()),
        _ if table.is_lesson() => Some(of_lesson(view)),
        Some(_) if let Some([Command::Act { model, action, path, .. }]) = hint.plan() => {
            Some([of_path(view, *model, path), of_models(view, action.target())].concat())
        }
        Some(_) if let Some(model) = preview.focus.and_then(|id| view.model(id)) => {
            Some(of_plan(view, &preview, model))
        }
        Some((seat, _)) => {
            let first = || most_pressed(view, view.waiting(Side::of(seat)?).iter());
            let model = looked_at.or_else(|| view.model(preview.next.or_else(first)?));
            let room = mat.bottom().on_table((mat.clear.size() - Vec2::splat(48.0)) / WIDEST_SCALE);
            model.map(|model| neighbourhood(view, model, Point::new(room.x.abs(), room.y.abs())))
        }
        None => of_event(&table),
    };
    if let Some(wanted) = wanted {
        framed.circles = wanted;
    }
    let far = view.rules.table().max;
    let corners = framed.circles.iter().map(|circle| circle.bounds()).flat_map(|bounds| [bounds.min, bounds.max]);
    mat.keep_in_sight(corners.map(|at| Point::new(at.x.clamp(0.0, far.x), at.y.clamp(0.0, far.y))));
}

/// The one that is nearest to an enemy or to a prisoner of its own side.
pub fn most_pressed(view: &View, models: impl Iterator<Item = ModelId>) -> Option<ModelId> {
    let gap = |model: &Model| {
        let others = view.models.iter().filter(|other| match other.place {
            Place::Caged(_) => other.side == model.side,
            place => place == Place::Table && other.side != model.side,
        });
        others.map(|other| other.at.distance(model.at)).fold(f64::INFINITY, f64::min)
    };
    models.filter_map(|id| view.model(id)).min_by(|a, b| gap(a).total_cmp(&gap(b))).map(|model| model.id)
}

fn of_models(view: &View, models: impl IntoIterator<Item = ModelId>) -> Vec<Circle> {
    models.into_iter().filter_map(|id| Some(view.model(id)?.base().grown(ELBOW_ROOM))).collect()
}

fn of_path(view: &View, model: ModelId, path: &[Point]) -> Vec<Circle> {
    of_models(view, [model]).into_iter().chain(path.iter().map(|&corner| Circle::new(corner, ELBOW_ROOM))).collect()
}

fn of_plan(view: &View, preview: &Preview, model: &Model) -> Vec<Circle> {
    let own = match &preview.route {
        Some(route) => of_path(view, model.id, &route.way.path),
        None if view.is_engaged(model.id) => of_models(view, [model.id]),
        None => vec![model.base().grown(model.profile.movement)],
    };
    let targets = preview.sights.iter().filter(|target| target.barred.is_none()).map(|target| target.model);
    [own, of_models(view, preview.target.into_iter().chain(targets))].concat()
}

fn of_event(table: &Table) -> Option<Vec<Circle>> {
    let view = table.view();
    match table.playing_event().map(|playing| &playing.event) {
        Some(Event::Moved { model, path, .. }) => Some(of_path(view, *model, path)),
        Some(&Event::Freed { model, by, .. }) => Some(of_models(view, [model, by])),
        Some(&Event::Scored { model, .. }) if view.active.is_none() => Some(of_models(view, [model])),
        _ => view.fight.map(|fight| of_models(view, [fight.attack.by, fight.attack.at])),
    }
}

/// All that a step can point at.
fn of_lesson(view: &View) -> Vec<Circle> {
    let models = view.models.iter().filter(|model| model.side == Side::South || model.activated);
    models.map(Model::base).chain(view.cages.iter().map(|cage| cage.circle.grown(0.8))).collect()
}

/// A model with room to walk, and then as many of the other pieces as fit, the nearest first.
fn neighbourhood(view: &View, model: &Model, room: Point) -> Vec<Circle> {
    let others = view.models.iter().filter(|other| other.is_standing()).map(Model::base);
    let mut others = Vec::from_iter(others.chain(view.cages.iter().map(|cage| cage.circle)).map(|it| it.grown(0.5)));
    others.sort_by(|a, b| a.centre.distance(model.at).total_cmp(&b.centre.distance(model.at)));
    let mut circles = vec![model.base().grown(model.profile.movement)];
    let mut bounds = circles[0].bounds();
    for other in others {
        let (mut more, own) = (bounds, other.bounds());
        more.min = Point::new(more.min.x.min(own.min.x), more.min.y.min(own.min.y));
        more.max = Point::new(more.max.x.max(own.max.x), more.max.y.max(own.max.y));
        if more.max.x - more.min.x <= room.x && more.max.y - more.min.y <= room.y {
            bounds = more;
            circles.push(other);
        }
    }
    circles
}
