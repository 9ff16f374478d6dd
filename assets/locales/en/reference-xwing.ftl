### X-Wing's rules, for the reference. reference.ftl explains the form.

book-xwing = X-Wing
book-xwing-about = The first edition, under the 2015 rules and the late FAQ. Lengths are in millimetres.

chapter-xwing-table = Table and pieces

rule-X-1 = The table
    The table is a square of 914.4 mm (3 feet). Each player owns one of two opposite edges. The other two are neutral.
rule-X-2 = Bases
    Bases are square: 40 mm for a small ship, 80 mm for a large one. Only the base counts, never the miniature.
rule-X-3 = Guides
    Two small guides at the front of a base and two at the rear hold the template. They can bump ships and hit asteroids, but count for neither range nor arcs.
    { mark-house } A guide is 3.5 mm wide and 1.7 mm deep. A guide that sticks out past the table’s edge does no harm.
rule-X-4 = Contact is not overlap
    { mark-house } Pieces that only touch do not overlap. A point on an arc’s line is in the arc, and a point on the table’s edge is on the table.
rule-X-5 = Dice
    An attack die has 3 hits, 1 crit, 2 focuses and 2 blanks. A defence die has 3 evades, 2 focuses and 3 blanks. Any number of dice may be rolled.
rule-X-6 = Which rule wins
    The mission beats cards, and cards beat the general rules. “Cannot” beats any permission.

chapter-xwing-moving = Moving

rule-X-7 = Templates
    Templates are 20 mm wide. A straight is 40 mm long for each point of speed.
    A bank curves through 45°, with a radius of 80, 130 or 180 mm at speed 1, 2 or 3. A turn curves through 90°, with a radius of 35, 62.5 or 90 mm.
rule-X-8 = Flying a manoeuvre
    The template goes in the front guides. The ship is lifted, and set down with its rear guides on the far end. Only the template and the final base can touch anything.
    { mark-program } Point at a manoeuvre on the dial to see its template and where the ship will end.
rule-X-9 = Koiogran turn
    Fly the straight of that speed, then turn to face the way you came.
rule-X-10 = Segnor’s loop
    { mark-unplayed } A bank, after which the ship turns about. No ship up to wave 3 has it.
rule-X-11 = Tallon roll
    { mark-unplayed } A turn, after which the ship turns another 90° the same way. No ship up to wave 3 has it.
rule-X-12 = Full stop
    The ship does not move, but this is a manoeuvre and its colour applies. Ships that were touching stay touching. A ship that stops on an asteroid hits it again.
rule-X-13 = Reversing
    { mark-unplayed } No ship up to wave 3 can reverse.
    { mark-unsure } It is a straight 1 or a bank 1, flown from the rear guides.
rule-X-14 = Barrel roll
    An action. The ship moves sideways across a straight 1, and keeps its heading. A small base moves 80 mm across and up to 20 mm forwards or back. A large base moves 100 mm across and up to 40 mm forwards or back. X-16 sets limits.
    { mark-program } Drag the ghost to choose the spot, or use the buttons.
rule-X-15 = Boost
    An action. The ship flies a straight 1, a left bank 1 or a right bank 1. X-16 sets limits.
rule-X-16 = Limits on rolls and boosts
    The ship may not end on a ship or an asteroid, or partly off the table. The template may cross ships, but not asteroids.
    Neither action is a manoeuvre, so neither has a colour or sets off what a manoeuvre would.

chapter-xwing-bumps = Bumps, asteroids and edges

rule-X-17 = Passing through ships
    A template that crosses a ship has no effect.
rule-X-18 = Bumping
    A ship that would end on any other ship backs along its template until it is clear, and stays there, touching. It loses its action, though it may still take free actions. Nobody is damaged, and the manoeuvre’s colour still applies.
rule-X-19 = Backing up
    As a ship backs up, the middles of its front and rear edges stay on the template’s centre line. It stops at the farthest place along the template where it overlaps no ship, which may be where it started.
    { mark-house } The place is sought in steps of 0.5 mm, and then settled to 0.001 mm.
rule-X-20 = A Koiogran turn that bumps
    The ship backs up as for a plain straight, and does not turn about. The manoeuvre keeps its colour.
rule-X-21 = Touching
    After a bump, the ship is touching each ship that it ended against. Touching ships cannot attack each other, and are at range 1 for everything else. This lasts until one of them moves away. Ships that end side by side without a bump are not touching.
