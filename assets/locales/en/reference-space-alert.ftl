### Space Alert's rules, for the reference. reference.ftl explains the form.

book-space-alert = Space Alert
book-space-alert-about = The base game. The crew plans against the clock, and then watches its plan play out.

chapter-space-alert-ship = The ship

rule-S-1 = Zones and stations
    The ship has a red, a white and a blue zone, each with an upper and a lower station. Upper white is the bridge. Doors join stations that are side by side, and each zone has a gravolift. A station holds any number of crew.
    Space is reached only in the interceptors. It is in no zone, and is not on the ship.
rule-S-2 = Systems
    A fires the station’s weapon: a heavy laser on the upper deck, a light laser in lower red and lower blue, and the pulse cannon in lower white.
    B charges the shield on the upper deck, and fills the reactor on the lower deck.
    C launches the interceptors in upper red, maintains the computer on the bridge, and takes battlebots in upper blue and lower red. It looks out of the window in lower white, and launches a rocket in lower blue.
rule-S-3 = Weapons
    A heavy laser has strength 4, or 5 on the bridge, and takes a cube from its zone’s reactor. A light laser has strength 2, and is free. Both hit one threat in their own zone, at any distance.
    The pulse cannon has strength 1 against every threat at distance 1 or 2, and takes a cube from the central reactor.
    A rocket has strength 3 against one threat at distance 1 or 2, a turn after its launch.
    The interceptors reach distance 1, with strength 3 against a lone threat, or else 1 against each.
rule-S-4 = Energy
    The central reactor starts with 3 cubes and holds 5. Each side reactor starts with 2 and holds 3. Each shield starts with 1 cube. The white shield holds 3, and the others 2.
rule-S-5 = At the start
    Everyone is on the bridge. The ship has 3 fuel capsules and 3 rockets, and a squad of battlebots in upper blue and in lower red.
rule-S-6 = Damage tiles
    Each zone has six shuffled tiles. A tile acts as soon as it is drawn, and is never repaired.
    Two weaken the zone’s weapons by 1; the pulse cannon loses distance 2 instead. Two take 1 from what the shield or the reactor holds, and any cubes over that are lost. One makes the gravolift always delay (S-27). The last, structure, only counts as damage.
rule-S-7 = Trajectories
    There are seven, from 10 to 16 squares long. A threat starts at the far end and moves towards Z, beside the ship, passing an X and up to two Ys. The five squares nearest the ship are distance 1, the next five distance 2, and the rest distance 3.
rule-S-8 = Choosing trajectories
    Four are drawn at random and shown: one for each zone, and one for all internal threats. Distance means nothing on the internal one.

chapter-space-alert-cards = Cards and crew

rule-S-9 = Action cards
    Each of the 90 cards has a movement half (red, blue or gravolift) and an action half (A, B, C or battlebots). You choose which half counts as you lay it. The deck has 30 As, 24 Bs, 21 Cs and 15 battlebots, shared evenly among the movements.
rule-S-10 = Heroic cards
    Each of the six has a heroic action (A, B or battlebots) and a heroic move to one station (S-36).
    { mark-unsure } Heroic A goes with lower red or lower blue, heroic B with upper red or upper blue, and heroic battlebots with the white stations.
rule-S-11 = Action boards
    Each crew member has 12 slots, one for each turn, and each holds one card or none. Phase 1 is turns 1–3, phase 2 is turns 4–7, and phase 3 is turns 8–12.
rule-S-12 = Dealing
    Each player gets a packet of cards for each phase (S-F1). Every crew member gets one heroic card, which for a player is part of the first packet.
    { mark-unsure } Two to four players may add one more android, for a crew of five. Each first packet then has one more card, and unconfirmed reports count (S-19).
rule-S-13 = Crew order
    The captain acts first in every turn, and the rest follow in a fixed order.
    { mark-unsure } That order is the seating, androids included. The other roles only share out chores at the table.
    { mark-program } The order is Captain, Comms, Security, Crew 4 and Crew 5. Androids act last.
rule-S-14 = Threat decks
    There are four: common and serious, each external and internal. Choose white (easier), yellow (harder) or both for the common decks, and again for the serious ones. No card is drawn twice.

