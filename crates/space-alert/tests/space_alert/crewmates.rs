//! Computer crewmates.

use rangeband_coach::{DecisionJob, Players, Playouts};
use rangeband_core::{Chance, Computer, Document, Events, Game, Level, Outcome, Seat, Viewer, player_rng};
use rangeband_space_alert::{
    Action, BoardSlot, Card, Command, Half, MemberId, Phase, Planning, Round, Scenario, Seconds, SpaceAlert,
};
use rangeband_testing::check_matches;

use crate::planning::scenario;

const PERSON: Seat = Seat(0);

/// A person in the first seat, and crewmates in the rest.
#[derive(Clone)]
struct Table {
    game: SpaceAlert,
    players: Players,
    chance: Chance,
}

impl Table {
    fn new(scenario: &Scenario, level: Level) -> Self {
        let (mut game, mut chance) = (SpaceAlert::new(scenario).unwrap(), Chance::seeded(3));
        game.begin(&mut chance, &mut Events::ignored());
        Self { game, players: Players::new([None].into_iter().chain([Some(level); 4])), chance }
    }

    fn planning(&self) -> Planning {
        self.game.view(Viewer::Seat(PERSON)).planning.unwrap()
    }

    fn play(&mut self, seat: Seat, command: &Command) {
        self.game.apply(seat, command, &mut self.chance, &mut Events::ignored()).unwrap();
    }

    /// The person plays, and the crewmates answer.
    fn after(&mut self, command: &Command) -> Vec<Command> {
        self.play(PERSON, command);
        let mut all = Vec::new();
        while let Some(thought) = self.players.next(&self.game, 0, all.len()) {
            self.players.note(thought.seat, thought.moment);
            for command in thought.plan(&Playouts::UNTIL_DONE) {
                self.play(thought.seat, &command);
                all.push(command);
            }
        }
        all
    }
}

#[test]
fn any_crew_plays_any_mission_to_its_end() {
    for (players, clock) in [(1, "RealTime"), (2, "Relaxed"), (3, "RealTime"), (4, "Relaxed"), (5, "RealTime")] {
        let fields = format!("players: {players}, clock: {clock}, common_threats: Mixed, serious_threats: Mixed");
        check_matches::<SpaceAlert>(&scenario(&fields), &[Level::Quick, Level::Random, Level::Quick], 0..1);
        check_matches::<SpaceAlert>(&scenario(&fields), &[Level::Random], 0..2);
    }
    for track in ["test-run-1", "simulation-1", "advanced-simulation-1"] {
        let fields = format!("players: 2, crew: 5, soundtrack: {track:?}");
        check_matches::<SpaceAlert>(&scenario(&fields), &[Level::Quick], 0..1);
    }
}

#[test]
fn a_table_game_is_only_resolved() {
    let text = include_str!("../../../../assets/scenarios/space-alert-table.ron");
    let scenario = Scenario::read(&Document::parse("table", text).unwrap()).unwrap();
    for level in Level::ALL {
        assert_eq!(
            check_matches::<SpaceAlert>(&scenario, &[level], 0..1)[0].outcome(),
            Some(Outcome::Survived { score: 0 })
        );
    }
}

