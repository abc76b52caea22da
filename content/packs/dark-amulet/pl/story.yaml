prologue: >-
  Jest wtorek i myślisz o kolacji. Sięgasz do kieszeni po klucze, a wyjmujesz amulet: czarny jak studnia,
  ciepły jak jajko spod kury. Coś w nim uderza raz, całkiem jak serce.

  Kiedy podnosisz wzrok, ulicy już nie ma, a ptaki śpiewają pełnymi zdaniami. To Veiran, kraina, w której
  klątwy żyją. Wiją gniazda. Obrastają w sadło. Dziś wieczorem jedna z nich podniosła łeb i właśnie do niej
  ciągnie cię amulet. Zdejmij tę klątwę, a otworzy się droga do domu.

  Kolacja musi poczekać.

finale: >-
  Amulet otwiera się jak oko i po raz pierwszy to na {curse:acc} pada strach. Odłóż kości. Został już tylko
  ostatni cios, a ten nie może chybić.

# In a campaign, one of these follows each arrival. {tale} is what the earlier game told of it.
threads:
  keepsake:
    - >-
      W rzemyk amuletu coś wplątano: to pamiątka po tych, którzy nosili go ostatnio. Wciąż działa. Stara
      opowieść mówi o niej tak: „{tale}”
    - >-
      Sroka upuszcza ci pod nogi paczkę z adresem „Dla następnych”. Na karteczce w środku napisano tylko,
      skąd się ta rzecz wzięła: „{tale}”
    - >-
      Veirańskie biuro rzeczy znalezionych od dawna szuka amuletu i wreszcie może wydać to, co zostawili
      poprzedni właściciele. Na kwitku stoi: „{tale}”
  ally:
    - >-
      Na wieść, że amulet znów jest w drodze, {name} maszeruje całą noc, byle do ciebie dołączyć. Znasz to
      imię ze starej opowieści: „{tale}”
    - >-
      Na przydrożnym kamieniu ktoś siedzi i obiera jajko na twardo. To {name}. Od czasu poprzedniej wyprawy
      nie może usiedzieć w domu. A zaczęło się tak: „{tale}”
    - >-
      „Ten amulet poznam wszędzie”, mówi {name} i rusza z tobą, choć lata już nie te. W balladzie jest o tym
      cała zwrotka: „{tale}”
  deed:
    - "Ktoś wydrapał na kamieniu, tobie na otuchę, słowa, od których prysła klątwa zwana {name}: „{tale}”"
    - >-
      Jakieś dziecko bawi się w zdejmowanie klątwy zwanej {name} i zna na pamięć całą wielką przemowę:
      „{tale}” A nuż zadziała drugi raz?
    - "Amulet pamięta, jak skończyła klątwa zwana {name}, i szepcze ci o tym cudzym głosem: „{tale}”"
  same_place:
    - Amulet już tędy wędrował i {name} poznaje go od razu.
    - Od ostatniej wizyty amuletu niewiele się tu zmieniło, a {name} wciąż trzyma dla ciebie miejsce.

