//! Free tables of X-Wing's pieces, made into positions.

use rangeband_core::{Game, Viewer};
use rangeband_free_table::Colour;
use rangeband_xwing::{ObjectState, ObstacleKind, ShipId};

use super::super::obstacles::{bomb, obstacle};
use super::super::{lock, marker, muster, object, ship_token};
use super::*;

/// Two squads in rows, which are numbered from 1.
fn table(squads: [&str; 2]) -> Layout {
    let mut layout = Layout::default();
    for (id, colour, y) in [(squads[0], Colour::Warm, 100.0), (squads[1], Colour::Cool, 800.0)] {
        let muster = muster(&Library::shipped().squad(id).unwrap().squad, colour);
        for (piece, x) in muster.pieces.into_iter().zip((100..).step_by(100)) {
            let label = (layout.pieces.len() + 1).to_string();
            layout.pieces.push(Free { pose: Pose::new(x.into(), y, 0.0), label, ..piece });
        }
        layout.decks.extend(muster.deck);
    }
    layout
}

#[test]
fn ships_keep_their_places_damage_tokens_and_cards_and_the_pieces_choose_the_mission() {
    let (library, mut layout) = (Library::shipped(), table(["falcon-run", "bomber-escort"]));
    let (mission, enemy) = (&library.missions[0], layout.pieces.len());
    let riders = [ship_token(Token::Stress), marker(&mission.markers[1]), Free { label: enemy.to_string(), ..lock() }];
    layout.pieces.extend(riders.map(|token| Free { rides: Some(PieceId(0)), ..token }));
    let loose = [
        object(&mission.objects[0]),
        object(&mission.objects[0]),
        obstacle(ObstacleKind::Asteroid, &library.obstacles[3].corners),
        bomb("xwing/seismic-charge", BombKind::Charge),
    ];
    layout.pieces.extend(
        loose
            .into_iter()
            .zip([200.0, 400.0, 600.0, 800.0])
            .map(|(it, x)| Free { pose: Pose { x, y: 400.0, ..it.pose }, ..it }),
    );
    let sheet = std::sync::Arc::make_mut(&mut layout.pieces[0].sheet);
    sheet.counters.iter_mut().for_each(|counter| counter.value = 1);
    sheet.cards[0].state = CardState::Discarded;
    let crit = layout.decks[0].cards.iter().position(|it| it.1.id.ends_with("consolefire")).unwrap() as u8;
    layout.decks[0].dealt.push(Dealt { card: crit, piece: PieceId(0), face_up: true });

    let view = XWing::new(&position(&layout).unwrap().resolve(library).unwrap()).unwrap().view(Viewer::Public);
    let ship = &view.ships[0];
    assert_eq!((ship.pose, ship.hull, ship.shields), (Some(Pose::new(814.4, 814.4, 180.0)), 1, 1));
    assert_eq!((&*ship.faceup[0].card.id, ship.tokens[Token::Stress], ship.markers[1]), ("consolefire", 1, 1));
    assert!(ship.upgrades[0].discarded && ship.locks.contains(ShipId(enemy as u8 - 1)));
    assert_eq!((view.objects_in(0, ObjectState::OnTable), view.bombs.len()), (2, 1));
    assert_eq!(view.asteroids[0].shape.points(), library.obstacles[3].corners);
}

#[test]
fn a_side_of_two_factions_is_refused_with_the_reason() {
    let mut layout = table(["red-flight", "black-flight"]);
    layout.pieces.push(muster(&Library::shipped().squad("black-flight").unwrap().squad, Colour::Warm).pieces.remove(0));
    assert_eq!(position(&layout), Err(tr!("xw-position-mixed")));
}

#[test]
fn clouds_stay_clouds_a_net_is_no_obstacle_and_one_card_has_a_whole_cluster() {
    let (library, mut layout) = (Library::shipped(), Layout::default());
    let ship = |pilot: &str| SquadShip::new(library.cards.pilot(pilot).unwrap());
    for (pilot, colour, y) in [("rookiepilot", Colour::Warm, 100.0), ("cutlasssquadronpilot", Colour::Cool, 800.0)] {
        let piece = muster(&Squad { ships: vec![ship(pilot)], ..Squad::default() }, colour).pieces.remove(0);
        layout.pieces.push(Free { pose: Pose::new(450.0, y, 0.0), ..piece });
    }
    let obstacles =
        [12, 18].map(|place: usize| obstacle(library.obstacles[place].kind, &library.obstacles[place].corners));
    let discs = std::iter::repeat_n(bomb("xwing/cluster-mine", BombKind::Cluster), 3);
    let loose = obstacles.into_iter().chain(discs).chain([bomb("xwing/conner-net", BombKind::Net)]);
    layout
        .pieces
        .extend(loose.zip(1..).map(|(it, nth)| Free { pose: Pose::new(120.0 * f64::from(nth), 400.0, 0.0), ..it }));

    let view = XWing::new(&position(&layout).unwrap().resolve(library).unwrap()).unwrap().view(Viewer::Public);
    assert_eq!(Vec::from_iter(view.asteroids.iter().map(|it| it.kind)), [ObstacleKind::Debris, ObstacleKind::Cargo]);
    let kinds = Vec::from_iter(view.bombs.iter().map(|it| it.kind));
    assert_eq!(kinds, [BombKind::Cluster, BombKind::Cluster, BombKind::Cluster, BombKind::Net]);
}
