//! Under test, a message that is missing or lacks a value panics, so saying a thing proves that it has words.

use std::collections::HashSet;
use std::mem::discriminant;

use rangeband_core::{Document, Game, Outcome, Record, Seat, Viewer, player_rng, random_command};
use rangeband_geometry::Gap;
use rangeband_text::{Tone, plain, runs};
use rangeband_xwing::*;

use super::*;
use crate::narration::NarratedView;

fn read(file: &str) -> ScenarioFile {
    Document::parse("test.ron", file).unwrap().read().unwrap()
}

/// Each shipped scenario, and the mission that the docs walk through.
fn missions() -> impl Iterator<Item = Scenario> {
    let shipped = crate::scenarios::shipped()
        .into_iter()
        .filter(|file| file.game == XWing::ID)
        .map(|file| file.document.read().unwrap());
    let own = read(include_str!("../../../../docs/examples/rescue.ron"));
    shipped.chain([own]).map(|file: ScenarioFile| file.resolve(Library::shipped()).unwrap())
}

fn scenario(rebel: &str, imperial: &str, asteroids: u8) -> Scenario {
    let file = format!(r#"(game: "xwing", name: "", rebel: Ready("{rebel}"), imperial: Ready("{imperial}"))"#);
    ScenarioFile { asteroids: Some(asteroids), ..read(&file) }.resolve(Library::shipped()).unwrap()
}

/// Random squads in a short dogfight, on a table so small that they meet at once.
fn brawl(seed: u64) -> Scenario {
    let (library, rng) = (Library::shipped(), &mut player_rng(seed));
    let [rebel, imperial] = [seed, seed / 3]
        .map(|nth| Force::Squad(Squad::random(Faction::ALL[nth as usize % 3], 150, &library.cards, rng)));
    let file = r#"(game: "xwing", name: "", rebel: Ready(""), imperial: Ready(""), asteroids: 1,
        table: (width: 900, depth: 560), dogfight: Some((points: 150, rounds: 4, depth: 180)))"#;
    ScenarioFile { rebel, imperial, ..read(file) }.resolve(library).unwrap()
}

/// Luke’s Raiders and the swarm, except that the last two Imperial ships have the same pilot.
fn swarm_game() -> View {
    let mut scenario = scenario("lukes-raiders", "howlrunners-swarm", 0);
    scenario.imperial.ships[5].pilot = "academypilot".into();
    XWing::new(&scenario).unwrap().view(Viewer::Public)
}

fn assert_reads_well(text: &str) {
    let text = plain(text);
    assert!(!text.is_empty() && !text.contains(['{', '?', '\n']) && !text.contains("  "), "{text:?}");
}

fn say_every_option(view: &View, decision: &Decision) {
    assert_reads_well(&prompt(view, decision));
    assert_reads_well(&option_label(view, decision, &Command::Pass));
    assert_reads_well(&option_label(view, decision, &view.suggestion(decision)));
    match decision {
        Decision::Act { ship, options, .. } => {
            for option in options {
                assert_reads_well(&action_label(view, *ship, option.action));
                assert_reads_well(&action_help(view, *ship, option.action.kind()));
            }
        }
        Decision::ModifyDice { options, .. } => {
            options.iter().for_each(|option| assert_reads_well(&option_help(view, option)));
        }
        Decision::Choose { options, .. } => {
            options.iter().for_each(|&it| assert_reads_well(&option_label(view, decision, &Command::Choose(it))));
        }
        _ => {}
    }
}

#[test]
fn random_games_have_words_for_every_decision_and_event_and_keep_dials_secret() {
    let library = Library::shipped();
    let pairs = library.squads.iter().zip(library.squads.iter().rev());
    let mut kinds_told = HashSet::new();
    let thefts = pairs.zip(0..).map(|((rebel, imperial), nth)| scenario(&rebel.id, &imperial.id, nth % 2 * 6));
    for (scenario, seed) in thefts.chain((0..3).flat_map(|_| missions())).chain((0..45).map(brawl)).zip(0..) {
        let mut record = Record::<XWing>::new(scenario, seed).unwrap();
        let mut rng = player_rng(seed);
        while let Some((seat, command)) = random_command(record.game(), &mut rng) {
            let (view, decision) = (record.game().view(Viewer::Seat(seat)), record.game().decision(seat).unwrap());
            say_every_option(&view, &decision);
            assert_reads_well(&option_label(&view, &decision, &command));
            kinds_told.extend(record.play(seat, command).unwrap().events.iter().map(discriminant));
        }

        let told = |viewer| NarratedView::of(rangeband_host::Witnessed::of(record.history(), viewer, usize::MAX));
        let NarratedView { view, log, .. } = told(Viewer::Public);
        assert!(Side::BOTH.iter().all(|side| told(Viewer::Seat(side.seat())).log == log), "one log serves everyone");
        assert_eq!(log.entries.iter().filter(|entry| entry.heading).count(), usize::from(view.round) + 1);
        for entry in &log.entries {
            assert_reads_well(&entry.text);
            entry.details.iter().for_each(|detail| assert_reads_well(&detail.text));
        }
        let (headline, how) = XWing::result(&view, record.game().outcome().unwrap());
        assert_reads_well(&format!("{headline} {how}"));
    }
    assert!(kinds_told.len() >= 58, "the games had only {} kinds of event", kinds_told.len());
}

