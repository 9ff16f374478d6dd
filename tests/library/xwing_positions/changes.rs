//! The editor's changes to a position.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rangeband_core::{Chance, Events, Game, PlayerRng, Viewer, play_out, player_rng};
use rangeband_geometry::Pose;
use rangeband_xwing::{OffTable, Phase, Piece, Rearranging, ScenarioFile, ShipId, Side, View};

use super::{begin, library, random_game};

fn add(file: &mut ScenarioFile, side: Side, pilot: &str, pose: Option<Pose>) -> Piece {
    file.rearrange(library(), |it| it.add_ship(side, library().cards.pilot(pilot)?, pose)).unwrap()
}

fn table(file: &ScenarioFile) -> View {
    file.sketch(library()).unwrap().view
}

#[test]
fn locks_and_contacts_follow_their_ships_as_others_come_and_go() {
    let mut file = ScenarioFile::empty_board();
    add(&mut file, Side::Second, "academypilot", None);
    add(&mut file, Side::Second, "darthvader", Some(Pose::new(300.0, 300.0, 0.0)));
    let luke = add(&mut file, Side::First, "lukeskywalker", Some(Pose::new(340.1, 300.0, 0.0)));
    file.rearrange(library(), |it| it.start(luke).map(|start| start.lock = Some(1)));
    add(&mut file, Side::First, "rookiepilot", None);
    file.rearrange(library(), |it| it.remove(Piece::Ship(ShipId(2))));
    let view = begin(&file).view(Viewer::Public);
    let (luke, vader) = (&view.ships[0], ShipId(2));
    assert_eq!(
        (&*view[vader].pilot.id, luke.locks.first(), luke.touching.first()),
        ("darthvader", Some(vader), Some(vader))
    );
}

#[test]
fn a_position_needs_no_legal_total_and_shows_each_fault_on_its_piece() {
    let mut file = ScenarioFile::empty_board();
    (0..5).for_each(|_| _ = add(&mut file, Side::First, "outerrimsmuggler", None));
    add(&mut file, Side::Second, "darthvader", Some(Pose::new(300.0, 300.0, 0.0)));
    assert!(file.resolve(library()).is_ok());
    let twin = add(&mut file, Side::Second, "darthvader", Some(Pose::new(310.0, 300.0, 0.0)));
    let faults = file.sketch(library()).unwrap().faults.into_iter().map(|it| (it.0, it.1.message));
    assert!(faults.eq([(twin, "xwing-start-overlap"), (twin, "xwing-squad-unique")]));
}

#[test]
fn an_attack_goes_on_through_a_change_that_it_fits_and_begins_again_after_one_that_it_does_not() {
    let record = random_game(1);
    let in_attack =
        |&step: &usize| record.position(step).view(Viewer::Public).attack.is_some_and(|it| !it.attack.is_empty());
    let step = (0..record.history().steps().len()).find(in_attack).unwrap();
    let mut file = ScenarioFile::position_of(&record, step, None, library());
    let (view, shot) = (table(&file), table(&file).attack.unwrap().shot);
    let onlooker = view.ships.iter().find(|it| ![shot.attacker, shot.target].contains(&it.id)).unwrap().id;
    file.rearrange(library(), |it| it.start(Piece::Ship(onlooker)).map(|start| start.stress = 3));
    assert_eq!(table(&file).attack, view.attack);
    file.rearrange(library(), |it| it.take_off(Piece::Ship(shot.target), OffTable::Destroyed));
    assert_eq!((table(&file).attack, table(&file).active), (None, Some(shot.attacker)));
}

fn change_at_random(it: &mut Rearranging, rng: &mut PlayerRng) -> Option<()> {
    let (piece, side) = (it.view.all_pieces().choose(rng)?, *Side::BOTH.choose(rng)?);
    let pose = Pose::new(rng.random_range(70.0..840.0), rng.random_range(70.0..840.0), rng.random_range(0.0..360.0));
    let pose = rng.random_bool(0.5).then_some(pose);
    let phases = [Phase::Setup, Phase::Planning, Phase::Activation, Phase::Combat, Phase::End];
    match rng.random_range(0..11) {
        0 => it.remove(piece),
        1 => it.add_ship(side, library().cards.pilots.iter().filter(|it| !it.unique).choose(rng)?, pose).map(drop),
        2 => it.add_reinforcement(side, pose).map(drop),
        3 => it.add_object(0, pose).map(drop),
        4 => it.add_asteroid(2, pose).map(drop),
        5 => it.load_force(side, library().squads.choose(rng)?.squad.clone()),
        6 => it.take_off(piece, *[OffTable::Destroyed, OffTable::Taken, OffTable::Waiting].choose(rng)?),
        7 => it.deal(piece.ship()?, "consolefire"),
        8 => it.set_active(piece.ship()?),
        9 => phases.choose(rng).map(|&phase| it.set_phase(phase)),
        _ => it.bring(piece, pose).map(drop),
    }
}

/// The only faults that a change may leave are those that the player has asked for.
#[test]
fn random_changes_leave_a_position_that_plays_or_says_what_is_impossible() {
    const ASKED_FOR: [&str; 6] = [
        "xwing-start-overlap",
        "xwing-start-destroyed",
        "xwing-squad-size",
        "xwing-squad-points",
        "xwing-no-winner",
        "xwing-no-room",
    ];
    let mut played = 0;
    for seed in 0..5 {
        let (record, rng) = (random_game(seed), &mut player_rng(seed));
        for step in [0, 12, record.history().steps().len() / 2] {
            let mut file = ScenarioFile::position_of(&record, step, None, library());
            for _ in 0..14 {
                file.rearrange(library(), |it| change_at_random(it, rng));
                match file.resolve(library()) {
                    Ok(_) => {
                        played += usize::from(
                            play_out(&mut begin(&file), &mut Chance::seeded(seed), rng, &mut Events::ignored()).is_ok(),
                        )
                    }
                    Err(faults) => assert!(faults.iter().all(|it| ASKED_FOR.contains(&it.cause.message)), "{faults:?}"),
                }
            }
        }
    }
    assert!(played > 100, "{played}");
}
