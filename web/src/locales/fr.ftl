### Cette traduction a été écrite par un modèle de langage, et aucune personne de langue maternelle française ne l’a relue.
### docs/languages.md explique comment la corriger.

## Parts that several sentences share

both = { $first } { $second }
line = { NUMBER($line, useGrouping: 0) }
rarity =
    { $rarity ->
        [UR] Ultra Rare
        [SR] Super Rare
        [R] Rare
       *[C] Commune
    }
rarity-plural =
    { $rarity ->
        [UR] Ultra Rares
        [SR] Super Rares
        [R] Rares
       *[C] Communes
    }
rarity-masculine =
    { $rarity ->
        [UR] Ultra Rare
        [SR] Super Rare
        [R] Rare
       *[C] Commun
    }
place =
    { $place ->
        [1] première
        [2] deuxième
        [3] troisième
        [4] quatrième
       *[5] cinquième
    }
other-place =
    { $other_place ->
        [2] deuxième
        [3] troisième
        [4] quatrième
       *[5] cinquième
    }
of-pack =
    { $pack ->
        [0] { "" }
       *[other] { " " }du paquet { $pack }
    }
which-visit =
    { $number ->
        [0] Cette visite
       *[other] La visite { $number }
    }
what =
    { $what ->
        [backup] La copie de secours
        [booster] L’indice d’un booster
        [budget] Un budget
        [calibration] Le calibrage
        [collection] La collection
        [copies] Le nombre d’exemplaires
        [count] La quantité
        [delay-hit] Le délai atteint
        [duels] Le nombre de duels par jour
        [effort] L’effort
        [first-frame] La première frame
        [frame] La frame
        [frame-hit] La frame atteinte
        [guarantee] Le compteur d’une garantie
        [held] La quantité d’une carte
        [last-frame] La dernière frame
        [length] La longueur d’une fenêtre
        [level] Le niveau
        [link] Le lien
        [position] Une position
        [price] Un prix
        [seed] Une seed
        [skip] Un saut
        [slot] Une case
        [stage] Le chapitre
        [table] La table des boosters
        [wait] L’attente
       *[other] { $what }
    }
guarantee = La garantie : après deux doublons de suite d’une même rareté dans un booster, sa prochaine carte de cette rareté est une carte qui te manque.

## How far the Shop can be trusted

trust-typed = La frame que tu as tapée est peut-être un peu décalée. Ton premier paquet la vérifiera.
trust-several = Plusieurs ordres de cartes correspondent à tes paquets. Un autre paquet devrait trancher.
trust-unexplained = Un des paquets du jour a peut-être été oublié ou mal saisi.
trust-last-card = Une carte a peut-être été mal saisie.
trust-one-pack = Cela repose sur très peu de cartes : une seule erreur de saisie pourrait changer le résultat. Un autre paquet le vérifiera.
trust-boxes = La place des paquets dans les cases repose sur très peu de cartes. Chaque paquet que tu ouvres la vérifie.
trust-too-little = Il n’y a pas encore assez d’indices. Achète n’importe quel paquet et saisis ses cartes.
corrected = La garantie des { rarity-plural } du booster { $booster } n’a pas agi comme ta collection le laissait prévoir. Les cartes rares qui en dépendent ne sont plus sûres.

## What could spoil a plan, or hide a better one

maybe-sold = La case { $slot } du booster { $booster } est peut-être déjà vendue.
unexplained = Un paquet du jour reste inexpliqué et pourrait changer le résultat.
several-seeds = Plusieurs ordres de cartes sont encore possibles.
wrong-tap = Une carte précédente a peut-être été mal saisie.
unknown-guarantee = Cela dépend des cartes que tu possèdes. { guarantee }
hidden-guarantee = Une garantie que Packseer ignore pourrait changer cela.
unmarked = Tu possèdes peut-être déjà certaines des cartes non marquées.

## What is worth buying

tip-no-slots = Les boîtes du jour ne sont pas encore connues. Chaque paquet saisi en dévoile un peu plus.
tip-no-points = Aucun booster en vente n’a de paquet pour les points qu’il te reste.
tip-nothing-new = Aucun des prochains paquets ne se termine par une carte qui te manque.

## Doubts, and the questions that settle them

yes = Oui
no = Non
from-yesterday = Cela date d’hier. { $first }
doubt-guarantee = La garantie a peut-être choisi une des cartes précédentes.
ask-was-new = La carte { $card } était-elle nouvelle pour toi ?
ask-which-owned =
    { $count ->
        [1] Possèdes-tu cette carte ?
        [2] Lesquelles de ces deux cartes possèdes-tu ?
        [3] Lesquelles de ces trois cartes possèdes-tu ?
        [4] Lesquelles de ces quatre cartes possèdes-tu ?
        [5] Lesquelles de ces cinq cartes possèdes-tu ?
       *[other] Lesquelles de ces { $count } cartes possèdes-tu ?
    }
ask-duplicates = Tes deux dernières { rarity-plural } du booster { $booster } étaient-elles toutes deux des cartes que tu avais déjà ?
ask-duplicates-before = Avant { $card }, tes deux dernières { rarity-plural } du booster { $booster } étaient-elles toutes deux des cartes que tu avais déjà ?
doubt-rule = La garantie n’a pas agi comme Packseer le prévoyait : les cartes rares ne sont donc plus sûres.
ask-rule = As-tu acheté des paquets sans les saisir ?
reply-count-again = Oui
doubt-last-card = Packseer n’attendait pas { $card }. C’est peut-être une erreur de saisie.
ask-last-card = La dernière carte du paquet { $pack } était-elle bien { $card } ?
reply-it-was = Non, c’était { $card }
reply-another-card = Non, une autre carte
doubt-which-card = La dernière carte du paquet { $pack } est inconnue : elle n’est donc pas encore dans ta collection.
ask-which-card = Quelle était la dernière carte du paquet { $pack } ?
reply-card = { $card }
reply-not-known = Je ne sais pas
doubt-gap = Un achat fait avant le paquet { $pack } n’a pas été noté : certaines cases sont donc peut-être vendues.
ask-which-pack = Quel paquet as-tu acheté sans le noter ?
ask-add-packs = As-tu acheté des paquets à ce moment-là ? Ajoute-les sur la page Jour.
reply-pack = { $booster }, { rarity }
reply-pack-and-more = { $booster }, { rarity }, puis d’autres
reply-no-pack = Je n’ai acheté aucun paquet
doubt-possible-gap = Soit un paquet n’a pas été noté, soit la garantie n’a pas agi comme Packseer le prévoyait.
ask-gap = Avant le paquet { $pack }, en as-tu acheté un sans le noter ?
doubt-mark = Un paquet non noté change tous les suivants, et ses cartes ne sont pas dans ta collection.
ask-mark = Tu as marqué la case { $slot } du booster { $booster } comme vendue. Venais-tu de l’acheter ?
reply-bought-it = Oui, et elle contenait ces cartes
reply-gone-before = Non, elle était déjà vide
reply-all-gone-before = Non, et je n’ai pas non plus acheté les autres cases marquées
doubt-misfit = Le paquet { $pack } n’a jamais correspondu : les boîtes et les cases vendues sont donc peut-être fausses.
ask-only-that-pack = Est-ce toujours le même jour, et tous les autres paquets sont-ils notés ?
reply-only-that-pack = Oui, seul ce paquet était faux
doubt-started-over = Tu as recommencé : Packseer n’est donc plus sûr des boîtes ni de tes cartes. Si la réponse est non, continue simplement à jouer.
ask-same-day = Est-ce toujours le même jour dans le jeu, sans redémarrage depuis ton premier paquet ?
reply-all-recorded = Oui, et j’ai saisi tous les paquets
reply-some-unrecorded = Oui, mais j’ai pu oublier un paquet
doubt-slot = Une case du booster { $booster } est vendue, mais on ne sait pas laquelle.
ask-slot = De quelle case du booster { $booster } venait le paquet { $pack } ?
reply-slot = Case { $slot }
doubt-slot-back = La case { $slot } du booster { $booster } est peut-être de nouveau pleine depuis le redémarrage.
ask-slot-sold = La case { $slot } du booster { $booster } est-elle vendue ?
why-prize = La réponse détermine quels paquets mènent à ta carte.
why-next-pack = Une seule réponse peut suffire à rendre le prochain paquet sûr.

## Repairs

slip-card = La { place } carte{ of-pack } était { $card }, et non { $other_card }.
slip-not-card = La { place } carte{ of-pack } n’était pas { $other_card }.
slip-colour = La { place } carte{ of-pack } était { $card }, qui n’est pas de cette couleur.
slip-not-colour = La { place } carte{ of-pack } n’était pas de cette couleur.
slip-whole-pack = Les cartes{ of-pack } étaient en fait : { $cards }.
slip-swap = La { place } et la { other-place } carte{ of-pack } ont été inversées.
slip-order = Les cartes{ of-pack } sont sorties dans cet ordre : { $cards }.
slip-some-order = Les cartes{ of-pack } sont sorties dans un autre ordre.
slip-slot = Les cartes{ of-pack } correspondent, mais pas la case { $slot }.
slip-slot-known = Les cartes{ of-pack } correspondent, mais pas la case { $slot }. La case { $number }, elle, correspond.
slip-booster = Le paquet { $pack } ne venait pas du booster { $booster }, mais d’un autre.
slip-ownership = La garantie a donné { $card } : tu n’avais donc pas encore cette carte. Oublier quelles { rarity-plural } du booster { $booster } tu possèdes.
slip-rarity = Le paquet { $pack }, case { $slot } du booster { $booster }, n’était pas { rarity-masculine }.
slip-gap =
    { $pack ->
        [0] Un ou plusieurs paquets ont été achetés avant celui-ci sans être notés.
       *[other] Un ou plusieurs paquets ont été achetés avant le paquet { $pack } sans être notés.
    }
slip-skipped = Un paquet de cette boîte a été ouvert sans être noté : ces cartes viennent donc de la case { $slot }.
slip-drift =
    { $count ->
        [one] Le jeu a { $count } tirage d’avance sur les paquets notés.
       *[other] Le jeu a { $count } tirages d’avance sur les paquets notés.
    }
slip-not-first = { which-visit } au comptoir n’était pas la première du jour.
slip-first = { which-visit } était la première du jour.
slip-first-of-new-day = { which-visit } était la première d’un nouveau jour.
slip-later-on-new-day =
    { $number ->
        [0] Un nouveau jour a commencé avant cette visite, qui n’en était pas la première.
       *[other] Un nouveau jour a commencé avant la visite { $number }, qui n’en était pas la première.
    }
slip-frame = La frame que tu as tapée était fausse.
slip-left = Tu as quitté le comptoir avant ce paquet.
slip-new-day = Un nouveau jour a commencé avant ce paquet.
slip-reset = Tu as redémarré à ta dernière sauvegarde avant ce paquet.
slip-reset-before-visit =
    { $number ->
        [0] Tu as redémarré à ta dernière sauvegarde avant cette visite.
       *[other] Tu as redémarré à ta dernière sauvegarde avant la visite { $number }.
    }

## The Day page

row-visit =
    { $kind ->
        [first] Visite { $number }, la première du jour
       *[other] Visite { $number }
    }
row-gap = Paquets non notés
row-sold = Case { $slot } du booster { $booster } marquée comme vendue
row-save = Tu as sauvegardé
row-reset = Tu as redémarré à ta dernière sauvegarde

## The names of actions, for Undo and Redo

action-visit = l’arrivée au comptoir
action-pack = le paquet du booster { $booster }
action-pack-in-slot = le paquet du booster { $booster }, case { $slot }
action-packs = { $count } paquets
action-repair = la correction
action-sold = le marquage de la case { $slot } comme vendue
action-unsold = le marquage de la case { $slot } comme non vendue
action-card = la modification de la carte { $card }
action-cards = la modification de { $count } cartes
action-guarantee = ta réponse sur la garantie
action-leave = le départ du comptoir
action-day = le nouveau jour
action-save = la sauvegarde
action-reset = le redémarrage
action-both = { $first } et { $second }

## Plans, windows and routes

claim-any-collection = Cela marche quelles que soient tes cartes.
claim-new-cards =
    { $count ->
        [one] { $count } nouvelle carte.
       *[other] { $count } nouvelles cartes.
    }
claim-cheapest = Aucun plan n’est moins cher.
claim-most = Aucun plan n’en donne plus.
claim-least-cost = Aucun plan ne coûte moins de { $count }.
claim-most-cards = Aucun plan n’en donne plus de { $count }.
claim-unmarked = Les cartes non marquées comptent comme nouvelles.
locked = { $card } se trouve dans le booster { $booster }, qui n’est pas encore en vente.
sold-out = Le booster { $booster } est épuisé pour aujourd’hui.
too-few-packs =
    { $count ->
        [one] Il faut { $count } paquet de type { rarity-masculine } du booster { $booster }, et sa boîte en a { $number } aujourd’hui.
       *[other] Il faut { $count } paquets de type { rarity-masculine } du booster { $booster }, et sa boîte en a { $number } aujourd’hui.
    }
none-left = Le booster { $booster } n’a plus de paquet { rarity-masculine } aujourd’hui.
boxes-too-empty = Il reste trop peu de paquets dans les boîtes en vente.
no-order = Quel que soit l’ordre, les paquets restants ne le permettent pas pendant cette visite.
no-order-for-budget = Aucun ordre de paquets ne le permet pour { $count } points ou moins pendant cette visite.
none-on-sale = Aucun booster n’est marqué comme en vente.
nothing-missing = Il ne manque rien.
all-bought = Ce sont toutes les cartes que cet objectif permet d’acheter.
budget-spent = Le budget est épuisé.
all-sold-out = Les paquets qui pourraient contenir une carte manquante sont épuisés jusqu’à demain.
some-sold-out = Ce sera moins cher un autre jour. Pour { $count } des cartes manquantes, les paquets sont épuisés jusqu’à demain, et ces paquets peuvent aussi donner les autres cartes.
little-new = Ce sera moins cher un autre jour. Trop peu des prochains paquets apportent du nouveau.
remedy =
    { $kind ->
        [return] Quitte le comptoir et reviens : chaque visite a un nouvel ordre de cartes.
        [timer] Utilise le Minuteur pour aller au comptoir à un moment où le premier paquet contient la carte.
        [wait] Demain, les boîtes seront de nouveau pleines. Attends un jour, ou demandes-en moins aujourd’hui.
        [budget] Augmente le budget.
       *[unlock] Attends que ce booster soit en vente, ou laisse cette carte de côté.
    }
route-barred = La garantie est active : le seul paquet qui pourrait contenir { $card } donne donc une carte qui te manque.
no-route = Aucune frame de cette plage n’offre de parcours.
no-route-for-budget = Aucune frame de cette plage n’offre de parcours pour { $count } points ou moins.
nothing-wanted = Tu as toutes les cartes de cette liste.
goal-needs-budget = Un maximum de nouvelles cartes, mais pour combien de points ? Indique un budget.
goal-needs-card = Indique au moins une carte voulue.
too-many-wants = Un plan accepte jusqu’à { $high } cartes voulues, pas { $count }.
plan-link-damaged = Ce lien est endommagé ou incomplet. Redemande-le.
plan-of-other-table = Ce plan a été fait avec une autre table des boosters que celle utilisée ici.

