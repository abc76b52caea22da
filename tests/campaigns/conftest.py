from tests.rest.conftest import server as server
from tests.rest.conftest import start as start
from tests.web.conftest import browser as browser
from tests.web.conftest import own_site as own_site
from tests.web.conftest import visit as visit
