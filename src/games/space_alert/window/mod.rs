//! Space Alert in the window: the ship on the mat, and the panels for planning, entering and resolving a game.

mod boards;
mod cards;
mod chart;
mod crewmates;
mod desk;
mod draw;
mod entry;
mod ghosts;
mod keys;
mod lab;
mod lesson;
mod loose;
mod new_game;
mod pieces;
mod planning;
mod replay;
mod scene;
mod score;
mod snapshot;
mod sound;
mod threats;

use bevy::prelude::{App, Commands, IntoScheduleConfigs, Res, in_state};
use bevy_egui::egui::{Color32, Ui};
use rangeband_core::Game;
use rangeband_geometry::Point;
use rangeband_space_alert::{Command, Decision, Element, Event, Lane, MemberId, Phase, SpaceAlert, Stage, View};

use super::words;
use crate::mat::{Snapshot, Surface};
use crate::overlay::theme::{self, COOL, DANGER, OBJECTIVE, TEXT};
use crate::overlay::top_bar::{Score, Standing};
use crate::table::lesson::Lesson;
use crate::table::{self, Pace, Poster, Staged, Systems};
use crate::window::{Draw, Pass, Screen};
use crate::words::{Tone, say};

type Table = table::Table<SpaceAlert>;

const SCENARIO: &str = "space-alert";
const TABLE_GAME: &str = "space-alert-table";

