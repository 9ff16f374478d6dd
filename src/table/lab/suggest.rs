//! Suggest, which looks for a better whole set-up.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::vec2;
use egui_phosphor::regular as icon;
use rangeband_coach::{Setup, Suggestion};

use super::{Lab, tool_panel};
use crate::mat::Mat;
use crate::overlay::theme::{self, GOOD, MUTED, TEXT};
use crate::overlay::{Button, Frame, paint};
use crate::table::{Practised, Table};
use crate::window::{Canvas, Job};
use crate::words::{self, say};

const HEIGHT: f32 = 132.0;

/// The set-up that the search began from, and the search.
pub struct Suggest<G: Practised>(Option<(Setup<G>, Job<Suggestion<G>>)>);

impl<G: Practised> Default for Suggest<G> {
    fn default() -> Self {
        Self(None)
    }
}

pub fn show_suggest<G: Practised>(
    canvas: Res<Canvas>,
    mut table: ResMut<Table<G>>,
    mut lab: ResMut<Lab<G>>,
    mut frame: ResMut<Frame>,
) {
    let Some(setup) = lab.drafted().cloned().filter(|_| table.lab_seat().is_some()) else {
        return lab.suggest.0 = None;
    };
    let (ui, seat, now) = (canvas.ui("suggest"), setup.seat, lab.rating().unwrap_or_default());
    let search = &mut lab.suggest.0;
    search.take_if(|(from, _)| from.game != setup.game);
    let room = tool_panel(&canvas, &mut frame, HEIGHT, &say!("suggest-title"), "");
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
        tell(say!("suggest-help"), MUTED);
        if Button::new(say!("suggest")).icon(icon::MAGIC_WAND).clicked(&ui, slots[0]) {
            let asked = setup.clone();
            let job = Job::start(&canvas, move |reporter| {
                _ = asked.suggest(&reporter.workers(), |news| reporter.report(news))
            });
            *search = Some((setup, job));
        }
        let steps = table.record().history().steps().iter().enumerate();
        let mut enemy = steps.filter(|(at, step)| {
            table.level(step.seat).is_some() && table.record().position(*at).is_deploying(step.seat)
        });
        if let Some(step) = enemy.next().map(|(step, _)| step)
            && Button::new(say!("lab-new-enemy"))
                .icon(icon::SHUFFLE)
                .help(say!("lab-new-enemy-help"))
                .clicked(&ui, slots[1])
        {
            table.branch(step);
        }
        return;
    };
    job.listen();
    let mut taken = false;
    match job.latest() {
        Some(Suggestion::Found(found, rating)) => {
            let (id, ink) = if rating.beats(&now, seat) { ("suggest-better", GOOD) } else { ("suggest-level", TEXT) };
            tell(say!(id, chance = words::estimate(rating, seat), now = words::estimate(&now, seat)), ink);
            taken = Button::new(say!("suggest-take")).icon(icon::CHECK).clicked(&ui, slots[1]);
            if taken {
                table.draft.offered = Some(found.clone());
            }
        }
        _ if job.is_done() => tell(say!("lab-no-room"), MUTED),
        news => {
            tell(say!("suggest-searching"), MUTED);
            let share = if let Some(&Suggestion::Searching(share)) = news { share } else { 0.0 };
            paint::progress_bar(ui.painter(), slots[1].shrink2(vec2(4.0, 14.0)), share);
        }
    }
    if Button::new(say!("suggest-drop")).clicked(&ui, slots[0]) || taken {
        *search = None;
    }
}

pub fn sketch_suggestion<G: Practised>(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table<G>>, lab: Res<Lab<G>>) {
    let found = lab.suggest.0.as_ref().and_then(|(_, job)| job.latest());
    if let (Some(Suggestion::Found(setup, _)), Some((_, decision))) = (found, table.decision()) {
        G::sketch_plan(&mat.sketch(&canvas, true), table.view(), decision, std::slice::from_ref(setup));
    }
}
