//! Prisoners in the window: its models on the mat, a panel for each decision, and what is drawn over them.

mod analysis;
mod coaching;
mod editor;
mod free_table;
mod lesson;
mod panels;
mod preview;
mod scene;
mod sheet;
mod statistics;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use egui::{Color32, Ui};
use rangeband_core::Seat;
use rangeband_mat::{Edge, PlanPainter, Snapshot, Surface, mirror_scene};
use rangeband_prisoners::{Command, Decision, Event, Phase, Prisoners, Side, View};
use rangeband_text::tr;
use rangeband_ui::theme;

pub(super) use self::panels::decide::terrain_price;
use self::panels::{briefing, company_builder, decide, new_game, profile, rolls, roster, tally};
pub(super) use self::scene::kit::terrain_picture;
use self::scene::{camera, facing, marks, pieces, reach, snapshot};
use super::text;
use super::text::side_tone as tone;
use crate::games::free_table::export::lend_to_free_table;
use crate::screens::force_builder;
use crate::table;
use crate::table::lesson::Lesson;
use crate::table::panels::dice_tray::TUMBLE_SECONDS;
use crate::table::panels::top_bar::{GameStatus, Score, TurnTrack};
use crate::table::{CoachedUi, GameUi, MenuCard, Pace, PieceStatistics, PlayMode, Systems, TableFrame};
use crate::window::SoundEffect;

type Table = table::Table<Prisoners>;

/// How long a blow or a shot takes, once its dice lie still.
const BLOW_SECONDS: f32 = 0.45;

impl GameUi for Prisoners {
    const MODES: &'static [PlayMode] = &PlayMode::ALL;
    const HAS_NEW_GAME_SCREEN: bool = true;
    const LESSONS: &'static [fn() -> Lesson<Self>] = &[lesson::lesson];
    const BOARD: Option<fn() -> table::GameStart> = Some(table::last_board::<Self>);
    const FRAME: TableFrame = TableFrame::Columns { left: 264.0, right: 264.0 };

