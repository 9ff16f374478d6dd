### The rules of Prisoners, for the reference. reference.ftl explains the form.

book-prisoners = Prisoners
book-prisoners-about = A Hell Dorado scenario, on core rules that are largely our own. It is not the complete published game. Lengths are in fathoms.

chapter-prisoners-scenario = The scenario: set-up

rule-P-M1 = Cages
    Four cages go on the table before any terrain.
rule-P-M2 = The map
    { mark-house } The scenario’s map is missing, so we drew one. A cage is 2 across. Each side’s two cages stand 2 beyond the middle line, in the enemy’s half.
rule-P-M3 = Deployment zones
    Each side’s zone is a strip 5 deep along its own edge.
rule-P-M4 = Who deploys first
    The side with dominance decides.
    { mark-house } The first side sets up all its models, and then the other does.
rule-P-M5 = Length
    The game lasts four turns, “variable”.
    { mark-house } That means a possible fifth turn (P-41).
rule-P-M6 = Taking prisoners
    Before deployment, each side picks two enemy models as prisoners.
    { mark-house } This comes after the terrain is placed.
rule-P-M7 = Picking in turn
    The side with dominance picks any enemy model but the Officer, and sets it on a cage. The sides take turns until all four cages are full.
    { mark-house } The picker chooses which of that company’s cages to use. Insignificant models may be picked.
rule-P-M8 = Latecomers as prisoners
    A Latecomer may be picked.
    { mark-house } It starts in the cage, and is no longer a Latecomer.
rule-P-M9 = Linked prisoners
    If a Linked model is picked, its partner goes in the second cage.
    { mark-house } Both are placed at once, and that uses both of the picker’s picks.
rule-P-M10 = With one cage left
    { mark-house } A Linked model cannot be picked once one of its company’s cages is full. A first pick must leave a legal second pick.
rule-P-M11 = Small companies
    { mark-house } A company needs its Officer and at least two other models, so that both cages can be filled.
rule-P-M12 = While caged
    { mark-house } A prisoner does not activate, is not waiting (P-20), and adds no command points (P-22). It does count for the first dominance (P-13).

chapter-prisoners-freeing = The scenario: freeing prisoners

rule-P-M13 = Cages are solid
    A cage is impassable, and blocks sight.
    { mark-house } It stays on the table, and stays solid, when it is empty.
rule-P-M14 = Freeing a prisoner
    A model in contact with a cage may free its prisoner, if no enemy is in contact with that cage. Insignificant models neither free nor prevent it.
    { mark-house } No die is rolled. An enemy prevents it even while engaged.
rule-P-M15 = The action that frees
    Freeing takes the Concentrate action, which the table calls Free.
    { mark-house } One action frees one prisoner. A free model may move first (P-28), and an engaged one is attacked first (P-29).
rule-P-M16 = Your own prisoners only
    Nobody can free a prisoner of the other company.
rule-P-M17 = Rejoining the company
    A freed model rejoins at once, and can activate in that same turn.
    { mark-house } It has full life and loaded weapons, and its Command joins the pool (P-22).
rule-P-M18 = Leaving the cage
    At its next activation, a freed model must leave the cage if it can.
    { mark-house } It steps to any clear spot in contact with the cage, which costs 2 of its move, and carries on with its action. It may step into contact with an enemy only to Charge or Rush it.
rule-P-M19 = Unable to leave
    { mark-house } With no clear spot, the model does nothing, stays immune, and tries again at its next activation. It still scores as freed and alive. If the only spots touch enemies, it must Charge or Rush.
rule-P-M20 = Safe on the cage
    A model on a cage takes no damage of any kind.
    { mark-house } Freed or not, it cannot be targeted or engaged, has no control zone, gives no support, and is not in contact with the cage.
rule-P-M21 = No way in
    No model may enter an empty cage.
    { mark-house } Nor may it enter a full one, and a prisoner cannot go back.

chapter-prisoners-victory = The scenario: conquest points

