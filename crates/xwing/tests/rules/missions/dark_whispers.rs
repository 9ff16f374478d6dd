//! Dark Whispers.

use super::*;

fn satellite(id: u8, x: f64, from_edge: f64) -> (Piece, f64, f64, f64) {
    (Piece::Object(ObjectId(id)), x, FAR - from_edge, 0.0)
}

/// A TIE fighter over a satellite, a straight 2 from leaving by the top edge.
fn homing(x: f64) -> (&'static str, Start) {
    ("academypilot", at(x, 100.0, 180.0))
}

#[test]
fn x_n27_a_red_squadron_pilot_meets_a_black_and_an_obsidian_one() {
    let play = begun(&shipped("dark-whispers"));
    assert_eq!(cards_of(&play, Side::First), ["redsquadronpilot protontorpedoes r2f2"]);
    assert_eq!(cards_of(&play, Side::Second), ["blacksquadronpilot determination", "obsidiansquadronpilot"]);
}

#[test]
fn x_n28_the_rebels_place_two_satellites_or_four_with_squads_of_100_points() {
    for (id, count) in [("dark-whispers", 2), ("dark-whispers-100", 4)] {
        let satellites = (0..count).map(|id| Piece::Object(ObjectId(id))).collect();
        assert_eq!(setting_up(shipped(id)).placing(), (Side::First, satellites));
    }
}

#[test]
fn x_n28_half_lie_in_the_second_band_and_half_in_the_third() {
    let play = setting_up(shipped("dark-whispers-100"));
    let is_legal = |id: u8, from_edge| {
        let mut all = [(0, 200.0, 150.0), (1, 360.0, 150.0), (2, 520.0, 250.0), (3, 680.0, 250.0)];
        all[usize::from(id)].2 = from_edge;
        play.ask(play.setup_with(&all.map(|(id, x, from_edge)| satellite(id, x, from_edge)))).is_ok()
    };
    for (id, band) in [(0, 100.0), (1, 100.0), (2, 200.0), (3, 200.0)] {
        assert_eq!(
            [15.0, 15.1, 85.0, 85.1].map(|depth| is_legal(id, band + depth)),
            [false, true, true, false],
            "{id}"
        );
    }
}

#[test]
fn x_n28_each_is_beyond_range_1_of_the_neutral_edges_and_at_range_2_or_3_of_another() {
    let play = setting_up(shipped("dark-whispers"));
    let pair = |near, far| play.ask(play.setup_with(&[satellite(0, near, 185.0), satellite(1, far, 215.1)]));
    for (near, far) in [(115.1, 300.0), (300.0, 115.1), (799.3, 600.0), (300.0, 428.0), (300.0, 628.0)] {
        assert_eq!(pair(near, far), Ok(()), "{near}, {far}");
    }
    for (near, far) in [(115.0, 300.0), (300.0, 115.0), (799.4, 600.0), (600.0, 799.4)] {
        refused!(pair(near, far), Refusal::NearEdge { .. });
    }
    refused!(pair(300.0, 425.0), Refusal::TooClose { .. });
    refused!(pair(300.0, 630.0), Refusal::TooFar { .. });
}

#[test]
fn x_n28_one_neighbour_is_enough_and_the_rest_are_placed_to_suit_a_draft() {
    let play = setting_up(shipped("dark-whispers-100"));
    let pairs = [
        satellite(0, 120.0, 120.0),
        satellite(1, 790.0, 120.0),
        satellite(2, 120.0, 280.0),
        satellite(3, 790.0, 280.0),
    ];
    assert_eq!(play.ask(play.setup_with(&pairs)), Ok(()));
    let draft = Setup {
        pieces: pairs[..3].iter().map(|&(piece, x, y, _)| (piece, Pose::new(x, y, 0.0))).collect(),
        markers: Vec::new(),
    };
    let mut whole = play.view().with_the_rest(&draft).unwrap();
    whole.pieces.truncate(4);
    assert_eq!(play.ask(Command::Deploy(whole)), Ok(()));
}