    const KEYS: &'static [&'static str] = &[
        "select", "route", "waypoint", "nudge", "pan", "zoom", "fit", "ruler", "reach", "primary", "hint", "cancel",
        "undo", "save",
    ];

    fn plugin(app: &mut App) {
        app.add_plugins((
            table::duel_plugin::<Self>,
            table::analysis_plugin::<Self>,
            table::editor_plugin::<Self>,
            table::phones_plugin::<Self>,
            lend_to_free_table::<Self>,
        ))
        .init_resource::<new_game::Choices>();
        force_builder::add_screen::<company_builder::CompanyCatalogue>(app, new_game::show_new_game.into_configs());
    }

    fn systems() -> Systems {
        let panels = (
            preview::begin_frame,
            preview::carry_from_roster,
            decide::systems(),
            rolls::show_rolls,
            decide::show_guesses,
            roster::show_rosters,
            profile::show_profile,
            briefing::show_briefing,
        );
        let scene = (
            editor::clear_stale_pieces.run_if(table::editor::is_editing::<Self>),
            pieces::list_pieces.pipe(mirror_scene),
            pieces::equip_new_pieces,
            editor::carry_prisoners,
            pieces::select_focus,
            pieces::march_models,
            facing::turn_figures,
            reach::inspect_reach,
            reach::update_range_bands,
            camera::ask_for_action,
        );
        Systems {
            on_start: Some((preview::reset, decide::reset, reach::reset).chain()),
            before_input: None,
            panels: panels.chain(),
            scene: scene.chain(),
            marks: marks::systems(),
        }
    }

    fn menu_card() -> MenuCard {
        MenuCard {
            art: "menu/prisoners",
            kind: tr!("pw-menu-kind"),
            colour: theme::WARM,
            title: tr!("pw-menu-title"),
            players: tr!("pw-menu-players"),
            blurb: tr!("pw-menu-blurb"),
        }
    }

    fn surface(view: &View) -> Surface {
        Surface {
            size: view.rules.table().max,
            bottom: Edge::East,
            closest: 54.0,
            backdrop: "mats/earth",
            ruler: Some(ruler_words),
        }
    }

    fn has_secrets(view: &View) -> bool {
        view.phase == Phase::Bidding
    }

    fn seat_edge(_: &View, seat: Seat) -> Option<Edge> {
        Side::of(seat).map(edge)
    }

    fn statistics(first: &View, events: &[Event]) -> Vec<PieceStatistics> {
        statistics::of(first, events)
    }

    fn snapshot(view: &View) -> Snapshot {
        snapshot::of(view)
    }

    fn status(view: &View) -> GameStatus {
        let score = |side| Score {
            tone: tone(side),
            label: text::side_name(side),
            figure: view.score(side).total().to_string(),
            boxes: None,
            help: tally::in_words(view, side),
        };
        let steps: &[_] = match view.turn {
            0 => &[
                (Phase::Terraforming, "pw-step-terrain"),
                (Phase::Prisoners, "pw-step-prisoners"),
                (Phase::Deployment, "pw-step-deployment"),
            ],
            _ => &[(Phase::Upkeep, "pw-step-upkeep"), (Phase::Activations, "pw-step-activations")],
        };
        GameStatus {
            phases: steps.iter().map(|(_, step)| tr!(step)).collect(),
            phase: steps.iter().take_while(|(phase, _)| *phase < view.phase).count(),
            scores: Side::BOTH.map(score).into(),
        }
    }

    fn turn_track(view: &View) -> Option<TurnTrack> {
        let (certain, roll, over) = (view.rules.turns, view.rules.extra_turn_roll, view.phase == Phase::Over);
        (view.turn > 0).then(|| TurnTrack {
            now: view.turn + u8::from(over),
            certain,
            most: if over { view.turn } else { certain + u8::from(roll <= 6) },
            help: tr!("pw-turns-help", turns = certain, roll = roll),
        })
    }

    fn show_final_scores(ui: &mut Ui, view: &View) {
        tally::show(ui, view);
    }

    fn sound_effect(event: &Event) -> Option<SoundEffect> {
        match event {
            Event::Rolled(_) | Event::LengthRolled { .. } => Some(SoundEffect::Dice),
            Event::Moved { .. } => Some(SoundEffect::Move),
            Event::Hurt { .. } | Event::Eliminated(_) => Some(SoundEffect::Hit),
            _ => None,
        }
    }

    fn pace(_: &View, event: &Event) -> Pace {
        let seconds = match event {
            Event::Rolled(_) => return Pace { seconds: TUMBLE_SECONDS + BLOW_SECONDS, suspense: TUMBLE_SECONDS },
            Event::LengthRolled { .. } => return Pace { seconds: TUMBLE_SECONDS + 1.2, suspense: TUMBLE_SECONDS },
            Event::Moved { cost, .. } if *cost > 0.0 => 0.45 + 0.06 * cost.min(10.0) as f32,
            Event::Hurt { .. } | Event::Scored { .. } | Event::Passed(_) => 0.6,
            Event::Imprisoned { .. } | Event::Pushed { by: 1.., .. } | Event::Loaded { loaded: true, .. } => 0.4,
            Event::Eliminated(_) | Event::Freed { .. } | Event::TurnBegan(_) => 0.9,
            _ => 0.0,
        };
        Pace { seconds, suspense: 0.0 }
    }
}

impl CoachedUi for Prisoners {
    fn sketch_plan(sketch: &PlanPainter, view: &View, decision: &Decision, plan: &[Command]) {
        for command in plan.iter() {
            coaching::sketch_command(sketch, view, decision, command);
        }
    }
}

fn colour(side: Side) -> Color32 {
    theme::colour(tone(side))
}

fn edge(side: Side) -> Edge {
    if side == Side::South { Edge::South } else { Edge::North }
}

fn ruler_words(length: f64) -> String {
    // Tenths would hide a gap that decides a ruling.
    tr!("pw-fathoms", length = (length * 100.0).round() / 100.0)
}
