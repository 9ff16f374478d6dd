//! The pieces of Prisoners, for the printed picture of a set-up.

use rangeband_geometry::{Circle, Pose};
use rangeband_mat::{Art, Footprint, Unit};
use rangeband_prisoners::{Place, Prisoners, View};
use rangeband_text::{Tone, sentence_case, tr};

use super::scene::kit::figure_art;
use super::tone;
use crate::games::prisoners::text;
use crate::table::{GameUi, SheetContents, SheetPiece};

pub fn contents(view: &View) -> SheetContents {
    let models = view.models.iter().filter(|model| matches!(model.place, Place::Table | Place::OnCage(_)));
    let models = models.map(|model| {
        (
            text::model_name(view, model.id),
            tone(model.side),
            model.base(),
            Some(figure_art(&model.profile, model.radius)),
        )
    });
    let cages = view.cages.iter().map(|cage| {
        let name = sentence_case(&text::cage_name(view, cage.id));
        let held = cage.prisoner.map(|id| tr!("sheet-name-with", name = &name, more = text::model_name(view, id)));
        let bars = Art::new("prisoners/cage/bars", 2.0 * cage.circle.radius);
        (held.unwrap_or(name), Tone::Objective, cage.circle, Some(bars))
    });
    let terrain = view.terrain.iter().map(|piece| {
        let across = tr!("pw-sheet-across", length = 2.0 * piece.circle.radius);
        (tr!("sheet-name-with", name = text::terrain_name(&piece.kind), more = across), Tone::Plain, piece.circle, None)
    });
    let up = -Prisoners::surface(view).bottom.degrees();
    let piece = |((name, tone, circle, art), mark): ((String, Tone, Circle, Option<Art>), usize)| SheetPiece {
        mark: mark.to_string(),
        name,
        tone,
        footprint: Footprint::circle(circle.radius),
        pose: Pose::new(circle.centre.x, circle.centre.y, up),
        has_heading: false,
        art,
    };
    let pieces = models.chain(cages).chain(terrain).zip(1..).map(piece).collect();
    SheetContents { unit: Unit::Inches, note: tr!("pw-sheet-unit"), pieces }
}
