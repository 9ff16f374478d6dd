//! Choosing, building and keeping the forces of a duel, whichever game it is: squads or companies.

mod armoury;
mod builder;
mod catalogue;
mod parts;
mod questions;
mod roster;
mod shelf;
mod sides;

use std::path::Path;

pub use armoury::{Armoury, Flaw, Line, Member, Offer, Socket};
use bevy::prelude::*;
use builder::Builder;
use questions::Question;
use rangeband_core::{Document, Seat};
use rangeband_storage as storage;
use shelf::{Entry, Key, Shelf};

use super::drops::Dropped;
use super::watch::Watch;
use crate::log::Reason;
use crate::overlay::toast::Toast;
use crate::table::Chain;
use crate::window::{Canvas, Draw, Pass, Screen, clipboard};
use crate::words::{self, Tone, say};

const SEATS: [Seat; 2] = [Seat(0), Seat(1)];

/// The new-game screen of the game with this id. It runs while no builder covers it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Choosing(&'static str);

/// It is kept from one game to the next, for a rematch.
#[derive(Resource)]
pub struct Muster<A: Armoury> {
    shelf: Shelf<A>,
    seen: Option<u64>,
    chosen: [Option<Key>; 2],
    /// Each side's force until the player chooses one.
    usual: [Option<Key>; 2],
    /// Whether each side's list has yet to scroll to its choice.
    unseen: [bool; 2],
    builder: Option<Builder<A>>,
    /// The last is the one on screen.
    questions: Vec<Question<A::Force>>,
    news: Option<(Tone, String)>,
}

/// Adds a duel's new-game screen, which `show` draws, and the builder that opens over it.
pub fn add_screen<A: Armoury>(app: &mut App, show: Chain) {
    app.init_resource::<Watch>().world_mut().resource_mut::<Watch>().folders.extend(A::FOLDERS);
    let muster = Muster::<A> {
        shelf: Shelf::read(),
        seen: None,
        chosen: [None, None],
        usual: [None, None],
        unseen: [false; 2],
        builder: None,
        questions: Vec::new(),
        news: None,
    };
    let here = || in_state(Screen::NewGame(A::GAME));
    let is_choosing = |muster: Res<Muster<A>>| muster.builder.is_none();
    app.insert_resource(muster)
        .configure_sets(Draw, Choosing(A::GAME).in_set(Pass::Screen).run_if(here()).run_if(is_choosing))
        .add_systems(Draw, show.in_set(Choosing(A::GAME)))
        .add_systems(
            Draw,
            (
                (take_drops::<A>, (keep_fresh::<A>, take_pasted::<A>).run_if(here())).chain().before(Choosing(A::GAME)),
                (builder::show_builder::<A>, questions::ask::<A>, tell_news::<A>)
                    .chain()
                    .after(Choosing(A::GAME))
                    .run_if(here()),
            )
                .in_set(Pass::Screen),
        );
}

impl<A: Armoury> Muster<A> {
    pub fn armoury(&self) -> &A {
        &self.shelf.armoury
    }

    /// Each seat's force, or why the game cannot start.
    pub fn forces(&self) -> Result<[A::Force; 2], Reason> {
        let [first, second] = SEATS.map(|seat| {
            let entry = self.entry(seat);
            entry.filter(|entry| entry.is_legal()).and_then(|entry| entry.force.clone()).ok_or_else(|| Reason {
                title: A::say("cannot-play"),
                text: entry.map(Entry::trouble).unwrap_or_default(),
                rule: "",
            })
        });
        Ok([first?, second?])
    }

    /// A seat's choice. Until it has made one, or once that file has gone, it is a ready-made force.
    fn entry(&self, seat: Seat) -> Option<&Entry<A::Force>> {
        let find = |key: &Option<Key>| self.shelf.offered(seat).find(|entry| Some(&entry.key) == key.as_ref());
        let chosen = find(&self.chosen[seat.index()]).or_else(|| find(&self.usual[seat.index()]));
        let first = self.shelf.offered(SEATS[0]).next().map(|entry| &entry.key).filter(|_| seat != SEATS[0]);
        chosen.or_else(|| self.shelf.offered(seat).find(|entry| Some(&entry.key) != first))
    }

