//! Twin games at a host, while a person changes seats, undoes, redoes, saves and loads at random.
//! Either their screen is the same in both, or they have agreed that the game is practice.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rangeband::narration::NarratedView;
use rangeband_core::{Level, Loaded, PlayerRng, Record, Seat, Viewer, player_rng, random_command};
use rangeband_host::{Host, OnlyInPractice, copy_to_show};
use rangeband_prisoners::Prisoners;
use rangeband_space_alert::SpaceAlert;
use rangeband_text::Log;
use rangeband_xwing::XWing;

use super::twins::HasSecrets;
use super::{opening_outcomes, relaxed_mission, scenario};

const MOVES: usize = 60;

pub struct Twins<G: HasSecrets> {
    pub hosts: [Host<G>; 2],
    /// The seat of the person at the screen, who opens no other's curtain.
    own: Seat,
    has_agreed: bool,
}

/// All that the window is given to draw.
fn screen<G: HasSecrets>(host: &Host<G>) -> (G::View, Log, Option<G::Decision>, Option<G::Command>, Option<Seat>) {
    let NarratedView { view, log, .. } = NarratedView::of(host.witnessed(usize::MAX));
    (view, log, host.decision(), host.unconfirmed().cloned(), host.curtain())
}

/// A client never gets the record of a game in play, so the test takes it from a copy of the host.
pub fn record<G: HasSecrets>(host: &Host<G>) -> Record<G> {
    host.clone().into_record()
}

fn loaded<G: HasSecrets>(save: &str) -> Record<G> {
    Loaded::from_save("", save).unwrap().record
}

impl<G: HasSecrets> Twins<G> {
    pub fn new(scenario: &G::Scenario, own: Seat, seed: u64, rng: &mut PlayerRng) -> Self {
        let mut record = Record::<G>::new(scenario.clone(), seed).unwrap();
        let opponent = *[None, Some(Level::Quick)].choose(rng).unwrap();
        record.notes.players = (0..record.game().seat_count()).map(|seat| opponent.filter(|_| seat != own.0)).collect();
        let seats = (0..record.game().seat_count()).map(|seat| Viewer::Seat(Seat(seat)));
        let heard = Vec::from_iter(seats.map(|viewer| Vec::from_iter(record.history().witnessed(viewer, 0))));
        // Each event is whole for the seat that it concerns.
        let whole = |nth: usize| heard.iter().map(|events| &events[nth]).max_by_key(|it| format!("{it:?}").len());
        let (events, outcomes) =
            (Vec::from_iter((0..heard[0].len()).filter_map(whole).cloned()), opening_outcomes(&record));
        let varied = G::other_chance(&[], &events, &outcomes, own, rng).unwrap();
        let line = |outcomes: &[u32]| format!("opening: (chance:{}", ron::to_string(&outcomes.to_vec()).unwrap());
        let twin = loaded(&record.to_save().replace(&line(&outcomes), &line(&varied)));
        Self { hosts: [record, twin].map(Host::new), own, has_agreed: false }
    }

    pub fn differ(&self) -> bool {
        record(&self.hosts[0]).history() != record(&self.hosts[1]).history()
    }

    /// Any seat moves, or only drafts its move. Says whether the twins are still in step, with nothing revealed.
    pub fn play(&mut self, only_drafts: bool, rng: &mut PlayerRng) -> bool {
        let records = self.hosts.each_ref().map(record);
        let games = records.each_ref().map(Record::game);
        let Some((actor, command)) = random_command(games[0], rng) else { return false };
        let is_own = actor == self.own;
        let other =
            if is_own { Some(command.clone()) } else { G::other_command(games, actor, &command, self.own, rng) };
        let Some(other) = other else { return true };
        for (host, command) in self.hosts.iter_mut().zip([command, other]) {
            if only_drafts && host.level(actor).is_none() && record(host).game().is_setting_up() {
                host.take_seat(actor);
                host.keep_draft(command);
            } else if host.play(actor, command).is_err() {
                return false;
            }
        }
        let [seen, twins] = self
            .hosts
            .each_ref()
            .map(|host| Vec::from_iter(record(host).history().witnessed(Viewer::Seat(self.own), usize::MAX)));
        seen == twins
    }