impl Staged for SpaceAlert {
    const COLUMNS: [f32; 2] = [300.0, 520.0];
    const DOCKS_ITS_END: bool = true;
    const KEYS: &'static [&'static str] = &[
        "sa-drag",
        "sa-lay",
        "sa-move",
        "sa-heroic",
        "sa-slot",
        "sa-turn",
        "sa-board",
        "sa-pause",
        "sa-replay",
        "sa-think",
        "zoom",
        "fit",
        "primary",
        "hint",
        "undo",
        "save",
    ];

    fn plugin(app: &mut App) {
        app.init_resource::<new_game::Choices>().init_resource::<lab::Best>().add_systems(
            Draw,
            new_game::show_new_game.in_set(Pass::Screen).run_if(in_state(Screen::NewGame(Self::ID))),
        );
    }

    fn systems() -> Systems {
        let decide = (
            (planning::update_forecast, scene::set_scene, boards::show_boards),
            (planning::lay_cards, planning::show_dock, planning::show_soundtrack).chain(),
            (entry::enter_boards, entry::enter_table, entry::enter_threats, lab::show_outcome, lab::show_coach).chain(),
            (replay::show_replay, lab::follow_verdict, score::show_score, threats::show_threats, planning::run_clock)
                .chain(),
        );
        let arrange = (
            pieces::push_pieces,
            pieces::set_out_pieces,
            pieces::draw_damage_tiles,
            pieces::update_range_bands,
            cards::set_out_cards,
            cards::shift_action_slots,
        );
        let marks =
            (draw::systems(), cards::show_cards, ghosts::show_ghosts, planning::announce, planning::show_held_card);
        Systems {
            sit_down: sit_down.into_configs(),
            // These keys are taken before the mat can pan or nudge with them.
            before_hand: Some((desk::tidy_desk, keys::take_keys).chain()),
            decide: (decide.0.chain(), decide.1, decide.2, decide.3).chain(),
            arrange: arrange.chain(),
            mark: marks.chain(),
        }
    }

    fn poster() -> Poster {
        Poster {
            art: "menu/space-alert",
            kind: say!("sa-poster-kind"),
            colour: theme::GOOD,
            title: say!("sa-poster-title"),
            players: say!("sa-poster-players"),
            blurb: say!("sa-poster-blurb"),
        }
    }

    fn lesson() -> Option<Lesson<Self>> {
        Some(lesson::lesson())
    }

    fn surface(_: &View) -> Surface {
        let size = Point::new(chart::SIZE.x.into(), chart::SIZE.y.into());
        Surface { size, turned: false, backdrop: "mats/space", ruler: None }
    }

    fn snapshot(view: &View) -> Snapshot {
        snapshot::of(view)
    }

    fn standing(view: &View) -> Standing {
        if let Some(planning) = view.being_planned() {
            let phases = Phase::ALL.iter().filter(|&&phase| phase <= planning.mode.last_phase());
            let phases = phases.map(|phase| say!("sa-phase", phase = phase.number())).chain([say!("sa-resolution")]);
            return Standing { phases: phases.collect(), phase: planning.phase.index(), scores: Vec::new() };
        }
        let Some(state) = view.state() else {
            return Standing { phases: vec![say!("sa-stage-enter"), say!("sa-resolution")], ..Standing::default() };
        };
        let phase = match view.steps.last().map(|step| step.moment.stage) {
            None | Some(Stage::Appear) => 0,
            Some(Stage::Crew(_)) => 1,
            Some(Stage::Damage) => 2,
            Some(Stage::Threat(_)) => 3,
            Some(Stage::Close) => 4,
        };
        let score = score::total(view, state).map(|total| Score {
            tone: Tone::Good,
            label: say!(if state.ending.is_some() { "sa-score" } else { "sa-score-so-far" }),
            figure: words::signed(total),
            boxes: None,
            help: say!("sa-score-counts"),
        });
        let phases = ["sa-stage-appear", "sa-stage-crew", "sa-stage-damage", "sa-stage-threats"].map(|id| say!(id));
        Standing { phases: phases.into(), phase, scores: score.into_iter().collect() }
    }

    fn show_tally(ui: &mut Ui, view: &View) {
        score::show_final(ui, view);
        lab::show_verdict(ui, view);
    }

    /// The scene animates each step for itself. Only the last is waited for, so that the result does not cover it.
    fn pace(_: &View, event: &Event) -> Pace {
        let is_last = matches!(event, Event::Stepped(step) if step.state.ending.is_some());
        Pace { seconds: if is_last { 1.6 } else { 0.0 }, suspense: 0.0 }
    }

    /// The lab has a hint of its own, and a resolution leaves nothing to decide.
    fn has_hint(_: &View, decision: &Decision) -> bool {
        *decision == Decision::Plan
    }

    fn keeps_hint(command: &Command) -> bool {
        matches!(command, Command::Lay { .. } | Command::TakeBack(_) | Command::Turn(_) | Command::Move { .. })
    }

    fn rest_of_hint(view: &View, plan: Vec<Command>) -> Vec<Command> {
        ghosts::rest_of(view, plan)
    }
}

fn sit_down(mut commands: Commands, table: Res<Table>) {
    if let Some(briefing) = table.scenario().briefing().filter(|_| !table.is_lesson()) {
        commands.insert_resource(new_game::Choices::like(briefing));
        commands.insert_resource(new_game::seating_like(&table, briefing));
    }
    let editing = !table.is_practice() || table.view().mission.threats().is_empty();
    commands.insert_resource(desk::Desk { editing, ..Default::default() });
    commands.insert_resource(lab::Coach::default());
    commands.insert_resource(scene::Scene::default());
    commands.insert_resource(pieces::Pushed::default());
    commands.insert_resource(planning::Clock::default());
    commands.insert_resource(planning::Aid::default());
    commands.insert_resource(entry::Asking::default());
    commands.insert_resource(replay::Replay::default());
    commands.spawn(pieces::hull());
}

fn lane_colour(lane: impl Into<Lane>) -> Color32 {
    [DANGER, TEXT, COOL, OBJECTIVE][lane.into().index()]
}

fn crew_colour(member: MemberId) -> Color32 {
    [0xFFB26B, 0x8FE388, 0xC9B3FF, 0xFFA3D1, 0x8CE6F2].map(theme::hex)[member.index() % 5]
}