## Decks

deck-code-damaged = Ce lien ydke:// est endommagé ou incomplet. Copie-le de nouveau, en entier.
too-many-for-a-deck = Il y a trop d’exemplaires de la carte { $card }. Une liste de Deck en accepte jusqu’à { $high } par carte.
deck-too-long = Cette liste compte plus de { $high } cartes différentes : ce n’est donc pas un Deck. Importe-la dans l’onglet { tab-cards }.
deck-too-small = Le Main Deck doit avoir au moins { $low } cartes, et il en a { $count }.
deck-too-large =
    { $kind ->
        [fusion] Le Fusion Deck peut avoir jusqu’à { $high } cartes, et il en a { $count }.
        [side] Le Side Deck peut avoir jusqu’à { $high } cartes, et il en a { $count }.
       *[main] Le Main Deck peut avoir jusqu’à { $high } cartes, et il en a { $count }.
    }
wrong-part =
    { $kind ->
        [fusion] { $card } ne peut pas aller dans le Fusion Deck.
        [side] { $card } ne peut pas aller dans le Side Deck.
       *[main] { $card } ne peut pas aller dans le Main Deck.
    }
not-in-this-game = { $name } n’existe pas dans ce jeu.
password-not-in-this-game = Le mot de passe { $text } n’existe pas dans ce jeu.
limit-not-known = Le jeu restreint la carte { $card } : il n’en autorise donc peut-être pas { $count } exemplaires.
over-the-limit =
    { $high ->
        [0] La carte { $card } est interdite.
        [1] Le jeu autorise un seul exemplaire de la carte { $card }, et ce Deck en a { $count }.
       *[other] Le jeu autorise { $high } exemplaires de la carte { $card }, et ce Deck en a { $count }.
    }
ready-title =
    { $kind ->
        [first] Premiers pas
        [hitters] Gros bras
        [warriors] Troupe de Guerriers
        [burn] À petit feu
       *[best] Le top de la boutique
    }
ready-about =
    { $kind ->
        [first] Les plus forts monstres sans Sacrifice du début du jeu, et des Pièges pour gagner leurs combats.
        [hitters] Des monstres à 1 800 d’attaque et plus, et des cartes qui leur ouvrent la voie.
        [warriors] Des Guerriers qui s’appellent et se renforcent les uns les autres.
        [burn] Bloque toutes les attaques et retire des points de vie grâce aux effets.
       *[best] Les cartes les plus fortes du jeu, chacune efficace à elle seule.
    }
good-used = Jouée dans { $count } des { $high } bons Decks de l’époque du jeu.
good-limited =
    { $high ->
        [1] Si forte que le jeu n’en autorise qu’un exemplaire.
       *[other] Si forte que le jeu n’en autorise que { $high } exemplaires.
    }
good-attack = { $count } d’attaque, sans Sacrifice.

## The Timer

counter-not-known = Le compteur de la DS n’est plus connu. Redémarre-la, ou marque une visite dans le Minuteur.
recorded-since-run = Tu as noté autre chose dans la Boutique depuis cet essai. Annule-le, ou abandonne l’essai.
miss-too-large = Aucun calibrage ne peut rattraper un écart de { $count }.
target-too-soon = Avec ce calibrage, la cible tombe avant le départ du Minuteur. Vise plus tard.
hit-far-after = { $number }, c’est { $count } secondes après la cible, { $high }.
hit-far-before = { $number }, c’est { $count } secondes avant la cible, { $high }.

## Duelists

trader-gone =
    { $kind ->
        [ntsc] Impossible d’obtenir { $card } sur une cartouche américaine. Cette carte ne s’échange qu’avec { $any_of }, après le dernier boss, mais ce personnage n’est alors plus en ville.
       *[pal] Impossible d’obtenir { $card } sur une cartouche européenne. Cette carte ne s’échange qu’avec { $any_of }, après le dernier boss, mais ce personnage n’est alors plus en ville.
    }
needs-a-god = Impossible d’obtenir { $card } sans gagner d’abord une carte de Dieu dans l’histoire. Ses échanges tournent en rond : chacun coûte une carte que seul un autre d’entre eux donne.
need-a-god = Impossible d’obtenir ces cartes sans gagner d’abord une carte de Dieu dans l’histoire : { $cards }. Leurs échanges tournent en rond : chacun coûte une carte que seul un autre d’entre eux donne.
price-in-no-booster = La carte demandée en échange n’est dans aucun booster de cette table.
no-such-duelist = Aucun Duelliste ne s’appelle { $typed }.
no-such-part = À aucun moment du chapitre { $number } on ne trouve { $all_of } en ville.
no-such-stage = À aucun moment de l’histoire tous ces Duellistes ne sont en ville. Retire les plus anciens.

## Entries that cannot be used

out-of-range = { what } doit être un nombre entier de { $low } à { $high }, et non { $typed }.
not-a-frame = { $typed } n’est pas une frame. Tape-la en décimal, comme 2947, ou en hexadécimal, comme 0xB83.
too-many-cards = Un paquet contient { $high } cartes, et { $count } ont été indiquées pour { $booster }.
wrong-rarity = { $card } n’est pas une carte { rarity } et ne peut donc pas terminer un paquet { $rarity }.
wrong-rarity-colour = Une carte de cette couleur n’est pas { rarity } et ne peut donc pas terminer un paquet { $rarity }.
no-such-pack = Il n’y a pas de paquet { $pack } aujourd’hui.
no-such-visit = Il n’y a pas de visite { $number } aujourd’hui.
all-recorded = Toutes les cases marquées sont déjà notées comme vendues.
in-entry = Entrée { $number } du journal : { $first }
unknown-entry = L’entrée { $number } du journal est d’un type inconnu ({ $typed }).
day-too-long = Un jour contient au plus { $high } entrées.
too-many-traded = On peut y nommer au plus { $high } cartes échangées, de { $count } caractères chacune.
no-count = Le compteur d’une garantie doit avoir au moins une valeur possible.
table-not-loaded = Ce journal a été fait avec une table des boosters qui n’est pas chargée.
checkpoint-unusable = Le résumé enregistré de tes jours précédents est illisible. Tes paquets et tes cartes sont intacts. Rouvre Packseer.
must-be =
    { $kind ->
        [int] { $name } doit être un nombre entier, et non { $typed }.
        [float] { $name } doit être un nombre, et non { $typed }.
        [str] { $name } doit être du texte, et non { $typed }.
        [bool] { $name } doit valoir true ou false, et non { $typed }.
       *[NoneType] { $name } doit valoir null, et non { $typed }.
    }
must-be-list = { $name } doit être une liste.
must-be-list-of = { $name } doit être une liste de longueur { $count }.
must-be-object = { $name } doit être un objet.
must-be-one-of = { $name } doit être une valeur parmi { $text }, et non { $typed }.
lacks-field = Il manque « { $text } » dans { $name }.

## Files of any kind

too-large = { what } dépasse la limite de { $count } Mo.
too-many-lines = { what } dépasse la limite de { $high } lignes.
line-too-long = La ligne { line } dépasse la limite de { $high } caractères.
not-text = { what } n’est pas du texte.
not-text-table = { what } n’est pas du texte. Enregistre le fichier en CSV.
damaged-text = { what } est un fichier endommagé ou n’est pas du texte. Enregistre de nouveau le fichier.
is-workbook = { what } est un classeur ou une archive. Dans ton tableur, enregistre le fichier en CSV.
is-document = { what } est un PDF ou du texte enrichi. Enregistre le fichier en CSV ou en texte brut.
guessed-encoding = Le fichier a été lu en { $text }. Si ses lettres s’affichent mal, enregistre-le en UTF-8.
on-line = Ligne { line } : { $first }
number-missing = { what } manque.
number-two-ways = { what } { $typed } peut vouloir dire { $text } ou { $text }000. Écris l’un ou l’autre.
number-split =
    { $what ->
        [count] Une virgule coupe la quantité { $typed }. Retire-la.
       *[other] Une virgule coupe la valeur { $typed } ({ $what }). Retire-la.
    }
built-without =
    { $kind ->
        [card-facts] Cette version de Packseer a été créée sans les données des cartes.
        [duelists] Cette version de Packseer a été créée sans les fichiers des Duellistes.
       *[other] Cette version de Packseer a été créée sans { $text }.
    }

## Collections and decks

did-you-mean = Voulais-tu dire { $any_of } ?
only-english = Sans les données des cartes, seuls les noms anglais sont connus.
no-such-card = Aucune carte ne s’appelle { $typed }.
no-card-name = Il manque le nom de la carte.
no-such-password = Aucune carte de ce jeu n’a le mot de passe { $text }.
other-artwork = C’est peut-être une autre illustration de « { $card } ».
deck-in-practice = Un Deck fait de mots de passe désigne de vraies cartes, et la boutique d’entraînement n’en a aucune.
no-count-column = La ligne { line } contient un nombre, mais aucune colonne ne s’intitule « count ». Donne ce titre à la colonne des quantités, ou ne garde que les noms.
card-or-count = Il peut s’agir d’une seule carte ou d’une quantité. Écris « 1x { $name } » ou « { $text } ».
too-many-copies = Avec les lignes précédentes, cela dépasse la limite de { $high } exemplaires.

## Backups and links

not-a-backup = Ce fichier n’est pas une copie de secours de Packseer.
not-ours =
    { $what ->
        [link] Ce n’est pas un lien Packseer.
       *[backup] Ce n’est pas une copie de secours de Packseer.
    }
not-json = { what } n’est pas du JSON, ou il en manque la fin (ligne { line }).
foreign-json = { what } n’est pas du JSON écrit par Packseer.
no-format = { what } n’a pas de version de format.
newer-format = { what } est au format { $number }, celui d’un Packseer plus récent. Fais la mise à jour, puis réessaie.
too-many-profiles = La copie de secours dépasse la limite de { $high } profils.
name-too-long = Le nom d’un profil dépasse la limite de { $high } caractères.
carried-table-damaged = La table des boosters de la copie de secours est endommagée : { $first }
not-base64 = Ce n’est pas du Base64 valide.
table-not-here = Il a été fait avec une table des boosters qui n’est ni dans la copie de secours ni sur cet appareil.
settings-damaged = Les réglages { $typed } sont endommagés et seront ignorés : { $first }
link-too-long = Le lien dépasse la limite de { $high } caractères.
link-damaged = Le lien est endommagé. Redemande-le et copie-le en entier.
link-cut-short = Le lien est incomplet. Redemande-le et copie-le en entier.
link-too-large = Le lien contient bien plus d’un jour.
link-of-many-days = Le lien contient plus d’un jour.

## Pack tables

table-not-xml = La table des boosters n’est pas du XML, ou il en manque la fin (ligne { line }).
table-too-deep = Le fichier a trop de niveaux imbriqués pour être une table des boosters.
table-entities = La table des boosters déclare des entités XML, ce qui n’est pas autorisé.
table-rarity = Ligne { line } de la table des boosters : la rareté { $typed } n’est ni 0, ni 1, ni 3, ni 4.
table-boosters = Une table doit avoir { $high } boosters, et celle-ci en a { $count }.
list-too-long = Le booster { $number } ({ $typed }) a { $count } cartes ; la limite est de { $high }.
list-bad-name = Le booster { $number } ({ $typed }) contient un nom vide ou de plus de { $high } caractères.
list-few-commons = Le booster { $number } ({ $typed }) a trop peu de Communes : { $count }, alors qu’il en faut { $low } pour un paquet.
list-lacks-rarity = Le booster { $number } ({ $typed }) n’a aucune carte { rarity } ({ $rarity }).

## Words that many screens share

back = Retour
cancel = Annuler
close = Fermer
copy = Copier
details = Détails
later = Plus tard
leave = Quitter
redo = Rétablir
save = Enregistrer
share = Partager
undo = Annuler
export = Exporter
missing = Manquante
owned = Possédée
not-marked = Non marquée
try-again = Réessayer
working = En cours…
opening = Ouverture…
booster-number = Booster { $number }
card-by-password = Mot de passe { $text }
only-by-trade = Par échange seulement
slot-number = Case { $slot }
pack-count =
    { $count ->
        [one] { $count } paquet
       *[other] { $count } paquets
    }
card-count =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
colour =
    { $colour ->
        [normal] jaune
        [effect] orange
        [ritual] bleu
        [fusion] violet
        [spell] vert
       *[trap] rose
    }
colour-feminine =
    { $colour ->
        [normal] jaune
        [effect] orange
        [ritual] bleue
        [fusion] violette
        [spell] verte
       *[trap] rose
    }
colour-kind =
    { $colour ->
        [normal] Normal
        [effect] Effet
        [ritual] Rituel
        [fusion] Fusion
        [spell] Magie
       *[trap] Piège
    }
colour-and-kind = { colour-kind } : { colour }
wanted-mark = voulue
not-seen = Pas vue

## The tabs

tab-shop = Boutique
tab-plan = Plan
tab-deck = Decks
tab-cards = Cartes
tab-more = Plus
tabs = Menu principal

## Languages

screen-language = Langue des écrans
language-not-loaded = Impossible de charger cette langue. Connecte-toi à Internet et réessaie.
cartridge-language = Langue de ta cartouche
ask-cartridge-language = Dans quelle langue est ta cartouche ? Les cartes porteront les mêmes noms que sur ta DS. Les six langues sont dans l’onglet { tab-more }.
names-stay-english = Cette version de Packseer a été créée sans les données des cartes : les noms restent donc en anglais.
names-are-todays = Ce sont les noms officiels actuels, et certains peuvent être différents sur la cartouche. Tu peux taper un nom dans n’importe quelle langue.
english-only = Cet outil n’existe qu’en anglais.

## When the app cannot start

too-old = Ce navigateur est trop ancien pour Packseer
too-old-needs = Il faut au moins Safari 16.4, Chrome 112 ou Firefox 121. Sur iPhone ou iPad, cela correspond à iOS 16.4.
too-old-remedy = Mets-le à jour, ou utilise un autre appareil. S’il est à jour, vérifie que WebAssembly n’est pas désactivé.
not-loaded = Packseer ne s’est pas chargé
not-loaded-remedy = Tes paquets et tes cartes sont intacts. Connecte-toi à Internet et réessaie.
needs-connection = Packseer a besoin d’une connexion
needs-connection-why = Un de ses fichiers enregistrés est absent ou endommagé. Tes paquets et tes cartes sont intacts. Connecte-toi à Internet et il se réparera tout seul.
needs-javascript = Packseer a besoin de JavaScript. Il fonctionne sur ton appareil et n’envoie rien nulle part.

## Around every screen

not-found = Introuvable
not-found-why = Il n’y a rien à cette adresse
go-to-shop = Aller à la Boutique
scratch-kind =
    { $kind ->
        [practice] Entraînement.
        [example] Un exemple.
        [seed] Une seed fournie.
       *[link] Un jour partagé.
    }
