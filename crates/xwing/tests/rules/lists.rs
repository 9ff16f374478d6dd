//! Squads as text, and in containers.

use rangeband_core::{Detail, Faults, Place, player_rng};
use rangeband_xwing::*;

fn cards() -> &'static Cards {
    &Library::shipped().cards
}

fn open(text: &str, answers: &[usize]) -> Result<Vec<Import>, Faults> {
    Import::open("list", text, Terms { answers, ..Terms::new(100, cards()) })
}

fn one(text: &str) -> Import {
    open(text, &[]).unwrap().remove(0)
}

fn ids(squad: &Squad) -> String {
    let ship = |it: &SquadShip| format!("{} {}", it.pilot, it.upgrades.join(" ")).trim().to_owned();
    Vec::from_iter(squad.ships.iter().map(ship)).join(" / ")
}

#[track_caller]
fn read(text: &str) -> String {
    assert!(Import::recognises_text(text, Terms::new(100, cards())), "{text}");
    ids(&one(text).accepted().unwrap_or_else(|faults| panic!("{text}\n{faults}")))
}

fn faults(text: &str) -> Vec<&'static str> {
    let faults = open(text, &[]).and_then(|mut it| it.remove(0).accepted()).unwrap_err();
    faults.0.into_iter().map(|fault| fault.cause.message).collect()
}

#[test]
fn a_list_is_read_in_each_way_that_builders_and_forums_write_it() {
    for text in [
        "Wedge Antilles\nPush the Limit\nR2-D2\nRookie Pilot\nRookie Pilot",
        "wedge antilles\r\n  push the limit\r\n  r2d2\r\n\r\n2x rookie pilot\r\n",
        "Wedge Antilles [Push the Limit, R2-D2] (36)\nRookie Pilot (21) x 2",
        "Wedge Antilles + Push the Limit + R2-D2 / Rookie Pilot / Rookie Pilot /",
        "[b]Wedge Antilles (29)[/b]\n[i]Push the Limit (3)[/i]\n[i]R2-D2 (4)[/i]\n\n[B]Rookie Pilot (21)[/B]\n\n\
         [b]Rookie Pilot (21)[/b]\n\n[b][i]Total: 78[/i][/b]\n\n[url=https://example.org/?d=v4!s!0:18]See it here[/url]",
        "<b>Wedge Antilles (29)</b><br /><i>Push the Limit (3)</i><br /><i>R2-D2 (4)</i><br /><br />\
         <b>Rookie Pilot (21)</b><br /><br /><b>Rookie Pilot (21)</b><br /><a href=\"https://example.org\">See it</a>",
        "**Wedge Antilles (29)**    \n*Push the Limit (3)*    \n*R2-D2 (4)*\n\n**Rookie Pilot (21)** ×2\n\n\
         **Total:** *78*\n\n[View in Some Squad Builder](https://example.org/?a=b)",
        "78 points\n\nPILOTS\n\nWedge Antilles (36)\nX-Wing (29), Push the Limit (3), R2-D2 (4)\n\n\
         Rookie Pilot (21) x 2\nX-Wing (21)",
        "Wedge Antilles — X-Wing\t29\nPush the Limit\t3\nR2-D2\t4\nShip Total: 36\n\nRookie Pilot — X-Wing\t21\n\
         Ship Total: 21\n\nRookie Pilot — X-Wing\t21\nShip Total: 21",
        "X-wing: • Wedge Antilles (29)\n- Elite: Push the Limit\n- Astromech: R2-D2\n2 Rookie Pilots\n-- TOTAL ---- 78p. --",
        "1. Wedge Antilles w/ PtL and R2-D2\n2. Rookie Pilot\n3) Rookie Pilot",
        "(29) Wedge Antilles\n(3) Push the Limit\n(4) R2-D2\n(21) Rookie Pilot\n(21) Rookie Pilot\nTotal = 78/100",
        "29 Wedge Antilles\n3 Push the Limit\n4 R2-D2\n21 Rookie Pilot\n21 Rookie Pilot",
        "Rebels\nWedge Antilles (Push the Limit, R2-D2) 36 pts\nRookie Pilot x2",
        "(Rebel)\nWedge Antilles (29)\n* Push the Limit 3\n* R2-D2 4\nRookie Pilot (21) * 2",
        "&ldquo;Wedge&#x20;Antilles&rdquo; &#8211; Push the Limit &amp; R2-D2\n2 * Rookie Pilot\nA Squadrons Generator",
    ] {
        assert_eq!(read(text), "wedgeantilles pushthelimit r2d2 / rookiepilot / rookiepilot", "{text}");
        assert_eq!((&*one(text).squad.name, one(text).notes), ("", vec![]), "{text}");
    }
}

