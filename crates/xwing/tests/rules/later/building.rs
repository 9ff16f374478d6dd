//! The cards that change how a squad is built.

use std::collections::BTreeSet;

use rangeband_core::{Document, player_rng};
use rangeband_xwing::*;

use crate::scene::*;

fn cards() -> &'static Cards {
    &Library::shipped().cards
}

/// Without the `xwing-` and `xwing-squad-` that their ids start with.
fn faults_of(squad: &Squad) -> String {
    let messages = squad.faults(200, cards()).into_iter().map(|fault| fault.cause.message);
    Vec::from_iter(messages.map(|id| id.trim_start_matches("xwing-").trim_start_matches("squad-"))).join(" ")
}

/// Each case is a squad, with `+` between its ships, and its faults.
#[track_caller]
fn judge(cases: &[(&str, &str)]) {
    for (ships, faults) in cases {
        assert_eq!(faults_of(&squad(&Vec::from_iter(ships.split(" + ")))), *faults, "{ships}");
    }
}

/// In the list, which must be legal, and on the table.
#[track_caller]
fn cost(ship: &str) -> u32 {
    let (play, [id, _]) = Scene::split(1, [(ship, rebel()), ("rookiepilot", at_range(3))]).start();
    assert_eq!(play.ship(id).cost(), squad(&[ship]).points(cards()));
    play.ship(id).cost()
}

fn fit(squad: &mut Squad, kind: Slot, id: &str) {
    let slot = squad.slots(0, cards()).into_iter().find(|it| it.slot == kind).unwrap();
    squad.fit(0, slot, cards().upgrade(id).map(|card| &**card), cards());
}

#[test]
fn x_l3_a_limit_is_to_a_ship_a_squad_a_type_of_ship_or_a_faction() {
    let linked = "zealousrecruit + concorddawnace attannimindlink + concorddawnace attannimindlink";
    judge(&[
        ("goldsquadronpilot bombloadout bombloadout", "limited"),
        ("goldsquadronpilot bombloadout + goldsquadronpilot bombloadout", ""),
        (linked, ""),
        (&format!("{linked} + concorddawnveteran attannimindlink"), "erratum-most"),
        ("bluesquadronnovice integratedastromech + rookiepilot servomotorsfoils", ""),
        ("bluesquadronnovice servomotorsfoils", "limit"),
        ("rebeloperative pulsedrayshield", ""),
        ("spicerunner pulsedrayshield maul", ""),
        ("rebeloperative maul", "limit"),
        ("rebeloperative maul + ezrabridger", ""),
        ("outerrimsmuggler maul ezrabridger", ""),
    ]);
}

#[test]
fn x_l4_a_condition_is_checked_on_the_finished_ship() {
    judge(&[
        ("redsquadronveteran blackone", "needs-more"),
        ("poedameron blackone", ""),
        ("snapwexley blackone", "needs-more"),
        ("snapwexley blackone adaptability", ""),
        ("snapwexley blackone veteraninstincts", ""),
        ("scimitarsquadronpilot longrangescanners", ""),
        ("scimitarsquadronpilot longrangescanners tieshuttle", "needs-slot"),
        ("bountyhunter longrangescanners", "needs-slot"),
        ("bountyhunter longrangescanners slavei", ""),
        ("cartelspacer longrangescanners heavyscykinterceptor", "needs-slot"),
        ("rookiepilot pulsedrayshield", "needs-less"),
        ("zealousrecruit pulsedrayshield", "needs-more"),
        ("cartelmarauder vaksai pulsedrayshield shieldupgrade", "needs-less"),
        ("cartelmarauder vaksai autothrusters", "needs-action"),
        ("cartelmarauder vaksai autothrusters engineupgrade", ""),
        ("knavesquadronpilot thrustcorrector", ""),
        ("omicrongrouppilot thrustcorrector", "needs-less"),
    ]);
}