chapter-space-alert-planning = Planning

rule-S-15 = The three phases
    The soundtrack runs through three phases, and warns before each ends. When a phase ends its slots lock, and the next packet joins your hand. Cards that you have not laid stay in hand. After the third phase, all boards lock.
    { mark-program } The real-time clock can be paused. The relaxed clock waits at each announcement.
rule-S-16 = Laying cards
    Everyone plays at once. You may lay, turn, move and take back cards on your own board, in the slots of your current phase. Slots may stay empty. Hands are private, and talk is free.
    { mark-unsure } Cards lie face down. Others see only whether each is a movement or an action.
    { mark-program } A card laid on one of yours replaces it, and a card moved onto another changes places with it. The players may choose to play with open hands.
rule-S-17 = Moving on early
    { mark-unsure } You may pick up your next packet before the phase ends. That locks your earlier slots, and opens the next ones for you alone. In the last phase, planning ends once everyone is done.
    { mark-program } Being done does not lock your board. The solo game cannot move on early. A threat that has not been announced when planning ends still comes.
rule-S-18 = Threat announcements
    Each names a turn, such as T+2, and a zone or “internal”. The top card of the matching deck is shown to all, and takes that time token. It will appear in that turn of the resolution.
rule-S-19 = Unconfirmed reports
    Such a threat comes only for a crew of five. A crew of four, androids included, ignores it.
rule-S-20 = Incoming data
    Each player may draw one card. Androids draw nothing.
    { mark-program } Every player draws, since a card never hurts.
rule-S-21 = Data transfer
    Each player may give one card from their hand to another player. A player may receive several.
    { mark-unsure } The transfer lasts 5 seconds, and heroic cards cannot be given.
rule-S-22 = Communications down
    Until communications are restored, players may not talk or share information. They may go on laying cards.
    { mark-program } The program cannot stop talk. It shows and sounds the announcement, and turns other players’ cards face down.
rule-S-23 = Androids
    An android has a board and a heroic card, but no hand. Any player may lay one of their own cards, or that android’s heroic card, face up in one of its empty slots of the current phase. That card cannot be moved or taken back. In the resolution, an android is crew like any other.
    { mark-house } A player’s heroic card cannot go on an android’s board.
rule-S-24 = The solo game
    One player plans for four androids, from the whole deck. Phases follow the clock.
    { mark-unsure } Cards of the current phase may be changed until it ends.

chapter-space-alert-actions = Resolution: the crew

rule-S-25 = The order of a turn
    In each of turns 1–12, that turn’s threat appears, the crew act in order, the weapons deal their damage, and the threats move and act. Turns 2, 5 and 9 end with a computer check (S-32). An action that cannot be carried out does nothing.
    Turn 13 has no crew actions: a last rocket strikes, and the threats act once more. Then the ship jumps to safety.
    { mark-unsure } A pilot who is still in space returns as turn 13 starts, and is aboard for the rest of it.
rule-S-26 = Moving red or blue
    Move one station towards that side, on the same deck. At the hull, stay put.
rule-S-27 = The gravolift
    Move to the other deck. If this lift was already used in this turn, or is damaged, you still arrive, but your next action is delayed (S-39).
rule-S-28 = A: firing
    Each weapon fires at most once a turn. A heavy laser or the pulse cannon takes its cube at once, even with no target, and does not fire if its reactor is empty. Damage is dealt after all the crew have acted (S-42).
rule-S-29 = B: charging a shield
    On the upper deck, B moves cubes from the zone’s reactor to its shield, until the shield is full or the reactor empty.
rule-S-30 = B: filling a reactor
    In lower red or lower blue, B fills that reactor from the central one, as far as its cubes go. In lower white, B spends a fuel capsule to fill the central reactor, even if it was full.
rule-S-31 = C: rockets
    In lower blue, C launches a rocket, if one is left and none was launched in this turn. It strikes in the next turn, and is then gone, target or not.
rule-S-32 = C: the computer
    Someone must use C on the bridge in one of the first two turns of each phase: turns 1–2, 4–5 and 8–9. Otherwise everyone’s slot 3, 6 or 10 is delayed.
    { mark-house } A pilot in space is not delayed.