#[test]
fn a_strong_crew_survives_and_keeps_the_computer_running() {
    let game = &check_matches::<SpaceAlert>(&scenario(r#"soundtrack: "simulation-1""#), &[Level::Strong], 0..1)[0];
    assert!(matches!(game.outcome(), Some(Outcome::Survived { score: 1.. })));
    assert_eq!(game.view(Viewer::Public).state().unwrap().checks_failed, 0);
}

#[test]
fn a_crewmate_knows_nothing_of_what_is_yet_to_be_announced() {
    let one = scenario(r#"soundtrack: "mission-1""#);
    let mut other = one.clone();
    let Round::Planned(briefing) = &mut other.round else { unreachable!() };
    briefing.soundtrack.as_mut().unwrap().timeline.threats.truncate(1);
    let [one, other] = [one, other].map(|scenario| {
        let mut table = Table::new(&scenario, Level::Quick);
        (table.after(&Command::Listen), table.game.as_known_to(Seat(1)))
    });
    assert!(!one.0.is_empty());
    assert_eq!(one, other);
}

#[test]
fn s16_a_crewmate_hears_a_laid_action_but_learns_neither_the_card_nor_the_hand() {
    let mut table = Table::new(&scenario(r#"players: 2, clock: Relaxed, soundtrack: "mission-1""#), Level::Quick);
    table.play(PERSON, &Command::Listen);
    let hand = table.planning().players[0].hand.cards();
    let pairs = hand.kinds().flat_map(|one| hand.kinds().map(move |other| [one, other]));
    let moves = |card: Card| card.action(Half::Movement);
    let twins = pairs.into_iter().find(|&[one, other]| one != other && moves(one) == moves(other)).unwrap();
    let spot = BoardSlot { member: MemberId(0), slot: 1 };
    let [one, other] = twins.map(|card| {
        let mut table = table.clone();
        table.play(PERSON, &Command::Lay { card, half: Half::Movement, spot });
        let known = table.game.as_known_to(Seat(1));
        (table.game.quick(Seat(1), &mut player_rng(0)), known)
    });
    assert_eq!(one, other);
    let heard: Option<Action> = one.1.view(Viewer::Seat(PERSON)).boards()[0].get(1);
    assert_eq!(heard, Some(moves(twins[0])));
}

#[test]
fn s22_news_during_a_silence_waits_for_its_end() {
    let timeline = r#"(phase_ends: [200, 400, 600], threats: [(at: 20, turn: 1, zone: "red")],
        communications_down: [(at: 10, seconds: 20)])"#;
    let mut table = Table::new(&scenario(&format!("timeline: {timeline}")), Level::Quick);
    let moments = [5, 25, 30].map(|time| {
        table.play(PERSON, &Command::Wait(Seconds(time)));
        table.game.moment(Seat(1))
    });
    assert!(moments[0] == moments[1] && moments[1] != moments[2], "{moments:?}");
}

#[test]
fn s23_androids_are_left_to_the_person_until_the_last_call() {
    let mut table = Table::new(&scenario(r#"players: 2, soundtrack: "mission-1""#), Level::Quick);
    let on_android = |command: &Command| matches!(command, Command::Lay { spot, .. } if spot.member.0 >= 2);
    assert!(!table.after(&Command::Wait(Seconds(200))).iter().any(on_android));
    assert!(table.clone().after(&Command::MoveOn).iter().any(on_android));
    assert!(table.after(&Command::Wait(Seconds(205))).iter().any(on_android));
}

#[test]
fn s17_crewmates_are_done_when_the_person_is_and_never_run_the_clock() {
    for level in [Level::Random, Level::Quick] {
        let mut table = Table::new(&scenario(r#"soundtrack: "mission-1""#), level);
        while table.planning().phase != Phase::Third {
            let plans = table.after(&Command::Listen);
            assert!(plans.iter().all(|it| matches!(
                it,
                Command::Lay { .. } | Command::TakeBack(_) | Command::Give { .. } | Command::Say(_)
            )));
        }
        assert!(table.planning().players.iter().all(|player| !player.done));
        table.after(&Command::Done);
        assert!(table.game.view(Viewer::Public).being_planned().is_none());
    }
}

#[test]
fn a_hint_lays_only_the_askers_cards_and_says_what_they_are_for() {
    let mut table = Table::new(&scenario(r#"soundtrack: "mission-1""#), Level::Quick);
    table.play(PERSON, &Command::Wait(Seconds(120)));
    let thought = DecisionJob::new(&table.game, PERSON, Level::Strong, 0, 0);
    let plan = thought.plan(&Playouts::UNTIL_DONE);
    plan.iter().for_each(|command| table.play(PERSON, command));
    let motive = thought.motive(&plan);
    assert!(!motive.planned_jobs.is_empty());
    assert!(motive.planned_jobs.iter().all(|planned_job| planned_job.member == MemberId(0)));
}
