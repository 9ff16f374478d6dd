//! The tuned numbers. A score of 1 is about one damage on a ship of 20 points that has three hull left.

// Dogfighting.
/// Damage dealt counts 1, and damage risked counts this. An enemy has other targets too.
pub const CAUTION: f64 = 0.35;
/// Added to a ship's hull and shields when its cost is shared among them. The lower, the more the wounded are hunted.
pub const HEALTH_PADDING: f64 = 2.0;
pub const KILL: f64 = 0.8;
/// An ion token, in damage.
pub const ION: f64 = 0.6;
/// For pointing at where an enemy will be next round.
pub const FACING: f64 = 0.35;
/// For each range band of the way to it.
pub const CLOSING: f64 = 0.15;
/// The share of a round's fire, both ways, that an action is worth.
pub const ACTION_SHARE: f64 = 0.25;
pub const BUMP: f64 = 0.4;
pub const BLOCK: f64 = 0.3;
pub const STRESS: f64 = 0.25;
pub const SHIELD: f64 = 0.6;
pub const ASTEROID: f64 = 1.5;
pub const NEAR_EDGE: f64 = 0.3;
/// Enemy manoeuvres whose scores differ by this are taken to differ in likelihood by a factor of e.
pub const DOUBT: f64 = 0.4;
/// The most that chance adds to the score of a manoeuvre.
pub const WHIM: f64 = 0.12;

// Actions.
/// The share of its lesser use that a focus token is also worth.
pub const SECOND_USE: f64 = 0.4;
/// A token's worth against every attack but the worst.
pub const LATER_ATTACKS: f64 = 0.4;
/// Unlike a focus token, a lock keeps.
pub const LOCK_KEEPS: f64 = 0.08;
pub const REPOSITION: f64 = 0.1;
pub const REPAIR: f64 = 0.4;

// The mission.
pub const STEAL_NOW: f64 = 4.0;
pub const STEAL_NEXT: f64 = 2.5;
pub const STEAL_LATER: f64 = 1.0;
/// Extra for a container whose theft puts off the Empire's win.
pub const URGENCY: f64 = 0.25;
pub const ESCORT_NOW: f64 = 1.0;
pub const ESCORT_NEXT: f64 = 0.5;
/// The share of that for a container that the Empire does not need.
pub const SPARE_CARGO: f64 = 0.3;
/// How many times its points the smuggler is worth, and how many more for each tracking token.
pub const SMUGGLER_PRIZE: f64 = 2.0;
pub const TRACKING_PRIZE: f64 = 0.7;
pub const ESCORT_PRIZE: f64 = 1.3;
/// How much more a ship with a role is pursued, for each time its points that it is worth.
pub const HUNT: f64 = 0.3;
pub const BLOCK_SMUGGLER: f64 = 2.0;
/// For each point of [`Ship::toughness`](crate::Ship::toughness), and against each of skill, in a smuggler.
pub const SMUGGLER_TOUGHNESS: f64 = 0.1;
pub const SMUGGLER_SKILL: f64 = 0.05;
/// The same in an escort.
pub const ESCORT_TOUGHNESS: f64 = 0.05;
pub const ESCORT_SKILL: f64 = 0.1;

// Set-up, in millimetres.
/// How far behind the containers the escorts start, so that their first move ends beside them.
pub const ESCORT_LAG: f64 = 130.0;
/// How far behind the containers the other ships start.
pub const HUNTER_LAG: f64 = 90.0;
/// How far ahead of the convoy the smuggler's wingmen aim, and start.
pub const AIM_LEAD: f64 = 130.0;
pub const WING_LEAD: f64 = 200.0;

// Prospects.
/// The chance that the smuggler gets to try in a round that is too far off to foresee.
pub const RACE_TRIES: f64 = 0.7;
/// The chance of losing the smuggler in a round, for each attack die of the Empire to a point of its toughness.
pub const RACE_HAZARD: f64 = 0.3;
/// The terms of the Rebels' log odds.
pub const ODDS_BASE: f64 = 0.0;
pub const ODDS_RACE_WON: f64 = 3.0;
pub const ODDS_RACE_LOST: f64 = 3.0;
pub const ODDS_REBEL_FORCE: f64 = 1.0;
pub const ODDS_IMPERIAL_FORCE: f64 = 1.0;
pub const ODDS_CHASE: f64 = 0.0;
pub const ODDS_EXPOSURE: f64 = 0.0;
/// With nothing to steal, for the Rebels' lead as a share of both forces.
pub const ODDS_DOGFIGHT: f64 = 6.0;
