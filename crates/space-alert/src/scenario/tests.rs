//! Files that are written back, kept from a game, and changed.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rangeband_core::{Document, Game, Record, Seat, Viewer, player_rng, to_ron};

use crate::*;

fn file(fields: &str) -> ScenarioFile {
    let text = format!(r#"(game: "space-alert", name: "Test", {fields})"#);
    Document::parse("test.ron", &text).unwrap().read().unwrap()
}

fn briefing(file: &ScenarioFile) -> PlanningSettings {
    file.resolve().unwrap().briefing().unwrap().clone()
}

fn with_timeline(timeline: &Timeline) -> ScenarioFile {
    let (mut file, soundtrack) = (file(""), Some(Soundtrack { id: String::new(), timeline: timeline.clone() }));
    file.set_briefing(&PlanningSettings { soundtrack, ..briefing(&file) });
    file
}

fn read_back(file: &ScenarioFile) -> Scenario {
    Scenario::read(&Document::parse("test.ron", &to_ron(file)).unwrap()).unwrap()
}

fn heard_out(scenario: Scenario, seed: u64) -> Record<SpaceAlert> {
    let mut record = Record::new(scenario, seed).unwrap();
    record.play(Seat(0), Command::Wait(Seconds(u16::MAX))).unwrap();
    record
}

#[test]
fn a_file_is_written_as_people_write_it_and_without_its_defaults() {
    let mut file = file(
        r#"players: 4, crew: 5, clock: RealTime, timeline: (mode: "test-run", phase_ends: [60, 120],
            threats: [(at: 5, turn: 1, zone: red, serious: false, card: "E1-07")], incoming_data: [], data_transfers: [30])"#,
    );
    file.set_briefing(&briefing(&file));
    let written = r#"(
    game: "space-alert",
    name: "Test",
    crew: 5,
    timeline: (
        mode: "test-run",
        phase_ends: [60, 120],
        threats: [(at: 5, turn: 1, zone: red, card: "E1-07")],
        data_transfers: [30],
    ),
)
"#;
    assert_eq!(to_ron(&file), written);
}

#[test]
fn every_soundtrack_and_a_table_game_read_back_the_same() {
    let table = include_str!("../../../../docs/examples/space-alert-game.ron");
    let table =
        file(&format!("table: {}", table.replacen("threats:", r#"setup: (stations: ["lower-red"]), threats:"#, 1)));
    let mut rewritten = table.clone();
    let Round::Table(game) = table.round() else { panic!("it is no table game") };
    rewritten.set_table(&game);
    assert_eq!(read_back(&rewritten), table.resolve().unwrap());
    assert!(!to_ron(&rewritten).contains("r#") && table.losses().is_empty());
    for track in Soundtrack::official() {
        for file in [with_timeline(&track.timeline), file(&format!("soundtrack: {:?}", track.id))] {
            assert_eq!(read_back(&file), file.resolve().unwrap());
        }
    }
    assert_eq!(file(r#"table: (trajectories: (red: 1), threats: [], crew: [], note: "Ours")"#).losses().len(), 1);
}

#[test]
fn a_random_mission_that_is_kept_is_announced_alike_whatever_the_seed() {
    for (seed, players) in (0..40).zip((1..=5).cycle()) {
        let first = heard_out(file(&format!("players: {players}, common_threats: Mixed")).resolve().unwrap(), seed);
        let again = heard_out(read_back(&first.game().to_file().unwrap()), seed + 1000);
        let [first, again] = [first, again].map(|record| record.game().view(Viewer::Public));
        assert_eq!(first.mission, again.mission);
        assert_eq!(first.planning.unwrap().calls, again.planning.unwrap().calls);
    }
}

#[test]
fn any_mission_of_the_lab_gets_a_sound_timeline_that_brings_the_same_threats() {
    for (seed, track) in (0..80).zip(Soundtrack::official().iter().cycle()) {
        let crew = 4 + seed as usize % 2;
        let dealt = file(&format!("players: {crew}, soundtrack: {:?}", track.id)).resolve().unwrap();
        let mission = heard_out(dealt, seed).game().view(Viewer::Public).mission;
        let kept = ScenarioFile::of_mission("Kept".into(), &mission, crew);
        let view = heard_out(read_back(&kept), 0).game().view(Viewer::Public);
        assert_eq!((&view.mission, view.boards().len()), (&mission, crew));
        let timeline = briefing(&kept).soundtrack.unwrap().timeline;
        let mut times = Vec::from_iter(timeline.cues().map(|(_, at)| at));
        times.sort();
        assert!(times.is_sorted_by(|a, b| a.plus(10) <= *b), "{timeline:?}");
        assert!(
            timeline.threats.iter().all(|call| call.at.plus(60) <= timeline.phase_ends[usize::from(call.turn > 4)])
        );
    }
}

#[test]
fn adding_moving_and_removing_announcements_keeps_a_timeline_sound() {
    for seed in 0..40 {
        let (mut timeline, rng) = (Timeline::random(seed), &mut player_rng(seed));
        for _ in 0..40 {
            let (track, (cue, _)) = (*Track::ALL.choose(rng).unwrap(), timeline.cues().choose(rng).unwrap());
            let at = Seconds(rng.random_range(1..timeline.end().0));
            match (rng.random_range(0..4), cue) {
                (0, _) => _ = timeline.add(track, rng.random_bool(0.5).then_some(at)),
                (1, _) => timeline.remove(cue),
                (_, Cue(Track::Threats, index)) => {
                    let (turn, zone) = (rng.random_range(1..=8), timeline.threats[index].zone);
                    let Cue(_, index) = timeline.move_threat(index, turn, zone);
                    assert_eq!((timeline.threats[index].turn, timeline.threats[index].zone), (turn, zone));
                }
                (_, Cue(Track::PhaseEnds, 2)) => timeline.stretch_to(Seconds(rng.random_range(400..900))),
                _ => _ = timeline.set_time(cue, Seconds(rng.random_range(0..1000))),
            }
            assert_eq!(with_timeline(&timeline).resolve().err(), None, "{timeline:?}");
        }
    }
}

#[test]
fn a_change_of_mode_keeps_the_soundtracks_length() {
    let mut timeline = Timeline::around(Mode::Mission, []);
    for (mode, ends) in [(Mode::TestRun, vec![240, 600]), (Mode::Simulation, vec![240, 455, 600])] {
        timeline.set_mode(mode);
        assert_eq!(Vec::from_iter(timeline.phase_ends.iter().map(|end| end.0)), ends);
    }
}

#[test]
fn a_file_with_faults_is_laid_out_with_its_doubtful_cards_face_down() {
    let faulty = file(
        r#"players: 9, timeline: (phase_ends: [], threats: [(at: 1, turn: 1, zone: red, card: "E1-07"),
            (at: 1, turn: 2, zone: internal, card: "E1-07"), (at: 1, turn: 3, zone: blue), (at: 1, turn: 0, zone: red)])"#,
    );
    let view = faulty.sketch();
    assert!(faulty.resolve().is_err());
    assert_eq!(Vec::from_iter(view.mission.threats().iter().map(|it| it.card.is_face_down())), [false, true, true]);
    assert_eq!(State::new(&view.mission, &view.boards()).crew.len(), 5);
}
