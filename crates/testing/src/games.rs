//! The property test that every game must pass.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;

use rangeband_core::{
    Chance, Events, Game, Loaded, PlayerRng, Record, STEP_LIMIT, Seat, Viewer, player_rng, random_command,
};

/// Serialising is slow, so it is tried at one position in this many.
const SENT_EVERY: usize = 50;

/// Plays one random game for each seed, and panics if the game breaks the contract of [`Game`].
///
/// Every sampled command is accepted; a refused one changes nothing; undo restores the state and does not roll again;
/// each viewer's events draw that viewer's table; and the save replays to the same state.
/// The finished games are returned, for checks of the game's own.
pub fn check_random_games<G: Game>(scenario: &G::Scenario, seeds: Range<u64>) -> Vec<Record<G>> {
    seeds.map(|seed| check_random_game(scenario, seed)).collect()
}

fn check_random_game<G: Game>(scenario: &G::Scenario, seed: u64) -> Record<G> {
    let mut record = Record::<G>::new(scenario.clone(), seed).expect("the scenario is valid");
    let (mut rng, mut meddler) = (player_rng(seed), player_rng(!seed));
    let seats = (0..record.game().seat_count()).map(Seat);
    let viewers = seats.clone().map(Viewer::Seat).chain([Viewer::Public]);
    let mut tables: Vec<_> = viewers.map(|viewer| (viewer, record.history().view(viewer, 0))).collect();
    let mut refusals = 0;

    loop {
        let game = record.game().clone();
        let at = format!("seed {seed}, after step {}", record.history().steps().len());
        assert!(record.history().steps().len() < STEP_LIMIT, "{at}: the game never ends");
        assert_eq!(game.due().is_empty(), game.outcome().is_some(), "{at}: someone is due until the game ends");
        for seat in seats.clone() {
            assert_eq!(game.decision(seat).is_some(), game.due().contains(seat), "{at}: due seats have decisions");
        }
        for (viewer, table) in &tables {
            assert_eq!(table, &game.view(*viewer), "{at}: the events draw the table of {viewer:?}");
        }
        refusals += usize::from(is_stale_command_refused(&record, &mut meddler, &at));
        if game.outcome().is_some() {
            break;
        }

        if record.history().steps().len().is_multiple_of(SENT_EVERY) {
            assert_can_be_sent(&game, &at);
        }
        let (seat, command) = random_command(&game, &mut rng).unwrap_or_else(|| panic!("{at}: no command"));
        let played = record.play(seat, command.clone());
        let step = played.unwrap_or_else(|refusal| panic!("{at}: {command:?} is refused: {refusal:?}")).clone();
        for (viewer, table) in &mut tables {
            let witnessed = step.events.iter().filter_map(|event| G::witness(event, *viewer));
            witnessed.for_each(|event| G::show(table, &event));
        }

        if meddler.random_ratio(1, 4) {
            let after = record.game().clone();
            assert!(record.undo());
            assert_eq!(record.game(), &game, "{at}: undo restores the state");
            let again = if meddler.random() { record.redo() } else { record.play(seat, command).ok() };
            assert_eq!(again, Some(&step), "{at}: undo does not roll again");
            assert_eq!(record.game(), &after, "{at}: the same step leads to the same state");
        }
    }

    assert!(refusals > 0, "seed {seed}: nothing was ever refused");
    let loaded = Loaded::<G>::from_save("save", &record.to_save()).unwrap_or_else(|faults| panic!("{faults}"));
    assert_eq!(loaded.save_faults, [], "seed {seed}: the save replays");
    assert_eq!(loaded.record.game(), record.game(), "seed {seed}: the save replays to the same state");
    assert_eq!(loaded.record.history(), record.history(), "seed {seed}: the save holds the whole history");
    record
}

/// Tries an earlier command from any seat, even one that does not exist. Most are illegal by now.
fn is_stale_command_refused<G: Game>(record: &Record<G>, rng: &mut PlayerRng, at: &str) -> bool {
    let Some(stale) = record.history().steps().choose(rng) else { return false };
    let mut game = record.game().clone();
    let seat = Seat(rng.random_range(0..=game.seat_count()));
    let (mut chance, mut events) = (Chance::recording(0, 0, Vec::new()), Events::kept());
    let refusal = game.apply(seat, &stale.command, &mut chance, &mut events).err();
    serde_json::to_string(&refusal).unwrap_or_else(|error| panic!("{at}: {error}"));
    let refused = refusal.is_some();
    if refused {
        assert_eq!(&game, record.game(), "{at}: refusing {:?} changes nothing", stale.command);
        assert_eq!(chance.into_outcomes(), [0u32; 0], "{at}: a refusal draws nothing");
        assert_eq!(events.into_vec(), [], "{at}: a refusal reports nothing");
    } else {
        assert!(record.game().due().contains(seat), "{at}: only a due seat may act");
    }
    refused
}

/// What a client gets of the game must make JSON, so that the client can be another device.
fn assert_can_be_sent<G: Game>(game: &G, at: &str) {
    for seat in game.due().iter() {
        let sent = serde_json::to_string(&(game.view(Viewer::Seat(seat)), game.decision(seat)));
        sent.unwrap_or_else(|error| panic!("{at}: {error}"));
    }
}
