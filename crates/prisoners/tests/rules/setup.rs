//! From dominance to deployment.

use std::sync::Arc;

use crate::scene::*;

const BONE_FIELD: TerrainKindId = TerrainKindId(0);
const RUBBLE: TerrainKindId = TerrainKindId(2);
const PIT: TerrainKindId = TerrainKindId(3);
const BOULDER: TerrainKindId = TerrainKindId(4);

fn usual() -> Scene {
    Scene::open(&match_up("lantern-company", "cinder-host"))
}

fn bidding() -> Scene {
    Scene::open(&ScenarioFile { terrain: Ground::Terraform, ..match_up("lantern-company", "cinder-host") })
}

fn after_bids(south: [u8; 9], north: [u8; 9]) -> Scene {
    let mut scene = bidding();
    scene.play_as(South, Command::Bid(south.into())).unwrap();
    scene.play_as(North, Command::Bid(north.into())).unwrap();
    scene
}

fn build(sector: u8, kind: TerrainKindId, x: f64, y: f64) -> Command {
    Command::Terraform { sector: SectorId(sector), feature: Some(Feature { kind, at: at(x, y) }) }
}

/// South is to pick first, from a North company of these models.
fn picking_from(models: &[&str]) -> Scene {
    Scene::open(&ScenarioFile {
        north: company(models),
        dominance: Some(South),
        ..match_up("cinder-host", "cinder-host")
    })
}

fn deploying(south: &str) -> Scene {
    let mut scene = Scene::open(&match_up(south, "cinder-host"));
    let spare: Vec<ModelId> = scene.view().models_of(South).map(|model| model.id).skip(6).take(2).collect();
    while let Decision::PickPrisoner { cages, .. } = scene.decision() {
        match scene.due() {
            North => scene.play(Command::Imprison { model: spare[cages.len() - 1], cage: cages[0] }).unwrap(),
            South => scene.idle(),
        }
    }
    scene.play(Command::First(South)).unwrap();
    scene
}

#[test]
fn p_m1_p_m2_four_cages_stand_on_the_map_before_terraforming() {
    let view = bidding().view();
    let cages = view.cages.iter().map(|it| (&*it.name, it.circle.centre, it.circle.radius, it.holds));
    let map =
        [("S1", 5.0, 17.0, South), ("S2", 20.0, 17.0, South), ("N1", 25.0, 13.0, North), ("N2", 10.0, 13.0, North)];
    assert_eq!(Vec::from_iter(cages), map.map(|(name, x, y, side)| (name, at(x, y), 1.0, side)));
    assert_eq!(view.phase, Phase::Bidding);
}

#[test]
fn p_15_p_m6_prisoners_are_picked_after_terraforming_and_before_deployment() {
    let mut scene = bidding();
    scene.idle_to_turn(1);
    assert!(matches!(scene.events[0], Event::Dominance { .. }));
    let phases =
        scene.events.iter().filter_map(|it| if let Event::PhaseBegan(phase) = it { Some(*phase) } else { None });
    assert_eq!(Vec::from_iter(phases), [Phase::Bidding, Phase::Terraforming, Phase::Prisoners, Phase::Deployment]);
    let view = scene.view();
    assert!(view.cages.iter().all(|cage| view.model(cage.prisoner.unwrap()).unwrap().side == cage.holds));
}

#[test]
fn p_13_p_9_initial_dominance_counts_command_and_significant_models() {
    let dominance = |south: &[&str], north: &[&str], toss: u32| {
        let officer = Profile { id: "major".into(), command: 5, ..profile("lantern-captain") };
        let (south, north, profiles) = (company(south), company(north), vec![Arc::new(officer)]);
        let file = ScenarioFile { south, north, profiles, ..match_up("cinder-host", "cinder-host") };
        match Scene::open_with(&file, Chance::scripted([toss])).events[0] {
            Event::Dominance { side, cause } => (side, cause),
            _ => panic!("dominance comes first"),
        }
    };
    let three = ["lantern-captain", "swordhand", "swordhand"];
    let with_torch = ["lantern-captain", "swordhand", "swordhand", "torch-bearer"];
    let with_sergeant = ["lantern-captain", "swordhand", "old-sergeant"];
    assert_eq!(dominance(&with_torch, &with_sergeant, 0), (North, DominanceCause::Total));
    assert_eq!(dominance(&three, &["road-mistress", "bowman", "dune-stalker"], 0), (North, DominanceCause::Total));
    assert_eq!(dominance(&three, &with_torch, 0), (North, DominanceCause::MoreModels));
    assert_eq!(
        dominance(&with_sergeant, &["major", "swordhand", "swordhand"], 0),
        (North, DominanceCause::OfficerCommand)
    );
    assert_eq!([0, 1].map(|toss| dominance(&three, &three, toss)), Side::BOTH.map(|side| (side, DominanceCause::Toss)));
}

