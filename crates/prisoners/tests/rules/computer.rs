//! The computer players.

use std::sync::atomic::AtomicBool;

use rangeband_coach::{DecisionJob, Level, Match, Playouts, play_ahead};
use rangeband_core::{Computer, Deployment, Document, Duel, Horizon, player_rng};
use rangeband_testing::{check_duels, check_matches};

use crate::scene::*;

fn shipped() -> [Scenario; 2] {
    let texts = [
        include_str!("../../../../assets/scenarios/prisoners.ron"),
        include_str!("../../../../assets/scenarios/prisoners-terraforming.ron"),
    ];
    let file = |text| Document::parse("test", text).unwrap().read::<ScenarioFile>().unwrap();
    texts.map(|text| file(text).resolve(Library::shipped()).unwrap())
}

#[test]
fn quick_plays_legal_games_against_itself_and_random() {
    for scenario in shipped() {
        check_matches::<Prisoners>(&scenario, &[Level::Quick], 0..20);
        check_matches::<Prisoners>(&scenario, &[Level::Quick, Level::Random], 20..30);
        check_matches::<Prisoners>(&scenario, &[Level::Random, Level::Quick], 30..40);
    }
}

#[test]
fn the_contract_of_a_duel_holds() {
    shipped().iter().for_each(|scenario| check_duels::<Prisoners>(scenario, 0..6));
}

/// A match between `quick` players on the ready-made table, stopped as soon as `is_time`.
fn played_until(seed: u64, is_time: impl Fn(&Prisoners) -> bool) -> Match<Prisoners> {
    let [usual, _] = shipped();
    let mut playing = Match::new(Prisoners::new(&usual).unwrap(), &[Level::Quick], seed);
    while !is_time(playing.game()) && playing.advance(&Playouts::UNTIL_DONE).unwrap().is_some() {}
    playing
}

fn quick(scene: &Scene) -> Command {
    scene.game.quick(scene.due().seat(), &mut player_rng(0)).remove(0)
}

#[test]
fn strong_plays_a_legal_game_of_each_scenario() {
    for (mut scenario, levels) in
        shipped().into_iter().zip([[Level::Strong, Level::Quick], [Level::Quick, Level::Strong]])
    {
        scenario.rules.turns = 2;
        check_matches::<Prisoners>(&scenario, &levels, 0..1);
    }
}

#[test]
fn an_interrupted_search_still_gives_legal_plans() {
    let ([_, scenario], stop) = (shipped(), AtomicBool::new(true));
    let mut playing = Match::new(Prisoners::new(&scenario).unwrap(), &[Level::Strong], 0);
    while playing.advance(&Playouts::until(&stop)).unwrap().is_some() {}
    assert!(playing.game().outcome().is_some());
}

