//! Whole random games.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rangeband_core::{Chance, player_rng};
use rangeband_space_alert::{
    Action, Board, Element, Lane, Mission, Mode, Piles, SLOTS, Soundtrack, SpaceAlert, State, Threat, ThreatCard,
    Trajectory, resolve,
};
use rangeband_testing::check_random_games;

use crate::planning::scenario;

#[test]
fn random_games_keep_the_contract_for_one_to_five_players() {
    for players in 1..=5 {
        for clock in ["RealTime", "Relaxed"] {
            let fields = format!("players: {players}, clock: {clock}, common_threats: Mixed, serious_threats: Mixed");
            check_random_games::<SpaceAlert>(&scenario(&fields), 0..6);
        }
    }
    check_random_games::<SpaceAlert>(&scenario("players: 2, crew: 5"), 0..4);
}

#[test]
fn every_official_soundtrack_plays_to_its_end() {
    for track in Soundtrack::official() {
        check_random_games::<SpaceAlert>(&scenario(&format!("players: 3, soundtrack: {:?}", track.id)), 0..1);
    }
}

/// `resolve` passes over empty slots and over shots at nothing, which stepping with a listener does not.
#[test]
fn a_whole_resolution_ends_as_its_steps_do() {
    for seed in 0..3000 {
        let rng = &mut player_rng(seed);
        let threats = Vec::from_iter((0..rng.random_range(0..6)).map(|_| {
            let card = ThreatCard::base_game().choose(rng).unwrap().clone();
            let lane = if card.is_internal() { Lane::Internal } else { Lane::ALL[rng.random_range(0..3)] };
            Threat { card, turn: rng.random_range(1..=9), lane }
        }));
        let mode = if rng.random() { Mode::Mission } else { *Mode::ALL.choose(rng).unwrap() };
        let mut mission = Mission::new(mode, [(); 4].map(|()| *Trajectory::ALL.choose(rng).unwrap()), threats);
        mission.setup.active_squad = vec![0, 2];
        let mut boards = vec![Board::default(); rng.random_range(1..=6)];
        for (board, slot) in (0..boards.len()).flat_map(|board| (1..=SLOTS).map(move |slot| (board, slot))) {
            let words = if rng.random_ratio(1, 8) { &Action::WORDS[..] } else { &Action::WORDS[..7] };
            let action = words.choose(rng).map(|word| word.0).filter(|_| rng.random_ratio(2, 3));
            boards[board].set(slot, action, rng.random_ratio(1, 40));
        }
        let mut tiles = Piles { named: &Default::default(), chance: &mut Chance::seeded(seed) }.order();
        let mut stepped = State::new(&mission, &boards);
        while stepped.step(&mission, &mut tiles, &mut Vec::new()).is_some() {}
        assert_eq!(resolve(&mission, &boards, &mut tiles), stepped, "seed {seed}");
    }
}
