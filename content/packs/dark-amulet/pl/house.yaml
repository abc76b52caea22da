# The house Keeper opens a telling with one of these, chosen by what decided the roll.
# The Problem card's own ending follows, so none of them may assume a method or a place.
success:
  - Udaje się.
  - Veiran namyśla się chwilę i wyraża zgodę.
  - Przez moment nic się nie dzieje. A potem dzieje się wszystko naraz.
  - Wszystko idzie jak po sznurku.
  - Nikt tu jeszcze tego nie próbował i może właśnie dlatego to działa.
  - Amulet robi się ciepły i z uznaniem puka cię w żebra.
  - Pięknie to nie wygląda, ale też wcale nie musi.
  - Okazuje się, że właśnie tego było trzeba.
  - Wstrzymujesz oddech, a szczęście trzyma za ciebie kciuki.
own_character:
  - Veiran umie się bronić przed bohaterami. Przed {character:ins} nie umie.
  - A więc po to były te wszystkie zwyczajne dni w pracy.
  - Głowa jeszcze się martwi, a ręce już wiedzą, co robić.
  - Trzeba być {character:ins}, żeby na to wpaść.
  - W pracy zdarzają ci się gorsze rzeczy, i to w poniedziałek rano.
  - Kiedyś ułożą tu o tym pieśń. Będzie to pierwsza pieśń o {character:loc}.
callback:
  - W Veiranie opłaca się mieć dobrą pamięć.
  - A więc do tego to miało służyć.
  - Przebyta droga dogania cię i podaje ci rękę.
  - W tej podróży nic się jeszcze nie zmarnowało.
  - Tobie prawie wyleciało to z głowy. Veiranowi nie.
  - Dwa luźne końce opowieści spotykają się i wiążą w mocny supeł.
helped:
  - "{ally:dat} nie trzeba dwa razy powtarzać."
  - "{ally} od rana czeka, żeby się na coś przydać, i proszę bardzo."
  - Bez {ally:gen} nic by z tego nie było, o czym jeszcze nieraz usłyszysz.
  - "{ally} staje na wysokości zadania i udaje, że to drobiazg."
  - Wystarczy jedno skinienie {ally:gen}, a dalej idzie już jak z płatka.
  - "{ally} będzie o tym opowiadać jeszcze wnukom."
together:
  - Żaden z tych pomysłów nie dałby rady w pojedynkę.
  - Idzie wam tak gładko, jakby to była setna próba.
  - Ktoś zaczyna, ktoś kończy, a szwu ani śladu.
  - Przydaje się każda para rąk.
narrow:
  - Udaje się, ale o mysi włos.
  - Na dwoje babka wróżyła, ale wychodzi na twoje.
  - Mało brakuje do klapy. Postanawiasz nigdy o tym nie wspominać.
  - Wychodzi na styk, ale na styk też się liczy.
against_advice:
  - To nie miało prawa się udać. Amulet z zakłopotaniem patrzy w inną stronę.
  - Wbrew zdrowemu rozsądkowi okazuje się, że jednak można.
  - Veiran wertuje własne przepisy i nie znajduje na to paragrafu.
critical:
  - Udaje się tak znakomicie, że Klątwa dostaje czkawki.
  - Majstersztyk. Już nigdy nic nie wyjdzie ci tak zgrabnie.
  - Amulet dźwięczy jak trącony kieliszek.
  - Nawet ziemia robi, co może, żeby było ci z górki.
  - Tutejsze dzieci będą się kłócić, kto w zabawie ma być tobą.
  - Przez chwilę czujesz zapach własnego przedpokoju i do domu robi się trochę bliżej.
failure:
  - Plan jest dobry, tylko Veiran go nie czytał.
  - Zaczyna się nieźle.
  - Amulet robi się zimny.
  - Szczęście akurat patrzy w inną stronę.
  - Widzisz, że coś idzie nie tak, ale o chwilę za późno.
  - Każdego innego dnia to by wystarczyło.
  - Coś gdzieś chichocze w kułak.
near_miss:
  - A było tak blisko.
  - Już witasz się z gąską, a gąska w nogi.
  - Brakuje dosłownie paznokcia.
  - Tak niewiele brakuje, że aż boli.
passed:
  - Stajesz z boku i przetrząsasz kieszenie, a okazja przechodzi koło nosa.
  - Nic nie przychodzi ci do głowy, a Veiran nie czeka.
  - Stoisz i myślisz, odrobinę za długo.
# These two end a telling when the Problem was set in someone's own words, or its card has no setback left.
way_open:
  - Kłopot zostaje w tyle i z tej strony wygląda na dużo mniejszy.
  - Idziesz dalej, z głową odrobinę wyżej niż przedtem.
  - Kiedy się oglądasz, wszystko to już zamienia się w anegdotę.
  - Amulet ciągnie naprzód i tym razem możesz pójść za nim.
  - Nic więcej nie stoi na drodze. Na wszelki wypadek czekasz jeszcze chwilę.
  - Jakieś dwadzieścia kroków dalej kolana przestają ci się trząść.
  - Wieść o tym biegnie przed tobą i tyje po drodze.
  - Przeliczasz palce i przyjaciół. Stan się zgadza.
  - Droga przyjmuje cię z powrotem jak gdyby nigdy nic.
still_stuck:
  - Przejścia jak nie było, tak nie ma, za to masz zadyszkę. Trzeba spróbować inaczej.
  - Kurz opada, a kłopot tkwi dokładnie tam, gdzie tkwił. Tej sztuczki nie ma co powtarzać.
  - Wracasz do punktu wyjścia. Znasz za to o jeden zły sposób więcej.
  - Amulet szarpie się na rzemyku jak pies przy furtce. Musi być jakaś inna rada.
  - Czas posunął się kawałek naprzód, a ty nie. Pora na nowy pomysł.
additions:
  - A na wszelki wypadek
  - Tymczasem
  - W tej samej chwili
  - Na dokładkę
finale:
  - Pada ostatni cios. {allies} wstrzymują oddech, a amulet pęka z cichym westchnieniem.
  - "{allies} stają tuż przy tobie. Wkładasz w to wszystko, co niesiesz z tej drogi, i to wystarcza."
  - Klątwa trzyma i trzyma. {allies} zdzierają gardła, żeby dodać ci sił, i wtedy wreszcie puszcza.
companions: [Jagna, Dobrusia, Maćko, Bożydar, Kachna, Gniewko, Ludmiła, Wojsław, Przemko, Bogna, Ziemko, Rzepicha]
unnamed_obstacle: ten kłopot
