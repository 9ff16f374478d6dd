//! X-Wing in the window: its pieces on the mat, a panel for each decision, and what is drawn over them.

mod analysis;
mod coaching;
mod editor;
mod free_table;
mod hint;
mod lesson;
mod panels;
pub(super) mod pictures;
pub(super) mod planning;
mod preview;
mod scene;
mod sheet;
mod statistics;

use bevy::prelude::*;
use rangeband_core::Seat;
use rangeband_geometry::{Point, band};
use rangeband_mat::{Edge, PlanPainter, Snapshot, Surface};
use rangeband_text::tr;
use rangeband_ui::theme;
use rangeband_xwing::{
    BAND_WIDTH, Command, Decision, Event, NoAction, NoAttack, Phase, ShipId, Side, TokenCause, View, XWing,
};

pub(super) use self::panels::decide::{bearing_art, move_warning};
use self::panels::{decide, menu, new_game, squad_builder, status};
use self::scene::{marks, snapshot};
use super::text;
use super::text::side_tone as tone;
use crate::games::free_table::export::lend_to_free_table;
use crate::screens::force_builder;
use crate::table;
use crate::table::lesson::Lesson;
use crate::table::panels::dice_tray::TUMBLE_SECONDS;
use crate::table::panels::top_bar::GameStatus;
use crate::table::{CoachedUi, GameUi, MenuCard, Pace, PieceStatistics, PlayMode, Systems, TableFrame};
use crate::window::SoundEffect;

type Table = table::Table<XWing>;

impl GameUi for XWing {
    const MODES: &'static [PlayMode] = &PlayMode::ALL;
    const HAS_NEW_GAME_SCREEN: bool = true;
    const LESSONS: &'static [fn() -> Lesson<Self>] = &[lesson::lesson];
    const BOARD: Option<fn() -> table::GameStart> = Some(table::last_board::<Self>);
    const FRAME: TableFrame = TableFrame::Columns { left: 288.0, right: 232.0 };

    fn plugin(app: &mut App) {
        app.add_plugins((
            table::duel_plugin::<Self>,
            table::editor_plugin::<Self>,
            table::phones_plugin::<Self>,
            table::analysis_plugin::<Self>,
            menu::plugin,
            lend_to_free_table::<Self>,
        ))
        .init_resource::<new_game::Choices>();
        force_builder::add_screen::<squad_builder::SquadCatalogue>(app, new_game::show_new_game.into_configs());
    }

    fn systems() -> Systems {
        Systems {
            on_start: Some((preview::reset, panels::reset, decide::reset).chain()),
            before_input: None,
            panels: panels::systems(),
            scene: scene::systems(),
            marks: marks::systems(),
        }
    }

    fn menu_card() -> MenuCard {
        MenuCard {
            art: "menu/den-of-thieves",
            kind: tr!("xw-menu-kind"),
            colour: theme::OBJECTIVE,
            title: tr!("xw-menu-title"),
            players: tr!("xw-menu-players"),
            blurb: tr!("xw-menu-blurb"),
        }
    }

    fn surface(view: &View) -> Surface {
        let size = Point::new(view.table.width, view.table.depth);
        Surface { size, bottom: Edge::North, closest: 1.75, backdrop: "mats/space", ruler: Some(ruler_words) }
    }

    fn seat_edge(_: &View, seat: Seat) -> Option<Edge> {
        Side::of(seat).map(|side| if side == Side::First { Edge::North } else { Edge::South })
    }

    fn statistics(first: &View, events: &[Event]) -> Vec<PieceStatistics> {
        statistics::of(first, events)
    }

    fn snapshot(view: &View) -> Snapshot {
        snapshot::with_wrecks(view, &[])
    }

    fn final_table(last: &View, first: &View, events: &[Event]) -> Snapshot {
        snapshot::with_wrecks(last, &snapshot::wrecks(first, events))
    }

    fn status(view: &View) -> GameStatus {
        status::status(view)
    }

    fn time_limit(view: &View) -> Option<table::TimeLimit<Command>> {
        let (has_begun, call) = (view.phase != Phase::Setup, (!view.is_time_called).then_some(Command::CallTime));
        Some(table::TimeLimit { seconds: 60 * u32::from(view.minutes()?), has_begun, call })
    }

    fn show_final_scores(ui: &mut egui::Ui, view: &View) {
        panels::final_scores::show(ui, view);
    }

    fn sound_effect(event: &Event) -> Option<SoundEffect> {
        match event {
            Event::AttackRolled { .. }
            | Event::DefenceRolled { .. }
            | Event::ContestRolled { .. }
            | Event::SalvoRolled { .. }
            | Event::Rolled { .. } => Some(SoundEffect::Dice),
            Event::Moved { .. } | Event::ObjectMoved { .. } | Event::ObjectEscaped { .. } => Some(SoundEffect::Move),
            Event::DamageDealt { .. } | Event::ShieldLost { .. } => Some(SoundEffect::Hit),
            Event::Destroyed { .. } | Event::BombExploded { .. } | Event::ObstacleRemoved { .. } => {
                Some(SoundEffect::Hit)
            }
            _ => None,
        }
    }

