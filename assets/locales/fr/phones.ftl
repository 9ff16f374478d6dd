### Playing on phones, at the desk
phones-title = Jouer sur téléphone
phones-help = Chaque joueur scanne un code et garde ses secrets sur son téléphone : personne n’a plus à détourner les yeux.
phones-text = Rejoignez le Wi-Fi de cet ordinateur, puis visez votre place avec l’appareil photo. Il n’y a rien à installer.
phones-at-desk = À l’ordinateur
phones-at-desk-note = Scannez pour passer sur mobile
phones-between = À scanner
phones-joined = Connecté
phones-joined-note = Il ne voit que ses secrets
phones-quiet = Ne répond plus
phones-quiet-note = Réveillez-le, et il revient
phones-new-code = Autre code
phones-new-code-help = Déconnecte ce téléphone et affiche un code pour un autre. Les secrets de la place restent cachés entre-temps.
phones-take-back = Reprendre
phones-take-back-help = Déconnecte ce téléphone. La place se joue de nouveau à l’ordinateur, sans rien perdre.
phones-copy = Copier le lien
phones-copy-help = Le premier téléphone qui l’ouvre prend la place : ne le donnez qu’à son joueur.
phones-copied = Le lien est copié.
phones-not-copied = Le lien n’a pas pu être copié.
phones-count = Connectés : { $joined } sur { $seats }
phones-address-help = Écoute plutôt à cette adresse ({ $network }). Chaque place reçoit un nouveau code.
phones-stop = Arrêter
phones-stop-help = Cesse d’écouter, et ramène toutes les places à l’ordinateur.
phones-back = Retour à la partie
phones-joined-news = Désormais sur téléphone : { $seats }.
phones-stop-waiting = Arrêter les téléphones
phones-stop-waiting-help = Les téléphones attendent la prochaine partie, et y garderont leurs places.
phones-waiting = { $count ->
        [one] { $seats } choisit en secret, sur son téléphone.
       *[other] { $seats } choisissent en secret, sur leurs téléphones.
    }
phones-waiting-hint = Personne n’a à détourner les yeux. La partie reprend ici une fois les choix faits.
phones-waiting-absent = { $seat } : le téléphone ne répond pas. Réveillez-le, ou reprenez la place.
phones-undo-title = Ce coup a été joué sur un téléphone
phones-undo-text = La dernière décision est celle d’un joueur sur téléphone. La défaire d’ici fait de cette partie un entraînement.

## When a phone cannot connect

phones-checks = Pas de connexion ?
phones-checks-title = Ce qu’il faut vérifier
phones-check-wifi = 1. Le téléphone est sur le même réseau que cet ordinateur. Un Wi-Fi d’invités ou d’hôtel isole souvent les appareils.
phones-check-firewall = 2. Le pare-feu de cet ordinateur laisse Rangeband recevoir des connexions sur le port TCP { $port }.
phones-check-address = 5. { $address } est l’adresse de cet ordinateur sur ce réseau. S’il en a d’autres, elles sont proposées ici.
phones-check-vpn = 3. Aucun VPN n’est actif, d’un côté ou de l’autre, et le navigateur du téléphone peut ouvrir un simple lien http://.
phones-check-code = 4. Un code ne sert qu’au premier navigateur qui l’ouvre. Pour en changer, appuyez sur Autre code.
phones-loopback = Seul cet ordinateur peut joindre cette adresse. Elle vient de la variable { $name }.
phones-plain-http = Un téléphone ne reçoit que ses propres secrets. Ils circulent en HTTP non chiffré : jouez sur un réseau domestique de confiance.
phones-failed = Les téléphones ne peuvent pas se connecter
phones-no-network = Cet ordinateur n’est pas sur un réseau domestique. Connectez-le à votre Wi-Fi ou au partage de connexion d’un téléphone, puis réessayez.
phones-not-an-address = La variable { $name } contient « { $found } », qui n’est pas une adresse précise de cet ordinateur. Écrivez-en une comme 192.168.1.23, puis relancez Rangeband.
phones-port-taken = Un autre programme utilise le port { $port }, peut-être une autre fenêtre de Rangeband. Fermez-le, ou prenez un autre port.
phones-cannot-listen = Rangeband ne peut pas écouter sur { $address } : { $cause }
phones-any-port = Prendre un autre port
phones-try-again = Réessayer

## What a phone is told when it is refused

phones-refusal-malformed = L’ordinateur n’a pas compris. Rechargez la page.
phones-refusal-foreign = Seul le lien du code d’une place mène ici.
phones-refusal-not-found = Cette page n’existe pas.
phones-refusal-too-large = Ce message est trop long.
phones-refusal-too-fast = Trop de messages à la fois. Attendez une seconde.
phones-refusal-too-slow = Ce message a mis trop de temps à arriver. Réessayez.
phones-refusal-crowded = L’ordinateur a trop de connexions, et a donc fermé celle-ci.
phones-refusal-unknown-code = Ce code n’est plus valable. Scannez celui que l’ordinateur affiche.
phones-refusal-taken = Un autre téléphone a cette place. Appuyez sur Autre code à l’ordinateur pour la déplacer ici.
phones-refusal-no-seat = Ce téléphone n’a plus de place. Scannez un code sur l’ordinateur pour en prendre une.
phones-refusal-ended = L’ordinateur a arrêté le jeu sur téléphone.
phones-refusal-busy = L’ordinateur ne peut pas le prendre pour l’instant. Regardez son écran, puis réessayez.
phones-refusal-stale = La partie avait avancé : ce geste n’a rien fait.
phones-refusal-not-allowed = Un téléphone ne peut pas faire cela maintenant.