#[test]
fn p_4_p_16_a_bid_is_secret_until_both_are_made() {
    let [mut scene, mut other] = [bidding(), bidding()];
    assert!(Side::BOTH.into_iter().all(|side| scene.game.decides_in_secret(side.seat())));
    let bid = vec![4, 0, 0, 0, 3, 0, 0, 0, 0];
    scene.play_as(South, Command::Bid(bid.clone())).unwrap();
    other.play_as(South, Command::Bid(vec![1; 9])).unwrap();
    for viewer in [Viewer::Public, Viewer::Seat(North.seat())] {
        let seen = |scene: &Scene| Vec::from_iter(scene.events.iter().map(|event| Prisoners::witness(event, viewer)));
        assert_eq!((scene.game.view(viewer), seen(&scene)), (other.game.view(viewer), seen(&other)));
    }
    assert_eq!(scene.game.view(Viewer::Seat(South.seat())).company(South).bid, Bid::Known(bid.clone()));
    assert_refused!(scene.play_as(South, Command::Bid(vec![0; 9])), Refusal::NotYourTurn);
    scene.play_as(North, Command::Bid(vec![1; 9])).unwrap();
    assert_eq!(scene.view().company(South).bid, Bid::Known(bid));
    assert!(scene.events.iter().any(Prisoners::reveals));
}

#[test]
fn p_16_a_bid_shares_twelve_points_with_four_at_most_on_a_sector() {
    let view = bidding().view();
    assert_eq!(view.check_bid(&[4, 4, 4, 0, 0, 0, 0, 0, 0]), Ok(()));
    assert_refused!(view.check_bid(&[4, 4, 4, 1, 0, 0, 0, 0, 0]), Refusal::BidsTooHigh { total: 13, most: 12 });
    assert_refused!(view.check_bid(&[0, 5, 0, 0, 0, 0, 0, 0, 0]), Refusal::BidTooHigh { sector: SectorId(1), .. });
    assert_refused!(view.check_bid(&[1]), Refusal::NotAnOption);
    assert_eq!(Side::BOTH.map(|side| view.check_bid(&view.suggest_bid(side))), [Ok(()); 2]);
}

#[test]
fn p_16_winners_take_turns_and_a_tied_sector_stays_empty() {
    let mut scene = after_bids([1, 2, 1, 0, 0, 0, 0, 0, 1], [0, 2, 0, 0, 0, 0, 3, 0, 0]);
    assert_refused!(scene.play(build(1, BONE_FIELD, 15.0, 5.0)), Refusal::SectorNotWon { .. });
    assert_refused!(scene.play(build(6, BONE_FIELD, 5.0, 25.0)), Refusal::SectorNotWon { .. });
    assert_refused!(scene.play(build(0, RUBBLE, 5.0, 5.0)), Refusal::TooCostly { cost: 2, bid: 1, .. });
    scene.play_as(South, build(0, BONE_FIELD, 5.0, 5.0)).unwrap();
    scene.play_as(North, build(6, RUBBLE, 5.0, 25.0)).unwrap();
    assert_refused!(scene.play(build(0, BONE_FIELD, 8.0, 2.0)), Refusal::SectorNotWon { .. });
    scene.play_as(South, Command::Terraform { sector: SectorId(8), feature: None }).unwrap();
    scene.play_as(South, build(2, BONE_FIELD, 25.0, 5.0)).unwrap();
    assert_eq!((scene.view().terrain.len(), scene.view().phase), (3, Phase::Prisoners));
}

