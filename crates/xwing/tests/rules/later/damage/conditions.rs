//! Conditions (X-L13).

use super::*;

const DARK_SIDE: &str = "illshowyouthedarkside";

fn marked(card: &str, start: Start) -> Start {
    Start { held_damage: vec![(DARK_SIDE.into(), card.into())], ..with_condition(DARK_SIDE, Side::Second, start) }
}

fn harpooned(start: Start) -> Start {
    with_condition("harpooned", Side::Second, start)
}

impl Play {
    fn conditions_on(&self, ship: ShipId) -> usize {
        self.ship(ship).conditions.len()
    }

    /// The id of the damage card on the ship's condition.
    fn fate(&self, ship: ShipId) -> Option<String> {
        let card = self.ship(ship).held_damage().next()?.1;
        Some(self.view().damage_card(card)?.id.clone())
    }

    fn crits_offered(&self) -> Vec<String> {
        let id = |choice| {
            if let Choice::Damage(card) = choice { self.view().damage_card(card).unwrap().id.clone() } else { panic!() }
        };
        let mut ids = Vec::from_iter(self.choices().into_iter().map(id));
        ids.sort();
        ids
    }
}

#[test]
fn pilot_kyloren_marks_the_first_attacker_that_hits_him_in_a_round() {
    for kylo in ["kyloren@upsilonclassshuttle", "kyloren@tiesilencer"] {
        let ships = [("lukeskywalker", rebel()), ("rookiepilot", at(480.0, 300.0, 0.0)), (kylo, at_range(2))];
        let (mut play, [luke, rookie, kylo]) = start(ships);
        play.strike(luke, PRIMARY, kylo, &[HIT], &[]);
        assert_eq!(play.due().unwrap().0, Side::Second);
        play.choose_crit("blindedpilot").strike(rookie, PRIMARY, kylo, &[HIT], &[]);
        assert_eq!([luke, rookie].map(|it| play.fate(it)), [Some("blindedpilot".into()), None]);
    }
}

#[test]
fn kyloren_assigns_the_dark_side_which_moves_with_its_card_x_l13() {
    let ships = [("rookiepilot", rebel()), ("rookiepilot", beside()), ("patrolleader kyloren", decimator(2).1)];
    let (mut play, [one, other, kylo]) = start(ships);
    play.until(action_of(kylo)).act(upgrade_action(Some(one)));
    assert_eq!(play.clone().answer(Command::Pass).conditions_on(one), 0, "with no card, it ends at once");
    play.choose_crit("injuredpilot").finish_round().until(action_of(kylo)).act(upgrade_action(Some(other)));
    assert_eq!((play.conditions_on(one), play.fate(other)), (0, Some("injuredpilot".into())));
}

#[test]
fn illshowyouthedarkside_deals_its_card_for_a_crit_and_costs_no_shield_x_q22() {
    let (mut play, [wing, attacker]) = start([("goldsquadronpilot", marked("injuredpilot", rebel())), decimator(2)]);
    assert_eq!(play.strike(attacker, PRIMARY, wing, &[HIT], &[]).conditions_on(wing), 1);
    play.finish_round().strike(attacker, PRIMARY, wing, &[CRIT, CRIT], &[]);
    assert_eq!(
        (play.wounds(wing), play.crits_on(wing), play.conditions_on(wing)),
        ((1, 0, 1), vec!["injuredpilot".into()], 0)
    );
}

#[test]
fn illshowyouthedarkside_ignores_a_crit_after_the_attack_and_maarek_picks_only_the_next_card_x_q22() {
    let (mut play, [wing, vader]) =
        start([("goldsquadronpilot", marked("injuredpilot", rebel())), ("patrolleader darthvader", decimator(2).1)]);
    play.strike(vader, PRIMARY, wing, &[], &[]).accept(upgrade_of(vader));
    assert_eq!((play.wounds(wing), play.conditions_on(wing)), ((2, 0, 0), 1));

    let (mut play, [wing, maarek]) = start([
        ("goldsquadronpilot", marked("injuredpilot", unshielded(rebel()))),
        ("maarekstele@tieadvanced", at_range(2)),
    ]);
    play.strike(maarek, PRIMARY, wing, &[CRIT, CRIT], &["directhit", "blindedpilot", "damagedengine"].map(draw));
    assert_eq!(play.choose_crit("damagedengine").crits_on(wing), ["injuredpilot", "damagedengine"]);
}

#[test]
fn illshowyouthedarkside_offers_the_pilot_cards_that_are_not_known_to_be_gone() {
    let offered = |faceup: &[&str], known: &[&str]| {
        let words = |ids: &[&str]| Vec::from_iter(ids.iter().map(|&it| it.to_owned()));
        let hulk = Start { facedown: 6, faceup: words(faceup), known_facedown: words(known), ..at(100.0, 800.0, 0.0) };
        let (mut play, [rookie, _, kylo]) =
            start([("rookiepilot", rebel()), ("lothalrebel", hulk), ("patrolleader kyloren", decimator(2).1)]);
        play.until(action_of(kylo)).act(upgrade_action(Some(rookie)));
        play.crits_offered()
    };
    assert_eq!(offered(&[], &[]), ["blindedpilot", "damagedcockpit", "injuredpilot", "stunnedpilot"]);
    assert_eq!(offered(&["injuredpilot"; 2], &["stunnedpilot"]), ["blindedpilot", "damagedcockpit", "stunnedpilot"]);
}

