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
    Fly the bank of that speed and side, then turn about. A ship that bumps backs up as for a plain bank, and does not turn about.
rule-X-11 = Tallon roll
    Fly the turn of that speed and side, then turn another 90° the same way. The ship may slide forwards or back along the template’s end: up to 10 mm for a small base, and 30 mm for a large one. It must pick a place clear of ships if there is one. Otherwise it bumps as for a plain turn.
    { mark-program } The slide is picked in whole millimetres.
rule-X-12 = Full stop
    The ship does not move, but this is a manoeuvre and its colour applies. Ships that were touching stay touching. A ship that stops on an asteroid hits it again.
rule-X-13 = Reversing
    A straight 1 or a bank 1 goes in the rear guides. The ship is set down with its front guides on the far end. For a bump, see X-L16.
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
    After a bump, the ship is touching each ship that it ended against. Touching ships cannot attack each other, and are at range 1 for everything else. This lasts until one of them moves away. Ships that end side by side without a bump are not touching. A ship that barrel rolls is touching nothing afterwards.
rule-X-22 = Hitting an asteroid
    A ship hits each asteroid that its template or its final base overlaps, and still completes its move. After a bump, only the part of the template behind the ship counts. Several asteroids each take effect (X-23).
    { mark-house } The one nearest to the starting base goes first.
rule-X-23 = Asteroid damage
    The ship loses its action, though it may still take free actions. It rolls one attack die: a hit does 1 damage, and a crit 1 critical damage. While its base is on an asteroid it cannot attack, but it can be attacked.
rule-X-24 = Debris clouds
    A ship that hits a cloud gains a stress token, after the stress of its manoeuvre’s colour is settled. After its action step it rolls one attack die, and only a crit counts, as 1 critical damage. It can attack from a cloud.
rule-X-25 = Obstacle shapes
    { mark-house } The obstacles are our own outlines, at about the real sizes: six asteroids from each core set, and six debris clouds. They run from about 20 × 43 mm to 85 × 55 mm.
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
    Some ships, such as the Firespray-31, have the same wedge pointing backwards, for their primary weapon only. For other arcs, see X-L33.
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
    { mark-program } Among ships of equal skill, sending first one with no target is an obvious answer (X-43), unless its turn would remove it (X-48).
rule-X-39 = Initiative and ties
    The cheaper squad says who has initiative for the whole game. At equal cost, a coin picks who says.
    At equal skill, all the ships of the side with initiative go first, in Activation, Combat and deployment. Its effects also go first. A player orders their own tied ships freely.
    { mark-program } You order your own simultaneous effects (X-L9). If their order cannot matter, it is an obvious answer (X-43).
rule-X-40 = End phase
    Focus and evade tokens are removed. Target locks stay, and so do stress, ion and cloak tokens. X-L32 gives the order.

chapter-xwing-attacks = Attacks

rule-X-41 = Weapon and target
    Choose a weapon, then an enemy that is not touching you, then pay the weapon’s cost. A primary weapon reaches range 1–3 in its arc.
    A secondary weapon replaces the primary attack, has its own dice and range, and uses the front arc unless it says otherwise. A token spent to fire it changes no dice.
rule-X-42 = The attack roll
    Roll the weapon’s dice, with one more for a primary weapon at range 1. Cards may add or remove dice.
rule-X-43 = Changing the attack dice
    The defender’s effects come first, then the attacker’s. A focus token turns every focus into a hit. A target lock on the defender rerolls any dice that you pick. X-45 sets limits. A token may be spent to no effect, and a lock on no dice.
    { mark-program } Obvious answers are played for you, such as using a card that improves dice for free, or passing when nothing could help. Turn that setting off to be asked every time.
rule-X-44 = The defence roll
    The defender rolls its agility, with one more die against a primary weapon at range 3, and one more if the attack is obstructed. Agility stops at 0 before those dice are added.
rule-X-45 = Changing the defence dice
    The attacker’s effects come first, then the defender’s. A focus token turns every focus into an evade. An evade token adds one evade.
    In an attack no die is rerolled twice, each card works once, and a ship spends at most one token of each kind on a roll. An added result can be rerolled (X-L48), and a token may be spent to no effect.
    { mark-program } Obvious answers are played for you here too, unless that setting is off (X-43).
rule-X-46 = Comparing the dice
    Each evade cancels a hit, or a crit once no hits are left. If any hit or crit remains, the attack has hit, even if shields take it all.
