//! Space Alert in the window: the ship on the mat, and the panels for planning, entering and resolving a game.

mod editor;
mod free_table;
mod kept;
mod key_groups;
mod keys;
mod lesson;
mod panel_state;
mod panels;
mod scene;
mod sound;
mod statistics;

use bevy::prelude::{App, Commands, IntoScheduleConfigs, Res, in_state, not};
use egui::{Color32, Ui};
use rangeband_core::Game;
use rangeband_geometry::Point;
use rangeband_mat::{Edge, Snapshot, Surface};
use rangeband_space_alert::{Command, Decision, Element, Event, Lane, MemberId, Phase, SpaceAlert, Stage, View};
use rangeband_text::{Tone, tr};
use rangeband_ui::theme::{self, COOL, DANGER, OBJECTIVE, TEXT};

use self::panels::{campaign, entry, lab, new_game, planning, resolution, score, threats};
pub(super) use self::scene::pictures::threat_art;
use self::scene::{cards, diagram, ghosts, marks, moment, pieces, snapshot};
use super::text;
use crate::games::free_table::export::lend_to_free_table;
use crate::table;
use crate::table::lesson::Lesson;
use crate::table::panels::top_bar::{GameStatus, Score};
use crate::table::{CoachedUi, GameUi, MenuCard, Pace, PieceStatistics, PlayMode, Systems, TableFrame};
use crate::window::{Draw, FrameSet, Screen};

type Table = table::Table<SpaceAlert>;

const SCENARIO: &str = "space-alert";
const CAMPAIGN: &str = "space-alert-campaign";
const TABLE_GAME: &str = "space-alert-table";

