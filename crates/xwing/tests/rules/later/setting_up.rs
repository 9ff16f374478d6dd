//! The abilities of the set-up (X-L51).

use rangeband_core::{Computer, Game, player_rng};
use rangeband_geometry::Pose;
use rangeband_xwing::*;

use super::*;
use crate::scene::*;

const TIE: &str = "academypilot";
const ROOKIE: &str = "rookiepilot";

/// Each ship faces down the screen.
fn deploy<const N: usize>(ships: [(ShipId, f64, f64); N]) -> Command {
    Command::Deploy(placed(ships.map(|(ship, x, y)| (ship, Pose::new(x, y, 0.0)))))
}

fn branch(nth: u8) -> Command {
    choose(Choice::Branch(nth))
}

impl Play {
    /// Sets the rest up tidily and takes every suggestion, and gives the ships in the order that they were placed.
    pub(super) fn set_up(&mut self) -> Vec<ShipId> {
        while let Some((side, decision)) = self.due().filter(|_| self.view().phase == Phase::Setup) {
            let view = self.view();
            self.answer(match decision {
                Decision::Deploy { .. } => Command::Deploy(view.suggest_setup(side).unwrap()),
                Decision::PlaceAsteroid { .. } => {
                    view.suggest_asteroid().map(|(asteroid, pose)| Command::PlaceAsteroid { asteroid, pose }).unwrap()
                }
                _ => self.suggestion(),
            });
        }
        seen!(self, Event::ShipDeployed { ship, .. } => ship)
    }
}

#[test]
fn hansolo_swx57_starts_anywhere_beyond_range_3_of_the_enemy() {
    let (mut play, [han, rookie, tie]) = Scene::unplaced(["hansolo-swx57", ROOKIE, TIE]).dogfight(9).start();
    play.answer(deploy([(tie, 100.0, 50.0)]));
    let both = |x, y, rookie_y| deploy([(han, x, y), (rookie, 800.0, rookie_y)]);
    refused!(play.ask(both(460.0, 50.0, 860.0)), Refusal::TooClose { other, .. } if other == Piece::Ship(tie));
    refused!(play.ask(both(461.0, 50.0, 500.0)), Refusal::OutsideZone { piece, .. } if piece == Piece::Ship(rookie));
    refused!(play.ask(both(900.0, 500.0, 860.0)), Refusal::OffTable { .. });
    let zones = play.view().zones(&Setup::default(), Piece::Ship(han)).special;
    assert!(matches!(&zones[..], [SpecialZone { near: None, keep_out, .. }] if keep_out[0].distance == 300.0));
    assert_eq!(play.answer(both(461.0, 50.0, 860.0)).cards_used(), [pilot_of(han)]);
}

#[test]
fn hansolo_swx57_suffers_an_obstacle_that_he_starts_on() {
    let scene = || Scene::unplaced(["hansolo-swx57", TIE]).dogfight(9);
    for (scene, shields, stress) in [(scene().asteroid(450.0, 500.0), 4, 0), (scene().debris(450.0, 500.0), 5, 1)] {
        let (mut play, [han, tie]) = scene.start();
        play.answer(deploy([(tie, 100.0, 50.0)])).dice(&[HIT]).answer(deploy([(han, 450.0, 500.0)]));
        assert_eq!((play.ship(han).shields, play.held(han, Token::Stress), play.view().round), (shields, stress, 1));
    }
}

#[test]
fn lieutenantdormitz_lets_the_friends_placed_after_him_start_within_range_2() {
    let ships = ["wedgeantilles", "lieutenantdormitz", TIE, "blacksquadronpilot"];
    let (mut play, [wedge, dormitz, early, late]) = Scene::unplaced(ships).dogfight(9).start();
    let three = |own, early_y, late_y| deploy([(dormitz, 400.0, own), (early, 500.0, early_y), (late, 400.0, late_y)]);
    assert_eq!(play.ask(three(50.0, 50.0, 310.0)), Ok(()));
    for (command, stray) in
        [(three(50.0, 50.0, 311.0), late), (three(50.0, 150.0, 200.0), early), (three(150.0, 50.0, 50.0), dormitz)]
    {
        refused!(play.ask(command), Refusal::OutsideZone { piece, .. } if piece == Piece::Ship(stray));
    }
    refused!(play.ask(three(50.0, 50.0, 105.0)), Refusal::Overlaps { .. });
    play.answer(three(50.0, 50.0, 310.0));
    assert_eq!(seen!(play, Event::CardUsed { card, target } => (card, target)), [(pilot_of(dormitz), Some(late))]);
    refused!(play.ask(deploy([(wedge, 300.0, 200.0)])), Refusal::OutsideZone { .. });
}

