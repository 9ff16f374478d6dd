//! Words and icons, laid out to fit their room.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, FontId, Galley, Painter, Pos2, Rect, TextFormat};
use rangeband_text::{self as text, Tone};

use crate::theme;
use crate::theme::TEXT;

pub(crate) fn job(words: &str, font: &FontId, colour: Color32) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (tone, run) in text::runs(words) {
        let (font, colour) = match tone {
            Tone::Plain => (font.clone(), colour),
            tone => (theme::bold(font.size), theme::colour(tone)),
        };
        job.append(run, 0.0, TextFormat::simple(font, colour));
    }
    job
}

/// Words that are too long for their room get type down to this share of its size, or this many points.
const SMALLEST_SHARE: f32 = 0.78;
const SMALLEST_TYPE: f32 = 12.0;

/// Words on one line, with their tones. If they are wider than `width` they get smaller type, and then an ellipsis.
pub fn line(painter: &Painter, words: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    fitted(painter, words, font, colour, TextWrapping::truncate_at_width(width))
}

/// Like [`line`], but runs to a second line before it is cut short.
pub(crate) fn two_lines(painter: &Painter, words: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let wrap = TextWrapping { max_width: width, max_rows: 2, ..TextWrapping::default() };
    fitted(painter, words, font, colour, wrap)
}

/// Words that get smaller type before they are cut short.
pub(crate) fn fitted(painter: &Painter, words: &str, font: FontId, colour: Color32, wrap: TextWrapping) -> Arc<Galley> {
    let lay = |size| {
        painter.layout_job(LayoutJob { wrap: wrap.clone(), ..job(words, &FontId { size, ..font.clone() }, colour) })
    };
    sizes(font.size).skip(1).fold(lay(font.size), |galley, size| if galley.elided { lay(size) } else { galley })
}

/// A size of type, and then those that may stand in for it. They are whole, to keep the font atlas small.
fn sizes(wanted: f32) -> impl Iterator<Item = f32> {
    let smallest = (wanted * SMALLEST_SHARE).max(SMALLEST_TYPE);
    std::iter::successors(Some(wanted), move |size| Some(size.ceil() - 1.0).filter(|&size| size >= smallest))
}

/// Words with their tones, wrapped to `width`.
pub fn paragraph(painter: &Painter, words: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let mut job = job(words, &font, colour);
    job.wrap.max_width = width;
    job.sections.iter_mut().for_each(|section| section.format.line_height = Some((font.size * 1.36).round()));
    painter.layout_job(job)
}

pub fn put(painter: &Painter, at: Pos2, anchor: Align2, galley: Arc<Galley>) -> Rect {
    let rect = anchor.anchor_size(at, galley.size());
    painter.galley(rect.min, galley, TEXT);
    rect
}

pub fn text(painter: &Painter, at: Pos2, anchor: Align2, words: &str, font: FontId, colour: Color32) -> Rect {
    put(painter, at, anchor, line(painter, words, font, colour, f32::INFINITY))
}

/// One line that starts at `at`, centred on it from top to bottom.
pub(crate) fn text_within(painter: &Painter, at: Pos2, width: f32, words: &str, font: FontId, colour: Color32) -> Rect {
    put(painter, at, Align2::LEFT_CENTER, line(painter, words, font, colour, width))
}

/// A caption that is set closer before it is cut short.
pub fn caption_line(painter: &Painter, words: &str, colour: Color32, width: f32) -> Arc<Galley> {
    let lay = |extra_letter_spacing| {
        let format = TextFormat { extra_letter_spacing, ..TextFormat::simple(theme::bold(SMALLEST_TYPE), colour) };
        let job = LayoutJob::single_section(words.to_uppercase(), format);
        painter.layout_job(LayoutJob { wrap: TextWrapping::truncate_at_width(width), ..job })
    };
    [0.0, -0.4].into_iter().fold(lay(1.0), |galley, spacing| if galley.elided { lay(spacing) } else { galley })
}

pub fn icon(painter: &Painter, centre: Pos2, icon: &str, size: f32, colour: Color32) {
    painter.text(centre, Align2::CENTER_CENTER, icon, theme::icons(size), colour);
}
