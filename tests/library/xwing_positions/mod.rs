//! X-Wing's positions: taken from a game, written as a file, changed in the editor, and played on.

mod changes;
mod files;

use rangeband::playable::Playable;
use rangeband::scenarios;
use rangeband_core::{
    Chance, Computer, Document, Events, Game, Record, Seat, Viewer, player_rng, random_command, to_ron,
};
use rangeband_xwing::{Dial, Faction, Force, Library, Phase, ScenarioFile, Side, Squad, Value, XWing};

const MISSIONS: [&str; 5] =
    ["den-of-thieves-asteroids", "dogfight", "political-escort-100", "asteroid-run-100", "dark-whispers-100"];

fn library() -> &'static Library {
    Library::shipped()
}

/// Random squads on a small table. The moves are mostly sensible, or the ships would leave it without a fight.
fn random_game(seed: u64) -> Record<XWing> {
    let (mission, rng) = (MISSIONS[seed as usize % MISSIONS.len()], &mut player_rng(seed));
    let mut file: ScenarioFile = scenarios::find(mission.as_ref()).unwrap().document.read().unwrap();
    for side in Side::BOTH {
        let faction = Faction::ALL[(seed as usize / 2 + side.index()) % Faction::ALL.len()];
        file.set_force(side, Force::Squad(Squad::random(faction, 100, &library().cards, rng)));
    }
    if mission != MISSIONS[0] {
        file.dogfight.as_mut().unwrap_or(&mut file.mission).insert("rounds".into(), Value::One(7.0));
    }
    let mut record = Record::<XWing>::new(file.resolve(library()).unwrap(), seed).unwrap();
    while let Some((seat, at_random)) = random_command(record.game(), rng) {
        let is_sensible = record.game().decides_in_secret(seat) || record.game().is_setting_up();
        let plan = if is_sensible || record.history().steps().len().is_multiple_of(3) {
            record.game().quick(seat, rng)
        } else {
            vec![at_random]
        };
        plan.into_iter().for_each(|command| _ = record.play(seat, command).unwrap());
    }
    record
}

/// Through the text that the editor writes.
fn begin(file: &ScenarioFile) -> XWing {
    let text = to_ron(file);
    let record = Document::parse("position.ron", &text).and_then(|document| XWing::start(&document, 1));
    record.unwrap_or_else(|faults| panic!("{faults}{text}")).game().clone()
}

/// The rest of the game asks the same questions and has the same events.
fn assert_plays_on(record: &Record<XWing>, from: usize, file: &ScenarioFile) {
    let (mut game, context) = (begin(file), || format!("seed {}, step {from}:\n{}", record.seed(), to_ron(file)));
    for (nth, step) in record.history().steps().iter().enumerate().skip(from) {
        let decisions = |game: &XWing| [0, 1].map(|seat| game.decision(Seat(seat)));
        assert_eq!(decisions(&game), decisions(record.position(nth)), "at {nth} from {}", context());
        let (mut chance, mut events) = (Chance::scripted(step.chance.iter().copied()), Events::kept());
        game.apply(step.seat, &step.command, &mut chance, &mut events).unwrap();
        assert_eq!(events.into_vec(), step.events, "at {nth} from {}", context());
    }
    assert_eq!(game.outcome(), record.game().outcome(), "{}", context());
}

/// Says which of the wanted words no position was written with.
fn check_every_step(seeds: std::ops::Range<u64>, wanted: &'static str) -> Vec<&'static str> {
    let mut unseen = Vec::from_iter(wanted.split_whitespace());
    for record in seeds.map(random_game) {
        for step in 0..=record.history().steps().len() {
            let mut file = ScenarioFile::position_of(&record, step, None, library());
            let (shown, real) = (file.sketch(library()).unwrap(), record.position(step).view(Viewer::Public));
            assert_eq!(shown.faults, [], "seed {}, step {step}: {}", record.seed(), to_ron(&file));
            assert!(real.all_pieces().all(|piece| shown.view.pose_of(piece) == real.pose_of(piece)));
            // The editor writes the whole position anew at each change.
            if step % 2 == 1 {
                file.fit_positions(library());
            }
            assert_plays_on(&record, step, &file);
            let text = to_ron(&file);
            unseen.retain(|word| !text.contains(word));
            assert!(file.positions.played_since.len() < 40, "{text}");
        }
    }
    unseen
}

#[test]
fn any_position_of_a_random_game_plays_on_identically() {
    let wanted = "Attack( Modify( Destroyed faceup: discarded: touching: lock: has_flown: to_act: asteroids_waiting:";
    assert_eq!(check_every_step(0..5, wanted), [""; 0]);
}

#[test]
#[ignore = "it takes some minutes"]
fn the_positions_of_sixty_random_games_play_on_identically() {
    let wanted = "reinforcements: forerunners: bombs: Taken Escaped discards: known_facedown: doomed: switched_on: #2";
    assert_eq!(check_every_step(5..65, wanted), [""; 0]);
}

#[test]
fn a_position_of_a_game_that_began_from_one_plays_on_identically() {
    let first = random_game(1);
    let in_attacks =
        (0..first.history().steps().len()).filter(|&step| first.position(step).view(Viewer::Public).attack.is_some());
    for from in in_attacks.step_by(9).chain([0, 1]) {
        let scenario = ScenarioFile::position_of(&first, from, None, library()).resolve(library()).unwrap();
        let (mut record, rng) = (Record::<XWing>::new(scenario, 5).unwrap(), &mut player_rng(5));
        while let Some((seat, command)) = random_command(record.game(), rng) {
            record.play(seat, command).unwrap();
        }
        for step in 0..record.history().steps().len().min(3) {
            assert_plays_on(&record, step, &ScenarioFile::position_of(&record, step, None, library()));
        }
    }
}

#[test]
fn a_viewers_position_is_the_same_whatever_the_enemy_has_dialled() {
    let (record, viewer) = (random_game(1), Some(Viewer::Seat(Side::First.seat())));
    let (steps, mut compared, mut guessed) = (record.history().steps(), 0, 0);
    for (nth, step) in steps.iter().enumerate().filter(|it| it.1.seat == Side::Second.seat()) {
        let rangeband_xwing::Command::SetDial { ship, manoeuvre } = step.command else { continue };
        let table = record.position(nth).view(Viewer::Public);
        let other = table.dial_choice(&table[ship]).options.iter().map(|it| it.manoeuvre).find(|&it| it != manoeuvre);
        let mut twin = record.branch(nth, record.seed());
        twin.play(step.seat, rangeband_xwing::Command::SetDial { ship, manoeuvre: other.unwrap() }).unwrap();
        for later in (nth + 1..steps.len()).take(14) {
            if record.position(later).view(viewer.unwrap())[ship].dial != Dial::FaceDown {
                break;
            }
            let [file, twins] = [&record, &twin].map(|it| ScenarioFile::position_of(it, later, viewer, library()));
            assert_eq!(file, twins, "step {later}");
            let (game, real) = (begin(&file), record.position(later));
            assert!(game.view(Viewer::Public).phase == Phase::Planning || game.due() == real.due());
            guessed += usize::from(file.positions.imperial.iter().any(|it| it.dial_guessed));
            compared += 1;
            twin.play(steps[later].seat, steps[later].command.clone()).unwrap();
        }
        if compared > 60 {
            break;
        }
    }
    assert!(compared > 20 && guessed > 5, "{compared} compared, {guessed} with guesses");
}
