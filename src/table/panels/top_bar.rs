//! The bar along the top: menu, title, phase stepper, score and undo.

use egui::{Align2, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use egui_phosphor::regular as icon;
use rangeband_text::{Tone, tr};
use rangeband_ui::theme::{self, GOOD, INK, LINE, MUTED, OBJECTIVE, PANEL, RAISED, TEXT, WELL, mix};
use rangeband_ui::{Button, paint};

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

pub struct TopBar {
    pub title: String,
    pub progress: String,
    /// The words on a button that changes who plays, where there is room for one.
    pub players: Option<String>,
    pub practice: bool,
    pub unsaved: bool,
    pub status: GameStatus,
    pub turns: Option<TurnTrack>,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TopBarAction {
    Menu,
    Undo,
    Redo,
    Keys,
    Rules,
    Players,
}

impl TopBar {
    pub fn show(&self, ui: &Ui, rect: Rect) -> Option<TopBarAction> {
        let painter = ui.painter();
        paint::surface(painter, rect.expand2(vec2(2.0, 0.0)), 0.0, [mix(PANEL, RAISED, 0.6), PANEL], Stroke::NONE);
        painter.hline(rect.x_range(), rect.bottom(), Stroke::new(1.0, RAISED));
        let y = rect.center().y;
        let slot = |left: f32, width: f32| Rect::from_min_size(pos2(left, y - 18.0), vec2(width, 36.0));
        let undo = Button::new(tr!("undo")).icon(icon::ARROW_U_UP_LEFT).enabled(self.can_undo).repeats(true);
        let redo = Button::icon_only(icon::ARROW_U_UP_RIGHT, tr!("redo")).enabled(self.can_redo).repeats(true);
        let buttons = [
            (TopBarAction::Menu, Button::icon_only(icon::LIST, tr!("game-menu")), slot(rect.left() + 16.0, 40.0)),
            (TopBarAction::Undo, undo, slot(rect.right() - 239.0, 88.0)),
            (TopBarAction::Redo, redo, slot(rect.right() - 145.0, 39.0)),
            (
                TopBarAction::Rules,
                Button::icon_only(icon::BOOK_OPEN, tr!("reference-open")),
                slot(rect.right() - 100.0, 39.0),
            ),
            (
                TopBarAction::Keys,
                Button::icon_only(icon::QUESTION_MARK, tr!("keys-title")),
                slot(rect.right() - 55.0, 39.0),
            ),
        ];
        let players = self.players.iter().map(|words| {
            (TopBarAction::Players, Button::new(words).icon(icon::ROBOT), slot(rect.right() - 453.0, 200.0))
        });
        let action = buttons
            .into_iter()
            .chain(players)
            .fold(None, |taken, (action, button, slot)| button.clicked(ui, slot).then_some(action).or(taken));

        let title =
            paint::text_within(painter, pos2(rect.left() + 70.0, y), 240.0, &self.title, theme::bold(20.0), TEXT);
        let progress = match self.practice {
            true => tr!("progress-practice", progress = &self.progress),
            false => self.progress.clone(),
        };
        let label = paint::line(painter, &progress, theme::medium(13.5), TEXT, 200.0);
        let pill = Align2::LEFT_CENTER.anchor_size(pos2(title.right() + 14.0, y), vec2(label.size().x + 20.0, 28.0));
        painter.rect(pill, 14, RAISED, Stroke::new(1.0, LINE), StrokeKind::Inside);
        paint::put(painter, pill.center(), Align2::CENTER_CENTER, label);
        paint::describe(ui, pill, "progress", &progress);

        let mut right = rect.right() - if self.players.is_some() { 467.0 } else { 253.0 };
        for score in self.status.scores.iter().rev() {
            right = score.draw(ui, pos2(right, y)).left() - 10.0;
        }
        if let Some(turns) = &self.turns {
            right = turns.draw(ui, pos2(right - 14.0, y)).left() - 10.0;
        }
        if self.unsaved {
            let warning = paint::Chip::bright(tr!("unsaved"), theme::DANGER).icon(icon::WARNING);
            let warning = warning.draw(painter, pos2(right, y), Align2::RIGHT_CENTER);
            right = paint::describe(ui, warning, "unsaved", &tr!("unsaved")).rect.left() - 10.0;
        }
        self.draw_phases(painter, [rect.left() + 424.0, pill.right() + 16.0, right], y);
        action
    }

    /// Short of room, they start before their usual place, and then all but the current one lose their names.
    fn draw_phases(&self, painter: &Painter, [usual, earliest, end]: [f32; 3], y: f32) {
        let width = |name: &String| paint::line(painter, name, theme::regular(14.0), MUTED, 200.0).size().x + 62.0;
        let start = usual.max(earliest).min(end - self.status.phases.iter().map(width).sum::<f32>());
        let mut at = pos2(start.max(earliest), y);
        for (index, name) in self.status.phases.iter().enumerate() {
            let current = index == self.status.phase;
            let name = if current || start >= earliest { name } else { "" };
            let (font, ink) = if current { (theme::bold(14.0), INK) } else { (theme::regular(14.0), MUTED) };
            let label = paint::line(painter, name, font, ink, 200.0);
            let pill = Align2::LEFT_CENTER
                .anchor_size(at, vec2(label.size().x + if name.is_empty() { 34.0 } else { 46.0 }, 32.0));
            let (sign, number) = (at + vec2(17.0, 0.0), (index + 1).to_string());
            if current {
                painter.rect_filled(pill, 16, TEXT);
                painter.circle_filled(sign, 9.5, INK);
                paint::text(painter, sign, Align2::CENTER_CENTER, &number, theme::bold(12.0), TEXT);
            } else if index < self.status.phase {
                paint::icon(painter, sign, icon::CHECK, 17.0, GOOD);
            } else {
                painter.circle_stroke(sign, 9.0, Stroke::new(1.0, mix(LINE, MUTED, 0.5)));
                paint::text(painter, sign, Align2::CENTER_CENTER, &number, theme::medium(12.0), MUTED);
            }
            paint::put(painter, at + vec2(33.0, 0.0), Align2::LEFT_CENTER, label);
            if index > 0 {
                painter.hline(at.x - 13.0..=at.x - 3.0, at.y, Stroke::new(1.5, LINE));
            }
            at.x = pill.right() + 16.0;
        }
    }
}

impl TurnTrack {
    fn draw(&self, ui: &Ui, right: Pos2) -> Rect {
        const PITCH: f32 = 33.0;
        // A long game shows only the turns round this one.
        let last = self.most.min(self.now.saturating_add(2).max(5));
        let (painter, first) = (ui.painter(), last.saturating_sub(4).max(1));
        let track = Align2::RIGHT_CENTER.anchor_size(right, vec2(PITCH * f32::from(last + 1 - first), 30.0));
        for turn in first..=last {
            let at = track.left_center() + vec2(PITCH * (f32::from(turn - first) + 0.5), 0.0);
            let (rim, mut number) = (Stroke::new(1.0, mix(LINE, MUTED, 0.4)), turn.to_string());
            if turn > self.certain.max(self.now) {
                paint::dashed_outline(painter, &paint::polygon_round(at, 13.0, 24), rim);
                number = tr!("turn-uncertain", turn = turn);
            } else {
                painter.circle(at, 13.0, if turn == self.now { TEXT } else { RAISED }, rim);
            }
            if turn < self.now {
                paint::icon(painter, at, icon::CHECK, 15.0, GOOD);
            } else {
                let ink = if turn == self.now { INK } else { MUTED };
                paint::text(painter, at, Align2::CENTER_CENTER, &number, theme::bold(13.0), ink);
            }
        }
        let (name, at) = (tr!("turn-track"), track.left_center() - vec2(6.0, 0.0));
        let rect = track | paint::text(painter, at, Align2::RIGHT_CENTER, &name, theme::regular(14.0), MUTED);
        paint::tooltip(&paint::describe(ui, rect, "turn-track", &name), &name, &self.help);
        rect
    }
}

impl Score {
    fn draw(&self, ui: &Ui, right: Pos2) -> Rect {
        let painter = ui.painter();
        let label = paint::line(painter, &self.label, theme::regular(14.0), MUTED, 200.0);
        let figure = paint::line(painter, &self.figure, theme::bold(16.0), TEXT, 200.0);
        // More boxes than this would crowd the bar, and the figure says as much.
        let (boxes, full) = self.boxes.filter(|&(boxes, _)| boxes <= 3).unwrap_or_default();
        let width = 60.0 + label.size().x + figure.size().x + 21.0 * f32::from(boxes);
        let pill = Align2::RIGHT_CENTER.anchor_size(right, vec2(width, 36.0));
        painter.rect(pill, 18, WELL, Stroke::new(1.0, LINE), StrokeKind::Inside);
        let start = pill.left_center();
        paint::emblem(painter, start + vec2(19.0, 0.0), 6.5, self.tone, theme::colour(self.tone), Stroke::NONE);
        let label = paint::put(painter, start + vec2(34.0, 0.0), Align2::LEFT_CENTER, label);
        let figure = paint::put(painter, pos2(label.right() + 8.0, right.y), Align2::LEFT_CENTER, figure);
        for index in 0..boxes {
            let slot = Rect::from_center_size(
                pos2(figure.right() + 16.0 + 21.0 * f32::from(index), right.y),
                vec2(16.0, 14.0),
            );
            if index < full {
                painter.rect_filled(slot, 3, OBJECTIVE);
            } else {
                paint::dashed_outline(painter, &paint::corners(slot), Stroke::new(1.0, OBJECTIVE));
            }
        }
        let name = format!("{} {}", self.label, self.figure);
        paint::tooltip(&paint::describe(ui, pill, ("score", &self.label), &name), &name, &self.help);
        pill
    }
}
