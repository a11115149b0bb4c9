# The words by which a book in another language says what the English words on the left say. They are a model's.
# A star is any ending. Every book is read with all of them, so leave out a word that English uses otherwise.

en:
  numbers: {a: 1, an: 1, one: 1, both: 2, two: 2, three: 3, four: 4, five: 5, six: 6, eight: 8, ten: 10, twelve: 12, twenty: 20, hundred: 100}

de:
  # Saying to roll
  roll: würf*, wurf*, wirf, wirft, werfe*, werft, gewürfelt, auswürfel*, erwürf*
  die: würfel, würfeln, wurf, würfelwurf
  sided: seitig*, seiter*
  percentile: prozentwürfel*, prozentwurf
  "on": auf, aus
  this: diese*, folgende*, nachfolgende*, nächste*, untenstehende*
  below: unten
  table: tabelle, liste, zufallstabelle
  tables: tabellen, listen, zufallstabellen
  column: spalte*
  each: jede*, beide*, alle, pro, je
  across: gesamte zeile, ganze zeile, selben zeile, derselben zeile, nur einmal
  twice: zweimal
  steps: schritt*, ablauf, reihenfolge
  result: ergebnis*, würfelergebnis, summe, nr
  # Picking among dice
  keep: behalt*, behält*, nimm, nimmst, nimmt, nehm*, verwend*, nutz*, benutz*, wähl*, zähl*, gilt, addier*
  drop: streich*, gestrichen, ignorier*, entfern*, verwirf*, verwerf*, ohne, weg*, ablegen
  highest: höchste*, höhere*, beste, beste[mnrs], bessere*, größte*, größere*
  lowest: niedrigste*, niedrigere*, schlechteste*, schlechtere*, kleinste*, kleinere*
  of: von, aus, der
  pool: würfelpool*, anzahl würfel, anzahl an würfeln
  advantage: mit vorteil, mit nachteil, im vorteil, im nachteil
  # What a number beside some dice may be
  add: addier*, zuzüglich, abzüglich, modifi*, abzieh*
  your: dein*, eure*, ihre*, den, die, das
  and: und
  per: pro, je, für jede*, mal dein*, mal die, mal der
  level: stufe*, rang, ränge, grad
  to hit: zum angriff, auf angriff*, auf den angriff*, zum treffen
  armour: rüstung, pfeile, bolzen
  hands: hand, hände, händig, plätze, anwendungen
  damage: schaden*, tp, lp, trefferpunkte, goldmünzen, runden, minuten, stunden, tage
  room: raum, räume, feld, bereich, karte, anhang, siehe
  # The numbers of a row
  to: bis
  or: oder
  less: weniger, niedriger, darunter
  more: mehr, höher, darüber
  up to: bis, bis zu
  from: ab
  under: unter, weniger als
  over: über, mehr als
  numbers: {ein: 1, eine: 1, einen: 1, einem: 1, beide: 2, zwei: 2, drei: 3, vier: 4, fünf: 5, sechs: 6, acht: 8, zehn: 10, zwölf: 12, zwanzig: 20, hundert: 100}

fr:
  roll: lance[rz], lançant, relance*, jette*, jete[rz], tire[rz], faites un jet, fais un jet, faire un jet
  throw: lance, lances, jet, tire
  die: dé, dés, jet, jet de dé, jet de dés, lancer, tirage
  sided: faces
  percentile: dé de pourcentage, dés de pourcentage
  "on": sur, dans
  this: cette, ce, ces, suivant*
  below: ci-dessous, ci-après, qui suit
  table: table, tableau, liste
  tables: tables, tableaux, listes
  column: colonne*
  each: chaque, chacune, par, les deux, toutes
  across: même ligne, toute la ligne, une seule fois
  twice: deux fois
  steps: étape*, procédure, dans l.ordre, dans cet ordre
  result: résultat*, numéro
  keep: gard*, conserv*, pren*, retien*, reten*, utilis*, choisi*, additionn*
  drop: retir*, enl[eè]v*, ignor*, écart*, élimin*, défauss*, ôte*, sans
  highest: meilleur*, plus haut*, plus élevé*, plus grand*, plus fort*
  lowest: pire*, moins bon*, plus bas*, plus faible*, plus petit*, moins élevé*, plus mauvais*
  of: de, des, parmi, sur
  pool: réserve de dés, nombre de dés, autant de
  advantage: avec avantage, avec désavantage, avec un avantage, avec un désavantage
  add: ajout*, soustra*, modifi*
  your: votre, ton, ta, leur, son, sa, le, la
  and: et, puis, pour, si
  per: par, pour chaque, tous les, fois votre, fois le, fois ton
  level: niveau*, niv, rang*
  to hit: pour toucher, au toucher, à l.attaque, en attaque
  armour: armure, d.armure, en armure, flèches, carreaux
  hands: mains, emplacements, utilisations
  damage: dégâts, de dégâts, points de, pv, po, tours, heures, jours
  room: salle, pièce, zone, carte, annexe, voir
  system: système
  to: à
  or: ou
  less: moins
  more: plus
  up to: jusqu.à
  from: à partir de, dès
  under: moins de
  over: plus de
  numbers: {un: 1, une: 1, deux: 2, trois: 3, quatre: 4, cinq: 5, huit: 8, dix: 10, douze: 12, vingt: 20, cent: 100}

es:
  roll: tira, tirad, tiran, tirar, tiras, tirando, lanza*, haz una tirada
  throw: tirada de, tire, lance
  die: dado, dados, tirada
  sided: caras, lados
  percentile: dado porcentual, dados porcentuales, dados de porcentaje
  "on": en, sobre
  this: esta, estas, siguiente*
  below: abajo, a continuación
  table: tabla, lista
  tables: tablas, listas
  column: columna*
  each: cada, ambas, todas, por
  across: misma fila, toda la fila, una sola vez
  twice: dos veces
  steps: paso, pasos, procedimiento, en orden, en este orden
  result: resultado*, número
  keep: qu[eé]d*, conserv*, guarda*, usa*, utiliz*, elig*, eleg*, escog*, toma*, cog*, suma*
  drop: descart*, ignor*, elimin*, quita*, retir*, sin
  highest: mejor*, mayor, mayores, más alt*
  lowest: peor*, menor, menores, más baj*
  of: de, entre
  pool: reserva de dados, número de dados, tantos dados
  advantage: con ventaja, con desventaja
  add: suma*, súma*, añad*, resta, restando, modific*
  your: tu, su, vuestr*, el, la
  and: y, para, si
  per: por, cada, veces tu, veces el
  level: nivel*, rango*
  to hit: para impactar, al ataque, para golpear
  armour: armadura, de armadura, a la armadura, flechas, virotes
  hands: manos, espacios, usos
  damage: daño, de daño, puntos de, pv, pg, po, mo, asaltos, turnos, minutos, horas, días
  room: sala, habitación, área, zona, casilla, mapa, apéndice, ver, véase
  system: sistema
  to: a, al
  or: o, u, ó
  less: menos, inferior
  more: más, superior
  up to: hasta
  from: desde, a partir de
  under: menos de
  over: más de
  numbers: {uno: 1, una: 1, ambos: 2, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, ocho: 8, diez: 10, doce: 12, veinte: 20, cien: 100}

it:
  highest: più alt*
  lowest: più bass*

pt:
  roll: role
  highest: mais alt*
  lowest: mais baix*