rule-X-22 = Hitting an asteroid
    A ship hits each asteroid that its template or its final base overlaps, and still completes its move. After a bump, only the part of the template behind the ship counts. Several asteroids each take effect (X-23).
    { mark-house } The one nearest to the starting base goes first.
rule-X-23 = Asteroid damage
    The ship loses its action, though it may still take free actions. It rolls one attack die: a hit does 1 damage, and a crit 1 critical damage. While its base is on an asteroid it cannot attack, but it can be attacked.
rule-X-24 = Debris clouds
    { mark-unplayed } A cloud gives a stress token, and a die roll on which only a crit does damage.
    { mark-unsure } Debris came after wave 3.
rule-X-25 = Asteroid shapes
    { mark-house } The asteroids are our own outlines, at the sizes of the six in the 2012 box: from about 40 × 31 mm to 71 × 56 mm.
rule-X-26 = Fleeing the table
    A ship that ends a move with any part of its base off the table is destroyed at once, and uses no ability. A template off the table does no harm.

chapter-xwing-range = Range and arcs

rule-X-27 = Range
    Range is the shortest distance between two bases. Range 1 reaches to 100 mm, range 2 to 200 mm and range 3 to 300 mm. A distance of 0 is range 1.
    { mark-house } A distance exactly on a boundary belongs to the nearer band.
rule-X-28 = At, within and beyond
    “At range 2” means that the nearest point is in that band. “Within range 2” means that the whole base is. “Beyond range 2” means that no part is in that band or a nearer one.
rule-X-29 = The front arc
    The arc is a wedge from the centre of the base: 80.9° wide on a small base, and 84.05° on a large one. A ship is in the arc if any part of its base is.
rule-X-30 = The rear arc
    The Firespray-31 has the same wedge pointing backwards, for its primary weapon only.
rule-X-31 = Turrets
    A turret fires in any direction, and always uses the plain range (X-27). For cards and other weapons, the ship’s arc is still the front one.
rule-X-32 = Range in arc
    Any other attack measures to the nearest part of the target that is inside the arc. That can be a band farther than the plain range, or out of range.
    { mark-house } The line may start at any point of the attacker’s base.
rule-X-33 = Obstruction
    If the range line crosses an asteroid, the defender rolls one more die. Ships, bombs and containers never obstruct. The attacker cannot choose a longer line, but may choose among equally short ones.
rule-X-34 = Measuring
    At a real table you may measure only for an attack, a target lock or an ability, and never while planning.
    { mark-house } Here you may measure and preview at any time.

chapter-xwing-round = The round

rule-X-35 = Phases
    A round has four phases: Planning (X-36), Activation (X-37), Combat (X-38) and End (X-40). Each choice is made in its turn, by the player whose choice it is.
rule-X-36 = Planning
    Each player secretly sets one manoeuvre on each ship’s dial. Dials, facedown damage cards and the order of the damage deck are secret. All else is open.
    { mark-house } Locking your dials is final, even if the other side is still planning.
rule-X-37 = Activation
    Ships go one at a time, from the lowest pilot skill up. Each reveals its dial and moves. A red manoeuvre then brings a stress token, and a green one sheds one. Last, the ship may take one action (X-49).
rule-X-38 = Combat
    Ships go one at a time, from the highest pilot skill down, and each may attack once. A ship whose skill rises past the one being served, before its turn, misses that turn.
    { mark-program } Among ships of equal skill, one with no target goes first, unless its turn would remove it (X-48).
rule-X-39 = Initiative and ties
    The cheaper squad says who has initiative for the whole game. At equal cost, a coin picks who says.
    At equal skill, all the ships of the side with initiative go first, in Activation, Combat and deployment. Its effects also go first. A player orders their own tied ships freely.
    { mark-program } A ship’s simultaneous effects go in this order: pilot, upgrades, damage cards. As Combat starts, Roark Garnet goes first, and the rest from the highest skill down.
rule-X-40 = End phase
    Focus and evade tokens are removed. Target locks, stress tokens and ion tokens stay.

chapter-xwing-attacks = Attacks

rule-X-41 = Weapon and target
    Choose a weapon, then an enemy that is not touching you, then pay the weapon’s cost. A primary weapon reaches range 1–3 in its arc.
    A secondary weapon replaces the primary attack, has its own dice and range, and uses the front arc unless it says otherwise. A token spent to fire it changes no dice.
