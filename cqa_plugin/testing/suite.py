from .access import AccessTests
from .changes import ChangeTests
from .privacy import PrivacyTests


class AdapterSuite(AccessTests, ChangeTests, PrivacyTests):
    """Subclass it, and set `driver_class`. Import the module, not this name, or the runner would run it bare."""
