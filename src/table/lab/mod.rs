//! The set-up lab: a game's own set-up, rated and explained in the background as the pieces move.

mod answer;
mod by_round;
mod explanation;
mod findings;
mod heat;
mod rating;
mod saved;
mod setup_list;
mod setup_row;
mod suggest;

use bevy::prelude::*;
use rangeband_coach::{Rating, Setup};
use rangeband_core::{Chance, Events, Level, Seat};
use rangeband_mat::Canvas;
use rangeband_text::tr;

use self::findings::{Findings, Task};
use super::{ClearTable, DuelUi, GameUi, LayOutTable, Table, is_playing};
use crate::window::{Draw, FrameSet, Screen};

/// So many games give a figure that is worth reading, and comparing with.
const FIRST_GAMES: u32 = 128;

#[derive(Resource)]
struct Lab<G: DuelUi> {
    /// The set-up on the mat.
    setup: Option<Setup<G>>,
    /// The last one before it that stayed long enough to be rated, and whether that was whole.
    before: Option<(Setup<G>, bool)>,
    /// Whether every piece of the set-up is placed, and whether confirming it would start play.
    is_whole: bool,
    ends_setup: bool,
    /// Each seat's last draft, to come back to after an undo or a change of opponent.
    drafts: [Option<G::Command>; 2],
    revision: u64,
    findings: Findings<G>,
    is_rematch_paused: bool,
    is_answer_hidden: bool,
    heat: heat::Heat<G>,
    suggest: suggest::Suggest<G>,
    list: Option<setup_list::SetupList<G>>,
}

