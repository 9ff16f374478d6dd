//! Discarding and restoring upgrades, and the tokens that go in their place (X-L10, X-L12).

use super::*;

const BOMBER: &str = "scimitarsquadronpilot";

fn locking(start: Start) -> Start {
    Start { lock: Some(0), ..start }
}

#[test]
fn extramunitions_gives_each_piece_of_ordnance_a_second_shot_x_l12() {
    let cards = format!("{BOMBER} homingmissiles extramunitions seismiccharges engineupgrade");
    let (mut play, [wing, bomber]) = start([("goldsquadronpilot", rebel()), (&cards, locking(at_range(2)))]);
    assert_eq!(play.on_card(bomber, CardToken::Ordnance), [1, 1, 1, 0]);
    play.strike(bomber, SECONDARY, wing, &[], &[]);
    assert_eq!((play.on_card(bomber, CardToken::Ordnance), play.discards_of(bomber)[0]), (vec![0, 1, 1, 0], false));
    assert!(play.finish_round().strike(bomber, SECONDARY, wing, &[], &[]).discards_of(bomber)[0]);
}

#[test]
fn extramunitions_leaves_it_to_the_player_and_a_restored_card_keeps_its_token_x_l12() {
    let scene = Scene::new([("quinnjast homingmissiles extramunitions", locked()), decimator(2)]);
    let (mut play, [quinn, target]) = scene.slot(Slot::Missile).slot(Slot::Torpedo).manual().start();
    play.declare(quinn, SECONDARY, target, &[]);
    assert!(play.is_at(|it| matches!(it, Decision::UseCard { purpose: CardUse::Spare, .. })));
    assert_eq!(play.obvious(), Some(Command::UseCard));
    assert!(play.answer(Command::Pass).discards_of(quinn)[0]);
    play.finish_round().until(offer_of(pilot_of(quinn))).accept(pilot_of(quinn));
    assert_eq!((play.discards_of(quinn)[0], play.on_card(quinn, CardToken::Ordnance)[0]), (false, 1));
}

#[test]
fn ordnancesilos_let_each_other_bomb_drop_four_times_x_l12() {
    let (mut play, [bomber, _]) =
        start([("crimsonsquadronpilot seismiccharges ordnancesilos", at(400.0, 250.0, 0.0)), far_tie()]);
    assert_eq!(play.on_card(bomber, CardToken::Ordnance), [3, 0]);
    for (tokens, is_discarded) in [(2, false), (1, false), (0, false), (0, true)] {
        play.plan(&[(bomber, straight(1))])
            .until(offer_of(upgrade_of(bomber)))
            .accept(upgrade_of(bomber))
            .finish_round();
        assert_eq!((play.on_card(bomber, CardToken::Ordnance)[0], play.discards_of(bomber)[0]), (tokens, is_discarded));
    }
}

#[test]
fn jabbathehutt_puts_a_token_on_each_illicit_card_of_his_squad_that_outlasts_him_x_l12() {
    let ships = [
        ("binayrepirate cloakingdevice", cloaked(rebel())),
        ("trandoshanslaver jabbathehutt deadmansswitch", without("jabbathehutt", at(100.0, 700.0, 0.0))),
        ("binayrepirate deadmansswitch", far_tie().1),
    ];
    let (mut play, [pirate, jabba, enemy]) = Scene::split(2, ships).start();
    assert_eq!([pirate, jabba, enemy].map(|it| play.on_card(it, CardToken::Illicit)), [vec![1], vec![0, 1], vec![0]]);
    play.until(action_of(enemy)).dice(&[FOCUS]).finish_round();
    assert_eq!((play.on_card(pirate, CardToken::Illicit), play.discards_of(pirate)), (vec![0], vec![false]));
}

