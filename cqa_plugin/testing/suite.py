from .changes import ChangeTests


class AdapterSuite(ChangeTests):
    """Subclass it, and set `driver_class`. Import the module, not this name, or the runner would run it bare."""