rule-X-47 = Damage
    Hits are taken first, then crits. Each removes a shield if there is one. Otherwise a hit deals a facedown damage card, and a crit a faceup card, which takes effect at once. An effect that deals a card ignores shields.
    Then come the effects that follow an attack, then any extra attack. Destroyed ships are removed last (X-L46).
rule-X-48 = Destruction and simultaneous fire
    A ship is destroyed when its damage reaches its hull value. Its tokens go, and so do all locks on it.
    In Combat, a destroyed ship with the same skill as the attacker still takes its turn, if it has not had it, and is removed afterwards.

chapter-xwing-actions = Actions and tokens

rule-X-49 = Actions
    A ship picks its action from its action bar, its cards or the mission. Free actions come from effects, and are extra. No ship takes the same action twice in a round. Two copies of a card share one action.
    Focus and Evade each give that token. Target lock marks an enemy at range 1–3 in any direction, replaces the ship’s old lock, and lasts until it is spent. For Barrel roll and Boost, see X-14 and X-15.
    { mark-program } Taking a free shield, focus token or first lock is an obvious answer (X-43).
rule-X-50 = Stress
    A stressed ship takes no action, not even a free one, and flies no red manoeuvre. If it reveals one, it flies a white straight 2. Each green manoeuvre sheds one token. If two effects disagree on a colour, the harder colour wins.
    On revealing a red manoeuvre, a stressed ship may use only the cards that change that manoeuvre.
    The smuggler may still steal (X-M14).
rule-X-51 = Ion
    One ion token ionises a small ship, and two a large one. It gets no dial, flies a white straight 1, and then loses all its ion tokens. It acts and attacks as usual.
rule-X-52 = Bombs
    A ship drops at most one bomb a round, 40 mm behind its base. Bombs are not obstacles, harm both sides, and are removed once they go off. A boost or a barrel roll sets off a mine too. A mine dropped under several ships hits the one that its owner picks. All the mines that a move covers go off, even if the first destroys the ship.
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
    Its Blinded Pilot is not repaired by a turn spent on an asteroid. If a ship with Shaken Pilot reveals a straight, the opponent picks another manoeuvre for it.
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

rule-X-60 = Points and factions
    Pilots and upgrades cost at most 100 points in all, and come from one faction: Rebel, Imperial or Scum. Both squads may be of the same faction (X-L1).
    { mark-program } A squad has 1 to 16 ships. Any faction may take either side of any mission, where “Rebel” and “Imperial” only name the two sides.
rule-X-61 = Unique names
    A squad holds each unique name once, as a pilot or as an upgrade: Luke Skywalker cannot be both pilot and crew. The two squads do not restrict each other.
rule-X-62 = Upgrade slots
    Each upgrade needs a matching slot. Every ship also has one slot for a modification and one for a title. Some cards are limited to a faction, a ship or a size. A discarded upgrade stops working.
rule-X-63 = XWS files
    Squad builders share squads as XWS files, named .xws or .json, with one squad in each. A .xwc file wraps several, and you choose one as you import it.
    { mark-program } A list as text is read too, with the cards’ English names.
rule-X-64 = A squad in a file
    It needs a faction and at least one pilot. It may have a name, a description, obstacles and a damage deck. Its points are always worked out afresh. Its faction may be Rebel, Imperial or Scum, whichever side it is to play (X-60).
    { mark-program } Its obstacles are kept for export, and are not played.
rule-X-65 = A pilot in a file
    Each entry names a pilot and a ship, and may list upgrades by slot. Two ships of a kind are two entries. A card that fills two slots is written once, and is read as one if it is written twice.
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

chapter-xwing-missions = Rules for every mission

rule-X-N1 = Forces
    If a mission lists ships, either both players fly those, or both build squads. A built squad has 100 points, unless the mission sets another limit (X-60, X-61, X-62).
rule-X-N2 = Setting up a mission
    The mission’s own steps take the place of the usual deployment. A large base may stick out of its zone as in X-58.
    { mark-house } A side places all its ships in one step, in any order, facing any way and overlapping nothing. There are no obstacles unless a step places them. A side moves its pieces freely until it confirms, and must leave the later steps possible.
rule-X-N3 = Measuring zones
    { mark-house } The Rebel and Imperial edges face each other. “Within range 2” of something means that the whole piece is 200 mm from it or less. “Not at range 1–2” means that every part is over 200 mm from it. Other ranges work alike, at 100 mm a band (X-28).
