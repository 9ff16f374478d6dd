//! The scene's systems, on an `App` with no window, through every step of a real resolution.

use crate::playable::Playable;
use std::collections::BTreeSet;

use bevy::prelude::*;
use rangeband_core::{Game, Viewer, player_rng, random_command};
use rangeband_host::Host;
use rangeband_mat::{Art, RangeBand, Token};
use rangeband_space_alert::{
    Element, Lane, Level, Mission, Mode, Report, Round, SLOTS, Scenario, SpaceAlert, Station, Step, Threat, ThreatCard,
    Trajectory, Zone, distance,
};

use super::cards::ActionCard;
use super::moment::{IMPACT, ShownMoment};
use super::pieces::{self, DamageTile, Kind, Piece, Pushed};
use super::{diagram, placement};
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::scenarios;

/// Plays missions at random, and calls `check` with each step of their resolutions shown at this progress.
fn watch_resolutions(progress: f32, mut check: impl FnMut(&mut World, &Step)) {
    for seed in 0..6 {
        let scenario = scenarios::find("space-alert".as_ref()).unwrap();
        let (mut record, rng) = (SpaceAlert::start(&scenario.document, seed).unwrap(), &mut player_rng(seed));
        while let Some((seat, command)) = random_command(record.game(), rng) {
            record.play(seat, command).unwrap();
        }
        let table = Table::new(Host::new(record));
        let steps = table.view().steps.clone();
        let mut app = App::new();
        app.insert_resource(table)
            .init_resource::<ShownMoment>()
            .init_resource::<Pushed>()
            .init_resource::<PanelState>();
        app.add_systems(Update, super::systems());
        for step in steps {
            let mut shown = app.world_mut().resource_mut::<ShownMoment>();
            (shown.state, shown.step, shown.progress, shown.is_start) =
                (step.state.clone(), Some(step.clone()), progress, false);
            app.update();
            check(app.world_mut(), &step);
        }
    }
}

#[test]
fn draw_damage_tiles_lays_each_tile_that_the_rules_drew_at_the_end_of_its_zones_row() {
    let mut drawn = 0;
    watch_resolutions(IMPACT, |world, step| {
        let tiles = Vec::from_iter(
            world.query::<(&DamageTile, &Token, &Art)>().iter(world).map(|(&tile, token, _)| (tile, token.clone())),
        );
        let held = |zone: Zone| step.state.ship.tiles[zone].iter().count();
        assert_eq!(tiles.len(), Zone::ALL.iter().map(|&zone| held(zone)).sum::<usize>());
        let last = step.reports.iter().rev().find_map(|report| {
            if let Report::Drew(zone, tile) = *report { Some(DamageTile(zone, tile)) } else { None }
        });
        if let Some(last @ DamageTile(zone, _)) = last {
            let (_, token) = tiles.iter().find(|(tile, _)| *tile == last).unwrap();
            let ends = [diagram::shield(zone), diagram::tile(zone, held(zone) - 1)].map(diagram::pose);
            assert_eq!([token.pose(), token.rest()], ends);
            drawn += 1;
        }
    });
    assert!(drawn > 10, "{drawn}");
}

#[test]
fn shift_action_slots_slides_the_cards_that_the_rules_delayed_and_no_others() {
    let mut slid = 0;
    for (progress, behind) in [(0.0, 1.0), (1.0, 0.0)] {
        watch_resolutions(progress, |world, step| {
            for (card, token) in world.query::<(&ActionCard, &Token)>().iter(world) {
                let pushes_it = |report: &Report| matches!(*report, Report::Delayed { member, slot, slide, .. } if member == card.spot.member && (slot + 1..=slot + slide.cards).contains(&card.spot.slot));
                let is_delayed = step.reports.iter().any(pushes_it);
                assert_eq!(f64::from(card.spot.slot) - token.pose().x, if is_delayed { behind } else { 0.0 });
                assert!(card.spot.slot <= SLOTS || progress < 1.0, "a card that fell off is gone");
                slid += usize::from(is_delayed);
            }
        });
    }
    assert!(slid > 10, "{slid}");
}