rule-P-M22 = Prisoners freed
    Score 3 points for each of your prisoners that you free.
    { mark-house } They are scored at once, and never lost.
rule-P-M23 = Troopers
    Score 1 point for each enemy Trooper eliminated.
    { mark-house } Insignificant Troopers count.
rule-P-M24 = Independents
    Score 2 points for each enemy Independent eliminated.
rule-P-M25 = The Officer
    { mark-house } The scenario gives no value for the enemy Officer. It scores 2 points, as an Independent does.
rule-P-M26 = Survivors
    At the end, score 2 points for each of your freed prisoners that is still alive.
    { mark-house } One that is eliminated gives the enemy the points for its rank. A prisoner never freed, or a Latecomer that never came, gives nothing.
rule-P-M27 = The result
    The higher total wins, and equal totals are a draw.

chapter-prisoners-basics = Basics

rule-P-1 = Lengths and dice
    Lengths are in fathoms, and a fathom is an inch. All dice have six sides.
rule-P-2 = The table
    The table is a square of 30.
    { mark-house } It is flat and has no grid. No part of a base may leave it.
rule-P-3 = Bases
    { mark-unsure } Bases are round, and come in several sizes.
    { mark-house } A normal base is 1.2 across, and a large one 1.6. No model has a front or a back.
rule-P-4 = Measuring
    A model is within a distance or an area if any part of its base is.
    { mark-house } Distances run from edge to edge. You may measure at any time, and only bids are secret.
    { mark-program } At a real table, nothing is measured until a move or a shot is confirmed. A model that falls short only moves.
rule-P-5 = Contact
    { mark-house } Two things are in contact if the gap is 0.05 or less. A model in contact with an enemy is engaged. Any other is free.
rule-P-6 = Profiles
    Move (MOV) is how far a model walks. Melee (CBT) and Shoot (SHS) are its dice in a fight and for a shot. Defence (DEF) is what an enemy die must reach to hit. Protection (PR) is taken off damage. It also has life (LP) and Command (CMD).
    { mark-unplayed } Faith, spells, auras, summoned creatures, area weapons, height and status effects.

chapter-prisoners-companies = Companies and keywords

rule-P-7 = Building a company
    A company has one Officer.
    { mark-house } It has 3 to 12 models from one list, and costs at most 200 points. It may have each Independent once, and each Trooper four times. Both sides may use the same list.
rule-P-8 = Ranks
    The ranks are Officer, Independent and Trooper.
    { mark-house } The Officer gives orders (P-23), is never a prisoner, and is never Insignificant, a Latecomer or Linked. An Independent may have Command, and a Trooper has none.
rule-P-9 = Insignificant
    Such a model does not count for the first dominance. It neither frees prisoners nor prevents that.
    { mark-house } It has no control zone, and gives no support. Otherwise it acts and fights like any other.
rule-P-10 = Latecomer
    { mark-house } It arrives as turn 2 starts, and may activate in that turn. Set it in your half, in contact with your edge or a side edge, and over 3 from every enemy and cage. The side with dominance places first. With no legal spot, it tries again next turn.
rule-P-11 = Linked
    { mark-house } Linked models are recruited as a pair, at most one of each pair, and deploy within 3 of each other. After one activates, the other may go at once for nothing, even if the first fell. They may move apart, and are wounded and scored separately.
rule-P-12 = Frenzy and Slow
    { mark-house } A model with Frenzy has +1 Melee while wounded (P-34). A Slow weapon starts loaded, and needs the Reload action after each shot. A loaded weapon cannot be reloaded.
rule-P-43 = The four lists
    { mark-house } The Lantern Company, the Cinder Host, the Ash Pilgrims and the Salt Road Band are our own, with every name, number and cost.
    { mark-program } Point at any model to read its profile.

chapter-prisoners-setup = Dominance and set-up

rule-P-13 = The first dominance
    Each side adds its Command to its number of models, leaving out Insignificant ones. The higher total has dominance for set-up and turn 1. A tie goes to more models, then to the Officer with more Command, then to a coin.
    { mark-house } Insignificant models count for that tie-break.