scratch-untouched = Ton jour reste intact.
practice-shop = Boutique d’entraînement.
practice-shop-why = Ces cartes sont inventées.
practice-shop-leave = Passer aux vraies
storage-go-on = Tu peux continuer, mais plus rien n’est enregistré. Exporte tes données avant de fermer cette page.
catching-up = Relecture de tous tes paquets depuis le début…
blocked = Impossible d’ouvrir ce profil
blocked-why = { $first } Rien n’a été modifié ni supprimé.
blocked-load-table = Charger cette table des boosters
blocked-load-table-note = Il s’ouvrira alors tel qu’il était.
blocked-undo = Annuler ma dernière saisie
blocked-other-profile = Utiliser un autre profil
blocked-other-profile-note = Celui-ci reste tel quel.
crashed = Cet écran a planté
crashed-why = Aucune de tes saisies n’est perdue. La cause : { $text }
export-everything = Tout exporter
export-everything-note = Un seul fichier, avec les données telles quelles.
go-to-own-day = Revenir à mon jour
opening-link = Ouverture du lien…
link-of-other-table = Ce jour a été noté avec une autre table des boosters, qui n’est pas sur cet appareil.

## Fields, sheets and files

copied = Copié.
not-copied = Ce navigateur n’a pas autorisé la copie. Sélectionne le texte et copie-le à la main.
screen-not-loaded = Impossible de charger cet écran. Connecte-toi à Internet et réessaie.
unsaved = Enregistrer ta modification ?
unsaved-problem = Impossible de l’enregistrer pour l’instant. { $first }
unsaved-drop = Abandonner
unsaved-edit = Continuer à modifier
unsaved-save = Enregistrer
check-field = Vérifie d’abord « { $name } ».
whole-number = Un nombre entier de { $low } à { $high }.
file-not-read = Impossible de lire le fichier. Choisis-le de nouveau.
file-ready = Ton fichier est prêt
file-ready-how = Dans le menu de partage, choisis « Enregistrer dans Fichiers » pour garder { $name }.

## The engine, offline use and updates

engine-fault =
    { $kind ->
        [download] Un fichier nécessaire à Packseer est absent ou endommagé. Connecte-toi à Internet et réessaie.
        [start] Le moteur de prédiction n’a pas pu démarrer. Réessaie, ou mets ton navigateur à jour.
       *[stopped] Le moteur de prédiction s’est arrêté. Aucune de tes saisies n’est perdue.
    }
engine-not-fetched = Il faut un fichier qui n’est pas encore sur cet appareil. Connecte-toi à Internet et réessaie.
engine-bug = Packseer a rencontré un bug ({ $name }). Aucune de tes saisies n’est perdue.
data-not-loaded = Impossible de charger certaines données de Packseer. Connecte-toi à Internet et réessaie.
lists-not-loaded = Impossible de charger les listes de cartes. Connecte-toi à Internet et réessaie.
update-ready = Une nouvelle version est prête.
update-keeps = Tes paquets et tes cartes sont conservés.
update = Mettre à jour
offline-incomplete = Pas encore disponible hors ligne.
offline-needs = Il faut une connexion et un peu d’espace libre.
engine-downloading = Téléchargement du moteur
offline-saving = Préparation du mode hors ligne
engine-starting = Démarrage du moteur…
offline-ready = Disponible hors ligne

## Storage

storage-newer = Tes données ont été enregistrées par un Packseer plus récent. Fais la mise à jour pour les ouvrir.
storage-part-missing = Il manque une partie des données enregistrées.
storage-full = Le stockage de cet appareil est plein.
storage-off = Le stockage de ce navigateur est indisponible.
profile-newer = Ce profil a été enregistré par un Packseer plus récent. Fais la mise à jour pour l’ouvrir.
journal-damaged = Le journal de ce profil est endommagé.
no-journal = Aucun journal n’est ouvert.
entries-not-stored = Certaines saisies ne sont pas encore enregistrées. Exporte d’abord une copie de secours.
other-tab-day = Un autre onglet a modifié ce jour. Le voici tel qu’il est maintenant.
other-tab-profile = Un autre onglet a modifié ce profil.
profile-of-other-table = Il a été fait avec une autre table des boosters.
backup-not-saved = Aucune copie de secours n’a été enregistrée.
backup-partial = Le stockage est illisible : ce fichier ne contient donc que les dernières saisies.

## Undo and Redo

took-back = Annulé : { $first }.
put-back = Rétabli : { $first }.
action-unnamed = ta dernière saisie
action-settings =
    { $kind ->
        [plan] la modification des réglages du plan
        [timer] la modification des réglages du Minuteur
       *[other] la modification des réglages
    }
action-language = le changement de langue
action-want = l’ajout aux cartes voulues ({ $card })
action-unwant = le retrait des cartes voulues ({ $card })
action-import-wanted = l’import dans tes cartes voulues

## The Shop, before the player goes up to the counter

shop-title = Boutique
shop-slogan = Ouvre un paquet, vois toute la boutique.
shop-unofficial = Un outil de fan non officiel pour Yu-Gi-Oh! Nightmare Troubadour.
shop-install = Sur iPhone, installe d’abord l’appli
shop-install-how = Touche « Partager », puis « Sur l’écran d’accueil ». Safari peut effacer les données d’un onglet après sept jours.
shop-install-why = Pourquoi ?
shop-ask-first = Première visite au comptoir aujourd’hui ?
shop-ask-first-note = Dans le jeu, va au comptoir des cartes. « Aujourd’hui » désigne le jour du jeu.
shop-first = Oui, la première du jour
shop-example = Voir un exemple
shop-getting-ready = Préparation…
shop-emulator = Je joue sur émulateur

## A known frame, for emulators

shop-frame-title = Une frame connue
shop-frame-show = Voir la boutique
shop-frame-empty = Tape d’abord la frame.
shop-frame-field = Frame ou seed
shop-frame-example = 2947 ou 0xB83
shop-frame-hint = Le compteur de frames de l’émulateur à ton arrivée au comptoir. Ton premier paquet le vérifiera.
shop-frame-visit = Cette visite au comptoir
shop-frame-visit-kind =
    { $kind ->
        [first] Première du jour
       *[later] Pas la première
    }
shop-frame-ahead =
    { $count ->
        [one] Le jeu a { $count } frame d’avance sur celles que tu tapes. Packseer en tient compte.
       *[other] Le jeu a { $count } frames d’avance sur celles que tu tapes. Packseer en tient compte.
    }
shop-frame-behind =
    { $count ->
        [one] Le jeu a { $count } frame de retard sur celles que tu tapes. Packseer en tient compte.
       *[other] Le jeu a { $count } frames de retard sur celles que tu tapes. Packseer en tient compte.
    }

## Choosing a booster and a slot

shop-reading = Lecture de la boutique…
shop-saved-reading = Ta saisie est enregistrée. Lecture de la boutique…
shop-noted =
    { $count ->
        [one] { $count } paquet noté
       *[other] { $count } paquets notés
    }
shop-noted-too-little = C’est trop peu pour prédire les cartes. Saisis ton prochain paquet, au moins par ses couleurs. Si cela ne suffit pas, quitte le comptoir, reviens, et saisis un paquet entier.
shop-which-booster = Quel booster ouvres-tu ?
shop-which-pack = Quel paquet as-tu pris ?
shop-which-pack-note = Achète celui que tu veux, et touche sa case dans la boîte.
shop-slot-unnoticed = Je n’ai pas vu lequel
shop-booster = Booster
shop-booster-slot = { $booster }, case { $slot }
shop-goto = Booster et case
shop-goto-example = Tape un booster et une case : 3/2
shop-goto-slot-example = Tape une case, ou booster et case : 3/2
shop-goto-opens =
    { $slot ->
        [0] Entrée ouvre { $booster }.
       *[other] Entrée ouvre { $booster }, case { $slot }.
    }
shop-goto-unknown = Cela ne désigne pas un booster et une case.

## At the counter: the pack that is worth buying

shop-corrected = Packseer s’est corrigé
shop-tip = À acheter
shop-tip-wanted = Une carte voulue arrive
shop-tip-looking = Recherche du meilleur paquet…
shop-tip-buy = Achète la case { $slot } dans { $booster }
shop-tip-plan =
    { $count ->
        [one] Planifier { $count } carte voulue
       *[other] Planifier { $count } cartes voulues
    }
shop-on-sale = Boosters en vente
shop-on-sale-count =
    { $count ->
        [one] { $count } booster en vente
       *[other] { $count } boosters en vente
    }
shop-count-points = Compter mes points
shop-points-left =
    { $count ->
        [one] { $count } point restant
       *[other] { $count } points restants
    }

## At the counter: a booster’s next pack

shop-next = Prochain paquet
shop-next-looking = Prédiction en cours…
shop-maybe-sold = Une case marquée ✓? est peut-être déjà vendue.
shop-sold-out = Épuisé pour aujourd’hui. Choisis un autre booster.
shop-next-unknown = Touche la prochaine case que tu achètes, et saisis ses cartes.
shop-starts = Le prochain paquet commence par
shop-may-start = Le prochain paquet commence peut-être par
shop-ends = et finit par
shop-about-chance = environ { $chance }
shop-if-guarantee-acted = Si la garantie a agi sur ta dernière carte rare.
shop-tap-bought = Touche la case achetée
shop-bought-slot = J’ai acheté la case { $slot }
shop-or-more =
    { $count ->
        [one] ou { $count } autre
       *[other] ou { $count } autres
    }
shop-next-of-rarity = La prochaine { rarity }
shop-depends = Celle qui sortira dépend des cartes que tu as déjà. { guarantee }
shop-if-guarantee-acts = si la garantie agit
shop-settled = Voilà qui est réglé.
shop-maybe-in =
    { $slot ->
        [0] Possible dans chaque case
       *[other] Peut-être case { $slot }
    }
shop-chance-in =
    { $slot ->
        [0] { $chance } par case
       *[other] { $chance } en case { $slot }
    }
shop-others =
    { $count ->
        [1] L’autre possibilité
       *[other] { $count } autres possibilités
    }
shop-only-likeliest = Seules les plus probables sont affichées.
shop-if-other-cards = Tu as eu d’autres cartes ? Touche cette case dans la boîte et saisis-les.
shop-when-you-buy = Quand tu achètes un paquet, touche sa case dans la boîte.

## Packs to check against the game

shop-run-packs = Paquets prévus
shop-run-cards = Cartes prévues
shop-run-wanted = Voulue
shop-got-cards = J’ai eu ces cartes
shop-got-packs = J’ai eu ces { $count } paquets
shop-got-other = J’en ai eu d’autres
shop-slot-differs = La case { $slot } a donné d’autres cartes

## Several packs in one exchange

shop-several = Plusieurs paquets
shop-several-which = Quels paquets as-tu pris ?
shop-several-note = Touche tous ceux que tu as pris dans cet achat.
shop-whole-box = Toute la boîte
shop-all-left = Tout le reste
shop-open-packs =
    { $count ->
        [0] Les ouvrir
        [one] Ouvrir { $count } paquet
       *[other] Ouvrir { $count } paquets
    }
shop-recorded-to-plan = Tout est noté. Retour au plan
shop-recorded-to-box = Tout est noté. Retour à la boîte
shop-tap-in-pack = Saisis le paquet { $number } sur { $count }, dans l’ordre où le jeu les a ouverts.
shop-rest = Le reste de l’achat
shop-did-these-come =
    { $count ->
        [1] As-tu eu ce paquet ?
       *[other] As-tu eu ces paquets, dans cet ordre ?
    }
shop-tap-pencil = Sinon, touche le crayon à côté du premier paquet différent.
shop-order = Ordre d’ouverture
shop-order-kind =
    { $kind ->
        [left-to-right] gauche à droite
        [right-to-left] droite à gauche
       *[as-marked] ordre choisi
    }
action-that-pack = ce paquet

## Boxes

box-all = Toutes les boîtes
box-whole-shop = Toute la boutique
box-not-known = Les boîtes du jour ne sont pas encore connues. Chaque paquet saisi en dévoile plus.
box-layouts =
    { $count ->
        [one] Les boîtes du jour ne sont pas encore connues : { $count } disposition reste possible. Chaque paquet saisi en dévoile plus.
       *[other] Les boîtes du jour ne sont pas encore connues : { $count } dispositions restent possibles. Chaque paquet saisi en dévoile plus.
    }
box-not-confirmed = Probable, mais pas confirmé : une seule erreur de saisie aurait pu mener à d’autres boîtes.
box-not-on-sale =
    { $count ->
        [one] Pas encore en vente : { $count } booster
       *[other] Pas encore en vente : { $count } boosters
    }
box-sold = vendue
box-maybe-rarity = peut-être { rarity }
box-chance-of-rarity = { rarity } à { $chance }
box-maybe-sold = peut-être vendue
box-take = prends celle-ci
box-sold-slots = Cases vendues
box-sold-slots-how = Regarde cette boîte dans le jeu. Touche une case qui y est vide, ou un ✓ dont la case y est encore pleine.
action-sold-in-box = le marquage de la case { $slot } du booster { $booster } comme vendue
action-unsold-in-box = le marquage de la case { $slot } du booster { $booster } comme non vendue

## How sure Packseer is

sure-level =
    { $kind ->
        [sure] Sûr
        [probably] Probable
       *[not-known] Pas encore connu
    }
sure-why = Pourquoi ?
sure-now = C’est sûr, maintenant
sure-why-not = Pourquoi ce n’est pas sûr
sure-mark-rares = Marquer mes cartes rares
sure-trust =
    { $kind ->
        [given] Fournie
        [in-doubt] Douteuse
        [likely] Probable
       *[confirmed] Confirmée
    }
sure-possibilities =
    { $count ->
        [one] { $count } possibilité
       *[other] { $count } possibilités
    }
sure-seeds =
    { $count ->
        [one] Seed { $list }.
       *[other] Seeds { $list }.
    }
sure-some-seeds = Seeds { $list }…
sure-seed-of-visit =
    { $kind ->
        [first] { NUMBER($seed, useGrouping: 0) } (première visite)
       *[later] { NUMBER($seed, useGrouping: 0) } (visite suivante)
    }

## Questions

sure-question = Une question
sure-own-ticked = J’ai les cartes cochées
sure-own-none = Je n’en ai aucune
sure-other-packs =
    { $count ->
        [one] { $count } autre paquet possible
       *[other] { $count } autres paquets possibles
    }
sure-more-packs = Il y avait plusieurs paquets
sure-choose-first = Choisis le premier d’entre eux.
shop-ask-new-save = Avais-tu acheté des paquets sur cette sauvegarde avant d’utiliser Packseer ?
shop-ask-new-save-why = Certaines cartes rares dépendent des cartes que tu as.
shop-no-packs-before = Je n’avais acheté aucun paquet
shop-some-packs-before = J’en avais acheté
shop-all-marked = Toutes les cartes sont déjà marquées : rien n’a changé.
action-no-packs-before = la réponse « { shop-no-packs-before } »
action-some-packs-before = la réponse « { shop-some-packs-before } »

## Entering a pack

entry-tap-card = Touche la carte { $number }
entry-saving = Enregistrement…
entry-no-fit = Rien ne colle. Continue ou annule.
entry-many = Beaucoup d’options
entry-slot =
    { $slot ->
        [0] Case inconnue
       *[other] Case { $slot }
    }