rule-X-42 = The attack roll
    Roll the weapon’s dice, with one more for a primary weapon at range 1. Cards may add or remove dice.
rule-X-43 = Changing the attack dice
    The defender’s effects come first, then the attacker’s. A focus token turns every focus into a hit. A target lock on the defender rerolls any dice that you pick. X-45 sets limits.
    { mark-program } A card that improves dice for free is used unasked, unless there could be a reason to hold back. Tokens are never spent unasked. The step is skipped if nothing could improve the roll, so a roll of all hits cannot be rerolled for crits.
rule-X-44 = The defence roll
    The defender rolls its agility, with one more die against a primary weapon at range 3, and one more if the attack is obstructed. Agility stops at 0 before those dice are added.
rule-X-45 = Changing the defence dice
    The attacker’s effects come first, then the defender’s. A focus token turns every focus into an evade. An evade token adds one evade.
    In an attack no die is rerolled twice, each card works once, and a ship spends at most one token of each kind on a roll.
    { mark-program } The step is skipped if nothing could improve the roll.
rule-X-46 = Comparing the dice
    Each evade cancels a hit, or a crit once no hits are left. If any hit or crit remains, the attack has hit, even if shields take it all.
rule-X-47 = Damage
    Hits are taken first, then crits. Each removes a shield if there is one. Otherwise a hit deals a facedown damage card, and a crit a faceup card, which takes effect at once. An effect that deals a card ignores shields.
    { mark-unsure } Then come the effects that follow an attack, then any extra attack. Destroyed ships are removed last.
rule-X-48 = Destruction and simultaneous fire
    A ship is destroyed when its damage reaches its hull value. Its tokens go, and so do all locks on it.
    In Combat, a destroyed ship with the same skill as the attacker still takes its turn, if it has not had it, and is removed afterwards.

chapter-xwing-actions = Actions and tokens

rule-X-49 = Actions
    A ship picks its action from its action bar, its cards or the mission. Free actions come from effects, and are extra. No ship takes the same action twice in a round.
    Focus and Evade each give that token. Target lock marks an enemy at range 1–3 in any direction, replaces the ship’s old lock, and lasts until it is spent. For Barrel roll and Boost, see X-14 and X-15.
    { mark-program } A free shield, focus token or first lock is taken unasked. Squad Leader picks friendly ships only.
rule-X-50 = Stress
    A stressed ship takes no action, not even a free one, and flies no red manoeuvre. If it reveals one, it flies a white straight 2. Each green manoeuvre sheds one token. If two effects disagree on a colour, the harder colour wins.
    The smuggler may still steal (X-M14).
rule-X-51 = Ion
    One ion token ionises a small ship, and two a large one. It gets no dial, flies a white straight 1, and then loses all its ion tokens. It acts and attacks as usual.
rule-X-52 = Bombs
    A ship drops at most one bomb a round, 40 mm behind its base. Bombs are not obstacles, harm both sides, and are removed once they go off. A boost or a barrel roll sets off a mine too. A mine dropped under several ships hits the one that its owner picks.
    { mark-house } A charge is a square of 31 mm, and a mine a disc of 68 mm. A bomb still goes off if its ship is gone. Charges go off one by one, those of the side with initiative first.

chapter-xwing-damage = Damage decks

rule-X-53 = Damage cards
    Each side has its own deck of 33 cards, and shuffles the discards when it runs out. A card that is turned facedown loses its effect, but still counts as 1 damage. Turning a card faceup is not dealing it.
rule-X-54 = The deck of 2012
    It has seven Direct Hits, which count as 2 damage, and two each of thirteen other cards. Some act once and turn facedown, some last, and some can be repaired with an action.
    { mark-house } A squad has this deck unless it names that of 2015.
    { mark-program } Point at a ship’s card to read its faceup damage.
rule-X-55 = The deck of 2015
    It also has seven Direct Hits and two each of thirteen other cards, several of them new or changed. A squad may choose it.
    { mark-house } Its Damaged Sensor Array bars the steal action too. For Shaken Pilot, a Koiogran turn is not a straight.

chapter-xwing-dogfight = The dogfight

rule-X-56 = Order of set-up
    Settle initiative (X-39) and place the asteroids (X-57). The side without initiative picks its edge. Then deploy (X-58).
    { mark-program } Each side keeps its seat on screen, and the asteroids are turned to bring the chosen edge to it. With no asteroids there is nothing to choose.
