# The house Keeper opens a telling with one of these, chosen by what decided the roll.
# The Problem card's own ending follows, so none of them may assume a method, a place or a setting.
success:
  - Udaje się.
  - Masz w zapasie drugi plan i nikt nie musi go poznać.
  - Następuje pauza, która kończy się po twojej myśli.
  - Choć raz coś jest tak proste, jak brzmiało.
  - Nikt się tego nie spodziewał, a ty nieźle kryjesz własne zdumienie.
  - Jest po wszystkim, zanim ktoś zdąży wyjaśnić, czemu się nie da.
  - Wychodzi krzywo, ale wychodzi.
  - Trafiasz w samo sedno.
  - Nerwów starcza ci akurat do końca.
own_character:
  - Ktokolwiek to urządził, nie liczył się z {character:ins}.
  - Wychodzi na to, że ćwiczysz to przez całe życie.
  - Nareszcie coś, na czym się znasz.
  - Trzeba być {character:ins}, żeby tak na to spojrzeć.
  - Górę bierze nawyk, a nawyk zna się na rzeczy.
  - Właśnie po to zabiera się ze sobą {character:acc}.
callback:
  - A jednak opłaca się uważać.
  - Wiadomo było, że to się przyda.
  - Tamto okazuje się przygotowaniem do tego.
  - Warto było nieść to aż tutaj.
  - Wszyscy inni zdążyli o tym zapomnieć.
  - Jedno wynika z drugiego i choć raz na twoją korzyść.
helped:
  - "{ally} rusza, zanim skończysz prosić."
  - "{ally} tylko czeka na taką okazję."
  - Udaje się dzięki {ally:dat} i nie dadzą ci o tym zapomnieć.
  - "{ally} bierze na siebie najgorsze i mówi, że to nic."
  - Szukasz wzrokiem {ally:gen}, a pomoc jest już na miejscu.
  - "{ally} mówi, że to się nie uda, i pilnuje, żeby się udało."
together:
  - Dwie połówki pomysłu okazują się do siebie pasować.
  - Nikt nie daje znaku i nikt go nie potrzebuje.
  - Każde z was myśli, że to drugie wie, co robi, i to wystarcza.
  - Potrzebni są wszyscy i wszyscy są.
narrow:
  - Udaje się, bez żadnego zapasu.
  - Waży się to nieznośnie długo i przechyla na twoją stronę.
  - Opowiadając o tym, pominiesz, jak mało brakowało.
  - Jeden oddech później byłoby za późno.
against_advice:
  - Nie ma prawa działać, a działa.
  - Wszystkie rozsądne zastrzeżenia pozostają w mocy. Ty też.
  - Oby nikt nie brał z tego przykładu.
critical:
  - Idzie tak dobrze, że rozglądasz się za świadkami.
  - Możesz próbować do końca życia i drugi raz tak nie wyjdzie.
  - Wszystko, co mogło pójść źle, idzie dobrze.
  - Nawet ci, którzy źle ci życzą, są pod wrażeniem.
  - Ludzie, których tu nie było, będą przysięgać, że to widzieli.
  - Przez chwilę jesteś dokładnie tym, kim chcesz być.
failure:
  - Plan jest w porządku. To fakty zawodzą.
  - Pierwsza część wychodzi przepięknie.
  - Jest jedna rzecz, której plan nie przewidział.
  - Twoje szczęście wyszło na chwilę.
  - Błąd dostrzegasz, gdy tylko robi się za późno.
  - Odrobinę wcześniej by się udało.
  - Niestety, ktoś patrzy.
near_miss:
  - Prawie.
  - Już zaczynasz się uśmiechać, kiedy wszystko się wymyka.
  - Trzeba odrobinę więcej, niż masz.
  - Jest tak blisko, że zwykła klapa mniej by bolała.
passed:
  - Czekasz na lepszą chwilę, a ta sobie idzie.
  - Otwierasz usta i nic w nich nie znajdujesz.
  - Jeszcze się namyślasz, kiedy okazja mija.
# These two end a telling when the Problem was set in someone's own words, or its card has no setback left.
way_open:
  - Załatwione. Odchodzisz, zanim kłopot się rozmyśli.
  - Idziesz dalej z taką miną, jakby to była dla ciebie rutyna.
  - Już zaczynasz ubarwiać tę historię.
  - Przejście jest wolne i nigdy nie wyglądało ładniej.
  - Czekasz na haczyk. Chyba go nie ma.
  - Strach przychodzi trochę później i nie ma już nic do roboty.
  - Wieść cię wyprzedza i jest łaskawsza od faktów.
  - Sprawdzasz, czy nikogo nie brakuje. Nie brakuje.
  - Nie ma czasu się cieszyć, więc cieszysz się w biegu.
still_stuck:
  - Nic się nie zmienia, tylko sił masz mniej. Trzeba czegoś innego.
  - Kłopot jest tam, gdzie był, i ten sposób już zna.
  - Masz o jeden pomysł mniej do wyboru.
  - Cofasz się i patrzysz jeszcze raz. Musi być inny sposób.
  - Czas ucieka, a ty stoisz. Dobrze by było coś wymyślić.
additions:
  - A dla pewności
  - Tymczasem
  - Jednocześnie
  - Do tego
finale:
  - Pada ostatni cios. {allies} stoją bez ruchu i boją się uwierzyć.
  - "{allies} stają tuż obok. Wkładasz w to cały przebyty trud i to wystarcza."
  - Przez chwilę zdaje się, że nic nie puści. A potem {allies} zaczynają wiwatować.
companions: [Fuks, Chudy, Mała, Ruda, Loczek, Mańkut, Śmieszka, Wiercipięta, Kuksaniec, Okruszek, Pewniak, Cicha]
unnamed_obstacle: ten kłopot
