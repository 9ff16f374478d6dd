//! Keeps the art of each model and cage in step with its state.

use bevy::prelude::*;
use rangeband_mat::{Art, OverMarks};
use rangeband_prisoners::{Event, Model, Phase, Place, View};
use rangeband_ui::theme::ease_out;

use super::miniature::Miniature;
use super::pieces::Bars;
use crate::games::prisoners::window::Table;
use crate::games::prisoners::window::preview::{Piece, Preview};

/// Whether it has had its turn in this round.
pub fn is_done(view: &View, model: &Model) -> bool {
    model.activated && view.active != Some(model.id) && view.phase == Phase::Activations
}

pub fn picture_figures(
    table: Res<Table>,
    preview: Res<Preview>,
    mut pieces: Query<(&Piece, &mut Art, &mut OverMarks, Option<&Bars>)>,
) {
    let view = table.view();
    for (&piece, mut art, mut over, bars) in &mut pieces {
        match (piece, bars) {
            (Piece::Model(id), _) => {
                let model = &view.models[id.index()];
                art.set_if_neq(model_art(&table, &preview, model));
                // A prisoner is seen behind the bars.
                over.set_if_neq(OverMarks { is_underneath: matches!(model.place, Place::Caged(_)) });
            }
            (Piece::Cage(id), Some(&Bars(open))) => {
                let width = 2.0 * view.cages[id.index()].circle.radius;
                art.set_if_neq(if open > 0.0 {
                    Art { opacity: open, ..Art::new("prisoners/cage-open", width) }
                } else {
                    Art::new("prisoners/cage-shut", width)
                });
            }
            _ => {}
        }
    }
}

fn model_art(table: &Table, preview: &Preview, model: &Model) -> Art {
    let view = table.view();
    let (scale, opacity) = match table.playing_event().map(|playing| (&playing.event, playing.progress)) {
        Some((&Event::Eliminated(id), progress)) if id == model.id => (1.0 - 0.4 * progress, 1.0 - progress),
        Some((&Event::Imprisoned { model: id, .. }, progress)) if id == model.id => {
            (1.3 - 0.3 * ease_out(progress), 1.0)
        }
        _ => (1.0, 1.0),
    };
    let is_barred =
        view.phase == Phase::Prisoners && model.place == Place::Undeployed && !preview.offered.contains(model.id);
    let miniature = Miniature::of(model).spent(is_done(view, model) || is_barred);
    Art { opacity, ..miniature.art(model.radius * f64::from(scale)) }
}
