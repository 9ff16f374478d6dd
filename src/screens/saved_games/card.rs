//! One saved game in the list.

use egui::{Align2, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_storage::saves::SaveFile;
use rangeband_text::tr;
use rangeband_ui::layout::{self, button_row};
use rangeband_ui::theme::{DANGER, GOLD, MUTED, SOFT};
use rangeband_ui::{Button, Card, Chip, Text, paint, space};

use crate::table::saves::Summary;

pub const HEIGHT: f32 = 204.0;
const PADDING: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CardAction {
    Open,
    Replay,
    Earlier,
    Rename,
    Export,
    Delete,
    BringBack,
}

pub struct SaveCard<'a> {
    pub file: &'a SaveFile,
    /// `None` while it is being read.
    pub summary: Option<&'a Summary>,
    pub has_earlier: bool,
    pub is_deleted: bool,
}

impl SaveCard<'_> {
    pub fn show(&self, ui: &mut Ui) -> Option<CardAction> {
        let inside = HEIGHT - 2.0 * PADDING;
        let Some(summary) = self.summary else {
            Card::default().margin(PADDING).show(ui, |ui, _| {
                let picture = ui.allocate_space(egui::Vec2::splat(inside)).1;
                paint::well(ui.painter(), picture);
            });
            return None;
        };
        let kind = tr!(if self.file.is_automatic() { "saves-automatic" } else { "saves-by-hand" });
        let name = tr!("saves-row", title = &summary.title, state = &summary.state, kind = &kind);
        let card = if self.is_deleted { Card::default() } else { Card::button(&name, true).ringed_on_hover() };
        let shown = card.margin(PADDING).show(ui, |ui, is_pointed_at| {
            layout::line(ui, inside, |ui| {
                let picture = summary.show_picture(ui, inside);
                if is_pointed_at {
                    let open = Chip::bright(tr!("saves-open"), GOLD).icon(icon::PLAY);
                    open.draw(ui.painter(), picture.center_bottom() - vec2(0.0, space::SMALL), Align2::CENTER_BOTTOM);
                }
                ui.add_space(space::TINY);
                layout::column(ui, ui.available_width(), |ui| {
                    layout::above(ui, space::PANEL_CONTROL + space::LARGE, |ui| show_words(ui, summary));
                    ui.add(Text::small(tr!("saves-date", kind = &kind, date = self.file.date())));
                    button_row(ui, space::PANEL_CONTROL, self.buttons(summary))
                })
            })
        });
        shown.inner.or(shown.response.clicked().then_some(CardAction::Open))
    }

    fn buttons(&self, summary: &Summary) -> Vec<(CardAction, Button)> {
        if self.is_deleted {
            return vec![(CardAction::BringBack, Button::new(tr!("saves-bring-back")).icon(icon::ARROW_U_UP_LEFT))];
        }
        let buttons = [
            (CardAction::Replay, icon::FILM_STRIP, "replay-replay", summary.is_readable()),
            (CardAction::Earlier, icon::CLOCK_COUNTER_CLOCKWISE, "earlier-title", self.has_earlier),
            (CardAction::Rename, icon::PENCIL_SIMPLE, "saves-rename", !summary.is_faulty),
            (CardAction::Export, icon::EXPORT, "saves-export", true),
            (CardAction::Delete, icon::TRASH, "saves-delete", true),
        ];
        buttons.map(|(action, sign, id, enabled)| (action, Button::icon_only(sign, tr!(id)).enabled(enabled))).into()
    }
}

fn show_words(ui: &mut Ui, summary: &Summary) {
    ui.spacing_mut().item_spacing.y = space::TINY;
    ui.add(Text::subheading(&summary.title).rows(2));
    if summary.title != summary.scenario {
        ui.add(Text::label(&summary.scenario).colour(MUTED));
    }
    ui.add(Text::body(&summary.state).rows(2).colour(if summary.is_faulty { DANGER } else { SOFT }));
}
