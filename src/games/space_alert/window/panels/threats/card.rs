//! One threat's card. Short of room it drops its large picture, and never a word.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Frame, Galley, Painter, Rect, Stroke, TextFormat, Ui, Vec2, Widget, vec2};
use rangeband_space_alert::{Element, Mark, Turn};
use rangeband_text::plain;
use rangeband_ui::theme::{self, GOLD, INK, LINE, MUTED, PANEL, TEXT, mix};
use rangeband_ui::{Icon, Picture, Text, layout, paint};

use super::face::{Face, Figure};
use crate::games::space_alert::window::scene::pictures::threat_art;

const MARGIN: f32 = 6.0;
const TOKEN: f32 = 24.0;
const MARK: Vec2 = vec2(20.0, 15.0);
const BESIDE: f32 = 5.0;
/// The hit points, shield and speed: in one line, and one under another.
const FIGURES_LINE: Vec2 = vec2(92.0, 18.0);
const FIGURES_COLUMN: Vec2 = vec2(84.0, 51.0);
const LARGEST_PICTURE: f32 = 78.0;
const RULES_MARGIN: Vec2 = vec2(5.0, 3.0);
/// Cards this wide lie in two rows, and so must be low.
const WIDE: f32 = 200.0;

/// A card whose words have been wrapped to its width.
pub struct Typeset<'a> {
    face: &'a Face,
    width: f32,
    /// Between its lines.
    gap: f32,
    head: Vec<Arc<Galley>>,
    /// A wide card has its zone beside its figures, and not under its name.
    aside: Option<Arc<Galley>>,
    marks: [Arc<Galley>; 3],
    rules: Option<Arc<Galley>>,
}

/// Its lines are closer than those of running text.
fn wrap(painter: &Painter, words: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let format = TextFormat { line_height: Some((font.size + 2.4).round()), ..TextFormat::simple(font, colour) };
    let mut job = LayoutJob::single_section(plain(words), format);
    job.wrap.max_width = width;
    painter.layout_job(job)
}

impl<'a> Typeset<'a> {
    pub fn new(painter: &Painter, face: &'a Face, width: f32) -> Self {
        let (inside, is_wide) = (width - 2.0 * MARGIN, width >= WIDE);
        let (name, body, gap) = if (165.0..WIDE).contains(&width) { (14.0, 12.5, 4.0) } else { (13.0, 12.0, 2.0) };
        let head_width = inside - (TOKEN + BESIDE) * if is_wide { 2.0 } else { 1.0 };
        let note =
            |(words, colour): &(String, Color32), width| wrap(painter, words, theme::regular(12.0), *colour, width);
        let notes = (!is_wide).then_some(&face.note).into_iter().chain(face.fates.first());
        let name = wrap(painter, &face.name, theme::bold(name), TEXT, head_width);
        let rules =
            || wrap(painter, &face.rules, theme::regular(12.0), mix(GOLD, TEXT, 0.4), inside - 2.0 * RULES_MARGIN.x);
        Self {
            face,
            width,
            gap,
            head: [name].into_iter().chain(notes.map(|it| note(it, head_width))).collect(),
            aside: is_wide.then(|| note(&face.note, inside - FIGURES_LINE.x)),
            marks: face.marks.each_ref().map(|(words, is_ahead)| {
                wrap(
                    painter,
                    words,
                    theme::medium(body),
                    if *is_ahead { TEXT } else { MUTED },
                    inside - MARK.x - BESIDE,
                )
            }),
            rules: (!face.rules.is_empty()).then(rules),
        }
    }

    fn figures_height(&self) -> f32 {
        self.aside.as_ref().map_or(0.0, |it| it.size().y).max(FIGURES_LINE.y)
    }

    fn head_height(&self) -> f32 {
        self.head.iter().map(|it| it.size().y).sum::<f32>().max(TOKEN)
    }

    pub fn least_height(&self) -> f32 {
        let marks: f32 = self.marks.iter().map(|it| it.size().y.max(MARK.y) + self.gap).sum();
        let rules = self.rules.as_ref().map_or(0.0, |it| it.size().y + 2.0 * RULES_MARGIN.y + self.gap);
        (2.0 * MARGIN + self.head_height() + self.gap + self.figures_height() + marks + rules).ceil() + 1.0
    }

    pub fn show(self, ui: &mut Ui, height: f32) {
        let (face, spare) = (self.face, height - self.least_height());
        let rect = layout::column(ui, self.width, |ui| {
            ui.set_min_height(height);
            let rect = Rect::from_min_size(ui.max_rect().min, vec2(self.width, height));
            let tint = if face.is_over { mix(PANEL, face.colour, 0.2) } else { face.colour };
            let rim = if face.is_acting { Stroke::new(2.5, GOLD) } else { Stroke::new(1.2, mix(PANEL, tint, 0.62)) };
            ui.painter().add(theme::SHADOW.as_shape(rect, 10));
            paint::surface(ui.painter(), rect, 10.0, [mix(PANEL, tint, 0.27), mix(PANEL, INK, 0.4)], rim);
            ui.spacing_mut().item_spacing = vec2(BESIDE, self.gap);
            Frame::new().inner_margin(MARGIN).show(ui, |ui| self.show_contents(ui, spare));
            rect
        });
        face.describe(ui, rect);
    }