rule-X-N4 = Initiative in a mission
    { mark-house } A mission may say who has initiative. If it does not, X-39 settles it.
rule-X-N5 = Winning a mission
    A side wins by meeting its objective, and the game ends at once. Destroying every enemy wins only if that is an objective.
    { mark-house } If one event meets the objectives of both sides, it is a draw. So is a game that nobody has won by the end of round 20. A side may concede whenever it has a decision to make, and then loses whatever the score.
rule-X-N6 = Counting rounds
    Round 1 starts with the first Planning phase, and the number rises as each later one starts.
    { mark-house } No tokens are used to keep the count.
rule-X-N7 = Escaping
    { mark-unsure } A mission may let a piece escape by an edge. A piece that leaves that way is not destroyed.
    { mark-house } It escapes if it ends a manoeuvre with any part of its base past that edge. If it is past a forbidden edge too, it is destroyed (X-26). A boost or a barrel roll still cannot leave the table (X-16).
rule-X-N8 = Reinforcements
    Some missions give a side reinforcements. In the End phase, it may place one new ship for each that it lost in that round. The mission names the pilot and the zone.
    { mark-unsure } The pilot is the same whatever ship was lost.
    { mark-house } The ship comes last in the phase, with full shields and no upgrades, and gets a dial in the next round. It goes wholly in the zone, facing any way and overlapping nothing. A ship that fled counts as lost, and so does a lost reinforcement. A reinforcement cannot be saved for later, and the number of miniatures is no limit.
rule-X-N9 = Tokens that count as ships
    { mark-house } Such a token has a rectangular base of its own size, with no guides, dial or arc. It uses a template as a ship does (X-8, X-19), and can bump and be bumped (X-18, X-21). For range, locks and bombs it is a small ship. Losing it brings no reinforcement.
rule-X-N10 = Mission actions
    { mark-house } They follow X-49 and X-50: each is taken once a round at most, and not under stress unless the mission allows it. They are not on the action bar (X-M36).
    { mark-house } What a ship does in place of an attack is not an action, so stress does not prevent it. It uses the ship’s turn in Combat. The ship must be allowed to attack, and so cannot be on an asteroid (X-23).
rule-X-N11 = Sizes of tokens
    The senator’s shuttle is 54 mm long and 39 mm wide, so a straight 2 advances it 134 mm. For containers, see X-M29.
    { mark-house } A satellite is a disc of 30 mm.

chapter-xwing-political-escort = Political Escort

rule-X-N12 = Ships for the escort
    The Rebels have one Red Squadron Pilot, and the Empire two Academy Pilots. The players may build squads instead (X-N1).
rule-X-N13 = Setting up the escort
    The shuttle goes first, within range 1 of the Rebel edge, midway between the neutral edges and facing the Imperial edge. The Rebels then deploy, and the Empire last, each within range 2 of their own edge.
rule-X-N14 = The senator’s shuttle
    It is a Rebel ship, and a friend for Rebel abilities. It has agility 2 and hull 6. It has 6 shields with squads of 100 points, and otherwise none.
    { mark-unsure } Where its pilot skill matters, it is 0.
rule-X-N15 = Moving the shuttle
    As Activation starts, the Rebels may fly it a straight 2, a left bank 1 or a right bank 1, or leave it in place. All three manoeuvres are white.
    { mark-unsure } They choose after all the dials are set, and before any is revealed.
rule-X-N16 = What the shuttle cannot do
    { mark-unsure } It has no action and no attack.
    { mark-house } It takes no free action either, but may use the tokens and free rerolls that friends give it. Stress does nothing to it. One ion token ionises it, and its next move must then be a straight 1.
rule-X-N17 = Damage to the shuttle
    { mark-unsure } A crit against the shuttle is only a hit.
    { mark-house } Crits become hits just before the dice are compared (X-46). All its damage cards are dealt facedown, from the Rebel deck.
rule-X-N18 = The protect action
    As its action, a Rebel ship at range 1 of the shuttle may protect it. The shuttle gains an evade token.
    { mark-unsure } It can hold several, but spends only one in each attack. Those left are removed in the End phase.
rule-X-N19 = Reinforcements against the shuttle
    { mark-unsure } The Empire’s reinforcements (X-N8) are Academy Pilots. They arrive within range 1 of the Imperial edge.
rule-X-N20 = Winning Political Escort
    The Rebels win if the shuttle escapes by the Imperial edge (X-N7), which it cannot reach before round 7. They play on even if it is their last ship. The Empire wins if the shuttle is destroyed, or leaves by another edge (X-26).