#[test]
fn cloakingdevice_cloaks_and_may_fail_only_while_cloaked() {
    let (mut play, [pirate, tie]) =
        start([("binayrepirate cloakingdevice", rebel()), ("obsidiansquadronpilot", far_tie().1)]);
    assert_eq!(seen!(play.fly(&[]), Event::Rolled { .. } => ()), []);
    play.until(action_of(pirate)).act(upgrade_action(None));
    play.act(Action::Cloak);
    play.until(action_of(tie));
    assert_eq!(play.clone().dice(&[HIT]).finish_round().held(pirate, Token::Cloak), 1);
    play.dice(&[FOCUS]).answer(Command::Pass);
    assert!(play.discards_of(pirate)[0] && play.view().phase == Phase::End);
    let mut stayed = play.clone();
    assert_eq!((stayed.answer(Command::Pass).held(pirate, Token::Cloak), stayed.pose(pirate).y), (0, 300.0));
    play.act(Action::Boost(Bearing::Straight));
    assert_eq!((play.held(pirate, Token::Cloak), play.pose(pirate).y), (0, 420.0));
}

#[test]
fn munitionsfailsafe_keeps_a_weapon_unless_either_roll_hits() {
    let cards = format!("{BOMBER} clustermissiles munitionsfailsafe extramunitions");
    let (mut play, [wing, bomber]) = start([("goldsquadronpilot", rebel()), (&cards, locking(at_range(2)))]);
    play.until(attack_of(bomber));
    let (hit, miss) = ([HIT, BLANK, BLANK, BLANK], [BLANK; 4]);
    for (rolls, tokens) in [([miss, miss], 1), ([hit, miss], 0), ([miss, hit], 0), ([hit, hit], 0)] {
        let mut play = play.clone();
        play.declare(bomber, SECONDARY, wing, &rolls.concat()).keep_dice();
        assert_eq!((play.on_card(bomber, CardToken::Ordnance)[0], play.discards_of(bomber)[0]), (tokens, false));
    }
    let cards = format!("{BOMBER} homingmissiles munitionsfailsafe");
    let (mut play, _) = start([("goldsquadronpilot", rebel()), (&cards, locking(at_range(2)))]);
    assert!(!play.strike(bomber, SECONDARY, wing, &[], &[]).discards_of(bomber)[0]);
    assert!(play.finish_round().strike(bomber, SECONDARY, wing, &[HIT], &[]).discards_of(bomber)[0]);
}

#[test]
fn quinnjast_gives_up_his_attack_to_get_a_missile_back_x_l10() {
    let scene = |start_of| {
        Scene::new([("quinnjast homingmissiles stealthdevice", start_of), decimator(2)]).slot(Slot::Missile).start()
    };
    let (mut play, [quinn, _]) = scene(without("homingmissiles", rebel()));
    assert_eq!(play.until(offer_of(pilot_of(quinn))).suggestion(), Command::Pass, "he has a shot");
    assert_eq!(play.accept(pilot_of(quinn)).discards_of(quinn), [false, false]);
    assert!(!play.reaches(attack_of(quinn)));
    assert!(!scene(without("stealthdevice", rebel())).0.reaches(offer_of(pilot_of(quinn))));
}

#[test]
fn tomaxbren_gets_an_elite_talent_back_once_a_round_x_l10() {
    let scene =
        Scene::new([("goldsquadronpilot", rebel()), ("tomaxbren crackshot clustermissiles", locking(at_range(2)))]);
    let (mut play, [wing, tomax]) = scene.start();
    let roll = [HIT, BLANK, BLANK, EVADE];
    play.declare(tomax, Weapon::Secondary(1), wing, &[roll, roll].concat());
    assert_eq!(play.discards_of(tomax), [false, true]);
    for is_discarded in [false, true] {
        play.until(dice_step(DiceStep::Compare)).spend(Source::Card(upgrade_of(tomax)), &[]);
        assert_eq!(play.discards_of(tomax)[0], is_discarded);
    }
    assert_eq!(play.ship(wing).shields, 1);
}