#[test]
fn x_l5_lost_slots_go_and_gained_ones_come_whatever_the_order() {
    judge(&[
        ("deltasquadronpilot ioncannon tiex7", "slot"),
        ("deltasquadronpilot tiex7 clustermissiles", "slot"),
        ("cartelspacer hullupgrade lightscykinterceptor", "slot"),
        ("rebeloperative ionbombs sabinewren", ""),
        ("spicerunner ionbombs cadbane", ""),
        ("nusquadronpilot ioncannon flechettecannon xg1assaultconfiguration", ""),
        ("nusquadronpilot iontorpedoes iontorpedoes unguidedrockets os1arsenalloadout", ""),
        ("nusquadronpilot unguidedrockets", "slot"),
        ("guri virago starvipermkii", ""),
        ("guri starvipermkii starvipermkii", "limited"),
    ]);
}

#[test]
fn r2d6_gives_an_elite_slot_to_a_pilot_of_skill_3_who_has_none() {
    judge(&[
        ("redsquadronpilot r2d6 predator", ""),
        ("rookiepilot r2d6 predator", "needs-more"),
        ("wedgeantilles r2d6", "has-slot"),
    ]);
}

#[test]
fn awingtestpilot_gives_a_second_and_different_elite_to_skill_2_and_up() {
    judge(&[
        ("greensquadronpilot awingtestpilot crackshot predator", ""),
        ("greensquadronpilot awingtestpilot crackshot crackshot", "limited"),
        ("prototypepilot awingtestpilot", "needs-more"),
    ]);
}

#[test]
fn royalguardtie_gives_a_second_and_different_modification_to_skill_5_and_up() {
    judge(&[
        ("soontirfel royalguardtie stealthdevice autothrusters", ""),
        ("soontirfel royalguardtie stealthdevice stealthdevice", "limited"),
        ("soontirfel royalguardtie stealthdevice autothrusters shieldupgrade", "slot"),
        ("sabersquadronpilot royalguardtie", "needs-more"),
    ]);
}

#[test]
fn andrasta_gives_two_more_bombs() {
    let three = "bountyhunter andrasta ionbombs ionbombs protonbombs";
    judge(&[(three, ""), (&format!("{three} ionbombs"), "slot")]);
}

#[test]
fn bombloadout_trades_a_torpedo_slot_for_a_bomb() {
    let bomber = "goldsquadronpilot bombloadout ionbombs iontorpedoes";
    judge(&[(bomber, ""), (&format!("{bomber} iontorpedoes"), "slot")]);
}

#[test]
fn bwinge2_gives_a_crew_slot_and_fills_the_modification() {
    judge(&[("bluesquadronpilot bwinge2 gunner", ""), ("bluesquadronpilot bwinge2 shieldupgrade", "slot")]);
}

#[test]
fn sabinesmasterpiece_gives_a_rebel_tie_a_crew_and_an_illicit() {
    judge(&[("captainrex sabinesmasterpiece gunner empdevice", ""), ("academypilot sabinesmasterpiece", "limit")]);
}

#[test]
fn virago_gives_a_system_and_an_illicit_to_skill_4_and_up() {
    judge(&[("guri virago advancedsensors glitterstim", ""), ("blacksunvigo virago", "needs-more")]);
}

#[test]
fn havoc_trades_the_crew_for_a_system_and_a_unique_salvaged_astromech() {
    judge(&[
        ("lokrevenant havoc advancedsensors genius", ""),
        ("lokrevenant havoc unhingedastromech", "unique-only"),
        ("lokrevenant havoc gunner", "slot"),
    ]);
}

#[test]
fn tieshuttle_trades_all_ordnance_for_two_cheap_crew() {
    judge(&[
        ("scimitarsquadronpilot tieshuttle flightinstructor rebelcaptive", ""),
        ("scimitarsquadronpilot tieshuttle gunner", "cost-at-most"),
        ("scimitarsquadronpilot tieshuttle ionbombs iontorpedoes homingmissiles", "slot slot slot"),
    ]);
}

