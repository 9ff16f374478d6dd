//! The steps into which the referee divides all that is still to happen.

use super::{Flown, Flying, RollFor};
use crate::{
    Aim, AsteroidId, BombId, Card, CardRef, Change, ConditionId, DamageCause, DamageId, DiceStep, Fight, Loan,
    MarkerId, Phase, Resolving, ShipId, ShipSet, Side, Source, Token, TokenCause, Window,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
    SetUp,
    ChooseInitiative(Side),
    /// The mission's set-up, from the step at this place.
    SetUpFrom(u8),
    /// The side places one, and the turn then passes unless it places them all.
    PlaceAsteroid {
        side: Side,
        alone: bool,
    },
    ChooseEdge,
    /// Has the pieces of the step at this place set up, a group at a time.
    Deploy(u8),
    ChooseArc(ShipId),
    /// Opens the window on a ship that is placed, for all but the ships that are placed after it.
    Placed(ShipId, ShipSet),
    /// Of the dual card at this place.
    ChooseSide(ShipId, u8),
    Begin(Phase),
    /// A window that is about no ship.
    Open(Window),
    Plan,
    PassRole(MarkerId),
    /// Offers each of these ships its decloak.
    Decloaks(ShipSet),
    Decloak(ShipId),
    /// The ship has gained a tractor beam token, by which this side may move it.
    OfferPush(ShipId, Side),
    Push(ShipId, Side),
    /// Gives the next ship its turn in the Activation or the Combat phase.
    NextShip,
    EndTurn(ShipId),
    Reveal(ShipId),
    /// Has the opponent replace a revealed manoeuvre that could not have been dialled.
    CheckDial(ShipId),
    /// Asks whether a card makes the manoeuvre easier.
    Ease(ShipId),
    Fly(ShipId, Flying),
    /// Gives or takes the stress of a manoeuvre, and sets off the abilities that follow it.
    Strain(ShipId, Flown),
    /// That stress, if a card has put it off.
    CheckStress(ShipId, Flown),
    /// The ship's player turns its dial by one place, for this card.
    Nudge(ShipId, CardRef),
    Rammed(ShipId),
    /// The docked ship flies out, by this card.
    Launch(ShipId, CardRef),
    LaunchAhead(ShipId, CardRef),
    /// The action that a ship has after flying out.
    ActOnLaunch(ShipId, CardRef),
    /// The free action that a coordinate action gives this ship.
    Coordinated(ShipId, CardRef),
    /// Has a jammed ship lose a token or a lock.
    Jam(ShipId),
    /// Sets off the charges.
    Detonate,
    /// A mine that is dropped under these ships goes off under the one that its owner picks.
    SetOff(BombId, ShipSet),
    /// A mine goes off under this ship.
    Trip(BombId, ShipId),
    /// The token goes off, unless a card holds it back.
    Explode(BombId, ShipSet),
    /// Carries out its effects for these ships.
    Blast(BombId, ShipSet),
    BombRolled(BombId, ShipId),
    AfterBlast(BombId),
    RemoveBomb(BombId),
    /// An ionised ship has drifted, and loses even the ion tokens that a mine gave it on the way.
    ShedIon(ShipId),
    /// The ship rolls for an obstacle of any kind.
    HitAsteroid(ShipId, AsteroidId),
    SufferObstacle(ShipId, AsteroidId),
    /// A stress token for each of this many clouds.
    DebrisStress(ShipId, u8),
    /// The ship's action step.
    Act(ShipId),
    Attack(ShipId),
    /// Has the attacker name the arc of an attack, which a card of its own may have granted.
    NameArc(Aim, Option<Card>),
    /// Asks whether a focus token pays for the weapon, in place of a lock.
    PayForWeapon,
    /// Steps 2 to 7 of the attack.
    FirstRoll,
    RollAttack,
    /// Sets off the abilities that follow the attack roll.
    AttackRolled,
    /// The defender's cards may change how many dice it rolls.
    Defending,
    RollDefence,
    Throw {
        ship: ShipId,
        purpose: RollFor,
        count: u8,
        defence: bool,
    },
    /// Turns a die to the face that a card named before the roll.
    FixDie(RollFor, bool),
    /// Makes the changes that have to be made as soon as the dice are rolled.
    ChangeAtOnce(DiceStep),
    ModifyDice(DiceStep),
    /// The ship spends a token of its own or a friend's. This many friends have been passed over.
    Borrow {
        ship: ShipId,
        loan: Loan,
        declined: u8,
    },
    /// A change, once it is paid for. `picked` has a bit for each die.
    ChangeDice {
        step: DiceStep,
        source: Source,
        change: Change,
        picked: u32,
    },
    Compare,
    /// Deals the damage of a roll that hit.
    Strike,
    /// Goes back to step 2 for a weapon that attacks twice, or on to step 8. It says whether an earlier roll hit.
    AfterRoll {
        first_hit: Option<bool>,
    },
    /// Step 9.
    EndAttack(Fight),
    /// An ability that grants an attack, and waits for the step 9 that lies just above it.
    Owed(Resolving),
    /// Step 10.
    CloseAttack,
    /// The ship suffers the hits and crits of the latest roll. If `plain`, they are all hits.
    SufferDice {
        ship: ShipId,
        card: CardRef,
        plain: bool,
    },
    /// The ship gains a token, unless another steps in.
    Gain(ShipId, Token, TokenCause),
    /// The card's ship takes the stress that pays for it. If another steps in, the card does nothing.
    PayStress(CardRef),
    Damage {
        ship: ShipId,
        critical: bool,
        cause: DamageCause,
    },
    /// Sets off the abilities that follow a lot of damage.
    Damaged(ShipId, DamageCause),
    /// The card's owner picks which of the turned-up cards is dealt, in place of the one that was about to be.
    KeepDamage(CardRef),
    TurnUpDealt,
    /// The side may put a card of the ship's deck on this condition.
    SearchDeck(ShipId, ConditionId, Side),
    /// Asks whether a token goes in place of the upgrade that is to be discarded.
    SpareUpgrade(ShipId, u8),
    /// The card's owner picks what takes the place of this upgrade.
    Replace(CardRef, u8),
    /// The end of step 7, at which ships with no hull left are destroyed.
    EndDamage,
    /// The window on a ship's destruction has closed.
    Told(ShipId),
    /// The attacker's card picks which of the turned-up cards the ship is dealt.
    ChooseDamage(ShipId, CardRef),
    /// Gives the ship a card that has been drawn. A facedown one has no name.
    Deal(ShipId, Option<DamageId>),
    /// What an ability has kept from happening. The window on it closes.
    Cancelled,
    RemoveWrecks,
    Destroy(ShipId),
    /// Works through the waiting abilities from this place on.
    Window(usize),
    /// Asks an ability's owner whatever it leaves to them.
    Offer(Resolving),
    Resolve(Resolving),
    UseRoll(Resolving),
    /// These ships were picked for a free action and took none, so the card may go to another.
    PickAgain(Resolving, ShipSet),
    /// Asks what an effect leaves to a player. It has had these ships already.
    Juncture(Resolving, ShipSet),
    /// Carries out the effects for each of these ships.
    Each(Resolving, ShipSet),
    /// The card's ship may add a lock to its new one. It had these before.
    SecondLock(CardRef, ShipSet),
    EndCombat,
    MoveObjects,
    ClearTokens,
    Reinforce(Side),
    /// Ends a game that the end of the round decides.
    Judge,
}
