//! Set-ups, and the changes to them that the lab asks for.

use rangeband_coach::play_ahead;
use rangeband_core::{Deployment, Horizon};
use rangeband_geometry::Pose;

use crate::*;

/// The default game, when this side is due to set up.
fn deploying(side: Side) -> XWing {
    let (mut game, mut rng) = (XWing::new(&default_scenario()).unwrap(), player_rng(0));
    game.begin(&mut Chance::seeded(0), &mut Events::ignored());
    while !game.is_deploying(side.seat()) {
        let seat = game.due().first().unwrap();
        let plan = game.quick(seat, &mut rng);
        apply(&mut game, seat, &plan);
    }
    game
}

fn completed(game: &XWing, side: Side, draft: &Setup, seed: u64) -> Option<Setup> {
    match game.completed(side.seat(), &Command::Deploy(draft.clone()), &mut player_rng(seed))? {
        Command::Deploy(setup) => Some(setup),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_plainly_good_set_up_wins_more_playouts_than_a_plainly_bad_one() {
    let (game, seat) = (deploying(Side::First), Side::First.seat());
    let good = completed(&game, Side::First, &Setup::default(), 0).unwrap();
    let mut bad = good.clone();
    for (nth, (_, pose)) in bad.pieces.iter_mut().enumerate() {
        // Backs to the convoy, and noses against the edge.
        *pose = Pose::new(60.0 + 100.0 * nth as f64, 865.0, 0.0);
    }
    let [good, bad] = [good, bad].map(|setup| {
        let plan = [Command::Deploy(setup)];
        (0..60).map(|seed| play_ahead(&mut game.clone(), seat, &plan, Horizon::End, seed).unwrap()).sum::<f64>()
    });
    assert!(good > bad + 10.0, "{good} against {bad}");
}

#[test]
fn set_ups_vary_and_any_part_of_one_is_completed_as_it_stands() {
    for side in Side::BOTH {
        let game = deploying(side);
        let (view, mut seen) = (game.view(Viewer::Public), Vec::new());
        for seed in 0..24 {
            let mut draft = completed(&game, side, &Setup::default(), seed).unwrap();
            assert!(!seen.contains(&draft));
            seen.push(draft.clone());

            let keep = seed as usize;
            let (ships, objects): (Vec<_>, Vec<_>) = draft.pieces.iter().partition(|it| it.0.ship().is_some());
            draft.pieces = objects.into_iter().take(keep / 4 % 3).chain(ships.into_iter().take(keep % 4)).collect();
            draft.markers.truncate(keep / 12);
            let whole = completed(&game, side, &draft, !seed).unwrap();
            assert_eq!(view.check_setup(side, &whole), Ok(()));
            assert!(whole.pieces.starts_with(&draft.pieces) && whole.markers.starts_with(&draft.markers));
        }
    }
}

#[test]
fn the_escorts_start_beside_two_containers() {
    let start = deploying(Side::Second);
    for seed in 0..20 {
        let mut game = start.clone();
        apply(&mut game, Side::Second.seat(), &plan(&start, Side::Second, Level::Quick, seed));
        let view = game.view(Viewer::Public);
        let escorted = view.objects.iter().filter(|it| view.advance(it.id).unwrap().helpers.len() == 2);
        assert_eq!(escorted.count(), 2, "seed {seed}");
    }
}

#[test]
fn an_illegal_draft_has_no_completion() {
    let game = deploying(Side::First);
    let placed = |ship, x| scene::placed([(ShipId(ship), Pose::new(x, 450.0, 0.0))]);
    let unknown_smuggler = Setup { markers: vec![(scene::marker_of("smuggler"), ShipId(99))], ..Setup::default() };
    let unknown_role = Setup { markers: vec![(MarkerId(99), ShipId(0))], ..Setup::default() };
    for draft in [placed(0, 450.0), placed(0, f64::NAN), placed(99, 50.0), unknown_smuggler, unknown_role] {
        assert_eq!(completed(&game, Side::First, &draft, 0), None, "{draft:?}");
    }
}

#[test]
fn a_moved_ship_faces_into_the_table_and_stays_in_its_zone() {
    let (game, seat) = (deploying(Side::First), Side::First.seat());
    let (view, setup) = (game.view(Viewer::Public), completed(&game, Side::First, &Setup::default(), 0).unwrap());
    for piece in view.pieces(Side::First) {
        let alone = Command::Deploy(Setup { markers: setup.markers.clone(), ..Setup::default() });
        for [x, y] in [[50.0, 700.0], [864.0, 700.0], [450.0, 864.0]] {
            let Some(Command::Deploy(moved)) = game.moved(seat, &alone, piece, [x, y]) else { panic!("{x}, {y}") };
            let pose = moved.pose(piece).unwrap();
            assert_eq!((pose.x, pose.y), (x, y));
            assert!(pose.to_local(view.table.rect().centre()).y > 0.0, "{pose:?}");
        }
        assert_eq!(game.moved(seat, &alone, piece, [450.0, 600.0]), None);
    }
    assert_eq!(game.moved(seat, &Command::Deploy(setup), Piece::Object(scene::A), [450.0, 100.0]), None);
}

#[test]
fn fixed_positions_are_left_as_they_are() {
    let mut file = default_file();
    let count = default_scenario().rebel.ships.len();
    file.positions.rebel = (0..count).map(|nth| scene::at(200.0 + 120.0 * nth as f64, 600.0, 180.0)).collect();
    let mut game = XWing::new(&file.resolve(Library::shipped()).unwrap()).unwrap();
    let poses = |game: &XWing| Vec::from_iter(game.view(Viewer::Public).flying(Side::First).map(|ship| ship.pose));
    let fixed = poses(&game);
    game.begin(&mut Chance::seeded(0), &mut Events::ignored());
    play_through(&mut game, 0, 0);
    assert_eq!((game.view(Viewer::Public).phase, poses(&game)), (Phase::Planning, fixed));
}