chapter-xwing-asteroid-run = Asteroid Run

rule-X-N21 = Ships for the run
    The Rebels have Luke Skywalker with Determination. The Empire has “Night Beast”, and “Mauler Mithel” with Marksmanship. The players may build squads instead (X-N1).
rule-X-N22 = Setting up the run
    The Empire deploys first, within range 1 of its own edge or of the Rebel edge, and may use both. The Rebels deploy over 300 mm from both those edges, and mark one of their ships as disabled.
    Last, the Empire places six asteroids, each over 100 mm from every Rebel ship and from the other asteroids.
rule-X-N23 = Asteroids in the run
    { mark-house } They are the six of X-25. Each lies wholly on the table, and under no ship. They may be nearer to the edges than X-57 allows.
rule-X-N24 = The disabled ship
    { mark-unsure } In rounds 1 to 4 it flies no manoeuvre faster than speed 2. From round 5 it is repaired, and has its whole dial.
    { mark-house } The limit also binds any effect that changes its manoeuvre. A full stop is allowed. Its boosts, barrel rolls, other actions and attacks are as usual.
rule-X-N25 = Reinforcements in the run
    { mark-unsure } The Empire’s reinforcements (X-N8) are Academy Pilots. They arrive within range 1 of the Imperial edge or of the Rebel edge.
rule-X-N26 = Winning Asteroid Run
    { mark-unsure } The Rebels win if the marked ship escapes by the Rebel or the Imperial edge, in round 5 or later (X-N7). The Empire wins if that ship is destroyed, leaves sooner, or leaves by a neutral edge (X-26).

chapter-xwing-dark-whispers = Dark Whispers

rule-X-N27 = Ships for Dark Whispers
    { mark-unsure } The Rebels have a Red Squadron Pilot with Proton Torpedoes and R2-F2. The Empire has a Black Squadron Pilot with Determination, and an Obsidian Squadron Pilot. The players may build squads instead (X-N1).
rule-X-N28 = Placing satellites
    The Rebels place two satellites, or four with squads of 100 points. Half go within range 2 of the Rebel edge, and half within range 3. None may be at range 1 of a neutral edge, and each must be at range 2–3 of another.
    { mark-house } The first half lie wholly between 100 and 200 mm from the Rebel edge, and the rest between 200 and 300 mm. Each is over 100 mm from both neutral edges, and from every other satellite.
rule-X-N29 = Deploying after the satellites
    Each side deploys within range 1 of its own edge.
    { mark-unsure } The Empire goes first.
rule-X-N30 = What satellites are
    { mark-unsure } A satellite counts as neither a ship nor an obstacle.
    { mark-house } It never moves, blocks no ship, obstructs nothing and takes no damage.
rule-X-N31 = Scanning
    In place of its attack (X-N10), an Imperial ship may scan a satellite that is under its base, or under a Rebel ship that it is touching (X-21). The satellite leaves the table, and the ship carries it.
    { mark-unsure } The ship needs no target, and can carry several satellites.
    { mark-house } Each scan takes only one.
rule-X-N32 = Lost data
    When a ship is destroyed, the satellites that it carries leave the game.
    { mark-unsure } They still count as scanned.
rule-X-N33 = Rebel reinforcements
    In this mission, it is the Rebels who get reinforcements (X-N8).
    { mark-unsure } They are Rookie Pilots, and arrive within range 1 of the Rebel edge.
rule-X-N34 = Winning Dark Whispers
    { mark-unsure } Once no satellite is on the table, the Empire wins if a ship that carries one escapes by the Imperial edge (X-N7). A ship that leaves sooner, or with none, has only fled (X-26).
    { mark-unsure } The Rebels win if every Imperial ship is destroyed, or if every satellite has left the game (X-N32).

chapter-xwing-cards-in-play = Factions and cards in play

rule-X-L1 = Three factions
    A squad is Rebel, Imperial or Scum. The Resistance counts as Rebel and the First Order as Imperial, for pilots and upgrades alike. Both players may field the same faction.
rule-X-L2 = Shared ships and names
    The faction belongs to the pilot, not to the ship: a Firespray-31 can fly for the Empire or for Scum. Unique names (X-61) are compared as printed, so two versions of one character cannot be in the same squad.
rule-X-L3 = Limits on upgrades
    A ship may have only one copy of a limited card, and a squad only two Attanni Mindlinks. A card for a type of ship fits every ship whose name includes that type, so a card for the X-wing fits the T-70. Maul is for Scum, or for any squad that has Ezra Bridger.
