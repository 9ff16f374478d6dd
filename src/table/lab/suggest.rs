//! Suggest, which looks for a better whole set-up.

use bevy::prelude::{Res, ResMut};
use egui::vec2;
use egui_phosphor::regular as icon;
use rangeband_coach::{Setup, Suggestion};
use rangeband_core::Record;
use rangeband_host::{Host, second_line};
use rangeband_mat::{Canvas, Mat};
use rangeband_text::{self as text, tr};
use rangeband_ui::theme::{self, GOOD, MUTED, TEXT};
use rangeband_ui::{Button, paint};

use super::{Lab, tool_panel};
use crate::table::panels::TableLayout;
use crate::table::{DuelUi, Table};
use crate::window::Job;

const HEIGHT: f32 = 132.0;

/// The set-up that the search began from, and the search.
pub struct Suggest<G: DuelUi>(Option<(Setup<G>, Job<Suggestion<G>>)>);

impl<G: DuelUi> Default for Suggest<G> {
    fn default() -> Self {
        Self(None)
    }
}

pub fn show_suggest<G: DuelUi>(
    canvas: Res<Canvas>,
    mut table: ResMut<Table<G>>,
    mut lab: ResMut<Lab<G>>,
    mut layout: ResMut<TableLayout>,
) {
    let Some(setup) = lab.drafted().cloned().filter(|_| table.lab_seat().is_some()) else {
        return lab.suggest.0 = None;
    };
    let (ui, seat, now) = (canvas.ui("suggest"), setup.seat, lab.rating().unwrap_or_default());
    let search = &mut lab.suggest.0;
    search.take_if(|(from, _)| from.game != setup.game);
    let room = tool_panel(&canvas, &mut layout, HEIGHT, &tr!("suggest-title"), "");
    let slots = Vec::from_iter(paint::columns(room.with_min_y(room.bottom() - 36.0), 2, 8.0));
    let tell = |text: String, ink| {
        let words = paint::block_within(
            ui.painter(),
            room.shrink2(vec2(4.0, 0.0)).with_max_y(slots[0].top()),
            &text,
            theme::regular(13.5),
            ink,
        );
        paint::describe(&ui, words, "suggestion", &text);
    };
    let Some((_, job)) = search else {
        tell(tr!("suggest-help"), MUTED);
        if Button::new(tr!("suggest")).icon(icon::MAGIC_WAND).clicked(&ui, slots[0]) {
            let asked = setup.clone();
            let job = Job::start(&canvas, move |reporter| {
                _ = asked.suggest(&reporter.workers(), |news| reporter.report(news))
            });
            *search = Some((setup, job));
        }
        if let Some(record) = table.host.open_record()
            && let Some(step) = enemy_set_up(&table, record)
            && Button::new(tr!("lab-new-enemy"))
                .icon(icon::SHUFFLE)
                .help(tr!("lab-new-enemy-help"))
                .clicked(&ui, slots[1])
        {
            // The lab goes on as a new game with new dice, from before that set-up.
            table.host = Host::saved(second_line(record, step, rand::random())).in_lab();
            table.follow_host();
            table.show_latest();
        }
        return;
    };
    job.listen();
    let mut taken = false;
    match job.latest() {
        Some(Suggestion::Found(found, rating)) => {
            let (id, ink) = if rating.beats(&now, seat) { ("suggest-better", GOOD) } else { ("suggest-level", TEXT) };
            tell(tr!(id, chance = text::estimate(rating, seat), now = text::estimate(&now, seat)), ink);
            taken = Button::new(tr!("suggest-take")).icon(icon::CHECK).clicked(&ui, slots[1]);
            if taken {
                table.draft.offered = Some(found.clone());
            }
        }
        _ if job.is_done() => tell(tr!("lab-no-room"), MUTED),
        news => {
            tell(tr!("suggest-searching"), MUTED);
            let share = if let Some(&Suggestion::Searching(share)) = news { share } else { 0.0 };
            paint::progress_bar(ui.painter(), slots[1].shrink2(vec2(4.0, 14.0)), share);
        }
    }
    if Button::new(tr!("suggest-drop")).clicked(&ui, slots[0]) || taken {
        *search = None;
    }
}

pub fn sketch_suggestion<G: DuelUi>(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table<G>>, lab: Res<Lab<G>>) {
    let found = lab.suggest.0.as_ref().and_then(|(_, job)| job.latest());
    if let (Some(Suggestion::Found(setup, _)), Some((_, decision))) = (found, table.decision()) {
        G::sketch_plan(&mat.sketch(&canvas, true), table.view(), decision, std::slice::from_ref(setup));
    }
}

/// The step at which the computer set up its side.
fn enemy_set_up<G: DuelUi>(table: &Table<G>, record: &Record<G>) -> Option<usize> {
    let mut steps = record.history().steps().iter().enumerate();
    steps.position(|(at, step)| table.level(step.seat).is_some() && record.position(at).is_deploying(step.seat))
}
