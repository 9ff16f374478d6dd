//! The manoeuvre templates that lie on the mat. The rules say where each one goes.

use bevy::prelude::*;
use egui::Color32;
use rangeband_geometry::Template;
use rangeband_mat::{Placed, SceneItem};
use rangeband_ui::theme::{DANGER, GOOD, MUTED, OBJECTIVE, TEXT, mix};
use rangeband_xwing::{Advance, Colour, Event, Manoeuvre, MoveKind, ObjectId, Phase, Piece, ShipId, View};

use super::ranges::with_ghost;
use crate::games::xwing::window::preview::Preview;
use crate::games::xwing::window::{Table, colour};

/// Why a template lies there. Later ones lie on earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum LaidFor {
    NextMove(ObjectId),
    /// The plan with this index in [`Preview::plans`].
    Plan(usize),
    Ghost(ShipId),
    /// The move that is being watched.
    Move,
}

#[derive(Component, Clone, Debug, PartialEq)]
pub struct LaidTemplate {
    pub purpose: LaidFor,
    pub template: Template,
    pub fill: Color32,
    /// What is printed on it.
    pub manoeuvre: Option<Manoeuvre>,
}

impl SceneItem for LaidTemplate {
    type Id = LaidFor;

    fn id(&self) -> LaidFor {
        self.purpose
    }
}

fn cardboard(colour: Option<Colour>) -> Color32 {
    match colour {
        Some(Colour::Green) => mix(TEXT, GOOD, 0.55),
        Some(Colour::Red) => mix(TEXT, DANGER, 0.6),
        _ => mix(TEXT, MUTED, 0.2),
    }
}

/// Lists a template for each object's next move, each plan, the ghost and the move being watched.
pub fn lay_manoeuvre_template(table: Res<Table>, preview: Res<Preview>) -> Vec<Placed<LaidTemplate>> {
    let mut laid = Vec::new();
    let mut lay = |purpose, template: Option<Template>, fill, manoeuvre| {
        if let Some(template) = template {
            laid.push(
                Placed::at(LaidTemplate { purpose, template, fill, manoeuvre }, template.start).without_gliding(),
            );
        }
    };
    for (object, advance) in next_moves(&table, &preview) {
        lay(LaidFor::NextMove(object), Some(advance.template), OBJECTIVE.gamma_multiply(0.2), None);
    }
    for (index, (ship, flight)) in preview.plans.iter().enumerate() {
        lay(LaidFor::Plan(index), flight.template, colour(table.view()[*ship].side).gamma_multiply(0.22), None);
    }
    if let Some(ghost) = &preview.ghost {
        let (manoeuvre, colour) = ghost.manoeuvre.unzip();
        lay(LaidFor::Ghost(ghost.ship), ghost.flight.template, cardboard(colour).gamma_multiply(0.92), manoeuvre);
    }
    if let Some(playing) = table.playing_event() {
        let opacity = (playing.progress * 8.0).min((0.75 - playing.progress) * 2.5).clamp(0.0, 0.9);
        match playing.event {
            Event::Moved { how: MoveKind::Manoeuvre { manoeuvre, colour, .. }, flight, .. } => {
                lay(LaidFor::Move, flight.template, cardboard(Some(colour)).gamma_multiply(opacity), Some(manoeuvre))
            }
            Event::Moved { flight, .. } => {
                lay(LaidFor::Move, flight.template, cardboard(None).gamma_multiply(opacity), None)
            }
            Event::ObjectMoved { advance, .. } => {
                lay(LaidFor::Move, Some(advance.template), OBJECTIVE.gamma_multiply(opacity * 0.7), None)
            }
            _ => {}
        }
    }
    laid
}

/// The next move of each object as its helpers now stand, those of a set-up in the making included.
pub fn next_moves(table: &Table, preview: &Preview) -> Vec<(ObjectId, Advance)> {
    let mut view: View = table.view().clone();
    if view.is_over() || view.phase == Phase::End {
        return Vec::new();
    }
    for &(piece, pose, _) in preview.drafted.iter().filter(|(.., placed)| *placed) {
        match piece {
            Piece::Object(id) => view.objects[id.index()].pose = Some(pose),
            Piece::Ship(id) => {
                view.ships[id.index()].pose = Some(pose);
            }
            Piece::Asteroid(_) => {}
        }
    }
    for &(marker, ship) in &preview.drafted_roles {
        view.ships[ship.index()].markers[marker.index()] = 1;
    }
    let view = with_ghost(&view, preview.ghost.as_ref());
    view.objects.iter().filter_map(|object| Some((object.id, view.advance(object.id)?))).collect()
}
