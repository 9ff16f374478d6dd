//! The numbers that were tuned by self-play. A score of 1 is about one damage on a fresh ship of 40 points.

// Dogfighting.
/// Damage dealt counts 1, and damage risked counts this. An enemy has other targets too.
pub const CAUTION: f64 = 0.34;
/// Added to a ship's hull and shields when its cost is shared among them. The lower, the more the wounded are hunted.
pub const HEALTH_PADDING: f64 = 6.4;
pub const KILL: f64 = 1.4;
/// An ion token, in damage.
pub const ION: f64 = 0.44;
/// For pointing at where an enemy will be next round.
pub const FACING: f64 = 0.14;
/// For each range band of the way to it.
pub const CLOSING: f64 = 0.22;
/// The share of a round's fire, both ways, that an action is worth.
pub const ACTION_SHARE: f64 = 0.81;
pub const BUMP: f64 = 0.28;
/// More, if it is a friend that is in the way. It is above what the bump costs, since a player would not forgive it.
pub const FRIENDLY_BUMP: f64 = 5.0;
pub const BLOCK: f64 = 0.38;
pub const STRESS: f64 = 0.23;
pub const SHIELD: f64 = 0.47;
pub const ASTEROID: f64 = 2.0;
pub const NEAR_EDGE: f64 = 0.21;
/// Enemy manoeuvres whose scores differ by this are taken to differ in likelihood by a factor of e.
pub const DOUBT: f64 = 1.2;
/// The most that chance adds to the score of a manoeuvre.
pub const WHIM: f64 = 0.12;

// Actions.
/// The share of its lesser use that a focus token is also worth.
pub const SECOND_USE: f64 = 0.56;
/// What damage that a token prevents is worth, beside damage that it adds.
pub const DEFENCE: f64 = 0.82;
/// A token's worth against every attack but the worst.
pub const LATER_ATTACKS: f64 = 0.33;
/// Unlike a focus token, a lock keeps.
pub const LOCK_KEEPS: f64 = 0.092;
pub const REPOSITION: f64 = 0.061;
pub const REPAIR: f64 = 0.27;

// Objects. A taker has the role for taking them, and a helper the role that speeds them up.
pub const TAKE_NOW: f64 = 11.1;
/// The share that is added to it for a sure success, and as much again for one that wins.
pub const TAKE_PAYOFF: f64 = 0.59;
pub const TAKE_NEXT: f64 = 7.0;
pub const TAKE_LATER: f64 = 1.2;
/// Extra for an object whose loss puts off the enemy's win.
pub const URGENCY: f64 = 0.15;
pub const HELP_NOW: f64 = 1.7;
pub const HELP_NEXT: f64 = 0.85;
/// The share of that for an object that need not be delivered.
pub const SPARE_CARGO: f64 = 0.69;
/// How many times its points the taker is worth to the enemy, and how many more for each marker that adds to its contest.
pub const TAKER_PRIZE: f64 = 2.5;
pub const BONUS_PRIZE: f64 = 0.64;
pub const HELPER_PRIZE: f64 = 1.8;
/// The same to its own side.
pub const TAKER_CARE: f64 = 2.7;
pub const BONUS_CARE: f64 = 0.48;
pub const HELPER_CARE: f64 = 1.3;
pub const WINGMAN_CARE: f64 = 0.96;
/// What a new taker must gain, and gain for each bonus marker that is thrown away.
pub const HANDOVER: f64 = 0.3;
pub const HANDOVER_BONUS: f64 = 14.0;
/// The share of the taker's wish to be near the objects that a friend has, in case it must take over.
pub const UNDERSTUDY: f64 = 0.74;
/// How much more a ship with a role is pursued, for each time its points that it is worth.
pub const HUNT: f64 = 0.26;
pub const BLOCK_TAKER: f64 = 5.0;
/// In a taker: for each attack that it can expect to survive, and against each point of skill.
pub const TAKER_ENDURANCE: f64 = 0.36;
pub const TAKER_SKILL: f64 = 0.043;
/// The share that a card which defends it without an action adds to those attacks.
pub const DEFENSIVE_CARD: f64 = 0.23;
/// For each manoeuvre on its dial that is not red.
pub const TAKER_DIAL: f64 = 0.078;
/// For each range band between its starting place and the nearest enemy.
pub const TAKER_SHYNESS: f64 = 0.14;
/// In a helper: for each point of toughness, and against each point of skill.
pub const HELPER_TOUGHNESS: f64 = 0.038;
pub const HELPER_SKILL: f64 = 0.069;

/// The share of a taker's wish for an object that each ship has, if any may take one.
pub const SHARED_CHASE: f64 = 0.3;
/// For being at range 1 of an object that the enemy wants.
pub const WATCH: f64 = 0.05;

// Vital ships, exits and reinforcements.

/// How many more times its points the one vital ship is worth: to the enemy, and to its own side.
pub const VITAL_PRIZE: f64 = 6.0;
pub const VITAL_CARE: f64 = 6.0;
/// How many times as keenly it is pursued.
pub const VITAL_PURSUIT: f64 = 4.5;
/// For being at range 1 of a vital friend.
pub const GUARD: f64 = 0.6;
/// For each round by which a ship will be late at its exit, and for each move that it is from there.
pub const RUN: f64 = 3.0;
pub const RUN_EARLY: f64 = 0.2;
/// The first of these for a token, which gains little by dodging since it cannot get away.
pub const TOKEN_RUN: f64 = 3.0;
/// For blocking a ship whose exit is open, and for ending where such a token would fly next round.
pub const BLOCK_TOKEN: f64 = 1.5;
pub const BLOCK_RUNNER: f64 = 1.5;
/// For each range band between a vital ship's starting place and the nearest enemy.
pub const WARD_SHYNESS: f64 = 1.0;
/// How many times its points a ship is worth if a reinforcement would replace it: to the enemy, and to its own side.
pub const REPLACED_PRIZE: f64 = 0.8;
pub const REPLACED_CARE: f64 = 0.4;

// Set-up, in millimetres.

/// How far towards the enemy a vital ship's guards start.
pub const GUARD_LEAD: f64 = 40.0;
/// How far behind the objects the first helper starts. It is in range there, and still is after a slow move.
pub const HELPER_LAG: f64 = 38.0;
/// How far behind the helpers the other ships start.
pub const HUNTER_LAG: f64 = 185.0;
/// How far ahead of the convoy the taker's wingmen aim, and start.
pub const AIM_LEAD: f64 = 173.0;
pub const WING_LEAD: f64 = 256.0;

// The race for drifting objects.
/// The chance that the taker gets to try next round, if it has a manoeuvre for that.
pub const RACE_NEXT_TRY: f64 = 0.87;
/// The chance that it gets to try in a round that is too far off to foresee.
pub const RACE_TRIES: f64 = 0.57;
/// The chance of losing the taker in a round, for each attack die of the enemy to an attack that it can survive.
pub const RACE_HAZARD: f64 = 0.38;
