//! One saved game in the list.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;

use crate::overlay::button::clickable;
use crate::overlay::theme::{self, DANGER, MUTED, RAISED, TEXT, mix};
use crate::overlay::{Button, paint};
use crate::table::saves::{SaveFile, Summary};
use crate::words::say;

pub const HEIGHT: f32 = 204.0;
const PADDING: f32 = 12.0;

#[derive(Clone, Copy)]
pub enum Wish {
    Open,
    Replay,
    Earlier,
    Rename,
    Export,
    Delete,
    BringBack,
}

pub struct Card<'a> {
    pub file: &'a SaveFile,
    /// `None` while it is being read.
    pub summary: Option<&'a Summary>,
    pub has_earlier: bool,
    pub is_deleted: bool,
}

impl Card<'_> {
    pub fn show(&self, ui: &Ui, rect: Rect) -> Option<Wish> {
        let (painter, inner) = (ui.painter(), rect.shrink(PADDING));
        let picture = Rect::from_min_size(inner.min, Vec2::splat(inner.height()));
        let Some(summary) = self.summary else {
            paint::card(painter, rect, RAISED, false, false);
            paint::well(painter, picture);
            return None;
        };
        let kind = say!(if self.file.is_automatic() { "saves-automatic" } else { "saves-by-hand" });
        let label = say!("saves-row", title = &summary.title, state = &summary.state, kind = &kind);
        let response = match self.is_deleted {
            true => paint::describe(ui, rect, &self.file.path, &label),
            false => clickable(ui, rect, &label, true),
        };
        let is_pointed_at = response.hovered() && !self.is_deleted;
        paint::card(painter, rect, RAISED, false, is_pointed_at);
        summary.draw(painter, picture);
        if is_pointed_at {
            let chip = paint::Chip::bright(say!("saves-open"), theme::GOLD).icon(icon::PLAY);
            chip.draw(painter, picture.center_bottom() - vec2(0.0, 10.0), Align2::CENTER_BOTTOM);
        }

        let words = inner.with_min_x(picture.right() + 14.0);
        let (at, width) = (|down: f32| words.min + vec2(0.0, down), words.width());
        let title = paint::two_lines(painter, &summary.title, theme::bold(18.0), TEXT, width);
        let mut down = paint::put(painter, at(2.0), Align2::LEFT_TOP, title).height() + 8.0;
        if summary.title != summary.scenario {
            paint::text_within(painter, at(down + 7.0), width, &summary.scenario, theme::medium(14.0), MUTED);
            down += 20.0;
        }
        let ink = if summary.is_flawed { DANGER } else { mix(TEXT, MUTED, 0.3) };
        let state = paint::two_lines(painter, &summary.state, theme::regular(14.5), ink, width);
        paint::put(painter, at(down), Align2::LEFT_TOP, state);
        let date = say!("saves-date", kind = kind, date = self.file.date());
        let date_rect =
            paint::text_within(painter, at(words.height() - 56.0), width, &date, theme::regular(13.0), MUTED);
        paint::describe(ui, date_rect, (&self.file.path, "date"), &date);
        let pressed = self.show_buttons(ui, words.with_min_y(words.bottom() - 38.0), summary);
        pressed.or((response.clicked() && !self.is_deleted).then_some(Wish::Open))
    }

    fn show_buttons(&self, ui: &Ui, row: Rect, summary: &Summary) -> Option<Wish> {
        if self.is_deleted {
            let button = Button::new(say!("saves-bring-back")).icon(icon::ARROW_U_UP_LEFT);
            return button.clicked(ui, row).then_some(Wish::BringBack);
        }
        let buttons = [
            (Wish::Replay, icon::FILM_STRIP, "review-replay", summary.is_readable()),
            (Wish::Earlier, icon::CLOCK_COUNTER_CLOCKWISE, "earlier-title", self.has_earlier),
            (Wish::Rename, icon::PENCIL_SIMPLE, "saves-rename", !summary.is_flawed),
            (Wish::Export, icon::EXPORT, "saves-export", true),
            (Wish::Delete, icon::TRASH, "saves-delete", true),
        ];
        let slots = buttons.into_iter().zip(paint::columns(row, 5, 6.0));
        slots.fold(None, |taken, ((wish, sign, id, enabled), slot)| {
            Button::icon_only(sign, say!(id)).enabled(enabled).clicked(ui, slot).then_some(wish).or(taken)
        })
    }
}
