//! What the analysis board shows of Prisoners.

use egui::{Color32, Rect};
use rangeband_geometry::{Circle, Point};
use rangeband_mat::marks::LabelPlacer;
use rangeband_mat::{Mat, PlanPainter};
use rangeband_prisoners::{Command, Decision, ModelId, Prisoners, View};

use super::coaching;
use super::preview::Preview;
use super::scene::crowd::{Crowd, Disc};
use super::scene::miniature::Miniature;
use crate::table::{AnalysisUi, ChoiceMark};

impl AnalysisUi for Prisoners {
    type Preview = Preview;
    type Crowd = Crowd;

    fn room_for_labels(crowd: &Crowd, mat: &Mat) -> LabelPlacer {
        LabelPlacer::new(mat, crowd.pieces.iter().map(|(_, disc)| disc.bounds()))
    }

    fn draw_choice(
        sketch: &PlanPainter,
        view: &View,
        decision: &Decision,
        command: &Command,
        is_chosen: bool,
    ) -> Option<ChoiceMark> {
        let mut sketch = sketch.clone();
        sketch.painter.set_opacity(if is_chosen { 1.0 } else { 0.6 });
        let room = |circle: Circle| Disc::of(sketch.mat, circle).bounds();
        let standing = |model: ModelId| Some(room(view.model(model)?.base()));
        let mark = match (command, decision) {
            (Command::Act { model, path, .. }, _) | (Command::Move(path), Decision::MoveOn { model }) => {
                match path.last() {
                    Some(&end) => ChoiceMark::Drawn(draw_ghost(&sketch, view, *model, end)?),
                    None => ChoiceMark::Named(standing(*model)?),
                }
            }
            (&Command::Strike { attacker: model, .. }, _) | (_, &Decision::MoveOn { model }) => {
                ChoiceMark::Named(standing(model)?)
            }
            (Command::Arrive(it), _) => ChoiceMark::Drawn(draw_ghost(&sketch, view, it.model, it.at)?),
            // Whole set-ups would hide each other.
            (Command::Deploy(placements), _) if is_chosen => {
                let ghosts = placements.iter().filter_map(|it| draw_ghost(&sketch, view, it.model, it.at));
                ChoiceMark::Drawn(Vec::from_iter(ghosts).pop()?)
            }
            (Command::Imprison { cage, .. }, _) => ChoiceMark::Named(room(view.cage(*cage)?.circle)),
            (Command::Terraform { feature: Some(feature), .. }, _) => {
                let radius = view.terrain_kinds.get(feature.kind.index())?.diameter / 2.0;
                ChoiceMark::Drawn(room(Circle::new(feature.at, radius)))
            }
            _ => return None,
        };
        coaching::sketch_command(&sketch, view, decision, command);
        Some(mark)
    }
}

/// Gives the room that it takes.
fn draw_ghost(sketch: &PlanPainter, view: &View, model: ModelId, at: Point) -> Option<Rect> {
    let model = view.model(model)?;
    let (disc, mut painter) = (Disc::of(sketch.mat, model.base_at(at)), sketch.painter.clone());
    painter.multiply_opacity(0.7);
    Miniature::of(model).without_life().draw(&painter, disc, Color32::WHITE);
    Some(disc.bounds())
}
