//! The bar at the foot of the table: who must do what, and the gold button that does it.

use egui::{Align, Context, Frame, Layout, Margin, Rect, Sense, Stroke, Ui, UiBuilder, Vec2};
use rangeband_text::Tone;
use rangeband_ui::theme::{self, INK};
use rangeband_ui::{Button, Panel, Text, floating, layout, paint, space};

use super::TableLayout;

const NAME: &str = "prompt";
const PRIMARY_WIDTH: (f32, f32) = (250.0, 340.0);
const LESSER_WIDTH: (f32, f32) = (0.0, 170.0);

/// Who must do what.
#[derive(Clone, Default)]
pub struct Prompt {
    pub who: Option<(String, Tone)>,
    pub text: String,
    /// A lesser second line. Where there is no room for it, it is a tooltip.
    pub hint: String,
}

pub(super) struct PromptBar {
    pub rect: Rect,
    /// What the buttons have left.
    room: Rect,
    parts: u8,
    prompt: Option<Prompt>,
}

impl PromptBar {
    pub fn new(rect: Rect) -> Self {
        Self { rect, room: rect.shrink(space::SMALL), parts: 0, prompt: None }
    }

    pub fn draw_surface(&self, ctx: &Context) {
        ctx.layer_painter(floating::claim(ctx, NAME, self.rect)).add(Panel::raised().shape(self.rect));
    }
}

impl TableLayout {
    /// The words are written at the end of the frame, in the room that the buttons leave.
    pub fn prompt(&mut self, prompt: Prompt) {
        self.prompt.prompt = Some(prompt);
    }

    /// Tints the bar, for news. Call it before any button is added.
    pub fn accent_prompt(&self, colour: egui::Color32) {
        self.ctx.layer_painter(floating::layer(NAME)).add(Panel::raised().accent(colour).shape(self.prompt.rect));
    }

    pub fn has_prompt(&self) -> bool {
        self.prompt.prompt.is_some()
    }

    /// Adds the gold button. Buttons are added from right to left.
    pub fn primary(&mut self, button: Button) -> bool {
        self.add_button(button, PRIMARY_WIDTH)
    }

    pub fn lesser(&mut self, button: Button) -> bool {
        self.add_button(button, LESSER_WIDTH)
    }

    /// A lesser action and the primary one, side by side. Says whether each was taken.
    pub fn actions(&mut self, lesser: Button, primary: Button) -> (bool, bool) {
        let primary = self.primary(primary);
        (self.lesser(lesser), primary)
    }

    fn add_button(&mut self, button: Button, (least, most): (f32, f32)) -> bool {
        let mut ui = self.part_of_bar(self.prompt.room.with_min_x(self.prompt.room.right() - most), Align::Max);
        let response = ui.add(button.min_width(least));
        self.prompt.room.max.x = response.rect.left() - space::SMALL;
        response.clicked()
    }

    /// Widgets of a panel's own in the bar, from left to right, in the room that the buttons have left. The prompt's
    /// words get what remains at their right.
    pub fn in_bar<R>(&mut self, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let mut ui = self.part_of_bar(self.prompt.room, Align::Min);
        let inner = contents(&mut ui);
        self.prompt.room.min.x = ui.min_rect().right() + space::SMALL;
        inner
    }

    fn part_of_bar(&mut self, rect: Rect, side: Align) -> Ui {
        let (layer, way) =
            (floating::layer(NAME), if side == Align::Min { Layout::left_to_right } else { Layout::right_to_left });
        self.prompt.parts += 1;
        let builder = UiBuilder::new().layer_id(layer).max_rect(rect).layout(way(Align::Center));
        let mut ui = Ui::new(self.ctx.clone(), layer.id.with(self.prompt.parts), builder);
        ui.set_clip_rect(self.ctx.viewport_rect());
        ui
    }

    /// Fades all that is in the bar so far.
    pub(in crate::table) fn dim_prompt(&self) {
        self.ctx.layer_painter(floating::layer(NAME)).rect_filled(
            self.prompt.rect.shrink(2.0),
            12,
            theme::PANEL.gamma_multiply(0.7),
        );
    }

    /// Call it once, after every panel.
    pub fn write_prompt(&mut self) {
        if let Some(prompt) = self.prompt.prompt.clone().filter(|_| self.prompt.room.is_positive()) {
            self.in_bar(|ui| prompt.show(ui));
        }
    }
}

impl Prompt {
    fn show(self, ui: &mut Ui) {
        ui.add_space(space::TINY);
        if let Some((name, tone)) = self.who {
            show_seat(ui, name, tone);
        }
        if self.text.is_empty() {
            return;
        }
        ui.add_space(space::TINY);
        let (text, hint) = (Text::prompt(&self.text), Text::note(&self.hint).rows(1));
        let lines = match text.fits(ui) {
            true if !self.hint.is_empty() && hint.fits(ui) => vec![text, hint],
            true => vec![text],
            false => vec![Text::label(&self.text).rows(2)],
        };
        let has_tooltip = lines.len() == 1 && !self.hint.is_empty() || !lines[0].fits(ui);
        let response = layout::stack(ui, lines);
        if has_tooltip {
            paint::tooltip(&response, &self.text, &self.hint);
        }
    }
}

fn show_seat(ui: &mut Ui, name: String, tone: Tone) {
    let pill = Frame::new().fill(theme::colour(tone)).corner_radius(17).inner_margin(Margin::symmetric(12, 0));
    ui.allocate_ui(Vec2::new(190.0, 34.0), |ui| {
        pill.show(ui, |ui| {
            let sign = ui.allocate_exact_size(Vec2::splat(14.0), Sense::hover()).0;
            paint::emblem(ui.painter(), sign.center(), 7.0, tone, INK, Stroke::NONE);
            ui.add(Text::strong(name).colour(INK));
        })
    });
}