#[test]
fn names_with_numbers_slashes_and_quotes_are_no_counts_or_breaks() {
    assert_eq!(read("Countess Ryad + TIE/x7 (-2) + Twin Ion Engine Mk. II"), "countessryad tiex7 twinionenginemkii");
    assert_eq!(read("4-LOM [A Score to Settle]\n&quot;N&#39;dru&quot; Suhlak"), "4lom ascoretosettle / ndrusuhlak");
    assert_eq!(
        read("“Whisper” + Adaptability (+1) + Adv. Cloaking Device"),
        "whisper adaptability advancedcloakingdevice"
    );
    assert_eq!(read("Warden Squadron Pilot [Cluster Mines x2] x2").matches("clustermines").count(), 4);
    assert_eq!(read("Omicron Group Pilot\nEmperor Palpatine\nEmperor Palpatine"), "omicrongrouppilot emperorpalpatine");
    assert_eq!(read("Hired Gun\nSalvaged Astromech: Salvaged Astromech"), "hiredgun salvagedastromech");
}

#[test]
fn a_name_that_fits_two_cards_is_settled_by_ship_faction_cost_and_layout() {
    for (text, wanted) in [
        ("Wedge Antilles\nLuke Skywalker", "wedgeantilles / lukeskywalker"),
        ("Lando Calrissian (44)\nLuke Skywalker (7)", "landocalrissian lukeskywalker"),
        ("Lando Calrissian (44)\nLuke Skywalker (28)", "landocalrissian / lukeskywalker"),
        ("Lando Calrissian + Luke Skywalker (51)", "landocalrissian lukeskywalker"),
        ("Lando Calrissian\nGunner\n\nLuke Skywalker\nR2-D2", "landocalrissian gunner / lukeskywalker r2d2"),
        (
            "Lando Calrissian\nLuke Skywalker\nR2-D2\n\nRookie Pilot",
            "landocalrissian lukeskywalker r2d2-swx22 / rookiepilot",
        ),
        ("Poe Dameron (33)", "poedameron-swx57"),
        ("Poe Dameron (PS8)", "poedameron"),
        ("Han Solo (TFA) (46)\nMillennium Falcon (TFA) (1)", "hansolo-swx57 millenniumfalcon-swx57"),
        ("Lothal Rebel + Ghost (Phantom II)", "lothalrebel ghost-swx72"),
        ("Lothal Rebel + Ghost\nAP-5 + Phantom II", "lothalrebel ghost-swx72 / ap5 phantomii"),
        ("Lothal Rebel + Ghost\n\"Zeb\" Orrelios + Phantom", "lothalrebel ghost / zeborrelios phantom"),
    ] {
        assert_eq!(read(text), wanted, "{text}");
    }
    let ships = |text| Vec::from_iter(one(text).accepted().unwrap().ships.into_iter().map(|it| it.ship)).join(" ");
    assert_eq!(ships("Maarek Stele\nTIE/x7"), "tiedefender");
    assert_eq!(ships("Fenn Rau (Sheathipede)\nHera Syndulla - VCX-100"), "sheathipedeclassshuttle vcx100");
    assert_eq!(ships("Fenn Rau\nManaroo"), "protectoratestarfighter jumpmaster5000");
    for (text, faction) in [("Boba Fett (Scum)", Faction::Scum), ("Boba Fett\nAcademy Pilot", Faction::Imperial)] {
        assert_eq!(one(text).accepted().unwrap().faction, Some(faction));
    }
}

#[test]
fn what_the_list_does_not_settle_is_asked_one_name_at_a_time() {
    let text = "Han Solo\nLuke Skywalker";
    let asked = |answers| open(text, answers).unwrap().remove(0).doubt.map(|it| (it.place.line, it.choices.len()));
    assert_eq!(
        [asked(&[]), asked(&[1]), asked(&[1, 7]), asked(&[1, 1])],
        [Some((1, 2)), Some((2, 2)), Some((2, 2)), None]
    );
    assert_eq!(ids(&open(text, &[1, 1]).unwrap().remove(0).accepted().unwrap()), "hansolo-swx57 lukeskywalker");
    assert_eq!(faults(text), ["xwing-list-doubt"]);
    // Each choice is given as a list could write it.
    for name in ["Boba Fett", "Sabine Wren", "Han Solo"] {
        let Import { doubt, faults, .. } = one(name);
        for (choice, (_, written)) in doubt.unwrap().choices.iter().zip(&faults.0[0].cause.details[2..]) {
            let (Named::Pilot(pilot), Detail::Text(written)) = (choice, written) else { panic!("{choice:?}") };
            let squad = one(written).accepted().unwrap();
            assert_eq!((squad.faction, &squad.ships[0]), (Some(pilot.faction), &SquadShip::new(pilot)));
        }
    }
}

