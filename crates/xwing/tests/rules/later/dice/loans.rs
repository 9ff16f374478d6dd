//! Friends that lend an attacker their focus tokens or their locks.

use rangeband_xwing::Face::*;

use super::*;

const TIE: ShipId = ShipId(2);

fn beside(attacker: (&str, Start), lender: (&str, Start)) -> Play {
    let target = if attacker.0.starts_with("omega") || attacker.0.starts_with("scimitar") {
        "outerrimsmuggler"
    } else {
        "academypilot"
    };
    Scene::split(2, [attacker, lender, (target, at_range(2))]).manual().start().0
}

#[test]
fn esegetuketu_lends_his_focus_tokens_to_an_attacker_at_range_1_or_2() {
    let esege = |band| ("esegetuketu", with(1, 0, abeam(band)));
    let mut play = beside(("rookiepilot", rebel()), esege(2));
    play.declare(ONE, PRIMARY, TIE, &[FOCUS]).spend(Source::Focus, &[]);
    assert_eq!((play.result(), kept(&play, TWO, Token::Focus)), ((1, 0), 0));
    assert!(!offers(beside(("rookiepilot", rebel()), esege(4)).declare(ONE, PRIMARY, TIE, &[FOCUS]), Source::Focus));
    let mut play = beside(("rookiepilot", rebel()), esege(2));
    assert!(!offers(play.declare(TIE, PRIMARY, ONE, &[HIT, HIT, FOCUS]), Source::Focus), "not for a defence");
}

#[test]
fn esegetuketu_has_the_player_say_whose_token_is_spent() {
    let mut play = beside(("rookiepilot", with(1, 0, rebel())), ("esegetuketu", with(1, 0, abeam(2))));
    play.declare(ONE, PRIMARY, TIE, &[FOCUS]).spend(Source::Focus, &[]);
    let left = |answer| {
        let mut play = play.clone();
        assert_eq!(play.answer(answer).attack_dice(), [Hit, Blank, Blank]);
        [ONE, TWO].map(|ship| kept(&play, ship, Token::Focus))
    };
    assert_eq!([Command::UseCard, Command::Pass].map(left), [[1, 0], [0, 1]]);
}

#[test]
fn esegetuketu_meets_the_terms_of_poe_dameron_a_cards_cost_and_a_weapons() {
    let esege = || ("esegetuketu", with(1, 0, abeam(2)));
    let mut play = beside(("poedameron calculation", rebel()), esege());
    play.declare(ONE, PRIMARY, TIE, &[FOCUS, FOCUS]).spend(pilot(ONE), &[]).spend(upgrade(ONE), &[]);
    assert_eq!((play.attack_dice(), kept(&play, TWO, Token::Focus)), (vec![Hit, Crit, Blank], 0));

    let mut play = beside(("goldsquadronpilot blasterturret", rebel()), esege());
    assert_eq!(kept(play.declare(ONE, SECONDARY, TIE, &[]), TWO, Token::Focus), 0);
}

#[test]
fn sharabey_lends_her_lock_for_a_reroll_or_a_weapon() {
    let shara = |band| ("sharabey", locking(abeam(band)));
    let mut play = beside(("rookiepilot", rebel()), shara(2));
    play.declare(ONE, PRIMARY, TIE, &[]).dice(&[HIT]).spend(Source::Lock, &[0]);
    assert!(play.result() == (1, 0) && play.ship(TWO).locks.is_empty());

    let mut play = beside(("rookiepilot protontorpedoes", locked()), shara(2));
    play.declare(ONE, SECONDARY, TIE, &[]).answer(Command::UseCard);
    assert!(play.ship(TWO).locks.is_empty() && offers(&play, Source::Lock));
    let far = beside(("rookiepilot protontorpedoes", rebel()), shara(3));
    refused!(far.view().shot(ONE, SECONDARY, TIE), Refusal::WeaponNeeds { .. });
}

#[test]
fn targetingsynchronizer_lets_a_friend_fire_by_its_lock_and_spend_it() {
    let spotter = |start| ("epsilonsquadronpilot targetingsynchronizer", start);
    let mut play = beside(("scimitarsquadronpilot homingmissiles", rebel()), spotter(locking(abeam(2))));
    assert!(play.declare(ONE, SECONDARY, TIE, &[]).ship(TWO).locks.contains(TIE), "these missiles spend no lock");
    assert!(play.spend(Source::Lock, &[0]).ship(TWO).locks.is_empty());

    let mut play = beside(("omegaace", with(1, 0, rebel())), spotter(locking(abeam(2))));
    assert_eq!(play.declare(ONE, PRIMARY, TIE, &[]).spend(pilot(ONE), &[]).result(), (0, 2));
    let unlocked = beside(("scimitarsquadronpilot homingmissiles", rebel()), spotter(abeam(2)));
    refused!(unlocked.view().shot(ONE, SECONDARY, TIE), Refusal::WeaponNeeds { .. });
}

#[test]
fn x_q17_vessery_locks_again_after_rolling_a_missile_and_may_spend_that_lock() {
    let ships = [
        ("colonelvessery concussionmissiles", locked()),
        ("tempestsquadronpilot", locking(abeam(2))),
        ("rookiepilot", at_range(2)),
    ];
    let (mut play, _) = start(ships);
    let shot = play.until(attack_of(ONE)).view().shot(ONE, SECONDARY, TIE).unwrap();
    let mut alone = play.view();
    alone.ships[1].locks = ShipSet::default();
    assert!(
        play.view().shot_odds(&shot).expected > alone.shot_odds(&shot).expected + 0.4,
        "the odds count the new lock"
    );

    play.declare(ONE, SECONDARY, TIE, &[FOCUS; 4]);
    assert_eq!(seen!(play, Event::LockSpent { ship, .. } => ship), [ONE]);
    assert_eq!(play.dice(&[HIT; 4]).spend(Source::Lock, &[0, 1, 2, 3]).result(), (4, 0));
}
