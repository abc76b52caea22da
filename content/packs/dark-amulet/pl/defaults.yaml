# What a card gets for each field that it leaves out. Every name here that inflects has its cases in plain/forms.yaml.
solutions:
  number: [10, 11, 3, 18, 7, 14, 1, 20, 5, 16, 9, 12, 2, 19, 8, 13, 4, 17, 6, 15]
  ideas:
    being:
      - "{text}! Zaskakuję tym {obstacle:acc} i przemykamy bokiem, póki trwa osłupienie."
      - "{text}. Mówię {obstacle:dat}, że mam to w odwodzie, i przechodzimy bez pokazu."
      - "{text}. Odciągam tym {obstacle:acc} w jedną stronę, a my biegniemy drugą."
      - "{text}. Proponuję {obstacle:dat} udział w korzyściach za wolne przejście i dobijamy targu."
    barrier:
      - "{text}. Próbuję tego na każdym kawałku {obstacle:gen}, aż coś puszcza, i przeciskamy się."
      - "{text}. Z taką pomocą pokonuję {obstacle:acc} i po kolei ściągam resztę."
      - "{text}. Robię z tego widowisko, a ktoś z gapiów zna obejście {obstacle:gen}."
    trouble:
      - "{text}! Obracam to przeciw {obstacle:dat} i zyskuję dość czasu na ucieczkę."
      - "{text}. Osłaniam nas tym przed najgorszym i przeczekujemy {obstacle:acc}."
      - "{text}. Zajmuję tym uwagę wszystkich i cichcem omijamy {obstacle:acc}."
      - "{text}. Obiecuję komuś z gapiów, że na tym skorzysta, a on zdradza sposób na {obstacle:acc}."
      - "{text}. Docieram do źródła {obstacle:gen} i tam robię z tego użytek."
      - "{text}. Mam więc pretekst, żeby tu być, i mijamy {obstacle:acc} niby służbowo."
      - "{text}. Ściągam tym tłum i wspólnie raz-dwa radzimy sobie z {obstacle:ins}."
      - "{text}. Rozgłaszam, co się szykuje, a ten, kto stoi za {obstacle:ins}, woli się wycofać."
      - "{text}. Rozbijam tym {obstacle:acc} na mniejsze kłopoty i każdy bierze po jednym."
    finale:
      - "{text}. Trzymam to na sam koniec, a teraz obracam przeciw {obstacle:dat}, aż coś pęka."
      - "{text}. Nic więcej nie mam, więc szukam słabego punktu {obstacle:gen} i tam tego używam."

problems:
  category: Kłopoty
  kind: trouble
  obstacle: nowy kłopot
  scene:
    - W połowie {way:gen} wyjaśnia się, czemu szło tak łatwo. {text}. Póki się z tym nie uporasz, stoisz.
    - Niedaleko {landmark:gen} {ally} staje jak na rozkaz i po chwili wiesz dlaczego. {text}. Tego się nie obejdzie.
    - Wieść od {folk:gen} jest krótka. {text}. Wszyscy czekają, co z tym zrobisz.
    - Masz w głowie listę rzeczy, które mogą pójść źle, i tej na niej nie ma. {text}. To nie poczeka.
    - „Gorzej już nie będzie” – mówi {ally}. {text}. Nikt nie patrzy na {ally:acc}.
    - Im bliżej celu, tym mniej się udaje. {text}. Trzeba będzie coś wymyślić.
    - Docierasz do {landmark:gen} w samą porę na kolejną trudność. {text}. Inni mają nagle pilne sprawy.
  setbacks:
    - Kłopot jak był, tak jest, tylko czasu masz mniej.
    - Wracasz do punktu wyjścia, tym razem przy świadkach.
  overcome:
    - Masz to za sobą i już pomijasz w myślach mniej chwalebne szczegóły.
    - Zanim ruszysz dalej, {folk} mają już trzy wersje tego, jak to było.
    - Ruszasz, zanim coś jeszcze zdąży się wydarzyć.

challenges:
  example: Od początku do końca trzymam się zasady ({text}).

characters:
  text: "{name}: tak o mnie mówią, i nie bez powodu."
  ideas:
    being: Znam takich nie od dziś, więc wiem, co zaproponować {obstacle:dat} za wolne przejście.
    barrier: Oglądam {obstacle:acc} wprawnym okiem, znajduję słaby punkt i tamtędy nas prowadzę.
    trouble: Robię to, z czego mnie znają, i rozbieram {obstacle:acc} kawałek po kawałku.
    finale: Wkładam w jeden cios wszystko, co umiem, i walę w {obstacle:acc}.