#[test]
fn p_16_a_piece_keeps_to_its_sector_and_its_distances() {
    let mut scene = after_bids([4, 4, 0, 4, 0, 0, 0, 0, 0], [0; 9]);
    assert_refused!(scene.play(build(0, RUBBLE, 8.1, 5.0)), Refusal::OutsideSector { .. });
    assert_refused!(scene.play(build(3, RUBBLE, 5.0, 12.1)), Refusal::TerrainTooClose { to: Blocker::Cage(S1), gap, .. } if (gap.length - 1.9).abs() < 1e-9);
    assert_refused!(scene.play(build(0, PIT, 3.4, 8.0)), Refusal::TerrainNearEdge { .. });
    assert_refused!(scene.play(build(0, BOULDER, 5.0, 6.4)), Refusal::TerrainInZone { side: South });
    scene.play(build(0, BOULDER, 8.0, 6.5)).unwrap();
    assert_refused!(scene.play(build(1, RUBBLE, 13.4, 6.5)), Refusal::TerrainTooClose { to: Blocker::Terrain(_), .. });
    scene.play(build(1, RUBBLE, 13.5, 6.5)).unwrap();
    scene.play(build(3, RUBBLE, 2.0, 12.0)).unwrap();
}

#[test]
fn p_18_the_ready_made_table_skips_the_bids() {
    let view = usual().view();
    let pieces =
        Vec::from_iter(view.terrain.iter().map(|it| (&it.kind.id[..], it.circle.centre.x, it.circle.centre.y)));
    let table = [
        ("boulder", 15.0, 15.0),
        ("bone-field", 5.0, 7.5),
        ("bone-field", 25.0, 22.5),
        ("mire", 15.0, 7.5),
        ("mire", 15.0, 22.5),
        ("rubble", 24.0, 7.5),
        ("rubble", 6.0, 22.5),
    ];
    assert_eq!((pieces, view.phase), (table.to_vec(), Phase::Prisoners));
}

#[test]
fn p_m7_the_sides_pick_in_turn_and_never_the_officer() {
    let mut scene = usual();
    let ([_, _, own, .., torch], [tyrant, brute, ravager]) = (scene.ids::<8>(South), scene.ids(North));
    let pick = |model, cage| Command::Imprison { model, cage };
    assert_refused!(scene.play_as(North, pick(own, S1)), Refusal::NotYourTurn);
    assert_refused!(scene.play(pick(tyrant, N1)), Refusal::OfficerPicked { .. });
    assert_refused!(scene.play(pick(own, N1)), Refusal::NotAnOption);
    assert_refused!(scene.play(pick(brute, S1)), Refusal::NotAnOption);
    scene.play_as(South, pick(brute, N2)).unwrap();
    assert_eq!((scene.model(brute).place, scene.model(brute).at), (Place::Caged(N2), at(10.0, 13.0)));
    scene.play_as(North, pick(torch, S1)).unwrap();
    assert_refused!(scene.play(pick(ravager, N2)), Refusal::NotAnOption);
    assert_refused!(scene.play(pick(brute, N1)), Refusal::NotAnOption);
    scene.play_as(South, pick(ravager, N1)).unwrap();
    scene.play_as(North, pick(own, S2)).unwrap();
    assert_eq!(scene.decision(), Decision::WhoDeploys);
}

#[test]
fn p_m8_a_caged_latecomer_never_arrives() {
    let mut scene = picking_from(&["road-mistress", "dune-stalker", "bowman", "bowman"]);
    let [_, stalker] = scene.ids(North);
    scene.play(Command::Imprison { model: stalker, cage: N1 }).unwrap();
    scene.idle_to_turn(3);
    assert_eq!(scene.model(stalker).place, Place::Caged(N1));
}

#[test]
fn p_m9_a_linked_pair_fills_both_cages_and_uses_both_picks() {
    let mut scene = picking_from(&["ash-prophet", "kennel-warden", "grave-hound", "pilgrim", "pilgrim"]);
    let [_, warden, hound] = scene.ids(North);
    scene.play(Command::Imprison { model: warden, cage: N2 }).unwrap();
    assert_eq!([warden, hound].map(|model| scene.model(model).place), [Place::Caged(N2), Place::Caged(N1)]);
    for _ in 0..2 {
        assert_eq!((scene.due(), scene.view().phase), (North, Phase::Prisoners));
        scene.idle();
    }
    assert_eq!(scene.decision(), Decision::WhoDeploys);
}