rule-S-33 = C: battlebots
    In upper blue or lower red, C takes the squad that is stored there, which then follows you for good. If your squad is disabled, C at either station makes it active again. Nobody leads two squads.
rule-S-34 = C: the window
    In lower white, C makes a visual confirmation. Each phase scores its best turn: 1, 2, 3, 5 or 7 points for one to five crew at the window together.
rule-S-35 = C: interceptors
    In upper red, with an active squad, C takes you into space, and the interceptors attack in that turn. On later turns, a battlebots card stays out and attacks again. An empty slot brings you back. Any other card is delayed, and brings you back too.
    In space, nothing that happens on the ship affects you.
rule-S-36 = Heroic actions
    Heroic A fires with +1 strength. Heroic B adds one more cube, even over the limit, if it moved any. As a repair, either deals 2 damage.
    Heroic battlebots are not disabled by return fire, and give the interceptors +1 strength. A heroic move goes straight to its station.
    { mark-house } An overfilled shield or reactor counts as full, and keeps its extra cube. A heroic move does not occupy a gravolift.
rule-S-37 = The battlebots action
    On the ship, it needs an active squad and an intruder in your station (S-50). Otherwise nothing happens.
rule-S-38 = Tripping
    { mark-unsure } A player who laid a card the wrong way round by mistake may have the intended half carried out. Their next action is delayed.
    { mark-program } Only a table game has trips, since the screen shows which half counts. A delayed card keeps its trip.
rule-S-39 = Delays
    A delayed card slides one slot to the right, and pushes the cards after it along as far as the first empty slot. A card pushed past slot 12 is lost. Delaying an empty slot does nothing, so several delays in one turn count as one.
rule-S-40 = Knocked out
    A crew member who is knocked out does nothing more, and their squad is disabled for good.
    { mark-house } They stay where they are, and still count for the Alien and the Seeker.

chapter-space-alert-threats = Resolution: the threats

rule-S-41 = Targets
    All weapons pick their targets before any damage is dealt. A laser picks the nearest threat in its zone, and a rocket the nearest in any zone. A tie goes to the lowest time token. The pulse cannon and the interceptors hit all within reach. A weapon passes over a threat that it cannot target.
rule-S-42 = Damaging a threat
    Add up the strength of all the weapons aimed at a threat, and subtract its shield once. The rest is damage, which stays from turn to turn. Its shield never wears down, so it pays to fire together.
rule-S-43 = Destroying a threat
    After all damage is dealt, each threat whose damage has reached its hit points is destroyed.
    { mark-house } Then come the Leviathan Tanker’s blast, asteroid debris in token order, and the Nemesis’s reply. A Scout that was just destroyed adds nothing to them.
rule-S-44 = The order of threats
    Threats move one at a time, external and internal together, from the lowest time token up.
rule-S-45 = How threats move
    A threat moves as many squares as its speed, and stops at Z. It performs the action of each X, Y or Z that it reaches or passes. A change of speed counts from its next move. Threats may share squares and overtake.
rule-S-46 = Surviving a threat
    After its Z action a threat leaves, and counts as survived.
rule-S-47 = Attacks on the ship
    An attack hits the threat’s own zone, unless its card says otherwise. Each cube on that shield stops 1 point, and is used up. Each point left draws a damage tile (S-6). The Scout’s bonus is added before the shield, and any doubling comes after it.
    { mark-house } An attack on several zones strikes red, then white, then blue.
rule-S-48 = Damage, healing and draining
    An internal threat’s damage hits the zone that it is in, and ignores the shield. Healing removes damage from the threat. Draining removes cubes, and does no damage.
rule-S-49 = Internal threats
    An intruder stands in a station, and may move. A malfunction sits on a system. Neither has a shield, and both keep time on the internal trajectory. They take damage at once, as the crew act.
rule-S-50 = Fighting intruders
    The battlebots action, with an active squad, deals 1 damage to the intruder in your station that has the lowest time token. If it returns fire, your squad is disabled, even by the last blow, until you repair it (S-33).
