sa-cubes = { $cubes ->
        [one] { $cubes } cube
       *[other] { $cubes } cubes
    }

## The crew

sa-moved = { $who } rejoint { $station }.
sa-fired = { $who } tire avec le { $cannon }.
sa-filled = { $who } met { sa-cubes } dans { $store }.
sa-refuelled = { $who } dépense une capsule de carburant{ $cubes ->
        [0] , alors que le réacteur central était plein.
       *[other] , et le réacteur central gagne { sa-cubes }.
    }
sa-launched = { $who } lance un missile, qui frappera au prochain tour.
sa-maintained = { $who } entretient l’ordinateur.
sa-took-squad = { $who } prend une escouade de robots de combat.
sa-took-broken-squad = { $who } prend une escouade désactivée. Une autre action C la réparera.
sa-repaired-squad = { $who } répare l’escouade de robots de combat.
sa-looked = { $who } regarde par le hublot{ $together ->
        [one] .
       *[other] , ce qui fait { $together } à la fois.
    }
sa-took-off = { $who } décolle avec les intercepteurs.
sa-stayed-out = { $who } reste dans l’espace.
sa-landed = { $who } regagne la station supérieure rouge.
sa-fought = { $who } lance les robots de combat sur « { $threat } » : 1 dégât.
sa-repaired = { $who } intervient sur « { $threat } » : { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    }.
sa-helped = { $who } intervient sur « { $threat } » : { $together } sur les 3 qu’il faut en un même tour.

sa-idled = { $who } joue « { $action } », sans effet : { $why }.
sa-idle-no-energy = { $store } est vide
sa-idle-full = { $store } est plein
sa-idle = { $why ->
        [Hull] la coque barre le passage
        [AlreadyThere] c’est déjà sa station
        [AlreadyFired] cette arme a déjà tiré à ce tour
        [NoFuel] il ne reste aucune capsule de carburant
        [NoRockets] il ne reste aucun missile
        [AlreadyLaunched] un missile a déjà été lancé à ce tour
        [ComputerNotDue] l’ordinateur ne s’entretient qu’aux deux premiers tours d’une phase
        [AlreadyMaintained] l’ordinateur a déjà été entretenu dans cette phase
        [SquadGone] l’escouade rangée ici a déjà été prise
        [AlreadyLeading] une escouade active l’accompagne déjà
        [NoActiveSquad] aucune escouade active ne l’accompagne
        [InterceptorsOut] les intercepteurs ne sont pas à bord
        [NoIntruder] il n’y a aucun intrus ici
        [Ruined] une avarie a mis ce système hors service
       *[NotInThisMode] ce mode d’apprentissage ne l’utilise pas
    }

sa-delayed = { $who } subit un retard : { $why }. { $cards ->
        [0] La case { $slot } est vide, donc rien ne glisse.
        [one] Une carte glisse.
       *[other] { $cards } cartes glissent.
    }
sa-delayed-and-lost = { $delayed } La carte « { $action } » sort du plateau.
sa-delay-lift-taken = l’ascenseur de la zone { $zone } a déjà servi
sa-delay-lift-damaged = l’ascenseur de la zone { $zone } est endommagé
sa-delay-computer = l’ordinateur s’est mis en veille
sa-delay-slime = la station est pleine de glu
sa-delay-tripped = c’est un faux pas
sa-delay-in-space = seule l’action Robots de combat se joue dans l’espace
sa-delay-threat = la menace « { $threat } » lui fait obstacle
sa-knocked-out = La menace « { $threat } » assomme { $who }.
sa-contaminated = La station est contaminée, ce qui assomme { $who }.
sa-squad-disabled = La menace « { $threat } » riposte et désactive l’escouade.
sa-check-passed = Contrôle de l’ordinateur : il a été entretenu.
sa-check-failed = Contrôle de l’ordinateur : faute d’entretien, tout le monde à bord subit un retard sur son action suivante.

## Damage

sa-aimed = Le { $weapon } vise « { $threat } » avec une puissance de { $strength }.
sa-missed = Le { $weapon } n’a pas de cible.
sa-hit = La menace « { $threat } » { $damage ->
        [0] ne subit aucun dégât
        [one] subit 1 dégât
       *[other] subit { $damage } dégâts
    } : puissance { $strength } contre bouclier { $shield }.
sa-hit-capped = La menace « { $threat } » ne subit que { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    }, son maximum en un tour.
sa-cryoshield = Le cryobouclier de la menace « { $threat } » absorbe tout, et se brise.
sa-suffered = La menace subit elle-même { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    }.
sa-blasted = L’explosion inflige { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    } à « { $threat } ».
sa-destroyed = La menace « { $threat } » est détruite.
sa-debris = La menace « { $threat } » laisse des débris, qui poursuivent leur course.
sa-retaliated = La menace « { $threat } » contre-attaque.

## Threats

sa-appeared = La menace « { $threat } » apparaît en zone { $zone }.
sa-appeared-inside = La menace « { $threat } » apparaît à bord : { $stations }.
sa-advanced = La menace « { $threat } » avance de { $squares ->
        [one] { $squares } case
       *[other] { $squares } cases
    }.
sa-reached = La menace atteint { $mark }.
sa-reached-idly = La menace atteint { $mark }, et rien ne se passe.
sa-doubling = { $doubled ->
        [1] , soit { $damage } une fois doublé
       *[0] {""}
    }
sa-attacked = La menace attaque la zone { $zone } avec une puissance de { $strength } : { $damage ->
        [0] le bouclier absorbe tout.
       *[other] { $absorbed ->
            [0] le bouclier est vide, donc tout passe{ sa-doubling }.
           *[other] le bouclier absorbe { $absorbed } et le reste passe{ sa-doubling }.
        }
    }
sa-damaged = La menace inflige { $strength ->
        [one] { $strength } dégât
       *[other] { $strength } dégâts
    } à la zone { $zone }{ sa-doubling }.
sa-drew = Tuile : { $effect }.
sa-survived = La menace « { $threat } » disparaît : vous y avez survécu.
sa-healed = { $damage ->
        [0] La menace n’a rien à soigner.
       *[other] La menace récupère { $damage } PV.
    }
sa-sped = Sa vitesse passe à { $speed }.
sa-shielded = La menace « { $threat } » a désormais un bouclier de { $shield }.
sa-uncloaked = La menace se dévoile.
sa-matured = La menace arrive à maturité, et ripostera désormais.
sa-aura = { $aura ->
        [StrongerAttacks] Les autres menaces externes attaquent désormais à +1.
        [StrongerShields] Toutes les menaces externes ont désormais +1 en bouclier.
        [DoubleOwnZone] Les dégâts à sa zone sont désormais doublés.
       *[DoubleAllZones] Les dégâts à toutes les zones sont désormais doublés.
    }
sa-urged = La menace fait avancer les autres menaces externes.
sa-drained = { $cubes ->
        [0] La menace trouve { $store } vide.
       *[other] La menace siphonne { sa-cubes } dans { $store }.
    }
sa-charged = La menace transfère { sa-cubes } au bouclier de la zone { $zone }.
sa-went = La menace rejoint { $station }.
sa-spread = La menace s’étend à { $stations }.
sa-rocket-lost = La menace détruit un missile.
sa-fuel-lost = La menace détruit une capsule de carburant.
sa-stored-squad-disabled = La menace désactive l’escouade rangée ici.
sa-jumped = Le vaisseau passe en hyperespace.
