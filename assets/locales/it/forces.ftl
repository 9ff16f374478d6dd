## Choosing a squad or a company

force-ready-made = Di serie
force-printed = La missione prevede queste navi.
force-start = Inizia la partita
force-in-scenario = In questo scenario
force-given = Lo scenario propone questa forza.
force-fixed = Lo scenario ha già messo questa forza sul tavolo, quindi nessun’altra può sostituirla.
force-choose-all = Scegli chi gioca ogni fazione. Tieni le forze dello scenario, o scegline altre.
force-choose-players = Scegli chi gioca ogni fazione.
force-own = Personali
force-for-side = { $side }: { $name }
force-points = { $points ->
        [one] 1 punto
       *[other] { $points } punti
    }
force-not-legal = { $points ->
        [one] 1 punto
       *[other] { $points } punti
    } · non ancora in regola
force-flawed = Il file contiene errori
force-kept-as = Nel file { $file }
force-import = Importa
force-export = Esporta
force-edit = Modifica
force-copy = Copia
force-edit-copy = Modifica copia
force-copy-of = { $name } (copia)
force-delete = Elimina
force-go-on = Continua con il resto

## The builder

force-builder-help = Ogni modifica viene salvata subito, in { $folder }.
force-builder-in-scenario = Ogni modifica entra subito nello scenario.
force-search = Cerca per nome o effetto
force-click-to-add = Clicca per aggiungere
force-add = Aggiungi { $name }
force-not-found = Nessuna carta per questo slot corrisponde alla ricerca.
force-too-dear = Così superi il limite. Puoi aggiungere ora e togliere qualcos’altro.
force-empty-slot = Svuota lo slot
force-fitted = { $name } · { $cost }
force-one-more = Ancora { $name }
force-one-fewer = Rimuovi { $name }
force-no-more = Limite raggiunto
force-summary = Punti
force-of-limit = su { $limit }
force-unsaved = L’ultima modifica non è salvata. { $cause }
force-moved = Il suo file è di sola lettura, oppure è stato modificato da qualcos’altro. Le tue modifiche vanno in un nuovo file, e restano entrambi.
force-unwritable = Impossibile scrivere questi dati in un file.

## Files

force-import-text = Scegli il file, o incollane il testo. Puoi anche trascinare il file su questa finestra o metterlo in { $folder }.
force-import-yes = Importa il file
force-imported = Hai importato { $name }.
force-paste = Incolla dagli appunti
force-clipboard = Testo incollato
force-nothing-to-paste = Negli appunti non c’è testo. Prima copia l’intera lista.
force-to-clipboard = Copia negli appunti
force-copied = Hai copiato { $name } negli appunti.
force-no-clipboard = Impossibile accedere agli appunti. Scrivi invece un file.
force-delete-title = Eliminare { $name }?
force-delete-text = Sparisce dall’elenco. Il file resta nella cartella, con «.deleted» in fondo al nome.
force-delete-yes = Elimina
force-deleted = File messo da parte come { $file }
force-abandon-text = { $cause } Se esci ora, perdi le ultime modifiche. Per conservarle, resta ed esporta in un’altra cartella.
force-abandon = Esci senza salvare
force-stay = Resta

## Squads

squad-of-side = Squadrone { $side }
squad-builder = Crea uno squadrone: { $side }
squad-new = Nuovo squadrone
squad-none = Qui compaiono gli squadroni che crei o importi.
squad-unnamed = Squadrone senza nome
squad-name = Dai un nome allo squadrone
squad-recruits = Piloti
squad-back-to-recruits = Torna ai piloti
squad-not-found = Nessun pilota corrisponde alla ricerca. Per cercare una miglioria, clicca uno slot di una tua nave.
squad-roster = Squadrone
squad-roster-note = Clicca uno slot per riempirlo
squad-empty = Aggiungi un pilota dall’elenco a sinistra.
squad-legal = Lo squadrone è in regola.
squad-cannot-play = Lo squadrone non è ancora giocabile
squad-use = Usa lo squadrone
squad-figures = Abilità { $skill } · attacco { $attack } · agilità { $agility } · scafo { $hull } · scudi { $shields }{ $unique ->
        [0] {""}
       *[other] {" "}· unico
    }
squad-unique = unica
squad-slots = Slot: { $slots }.
squad-weapon = { $dice } dadi a gittata { $span ->
        [0] { $nearest }
       *[other] { $nearest }–{ $farthest }
    }
squad-deck-2012 = Mazzo dei danni 2012
squad-deck-2012-note = Dal primo set base
squad-deck-2015 = Mazzo dei danni 2015
squad-deck-2015-note = Dal secondo set base
squad-import-help = Importa un file XWS da un altro editor di squadroni.
squad-import-title = Importa uno squadrone XWS
squad-export-title = Esporta in XWS
squad-export-text = Gli altri editor di squadroni per la prima edizione possono leggere questo file.
squad-faulty-title = Lo squadrone non è utilizzabile così com’è
squad-refused-title = Il file non è utilizzabile come squadrone
squad-lacking = A Rangeband mancano queste carte: { $cards }. Senza il pilota si perde anche la sua nave.{ $count ->
        [0] {""}
        [one] {" "}Così la carta { $displaced } resta senza slot e va tolta.
       *[other] {" "}Così le carte { $displaced } restano senza slot e vanno tolte.
    }

## Companies

company-of-side = Compagnia { $side }
company-builder = Crea una compagnia
company-new = Nuova compagnia
company-none = Qui compaiono le compagnie che crei o importi.
company-unnamed = Compagnia senza nome
company-name = Dai un nome alla compagnia
company-recruits = Profili
company-not-found = Nessun profilo corrisponde alla ricerca.
company-roster = Compagnia
company-roster-note = Un Ufficiale e modelli della stessa lista
company-empty = Inizia con un Ufficiale dall’elenco a sinistra.
company-legal = La compagnia è in regola.
company-cannot-play = La compagnia non è ancora giocabile
company-use = Usa la compagnia
company-import-help = Importa una compagnia esportata da qualcuno.
company-import-title = Importa una compagnia
company-export-title = Esporta la compagnia
company-export-text = Il file cita i profili per nome. Se alcuni sono tuoi, passa anche i loro file.
company-faulty-title = La compagnia non è utilizzabile così com’è
company-refused-title = Il file non è utilizzabile come compagnia
company-lacking = Mancano questi profili: { $profiles }.
company-profiles = { $count ->
        [0] Per aggiungere profili tuoi, metti dei file RON in { $folder }.
        [one] Un tuo profilo viene letto da { $folder }.
       *[other] { $count } tuoi profili vengono letti da { $folder }.
    }
company-profiles-faulty = Questi file sono esclusi:
prisoners-fault-profile-taken = Esiste già un profilo «{ $word }». Dai a questo un altro id.
prisoners-fault-second-officer = Una compagnia ha un solo Ufficiale (P-7).
prisoners-fault-company-full = Una compagnia ha al massimo { $most } modelli (P-7).

## Scenarios

scenarios = Scenari
scenarios-help = Crea, modifica e gioca i tuoi scenari.
scenarios-where = I file in { $folder } compaiono qui e vengono riletti ogni volta che li salvi.
scenarios-own = Personali
scenarios-shipped = Inclusi
scenarios-none = Ancora nessuno. Premi Nuovo, oppure Modifica qui sotto.
scenarios-faulty = (con errori)