rule-S-51 = Repairing malfunctions
    While a system has a malfunction, its action deals 1 damage to that instead, and costs no energy. Several crew may repair in one turn. The system works again as soon as its last malfunction is destroyed. The lowest time token is repaired first.
rule-S-52 = Internal threats after Z
    A survived intruder is removed. A survived malfunction cannot be repaired, and its systems do nothing for the rest of the mission.
rule-S-53 = How intruders move
    They go from station to station as the crew do, but change decks without using a gravolift.

chapter-space-alert-score = Score and training

rule-S-54 = Threat points
    A common threat scores 4 if destroyed and 2 if survived, and a serious one 8 and 4. Yellow threats score 6 and 3, or 12 and 6 if serious. The Seeker scores 15 and 6.
rule-S-55 = Threats left over
    { mark-house } A threat that is still on its trajectory after turn 13 scores nothing.
rule-S-56 = The score
    Add the threat points and the window’s points. Subtract 1 for each damage tile, and the worst zone’s tiles a second time. Subtract 2 for each crew member knocked out, and 1 for each disabled squad. The score may be negative.
rule-S-57 = An example
    Nobody stops a lone Fighter in the red zone. It attacks for 1, which the shield takes, then for 2 and for 3: five tiles. The score is 2 − 5 − 5 = −8.
rule-S-58 = Losing
    A zone survives six tiles, and a seventh point of damage loses the mission. So does the Z action of the Nemesis, the Alien, the Fissure or the Nuclear Device. A lost mission has no score.
rule-S-59 = Test runs
    A test run has two phases, seven turns and three common external threats.
    { mark-unsure } Only movement, A and B are used. Tiles count as damage but have no effect, a shared gravolift does not delay, and turn 8 plays the part of turn 13.
    { mark-program } A half that the mode does not use cannot be laid. C does nothing at a station that the mode does not use.
rule-S-60 = Simulations
    A simulation has all three phases. It adds serious threats, unconfirmed reports and communications down.
    { mark-unsure } It also adds the tiles’ effects, delays, the computer and rockets.
rule-S-61 = Advanced simulations
    { mark-unsure } These add internal threats, battlebots and the interceptors.
rule-S-62 = Missions
    The full game adds heroic cards and the window.
    { mark-unsure } In the training modes, an ordinary card takes the heroic card’s place.
    { mark-program } A short mission has all these rules, but only two phases and seven turns. Turn 8 plays the part of turn 13.
rule-S-63 = The campaign
    Up to three missions in a row, with damage carried over. S-N1 to S-N7 give its rules.

chapter-space-alert-campaign = The campaign

rule-S-N1 = Three missions
    A campaign is up to three missions in a row on one ship. Before each, the crew picks its two threat levels (S-14), and gets a random soundtrack. After a mission that it has won, it may stop and score. If the players disagree, the most cautious proposal stands. A lost mission loses the whole campaign.
    { mark-program } The crew may still go home once it has begun its repairs, but those then count for nothing.
rule-S-N2 = What mends itself
    After a mission, all malfunctions end. Members who were knocked out wake up, and a pilot who was left in space comes home with the squad.
rule-S-N3 = Repairs
    Between missions each member, androids included, takes one turn in crew order. One who was knocked out only recovers. Any other may remove one damage tile, restore one disabled squad, or pass. At most two tiles may be removed from each zone. A removed tile goes back into its pile. There are no repairs after the last mission.
rule-S-N4 = Carried damage
    A tile that is not repaired keeps its effect, stays out of its pile, and counts towards the six that its zone can take.
    A zone with a carried shield tile starts with an empty shield, and one with a carried reactor tile starts with one cube fewer there. A zone with a carried structure tile takes double damage, from internal threats too. A structure tile that is drawn in the mission at hand does not do this.
    { mark-house } With a Fissure as well, the damage is doubled twice.
rule-S-N5 = Squads
    A squad that is left disabled is absent from the next mission, and still counts as disabled for the score. It may be restored after a later mission. If only one squad is usable, the crew stores it in upper blue or in lower red, as it likes.
rule-S-N6 = A fresh start
    All else starts afresh: energy, fuel and rockets, the trajectories, the hands and the threat decks. So a threat can come again.
