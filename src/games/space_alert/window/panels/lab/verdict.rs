//! After a game: its score beside the best found, and the ways to try again.
//!
//! The shared result dialog sees no resource, so the two halves meet in egui's memory.

use bevy::prelude::{Commands, Local, Res, ResMut};
use egui::{Id, Ui};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Board, Solution, View};
use rangeband_text::tr;

use rangeband_ui::theme::{GOLD, MUTED, TEXT};
use rangeband_ui::{Button, Meter, Panel, Text, layout, paint, space};

use super::{Best, may_retry, retry, worth};
use crate::games::space_alert::text;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::panels::score;
use crate::games::space_alert::window::{Table, editor};
use crate::table::StartError;

#[derive(Clone, Default)]
struct Verdict {
    best: Option<Solution>,
    progress: Option<f64>,
    /// The boards that the player has chosen to try again with.
    chosen: Option<Vec<Board>>,
    /// Whether the mission is to be kept as a scenario.
    is_kept: bool,
}

pub fn follow_verdict(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut table: ResMut<Table>,
    mut panel_state: ResMut<PanelState>,
    mut best: ResMut<Best>,
    mut start_error: ResMut<StartError>,
    mut wanted: Local<Option<Vec<Board>>>,
) {
    if table.outcome().is_none() {
        return;
    }
    best.follow(table.view());
    if best.start() != Some(&table.view().boards()) {
        best.search(&canvas, table.view());
    }
    let now = Verdict { best: best.plan().cloned(), progress: best.progress(), ..Verdict::default() };
    let last = canvas.ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(Id::NULL), now));
    if last.is_kept {
        return editor::keep_as_scenario(&mut commands, &table);
    }
    let is_chosen = last.chosen.is_some();
    *wanted = last.chosen.or(wanted.take());
    if may_retry(&mut table, is_chosen)
        && let Some(crew) = wanted.take()
    {
        retry(&mut commands, &mut start_error, &mut table, crew);
        panel_state.editing = false;
    }
}

pub fn show_verdict(ui: &mut Ui, view: &View) {
    let mut verdict: Verdict = ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    let (yours, best) = (view.state().and_then(|state| score::total(view, state)), verdict.best.clone());
    let sides = [
        ("sa-verdict-yours", yours.map_or_else(|| tr!("sa-score-void"), text::signed), TEXT, None, Some(view.boards())),
        (
            "sa-verdict-best",
            best.as_ref().map(|best| worth(&best.odds)).unwrap_or_default(),
            GOLD,
            verdict.progress,
            best.map(|best| best.boards),
        ),
    ];
    layout::columns(ui, sides.len(), space::SMALL, |index, ui| {
        let (id, figure, ink, progress, boards) = &sides[index];
        Panel::well().margin(space::SMALL).show(ui, |ui| {
            let (name, number) = (Text::label(tr!(id)).colour(MUTED), Text::heading(figure).colour(*ink).rows(1));
            let (name, number) = layout::line(ui, 28.0, |ui| layout::ends(ui, |ui| ui.add(name), |ui| ui.add(number)));
            if let Some(share) = *progress {
                layout::line(ui, space::COMPACT_CONTROL, |ui| ui.add(Meter::new(share, GOLD)));
                return;
            }
            let label = tr!("sa-score-part", name = tr!(id), number = figure);
            paint::tooltip(
                &paint::describe(ui, name.rect | number.rect, id, &label),
                &label,
                &tr!(&format!("{id}-help")),
            );
            let button = Button::new(tr!(&format!("{id}-retry"))).icon(icon::FLASK).help(tr!("sa-verdict-retry-help"));
            if ui
                .add(button.enabled(boards.is_some()).min_width(f32::INFINITY).height(space::COMPACT_CONTROL))
                .clicked()
            {
                verdict.chosen.clone_from(boards);
            }
        });
    });
    verdict.is_kept |= ui.add(editor::keep_button().min_width(f32::INFINITY).height(space::COMPACT_CONTROL)).clicked();
    ui.data_mut(|data| data.insert_temp(Id::NULL, verdict));
}
