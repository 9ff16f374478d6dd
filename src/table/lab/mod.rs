//! The set-up lab: a game's own set-up, rated in the background as the pieces move.

mod heat;
mod rating;
mod rating_cache;
mod saved;
mod setup_list;
mod setup_row;
mod suggest;

use bevy::prelude::*;
use rangeband_coach::{Rating, Setup};
use rangeband_core::{Chance, Events, Seat};
use rangeband_mat::Canvas;

use self::rating_cache::RatingCache;

use super::{ClearTable, DuelUi, GameUi, LayOutTable, Table, is_playing};
use crate::window::{Draw, FrameSet, Job, Screen};

#[derive(Resource)]
struct Lab<G: DuelUi> {
    /// The set-up on the mat, and its rating.
    rated: Option<(Setup<G>, Job<Rating>)>,
    /// Whether every piece of that set-up is placed, and whether confirming it would start play.
    is_whole: bool,
    ends_setup: bool,
    /// Each seat's last draft, to come back to after an undo or a change of opponent.
    drafts: [Option<G::Command>; 2],
    revision: u64,
    known: RatingCache<G>,
    heat: heat::Heat<G>,
    suggest: suggest::Suggest<G>,
    list: Option<setup_list::SetupList<G>>,
}

impl<G: DuelUi> Default for Lab<G> {
    fn default() -> Self {
        Self {
            rated: None,
            is_whole: false,
            ends_setup: false,
            drafts: [None, None],
            revision: 0,
            known: default(),
            heat: default(),
            suggest: default(),
            list: None,
        }
    }
}

impl<G: DuelUi> Lab<G> {
    /// Stops all work. What was found and chosen is kept for the next visit.
    fn close(&mut self) {
        let last = std::mem::take(self);
        (self.known, self.heat.hidden) = (last.known, last.heat.hidden);
    }

    fn rating(&self) -> Option<Rating> {
        self.rated.as_ref()?.1.latest().copied().filter(|rating| rating.games > 0)
    }

    /// The set-up, while a person is placing it.
    fn drafted(&self) -> Option<&Setup<G>> {
        self.rated.as_ref().map(|(setup, _)| setup).filter(|setup| setup.draft.is_some())
    }
}

impl<G: GameUi> Table<G> {
    /// In the lab, the seat whose pieces are being placed. Its roster has the left column to itself.
    pub fn lab_seat(&self) -> Option<Seat> {
        self.host.seat().filter(|_| self.is_lab() && self.draft.setup.is_some())
    }

    /// Whether confirming the set-up leaves the lab for a game.
    pub fn plays_on_confirming(&self) -> bool {
        self.is_lab() && (self.host.solo_seat().is_some() || self.draft.ends_setup)
    }
}

impl<G: DuelUi> Table<G> {
    /// With the computer about, a set-up is completed as it would play it.
    pub fn completed(&self, draft: &G::Command) -> Option<G::Command> {
        self.host.completed(draft)
    }
}

pub fn plugin<G: DuelUi>(app: &mut App) {
    let close = |mut lab: ResMut<Lab<G>>| lab.close();
    let is_open = |table: Option<Res<Table<G>>>| table.is_some_and(|table| table.is_lab());
    let panels =
        (rating::show_rating::<G>, suggest::show_suggest::<G>, heat::show_heat::<G>, setup_list::show_setups::<G>);
    let marks = (heat::lay_heat::<G>, suggest::sketch_suggestion::<G>);
    let systems = (
        (follow_draft::<G>, panels.chain().run_if(is_open)).chain().after(LayOutTable).in_set(FrameSet::Playback),
        marks.chain().after(FrameSet::Marks).before(FrameSet::MatOverlay),
    );
    app.init_resource::<Lab<G>>()
        .add_systems(OnExit(Screen::Table), close.in_set(ClearTable))
        .add_systems(Draw, systems.run_if(is_playing::<G>));
}

/// Starts a new rating whenever the set-up changes, and stops all work once the game has begun.
fn follow_draft<G: DuelUi>(canvas: Res<Canvas>, mut table: ResMut<Table<G>>, mut lab: ResMut<Lab<G>>) {
    if !table.is_lab() {
        if lab.rated.is_some() {
            lab.close();
        }
        return;
    }
    let Some((seat, record)) = table.host.seat().zip(table.host.open_record()) else { return };
    let game = record.game().clone();
    if std::mem::replace(&mut lab.revision, table.revision()) != table.revision() && table.unconfirmed().is_none() {
        let fits =
            |draft: &G::Command| Setup { game: game.clone(), seat, draft: Some(draft.clone()) }.completed().is_some();
        let earlier = lab.drafts[seat.index()].clone().filter(|draft| game.is_deploying(seat) && fits(draft));
        table.draft.offered = table.draft.offered.take().or(earlier);
    }
    let setup = Setup { draft: table.draft.setup.clone(), game, seat };
    // The game's panel gives its draft a frame after the decision comes up.
    if setup.game.is_deploying(seat) && setup.draft.is_none() {
        return canvas.animate();
    }
    if lab.rated.as_ref().is_none_or(|(rated, _)| *rated != setup) {
        lab.drafts[seat.index()] = setup.draft.clone().or(lab.drafts[seat.index()].take());
        lab.is_whole = setup.draft.is_some() && setup.completed() == setup.draft;
        lab.ends_setup = ends_setup(&setup);
        lab.rated = Some((setup.clone(), lab.known.rate(&canvas, setup)));
    }
    table.draft.ends_setup = lab.ends_setup;
    let Lab { rated, known, .. } = &mut *lab;
    if let Some((setup, job)) = rated {
        known.listen(setup, job);
    }
}

fn ends_setup<G: DuelUi>(Setup { game, seat, draft }: &Setup<G>) -> bool {
    let mut game = game.clone();
    let mut confirm = |draft| game.apply(*seat, draft, &mut Chance::seeded(0), &mut Events::ignored()).is_ok();
    draft.as_ref().is_some_and(&mut confirm) && !game.is_setting_up()
}
