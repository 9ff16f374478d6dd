//! Space Alert's campaigns and its missions of two phases, as whole games.

use rangeband::narration::NarratedView;
use rangeband::playable::Playable;
use rangeband_core::{Document, Game, Level, Outcome, Record, Seat, Viewer};
use rangeband_host::Witnessed;
use rangeband_space_alert::{
    Board, Command, Damage, Deck, Element, Hand, MemberId, Mode, PerZone, Phase, Puzzle, Repair, Repairs, Scenario,
    Score, Seconds, Solver, SpaceAlert, Tile, View, Zone,
};
use rangeband_testing::{check_matches, check_random_games};
use serde_json::{Value, from_value, json};

/// Two threats that a crew often survives, though not unharmed.
const MILD: &str = r#"timeline: (phase_ends: [30, 60, 90], data_transfers: [40],
    threats: [(at: 5, turn: 3, zone: internal), (at: 35, turn: 8, zone: red)])"#;
/// The second threat is announced once its first turns are locked, so even a good crew takes damage.
const AMBUSH: &str = r#"timeline: (phase_ends: [30, 60, 90],
    threats: [(at: 5, turn: 1, zone: red, card: "E1-07"), (at: 80, turn: 5, zone: blue, card: "E1-05")])"#;
const SHORT: &str = r#"timeline: (mode: "mission", phase_ends: [100, 200],
    threats: [(at: 10, turn: 2, zone: internal), (at: 60, turn: 3, zone: white, card: "E1-07")])"#;

