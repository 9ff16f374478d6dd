//! The property tests that every game's computer players must pass.

use std::ops::Range;

use rand::RngExt;
use rangeband_core::{Chance, Computer, Deployment, Events, Horizon, Seat, Viewer, player_rng};

use rangeband_coach::{Level, Match, Playouts, play_ahead};

/// Plays a match for each seed, and panics unless every plan is legal, has a motive and comes again from the same seed.
/// The finished games are returned, for checks of the game's own.
pub fn check_matches<G: Computer>(scenario: &G::Scenario, levels: &[Level], seeds: Range<u64>) -> Vec<G> {
    let unopened = G::new(scenario).expect("the scenario is valid");
    let check = |seed| {
        let mut playing = Match::new(unopened.clone(), levels, seed);
        for turn in 0.. {
            let mut before = playing.clone();
            let advanced = playing.advance(&Playouts::UNTIL_DONE);
            let Some((seat, plan)) = advanced.unwrap_or_else(|stuck| panic!("seed {seed}: {stuck:?}")) else { break };
            let known = before.game().as_known_to(seat);
            assert_eq!(known.view(Viewer::Seat(seat)), before.game().view(Viewer::Seat(seat)), "seed {seed}");
            known.motive(seat, &plan);
            if turn % 16 == 0 {
                assert_eq!(before.advance(&Playouts::UNTIL_DONE), Ok(Some((seat, plan))), "seed {seed}: the same plan");
            }
        }
        playing.game().clone()
    };
    seeds.map(check).collect()
}

/// Follows a match between `quick` players for each seed, and panics if the game breaks the contract of a duel.
///
/// No guess changes what a seat knows or what `quick` does, each guess can be played on, and each set-up is legal.
pub fn check_duels<G: Deployment>(scenario: &G::Scenario, seeds: Range<u64>) {
    let unopened = G::new(scenario).expect("the scenario is valid");
    for seed in seeds {
        let (mut playing, mut rng) = (Match::new(unopened.clone(), &[Level::Quick], seed), player_rng(!seed));
        while playing.game().outcome().is_none() {
            let game = playing.game();
            assert!((0.0..=1.0).contains(&game.prospects()), "seed {seed}: prospects are a chance");
            for seat in game.due().iter() {
                let (known, at) = (game.as_known_to(seat), format!("seed {seed}, round {}", game.round()));
                let plan = known.quick(seat, &mut rng.clone());
                assert_eq!(game.quick(seat, &mut rng.clone()), plan, "{at}: quick looks at no secret");
                let at_random = |game: &G| game.random(seat, &mut rng.clone());
                assert_eq!(at_random(game), at_random(&known), "{at}: nor does random");
                assert!(plan.last().is_some_and(G::ends_plan), "{at}: a plan is whole");
                let mut guessed = known.clone();
                guessed.guess(seat, &mut rng);
                assert_eq!(guessed.decision(seat), game.decision(seat), "{at}: a guess leaves the decision");
                let played = play_ahead(&mut guessed, seat, &plan, Horizon::Plans(2), rng.random());
                assert!(played.is_some(), "{at}: a guess can be played on");
                if let (true, [setup]) = (game.is_deploying(seat), &plan[..]) {
                    check_setups(game, seat, setup, seed);
                }
            }
            playing.advance(&Playouts::UNTIL_DONE).unwrap_or_else(|stuck| panic!("seed {seed}: {stuck:?}"));
        }
    }
}

fn check_setups<G: Deployment>(game: &G, seat: Seat, setup: &G::Command, seed: u64) {
    let rng = &mut player_rng(seed);
    assert_eq!(game.completed(seat, setup, rng).as_ref(), Some(setup), "seed {seed}: a whole set-up is kept");
    let mut setup = setup.clone();
    for _ in 0..20 {
        setup = game.varied(seat, &setup, rng);
        let played = game.clone().apply(seat, &setup, &mut Chance::seeded(0), &mut Events::ignored());
        assert_eq!(played, Ok(()), "seed {seed}: {setup:?} is legal");
    }
}