#[test]
fn courierdroid_changes_the_order_of_placing_and_nothing_else() {
    let ships = ["omicrongrouppilot courierdroid", "prototypepilot", "redsquadronpilot"];
    let (play, [shuttle, one, four]) = Scene::unplaced(ships).dogfight(9).start();
    assert_eq!(play.suggestion(), branch(1), "it is better to be placed last");
    for (answer, order) in
        [(branch(0), [shuttle, one, four]), (Command::Pass, [one, shuttle, four]), (branch(1), [one, four, shuttle])]
    {
        let mut play = play.clone();
        assert_eq!((play.answer(answer).set_up(), play.ship(shuttle).skill), (order.into(), 2));
    }
}

#[test]
fn courierdroid_asks_nothing_where_a_side_is_placed_all_at_once() {
    let (play, _) = Scene::unplaced([ROOKIE, "omicrongrouppilot courierdroid"]).start();
    assert!(play.is_at(|it| matches!(it, Decision::Deploy { .. })));
}

#[test]
fn hyperwavecommscanner_gives_a_token_to_each_friend_placed_after_it_within_range_2() {
    let ships = ["wedgeantilles", "starkillerbasepilot hyperwavecommscanner", TIE, "blacksquadronpilot", "howlrunner"];
    let (play, [_, upsilon, early, late, far]) = Scene::unplaced(ships).dogfight(9).start();
    let all = deploy([(upsilon, 100.0, 50.0), (early, 200.0, 50.0), (late, 360.0, 50.0), (far, 410.0, 50.0)]);
    assert_eq!(play.suggestion(), branch(0), "it is placed first, for its friends' sake");
    for (skill, evades) in [(branch(0), [1, 1, 0]), (Command::Pass, [0, 1, 0]), (branch(1), [0, 0, 0])] {
        let mut play = play.clone();
        play.answer(skill).answer(all.clone());
        while play.is_at(offer_of(upgrade_of(upsilon))) {
            assert_eq!(play.suggestion(), branch(0));
            play.answer(branch(1));
        }
        play.set_up();
        assert_eq!([early, late, far].map(|ship| play.held(ship, Token::Evade)), evades);
    }
    assert_eq!(play.clone().answer(branch(2)).set_up().last(), Some(&upsilon));
}

#[test]
fn hyperwavecommscanner_on_two_ships_that_are_placed_together_serves_only_the_second() {
    let scanner = "starkillerbasepilot hyperwavecommscanner";
    let (mut play, [one, other, _]) = Scene::unplaced([scanner, scanner, "wedgeantilles"]).dogfight(9).start();
    play.set_up();
    assert_eq!(play.held(one, Token::Focus) + play.held(other, Token::Focus), 1);
}

#[test]
fn agentkallus_turns_one_focus_against_the_enemy_that_he_picked_in_round_1() {
    let hunter = ("bountyhunter agentkallus", rebel());
    let scene = Scene::new([hunter, (ROOKIE, at_range(2)), ("redsquadronpilot", at(460.0, 490.0, 180.0))]);
    let (mut play, [hunter, quarry, other]) = scene.dogfight(9).start();
    assert!(!play.answer(Command::Pick(quarry)).finish_round().is_at(is_card_choice), "he picks only once");
    for (enemy, hits, suffered) in [(quarry, 1, 0), (other, 0, 1)] {
        let use_him = |play: &mut Play| _ = play.send(Side::First, modify(Source::Card(upgrade_of(hunter)), &[]));
        let (mut attack, mut defence) = (play.clone(), play.clone());
        use_him(attack.declare(hunter, Weapon::Primary, enemy, &[FOCUS, FOCUS]));
        use_him(defence.declare(enemy, Weapon::Primary, hunter, &[HIT, BLANK, BLANK, FOCUS]));
        assert_eq!([attack.keep_dice().result(), defence.keep_dice().result()], [(hits, 0), (suffered, 0)]);
    }
}

#[test]
fn agentkallus_does_not_pick_a_missions_token() {
    let scene = Scene::unplaced([ROOKIE, "omicrongrouppilot agentkallus"]).mission("political-escort");
    let (mut play, [rookie, shuttle]) = scene.start();
    play.set_up();
    assert_eq!(Vec::from_iter(play.ship(rookie).singled_out_by()), [upgrade_of(shuttle)]);
}

