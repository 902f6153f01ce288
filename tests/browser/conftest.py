from support.browser import browser, visit  # noqa: F401
from support.widget import network, site  # noqa: F401