#[test]
fn every_shipped_squad_and_mission_has_words() {
    Library::shipped().squads.iter().for_each(|ready| assert_reads_well(&squad_blurb(ready)));
    for scenario in missions() {
        let view = XWing::new(&scenario).unwrap().view(Viewer::Public);
        let mission = &view.mission;
        assert_eq!(briefing(mission, view.factions).len(), mission.briefing.len(), "{}", scenario.name);
        assert_eq!(mission_goal(mission, view.factions).is_empty(), mission.id.is_empty());
        (0..mission.markers.len() as u8).for_each(|marker| assert_reads_well(&marker_help(&view, MarkerId(marker))));
        for score in mission.scores.iter().filter(|_| !mission.id.is_empty()) {
            <[_; 2]>::from(score_words(&view, score)).iter().for_each(|words| assert_reads_well(words));
        }
        for (victory, place) in mission.victories.iter().zip(0..) {
            let words = mission::how_it_ended(&view, Some(victory.side), Victory::Objective(place));
            assert!(!words.contains("objective"), "{}: {words}", victory.id);
        }
    }
}

#[test]
fn a_side_goes_by_its_faction_or_in_a_mirror_match_by_its_colour() {
    let names = |rebel, imperial| {
        let view = XWing::new(&scenario(rebel, imperial, 0)).unwrap().view(Viewer::Public);
        Side::BOTH.map(|side| side_name(&view, side))
    };
    assert_eq!(names("bobas-posse", "red-flight"), ["Scum", "Rebel"]);
    assert_eq!(names("black-flight", "black-flight"), ["Orange", "Blue"]);
}

#[test]
fn every_token_has_words_and_every_face_has_art() {
    for token in Token::ALL {
        assert_reads_well(&format!("{} {}", token_name(token), token_help(token)));
    }
    for face in ATTACK_DIE.map(attack_face).into_iter().chain(DEFENCE_DIE.map(defence_face)) {
        assert!(face.art.ends_with(&face.name.to_lowercase()));
        assert!(rangeband_assets::text(&format!("art/{}.svg", face.art)).is_some(), "{}", face.art);
    }
}

