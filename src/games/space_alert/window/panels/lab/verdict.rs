//! After a game: its score beside the best found, and the ways to try again.
//!
//! The shared result dialog sees no resource, so the two halves meet in egui's memory.

use bevy::prelude::{Commands, Local, Res, ResMut};
use egui::{Align2, Id, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Board, Solution, View};
use rangeband_text::tr;
use rangeband_ui::layout::row;
use rangeband_ui::theme::{self, GOLD, MUTED, TEXT};
use rangeband_ui::{Button, paint};

use super::{Best, may_retry, retry, worth};
use crate::games::space_alert::text;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::panels::score;
use crate::table::StartError;

#[derive(Clone, Default)]
struct Verdict {
    best: Option<Solution>,
    progress: Option<f64>,
    /// The boards that the player has chosen to try again with.
    chosen: Option<Vec<Board>>,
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
    let now = Verdict { best: best.plan().cloned(), progress: best.progress(), chosen: None };
    let last = canvas.ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(Id::NULL), now));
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
    let yours = view.state().and_then(|state| score::total(view, state));
    let best = verdict.best.clone();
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
    let cards = paint::columns(row(ui, 96.0), 2, 8.0);
    for ((id, figure, ink, progress, boards), card) in sides.into_iter().zip(cards) {
        let (painter, head, name) =
            (ui.painter(), card.with_max_y(card.top() + 50.0).shrink2(vec2(14.0, 0.0)), tr!(id));
        paint::well(painter, card);
        paint::text_within(painter, head.left_center(), 120.0, &name, theme::medium(14.5), MUTED);
        paint::text(painter, head.right_center(), Align2::RIGHT_CENTER, &figure, theme::bold(26.0), ink);
        let slot = card.shrink(8.0).with_min_y(head.bottom());
        if let Some(share) = progress {
            paint::progress_bar(painter, slot.shrink2(vec2(6.0, 15.0)), share);
            continue;
        }
        let label = tr!("sa-score-part", name = name, number = figure);
        paint::tooltip(&paint::describe(ui, head, id, &label), &label, &tr!(&format!("{id}-help")));
        let button = Button::new(tr!(&format!("{id}-retry"))).icon(icon::FLASK).help(tr!("sa-verdict-retry-help"));
        if button.enabled(boards.is_some()).clicked(ui, slot) {
            verdict.chosen = boards;
        }
    }
    ui.data_mut(|data| data.insert_temp(Id::NULL, verdict));
}