    fn pace(before: &View, event: &Event) -> Pace {
        let seconds = match event {
            Event::ContestRolled { .. } => return Pace { seconds: TUMBLE_SECONDS + 0.9, suspense: TUMBLE_SECONDS },
            Event::SalvoRolled { .. } => return Pace { seconds: TUMBLE_SECONDS + 2.0, suspense: TUMBLE_SECONDS },
            Event::Rolled { .. } => {
                return Pace { seconds: TUMBLE_SECONDS + 0.5, suspense: TUMBLE_SECONDS };
            }
            Event::AttackRolled { .. } | Event::DefenceRolled { .. } => TUMBLE_SECONDS + 0.15,
            Event::DiceModified { .. } => TUMBLE_SECONDS + 0.05,
            Event::PhaseBegan { phase: Phase::Activation | Phase::Combat | Phase::End, .. } => 0.6,
            Event::Moved { .. } => 0.8,
            Event::ObjectMoved { .. } => 0.55,
            Event::Escaped { .. } | Event::RollChanged { .. } | Event::ConditionAssigned { .. } => 0.9,
            Event::ObjectTaken { .. } => 0.6,
            // A token's move tells itself.
            Event::CardUsed { card, .. } if before.ship(card.ship).is_some_and(|ship| !ship.has_a_dial()) => 0.0,
            Event::AttackResolved { .. } | Event::ObjectEscaped { .. } => 0.8,
            Event::Destroyed { .. } => 1.1,
            Event::DamageDealt { card: Some(_), .. } => 1.0,
            Event::DamageDealt { .. } | Event::ShieldLost { .. } | Event::ShieldRegained { .. } => 0.35,
            Event::NoAction { why, .. } if *why != NoAction::Passed => 0.6,
            Event::CardUsed { .. } | Event::BombDropped { .. } | Event::EdgeChosen { .. } => 0.6,
            Event::CargoDropped { .. } => 0.6,
            Event::ObstacleRemoved { .. } => 1.0,
            Event::BombExploded { .. }
            | Event::DialSeen { .. }
            | Event::DialGuessed { .. }
            | Event::TurnedFaceup { .. } => 1.0,
            Event::DialTurned { .. } | Event::DialTreated { .. } | Event::DialEased { .. } | Event::HangsOn { .. } => {
                0.6
            }
            Event::LockAdded { .. } | Event::LockLost { .. } | Event::CritTaken { .. } => 0.5,
            Event::HitsTaken { .. }
            | Event::DamageHeld { .. }
            | Event::DamageCleared { .. }
            | Event::UpgradeFlipped { .. } => 0.6,
            Event::DamageAvoided { .. } | Event::FacedownDiscarded { .. } => 0.6,
            Event::NoAttack { why: NoAttack::Forbidden, .. } => 0.6,
            Event::Tokens { change: 1.., why, .. } if *why != TokenCause::Action => 0.3,
            _ => 0.0,
        };
        Pace { seconds, suspense: 0.0 }
    }
}

impl CoachedUi for XWing {
    fn keeps_hint(command: &Command) -> bool {
        matches!(command, Command::SetDial { .. })
    }

    fn rest_of_hint(view: &View, plan: Vec<Command>) -> Vec<Command> {
        hint::rest(view, plan)
    }

    fn named_by_hint(view: &View, plan: &[Command], motive: &Self::Motive) -> Vec<Point> {
        hint::named_pieces(plan, motive).into_iter().flat_map(|piece| scene::framing::corners_of(view, piece)).collect()
    }

    fn sketch_plan(sketch: &PlanPainter, view: &View, decision: &Decision, plan: &[Command]) {
        coaching::sketch_parts(sketch, view, decision, plan, plan);
    }

    fn sketch_parts(sketch: &PlanPainter, view: &View, decision: &Decision, parts: &[Command], whole: &[Command]) {
        coaching::sketch_parts(sketch, view, decision, parts, whole);
    }
}

fn number(ship: ShipId) -> String {
    text::ship_number(ship).to_string()
}

fn colour(side: Side) -> egui::Color32 {
    theme::colour(tone(side))
}

fn ruler_words(length: f64) -> String {
    let range = band(length, BAND_WIDTH);
    // Rounding must not make a length read as if it were in the band before.
    let past_last_band = f64::from(range - 1) * BAND_WIDTH + if range > 1 { 0.1 } else { 0.0 };
    let length = tr!("xw-millimetres", length = ((length * 10.0).round() / 10.0).max(past_last_band));
    if range <= 3 { tr!("xw-ruler", length = length, range = range) } else { length }
}