#[test]
fn directorkrennic_makes_a_prototype_of_an_imperial_ship_of_up_to_3_shields() {
    let ships = [ROOKIE, "bountyhunter directorkrennic", "deltasquadronpilot", TIE, "epsilonsquadronpilot"];
    let (mut play, [_, director, defender, tie, first_order]) = Scene::unplaced(ships).dogfight(9).start();
    let allowed = [director, defender, tie, first_order].map(|it| play.ask(Command::Pick(it)).is_ok());
    assert_eq!(allowed, [false, true, true, false]);
    play.answer(Command::Pick(defender)).set_up();
    assert_eq!([defender, tie].map(|it| play.ship(it).shields), [4, 0]);
}

#[test]
fn directorkrennic_locks_what_the_prototype_has_fired_at_if_he_is_within_range_2_of_it() {
    for (place, is_offered) in [(abeam(2), true), (abeam(3), false)] {
        let ships = [(TIE, rebel()), ("bountyhunter directorkrennic", place), (ROOKIE, at_range(3))];
        let (mut play, [tie, director, rookie]) = Scene::new(ships).dogfight(9).start();
        if play.attack(tie, rookie, &[BLANK]).is_at(offer_of(upgrade_of(director))) {
            play.answer(Command::UseCard);
        }
        assert_eq!(play.ship(director).locks.contains(rookie), is_offered);
    }
}

#[test]
fn ghost_swx72_docks_only_the_second_phantom_and_lets_it_fly_out() {
    for (passenger, is_docked) in [("ap5 phantomii", true), ("ezrabridger@attackshuttle phantom", false)] {
        let (mut play, [ghost, shuttle, _]) =
            Scene::unplaced(["lothalrebel ghost-swx72", passenger, TIE]).dogfight(9).start();
        play.set_up();
        assert_eq!(play.ship(shuttle).carrier(), is_docked.then_some(ghost));
    }
    let scene = Scene::new([("lothalrebel ghost-swx72", rebel()), ("ap5 phantomii", docked()), far_tie()]);
    let (mut play, [ghost, shuttle, _]) = scene.start();
    play.until(offer_of(upgrade_of(ghost))).answer(Command::Pick(shuttle)).answer(fly(Bearing::Straight, 1));
    assert_pose(play.pose(shuttle), 400.0, 200.0, 180.0);
}

#[test]
fn phantomii_lets_its_carrier_fire_astern_and_coordinate_as_activation_ends() {
    let scene = |stress| {
        let (ghost, friend) = (("lothalrebel ghost-swx72", stressed(stress)), (ROOKIE, abeam(2)));
        Scene::new([ghost, ("ap5 phantomii", docked()), friend, (TIE, behind(2))]).start()
    };
    let (mut play, [ghost, shuttle, friend, tie]) = scene(0);
    assert!(play.shot(ghost, tie).is_ok());
    play.until(offer_of(upgrade_of(shuttle))).act(Action::Coordinate(friend)).act(Action::Focus);
    assert_eq!(play.held(friend, Token::Focus), 1);
    assert!(!scene(1).0.reaches(offer_of(upgrade_of(shuttle))));
}

#[test]
fn x_l51_every_player_sets_these_cards_up_in_every_mission() {
    let imperial = ["lieutenantdormitz hyperwavecommscanner", "blacksquadronpilot", "howlrunner"];
    let ships = ["hansolo-swx57", ROOKIE, imperial[0], imperial[1], imperial[2]];
    let mut missions_used_in = [0; 2];
    for (mission, seed) in Library::shipped().missions.iter().zip(0..) {
        let start = || Scene::unplaced(ships).mission(&mission.id).manual().start();
        let ((mut tidy, [han, _, dormitz, ..]), mut used) = (start(), Vec::new());
        tidy.set_up();
        assert!(!tidy.cards_used().iter().any(|it| it.card == Card::Pilot), "a tidy set-up keeps to the zones");
        for is_random in [false, true, true, true] {
            let ((mut play, _), mut rng) = (start(), player_rng(seed + 10 * used.len() as u64));
            while let Some(seat) = play.game.due().first().filter(|_| play.view().phase == Phase::Setup) {
                let mut kinds = Vec::new();
                play.game.kinds(seat, &mut kinds);
                let plan = match is_random {
                    true => vec![play.game.sample(seat, kinds[0], &mut rng)],
                    false => play.game.quick(seat, &mut rng),
                };
                plan.into_iter().for_each(|command| _ = play.answer(command));
            }
            assert_eq!(play.view().round, 1, "{}", mission.id);
            used.push(play.cards_used());
        }
        for (ship, count) in [dormitz, han].into_iter().zip(&mut missions_used_in) {
            *count += usize::from(used.iter().any(|cards| cards.contains(&pilot_of(ship))));
        }
    }
    let most = Library::shipped().missions.len() * 2 / 3;
    assert!(missions_used_in.iter().all(|&it| it > most), "{missions_used_in:?}");
}
