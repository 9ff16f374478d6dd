//! The manoeuvre templates that lie on the mat. The rules say where each one goes.

use bevy::prelude::*;
use egui::Color32;
use rangeband_geometry::Template;
use rangeband_mat::{Placed, SceneItem};
use rangeband_ui::theme::{DANGER, GOOD, MUTED, OBJECTIVE, TEXT, mix};
use rangeband_xwing::{Colour, Event, Manoeuvre, MoveKind, ShipId};

use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::Preview;

/// Why a template lies there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LaidFor {
    Ghost(ShipId),
    /// The move that is being watched.
    Move,
}

#[derive(Component, Clone, Debug, PartialEq)]
pub struct LaidTemplate {
    pub purpose: LaidFor,
    pub template: Template,
    pub fill: Color32,
    pub opacity: f32,
    /// What is printed on it.
    pub manoeuvre: Option<Manoeuvre>,
}

impl SceneItem for LaidTemplate {
    type Id = LaidFor;

    fn id(&self) -> LaidFor {
        self.purpose
    }
}

pub fn cardboard(colour: Option<Colour>) -> Color32 {
    match colour {
        Some(Colour::Green) => mix(TEXT, GOOD, 0.35),
        Some(Colour::Red) => mix(TEXT, DANGER, 0.45),
        _ => mix(TEXT, MUTED, 0.15),
    }
}

/// Lists a template for the ghost, and for the move being watched.
pub fn lay_manoeuvre_template(table: Res<Table>, preview: Res<Preview>) -> Vec<Placed<LaidTemplate>> {
    let of_ghost = preview.ghost.as_ref().and_then(|ghost| {
        let ((manoeuvre, colour), template) = (ghost.manoeuvre.unzip(), ghost.flight.template?);
        Some(LaidTemplate {
            purpose: LaidFor::Ghost(ghost.ship),
            template,
            fill: cardboard(colour),
            opacity: 1.0,
            manoeuvre,
        })
    });
    let of_move = table.playing_event().and_then(|playing| {
        let (template, fill, manoeuvre) = match playing.event {
            Event::Moved { how: MoveKind::Manoeuvre { manoeuvre, colour, .. }, flight, .. } => {
                (flight.template?, cardboard(Some(colour)), Some(manoeuvre))
            }
            Event::Moved { flight, .. } => (flight.template?, cardboard(None), None),
            Event::ObjectMoved { advance, .. } => (advance.template, OBJECTIVE, None),
            _ => return None,
        };
        let opacity = (playing.progress * 8.0).min((1.0 - playing.progress) * 4.0).clamp(0.0, 1.0);
        Some(LaidTemplate { purpose: LaidFor::Move, template, fill, opacity, manoeuvre })
    });
    let place = |laid: LaidTemplate| {
        let start = laid.template.start;
        Placed::at(laid, start).without_gliding()
    };
    of_ghost.into_iter().chain(of_move).map(place).collect()
}
