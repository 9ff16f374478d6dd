//! Missions that are within the limits, and still try to loop or to leave a player with no answer.

use super::*;

/// Both squads have these abilities.
fn giving(abilities: &str) -> Scene<2> {
    let rule = format!(r#"special_rules: [(id: "", name: "", abilities: [{abilities}])]"#);
    let rules = own(&format!(
        r#"{ONE_STEP_EACH}, rounds: 200, points_decide: true, victories: [], counters: ["laps"], {rule}"#
    ));
    Scene::new([("rookiepilot", rebel()), ("academypilot", at_range(2))]).rules(rules)
}

fn unplaced(steps: &str, more: &str) -> Scene<2> {
    let rules = own(&format!("setup: [{steps}], points_decide: true, victories: [], {more}"));
    Scene::unplaced(["rookiepilot", "academypilot"]).rules(rules)
}

#[test]
fn abilities_that_set_each_other_off_draw_the_game() {
    let loops = [
        "When(window: Gained, then: [Lose(You, Focus), Gain(You, Focus)])",
        "When(window: WouldGain, then: [Gain(You, Evade)])",
        "When(window: Gained, of: (who: Enemies), then: [Gain(You, Focus), Lose(You, Focus)])",
        "When(window: Gained, then: [Fly([(bearing: Stop, speed: 0)], White)]),
         When(window: Manoeuvred, only: [Has(You, Focus)], then: [Fly([(bearing: Stop, speed: 0)], White)])",
        "When(window: Gained, then: [DealFaceup(You)]), When(window: BeingDealt, then: [DiscardDealt, Damage(You, 3)])",
        "When(window: Gained, then: [RollDamage(You, 1)]), When(window: BeforeAttackDice, then: [RollDamage(You, 1)])",
    ];
    for abilities in loops {
        let (mut play, _) =
            giving(&format!("When(window: CombatStart, then: [Gain(You, Focus)]), {abilities}")).start();
        let view = play.finish_round().view();
        assert_eq!((view.round, view.draw), (1, Some(Victory::Endless)), "{abilities}");
    }
}

#[test]
fn a_loop_that_fans_out_is_cut_short() {
    let echoes = "When(window: Gained, then: [Gain(You, Focus)]),".repeat(7);
    let (mut play, [_, tie]) =
        giving(&format!("When(window: CombatStart, then: [Gain(You, Focus)]), {echoes}")).start();
    assert_eq!(play.finish_round().view().draw, Some(Victory::Endless));
    assert!(play.ship(tie).tokens[Token::Focus] < 200);
}

#[test]
fn a_player_cannot_attack_for_ever() {
    let (mut play, [rookie, target]) = giving("When(window: AttackOver, may: true, then: [Attack()])").start();
    play.until(attack_of(rookie));
    let mut attacks = 0;
    while play.game.outcome().is_none() && attacks < 2000 {
        play.dice(&[]).answer(Command::Attack { weapon: Weapon::Primary, target });
        attacks += 1;
    }
    assert_eq!(play.view().draw, Some(Victory::Endless));
}

#[test]
fn offers_that_are_all_declined_cannot_fill_a_game() {
    let offer = r#"When(window: Gained, of: (who: All), may: true, then: [Tally("laps", 1)]),"#;
    let gains = "Gain(You, Focus),".repeat(40);
    let (mut play, _) = giving(&format!("When(window: CombatStart, then: [{gains}]), {}", offer.repeat(7))).start();
    assert_eq!(play.finish_round().view().draw, Some(Victory::Endless));
}

#[test]
fn much_that_ends_in_each_phase_is_limited_over_the_game() {
    let tallies = format!("When(window: CombatStart, then: [{}]),", r#"Tally("laps", 1),"#.repeat(50));
    let (mut play, _) = giving(&tallies.repeat(8)).start();
    assert_eq!(play.skip_rounds(25).game.outcome(), None);
    assert_eq!(play.skip_rounds(1).view().draw, Some(Victory::Endless));
}

#[test]
fn reinforcements_without_end_stop_at_the_round_limit() {
    let side = |pilot| format!(r#"(reinforcements: (pilot: "{pilot}", zone: []))"#);
    let doom = r#"special_rules: [(id: "", name: "", abilities: [When(window: EndStart, then: [Damage(You, 20)])])]"#;
    let fields = format!("rounds: 200, rebel: {}, imperial: {}, {doom}", side("rookiepilot"), side("academypilot"));
    let (mut play, _) = unplaced("BySkill(rebel: [], imperial: [])", &fields).start();
    play.place_next().place_next();
    while play.game.outcome().is_none() {
        play.plan(&[]).reaches(is_deployment);
        while play.due().is_some_and(|(_, decision)| is_deployment(&decision)) {
            play.place_next();
        }
    }
    let view = play.view();
    assert_eq!((view.round, view.ships.len(), view.points_destroyed(Side::First)), (200, 4, 200 * 12));
}

#[test]
fn an_asteroid_may_not_leave_later_pieces_no_room() {
    let corner = "Within(edges: [Top], by: 100), Within(edges: [Right], by: 100), Apart(from: Asteroids, by: 300)";
    let steps = format!(
        r#"Asteroids(zone: []), Place(side: Rebel, pieces: [(what: Objects("buoy"), zone: [{corner}])]), BySkill(rebel: [], imperial: [])"#
    );
    let mut scene = unplaced(&steps, r#"objects: [(id: "buoy", name: "", count: 1, width: 20)]"#);
    scene.file.asteroids = Some(1);
    let (play, _) = scene.start();
    refused!(play.could_place_asteroid(200.0, 200.0), Refusal::NoRoomLeft);
    assert_eq!(play.could_place_asteroid(400.0, 400.0), Ok(()));
}

#[test]
fn a_choice_of_edge_that_leaves_no_room_draws_the_game() {
    let corner = "[Within(edges: [Top], by: 60), Within(edges: [Right], by: 60)]";
    let mut scene = unplaced(&format!("Asteroids(zone: []), ChooseEdge, BySkill(rebel: {corner}, imperial: [])"), "");
    scene.file.asteroids = Some(1);
    let (mut play, _) = scene.start();
    play.answer(Command::PlaceAsteroid { asteroid: AsteroidId(0), pose: Pose::new(FAR - 30.0, FAR - 30.0, 0.0) });
    assert_eq!(play.answer(Command::Choose(Choice::Edge(TableEdge::Top))).view().draw, Some(Victory::NoRoom));
}

#[test]
fn the_suggested_set_up_suits_the_limits_of_pieces_that_come_first_in_their_step() {
    let buoys = r#"(what: Objects("buoys"), zone: [Apart(from: Ships(Rebel), by: 300)])"#;
    let steps = format!(
        "Place(side: Rebel, pieces: [{buoys}, (what: Squad, zone: [])]), Place(side: Imperial, pieces: [(what: Squad, zone: [])])"
    );
    let (mut play, _) = unplaced(&steps, r#"objects: [(id: "buoys", name: "", count: 2, width: 20)]"#).start();
    assert_eq!(play.place_next().place_next().view().phase, Phase::Planning);
}

#[test]
fn a_card_with_two_changes_for_one_step_offers_the_first_that_applies() {
    let reroll = |only| format!("Dice(step: Attack, change: Reroll(up_to: {only})),");
    let (mut play, [rookie, target]) = giving(&format!("{}{}", reroll(1), reroll(2))).manual().start();
    play.declare(rookie, Weapon::Primary, target, &[BLANK; 3]);
    let Some((_, Decision::ModifyDice { options, .. })) = play.due() else { panic!("{:?}", play.due()) };
    assert_eq!(Vec::from_iter(options.iter().map(|it| it.change.most_picked())), [Some(1)]);
}