#[test]
fn update_range_bands_gives_a_distance_to_each_threat_outside_the_ship() {
    let mut seen = BTreeSet::new();
    watch_resolutions(1.0, |world, step| {
        for (piece, band) in world.query::<(&Piece, &RangeBand)>().iter(world) {
            let threats = world.resource::<Table>().view().mission.threats();
            let expected = match piece.kind {
                Kind::Threat(id) if threats[id.index()].lane != Lane::Internal => {
                    Some(distance(step.state.threats[id.index()].square))
                }
                _ => None,
            };
            assert_eq!(band.distance(), expected);
            seen.insert(expected);
        }
    });
    assert_eq!(Vec::from_iter(seen), [None, Some(1), Some(2), Some(3)]);
}

#[track_caller]
fn assert_apart(mission: &Mission, placed: &[(Piece, egui::Pos2)]) {
    let table = egui::Rect::from_min_size(egui::Pos2::ZERO, diagram::SIZE).expand(0.01);
    let lanes =
        Zone::ALL.iter().flat_map(|&zone| (1..=mission.trajectory(zone.into()).length()).map(move |it| (zone, it)));
    let squares = Vec::from_iter(lanes.map(|(zone, square)| diagram::square(zone, square)));
    for (index, (piece, at)) in placed.iter().enumerate() {
        let room = piece.room(*at);
        assert!(table.contains_rect(room), "{piece:?} is off the table");
        assert!(
            squares.iter().all(|&it| !room.expand2(diagram::SQUARE / 2.0).contains(it)),
            "{piece:?} hides a square"
        );
        for (other, there) in &placed[..index] {
            assert!(!room.intersects(other.room(*there)), "{piece:?} at {at} lies on {other:?} at {there}");
        }
    }
}

#[test]
fn nothing_of_one_piece_lies_on_another_in_the_crowds_of_real_games() {
    let (mut most_in_a_station, mut most_on_a_trajectory, mut mixed) = (0, 0, 0);
    let mut scenario = Scenario::read(&scenarios::find("space-alert".as_ref()).unwrap().document).unwrap();
    if let Round::Planned(it) = &mut scenario.round {
        (it.players, it.crew, it.common_threats, it.serious_threats) = (5, 5, Level::Mixed, Level::Mixed);
    }
    for record in rangeband_testing::check_random_games::<SpaceAlert>(&scenario, 0..30) {
        let (view, mut shown) = (record.game().view(Viewer::Public), ShownMoment::default());
        for step in [None].into_iter().chain(view.steps.iter().map(Some)) {
            shown.state = step.map_or(view.start.as_ref().unwrap(), |step| &step.state).clone();
            (shown.step, shown.is_start) = (step.cloned(), step.is_none());
            let placed = pieces::wanted(&view, &shown);
            assert_apart(&view.mission, &placed);
            for floor in Station::ALL.iter().map(|&station| diagram::floor(station)) {
                let here = Vec::from_iter(placed.iter().filter(|(_, at)| floor.contains(*at)));
                assert!(here.iter().all(|(piece, at)| floor.contains_rect(piece.room(*at))));
                let crew = here.iter().filter(|(piece, _)| matches!(piece.kind, Kind::Crew(_))).count();
                mixed += usize::from(crew > 0 && crew < here.len());
                most_in_a_station = most_in_a_station.max(here.len());
            }
            for &lane in Lane::ALL {
                let on_it = view.mission.numbered().filter(|(_, threat)| threat.lane == lane);
                let count = on_it.filter(|&(id, _)| shown.square(&view.mission, id).is_some()).count();
                most_on_a_trajectory = most_on_a_trajectory.max(count);
            }
        }
    }
    assert!(
        most_in_a_station >= 6 && most_on_a_trajectory >= 3 && mixed > 20,
        "{most_in_a_station} {most_on_a_trajectory} {mixed}"
    );
}

#[test]
fn eight_serious_threats_on_one_square_all_have_room() {
    for &lane in Lane::ALL {
        let cards =
            ThreatCard::base_game().iter().filter(|it| it.serious && it.is_internal() == (lane == Lane::Internal));
        let threats = cards.zip(1..=8).map(|(card, turn)| Threat { card: card.clone(), turn, lane });
        let mission = Mission::new(Mode::Mission, [Trajectory::ALL[6]; 4], threats);
        for square in 1..=16 {
            let placed = placement::threats(&mission, |_| Some(square));
            assert_eq!(placed.len(), 8);
            assert_apart(&mission, &placed);
        }
    }
}