#[test]
fn smugglingcompartment_gives_an_illicit_and_a_cheap_second_modification() {
    judge(&[
        ("outerrimsmuggler stealthdevice glitterstim smugglingcompartment", ""),
        ("outerrimsmuggler smugglingcompartment engineupgrade", "cost-at-most"),
        ("outerrimsmuggler smugglingcompartment smugglingcompartment", "limited"),
    ]);
}

#[test]
fn heavyscykinterceptor_gives_one_weapon_of_three_kinds_and_a_hull() {
    judge(&[
        ("cartelspacer heavyscykinterceptor iontorpedoes", ""),
        ("cartelspacer heavyscykinterceptor homingmissiles ioncannon", "slot"),
    ]);
    let (play, [scyk, _]) = start([("cartelspacer heavyscykinterceptor", rebel()), ("rookiepilot", at_range(3))]);
    assert_eq!(play.ship(scyk).hull, 3);
    let mut squad = squad(&["cartelspacer heavyscykinterceptor"]);
    let slots = |squad: &Squad| Vec::from_iter(squad.slots(0, cards()).into_iter().map(|it| it.slot));
    assert_eq!(slots(&squad)[..3], [Slot::Cannon, Slot::Torpedo, Slot::Missile]);
    fit(&mut squad, Slot::Torpedo, "iontorpedoes");
    assert_eq!(slots(&squad), [Slot::Torpedo, Slot::Modification, Slot::Title]);
}

#[test]
fn misthunter_gives_a_barrel_roll_and_comes_and_goes_with_a_tractor_beam() {
    judge(&[
        ("ruthlessfreelancer misthunter", "needs-card"),
        ("ruthlessfreelancer misthunter ioncannon", "needs-card"),
    ]);
    let (play, [ship, _]) =
        start([("ruthlessfreelancer misthunter tractorbeam", rebel()), ("rookiepilot", at_range(3))]);
    assert!(play.ship(ship).bar_actions().any(|it| it == BarAction::BarrelRoll));
    let mut squad = squad(&["ruthlessfreelancer"]);
    fit(&mut squad, Slot::Title, "misthunter");
    assert_eq!((squad.ships[0].upgrades.join(" "), squad.points(cards())), ("tractorbeam misthunter".into(), 24));
    fit(&mut squad, Slot::Title, "");
    assert_eq!(squad.ships[0].upgrades, [""; 0]);
}

#[test]
fn chardaanrefit_x_l6_costs_less_than_nothing() {
    assert_eq!(cost("prototypepilot chardaanrefit"), 15);
}

#[test]
fn tiex1_x_l6_gives_a_system_for_4_less_and_never_below_0() {
    assert_eq!(cost("darthvader tiex1 advtargetingcomputer"), 30);
    assert_eq!(cost("darthvader tiex1 firecontrolsystem predator"), 32);
}

#[test]
fn vaksai_x_l6_takes_1_off_every_upgrade_and_gives_three_different_modifications() {
    assert_eq!(cost("blacksunace vaksai predator guidancechips"), 25);
    assert_eq!(cost("cartelmarauder vaksai stealthdevice shieldupgrade engineupgrade"), 28);
    judge(&[("cartelmarauder vaksai stealthdevice stealthdevice", "limited")]);
}

#[test]
fn renegaderefit_x_l6_takes_1_off_an_elite_and_gives_two_different_modifications() {
    assert_eq!(cost("cavernangelszealot renegaderefit expertise"), 23);
    assert_eq!(cost("rookiepilot renegaderefit stealthdevice shieldupgrade r2d2"), 30);
    judge(&[("rookiepilot renegaderefit stealthdevice stealthdevice", "limited")]);
}