rule-P-14 = Dominance in later turns
    From turn 2, it depends on the last turn’s losses.
    { mark-house } It goes to the side that eliminated the greater cost of enemy models. On a tie, it stays where it is.
rule-P-15 = Order of set-up
    { mark-house } Choose companies, find dominance, and place the cages. Then place terrain, pick prisoners and deploy.
rule-P-16 = Terraforming
    The table has nine sectors of 10 × 10. The sides bid for them, and each sector’s winner may place terrain there.
    { mark-house } Each side secretly shares 12 points, with at most 4 on a sector. A tied sector stays empty. Starting with dominance, the sides take turns to place one piece that costs no more than their bid, or none.
    { mark-house } A piece lies wholly in its sector, and at least 2 from cages and other pieces. An impassable one is also at least 2 from the edges, and outside the deployment zones.
    { mark-program } Sectors with room for nothing that you can afford are left empty unasked.
rule-P-17 = Terrain
    { mark-house } A bone field (cost 1) gives cover. A mire (1) is difficult. Rubble (2) is both. A pit (2) is impassable. A boulder (3) is impassable, and blocks sight.
    { mark-house } Distance counts double while a base’s centre is in difficult ground. For cover, see P-38.
rule-P-18 = The ready-made table
    { mark-house } You may skip terraforming. The table then has a boulder in the middle, and a bone field, a mire and rubble in each half.
rule-P-19 = Deploying
    { mark-house } Each model that is neither a prisoner nor a Latecomer goes wholly inside its zone, clear of bases, cages and impassable terrain.

chapter-prisoners-turn = The turn

rule-P-20 = The order of a turn
    Command points are refreshed, and dominance is settled. Its holder says which side goes first. The sides then take turns to activate one model, until all have acted.
    { mark-house } Latecomers arrive before that choice. A model is waiting if it is on the table, is not a prisoner, and has not yet acted. A side with nobody waiting is skipped.
rule-P-21 = Passing
    A side with fewer models waiting than the enemy may pass, as often as that is true. The first activation of a turn cannot be passed.
rule-P-22 = Command points
    A company’s pool is the sum of its models’ Command, and refills each turn. Orders are paid from it. A lost model takes its Command with it at once.
    { mark-house } Latecomers count from the start, and prisoners once they are freed.
rule-P-23 = Orders: Push and Follow up
    Orders reach the whole table.
    { mark-house } They need a living Officer. A Push costs 1 point for +1 Melee or Shoot on one roll, up to +2, ripostes included. It is declared before any die is rolled, by the active side first.
    { mark-house } A Follow up costs 2 points, and activates another of your models at once. A model that follows, by this order or as a partner (P-11), cannot itself be followed.
    { mark-program } Neither way of following is offered when the enemy has nobody waiting, since you go again anyway.

chapter-prisoners-moving = Moving and acting

rule-P-24 = One action
    An activated model takes one action: from P-28 if it is free, and from P-29 if it is engaged.
rule-P-25 = Moving
    A move need not be straight, or use its full length. A base never overlaps another.
    { mark-house } The path is measured at the base’s centre, and must stay clear of bases, cages and impassable terrain. Only a Charge or a Rush may come into contact with an enemy, and the move ends there.
    { mark-program } Drag a model, and its path bends round whatever is solid. Right-click to add a waypoint.
rule-P-26 = Control zones
    A model’s control zone reaches 1 from its base. An enemy that enters it must stop, or go on straight towards that model.
    { mark-house } Zones in which a move starts are ignored, and grazing a rim is not entering. Engaged models, Insignificant ones and those on cages have no zone. A model heading for a zone’s owner may charge another enemy that it meets on the way.
rule-P-27 = The shape of actions
    A model may move twice, or move and do something else, or move twice and attack at a penalty.
    { mark-unsure } The actions’ names, the Charge bonus and the Rush penalty.
    { mark-house } All their other details.