#[test]
fn a_heading_is_the_squads_name_but_a_misspelt_card_is_never_passed_over() {
    for (text, name) in
        [("Fat & Fast (100)\n\nRookie Pilot (21)", "Fat & Fast"), ("Ghost Crew\nRookie Pilot", "Ghost Crew")]
    {
        assert_eq!((read(text), one(text).squad.name), ("rookiepilot".into(), name.into()));
    }
    let import = one("Wedge Antiles\nPush the Limit\nRookie Pilot\nR2 Astromeck Droid");
    let first = &import.faults.0[0];
    assert_eq!(
        (first.place, first.cause.nearest.as_deref()),
        (Some(Place { line: 1, column: 1 }), Some("Wedge Antilles"))
    );
    assert_eq!((ids(&import.squad), import.missing.len(), import.faults.0.len()), ("rookiepilot".into(), 2, 2));
    for text in ["Rookie Pilto\nBiggs Darklighter", "Someone Else (25)\nBiggs Darklighter (25)"] {
        assert_eq!(faults(text), ["xwing-list-unknown"], "{text}");
    }
    assert_eq!(one("Rookie Pilot\nTotal: 30").notes[0].message, "xwing-list-total");
}

#[test]
fn a_card_is_not_taken_for_a_credit_nor_a_count_dropped_in_silence() {
    for text in ["Warden Squadron Pilot\nBomblett Generator", "[url=a]Wedge Antilles[/url]\n[url=b]Predatr[/url]"] {
        assert_eq!(faults(text), ["xwing-list-unknown"], "{text}");
    }
    assert_eq!(one("Academy Pilot 3").notes[0].message, "xwing-list-number");
    assert_eq!(one("Black Squadron Pilot (4)").notes, [], "that is its skill");
    assert_eq!(one("Fat &amp; Fast\nRookie Pilot").squad.name, "Fat & Fast");
    assert_eq!(read("N&#x27;dru Suhlak\nDengar (33)"), "ndrusuhlak / dengar");
    assert_eq!(one("Rookie Pilot\nCafe\u{301}-Bar").missing, ["Cafe\u{301}-Bar"]);
}

#[test]
fn an_illegal_list_is_refused_and_not_read_as_another() {
    for (text, fault) in [
        ("Rookie Pilot (21)\nChewbacca (4)", "xwing-squad-slot"),
        ("Rookie Pilot [Chewbacca]", "xwing-squad-slot"),
        ("Rookie Pilot\nRookie Pilot\nAcademy Pilot", "xwing-squad-faction"),
        ("Wedge Antilles - Y-wing", "xwing-list-no-pilot"),
        ("Push the Limit", "xwing-list-no-ship"),
        ("Academy Pilot x9", "xwing-squad-points"),
        ("Academy Pilot x900", "xwing-list-count"),
        ("Contracted Scout + Deadeye", "xwing-erratum-size"),
        ("https://example.org/xwing/?f=Rebel%20Alliance&d=v4!s!0:18,-1,3:-1:-1:;&sn=Dengar", "xwing-list-link"),
        ("Eggs, flour and milk", "xwing-list-no-cards"),
        (&"Academy Pilot\n".repeat(2000), "xwing-list-too-long"),
    ] {
        assert_eq!(faults(text), [fault], "{text}");
    }
    assert!(one(&"Zeb Orrelios x64\nSabine Wren\n".repeat(600)).doubt.is_some());
    assert!(!Import::recognises_text(
        "(game: \"xwing\", rebel: Squad((ships: [(pilot: \"dengar\"",
        Terms::new(100, cards())
    ));
}