rule-X-L4 = Conditions on taking an upgrade
    Some upgrades need a certain skill, figure, action or slot. This is checked once, on the finished ship.
    { mark-house } Whatever its other upgrades add counts. Adaptability counts as +1 skill, but no other dual card counts, since it has yet to be given a side.
rule-X-L5 = Cards that change slots
    Take away the slots that are lost, add those that are gained, and then fit the cards, in any order. A card that adds a slot still fills its own, and a few cards fill two. Losing such a card in play does not remove the cards that it allowed.
rule-X-L6 = Negative costs and discounts
    A few upgrades cost less than nothing, and make their ship cheaper. A discount never takes a card’s cost below 0. The ship is worth what was paid for it.
rule-X-L7 = Errata and casual games
    { mark-house } A docking title may be taken without its partner, and then does nothing. The Nashtah Pup is never bought, and is skipped if a file lists it.
    Errata took the JumpMaster 5000’s torpedo and salvaged astromech slots, kept Deadeye to small ships, made Tactician limited, and allowed a squad only two Attanni Mindlinks.
    { mark-program } A casual squad is free of those four errata. Its cards still do what they do today, and its game is marked as casual.
rule-X-L8 = Using an ability
    An ability works once each time its moment comes. Two copies of a card each work once, but share one action (X-49).
    It must be used, unless it says “may” or is an action or a weapon. On a card, “you” means the ship, and “immediately” changes nothing.
rule-X-L9 = Order of abilities
    When abilities share a moment, the side with initiative uses all its own, in the order that it likes, and then the other side does. Each is finished, with all that it sets off, before the next begins.
    If an effect reaches several ships, its owner picks their order. Two tokens gained together count as two gains.
rule-X-L10 = Discarded upgrades
    A discarded upgrade stays with its ship, facedown. It does nothing, but its cost still counts for the score. If it is turned faceup again, it works as new. An effect that has a stated end lasts until then, even if its card or its ship is gone.
rule-X-L11 = Dual cards
    A dual card has two sides. Its owner picks one as the ship is placed, and before that neither works. Only the side that is up works. Flipping a card is not discarding it.
rule-X-L12 = Tokens on cards
    Extra Munitions and Ordnance Silos put ordnance tokens on some upgrades as the game starts, and Jabba the Hutt puts illicit tokens. Whenever such an upgrade would be discarded, for any reason, its owner may remove one of its tokens instead. The tokens never come back, and they outlast the card that gave them.
    The shields on Gonk and the focus tokens on Rey are not the ship’s until the card hands them over.
rule-X-L13 = Conditions
    A condition is a card that an ability attaches to a ship. It works at once, and its “you” is that ship. Each player has one copy of a unique condition, so assigning it again moves it.
rule-X-L14 = Borrowed abilities
    Some cards give a ship another pilot’s ability. Its “you” is then the ship that borrows it. IG-2000 lends only a pilot’s own printed ability, and only while that pilot’s ship is in play.

chapter-xwing-later-moves = Special moves and cloaking

rule-X-L15 = Unusual manoeuvres
    The StarViper, Aggressor, TIE/sf, TIE/fo, Quadjumper, TIE Striker, JumpMaster and TIE Reaper have Segnor’s loops. The T-70, Scurrg, TIE Silencer and Protectorate have Tallon rolls. Only the Quadjumper can reverse. The Lambda, Upsilon, YV-666, U-wing, B/SF-17 and TIE Reaper can stop.
    All these are red, except the JumpMaster’s left loop: the two sides of its dial differ. The TIE Defender’s Koiogran turn is white.
rule-X-L16 = Kinds of manoeuvre
    A card that names straights, banks or turns does not apply to Koiogran turns, loops, Tallon rolls or reversing. A card that names a speed applies to every kind, and a full stop has speed 0. A ship that bumps while reversing follows X-19, with front and rear exchanged.
rule-X-L17 = Changing a manoeuvre
    A card that turns the dial can reach only what is on the dial. A card that has the ship fly one manoeuvre as another can go beyond it, and the manoeuvre then keeps the colour that was revealed, unless the card names one. A stressed ship cannot change to a red manoeuvre.
    A tight Segnor’s loop follows a turn’s template, and a wide Tallon roll follows a bank’s.
