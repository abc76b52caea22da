# What a card gets for each field that it leaves out. Every name here has its cases in forms.yaml.
solutions:
  number: [10, 11, 3, 18, 7, 14, 1, 20, 5, 16, 9, 12, 2, 19, 8, 13, 4, 17, 6, 15]
  ideas:
    being:
      - Pokazuję {obstacle:dat} mój atut ({text}) i przemykamy bokiem, póki trwa osłupienie.
      - Oddaję {obstacle:dat} to, co mam najlepszego ({text}), w zamian za wolne przejście.
    barrier:
      - Opukuję {obstacle:acc} tym, co mam pod ręką ({text}), aż trafiam na szparę, i przeciskamy się.
      - Stawiam wszystko na jedno ({text}), gramolę się przez {obstacle:acc} i wciągam resztę za sobą.
    trouble:
      - Kieruję przeciw {obstacle:dat} ostatnią deskę ratunku ({text}) i zyskuję dość czasu na ucieczkę.
      - Chowam nas za tym, co mam ({text}), i w kucki przeczekujemy {obstacle:acc}.
      - Zostawiam na widoku przynętę ({text}) i cichcem obchodzę {obstacle:acc} od tyłu.
      - Oddaję pastuchowi cały swój majątek ({text}), a on pokazuje nam ścieżkę, która omija {obstacle:acc}.
      - Wtykam pod {obstacle:acc} coś solidnego ({text}), podważam i cały ten kram ląduje w rowie.
      - Klecę przebranie z byle czego ({text}) i mijam {obstacle:acc} jako kontrola z urzędu dróg.
      - Ogłaszam loterię z jedną nagrodą ({text}), a tłum, który pędzi po losy, rozdeptuje {obstacle:acc}.
      - Rozpuszczam plotkę o tym, co niosę w worku ({text}), i nazajutrz po {obstacle:loc} nie ma śladu.
      - Rozbieram na części, co mi wpada w ręce ({text}), zbijam z tego sanki i śmigamy obok {obstacle:gen}.
    finale:
      - Ciskam w {obstacle:acc} tym, co mi zostało ({text}), i słyszę, jak coś pęka.
      - Przykładam do {obstacle:gen} mój ostatni skarb ({text}) i trzymam, aż ustaje drżenie.

problems:
  category: Kłopoty
  kind: trouble
  obstacle: nowy kłopot
  scene:
    - W połowie {way:gen} czeka na ciebie kłopot. {text}. Dopóki się z tym nie uporasz, nigdzie nie pójdziesz.
    - W cieniu {landmark:gen} {ally} zatrzymuje cię ruchem ręki. {text}. Objazdu nie ma.
    - Od {folk:gen} przychodzi wieść i, niestety, wszystko się zgadza. {text}. Wszyscy patrzą na ciebie.
    - Przy {way:loc} wisi ogłoszenie, jeszcze mokre od farby. {text}. Nie ma w tym ani słowa przesady.
    - Idzie się świetnie, dopóki {ally} nie mówi „O nie, tylko nie dziś”. {text}. Amulet udaje, że śpi.
    - Klątwa już wie, że nadchodzisz, i zdążyła się przygotować. {text}. Trzeba przyznać, że to solidna robota.
    - Spod {landmark:gen} widać całą dalszą drogę, a także to, co jest z nią nie tak. {text}. Wzdychasz.
  setbacks:
    - Kłopot jak był, tak jest, tylko teraz zdążył ci się dobrze przyjrzeć.
    - Wracasz do punktu wyjścia, z krótszym oddechem i liczniejszą widownią.
  overcome:
    - Kłopot zostaje w tyle i już teraz brzmi jak coś zmyślonego.
    - Kiedy się oglądasz, {folk} odgrywają całą scenę dla spóźnialskich.
    - Droga biegnie dalej, a ty razem z nią, znacznie żwawiej niż przedtem.

challenges:
  example: Od początku do końca trzymam się tutejszej zasady ({text}).

characters:
  text: "Na moich drzwiach wisi tabliczka „{name}”, a fachu się nie zapomina."
  ideas:
    being: Udzielam {obstacle:dat} fachowej porady, a jako honorarium biorę wolne przejście.
    barrier: Oglądam {obstacle:acc} jak każdą inną robotę, znajduję słaby punkt i tamtędy nas prowadzę.
    trouble: Zakasuję rękawy i rozbieram {obstacle:acc} na części, jak ciężki poniedziałek w pracy.
    finale: Wkładam w jeden cios wszystkie lata praktyki i walę nim w {obstacle:acc}.

locations:
  text: Miejsce, którego nie ma na żadnej mapie
  arrival: "Droga skręca, światło się zmienia, a drogowskaz oznajmia: {name}."
  scenery: {way: kręta dróżka, landmark: stara baszta, folk: miejscowi}
  ally:
    - {name: Pakosz, text: "Dołącza do ciebie Pakosz, kramarz, który zna tu każdy skrót.", cues: [kramarz]}
    - {name: Dobrawka, text: "Idzie z tobą Dobrawka, pasterka, która każdego przetrzyma wzrokiem.", cues: [pasterka]}
    - {name: Lutek, text: "Przyczepia się do was Lutek, druciarz, który naprawia wszystko, co zepsuje.", cues: [druciarz]}
  detail:
    - {text: "Przy drodze znajdujesz gwizdek, który słyszą tylko kamienie.", cues: [gwizdek, gwizdka, gwizdkiem]}
    - {text: "Ktoś zgubił sznurek z jednym końcem. Chowasz go do kieszeni.", cues: [sznurek, sznurka, sznurkiem]}
    - {text: "Jakieś dziecko wręcza ci świeczkę, która płonie małą, równą ciemnością.", cues: [świeczka, świeczce]}

curses:
  text: Nikt nie pamięta, od czego się zaczęło
  threat: "Ma na imię {name} i z każdym dniem sięga o jedną wieś dalej."
  omens:
    - Amulet robi się coraz cięższy, a ptaki przestały mówić.
    - Z naprzeciwka idą ludzie z pierzynami na plecach.
  arrival: Tutaj wszystko się zaczęło. Nic się nie rusza, a wszystko patrzy.
  scenery: {way: kręta dróżka, landmark: stara baszta, folk: miejscowi}
  ally: {name: Żywia, text: "Żywia, która wytrwała tu sama, odryglowuje drzwi i rusza z tobą."}
  detail: {text: "W kurzu leży lusterko, które pokazuje, jak tu było dawniej.", cues: [lusterko]}
  heart: serce klątwy
  finale: Stajesz przed sercem klątwy. Jest mniejsze, niż można by sądzić, i patrzy prosto na ciebie.
  undone: Klątwa cofa się jak woda po powodzi. Drzwi otwierają się jedne po drugich i ktoś już nastawia czajnik.
