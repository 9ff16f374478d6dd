//! Choosing, building and keeping the forces of a duel, whichever game it is: squads or companies.
//!
//! A game describes its cards as a [`ForceCatalogue`]. [`ForcePicker`] is the two sides of its new-game screen, and the
//! builder opens over that.

mod browser;
mod builder;
mod builder_panel;
mod catalogue;
mod dialog;
mod force_list;
mod importing;
mod of_scenario;
mod offers;
mod questions;
mod roster;
mod sides;
#[cfg(test)]
pub(crate) mod tests;
mod widgets;

use std::path::Path;

use bevy::prelude::*;
use rangeband_core::Seat;
use rangeband_mat::Canvas;

use rangeband_text::{self as text, Explanation, Language, Tone};

use self::builder::Builder;
pub use self::catalogue::{
    Choices, Drawing, Facet, FileFaults, ForceCatalogue, Listing, Member, Offer, Reading, Shelf, Sign, UpgradeSlot,
};
pub use self::dialog::BuilderDialog;
pub use self::force_list::own_forces;
use self::force_list::{Entry, ForceList, Key};
use self::importing::{take_drops, take_pasted};
pub use self::of_scenario::{GivenForce, ScenarioForces};
use self::questions::Question;
pub use self::sides::show_member;

use super::watch::Watch;
use crate::table::panels::toast::Toast;
use crate::table::{ChosenScenario, SystemChain};
use crate::window::{Draw, FrameSet, Screen};

const SEATS: [Seat; 2] = [Seat(0), Seat(1)];

/// The new-game screen of the game with this id. It runs while no builder covers it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct NewGameScreen(&'static str);

/// It is kept from one game to the next, for a rematch.
#[derive(Resource)]
pub struct ForcePicker<A: ForceCatalogue> {
    list: ForceList<A>,
    seen: Option<u64>,
    /// The one that the list is worded in.
    language: Language,
    chosen: [Option<Key>; 2],
    /// Each side's force until the player chooses one.
    usual: [Option<Key>; 2],
    /// The forces that a scenario prints, while those are played in place of any choice.
    printed: Option<[A::Force; 2]>,
    /// The faction that each side's list shows, if not that of its choice.
    browsed: [Option<usize>; 2],
    /// Whether each side's list has yet to scroll to its choice.
    unseen: [bool; 2],
    builder: Option<Builder<A>>,
    /// The last is the one on screen.
    questions: Vec<Question<A::Force>>,
    news: Option<(Tone, String)>,
}

/// Adds a duel's new-game screen, which `show` draws, and the builder that opens over it.
pub fn add_screen<A: ScenarioForces>(app: &mut App, show: SystemChain) {
    app.init_resource::<Watch>().world_mut().resource_mut::<Watch>().folders.extend(A::FOLDERS);
    let picker = ForcePicker::<A>::of(ForceList::read());
    let here = || in_state(Screen::NewGame(A::GAME));
    let is_choosing = |picker: Res<ForcePicker<A>>| picker.builder.is_none();
    let is_usual = |chosen: Res<ChosenScenario>| chosen.of(A::GAME).is_none();
    app.insert_resource(picker)
        .configure_sets(Draw, NewGameScreen(A::GAME).in_set(FrameSet::Screen).run_if(here()).run_if(is_choosing))
        .add_systems(Draw, (show.run_if(is_usual), of_scenario::show::<A>).in_set(NewGameScreen(A::GAME)))
        .add_systems(
            Draw,
            (
                (of_scenario::follow_choice::<A>, take_drops::<A>, (keep_fresh::<A>, take_pasted::<A>).run_if(here()))
                    .chain()
                    .before(NewGameScreen(A::GAME)),
                (builder_panel::show_builder::<A>, questions::ask::<A>, tell_news::<A>)
                    .chain()
                    .after(NewGameScreen(A::GAME))
                    .run_if(here()),
            )
                .in_set(FrameSet::Screen),
        );
}