#[test]
fn x_l7_a_list_that_an_erratum_bars_names_it_and_is_legal_as_a_casual_one() {
    let linked = "concorddawnace attannimindlink";
    for (ships, fault) in [
        (&["contractedscout plasmatorpedoes"][..], "erratum-slot"),
        (&["contractedscout r4agromech"], "erratum-slot"),
        (&["contractedscout deadeye"], "erratum-size"),
        (&["outerrimsmuggler tactician tactician"], "erratum-limited"),
        (&[linked; 4], "erratum-most"),
    ] {
        let casual = Squad { casual: true, ..squad(ships) };
        assert_eq!((&*faults_of(&squad(ships)), &*faults_of(&casual), casual.errata(cards()).len()), (fault, "", 1));
    }
    let still_barred = squad(&["contractedscout homingmissiles lightningreflexes"]);
    assert_eq!(faults_of(&Squad { casual: true, ..still_barred }), "slot limit");
}

#[test]
fn x_l7_the_pup_is_never_bought_or_offered_and_a_docking_title_may_stand_alone() {
    judge(&[("nashtahpuppilot", "not-for-sale"), ("lothalrebel ghost", ""), ("ezrabridger phantom", "")]);
    let offers = squad(&["binayrepirate"]).pilot_offers(100, cards());
    assert!(offers.iter().all(|it| it.card.id != "nashtahpuppilot"));
    let file = r#"{ "faction": "scum", "pilots": [{ "name": "nashtahpuppilot", "ship": "z95headhunter" },
        { "name": "trandoshanslaver", "ship": "yv666", "upgrades": { "title": ["houndstooth"] } }] }"#;
    let import = Import::read(&Document::parse("squad", file).unwrap(), 100, cards()).unwrap();
    assert_eq!(import.accepted().unwrap().ships.len(), 1);
}

#[test]
fn a_pilot_with_no_ship_or_faction_is_the_card_that_the_first_release_had() {
    let mut scene = Scene::unplaced(["rookiepilot", "academypilot"]);
    scene.file.rebel = Force::Squad(squad(&["maarekstele@tiedefender"]));
    scene.file.imperial = Force::Squad(Squad { faction: None, ..squad(&["maarekstele", "bobafett"]) });
    let view = scene.start().0.view();
    assert_eq!(
        Vec::from_iter(view.ships[..3].iter().map(|it| (&*it.kind.id, it.pilot.faction))),
        ["tiedefender", "tieadvanced", "firespray31"].map(|ship| (ship, Faction::Imperial))
    );
}

#[test]
fn a_card_that_loses_its_slot_or_its_condition_leaves_the_ship() {
    let mut bomber = squad(&["gammasquadronveteran predator ionbombs longrangescanners"]);
    fit(&mut bomber, Slot::Title, "tieshuttle");
    assert_eq!(bomber.ships[0].upgrades, ["predator", "tieshuttle"]);
    let crew = bomber.slots(0, cards()).into_iter().find(|it| it.slot == Slot::Crew).unwrap();
    assert_eq!(bomber.upgrade_offers(0, crew, 100, cards()).last().map(|it| it.card.cost), Some(4));
}

#[test]
fn random_squads_are_legal_and_reach_every_card() {
    let pilots =
        cards().pilots.iter().filter(|it| !it.not_for_sale).map(|it| format!("{} {} {:?}", it.id, it.ship, it.faction));
    let mut unseen = BTreeSet::from_iter(pilots.chain(cards().upgrades.iter().map(|it| it.id.clone())));
    for (seed, faction) in (0..3000).zip(Faction::ALL.into_iter().cycle()) {
        let squad = Squad::random(faction, 100, cards(), &mut player_rng(seed));
        assert_eq!(squad.faults(100, cards()), []);
        for ship in &squad.ships {
            unseen.remove(&format!("{} {} {faction:?}", ship.pilot, ship.ship));
            ship.upgrades.iter().for_each(|id| _ = unseen.remove(id));
        }
        if unseen.is_empty() {
            return println!("{seed} squads reach every card");
        }
    }
    panic!("no squad had {unseen:?}");
}