#[test]
fn quick_plays_other_companies_cages_rules_and_fixed_positions() {
    let fields = [
        "cages: []",
        r#"cages: [(name: "A", holds: South, x: 1, y: 29)], rules: (turns: 1, extra_turn_roll: 7)"#,
        "rules: (turns: 9, table_width: 40, table_depth: 60, bid_points: 0, most_push: 0, follow_up_cost: 0)",
        "rules: (control_zone: 5, exit_cost: 4, run_factor: 1, contact: 0.2, deployment_depth: 15, bid_points: 100)",
        "rules: (normal_base: 3, large_base: 4, cage_diameter: 5, push_cost: 3, freed_points: 0, survivor_points: 0)",
    ];
    let companies = &Library::shipped().companies;
    let texts = fields.iter().enumerate().map(|(index, fields)| {
        let (south, north) = (&companies[index % 4].id, &companies[(index + 2) % 4].id);
        format!(r#"(game: "prisoners", name: "", south: Ready("{south}"), north: Ready("{north}"), {fields})"#)
    });
    for text in texts.chain([include_str!("../../benches/crowded.ron").into()]) {
        let file: ScenarioFile = Document::parse("test", &text).unwrap().read().unwrap();
        let scenario = file.resolve(Library::shipped()).unwrap();
        check_matches::<Prisoners>(&scenario, &[Level::Quick], 0..3);
        check_duels::<Prisoners>(&scenario, 3..4);
    }
}

#[test]
fn guards_stand_at_most_cages_after_the_first_turn() {
    let views = (0..20).map(|seed| played_until(seed, |game| game.round() == 2).game().view(Viewer::Public));
    let guarded: usize = views.map(|view| view.cages.iter().filter_map(|cage| view.guard(cage.id)).count()).sum();
    assert!(guarded >= 56, "{guarded} of 80");
}

#[test]
fn prisoners_are_freed_and_most_then_stay_alive() {
    let views = (0..40).map(|seed| played_until(seed, |_| false).game().view(Viewer::Public));
    let freed = Vec::from_iter(views.flat_map(|view| view.models).filter(|model| model.freed));
    let alive = freed.iter().filter(|model| model.place != Place::Eliminated).count();
    assert!(freed.len() >= 50 && alive * 3 >= freed.len() * 2, "{alive} alive of {} freed of 160", freed.len());
}

#[test]
fn an_unguarded_cage_is_opened_at_once() {
    let south = [("swordhand", At(20.0, 12.0)), ("swordhand", caged("S2")), ("swordhand", At(3.0, 3.0))];
    let command = quick(&Scene::new(&south, &[("ravager", At(20.0, 26.0))]));
    assert!(matches!(command, Command::Act { action: Free(S2), .. }), "{command:?}");
}

#[test]
fn a_guard_goes_round_a_boulder_to_its_cage() {
    let north = [("ravager", At(10.0, 24.0)), ("ravager", caged("N2"))];
    let mut scene = Scene::of(on_terrain(position(&[("swordhand", At(10.0, 5.0))], &north), &[("boulder", 10.0, 8.2)]));
    scene.play(quick(&scene)).unwrap();
    assert_eq!(scene.view().guard(N2), Some(ModelId(0)));
}

#[test]
fn a_weak_model_does_not_charge_a_strong_one() {
    let mut scene = Scene::new(&[("torch-bearer", At(15.0, 10.0))], &[("cinder-tyrant", At(15.0, 14.0))]);
    while !scene.model(ModelId(0)).activated {
        if scene.due() == South { scene.play(quick(&scene)).unwrap() } else { scene.idle() }
    }
    let bearer = scene.model(ModelId(0));
    assert!(bearer.life == bearer.profile.life && bearer.at.distance(at(15.0, 14.0)) > 5.0, "{:?}", bearer.at);
}

#[test]
fn a_plainly_good_set_up_wins_more_playouts_than_a_plainly_bad_one() {
    let (seat, mut wins) = (North.seat(), [0.0; 2]);
    for seed in 0..100 {
        let game = played_until(seed, |game| game.is_deploying(seat)).game().clone();
        let Some(Decision::Deploy { models }) = game.decision(seat) else { panic!("North is to deploy") };
        // Strung out along the back edge, too far off to guard a cage in the first turn or to help each other.
        let straggle = |(model, place): (ModelId, u8)| Placement { model, at: at(0.9 + 7.0 * f64::from(place), 29.1) };
        let good = game.completed(seat, &Command::Deploy(Vec::new()), &mut player_rng(seed)).unwrap();
        let bad = Command::Deploy(models.iter().zip(0..).map(straggle).collect());
        for (wins, setup) in wins.iter_mut().zip([good, bad]) {
            *wins += 1.0 - play_ahead(&mut game.clone(), seat, &[setup], Horizon::End, seed).unwrap();
        }
    }
    assert!(wins[0] > wins[1] + 12.0, "{wins:?} of 100");
}

#[test]
fn the_lab_hears_of_fights_and_of_both_sides_rescues() {
    use rangeband_coach::{Measure, Setup, SingleThread, Study};

    let seat = North.seat();
    let setup = Setup { game: played_until(0, |game| game.is_deploying(seat)).game().clone(), seat, draft: None };
    let study = setup.study(Study::default(), 20, &SingleThread, |_| {});
    for measure in Measure::ALL.into_iter().filter(|it| !it.is_share()) {
        assert!(study.mean(measure).value().is_some_and(|mean| mean > 0.5), "{measure:?}");
    }
}

#[test]
fn a_draft_is_kept_and_a_model_moves_only_to_a_legal_spot() {
    let (seat, rng) = (South.seat(), &mut player_rng(0));
    let (game, captain) = (played_until(0, |game| game.is_deploying(seat)).game().clone(), ModelId(0));
    let holds =
        |setup: &Command, at| matches!(setup, Command::Deploy(all) if all.contains(&Placement { model: captain, at }));
    let draft = |at| Command::Deploy(vec![Placement { model: captain, at }]);
    let setup = game.completed(seat, &draft(at(15.0, 1.0)), rng).unwrap();
    assert!(holds(&setup, at(15.0, 1.0)));
    assert!(holds(&game.moved(seat, &setup, captain, [16.0, 1.0]).unwrap(), at(16.0, 1.0)));
    assert_eq!(game.moved(seat, &setup, captain, [16.0, 9.0]), None);
    assert_eq!(game.completed(seat, &draft(at(15.0, 9.0)), rng), None);
    assert!((0..20).all(|_| game.varied(seat, &setup, rng) != setup));
}

#[test]
fn the_other_sides_bid_changes_no_levels_choice() {
    let [_, scenario] = shipped();
    let [one, other] = [[4, 4, 4, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 4, 4, 4]].map(|bid| {
        let (mut game, chance, events) =
            (Prisoners::new(&scenario).unwrap(), &mut Chance::seeded(0), &mut Events::ignored());
        game.begin(chance, events);
        game.apply(South.seat(), &Command::Bid(bid.into()), chance, events).unwrap();
        Level::ALL.map(|level| DecisionJob::new(&game, North.seat(), level, 7, 1).plan(&Playouts::UNTIL_DONE))
    });
    assert_eq!(one, other);
}

#[test]
fn prospects_in_turn_three_foretell_the_winner() {
    let forecasts = (0..400).map(|seed| {
        let mut playing = played_until(seed, |game| game.round() == 3);
        let before = playing.game().prospects();
        playing.finish().unwrap();
        (before - playing.game().prospects()) * (before - playing.game().prospects())
    });
    let error = forecasts.sum::<f64>() / 400.0;
    assert!(error < 0.17, "{error}, where always saying a half would give about 0.23");
}

fn strong(scene: &Scene) -> Command {
    scene.game.strong(scene.due().seat(), &mut player_rng(0), &Playouts::UNTIL_DONE).remove(0)
}

#[test]
fn an_only_guard_keeps_its_cage_shut_while_a_rescuer_is_at_hand() {
    let north = [("cinder-tyrant", At(10.0, 18.0)), ("ravager", caged("N2"))];
    for level in [quick, strong] {
        let mut scene = Scene::new(&[("old-sergeant", At(10.0, 11.4))], &north);
        while scene.view().turn == 1 && scene.model(ModelId(0)).place == Place::Table {
            assert_eq!(scene.view().guard(N2), Some(ModelId(0)));
            if scene.due() == South { scene.play(level(&scene)).unwrap() } else { scene.idle() }
        }
    }
}

#[test]
fn strong_strikes_down_a_weak_guard_and_frees_the_prisoner_in_the_last_turn() {
    let south = [("lantern-captain", At(17.0, 14.0)), ("swordhand", At(22.0, 13.0)), ("swordhand", caged("S2"))];
    let guard = Start::Standing { x: 20.0, y: 15.4, wounds: 7, acted: false, unloaded: false, freed: false };
    let mut file = position(&south, &[("ravager", guard)]);
    (file.rules.turns, file.rules.extra_turn_roll) = (Some(1), Some(7));
    let mut scene = Scene::of(file);
    while scene.game.outcome().is_none() {
        scene.dice(&[6, 6, 6, 6, 6]);
        if scene.due() == South { scene.play(strong(&scene)).unwrap() } else { scene.idle() }
    }
    assert!(scene.model(ModelId(2)).freed);
}

#[test]
fn the_chance_is_the_same_when_all_conquest_points_are_multiplied() {
    let chance = |times: u8| {
        let mut file =
            position(&[("swordhand", At(20.0, 12.0)), ("swordhand", caged("S2"))], &[("ravager", At(20.0, 22.0))]);
        let rules = &mut file.rules;
        (rules.freed_points, rules.trooper_points) = (Some(3 * times), Some(times));
        [rules.survivor_points, rules.independent_points, rules.officer_points] = [Some(2 * times); 3];
        Scene::of(file).game.prospects()
    };
    assert_near!(chance(1), chance(10));
    assert!(chance(1) > 0.6, "{}", chance(1));
}

#[test]
fn a_guessed_game_rolls_fair_dice() {
    let scene = Scene::new(&[("swordhand", At(15.0, 10.0))], &[("slag-brute", At(15.0, 11.4))]);
    let (target, rng) = (scene.ids::<1>(North)[0], &mut player_rng(0));
    let attack = Command::Act { model: ModelId(0), action: Attack(target), path: Vec::new(), push: 0 };
    let losses = (0..4000).map(|_| {
        let mut game = scene.game.clone();
        game.guess(South.seat(), rng);
        for (side, command) in [(South, &attack), (North, &Command::Push(0))] {
            game.apply(side.seat(), command, &mut Chance::seeded(0), &mut Events::ignored()).unwrap();
        }
        f64::from(15 - game.view(Viewer::Public).model(target).unwrap().life)
    });
    assert_near!(
        losses.sum::<f64>() / 4000.0,
        scene.preview(ModelId(0), Attack(target), &[]).attack.odds().mean_loss,
        0.1
    );
}