#[test]
fn every_refusal_has_its_own_words() {
    use Refusal::*;
    let (ship, target, object) = (ShipId(0), ShipId(5), ObjectId(0));
    let (escort, smuggler, rule) = (MarkerId(0), MarkerId(1), RuleNumber("X-M7"));
    let theft = CardRef { ship, card: Card::Rule(0) };
    let (piece, card) = (Piece::Ship(ship), CardRef { ship, card: Card::Pilot });
    let (gap, limit, action) = (Gap { length: 108.4, ..Gap::default() }, 200.0, ActionKind::Bar(BarAction::Boost));
    let refusals = [
        GameOver,
        NotYourTurn,
        NotNow,
        NotAnOption,
        NotANumber,
        NotPlacedOnce { piece },
        OffTable { piece },
        OutsideZone { piece, gap, limit, rule },
        NearEdge { piece, gap, limit, rule },
        TooFar { piece, gap, limit, rule },
        NotCentred { piece },
        TooClose { piece, other: Piece::Object(object), gap, limit, rule },
        Overlaps { piece, other: Piece::Object(object) },
        RoleCount { marker: escort, wanted: 2, found: 1 },
        RoleCount { marker: smuggler, wanted: 1, found: 0 },
        Cloaked { ship },
        NothingToDo { card },
        NotOnObject { card: theft, object },
        NoRoomLeft,
        OneBomb,
        MustLock { card },
        Guarded { card },
        TooClose { piece, other: Piece::Asteroid(AsteroidId(0)), gap, limit, rule },
        NotOnDial { ship, manoeuvre: Manoeuvre::new(Bearing::Stop, 0) },
        Ionised { ship },
        DialNotSet { ship },
        RoleNeeded { marker: smuggler },
        RoleNeeded { marker: escort },
        HasRole { ship, marker: escort },
        Stressed { ship },
        NoSuchAction { action },
        NoSuchAction { action: ActionKind::Card(theft.card) },
        AlreadyDone { action: ActionKind::Card(Card::Pilot) },
        NotGranted { action, card },
        Forbidden { card },
        LockOutOfRange { target, range: 4 },
        ObjectOutOfRange { card: theft, object, range: 2, limit: 1 },
        NoShipToPick { card },
        RollTooFar { offset: -21.5, limit: 20.0 },
        Blocked { by: Piece::Asteroid(AsteroidId(0)) },
        TemplateOnAsteroid { asteroid: Piece::Asteroid(AsteroidId(0)) },
        WouldLeaveTable,
        OnAsteroid { ship },
        Touching { target },
        OutOfArc { target },
        OutOfRange { target, gap, range: 2, reach: (1, 1) },
        OutOfRange { target, gap, range: 1, reach: (2, 3) },
        WeaponNeeds { cost: WeaponCost::SpendLock },
        WeaponNeeds { cost: WeaponCost::SpendFocus },
        WrongWeapon { card },
        WrongTarget { card },
        AlreadyUsed,
        RuledOut,
        InBullseye,
        CannotReroll { die: 0 },
        WrongDice { up_to: 2 },
    ];
    let view = swarm_game();
    let sentences: HashSet<_> = refusals.iter().map(|refusal| XWing::explain(&view, refusal).sentence()).collect();
    sentences.iter().for_each(|sentence| assert_reads_well(sentence));
    assert_eq!(sentences.len(), refusals.len());
    assert!(
        sentences.contains("Too close to container A. The gap is 108.4 mm. It must start over 200 mm away. (X-M7)")
    );
}

#[test]
fn a_dogfight_has_its_own_reasons_and_results() {
    let mut view = XWing::new(&brawl(3)).unwrap().view(Viewer::Public);
    let (piece, gap) = (Piece::Ship(ShipId(0)), Gap { length: 120.0, ..Gap::default() });
    let reason = XWing::explain(&view, &Refusal::OutsideZone { piece, gap, limit: 100.0, rule: RuleNumber::default() });
    assert_eq!((reason.title.as_str(), reason.rule), ("Outside its zone", "X-58"));

    (view.round, view.winner) = (3, Some((Side::First, Victory::Objective(0))));
    assert_eq!(XWing::result(&view, Outcome::Won(Seat(0))).1, "The last Imperial ship was lost in round 3.");
    (view.winner, view.draw) = (None, Some(Victory::Objective(0)));
    let drawn = ("A draw".into(), "Both sides lost their last ship in round 3.".into());
    assert_eq!(XWing::result(&view, Outcome::Draw), drawn);
}

#[test]
fn every_card_can_be_asked_about_and_every_slot_has_a_name() {
    let mut view = swarm_game();
    let cards = &Library::shipped().cards;
    let ask = |view: &View, card| {
        for ships in [vec![], vec![ShipId(1)], vec![ShipId(9)]] {
            let (card, purpose) =
                (CardRef { ship: ShipId(0), card }, CardUse::Ability { index: 0, subject: Some(ShipId(1)) });
            assert!(
                prompt(view, &Decision::UseCard { card, ships: ships.into(), optional: true, purpose }).ends_with('.')
            );
        }
    };
    for pilot in &cards.pilots {
        view.ships[0].pilot = pilot.clone();
        ask(&view, Card::Pilot);
    }
    for upgrade in &cards.upgrades {
        view.ships[0].upgrades[0].card = upgrade.clone();
        ask(&view, Card::Upgrade(0));
        assert_reads_well(&slot_name(upgrade.slot));
    }
}

#[test]
fn a_near_miss_never_reads_as_legal() {
    let (piece, gap) = (Piece::Ship(ShipId(0)), Gap { length: 100.02, ..Gap::default() });
    let reason =
        XWing::explain(&swarm_game(), &Refusal::OutsideZone { piece, gap, limit: 100.0, rule: RuleNumber::default() });
    assert!(reason.text.contains("100.1 mm"), "{}", reason.text);
}

#[test]
fn ships_with_one_pilot_are_told_apart_by_number() {
    let view = swarm_game();
    let names: HashSet<_> = view.ships.iter().map(|ship| ship_name(&view, ship.id)).collect();
    assert_eq!(names.len(), view.ships.len());
    assert!(names.contains("Luke Skywalker") && names.contains("Academy Pilot 10"), "{names:?}");
}

