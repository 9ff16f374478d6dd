//! The figures of the pinned enemy: counts of its places, or with the coach's help their chances.

use std::cmp::Reverse;

use egui::{Sides, Ui};
use egui_phosphor::regular as icon;
use rangeband_core::Seat;
use rangeband_text::{decimals, estimate, number, percent, tr};
use rangeband_ui::theme::SOFT;
use rangeband_ui::{Button, Meter, Text, layout, paint, space};
use rangeband_xwing::{Forecast, ShipId, View};

use super::decide::move_chip;
use crate::games::xwing::text;
use crate::games::xwing::window::colour;
use crate::games::xwing::window::planning::enemy::{Encounter, share};

const LISTED: usize = 3;
const ROW: f32 = 18.0;

pub struct Outlook<'a> {
    pub view: &'a View,
    pub enemy: ShipId,
    pub places: &'a [Forecast],
    /// One for each place, or none without a ghost.
    pub encounters: &'a [Encounter],
    /// How often the coach guessed each place, once it has.
    pub counts: Option<&'a [u32]>,
    pub has_help: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Unpin,
    Chances,
}

impl Outlook<'_> {
    pub fn chance_of(&self, place: usize) -> Option<f64> {
        Some(share(self.counts?, |it| it == place).chance(Seat(0)))
    }

    pub fn likeliest(&self) -> Vec<usize> {
        let counts = self.counts.unwrap_or_default();
        let mut places = Vec::from_iter((0..counts.len()).filter(|&place| counts[place] > 0));
        places.sort_by_key(|&place| Reverse(counts[place]));
        places.truncate(LISTED);
        places
    }

    fn figure(&self, holds: impl Fn(&Encounter) -> bool) -> String {
        let (count, all) = (self.encounters.iter().filter(|it| holds(it)).count(), self.places.len());
        match self.counts.map(|counts| share(counts, |place| holds(&self.encounters[place]))) {
            None => tr!("xw-pinned-count", count = count, all = all),
            // What holds for every place, or for none, is no estimate.
            Some(rating) if count == 0 || count == all => percent(rating.chance(Seat(0))),
            Some(rating) => estimate(&rating, Seat(0)),
        }
    }

    fn mean(&self, damage: impl Fn(&Encounter) -> Option<f64>) -> Option<f64> {
        let places = self.encounters.iter().enumerate();
        places.map(|(place, it)| Some(self.chance_of(place)? * damage(it).unwrap_or(0.0))).sum()
    }
}

fn show_row(ui: &mut Ui, name: String, figure: String) {
    let label = tr!("xw-detail", name = &name, text = &figure);
    let row = ui.scope(|ui| {
        let name = |ui: &mut Ui| ui.add(Text::note(name).rows(1));
        Sides::new().height(ROW).shrink_left().show(ui, name, |ui| ui.add(Text::label(figure)))
    });
    paint::tooltip(&paint::describe(ui, row.response.rect, ("pinned", &label), &label), &label, &tr!("xw-pinned-help"));
}

