sa-cubes = { $cubes ->
        [one] 1 cubo
       *[other] { $cubes } cubi
    }

## The crew

sa-moved = { $who } raggiunge la { $station }.
sa-fired = { $who } spara col { $cannon }.
sa-filled = { $who } carica { $store } con { sa-cubes }.
sa-refuelled = { $who } consuma una capsula di carburante{ $cubes ->
        [0] , anche se il reattore centrale era pieno.
       *[other] {" "}e il reattore centrale riceve { sa-cubes }.
    }
sa-launched = { $who } lancia un razzo, che colpirà al prossimo turno.
sa-maintained = { $who } fa manutenzione al computer.
sa-took-squad = { $who } prende una squadra di robot.
sa-took-broken-squad = { $who } prende una squadra disattivata. Un’altra C la riparerà.
sa-repaired-squad = { $who } ripara la squadra di robot.
sa-looked = { $who } guarda dall’oblò{ $together ->
        [one] .
       *[other] : ora sono in { $together }.
    }
sa-took-off = { $who } decolla con gli intercettori.
sa-stayed-out = { $who } resta nello spazio.
sa-landed = { $who } rientra nella stazione rossa superiore.
sa-fought = { $who } manda i robot contro { $threat } e infligge 1 danno.
sa-repaired = { $who } interviene su { $threat } e infligge { $damage ->
        [one] 1 danno
       *[other] { $damage } danni
    }.
sa-helped = { $who } interviene su { $threat }: { $together } dei 3 necessari nello stesso turno.

sa-idled = { $who } gioca { $action }, senza effetto: { $why }.
sa-idle-no-energy = { $store } è vuoto
sa-idle-full = { $store } è pieno
sa-idle = { $why ->
        [Hull] c’è lo scafo di mezzo
        [AlreadyThere] è già lì
        [AlreadyFired] quell’arma ha già sparato in questo turno
        [NoFuel] le capsule di carburante sono finite
        [NoRockets] i razzi sono finiti
        [AlreadyLaunched] in questo turno è già partito un razzo
        [ComputerNotDue] la manutenzione serve solo nei primi due turni di una fase
        [AlreadyMaintained] in questa fase la manutenzione è già stata fatta
        [SquadGone] la squadra che era qui è già stata presa
        [AlreadyLeading] guida già una squadra attiva
        [NoActiveSquad] non guida una squadra attiva
        [InterceptorsOut] gli intercettori non sono attraccati
        [NoIntruder] qui non ci sono intrusi
        [Ruined] un guasto ha reso inservibile quel sistema
       *[NotInThisMode] non si usa in questa modalità di addestramento
    }

sa-delayed = { $who } subisce un ritardo: { $why }. { $cards ->
        [0] La casella { $slot } è vuota, quindi non slitta nulla.
        [one] Slitta una carta.
       *[other] Slittano { $cards } carte.
    }
sa-delayed-and-lost = { $delayed } La carta «{ $action }» esce dalla plancia.
sa-delay-lift-taken = l’ascensore della zona { $zone } è già stato usato
sa-delay-lift-damaged = l’ascensore della zona { $zone } è danneggiato
sa-delay-computer = il computer si è addormentato
sa-delay-slime = la stazione è piena di melma
sa-delay-tripped = inciampa
sa-delay-in-space = nello spazio si può giocare solo Robot
sa-delay-threat = la minaccia { $threat } è d’intralcio
sa-knocked-out = La minaccia { $threat } mette KO { $who }.
sa-contaminated = La stazione è contaminata e { $who } va KO.
sa-squad-disabled = La minaccia { $threat } risponde al fuoco e disattiva la squadra.
sa-check-passed = Controllo del computer: la manutenzione è stata fatta.
sa-check-failed = Controllo del computer: nessuno ha fatto manutenzione, quindi la prossima azione di tutti a bordo è ritardata.

## Damage

sa-aimed = Il { $weapon } punta su { $threat } con forza { $strength }.
sa-missed = Il { $weapon } non ha bersagli.
sa-hit = La minaccia { $threat } { $damage ->
        [0] non subisce danni
        [one] subisce 1 danno
       *[other] subisce { $damage } danni
    }: forza { $strength } contro scudo { $shield }.
sa-hit-capped = La minaccia { $threat } subisce solo { $damage ->
        [one] 1 danno
       *[other] { $damage } danni
    }, il suo massimo per turno.
sa-cryoshield = Il crioscudo della minaccia { $threat } ferma tutto e si infrange.
sa-suffered = Si infligge { $damage ->
        [one] 1 danno
       *[other] { $damage } danni
    }.
sa-blasted = L’esplosione infligge { $damage ->
        [one] 1 danno
       *[other] { $damage } danni
    } alla minaccia { $threat }.
sa-destroyed = Minaccia distrutta: { $threat }.
sa-debris = I detriti della minaccia { $threat } proseguono la corsa.
sa-retaliated = La minaccia { $threat } contrattacca.

## Threats

sa-appeared = La minaccia { $threat } compare nella zona { $zone }.
sa-appeared-inside = La minaccia { $threat } compare dentro la nave: { $stations }.
sa-advanced = La minaccia { $threat } avanza di { $squares ->
        [one] 1 spazio.
       *[other] { $squares } spazi.
    }
sa-reached = Raggiunge { $mark }.
sa-reached-idly = Raggiunge { $mark }, e non succede nulla.
sa-doubling = { $doubled ->
        [1] {" "}(con il raddoppio, { $damage })
       *[0] {""}
    }
sa-attacked = Attacca la zona { $zone } con forza { $strength }: { $damage ->
        [0] lo scudo assorbe tutto.
       *[other] { $absorbed ->
            [0] lo scudo è vuoto, quindi passa tutto{ sa-doubling }.
           *[other] lo scudo assorbe { $absorbed } e il resto passa{ sa-doubling }.
        }
    }
sa-damaged = Infligge { $strength ->
        [one] 1 danno
       *[other] { $strength } danni
    } alla zona { $zone }{ sa-doubling }.
sa-drew = Tessera: { $effect }.
sa-survived = La minaccia { $threat } se ne va e conta come superata.
sa-healed = { $damage ->
        [0] Non ha danni da curare.
        [one] Si cura: 1 danno in meno.
       *[other] Si cura: { $damage } danni in meno.
    }
sa-sped = La sua velocità diventa { $speed }.
sa-shielded = Lo scudo della minaccia { $threat } diventa { $shield }.
sa-uncloaked = Esce dall’occultamento.
sa-matured = Matura, e d’ora in poi risponde al fuoco.
sa-aura = { $aura ->
        [StrongerAttacks] Ora le altre minacce esterne attaccano con +1.
        [StrongerShields] Ora tutte le minacce esterne hanno scudo +1.
        [DoubleOwnZone] Ora i danni alla sua zona sono raddoppiati.
       *[DoubleAllZones] Ora i danni a tutte le zone sono raddoppiati.
    }
sa-urged = Fa avanzare le altre minacce esterne.
sa-drained = { $cubes ->
        [0] Trova vuoto { $store }.
       *[other] Scarica { $store } di { sa-cubes }.
    }
sa-charged = Sposta { sa-cubes } nello scudo della zona { $zone }.
sa-went = Raggiunge la { $station }.
sa-spread = Si propaga in { $stations }.
sa-rocket-lost = Distrugge un razzo.
sa-fuel-lost = Distrugge una capsula di carburante.
sa-stored-squad-disabled = Disattiva la squadra in deposito.
sa-jumped = La nave compie il salto nell’iperspazio.