rule-S-N7 = The campaign’s score
    Add the threat points of all the missions, and the mean of their window points, rounded down. Subtract the penalties of S-56 once, as they stand at the end of the last mission, carried tiles included.

chapter-space-alert-faq = The FAQ

rule-S-F1 = How many cards?
    With four or five players, each gets 5 cards a phase. With three, each gets 6. With two, each gets 9, then 6, then 6. One card of the first packet is heroic.
rule-S-F2 = Who plays the androids?
    Androids fill the crew up to four. Any player may lay one of their own cards face up on an android’s board, and cannot take it back (S-23).
rule-S-F3 = Can I play alone?
    Yes, with four androids and the whole deck. Each android uses only its own heroic card. Data transfers, incoming data and communications down are ignored.
rule-S-F4 = What does a delay do?
    Your next card slides one slot to the right, and pushes the following cards as far as an empty slot. Several delays in one turn count as one (S-39).
rule-S-F5 = What if we forget the computer?
    If nobody uses C on the bridge in the first two turns of a phase, everyone’s next action is delayed (S-32).
rule-S-F6 = How do I fly the interceptors?
    Lead an active squad to upper red, and use C. They strike in that very turn. Play battlebots to stay in space (S-35).
rule-S-F7 = What does a laser hit?
    The threat in its own zone that is nearest to Z. A tie goes to the lowest time token.
rule-S-F8 = How do shields work?
    Each cube on the attacked zone’s shield stops 1 point of damage, and is used up. Each point left draws one of that zone’s tiles.
rule-S-F9 = When do we lose?
    When a zone would take a seventh tile, or a threat takes over, destroys or breaks the ship. Having everyone knocked out does not itself lose the game.
rule-S-F10 = How do we score?
    Destroyed threats score their high value, and survived ones their low value. Damage, knocked-out crew and disabled squads count against you, and the window for you (S-56).

chapter-space-alert-external = Special external threats

rule-S-T1 = Destroyer
    Each point that gets past the ship’s shield draws two tiles.
rule-S-T2 = Stealth and Phantom Fighters
    Until its X action, no weapon can target it, and the interceptors do not count it.
rule-S-T3 = Energy Cloud and Maelstrom
    In a turn when the pulse cannon hits it, it has no shield against any weapon.
    { mark-house } That holds even under the Marauder’s bonus.
rule-S-T4 = Cryoshields
    In the first turn that any weapon targets it, it takes no damage. After that it is an ordinary threat.
rule-S-T5 = Leviathan Tanker
    When it is destroyed, every other external threat takes 1 damage. This ignores shields, distance, cloaks and the Swarm’s limit. It passes a cryoshield without breaking it.
rule-S-T6 = Satellites
    No weapon can target one at distance 3.
    { mark-house } A laser passes over it, and picks another threat.
rule-S-T7 = Asteroid debris
    A destroyed asteroid attacks its zone once, with its debris value for each X and Y that it reached. Shields and the Scout’s bonus apply.
    { mark-house } If it reached none there is no attack, even under the Scout.
rule-S-T8 = Scout
    Heavy lasers ignore it. From its X until it is destroyed, every other external threat attacks with +1, and that lasts for good if it reaches Z. At Y, the other external threats each move one square, and act if they land on a mark. Its Z attack ignores the shield.
rule-S-T9 = Phantom Fighter
    Once it has shown itself, a rocket goes for it as usual, but adds no strength.
rule-S-T10 = Swarm
    All weapons together deal it at most 1 damage a turn.
rule-S-T11 = Jellyfish
    Its shield of −2 adds 2 damage in any turn when a weapon targets it. When it heals, it removes half of its damage, rounded down.
rule-S-T12 = Marauder
    From its X until it is destroyed, every external threat has +1 shield, itself included. That lasts for good if it reaches Z.
    { mark-house } The bonus still counts in the turn that destroys it.
rule-S-T13 = Behemoth
    If it is their only target, the interceptors ram it with strength 9, or 10 if heroic. The pilot is knocked out, and the squad is disabled.
    { mark-house } The pilot and the interceptors stay in space for good.
