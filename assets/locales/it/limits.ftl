## Files that are past a limit.

file-too-many-values = Il file supera il limite di { $limit } valori.
file-text-too-long = Un testo supera il limite di { $limit } byte.
file-too-many-faults = Ci sono altri errori. Ne sono elencati solo { $limit }.
file-too-many-items = Qui il massimo è { $limit }.
file-json-comment = JSON non ammette commenti.
file-json-last-comma = JSON non ammette la virgola dopo l’ultimo valore.
save-too-many-steps = Il salvataggio supera il limite di { $limit } passi.
save-too-many-events = Il salvataggio supera il limite di { $limit } eventi.
save-wild-number = Una lunghezza o un angolo non è un numero compreso entro ±{ $limit }.

## A game that is as long as a save can be.

xwing-no-record = La partita è troppo lunga
xwing-no-record-why = La sua cronologia ha raggiunto il massimo che un salvataggio può contenere. Puoi ancora annullare le mosse e guardare il replay.
prisoners-refusal-record = { xwing-no-record }
prisoners-refusal-record-why = { xwing-no-record-why }
sa-no-record = { xwing-no-record }
sa-no-record-why = { xwing-no-record-why }
