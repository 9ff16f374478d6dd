//! Prisoners in the window: its models on the mat, a panel for each decision, and what is drawn over them.

mod barracks;
mod briefing;
mod decide;
mod draw;
mod lesson;
mod loose;
mod miniature;
mod new_game;
mod odds;
mod pieces;
mod practice;
mod preview;
mod profile;
mod reach;
mod roster;
mod snapshot;
mod tally;
mod tray;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Ui};
use rangeband_prisoners::{Command, Decision, Event, Phase, Prisoners, Side, View};

use super::words::{self, side_tone as tone};
use crate::mat::{Sketch, Snapshot, Surface};
use crate::overlay::dice_tray::TUMBLE_SECONDS;
use crate::overlay::theme;
use crate::overlay::top_bar::{Score, Standing, TurnTrack};
use crate::screens::muster;
use crate::table::lesson::Lesson;
use crate::table::{self, Pace, Poster, Staged, Systems};
use crate::window::Cue;
use crate::words::say;

type Table = table::Table<Prisoners>;

/// How long a blow or a shot takes, once its dice lie still.
const BLOW_SECONDS: f32 = 0.45;

impl Staged for Prisoners {
    const COLUMNS: [f32; 2] = [392.0, 392.0];

    const KEYS: &'static [&'static str] = &[
        "select", "route", "waypoint", "nudge", "pan", "zoom", "fit", "ruler", "reach", "primary", "hint", "cancel",
        "undo", "save",
    ];

    fn plugin(app: &mut App) {
        app.add_plugins(table::practice_plugin::<Self>).init_resource::<new_game::Choices>();
        muster::add_screen::<barracks::Barracks>(app, new_game::show_new_game.into_configs());
    }

    fn systems() -> Systems {
        let decide = (
            preview::begin_frame,
            roster::show_rosters,
            preview::clear_preview,
            decide::systems(),
            odds::show_odds,
            profile::show_profile,
            tally::show_conquest,
            tray::show_rolls,
            briefing::show_briefing,
        );
        let arrange = (
            pieces::set_out_pieces,
            pieces::select_focus,
            pieces::march_models,
            pieces::strike_blows,
            pieces::open_cages,
            reach::inspect_reach,
            reach::update_range_bands,
        );
        Systems {
            sit_down: (preview::reset, decide::reset, reach::reset).chain(),
            before_hand: None,
            decide: decide.chain(),
            arrange: arrange.chain(),
            mark: draw::systems(),
        }
    }

    fn poster() -> Poster {
        Poster {
            art: "menu/prisoners",
            kind: say!("pw-poster-kind"),
            colour: theme::WARM,
            title: say!("pw-poster-title"),
            players: say!("pw-poster-players"),
            blurb: say!("pw-poster-blurb"),
        }
    }

    fn lesson() -> Option<Lesson<Self>> {
        Some(lesson::lesson())
    }

    fn surface(view: &View) -> Surface {
        Surface { size: view.rules.table().max, turned: false, backdrop: "mats/earth", ruler: Some(ruler_words) }
    }

    fn snapshot(view: &View) -> Snapshot {
        snapshot::of(view)
    }

    fn standing(view: &View) -> Standing {
        let score = |side| Score {
            tone: tone(side),
            label: words::side_name(side),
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
        Standing {
            phases: steps.iter().map(|(_, step)| say!(step)).collect(),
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
            help: say!("pw-turns-help", turns = certain, roll = roll),
        })
    }

    fn show_tally(ui: &mut Ui, view: &View) {
        tally::show_final(ui, view);
    }

    fn sketch_plan(sketch: &Sketch, view: &View, decision: &Decision, plan: &[Command]) {
        plan.iter().for_each(|command| _ = practice::sketch_command(sketch, view, decision, command));
    }

    fn cue(event: &Event) -> Option<Cue> {
        match event {
            Event::Rolled(_) | Event::LengthRolled { .. } => Some(Cue::Dice),
            Event::Moved { .. } => Some(Cue::Move),
            Event::Hurt { .. } | Event::Eliminated(_) => Some(Cue::Hit),
            _ => None,
        }
    }

    fn pace(_: &View, event: &Event) -> Pace {
        let seconds = match event {
            Event::Rolled(_) => return Pace { seconds: TUMBLE_SECONDS + BLOW_SECONDS, suspense: TUMBLE_SECONDS },
            Event::LengthRolled { .. } => return Pace { seconds: TUMBLE_SECONDS + 1.2, suspense: TUMBLE_SECONDS },
            Event::Moved { cost, .. } if *cost > 0.0 => 0.45,
            Event::Hurt { .. } | Event::Eliminated(_) | Event::Scored { .. } | Event::Passed(_) => 0.6,
            Event::Imprisoned { .. } | Event::Pushed { by: 1.., .. } | Event::Loaded { loaded: true, .. } => 0.4,
            Event::Freed { .. } | Event::TurnBegan(_) => 0.9,
            _ => 0.0,
        };
        Pace { seconds, suspense: 0.0 }
    }
}

fn colour(side: Side) -> Color32 {
    theme::colour(tone(side))
}

fn ruler_words(length: f64) -> String {
    // Tenths would hide a gap that decides a ruling.
    say!("pw-fathoms", length = (length * 100.0).round() / 100.0)
}