#[test]
fn x_n29_the_empire_and_then_the_rebels_deploy_within_range_1_of_their_edges() {
    let mut play = setting_up(shipped("dark-whispers"));
    for (side, piece, edge, inwards) in [(Side::Second, ship(1), 0.0, 1.0), (Side::First, ship(0), FAR, -1.0)] {
        assert_eq!(play.place_next().placing().0, side);
        assert_eq!(play.could_place(piece, 20.0, edge + inwards * 80.0, 0.0), Ok(()));
        refused!(play.could_place(piece, 20.0, edge + inwards * 80.1, 0.0), Refusal::OutsideZone { .. });
    }
}

#[test]
fn x_n30_a_satellite_does_not_move_block_obstruct_or_take_damage() {
    let bomber = ("scimitarsquadronpilot seismiccharges", at(700.0, 500.0, 0.0));
    let satellites = [(400.0, 380.0), (400.0, 500.0), (700.0, 400.0)];
    let (mut play, [rookie, tie, _]) =
        whispering(&satellites, [("rookiepilot", rebel()), ("academypilot", at_range(3)), bomber]).start();
    let before = play.view().objects;
    play.plan(&[(rookie, straight(1))]).until(is_card_choice).answer(Command::UseCard).until(action_of(rookie));
    assert_pose(play.pose(rookie), 400.0, 380.0, 0.0);
    assert!(!play.shot(rookie, tie).unwrap().obstructed);
    let Some((_, Decision::Attack { options, .. })) = play.until(attack_of(rookie)).due() else { unreachable!() };
    assert_eq!(options.len(), 2);
    assert_eq!(play.finish_round().view().objects, before);
}

#[test]
fn x_n31_an_imperial_ship_with_no_target_scans_one_satellite_under_its_base_a_round() {
    let satellites = [(434.9, 300.0), (400.0, 300.0), (364.9, 300.0)];
    let (mut play, [_, tie]) = whispering(&satellites, [far_rookie(), ("academypilot", rebel())]).start();
    refused!(play.until(action_of(tie)).could(scan(A)), Refusal::NoSuchAction { .. });
    refused!(play.until(attack_of(tie)).could(scan(C)), Refusal::NotOnObject { .. });
    play.act(scan(A)).finish_round();
    assert_eq!([A, B].map(|it| play.object(it).state), [ObjectState::Taken, ObjectState::OnTable]);
    refused!(play.until(attack_of(tie)).could(scan(A)), Refusal::NotAnOption);
    assert_eq!(play.act(scan(B)).markers(tie, "data"), 2);
}

#[test]
fn x_n31_it_reaches_one_under_a_rebel_ship_that_it_touches_but_not_under_a_friend() {
    let bumping = |scene: Scene<3>| {
        let (mut play, [.., tie]) = scene.start();
        play.plan(&[(tie, straight(3))]).reaches(attack_of(tie)) && play.could(scan(A)).is_ok()
    };
    let (under, tie) = ([(400.0, 290.0)], |y| ("obsidiansquadronpilot", at(400.0, y, 180.0)));
    assert!(bumping(whispering(&under, [far_rookie(), ("rookiepilot", rebel()), tie(490.0)])));
    assert!(!bumping(whispering(&under, [far_rookie(), ("rookiepilot", rebel()), tie(505.0)])));
    assert!(!bumping(whispering(&under, [far_rookie(), ("academypilot", rebel()), tie(490.0)])));
}

#[test]
fn x_n31_a_rebel_ship_does_not_scan() {
    let (mut play, [rookie, _]) =
        whispering(&[(400.0, 300.0)], [("rookiepilot", rebel()), ("academypilot", at_range(2))]).start();
    refused!(play.until(attack_of(rookie)).could(scan(A)), Refusal::NoSuchAction { .. });
}