rule-P-28 = Actions of a free model
    { mark-unsure } Walk moves up to its Move, and Run up to twice its Move. Charge moves up to its Move into contact, and fights at +1 Melee. Rush moves up to twice its Move into contact, and fights at −1 Melee.
    { mark-unsure } Shoot fires once, and moves up to its Move before or after. Reload moves up to its Move, and loads a Slow weapon. Free (Concentrate) moves up to its Move, and opens a cage (P-M14).
    { mark-house } Charge and Rush need a legal path, but no line of sight. A Rush may be shorter than its Move. A model that shoots without moving chooses its move after the dice.
rule-P-29 = Actions of an engaged model
    { mark-unsure } Attack fights an enemy in contact. Hold does nothing. Disengage moves up to its Move, and Free (Concentrate) opens a cage without moving. Before either of those two, an enemy attacks with no riposte.
    { mark-house } The other side picks that enemy, which keeps its activation. A disengaging model declares its path first, may not meet another enemy on it, and must end out of contact.

chapter-prisoners-fighting = Fighting and shooting

rule-P-30 = The roll
    Roll a die for each point of Melee, up to five. Each point beyond rolls one die again. A die hits if it is at least the target’s Defence.
    { mark-unsure } Shoot works in the same way.
    { mark-house } Add all modifiers first, and always roll at least one die. Misses are rerolled for you.
rule-P-31 = Damage tables
    The number of hits gives the damage, on the weapon’s table.
    { mark-house } For one to five hits, Feeble does 2, 3, 4, 5 or 6. Light does 2, 4, 5, 7 or 9. Standard does 3, 5, 7, 9 or 11. Heavy does 4, 6, 9, 11 or 14.
rule-P-32 = Protection
    The target’s Protection is taken off the damage.
    { mark-house } It is taken once for the whole roll.
rule-P-33 = Elimination
    { mark-unsure } What is left comes off the target’s life. At 0 it is eliminated.
    { mark-house } There is no healing, and no test of morale.
rule-P-34 = Wounded
    A model that is low on life is wounded.
    { mark-house } That means half of its life or less, rounded down. It matters only for Frenzy (P-12).
rule-P-35 = Melee
    A melee is an exchange between two models. Both roll their Melee, the defender’s roll being its riposte, and both results count at once.
    { mark-house } So both may fall, and both sides then score. A model ripostes any number of times, whether or not it has activated.
rule-P-36 = Support
    Other models in a melee only lend support.
    { mark-house } Each friend in contact with your opponent, and with no other enemy, gives +1 Melee, up to +2. Insignificant models give none. Support counts for ripostes too.
rule-P-37 = Line of sight
    Sight needs a clear line from the centre of the shooter’s base to the target.
    { mark-house } Three lines are tried: to the target’s centre, and to both its sides. Boulders, cages and other bases block them. One clear line is enough.
rule-P-38 = Cover
    Cover gives protection.
    { mark-house } It is +2 Protection against a shot. A target has it if any of the three lines is blocked, or if the middle one meets a piece that gives cover. The piece that the shooter stands in is ignored.
rule-P-39 = Choosing a target
    You must shoot at the nearest enemy. You may pass over one that is in a melee, or whose cover gives at least as much as its own Protection.
    { mark-house } Only enemies in sight and in range count. One with no cover cannot be passed over for its Protection. Among enemies equally near, you choose.
rule-P-40 = The shot
    { mark-house } Only a free model with a loaded weapon shoots. It rolls its Shoot (P-30), and there is no riposte. Range changes nothing. A shot into a melee is at −2 Shoot, and never harms a friend.

chapter-prisoners-end = The end of the game

rule-P-41 = A fifth turn
    { mark-house } After turn 4, roll a die. On 4 or more, a fifth and last turn is played. Survivors are then scored (P-M26).
rule-P-42 = No early end
    { mark-house } Losing the Officer, or every model, does not end the game. A side may concede whenever it has a decision to make. It then loses whatever the score, and survivors are not scored.