locations:
  text:
    - Miejsce znane ci tylko ze słyszenia
    - Tu wszystko robi się po swojemu
    - Nikt nie zatrzymuje się tu z wyboru
    - Dalej da się iść tylko tędy
  arrival:
    - "{name}. Dużo się o tym miejscu mówi i mniej więcej połowa okazuje się prawdą."
    - "{name}. Na twój widok rozmowy milkną, a potem wracają, już na inny temat."
    - "{name}. Rozglądasz się chwilę i zapamiętujesz, którędy się stąd wychodzi."
    - "{name}. Kłopoty dotarły tu przed tobą i wszyscy bardzo się starają o nich nie wspominać."
  scenery: {way: główna trasa, landmark: miejsce spotkań, folk: miejscowi}
  # These nicknames do not inflect.
  ally:
    - {name: Tuż-Tuż, text: "Dołącza do ciebie Tuż-Tuż, ktoś, kto zna tu każde wejście i większość wyjść."}
    - {name: Ani Rusz, text: "Idzie z tobą Ani Rusz, ktoś, kto nigdy pierwszy nie spuszcza wzroku."}
    - {name: Raz-Dwa, text: "Przyłącza się Raz-Dwa, ktoś, kto naprawi wszystko, co przedtem zepsuje."}
    - {name: Ple-Ple, text: "Bierze cię pod opiekę Ple-Ple, ktoś, kto z każdym umie się dogadać."}
  detail:
    - {text: "Podnosisz kawał sznura, którego ktoś będzie szukał.", cues: [sznur]}
    - {text: "Podsłuchujesz hasło i robisz minę, jakby nic się nie stało.", cues: [hasło]}
    - {text: "Ktoś wciska ci znaczony krążek. Podobno poznasz, kiedy go pokazać.", cues: [krążek, krążka, krążkiem]}
    - {text: "Ktoś zostawił tu ubranie, mniej więcej w twoim rozmiarze.", cues: [ubranie]}

curses:
  text:
    - Nie ma zgody, od czego się zaczęło
    - Aż do teraz było to cudze zmartwienie
    - Wszyscy liczyli, że samo przejdzie
    - Ostrzeżenia były, i to bardzo zgrabne
  threat:
    - "{name}. Sięga to coraz dalej i żaden sposób jeszcze nie pomógł."
    - "{name}. Mówi się o tym półgłosem, a wkrótce zostanie już tylko mówienie."
    - "{name}. Ci, którzy mogli to zatrzymać, woleli zadbać o siebie."
    - "{name}. Jeśli nikt z tym nie skończy, przyjdzie kolej na wszystko, co ci drogie."
  omens:
    - Ci, którzy powtarzali, że nic z tego nie będzie, przestali powtarzać.
    - Coraz więcej ludzi zmierza w przeciwną stronę i nikt nie patrzy ci w oczy.
  arrival:
    - Tutaj się zaczęło. Wszystko, co było dotąd, to ledwie obrzeża.
    - Jesteś w samym środku i jest tu ciszej, niż można by sądzić.
    - Nikt nie dociera tu przypadkiem. Dalej nie da się już udawać, że się zabłądziło.
    - Tutaj od dawna nikt się temu nie sprzeciwia, i to widać.
  scenery: {way: główna trasa, landmark: miejsce spotkań, folk: miejscowi}
  ally:
    - {name: Ani Kroku, text: "Wita cię Ani Kroku, ktoś, kto został, kiedy wszyscy odeszli."}
    - {name: A Nie Mówiłem, text: "A Nie Mówiłem, który to wszystko przewidział, z radości nawet tego nie wypomina."}
    - {name: Jeszcze Raz, text: "Dołącza Jeszcze Raz, ktoś, kto już próbował i wie, co poszło źle."}
    - {name: Niechcący, text: "Ktoś o przezwisku Niechcący pomógł to zacząć, a teraz chce pomóc skończyć."}
  detail:
    - {text: "Znajdujesz starannie ukrytą pamiątkę z czasów, zanim to się zaczęło.", cues: [pamiątka, pamiątce]}
    - {text: "Poprzednicy zostawili znak, który wskazuje coś łatwego do przeoczenia.", cues: [znak]}
    - {text: "Narzędzie leży tam, gdzie upadło, o jeden ruch od końca roboty.", cues: [narzędzie]}
    - {text: "Trafiasz na zapasy odłożone dla kogoś, kto nie wrócił.", cues: [zapasy]}
  heart: centrum zagrożenia
  finale:
    - Stajesz przed centrum zagrożenia. Nikt jeszcze nie podszedł tak blisko.
    - Oto wreszcie centrum zagrożenia. Brak ci sił i odwagi, ale masz je na wyciągnięcie ręki.
    - Wszystko prowadziło do centrum zagrożenia. Teraz, z bliska, widzisz jego słaby punkt.
    - Zostało już tylko centrum zagrożenia. Nikt więcej nie przyjdzie i okazuje się, że nie musi.
  undone:
    - Już po wszystkim. Ludzie wychodzą po kilkoro i zaczynają się liczyć.
    - To koniec, a w ciszy ktoś pyta, co jest do jedzenia. Trudno o piękniejsze słowa.
    - Wszystkim naraz spada ciężar z piersi. Jedni się śmieją, inni siadają, a ktoś już snuje plany.
    - Skończone. Do naprawienia jest mnóstwo i pierwszy raz wydaje się, że warto zacząć.
