//! The tournament game (X-L52 to X-L54).

use rangeband_core::{Game, Outcome};
use rangeband_xwing::*;

use super::pup::{hound, launched};
use crate::scene::*;

fn tournament<const N: usize>(mut scene: Scene<N>, rounds: u16) -> Scene<N> {
    scene.file.tournament = Some(Tournament { obstacles: false, ..Tournament::default() });
    scene.library.missions = Library::shipped().missions.clone();
    scene.dogfight(rounds)
}

fn scores(play: &Play) -> [u32; 2] {
    Side::BOTH.map(|side| play.view().points_destroyed(side))
}

fn leaving(x: f64) -> Start {
    at(x, 880.0, 0.0)
}

fn pooled(rebel: &[&str], imperial: &[&str]) -> Scene<3> {
    let mut scene = Scene::unplaced(["hansolo", "academypilot", "academypilot"]).dogfight(9);
    (scene.file.tournament, scene.file.asteroids) = (Some(Tournament::default()), None);
    scene.library.obstacles = Library::shipped().obstacles.clone();
    for (force, ids) in [(&mut scene.file.rebel, rebel), (&mut scene.file.imperial, imperial)] {
        let Force::Squad(squad) = force else { unreachable!() };
        squad.obstacles = ids.iter().map(|&id| id.into()).collect();
    }
    scene
}

#[test]
fn x_l52_the_squads_obstacles_are_pooled_and_a_squad_with_none_gets_three() {
    let (library, listed) = (Library::shipped(), ["core2asteroid5", "yt2400debris1", "coreasteroid0"]);
    let (play, _) = pooled(&[], &listed).start();
    let brought = Vec::from_iter(
        play.view()
            .asteroids
            .iter()
            .map(|it| &library.obstacles[usize::from(library.place_of_outline(it.shape.points()).unwrap())]),
    );
    assert_eq!([1, 3, 5].map(|nth| &*brought[nth].id), listed);
    assert!(
        [0, 2, 4]
            .iter()
            .all(|&nth| brought[nth].kind == ObstacleKind::Debris && brought[nth] != brought[(nth + 2) % 6])
    );
    assert!(matches!(play.due(), Some((_, Decision::PlaceAsteroid { left })) if left.len() == 6));
}

#[test]
fn x_l52_a_squads_obstacles_are_three_different_ones_of_the_eighteen() {
    let four = ["coreasteroid0", "coreasteroid1", "coreasteroid2", "coreasteroid3"];
    for (listed, message) in [
        (&["coreasteroid0", "CoreAsteroid0"][..], "xwing-obstacle-twice"),
        (&["cargo"], "xwing-unknown-obstacle"),
        (&four, "file-too-many-items"),
    ] {
        assert_eq!(Vec::from_iter(pooled(listed, &[]).field_faults().iter().map(|it| it.cause.message)), [message]);
    }
}

#[test]
fn x_l52_once_time_is_called_the_round_is_finished_and_points_decide() {
    let ships = [("rookiepilot", rebel()), ("academypilot", leaving(600.0)), ("howlrunner", at_range(2))];
    let (mut play, [rookie, tie, howlrunner]) = tournament(Scene::new(ships.clone()), 20).start();
    play.fly(&[(tie, straight(2))]).until(action_of(rookie)).answer(Command::CallTime);
    assert_eq!(play.ask(Command::CallTime), Err(Refusal::NotNow));
    assert!(play.is_at(action_of(rookie)) && play.reaches(attack_of(howlrunner)));
    assert_eq!((play.finish_round().victory(), play.view().round), (Some((Side::First, "X-L53")), 2));
    assert_eq!(play.view().margins_of_victory(), Some([112, 88]));

    let (untimed, unplaced) = (Scene::new(ships).dogfight(20).start().0, pooled(&[], &[]).start().0);
    assert_eq!([untimed, unplaced].map(|it| it.ask(Command::CallTime)), [Err(Refusal::NotNow); 2]);
}