impl<A: ForceCatalogue> ForcePicker<A> {
    fn of(list: ForceList<A>) -> Self {
        let (chosen, usual) = Default::default();
        Self {
            list,
            seen: None,
            language: text::language(),
            chosen,
            usual,
            printed: None,
            browsed: [None; 2],
            unseen: [false; 2],
            builder: None,
            questions: Vec::new(),
            news: None,
        }
    }

    pub fn catalogue(&self) -> &A {
        &self.list.catalogue
    }

    /// Each seat's force, or why the game cannot start.
    pub fn forces(&self) -> Result<[A::Force; 2], Explanation> {
        if let Some(printed) = &self.printed {
            return Ok(printed.clone());
        }
        let [first, second] = SEATS.map(|seat| {
            let entry = self.entry(seat);
            entry.filter(|entry| entry.is_legal()).and_then(|entry| entry.force.clone()).ok_or_else(|| Explanation {
                title: A::message("cannot-play"),
                text: entry.map(Entry::faults_in_words).unwrap_or_default(),
                rule: "",
            })
        });
        Ok([first?, second?])
    }

    /// A seat's choice. Until it has made one, or once that file has gone, it is a ready-made force.
    fn entry(&self, seat: Seat) -> Option<&Entry<A::Force>> {
        let find = |key: &Option<Key>| self.list.offered(seat).find(|entry| Some(&entry.key) == key.as_ref());
        let given = Some(Key::Given(seat));
        let chosen = find(if self.is_fixed(seat) { &given } else { &self.chosen[seat.index()] })
            .or_else(|| find(&given))
            .or_else(|| find(&self.usual[seat.index()]));
        let first = self.list.offered(SEATS[0]).next().map(|entry| &entry.key).filter(|_| seat != SEATS[0]);
        chosen.or_else(|| self.list.offered(seat).find(|entry| Some(&entry.key) != first))
    }

    fn listed_faction(&self, seat: Seat) -> usize {
        self.browsed[seat.index()].or_else(|| A::faction(self.entry(seat)?.force.as_ref()?)).unwrap_or(seat.index())
    }

    /// Offers each side a scenario's own force, by its place among the ready-made ones. A player's choice stands.
    pub fn suggest(&mut self, ready_made: [Option<usize>; 2]) {
        self.browsed = [None; 2];
        (self.usual, self.unseen) = (ready_made.map(|index| index.map(Key::Ready)), [true; 2]);
    }

    /// Shows these in place of the lists, until a force is built or brought in.
    pub fn use_printed(&mut self, forces: Option<[A::Force; 2]>) {
        (self.printed, self.unseen) = (forces, [true; 2]);
    }

    pub fn uses_printed(&self) -> bool {
        self.printed.is_some()
    }

    fn choose(&mut self, seat: Seat, key: Key) {
        (self.printed, self.browsed[seat.index()]) = (None, None);
        (self.chosen[seat.index()], self.unseen[seat.index()]) = (Some(key), true);
    }

    fn build(&mut self, seat: Seat, force: A::Force, file: Option<&Path>) {
        self.builder = Some(Builder::new(&self.list.catalogue, seat, force, file));
    }

    /// What could be read of a faulty file is kept as a new force at once.
    fn go_on_with(&mut self, seat: Seat, force: A::Force) {
        self.build(seat, force, None);
        if let Some(builder) = &mut self.builder {
            builder.save(&self.list.catalogue);
        }
    }
}

fn keep_fresh<A: ForceCatalogue>(watch: Res<Watch>, mut picker: ResMut<ForcePicker<A>>) {
    let picker = &mut *picker;
    if watch.has_news(&mut picker.seen) || picker.language != text::language() {
        picker.list.read_again();
        picker.language = text::language();
        if let Some(builder) = &mut picker.builder {
            builder.judge(&picker.list.catalogue);
        }
    }
}

fn tell_news<A: ForceCatalogue>(canvas: Res<Canvas>, mut picker: ResMut<ForcePicker<A>>, mut toast: ResMut<Toast>) {
    if let Some((tone, text)) = picker.news.take() {
        toast.show(&canvas, tone, text);
    }
}