entry-change-slot = { entry-slot } : changer de case ou de booster
entry-earlier-misfit = Un paquet précédent ne correspond pas.
entry-fix-first = Corrige-le d’abord.
entry-tray = Cartes saisies
entry-tray-missed = Pas vue
entry-tray-colour = Carte { colour-feminine }
entry-filter = Filtrer les cartes
entry-filter-example = Filtrer par nom
entry-missed = Pas vue
entry-colours = Couleurs
entry-colour-button = { colour }, { colour-kind }
entry-some-card = Une carte { colour-feminine }
entry-colours-only = Je ne peux pas lire les noms : couleurs seules
entry-no-name = Aucune carte de ce booster ne porte ce nom. Est-ce le bon booster ?
entry-no-name-in-colour = Aucune carte { colour-feminine } de ce booster ne porte ce nom. Est-ce le bon booster ?
entry-older-name = Ta cartouche utilise peut-être un ancien nom pour cette carte.
entry-tap-colour = Tu peux toucher sa couleur à la place.
entry-misfit = Ne correspond pas
entry-typing = Tape une partie du nom ou une couleur, puis appuie sur Entrée. « { $text } » remplace une carte que tu n’as pas vue.
entry-rarity-only = Noter seulement la rareté
entry-rarity-only-note = Environ 12 paquets notés ainsi dévoilent les boîtes du jour, mais aucune carte.
entry-offers = Paquets entiers
entry-ask-offer =
    { $count ->
        [1] Est-ce ton paquet ?
       *[other] Est-ce l’un de ceux-ci ?
    }
entry-enter-takes =
    { $count ->
        [1] Appuie juste sur Entrée pour le prendre.
       *[other] Appuie juste sur Entrée pour prendre le premier.
    }
entry-other-last = Autre 5e carte

## Mending a pack that does not fit

mend-this-pack = Ce paquet ne correspond pas
mend-pack = Le paquet { $pack } ne correspond pas aux précédents
mend-nothing-lost = Rien n’est perdu.
mend-repairs = Corrections
mend-ask = Est-ce ce qui s’est passé ?
mend-likeliest = Le plus probable
mend-done = Corrigé. « { undo } » revient en arrière.
mend-trying = Recherche de corrections…
mend-none = Aucune correction ne suffit à elle seule
mend-or-else = Sinon
mend-take-back = Annuler la dernière saisie
mend-take-back-note = Puis refais-la.
mend-by-hand = Modifier un paquet à la main
mend-by-hand-note = N’importe quel paquet d’aujourd’hui, sur la page Jour.
mend-start-over = Recommencer au comptoir
mend-start-over-note = Dans le jeu, quitte le comptoir et reviens. Packseer te posera ensuite une question sur les paquets du jour.
mend-make-report = Faire un rapport d’anomalie
mend-make-report-note = Si tes saisies sont justes, les règles publiées ne le sont peut-être pas.
mend-report-title = Rapport d’anomalie
mend-report-about = Il contient les saisies du jour et les versions utilisées. Rien n’est envoyé : colle-le dans un ticket (« issue ») sur la page du projet Packseer.
mend-report = Rapport
mend-region = Région de ta cartouche
mend-region-kind =
    { $kind ->
        [Europe] Europe
        [North-America] Amérique du Nord
        [Japan] Japon
        [ROM-hack] ROM hack
       *[Not-sure] Je ne sais pas
    }

## Between two packs

day-where = Où tu en es
day-ask-where = Où en es-tu dans le jeu ?
day-went-up = Le jour { $day }, tu as fait une visite au comptoir des cartes.
day-bought =
    { $count ->
        [one] Le jour { $day }, tu as acheté { $count } paquet, dans { $booster }.
       *[other] Le jour { $day }, tu as acheté { $count } paquets, le dernier dans { $booster }.
    }
day-bought-slot =
    { $count ->
        [one] Le jour { $day }, tu as acheté { $count } paquet, dans { $booster }, case { $slot }.
       *[other] Le jour { $day }, tu as acheté { $count } paquets, le dernier dans { $booster }, case { $slot }.
    }
day-still-here = Toujours au comptoir
day-came-back = Me revoilà
day-new = Nouveau jour
day-new-note = « { day-new } » désigne un jour du jeu : les boîtes sont alors de nouveau pleines.
day-leaving = Quitter le comptoir
day-stay = Reste au comptoir : le quitter change les prochains paquets. Si tu l’as quitté :

## The Day page

day-number = Jour { $day }
day-today = Ce jour
day-ask-what = Que s’est-il passé dans le jeu ?
day-saved = J’ai sauvegardé
day-saved-note = Un redémarrage te ramènera ici.
day-saved-done = Sauvegarde notée.
day-reset = J’ai redémarré à ma dernière sauvegarde
day-reset-note = Les paquets et les cartes obtenus depuis sont retirés.
day-reset-ask = Revenir à ta dernière sauvegarde ?
day-reset-confirm = J’ai redémarré
day-reset-to = Ta dernière sauvegarde notée date du jour { $day }.
day-reset-no-save = Aucune sauvegarde n’est notée : tu reviens donc au début de la journée.
day-reset-packs =
    { $count ->
        [0] Aucun paquet ne sera retiré. Tu pourras annuler.
        [one] { $count } paquet sera retiré. Tu pourras annuler.
       *[other] { $count } paquets seront retirés. Tu pourras annuler.
    }
day-reset-done = De retour à ta dernière sauvegarde.
day-mark-sold = Marquer des cases vendues ou non
day-mark-sold-note = Si une boîte n’est pas ici comme dans le jeu.
day-emulator-note = Tape la frame de ton arrivée au comptoir. Pas besoin de paquet.
day-share = Partager ce jour
day-share-note = Un lien vers ses paquets et ses boîtes.
day-share-about = Le lien contient les visites et les paquets du jour, pas ta collection. L’ouvrir ne modifie le jour de personne.
day-link = Lien
day-packs = Paquets du jour
day-pack-count =
    { $count ->
        [one] { $count } paquet aujourd’hui
       *[other] { $count } paquets aujourd’hui
    }
day-pack =
    { $slot ->
        [0] Paquet { $pack } : { $booster }
       *[other] Paquet { $pack } : { $booster }, case { $slot }
    }
day-edit = Modifier
day-edit-pack = Modifier le paquet { $pack }
day-insert = Insérer avant
day-insert-pack = Insérer avant le paquet { $pack }
day-append = Ajouter un paquet
day-append-to-visit = Ajouter un paquet à la fin de la visite { $number }

## Changing one of the day’s packs

day-visit = Visite { $number } : { $booster }
day-edit-unsaved = Cette modification n’est pas encore enregistrée.
day-edit-drop = Abandonner
day-remove = Retirer ce paquet
day-edit-done =
    { $kind ->
        [remove] Paquet { $number } retiré.
        [insert] Paquet { $number } inséré.
        [append] Paquet ajouté à la fin de la visite { $number }.
       *[edit] Paquet { $number } modifié.
    }
action-pack-edit =
    { $kind ->
        [remove] le retrait du paquet { $number }
        [insert] l’insertion du paquet { $number }
        [append] l’ajout du dernier paquet de la visite { $number }
       *[edit] la modification du paquet { $number }
    }

## Plan: the tab

plan-title = Plan
plan-reading = Lecture de la boutique…
plan-ask-points = Combien de points peux-tu dépenser ?
plan-one-pack = L’obtenir en un paquet
plan-one-pack-note = Va au comptoir au bon moment, grâce au Minuteur.
plan-routes-note = Si tu peux choisir ta frame : celle où toutes ces cartes coûtent le moins.
plan-planning = Calcul du plan…
plan-improving = Recherche d’un meilleur plan…
plan-go-on = Continuer le calcul
plan-search-longer = Chercher encore
plan-then-stop = Puis arrête-toi pour aujourd’hui.
plan-size =
    { $count ->
        [one] { $count } paquet, { $points } points KC
       *[other] { $count } paquets, { $points } points KC
    }
plan-size-today = Aujourd’hui : { plan-size }
plan-size-new =
    { $new ->
        [one] { plan-size }, { $new } nouvelle carte
       *[other] { plan-size }, { $new } nouvelles cartes
    }
plan-size-new-at-most =
    { $new ->
        [one] { plan-size }, jusqu’à { $new } nouvelle carte
       *[other] { plan-size }, jusqu’à { $new } nouvelles cartes
    }
plan-optimal = Optimal
plan-best-found = Meilleur trouvé

## Plan: the steps

plan-steps = Étapes
plan-next-step = Prochaine étape
plan-coming-steps = Étapes suivantes
plan-buy-slots =
    { $count ->
        [one] Achète la case { $list } dans { $booster }
       *[other] Achète les cases { $list } dans { $booster }
    }
plan-later-slots =
    { $count ->
        [one] { $booster }, case { $list }
       *[other] { $booster }, cases { $list }
    }
plan-step-wanted = Voulue
plan-gain =
    { $count ->
        [one] { $count } nouvelle
       *[other] { $count } nouvelles
    }
plan-gain-at-most = jusqu’à { plan-gain }
plan-odds = Environ { $chance } de chances d’avoir exactement ces cartes : vérifie-les toutes.
plan-show-all =
    { $count ->
        [one] Voir le paquet
       *[other] Voir les { $count } paquets
    }
plan-one-exchange = Prends-les tous en un seul achat.
plan-left-to-right = Packseer suppose qu’ils s’ouvrent de gauche à droite. Sinon, touche le premier crayon.
plan-left-today =
    { $count ->
        [one] Il reste { $count } achat aujourd’hui.
       *[other] Il reste { $count } achats aujourd’hui.
    }
plan-left-today-timed =
    Il reste { way-exchanges } aujourd’hui : environ { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } à ton rythme.
plan-keys = Entrée ou Espace valide une étape, et Retour arrière l’annule.
plan-bought =
    { $slot ->
        [0] Acheté : { $booster }
       *[other] Acheté : { $booster }, case { $slot }
    }
plan-not-on-sale = Pas en vente

## Plan: one pack to buy, so as to learn what comes next

plan-probe-why =
    { $kind ->
        [away] Va au comptoir. Les cartes de ce paquet dévoileront la suite.
        [first] Les cartes de ce paquet dévoileront la suite.
        [boxes] Les boîtes du jour ne sont pas connues. Chaque paquet saisi en dévoile plus, et la première visite d’un nouveau jour dévoile tout.
        [settles] Plusieurs ordres de cartes sont encore possibles. Ce paquet dira lequel est le bon.
       *[narrows] Plusieurs ordres de cartes sont encore possibles. Ce paquet est le meilleur pour les départager.
    }
plan-probe-risky = Cela pourrait te faire perdre un paquet dont tu as besoin.
plan-probe-safe = Cela ne peut pas te faire perdre un paquet dont tu as besoin.
plan-probe-risk = Le risque est d’environ { $chance }.
plan-probe-chance = Tu as environ { $chance } de chances d’avoir une carte voulue.
plan-probe-enter = Saisir ses cartes

## Plan: when there is no pack to buy

plan-misfit = Un paquet ne correspond pas
plan-misfit-fix = Corrige-le dans la Boutique, et le plan reprendra de là.
plan-open-first = Ouvre d’abord un paquet
plan-open-first-why = Ses cartes dévoileront la suite.
plan-open-first-where = Prends-le dans un booster qui ne contient aucune de tes cartes voulues.
plan-nothing-to-buy = Rien à acheter.
plan-nothing-to-buy-why = Aucune nouvelle carte n’est accessible avec les points qu’il te reste.
plan-impossible = Pas pendant cette visite.
plan-not-found = Rien trouvé pour cette visite.
plan-not-found-why = Il existe peut-être un moyen, mais la recherche n’en a pas trouvé.
plan-remedy =
    { $kind ->
        [return] { day-came-back }
        [timer] Utiliser le Minuteur
        [wait] Attendre un jour
        [budget] Ne plus compter les points
       *[unlock] { plan-boosters }
    }
plan-all-bought = Tu as toutes les cartes que cet objectif permet d’acheter.
plan-stop-here = Arrête-toi ici
plan-stop-today = Arrête-toi pour aujourd’hui
plan-tomorrow = Sauvegarde et laisse passer un jour dans le jeu. Commence ensuite par ouvrir un paquet du booster { $booster }.
plan-new-day = J’ai sauvegardé, c’est un nouveau jour

## Plan: stopping in the middle

plan-pause = Je dois m’arrêter
plan-pause-title = Faire une pause
plan-pause-do = Que faire
plan-pause-do-text = Quitte le comptoir et sauvegarde ta partie. Packseer a déjà tous les paquets que tu as notés.
plan-pause-cost = Ce que cela coûte
plan-pause-cost-text = Environ un paquet. Partir change la suite, et un paquet suffit en général à la retrouver.
plan-pause-resume = Pour reprendre
plan-pause-resume-text = Va au comptoir et touche « { day-came-back } », ou « { day-new } » si le jour a changé dans le jeu. Ouvre le paquet que Packseer indique, et le plan reprendra de là.

## Plan: the goal

goal = Objectif
goal-kind =
    { $kind ->
        [any] L’une d’elles
        [most-new] Max de nouvelles cartes
        [complete] Finir ma collection
       *[all] Toutes celles-ci
    }
goal-rares-only = rares seulement
goal-boosters =
    { $count ->
        [one] { $count } booster
       *[other] { $count } boosters
    }
goal-points-left =
    { $points ->
        [one] { $points } point restant
       *[other] { $points } points restants
    }
goal-points-left-today = { goal-points-left } aujourd’hui
goal-count-points = Compter mes points
goal-boosters-and-prices = Boosters en vente et prix
goal-scope = Seulement certains boosters, ou les rares
goal-scope-title = Cartes à collectionner
goal-scope-rares = Seulement les Rares, Super Rares et Ultra Rares
goal-scope-every = Tous les boosters en vente

## Plan: the wanted cards

goal-which-card = Quelle carte veux-tu ?
goal-wanted = Cartes voulues
goal-whole-deck = Tout le Deck. Sa page montre ce qui manque.
goal-stop-building = Ne plus construire { $name }
goal-one-more = Un exemplaire de plus : { $card }
goal-one-fewer = Un exemplaire de moins : { $card }
goal-remove = Retirer { $card }
goal-add-card = Ajouter une carte
goal-when =
    { $kind ->
        [today] Aujourd’hui
        [later] Un autre jour
        [trade] Par échange
       *[not-on-sale] Pas encore en vente
    }
goal-trade-steps = Touche son nom pour voir les étapes.
goal-ignores-wanted = Cet objectif ne vise ni tes cartes voulues ni tes Decks. Pour cela, choisis « Toutes celles-ci ».
goal-waiting = Tes cartes voulues laissées de côté jusqu’à leur mise en vente : { $list }.
goal-name-a-card = Indique une carte, et Packseer trouve les paquets les moins chers pour y arriver.
goal-have-all-sold = Tu as toutes les cartes que les boosters peuvent donner.
goal-add-another = Ajoutes-en une autre, ou demande un exemplaire de plus.
goal-none-on-sale = Ce qu’il te reste à obtenir n’est pas encore en vente.
goal-none-on-sale-how = Quand ta boutique vendra un nouveau booster, coche-le, et le plan reprendra.
goal-have-card = Tu as { $card }.
goal-have-card-why = L’objectif était d’obtenir l’une de ces cartes : le plan s’arrête donc ici.
goal-another = En viser une autre

## Searching for a card by name

plan-picker = Chercher une carte
plan-picker-placeholder = Nom de la carte
plan-picker-none = Aucune carte ne porte ce nom.
plan-picker-more = Les { $shown } premières sur { $count }. Tape la suite pour affiner.

