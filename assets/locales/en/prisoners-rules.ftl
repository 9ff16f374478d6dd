### Prisoners: the names of its pieces, actions and keywords.

prisoners-name-south = South
prisoners-name-north = North
prisoners-name-unknown = something unknown
prisoners-name-numbered = { $name } { $number }
prisoners-name-of-side = { $side }’s { $name }
prisoners-name-cage = cage { $name }
prisoners-name-terrain = the { $name }
prisoners-name-sector = { $sector ->
        [0] the south-west sector
        [1] the south sector
        [2] the south-east sector
        [3] the west sector
        [4] the centre sector
        [5] the east sector
        [6] the north-west sector
        [7] the north sector
        [8] the north-east sector
       *[other] an unknown sector
    }
prisoners-name-turn = { $turn ->
        [0] Set-up
       *[other] Turn { $turn }
    }
prisoners-name-officer = Officer
prisoners-name-independent = Independent
prisoners-name-trooper = Trooper

## Actions

prisoners-action-walk = Walk
prisoners-action-run = Run
prisoners-action-charge = Charge
prisoners-action-rush = Rush
prisoners-action-shoot = Shoot
prisoners-action-reload = Reload
prisoners-action-free = Free
prisoners-action-attack = Attack
prisoners-action-disengage = Disengage
prisoners-action-hold = Hold
prisoners-action-on = { $action } { $model }

## What changes a roll

prisoners-modifier-charge = Charge
prisoners-modifier-rush = Rush
prisoners-modifier-frenzy = Frenzy
prisoners-modifier-support = support
prisoners-modifier-push = Push
prisoners-modifier-into-melee = an engaged target

## Keywords

prisoners-keyword-large = Large
prisoners-keyword-large-help = It stands on a wider base.
prisoners-keyword-insignificant = Insignificant
prisoners-keyword-insignificant-help = It cannot free a prisoner or guard a cage, has no control zone and gives no support.
prisoners-keyword-latecomer = Latecomer
prisoners-keyword-latecomer-help = It is not deployed, but comes on later at an edge of its own half.
prisoners-keyword-frenzy = Frenzy
prisoners-keyword-frenzy-help = +{ $bonus } in melee at { $life } life or less.
prisoners-keyword-linked = Linked
prisoners-keyword-linked-help = It is deployed and caged with its partner, and may activate right after it for nothing.
prisoners-keyword-slow = Slow
prisoners-keyword-slow-help = Its ranged weapon must be reloaded after each shot.

## The result

prisoners-result-won = { $side } wins
prisoners-result-draw = A draw
prisoners-result-points = The conquest points are { $more } to { $fewer } after turn { $turns }.
prisoners-result-level = The conquest points are level at { $points } after turn { $turns }.
prisoners-result-conceded = { $side } concedes.

## The command line

prisoners-cli-odds-row = { $hits ->
        [one] 1 hit
       *[other] { $hits } hits
    }, { $damage } damage: { $chance }
prisoners-cli-odds-mean = Average damage: { $damage }
