- id: busy-quarter
  name: Gwarny Zakątek
  text: Tu każdy przychodzi po coś do kogoś
  arrival: >-
    Słychać to miejsce z daleka. Każdy się tu spieszy, coś niesie albo czegoś się domaga. Po dziesięciu krokach dwie
    osoby znają już twoją sprawę, a trzecia chce ci ją sprzedać.
  scenery:
    way: główna trasa
    landmark: miejsce spotkań
    folk: stali bywalcy
  ally:
    name: Ucho
    text: Dołącza do ciebie ktoś o przezwisku Ucho, kto słyszy wszystko, a powtarza mniej więcej połowę.
    cues: [ucho]
  detail:
    text: Przez pomyłkę dostajesz znaczony krążek. Na jego widok ludzie robią się nagle uczynni.
    cues: [krążek, krążka, krążkiem]

- id: outskirts
  name: Obrzeża
  text: Tu trafia ten, komu skończyły się inne miejsca
  arrival: >-
    Wszystkiego jest tu mniej. Każda rzecz była kiedyś czymś innym i od tamtej pory ją łatano. Ludzie patrzą na
    ciebie dokładnie tak długo, ile trzeba, by uznać, że nie przychodzisz po nich.
  scenery:
    way: boczne przejście
    landmark: stary słup graniczny
    folk: odludki
  ally:
    name: Łatka
    text: Bierze cię pod opiekę ktoś o przezwisku Łatka, w czyich rękach wszystko wytrzymuje trochę dłużej.
    cues: [łatka]
  detail:
    text: Podnosisz zwój sznura, powiązany z tuzina kawałków i mocniejszy, niż wygląda.
    cues: [sznur]

- id: seat-of-power
  name: Siedziba Władzy
  text: Tu zapadają decyzje, zwykle tuż poza zasięgiem słuchu
  arrival: >-
    Więcej tu miejsca i mniej hałasu. Ludzie chodzą tak, jakby ktoś na nich patrzył, i mają nadzieję, że patrzy.
    Wszyscy słyszeli o kłopotach i czekają na wiadomość, co o nich sądzą.
  scenery:
    way: paradne dojście
    landmark: sala posłuchań
    folk: pochlebcy
  ally:
    name: Szept
    text: Oprowadza cię ktoś o przezwisku Szept, kto służył trzem przywódcom i żadnemu nie wpadł w oko.
    cues: [szept]
  detail:
    text: Podsłuchujesz hasło, które ktoś wymawia bardzo wyraźnie, tłumacząc, jakie jest tajne.
    cues: [hasło]

- id: abandoned-part
  name: Opuszczona Strefa
  text: Odeszli stąd wszyscy oprócz tych, którzy zostali
  arrival: >-
    Ludzie odeszli stąd w połowie zajęć, a zajęcia wciąż czekają. Twój głos brzmi za głośno. Tu i ówdzie ktoś
    naruszył kurz, a jeden kąt jest regularnie sprzątany.
  scenery:
    way: nieużywane przejście
    landmark: pusty skład
    folk: maruderzy
  ally:
    name: Gapa
    text: Z twojego towarzystwa cieszy się ktoś o przezwisku Gapa, kto przegapił odwrót i zna tu już każdy kąt.
    cues: [gapa]
  detail:
    text: Znajdujesz wysłużone narzędzie, odłożone przez kogoś, kto miał zaraz wrócić.
    cues: [narzędzie]