    /// Offers each side a scenario's own force, by its place among the ready-made ones. A player's choice stands.
    pub fn suggest(&mut self, ready_made: [Option<usize>; 2]) {
        (self.usual, self.unseen) = (ready_made.map(|index| index.map(Key::Ready)), [true; 2]);
    }

    fn choose(&mut self, seat: Seat, key: Key) {
        (self.chosen[seat.index()], self.unseen[seat.index()]) = (Some(key), true);
    }

    fn build(&mut self, seat: Seat, force: A::Force, file: Option<&Path>) {
        let seat = Self::seat_for(&force, seat);
        self.builder = Some(Builder::new(&self.shelf.armoury, seat, force, file));
    }

    /// What could be read of a flawed file is kept as a new force at once.
    fn go_on_with(&mut self, seat: Seat, force: A::Force) {
        self.build(seat, force, None);
        self.builder.iter_mut().for_each(|builder| builder.save(&self.shelf.armoury));
    }

    fn seat_for(force: &A::Force, wanted: Seat) -> Seat {
        if A::serves(force, wanted) { wanted } else { SEATS[1 - wanted.index()] }
    }

    fn import(&mut self, seat: Seat, path: &Path) {
        let entry = self.shelf.read_file(path);
        self.take_in(seat, (entry.force, entry.flaw));
    }

    fn paste(&mut self, seat: Seat, text: &str) {
        let document = Document::parse(&say!("muster-clipboard"), text);
        self.take_in(seat, self.shelf.read_force(document));
    }

    /// Keeps a force in the player's folder and chooses it. One with a flaw is put to the player first.
    fn take_in(&mut self, seat: Seat, read: (Option<A::Force>, Option<String>)) {
        let force = match read {
            (Some(force), None) => force,
            (force, flaw) => return self.questions.push(Question::GoOn(seat, force, flaw.unwrap_or_default())),
        };
        let seat = Self::seat_for(&force, seat);
        match self.shelf.add(&force) {
            Ok(key) => {
                self.choose(seat, key);
                self.news = Some((Tone::Good, say!("muster-imported", name = shelf::title::<A>(&force))));
            }
            Err(faults) => self.news = Some((Tone::Danger, words::faults(&faults))),
        }
    }
}

fn keep_fresh<A: Armoury>(watch: Res<Watch>, mut muster: ResMut<Muster<A>>) {
    let muster = &mut *muster;
    if watch.has_news(&mut muster.seen) {
        muster.shelf = Shelf::read();
        muster.builder.iter_mut().for_each(|builder| builder.judge(&muster.shelf.armoury));
    }
}

fn take_drops<A: Armoury>(
    mut dropped: ResMut<Dropped>,
    mut muster: ResMut<Muster<A>>,
    mut next: ResMut<NextState<Screen>>,
) {
    let is_ours = |path: &mut std::path::PathBuf| match storage::read_document(path) {
        Ok(file) => A::recognises(&file),
        Err(_) => A::ENDINGS[0] != "ron" && storage::stem_and_ending(path).1 == A::ENDINGS[0],
    };
    for path in Vec::from_iter(dropped.0.extract_if(.., is_ours)) {
        muster.leave_builder(false);
        muster.import(SEATS[0], &path);
        next.set(Screen::NewGame(A::GAME));
    }
}

fn take_pasted<A: Armoury>(canvas: Res<Canvas>, mut muster: ResMut<Muster<A>>) {
    if canvas.has_keys()
        && muster.builder.is_none()
        && let Some(text) = clipboard::take_pasted(&canvas.ctx, |_| true)
    {
        muster.paste(SEATS[0], &text);
    }
}

fn tell_news<A: Armoury>(canvas: Res<Canvas>, mut muster: ResMut<Muster<A>>, mut toast: ResMut<Toast>) {
    if let Some((tone, text)) = muster.news.take() {
        toast.say(&canvas, tone, text);
    }
}
