//! Suggest, which looks for a better whole set-up.

use bevy::prelude::{Res, ResMut};
use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_coach::{Rating, Setup};
use rangeband_core::{Record, Seat};
use rangeband_host::{Host, second_line};
use rangeband_mat::{Canvas, Mat};
use rangeband_text::{self as text, tr};
use rangeband_ui::layout::button_row;
use rangeband_ui::theme::{GOOD, TEXT};
use rangeband_ui::{Button, Meter, Text, space};

use super::Lab;
use crate::table::panels::{Dock, Floating, TableLayout};
use crate::table::{DuelUi, Table};
use crate::window::Job;

pub struct Suggest<G: DuelUi>(Option<Search<G>>);

impl<G: DuelUi> Default for Suggest<G> {
    fn default() -> Self {
        Self(None)
    }
}

struct Search<G: DuelUi> {
    /// The set-up that it began from.
    from: Setup<G>,
    job: Job<News<G>>,
}

enum News<G: DuelUi> {
    /// The share of the search that is done.
    Searching(f64),
    Found(Setup<G>),
}

impl<G: DuelUi> Suggest<G> {
    pub fn found(&self) -> Option<&Setup<G>> {
        if let News::Found(found) = self.0.as_ref()?.job.latest()? { Some(found) } else { None }
    }

    pub fn is_busy(&self) -> bool {
        self.0.as_ref().is_some_and(|search| !search.job.is_done())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Answer {
    Search,
    NewEnemy,
    Dismiss,
    Take,
}

/// How far the search has come.
#[derive(Clone, Copy)]
enum Progress {
    NotAsked {
        has_enemy: bool,
    },
    Searching(f64),
    /// The rating of what it found, and of the set-up on the mat.
    Found(Rating, Rating),
    NoRoom,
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
    let (seat, now) = (setup.seat, lab.rating().unwrap_or_default());
    let Lab { suggest: Suggest(search), findings, .. } = &mut *lab;
    search.take_if(|search| search.from.game != setup.game);
    search.iter_mut().for_each(|search| _ = search.job.listen());
    let enemy_step = table.host.open_record().and_then(|record| enemy_set_up(&table, record));
    let (progress, found) = match search.as_ref().map(|search| (search.job.latest(), search.job.is_done())) {
        None => (Progress::NotAsked { has_enemy: enemy_step.is_some() }, None),
        Some((Some(News::Found(found)), _)) => (
            findings.rating(found).map_or(Progress::Searching(1.0), |it| Progress::Found(it, now)),
            found.draft.as_ref(),
        ),
        Some((_, true)) => (Progress::NoRoom, None),
        Some((Some(&News::Searching(share)), _)) => (Progress::Searching(share), None),
        Some((None, _)) => (Progress::Searching(0.0), None),
    };
    let panel = Floating::new("suggest", Dock::BottomLeft).titled(Text::caption(tr!("suggest-title")));
    match layout.show(panel, |ui| show(ui, progress, seat)).flatten() {
        Some(Answer::Search) => {
            let asked = setup.clone();
            let job = Job::start(&canvas, move |reporter| {
                if let Some(found) = asked.suggest(&reporter.workers(), |share| reporter.report(News::Searching(share)))
                {
                    reporter.report(News::Found(asked.with(found)));
                }
            });
            *search = Some(Search { from: setup, job });
        }
        Some(Answer::NewEnemy) if let Some((record, step)) = table.host.open_record().zip(enemy_step) => {
            // The lab goes on as a new game with new dice, from before that set-up.
            table.host = Host::saved(second_line(record, step, rand::random())).in_lab();
            table.follow_host();
            table.show_latest();
        }
        Some(Answer::Take) => (table.draft.offered, *search) = (found.cloned(), None),
        Some(Answer::Dismiss) => *search = None,
        Some(Answer::NewEnemy) | None => {}
    }
}

fn show(ui: &mut Ui, progress: Progress, seat: Seat) -> Option<Answer> {
    let mut buttons = vec![(Answer::Dismiss, Button::new(tr!("suggest-drop")))];
    match progress {
        Progress::NotAsked { has_enemy } => {
            ui.add(Text::note(tr!("suggest-help")));
            let enemy = Button::new(tr!("lab-new-enemy")).icon(icon::SHUFFLE).help(tr!("lab-new-enemy-help"));
            buttons = vec![(Answer::Search, Button::new(tr!("suggest")).icon(icon::MAGIC_WAND))];
            buttons.extend(has_enemy.then_some((Answer::NewEnemy, enemy)));
        }
        Progress::Searching(share) => {
            ui.add(Text::note(tr!("suggest-searching")));
            ui.add(Meter::new(share, GOOD));
        }
        Progress::Found(rating, now) => {
            let (id, ink) = if rating.beats(&now, seat) { ("suggest-better", GOOD) } else { ("suggest-level", TEXT) };
            ui.add(
                Text::note(tr!(id, chance = text::estimate(&rating, seat), now = text::estimate(&now, seat)))
                    .colour(ink),
            );
            buttons.push((Answer::Take, Button::new(tr!("suggest-take")).icon(icon::CHECK)));
        }
        Progress::NoRoom => _ = ui.add(Text::note(tr!("lab-no-room"))),
    }
    button_row(ui, space::PANEL_CONTROL, buttons)
}

pub fn sketch_suggestion<G: DuelUi>(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table<G>>, lab: Res<Lab<G>>) {
    let found = lab.suggest.found().and_then(|found| found.draft.as_ref());
    if let (Some(setup), Some((_, decision))) = (found, table.decision()) {
        G::sketch_plan(&mat.sketch(&canvas, true).over_colours(), table.view(), decision, std::slice::from_ref(setup));
    }
}

/// The step at which the computer set up its side.
fn enemy_set_up<G: DuelUi>(table: &Table<G>, record: &Record<G>) -> Option<usize> {
    let mut steps = record.history().steps().iter().enumerate();
    steps.position(|(at, step)| table.level(step.seat).is_some() && record.position(at).is_deploying(step.seat))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::tests::{click, harness, shows};

    #[test]
    fn what_was_found_can_be_taken_and_is_called_better_only_beyond_the_margin() {
        let rating = |wins| Rating { games: 400, wins: [wins, 400 - wins], draws: 0, failed: 0 };
        for (wins, is_level) in [(205, true), (300, false)] {
            let found = Progress::Found(rating(wins), rating(200));
            let screen = &mut harness(None, |ui, answer| *answer = show(ui, found, Seat(0)).or(*answer));
            click(screen, "Use it");
            assert_eq!((*screen.state(), shows(screen, "no clear gain")), (Some(Answer::Take), is_level));
        }
    }
}
