//! The fields of a scenario file, declared once for the checker, the editor and the reference page.

use rangeband_core::Field;

use crate::timeline::LONGEST;
use crate::{Mode, Trajectory};

const END: f64 = LONGEST as f64;

pub const CAMPAIGN: Field = Field::plain("campaign", "sa-field-campaign");
pub const PLAYERS: Field = Field::number("players", "sa-field-players", 1.0, 5.0);
pub const CREW: Field = Field::number("crew", "sa-field-crew", 4.0, 5.0);
pub const CLOCK: Field = Field::plain("clock", "sa-field-clock");
pub const HANDS: Field = Field::plain("hands", "sa-field-hands");
pub const COMMON_THREATS: Field = Field::plain("common_threats", "sa-field-common-threats");
pub const SERIOUS_THREATS: Field = Field::plain("serious_threats", "sa-field-serious-threats");
pub const SOUNDTRACK: Field = Field::plain("soundtrack", "sa-field-soundtrack");
pub const TRAJECTORIES: Field = Field::plain("trajectories", "sa-field-trajectories");
/// By lane.
pub const TRAJECTORY: [Field; 4] = [
    trajectory("trajectories.red", "sa-field-red"),
    trajectory("trajectories.white", "sa-field-white"),
    trajectory("trajectories.blue", "sa-field-blue"),
    trajectory("trajectories.internal", "sa-field-internal"),
];
pub const MODE: Field = Field::plain("timeline.mode", "sa-field-mode");
pub const PHASE_END: Field = Field::number("timeline.phase_ends[]", "sa-field-phase-end", 1.0, END).step(5.0);
pub const THREAT_AT: Field = time("timeline.threats[].at", "sa-field-threat");
pub const TURN: Field = Field::number("timeline.threats[].turn", "sa-field-turn", 1.0, 8.0);
pub const ZONE: Field = Field::plain("timeline.threats[].zone", "sa-field-zone");
pub const SERIOUS: Field = Field::plain("timeline.threats[].serious", "sa-field-serious");
pub const UNCONFIRMED: Field = Field::plain("timeline.threats[].unconfirmed", "sa-field-unconfirmed");
pub const CARD: Field = Field::plain("timeline.threats[].card", "sa-field-card");
pub const INCOMING_DATA: Field = time("timeline.incoming_data[]", "sa-field-incoming-data");
pub const DATA_TRANSFER: Field = time("timeline.data_transfers[]", "sa-field-data-transfer");
pub const SILENCE_AT: Field = time("timeline.communications_down[].at", "sa-field-silence");
pub const SILENCE_SECONDS: Field =
    Field::number("timeline.communications_down[].seconds", "sa-field-seconds", 1.0, END).step(5.0);

pub const ALL: &[Field] = &[
    CAMPAIGN,
    PLAYERS,
    CREW,
    CLOCK,
    HANDS,
    COMMON_THREATS,
    SERIOUS_THREATS,
    SOUNDTRACK,
    TRAJECTORIES,
    TRAJECTORY[0],
    TRAJECTORY[1],
    TRAJECTORY[2],
    TRAJECTORY[3],
    MODE,
    PHASE_END,
    THREAT_AT,
    TURN,
    ZONE,
    SERIOUS,
    UNCONFIRMED,
    CARD,
    INCOMING_DATA,
    DATA_TRANSFER,
    SILENCE_AT,
    SILENCE_SECONDS,
];

const fn trajectory(path: &'static str, message: &'static str) -> Field {
    Field::number(path, message, 1.0, Trajectory::ALL.len() as f64)
}

/// An announcement comes before the end.
const fn time(path: &'static str, message: &'static str) -> Field {
    Field::number(path, message, 1.0, END - 1.0).step(5.0)
}

/// One player runs four androids, and no player is left out.
pub fn crew_for(players: u8) -> Field {
    let least = f64::from(players).clamp(CREW.least, CREW.most);
    CREW.within(least, if players == 1 { least } else { CREW.most })
}

pub fn turn_in(mode: Mode) -> Field {
    TURN.within(TURN.least, mode.last_token().into())
}
