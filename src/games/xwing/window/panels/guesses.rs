//! How good each side's eye has been at a real table.

use bevy::prelude::{Res, ResMut};
use egui::Ui;
use rangeband_text::tr;
use rangeband_ui::Text;
use rangeband_xwing::{Side, View};

use crate::games::xwing::text;
use crate::games::xwing::window::planning::guesses::{Guess, Guesses};
use crate::games::xwing::window::{Table, tone};
use crate::table::panels::TableLayout;
use crate::table::panels::layout::{Dock, Floating};

pub fn show_guesses(table: Res<Table>, guesses: Res<Guesses>, mut layout: ResMut<TableLayout>) {
    let view = table.view();
    let error = |(guess, end): (&Guess, _)| Some((view.ship(guess.ship)?.side, guess.spot.distance(end)));
    let errors = Vec::from_iter(guesses.judged(view).filter_map(error));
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
