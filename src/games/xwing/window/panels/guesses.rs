//! How good each side's eye has been at a real table.

use bevy::prelude::{DetectChanges, Local, Res, ResMut};
use egui::Ui;
use rangeband_text::tr;
use rangeband_ui::Text;
use rangeband_xwing::{Side, View};

use crate::games::xwing::text;
use crate::games::xwing::window::planning::guesses::{Judged, JudgedGuesses};
use crate::games::xwing::window::{Table, tone};
use crate::table::panels::TableLayout;
use crate::table::panels::layout::{Dock, Floating};

pub fn judge_guesses(mut table: ResMut<Table>, mut judged: ResMut<JudgedGuesses>, mut revision: Local<u64>) {
    let is_news = std::mem::replace(&mut *revision, table.revision()) != table.revision() || table.is_added();
    if table.guesses().is_empty() {
        return *judged = JudgedGuesses::default();
    }
    if is_news {
        let story = table.story();
        *judged = JudgedGuesses::of(table.guesses(), &story.view(), &story.events);
    }
    // An undo into an earlier round takes back the guesses of the later ones.
    if table.decision().is_some() {
        let kept = table.guesses().iter().copied().filter(|guess| guess.round <= table.view().round).collect();
        table.keep_guesses(kept);
    }
}

pub fn show_guesses(table: Res<Table>, guesses: Res<JudgedGuesses>, mut layout: ResMut<TableLayout>) {
    let view = table.view();
    let error = |guess: &Judged| Some((view.ship(guess.ship)?.side, guess.spot.distance(guess.end)));
    let errors = Vec::from_iter(guesses.shown(view).filter_map(error));
    if !errors.is_empty() {
        let panel = Floating::new("guesses", Dock::TopRight).titled(Text::caption(tr!("xw-guess-title")));
        layout.show(panel, |ui| show_errors(ui, view, &errors));
    }
}

/// `errors` are in millimetres.
fn show_errors(ui: &mut Ui, view: &View, errors: &[(Side, f64)]) {
    for side in Side::BOTH {
        let errors = Vec::from_iter(errors.iter().filter(|it| it.0 == side).map(|it| it.1));
        if !errors.is_empty() {
            let (name, mean) =
                (tone(side).on(text::side_name(view, side)), errors.iter().sum::<f64>() / errors.len() as f64);
            ui.add(Text::note(tr!("xw-guess-mean", side = name, length = mean.round(), count = errors.len())));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::xwing::window::planning::tests::{duel, view};
    use crate::screens::tests::{harness, shows};

    #[test]
    fn each_side_has_its_own_mean() {
        let (view, errors) = (view(&duel("")), [(Side::First, 10.0), (Side::Second, 3.0), (Side::First, 20.0)]);
        let panel = harness((), |ui, ()| show_errors(ui, &view, &errors));
        assert!(
            shows(&panel, "Rebel: 15 mm off on average, in 2 guesses")
                && shows(&panel, "Imperial: 3 mm off, in 1 guess")
        );
    }
}
