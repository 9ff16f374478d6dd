//! One threat's card. Short of room it drops its large picture, and never a word.

use std::sync::Arc;

use egui::{Align2, Color32, Frame, Galley, Painter, Rect, Stroke, Ui, Vec2, Widget, vec2};
use rangeband_space_alert::{Element, Mark, Turn};
use rangeband_text::tr;
use rangeband_ui::theme::{self, GOLD, INK, LINE, MUTED, PANEL, TEXT, mix};
use rangeband_ui::{Icon, Picture, Text, layout, paint};

use super::face::Face;
use crate::games::space_alert::window::scene::pictures::threat_art;

const MARGIN: f32 = 7.0;
const GAP: f32 = 3.0;
const TOKEN: f32 = 24.0;
const MARK: Vec2 = vec2(20.0, 16.0);
const BESIDE: f32 = 5.0;
const FIGURES: f32 = 20.0;
/// The least and the most that a large picture takes.
const PICTURE: (f32, f32) = (54.0, 76.0);
const RULES_MARGIN: Vec2 = vec2(5.0, 3.0);
/// A narrower card has only its figures under its name.
const NARROWEST_WITH_PICTURE: f32 = 140.0;

/// A card whose words have been wrapped to its width.
pub struct Typeset<'a> {
    face: &'a Face,
    width: f32,
    head: Vec<Arc<Galley>>,
    marks: [Arc<Galley>; 3],
    rules: Option<Arc<Galley>>,
}

impl<'a> Typeset<'a> {
    pub fn new(painter: &Painter, face: &'a Face, width: f32) -> Self {
        let (inside, is_narrow) = (width - 2.0 * MARGIN, width < NARROWEST_WITH_PICTURE);
        let wrap = |words: &str, font, colour, width| paint::paragraph(painter, words, font, colour, width);
        let (name, body) = if is_narrow {
            (12.0, 12.0)
        } else if width < 165.0 {
            (13.0, 12.0)
        } else {
            (14.0, 12.5)
        };
        // The forecast's verdict takes the place of the zone, which the card's colour also gives.
        let (note, colour) = face.fates.first().unwrap_or(&face.note);
        let head_width = if is_narrow { inside } else { inside - TOKEN - BESIDE };
        Self {
            face,
            width,
            head: vec![
                wrap(&face.name, theme::bold(name), TEXT, head_width),
                wrap(note, theme::medium(12.0), *colour, head_width),
            ],
            marks: face.marks.each_ref().map(|(words, is_ahead)| {
                wrap(words, theme::medium(body), if *is_ahead { TEXT } else { MUTED }, inside - MARK.x - BESIDE)
            }),
            rules: (!face.rules.is_empty())
                .then(|| wrap(&face.rules, theme::regular(12.0), mix(GOLD, TEXT, 0.4), inside - 2.0 * RULES_MARGIN.x)),
        }
    }

    fn is_narrow(&self) -> bool {
        self.width < NARROWEST_WITH_PICTURE
    }

    pub fn least_height(&self) -> f32 {
        let head: f32 = self.head.iter().map(|it| it.size().y).sum();
        let marks: f32 = self.marks.iter().map(|it| it.size().y.max(MARK.y) + GAP).sum();
        let rules = self.rules.as_ref().map_or(0.0, |it| it.size().y + 2.0 * RULES_MARGIN.y + GAP);
        (2.0 * MARGIN + head + GAP + FIGURES + marks + rules).ceil() + 1.0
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
            ui.spacing_mut().item_spacing = vec2(BESIDE, GAP);
            Frame::new().inner_margin(MARGIN).show(ui, |ui| self.show_contents(ui, spare));
            rect
        });
        let response = paint::describe(ui, rect, ("threat-card", face.id), &tr!("sa-threat-card", name = &face.title));
        if response.hovered() {
            paint::tooltip(&response, &face.title, &face.help());
        }
    }

    fn show_contents(self, ui: &mut Ui, spare: f32) {
        let (face, is_narrow) = (self.face, self.is_narrow());
        ui.horizontal_top(|ui| {
            if !is_narrow {
                ui.add(TimeToken(face.turn, TOKEN));
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                self.head.into_iter().for_each(|line| _ = ui.label(line));
            });
        });
        ui.multiply_opacity(if face.is_over { 0.5 } else { 1.0 });
        let is_large = !is_narrow && FIGURES + spare >= PICTURE.0;
        let side = if is_large { (FIGURES + spare).min(PICTURE.1) } else { FIGURES };
        layout::line(ui, side, |ui| show_figures(ui, face, side, is_narrow));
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
            ui.add_space(FIGURES + spare - side);
            Frame::new().fill(INK.gamma_multiply(0.8)).corner_radius(7).inner_margin(RULES_MARGIN).show(ui, |ui| {
                ui.take_available_width();
                ui.label(rules);
            });
        }
    }
}

/// The picture, this high, and then the hit points, the shield and the speed.
fn show_figures(ui: &mut Ui, face: &Face, side: f32, is_narrow: bool) {
    let source = format!("space-alert/{}", threat_art(&face.card));
    let tint = if face.is_over { Color32::GRAY } else { Color32::WHITE };
    let icon = |it: &super::face::Figure, size| Icon { sign: it.sign, size, colour: it.colour };
    if is_narrow {
        ui.spacing_mut().item_spacing.x = 1.0;
        ui.add(TimeToken(face.turn, 18.0));
    } else {
        let side = side.min(ui.available_width() - 86.0).max(FIGURES);
        ui.add(Picture { tint, corners: 0.into(), ..Picture::new(&source, Vec2::splat(side)) });
    }
    if side > FIGURES {
        layout::column(ui, ui.available_width(), |ui| {
            ui.spacing_mut().item_spacing = vec2(3.0, 0.0);
            ui.set_min_height(side);
            ui.add_space((side - PICTURE.0) / 2.0);
            for figure in &face.figures {
                layout::line(ui, PICTURE.0 / 3.0, |ui| {
                    ui.add(icon(figure, 14.0));
                    ui.add(Text::small(&figure.long).colour(TEXT));
                });
            }
        });
    } else {
        ui.spacing_mut().item_spacing.x = 1.0;
        for figure in &face.figures {
            ui.add_space(if is_narrow { 0.0 } else { BESIDE });
            ui.add(icon(figure, if is_narrow { 12.0 } else { 14.0 }));
            ui.label(paint::line(ui.painter(), &figure.short, theme::bold(12.0), TEXT, f32::INFINITY));
        }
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
