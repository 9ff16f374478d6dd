//! The new-game screen of a duel's scenario. It offers the scenario's own forces first.

use bevy::prelude::{Commands, Local, NextState, Res, ResMut};
use egui::{Sides, Ui};
use rangeband_core::{Document, Faults, Seat};
use rangeband_mat::Canvas;
use rangeband_text::{self as text, Explanation, tr};
use rangeband_ui::Text;
use rangeband_ui::theme::DANGER;

use super::force_list::{ForceList, Key};
use super::{ForceCatalogue, ForcePicker, SEATS};
use crate::screens::show_scenario_page;
use crate::table::{ChosenScenario, GameStart, Seating, StartError};
use crate::window::Screen;

/// What a scenario gives one side.
#[derive(Clone)]
pub struct GivenForce<F> {
    pub force: F,
    /// The scenario places its pieces, so no other force can stand in for it.
    pub is_fixed: bool,
}

/// How a game's scenario files take other forces.
pub trait ScenarioForces: ForceCatalogue {
    /// The catalogue under the scenario's rules, such as its limit on points, and each seat's force.
    fn of_scenario(file: &Document) -> Result<(Self, [GivenForce<Self::Force>; 2]), Faults>;

    /// The scenario's game, with these forces in place of its own.
    fn start(&self, file: &Document, others: [Option<Self::Force>; 2]) -> Result<GameStart, Faults>;
}

/// The forces that were last tried in the scenario, and why they cannot play it.
type Tried<A> = Option<([Option<<A as ForceCatalogue>::Force>; 2], Option<Explanation>)>;

impl<A: ForceCatalogue> ForcePicker<A> {
    pub(super) fn is_fixed(&self, seat: Seat) -> bool {
        self.list.given.as_ref().is_some_and(|given| given[seat.index()].is_fixed)
    }
}

impl<A: ScenarioForces> ForcePicker<A> {
    fn turn_to(&mut self, file: Option<&Document>) {
        self.list = ForceList::of_scenario(file);
        (self.printed, self.browsed, self.unseen) = (None, [None; 2], [true; 2]);
        self.chosen = [None, None];
    }

    /// The forces that the player has chosen in place of the scenario's.
    fn others(&self) -> Result<[Option<A::Force>; 2], Explanation> {
        let mut forces = self.forces()?.map(Some);
        for seat in SEATS.into_iter().filter(|&seat| self.entry(seat).is_some_and(|it| it.key == Key::Given(seat))) {
            forces[seat.index()] = None;
        }
        Ok(forces)
    }

    /// Gives the other forces once the game is to start.
    pub(super) fn show_scenario(
        &mut self,
        ui: &mut Ui,
        file: &Document,
        seating: &mut Seating,
        tried: &mut Tried<A>,
    ) -> Option<[Option<A::Force>; 2]> {
        self.show_sides(ui, seating);
        let others = self.others();
        if let Some(others) = others.as_ref().ok().filter(|&it| tried.as_ref().is_none_or(|tried| tried.0 != *it)) {
            let fault = self.catalogue().start(file, others.clone()).err().and_then(|it| it.0.into_iter().next());
            let why = fault.map(|it| Explanation {
                title: A::message("cannot-play"),
                text: text::cause(&it.cause),
                rule: "",
            });
            *tried = Some((others.clone(), why));
        }
        let barred = others.as_ref().err().cloned().or_else(|| tried.as_ref()?.1.clone());
        let why = Text::body(barred.as_ref().map_or("", |it| &it.text)).rows(2).colour(DANGER);
        let start = seating.start_button(tr!("force-start")).barred(barred);
        let is_started = Sides::new().shrink_left().show(ui, |ui| ui.add(why), |ui| seating.show_start(ui, start)).1;
        others.ok().filter(|_| is_started)
    }
}

pub(super) fn follow_choice<A: ScenarioForces>(
    chosen: Res<ChosenScenario>,
    mut picker: ResMut<ForcePicker<A>>,
    mut seen: Local<u64>,
) {
    if chosen.has_news(&mut seen) && (chosen.of(A::GAME).is_some() || picker.list.given.is_some()) {
        picker.turn_to(chosen.of(A::GAME).map(|file| &file.document));
    }
}

pub(super) fn show<A: ScenarioForces>(
    mut commands: Commands,
    canvas: Res<Canvas>,
    chosen: Res<ChosenScenario>,
    mut picker: ResMut<ForcePicker<A>>,
    mut seating: ResMut<Seating>,
    mut start_error: ResMut<StartError>,
    mut next: ResMut<NextState<Screen>>,
    (mut tried, mut seen): (Local<Tried<A>>, Local<u64>),
) {
    let Some(file) = chosen.of(A::GAME) else { return };
    if chosen.has_news(&mut seen) {
        *tried = None;
    }
    let subtitle =
        tr!(if SEATS.iter().all(|&seat| picker.is_fixed(seat)) { "force-choose-players" } else { "force-choose-all" });
    let others = show_scenario_page(&canvas, &mut next, file, (&mut seating, &subtitle), |ui, seating| {
        picker.show_scenario(ui, &file.document, seating, &mut tried)
    });
    if let Some(others) = others {
        let start = picker.catalogue().start(&file.document, others);
        start_error.start_or_report(&mut commands, start.map(|start| start.seating(&seating)));
    }
}
