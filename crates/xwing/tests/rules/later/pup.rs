//! Hound's Tooth and the Nashtah Pup (X-L43).

use rangeband_core::{Computer, Game, Record, player_rng};
use rangeband_xwing::*;

use super::*;
use crate::scene::*;

pub const PUP: ShipId = ShipId(2);

/// It has one hull left, and an enemy of skill 9 ahead of it.
pub fn hound(cards: &'static str) -> Scene<2> {
    let wreck = Start { shields_lost: 6, facedown: 5, ..rebel() };
    Scene::new([(cards, wreck), ("soontirfel", at(400.0, 590.0, 180.0))]).dogfight(9)
}

/// It is destroyed, and its owner is asked about the Pup.
pub fn destroyed(scene: Scene<2>) -> Play {
    let (mut play, [hound, fel]) = scene.start();
    while play.view().phase == Phase::Setup {
        play.answer(play.suggestion());
    }
    assert!(play.attack(fel, hound, &[HIT]).is_at(offer_of(upgrade_of(hound))));
    play
}

pub fn launched(scene: Scene<2>) -> Play {
    let mut play = destroyed(scene);
    play.answer(Command::UseCard).answer(choose(Choice::Branch(0))).answer(fly(Bearing::Straight, 1));
    play
}

#[test]
fn houndstooth_lets_the_pup_fly_out_of_either_end_before_the_wreck_is_removed() {
    let play = destroyed(hound("bossk houndstooth"));
    assert_eq!((play.suggestion(), play.view().ships.len()), (Command::UseCard, 2));
    for (end, y, heading) in [(0, 400.0, 0.0), (1, 200.0, 180.0)] {
        let mut play = play.clone();
        play.answer(Command::UseCard).answer(choose(Choice::Branch(end))).answer(fly(Bearing::Straight, 1));
        assert_pose(play.pose(PUP), 400.0, y, heading);
        assert!(play.is_at(action_of(PUP)) && play.ship(ShipId(0)).pose.is_some());
    }
    let mut declined = play;
    assert_eq!(declined.answer(Command::Pass).finish_round().victory(), Some((Side::Second, "X-59")));
}

#[test]
fn x_l43_the_pup_keeps_its_side_in_the_game_and_attacks_from_the_next_round() {
    let mut play = launched(hound("bossk houndstooth"));
    assert!(!play.reaches(attack_of(PUP)) && play.victory().is_none());
    assert!(play.reaches(attack_of(PUP)));
    let pup = play.ship(PUP);
    assert_eq!((&*pup.kind.id, pup.hull, pup.shields, pup.upgrades.len(), pup.cost()), ("z95headhunter", 2, 2, 0, 0));
}

#[test]
fn x_l43_a_ship_that_flees_leaves_no_pup() {
    let (mut play, [hound, _]) =
        Scene::new([("bossk houndstooth", at(400.0, 860.0, 0.0)), far_tie()]).dogfight(9).start();
    assert!(!play.plan(&[(hound, straight(2))]).reaches(offer_of(upgrade_of(hound))));
    assert_eq!(play.victory(), Some((Side::Second, "X-59")));
}

#[test]
fn nashtahpuppilot_has_the_lost_pilots_ability() {
    let scene = hound("bossk houndstooth").abilities("bossk", "[Always(rule: Add(AttackDice, 2))]");
    let mut play = launched(scene);
    assert_eq!(play.finish_round().shot(PUP, ShipId(1)).unwrap().attack_dice, 4);
}

#[test]
fn x_q36_the_pup_has_the_skill_of_the_pilot_and_its_upgrades_but_not_of_its_damage() {
    for (cards, skill) in [("bossk houndstooth", 7), ("bossk houndstooth veteraninstincts", 9)] {
        let mut scene = hound(cards);
        let start = &mut scene.file.positions.rebel[0];
        (start.facedown, start.faceup) = (4, vec!["damagedcockpit".into()]);
        assert_eq!(launched(scene).finish_round().fly(&[]).ship(PUP).skill, skill, "{cards}");
    }
}

#[test]
fn x_l43_the_computer_flies_it_out_and_every_step_survives_as_a_position() {
    let Scene { file, library, .. } = hound("bossk houndstooth veteraninstincts");
    let scenario = file.resolve(&library).unwrap();
    assert!(scenario.cards.pilot("nashtahpuppilot").is_some(), "a save carries its cards");
    let played = |seed| {
        let (mut record, rng) = (Record::<XWing>::new(scenario.clone(), seed).unwrap(), &mut player_rng(seed));
        while let Some(seat) = record.game().due().first().filter(|_| record.history().steps().len() < 200) {
            let view = record.game().view(rangeband_core::Viewer::Public);
            let plan = match record.game().decision(seat).unwrap() {
                Decision::Plan { dials } if view.round == 1 => {
                    vec![Command::SetDial { ship: dials[0].ship, manoeuvre: STOP }, Command::LockDials]
                }
                _ if view.round > 2 => break,
                _ => record.game().quick(seat, rng),
            };
            plan.into_iter().for_each(|command| _ = record.play(seat, command).unwrap());
        }
        Some(record)
            .filter(|it| it.game().view(rangeband_core::Viewer::Public).ship(PUP).is_some_and(|it| it.pose.is_some()))
    };
    let record = (0..20).find_map(played).expect("the Pup has flown out");
    for step in 0..=record.history().steps().len() {
        let file = ScenarioFile::position_of(&record, step, None, &library);
        let again = Record::<XWing>::new(file.resolve(&library).unwrap(), 0).unwrap();
        let pup = |game: &XWing| {
            let view = game.view(rangeband_core::Viewer::Public);
            view.ship(PUP).map(|it| (it.role, it.state, it.pose, it.skill, view.lent_cards(PUP).count()))
        };
        assert_eq!(pup(again.game()), pup(record.position(step)), "{step}");
    }
}