#[test]
fn p_m10_a_pair_needs_both_cages_and_a_first_pick_must_leave_a_second() {
    let mut scene = picking_from(&["ash-prophet", "kennel-warden", "grave-hound", "pilgrim"]);
    let [.., pilgrim] = scene.ids::<4>(North);
    assert_refused!(scene.play(Command::Imprison { model: pilgrim, cage: N1 }), Refusal::NoSecondPick { .. });

    let mut scene = picking_from(&["ash-prophet", "kennel-warden", "grave-hound", "pilgrim", "slinger"]);
    let [_, warden, _, pilgrim, slinger] = scene.ids(North);
    scene.play(Command::Imprison { model: pilgrim, cage: N1 }).unwrap();
    assert_refused!(scene.view().check_prisoner(warden), Refusal::NoCageForPartner { .. });
    scene.idle();
    assert_eq!(scene.model(slinger).place, Place::Caged(N2), "the one pick that is left makes itself");
}

#[test]
fn p_m4_the_dominance_holder_says_who_deploys_first() {
    let mut scene = Scene::open(&match_up("cinder-host", "lantern-company"));
    scene.idle_until(|scene| scene.decision() == Decision::WhoDeploys);
    scene.play_as(North, Command::First(North)).unwrap();
    for side in [North, South] {
        assert!(scene.due() == side && matches!(scene.decision(), Decision::Deploy { .. }));
        scene.idle();
    }
    assert_eq!(scene.view().turn, 1);
}

#[test]
fn p_m3_a_base_deploys_wholly_within_five_of_its_edge() {
    let scene = deploying("lantern-company");
    let ([south], [north]) = (scene.ids(South), scene.ids(North));
    let check = |model, y| scene.view().check_placement(Placement { model, at: at(10.0, y) }, &[]);
    assert_eq!([check(south, 4.4), check(north, 25.8)], [Ok(()); 2]);
    assert_refused!(check(south, 4.7), Refusal::OutsideZone { gap, .. } if (gap.length - 0.3).abs() < 1e-9);
    assert_refused!(check(north, 25.7), Refusal::OutsideZone { .. });
}

#[test]
fn p_19_every_free_model_is_deployed_once_and_overlaps_nothing() {
    let mut scene = deploying("lantern-company");
    let line = scene.view().suggest_deployment(South);
    let [.., prisoner] = scene.ids::<8>(South);
    assert_refused!(scene.play(Command::Deploy(line[1..].to_vec())), Refusal::NotPlacedOnce { .. });
    assert_refused!(scene.play(Command::Deploy([&line[..], &line[..1]].concat())), Refusal::NotPlacedOnce { .. });
    let with_prisoner = [&line[..], &[Placement { model: prisoner, at: at(1.0, 1.0) }]].concat();
    assert_refused!(scene.play(Command::Deploy(with_prisoner)), Refusal::NotAnOption);
    let mut crowded = line.clone();
    crowded[1].at = line[0].at + at(1.19, 0.0);
    assert_refused!(scene.play(Command::Deploy(crowded)), Refusal::Overlaps { .. });
    let draft = [Placement { at: at(2.0, 2.0), ..line[3] }];
    let completed = scene.view().complete_deployment(South, &draft).unwrap();
    scene.play(Command::Deploy(completed)).unwrap();
    assert_eq!(scene.model(draft[0].model).at, at(2.0, 2.0));
}

#[test]
fn p_11_partners_deploy_within_three() {
    let scene = deploying("ash-pilgrims");
    let [_, warden, hound] = scene.ids(South);
    let draft = [Placement { model: warden, at: at(10.0, 2.0) }];
    let check = |x| scene.view().check_placement(Placement { model: hound, at: at(x, 2.0) }, &draft);
    assert_eq!(check(14.2), Ok(()));
    assert_refused!(check(14.3), Refusal::PartnerTooFar { .. });
}