#[test]
fn bobafett_discards_an_upgrade_after_a_faceup_card_even_one_that_is_shrugged_off() {
    let ships = [
        ("trandoshanslaver bobafett", rebel()),
        ("outerrimsmuggler chewbacca engineupgrade", unshielded(decimator(2).1)),
    ];
    let (mut play, [boba, target]) = start(ships);
    let mut plain = play.clone();
    assert!(!plain.strike(boba, PRIMARY, target, &[HIT], &[]).reaches(offer_of(upgrade_of(boba))));
    play.strike(boba, PRIMARY, target, &[CRIT], &[draw("directhit")])
        .accept(upgrade_of(target))
        .accept(upgrade_of(boba));
    assert_eq!([boba, target].map(|it| play.discards_of(it)), [vec![true], vec![true, true]]);
}

#[test]
fn bobafett_picks_the_card_and_its_owner_may_give_up_a_token_instead_x_q38() {
    let cards = format!("{BOMBER} homingmissiles extramunitions");
    let (mut play, [boba, bomber]) = start([("trandoshanslaver bobafett", rebel()), (&cards, at_range(2))]);
    play.strike(boba, PRIMARY, bomber, &[CRIT], &[draw("damagedengine")]).accept(upgrade_of(boba));
    assert_eq!((play.due().unwrap().0, play.suggestion()), (Side::First, choose(Choice::Upgrade(0))));
    play.autoplay = false;
    assert_eq!(play.answer(choose(Choice::Upgrade(1))).due().unwrap().0, Side::Second);
    play.answer(Command::UseCard);
    assert_eq!((play.on_card(bomber, CardToken::Ordnance), play.discards_of(bomber)), (vec![1, 0], vec![false; 2]));
}

#[test]
fn bobafett_strands_a_shuttle_by_discarding_the_ghost_until_its_carrier_is_destroyed_x_q38() {
    let ghost = Start { facedown: 7, ..unshielded(rebel()) };
    let ships = [
        ("lothalrebel ghost", ghost),
        ("zeborrelios@attackshuttle phantom", docked()),
        ("trandoshanslaver bobafett", decimator(2).1),
    ];
    let (mut play, [ghost, shuttle, boba]) = start_calmly(ships);
    play.strike(boba, PRIMARY, ghost, &[CRIT], &[draw("damagedengine")]).accept(upgrade_of(boba)).finish_round();
    assert_eq!([ghost, shuttle].map(|it| play.discards_of(it)), [[true], [false]]);
    assert!(!play.clone().reaches(offer_of(upgrade_of(ghost))));
    play.strike(boba, PRIMARY, ghost, &[HIT, HIT], &[]).finish_round();
    assert!(play.ship(ghost).is_destroyed() && play.ship(shuttle).pose.is_some());
}

#[test]
fn cikatrovizago_swaps_an_illicit_card_for_one_that_the_ship_could_have_had() {
    let ships = [("trandoshanslaver cikatrovizago scavengercrane", rebel()), far_tie()];
    let (mut play, [ship, _]) = start_calmly(ships);
    let cost = play.ship(ship).cost();
    play.until(offer_of(upgrade_of(ship))).accept(upgrade_of(ship));
    let view = play.view();
    let card = |choice| {
        if let Choice::Replacement(place) = choice { view.replacements[usize::from(place)].1.clone() } else { panic!() }
    };
    let offered = Vec::from_iter(play.choices().into_iter().map(|it| card(it).id.clone()));
    let is_cheap = |it: &&std::sync::Arc<Upgrade>| {
        it.slot == Slot::Illicit && it.cost <= 2 && !it.only_for.contains(&Fitting::Size(Size::Small))
    };
    let mut legal = Vec::from_iter(Library::shipped().cards.upgrades.iter().filter(is_cheap).map(|it| it.id.clone()));
    legal.retain(|id| id != "scavengercrane");
    assert!(
        legal.len() > 5 && legal.len() == offered.len() && legal.iter().all(|id| offered.contains(id)),
        "{offered:?}"
    );
    play.answer(choose(play.choices().into_iter().find(|&it| card(it).id == "blackmarketslicertools").unwrap()));
    assert_eq!((play.discards_of(ship), play.ship(ship).cost()), (vec![true, true, false], cost));
    let action = Action::Card { card: Card::Upgrade(2), target: None };
    refused!(play.until(action_of(ship)).could(action), Refusal::NoShipToPick { .. });
}
