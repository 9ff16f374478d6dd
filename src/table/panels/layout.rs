//! Where things go at the table. The mat fills the window, and panels float on it in fixed places.

use bevy::prelude::Resource;
use egui::{Align2, Context, Rect, Ui, Vec2, pos2, vec2};
use rangeband_ui::floating::{float, last_size, layer};
use rangeband_ui::{Text, focus};

pub use super::floating::{Dock, Floating};
pub use super::prompt::Prompt;
use super::prompt::PromptBar;

const MARGIN: f32 = 16.0;
pub const GAP: f32 = 10.0;
pub const TOP_BAR: f32 = 46.0;
const PROMPT: f32 = 60.0;
pub const TICKER: f32 = 40.0;
const LOG_WIDTH: f32 = 384.0;
const CHOICES_WIDTH: f32 = 640.0;
/// Of a panel that lies beside the right column.
const BESIDE_WIDTH: f32 = 240.0;
/// With less than this between the columns, the mat has no room to spare for such a panel.
const ROOM_FOR_BESIDE: f32 = 720.0;
/// With less than this between the columns, the prompt runs under them, and the choices lie over the log.
const ROOMY: f32 = 900.0;
/// The greatest share of the window that a board's column takes, so that a large interface leaves the mat its room.
const WIDEST_BOARD: f32 = 0.585;
/// The name under which the camera's tools float.
pub const TOOLS: &str = "tools";

/// The places that a game's panels need.
#[derive(Clone, Copy, Debug)]
pub enum TableFrame {
    /// Columns of these widths, with the action and the prompt between them.
    Columns { left: f32, right: f32 },
    /// One column at the right that is as tall as the window, with the prompt at its foot.
    Board { width: f32 },
}

/// This frame's layout. Each panel takes its room from what the earlier ones have left.
#[derive(Resource)]
pub struct TableLayout {
    pub(super) ctx: Context,
    pub top_bar: Rect,
    /// All that shows the mat.
    pub mat: Rect,
    pub left: Rect,
    pub right: Rect,
    beside_right: Rect,
    over_log: Rect,
    /// `None` if the choices share the room over the log.
    over_buttons: Option<Rect>,
    pub(in crate::table) ticker: Rect,
    pub(in crate::table) tools: Rect,
    pub(super) prompt: PromptBar,
    /// The part of the mat that the columns, the bars and the ticker leave.
    stage: Rect,
    /// Whether the right column's panels are to lie beside it.
    is_right_taken: bool,
    /// The panels that have been shown.
    covered: Vec<Rect>,
    /// Pieces that the ticker must not hide.
    pieces: Vec<Rect>,
}

impl Default for TableLayout {
    fn default() -> Self {
        let window = Rect::from_min_size(pos2(0.0, 0.0), vec2(1600.0, 900.0));
        Self::within(&Context::default(), window, TableFrame::Columns { left: 288.0, right: 232.0 })
    }
}

impl TableLayout {
    /// Draws the prompt's bar, to be filled in later.
    pub fn new(ctx: &Context, frame: TableFrame) -> Self {
        let layout = Self::within(ctx, ctx.viewport_rect(), frame);
        layout.prompt.draw_surface(ctx);
        layout
    }

    fn within(ctx: &Context, window: Rect, frame: TableFrame) -> Self {
        let inner = window.shrink(MARGIN);
        let foot = inner.with_min_y(inner.bottom() - PROMPT);
        let (mut top_bar, mut mat) = (inner.with_max_y(inner.top() + TOP_BAR), window);
        let (body, tools_size) = (inner.with_min_y(top_bar.bottom() + GAP), last_size(ctx, TOOLS));
        let (left, right, middle, prompt, tools, mut ticker);
        match frame {
            TableFrame::Columns { left: left_width, right: right_width } => {
                let between = body.left() + left_width + MARGIN..=body.right() - right_width - MARGIN;
                let is_roomy = between.end() - between.start() >= ROOMY;
                let body = if is_roomy { body } else { body.with_max_y(foot.top() - GAP) };
                prompt = if is_roomy { Rect::from_x_y_ranges(between.clone(), foot.y_range()) } else { foot };
                middle = Rect::from_x_y_ranges(between, body.top()..=foot.top() - GAP);
                left = body.with_max_x(body.left() + left_width);
                tools = body.with_min_x(body.right() - right_width);
                right = tools.with_max_y(tools.bottom() - tools_size.y - GAP);
                ticker = middle;
            }
            TableFrame::Board { width } => {
                let column = inner.with_min_x(inner.right() - width.min((window.width() * WIDEST_BOARD).floor()));
                (prompt, right) = (foot.with_min_x(column.left()), column.with_max_y(foot.top() - GAP));
                (mat.max.x, top_bar.max.x) = (column.left(), column.left() - MARGIN);
                middle = body.with_max_x(top_bar.right());
                (left, tools) = (middle.with_max_x(middle.left()), middle);
                ticker = middle.with_max_x(middle.right() - tools_size.x - GAP);
            }
        }
        ticker.min.y = ticker.bottom() - TICKER;
        let stage = middle.with_max_y(ticker.top() - GAP);
        let over_log = stage.with_max_x(stage.left() + LOG_WIDTH);
        let over_buttons = match frame {
            TableFrame::Columns { .. } if middle.width() >= ROOMY => {
                Some(middle.with_min_x((middle.right() - CHOICES_WIDTH).max(over_log.right() + GAP)))
            }
            _ => None,
        };
        let (ctx, prompt, covered) = (ctx.clone(), PromptBar::new(prompt), Vec::new());
        Self {
            ctx,
            top_bar,
            mat,
            left,
            right,
            beside_right: stage.with_min_x(stage.right() - BESIDE_WIDTH),
            over_log,
            over_buttons,
            ticker,
            tools,
            prompt,
            stage,
            is_right_taken: false,
            covered,
            pieces: Vec::new(),
        }
    }