pub fn show_outlook(ui: &mut Ui, outlook: &Outlook) -> Option<Answer> {
    let &Outlook { view, enemy, places, .. } = outlook;
    ui.spacing_mut().item_spacing.y = space::TINY;
    let title = |ui: &mut Ui| {
        ui.add(Text::label(tr!("xw-pinned-title", ship = text::toned_ship(view, enemy))).colour(SOFT).rows(2))
    };
    let close = |ui: &mut Ui| ui.add(Button::flat(icon::X, tr!("xw-pinned-close")).height(24.0)).clicked();
    let is_closed = Sides::new().height(24.0).shrink_left().show(ui, title, close).1;
    // The bars compare the moves with each other, since even the likeliest is seldom likely.
    let full = outlook
        .likeliest()
        .first()
        .and_then(|&it| outlook.chance_of(it))
        .map_or(1.0, |top| (2.0 * top).clamp(0.3, 1.0));
    for (place, chance) in outlook.likeliest().into_iter().filter_map(|it| Some((&places[it], outlook.chance_of(it)?)))
    {
        layout::line(ui, 22.0, |ui| {
            move_chip(ui, place.manoeuvre, place.colour);
            ui.add(Meter::new(chance / full, colour(view[enemy].side)).width(ui.available_width() - 48.0));
            layout::ends(ui, |_| (), |ui| ui.add(Text::label(percent(chance))));
        });
    }
    if outlook.counts.is_none() {
        ui.add(Text::note(tr!("xw-pinned-places", count = places.len())));
    }
    if !outlook.encounters.is_empty() {
        layout::rule(ui);
        show_row(ui, tr!("xw-pinned-in-arc"), outlook.figure(|it| it.is_in_arc));
        show_row(ui, tr!("xw-pinned-gives"), outlook.figure(|it| it.given.is_some()));
        show_row(ui, tr!("xw-pinned-takes"), outlook.figure(|it| it.taken.is_some()));
        let means =
            [("xw-pinned-dealt", outlook.mean(|it| it.given)), ("xw-pinned-taken", outlook.mean(|it| it.taken))];
        for (id, mean) in means.into_iter().filter_map(|(id, mean)| Some((id, mean?))) {
            show_row(ui, tr!(id), number(decimals(mean, 1)));
        }
    }
    ui.add_space(2.0);
    if outlook.has_help {
        ui.add(Text::small(tr!(if outlook.counts.is_some() { "xw-pinned-estimate" } else { "hint-thinking" })));
    }
    let ask = Button::new(tr!("xw-pinned-ask")).icon(icon::LIGHTBULB).help(tr!("xw-pinned-ask-help"));
    let is_asked = !outlook.has_help && ui.add(ask.height(space::COMPACT_CONTROL).min_width(f32::INFINITY)).clicked();
    is_closed.then_some(Answer::Unpin).or(is_asked.then_some(Answer::Chances))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::xwing::window::planning::enemy::places;
    use crate::games::xwing::window::planning::tests::{duel, view};
    use crate::screens::tests::{can_press, click, harness, shows};

    /// The ghost has a shot of 2 damage at the first four of a TIE's 16 places, and none of them has a shot at it.
    fn panel(counts: Option<[u32; 16]>) -> egui_kittest::Harness<'static, Vec<Answer>> {
        let (view, enemy) = (view(&duel("")), ShipId(1));
        let places = places(&view, enemy);
        let encounter = |place| Encounter { is_in_arc: place < 4, given: (place < 4).then_some(2.0), taken: None };
        let encounters = Vec::from_iter((0..16).map(encounter));
        harness(Vec::new(), move |ui, answers| {
            let (counts, has_help) = (counts.as_ref().map(|it| &it[..]), counts.is_some());
            answers.extend(show_outlook(
                ui,
                &Outlook { view: &view, enemy, places: &places, encounters: &encounters, counts, has_help },
            ));
        })
    }

    #[test]
    fn without_help_it_gives_counts_and_no_chance() {
        let panel = &mut panel(None);
        assert!(shows(panel, "In your arc: 4 of 16") && shows(panel, "It has a shot: 0 of 16") && !shows(panel, "%"));
        ["How likely?", "Unpin"].into_iter().for_each(|button| click(panel, button));
        assert_eq!(*panel.state(), [Answer::Chances, Answer::Unpin]);
    }

    #[test]
    fn with_help_it_weighs_the_places_and_gives_the_margin() {
        let panel = &panel(Some(std::array::from_fn(|place| [200, 100, 0, 0, 100].get(place).copied().unwrap_or(0))));
        assert!(
            shows(panel, "In your arc: 75% ± 4") && shows(panel, "50%") && shows(panel, "Average damage dealt: 1.5")
        );
        assert!(shows(panel, "Average damage taken: 0.0"));
        assert!(!can_press(panel, "How likely?"));
    }
}
