//! The threats as a list, for when their cards would not all be in sight. It has every word that the cards have.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Color32, Galley, Stroke, TextFormat, Ui, vec2};
use rangeband_space_alert::{Element, Mark};
use rangeband_text::plain;
use rangeband_ui::theme::{self, GOLD, INK, LINE, MUTED, PANEL, TEXT, mix};
use rangeband_ui::{Text, layout, paint};

use super::card::{TimeToken, show_figures_in_line, show_picture};
use super::face::Face;

const LINE_HEIGHT: f32 = 14.0;
const SIGN: f32 = 22.0;
const NAME_WIDTH: f32 = 150.0;
const GAP: f32 = 5.0;
const HEAD_WIDTH: f32 = 2.0 * SIGN + NAME_WIDTH + 4.0 * GAP;

/// Where it comes from, X, Y, Z and the special rule, as running text.
fn words(ui: &Ui, face: &Face, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::default();
    let mut add = |words: &str, gap, font, colour, background| {
        let format = TextFormat { line_height: Some(LINE_HEIGHT), background, ..TextFormat::simple(font, colour) };
        job.append(&plain(words), gap, format);
    };
    for (words, colour) in [&face.note].into_iter().chain(face.fates.first()) {
        add(&format!("{words}  "), 0.0, theme::medium(12.0), *colour, Color32::TRANSPARENT);
    }
    for (mark, (words, is_ahead)) in Mark::ALL.iter().zip(&face.marks) {
        let (fill, letter, ink) = if *is_ahead { (face.colour, INK, TEXT) } else { (LINE, TEXT, MUTED) };
        add(&format!("\u{a0}{mark:?}\u{a0}"), 0.0, theme::bold(12.0), letter, fill);
        add(&format!("\u{a0}{words}  "), 0.0, theme::regular(12.0), ink, Color32::TRANSPARENT);
    }
    add(&face.rules, 0.0, theme::regular(12.0), mix(GOLD, TEXT, 0.4), Color32::TRANSPARENT);
    job.wrap.max_width = width;
    ui.painter().layout_job(job)
}

pub fn show(ui: &mut Ui, faces: &[Face]) {
    ui.spacing_mut().item_spacing = vec2(GAP, 1.0);
    for face in faces {
        let words = words(ui, face, ui.available_width() - HEAD_WIDTH - GAP);
        let height = words.size().y.max(2.0 * LINE_HEIGHT + 2.0) + 3.0;
        layout::line(ui, height, |ui| {
            let rect = ui.max_rect();
            let tint = if face.is_over { mix(PANEL, face.colour, 0.2) } else { face.colour };
            let rim = if face.is_acting { Stroke::new(2.0, GOLD) } else { Stroke::new(1.0, mix(PANEL, tint, 0.5)) };
            paint::surface(ui.painter(), rect, 8.0, [mix(PANEL, tint, 0.16), mix(PANEL, INK, 0.3)], rim);
            ui.add_space(GAP);
            ui.add(TimeToken(face.turn, SIGN));
            ui.multiply_opacity(if face.is_over { 0.6 } else { 1.0 });
            show_picture(ui, face, SIGN);
            layout::column(ui, NAME_WIDTH, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.add_space((height - 2.0 * LINE_HEIGHT - 3.0) / 2.0);
                ui.add(Text::small(&face.name).colour(TEXT));
                layout::line(ui, LINE_HEIGHT, |ui| show_figures_in_line(ui, &face.figures));
            });
            ui.label(words);
            face.describe(ui, rect);
        });
    }
}