    /// Asks the same of both. A refusal changes nothing, and now and then the person agrees to practice and asks again.
    fn ask(&mut self, rng: &mut PlayerRng, request: impl Fn(&mut Host<G>) -> Result<(), OnlyInPractice>) {
        let before = record(&self.hosts[0]).to_save();
        let [answer, twins] = self.hosts.each_mut().map(&request);
        assert_eq!(answer, twins, "a secret shows in the question");
        if answer.is_err() {
            assert!(!self.has_agreed, "asked twice");
            assert_eq!(record(&self.hosts[0]).to_save(), before);
            self.has_agreed = rng.random_ratio(1, 20);
            for host in self.hosts.iter_mut().filter(|_| self.has_agreed) {
                host.agree_to_practice();
                request(host).unwrap();
            }
        }
    }

    fn change_players(&mut self, rng: &mut PlayerRng) {
        let count = record(&self.hosts[0]).game().seat_count();
        let players = Vec::from_iter((0..count).map(|_| *[None, Some(Level::Quick)].choose(rng).unwrap()));
        self.ask(rng, |host| host.set_players(players.clone()));
        // With no secret between the twins, the person is free to sit elsewhere.
        if record(&self.hosts[0]).to_save() == record(&self.hosts[1]).to_save() {
            self.own = self.hosts[0].solo_seat().unwrap_or(self.own);
        }
    }

    fn act(&mut self, rng: &mut PlayerRng) -> bool {
        let seat = Seat(rng.random_range(0..record(&self.hosts[0]).game().seat_count()));
        match rng.random_range(0..14) {
            0 | 1 => self.change_players(rng),
            2 => self.ask(rng, Host::undo),
            3 => self.hosts.iter_mut().for_each(|host| (0..host.redoable()).for_each(|_| host.redo_step())),
            4 if !G::IS_DUEL => self.hosts.iter_mut().for_each(|host| host.take_seat(seat)),
            5 => self.hosts = self.hosts.each_ref().map(|host| Host::new(loaded(&record(host).to_save()))),
            6 => return self.play(true, rng),
            _ => return self.play(false, rng),
        }
        true
    }
}

/// Gives how many screens were compared while the twins differed in a real game.
fn check_runs<G: HasSecrets>(scenario: &G::Scenario, runs: u64) -> usize {
    let mut compared = 0;
    for seed in 0..runs {
        let rng = &mut player_rng(seed);
        let mut twins = Twins::<G>::new(scenario, Seat((seed % 2) as u8), seed, rng);
        for _ in 0..MOVES {
            let own = twins.own;
            twins.hosts.iter_mut().filter(|host| host.curtain() == Some(own)).for_each(Host::open_curtain);
            let [first, twin] = &twins.hosts;
            // Switching on Space Alert's forecast is a move, which the window asks about.
            if record(first).game().is_aided() {
                break;
            }
            assert_eq!(first.is_practice(), twins.has_agreed, "seed {seed}: marked unasked");
            if !twins.has_agreed {
                compared += usize::from(twins.differ());
                let is_drafted_in_the_open =
                    record(first).draft().is_some() && !record(first).game().decides_in_secret(own);
                assert!(
                    is_drafted_in_the_open || screen(first) == screen(twin),
                    "seed {seed}: a secret is on the screen"
                );
                let [shown, twins] = [first, twin].map(|host| copy_to_show(&record(host), 1).map(|it| it.to_save()));
                assert!(shown == twins, "seed {seed}: a secret is in the export");
            }
            if !twins.act(rng) {
                break;
            }
        }
    }
    compared
}

#[test]
fn no_run_of_seat_changes_undos_and_loads_shows_another_sides_dials() {
    let compared = check_runs::<XWing>(&scenario::<XWing>("den-of-thieves"), 40);
    assert!(compared >= 200, "only {compared} screens were compared");
}

#[test]
fn no_run_of_seat_changes_undos_and_loads_shows_another_sides_bid() {
    let compared = check_runs::<Prisoners>(&scenario::<Prisoners>("prisoners-terraforming"), 200);
    assert!(compared >= 100, "only {compared} screens were compared");
}

#[test]
fn no_run_of_seat_changes_undos_and_loads_shows_another_players_hand() {
    let compared = check_runs::<SpaceAlert>(&relaxed_mission(2), 60);
    assert!(compared >= 200, "only {compared} screens were compared");
}
