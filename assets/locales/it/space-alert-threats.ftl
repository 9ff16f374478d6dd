sa-lane = { $lane ->
        [red] Zona rossa
        [white] Zona bianca
        [blue] Zona blu
       *[internal] Interna
    }
sa-serious = { $lane } · grave
sa-card-figures = { $code }. Punti ferita { $hit_points }, scudo { $shield }, velocità { $speed }. Vale { $destroyed } se distrutta{ $survived ->
        [0] .
       *[other] , { $survived } se superata.
    }
sa-card-mark = { $mark }: { $effects }

## What it does at X, Y and Z. These are joined with commas, in little room.

sa-effect-nothing = nulla
sa-effect-zones = { $zones ->
       *[Own] {""}
        [Others] {" "}alle altre zone
        [All] {" "}a tutte le zone
        [Sides] {" "}a rossa e blu
        [Central] {" "}alla bianca
    }
sa-effect-attack = attacco { $amount }{ sa-effect-zones }
sa-effect-damage = danno { $amount }{ sa-effect-zones }
sa-amount-hit-points = { $each ->
        [1] pari ai punti ferita rimasti
       *[other] { $each } × punti ferita rimasti
    }
sa-amount-crew = 1 per membro presente
sa-amount-cubes = 1 per cubo nel reattore
sa-effect-heal = cura { $amount }
sa-effect-heal-half = cura metà danni
sa-effect-suffer = subisce { $amount }
sa-effect-speed-up = velocità +{ $amount }
sa-effect-shield-up = scudo +{ $amount }
sa-effect-shield = scudo a { $amount }
sa-effect-wake = si rivela
sa-effect-aura = { $kind ->
        [StrongerAttacks] le altre attaccano con +1
        [StrongerShields] scudo +1 a ogni minaccia
        [DoubleOwnZone] danni doppi alla sua zona
       *[DoubleAllZones] danni doppi ovunque
    }
sa-effect-urge = le altre avanzano di 1
sa-effect-shields = { $zones ->
        [Own] lo scudo
        [Others] gli altri scudi
        [Sides] gli scudi laterali
        [Central] lo scudo bianco
       *[All] tutti gli scudi
    }
sa-effect-reactors = { $zones ->
        [Own] il reattore
        [Others] gli altri reattori
        [Sides] i reattori laterali
        [Central] il reattore centrale
       *[All] tutti i reattori
    }
sa-effect-drain = scarica di { $amount } { $stores }
sa-effect-empty = svuota { $stores }
sa-effect-leak = scarica { $stores } in danni
sa-effect-sabotage = toglie un cubo, o danno 1
sa-effect-charge = carica lo scudo
sa-effect-go = { $kind ->
        [Red] va verso il rosso
        [Blue] va verso il blu
       *[Lift] cambia ponte
    }
sa-effect-seek = va dove c’è più equipaggio
sa-effect-spread = { $kind ->
        [Red] si propaga verso il rosso
        [Blue] si propaga verso il blu
       *[Lift] si propaga all’altro ponte
    }
sa-effect-victims = { $kind ->
        [Here] i presenti
        [HereWithoutSquad] chi non ha squadra
        [OwnZone] chi è nella sua zona
        [OffBridge] chi non è in sala comando
        [SquadLeaders] i capisquadra
       *[Ship] tutti a bordo
    }
sa-effect-delay = ritarda { $victims }
sa-effect-knock-out = mette KO { $victims }
sa-effect-rocket = distrugge un razzo
sa-effect-fuel = distrugge una capsula
sa-effect-squad = disattiva la squadra in deposito
sa-effect-doom = { $kind ->
        [TakenOver] la nave è conquistata
        [BrokenApart] la nave si spezza
       *[Destroyed] la nave è distrutta
    }
sa-effect-if-damaged = se ha danni, { $then }
sa-effect-if-under = { $amount ->
        [1] se non ha danni, { $then }
       *[other] se ha meno di { $amount } danni, { $then }
    }

## Standing rules

sa-body-intruder = Si combatte con i robot. Parte in { $stations }.
sa-body-malfunction = Si ripara con { $system } in { $stations }.
sa-body-breach = Si ripara solo con gli intercettori.
sa-trait-NoRockets = I razzi la ignorano.
sa-trait-DoubleDamage = Ciò che supera lo scudo raddoppia.
sa-trait-Cloaked = Nessun’arma la vede prima di X.
sa-trait-PulseStripsShield = Non ha scudo nei turni in cui il cannone a impulsi la colpisce.
sa-trait-Cryoshield = La prima salva non le fa nulla.
sa-trait-Explodes = Il suo relitto infligge 1 danno a ogni altra minaccia esterna.
sa-trait-HiddenAtDistance3 = Nessun’arma la vede a distanza 3.
sa-trait-NoHeavyLasers = I laser pesanti la ignorano.
sa-trait-RocketsPassThrough = I razzi la puntano, ma non le fanno nulla.
sa-trait-OneDamageATurn = Le armi le infliggono al massimo 1 danno a turno.
sa-trait-Rammed = Se è il loro unico bersaglio, gli intercettori la speronano con forza 9 e il pilota va KO.
sa-trait-DrawsRockets = Ogni razzo la punta, e poi aggiunge 1 al suo scudo.
sa-trait-Retaliates = In ogni turno in cui subisce danni, attacca tutte le zone con forza 1.
sa-trait-ReturnsFire = Risponde al fuoco.
sa-trait-ReturnsFireOnceAwake = Dopo X risponde al fuoco.
sa-trait-RocketsAreHitPoints = Ha un punto ferita per ogni razzo a bordo.
sa-trait-Slime = Chi entra nella melma subisce un ritardo. Per ogni propaggine basta un colpo.
sa-trait-VentsSideways = L’ultima riparazione mette KO chi è nelle due stazioni accanto.
sa-trait-KnocksOutItsKiller = Chi la distrugge va KO.
sa-trait-Contaminates = Ogni colpo bonifica una stazione. Dopo Z, chi entra nelle altre va KO.
sa-trait-NeedsThreeAtOnce = Servono tre membri nello stesso turno.
sa-trait-debris = Una volta distrutta, attacca con forza { $amount } per ogni X e Y raggiunta.
sa-trait-teamwork = Ripararla in tutte le sue stazioni nello stesso turno infligge { $amount ->
        [one] 1 danno
       *[other] { $amount } danni
    } in più.
