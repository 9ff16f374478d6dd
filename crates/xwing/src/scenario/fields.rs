//! The fields of a scenario file, for the checker, the editor's forms and the reference page.
//! A mission declares its own numbers.

use rangeband_core::Field;

use crate::ids::MAX_OBJECTS;

const MOST_FIGURE: f64 = 20.0;
const LONGEST: f64 = 3000.0;

const fn piece_side(path: &'static str, message: &'static str) -> Field {
    Field::number(path, message, 10.0, 100.0)
}

pub const RULES: Field = Field::plain("rules", "xs-mission");
pub const REBEL: Field = Field::plain("rebel", "xs-rebel");
pub const IMPERIAL: Field = Field::plain("imperial", "xs-imperial");
pub const INITIATIVE: Field = Field::plain("initiative", "xs-initiative");
pub const WIDTH: Field = Field::number("table.width", "xs-width", 450.0, LONGEST).step(50.0);
pub const DEPTH: Field = Field::number("table.depth", "xs-depth", 450.0, LONGEST).step(50.0);
pub const ASTEROIDS: Field = Field::number("asteroids", "xs-asteroids", 0.0, 12.0);

pub const TOURNAMENT: Field = Field::plain("tournament", "xs-tournament");
pub const OWN_OBSTACLES: Field = Field::plain("tournament.obstacles", "xs-own-obstacles");
pub const MINUTES: Field = Field::number("tournament.minutes", "xs-minutes", 0.0, 600.0).step(5.0);
pub const HALF_POINTS: Field = Field::plain("tournament.half_points", "xs-half-points");
pub const FINAL_SALVO: Field = Field::plain("tournament.final_salvo", "xs-final-salvo");

pub const ROUNDS: Field = Field::number("rules.rounds", "xs-rounds", 1.0, 200.0);
pub const POINTS_DECIDE: Field = Field::plain("rules.points_decide", "xs-points-decide");
pub const DISTANCE: Field = Field::number("rules.setup[].zone[].by", "xs-distance", 0.0, LONGEST).step(10.0);

pub const OBJECT_COUNT: Field = Field::number("rules.objects[].count", "xs-object-count", 1.0, MAX_OBJECTS as f64);
pub const OBJECT_WIDTH: Field = piece_side("rules.objects[].width", "xs-object-width");
pub const OBJECT_LENGTH: Field = piece_side("rules.objects[].length", "xs-object-length");
pub const OBJECT_SPEED: Field = Field::number("rules.objects[].drifts.speeds", "xs-object-speed", 1.0, 5.0);

pub const TOKEN_WIDTH: Field = piece_side("rules.token_ships[].width", "xs-token-width");
pub const TOKEN_LENGTH: Field = piece_side("rules.token_ships[].length", "xs-token-length");
pub const TOKEN_SKILL: Field = Field::number("rules.token_ships[].skill", "xs-token-skill", 0.0, MOST_FIGURE);
pub const TOKEN_ATTACK: Field = Field::number("rules.token_ships[].attack", "xs-token-attack", 0.0, MOST_FIGURE);
pub const TOKEN_AGILITY: Field = Field::number("rules.token_ships[].agility", "xs-token-agility", 0.0, MOST_FIGURE);
pub const TOKEN_HULL: Field = Field::number("rules.token_ships[].hull", "xs-token-hull", 1.0, MOST_FIGURE);
pub const TOKEN_SHIELDS: Field = Field::number("rules.token_ships[].shields", "xs-token-shields", 0.0, MOST_FIGURE);

/// The mission's last round is its real limit.
pub const ROUND: Field = Field::number("positions.under_way.round", "xw-position-round", 1.0, 200.0);
pub const POINTS_SCORED: Field = Field::number("positions.under_way.points_scored", "xw-position-points", 0.0, 9999.0);
pub const REINFORCEMENTS_DUE: Field =
    Field::number("positions.under_way.reinforcements_due", "xw-position-due", 0.0, 64.0);

pub const ALL: &[Field] = &[
    RULES,
    REBEL,
    IMPERIAL,
    INITIATIVE,
    WIDTH,
    DEPTH,
    ASTEROIDS,
    TOURNAMENT,
    OWN_OBSTACLES,
    MINUTES,
    HALF_POINTS,
    FINAL_SALVO,
    ROUNDS,
    POINTS_DECIDE,
    DISTANCE,
    OBJECT_COUNT,
    OBJECT_WIDTH,
    OBJECT_LENGTH,
    OBJECT_SPEED,
    TOKEN_WIDTH,
    TOKEN_LENGTH,
    TOKEN_SKILL,
    TOKEN_ATTACK,
    TOKEN_AGILITY,
    TOKEN_HULL,
    TOKEN_SHIELDS,
    ROUND,
    POINTS_SCORED,
    REINFORCEMENTS_DUE,
];
