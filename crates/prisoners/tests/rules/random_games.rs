//! What holds in every game, however it is played.

use rangeband_core::{Record, player_rng, random_command};
use rangeband_testing::check_random_games;

use crate::scene::*;

/// Every pair of companies, on the ready-made table and with terraforming by turns.
fn scenarios() -> impl Iterator<Item = Scenario> {
    let ids = || Library::shipped().companies.iter().map(|ready| ready.id.as_str());
    let files = ids().flat_map(move |south| ids().map(move |north| match_up(south, north))).enumerate();
    let ground = |index: usize| if index.is_multiple_of(3) { Ground::ReadyMade } else { Ground::Terraform };
    files.map(move |(index, file)| ScenarioFile { terrain: ground(index), ..file }.resolve(Library::shipped()).unwrap())
}

/// Checks each event against the table before it, and returns them all.
fn checked_events(record: &Record<Prisoners>) -> Vec<Event> {
    let events = Vec::from_iter(record.history().witnessed(Viewer::Public, usize::MAX));
    let (mut view, mut action) = (record.history().first_view(Viewer::Public), Walk);
    for event in &events {
        match *event {
            Event::Activated { action: chosen, .. } => action = chosen,
            Event::Moved { model, ref path, cost } => check_move(&view, view.model(model).unwrap(), action, path, cost),
            Event::Hurt { model, .. } | Event::Eliminated(model) | Event::Rolled(Roll { at: model, .. }) => {
                assert_eq!(view.model(model).unwrap().place, Place::Table, "no model on a cage is hurt");
            }
            _ => {}
        }
        Prisoners::show(&mut view, event);
        let solids = Vec::from_iter(view.solids());
        for (index, &(thing, solid)) in solids.iter().enumerate() {
            assert!(view.rules.table().contains(&solid.bounds()), "{thing:?} is off the table after {event:?}");
            assert!(!solids[..index].iter().any(|it| it.1.overlaps(solid)), "{thing:?} overlaps after {event:?}");
        }
    }
    events
}

/// Walks the path in small steps, without the help of the rules.
fn check_move(view: &View, model: &Model, action: Action, path: &[Point], cost: f64) {
    let (path, mut spent) = if model.is_standing() { (path, 0.0) } else { (&path[1..], 2.0) };
    for leg in path.windows(2) {
        for spot in (0..200).map(|step| leg[0].lerp(leg[1], (f64::from(step) + 0.5) / 200.0)) {
            let is_hard = view.terrain.iter().any(|it| it.kind.is(Trait::Difficult) && it.circle.contains(spot));
            spent += leg[0].distance(leg[1]) / 200.0 * if is_hard { 2.0 } else { 1.0 };
            assert!(
                view.solids().all(|(it, solid)| it == Blocker::Model(model.id) || !solid.overlaps(model.base_at(spot)))
            );
        }
    }
    assert_near!(cost, spent, 0.1);
    assert!(cost <= model.profile.movement * if matches!(action, Run | Rush(_)) { 2.0 } else { 1.0 } + 1e-6);
}

#[test]
fn random_games_keep_the_contract_and_the_invariants_and_use_every_action() {
    let seeds = |index: usize| index as u64 * 2..index as u64 * 2 + 2;
    let records = scenarios().enumerate().flat_map(|(index, it)| check_random_games::<Prisoners>(&it, seeds(index)));
    let games = Vec::from_iter(records.map(|record| checked_events(&record)));
    let with = |is_it: &dyn Fn(&Event) -> bool| games.iter().filter(|events| events.iter().any(is_it)).count();
    let with_fight = |kind| with(&|event| matches!(event, Event::FightBegan(fight) if fight.kind == kind));
    let counts =
        [with_fight(FightKind::Exchange), with_fight(FightKind::Shot), with(&|it| matches!(it, Event::Freed { .. }))];
    assert!(counts.iter().all(|&count| count >= games.len() / 2), "melee, shots and freeings: {counts:?}");
    for kind in ActionKind::WHEN_FREE.into_iter().chain(ActionKind::WHEN_ENGAGED) {
        assert!(
            with(&|event| matches!(event, Event::Activated { action, .. } if action.kind() == kind)) > 0,
            "{kind:?}"
        );
    }
}

#[test]
fn suggestions_are_legal_and_make_a_game_of_it() {
    let (mut freed, mut fallen) = (0, 0);
    for (seed, scenario) in scenarios().enumerate().step_by(2) {
        let (mut record, mut rng) = (Record::<Prisoners>::new(scenario, seed as u64).unwrap(), player_rng(seed as u64));
        while let Some((seat, random)) = random_command(record.game(), &mut rng) {
            let (view, side) = (record.game().view(Viewer::Seat(seat)), Side::of(seat).unwrap());
            let command = match record.game().decision(seat).unwrap() {
                Decision::Activate { models, .. } => view.suggest_activation(models).unwrap(),
                Decision::Deploy { .. } => Command::Deploy(view.suggest_deployment(side)),
                Decision::Arrive { models } => {
                    let model = models.first().unwrap();
                    Command::Arrive(Placement { model, at: view.suggest_arrival(model).unwrap() })
                }
                _ => random,
            };
            record
                .play(seat, command.clone())
                .unwrap_or_else(|refusal| panic!("seed {seed}: {command:?}: {refusal:?}"));
        }
        let events = checked_events(&record);
        freed += events.iter().filter(|event| matches!(event, Event::Freed { .. })).count();
        fallen += events.iter().filter(|event| matches!(event, Event::Eliminated(_))).count();
    }
    assert!(freed >= 8 && fallen >= 24, "{freed} freed and {fallen} eliminated in 8 games");
}

#[test]
fn ids_from_a_damaged_save_are_refused_or_passed_over() {
    let (model, cage, sector, spot) = (ModelId(200), CageId(200), SectorId(200), at(f64::NAN, 1.0));
    let feature = Some(Feature { kind: TerrainKindId(200), at: spot });
    let act = |model, action| Command::Act { model, action, path: Vec::new(), push: 0 };
    let commands = [
        Command::Bid(vec![255; 300]),
        Command::Terraform { sector, feature: None },
        Command::Terraform { sector: SectorId(4), feature },
        Command::Imprison { model, cage },
        Command::Deploy(vec![Placement { model, at: spot }]),
        Command::Arrive(Placement { model, at: spot }),
        act(model, Walk),
        act(ModelId(0), Shoot(model)),
        act(ModelId(0), Free(cage)),
        Command::Push(255),
        Command::Strike { attacker: model, push: 255 },
        Command::Move(vec![spot]),
    ];
    let events = [
        Event::Terraformed { side: South, sector, feature },
        Event::Imprisoned { model: ModelId(0), cage },
        Event::Moved { model, path: Vec::new(), cost: 0.0 },
        Event::Moved { model: ModelId(0), path: vec![spot], cost: 0.0 },
        Event::Freed { model, cage: S1, by: model },
        Event::Activated { model, action: Walk, how: Activation::InTurn },
        Event::Eliminated(model),
    ];
    let (mut record, mut rng) = (Record::<Prisoners>::new(scenarios().nth(11).unwrap(), 0).unwrap(), player_rng(0));
    while let Some((seat, next)) = random_command(record.game(), &mut rng) {
        commands.iter().for_each(|command| assert!(record.play(seat, command.clone()).is_err(), "{command:?}"));
        let mut view = record.game().view(Viewer::Public);
        events.iter().for_each(|event| Prisoners::show(&mut view, event));
        assert_eq!(view, record.game().view(Viewer::Public));
        record.play(seat, next).unwrap();
    }
}
