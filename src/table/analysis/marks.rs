//! The coach's choices on the mat, each with its rank and chance.

use bevy::prelude::Res;
use egui::{Align2, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use rangeband_mat::{Canvas, Mat, MatInput};
use rangeband_text::{self as text, tr};
use rangeband_ui::paint;
use rangeband_ui::theme::{self, INK, LINE, TEXT};

use super::coach::Coach;
use super::{AnalysisUi, ChoiceMark, shown_chance};
use crate::table::Table;

/// The side of a rank's square.
pub const RANK: f32 = 22.0;
const PADDING: f32 = 4.0;
const WIDEST_LABEL: f32 = 220.0;
/// How far from its choice a label may lie.
const GAPS: &[f32] = &[5.0, 17.0, 40.0];

/// A rounded square, so that it is never read as a piece's number.
pub fn draw_rank(painter: &Painter, centre: Pos2, place: usize, is_chosen: bool) {
    let (fill, ink) = if is_chosen { (TEXT, INK) } else { (INK, TEXT) };
    painter.rect(
        Rect::from_center_size(centre, Vec2::splat(RANK)),
        6,
        fill,
        Stroke::new(1.5, TEXT),
        StrokeKind::Inside,
    );
    paint::text(painter, centre, Align2::CENTER_CENTER, &(place + 1).to_string(), theme::bold(14.0), ink);
}

pub fn draw_choices<G: AnalysisUi>(
    canvas: Res<Canvas>,
    (mat, mat_input): (Res<Mat>, Res<MatInput>),
    table: Res<Table<G>>,
    coach: Res<Coach<G>>,
    crowd: Res<G::Crowd>,
) {
    let Some(work) = coach.work.as_ref().filter(|_| mat_input.carried.is_empty() && !table.is_playing_back()) else {
        return;
    };
    let Some(analysis) = work.analysis() else { return };
    let (sketch, chosen) = (mat.sketch(&canvas, true), work.pointed.unwrap_or(work.chosen()));
    // In Analyse the game's own panel has the boldest marks, until a choice is pointed at.
    let is_bold = |place: usize| place == chosen && (table.is_editing() || work.pointed.is_some());
    let mut places = Vec::from_iter(0..analysis.choices.len());
    places.sort_by_key(|&place| place == chosen);
    let draw = |place: usize| {
        let command = &analysis.choices[place].command;
        Some((place, G::draw_choice(&sketch, &work.view, &work.decision, command, is_bold(place))?))
    };
    let mut marks = Vec::from_iter(places.into_iter().filter_map(draw));
    marks.sort_by_key(|mark| mark.0);

    let (mut labels, painter, ui) = (G::room_for_labels(&crowd, &mat), &sketch.painter, canvas.ui("choices"));
    let rect = |&(ChoiceMark::Drawn(rect) | ChoiceMark::Named(rect)): &ChoiceMark| rect;
    marks.retain(|(_, mark)| rect(mark).is_finite());
    marks.iter().for_each(|(_, mark)| labels.take_rect(rect(mark)));
    // Each label leans away from the other choices, so that it is plain whose it is.
    let middle = marks.iter().fold(Rect::NOTHING, |all, (_, mark)| all | rect(mark)).center();
    let words = |(place, mark): &(usize, ChoiceMark)| {
        let (chance, says) = (text::percent(shown_chance(analysis.choices[*place].estimate)), &work.words[*place].0);
        let words = if matches!(mark, ChoiceMark::Named(_)) { format!("{chance}  {says}") } else { chance.clone() };
        (*place, chance, paint::line(painter, &words, theme::bold(15.0), TEXT, WIDEST_LABEL))
    };
    // Choices that have the same place share one label, with a line for each.
    while let Some(shared) = marks.first().map(|(_, mark)| rect(mark)) {
        let lines = Vec::from_iter(marks.extract_if(.., |(_, mark)| rect(mark) == shared).map(|mark| words(&mark)));
        let width = lines.iter().map(|(.., words)| words.size().x).fold(0.0, f32::max) + RANK + 5.0 * PADDING;
        let size = vec2(width, (RANK + PADDING) * lines.len() as f32 + PADDING);
        let label = labels.squeeze_beside(shared, size, shared.center() - middle + Vec2::RIGHT, GAPS);
        painter.rect(label, 9, INK.gamma_multiply(0.92), Stroke::new(1.0, LINE), StrokeKind::Inside);
        for ((place, chance, words), nth) in lines.into_iter().zip(0u8..) {
            let corner = label.min + vec2(PADDING, PADDING + (RANK + PADDING) * f32::from(nth));
            let rank = Rect::from_min_size(corner, Vec2::splat(RANK));
            draw_rank(painter, rank.center(), place, place == chosen);
            paint::put(painter, rank.right_center() + vec2(2.0 * PADDING, 0.0), Align2::LEFT_CENTER, words);
            paint::describe(&ui, rank, ("choice", place), &tr!("coach-mark", rank = place + 1, chance = chance));
        }
    }
}