#[test]
fn x_n32_a_destroyed_ships_satellites_leave_the_game_and_still_count_as_scanned() {
    let lost = ("obsidiansquadronpilot", Start { facedown: 2, ..at_range(2) });
    let (mut play, [rookie, lost, tie]) =
        whispering(&[(400.0, 490.0), (700.0, 100.0)], [("rookiepilot", rebel()), lost, homing(700.0)]).start();
    play.until(attack_of(lost))
        .act(scan(A))
        .attack(rookie, lost, &[HIT])
        .until(attack_of(tie))
        .act(scan(B))
        .finish_round();
    assert!(play.ship(lost).is_destroyed());
    let view = play.view();
    assert_eq!(
        (play.object(A).pose, Vec::from_iter(view.mission.scores.iter().map(|it| view.count_for(it.side, &it.count)))),
        (None, vec![1, 2])
    );
    play.fly(&[(tie, straight(2))]).assert_won(Side::Second, "escaped");
}

#[test]
fn x_n33_it_is_the_rebels_who_get_rookie_pilots_within_range_1_of_their_edge() {
    let (mut play, [luke, tie, _]) =
        whispering(&[(700.0, 700.0)], [("lukeskywalker", far_rookie().1), far_tie(), homing(400.0)]).start();
    play.plan(&[(luke, straight(2)), (tie, straight(2))]).until(is_deployment);
    assert_eq!(cards_of(&play, Side::First), ["lukeskywalker", "rookiepilot"]);
    for (y, is_legal) in [(80.0, false), (FAR - 80.1, false), (FAR - 80.0, true)] {
        assert_eq!(play.could_place(ship(3), 200.0, y, 0.0).is_ok(), is_legal, "{y}");
    }
    assert_eq!(play.place_next().view().round, 2);
}

#[test]
fn x_n34_a_carrier_escapes_by_the_imperial_edge_once_no_satellite_is_left() {
    let after = |satellites: &[(f64, f64)], carrier: Start, leaving: usize| {
        let (mut play, ids) =
            whispering(satellites, [far_rookie(), ("obsidiansquadronpilot", carrier), homing(700.0), far_tie()])
                .start();
        play.until(attack_of(ids[1])).act(scan(A)).finish_round().fly(&[(ids[leaving], straight(2))]);
        (play.ship(ids[leaving]).state, play.victory())
    };
    let (one, two, home) = ([(400.0, 100.0)], [(400.0, 100.0), (400.0, 700.0)], || homing(400.0).1);
    assert_eq!(after(&one, home(), 1), (ShipState::Escaped, Some((Side::Second, "X-N34"))));
    assert_eq!(after(&two, home(), 1), (ShipState::Destroyed, None));
    assert_eq!(after(&one, home(), 2), (ShipState::Destroyed, None));
    assert_eq!(
        after(&[(400.0, 850.0)], at(400.0, 850.0, 0.0), 1),
        (ShipState::Destroyed, Some((Side::First, "X-N34")))
    );
}

#[test]
fn x_n34_the_rebels_win_when_every_imperial_ship_or_every_satellite_is_lost() {
    let (mut play, [_, tie]) = whispering(&[(700.0, 700.0)], [far_rookie(), far_tie()]).start();
    play.fly(&[(tie, straight(2))]).assert_won(Side::First, "wipe-out");

    let ships = [
        far_rookie(),
        ("obsidiansquadronpilot", at(300.0, 850.0, 0.0)),
        ("academypilot", at(700.0, 850.0, 0.0)),
        homing(400.0),
    ];
    let (mut play, [_, one, other, _]) = whispering(&[(300.0, 850.0), (700.0, 850.0)], ships).start();
    play.until(attack_of(one)).act(scan(A)).until(attack_of(other)).act(scan(B)).finish_round();
    assert_eq!(play.fly(&[(one, straight(2))]).game.outcome(), None);
    play.fly(&[(other, straight(2))]).assert_won(Side::First, "data-lost");
}