    /// Shows a panel in what is left of its dock, unless too little is.
    pub fn show<R>(&mut self, panel: Floating, contents: impl FnOnce(&mut Ui) -> R) -> Option<R> {
        let (ctx, stage) = (self.ctx.clone(), self.stage);
        let is_beside_taken = self.beside_right.top() > stage.top();
        let (room, anchor) = match panel.dock {
            Dock::TopLeft => (&mut self.left, Align2::LEFT_TOP),
            Dock::BottomLeft => (&mut self.left, Align2::LEFT_BOTTOM),
            Dock::TopRight | Dock::BottomRight if self.is_right_taken => match &mut self.over_buttons {
                Some(room) => (room, Align2::RIGHT_TOP),
                None => (&mut self.over_log, Align2::LEFT_TOP),
            },
            Dock::BesideRight if stage.width() >= ROOM_FOR_BESIDE => (&mut self.beside_right, Align2::RIGHT_TOP),
            Dock::TopRight | Dock::BesideRight => (&mut self.right, Align2::RIGHT_TOP),
            Dock::BottomRight => (&mut self.right, Align2::RIGHT_BOTTOM),
            Dock::OverButtons if let Some(room) = &mut self.over_buttons => (room, Align2::RIGHT_BOTTOM),
            Dock::OverLog | Dock::OverButtons => (&mut self.over_log, Align2::LEFT_BOTTOM),
        };
        if room.height() < panel.least {
            return None;
        }
        let is_displaced = panel.dock == Dock::OverButtons && anchor == Align2::LEFT_BOTTOM;
        let usual = match panel.dock {
            _ if is_displaced && is_beside_taken => (stage.width() - BESIDE_WIDTH - GAP).min(CHOICES_WIDTH),
            _ if is_displaced => stage.width().min(CHOICES_WIDTH),
            Dock::TopRight | Dock::BottomRight if self.is_right_taken => BESIDE_WIDTH,
            _ => room.width(),
        };
        let size = vec2(panel.width.unwrap_or(usual), room.height().min(panel.most));
        let (name, panel_dock, offered) = (panel.name, panel.dock, anchor.align_size_within_rect(size, *room));
        let (inner, rect) = float(&ctx, name, anchor, offered, |ui| panel.show(ui, contents));
        match anchor.y() {
            egui::Align::Min => room.min.y = rect.bottom() + GAP,
            _ => room.max.y = rect.top() - GAP,
        }
        if let (Dock::BesideRight, Some(under)) = (panel_dock, &mut self.over_buttons) {
            // The choices move aside for a tall panel.
            let right = under.right().min(rect.left() - GAP);
            *under = Rect::from_x_y_ranges((right - under.width()).max(stage.left())..=right, under.y_range());
        }
        self.covered.push(rect);
        inner
    }

    /// The choices of the decision at hand, over the gold button. The title and the text may be empty.
    pub fn choices<R>(&mut self, title: &str, text: &str, contents: impl FnOnce(&mut Ui) -> R) -> Option<R> {
        self.show(Floating::new("choices", Dock::OverButtons), |ui| {
            if !title.is_empty() {
                ui.add(Text::caption(title));
            }
            if !text.is_empty() {
                ui.add(Text::note(text));
            }
            contents(ui)
        })
    }

    /// A strip across the top of the mat. It lies over the curtain, which can stay up for as long as anyone is away.
    pub(in crate::table) fn banner<R>(&mut self, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let (inner, rect) = float(&self.ctx, "banner", Align2::CENTER_TOP, self.stage, contents);
        self.ctx.set_sublayer(layer(focus::CURTAIN), layer("banner"));
        self.covered.push(rect);
        inner
    }

    /// Has this frame's later panels for the right column lie beside it, from the top of the mat.
    pub(in crate::table) fn take_right_column(&mut self) {
        self.is_right_taken = true;
    }

    /// Leaves the rest of the right column empty in this frame.
    pub(in crate::table) fn close_right(&mut self) {
        self.right.min.y = self.right.max.y;
    }

    /// Has the log's ticker end short of these pieces in this frame.
    pub fn keep_log_off(&mut self, pieces: impl IntoIterator<Item = Rect>) {
        self.pieces.extend(pieces);
    }

    /// How wide the log's ticker may be, beside the choices and the pieces. Its button always has room.
    pub(in crate::table) fn room_for_ticker(&self) -> Rect {
        let beside = self.covered.iter().chain(&self.pieces).filter(|panel| panel.intersects(self.ticker.shrink(1.0)));
        let right = beside.map(|panel| panel.left() - GAP).fold(self.ticker.left() + CHOICES_WIDTH, f32::min);
        self.ticker.with_max_x(right.min(self.ticker.right()).max(self.ticker.left() + TICKER))
    }

    /// The best rectangle of the mat that none of this frame's panels covers.
    pub(in crate::table) fn clear(&self) -> Rect {
        // A fight is usually a little wider than it is tall.
        let worth = |rect: &Rect| (rect.size() / Vec2::new(1.2, 1.0)).min_elem() * 1e4 + rect.area().sqrt();
        self.covered.iter().filter(|panel| panel.intersects(self.stage.shrink(1.0))).fold(self.stage, |clear, panel| {
            let panel = panel.expand(GAP);
            let sides = [
                clear.with_max_x(panel.left()),
                clear.with_min_x(panel.right()),
                clear.with_max_y(panel.top()),
                clear.with_min_y(panel.bottom()),
            ];
            let sides = sides.into_iter().map(|side| side.intersect(clear)).filter(Rect::is_positive);
            sides.max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(clear)
        })
    }
}
