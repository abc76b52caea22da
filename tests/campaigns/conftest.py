from tests.rest.conftest import server as server
from tests.rest.conftest import start as start
from tests.web.conftest import chromium as chromium
from tests.web.conftest import own_site as own_site
from tests.web.conftest import visit as visit