impl<G: DuelUi> Default for Lab<G> {
    fn default() -> Self {
        Self {
            setup: None,
            before: None,
            is_whole: false,
            ends_setup: false,
            drafts: [None, None],
            revision: 0,
            findings: default(),
            is_rematch_paused: false,
            is_answer_hidden: false,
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
        (self.findings, self.heat.hidden) = (last.findings, last.heat.hidden);
        (self.is_rematch_paused, self.is_answer_hidden) = (last.is_rematch_paused, last.is_answer_hidden);
        self.findings.stop();
    }

    fn rating(&self) -> Option<Rating> {
        self.findings.rating(self.setup.as_ref()?)
    }

    /// The set-up, while a person is placing it.
    fn drafted(&self) -> Option<&Setup<G>> {
        self.setup.as_ref().filter(|setup| setup.draft.is_some())
    }

    /// What the set-up on the mat is compared with, and its name: a saved one that is pointed at, a suggestion, the
    /// best of the saved ones, or the one before the last change.
    fn rival(&self) -> Option<(&Setup<G>, String)> {
        let (setup, list) = (self.drafted()?, self.list.as_ref()?);
        let is_other = |other: &Setup<G>| other.seat == setup.seat && (other.draft != setup.draft || other != setup);
        let chance = |other: &Setup<G>| self.findings.rating(other).map(|rating| rating.chance(setup.seat));
        let rated = list.saved.iter().filter(|it| is_other(&it.setup)).filter_map(|it| Some((it, chance(&it.setup)?)));
        let best = rated.max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0);
        let [pointed, best] =
            [list.pointed(), best].map(|saved| saved.map(|it| (&it.setup, tr!("lab-rival-saved", name = &it.name))));
        let suggested = self.suggest.found().map(|found| (found, tr!("lab-rival-suggested")));
        let before = self.before.as_ref().map(|(before, was_whole)| {
            (before, tr!(if *was_whole { "lab-rival-before" } else { "lab-rival-partial" }))
        });
        [pointed, suggested, best, before].into_iter().flatten().find(|(other, _)| is_other(other))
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

pub fn plugin<G: DuelUi>(app: &mut App) {
    let close = |mut lab: ResMut<Lab<G>>| lab.close();
    let is_open = |table: Option<Res<Table<G>>>| table.is_some_and(|table| table.is_lab());
    let panels = (
        rating::show_rating::<G>,
        suggest::show_suggest::<G>,
        heat::show_heat::<G>,
        explanation::show_explanation::<G>,
        setup_list::show_setups::<G>,
        plan_work::<G>,
    );
    let marks = (heat::lay_heat::<G>, answer::sketch_answer::<G>, suggest::sketch_suggestion::<G>);
    let systems = (
        (follow_draft::<G>, panels.chain().run_if(is_open)).chain().after(LayOutTable).in_set(FrameSet::Playback),
        marks.chain().after(FrameSet::Marks).before(FrameSet::MatOverlay),
    );
    app.init_resource::<Lab<G>>()
        .add_systems(OnExit(Screen::Table), close.in_set(ClearTable))
        .add_systems(Draw, systems.run_if(is_playing::<G>));
}

/// Takes up each change of the set-up, and stops all work once the game has begun.
fn follow_draft<G: DuelUi>(canvas: Res<Canvas>, mut table: ResMut<Table<G>>, mut lab: ResMut<Lab<G>>) {
    if !table.is_lab() {
        if lab.setup.is_some() {
            lab.close();
        }
        return;
    }
    lab.findings.listen();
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
    if lab.setup.as_ref() != Some(&setup) {
        lab.drafts[seat.index()] = setup.draft.clone().or(lab.drafts[seat.index()].take());
        let was_whole = std::mem::replace(&mut lab.is_whole, setup.draft.is_some() && setup.completed() == setup.draft);
        lab.ends_setup = ends_setup(&setup);
        let was_rated = lab.rating().is_some_and(|rating| rating.games >= FIRST_GAMES);
        let before = lab.setup.take().zip(was_rated.then_some(was_whole)).or(lab.before.take());
        (lab.before, lab.setup) = (before.filter(|(before, _)| before.game == setup.game), Some(setup));
    }
    table.draft.ends_setup = lab.ends_setup;
}

/// The chosen opponent, if it is not the one that gives the first rating.
fn other_opponent<G: DuelUi>(table: &Table<G>, setup: &Setup<G>) -> Option<Level> {
    table.level(setup.enemy()).filter(|&level| level != Level::Quick && setup.draft.is_some())
}

/// Puts the lab's tasks in order. Slow games come last, and wait for a heat map or a search, which they would hold up.
fn plan_work<G: DuelUi>(canvas: Res<Canvas>, table: Res<Table<G>>, mut lab: ResMut<Lab<G>>) {
    let may_rematch = !(lab.is_rematch_paused || lab.heat.is_busy() || lab.suggest.is_busy());
    let Lab { setup, is_whole, findings, suggest, list, .. } = &mut *lab;
    let Some(setup) = setup.as_ref().filter(|_| table.draft.completing.is_none()) else { return findings.stop() };
    let (first, all) = (Task::Study(FIRST_GAMES), Task::Study(Setup::<G>::GAMES));
    let others = suggest.found().into_iter().chain(list.iter().flat_map(|list| &list.saved).map(|saved| &saved.setup));
    let mut wanted = vec![(setup, first)];

    wanted.extend(is_whole.then_some((setup, Task::Answer)));
    wanted.extend(others.clone().map(|other| (other, first)));
    wanted.extend([setup].into_iter().chain(others).map(|setup| (setup, all)));
    wanted.extend(other_opponent(&table, setup).filter(|_| may_rematch).map(|level| (setup, Task::Rematch(level))));
    findings.work_on(&canvas, &wanted);
}

fn ends_setup<G: DuelUi>(Setup { game, seat, draft }: &Setup<G>) -> bool {
    let mut game = game.clone();
    let mut confirm = |draft| game.apply(*seat, draft, &mut Chance::seeded(0), &mut Events::ignored()).is_ok();
    draft.as_ref().is_some_and(&mut confirm) && !game.is_setting_up()
}