impl GameUi for SpaceAlert {
    const MODES: &'static [PlayMode] = &PlayMode::ALL;
    const HAS_NEW_GAME_SCREEN: bool = true;
    const LESSONS: &'static [fn() -> Lesson<Self>] = &[lesson::first::lesson, lesson::second::lesson];
    const FRAME: TableFrame = TableFrame::Board { width: 896.0 };
    const SHOWS_ITS_OWN_END: bool = true;
    const KEYS: &'static [&'static str] = &[
        "sa-drag",
        "sa-lay",
        "sa-move",
        "sa-heroic",
        "sa-slot",
        "sa-turn",
        "sa-board",
        "sa-groups",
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
        app.add_plugins((
            table::computer_plugin::<Self>,
            table::editor_plugin::<Self>,
            table::phones_plugin::<Self>,
            lend_to_free_table::<Self>,
        ));
        app.init_resource::<new_game::Choices>().init_resource::<lab::Best>().add_systems(
            Draw,
            (new_game::show_new_game, new_game::show_scenario)
                .in_set(FrameSet::Screen)
                .run_if(in_state(Screen::NewGame(Self::ID))),
        );
    }

    fn systems() -> Systems {
        let moment = (planning::update_forecast, moment::show_moment);
        // The column fills from the top.
        let strip = (planning::show_soundtrack, entry::enter_table, lab::show_outcome, resolution::show_resolution);
        let threats = (entry::enter_threats, threats::show_threats);
        let seats =
            (planning::plan_boards, panels::crewmates::give_orders, entry::enter_boards, resolution::show_story);
        let rest = (
            planning::show_prompt,
            entry::show_prompt,
            lab::follow_verdict,
            planning::run_clock,
            planning::sound_alarms,
        );
        let marks = (marks::systems(), cards::show_cards, ghosts::show_ghosts, planning::show_held_card);
        let mission = (strip.chain(), threats.chain(), seats.chain(), rest.chain(), campaign::offer_log).chain();
        Systems {
            on_start: Some(on_start.into_configs()),
            // These keys are taken before the mat can pan or nudge with them.
            before_input: Some((panel_state::prepare_panels, keys::take_keys).chain()),
            panels: (moment.chain(), campaign::show_between_missions, mission.run_if(not(campaign::is_docked))).chain(),
            scene: (pieces::push_pieces, scene::systems()).chain(),
            marks: marks.chain(),
        }
    }

    fn menu_card() -> MenuCard {
        MenuCard {
            art: "menu/space-alert",
            kind: tr!("sa-menu-kind"),
            colour: theme::GOOD,
            title: tr!("sa-menu-title"),
            players: tr!("sa-menu-players"),
            blurb: tr!("sa-menu-blurb"),
        }
    }

    fn surface(_: &View) -> Surface {
        let size = Point::new(diagram::SIZE.x.into(), diagram::SIZE.y.into());
        Surface { size, bottom: Edge::South, closest: f32::INFINITY, backdrop: "mats/space", ruler: None }
    }

    fn has_secrets(view: &View) -> bool {
        view.planning.is_some()
    }

    fn seat_look(view: &View, seat: rangeband_core::Seat) -> table::SeatLook {
        let member = MemberId(seat.0);
        let role = text::Names::of(view).role(member).unwrap_or_default();
        table::SeatLook { colour: crew_colour(view, member), art: Some("space-alert/pawn"), role }
    }

    fn is_own_name(view: &View, seat: rangeband_core::Seat) -> bool {
        view.name(MemberId(seat.0)).is_some()
    }

    fn snapshot(view: &View) -> Snapshot {
        snapshot::of(view)
    }

    fn statistics(first: &View, events: &[Event]) -> Vec<PieceStatistics> {
        statistics::of(first, events)
    }

    fn status(view: &View) -> GameStatus {
        if let Some(planning) = view.being_planned() {
            let phases = Phase::ALL.iter().filter(|&&phase| phase <= planning.mode.last_phase());
            let phases = phases.map(|phase| tr!("sa-phase", phase = phase.number())).chain([tr!("sa-resolution")]);
            return GameStatus { phases: phases.collect(), phase: planning.phase.index(), scores: Vec::new() };
        }
        let Some(state) = view.state() else {
            return GameStatus { phases: vec![tr!("sa-stage-enter"), tr!("sa-resolution")], ..GameStatus::default() };
        };
        let phase = match view.steps.last().map(|step| step.moment.stage) {
            None | Some(Stage::Appear) => 0,
            Some(Stage::Crew(_)) => 1,
            Some(Stage::Damage) => 2,
            Some(Stage::Threat(_)) => 3,
            Some(Stage::Close) => 4,
        };
        // Until the end, the bar has no room for it beside the phases, and it stands beside the boards.
        let total = view.campaign.as_ref().map_or_else(|| score::total(view, state), |it| Some(it.score()?.total()));
        let score = total.filter(|_| state.ending.is_some()).map(|total| Score {
            tone: Tone::Good,
            label: tr!("sa-score"),
            figure: text::signed(total),
            boxes: None,
            help: tr!("sa-score-counts"),
        });
        let phases = ["sa-stage-appear", "sa-stage-crew", "sa-stage-damage", "sa-stage-threats"].map(|id| tr!(id));
        GameStatus { phases: phases.into(), phase, scores: score.into_iter().collect() }
    }

    fn show_final_scores(ui: &mut Ui, view: &View) {
        if let Some(flown) = &view.campaign {
            return campaign::show_result(ui, view, flown);
        }
        lab::show_verdict(ui, view);
        score::show_final(ui, view);
    }

    /// The scene animates each step for itself. Only the last is waited for, so that the result does not cover it.
    fn pace(_: &View, event: &Event) -> Pace {
        let is_last = matches!(event, Event::Stepped(step) if step.state.ending.is_some());
        Pace { seconds: if is_last { 1.6 } else { 0.0 }, suspense: 0.0 }
    }
}

impl CoachedUi for SpaceAlert {
    /// The lab has a hint of its own, and a resolution leaves nothing to panels.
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

fn on_start(mut commands: Commands, table: Res<Table>) {
    if let Some(briefing) = table.scenario().briefing().filter(|_| !table.is_lesson()) {
        commands.insert_resource(new_game::Choices::like(briefing));
        commands.insert_resource(new_game::seating_like(&table, briefing));
    }
    let editing = !table.is_practice() || table.view().mission.threats().is_empty();
    commands.insert_resource(panel_state::PanelState { editing, ..Default::default() });
    commands.insert_resource(campaign::CampaignState::default());
    commands.insert_resource(lab::Coach::default());
    commands.insert_resource(moment::ShownMoment::default());
    commands.insert_resource(pieces::Pushed::default());
    commands.insert_resource(planning::Clock::default());
    commands.insert_resource(planning::ForecastAid::default());
    commands.insert_resource(entry::OpenDialog::default());
    commands.insert_resource(resolution::ResolutionPlayer::default());
    commands.spawn(pieces::hull());
}

fn lane_colour(lane: impl Into<Lane>) -> Color32 {
    [DANGER, TEXT, COOL, OBJECTIVE][lane.into().index()]
}

fn crew_colour(view: &View, member: MemberId) -> Color32 {
    theme::hex(view.colour(member).rgb())
}