rule-S-T14 = Juggernaut
    Every rocket goes for it, even at distance 3 or past a nearer threat. After each rocket’s damage, its shield rises by 1.
rule-S-T15 = Nemesis
    Whenever the weapons or the Tanker’s blast damage it, it attacks all zones with strength 1. The damage that it does to itself at X and Y ignores its shield, draws no reply, and can destroy it for full points.
    { mark-house } It replies even to the volley that destroys it. If its own action destroys it, it stops there.

chapter-space-alert-internal = Special internal threats

rule-S-T16 = Unstable Warheads
    It has one hit point for each rocket aboard. With none, it is destroyed as it appears. A rocket lost to the Slime lowers its hit points.
rule-S-T17 = Fissure
    Whenever the interceptors would attack, they deal it 1 damage instead. Until it is repaired, damage that gets past the shields is doubled: in red from X, and everywhere from Y.
    { mark-house } It is mended during the pilot’s action, by 1 even with a heroic card. Y does not double red again.
rule-S-T18 = Crossed Wires
    Each cube that leaks is lost, and deals 1 damage to its zone, ignoring the shield. At X the white shield fills only to its limit.
rule-S-T19 = Malfunctions in several stations
    Such a threat blocks its system in all its stations, and can be repaired from any. Repairs in all of them in one turn deal extra damage: 1 to the Battlebot Uprising, and 2 to the Power System Overload.
    { mark-house } The extra damage comes with the repair that completes the set.
rule-S-T20 = Slime
    Whoever enters a slimed station is delayed. At Y, each patch spreads to the next station of the lower deck. The first patch takes two hits, and each offshoot one. The threat is destroyed only when all are gone. After Z, what is left stays and goes on delaying.
    A squad that it disables in storage needs one C to take and another to repair.
    { mark-house } It does not spread into other slime, even slime that was survived.
rule-S-T21 = Virus
    C on the bridge repairs it, and does not maintain the computer. If it reaches Z, all later checks fail.
rule-S-T22 = Overheated Reactor
    The repair that destroys it knocks out everyone in lower red and lower blue.
rule-S-T23 = Executioner
    It knocks out everyone in the station that it has just reached, except those who lead an active squad.
rule-S-T24 = Seeker
    It moves to the neighbouring station with the most crew, and stays put on a tie. It does not return fire, but whoever destroys it is knocked out, even with a heroic card.
rule-S-T25 = Contamination
    A battlebots action cleans the station that it is in, and three of the four destroy it. Its actions affect only the stations not yet cleaned. After Z, whoever enters one of those is knocked out.
rule-S-T26 = Nuclear Device
    Three crew must use C in lower white in the same turn. Fewer do nothing, and none of them counts as looking out of the window.

chapter-space-alert-missions = Random missions

rule-S-G1 = What a mission holds
    { mark-program } Random missions follow the eight official ones. Counting a serious threat as two, a mission has seven threats’ worth, and an unconfirmed report besides. One or two are internal. Turns 1–4 are announced in phase 1, turns 5–8 in phase 2, and none in phase 3.
rule-S-G2 = When threats come
    { mark-program } A common external threat comes in turns 1–8. A serious external or a common internal one comes in turns 2–7, and a serious internal one in turns 3–6. Internal threats never come in consecutive turns.
rule-S-G3 = Balance
    { mark-house } The two halves of a mission differ by at most one threat, and each has at most one internal threat. Successive external threats use different zones.
rule-S-G4 = The length of phases
    { mark-unsure } The three phases last 205–240, 180–225 and 140–155 seconds.
rule-S-G5 = When threats are announced
    { mark-unsure } The first comes early in its phase, and the rest aim for its first 70%. Once a mission, a threat for turn 4 or 8 may be an ambush, announced in its phase’s last minute.
rule-S-G6 = Data
    { mark-unsure } A mission has at least three data transfers, and incoming data at least once in the first two phases.
rule-S-G7 = Silence
    { mark-unsure } Communications are down for 45–60 seconds in all, in stretches of up to 20.
rule-S-G8 = No overlaps
    { mark-program } Announcements never overlap one another or a phase’s warnings. Their times fall on a grid of five seconds.