#[test]
fn every_card_and_all_else_about_a_squad_reads_back_from_its_text() {
    let pilots = cards().pilots.iter().filter(|it| !it.not_for_sale);
    let alone = |ship, faction| Squad { faction: Some(faction), ships: vec![ship], ..Squad::default() };
    let mut squads = Vec::from_iter(pilots.map(|pilot| alone(SquadShip::new(pilot), pilot.faction)));
    let carrier = SquadShip::new(cards().pilot("lothalrebel").unwrap());
    let carrying = |card: &Upgrade| SquadShip { upgrades: vec![card.id.clone()], ..carrier.clone() };
    squads.extend(cards().upgrades.iter().map(|card| alone(carrying(card), Faction::Rebel)));
    squads.extend((0..30).zip(Faction::ALL.into_iter().cycle()).map(|(seed, faction)| Squad {
        name: "Dengar (2), [b] + Predator".into(),
        description: "Two lines:\n\nAcademy Pilot".into(),
        obstacles: vec!["coreasteroid1".into(), "yt2400debris0".into()],
        casual: seed % 2 == 0,
        ..Squad::random(faction, 100, cards(), &mut player_rng(seed))
    }));
    for squad in squads {
        let text = squad.to_text(cards()).unwrap();
        let import = one(&text);
        assert_eq!((import.squad, import.doubt, import.notes), (squad, None, vec![]), "{text}");
    }
}

#[test]
fn x_63_each_squad_of_a_container_has_its_own_faults() {
    let text = r#"{ "container": [
        { "name": "Red", "faction": "rebel", "pilots": [{ "name": "lukeskywalker", "ship": "xwing" }] },
        { "name": "Typo", "colour": 1, "faction": "scum", "pilots": [{ "name": "dengra", "ship": "jumpmaster5000" }] },
        { "name": "Later", "faction": "galacticempire", "pilots": [] } ], "vendor": {} }"#;
    let squads = open(text, &[]).unwrap();
    let found = Vec::from_iter(squads.iter().map(|it| (&*it.squad.name, it.squad.points(cards()), it.faults.0.len())));
    assert_eq!(found, [("Red", 28, 0), ("Typo", 0, 2), ("Later", 0, 1)]);
    assert_eq!(faults(r#"{ "container": [] }"#), ["xwing-xws-container-size"]);
}

#[test]
fn x_68_the_ids_of_earlier_versions_are_read_even_from_a_forums_post() {
    let text = r#"Mine: [code]{ "version": "0.1.1", "faction": "rebels", "pilots": [
        { "name": "leebo", "ship": "yt2400freighter", "upgrades": { "crew": ["r2d2"], "elitepilottalent": ["Adaptability (+1)"] } },
        { "name": "sabinewren-swx59", "ship": "tiefighter" },
        { "name": "rookiepilot", "ship": "xwing", "upgrades": { "astromechdroid": ["chopper"] } } ] }[/code]"#;
    assert_eq!(read(text), "leebo r2d2-swx22 adaptability / sabinewren / rookiepilot chopper-swx72");
    let unknown_code = r#"{ "faction": "rebel", "pilots": [{ "name": "hansolo-swx99", "ship": "yt1300" }] }"#;
    assert_eq!(faults(unknown_code), ["xwing-xws-pilot"], "it could be either Han Solo");
}

#[test]
fn x_l7_a_casual_squad_stays_casual_in_its_file_and_a_legal_one_is_never_made_so() {
    let casually =
        |text| Import::open("list", text, Terms { casual: true, ..Terms::new(100, cards()) }).unwrap().remove(0);
    let squad = casually("Contracted Scout + Deadeye + Plasma Torpedoes").accepted().unwrap();
    assert!(squad.casual && !casually("Contracted Scout").squad.casual);
    let file = serde_json::to_string(&squad.to_xws(cards()).unwrap()).unwrap();
    let beside_another = file.replace(r#""rangeband""#, r#""yasb": [1], "rangeband""#);
    let in_container = format!(r#"{{ "container": [{beside_another}] }}"#);
    for text in [file, beside_another, in_container] {
        assert_eq!(one(&text).accepted(), Ok(squad.clone()), "{text}");
    }
}

#[test]
fn every_card_has_its_wave() {
    let waves = cards().pilots.iter().map(|it| it.wave()).chain(cards().upgrades.iter().map(|it| it.wave()));
    assert_eq!(waves.clone().min().zip(waves.max()), Some((Some(1), Some(last_wave()))));
    assert_eq!(Vec::from_iter(cards().pilots.iter().filter(|it| it.id == "bobafett").flat_map(|it| it.wave())), [2, 6]);
}
