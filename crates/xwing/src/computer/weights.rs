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
/// More, if it is a friend that is in the way.
pub const FRIENDLY_BUMP: f64 = 0.5;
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

// The mission.
pub const STEAL_NOW: f64 = 11.1;
/// The share that is added to it for a sure theft, and as much again for one that wins.
pub const STEAL_PAYOFF: f64 = 0.59;
pub const STEAL_NEXT: f64 = 7.0;
pub const STEAL_LATER: f64 = 1.2;
/// Extra for a container whose theft puts off the Empire's win.
pub const URGENCY: f64 = 0.15;
pub const ESCORT_NOW: f64 = 1.7;
pub const ESCORT_NEXT: f64 = 0.85;
/// The share of that for a container that the Empire does not need.
pub const SPARE_CARGO: f64 = 0.69;
/// How many times its points the smuggler is worth to the enemy, and how many more for each tracking token.
pub const SMUGGLER_PRIZE: f64 = 2.5;
pub const TRACKING_PRIZE: f64 = 0.64;
pub const ESCORT_PRIZE: f64 = 1.8;
/// The same to its own side.
pub const SMUGGLER_CARE: f64 = 2.7;
pub const TRACKING_CARE: f64 = 0.48;
pub const ESCORT_CARE: f64 = 1.3;
pub const WINGMAN_CARE: f64 = 0.96;
/// What a new smuggler must gain, and gain for each tracking token that is thrown away.
pub const HANDOVER: f64 = 0.3;
pub const HANDOVER_TRACKING: f64 = 14.0;
/// The share of the smuggler's wish to be near the containers that any other Rebel has, in case it must take over.
pub const UNDERSTUDY: f64 = 0.74;
/// How much more a ship with a role is pursued, for each time its points that it is worth.
pub const HUNT: f64 = 0.26;
pub const BLOCK_SMUGGLER: f64 = 5.0;
/// In a smuggler: for each attack that it can expect to survive, and against each point of skill.
pub const SMUGGLER_ENDURANCE: f64 = 0.36;
pub const SMUGGLER_SKILL: f64 = 0.043;
/// The share that a card which defends it without an action adds to those attacks.
pub const DEFENSIVE_CARD: f64 = 0.23;
/// For each manoeuvre on its dial that is not red.
pub const SMUGGLER_DIAL: f64 = 0.078;
/// For each range band between its starting place and the nearest enemy.
pub const SMUGGLER_SHYNESS: f64 = 0.14;
/// In an escort: for each point of toughness, and against each point of skill.
pub const ESCORT_TOUGHNESS: f64 = 0.038;
pub const ESCORT_SKILL: f64 = 0.069;

// Set-up, in millimetres.
/// How far behind the containers the first escort starts. It is in range there, and still is after a slow move.
pub const ESCORT_LAG: f64 = 38.0;
/// How far behind the containers the other ships start.
pub const HUNTER_LAG: f64 = 240.0;
/// How far ahead of the convoy the smuggler's wingmen aim, and start.
pub const AIM_LEAD: f64 = 173.0;
pub const WING_LEAD: f64 = 256.0;

// Prospects.
/// The chance that the smuggler gets to try next round, if it has a manoeuvre for that.
pub const RACE_NEXT_TRY: f64 = 0.87;
/// The chance that it gets to try in a round that is too far off to foresee.
pub const RACE_TRIES: f64 = 0.57;
/// The chance of losing the smuggler in a round, for each attack die of the Empire to an attack that it can survive.
pub const RACE_HAZARD: f64 = 0.38;
/// The terms of the Rebels' log odds.
pub const ODDS_BASE: f64 = -3.71;
pub const ODDS_RACE: f64 = 5.88;
pub const ODDS_REBEL_FORCE: f64 = 1.13;
pub const ODDS_IMPERIAL_FORCE: f64 = 0.6;
pub const ODDS_LATER: f64 = 0.36;
pub const ODDS_STOLEN: f64 = 0.37;
pub const ODDS_ROUND: f64 = 0.22;
/// With nothing to steal, for the Rebels' lead as a share of both forces.
pub const ODDS_DOGFIGHT: f64 = 6.0;