rule-X-57 = Placing asteroids
    The sides place six in turn, the side with initiative first. Each goes over 200 mm from every edge, and over 100 mm from the others.
    { mark-house } An asteroid for which no room is left stays off the table.
rule-X-58 = Deployment
    From the lowest skill up, each ship goes wholly within 100 mm of its own edge, facing any way and overlapping nothing. A large base may stick out of that strip if it touches the table’s edge.
    { mark-program } A side’s ships that come one after another are confirmed together. They must leave room for its later ships.
rule-X-59 = Winning a dogfight
    At the end of a round, a side with no ships loses. If neither has any, it is a draw.
    At the round limit, the side that destroyed more points of enemy ships wins, upgrades included. A ship that is only damaged scores nothing.
    { mark-program } The limit is 20 rounds, unless the scenario sets another.

chapter-xwing-squads = Squads and their files

rule-X-60 = Points and sides
    Pilots and upgrades cost at most 100 points in all, and come from one side.
    { mark-program } A squad is Rebel or Imperial, and has 1 to 16 ships.
rule-X-61 = Unique names
    A squad holds each unique name once, as a pilot or as an upgrade: Luke Skywalker cannot be both pilot and crew. The two squads do not restrict each other.
rule-X-62 = Upgrade slots
    Each upgrade needs a matching slot. Every ship also has one slot for a modification and one for a title. Some cards are limited to a side, a ship or a size. A discarded upgrade stops working.
rule-X-63 = XWS files
    Squad builders share squads as XWS files, named .xws or .json, with one squad in each. A file that wraps several squads is refused.
rule-X-64 = A squad in a file
    It needs a faction and at least one pilot. It may have a name, a description, obstacles and a damage deck. Its points are always worked out afresh.
    { mark-program } Its obstacles are kept for export, and are not played.
rule-X-65 = A pilot in a file
    Each entry names a pilot and a ship, and may list upgrades by slot. Two ships of a kind are two entries.
rule-X-66 = Card names in a file
    A card’s id is its English name in lower case, with only its letters and digits: “Fel’s Wrath” is “felswrath”. A few long names are shortened, and crew R2-D2 is “r2d2-swx22”.
    { mark-program } The printed name is accepted too.
rule-X-67 = Importing a squad
    An imported squad must still be legal (X-60, X-61, X-62).
    { mark-house } A card that Rangeband lacks is named, and never dropped in silence.
rule-X-68 = Other builders’ files
    { mark-house } Common variants are accepted, such as “rebels” and “empire” for the factions. A squad for the second edition is refused.

chapter-xwing-mission-setup = Den of Thieves: set-up

rule-X-M1 = The Empire deploys first
    Imperial ships go within range 1–3 of the Imperial edge, and not at range 1 of a neutral edge. X-M32 gives the measurements.
rule-X-M2 = Escorts
    Two Imperial ships each get an escort token.
rule-X-M3 = Containers
    The Empire places three containers within range 1–3 of its edge.
rule-X-M4 = Spacing the containers
    No container may be at range 1 of a neutral edge. Each must be at range 3 or more from the others (X-M33).
rule-X-M5 = Which way containers face
    They point straight at the Rebel edge.
rule-X-M6 = The Rebels deploy
    Rebel ships go within range 1 of the Rebel edge or of a neutral edge. X-M34 gives the measurements.
rule-X-M7 = Keeping clear of containers
    No Rebel ship may start at range 1 or 2 of a container: the gap must be over 200 mm.
rule-X-M8 = The smuggler
    One Rebel ship gets the smuggler token.

chapter-xwing-mission-play = Den of Thieves: play

rule-X-M9 = The steal action
    As its action, the smuggler may try to steal one container at range 1.
rule-X-M10 = The steal roll
    Roll three attack dice and three defence dice together.
rule-X-M11 = A theft
    With more crits than evades, the Rebels take the container off the table and keep it. X-M35 gives the odds.
rule-X-M12 = A failed theft
    Otherwise, on a tie too, the smuggler gains a tracking token.
    { mark-unsure } This rule and those up to X-M23 rest on the mission’s French text alone.
rule-X-M13 = Tracking tokens
    Each tracking token adds one crit to every later steal roll.
rule-X-M14 = Stealing under stress
    Stress does not prevent the steal action.
rule-X-M15 = What containers are
    Containers are neither ships nor obstacles. They cannot be attacked or destroyed.