## Plan: good cards

plan-good = De bonnes cartes à obtenir maintenant
plan-good-price = { $points } points.
plan-good-price-unsure = Probablement { $points } points.
plan-good-choose = Planifier
plan-good-choose-card = Planifier { $card }
plan-good-none = Aucune n’est accessible pendant cette visite.
plan-good-opinion = Ces conseils ne sont qu’un avis, tiré d’une règle écrite par un modèle de langage, et n’ont pas été testés dans le jeu.
plan-good-deck = Ou construis un Deck entier.

## The boosters on sale

plan-boosters = Boosters en vente
plan-boosters-how = Coche les boosters que vend ta boutique. Les prix sont en points KC par paquet.
plan-boosters-all = Tout cocher
plan-boosters-none = Tout décocher
plan-boosters-needed = Coche au moins un booster.
plan-boosters-price = Prix du booster { $booster }
plan-on-sale = Combien de boosters vend ta boutique ?
plan-on-sale-all = Les { $count }
plan-on-sale-first =
    { $count ->
        [one] Seulement { $count } : { $booster }
       *[other] Les { $count } premiers, jusqu’au booster { $booster }
    }
plan-on-sale-by-name = Les choisir par leur nom

## The player’s KC Points

plan-points = Mes points
plan-points-field = Points KC à dépenser
plan-points-hint = Les paquets que tu achètes à partir de maintenant en sont déduits.
plan-points-span = Ces points sont
plan-points-all = Tout ce que j’ai
plan-points-daily = Pour chaque jour
plan-points-stop = Ne plus compter

## Plan: finishing a collection

plan-unmarked =
    { $count ->
        [one] { $count } carte non marquée.
       *[other] { $count } cartes non marquées.
    }
plan-unmarked-why = Packseer ne sait pas si tu les possèdes : le plan peut donc te faire acheter des cartes que tu as déjà.
plan-mark-cards = Marquer mes cartes
plan-to-go = Encore { card-count }
plan-to-go-at-most = Encore { card-count } au plus
plan-estimate =
    { $count ->
        [0] Estimation de tout ce qui reste
        [one] Estimation de tout ce qui reste, avec { $count } exemplaire libre pour les échanges
       *[other] Estimation de tout ce qui reste, avec { $count } exemplaires libres pour les échanges
    }
plan-estimate-packs = Paquets
plan-estimate-points = Points
plan-estimate-days = Jours
plan-estimate-with = Avec Packseer
plan-estimate-without = Sans
plan-estimate-shop-only = Ces jours ne comptent que la boutique. Les échanges sont plus bas.
plan-estimate-short = Tes { $points } points seront probablement épuisés avant la fin.
plan-what-is-missing = Ce qui manque
plan-left-out =
    { $count ->
        [one] Laissée de côté : { $count } carte de boosters qui ne sont pas en vente.
       *[other] Laissées de côté : { $count } cartes de boosters qui ne sont pas en vente.
    }

## Plan: the two ways to buy a long list

way-choice = Comment acheter
way-kind =
    { $kind ->
        [exchanges] Moins d’achats
       *[points] Le moins cher
    }
way-exchanges =
    { $count ->
        [one] { $count } achat
       *[other] { $count } achats
    }
way-hint = Un achat, c’est plusieurs paquets d’une même boîte, pris en une fois.
way-single = Ton jeu a ouvert les paquets d’un achat dans un autre ordre : chaque étape ne compte donc plus qu’un paquet.
way-try-again = Réessayer les achats groupés

## Plan: the trades with duelists that finish a collection

plan-trades = Échanges restants
plan-trades-size =
    { $count ->
        [one] { $count } échange
       *[other] { $count } échanges
    }, en { $duels ->
        [one] { $duels } duel
       *[other] { $duels } duels
    } environ.
plan-trades-spares = Acheter les exemplaires libres qu’ils demandent
plan-trades-checklist = La liste à cocher
plan-trades-averages = Ce sont des moyennes, à partir d’une première rencontre au { $link }, avec un duel par jour contre chaque Duelliste. Accepte quand on te propose l’inscription.
plan-trades-level = niveau { $level }
plan-trades-duelists = Avec qui échanger
plan-trades-duels =
    { $count ->
        [one] environ { $count } duel
       *[other] environ { $count } duels
    }
plan-trades-befriend =
    { $count ->
        [one] Le premier sert à gagner son amitié.
       *[other] Les { $count } premiers servent à gagner son amitié.
    }
plan-trades-any-time = Cet échange peut se présenter à tout moment de l’histoire.
plan-trades-where = Après le dernier boss, cherche dans la ville { $city }, { duelist-time } ({ $text }).
plan-trades-ready = Prêt
plan-trades-give = Cède { $card }
plan-trades-hold = Garde un exemplaire libre de la carte { $card }
plan-trades-got = Reçue
plan-trades-got-card = Reçue : { $card }
plan-trades-avoid = Ne garde aucun exemplaire libre de la carte { $any_of }. Un exemplaire placé dans un Deck n’est pas libre.

## Plan: sharing

plan-share = Copier ou partager
plan-share-text = En texte
plan-share-link = En lien
plan-share-pack =
    { $slot ->
        [0] { $number }. { $booster }, n’importe quel paquet { rarity-masculine }
       *[other] { $number }. { $booster }, case { $slot }
    }
plan-share-line = { plan-share-pack } : { $cards }
plan-share-start =
    { $kind ->
        [first] Pour une première visite avec la seed { NUMBER($seed, useGrouping: 0) }.
       *[later] Pour une visite suivante avec la seed { NUMBER($seed, useGrouping: 0) }.
    }
plan-shared-title = Plan partagé
plan-shared = Plan partagé
plan-shared-heading = Paquets à acheter
plan-shared-packs = Paquets
plan-shared-one-visit = Il ne vaut que pour la visite pour laquelle il a été fait.
plan-shared-caveat = Avec une autre collection, la garantie peut changer les cartes. Rien n’est noté ici.
plan-to-timer = Envoyer au Minuteur

## Plan: windows

window-title = Un paquet minuté
window-form = Recherche
window-origin = Méthode
window-origin-kind =
    { $kind ->
        [save] Redémarrer sans sauvegarder
        [running] Laisser la DS allumée
        [tomorrow] Première visite de demain
       *[now] Sauvegarder, puis redémarrer
    }
window-origin-missed = Ton dernier essai est raté : ne sauvegarde pas.
window-wait = Attendre au plus
window-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
window-minutes-all = { $minutes } minutes (toutes les frames)
window-searching = Recherche des frames…
window-search-again = Relancer la recherche
window-pick = Choisis une carte pour voir quand elle serait dans le premier paquet.
window-none = Aucune fenêtre.
window-none-why = Le paquet qui contient la carte est peut-être vendu, ou son booster verrouillé. Essaie un autre jour ou une attente plus longue.
window-boxes-unknown = Les boîtes du jour ne sont pas connues.
window-boxes-unknown-why = Ces chances ne valent que si tu tombes sur le bon type de paquet. Lors d’une première visite, ce coup de chance est inutile.
window-guarantee = { guarantee } Si elle doit agir, les fenêtres sont ailleurs.
window-offer = { $chance } de chances, { $text } d’attente
window-pack =
    { $slot ->
        [0] { $booster }, n’importe quel paquet { rarity-masculine }
       *[other] { $booster }, case{ "\u00A0" }{ $slot }
    }
window-frames =
    { $count ->
        [one] { $count } frame à partir de { $frame }
       *[other] { $count } frames à partir de { $frame }
    }
window-spread =
    { $count ->
        [one] Ces chances supposent un Minuteur calibré et des écarts d’environ { $count } frame.
       *[other] Ces chances supposent un Minuteur calibré et des écarts d’environ { $count } frames.
    }
window-hidden-guarantee = Une garantie que Packseer ignore les changerait.
window-later-visit = Les visites suivantes ont des fenêtres plus larges : achète un paquet, saisis-le et sauvegarde.

## Plan: routes

route-title = Parcours
route-from = De la frame
route-to = À la frame
route-pick = Choisis des cartes pour trouver la frame où elles coûtent le moins.
route-guarantee = { guarantee } Si elle doit agir, les parcours changent.
route-none = Aucun parcours.
route-not-found = Aucun parcours trouvé.
route-not-found-why = Il en existe peut-être un quand même. Essaie avec moins de cartes ou moins de frames.
route-proved = Optimal prouvé
route-proved-why = Aucune frame de cette plage ne revient moins cher.
route-unproved = Meilleur trouvé
route-unproved-why = Il existe peut-être un parcours moins cher.
route-visit =
    { $kind ->
        [first] Ils valent pour une première visite.
       *[later] Ils valent pour une visite suivante.
    }
route-frame = Frame { $frame } ({ $text })
route-size = { pack-count }, { $points } points
route-heading = { route-frame } : { route-size }
route-unsure = Pas sûr
route-went-up = J’ai pris cette frame

## Plan: the names of actions, for Undo and Redo

action-plan-goal = le choix « { goal-kind } »
action-plan-scope = la modification de ce que tu collectionnes
action-plan-another = le choix de viser une autre carte
action-plan-way = le choix « { way-kind } »
action-plan-exchanges = le retour aux achats groupés
action-plan-on-sale = la modification des boosters en vente
action-plan-not-on-sale = le retrait de la vente du booster { $booster }
action-plan-points = la modification de tes points
action-plan-no-points = l’arrêt du compte de tes points
action-plan-spares = la modification des exemplaires libres
action-plan-trade = l’échange pour obtenir { $card }
action-plan-pack = ce paquet
action-plan-frame = l’arrivée au comptoir à la frame { $frame }
action-plan-more = un exemplaire de plus ({ $card })
action-plan-fewer = un exemplaire de moins ({ $card })

## Decks: the tab

deck-title = Decks
deck-which = Quel Deck veux-tu ?
deck-which-why = Packseer trouve les paquets les moins chers pour un Deck entier.
deck-new = Nouveau Deck
deck-import = Importer
deck-in-plan = Dans le plan
deck-ready = Decks tout prêts
deck-ready-boosters = Avec les { $count } premiers boosters.
deck-opinion = Ces Decks ne sont qu’un avis. Un modèle de langage les a composés, et ils n’ont pas été testés dans le jeu.
deck-numbered = Deck { $number }
deck-imported = Deck importé

## Decks: one deck

deck-counting = Décompte de tes cartes…
deck-standing = Où en est le Deck
deck-empty = Pas encore de cartes
deck-owned =
    { $owned ->
        [one] { $owned } possédée sur { $copies }
       *[other] { $owned } possédées sur { $copies }
    }