rule-X-L18 = Extra manoeuvres
    A manoeuvre that a card orders is only the move and its colour: no dial is revealed. The ship can still bump, set off mines or flee the table, and abilities that follow a manoeuvre work.
rule-X-L19 = Turning on the spot
    Some cards turn a ship by 180° about its centre. It covers the same ground, so it hits nothing new, and still touches the ships that it touched.
rule-X-L20 = Other templates
    Some cards let a ship boost, barrel roll or decloak along another template, within the limits of X-16. A roll along a bank curves forwards or back, and turns the ship by 45°. The template may slide up to 10 mm either way along the ship’s side, and the ship as far again along the template’s end.
    { mark-program } Drag the ghost to choose the template and the spot, or use the buttons.
rule-X-L24 = Cloak
    An action. The ship gains a cloak token, unless it has one. While it has the token, its agility is 2 higher and it cannot attack.
rule-X-L25 = Decloak
    As Activation starts, after all other abilities of that moment, each cloaked ship may spend its token. They go from the lowest skill up, with ties settled by X-39. A ship that does so must barrel roll or boost with the straight 2, within the limits of X-16. If it has no room for either, it stays cloaked.
    Decloaking is neither an action nor a manoeuvre, so stress does not prevent it. It does set off mines.

chapter-xwing-later-tokens = Later tokens and actions

rule-X-L27 = Weapons disabled
    A ship with this token cannot attack by any means, unless one of its cards names the token.
rule-X-L28 = Tractor beam tokens
    Each takes one from the ship’s agility during the Combat phase.
    When a small ship gains its first of the round, its opponent may move it with a straight 1 boost, or a barrel roll to either side. That is neither an action nor a manoeuvre. It may meet obstacles and mines, but may not end on a ship or off the table.
rule-X-L29 = Jam
    The jam action gives a jam token to an enemy at range 1–2. Whenever a ship has one together with a focus token, an evade token or a lock of its own, it loses the jam token and one of those, which its player picks. Until then the jam token stays, from round to round.
    A token that is lost in this way was still gained, and does not count as spent.
rule-X-L30 = Reinforce
    An action. The ship gains a token for its front or for its rear, which adds an evade to each of its defence rolls in this round and is never spent. The front one works if the attacker is in any of the ship’s arcs, and the rear one if it is in none.
rule-X-L31 = Coordinate and reload
    With the coordinate action, another friend at range 1–2 may take one free action at once.
    With the reload action, the ship turns its discarded torpedoes and missiles faceup, though not its bombs, and then gains a weapons disabled token (X-L27).
rule-X-L26 = SLAM
    An action, but never a free one. The ship flies a manoeuvre from its dial, at the speed of the one that it flew in this round, and in that manoeuvre’s own colour (X-L18). It then gains a weapons disabled token. After an ionised ship’s move, the speed is 1.
    Abilities that follow an action and abilities that follow a manoeuvre are set off together.
rule-X-L32 = The End phase in full
    Abilities of the phase’s start come first. Then focus, evade, reinforce, tractor beam and weapons disabled tokens are removed. Locks stay, as do stress, ion, cloak and jam tokens, and the tokens on cards. Next come the abilities of the round’s end, and last the check for victory.

chapter-xwing-arcs = More about arcs

rule-X-L33 = Kinds of arc
    Every ship has the front arc (X-29). Secondary weapons use no other, unless a card says so. A rear arc (X-30) is for the primary weapon. A turret is not an arc, and fires in any direction (X-31).
    The VCX-100’s special arc has the shape of a rear arc. It is for torpedoes, and for the primary weapon only while a shuttle is docked (X-L44).
    { mark-unsure } A mobile arc (X-L34) is for the primary weapon.
    The side arcs of the YV-666 and the Auzituck are for the primary weapon. With the front arc, they cover all that lies ahead of the line across the base’s centre.
rule-X-L34 = The mobile arc
    The lines of the front arc, carried through the centre, cut out four quadrants: 84.05° to the front and the rear, and 95.95° to each side. The mobile arc is one of them, and an action turns it to any other. The front quadrant is always the front arc, and can be both.
    { mark-unsure } The owner picks the first quadrant when placing the ship.
rule-X-L35 = The bullseye arc
    The Kimogila has a strip 14.79 mm wide, which runs straight ahead from its front edge. A defender with any part of its base in that strip can spend no focus token on its dice, and no evade token, whatever the weapon.
rule-X-L36 = In arc, on a card
    When a card speaks of a ship’s arc, any of its arcs will do: front, rear, side, special or mobile. A turret’s attack is in arc only if the target is in one of those.
