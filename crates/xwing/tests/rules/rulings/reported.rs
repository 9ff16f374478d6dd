//! Cases that players sent in, each played from the scenario that showed it.

use rangeband_core::{Document, Game};

use super::*;

macro_rules! scenario {
    ($name:literal) => {
        begin(include_str!(concat!("scenarios/", $name, ".ron")))
    };
}

fn begin<const N: usize>(text: &str) -> (Play, [ShipId; N]) {
    let file: ScenarioFile = Document::parse("", text).unwrap().read().unwrap();
    let game = XWing::new(&file.resolve(Library::shipped()).unwrap()).unwrap();
    (Play::begin(game, true, &[]), std::array::from_fn(|id| ShipId(id as u8)))
}

#[test]
fn garven_may_spend_a_focus_token_on_no_focus_result_and_so_pass_it_on() {
    let (mut play, [garven, rookie, tie]) = scenario!("garven-empty-focus");
    play.declare(garven, Weapon::Primary, tie, &[HIT; 3]).spend(Source::Focus, &[]);
    let moved =
        seen!(play, Event::Tokens { ship, change, why: TokenCause::Spent | TokenCause::Card(_), .. } => (ship, change));
    assert_eq!(moved, [(garven, -1), (rookie, 1)]);
}

#[test]
fn fire_control_locks_a_ship_that_is_locked_already_and_the_engineer_adds_a_second() {
    let (mut play, [first, second, yorr]) = scenario!("fcs-engineer-relock");
    assert_eq!(locks(play.attack(yorr, first, &[]), yorr), [first, second]);
}

#[test]
fn luke_chooses_whether_to_cancel_kaths_crit_for_a_stress_token() {
    let (mut play, [luke, kath]) = scenario!("luke-against-kath");
    play.declare(kath, Weapon::Primary, luke, &[CRIT, BLANK, BLANK, FOCUS]);
    let after = |command| {
        let mut play = play.clone();
        (play.answer(command).result(), held(&play, luke, Token::Stress))
    };
    assert_eq!([modify(Source::Card(pilot_of(luke)), &[]), Command::Pass].map(after), [((0, 0), 2), ((0, 1), 1)]);
}

#[test]
fn x_q1_gunner_follows_cluster_missiles_only_if_both_rolls_miss() {
    for (first, second, fires) in [(BLANK, BLANK, true), (HIT, BLANK, false), (BLANK, HIT, false)] {
        let (mut play, [ship, hunter]) = scenario!("cluster-gunner");
        play.declare(hunter, SECONDARY, ship, &[first, BLANK, BLANK, BLANK, second]);
        assert_eq!(is_due(&play, attack_of(hunter)), fires);
    }
}

#[test]
fn x_l47_the_second_roll_is_made_at_a_ship_with_no_hull_that_stays_to_fire() {
    let (mut play, [ship, bomber]) = scenario!("cluster-second-attack");
    play.declare(
        bomber,
        SECONDARY,
        ship,
        &[HIT, BLANK, BLANK, BLANK, CRIT, BLANK, BLANK, BLANK, draw("weaponmalfunction")],
    );
    assert_eq!(seen!(play, Event::AttackResolved { hits, crits, .. } => (hits, crits)), [(1, 0), (0, 1)]);
    assert_eq!(play.attack(ship, bomber, &[]).dice_rolled().0, 3, "at range 1, less a die for the second roll's card");
}

#[test]
fn x_q2_daredevils_turn_is_white_whatever_other_cards_say() {
    let (mut play, [ship, _]) = scenario!("daredevil-damaged-engine");
    play.until(action_of(ship)).act(upgrade_action(None)).answer(fly(Bearing::TurnLeft, 1));
    assert_eq!((play.flown(ship).1, held(&play, ship, Token::Stress)), (Colour::White, 1));

    let (mut play, [ship, _]) = start([("lukeskywalker daredevil r2astromech", rebel()), far_tie()]);
    play.until(action_of(ship)).act(upgrade_action(None)).answer(fly(Bearing::TurnLeft, 1));
    assert_eq!(play.flown(ship).1, Colour::White);
}

#[test]
fn x_l39_every_mine_goes_off_even_if_the_first_destroys_the_ship() {
    let (mut play, [luke, first, second]) = scenario!("two-mines");
    play.until(action_of(first))
        .act(upgrade_action(None))
        .until(action_of(second))
        .dice(&[HIT])
        .act(upgrade_action(None));
    assert!(play.ship(luke).is_destroyed());
    assert_eq!((seen!(play, Event::BombExploded { .. } => ()).len(), play.view().bombs), (2, vec![]));
}