fn scenario(fields: &str) -> Scenario {
    let text = format!(r#"(game: "space-alert", name: "Test", {fields})"#);
    SpaceAlert::read_scenario(&Document::parse("test.ron", &text).unwrap()).unwrap()
}

fn view(game: &SpaceAlert) -> View {
    game.view(Viewer::Public)
}

#[test]
fn random_campaigns_keep_the_contract_of_a_game_and_are_told_to_their_end() {
    let (mut flown, mut repairs) = ([0; 3], 0);
    for (players, clock) in [(1, "RealTime"), (3, "Relaxed"), (5, "RealTime")] {
        let scenario = scenario(&format!("campaign: true, players: {players}, clock: {clock}, {MILD}"));
        for record in check_random_games::<SpaceAlert>(&scenario, 0..10) {
            let told = NarratedView::of(Witnessed::of(record.history(), Viewer::Public, usize::MAX));
            let campaign = told.view.campaign.unwrap();
            assert!(
                told.log.entries[0].text.starts_with("Mission 1") && record.to_save().starts_with("(save_format: 7")
            );
            flown[campaign.log.len() - 1] += 1;
            repairs += campaign.repairs.iter().flat_map(Repairs::made).count();
        }
    }
    assert!(flown.iter().all(|&count| count > 0) && repairs > 10, "{flown:?} flown, with {repairs} repairs");
}

#[test]
fn a_crew_of_computers_flies_a_campaign_and_never_passes_a_repair_up() {
    let mut repairs = Vec::new();
    for (players, level) in [(2, Level::Quick), (4, Level::Quick), (4, Level::Random)] {
        let games = check_matches::<SpaceAlert>(
            &scenario(&format!("campaign: true, players: {players}, {AMBUSH}")),
            &[level],
            0..3,
        );
        let campaigns = Vec::from_iter(games.iter().map(|game| view(game).campaign.unwrap()));
        if level == Level::Quick {
            assert!(campaigns.iter().any(|campaign| campaign.log.len() == 3));
            repairs.extend(campaigns.into_iter().flat_map(|campaign| campaign.repairs).flat_map(|it| it.done));
        }
    }
    assert!(!repairs.is_empty() && repairs.iter().all(|(_, repair)| repair.is_some()), "{repairs:?}");
}

#[test]
fn s_16_closed_hands_are_closed_in_a_campaigns_next_mission_too() {
    let quiet = "campaign: true, players: 2, clock: Relaxed, timeline: (phase_ends: [10, 20, 30], threats: [])";
    let mut record = Record::<SpaceAlert>::new(scenario(quiet), 1).unwrap();
    let next = view(record.game()).campaign.unwrap().next_mission();
    for command in [Command::Wait(Seconds(30)), Command::ResolveThrough(13), Command::Resolve, Command::FlyOn(next)] {
        record.play(Seat(0), command).unwrap();
    }
    let players = record.history().view(Viewer::Seat(Seat(0)), usize::MAX).planning.unwrap().players;
    assert_eq!((players[0].hand.cards().len(), players[1].hand), (9, Hand::Unseen(9)));
}

#[test]
fn s_62_a_mission_of_two_phases_has_all_the_rules_and_jumps_in_turn_8() {
    let short = scenario(&format!("players: 2, {SHORT}"));
    for record in check_random_games::<SpaceAlert>(&short, 0..6) {
        let (first, last) = (record.history().view(Viewer::Public, 0).planning.unwrap(), view(record.game()));
        assert!(first.players[0].hand.cards().iter().any(|card| card.is_heroic()) && first.heroic[3].is_some());
        assert_eq!((last.mission.mode, last.planning.as_ref().unwrap().phase), (Mode::ShortMission, Phase::Second));
        assert!(record.game().outcome() == Some(Outcome::Perished) || last.state().unwrap().moment().turn == 8);
        assert!(record.to_save().starts_with("(save_format: 7"));
    }
    for game in check_matches::<SpaceAlert>(&short, &[Level::Quick], 0..3) {
        let (view, Some(Outcome::Survived { score })) = (view(&game), game.outcome()) else {
            panic!("the ship is lost")
        };
        let mut solver = Solver::new(Puzzle { deck: Deck::Legal, ..Puzzle::of(&view) }, 0);
        solver.run(20_000);
        let best = solver.best();
        assert!(score > 0 && best.score() >= 8.0, "{score}, and at best {}", best.score());
        assert!(best.boards.iter().flat_map(Board::actions).all(|(slot, _)| slot <= 7));
    }
}

fn case_of_repairs(case: &Value) -> Value {
    let before = &case["before"];
    let tiles = PerZone::from_fn(|zone| from_value(before["damage"][json!(zone).as_str().unwrap()].clone()).unwrap());
    let is_out = |member| before["knocked_out"].as_array().unwrap().contains(&json!(member));
    let mut repairs = Repairs {
        before: Damage { tiles, disabled_squads: from_value(before["squads_disabled"].clone()).unwrap() },
        knocked_out: (0..before["crew"].as_u64().unwrap()).map(is_out).collect(),
        done: Vec::new(),
    };
    for (word, member) in case["repairs"].as_array().unwrap().iter().zip((0..).map(MemberId)) {
        let repair = match word.as_str().unwrap().split_once(':') {
            Some((zone, tile)) => {
                Some(Repair::Tile(from_value(json!(zone)).unwrap(), from_value::<Tile>(json!(tile)).unwrap()))
            }
            None => (word == "squad").then_some(Repair::Squad),
        };
        match repairs.next() == Some(member) && repairs.allows(repair).is_ok() {
            true => repairs.done.push((member, repair)),
            false if repair.is_some() => return json!({ "legal": false }),
            false => {}
        }
    }
    let left = repairs.left();
    let damaged = Zone::ALL.iter().filter(|&&zone| !left.tiles[zone].is_empty());
    let damage =
        Value::from_iter(damaged.map(|&zone| (json!(zone).as_str().unwrap().to_owned(), json!(left.tiles[zone]))));
    json!({ "legal": true, "damage": damage, "squads_disabled": left.disabled_squads })
}

/// The expansion's bonus points are added like a threat's.
fn case_of_score(case: &Value) -> Value {
    let score = |mission: &Value| {
        let points = |key: &str| mission[key].as_i64().unwrap() as i32;
        let (destroyed, window) = (points("threat_points") + points("bonus_points"), points("visual_points"));
        (mission["outcome"] == "won").then(|| Score {
            destroyed,
            window,
            tiles: -points("penalties"),
            ..Score::default()
        })
    };
    let missions: Option<Vec<_>> = case["missions"].as_array().unwrap().iter().map(score).collect();
    json!({ "score": missions.map(|missions| Score::of_campaign(&missions).total()) })
}

#[test]
#[ignore = "it needs a folder of cases, named by RANGEBAND_TEST_CAMPAIGN_CASES"]
fn other_programs_cases_of_repairs_and_scores_come_out_alike() {
    let mut checked = 0;
    for file in std::fs::read_dir(std::env::var_os("RANGEBAND_TEST_CAMPAIGN_CASES").unwrap()).unwrap() {
        let case: Value = serde_json::from_slice(&std::fs::read(file.unwrap().path()).unwrap()).unwrap();
        let found = match case["ask"].as_str() {
            Some("repairs") => case_of_repairs(&case),
            Some("score") => case_of_score(&case),
            // Experience belongs to the expansion.
            _ => continue,
        };
        assert_eq!(found, case["expect"], "{}", case["id"]);
        checked += 1;
    }
    println!("{checked} cases passed");
    assert!(checked > 0);
}