deck-tally = { $owned } sur { $copies }
deck-meter = Cartes du Main Deck possédées
deck-cost =
    Encore environ { $points } points KC : { pack-count } en { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
deck-cost-unmarked = Ce sera moins si tu possèdes des cartes non marquées.
deck-not-counted = Sans compter :
deck-still-missing = Il manque encore :
deck-apart =
    { $kind ->
        [not-on-sale] { $count } pas encore en vente
        [trade] { $count } par échange
       *[not-in-game] { $count } hors de ce jeu
    }
deck-problems =
    { $count ->
        [one] Le jeu risque de le refuser : { $count } raison
       *[other] Le jeu risque de le refuser : { $count } raisons
    }
deck-limits = Les limites sont celles de la cartouche européenne. Elles ne bloquent jamais un plan.
deck-open-plan = Ouvrir le plan
deck-build = Construire ce Deck
deck-stop-building = Ne plus construire
deck-part =
    { $kind ->
        [fusion] Fusion Deck
        [side] Side Deck
       *[main] Main Deck
    }
deck-side-left-out = Le plan ne tient pas compte du Side Deck.
deck-line-missing = { cards-count-missing }
deck-line-unmarked = { cards-count-unmarked }
deck-line-not-in-game = Pas dans ce jeu
deck-limit =
    { $count ->
        [0] Interdite
        [1] Limitée à 1
       *[2] Limitée à 2
    }
deck-limit-unknown = Restreinte
deck-add-to = Ajouter au
deck-added =
    { $kind ->
        [fusion] Carte ajoutée au Fusion Deck : { $card }.
        [side] Carte ajoutée au Side Deck : { $card }.
       *[main] Carte ajoutée au Main Deck : { $card }.
    }
deck-replace = Remplacer { $name }
deck-rename = Renommer
deck-name = Nom
deck-name-needed = Donne-lui un nom.
deck-delete = Supprimer ce Deck
deck-deleted = Deck « { $name } » supprimé. « { undo } » le fait revenir.

## Decks: importing and sharing

deck-import-title = Importer un Deck
deck-paste = Colle un Deck
deck-paste-hint = Une liste de noms, un lien ydke:// ou un code Omega. Tu verras le Deck avant qu’il soit ajouté.
deck-file-hint = Un fichier peut aussi être un Deck .ydk ou un CSV.
deck-reading = Lecture…
deck-unread =
    { $count ->
        [one] { $count } ligne sans carte de ce jeu
       *[other] { $count } lignes sans carte de ce jeu
    }
deck-lines-to-check = Lignes à vérifier
deck-take = Ajouter à mes Decks
deck-shared = Deck partagé
deck-share = Partager ou exporter
deck-share-as = Format
deck-share-link = Lien
deck-share-text = Texte
deck-share-left-out = Cartes laissées de côté, faute de mot de passe :
deck-share-file = Enregistrer le fichier

## Decks: the names of actions, for Undo and Redo

action-deck-add = l’ajout du Deck « { $first } »
action-deck-delete = la suppression du Deck « { $first } »
action-deck-build = la construction du Deck « { $first } »
action-deck-stop = l’arrêt de la construction du Deck « { $first } »
action-deck-card = l’ajout de la carte { $card }
action-deck-rename = le nouveau nom du Deck

## The Cards tab

cards-title = Cartes
cards-counting = Décompte de tes cartes…
cards-progress = Progression
cards-share = { $count } sur { $total }
cards-share-owned =
    { $count ->
        [one] { $count } possédée sur { $total }
       *[other] { $count } possédées sur { $total }
    }
cards-count-missing =
    { $count ->
        [one] { $count } manquante
       *[other] { $count } manquantes
    }
cards-count-unmarked =
    { $count ->
        [one] { $count } non marquée
       *[other] { $count } non marquées
    }
cards-meter = Cartes possédées
cards-meter-of = { $name }, cartes possédées
cards-boosters = Boosters
cards-mark-rares = Marquer mes rares
cards-mark-rares-note = Le plus rapide : seules les rares changent une prédiction.
cards-mark-every = Marquer toutes les cartes
cards-mark-every-note = Pour suivre toute la collection.
cards-import-note = Depuis une liste, un CSV ou un autre outil.
cards-import-tool-note = Une liste collée, un CSV ou l’export d’un autre outil.
cards-new-save-note = Marque les autres cartes comme manquantes. Celles que tu as saisies ou marquées ne changent pas.
cards-export = Exporter en CSV
cards-wanted = Cartes voulues
cards-copies-wanted = { $count } voulues
cards-none-wanted = Mets une étoile à une carte, et l’onglet { tab-plan } trouve le moyen le moins cher de l’obtenir.
cards-plan = Planifier
cards-import-deck = Importer un Deck
cards-want = Je veux { $card }
cards-owned-copies =
    { $kind ->
        [exact] Possédée ×{ $count }
       *[least] Possédée ×{ $count }+
    }

## Cards: those that the very next pack holds

cards-near = À un paquet près
cards-near-unknown = Saisis un paquet dans la Boutique pour voir quelles cartes manquantes arrivent.
cards-near-none = Aucun des prochains paquets ne contient une carte qui te manque.
cards-near-in =
    { $kind ->
        [sure] Dans le prochain paquet { rarity-masculine } du booster { $booster }.
       *[probably] Probablement dans le prochain paquet { rarity-masculine } du booster { $booster }.
    }
cards-near-in-any =
    { $kind ->
        [sure] Dans le prochain paquet du booster { $booster }, quel qu’il soit.
       *[probably] Probablement dans le prochain paquet du booster { $booster }, quel qu’il soit.
    }
cards-may-own = Tu la possèdes peut-être.
cards-go-to = Voir { $booster }
cards-show-fewer = Voir moins
cards-show-all = Voir les { $count }

## Cards: marking a booster’s cards

cards-of-rarity = { rarity-plural }
cards-in-no-booster = dans aucun booster
cards-show-commons = Voir aussi les Communes
cards-show-rares = Voir seulement les rares
cards-hide-owned = Masquer les cartes que j’ai
cards-first-tap = Effet d’un premier appui sur un point d’interrogation
cards-tap-missing = Marquer ce qui manque
cards-tap-owned = Marquer ce que j’ai
cards-have = J’ai { $card }
cards-all-owned = Tu les as toutes.
cards-mark-all =
    { $kind ->
        [owned] Tout marquer comme possédé ({ $count })
       *[missing] Tout marquer comme manquant ({ $count })
    }
cards-mark-rest =
    { $kind ->
        [owned] J’ai tout le reste
       *[missing] Le reste me manque
    }
cards-next-booster = Booster suivant
cards-done = Terminé
cards-guarantee = La garantie
cards-guarantee-note = N’y touche que si tu t’en souviens.
cards-repeats = { rarity-plural } en double depuis la dernière nouvelle carte de cette rareté
cards-repeats-count =
    { $kind ->
        [none] Aucune
        [one] Une
        [two] Deux ou plus : garantie active
        [under-two] Aucune ou une
        [some] Au moins une
        [not-one] Aucune, ou deux ou plus
       *[unknown] Je ne sais pas
    }

## Cards: the search

cards-find = Chercher une carte
cards-find-how = Chercher par nom ou par texte
cards-show = Afficher
cards-show-which =
    { $kind ->
        [missing] Manquantes
        [owned] Possédées
       *[all] Toutes
    }
cards-filter = Filtrer et trier
cards-filter-set = Filtrer et trier ({ $count })
cards-any = Peu importe
cards-sort = Trier par
cards-sort-name = Nom
cards-sort-booster = Booster
cards-rarity = Rareté
cards-rarity-trade = Par échange seulement
cards-sale = En boutique
cards-on-sale = En vente
cards-off-sale = Pas en vente
cards-limit = Dans un Deck
cards-allowed = Autorisée
cards-limited = Limitée
cards-forbidden = Interdite
cards-colour = Couleur
cards-any-monster = Tous les monstres
cards-type = Type
cards-lowest-level = Niveau min.
cards-highest-level = Niveau max.
cards-lowest-attack = Attaque min.
cards-lowest-defence = Défense min.
cards-no-facts = Il n’y a pas de données sur ces cartes, donc pas de recherche par type, niveau ou texte.
cards-no-match = Aucune carte ne correspond
cards-older-name = La cartouche utilise peut-être un ancien nom pour cette carte. Efface la recherche, ouvre « { cards-filter } » et choisis la couleur de la carte.
cards-clear = Effacer
cards-show-more = Voir plus
cards-figures = Niveau { $level }, { $first } / { $second }

## What is printed on a card

cards-level = Niveau
cards-attack = Attaque
cards-defence = Défense
cards-attribute = Attribut
cards-attribute-name =
    { $kind ->
        [DARK] TÉNÈBRES
        [DIVINE] DIVIN
        [EARTH] TERRE
        [FIRE] FEU
        [LIGHT] LUMIÈRE
        [WATER] EAU
        [WIND] VENT
       *[other] { $kind }
    }
cards-type-name =
    { $kind ->
        [Aqua] Aqua
        [Beast] Bête
        [Beast-Warrior] Bête-Guerrier
        [Dinosaur] Dinosaure
        [Divine-Beast] Bête Divine
        [Dragon] Dragon
        [Fairy] Elfe
        [Fiend] Démon
        [Fish] Poisson
        [Insect] Insecte
        [Machine] Machine
        [Plant] Plante
        [Pyro] Pyro
        [Reptile] Reptile
        [Rock] Rocher
        [Sea-Serpent] Serpent de Mer
        [Spellcaster] Magicien
        [Thunder] Tonnerre
        [Warrior] Guerrier
        [Winged-Beast] Bête Ailée
        [Zombie] Zombie
        [Continuous] Continu
        [Counter] Contre
        [Equip] Équipement
        [Field] Terrain
        [Normal] Normal
        [Quick-Play] Jeu-Rapide
        [Ritual] Rituel
       *[other] { $kind }
    }
cards-monster-trait =
    { $kind ->
        [Effect] Effet
        [Flip] Flip
        [Fusion] Fusion
        [Normal] Normal
        [Ritual] Rituel
        [Spirit] Spirit
        [Toon] Toon
        [Union] Union
       *[other] { $kind }
    }
cards-spell-or-trap =
    { $kind ->
        [Continuous-Spell] Magie Continue
        [Equip-Spell] Magie d’Équipement
        [Field-Spell] Magie de Terrain
        [Normal-Spell] Magie Normale
        [Quick-Play-Spell] Magie Jeu-Rapide
        [Ritual-Spell] Magie Rituelle
        [Continuous-Trap] Piège Continu
        [Counter-Trap] Contre-Piège
        [Normal-Trap] Piège Normal
       *[other] { $kind }
    }

## A card’s sheet

sheet-not-loaded = Impossible de charger cette carte. Connecte-toi à Internet et recharge la page.
sheet-colour = carte { colour-feminine }
sheet-also-called = Aussi appelée { $any_of }.
sheet-password = Mot de passe : { $text }.
sheet-todays-wording = C’est le texte actuel, et celui de la cartouche peut être différent.
sheet-invented = Les cartes de la boutique d’entraînement sont inventées : elles n’ont ni type ni texte.
sheet-tables-own = Cette carte est propre à ta table des boosters : son type et son texte sont donc inconnus.
sheet-no-facts = Cette version de Packseer a été créée sans les données des cartes : elle n’a ni types, ni textes, ni traductions.
sheet-limit = Dans un Deck : { $text }
sheet-you-have =
    { $kind ->
        [exact] Tu en as { $count }
       *[least] Tu en as au moins { $count }
    }
sheet-want = Je la veux
sheet-source = Où la trouver
sheet-no-booster = Elle n’est dans aucun booster.
sheet-from-booster =
    { $rarity ->
        [UR] Une { rarity } du booster { $booster }.
       *[other] Une { rarity } du booster { $booster }.
    }
sheet-on-sale = En vente
sheet-not-on-sale = Pas encore en vente
sheet-trunk = Dans ton coffre
sheet-copies = Exemplaires
sheet-or-more = Ou plus

## Importing a list of cards

import-collection = Importer une collection
import-deck-list = Importer une liste de Deck
import-paste = Colle une liste, une carte par ligne
import-paste-hint = Les noms peuvent être dans n’importe quelle langue du jeu. Tu verras ce qui a été compris avant tout changement.
import-example-first = 3x Nom de la carte
import-example-second = Une autre carte
import-preview = Voir l’aperçu
import-choose-file = Choisir un fichier
import-formats = Le fichier peut être une liste, un CSV, un Deck .ydk ou un export de YGOPRODeck ou de TCGplayer.
import-reading = Lecture…
import-wrong-page =
    { $kind ->
        [backup] Ce fichier est une copie de secours : il s’ouvre donc ici.
        [table] Ce fichier est une table des boosters : il s’ouvre donc ici.
       *[cards] Ce fichier est une liste de cartes : il s’ouvre donc ici.
    }
import-before = Avant d’importer
import-into = Importer dans
import-into-collection = Collection
import-not-own-save = Ce n’est pas ta propre sauvegarde. L’import ne sera pas enregistré et disparaîtra quand tu partiras.
import-understood =
    { $count ->
        [one] { $count } carte reconnue
       *[other] { $count } cartes reconnues
    }, { $copies ->
        [one] { $copies } exemplaire
       *[other] { $copies } exemplaires
    } en tout.
import-unmarks =
    { $count ->
        [one] { $count } carte redeviendra non marquée.
       *[other] { $count } cartes redeviendront non marquées.
    }
import-changes = La quantité change pour { card-count } que tu possèdes.
import-whole =
    { $count ->
        [0] C’est tout ce que j’ai : marquer toutes les autres cartes comme manquantes
        [one] C’est tout ce que j’ai : marquer toutes les autres cartes comme manquantes, y compris { $count } carte actuellement marquée comme possédée
       *[other] C’est tout ce que j’ai : marquer toutes les autres cartes comme manquantes, y compris { $count } cartes actuellement marquées comme possédées
    }
import-apply = Importer { card-count }
import-done =
    { $count ->
        [one] { $count } carte importée. « { undo } » revient en arrière.
       *[other] { $count } cartes importées. « { undo } » revient en arrière.
    }
import-tried = { card-count } à l’essai, ici seulement. Rien n’est enregistré.
import-not-in-game = Pas dans ce jeu :
import-all-owned = Tu as toutes les cartes qui ont été reconnues.
import-want = Je veux { card-count }
import-want-and-plan = Je veux { card-count } : planifier
import-wanted = Tu veux maintenant { card-count }. « { undo } » revient en arrière.
import-wanted-here = Tu veux maintenant { card-count }, ici seulement. Rien n’est enregistré.
import-missing = Ce qui manque
import-needs =
    { $kind ->
        [exact] Il en faut { $copies }, tu en as { $count }
        [least] Il en faut { $copies }, tu en as au moins { $count }
       *[unknown] Il en faut { $copies }, tu l’as peut-être
    }
import-plan-limit = Un plan en prend { $count } à la fois
import-unread =
    { $count ->
        [one] { $count } ligne non comprise et ignorée
       *[other] { $count } lignes non comprises et ignorées
    }
import-line = Ligne { line } :
import-more-lines =
    { $count ->
        [one] … et { $count } autre ligne.
       *[other] … et { $count } autres lignes.
    }

## Before anything is deleted

loss-delete = Supprimer
loss-delete-for-good = Supprimer pour de bon
loss-undoable = « { undo } » permet de revenir en arrière pendant un moment.
loss-final-later = Ensuite, c’est définitif.
loss-final = C’est définitif.
loss-no-undo = Tu ne pourras pas annuler.
loss-backup = Exporter d’abord une copie de secours

## Duelists

duelist-title = Duellistes
duelist-loading = Exploration des villes…
duelist-credit = Ce sont des probabilités, jamais des prédictions. Les règles ont été établies par GenericMadScientist, avec LancetJades, à partir de la cartouche européenne. Rien de tout cela n’a été vérifié sur une cartouche.
duelist-find = Chercher un Duelliste ou une carte
duelist-absent = Pas en ville en ce moment (spoilers)
duelist-see-everyone = Voir tout le monde
duelist-cities =
    { $count ->
        [one] Ville { $all_of }.
       *[other] Villes { $all_of }.
    }
duelist-trades-cards = Propose { $cards }
duelist-missing = { cards-count-missing }
duelist-no-friend = { $name } ne se lie jamais d’amitié et n’échange rien.

## Duelists: where and when

duelist-where = Où et quand
duelist-time =
    { $time ->
        [0] dès l’apparition du soleil levant
        [1] peu après l’apparition du soleil levant
        [2] un bon moment après l’apparition du soleil levant
        [3] longtemps après l’apparition du soleil levant
        [4] dès l’apparition du plein soleil
        [5] peu après l’apparition du plein soleil
        [6] un bon moment après l’apparition du plein soleil
        [7] longtemps après l’apparition du plein soleil
        [8] dès l’apparition du soleil couchant
        [9] peu après l’apparition du soleil couchant
        [10] un bon moment après l’apparition du soleil couchant
        [11] longtemps après l’apparition du soleil couchant
        [12] dès l’apparition de la lune
        [13] peu après l’apparition de la lune
        [14] un bon moment après l’apparition de la lune
       *[15] longtemps après l’apparition de la lune
    }
duelist-best-chance = Meilleure chance { story-when } : ville { $city }, { duelist-time } sur la barre du temps ({ $text }).
duelist-never-on-map = { $name } n’est pas en ville { story-when }, ni à aucun autre moment.
duelist-not-on-map =
    { $count ->
        [one] { $name } n’est pas en ville { story-when }, mais seulement au chapitre { $list }.
       *[other] { $name } n’est pas en ville { story-when }, mais seulement aux chapitres { $list }.
    }
duelist-city = Ville { $city }
duelist-chart = Ville { $city } : chances en %
duelist-bar = { duelist-time } : { $text }
duelist-bar-range = { duelist-time } : { $text }, de { $first } à { $second }
duelist-chart-range = Les chances varient au cours de ce chapitre. La barre montre la moyenne, et son trait va du minimum au maximum.
duelist-shadow = Un Jeu des Ombres dans la ville { $any_of } peut t’opposer à { $name }.
duelist-shadow-from = Au plus tôt : { duelist-time }.
duelist-shadow-until = Au plus tard : { duelist-time }.
duelist-shadow-unknown = On ne sait pas quand il a lieu.

## Duelists: friendship

duelist-friendship = Amitié
duelist-level = Ton niveau
duelist-paces = Durée approximative à partir de la première rencontre. Les duels perdus comptent aussi.
duelist-pace = Duels par jour
duelist-friendly = Amical
duelist-best = Complice
duelist-never = Jamais
duelist-duels =
    { $count ->
        [one] { $count } duel
       *[other] { $count } duels
    }
duelist-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
duelist-alone =
    { $days ->
        [one] Tu peux délaisser { $name } pendant { $days } jour, ou { $count } après l’inscription.
       *[other] Tu peux délaisser { $name } pendant { $days } jours, ou { $count } après l’inscription.
    }
duelist-alone-after = Au-delà, l’amitié baisse et l’inscription est perdue.
duelist-faces = « { duelist-friendly } » et « { duelist-best } » sont les deux meilleurs des cinq visages.
duelist-registers =
    { $kind ->
        [best] Un Duelliste amical propose de s’inscrire dans ta liste après { $chance } des duels, et un Duelliste complice à chaque fois.
       *[friendly] Un Duelliste amical propose de s’inscrire dans ta liste après { $chance } des duels.
    }
duelist-neglect = Accepter n’importe quel échange met l’amitié au maximum. Refuser un duel ou un échange revient à délaisser un peu le Duelliste.

## Duelists: the player’s cartridge, and their point in the story

story-when =
    { $kind ->
        [start] au début de l’histoire
        [end] après le dernier boss
       *[stage] au chapitre { $stage } de l’histoire
    }
story-map = En ville { story-when }
story-cartridge-note =
    { $kind ->
        [pal] Cartouche européenne. Touche pour changer.
       *[ntsc] Cartouche américaine. Touche pour changer.
    }
story-title = Ta partie
story-cartridge = Cartouche
story-region =
    { $kind ->
        [pal] Européenne
       *[ntsc] Américaine
    }
story-point = Moment de l’histoire
story-point-hint = Le jeu ne l’affiche pas. Seuls les chapitres qui correspondent aux Duellistes que tu as vus sont proposés.
story-stage =
    { $kind ->
        [start] Le début
        [end] Après le dernier boss
       *[stage] Chapitre { $stage }
    }
story-find = Le déduire des Duellistes vus (spoilers)
story-ask-seen = Qui as-tu vu en ville récemment ?
story-seen-note = Les Duellistes qui ne peuvent pas être là en même temps que ton dernier choix sont retirés.
story-clear = Effacer
story-done = Terminé

## Trades, on a duelist’s page and on a card’s sheet

trade-title = Échanges
trade-how = Une fois le stade amical atteint et l’inscription faite, { $name } peut te proposer un échange après un duel, contre une carte qui n’est dans aucun de tes Decks.
trade-recipe = Tant que tu n’as pas sa recette de Deck, c’est elle qui t’est proposée une fois sur deux.
trade-fixed = Échange fixe, après le dernier boss
trade-random = Échanges aléatoires, avec leurs chances
trade-offers = Propose
trade-asks = Demande
trade-own = Tu en as { $count }
trade-god = { $name } ne propose un Dieu que s’il est en sa possession.
trade-unmarked = Une carte est marquée comme manquante dès que Packseer sait que tu ne l’as pas. Touche-la pour l’indiquer, ou { $link }.
trade-unmarked-link = saisis ta collection
trade-chance =
    { $kind ->
        [best] Après chaque duel : { $first } (amical) ou { $second } (complice).
       *[friendly] Après chaque duel : { $first } (amical).
    }
trade-tip =
    { $kind ->
        [best] Astuce : n’avoir aucun exemplaire libre de la carte { $any_of } double tes chances. Si tu en as un, elles ne sont que de { $first } (amical) ou { $second } (complice).
       *[friendly] Astuce : n’avoir aucun exemplaire libre de la carte { $any_of } double tes chances. Si tu en as un, elles ne sont que de { $first } (amical).
    }
trade-not-spare = Un exemplaire placé dans un Deck n’est pas libre.
trade-plan =
    { $count ->
        [0] Planifier { $card }
        [1] Planifier un exemplaire libre : { $card }
       *[other] Planifier un exemplaire de plus : { $card }
    }
trade-loading = Enquête auprès des Duellistes…
trade-ask-region = Cette carte est impossible à obtenir sur une cartouche américaine. Quelle est la tienne ?
trade-from-owned = Avec ce que tu possèdes :
trade-swap = Donne { $card } à { $name } pour recevoir { $other_card }.
trade-swap-loses = Tu perds la carte que tu donnes.
trade-prize =
    { $kind ->
        [Expert-Cup] À gagner dans la Coupe des Experts.
       *[Beginners-Cup] À gagner dans la Coupe des Débutants.
    }
trade-with =
    { $kind ->
        [fixed] Échange avec { $name }, contre { $any_of }
       *[random] Échange aléatoire avec { $name }, contre { $any_of }
    }
trade-beat-boss = Bats le dernier boss. Cet échange n’est pas proposé avant.
trade-befriend = Lie-toi d’amitié avec { $name }, et accepte sa proposition d’inscription.
trade-effort =
    { $duels ->
        [one] { $duels } duel
       *[other] { $duels } duels
    } sur { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
trade-until-friendly = À partir d’une première rencontre au niveau { $level }, le stade amical demande environ { trade-effort }.
trade-until-best = Le stade complice demande environ { trade-effort }.
trade-bring = Apporte un exemplaire libre (hors de tout Deck) de la carte { $any_of }.

## What Undo takes back on the Cards tab and among the duelists

action-mark-card =
    { $kind ->
        [owned] le marquage de la carte { $card } comme possédée
       *[missing] le marquage de la carte { $card } comme manquante
    }
action-mark-owned =
    { $count ->
        [one] le marquage de { $count } carte comme possédée
       *[other] le marquage de { $count } cartes comme possédées
    }
action-mark-missing =
    { $count ->
        [one] le marquage de { $count } carte comme manquante
       *[other] le marquage de { $count } cartes comme manquantes
    }
action-card-count = la quantité de la carte { $card }
action-repeats = le nombre de doublons
action-import-cards = l’import
action-plan-spare = l’ajout au plan d’un exemplaire libre ({ $card })
action-player-level = le changement de niveau
action-cartridge = le changement de cartouche
action-story-stage = le changement de chapitre
action-duelist-seen = l’ajout aux Duellistes vus ({ $name })
action-duelist-unseen = le retrait des Duellistes vus ({ $name })
action-clear-seen = l’effacement des Duellistes vus

## The Timer

timer-seconds = { NUMBER($seconds, minimumFractionDigits: 1) } s
timer-minutes = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }
timer-title = Minuteur
timer-reading = Lecture du paquet…
timer-step-start =
    { $kind ->
        [running] Touche « { timer-start } » quand tu veux.
       *[shop] Touche « { timer-start } » en allumant la DS.
    }
timer-step-go = Va au comptoir au dernier bip.
timer-step-go-in = Va au comptoir au dernier bip, dans environ { $text }.
timer-step-go-after = Va au comptoir au dernier bip, après { NUMBER($seconds, minimumFractionDigits: 3) } s.
timer-target = Cible
timer-target-value =
    { $what ->
       *[frame] Frame cible
    }
timer-target-fixed = Une autre frame ne donnera pas cette carte.
timer-window = Fenêtre (frames)
timer-from = Compter depuis
timer-from-power = L’allumage
timer-from-visit = Une visite passée
timer-find-window = Trouver une fenêtre pour une carte
timer-next-run = Prochain essai
timer-start = Lancer
timer-visit-too-old = Cette visite est trop ancienne pour servir de départ. Marques-en une nouvelle.
timer-buy-any = Puis achète n’importe quel paquet.
timer-buy =
    { $slot ->
        [0] Puis achète un paquet dans { $booster }.
       *[other] Puis achète la case { $slot } dans { $booster }.
    }
timer-saved-now = Je viens de sauvegarder
timer-ask-save = Sauvegarder d’abord, ou revenir en arrière ?
timer-take-back =
    { $count ->
        [0] Retirer le jour { $day }
        [one] Retirer { $count } paquet
       *[other] Retirer { $count } paquets
    }
timer-ask-save-why =
    { $count ->
        [0] Allumer la DS ramène le jeu à sa dernière sauvegarde, qui ne contient pas le jour { $day }.
        [one] Allumer la DS ramène le jeu à sa dernière sauvegarde, qui ne contient pas ton dernier paquet.
       *[other] Allumer la DS ramène le jeu à sa dernière sauvegarde, qui ne contient pas tes { $count } derniers paquets.
    }
timer-another-window = Trouver une autre fenêtre
timer-sold = Ce paquet n’est plus là.
timer-sold-why = La case { $slot } du booster { $booster } est vendue aujourd’hui.
timer-other-card = Cette fenêtre ne donnera pas cette carte.
timer-other-card-why = Avec les cartes que tu possèdes, le paquet en contient une autre.
timer-other-visit =
    { $kind ->
        [first] Cette fenêtre vaut pour une première visite.
       *[later] Cette fenêtre vaut pour une visite suivante.
    }
timer-other-visit-how =
    { $kind ->
        [first] Commence par dormir dans le jeu, sauvegarder, et passer à un nouveau jour dans l’onglet { tab-shop }.
       *[later] Commence par acheter un paquet et sauvegarder.
    }
timer-guarantee = { guarantee } Si elle doit agir, cette fenêtre peut donner une autre carte.
timer-mark-how = Sans redémarrage, le Minuteur compte depuis une visite récente dont il connaît l’instant. Touche ce bouton juste au moment où tu vas au comptoir, saisis un paquet, puis reviens. Laisse la DS allumée et ouverte.
timer-mark = J’y vais maintenant

## The Timer: during a run

timer-dial = Va au comptoir au dernier bip
timer-run = Essai
timer-ended = Cet essai s’est terminé le { DATETIME($when, dateStyle: "medium", timeStyle: "short") }.
timer-pretend-press = Appuyer sur A sur la DS fictive
timer-use-entered = Utiliser ma saisie
timer-enter-pack = Saisir le paquet
timer-discard = Abandonner cet essai
timer-stop = Arrêter
timer-now = Top !
timer-distrust = Cet essai n’est pas fiable.
timer-doubt =
    { $kind ->
        [hidden] La page a été masquée pendant l’essai.
        [slept] L’appareil s’est mis en veille ou son horloge a changé pendant l’essai.
        [left] La page a été rechargée ou quittée pendant l’essai.
       *[other] { $kind }
    }
timer-not-counted-why = Il ne comptera pas pour ton calibrage.
timer-silent = Ce navigateur n’émet pas de son. Fie-toi aux voyants.
timer-may-lock = L’écran risque de se verrouiller, ce qui gâcherait l’essai. Touche-le de temps en temps, ou désactive le verrouillage automatique.

## The Timer: after a run

timer-no-frame = Ce paquet ne correspond à aucune frame.
timer-no-frame-how = Corrige-le dans la Boutique, puis reviens ici.
timer-unknown = La frame n’est pas encore connue.
timer-unknown-how = Saisis un paquet dans la Boutique, puis reviens ici.
timer-won = { $card } est à toi : sauvegarde ta partie.
timer-verdict =
    { $kind ->
        [won] La carte est à toi : sauvegarde ta partie.
        [hit] Tu as atteint la fenêtre.
        [other-card] La carte n’est pas sortie. Ne sauvegarde pas.
       *[missed] Raté. Ne sauvegarde pas.
    }
timer-last = Dernier essai
timer-on-target = Dans la cible
timer-late =
    { $count ->
        [one] { $count } frame trop tard
       *[other] { $count } frames trop tard
    }
timer-early =
    { $count ->
        [one] { $count } frame trop tôt
       *[other] { $count } frames trop tôt
    }
timer-miss-said = { $first }.
timer-timing-right = Ton timing était bon, mais ce paquet contenait une autre carte.
timer-run-not-counted = L’essai n’était pas fiable : il ne compte donc pas.
timer-set-aside-why = C’est loin de tes résultats habituels : le calibrage ne changera que si le prochain essai le confirme.
timer-recalibrated = Le Minuteur s’est recalibré.
timer-restart = Redémarrer sans sauvegarder
timer-restart-note = Cela retire { pack-count }.
timer-saved-anyway = J’ai sauvegardé quand même
timer-plan = Planifier depuis cette visite
timer-hit-example = Un nombre entier, comme 1004.
timer-not-a-hit =
    { $what ->
       *[frame] Ce n’est pas une frame. { timer-hit-example }
    }
timer-objection = Est-ce bien cela ?
timer-unchanged = Le calibrage n’a pas changé.
timer-objection-no = Non, laisser
timer-objection-yes = Oui, c’est bien ça
timer-you-hit =
    { $what ->
       *[frame] Tu as atteint la frame { $number }.
    }
timer-calibrated = Calibré pour le prochain essai.
timer-hit-field =
    { $what ->
       *[frame] La frame atteinte
    }
timer-calibrate = Calibrer
timer-type-hit = Taper la frame atteinte
timer-attempts = Essais
timer-no-attempts = Aucun pour l’instant. Attends-toi à rater le premier : il sert à calibrer le Minuteur.
timer-calibration =
    { $count ->
        [one] Calibrage : { $text } ms. Deux fois sur trois, ton écart ne dépasse pas { $count } frame environ.
       *[other] Calibrage : { $text } ms. Deux fois sur trois, ton écart ne dépasse pas { $count } frames environ.
    }
timer-tag-hit = Réussi
timer-tag-other = Autre carte
timer-tag-not-counted = Non compté
timer-tag-set-aside = Écarté
timer-attempt-hit =
    { $what ->
       *[frame] frame { NUMBER($number, useGrouping: 0) }
    }
timer-forget = Oublier l’essai : { $first }
action-timed-visit = la visite minutée
action-calibration = le calibrage
action-forget-attempt = l’oubli d’un essai

## More

more-help-note = Comment ça marche, et que faire quand ça ne marche pas.
more-duelists = Duellistes
more-duelists-note = Où les rencontrer, amitié et échanges.
more-timer = Minuteur
more-timer-note = Va au comptoir pile au bon moment.
more-practice = Entraînement
more-practice-note = Apprends tout, de A à Z, sur une DS fictive.
more-details = Afficher les détails : seeds, pourcentages, preuves et parcours
more-other-games = Autres jeux
more-english-only = Ces outils n’existent qu’en anglais.
more-sprint = Castle Sprint
more-sprint-note = Équilibre les Decks du jeu de plateau.
more-workbench = Atelier Pokémon
more-workbench-note = Les générateurs aléatoires des jeux Pokémon.
more-pokemon-timers = Minuteurs Pokémon
more-pokemon-timers-note = Pour les générations 3, 4 et 5.
more-device = Cet appareil
more-profiles-note = Un par sauvegarde.
more-backup-note = Tout dans un seul fichier.
more-install-note = Garde l’appli sur ton écran d’accueil, même hors ligne.
more-table-note = Pour les autres régions et les ROM hacks.
more-about-note = Un outil de fan non officiel. Crédits et licences.

## Help

help-title = Aide
help-steps = En quatre étapes
help-step-counter = Dans le jeu, va au comptoir des cartes et restes-y.
help-step-enter = Achète un paquet, n’importe lequel. Dans l’onglet { tab-shop }, touche son booster, sa case, puis ses cartes dans l’ordre.
help-step-read = Packseer te dit quel paquet vaut le coup, et montre toutes les boîtes.
help-step-follow = Signale chaque achat d’un simple appui, pour que Packseer reste en phase avec le jeu.
help-practice = Pour essayer sans le jeu, choisis « { more-practice } » dans l’onglet { tab-more }.
help-questions = Questions
help-how = Comment un seul paquet peut-il dévoiler toute la boutique ?
help-how-answer = Quand tu vas au comptoir des cartes, le jeu note depuis combien de temps il est allumé. Ce seul nombre détermine les boîtes du jour et tous les paquets de la visite, et les cartes d’un paquet suffisent presque toujours à le retrouver.
help-trust = Sûr, Probable, Pas encore connu
help-trust-answer = « Sûr » veut dire que tes paquets ont vérifié la réponse. « Probable » veut dire qu’elle repose sur peu de cartes, ou sur quelque chose que Packseer ignore. Touche « { sure-why } » pour voir la raison et lever le doute.
help-trust-questions = Tu peux répondre « { reply-not-known } » à toutes les questions. Une case marquée ✓? est peut-être déjà vendue.
help-several = J’ai acheté plusieurs paquets à la fois
help-several-answer = Touche « { shop-several } » sous la boîte, et marque-les. Saisis le premier, puis compare les autres avec le jeu et note-les d’un seul appui. Si l’un d’eux est différent, touche son crayon.
help-names = Je ne peux pas lire les noms
help-names-answer = Choisis la langue de ta cartouche dans l’onglet { tab-more }, ou fie-toi à la couleur de chaque carte. Touche une couleur au-dessus de la liste, puis coche « couleurs seules ». Quelques paquets saisis ainsi suffisent, et les noms se complètent tout seuls.
help-leaving = Partir, sauvegarder, redémarrer, changer de jour
help-leaving-answer = Touche « { day-came-back } » ou « { day-new } » dans la Boutique. Pour les sauvegardes et les redémarrages, passe par son bouton « Jour ». Quitter le comptoir change les prochaines cartes, mais pas les boîtes : un paquet suffit donc à te remettre en phase. Revenir d’une boîte à la liste des boosters ne change rien.
help-leaving-reset = Un redémarrage retire les paquets et les cartes obtenus depuis ta dernière sauvegarde. Les boîtes ne restent les mêmes que si tu as acheté un paquet ce jour-là avant de sauvegarder.
help-earlier = J’ai déjà fait une visite au comptoir sans Packseer
help-earlier-answer = Réponds « { no } » à la première question. Les cartes sont prédites comme d’habitude. Les boîtes sont d’abord inconnues, et deviennent sûres après environ 12 paquets. Si tu avais acheté des paquets, marque-les avec « { box-sold-slots } », sous la boîte.
help-rare = Pourquoi une carte rare n’est-elle pas sûre ?
help-rare-answer = Packseer a donc besoin de connaître tes cartes. Sur une nouvelle sauvegarde, réponds « { shop-no-packs-before } ». Sur une ancienne, marque les cartes rares que tu possèdes dans l’onglet { tab-cards }.
help-slip = Le jeu a donné d’autres cartes, ou j’ai fait une erreur
help-slip-answer = Touche la case que tu as prise et saisis ce que tu as eu. Packseer indique la saisie qui ne correspond pas, et propose des corrections avec leurs cartes. Il n’en applique jamais une de lui-même.
help-slip-day = La page Jour liste tes visites, tes sauvegardes et tes redémarrages. Tu peux y modifier, insérer ou retirer n’importe quel paquet, et marquer n’importe quelle case comme vendue ou non.
help-getting = Obtenir une carte, ou toutes les cartes
help-getting-answer = Touche le nom d’une carte, puis « { sheet-want } ». L’onglet { tab-plan } liste les paquets à acheter, dans l’ordre : pour avoir une carte à bas prix, il faut souvent acheter d’abord un paquet d’un autre booster. Il peut aussi planifier la fin de ta collection, sur plusieurs jours.
help-getting-timer = Le Minuteur permet d’obtenir une carte en un seul paquet. Ouvre-le depuis un plan ou depuis l’onglet { tab-more }. Lance-le en allumant la DS, et va au comptoir au dernier bip. Saisis le paquet, et il se corrige pour l’essai suivant.
help-deck = Construire un Deck
help-deck-answer = Dans l’onglet { tab-deck }, choisis un Deck tout prêt, importes-en un, ou ajoute des cartes par leur nom. « { deck-build } » en fait l’objectif du plan. Cela prend quelques jours dans le jeu : chaque jour, suis les étapes jusqu’à ce que l’onglet { tab-plan } te dise d’arrêter.
help-deck-good-cards = Si tu ne sais pas quoi choisir, l’onglet { tab-plan } te suggère de bonnes cartes en vente.
help-laptop = Sur ordinateur, ou avec un émulateur
help-laptop-answer = Utilise simplement le clavier : 3/2 puis Entrée ouvre le booster 3, case 2. Pour chaque carte, tape une partie de son nom, puis Entrée. Appuie juste sur Entrée pour prendre le paquet entier qui est proposé.
help-laptop-frame = Si tu peux lire le compteur de frames, touche « { shop-emulator } » et tape sa valeur. La boutique s’affiche sans aucun achat, et ton premier paquet sert de vérification.
help-laptop-details = « Afficher les détails », dans l’onglet { tab-more }, ajoute les seeds, les pourcentages, les preuves et les parcours à tous les écrans.
help-limits = À quel point tout cela est-il sûr ?
help-limits-answer = Packseer reproduit exactement une analyse publiée du jeu, mais il n’a pas été vérifié sur une cartouche. L’ordre des cases, l’ordre des paquets d’un achat, le compteur de la garantie et le prix des paquets sont des hypothèses, et l’ordre des cartes n’est connu que pour la cartouche européenne. Si tes saisies sont justes et que rien ne correspond, merci de faire un rapport d’anomalie.

## About

about-title = À propos
about-unofficial = Un outil de fan non officiel
about-not-endorsed = Packseer n’est ni créé ni approuvé par Konami, Nintendo ou The Pokémon Company. Leurs noms et leurs cartes leur appartiennent.
about-private = Il fonctionne sur ton appareil et n’envoie rien nulle part. Il est vérifié d’après des algorithmes publiés, pas sur une cartouche.
about-translations = Traductions
about-translations-unchecked = Les traductions ont été écrites par un modèle de langage, et aucun locuteur natif ne les a relues.
about-translations-correct = Pour en corriger une, modifie le fichier de cette langue dans le dossier web/src/locales du code source de Packseer, comme l’explique docs/{ "\u200B" }languages.md. Envoie ensuite ta modification au projet, ou signale simplement l’erreur.
about-english-only = Castle Sprint et les outils Pokémon n’existent qu’en anglais.
about-credits = Crédits
about-credit =
    { $kind ->
        [shop] Règles de la boutique et table des boosters : { $link }.
        [facts] Données, noms et textes des cartes : { $link }.
        [limits] Limites des Decks : { $link }, de Thomatelot.
        [artworks] Mots de passe des autres illustrations : { $link }, de pixeltris.
       *[sprint] Analyse de Castle Sprint : { $link }.
    }
about-card-text = Le texte des cartes est © Studio Dice/SHUEISHA, TV TOKYO, KONAMI.
about-pokemon = Les formules Pokémon viennent des recherches de la communauté RNG, telles que les conservent PokeFinder et EonTimer.
about-licence = Packseer est sous licence MIT.
about-notices = Licences tierces
about-notices-not-loaded = Impossible de charger les licences. Connecte-toi à Internet et réessaie.

## Install

install-title = Installer
install-ready = Prêt pour le mode avion
install-not-ready = Pas encore disponible hors ligne
install-done = Packseer est installé sur cet appareil.
install-why = L’installation protège aussi mieux tes données.
install-now = Installer Packseer
install-apple = iPhone et iPad
install-apple-how = Dans Safari, touche « Partager », puis « Sur l’écran d’accueil ». Ouvre l’appli une première fois avec une connexion Internet.
install-apple-first = Installe l’appli avant de saisir quoi que ce soit.
install-apple-why = Safari peut effacer les données d’un onglet après sept jours sans visite. L’appli de l’écran d’accueil y échappe, mais elle est vide au départ : pour transférer tes données, { $link } ici et restaure-la dans l’appli.
install-apple-why-link = exporte une copie de secours
install-others = Android et ordinateurs
install-others-how = Dans le menu du navigateur, choisis « Installer » ou « Ajouter à l’écran d’accueil ».
install-data = Tes données
install-data-kept = Elles restent sur cet appareil. Le navigateur a accepté de les conserver. Seule une copie de secours de temps en temps les met vraiment à l’abri.
install-data-at-risk = Elles restent sur cet appareil. Le navigateur n’a pas promis de les conserver si la place vient à manquer. Seule une copie de secours de temps en temps les met vraiment à l’abri.
install-data-keep = Demander au navigateur de les conserver

## Profiles

profile-title = Profils
profile-intro = Crée un profil par sauvegarde. Chacun a ses jours, sa collection et ses cartes voulues.
profile-in-use = Actif
profile-use = Utiliser
profile-use-named = Utiliser { $name }
profile-rename = Renommer
profile-rename-named = Renommer { $name }
profile-delete-named = Supprimer { $name }
profile-new = Nouveau profil
profile-delete-ask = Supprimer ce profil ?
profile-delete-what = Les jours, la collection et les cartes voulues du profil « { $name } » ({ $text }) disparaîtront.
profile-recorded =
    { $count ->
        [0] Rien de noté pour l’instant
        [one] { $count } élément noté
       *[other] { $count } éléments notés
    }
profile-added = ajouté le { DATETIME($when, dateStyle: "medium", timeStyle: "short") }
profile-other-table = autre table des boosters
profile-name = Nom
profile-name-taken = Un autre profil porte ce nom.
profile-name-missing = Donne-lui un nom.
profile-table-practice = Entraînement
profile-table-in-use = Actuelle
profile-table-built-in = Intégrée

## The names that Packseer gives to profiles

profile-first = Ma sauvegarde
profile-damaged = Endommagé
profile-report = Rapport d’anomalie
profile-twin =
    { $kind ->
        [restored] { $name } (restauré)
        [recovered] { $name } (récupéré)
       *[new] { $name } (nouveau)
    }
profile-twin-numbered =
    { $kind ->
        [restored] { $name } (restauré { $number })
        [recovered] { $name } (récupéré { $number })
       *[new] { $name } (nouveau { $number })
    }
profile-quoted = « { $name } »

## Backup and restore

backup-title = Copie de secours
backup-out = Faire une copie
backup-out-what = Un seul fichier contient tous les profils, tes propres tables des boosters et les réglages des autres jeux.
backup-export = Exporter une copie de secours
backup-last = Dernier export le { DATETIME($when, dateStyle: "medium") }.
backup-never = Aucun export depuis ce navigateur pour l’instant.
backup-in = Restauration
backup-in-what = Les profils d’une copie de secours s’ajoutent à ceux qui sont ici. Tu verras d’abord ce qu’elle contient.
backup-choose = Choisir une copie de secours
backup-reading = Lecture de la copie de secours…
backup-ask = Restaurer cette copie de secours ?
backup-restore = Restaurer
backup-adds =
    { $count ->
        [one] Elle ajoute { $count } profil. Les profils de cet appareil restent tels quels.
       *[other] Elle ajoute { $count } profils. Les profils de cet appareil restent tels quels.
    }
backup-profile = { $name } : jour { $day }, { pack-count }
backup-profile-unread = { $name } : { pack-count }
backup-profile-problem = { $first } Le profil sera conservé en entier, mais ne s’ouvrira peut-être pas.
backup-settings-add = Ajouter les Decks et les réglages des autres jeux
backup-settings-replace = Remplacer aussi les Decks et les réglages des autres jeux
backup-settings-warning = Les ensembles de Decks et les réglages de l’atelier de cet appareil seront remplacés. Dès que tu les modifies ou que tu fais une autre restauration, c’est définitif.
backup-export-first = Exporter d’abord une copie de secours
backup-restored = Restauration terminée.
backup-undo = Annuler la dernière restauration
backup-undo-ask = Annuler la dernière restauration ?
backup-undo-confirm = Oui, la défaire
backup-undo-deletes = Cela supprime ce qu’elle a ajouté : { $list }.
backup-undo-keeps =
    { $count ->
        [one] Tu as joué avec { $list } depuis : ce profil est donc conservé.
       *[other] Tu as joué avec { $list } depuis : ces profils sont donc conservés.
    }
backup-undo-settings = Les Decks et les réglages des autres outils redeviennent ce qu’ils étaient avant.
backup-undone = Restauration annulée.

## Pack table

table-title = Table des boosters
table-practice = Ce profil utilise la boutique d’entraînement
table-practice-why = Ses cartes sont inventées. Les boîtes déduites des seules raretés restent fidèles au jeu.
table-real-profile = Pour avoir les vraies cartes, { $link }.
table-real-profile-link = crée un nouveau profil
table-real-file = Pour avoir les vraies cartes, enregistre { $link } et charge-la ci-dessous.
table-real-file-link = la table publiée
table-built-in = Ce profil utilise la liste intégrée de { $count } cartes.
table-own = Ce profil utilise ta propre liste de { $count } cartes.
table-id = Son identifiant est { $text }.
table-load = Charger une table
table-load-what = La table liste les cartes de chaque booster dans l’ordre du jeu. La table intégrée vient de la cartouche européenne. Une autre région ou un ROM hack peut avoir besoin de la sienne : un fichier XML de { $high } Mo au plus.
table-choose = Choisir une table
table-checking = Vérification de la table…
table-same = Ce profil utilise déjà cette table.
table-ask = Utiliser cette table ?
table-start = Créer un profil
table-new-profile = Elle compte { $boosters } boosters et { $count } cartes. Les paquets sont toujours lus avec la table qui a servi à les saisir : celle-ci aura donc un nouveau profil, « { $name } ».

## The coach of practice mode

coach = Coach
coach-lesson =
    { $number ->
        [1] Leçon { $number } sur { $count } : un paquet
        [2] Leçon { $number } sur { $count } : un plan
       *[3] Leçon { $number } sur { $count } : un essai minuté
    }
coach-skip = Passer
coach-skip-lesson = Passer cette leçon
coach-go-up = Une DS fictive fait tourner le jeu, sur une nouvelle sauvegarde. Va au comptoir : c’est ta première visite du jour.
coach-choose-booster = Choisis n’importe quel booster.
coach-choose-slot = Touche n’importe quelle case. La DS fictive ouvre ce paquet, et tu saisis ses cartes.
coach-second-pack = Un seul paquet a dévoilé la boutique. Fais le test : touche un numéro de case à côté d’une carte, puis regarde ce que la DS a donné.
coach-open-shop = Ouvrir la Boutique
coach-want = Packseer sait aussi trouver le moyen le moins cher d’obtenir une carte. Mets une étoile à celle que tu veux, ou essaie { $card }
coach-plan-for-card = Planifier cette carte
coach-take-pack = Prends le paquet indiqué sur la DS fictive. Compare ses cartes à celles de l’étape, et confirme que tu les as eues.
coach-follow-plan = Suis le plan jusqu’à obtenir { $card }.
coach-open-plan = Ouvrir le plan
coach-timer = L’instant où tu vas au comptoir détermine tous les paquets, et le Minuteur te permet de le choisir.
coach-timer-start = Ici, « { timer-start } » revient à allumer la DS, ce qui te ramène à ta dernière sauvegarde. Sauvegarde donc d’abord.
coach-timer-running = Appuie sur A au dernier bip. Saisis ensuite un paquet, et le Minuteur t’indiquera ton écart.
coach-open-timer = Essayer le Minuteur
coach-done = À toi de jouer
coach-done-next = Pour viser une carte lors d’un essai, choisis « { plan-one-pack } » dans l’onglet { tab-plan }. Tu peux continuer ici aussi longtemps que tu veux.

## The pretend DS

pretend-ds = DS fictive
pretend-caption = DS fictive : { $first }
pretend-away = Tu es dans la boutique, loin du comptoir
pretend-before-counter = Tu es face au comptoir. Appuie sur A pour y aller
pretend-at-counter = Tu es au comptoir, devant la liste des boosters
pretend-got = Tes cartes du booster { $booster }
pretend-box = La boîte du booster { $booster }
pretend-sold = Ce paquet est déjà vendu
pretend-opens =
    { $count ->
        [one] Ton paquet s’ouvre
       *[other] Tes paquets s’ouvrent l’un après l’autre
    }
pretend-take = Prendre le paquet { $slot } sur la DS fictive
pretend-take-any = Prendre le paquet sur la DS fictive
