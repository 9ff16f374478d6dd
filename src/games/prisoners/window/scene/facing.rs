//! Which way each figure looks: at its foe, or along its last move. Facing has no rule (P-3).

use bevy::prelude::{Component, Query, Res};
use rangeband_geometry::Point;
use rangeband_mat::{Canvas, Token};
use rangeband_prisoners::{Event, Model, Side, View};
use rangeband_storage::settings;

use super::pieces::{along, walked};
use crate::games::prisoners::window::Table;
use crate::games::prisoners::window::preview::{Piece, Preview};

/// The share of its turn that a figure has left after one second is e to the minus this.
const QUICKNESS: f32 = 16.0;

/// Headings on the table.
#[derive(Component)]
pub struct Facing {
    pub shown: f64,
    /// Where it looks while nothing else draws its eye.
    rest: f64,
}

impl Facing {
    pub fn new(view: &View, model: &Model) -> Self {
        let rest = usual_heading(view, model);
        Self { shown: rest, rest }
    }
}

fn heading(from: Point, to: Point) -> Option<f64> {
    (from.distance(to) > 1e-3).then(|| (to.x - from.x).atan2(to.y - from.y).to_degrees())
}

fn nearest_enemy<'a>(view: &'a View, model: &Model) -> Option<&'a Model> {
    let enemies = view.models_of(model.side.other()).filter(|enemy| enemy.is_standing());
    enemies.min_by(|a, b| (a.at.distance(model.at) - a.radius).total_cmp(&(b.at.distance(model.at) - b.radius)))
}

/// For a figure whose last move was not seen.
pub fn usual_heading(view: &View, model: &Model) -> f64 {
    let foe = nearest_enemy(view, model).filter(|_| view.turn > 0).and_then(|enemy| heading(model.at, enemy.at));
    foe.unwrap_or(if model.side == Side::South { 0.0 } else { 180.0 })
}

/// Where what has happened turns it to.
fn lasting_heading(table: &Table, model: &Model) -> Option<f64> {
    let view = table.view();
    if let Some(playing) = table.playing_event()
        && let Event::Moved { model: mover, path, .. } = &playing.event
        && *mover == model.id
    {
        let share = walked(playing.progress).min(0.98);
        return heading(along(path, share), along(path, share + 0.02));
    }
    let foe = match view.fight.map(|fight| fight.attack) {
        Some(blow) if blow.by == model.id => view.model(blow.at),
        Some(blow) if blow.at == model.id && view.is_engaged(model.id) => view.model(blow.by),
        _ => nearest_enemy(view, model).filter(|_| view.is_engaged(model.id)),
    };
    heading(model.at, foe?.at)
}

/// Where a plan that is not yet confirmed turns it to.
fn planned_heading(view: &View, preview: &Preview, model: &Model, at: Point) -> Option<f64> {
    if preview.focus != Some(model.id) {
        return None;
    }
    let foe = preview.target.and_then(|target| heading(at, view.model(target)?.at));
    foe.or_else(|| {
        let path = &preview.route.as_ref()?.way.path;
        heading(path.iter().rev().nth(1).copied().unwrap_or(model.at), *path.last()?)
    })
}

pub fn turn_figures(
    canvas: Res<Canvas>,
    table: Res<Table>,
    preview: Res<Preview>,
    mut figures: Query<(&Piece, &Token, &mut Facing)>,
) {
    let (view, seconds) = (table.view(), canvas.ctx.input(|input| input.stable_dt.min(0.1)));
    let share = if settings::in_force().reduced_motion { 1.0 } else { 1.0 - (-QUICKNESS * seconds).exp() };
    for (piece, token, mut facing) in &mut figures {
        let Some(model) = piece.model().and_then(|id| view.model(id)) else { continue };
        facing.rest = lasting_heading(&table, model).unwrap_or(facing.rest);
        let wanted = planned_heading(view, &preview, model, token.pose().centre()).unwrap_or(facing.rest);
        let turn = (wanted - facing.shown + 180.0).rem_euclid(360.0) - 180.0;
        if turn.abs() > 1.0 {
            facing.shown += turn * f64::from(share);
            canvas.animate();
        }
    }
}
