//! Under test, a message that is missing or lacks a value panics, so saying a thing proves that it has words.

use rangeband_core::{Computer, Game, Record, Viewer, player_rng, random_command};
use rangeband_geometry::{Gap, Point};
use rangeband_prisoners::*;
use rangeband_text::plain;

use super::*;
use crate::narration::NarratedView;

fn new_game(south: &str, north: &str, seed: u64) -> Record<Prisoners> {
    let file = format!(r#"(game: "prisoners", name: "", south: Ready("{south}"), north: Ready("{north}"))"#);
    Record::new(ron::from_str::<ScenarioFile>(&file).unwrap().resolve(Library::shipped()).unwrap(), seed).unwrap()
}

fn usual_view() -> View {
    new_game("lantern-company", "cinder-host", 0).game().view(Viewer::Public)
}

fn assert_reads_well(text: &str) {
    let text = plain(text);
    assert!(
        !text.is_empty() && !text.contains(['{', '\n']) && !text.contains("  ") && !text.contains(" ."),
        "{text:?}"
    );
}

fn told(view: View, events: &[Event]) -> Vec<String> {
    let mut narrated = NarratedView::<Prisoners>::starting_at(view);
    events.iter().for_each(|event| narrated.tell(event));
    let entries = narrated.log.entries.iter();
    entries
        .flat_map(|it| [&it.text].into_iter().chain(it.details.iter().map(|it| &it.text)))
        .map(|it| plain(it))
        .collect()
}

#[test]
fn random_games_have_words_for_every_event() {
    let companies = &Library::shipped().companies;
    for seed in 0..32 {
        let mut record = new_game(&companies[seed % 4].id, &companies[seed / 4 % 4].id, seed as u64);
        let mut rng = player_rng(seed as u64);
        while let Some((seat, command)) = random_command(record.game(), &mut rng) {
            record.play(seat, command).unwrap();
        }
        let events = Vec::from_iter(record.history().witnessed(Viewer::Public, usize::MAX));
        for line in told(record.history().first_view(Viewer::Public), &events) {
            assert_reads_well(&line);
            assert!(!line.contains("unknown"), "{line}");
        }
    }
}

#[test]
fn a_charge_is_told_with_its_dice_and_its_score() {
    let (view, sword, imp) = (usual_view(), ModelId(2), ModelId(14));
    let action = Action::Charge(imp);
    let fight = view.preview(sword, action, &[]).unwrap();
    let (dice, rerolled) = (vec![1, 3, 4, 5, 6], Vec::new());
    let roll =
        Roll { by: sword, at: imp, first: dice.clone(), dice, rerolled, defence: 5, hits: 2, damage: 5, protection: 0 };
    let events = [
        Event::Activated { model: sword, action, how: Activation::InTurn },
        Event::FightBegan(fight),
        Event::Rolled(roll),
        Event::Hurt { model: imp, loss: 5, life: 0 },
        Event::Eliminated(imp),
        Event::Scored { side: Side::South, source: Source::Trooper, model: imp, points: 1 },
        Event::FightEnded,
    ];
    let lines = [
        "Swordhand 1 charges Spark Imp.",
        "Swordhand 1 rolls 5 dice (4, +1 for Charge), hitting on 5+. 2 hits do 5.",
        "Spark Imp is eliminated. South scores 1 conquest point.",
    ];
    assert_eq!(told(view, &events), lines);
}

#[test]
fn a_push_and_the_move_after_a_shot_are_told() {
    let (model, imp) = (ModelId(5), ModelId(14));
    let events = [
        Event::Activated { model, action: Action::Shoot(imp), how: Activation::InTurn },
        Event::Pushed { model, by: 2 },
        Event::FightEnded,
        Event::Moved { model, path: vec![Point::default(), Point::new(0.0, 2.0)], cost: 3.5 },
    ];
    let lines = [
        "Handgunner 1 shoots at Spark Imp. Handgunner 1 gets Push +2.",
        "No harm is done.",
        "Handgunner 1 then moves 3.5 fathoms.",
    ];
    assert_eq!(told(usual_view(), &events), lines);
}

#[test]
fn the_move_before_a_shot_is_told_first() {
    let (model, imp) = (ModelId(5), ModelId(14));
    let events = [
        Event::Activated { model, action: Action::Shoot(imp), how: Activation::InTurn },
        Event::Moved { model, path: vec![Point::default(), Point::new(0.0, 2.0)], cost: 2.0 },
    ];
    assert_eq!(told(usual_view(), &events), ["Handgunner 1 walks 2 fathoms.", "Handgunner 1 shoots at Spark Imp."]);
}

#[test]
fn every_keyword_has_words() {
    let words = Vec::from_iter(
        Library::shipped().profiles.iter().flat_map(|it| keywords(it, &Library::shipped().rules)).map(|(name, _)| name),
    );
    assert_eq!(std::collections::BTreeSet::from_iter(words).len(), 6);
}

#[test]
fn every_refusal_has_words_even_with_ids_from_a_damaged_save() {
    use Refusal::*;
    let (gap, at, least, most) = (Gap { length: 1.234, ..Gap::default() }, Point::default(), 2.0, 2);
    for id in [1, 200] {
        let (model, cage, sector, kind) = (ModelId(id), CageId(id), SectorId(id), TerrainKindId(id));
        let (enemy, partner, target, to) = (model, model, model, Blocker::Cage(cage));
        #[rustfmt::skip]
        let refusals = [
            GameOver, NotYourTurn, NotNow, NotAnOption, NotANumber, BidTooHigh { sector, bid: 5, most },
            BidsTooHigh { total: 13, most }, SectorNotWon { sector }, TooCostly { kind, cost: 3, bid: 1 },
            NoRoom { kind, sector }, OutsideSector { sector }, TerrainTooClose { to, gap, least },
            TerrainNearEdge { gap, least }, TerrainInZone { side: Side::North }, OfficerPicked { model },
            NoCageForPartner { model, partner }, NoSecondPick { model }, NotPlacedOnce { model },
            OutsideZone { model, gap }, Overlaps { model, thing: Blocker::Terrain(TerrainId(id)) },
            PartnerTooFar { model, partner, gap, most: 3.0 }, NotAtEdge { model, gap }, OutsideHalf { model },
            ArrivesTooClose { model, to, gap, least }, NotWaiting { model }, Caged { model }, FirstActivation,
            NotOutnumbered { waiting: 2, enemy: 2 }, NoOfficer, TooLittleCommand { cost: 2, left: 1 },
            PushTooHigh { most }, NothingToPush, OffTable { model }, Blocked { by: to, at }, ControlZone { enemy, at },
            PastContact { enemy, at }, TooManyCorners { most: 9 }, TooFar { cost: 4.01, allowance: 4.0 },
            MustLeaveCage { model }, NotAnExit { cage, gap }, NoExit { model }, Engaged { enemy }, NotEngaged,
            EndsInContact { enemy }, StillInContact { enemy }, MayNotMove { action: ActionKind::Free },
            NoEnemyInContact, NotInContact { enemy, gap }, Immune { model }, NoRangedWeapon, NotLoaded,
            NothingToReload, NoTarget, OutOfRange { target, gap, range: 1.0 }, OutOfSight { target, behind: to },
            NearerTarget { target, nearer: model, gap }, Insignificant { model }, NoPrisoner, EnemyPrisoner { cage },
            CageEmpty { cage }, NotAtCage { cage, gap }, CageGuarded { cage, guard: model },
        ];
        let view = usual_view();
        refusals.iter().for_each(|refusal| assert_reads_well(&Prisoners::explain(&view, refusal).sentence()));
    }
    let too_far = Prisoners::explain(&usual_view(), &TooFar { cost: 4.01, allowance: 4.0 });
    assert_eq!((&too_far.text[..], too_far.rule), ("The move costs 4.1, and this action allows 4.", "P-28"));
}

#[test]
fn every_fault_that_the_rules_can_name_has_words() {
    let sources = [
        include_str!("../../../../crates/prisoners/src/fields.rs"),
        include_str!("../../../../crates/prisoners/src/figure.rs"),
        include_str!("../../../../crates/prisoners/src/scenario/models.rs"),
        include_str!("../../../../crates/prisoners/src/scenario/sketch.rs"),
        include_str!("../../../../crates/prisoners/src/scenario/under_way.rs"),
        include_str!("../../../../crates/prisoners/src/scenario/mod.rs"),
        include_str!("../../../../crates/prisoners/src/scenario/check.rs"),
        include_str!("../../../../crates/prisoners/src/scenario/layout.rs"),
        include_str!("../../../../crates/prisoners/src/scenario/recruit.rs"),
    ];
    let words = rangeband_assets::text("locales/en/prisoners-refusals.ftl").unwrap();
    let ids =
        Vec::from_iter(sources.iter().flat_map(|it| it.split('"')).filter(|it| it.starts_with("prisoners-fault-")));
    assert!(ids.len() > 25);
    ids.iter().for_each(|id| assert!(words.contains(&format!("\n{id} = ")), "{id}"));
}

#[test]
fn every_decision_of_whole_games_gets_short_advice() {
    let companies = &Library::shipped().companies;
    for seed in 0..16 {
        let mut record = new_game(&companies[seed % 4].id, &companies[seed / 4].id, seed as u64);
        let mut rng = player_rng(seed as u64);
        while let Some(seat) = record.game().due().first() {
            let (game, view) = (record.game(), record.game().view(Viewer::Seat(seat)));
            let plans = [game.random(seat, &mut rng), game.quick(seat, &mut rng)];
            for plan in &plans {
                let parts = advice(&view, seat, plan, &game.motive(seat, plan));
                assert!(!parts.is_empty(), "{plan:?}");
                for (text, most) in parts.iter().flat_map(|(what, why)| [(what, 45), (why, 110)]) {
                    assert_reads_well(text);
                    assert!(text.chars().count() <= most && !text.contains("unknown"), "{text}");
                }
            }
            record.play(seat, plans[usize::from(seed % 3 > 0)][0].clone()).unwrap();
        }
    }
}
