//! The dialog that offers a game's earlier autosaves.

use std::path::{Path, PathBuf};

use bevy::prelude::{Commands, Res, ResMut, Resource};
use egui::{Context, ScrollArea, Sides, Ui};
use rangeband_mat::Canvas;
use rangeband_storage::saves::earlier::{self, Earlier, KeptBecause};
use rangeband_text::tr;
use rangeband_ui::layout::{self, button_row};
use rangeband_ui::theme::{DANGER, MUTED};
use rangeband_ui::{Button, Card, Dialog, Text, space};

use super::{Summaries, Summary};
use crate::table::start::OpenFor;
use crate::table::{Games, StartError};

const PICTURE: f32 = 60.0;
/// Five rows and a half, so that it shows that there are more.
const TALLEST_LIST: f32 = 454.0;

/// Insert it to show it.
#[derive(Resource)]
pub struct EarlierAutosaves {
    /// What is wrong with the game's own file, if anything.
    damage: Option<String>,
    earlier: Vec<Earlier>,
    summaries: Summaries,
}

impl EarlierAutosaves {
    /// `None` if the game has no earlier autosave.
    pub fn of(autosave: &Path, damage: Option<String>) -> Option<Self> {
        let earlier = earlier::of(autosave);
        (!earlier.is_empty()).then(|| Self { damage, earlier, summaries: Summaries::default() })
    }

    /// Gives `Some` once it is over, with the file that was chosen.
    fn ask(&mut self, ctx: &Context) -> Option<Option<PathBuf>> {
        let (title, text) = match &self.damage {
            Some(damage) => (tr!("earlier-damaged-title"), tr!("earlier-damaged-text", damage = damage.as_str())),
            None => (tr!("earlier-title"), tr!("earlier-text")),
        };
        let (answer, dismissed) = Dialog { title: &title, text: &text, width: 680.0 }.show(ctx, |ui| {
            let list =
                ScrollArea::vertical().id_salt("earlier").min_scrolled_height(TALLEST_LIST).max_height(TALLEST_LIST);
            let chosen = list.show(ui, |ui| {
                let clicked =
                    self.earlier.iter().filter(|earlier| show_row(ui, earlier, self.summaries.of(&earlier.file)));
                clicked.last().map(|earlier| earlier.file.path.clone())
            });
            button_row(ui, space::CONTROL, [(None, Button::new(tr!("close")))]).or(chosen.inner.map(Some))
        });
        answer.or(dismissed.then_some(None))
    }
}

pub fn show_earlier_autosaves(
    mut commands: Commands,
    canvas: Res<Canvas>,
    games: Res<Games>,
    offer: Option<ResMut<EarlierAutosaves>>,
    mut start_error: ResMut<StartError>,
) {
    let Some(mut offer) = offer else { return };
    let answer = offer.ask(&canvas.ctx);
    offer.summaries.read_on(&canvas, &games);
    let Some(chosen) = answer else { return };
    if let Some(path) = chosen {
        // Beside a sound game, an earlier one with the same dice and dials would be a way to peek.
        let wanted = if offer.damage.is_some() { OpenFor::Rescue } else { OpenFor::Replay };
        start_error.start_or_report(&mut commands, games.open(&path, wanted));
    }
    commands.remove_resource::<EarlierAutosaves>();
    canvas.animate();
}

fn show_row(ui: &mut Ui, earlier: &Earlier, summary: Option<&Summary>) -> bool {
    let Some(summary) = summary else {
        Card::default().show(ui, |ui, _| ui.add_space(PICTURE));
        return false;
    };
    let occasion = tr!(match earlier.occasion {
        KeptBecause::Previous => "earlier-previous",
        KeptBecause::Milestone => "earlier-milestone",
        KeptBecause::Undo => "earlier-undo",
        KeptBecause::ClearTable => "earlier-clearing",
    });
    let title = tr!("earlier-row", occasion = occasion, steps = summary.steps);
    let state = Text::note(&summary.state).rows(1).colour(if summary.is_faulty { DANGER } else { MUTED });
    let card = ui.push_id(&earlier.file.path, |ui| {
        Card::button(&title, summary.is_readable()).show(ui, |ui, _| {
            let left = |ui: &mut Ui| {
                summary.show_picture(ui, PICTURE);
                layout::stack(ui, [Text::strong(&title), state]);
            };
            Sides::new().height(PICTURE).shrink_left().show(ui, left, |ui| ui.add(Text::small(earlier.file.date())));
        })
    });
    card.inner.response.clicked() && summary.is_readable()
}