rule-X-L37 = Range in arc, on a card
    A card that asks for a ship in arc at some range measures inside the arc (X-32). A turret’s attack still uses the plain range (X-27). So one attack can be at range 1 for its extra die, and in arc at range 2 for a card.
rule-X-L38 = A target in two arcs
    { mark-house } If the target is in two arcs that the weapon can use, the range is measured to its nearest point in either. If one of the attacker’s cards depends on the arc, the attacker names one of the two, and measures in that.

chapter-xwing-bombs = Debris and later bombs

rule-X-L21 = Clouds among the obstacles
    Any obstacle may be a debris cloud (X-24). A cloud does not take the action step away, but its stress comes first, and so usually leaves no action. It obstructs a shot and blocks a boost or a barrel roll, as an asteroid does.
rule-X-L22 = Obstacles outside a manoeuvre
    A ship may be pushed, boosted or set down onto an obstacle, or have cargo dropped under it. For an asteroid it rolls at once, and it cannot attack while it stays there. For a cloud it gains a stress token, and then rolls. It loses no action step.
rule-X-L23 = Ignoring obstacles
    A ship that ignores obstacles suffers nothing from them, and may boost or barrel roll onto them. Dash Rendar does so only in Activation and in his actions, so an asteroid under him still stops his attack. R5-X3 lasts for the round: its ship may attack from an asteroid and its shots are not obstructed, though shots at it still are.
rule-X-L39 = Bomb tokens
    Five bombs drop as a dial is revealed, go off as Activation ends, and reach every ship at range 1. A seismic charge does 1 damage, a proton bomb deals a faceup card, and an ion bomb gives 2 ion tokens. A thermal detonator does 1 damage and gives 1 stress. For a bomblet, each ship suffers the hits and crits of 2 attack dice.
    Three are mines, which take an action to drop and hit the one ship whose base or template covers them. That ship rolls 3 dice for a proximity mine, and suffers the hits and crits. It rolls 2 for each of the three discs of a cluster, and each hit or crit is 1 plain damage. A Conner net does 1 damage, gives 2 ion tokens and takes away any action step that is left in that round.
    A ship that is netted before it moves still flies its dial, and is ionised in the next round. An ionised ship that drifts onto a net ends with no ion tokens.
    { mark-house } A cluster’s disc is 40 mm across, a net is 43 × 78 mm, and a cargo token is 90 × 60 mm.
rule-X-L40 = Other ways to drop
    Some cards allow another template, or the front guides. The token always lies square to the template’s far end. A ship still drops only one bomb a round, and a cluster counts as one. An ionised ship reveals no dial, and so drops nothing that needs one. A bomb is friendly to the side that placed it.
    { mark-house } A bomb that is placed by hand goes in whole millimetres, and touches a base if it is within 1 mm of it. One that is placed during set-up lies wholly on the table, and a mine then lies under no ship.
rule-X-L41 = Launching a bomb
    With Trajectory Simulator, a bomb that drops as the dial is revealed may go from the front guides along the straight 5 instead. It cannot be launched when another card drops it, such as “Genius”.
    { mark-house } It is that round’s one bomb.
rule-X-L42 = Cargo
    A cargo token is dropped along the straight 1 from the rear guides. It is a debris cloud for the rest of the game, and a ship that it lands under meets it at once (X-L22). It is no bomb, so it does not count as the round’s one, and takes no other template.

chapter-xwing-docking = Docked ships

rule-X-L43 = The Nashtah Pup
    When a ship with Hound’s Tooth is destroyed, other than by fleeing, its owner may have the Nashtah Pup fly out (X-L45) from its front or its rear before it is removed.
    The Pup is a Z-95 with no upgrades. It has the lost pilot’s ability, and the skill that the pilot and its upgrades gave. It cannot attack in that round, and it keeps its side in the game.
rule-X-L44 = The Ghost and its shuttle
    A VCX-100 with a Ghost title starts with a shuttle docked: the one with the matching Phantom title. A docked ship is off the table. It has no dial and no turn, nothing can affect it, and none of its cards works but that title.
    The shuttle may fly out (X-L45) between the Ghost’s manoeuvre and its action, even if the Ghost bumped or is stressed. It may attack in that round, and never docks again.
    If the Ghost is destroyed, the docked shuttle is dealt one facedown card, must fly out before the Ghost is removed, and cannot attack in that round. If the Ghost flees the table, both are lost.
    { mark-unsure } This rule and X-L45 rest on players’ quotations and readings of the ship’s booklet.
