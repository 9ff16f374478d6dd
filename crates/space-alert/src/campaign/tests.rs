//! The campaign's rules. Each test's name starts with the number of the rule that it checks.

use rangeband_core::{Computer, Document, Game, Outcome, Record, Seat, Seats, Viewer, player_rng};

use crate::*;

/// Left alone on the red trajectory, a Fighter draws five tiles, and is survived for 2 points (S-57).
const FIGHTER: &str = r#"(at: 2, turn: 1, zone: red, card: "E1-07")"#;

fn read(fields: &str) -> Result<Scenario, rangeband_core::Faults> {
    Scenario::read(&Document::parse("test.ron", &format!(r#"(game: "space-alert", name: "Test", {fields})"#)).unwrap())
}

fn campaign(players: u8, threats: &str) -> Record<SpaceAlert> {
    let fields = format!(
        "campaign: true, players: {players}, trajectories: (red: 5, white: 1, blue: 2, internal: 3),
        timeline: (phase_ends: [10, 20, 30], threats: [{threats}])"
    );
    Record::new(read(&fields).unwrap(), 1).unwrap()
}

fn view(record: &Record<SpaceAlert>) -> View {
    record.game().view(Viewer::Public)
}

/// Plays for the first seat that is due.
fn play(record: &mut Record<SpaceAlert>, command: Command) -> Result<(), Refusal> {
    record.play(record.game().due().first().unwrap_or(Seat(0)), command).map(drop)
}

/// Sits the mission out, and docks if another may follow.
fn sit_out(record: &mut Record<SpaceAlert>) {
    [Command::Wait(Seconds(u16::MAX)), Command::ResolveThrough(13)]
        .into_iter()
        .for_each(|it| play(record, it).unwrap());
    if record.game().outcome().is_none() {
        play(record, Command::Resolve).unwrap();
    }
}

fn fly_on(record: &mut Record<SpaceAlert>) {
    while view(record).repairs().unwrap().next().is_some() {
        play(record, Command::Repair(None)).unwrap();
    }
    let next = view(record).campaign.unwrap().next_mission();
    play(record, Command::FlyOn(next)).unwrap();
}

fn in_red(tiles: &[Tile]) -> PerZone<Set<Tile>> {
    PerZone { red: tiles.iter().copied().collect(), ..PerZone::default() }
}

/// A mission on a ship with these red tiles, with threats that appear in turn 1 on T5.
fn damaged(tiles: &[Tile], codes: &[&str]) -> Mission {
    let threats = codes.iter().map(|code| {
        let card = ThreatCard::find(ThreatCard::base_game(), code).unwrap().clone();
        Threat { lane: if card.is_internal() { Lane::Internal } else { Lane::Red }, card, turn: 1 }
    });
    let mut mission = Mission::new(Mode::Mission, [Trajectory::ALL[4]; 4], threats);
    mission.setup.carried_damage = in_red(tiles);
    mission
}

/// The end of a mission in which nobody acts, and in which a structure tile is the first to be drawn.
fn left_alone(mission: &Mission) -> (State, Vec<Report>) {
    let (mut state, mut reports) = (State::new(mission, &[Board::default(); 4]), Vec::new());
    while state.step(mission, &mut crate::view::mildest_first(), &mut reports).is_some() {}
    (state, reports)
}

/// The strength and the damage of each blow to the red zone, less what its shield absorbed.
fn blows(mission: &Mission) -> Vec<(u8, u8)> {
    let blow = |report| match report {
        Report::Struck { zone: Zone::Red, strength, absorbed, damage, .. } => {
            Some((strength - absorbed.unwrap_or(0), damage))
        }
        _ => None,
    };
    left_alone(mission).1.into_iter().filter_map(blow).collect()
}

fn repairs(tiles: &[Tile], disabled_squads: u8, knocked_out: &[bool]) -> Repairs {
    Repairs {
        before: Damage { tiles: in_red(tiles), disabled_squads },
        knocked_out: knocked_out.to_vec(),
        done: Vec::new(),
    }
}

#[test]
fn s_63_s_n1_a_campaign_ends_after_three_missions_with_no_more_repairs() {
    let record = &mut campaign(4, "");
    for _ in 0..2 {
        sit_out(record);
        assert_eq!(record.game().decision(Seat(0)), Some(Decision::Repair));
        fly_on(record);
    }
    sit_out(record);
    assert_eq!(record.game().outcome(), Some(Outcome::Survived { score: 0 }));
    assert!(view(record).repairs().is_none() && view(record).campaign.unwrap().log.len() == 3);
}

#[test]
fn s_n1_the_crew_may_stop_after_a_mission_that_it_won_and_a_lost_one_loses_all() {
    let record = &mut campaign(4, FIGHTER);
    assert_eq!(play(record, Command::GoHome), Err(Refusal::Repairs(RepairRefusal::NotBetweenMissions)));
    sit_out(record);
    let home = &mut record.clone();
    let repair = view(home).repairs().unwrap().most_urgent();
    [Command::Repair(repair), Command::GoHome].into_iter().for_each(|it| play(home, it).unwrap());
    assert_eq!(home.game().outcome(), Some(Outcome::Survived { score: -8 }), "the repair counts for nothing");
    fly_on(record);
    sit_out(record);
    assert_eq!(record.game().outcome(), Some(Outcome::Perished));
}

#[test]
fn s_n1_the_levels_are_chosen_before_each_mission_and_a_training_mode_is_refused() {
    let record = &mut campaign(4, "(at: 2, turn: 8, zone: white)");
    play(record, Command::Wait(Seconds(5))).unwrap();
    assert_eq!(view(record).mission.threats()[0].card.colour, Colour::White);
    sit_out(record);
    while play(record, Command::Repair(None)).is_ok() {}
    let next = NextMission { common_threats: Level::Yellow, ..view(record).campaign.unwrap().next_mission() };
    [Command::FlyOn(next), Command::Wait(Seconds(5))].into_iter().for_each(|it| play(record, it).unwrap());
    assert_eq!(view(record).mission.threats()[0].card.colour, Colour::Yellow);
    let faults = read(r#"campaign: true, soundtrack: "simulation-1""#).unwrap_err();
    assert_eq!(faults.0[0].cause.message, "sa-campaign-needs-full-rules");
}

#[test]
fn s_n2_malfunctions_end_the_crew_wakes_and_a_pilot_comes_home_with_the_squad() {
    let mission = damaged(&[], &[]);
    let mut end = left_alone(&mission).0;
    (end.ship.ruined, end.ship.slimed, end.ship.stored[0]) = ([Set::ALL; 3], Set::ALL, Squad::None);
    (end.crew[0].knocked_out, end.crew[1].station, end.crew[1].squad) = (true, None, Squad::Active);
    let entry = LogEntry { mission: mission.clone(), common_threats: Level::White, serious_threats: Level::White, end };
    let mut next = mission.clone();
    next.setup = Repairs::after(&entry).left().setup(Station::UpperBlue);
    let boards = [Board::default(); 4];
    assert_eq!(State::new(&next, &boards), State::new(&mission, &boards));
}

#[test]
fn s_n3_members_repair_in_crew_order_and_at_most_two_tiles_of_a_zone() {
    let record = &mut campaign(3, FIGHTER);
    sit_out(record);
    let tiles = Vec::from_iter(view(record).repairs().unwrap().choices().map(|it| Command::Repair(Some(it))));
    let refused = |refusal| Err(Refusal::Repairs(refusal));
    assert_eq!(record.play(Seat(1), tiles[0].clone()).map(drop), refused(RepairRefusal::TurnOf(MemberId(0))));
    let next = view(record).campaign.unwrap().next_mission();
    assert_eq!(play(record, Command::FlyOn(next)), refused(RepairRefusal::Unfinished));
    play(record, tiles[0].clone()).unwrap();
    assert_eq!(play(record, tiles[0].clone()), refused(RepairRefusal::NotDamaged));
    (0..2).for_each(|_| play(record, Command::Repair(None)).unwrap());
    assert_eq!(record.game().due().iter().count(), 3, "anyone decides for the android");
    record.play(Seat(2), tiles[1].clone()).unwrap();
    assert_eq!(play(record, tiles[2].clone()), refused(RepairRefusal::AllDone));
    let Command::Repair(third) = tiles[2] else { unreachable!() };
    assert_eq!(view(record).repairs().unwrap().allows(third), Err(RepairRefusal::ZoneHadItsTwo(Zone::Red)));
    play(record, Command::FlyOn(next)).unwrap();
    assert_eq!(view(record).mission.setup.carried_damage.red.len(), 3);
}

#[test]
fn s_n3_a_member_who_was_knocked_out_only_recovers() {
    let mut repairs = repairs(&[Tile::Shield], 2, &[true, false, true, false]);
    assert_eq!(repairs.next(), Some(MemberId(1)));
    repairs.done.push((MemberId(1), Some(Repair::Squad)));
    assert_eq!((repairs.next(), repairs.left().disabled_squads), (Some(MemberId(3)), 1));
}

#[test]
fn s_n4_carried_tiles_cost_cubes_keep_their_effects_and_count_towards_six() {
    let mission = damaged(&[Tile::Shield, Tile::Reactor, Tile::UpperWeapon], &["E1-07"]);
    let ship = State::new(&mission, &[]).ship;
    assert_eq!((ship.shield.red, ship.reactor.red, ship.shield.blue, ship.reactor.blue), (0, 1, 1, 2));
    assert_eq!((ship.strength(Station::UpperRed), ship.capacity(Store::Shield, Zone::Red)), (3, 1));
    let (end, reports) = left_alone(&mission);
    assert!(matches!(end.ending, Some(Ending::Lost(Loss::SeventhTile(_, Zone::Red)))));
    assert!(!reports.contains(&Report::Drew(Zone::Red, Tile::Shield)));
    assert_eq!(Odds::of(&mission, &[Board::default()]).survival(), 0.into());
}

#[test]
fn s_n4_only_a_carried_structure_tile_doubles_damage_and_a_fissure_doubles_it_again() {
    assert_eq!(blows(&damaged(&[], &["E1-07"])), [(0, 0), (2, 2), (3, 3)]);
    assert_eq!(blows(&damaged(&[Tile::Structure], &["E1-07"])), [(0, 0), (2, 4), (3, 6)]);
    let fissure = ThreatCard::base_game().iter().find(|card| card.body == Body::Breach).unwrap();
    assert_eq!(blows(&damaged(&[Tile::Structure], &["E1-07", &fissure.code]))[1], (2, 8));
    let inside = ThreatCard::base_game().iter().filter(|card| card.is_internal() && card.body != Body::Breach);
    let blows = Vec::from_iter(inside.flat_map(|card| blows(&damaged(&[Tile::Structure], &[&card.code]))));
    assert!(blows.len() > 5 && blows.iter().all(|&(strength, damage)| damage == 2 * strength), "{blows:?}");
}

#[test]
fn s_n5_a_disabled_squad_is_absent_still_costs_a_point_and_can_be_restored_later() {
    let mut mission = damaged(&[], &[]);
    mission.setup = repairs(&[], 1, &[false]).left().setup(Station::LowerRed);
    let end = left_alone(&mission).0;
    assert_eq!(Ship::LOCKERS.map(|locker| end.ship.stored_in(locker).unwrap()), [Squad::Active, Squad::None]);
    assert_eq!(end.score(&mission), Some(-1));
    let later = Repairs::after(&LogEntry { mission, common_threats: Level::White, serious_threats: Level::White, end });
    assert_eq!(Vec::from_iter(later.choices()), [Repair::Squad]);
    let nowhere =
        NextMission { common_threats: Level::White, serious_threats: Level::White, lone_squad: Station::BRIDGE };
    assert_eq!(repairs(&[], 1, &[true]).may_fly_on(nowhere), Err(RepairRefusal::NoLocker));
}

#[test]
fn s_n6_hands_trajectories_and_threat_decks_start_afresh() {
    let fields = r#"campaign: true, players: 5, timeline: (phase_ends: [10, 20, 30], incoming_data: [3, 4],
        threats: [(at: 2, turn: 8, zone: internal, card: "I1-01")])"#;
    let record = &mut Record::new(read(fields).unwrap(), 1).unwrap();
    sit_out(record);
    let first = view(record);
    fly_on(record);
    assert_eq!(view(record).planning.unwrap().players[4].hand.size(), 5);
    play(record, Command::Wait(Seconds(30))).unwrap();
    let second = view(record);
    assert_ne!(first.mission.trajectories, second.mission.trajectories);
    assert_eq!(first.mission.threats(), second.mission.threats());
    // That is 80 of the deck's 90 cards each time.
    assert_eq!([first, second].map(|it| it.planning.unwrap().players[4].hand.size()), [17; 2]);
}

#[test]
fn s_n7_threats_add_up_the_window_is_averaged_and_only_the_last_penalties_count() {
    let first = Score { destroyed: 12, survived: 2, window: 3, tiles: -6, worst_zone: -4, knocked_out: -2, squads: -1 };
    let second = Score { destroyed: 8, survived: 4, window: 6, tiles: -3, worst_zone: -2, knocked_out: 0, squads: -1 };
    assert_eq!(Score::of_campaign(&[first, second]).total(), 26 + 4 - 6);
    assert_eq!(Score::of_campaign(&[first]), first);
}

#[test]
fn the_computer_mends_a_structure_first_and_leaves_the_crews_choices_to_people() {
    let mut worn = repairs(&[Tile::LowerWeapon, Tile::Structure, Tile::UpperWeapon], 2, &[false; 4]);
    let order = [0, 1, 2, 3].map(|member| {
        worn.done.push((MemberId(member), worn.most_urgent()));
        worn.made().last().unwrap()
    });
    assert_eq!(
        order,
        [
            Repair::Tile(Zone::Red, Tile::Structure),
            Repair::Squad,
            Repair::Tile(Zone::Red, Tile::UpperWeapon),
            Repair::Squad
        ]
    );

    let record = &mut campaign(2, "");
    sit_out(record);
    let plan = |computers: Seats| {
        let mut known = record.game().as_known_to(Seat(1));
        known.introduce(computers);
        known.quick(Seat(1), &mut player_rng(0))
    };
    assert_eq!(plan(Seats::only(Seat(1))), []);
    assert!(matches!(plan(Seats::only(Seat(1)).with(Seat(0)))[..], [Command::FlyOn(_)]));
}