#[test]
fn x_l53_a_large_ship_gives_half_its_cost_once_it_has_lost_half_its_hull_and_shields() {
    let hurt = |shields_lost, facedown| Start { shields_lost, facedown, ..rebel() };
    for (cards, start, points) in [
        ("hansolo gunner", hurt(5, 1), 0),
        ("hansolo gunner", hurt(5, 2), 25),
        ("hansolo", faceup("directhit", hurt(5, 0)), 23),
        ("hansolo hullupgrade", hurt(5, 2), 24),
        ("hansolo shieldupgrade", hurt(6, 0), 0),
        ("rookiepilot", hurt(2, 2), 0),
    ] {
        let scene = || tournament(Scene::new([(cards, start.clone()), far_tie()]), 20);
        assert_eq!(scores(&scene().start().0), [0, points], "{cards}");
        let mut without = scene();
        without.file.tournament.as_mut().unwrap().half_points = false;
        assert_eq!(scores(&without.start().0), [0, 0]);
    }
}

#[test]
fn x_l53_a_whole_squad_scores_100_whether_it_is_destroyed_or_conceded() {
    let ships = [("rookiepilot", leaving(400.0)), far_rookie(), ("academypilot", leaving(600.0))];
    let (mut play, [rookie, _, tie]) = tournament(Scene::new(ships), 20).start();
    let mut conceded = play.clone();
    play.fly(&[(rookie, straight(2)), (tie, straight(2))]);
    assert_eq!((scores(&play), play.view().margins_of_victory()), ([100, 21], Some([179, 21])));
    conceded.send(Side::First, Command::Concede).unwrap();
    assert_eq!((scores(&conceded), conceded.view().margins_of_victory()), ([0, 100], Some([0, 200])));
}

#[test]
fn x_l53_a_pup_that_is_the_last_ship_wins_by_101_to_99() {
    let mut scene = tournament(hound("bossk houndstooth"), 20);
    let cost = Library::shipped().cards.upgrade("houndstooth").unwrap().cost as u8;
    let bossk = scene.library.cards.pilots.iter_mut().find(|it| it.id == "bossk").unwrap();
    std::sync::Arc::make_mut(bossk).cost = 100 - cost;
    let mut play = launched(scene);
    while play.finish_round().game.outcome().is_none() {
        play.plan(&[(ShipId(1), straight(5))]);
    }
    assert_eq!((scores(&play), play.view().margins_of_victory()), ([100, 99], Some([101, 99])));
}

#[test]
fn x_l54_equal_scores_go_to_the_printed_attack_of_the_survivors_and_a_tie_is_rolled_again() {
    let ships = [("rookiepilot", faceup("weaponmalfunction", rebel())), far_tie()];
    let (mut play, _) = tournament(Scene::new(ships.clone()), 1).start();
    play.dice(&[HIT, FOCUS, FOCUS, CRIT, BLANK, FOCUS, HIT, BLANK, HIT, CRIT]).finish_round();
    let rolls = seen!(play, Event::SalvoRolled { salvo } => Side::BOTH.map(|it| (salvo.0[it.index()].len(), salvo.successes(it))));
    assert_eq!(rolls, [[(3, 1), (2, 1)], [(3, 1), (2, 2)]]);
    assert_eq!((play.victory(), play.view().margins_of_victory()), (Some((Side::Second, "X-L54")), Some([100, 100])));

    let mut without = tournament(Scene::new(ships), 1);
    without.file.tournament.as_mut().unwrap().final_salvo = false;
    assert_eq!(without.start().0.finish_round().game.outcome(), Some(Outcome::Draw));
}

#[test]
fn x_l54_when_both_squads_are_lost_all_their_ships_fire() {
    let ships = [("rookiepilot", leaving(400.0)), ("academypilot", leaving(500.0)), ("academypilot", leaving(600.0))];
    let (mut play, ids) = tournament(Scene::new(ships), 20).start();
    play.dice(&[HIT]).fly(&ids.map(|ship| (ship, straight(2))));
    assert_eq!(seen!(play, Event::SalvoRolled { salvo } => salvo.0.map(|dice| dice.len())), [[3, 4]]);
    assert_eq!((play.victory(), scores(&play)), (Some((Side::First, "X-L54")), [100, 100]));
}