rule-X-M16 = Containers advance
    As the End phase starts, each container makes a straight 2 towards the Rebel edge.
    { mark-unsure } The French text’s “phase de dénouement” is taken to be the End phase.
rule-X-M17 = With one escort
    A container at range 1 of one escort makes a straight 3 instead.
rule-X-M18 = With two escorts
    A container at range 1 of two escorts makes a straight 4 instead.
rule-X-M19 = Replacing an escort
    If an escort is destroyed, the Empire may give its token to another ship as the End phase closes (X-M39).
    { mark-unsure } The French text’s “phase de dénouement” is taken to be the End phase.
rule-X-M20 = One escort token a ship
    The new escort must not already have an escort token.
rule-X-M21 = Changing smuggler
    As the Planning phase closes, the Rebels may move the smuggler token to another of their ships (X-M38).
    { mark-unsure } The French text’s “phase de préparation” is taken to be the Planning phase.
rule-X-M22 = The price of changing
    When the smuggler token moves, all tracking tokens are discarded.
rule-X-M23 = Rebel victory
    The Rebels win as soon as they hold two containers.

chapter-xwing-mission-rulings = Den of Thieves: rulings

rule-X-M24 = Squads for the mission
    Each side freely builds a squad of 100 points. The table is the standard one (X-1).
rule-X-M25 = Imperial victory
    { mark-unsure } The Empire wins as soon as two containers have left by the Rebel edge.
    { mark-house } A container has left once any part of it is past the edge.
rule-X-M26 = Losing every ship
    With no Imperial ship left, the containers go on, and the Empire can still win. There is no draw.
    { mark-house } With no Rebel ship left, the Empire wins at once.
rule-X-M27 = Asteroids in the mission
    { mark-house } There are none, unless you choose the scenario with asteroids. They are then placed first, by X-57, and containers ignore them.
rule-X-M28 = Initiative in the mission
    { mark-house } It is settled by X-39, and does not change the order of set-up.
rule-X-M29 = The mission’s tokens
    Escort, smuggler and tracking tokens take up no room on the table.
    { mark-house } A container is a plain rectangle, 32 mm long and 39 mm wide.
rule-X-M30 = How far a container goes
    It uses a template as a ship does, so it advances 112, 152 or 192 mm at speed 2, 3 or 4. It never turns.
    { mark-house } Escorts are counted before it moves, and one escort can speed several containers.
rule-X-M31 = Ships on containers
    { mark-house } After set-up, ships and containers overlap freely, with no bump and no lost action. They are then at range 1. A container obstructs nothing, cannot be locked, and ignores bombs.
rule-X-M32 = The Imperial zone
    { mark-house } Ships and containers lie wholly within 300 mm of the Imperial edge, and over 100 mm from both neutral edges. They may not overlap. Ships face any way.
rule-X-M33 = The gap between containers
    { mark-house } It must be over 200 mm, from edge to edge. Two containers can leave no room for the third, so a side moves its pieces freely until it confirms its whole set-up.
rule-X-M34 = The Rebel zone
    { mark-house } Each ship lies wholly within 100 mm of the Rebel edge or of a neutral edge, and over 200 mm from every container. Ships may use different edges, and face any way. A large base may stick out of its strip if it touches the table’s edge.
rule-X-M35 = The odds of a theft
    Only crits and evades count. With no tracking token the chance is 10%. It is 40% with one, 77% with two, 96% with three, and certain with four.
    { mark-house } The roll is not an attack, so no token or card changes it.
rule-X-M36 = Stealing is an action
    { mark-house } It is taken once a round, in any direction. A bump or an asteroid costs the action, and so the steal. It is not on the action bar: Squad Leader and Advanced Sensors can grant it, but Push the Limit and Lando cannot.
rule-X-M37 = Tracking after a theft
    { mark-house } Tracking tokens stay after a theft, and count for any container.
rule-X-M38 = Moving the smuggler token
    { mark-house } It moves in the open, after the dials are locked, over any distance. If the smuggler is lost, so are its tracking tokens, and another ship must take over after the next dials. Stolen containers stay stolen.
rule-X-M39 = Moving an escort token
    { mark-house } An escort that flees counts as destroyed. Its token is handed over after the containers have moved, over any distance, or else leaves the game. A living escort keeps its token. A squad of one ship has one escort.
rule-X-M40 = Order of the End phase
    { mark-house } Containers move, and the Empire may win. Then cards take effect, and focus and evade tokens go. Last, a lost escort may be replaced. No game outlasts round 8.