#[test]
fn harpoonmissiles_assign_their_condition_after_the_attack_and_it_stacks_x_q25() {
    let scene = |target| {
        start([
            ("goldsquadronpilot", target),
            far_rookie(),
            ("scimitarsquadronpilot harpoonmissiles", Start { lock: Some(0), ..at_range(2) }),
            ("academypilot", beside()),
        ])
    };
    let (mut play, [wing, _, bomber, near]) = scene(rebel());
    assert_eq!(play.clone().strike(bomber, SECONDARY, wing, &[], &[]).conditions_on(wing), 0);
    play.strike(bomber, SECONDARY, wing, &[CRIT], &[]);
    assert_eq!((play.conditions_on(wing), play.wounds(near), play.ship(bomber).locks.len()), (1, (0, 0, 0), 1));
    assert!(play.discards_of(bomber)[0]);
    assert_eq!(scene(harpooned(rebel())).0.strike(bomber, SECONDARY, wing, &[HIT], &[]).conditions_on(wing), 2);

    let (mut play, _) = scene(Start { facedown: 4, ..unshielded(rebel()) });
    play.strike(bomber, SECONDARY, wing, &[HIT], &[]).finish_round();
    assert_eq!((play.ship(wing).is_destroyed(), play.wounds(near)), (true, (0, 0, 0)));
}

#[test]
fn harpooned_bursts_once_for_each_copy_on_a_crit_and_when_its_ship_is_destroyed() {
    let scene = |target| start([("goldsquadronpilot", target), ("goldsquadronpilot", beside()), decimator(2)]);
    let (mut play, [wing, near, attacker]) = scene(harpooned(harpooned(rebel())));
    assert_eq!(play.clone().strike(attacker, PRIMARY, wing, &[HIT], &[]).conditions_on(wing), 2);
    play.strike(attacker, PRIMARY, wing, &[CRIT], &[]);
    assert_eq!((play.wounds(wing), play.wounds(near), play.conditions_on(wing)), ((2, 2, 0), (1, 0, 0), 0));

    let dying = harpooned(harpooned(Start { facedown: 4, ..unshielded(rebel()) }));
    for face in [HIT, CRIT] {
        let (mut play, _) = scene(dying.clone());
        play.strike(attacker, PRIMARY, wing, &[face], &[draw("damagedengine")]);
        assert_eq!((play.ship(wing).is_destroyed(), play.ship(near).shields), (true, 1));
    }
}

#[test]
fn harpooned_is_set_off_by_an_ion_cannons_crit_but_not_by_one_turned_into_a_hit_x_q24() {
    for (cannon, left) in [("bountyhunter ioncannon", 0), ("bountyhunter heavylasercannon", 1)] {
        let (mut play, [wing, hunter]) = start([("goldsquadronpilot", harpooned(rebel())), (cannon, decimator(2).1)]);
        play.strike(hunter, SECONDARY, wing, &[CRIT], &[]);
        assert_eq!((play.conditions_on(wing), play.wounds(wing)), (left, (2, 1 - left as u8, 0)));
    }
}

#[test]
fn harpooned_loses_one_copy_to_an_action_that_may_hurt_x_q25() {
    let (mut play, [wing, _]) = start([("goldsquadronpilot", harpooned(harpooned(rebel()))), far_tie()]);
    let action = Action::Card { card: Card::Condition(ConditionId(0)), target: None };
    assert!(play.until(action_of(wing)).is_at(
        |it| matches!(it, Decision::Act { options, .. } if options.iter().filter(|it| it.action == action).count() == 1)
    ));
    for (face, shields) in [(CRIT, 2), (FOCUS, 3)] {
        let mut play = play.clone();
        play.dice(&[face]).act(action);
        assert_eq!((play.conditions_on(wing), play.ship(wing).shields), (1, shields));
    }
}

#[test]
fn rattled_adds_a_crit_to_a_bombs_damage_and_to_nothing_else() {
    let rattled = with_condition("rattled", Side::Second, rebel());
    let scene = |bomb: &str| {
        start([
            ("goldsquadronpilot", rattled.clone()),
            (&format!("scimitarsquadronpilot {bomb}"), at(400.0, 420.0, 0.0)),
        ])
    };
    let (mut play, [wing, bomber]) = scene("seismiccharges");
    play.plan(&[(bomber, straight(4))]).until(offer_of(upgrade_of(bomber))).accept(upgrade_of(bomber)).finish_round();
    assert_eq!((play.wounds(wing), play.conditions_on(wing)), ((1, 0, 0), 0));
    let (mut play, _) = scene("protonbombs");
    play.plan(&[(bomber, straight(4))])
        .until(offer_of(upgrade_of(bomber)))
        .dice(&[draw("damagedengine")])
        .accept(upgrade_of(bomber))
        .finish_round();
    assert_eq!((play.wounds(wing), play.conditions_on(wing)), ((3, 0, 1), 1));

    let (mut play, [wing, attacker]) = start([("goldsquadronpilot", rattled), decimator(2)]);
    assert_eq!(play.strike(attacker, PRIMARY, wing, &[HIT], &[]).wounds(wing), (2, 0, 0));
    play.finish_round().until(action_of(wing));
    for (face, left) in [(HIT, 0), (FOCUS, 0), (CRIT, 1), (BLANK, 1)] {
        let action = Action::Card { card: Card::Condition(ConditionId(0)), target: None };
        assert_eq!(play.clone().dice(&[face]).act(action).conditions_on(wing), left);
    }
}