#[test]
fn an_attack_is_one_entry_that_opens_on_each_change_to_its_dice() {
    let (attacker, target) = (ShipId(0), ShipId(9));
    let dice = |faces: &[Face]| faces.iter().copied().collect::<Dice>();
    let (rolled, focused) = (dice(&[Face::Hit, Face::Focus, Face::Crit]), dice(&[Face::Hit, Face::Hit, Face::Crit]));
    let shot = Shot {
        attacker,
        target,
        weapon: Weapon::Primary,
        granted_by: None,
        line: Gap::default(),
        range: 2,
        obstructed: true,
        from: None,
        attack_dice: 3,
        defence_dice: 1,
    };
    let mut narrated = NarratedView::<XWing>::starting_at(swarm_game());
    for event in [
        Event::AttackDeclared { shot },
        Event::AttackRolled { dice: rolled.clone() },
        Event::DiceModified {
            ship: attacker,
            step: DiceStep::Attack,
            source: Source::Focus,
            before: rolled,
            after: focused,
            changed: vec![1],
        },
        Event::DefenceRolled { dice: dice(&[Face::Evade]) },
        Event::AttackResolved { attacker, target, hits: 1, crits: 1 },
        Event::DamageDealt { ship: target, card: None, hull: 2 },
    ] {
        narrated.tell(&event);
    }

    let [_heading, entry] = &narrated.log.entries[..] else { panic!("{:?}", narrated.log) };
    assert_eq!(plain(&entry.text), "Luke Skywalker deals 2 damage to Academy Pilot 10, 1 of it critical.");
    let toned: Vec<_> = runs(&entry.text).filter(|&(tone, _)| tone != Tone::Plain).collect();
    assert_eq!(toned, [(Tone::Warm, "Luke Skywalker"), (Tone::Cool, "Academy Pilot 10")]);
    let details = entry
        .details
        .iter()
        .map(|detail| detail.dice.iter().fold(plain(&detail.text), |text, die| format!("{text} [{}]", die.name)));
    assert_eq!(
        Vec::from_iter(details),
        [
            "Primary weapon at range 2, obstructed",
            "3 attack dice [Hit] [Focus] [Crit]",
            "Luke Skywalker spends a focus token [Hit] [Hit] [Crit]",
            "1 defence die [Evade]",
            "1 hit and 1 crit get through.",
            "Academy Pilot 10 takes a facedown card (2 hull left).",
        ]
    );
}

#[test]
fn every_decision_of_whole_games_has_advice_that_fits() {
    use rangeband_core::Computer;

    let library = Library::shipped();
    let pairs = library.squads.iter().zip(library.squads.iter().rev());
    let thefts = pairs.zip(0..).map(|(it, nth)| scenario(&it.0.id, &it.1.id, nth % 2 * 6));
    for (scenario, seed) in thefts.chain(missions()).chain((0..18).map(brawl)).zip(0..) {
        let mut record = Record::<XWing>::new(scenario, seed).unwrap();
        let mut rng = player_rng(seed);
        while let Some(seat) = record.game().due().first() {
            let (known, view) = (record.game().as_known_to(seat), record.game().view(Viewer::Seat(seat)));
            let plans = [known.random(seat, &mut rng), known.quick(seat, &mut rng)];
            for plan in &plans {
                let words = advice(&view, seat, plan, &known.motive(seat, plan));
                assert_eq!(words.len(), plan.iter().filter(|command| **command != Command::LockDials).count());
                let room = advice::WHY_LENGTH
                    + if plan.iter().any(|it| matches!(it, Command::SetDial { .. })) {
                        advice::RISKS_LENGTH
                    } else {
                        0
                    };
                for (what, why) in words {
                    assert_reads_well(&format!("{what} {why}"));
                    assert!(!what.contains('…') && !why.contains('…'), "{what}: {why}");
                    assert!(what.chars().count() <= advice::WHAT_LENGTH && why.chars().count() <= room);
                }
            }
            let [_, plan] = plans;
            plan.into_iter().for_each(|command| _ = record.play(seat, command).unwrap());
        }
    }
}

#[test]
fn the_log_says_when_the_table_is_turned_to_give_a_side_its_edge() {
    let told = |edge| {
        let mut narrated = NarratedView::<XWing>::starting_at(swarm_game());
        narrated.tell(&Event::EdgeChosen { side: Side::First, edge, asteroids: Vec::new() });
        plain(&narrated.log.entries.last().unwrap().text)
    };
    assert_eq!(told(TableEdge::Bottom), "The Rebel side takes the bottom edge.");
    assert!(
        told(TableEdge::Top)
            .ends_with("what was the top edge. The table is turned, so that edge is now at the bottom.")
    );
}