    fn show_contents(self, ui: &mut Ui, spare: f32) {
        let (face, room) = (self.face, self.figures_height() + spare);
        let (head_height, figures_height) = (self.head_height(), self.figures_height());
        layout::line(ui, head_height, |ui| {
            ui.add(TimeToken(face.turn, TOKEN));
            let width = ui.available_width() - self.aside.as_ref().map_or(0.0, |_| TOKEN + BESIDE);
            let height = self.head.iter().map(|it| it.size().y).sum();
            ui.allocate_ui_with_layout(vec2(width, height), egui::Layout::top_down(egui::Align::Min), |ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing.y = 0.0;
                self.head.into_iter().for_each(|line| _ = ui.label(line));
            });
            if self.aside.is_some() {
                show_picture(ui, face, TOKEN);
            }
        });
        ui.multiply_opacity(if face.is_over { 0.6 } else { 1.0 });
        let height = if self.aside.is_some() { figures_height } else { room.min(LARGEST_PICTURE) };
        layout::line(ui, height, |ui| match self.aside {
            Some(zone) => _ = layout::ends(ui, |ui| show_figures_in_line(ui, &face.figures), |ui| ui.label(zone)),
            None if height < FIGURES_COLUMN.y => {
                show_picture(ui, face, height.min(ui.available_width() - FIGURES_LINE.x - BESIDE));
                show_figures_in_line(ui, &face.figures);
            }
            None => {
                show_picture(ui, face, height.min(ui.available_width() - FIGURES_COLUMN.x - BESIDE));
                layout::column(ui, ui.available_width(), |ui| show_figures_in_column(ui, &face.figures));
            }
        });
        for ((mark, words), (_, is_ahead)) in Mark::ALL.iter().zip(self.marks).zip(&face.marks) {
            ui.horizontal_top(|ui| {
                let (fill, ink) = if *is_ahead { (face.colour, INK) } else { (LINE, TEXT) };
                let badge = ui.allocate_space(MARK).1;
                ui.painter().rect_filled(badge, 5, fill);
                paint::text(
                    ui.painter(),
                    badge.center(),
                    Align2::CENTER_CENTER,
                    &format!("{mark:?}"),
                    theme::bold(12.0),
                    ink,
                );
                ui.label(words);
            });
        }
        if let Some(rules) = self.rules {
            ui.add_space(room - height);
            Frame::new().fill(INK.gamma_multiply(0.8)).corner_radius(7).inner_margin(RULES_MARGIN).show(ui, |ui| {
                ui.take_available_width();
                ui.label(rules);
            });
        }
    }
}

pub fn show_picture(ui: &mut Ui, face: &Face, side: f32) {
    let source = format!("space-alert/{}", threat_art(&face.card));
    ui.add(Picture { corners: 0.into(), ..Picture::new(&source, Vec2::splat(side)) });
}

pub fn show_figures_in_line(ui: &mut Ui, figures: &[Figure]) {
    ui.spacing_mut().item_spacing.x = 1.0;
    for figure in figures {
        ui.add(Icon { sign: figure.sign, size: 14.0, colour: figure.colour });
        ui.label(paint::line(ui.painter(), &figure.short, theme::bold(12.0), TEXT, f32::INFINITY));
        ui.add_space(3.0);
    }
}

fn show_figures_in_column(ui: &mut Ui, figures: &[Figure]) {
    ui.spacing_mut().item_spacing = vec2(3.0, 0.0);
    ui.set_min_height(ui.available_height());
    ui.add_space((ui.available_height() - FIGURES_COLUMN.y) / 2.0);
    for figure in figures {
        layout::line(ui, FIGURES_COLUMN.y / 3.0, |ui| {
            ui.add(Icon { sign: figure.sign, size: 14.0, colour: figure.colour });
            ui.add(Text::small(&figure.long).colour(TEXT));
        });
    }
}

/// The gold number that a threat has on its card and on its trajectory, and its width.
pub struct TimeToken(pub Turn, pub f32);

impl Widget for TimeToken {
    fn ui(self, ui: &mut Ui) -> egui::Response {
        let Self(turn, width) = self;
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(width), egui::Sense::hover());
        ui.painter().circle(rect.center(), width / 2.0 - 1.0, GOLD, Stroke::new(1.5, INK));
        let font = theme::bold((width * 0.6).round().max(12.0));
        paint::text(ui.painter(), rect.center(), Align2::CENTER_CENTER, &turn.to_string(), font, INK);
        response
    }
}
