sa-lane = { $lane ->
        [red] Zone rouge
        [white] Zone blanche
        [blue] Zone bleue
       *[internal] Interne
    }
sa-serious = { $lane } · sérieuse
sa-card-figures = { $code }. { $hit_points } PV, bouclier { $shield }, vitesse { $speed }. Rapporte { $destroyed } si vous détruisez cette menace{ $survived ->
        [0] .
       *[other] , { $survived } si vous y survivez.
    }
sa-card-mark = { $mark } : { $effects }

## What it does at X, Y and Z. These are joined with commas, in little room.

sa-effect-nothing = rien
sa-effect-zones = { $zones ->
       *[Own] {""}
        [Others] {" "}sur les autres zones
        [All] {" "}sur chaque zone
        [Sides] {" "}en zones latérales
        [Central] {" "}en zone blanche
    }
sa-effect-attack = attaque { $amount }{ sa-effect-zones }
sa-effect-damage = dégâts { $amount }{ sa-effect-zones }
sa-amount-hit-points = { $each ->
        [1] selon ses PV restants
       *[other] { $each } × ses PV restants
    }
sa-amount-crew = 1 par équipier présent
sa-amount-cubes = 1 par cube du réacteur
sa-effect-heal = soigne { $amount }
sa-effect-heal-half = soigne la moitié
sa-effect-suffer = subit { $amount }
sa-effect-speed-up = vitesse +{ $amount }
sa-effect-shield-up = bouclier +{ $amount }
sa-effect-shield = bouclier à { $amount }
sa-effect-wake = se dévoile
sa-effect-aura = { $kind ->
        [StrongerAttacks] les autres attaquent à +1
        [StrongerShields] bouclier +1 pour toutes
        [DoubleOwnZone] dégâts doublés dans sa zone
       *[DoubleAllZones] tous dégâts doublés
    }
sa-effect-urge = les autres avancent de 1
sa-effect-shields = { $zones ->
        [Own] le bouclier
        [Others] les autres boucliers
        [Sides] les boucliers latéraux
        [Central] le bouclier blanc
       *[All] tous les boucliers
    }
sa-effect-reactors = { $zones ->
        [Own] le réacteur
        [Others] les autres réacteurs
        [Sides] les réacteurs latéraux
        [Central] le réacteur central
       *[All] tous les réacteurs
    }
sa-effect-drain = siphonne { $amount } dans { $stores }
sa-effect-empty = vide { $stores }
sa-effect-leak = vide { $stores }, autant de dégâts
sa-effect-sabotage = siphonne un cube, sinon 1 dégât
sa-effect-charge = remplit le bouclier
sa-effect-go = { $kind ->
        [Red] va vers le rouge
        [Blue] va vers le bleu
       *[Lift] change de pont
    }
sa-effect-seek = va vers le plus d’équipiers
sa-effect-spread = { $kind ->
        [Red] s’étend vers le rouge
        [Blue] s’étend vers le bleu
       *[Lift] s’étend à l’autre pont
    }
sa-effect-victims = { $kind ->
        [Here] les présents
        [HereWithoutSquad] les présents sans escouade
        [OwnZone] l’équipage de sa zone
        [OffBridge] l’équipage hors passerelle
        [SquadLeaders] les chefs d’escouade
       *[Ship] tout le monde à bord
    }
sa-effect-delay = retarde { $victims }
sa-effect-knock-out = assomme { $victims }
sa-effect-rocket = détruit un missile
sa-effect-fuel = détruit une capsule
sa-effect-squad = désactive l’escouade rangée
sa-effect-doom = { $kind ->
        [TakenOver] s’empare du vaisseau
        [BrokenApart] disloque le vaisseau
       *[Destroyed] détruit le vaisseau
    }
sa-effect-if-damaged = si blessée, { $then }
sa-effect-if-under = { $amount ->
        [1] si indemne, { $then }
       *[other] à moins de { $amount } dégâts subis, { $then }
    }

## Standing rules

sa-body-intruder = À combattre aux robots. Débute à { $stations }.
sa-body-malfunction = À réparer avec l’action { $system } à { $stations }.
sa-body-breach = Ne se répare qu’avec les intercepteurs.
sa-trait-NoRockets = Les missiles l’ignorent.
sa-trait-DoubleDamage = Ce qui passe le bouclier est doublé.
sa-trait-Cloaked = Invisible aux armes avant X.
sa-trait-PulseStripsShield = Sans bouclier au tour où le canon à impulsions l’atteint.
sa-trait-Cryoshield = La première salve ne lui fait rien.
sa-trait-Explodes = Son épave inflige 1 dégât à toutes les autres menaces externes.
sa-trait-HiddenAtDistance3 = Invisible aux armes à distance 3.
sa-trait-NoHeavyLasers = Les lasers lourds l’ignorent.
sa-trait-RocketsPassThrough = Les missiles visent cette menace, sans effet.
sa-trait-OneDamageATurn = Les armes lui font au plus 1 dégât par tour.
sa-trait-Rammed = Si c’est leur seule cible, les intercepteurs l’éperonnent pour 9, et le pilote est assommé.
sa-trait-DrawsRockets = Attire tous les missiles, et chacun ajoute 1 à son bouclier.
sa-trait-Retaliates = Attaque toutes les zones à 1 à chaque tour où des dégâts l’atteignent.
sa-trait-ReturnsFire = Riposte.
sa-trait-ReturnsFireOnceAwake = Riposte après X.
sa-trait-RocketsAreHitPoints = 1 PV par missile à bord.
sa-trait-Slime = Entrer dans la glu vaut un retard. Un seul coup vient à bout de chaque rejeton.
sa-trait-VentsSideways = La dernière réparation assomme l’équipage des deux stations voisines.
sa-trait-KnocksOutItsKiller = Qui détruit cette menace est assommé.
sa-trait-Contaminates = Chaque coup assainit une station. Après Z, les autres assomment quiconque y entre.
sa-trait-NeedsThreeAtOnce = Il faut s’y mettre à trois dans le même tour.
sa-trait-debris = À sa destruction, attaque à { $amount } pour chaque X et Y atteint.
sa-trait-teamwork = Réparer toutes ses stations en un même tour lui inflige { $amount } de plus.