rule-X-L45 = Flying out
    Pick any manoeuvre on the docked ship’s dial, which is not a reveal. The template goes in the carrier’s rear guides, and the ship at its far end, facing away. Its colour, bumps and asteroids count as usual, and the carrier is in the way too. A ship that cannot back up to a free place on the table is destroyed.
    If it met no ship or asteroid and has no stress, it may take one action.
    { mark-house } It gets that action even if its carrier was destroyed.
    { mark-unsure } It does not activate again in that phase.

chapter-xwing-attack-timing = The attack in full

rule-X-L46 = The ten steps
    In step 1 the attacker measures, picks a weapon and a target, and pays the cost. Only then is the target the defender.
    { mark-unsure } In step 2 the attack dice are rolled, and in step 3 the defender modifies them, then the attacker. In step 4 the defence dice are rolled, and in step 5 the attacker modifies them, then the defender. In step 6 the dice are compared (X-46).
    Step 7 has the abilities that a hit sets off, then the weapon’s effect and the damage. A ship with no hull left is destroyed, but stays on the table. Step 8 has the abilities that follow an attack and are not attacks (X-L9).
    In step 9 the side with initiative may pick one ability that grants an attack, or else the other side may. That attack starts at step 1, and the rest wait for its step 9. In step 10 destroyed ships are removed, save those that X-48 keeps. Their cards work until then.
rule-X-L47 = Weapons that attack twice
    A weapon such as Cluster Missiles has one target and one cost, and goes through steps 2 to 7 twice (X-L46). Steps 8 to 10 come once, and the attack has missed only if both rolls miss. Abilities used while attacking work on each roll, but a token spent on the first is gone.
rule-X-L48 = What modifies dice
    Adding, changing or rerolling a result modifies the dice. Rolling more or fewer dice does not, and nor does cancelling a result. An added result is a die like the others, and can be changed, rerolled or cancelled. The ship that has the card does the modifying, whoever rolled the dice. A card that lets a friend modify its own dice leaves the modifying to that friend.
rule-X-L49 = Weapons that cancel their dice
    Such a weapon hits or misses by X-46, and then does only what its card says. Its hits and crits do no damage of their own, so it can hit and do none.
rule-X-L50 = Extra attacks
    Extra attacks have no general limit: each card sets its own, and some attack outside Combat. A card that forbids attacking again bars every later attack (X-6). A ship that is on an asteroid or cloaked makes none.
    Nor does a ship whose weapons are disabled (X-L27). An attack that a card grants during another attack waits for that one’s step 9 (X-L46).

chapter-xwing-tournament = Set-up abilities and tournaments

rule-X-L51 = Abilities of the set-up
    Conditions are assigned before any ship is placed. A card may then change a ship’s skill for the order of placing alone.
    As a ship is placed, its owner picks the sides of its dual cards and its mobile arc. A card may let it stand outside its zone, and there it may start on an obstacle, which it suffers at once.
    Bombs that are laid in the set-up follow the last ship. Agent Kallus picks his enemy as round 1 starts.
    { mark-program } Ships that are confirmed together count as placed from the lowest skill up, and otherwise in the order that suits their side.
rule-X-L52 = The tournament game
    { mark-unsure } Each side brings three different obstacles, and the six are pooled for placing (X-57). The game lasts 75 minutes, and the round that is under way when time is called is finished. There are no draws.
    { mark-program } The clock starts with round 1, and stops while the game is paused or closed. The scenario’s round limit still holds.
rule-X-L53 = The tournament’s score
    A side scores the cost of each enemy ship that is destroyed, with its upgrades. A surviving large ship that has lost at least half of its hull and shields together gives half its cost, rounded down. A small ship gives nothing until it is destroyed.
    { mark-unsure } Upgrades to hull and shields count, and a shield that is regained is not lost. A whole squad scores 100, whatever it cost. The margin of victory is 100 plus the difference for the winner, and 100 minus it for the loser.
    A squad whose Nashtah Pup survives gives at most 99.
    { mark-house } A side that concedes gives up its whole squad. With another limit on points, that limit takes the place of 100.
rule-X-L54 = Final Salvo
    It settles equal scores, and the loss of both squads. Each side rolls as many attack dice as the printed attack values of its surviving ships add up to, and nothing can change them. The side with more hits and crits wins.
    { mark-unsure } On a tie, both roll again. If both squads are lost, all their ships count.
