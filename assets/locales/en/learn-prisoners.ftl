### The guided game of Prisoners. learn.ftl explains the form.

learn-prisoners-goal = Free your comrade
    You lead South, in blue. Each side holds one of the other’s models in a cage. You have one turn to get yours out.
learn-prisoners-first = Go first
    You hold dominance, so you say who starts. The sides then take turns to activate one model (P-20).
learn-prisoners-run = Run to the ring
    Drag your Swordhand into the ring, to keep North away from the cage that you hold. The gold button confirms the Run.
learn-prisoners-marks = Read the table
    The rim of a base shows its life, and a tick marks a model that has acted. Point at any model to see its card at the bottom left.
learn-prisoners-shoot = Shoot the Imp
    Click your Matchlock, then the Spark Imp, and confirm. Each die that reaches the target’s defence is a hit (P-30).
learn-prisoners-stay = Stay, and end your go
    A model that shoots first may still move. Press “{ pw-act-stay }”, and then “{ pw-follow-decline }”.
learn-prisoners-guard = The cage is guarded
    North’s Ravager has run up to the cage. Nobody can open it while an enemy is touching it (P-M14). A chain marks such a cage.
learn-prisoners-charge = Charge the guard
    Drag your Old Sergeant onto the Ravager, and confirm. Both roll at once. A Push, under the odds, buys better dice.
learn-prisoners-free = Open the cage
    The way is clear, so follow up at once, for 2 command points. Drag your Captain onto the cage, and confirm.
learn-prisoners-points = Conquest points
    Freeing a prisoner scored 3, and each enemy Trooper 1. If your comrade is alive at the end, that is 2 more (P-M26).
learn-prisoners-leave = Walk out
    A freed model acts in that same turn, and must leave its cage. Drag your Handgunner off it, and confirm.

## What the finish lists, one a line.

learn-prisoners-learnt =
    Activate models, and move them
    Shoot, charge, and spend command points
    Open a cage, and score conquest points
learn-prisoners-ahead = The table is larger, and you pick the prisoners and deploy your company. Each side has two to free, in four or five turns. Terrain gives cover, and Hint is always at hand.
