- id: gathering-trouble
  name: Rosnące Zagrożenie
  text: Kiedyś łatwo było to zatrzymać
  threat: >-
    Zaczęło się od drobiazgu i każdy, kto go zauważył, uznał, że zajmie się tym kto inny. Teraz sięga wszędzie i
    wkrótce nie da się tego cofnąć.
  omens:
    - Ludzie nie pytają już, czy to tu dotrze, tylko kiedy.
    - Spotykasz kogoś, kto się z tego śmiał. Pakuje się.
  arrival: >-
    Tutaj się zaczęło. Jest tu wszystko, co znasz z drogi, tylko starsze i bardziej zadomowione. Ci, którzy zostali,
    nie podnoszą już głowy, kiedy coś pęka.
  scenery:
    way: ostatni odcinek
    landmark: porzucona czatownia
    folk: niedobitki
  ally:
    name: Uparciuch
    text: Dołącza do ciebie ktoś o przezwisku Uparciuch, kto ostrzegał pierwszy i został, żeby wyszło na jego.
    cues: [uparciuch]
  detail:
    text: Znajdujesz rachubę, którą ktoś prowadził od początku. Widać z niej, gdzie zagrożenie jest najsłabsze.
    cues: [rachuba]
  heart: źródło zagrożenia
  finale: >-
    Stajesz przed źródłem zagrożenia. Po tym wszystkim można by oczekiwać czegoś większego. Przetrwało tak długo, bo
    nikt nigdy nie doszedł do końca. Aż do teraz.
  undone: >-
    Ustaje. Przez chwilę nikt w to nie wierzy. Potem ktoś zaczyna sprzątać, ktoś inny mówi mu, że robi to źle, i już
    wiesz, że wszystko będzie dobrze.

- id: hidden-hand
  name: Ukryta Ręka
  text: Ktoś na tym wszystkim dobrze wychodzi
  threat: >-
    To, co się psuje, nie psuje się przypadkiem. Ktoś na tym zyskuje i zadbał, żeby wielu innych zyskało akurat
    tyle, by milczeć. Dzieło jest prawie skończone.
  omens:
    - Mija cię ktoś, kto ci wcześniej pomógł, i bardzo się stara cię nie poznać.
    - Gdziekolwiek stajesz, okazuje się, że już na ciebie czekano.
  arrival: >-
    Tu, w samym środku, panuje wzorowy porządek. Nikt nie jest okrutny i nikt się nie spieszy. Każdy robi jedną
    małą, rozsądną rzecz i pilnuje się, żeby nie spytać, czego jest ona częścią.
  scenery:
    way: prywatne wejście
    landmark: główna kwatera
    folk: podwładni
  ally:
    name: Chorągiewka
    text: Na twoją stronę przechodzi ktoś o przezwisku Chorągiewka, kto to współtworzył i odtąd źle sypia.
    cues: [chorągiewka]
  detail:
    text: Trafiasz na dowód, który ktoś miał zniszczyć, a zachował.
    cues: [dowód, dowodu, dowodem]
  heart: serce spisku
  finale: >-
    Stajesz przed sercem spisku. Wszystko tu prowadzi i wszystko od niego zależy. Zabezpieczono je przed każdym, kto
    się liczy, a o tobie nikt nie pomyślał.
  undone: >-
    Wszystko rozpada się szybciej, niż powstawało. Ludzie mówią głośno to, co każdy wiedział od dawna, i dziwią się,
    że jest ich tylu. To, co zabrano, zaczyna wracać.