epilogues:
  - result: 0
    text: >-
      Amulet odbiera zapłatę: najpierw twój cień, potem imię, na końcu ciężar. Zostajesz w Veiranie jako
      mały, zimny wiatr, który o zmierzchu chodzi od domu do domu i próbuje klamek.
    question: Do czyich drzwi wracasz najczęściej?
    answer: >-
      Wracam pod pierwsze drzwi, jakie nam otworzono, i dmucham w popiół, dopóki ktoś nie podniesie głowy.
    closing: Czasem jakieś dziecko zostawia na noc uchylony lufcik. Lubisz myśleć, że to dla ciebie.

  - result: 1
    text: >-
      Wracasz do domu, a tam minęło dziewięćdziesiąt lat. Na miejscu twojej kuchni jest parking. W
      bibliotece znajdujesz pożółkłe ogłoszenie ze swoim zdjęciem: „Ktokolwiek widział, ktokolwiek wie”.
    question: Co jako jedyne zostało po staremu?
    answer: Odnajduję kasztan na końcu swojej ulicy, dużo teraz grubszy, i opowiadam mu o całej podróży.
    closing: Nie wyrzucasz klucza do mieszkania. Tak mało waży, a nie ma go gdzie odłożyć.

  - result: 2
    text: >-
      Droga do domu otwiera się na jedno mgnienie, a ty akurat oglądasz się za siebie. Zostajesz więc w
      Veiranie i wleczesz się z jarmarku na jarmark, przykładając wygasły amulet do każdych drzwi.
    question: Co każe ci się obejrzeć?
    answer: Wydaje mi się, że ktoś z naszej drogi woła mnie po imieniu. Do dziś mi się tak wydaje.
    closing: W Veiranie jest bardzo dużo drzwi. Dajesz buty do podzelowania i idziesz do następnych.

  - result: 3
    text: >-
      Wracasz do domu, ale miejsce po tobie zdążyło zarosnąć. Przyjaciele są uprzejmi. Własny pies cię
      obszczekuje. Na każdym zdjęciu widać trochę więcej ściany.
    question: Kogo najpierw próbujesz odzyskać i jak?
    answer: "Zaczynam od psa: co wieczór siadam przy furtce i czekam z wyciągniętą ręką."
    closing: Już raz przyszło ci oswajać obcy kraj. Wiesz, że to musi potrwać.

  - result: 4
    text: >-
      Zostajesz w Veiranie, gdzie ballada wszystko przekręca i całą klątwę zwala na ciebie. W gospodach
      nagle brakuje miejsc. Mieszkasz pod cudzym imieniem na skraju bagien i tniesz trzcinę.
    question: Którą część prawdy ludzie powinni poznać?
    answer: Chcę, żeby wiedzieli, jak mi się na początku trzęsły nogi i że mimo to poniosły mnie dalej.
    closing: Tak często opowiadasz to trzcinom, że w wietrzne noce powtarzają już prawie bez błędu.

  - result: 5
    text: >-
      Wracasz do domu, a podróż wycieka z ciebie jak woda z wanny. Wiosną nie pamiętasz już imion tych,
      którzy ci pomogli. Stajesz czasem pośrodku sklepu i okropnie za kimś tęsknisz, tylko nie wiesz za kim.
    question: Które wspomnienie odchodzi ostatnie?
    answer: Najdłużej pamiętam odgłos czyichś kroków, tuż obok, równo z moimi.
    closing: >-
      Zdarza ci się postawić na stole jedno nakrycie za dużo, choć to wcale nie Wigilia. Nie sprzątasz go.

  - result: 6
    text: >-
      Wszystkie cuda po drodze były tylko na kredyt i właśnie przychodzi rachunek. Zostajesz w Veiranie,
      żeby go odpracować, i szorujesz garnki u olbrzyma. Żeby obejść jeden dookoła, trzeba tygodnia.
    question: Który cud był wart swojej ceny?
    answer: Za ten, który wyciągnął nas z pierwszych prawdziwych tarapatów, mogę zapłacić i dwa razy.
    closing: Na dnie każdego czystego garnka widzisz swoją twarz, trochę starszą i trochę mniej zadłużoną.

  - result: 7
    text: >-
      Wracasz do domu. Praca przepadła, paprotka uschła, a skrzynka pęka od ponagleń. Nikt nie wierzy w ani
      jedno twoje słowo. Ale masz już za sobą gorsze rzeczy niż listy polecone, więc pierwszy otwierasz na
      stojąco.
    question: Jak tłumaczysz ludziom swoją nieobecność?
    answer: Mówię, że trzeba było pomóc komuś na wsi i trochę się zeszło.
    closing: W kwietniu, nie wiadomo czemu, paprotka wypuszcza jeden zielony loczek.

  - result: 8
    text: >-
      Zostajesz w Veiranie i bierzesz prom, którego nikt inny nie chciał. Daszek przecieka, a pasażerowie
      płacą rzepą. W ciche poranki słychać spod wody autobusy z twojej ulicy.
    question: Co wrzucasz do rzeki w nadziei, że dopłynie?
    answer: Wrzucam butelkę z kartką, że u mnie wszystko dobrze i żeby ktoś podlał kwiatki.
    closing: Potem ktoś woła z drugiego brzegu, a ty odkrywasz, że chętnie chwytasz za wiosła.

  - result: 9
    text: >-
      Wracasz do domu, ale twój cień polubił Veiran i ani myśli iść z tobą. Życie toczy się po staremu.
      Omijasz słoneczną stronę ulicy, a o zachodzie słońca trochę ci samotnie.
    question: Jak myślisz, gdzie osiadł twój cień?
    answer: Myślę, że wrócił na miejsce naszego pierwszego postoju i leży tam do dziś jak długi.
    closing: Czasem po południu robi ci się ciepło bez powodu. Wiesz wtedy, że znalazł sobie dobry murek.

  - result: 10
    text: >-
      Zostajesz w Veiranie i dostajesz tron bardzo małego, bardzo wilgotnego królestwa. Poddanych jest
      jedenastu i każdy ma do ciebie słówko. Tęsknisz za domem, kiedy tylko znajdziesz wolną chwilę.
    question: Jakie prawo ogłaszasz najpierw?
    answer: Ogłaszam, że każdego zbłąkanego przybysza należy najpierw nakarmić, a dopiero potem wypytywać.
    closing: Korona do końca zjeżdża ci na uszy, ale na drugą zimę ktoś robi do niej podpinkę na drutach.

  - result: 11
    text: >-
      Wracasz do domu w tej samej minucie, w której cię zabrakło, i kolację masz wciąż przed sobą. Wszystko
      jest w porządku i wszystko odrobinę za ciasne. Zaczynasz chodzić okrężną drogą i zaglądać za
      żywopłoty.
    question: Co masz nadzieję zobaczyć?
    answer: Wypatruję jednej twarzy z tamtej drogi, tak zagubionej tutaj, jak moja była tam.
    closing: Zostawiasz teraz na noc światło w przedpokoju. Kosztuje to grosze, a nigdy nie wiadomo.

  - result: 12
    text: >-
      Zostajesz w Veiranie i wracasz do swojego fachu, który uchodzi tu za czary. Interes kwitnie. Raz do
      roku, w urodziny, o których nikt nie wie, wcześniej zamykasz okiennice.
    question: Kto przychodzi do ciebie pierwszy i z czym?
    answer: >-
      Otwieram komuś, kto kiedyś stanął nam na drodze, a teraz ma w rękach coś zepsutego i bardzo głupią
      minę.
    closing: Któregoś roku na progu stoi tort. Nigdy się nie dowiesz, kto się domyślił.

  - result: 13
    text: >-
      Wracasz do domu z siwą głową i kolanem, które łupie na burzę. Ludzie myślą, że to po chorobie.
      Zaczynają też znosić ci swoje zmartwienia, bo jakoś niczemu się nie dziwisz.
    question: Jaką naukę z podróży przekazujesz dalej?
    answer: Mówię im, że prawie każda okropność ma gdzieś odklejony rożek, a potem szukamy go razem.
    closing: Schodzą po twoich schodach lżejsi, niż weszli, a ty rozcierasz kolano i się uśmiechasz.

  - result: 14
    text: >-
      Zostajesz w Veiranie, żeby naprawić to, co zniszczyła klątwa. Zabiera ci to jedenaście lat i większość
      sił. Pewnego wieczoru ktoś pyta, skąd jesteś, a ty pokazujesz trzeci dom za zakrętem.
    question: Co naprawiasz najpierw?
    answer: Naprawiam drogę, która nas tu przywiodła, żeby nikt więcej nie musiał mieć tylu wrażeń.
    closing: Biegają tam teraz dzieci, które nie znały klątwy. Myślą, że mieszkasz tu od zawsze.

  - result: 15
    text: >-
      Wracasz do domu, a tam ktoś nie śpi i czeka. Najpierw jest krzyk, potem płacz, a potem jajecznica.
      Przy kuchennym stole opowiadasz całą tę niemożliwą historię i ten ktoś wierzy w każde słowo.
    question: Który kawałek musisz opowiedzieć jeszcze raz?
    answer: Powtarzam ten, w którym mój plan brzmiał najgłupiej, i muszę udawać wszystkie głosy.
    closing: Kiedy kończysz, już świta, a ktoś wciąż trzyma cię za rękaw.

  - result: 16
    text: >-
      Zostajesz w Veiranie i otwierasz karczmę na rozstaju trzech dróg. Prędzej czy później zaglądają tam
      wszyscy znajomi z podróży, nawet ci zębaci, i każdy wyciera nogi.
    question: Jak się nazywa twoja karczma?
    answer: Nazywam ją „Pod Dziewiątym Problemem”. Dziesiątym jest bigos.
    closing: Późnym wieczorem zgarniasz żar w piecu i słuchasz, jak cały dom spokojnie oddycha.

  - result: 17
    text: >-
      Wracasz do domu z nasionkiem w mankiecie. W czerwcu masz z niego drzewo wyższe od dachu, które ugina
      się od małych, słodkich lampionów. Sąsiedzi, którzy od lat nie mówili sobie dzień dobry, wynoszą
      krzesła i siadają pod nim razem.
    question: Co przypomina ci smak tych owoców?
    answer: Czuję w nich tę chwilę tuż po końcu klątwy, kiedy można było po prostu stać i oddychać.
    closing: Pestki zbierasz do koperty. Jest jeszcze tyle innych ulic.

  - result: 18
    text: >-
      Zostajesz w Veiranie, a wdzięczne ptaki uczą cię latać. Okazuje się, że to głównie kwestia łopatek.
      Każde lato spędzasz nad brzegiem mapy i masz wstęp na wszystkie dachy, nawet te z bocianem.
    question: Nad którym miejscem z podróży przelatujesz najpierw?
    answer: >-
      Krążę tam, gdzie wszystko się zaczęło, i nie pojmuję, jak można było czuć się obco w tak pięknej
      okolicy.
    closing: Daleko w dole ktoś mały macha obiema rękami. Przechylasz skrzydło i schodzisz do lądowania.

  - result: 19
    text: >-
      Wracasz do domu i odkrywasz, że amulet odczynił coś jeszcze: ten stary smutek, o którym nigdy nie
      mówisz. Już od progu słyszysz telefon. Odzywa się głos, na który od dawna nie śmiesz czekać.
    question: Co mówisz najpierw?
    answer: Mówię, że wracam z bardzo daleka, żeby usłyszeć ten głos, i że mam cały wieczór.
    closing: Osuwasz się po ścianie na podłogę, wciąż w płaszczu, a godziny przechodzą obok na palcach.

  - result: 20
    text: >-
      Zostajesz w Veiranie. Posyłają po wszystkich, których kochasz, a oni przyjeżdżają i są zachwyceni.
      Ocalony lud stawia ci dom z oknem na każdą porę roku. Żyjesz szczęśliwie trzysta lat.
    question: Co najpierw pokazujesz swoim bliskim?
    answer: Prowadzę ich całą naszą drogą od początku, tylko tym razem z kocem i kanapkami.
    closing: Do dziś kończą tam bajki twoim imieniem, w tym miejscu, gdzie my mówimy „długo i szczęśliwie”.

  - result: 21
    text: >-
      Wracasz do domu, gdzie czekają otwarte ramiona i długie, dobre życie, a amulet, przejrzysty teraz jak
      deszcz, zostawia przejście uchylone. Veiran jest tuż za drzwiami spiżarni. W obu światach stoi dla
      ciebie krzesło.
    question: Kto pierwszy wpada na kolację?
    answer: >-
      Zapraszam wszystkich, którzy nam pomogli, i wszystkich, którzy nie pomogli, a stół wynosimy na ulicę.
    closing: Jest wtorek, siadasz wreszcie do kolacji i nikogo nie brakuje.
