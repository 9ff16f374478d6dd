//! How the game stands, at the top of the window: its phases, its turns and its scores.

use egui::{Align2, Frame, Margin, Sense, Stroke, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_text::{Tone, tr};
use rangeband_ui::theme::{self, GOOD, INK, LINE, MUTED, OBJECTIVE, RAISED, TEXT, mix};
use rangeband_ui::{Text, paint, space};

/// What a game says about itself in the bar.
#[derive(Default)]
pub struct GameStatus {
    pub phases: Vec<String>,
    /// An index into `phases`. One past the end shows them all as done.
    pub phase: usize,
    pub scores: Vec<Score>,
}

pub struct Score {
    pub tone: Tone,
    pub label: String,
    pub figure: String,
    /// Boxes to fill, and how many are full.
    pub boxes: Option<(u8, u8)>,
    pub help: String,
}

/// The turns of a game that has a set number of them.
pub struct TurnTrack {
    /// 0 before the first, and one past the last when the game is over.
    pub now: u8,
    pub certain: u8,
    /// Counts those that a roll may add.
    pub most: u8,
    pub help: String,
}

impl GameStatus {
    /// Adds its parts to a row. Short of room, all phases but the current one lose their names.
    pub(super) fn show(&self, ui: &mut Ui, turns: Option<&TurnTrack>) {
        let width = |words: &str| paint::line(ui.painter(), words, theme::medium(14.5), TEXT, f32::INFINITY).size().x;
        let phases: f32 = self.phases.iter().map(|name| width(name) + 44.0).sum();
        let scores: f32 = self.scores.iter().map(|it| width(&it.label) + width(&it.figure) + 90.0).sum();
        let is_roomy = phases + scores + turns.map_or(0.0, |_| 220.0) <= ui.available_width();
        for (index, name) in self.phases.iter().enumerate() {
            show_phase(ui, index, name, index.cmp(&self.phase), is_roomy);
        }
        if let Some(turns) = turns {
            divide(ui);
            turns.show(ui);
        }
        for score in &self.scores {
            divide(ui);
            score.show(ui);
        }
    }
}

/// A line between two parts of a row.
fn divide(ui: &mut Ui) {
    if ui.min_rect().width() > 0.0 {
        let line = ui.allocate_exact_size(vec2(space::SMALL, 20.0), Sense::hover()).0;
        ui.painter().vline(line.center().x, line.y_range(), Stroke::new(1.0, LINE));
    }
}

/// `when` says how the phase stands to the current one.
fn show_phase(ui: &mut Ui, index: usize, name: &str, when: std::cmp::Ordering, is_named: bool) {
    let pill = Frame::new().corner_radius(17).inner_margin(Margin::symmetric(if when.is_eq() { 9 } else { 3 }, 0));
    let pill = if when.is_eq() { pill.fill(TEXT) } else { pill };
    pill.show(ui, |ui| {
        let (sign, response) = ui.allocate_exact_size(Vec2::splat(19.0), Sense::hover());
        let (painter, sign, number) = (ui.painter(), sign.center(), (index + 1).to_string());
        if when.is_lt() {
            paint::icon(painter, sign, icon::CHECK, 17.0, GOOD);
        } else {
            painter.circle(sign, 9.0, INK, Stroke::new(1.0, if when.is_eq() { INK } else { mix(LINE, MUTED, 0.5) }));
            let ink = if when.is_eq() { TEXT } else { MUTED };
            paint::text(painter, sign, Align2::CENTER_CENTER, &number, theme::bold(12.0), ink);
        }
        match when.is_eq() {
            true => _ = ui.add(Text::strong(name).colour(INK)),
            false if is_named => _ = ui.add(Text::label(name).colour(MUTED)),
            false => paint::tooltip(&response, name, ""),
        }
    });
}

impl TurnTrack {
    fn show(&self, ui: &mut Ui) {
        let name = tr!("turn-track");
        let mut rect = ui.add(Text::label(&name).colour(MUTED)).rect;
        // A long game shows only the turns round this one.
        let last = self.most.min(self.now.saturating_add(2).max(5));
        for turn in last.saturating_sub(4).max(1)..=last {
            let slot = ui.allocate_exact_size(Vec2::splat(26.0), Sense::hover()).0;
            let (painter, at, rim) = (ui.painter(), slot.center(), Stroke::new(1.0, mix(LINE, MUTED, 0.4)));
            let is_uncertain = turn > self.certain.max(self.now);
            if is_uncertain {
                paint::dashed_outline(painter, &paint::polygon_round(at, 13.0, 24), rim);
            } else {
                painter.circle(at, 13.0, if turn == self.now { TEXT } else { RAISED }, rim);
            }
            if turn < self.now {
                paint::icon(painter, at, icon::CHECK, 15.0, GOOD);
            } else {
                let number = if is_uncertain { tr!("turn-uncertain", turn = turn) } else { turn.to_string() };
                let ink = if turn == self.now { INK } else { MUTED };
                paint::text(painter, at, Align2::CENTER_CENTER, &number, theme::bold(13.0), ink);
            }
            rect |= slot;
        }
        paint::tooltip(&paint::describe(ui, rect, "turn-track", &name), &name, &self.help);
    }
}

impl Score {
    fn show(&self, ui: &mut Ui) {
        let mut rect = ui.allocate_exact_size(Vec2::splat(14.0), Sense::hover()).0;
        paint::emblem(ui.painter(), rect.center(), 6.5, self.tone, theme::colour(self.tone), Stroke::NONE);
        ui.add(Text::label(&self.label).colour(MUTED));
        rect |= ui.add(Text::subheading(&self.figure)).rect;
        // More boxes than this would crowd the bar, and the figure says as much.
        let (boxes, full) = self.boxes.filter(|&(boxes, _)| boxes <= 3).unwrap_or_default();
        for index in 0..boxes {
            let slot = ui.allocate_exact_size(vec2(14.0, 13.0), Sense::hover()).0;
            if index < full {
                ui.painter().rect_filled(slot, 3, OBJECTIVE);
            } else {
                paint::dashed_outline(ui.painter(), &paint::corners(slot), Stroke::new(1.0, OBJECTIVE));
            }
            rect |= slot;
        }
        ui.add_space(space::TINY);
        let name = format!("{} {}", self.label, self.figure);
        paint::tooltip(&paint::describe(ui, rect, ("score", &self.label), &name), &name, &self.help);
    }
}
