//! The dialog that offers a game's earlier autosaves.

use std::path::Path;

use bevy::prelude::{Commands, Res, ResMut, Resource};
use bevy_egui::egui::{Align2, Rect, ScrollArea, Ui, vec2};

use super::earlier::{self, Earlier};
use super::{Summaries, Summary};
use crate::overlay::button::clickable;
use crate::overlay::dialog::{Dialog, row};
use crate::overlay::theme::{self, DANGER, MUTED, RAISED, TEXT};
use crate::overlay::{Button, paint};
use crate::table::{Opening, Trouble};
use crate::window::Canvas;
use crate::words::say;

const ROW: f32 = 76.0;
const SPACING: f32 = 8.0;
const MOST_ROWS: f32 = 5.5;

/// Insert it to show it.
#[derive(Resource)]
pub struct Offer {
    /// What is wrong with the game's own file, if anything.
    damage: Option<String>,
    earlier: Vec<Earlier>,
    summaries: Summaries,
}

impl Offer {
    /// `None` if the game has no earlier autosave.
    pub fn of(autosave: &Path, damage: Option<String>) -> Option<Self> {
        let earlier = earlier::of(autosave);
        (!earlier.is_empty()).then(|| Self { damage, earlier, summaries: Summaries::default() })
    }
}

pub fn show_offer(
    mut commands: Commands,
    canvas: Res<Canvas>,
    offer: Option<ResMut<Offer>>,
    mut trouble: ResMut<Trouble>,
) {
    let Some(mut offer) = offer else { return };
    let Offer { damage, earlier, summaries } = &mut *offer;
    let (title, text) = match damage {
        Some(damage) => (say!("earlier-damaged-title"), say!("earlier-damaged-text", damage = damage.as_str())),
        None => (say!("earlier-title"), say!("earlier-text")),
    };
    let ((chosen, closed), dismissed) = Dialog { title: &title, text: &text, width: 680.0 }.show(&canvas.ctx, |ui| {
        let (mut chosen, height) = (None, (ROW + SPACING) * MOST_ROWS.min(earlier.len() as f32) - SPACING);
        ScrollArea::vertical().id_salt("earlier").min_scrolled_height(height).max_height(height).show(ui, |ui| {
            for earlier in earlier.iter() {
                let slot = row(ui, ROW);
                if show_row(ui, slot, earlier, summaries.of(&earlier.file)) {
                    chosen = Some(&earlier.file.path);
                }
            }
        });
        let slot = row(ui, 50.0);
        (chosen, Button::new(say!("close")).clicked(ui, slot.with_min_y(slot.top() + 6.0)))
    });
    summaries.read_on(&canvas);
    if let Some(path) = chosen {
        // Beside a sound game, an earlier one with the same dice and dials would be a way to peek.
        let opening = if damage.is_some() { Opening::of_rescue(path) } else { Opening::of_replay(path) };
        trouble.open_or_tell(&mut commands, opening);
    }
    if chosen.is_some() || closed || dismissed {
        commands.remove_resource::<Offer>();
        canvas.animate();
    }
}

fn show_row(ui: &Ui, rect: Rect, earlier: &Earlier, summary: Option<&Summary>) -> bool {
    let (painter, occasion) = (ui.painter(), earlier.occasion.in_words());
    let Some(summary) = summary else {
        paint::card(painter, rect, RAISED, false, false);
        return false;
    };
    let title = say!("earlier-row", occasion = occasion, steps = summary.steps);
    let response = clickable(ui, rect, &title, summary.is_readable());
    paint::card(painter, rect, RAISED, response.hovered() && summary.is_readable(), false);
    summary.draw(painter, Rect::from_min_size(rect.min + vec2(6.0, 6.0), vec2(ROW - 12.0, ROW - 12.0)));
    let (at, ink) = (rect.left_center() + vec2(ROW + 8.0, 0.0), if summary.is_flawed { DANGER } else { MUTED });
    paint::text_within(painter, at - vec2(0.0, 12.0), 420.0, &title, theme::bold(16.0), TEXT);
    paint::text_within(painter, at + vec2(0.0, 13.0), 560.0, &summary.state, theme::regular(14.0), ink);
    let corner = rect.right_center() - vec2(18.0, 12.0);
    paint::text(painter, corner, Align2::RIGHT_CENTER, &earlier.file.date(), theme::regular(13.0), MUTED);
    response.clicked() && summary.is_readable()
}
